description: Parties of level 8 on open ground.
map: 24x11
sides:
  west:
    - {creature: ranger_8, at: [3, 5], archetype: average_v1}
    - {creature: monk_8, at: [1, 6], archetype: average_v1}
    - {creature: druid_8, at: [1, 0], archetype: average_v1}
    - {creature: sorcerer_8, at: [0, 4], archetype: average_v1}
  east:
    - {creature: ranger_8, at: [20, 5], archetype: average_v1}
    - {creature: monk_8, at: [22, 6], archetype: average_v1}
    - {creature: druid_8, at: [22, 0], archetype: average_v1}
    - {creature: sorcerer_8, at: [23, 4], archetype: average_v1}

description: Parties of level 2 on open ground.
map: 14x7
sides:
  west:
    - {creature: paladin_2, at: [1, 1], archetype: average_v1}
    - {creature: monk_2, at: [1, 4], archetype: average_v1}
    - {creature: druid_2, at: [1, 2], archetype: average_v1}
    - {creature: wizard_2, at: [0, 2], archetype: average_v1}
  east:
    - {creature: paladin_2, at: [12, 1], archetype: average_v1}
    - {creature: monk_2, at: [12, 4], archetype: average_v1}
    - {creature: druid_2, at: [12, 2], archetype: average_v1}
    - {creature: wizard_2, at: [13, 2], archetype: average_v1}

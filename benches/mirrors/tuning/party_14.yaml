description: Parties of level 12 on open ground.
map: 24x8
sides:
  west:
    - {creature: paladin_12, at: [2, 0], archetype: average_v1}
    - {creature: bard_12, at: [1, 1], archetype: average_v1}
    - {creature: druid_12, at: [3, 5], archetype: average_v1}
    - {creature: wizard_12, at: [1, 4], archetype: average_v1}
  east:
    - {creature: paladin_12, at: [21, 0], archetype: average_v1}
    - {creature: bard_12, at: [22, 1], archetype: average_v1}
    - {creature: druid_12, at: [20, 5], archetype: average_v1}
    - {creature: wizard_12, at: [22, 4], archetype: average_v1}

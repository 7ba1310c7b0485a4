description: Parties of level 1 on open ground.
map: 34x8
sides:
  west:
    - {creature: barbarian_1, at: [1, 2], archetype: average_v1}
    - {creature: ranger_1, at: [0, 7], archetype: average_v1}
    - {creature: druid_1, at: [2, 3], archetype: average_v1}
    - {creature: wizard_1, at: [0, 5], archetype: average_v1}
  east:
    - {creature: barbarian_1, at: [32, 2], archetype: average_v1}
    - {creature: ranger_1, at: [33, 7], archetype: average_v1}
    - {creature: druid_1, at: [31, 3], archetype: average_v1}
    - {creature: wizard_1, at: [33, 5], archetype: average_v1}

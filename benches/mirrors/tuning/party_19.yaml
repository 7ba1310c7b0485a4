description: Parties of level 10 on open ground.
map: 34x8
sides:
  west:
    - {creature: barbarian_10, at: [2, 6], archetype: average_v1}
    - {creature: ranger_10, at: [0, 6], archetype: average_v1}
    - {creature: cleric_10, at: [1, 7], archetype: average_v1}
    - {creature: wizard_10, at: [0, 5], archetype: average_v1}
  east:
    - {creature: barbarian_10, at: [31, 6], archetype: average_v1}
    - {creature: ranger_10, at: [33, 6], archetype: average_v1}
    - {creature: cleric_10, at: [32, 7], archetype: average_v1}
    - {creature: wizard_10, at: [33, 5], archetype: average_v1}

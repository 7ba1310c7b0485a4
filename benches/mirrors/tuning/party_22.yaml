description: Parties of level 2 on open ground.
map: 34x8
sides:
  west:
    - {creature: fighter_2, at: [1, 1], archetype: average_v1}
    - {creature: ranger_2, at: [1, 0], archetype: average_v1}
    - {creature: cleric_2, at: [2, 5], archetype: average_v1}
    - {creature: wizard_2, at: [1, 2], archetype: average_v1}
  east:
    - {creature: fighter_2, at: [32, 1], archetype: average_v1}
    - {creature: ranger_2, at: [32, 0], archetype: average_v1}
    - {creature: cleric_2, at: [31, 5], archetype: average_v1}
    - {creature: wizard_2, at: [32, 2], archetype: average_v1}

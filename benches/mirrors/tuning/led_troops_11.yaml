description: A leader of level 3 and its troops on open ground.
map: 14x7
sides:
  west:
    - {creature: ranger_3, at: [0, 0], archetype: average_v1}
    - {creature: kobold, at: [0, 5], archetype: average_v1}
    - {creature: kobold, at: [0, 2], archetype: average_v1}
    - {creature: kobold, at: [2, 1], archetype: average_v1}
    - {creature: kobold, at: [1, 5], archetype: average_v1}
  east:
    - {creature: ranger_3, at: [13, 0], archetype: average_v1}
    - {creature: kobold, at: [13, 5], archetype: average_v1}
    - {creature: kobold, at: [13, 2], archetype: average_v1}
    - {creature: kobold, at: [11, 1], archetype: average_v1}
    - {creature: kobold, at: [12, 5], archetype: average_v1}

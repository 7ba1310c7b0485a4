description: Troops on open ground.
map: 14x11
sides:
  west:
    - {creature: halfling_warrior, at: [0, 3], archetype: average_v1}
    - {creature: halfling_warrior, at: [1, 9], archetype: average_v1}
    - {creature: halfling_warrior, at: [3, 2], archetype: average_v1}
  east:
    - {creature: halfling_warrior, at: [13, 3], archetype: average_v1}
    - {creature: halfling_warrior, at: [12, 9], archetype: average_v1}
    - {creature: halfling_warrior, at: [10, 2], archetype: average_v1}

description: Troops on open ground.
map: 28x11
sides:
  west:
    - {creature: halfling_warrior, at: [1, 0], archetype: average_v1}
    - {creature: boar, at: [3, 2], archetype: average_v1}
    - {creature: halfling_warrior, at: [0, 2], archetype: average_v1}
    - {creature: boar, at: [3, 8], archetype: average_v1}
  east:
    - {creature: halfling_warrior, at: [26, 0], archetype: average_v1}
    - {creature: boar, at: [24, 2], archetype: average_v1}
    - {creature: halfling_warrior, at: [27, 2], archetype: average_v1}
    - {creature: boar, at: [24, 8], archetype: average_v1}

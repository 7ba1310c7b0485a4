description: Troops on open ground.
map: 14x9
sides:
  west:
    - {creature: hyena, at: [1, 7], archetype: average_v1}
    - {creature: hyena, at: [1, 1], archetype: average_v1}
    - {creature: hyena, at: [0, 0], archetype: average_v1}
    - {creature: hyena, at: [2, 3], archetype: average_v1}
    - {creature: hyena, at: [3, 0], archetype: average_v1}
    - {creature: hyena, at: [2, 2], archetype: average_v1}
    - {creature: hyena, at: [0, 2], archetype: average_v1}
  east:
    - {creature: hyena, at: [12, 7], archetype: average_v1}
    - {creature: hyena, at: [12, 1], archetype: average_v1}
    - {creature: hyena, at: [13, 0], archetype: average_v1}
    - {creature: hyena, at: [11, 3], archetype: average_v1}
    - {creature: hyena, at: [10, 0], archetype: average_v1}
    - {creature: hyena, at: [11, 2], archetype: average_v1}
    - {creature: hyena, at: [13, 2], archetype: average_v1}

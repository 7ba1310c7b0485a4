description: Troops on open ground.
map: 18x9
sides:
  west:
    - {creature: black_bear, at: [3, 1], archetype: average_v1}
    - {creature: satyr, at: [2, 2], archetype: average_v1}
    - {creature: black_bear, at: [3, 4], archetype: average_v1}
    - {creature: black_bear, at: [2, 8], archetype: average_v1}
    - {creature: satyr, at: [1, 2], archetype: average_v1}
    - {creature: black_bear, at: [2, 1], archetype: average_v1}
  east:
    - {creature: black_bear, at: [14, 1], archetype: average_v1}
    - {creature: satyr, at: [15, 2], archetype: average_v1}
    - {creature: black_bear, at: [14, 4], archetype: average_v1}
    - {creature: black_bear, at: [15, 8], archetype: average_v1}
    - {creature: satyr, at: [16, 2], archetype: average_v1}
    - {creature: black_bear, at: [15, 1], archetype: average_v1}

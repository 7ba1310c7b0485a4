description: A leader of level 3 and its troops on open ground.
map: 28x7
sides:
  west:
    - {creature: paladin_3, at: [2, 5], archetype: average_v1}
    - {creature: hobgoblin, at: [1, 2], archetype: average_v1}
    - {creature: hobgoblin, at: [0, 6], archetype: average_v1}
  east:
    - {creature: paladin_3, at: [25, 5], archetype: average_v1}
    - {creature: hobgoblin, at: [26, 2], archetype: average_v1}
    - {creature: hobgoblin, at: [27, 6], archetype: average_v1}

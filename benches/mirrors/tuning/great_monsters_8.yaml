description: Great monsters on open ground.
map: 34x7
sides:
  west:
    - {creature: wyvern, at: [0, 0], archetype: average_v1}
    - {creature: hell_hound, at: [3, 2], archetype: average_v1}
  east:
    - {creature: wyvern, at: [32, 0], archetype: average_v1}
    - {creature: hell_hound, at: [30, 2], archetype: average_v1}

description: Great monsters on open ground.
map: 18x7
sides:
  west:
    - {creature: fire_giant, at: [2, 1], archetype: average_v1}
    - {creature: erinyes, at: [3, 4], archetype: average_v1}
    - {creature: azer, at: [2, 3], archetype: average_v1}
  east:
    - {creature: fire_giant, at: [14, 1], archetype: average_v1}
    - {creature: erinyes, at: [13, 4], archetype: average_v1}
    - {creature: azer, at: [15, 3], archetype: average_v1}

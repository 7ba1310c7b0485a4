description: Bands of level 5 on open ground.
map: 20x7
sides:
  west:
    - {creature: sorcerer_5, at: [0, 5], archetype: average_v1}
    - {creature: barbarian_5, at: [0, 3], archetype: average_v1}
  east:
    - {creature: sorcerer_5, at: [19, 5], archetype: average_v1}
    - {creature: barbarian_5, at: [19, 3], archetype: average_v1}

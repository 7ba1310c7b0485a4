description: Troops on open ground.
map: 24x9
sides:
  west:
    - {creature: goblin, at: [2, 2], archetype: average_v1}
    - {creature: goblin, at: [2, 4], archetype: average_v1}
    - {creature: goblin, at: [2, 1], archetype: average_v1}
  east:
    - {creature: goblin, at: [21, 2], archetype: average_v1}
    - {creature: goblin, at: [21, 4], archetype: average_v1}
    - {creature: goblin, at: [21, 1], archetype: average_v1}

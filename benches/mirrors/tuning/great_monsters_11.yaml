description: Great monsters on open ground.
map: 18x7
sides:
  west:
    - {creature: lamia, at: [2, 4], archetype: average_v1}
    - {creature: ogre, at: [0, 2], archetype: average_v1}
    - {creature: azer, at: [2, 3], archetype: average_v1}
  east:
    - {creature: lamia, at: [14, 4], archetype: average_v1}
    - {creature: ogre, at: [16, 2], archetype: average_v1}
    - {creature: azer, at: [15, 3], archetype: average_v1}

description: Great monsters on open ground.
map: 40x8
sides:
  west:
    - {creature: chimera, at: [0, 3], archetype: average_v1}
    - {creature: lamia, at: [1, 5], archetype: average_v1}
  east:
    - {creature: chimera, at: [38, 3], archetype: average_v1}
    - {creature: lamia, at: [37, 5], archetype: average_v1}

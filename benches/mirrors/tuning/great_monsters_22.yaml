description: Great monsters on open ground.
map: 40x9
sides:
  west:
    - {creature: bone_devil, at: [2, 2], archetype: average_v1}
    - {creature: frost_giant, at: [1, 7], archetype: average_v1}
  east:
    - {creature: bone_devil, at: [36, 2], archetype: average_v1}
    - {creature: frost_giant, at: [37, 7], archetype: average_v1}

description: Bands of level 12 on open ground.
map: 20x7
sides:
  west:
    - {creature: druid_12, at: [3, 0], archetype: average_v1}
    - {creature: paladin_12, at: [1, 5], archetype: average_v1}
  east:
    - {creature: druid_12, at: [16, 0], archetype: average_v1}
    - {creature: paladin_12, at: [18, 5], archetype: average_v1}

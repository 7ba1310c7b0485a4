description: Bands of level 2 on open ground.
map: 40x9
sides:
  west:
    - {creature: sorcerer_2, at: [0, 0], archetype: average_v1}
    - {creature: paladin_2, at: [2, 2], archetype: average_v1}
    - {creature: druid_2, at: [3, 5], archetype: average_v1}
  east:
    - {creature: sorcerer_2, at: [39, 0], archetype: average_v1}
    - {creature: paladin_2, at: [37, 2], archetype: average_v1}
    - {creature: druid_2, at: [36, 5], archetype: average_v1}

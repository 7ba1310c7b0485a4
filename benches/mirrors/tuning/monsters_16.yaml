description: Monsters and their followers on open ground.
map: 40x9
sides:
  west:
    - {creature: dire_ape, at: [0, 0], archetype: average_v1}
    - {creature: locathah, at: [1, 5], archetype: average_v1}
    - {creature: boar, at: [0, 5], archetype: average_v1}
  east:
    - {creature: dire_ape, at: [38, 0], archetype: average_v1}
    - {creature: locathah, at: [38, 5], archetype: average_v1}
    - {creature: boar, at: [39, 5], archetype: average_v1}

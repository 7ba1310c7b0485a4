description: Troops on open ground.
map: 34x9
sides:
  west:
    - {creature: leopard, at: [2, 5], archetype: average_v1}
    - {creature: leopard, at: [2, 6], archetype: average_v1}
    - {creature: dire_rat, at: [0, 8], archetype: average_v1}
    - {creature: leopard, at: [1, 6], archetype: average_v1}
  east:
    - {creature: leopard, at: [31, 5], archetype: average_v1}
    - {creature: leopard, at: [31, 6], archetype: average_v1}
    - {creature: dire_rat, at: [33, 8], archetype: average_v1}
    - {creature: leopard, at: [32, 6], archetype: average_v1}

# Rule: all the living within 10 feet of a ghast save against its stench.
# Expected: a fighter who charges in saves before it swings.
map: 10x3
max_rounds: 1
sides:
  a: [{name: F, creature: fighter_1, at: [0, 1]}]
  b: [{name: G, creature: ghast, at: [6, 1], archetype: idle}]
script:
  initiative: [F]
  orders: {F: {1: [charge: G]}}
expect:
  - {event: save, actor: F, against: stench}

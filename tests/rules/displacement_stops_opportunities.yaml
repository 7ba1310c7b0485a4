# Rule: displacement gives the miss chance of total concealment, but foes still target the subject
# normally, so it provokes as usual. Expected: an attack of opportunity.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 8x3
max_rounds: 1
sides:
  a: [{name: Guard, creature: fighter_1, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [1, 1], spells: [displacement]}]
script:
  initiative: [Guard]
  orders:
    Guard: {1: [end_turn]}
    Dummy: {1: [move: [6, 1]]}
expect:
  - {event: attack, actor: Guard, opportunity: true}

# Rule: a troll rends when both claws hit; the rend is its own damage, from which damage reduction is taken.
# Expected: a rend.
creatures:
  rock: {hit_dice: 9d8, hp: 200, archetype: idle, damage_reduction: {amount: 12}}
map: 5x3
max_rounds: 1
sides:
  a: [{name: Troll, creature: troll, at: [0, 0]}]
  b: [{name: Dummy, creature: rock, at: [2, 1]}]
script:
  initiative: [Troll]
  rolls: {Troll: [15, 15, 15]}
  orders: {Troll: {1: [full_attack: Dummy]}}
expect:
  - {event: use_special, special: rend}

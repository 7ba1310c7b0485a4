# Rule: a coup de grace on a foe with total concealment takes two full rounds, one to find it.
# Expected: a blinded attacker lands none in round 1.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 4x3
max_rounds: 1
sides:
  a: [{name: Orc, creature: orc, at: [0, 1], conditions: [blinded], archetype: idle}]
  b: [{name: Dummy, creature: dummy, at: [1, 1], conditions: [paralyzed]}]
script:
  initiative: [Orc]
  orders: {Orc: {1: [coup_de_grace: Dummy]}}
expect:
  - {event: damage, target: Dummy, round: 1, times: 0}

# Rule: sickened takes 2 from every weapon damage roll.
# Expected: a sickened rhinoceros charges for less than 4d6+24.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 10x3
max_rounds: 1
sides:
  a: [{name: Rhino, creature: rhinoceros, at: [0, 0], conditions: [sickened]}]
  b: [{name: Dummy, creature: dummy, at: [6, 1]}]
script:
  initiative: [Rhino]
  rolls: {Rhino: [15]}
  orders: {Rhino: {1: [charge: Dummy]}}
expect:
  - {event: attack, actor: Rhino, hit: true}
  - {event: damage, parts: {dice: 4d6+24}, times: 0}

# Rule: rend is 2d6 and one and a half times the Strength bonus, so it follows Strength as claws do.
# Expected: with bull's strength (Str 27), claws 1d6+8 and rend 2d6+12.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 5x3
max_rounds: 1
sides:
  a: [{name: Troll, creature: troll, at: [0, 0], spells: [bulls_strength]}]
  b: [{name: Dummy, creature: dummy, at: [2, 1]}]
script:
  initiative: [Troll]
  rolls: {Troll: [15, 15, 15]}
  orders: {Troll: {1: [full_attack: Dummy]}}
expect:
  - {event: damage, parts: {dice: 1d6+8}, times: 2}
  - {event: damage, parts: {dice: 2d6+12}}

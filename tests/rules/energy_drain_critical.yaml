# Rule: an energy drain that rides on a critical hit drains twice as many levels.
# Expected: 2 negative levels from a wight's confirmed critical.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 4x3
max_rounds: 1
sides:
  a: [{name: Wight, creature: wight, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [1, 1]}]
script:
  initiative: [Wight]
  rolls: {Wight: [20, 19]}
  orders: {Wight: {1: [attack: Dummy]}}
expect:
  - {event: attack, critical: true}
  - {event: negative_levels, amount: 2}

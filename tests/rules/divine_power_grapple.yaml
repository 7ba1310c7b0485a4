# Rule: divine power raises base attack itself, which grapple checks use.
# Expected: cleric_10 grapples at 10 + 4 (Str 19) = +14.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 4x3
max_rounds: 1
sides:
  a: [{name: Cleric, creature: cleric_10, at: [0, 1], spells: [divine_power]}]
  b: [{name: Dummy, creature: dummy, at: [1, 1]}]
script:
  initiative: [Cleric]
  rolls: {Cleric: [15]}
  orders: {Cleric: {1: [grapple: Dummy]}}
expect:
  - {event: contest, check: grab, bonus: 14}

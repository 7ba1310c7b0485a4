# Rule: expeditious retreat and longstrider add to land speed only.
# Expected: an eagle (10 feet, fly 80) still covers 160 feet in a double move, so 200 is refused.
creatures:
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 50x3
max_rounds: 1
sides:
  a: [{name: Eagle, creature: eagle, at: [0, 1], spells: [expeditious_retreat], archetype: idle}]
  b: [{name: Dummy, creature: dummy, at: [49, 1]}]
script:
  initiative: [Eagle]
  orders: {Eagle: {1: [move: [40, 1]]}}
expect:
  - {event: refused, actor: Eagle}

# The guard readies a blow and calls out. The raider lets its friend go first, and then walks into the blow.
ruleset: ruleset
include: [archetypes.yaml]
map: 6x2
max_rounds: 1
archetypes:
  still: {actions: {end_turn: {base: 1}}}
  watchful: {actions: {ready: {base: 1, signals: [alarm]}}}
creatures:
  guard: {hit_dice: 1d8, hp: 30, weapons: [sword], archetype: still}
sides:
  guards: [{name: Guard, creature: guard, at: [0, 0], archetype: watchful}]
  raiders: [{name: Raider, creature: guard, at: [4, 0]}, {name: Friend, creature: guard, at: [5, 1]}]
script:
  initiative: [Guard, Raider, Friend]
  orders:
    Raider: {1: [delay: Friend, move: [1, 0]]}

# The mage puts a guard to sleep, and the other wakes it.
ruleset: ruleset
include: [archetypes.yaml]
map: 4x1
max_rounds: 1
archetypes:
  still: {actions: {end_turn: {base: 1}}}
specials:
  lull: {affects: target, range: 30, effects: [{condition: unconscious, rounds: 5, wakes: true}]}
creatures:
  mage: {hit_dice: 1d8, specials: [lull], archetype: still}
  guard: {hit_dice: 1d8, archetype: still}
sides:
  mages: [{name: Mage, creature: mage, at: [0, 0]}]
  guards: [{name: Sleeper, creature: guard, at: [2, 0]}, {name: Friend, creature: guard, at: [3, 0]}]
script:
  initiative: [Mage, Friend, Sleeper]
  orders:
    Mage: {1: [use_special: {special: lull, target: Sleeper}]}
    Friend: {1: [stabilize: Sleeper]}

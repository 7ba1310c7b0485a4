# One with single actions takes two turns over a coup de grace.
ruleset: ruleset
include: [archetypes.yaml]
map: 2x1
max_rounds: 2
creatures:
  shambler: {hit_dice: 2d8, weapons: [sword], switches: [single_action]}
sides:
  slow: [{name: Shambler, creature: shambler, at: [0, 0]}]
  still: [{name: Sleeper, creature: shambler, at: [1, 0], conditions: [helpless]}]
script:
  orders: {Shambler: {1: [coup_de_grace: Sleeper], 2: [coup_de_grace: Sleeper]}}

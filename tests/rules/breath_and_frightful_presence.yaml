# Rule: frightful presence goes off whenever the dragon attacks, charges or flies overhead.
# Expected: breathing on a foe sets it off.
map: 14x7
max_rounds: 1
sides:
  a: [{name: D, creature: adult_white_dragon, at: [0, 2]}]
  b: [{name: F, creature: fighter_10, at: [7, 3], archetype: idle}]
script:
  initiative: [D]
  orders: {D: {1: [use_special: {special: cold_breath, at: [7, 3]}]}}
expect:
  - {event: use_special, special: frightful_presence}

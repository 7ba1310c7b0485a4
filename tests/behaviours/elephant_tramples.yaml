# It runs over a row of foes, and not at one of them.
map: 20x7
sides:
  tested: [{name: Elephant, creature: elephant, at: [0, 2]}]
  foes:
    - {creature: bugbear, at: [7, 3], archetype: idle}
    - {creature: bugbear, at: [10, 3], archetype: idle}
    - {creature: bugbear, at: [13, 3], archetype: idle}
max_rounds: 1
expect:
  - {actor: Elephant, chooses: use_special, using: trample}
  - {event: damage, source: Elephant, times: 3}

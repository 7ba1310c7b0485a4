# Three that are side by side and left alone dance.
map: 24x8
sides:
  tested:
    - {name: Vrock, creature: vrock, at: [0, 2]}
    - {creature: vrock, name: Second, at: [0, 0]}
    - {creature: vrock, name: Third, at: [0, 4]}
  foes: [{name: Giant, creature: hill_giant, at: [18, 2], archetype: idle}]
max_rounds: 4
script: {initiative: [Vrock]}
expect:
  - {actor: Vrock, round: 1, chooses: dance}
  - {event: save, actor: Giant, against: dance_of_ruin, round: 4}

name: Scores that follow the rounds
description: A steady action is overtaken by one that swells and fades, and that by one that keeps rising.

archetypes:
  restless:
    inputs:
      time: {value: round, normalize: {max: 10}}
    actions:
      late:
        do: total_defense
        inputs:
          urge: {use: time, curve: {type: polynomial, exponent: 2}, weight: 10}
      steady: {do: total_defense, base: 3}
      midway:
        do: total_defense
        inputs:
          urge: {use: time, curve: {points: [[0, 0], [0.5, 1], [1, 0]]}, weight: 6}

creatures:
  subject: {hit_dice: 1d8}

map: 5x1
sides:
  west:
    - {name: Restless, creature: subject, at: [0, 0], archetype: restless}
  east:
    - {creature: subject, at: [4, 0], archetype: idle}
max_rounds: 7

# `late` is round^2 / 10. `midway` gains 1.2 a round until round 5, and then loses as much.
expect:
  - {actor: Restless, round: 2, chooses: steady, scores: {late: 0.4, steady: 3, midway: 2.4}}
  - {actor: Restless, round: 3, chooses: midway, scores: {late: 0.9, midway: 3.6}}
  - {actor: Restless, round: 6, chooses: midway, scores: {late: 3.6, midway: 4.8}}
  - {actor: Restless, round: 7, chooses: late, scores: {late: 4.9, midway: 3.6}}

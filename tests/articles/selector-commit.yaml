name: Dropping a plan, or seeing it through
description: Two set out on a march of three rounds. In the second, standing guard comes to score more.

archetypes:
  fickle:
    actions:
      march: {do: approach, base: 3}
      guard:
        do: total_defense
        inputs:
          urge: {value: round, weight: 2}
  dogged:
    extends: fickle
    actions:
      march: {commit: true}

creatures:
  soldier: {hit_dice: 2d10, weapons: [longsword]}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 31x3
sides:
  column:
    - {name: Fickle, creature: soldier, at: [0, 0], archetype: fickle}
    - {name: Dogged, creature: soldier, at: [0, 2], archetype: dogged}
  posts:
    - {creature: post, at: [30, 1]}
max_rounds: 4

expect:
  - {actor: Fickle, round: 1, chooses: march, scores: {march: 3, guard: 2}}
  - {actor: Fickle, round: 2, chooses: guard, scores: {march: 3, guard: 4}}
  - {event: total_defense, actor: Fickle, round: 2, times: 1}
  - {event: total_defense, actor: Dogged, round: {max: 2}, times: 0}
  - {actor: Dogged, round: 2, chooses: march, scores: {march: 3, guard: 4}}
  - {actor: Dogged, round: 3, chooses: march, scores: {march: 3, guard: 6}}
  - description: Once it has arrived it is free to choose.
    actor: Dogged
    round: 4
    chooses: guard

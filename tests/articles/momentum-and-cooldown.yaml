name: Momentum and cooldowns
description: Guarding scores 11 in even rounds and 9 in odd ones, against an attack's steady 10.

archetypes:
  dithering:
    actions:
      attack: {base: 10}
      guard:
        do: total_defense
        inputs:
          whim: {if: round == 2 or round == 4, then: 11, else: 9}
  steady: {extends: dithering, actions: {attack: {momentum: 2}}}
  winded: {extends: dithering, actions: {attack: {base: 50, cooldown: 2}}}

creatures:
  soldier: {hit_dice: 2d10, weapons: [longsword]}
  post: {hit_dice: 1d8, hp: 500, archetype: idle}

map: 3x3
sides:
  line:
    - {name: Ditherer, creature: soldier, at: [0, 0], archetype: dithering}
    - {name: Steady, creature: soldier, at: [2, 0], archetype: steady}
    - {name: Winded, creature: soldier, at: [0, 2], archetype: winded}
  posts:
    - {creature: post, at: [1, 1]}
max_rounds: 4

expect:
  - {actor: Ditherer, round: 1, chooses: attack}
  - {actor: Ditherer, round: 2, chooses: guard}
  - {actor: Ditherer, round: 3, chooses: attack}

  - {actor: Steady, round: 1, chooses: attack, scores: {attack: 10}}
  - {actor: Steady, round: 2, chooses: attack, scores: {attack: 12, guard: 11}}
  - description: Momentum does not pile up.
    actor: Steady
    round: 4
    scores: {attack: 12}
  - {actor: Steady, never_chooses: guard}

  - {actor: Winded, round: 1, chooses: attack}
  - {actor: Winded, round: 2, chooses: guard}
  - {actor: Winded, round: 3, chooses: guard}
  - {actor: Winded, round: 4, chooses: attack}

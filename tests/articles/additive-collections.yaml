name: Shared collections, and a creature's own action
description: A thinking creature flanks and a dull one does not. A third adds a gaze to what it inherits.

archetypes:
  dull:
    actions:
      attack:
        base: 20
        inputs:
          walk: {value: option.feet_moved, weight: -0.1}
  thinking:
    extends: dull
    actions:
      attack:
        inputs:
          flank: {if: option.flanks, then: 5}

creatures:
  soldier: {hit_dice: 2d10, weapons: [longsword]}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}
  gorgon:
    hit_dice: 6d8
    weapons: [dagger]
    specials: [petrifying_gaze]
    archetype: thinking
    actions:
      gaze: {do: use_special, using: gaze, base: 30}

map: |
  ........
  ........
  ........
  ########
  ........
  ........
  ........
  ########
  ........
sides:
  hunters:
    - {name: Thinker, creature: soldier, at: [4, 0], archetype: thinking}
    - {creature: soldier, at: [3, 1], archetype: idle}
    - {name: Dullard, creature: soldier, at: [4, 4], archetype: dull}
    - {creature: soldier, at: [3, 5], archetype: idle}
    - {name: Gorgon, creature: gorgon, at: [3, 8]}
  prey:
    - {name: North, creature: post, at: [4, 1]}
    - {name: Middle, creature: post, at: [4, 5]}
    - {name: South, creature: post, at: [4, 8]}
max_rounds: 1
script:
  initiative: [Thinker, Dullard, Gorgon]

expect:
  - description: A step into the flank scores 20 - 0.5 + 5.
    actor: Thinker
    chooses: attack
    scores: {attack: 24.5}
  - {event: move, actor: Thinker, to: [5, 1]}
  - {actor: Dullard, chooses: attack, scores: {attack: 20}}
  - {event: move, actor: Dullard, times: 0}
  - {actor: Gorgon, chooses: gaze, target: South, scores: {gaze: 30, attack: 20}}

name: Spells by whom they catch
description: A spell scores for each foe in it, and against each ally if the caster cares.

archetypes:
  blaster:
    params: {cares: true}
    actions:
      cast:
        inputs:
          foes: {value: option.enemies_hit, weight: 10}
          friends: {value: params.cares * option.allies_harmed, weight: -25}

creatures:
  kind_mage:
    hit_dice: 1d4
    speed: 0
    abilities: {int: 16}
    caster: {level: 1, ability: int}
    spells: {burning_hands: 1, magic_missile: 1}
    archetype: blaster
  callous_mage: {extends: kind_mage, params: {cares: false}}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

# In each passage a cone that catches a foe catches both, and the ally if there is one.
map: |
  ....
  ####
  ....
  ####
  ....
sides:
  tower:
    - {name: Alone, creature: kind_mage, at: [0, 0]}
    - {name: Kind, creature: kind_mage, at: [0, 2]}
    - {creature: post, at: [1, 2]}
    - {name: Callous, creature: callous_mage, at: [0, 4]}
    - {creature: post, at: [1, 4]}
  posts:
    - {creature: post, at: [2, 0]}
    - {creature: post, at: [3, 0]}
    - {creature: post, at: [2, 2]}
    - {creature: post, at: [3, 2]}
    - {creature: post, at: [2, 4]}
    - {creature: post, at: [3, 4]}
max_rounds: 1

expect:
  - {actor: Alone, using: burning_hands, scores: {cast: 20}}
  - description: The cone scores 20 - 25, so one missile's 10 wins.
    actor: Kind
    using: magic_missile
    scores: {cast: 10}
  - {actor: Callous, using: burning_hands, scores: {cast: 20}}

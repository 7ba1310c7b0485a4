name: The compensation factor
description: Nine inputs of 0.9 lose to a lone 0.5, unless the product is compensated.

archetypes:
  uncompensated:
    inputs:
      health: {value: self.hp_fraction}
    actions:
      attack:
        combine: multiply
        inputs:
          a: {use: health}
          b: {use: health}
          c: {use: health}
          d: {use: health}
          e: {use: health}
          f: {use: health}
          g: {use: health}
          h: {use: health}
          i: {use: health}
      total_defense:
        combine: multiply
        inputs:
          half: {value: 0.5}
  compensated:
    extends: uncompensated
    actions:
      attack: {compensate: true}
      total_defense: {compensate: true}

creatures:
  soldier: {hit_dice: 1d10, hp: 100, weapons: [longsword]}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 3x1
sides:
  line:
    - {name: Plain, creature: soldier, at: [0, 0], hp: 90, archetype: uncompensated}
    - {name: Lifted, creature: soldier, at: [2, 0], hp: 90, archetype: compensated}
  posts:
    - {creature: post, at: [1, 0]}
max_rounds: 1

expect:
  - description: 0.9 to the ninth.
    actor: Plain
    chooses: total_defense
    scores: {attack: 0.387420489, total_defense: 0.5}
  - description: Each 0.9 becomes 0.9 + 0.9 x 0.1 x 8/9 = 0.98, and a lone input stays as it is.
    actor: Lifted
    chooses: attack
    scores: {attack: 0.833747762, total_defense: 0.5}

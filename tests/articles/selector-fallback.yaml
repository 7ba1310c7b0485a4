name: Falling back
description: Of children worth 1, 3 and 2, the best that can be done is. The group fails only if all do.

archetypes:
  selector:
    actions:
      act:
        actions:
          attack: {base: 1}
          drink: {do: use_item, using: healing, base: 3}
          stand_up: {base: 2}
      total_defense: {base: 0.5}

creatures:
  guard: {hit_dice: 2d10, hp: 20, weapons: [longsword], archetype: selector}
  stocked_guard: {extends: guard, items: {potion_of_cure_light_wounds: 1}}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 24x3
sides:
  town:
    - {name: First, creature: stocked_guard, at: [0, 0], hp: 10, conditions: [prone]}
    - {name: Second, creature: guard, at: [2, 0], conditions: [prone]}
    - {name: Third, creature: guard, at: [0, 2]}
    - {name: Last, creature: guard, at: [23, 1]}
  posts:
    - {creature: post, at: [1, 1]}
max_rounds: 1

expect:
  - {actor: First, chooses: drink, scores: {act: 3, attack: 1, drink: 3, stand_up: 2}}
  - description: It has no potion.
    actor: Second
    chooses: stand_up
    scores: {act: 2}
  - description: It has no potion and is on its feet.
    actor: Third
    chooses: attack
    scores: {act: 1}
  - description: Nor is anyone in reach.
    actor: Last
    chooses: total_defense
  - {actor: Last, never_chooses: act}

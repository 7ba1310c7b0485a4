name: Buckets
description: A need is chosen first and then an action inside it, whatever other buckets' actions score.

archetypes:
  needy:
    actions:
      recover:
        inputs:
          # Nothing until half its hit points are gone.
          need: {value: self.hp_fraction, curve: {points: [[0, 1], [0.5, 0], [1, 0]]}}
        actions:
          drink: {do: use_item, using: healing, base: 2}
          cover: {do: total_defense, base: 1}
      fight:
        inputs:
          need: {value: 0.3}
        actions:
          attack: {base: 90}
          trip: {base: 50}

creatures:
  guard: {hit_dice: 2d10, hp: 20, weapons: [flail], archetype: needy}
  stocked_guard: {extends: guard, items: {potion_of_cure_light_wounds: 1}}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 3x3
sides:
  town:
    - {name: Grazed, creature: stocked_guard, at: [0, 0], hp: 12}
    - {name: Hurt, creature: stocked_guard, at: [2, 0], hp: 8}
    - {name: Failing, creature: stocked_guard, at: [0, 2], hp: 4}
    - {name: Dry, creature: guard, at: [2, 2], hp: 4}
  posts:
    - {creature: post, at: [1, 1]}
max_rounds: 1

expect:
  - {actor: Grazed, chooses: attack, scores: {recover: 0, fight: 0.3}}
  - {actor: Hurt, chooses: fight, scores: {recover: 0.2, fight: 0.3}}
  - description: The need of 0.6 beats 0.3, so a drink at 2 is taken over an attack at 90.
    actor: Failing
    chooses: drink
    scores: {recover: 0.6, drink: 2, attack: 90}
  - {actor: Dry, chooses: cover, scores: {recover: 0.6, cover: 1}}

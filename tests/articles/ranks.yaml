name: Ranks
description: A higher rank wins with any score above 0, and otherwise stands aside.

archetypes:
  careful:
    actions:
      attack: {base: 1000}
      drink:
        do: use_item
        using: healing
        rank: 1
        inputs:
          hurt: {if: self.hp_fraction < 50%, then: 1}

creatures:
  guard: {hit_dice: 2d10, hp: 20, weapons: [longsword], archetype: careful}
  stocked_guard: {extends: guard, items: {potion_of_cure_light_wounds: 1}}
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 3x3
sides:
  town:
    - {name: Hurt, creature: stocked_guard, at: [0, 0], hp: 4}
    - {name: Unhurt, creature: stocked_guard, at: [2, 0]}
    - {name: Dry, creature: guard, at: [0, 2], hp: 4}
  posts:
    - {creature: post, at: [1, 1]}
max_rounds: 1

expect:
  - {actor: Hurt, chooses: drink, scores: {drink: 1, attack: 1000}}
  - {actor: Unhurt, chooses: attack, scores: {drink: 0}}
  - {actor: Dry, chooses: attack}

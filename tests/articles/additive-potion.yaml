name: Potion, sword or flight
description: Each input gives points for true or for false, and the highest sum wins.
rules: {fear_compels: false}     # so that the scores alone decide

archetypes:
  townsfolk:
    actions:
      drink:
        do: use_item
        using: healing
        inputs:
          has_one: {if: self.items.healing > 0, else: -100}
          hurt: {if: self.hp_fraction < 50%, then: 25}
          opening: {if: option.provokes, then: -10}
      attack: {base: 10}
      flee:
        inputs:
          afraid: {if: self.is.frightened, then: 75}

creatures:
  guard: {hit_dice: 2d10, hp: 20, weapons: [longsword], archetype: townsfolk}
  stocked_guard: {extends: guard, items: {potion_of_cure_light_wounds: 1}}
  post: {hit_dice: 1d8, hp: 200, weapons: [dagger], archetype: idle}

# The wall leaves Pressed no safe square to step to.
map: |
  ................
  ................
  ................
  ................
  ............#...
  ............#...
  ............#...
  ................
  ................
sides:
  town:
    - name: Afraid
      creature: stocked_guard
      at: [6, 5]
      hp: 8
      conditions: [frightened: {rounds: 2, source: Raider}]
    - {name: Safe, creature: stocked_guard, at: [7, 3], hp: 8}
    - {name: Pressed, creature: stocked_guard, at: [11, 5], hp: 8}
    - {name: Unhurt, creature: stocked_guard, at: [10, 2]}
    - {name: Dry, creature: guard, at: [10, 8], hp: 8}
  raiders:
    - {name: Raider, creature: post, at: [10, 5]}
max_rounds: 1
script:
  initiative: [Raider, Pressed, Safe, Afraid, Unhurt, Dry]

expect:
  - {actor: Afraid, chooses: flee, scores: {drink: 25, attack: 10, flee: 75}}
  - {actor: Safe, chooses: drink, scores: {drink: 25, attack: 10, flee: 0}}
  - description: An opening makes the potion worth 25 - 10, which still wins.
    actor: Pressed
    chooses: drink
    scores: {drink: 15}
  - {event: attack, actor: Raider, target: Pressed, opportunity: true, times: 1}
  - {actor: Unhurt, chooses: attack, scores: {drink: 0}}
  - description: With no potion the sum is -100 + 25.
    actor: Dry
    chooses: attack
    scores: {drink: -75}

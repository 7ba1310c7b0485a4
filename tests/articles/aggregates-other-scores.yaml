name: Only if nothing else appeals
description: An action reads the scores of others, even those written after it.

archetypes:
  sentry:
    actions:
      keep_watch:
        do: total_defense
        combine: multiply
        inputs:
          no_thirst: {value: score.drink, normalize: {at_most: 0}}
          no_quarrel: {value: score.attack, normalize: {at_most: 0}}
      drink:
        do: use_item
        using: healing
        combine: multiply
        inputs:
          wounds: {value: 1 - self.hp_fraction}
      attack:
        combine: multiply
        inputs:
          keen: {value: 0.5}

creatures:
  guard:
    hit_dice: 2d10
    hp: 20
    weapons: [longsword]
    items: {potion_of_cure_light_wounds: 1}
    archetype: sentry
  post: {hit_dice: 1d8, hp: 200, archetype: idle}

map: 24x2
sides:
  town:
    - {name: Near, creature: guard, at: [1, 0]}
    - {name: Hurt, creature: guard, at: [23, 0], hp: 15}
    - {name: Bored, creature: guard, at: [23, 1]}
  posts:
    - {creature: post, at: [0, 0]}
max_rounds: 1

expect:
  - {actor: Near, chooses: attack, scores: {keep_watch: 0, attack: 0.5}}
  - {actor: Hurt, chooses: drink, scores: {keep_watch: 0, drink: 0.25}}
  - description: An attack that cannot reach reads as 0.
    actor: Bored
    chooses: keep_watch
    scores: {keep_watch: 1}

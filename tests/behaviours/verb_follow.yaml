# `follow` goes to an ally's side, and its inputs choose the ally and the square.
creatures:
  soldier: {hit_dice: 1d8, weapons: [longsword], archetype: idle}
archetypes:
  escort:
    actions:
      follow:
        requires: target.tagged.vip
        base: 10
        inputs: {before: {if: option.screens.vip and option.y == target.y, then: 5}}
map: 30x5
sides:
  tested:
    - {name: Escort, creature: soldier, at: [0, 2], archetype: escort}
    - {name: Cook, creature: soldier, at: [0, 4]}
    - {name: Lady, creature: soldier, at: [4, 2], tags: [vip]}
  foes:
    - {creature: soldier, at: [29, 2]}
max_rounds: 3
script:
  initiative: [Escort, Lady]
  orders: {Lady: {2: [move: [10, 2]]}}
expect:
  - {actor: Escort, chooses: follow, target: Lady, scores: {follow: 15}}
  - {event: move, actor: Escort, round: 1, to: [5, 2]}
  - {description: Beside her it has nowhere to go, actor: Escort, round: 2, never_chooses: follow}
  - {event: move, actor: Escort, round: 3, to: [11, 2]}

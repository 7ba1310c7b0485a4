# A sentry goes to the door and readies, strikes the foe who comes, and leaves only when its patience ends.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: |
  ...#............
  ................
  ...#............
markers: {door: [3, 1]}
sides:
  watch:
    - {name: Sentry, creature: soldier, at: [1, 1], archetype: sentry, params: {patience: 3}}
  foes:
    - {name: Comer, creature: soldier, at: [9, 1], hp: 1, archetype: idle}
    - {name: Lurker, creature: soldier, at: [11, 1], archetype: idle}
max_rounds: 4
script:
  initiative: [Sentry, Comer, Lurker]
  rolls: {Sentry: [18]}
  orders:
    Comer:
      1: [move: [4, 1]]
expect:
  - {actor: Sentry, chooses: take_post}
  - {actor: Sentry, decision: 2, chooses: stand_watch}
  - {event: attack, round: 1, actor: Sentry, target: Comer}
  - {event: move, round: {min: 2, max: 3}, actor: Sentry, times: 0}
  - {event: move, round: 4, actor: Sentry}

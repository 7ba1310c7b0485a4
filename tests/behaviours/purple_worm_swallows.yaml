# It bites and holds in one round, swallows in the next, and then goes on to another foe.
creatures:
  soldier: {hit_dice: 8d10, hp: 400, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Worm, creature: purple_worm, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [5, 1], archetype: idle}
    - {name: Other, creature: soldier, at: [13, 6], archetype: idle}
max_rounds: 4
script:
  initiative: [Worm]
expect:
  - {event: swallow, actor: Worm, target: Foe, round: 2, fights: 20, share: {min: 70%}}
  - {event: swallow, round: 1, times: 0, fights: 20}
  - {event: attack, actor: Worm, target: Other, fights: 20, share: {min: 70%}}

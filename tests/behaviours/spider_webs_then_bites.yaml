# It throws a web, and then bites the one whom it has caught.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Spider, creature: medium_monstrous_spider, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [5, 0], archetype: idle}
max_rounds: 2
script:
  initiative: [Spider]
  rolls: {Spider: [15]}
expect:
  - {actor: Spider, chooses: use_special, using: throw_web}
  - {event: attack, actor: Spider, using: bite, round: 2}

# It has all five bites in the round in which it closes in.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Hydra, creature: five_headed_hydra, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [7, 1], archetype: idle}
max_rounds: 1
script:
  initiative: [Hydra]
expect:
  - {event: attack, actor: Hydra, round: 1, times: 5, fights: 10}

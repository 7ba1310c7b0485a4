# It moves over a foe, and does not slam.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Cube, creature: gelatinous_cube, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [3, 0], archetype: idle}
max_rounds: 1
script:
  initiative: [Cube]
expect:
  - {actor: Cube, chooses: use_special, using: engulf}
  - {event: save, against: engulf, save: ref}
  - {event: attack, actor: Cube, times: 0}

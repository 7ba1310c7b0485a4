# It closes to within 30 feet, and aims its gaze.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Bodak, creature: bodak, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [9, 0], archetype: idle}
max_rounds: 1
script:
  initiative: [Bodak]
expect:
  - {actor: Bodak, chooses: gaze, target: Foe}

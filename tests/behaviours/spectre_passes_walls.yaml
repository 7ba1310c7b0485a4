# It comes through a wall that has no door, and drains.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: |
  ...#....
  ...#....
  ...#....
sides:
  tested:
    - {name: Spectre, creature: spectre, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [6, 1], archetype: idle}
max_rounds: 3
script:
  initiative: [Spectre]
expect:
  - {event: negative_levels, target: Foe, amount: 2}

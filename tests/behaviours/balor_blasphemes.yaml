# One word kills three foes of 8 Hit Dice, so it does nothing else first.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Balor, creature: balor, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [6, 0], archetype: idle}
    - {name: Second, creature: soldier, at: [6, 3], archetype: idle}
    - {name: Third, creature: soldier, at: [3, 6], archetype: idle}
max_rounds: 1
script:
  initiative: [Balor]
expect:
  - {actor: Balor, chooses: use_special, using: blasphemy}
  - {winner: tested}

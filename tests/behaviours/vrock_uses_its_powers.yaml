# Beside three foes it sheds spores for free and screeches, and then it uses its claws.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Vrock, creature: vrock, at: [4, 3]}
  foes:
    - {name: Foe, creature: soldier, at: [3, 3], archetype: idle}
    - {name: Second, creature: soldier, at: [6, 3], archetype: idle}
    - {name: Third, creature: soldier, at: [4, 5], archetype: idle}
max_rounds: 6
script:
  initiative: [Vrock]
expect:
  - {event: use_special, special: spores, round: 1}
  - {event: use_special, special: stunning_screech}
  - {event: attack, actor: Vrock}

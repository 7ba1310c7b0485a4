# It gets up before it fights, even beside a foe.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: 3x1
sides:
  tested:
    - {name: Fallen, creature: soldier, at: [0, 0], conditions: [prone]}
  foes:
    - {name: Foe, creature: goblin, at: [1, 0], archetype: idle}
max_rounds: 1
script:
  initiative: [Foe, Fallen]
expect:
  - {actor: Fallen, chooses: stand_up}
  - {event: stand_up, actor: Fallen}
  - {event: attack, actor: Fallen}

# Of two like foes in reach it strikes the wounded one, on whichever side that stands. Neither can
# die of one blow.
creatures:
  veteran:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
    hp: 100
map: |
  ...
  ###
  ...
sides:
  tested:
    - {name: First, creature: fighter_1, at: [1, 0]}
    - {name: Second, creature: fighter_1, at: [1, 2]}
  foes:
    - {name: Hurt A, creature: veteran, at: [0, 0], archetype: idle, hp: 60}
    - {name: Whole A, creature: veteran, at: [2, 0], archetype: idle}
    - {name: Whole B, creature: veteran, at: [0, 2], archetype: idle}
    - {name: Hurt B, creature: veteran, at: [2, 2], archetype: idle, hp: 60}
max_rounds: 1
script:
  initiative: [First, Second]
expect:
  - {actor: First, target: Hurt A, fights: 10}
  - {actor: Second, target: Hurt B, fights: 10}

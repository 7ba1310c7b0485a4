# Each has only a bow, and a foe beside it. The mindless one shoots where it stands and is struck
# at; the average one steps back first.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  bowman: {extends: soldier, weapons: [longbow]}
map: |
  .....
  #####
  .....
sides:
  tested:
    - {name: Mindless, creature: bowman, at: [3, 0], archetype: mindless}
    - {name: Average, creature: bowman, at: [3, 2]}
  foes:
    - {name: Foe A, creature: soldier, at: [4, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [4, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Foe A, Foe B, Mindless, Average]
expect:
  - {event: attack, actor: Foe A, target: Mindless, opportunity: true}
  - {event: attack, actor: Foe B, times: 0}
  - {event: attack, actor: Average, using: longbow}

# Each is a step from the square opposite its ally. Only the average one takes it.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: |
  .....
  .....
  .....
  #####
  .....
  .....
  .....
sides:
  tested:
    - {name: Mindless, creature: soldier, at: [3, 0], archetype: mindless}
    - {name: Ally A, creature: soldier, at: [1, 1], archetype: idle}
    - {name: Average, creature: soldier, at: [3, 4]}
    - {name: Ally B, creature: soldier, at: [1, 5], archetype: idle}
  foes:
    - {name: Foe A, creature: soldier, at: [2, 1], archetype: idle}
    - {name: Foe B, creature: soldier, at: [2, 5], archetype: idle}
max_rounds: 1
script:
  initiative: [Ally A, Ally B, Foe A, Foe B, Mindless, Average]
expect:
  - {event: attack, actor: Average, modifiers: {name: flanking}}
  - {event: attack, actor: Mindless}
  - {event: attack, actor: Mindless, modifiers: {name: flanking}, times: 0}

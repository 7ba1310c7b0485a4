# A nearly dead foe stands beyond a guard. Passing a feeble guard is worth the opening, and passing
# a deadly one is not.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  feeble_guard: {extends: soldier, base_attack: 0, weapons: [dagger: {damage: 1d2}]}
  deadly_guard: {extends: soldier, base_attack: 10, weapons: [greatsword]}
map: |
  .......
  .......
  .......
  #######
  .......
  .......
  .......
sides:
  tested:
    - {name: Bold, creature: soldier, at: [1, 1]}
    - {name: Wary, creature: soldier, at: [1, 5]}
  foes:
    - {name: Feeble, creature: feeble_guard, at: [2, 1], archetype: idle}
    - {name: Hurt A, creature: soldier, at: [6, 1], archetype: idle, hp: 1}
    - {name: Deadly, creature: deadly_guard, at: [2, 5], archetype: idle}
    - {name: Hurt B, creature: soldier, at: [6, 5], archetype: idle, hp: 1}
max_rounds: 1
script:
  initiative: [Feeble, Deadly, Bold, Wary]
expect:
  - {event: attack, actor: Feeble, target: Bold, opportunity: true}
  - {event: attack, actor: Bold, target: Hurt A}
  - {event: attack, actor: Deadly, opportunity: true, times: 0}
  - {event: attack, actor: Wary, target: Deadly}

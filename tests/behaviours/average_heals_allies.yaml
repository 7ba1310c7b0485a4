# A priest with a foe to go for heals a badly hurt ally first, but not a scratched one.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  priest:
    extends: soldier
    abilities: {wis: 14}
    caster: {level: 4, ability: wis}
    spells: {cure_light_wounds: 1}
map: |
  .........
  .........
  .........
  #########
  .........
  .........
  .........
sides:
  tested:
    - {name: Priest A, creature: priest, at: [3, 1]}
    - {name: Hurt, creature: soldier, at: [1, 1], archetype: idle, hp: 3}
    - {name: Priest B, creature: priest, at: [3, 5]}
    - {name: Scratched, creature: soldier, at: [1, 5], archetype: idle, hp: 20}
  foes:
    - {name: Foe A, creature: soldier, at: [7, 1], archetype: idle}
    - {name: Foe B, creature: soldier, at: [7, 5], archetype: idle}
max_rounds: 1
script:
  initiative: [Priest A, Priest B]
expect:
  - {event: cast, actor: Priest A, spell: cure_light_wounds}
  - {event: heal, target: Hurt}
  - {event: cast, actor: Priest B, times: 0}
  - {event: attack, actor: Priest B}

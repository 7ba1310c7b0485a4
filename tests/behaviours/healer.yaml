# A healer gets behind its ally and stays out of the melee, and heals once the ally is hurt.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  priest: {extends: soldier, items: {wand_of_cure_light_wounds: 1}, caster: {level: 1, ability: wis}}
map: |
  ............
  ............
  ############
  ............
sides:
  party:
    - {name: Fresh, creature: soldier, at: [4, 0], archetype: idle}
    - {name: Waiting, creature: priest, at: [6, 1], archetype: healer, params: {heal_below: 10%}}
    - {name: Hurt, creature: soldier, at: [4, 3], hp: 12, archetype: idle}
    - {name: Tending, creature: cleric_1, at: [3, 3], archetype: healer}
  foes:
    - {name: Foe A, creature: soldier, at: [10, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [5, 3], archetype: idle}
max_rounds: 2
script:
  initiative: [Foe A, Foe B, Waiting, Tending]
expect:
  - {actor: Waiting, chooses: get_behind}
  - {event: attack, actor: Waiting, times: 0}
  - {actor: Tending, chooses: heal, target: Hurt}

# All three carry a potion and have a foe to go for. Only the one who is both hurt and average
# drinks.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
    items: {potion_of_cure_light_wounds: 1}
map: |
  ........
  ########
  ........
  ########
  ........
sides:
  tested:
    - {name: Hurt, creature: soldier, at: [0, 0], hp: 5}
    - {name: Scratched, creature: soldier, at: [0, 2], hp: 18}
    - {name: Mindless, creature: soldier, at: [0, 4], hp: 5, archetype: mindless}
  foes:
    - {name: Foe A, creature: soldier, at: [4, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [4, 2], archetype: idle}
    - {name: Foe C, creature: soldier, at: [4, 4], archetype: idle}
max_rounds: 1
script:
  initiative: [Hurt, Scratched, Mindless]
expect:
  - {event: use_item, actor: Hurt, item: potion_of_cure_light_wounds}
  - {event: heal, target: Hurt}
  - {event: use_item, actor: Scratched, times: 0}
  - {event: attack, actor: Scratched}
  - {event: use_item, actor: Mindless, times: 0}
  - {event: attack, actor: Mindless}

# At half its hit points a coward runs, where an average soldier fights on. Above half it fights
# too.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: |
  ....................
  ####################
  ....................
  ####################
  ....................
sides:
  tested:
    - {name: Hurt, creature: soldier, at: [1, 0], hp: 11, archetype: coward}
    - {name: Scratched, creature: soldier, at: [1, 2], hp: 12, archetype: coward}
    - {name: Average, creature: soldier, at: [1, 4], hp: 11}
  foes:
    - {name: Foe A, creature: soldier, at: [0, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [0, 2], archetype: idle}
    - {name: Foe C, creature: soldier, at: [0, 4], archetype: idle}
max_rounds: 1
script:
  initiative: [Foe A, Foe B, Foe C, Hurt, Scratched, Average]
expect:
  - {actor: Hurt, chooses: flee}
  - {event: attack, opportunity: true, times: 0}
  - {actor: Scratched, chooses: attack}
  - {actor: Average, chooses: attack}

# The mindless one takes the nearer foe, though the farther is nearly dead. The average one finishes
# that one off.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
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
    - {name: Mindless, creature: soldier, at: [3, 1], archetype: mindless}
    - {name: Average, creature: soldier, at: [3, 5]}
  foes:
    - {name: Hurt A, creature: soldier, at: [6, 1], archetype: idle, hp: 1}
    - {name: Near A, creature: soldier, at: [1, 1], archetype: idle}
    - {name: Hurt B, creature: soldier, at: [6, 5], archetype: idle, hp: 1}
    - {name: Near B, creature: soldier, at: [1, 5], archetype: idle}
max_rounds: 1
script:
  initiative: [Mindless, Average]
expect:
  - {actor: Mindless, target: Near A}
  - {actor: Average, target: Hurt B}

# She aims her gaze at a foe in its range, as an action of her own. Beyond it she shoots, like any
# average archer.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
map: |
  ........................
  ########################
  ........................
sides:
  tested:
    - {name: Near, creature: medusa, at: [0, 0]}
    - {name: Far, creature: medusa, at: [0, 2]}
  foes:
    - {name: Foe A, creature: soldier, at: [4, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [22, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Near, Far]
expect:
  - {actor: Near, chooses: gaze, target: Foe A}
  - {event: use_special, actor: Near, special: petrifying_gaze}
  - {event: decision, actor: Near, archetype: average}
  - {actor: Far, chooses: shoot}

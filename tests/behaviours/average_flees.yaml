# The frightened one runs, by its own scores, since the rules here do not force it to. The shaken
# one fights.
rules: {fear_compels: false}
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
sides:
  tested:
    - {name: Frightened, creature: soldier, at: [3, 0], conditions: [frightened: {rounds: 3, source: Foe A}]}
    - {name: Shaken, creature: soldier, at: [3, 2], conditions: [shaken]}
  foes:
    - {name: Foe A, creature: soldier, at: [2, 0], archetype: idle}
    - {name: Foe B, creature: soldier, at: [2, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Frightened, Shaken]
expect:
  - {actor: Frightened, chooses: flee}
  - {event: move, actor: Frightened, feet: {min: 30}}
  - {event: attack, actor: Frightened, times: 0}
  - {event: attack, actor: Shaken}

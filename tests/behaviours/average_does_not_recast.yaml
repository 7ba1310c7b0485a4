# Each has the spell prepared twice. One casts it once; the other, who already has it on, never
# does.
creatures:
  mage:
    hit_dice: 5d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 5, ability: int}
    spells: {mage_armor: 2}
map: |
  ............
  ############
  ............
sides:
  tested:
    - {name: Bare, creature: mage, at: [0, 0]}
    - {name: Warded, creature: mage, at: [0, 2], spells: [mage_armor]}
  foes:
    - {name: Foe A, creature: zombie, at: [11, 0], archetype: idle}
    - {name: Foe B, creature: zombie, at: [11, 2], archetype: idle}
max_rounds: 3
script:
  initiative: [Bare, Warded]
expect:
  - {event: cast, actor: Bare, spell: mage_armor, times: 1, fights: 10}
  - {event: cast, actor: Warded, times: 0, fights: 10}

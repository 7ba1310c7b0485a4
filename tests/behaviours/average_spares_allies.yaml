# In a corridor, a bolt at the foes must pass through an ally. Only the mage who does not care casts
# it.
creatures:
  mage:
    hit_dice: 5d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 5, ability: int}
    spells: {lightning_bolt: 1, magic_missile: 1}
  callous_mage: {extends: mage, params: {cares_for_allies: false}}
map: |
  ........
  ########
  ........
sides:
  tested:
    - {name: Kind, creature: mage, at: [0, 0]}
    - {name: Ally A, creature: zombie, at: [4, 0], archetype: idle}
    - {name: Callous, creature: callous_mage, at: [0, 2]}
    - {name: Ally B, creature: zombie, at: [4, 2], archetype: idle}
  foes:
    - {name: Front A, creature: zombie, at: [5, 0], archetype: idle}
    - {name: Back A, creature: zombie, at: [6, 0], archetype: idle}
    - {name: Front B, creature: zombie, at: [5, 2], archetype: idle}
    - {name: Back B, creature: zombie, at: [6, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Kind, Callous]
expect:
  - {actor: Kind, using: magic_missile, fights: 20}
  - {event: damage, target: Ally A, times: 0, fights: 20}
  - {actor: Callous, using: lightning_bolt, fights: 20}
  - {event: damage, target: Ally B}

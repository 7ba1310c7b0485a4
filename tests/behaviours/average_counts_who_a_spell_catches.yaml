# The fireball goes to the crowd of four, and not to the nearer foe who stands alone.
creatures:
  mage:
    hit_dice: 5d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 5, ability: int}
    spells: {fireball: 1, magic_missile: 1}
map: 30x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [11, 2]}
  foes:
    - {name: Loner, creature: zombie, at: [3, 2], archetype: idle}
    - {name: Front, creature: zombie, at: [24, 2], archetype: idle}
    - {name: Left, creature: zombie, at: [25, 1], archetype: idle}
    - {name: Right, creature: zombie, at: [25, 3], archetype: idle}
    - {name: Back, creature: zombie, at: [26, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Mage]
expect:
  - {actor: Mage, chooses: cast, using: fireball, fights: 20}
  - {event: save, actor: Front}
  - {event: save, actor: Left}
  - {event: save, actor: Right}
  - {event: save, actor: Back}
  - {event: save, actor: Loner, times: 0}

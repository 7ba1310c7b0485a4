# No archetype names this spell. The mage prefers it to a cantrip and lines it up on both foes.
spells:
  frost_lance:
    level: 2
    tags: [evocation, cold]
    affects: {line: 30}
    save: {ref: half}
    effects: [{damage: 1d6, times: "min(caster_level, 5)", type: cold}]
creatures:
  mage:
    hit_dice: 5d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 5, ability: int}
    spells: {frost_lance: 1, ray_of_frost: 1}
map: 8x3
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 1]}
  foes:
    - {name: Front, creature: bugbear, at: [4, 1], archetype: idle}
    - {name: Back, creature: bugbear, at: [5, 1], archetype: idle}
max_rounds: 1
script:
  initiative: [Mage]
expect:
  - {actor: Mage, chooses: cast, using: frost_lance, fights: 20}
  - {event: damage, target: Front}
  - {event: damage, target: Back}

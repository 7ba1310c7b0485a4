# It casts see invisibility once a foe has vanished, and not before.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {see_invisibility: 1, magic_missile: 3}
  sneak: {hit_dice: 7d4, hp: 90, caster: {level: 7, ability: int}, spells: {greater_invisibility: 1}, archetype: idle}
map: 12x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Sneak, creature: sneak, at: [10, 2]}
max_rounds: 3
script:
  initiative: [Mage]
  orders:
    Sneak: {1: [cast: {spell: greater_invisibility, target: Sneak}, move: [10, 4]]}
expect:
  - {event: cast, actor: Mage, spell: magic_missile, round: 1, fights: 5}
  - {event: cast, actor: Mage, spell: see_invisibility, round: 2, fights: 5}
  - {event: damage, target: Sneak, round: 3, fights: 5}

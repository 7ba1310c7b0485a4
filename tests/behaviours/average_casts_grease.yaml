# It greases the floor under two foes.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {grease: 1}
map: 10x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Left, creature: ghoul, at: [7, 2], archetype: idle}
    - {name: Right, creature: ghoul, at: [7, 3], archetype: idle}
max_rounds: 1
script:
  initiative: [Mage]
expect:
  - {event: save, actor: Left, against: grease, fights: 5}
  - {event: save, actor: Right, against: grease, fights: 5}

# Badly hurt and with no weapon, it turns invisible, and does not give that up for a punch.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {invisibility: 1}
map: 14x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2], hp: 8}
  foes:
    - {name: Ogre, creature: ogre, at: [12, 2]}
max_rounds: 3
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: invisibility, round: 1, fights: 5}
  - {event: attack, actor: Mage, times: 0, fights: 5}

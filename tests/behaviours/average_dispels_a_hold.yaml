# It dispels the spell that holds a friend.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {dispel_magic: 1, ray_of_frost: 1}
  priest: {hit_dice: 5d8, caster: {level: 5, ability: wis}, spells: {hold_person: 1}, archetype: idle}
map: 12x3
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 1]}
    - {name: Friend, creature: bugbear, at: [3, 1], archetype: idle}
  foes:
    - {name: Priest, creature: priest, at: [11, 1]}
max_rounds: 1
script:
  initiative: [Priest, Mage]
  rolls: {Friend: [1], Mage: [15]}
  orders:
    Priest: {1: [cast: {spell: hold_person, target: Friend}]}
expect:
  - {event: dispel, actor: Mage, using: hold_person, target: Friend, fights: 5}

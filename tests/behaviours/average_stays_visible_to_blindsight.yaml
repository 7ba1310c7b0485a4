# It does not turn invisible against a foe with blindsight.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {greater_invisibility: 1, ray_of_frost: 3}
  listener: {extends: bugbear, senses: {blindsight: 120}}
map: 14x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Foe, creature: listener, at: [13, 2]}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: greater_invisibility, times: 0, fights: 5}

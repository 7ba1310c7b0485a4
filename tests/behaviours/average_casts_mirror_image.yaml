# It casts its images before a foe arrives, and only once while they last.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {mirror_image: 2, ray_of_frost: 2}
map: 24x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Ogre, creature: ogre, at: [22, 2], archetype: idle}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: mirror_image, times: 1, fights: 5}

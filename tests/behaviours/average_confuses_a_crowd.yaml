# The mage catches the three ogres and spares its guard, and the ogres come to blows.
creatures:
  mage: {hit_dice: 7d4, hp: 60, abilities: {int: 20}, caster: {level: 7, ability: int}, spells: [confusion, magic_missile]}
map: 30x9
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 4]}
    - {name: Guard, creature: fighter_5, at: [14, 4], archetype: idle}
  foes:
    - {creature: ogre, count: 3, at: [18, 4], archetype: idle}
max_rounds: 4
script:
  initiative: [Mage]
expect:
  - {actor: Mage, chooses: cast, using: confusion}
  - {event: save, against: confusion, times: 3}
  - {event: save, actor: Guard, times: 0}
  - {event: attack, using: greatclub, target: Ogre 1, fights: 20, share: {min: 30%}}

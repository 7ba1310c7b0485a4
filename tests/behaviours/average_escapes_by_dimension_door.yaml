# A mage that an ogre has cornered leaves by the spell. One that nothing threatens keeps it.
creatures:
  mage:
    hit_dice: 7d4
    abilities: {int: 18}
    skills: {concentration: 25}
    caster: {level: 7, ability: int}
    spells: [dimension_door, ray_of_frost]
map: 40x2
sides:
  tested:
    - {name: Cornered, creature: mage, at: [0, 0], hp: 8}
    - {name: Safe, creature: mage, at: [39, 0]}
  foes:
    - {name: Ogre, creature: ogre, at: [1, 0], archetype: idle}
max_rounds: 1
script:
  initiative: [Cornered, Safe]
expect:
  - {actor: Cornered, chooses: cast, using: dimension_door}
  - {event: move, actor: Cornered, pace: teleport, feet: {min: 60}}
  - {event: cast, actor: Safe, spell: dimension_door, times: 0}

# The mage enlarges the one who fights in melee, and not itself or the archer.
creatures:
  mage: {hit_dice: 3d4, abilities: {int: 16}, caster: {level: 3, ability: int}, spells: [enlarge_person]}
map: 30x9
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 4]}
    - {name: Archer, creature: archer_5, at: [1, 1], archetype: idle}
    - {name: Brute, creature: barbarian_5, at: [3, 4], archetype: idle}
  foes:
    - {creature: ogre, at: [22, 4], archetype: idle}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {actor: Mage, chooses: cast, using: enlarge_person}
  - {event: form, target: Brute, size: large, fights: 10}

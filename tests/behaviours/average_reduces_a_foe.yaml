# The mage takes the growth from an enlarged foe, and does not shrink its own axeman.
creatures:
  mage: {hit_dice: 3d4, abilities: {int: 18}, caster: {level: 3, ability: int}, spells: [reduce_person]}
map: 12x7
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 3]}
    - {name: Guard, creature: barbarian_5, at: [4, 3], archetype: idle}
  foes:
    - {name: Brute, creature: barbarian_5, at: [5, 3], archetype: idle, spells: [enlarge_person]}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: form, target: Guard, times: 0, fights: 10}
  - {event: form, target: Brute, size: medium, fights: 10}

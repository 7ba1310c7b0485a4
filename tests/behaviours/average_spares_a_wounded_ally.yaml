# A friend whom a fireball would kill counts for more than its 3 hit points.
creatures:
  mage: {hit_dice: 5d4, abilities: {int: 18}, caster: {level: 5, ability: int}, spells: {fireball: 1, magic_missile: 1}}
map: 14x7
max_rounds: 1
sides:
  party:
    - {name: Mage, creature: mage, at: [0, 3]}
    - {name: Friend, creature: fighter_5, at: [9, 3], hp: 3, archetype: idle}
  foes:
    - {creature: bugbear, at: [8, 3], archetype: idle}
    - {creature: bugbear, at: [10, 3], archetype: idle}
script: {initiative: [Mage]}
expect:
  - {event: condition, target: Friend, condition: dead, times: 0, fights: 50}

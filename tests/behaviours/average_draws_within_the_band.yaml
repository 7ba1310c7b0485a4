# Two darts are within 10% of each other and are cast equally often. The third is not, and is never
# cast.
spells:
  best_dart: {level: 1, affects: target, range: medium, effects: [{damage: 1d4+20}]}
  good_dart: {extends: best_dart, effects: [{damage: 1d4+18}]}
  poor_dart: {extends: best_dart, effects: [{damage: 1d4+15}]}
creatures:
  mage:
    hit_dice: 5d4
    abilities: {int: 16}
    base_attack: 2
    caster: {level: 5, ability: int}
    spells: {best_dart: 1, good_dart: 1, poor_dart: 1}
  dummy: {hit_dice: 1d8, hp: 200}
map: 8x1
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 0]}
  foes:
    - {name: Foe, creature: dummy, at: [7, 0], archetype: idle}
max_rounds: 1
script:
  initiative: [Mage]
expect:
  - {actor: Mage, using: best_dart, fights: 1000, share: [45%, 55%]}
  - {actor: Mage, using: good_dart, fights: 1000, share: [45%, 55%]}
  - {event: cast, spell: poor_dart, times: 0, fights: 1000}

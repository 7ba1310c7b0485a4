# The mage takes the strongest humanoid, and not the giant, whom the spell cannot take. That one then fights the giant.
creatures:
  mage: {hit_dice: 9d4, hp: 60, abilities: {int: 20}, caster: {level: 9, ability: int}, spells: [dominate_person, ray_of_frost]}
map: 14x7
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 3]}
  foes:
    - {name: Orc, creature: orc, at: [6, 1], archetype: idle}
    - {name: Champion, creature: fighter_5, at: [8, 3]}
    - {name: Giant, creature: hill_giant, at: [8, 4], archetype: idle}
max_rounds: 3
script:
  initiative: [Mage]
  rolls: {Champion: [1, 1]}
  orders: {Champion: {1: [end_turn]}}
expect:
  - {actor: Mage, chooses: cast, using: dominate_person}
  - {event: obey, actor: Champion, round: 2, fights: 5}
  - {event: attack, actor: Champion, target: Mage, times: 0, fights: 5}
  - {event: attack, actor: Champion, fights: 5}

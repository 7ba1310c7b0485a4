# With a guard between it and the foe, the mage summons, and what comes fights.
creatures:
  mage: {hit_dice: 5d4, hp: 30, abilities: {int: 16}, caster: {level: 5, ability: int}, spells: [summon_monster_iii, ray_of_frost]}
map: 16x7
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 3]}
    - {name: Guard, creature: fighter_5, at: [6, 3]}
  foes:
    - {name: Giant, creature: hill_giant, at: [7, 3], archetype: mindless}
max_rounds: 3
script:
  initiative: [Mage]
expect:
  - {actor: Mage, chooses: cast, using: summon_monster_iii, fights: 5}
  - {event: summon, actor: Mage, round: 2, fights: 5}
  - {event: attack, target: Giant, using: bite, fights: 10, share: {min: 50%}}

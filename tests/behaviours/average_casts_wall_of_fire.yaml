# It raises a wall of fire on a rank of foes, and burns no friend.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {wall_of_fire: 1, ray_of_frost: 2}
map: 16x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
    - {name: Friend, creature: bugbear, at: [1, 1], archetype: idle}
  foes:
    - {name: Left, creature: bugbear, at: [12, 0], archetype: idle}
    - {name: Right, creature: bugbear, at: [12, 4], archetype: idle}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: damage, target: Left, round: 1, fights: 5}
  - {event: damage, target: Right, round: 1, fights: 5}
  - {event: damage, target: Friend, times: 0, fights: 5}

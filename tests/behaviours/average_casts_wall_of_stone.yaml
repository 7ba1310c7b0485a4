# It walls off one of two foes, so that its friend meets only the other.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {wall_of_stone: 1}
map: 20x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
    - {name: Friend, creature: ogre, at: [2, 2]}
  foes:
    - {name: Near, creature: ogre, at: [6, 2]}
    - {name: Far, creature: owlbear, at: [17, 2]}
max_rounds: 3
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: wall_of_stone, round: 1, fights: 5}
  - {event: attack, actor: Far, times: 0, fights: 5}

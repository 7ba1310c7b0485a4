# It hides in mist from archers whom it cannot answer.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {obscuring_mist: 1}
  archer: {hit_dice: 4d10, abilities: {dex: 16}, base_attack: 4, weapons: [longbow]}
map: 24x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Archer, creature: archer, at: [22, 2], count: 3}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: obscuring_mist, round: 1, fights: 5}
  - {actor: Mage, never_chooses: approach, fights: 5}

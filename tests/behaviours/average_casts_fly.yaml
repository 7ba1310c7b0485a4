# Against a foe with only claws and teeth it casts fly, rises out of reach, and shoots from there.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {fly: 1, magic_missile: 5}
map: 20x6
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Bear, creature: owlbear, at: [16, 2]}
max_rounds: 5
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: fly, fights: 5}
  - {event: move, actor: Mage, height: 15, round: 1, fights: 5}
  - {event: damage, target: Bear, fights: 5}
  - {event: attack, actor: Bear, times: 0, fights: 5}

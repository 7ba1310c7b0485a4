# Against a foe that is immune to fire, it picks the shield that deals cold.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {fire_shield: 1}
map: 14x5
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 2]}
  foes:
    - {name: Hound, creature: hell_hound, at: [13, 2]}
max_rounds: 4
script:
  initiative: [Mage]
expect:
  - {event: cast, actor: Mage, spell: fire_shield, fights: 5}
  - {event: damage, source: Mage, parts: {type: fire}, times: 0, fights: 10}

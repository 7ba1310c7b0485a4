# It dispels a foe who is under several spells, and keeps the spell against one who is bare.
creatures:
  mage:
    hit_dice: 9d4
    hp: 40
    abilities: {dex: 14, int: 18}
    base_attack: 4
    skills: {concentration: 12}
    caster: {level: 9, ability: int}
    spells: {dispel_magic: 1, ray_of_frost: 1}
map: |
  ............
  ############
  ............
sides:
  tested:
    - {name: Dispeller, creature: mage, at: [0, 0]}
    - {name: Keeper, creature: mage, at: [0, 2]}
  foes:
    - {name: Buffed, creature: bugbear, at: [8, 0], archetype: idle, spells: [haste, blur, bulls_strength]}
    - {name: Bare, creature: bugbear, at: [8, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Keeper, Dispeller]
expect:
  - {actor: Dispeller, chooses: cast, using: dispel_magic, fights: 5}
  - {event: cast, actor: Keeper, spell: dispel_magic, times: 0, fights: 5}

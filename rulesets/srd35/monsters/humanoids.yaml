# Open Game Content: see ../LICENSE.md.
#
# Humanoids and then monstrous humanoids, each from the weakest up.
creatures:
  kobold:
    description: A first-level warrior with a spear and a sling.
    size: small
    tags: [evil, lawful, reptilian]
    hit_dice: 1d8
    abilities: {str: 9, dex: 13, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    natural_armor: 1
    armor: [leather]
    weapons: [spear, sling]
    skills: {listen: 3}

  goblin:
    description: A first-level warrior with a morningstar.
    size: small
    tags: [evil, goblinoid]
    hit_dice: 1d8
    abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [leather, light_wooden_shield]
    weapons: [morningstar, javelin: {count: 1}]
    skills: {listen: 3}

  orc:
    description: A first-level warrior with a falchion.
    tags: [chaotic, evil]
    hit_dice: 1d8
    abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather]
    weapons: [falchion, javelin: {count: 1}]
    skills: {listen: 3}

  hobgoblin:
    description: A first-level warrior with a longsword and a shield.
    tags: [evil, goblinoid, lawful]
    hit_dice: 1d8
    abilities: {str: 13, dex: 13, con: 14, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather, light_wooden_shield]
    weapons: [longsword, javelin: {count: 1}]
    skills: {listen: 3}

  elf_warrior:
    description: A first-level warrior with a longsword and a longbow.
    tags: [chaotic, elf, good]
    hit_dice: 1d8
    abilities: {str: 13, dex: 13, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather, light_wooden_shield]
    weapons: [longsword, longbow]
    feats: [weapon_focus: longbow]
    skills: {listen: 3}
    immunities: [sleep]
    bonuses: {saves: 2, type: racial, against: enchantment}

  gnoll:
    description: A hyena-headed raider with a battleaxe and a shortbow.
    tags: [chaotic, evil]
    hit_dice: 2d8
    abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 1
    armor: [leather, heavy_steel_shield]
    weapons: [battleaxe, shortbow]
    feats: [power_attack]
    skills: {listen: 2}

  lizardfolk:
    description: A scaly marsh dweller that clubs and bites from behind a shield.
    tags: [reptilian]
    hit_dice: 2d8
    abilities: {str: 13, con: 13, int: 9}
    base_attack: 1
    base_saves: {ref: 3}
    natural_armor: 5
    armor: [heavy_wooden_shield]
    weapons: [club, javelin: {count: 2}]
    natural_weapons: [claw: {count: 2}, bite: {damage: 1d4}]
    feats: [multiattack]
    skills: {balance: 6}

  troglodyte:
    description: A cave reptile whose smell sickens all but its own kind.
    tags: [chaotic, evil, reptilian]
    hit_dice: 2d8
    abilities: {dex: 9, con: 14, int: 8}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 6
    weapons: [club, javelin: {count: 2}]
    natural_weapons:
      - claw
      - claw: {primary: true, holds: false}    # the hand that the club leaves free
      - bite: {damage: 1d4}
    feats: [multiattack, weapon_focus: javelin]
    skills: {listen: 3}
    specials: [stench: {except: [troglodyte]}]

  bugbear:
    description: The biggest of the goblinoids, with a morningstar.
    tags: [chaotic, evil, goblinoid]
    hit_dice: 3d8
    abilities: {str: 15, dex: 12, con: 13, cha: 9}
    base_attack: 2
    base_saves: {fort: 1, ref: 3, will: 1}
    natural_armor: 3
    armor: [leather, light_wooden_shield]
    weapons: [morningstar, javelin: {count: 1}]
    feats: [weapon_focus: morningstar]
    skills: {listen: 4}
    senses: {scent: 30}

  centaur:
    description: Half horse, and fast, with a sword, hooves and a strong bow.
    size: large
    type: monstrous_humanoid
    tags: [good]
    hit_dice: 4d8
    speed: 50
    reach: 5
    abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
    base_attack: 4
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 3
    weapons: [longsword: {grip: two_handed}, composite_longbow: {strength_rating: 4}]
    natural_weapons: [hoof: {damage: 1d6, count: 2, primary: false}]
    feats: [dodge, weapon_focus: hoof]
    skills: {listen: 2}
    bonuses: {stability: 4, name: four legs}

  gargoyle:
    description: A winged horror of stone that plain weapons barely scratch.
    type: monstrous_humanoid
    tags: [chaotic, earth, evil]
    hit_dice: 4d8
    speed: 40
    fly: 60
    abilities: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}
    base_attack: 4
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 4
    natural_weapons:
      - claw: {count: 2, tags: [magic]}
      - bite: {tags: [magic]}
      - gore: {tags: [magic]}
    feats: [multiattack, toughness]
    skills: {listen: 4}
    damage_reduction: {amount: 10, except: [magic]}

  harpy:
    description: A winged hunter whose song draws its prey to it.
    type: monstrous_humanoid
    tags: [chaotic, evil]
    hit_dice: 7d8
    speed: 20
    fly: 80
    abilities: {dex: 15, int: 7, wis: 12, cha: 17}
    base_attack: 7
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 1
    weapons: [club]
    natural_weapons: [claw: {damage: 1d3, count: 2, holds: false}]
    feats: [dodge, flyby_attack]
    skills: {bluff: 8, listen: 6}
    specials: [captivating_song: {except: [harpy, deafened]}]

  minotaur:
    description: A bull-headed axe wielder that charges with its horns.
    size: large
    type: monstrous_humanoid
    tags: [chaotic, evil]
    hit_dice: 6d8
    abilities: {str: 19, con: 15, int: 7, cha: 8}
    base_attack: 6
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 5
    weapons: [greataxe]
    natural_weapons: [gore: {damage: 1d8, strength: 1, charge_damage: {dice: 4d6, strength: 1.5}}]
    feats: [great_fortitude, power_attack]
    skills: {listen: 7}
    senses: {scent: 30}
    immunities: [flat_footed]

  medusa:
    description: An archer with venomous snakes for hair and a gaze that turns foes to stone.
    type: monstrous_humanoid
    tags: [lawful, evil]
    hit_dice: 6d8
    abilities: {dex: 15, con: 12, int: 12, wis: 13, cha: 15}
    base_attack: 6
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 3
    weapons: [shortbow, dagger]
    natural_weapons: [snakes: {on_hit: [poison]}]
    feats: [point_blank_shot, precise_shot, weapon_finesse]
    skills: {bluff: 7}
    specials:
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 2d6}, after: 10}]
      - petrifying_gaze
    actions:
      gaze:
        do: use_special
        using: gaze
        base: 20
        inputs:
          worth: {value: option.control, weight: 2}

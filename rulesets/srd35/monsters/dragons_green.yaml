# Open Game Content: see ../LICENSE.md.
#
# Green dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_green_dragon:
    description: A forest dragon that breathes acid fumes.
    race: true_dragon
    tags: [air, evil, lawful]
    immunities: [acid]
    challenge_rating: 3
    hit_dice: 5d12
    size: small
    speed: 40
    fly: 100
    abilities: {str: 13, con: 13, int: 10, wis: 11, cha: 10}
    specials: {corrosive_breath: {affects: {cone: 20}, effects: [{damage: 2d6, type: acid}]}}

  very_young_green_dragon:
    description: A Medium green dragon whose breath deals 4d6.
    extends: wyrmling_green_dragon
    challenge_rating: 4
    hit_dice: 8d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 10, wis: 11, cha: 10}
    specials: {corrosive_breath: {affects: {cone: 30}, effects: [{damage: 4d6, type: acid}]}}

  young_green_dragon:
    description: A Medium green dragon whose breath deals 6d6.
    extends: very_young_green_dragon
    challenge_rating: 5
    hit_dice: 11d12
    abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}
    specials: {corrosive_breath: {effects: [{damage: 6d6, type: acid}]}}

  juvenile_green_dragon:
    description: A Large green dragon whose breath deals 8d6. It casts as a sorcerer of level 1.
    extends: young_green_dragon
    challenge_rating: 8
    hit_dice: 14d12
    size: large
    abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
    specials: {corrosive_breath: {affects: {cone: 40}, effects: [{damage: 8d6, type: acid}]}}
    classes: {sorcerer: 1}
    known: {daze: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  young_adult_green_dragon:
    description: A Large green dragon whose breath deals 10d6. It frightens foes and casts as a sorcerer of level 3.
    extends: juvenile_green_dragon
    challenge_rating: 11
    hit_dice: 17d12
    spell_resistance: 19
    abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      corrosive_breath: {effects: [{damage: 10d6, type: acid}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 3}
    known: {ray_of_enfeeblement: *held}

  adult_green_dragon:
    description: A Huge green dragon whose breath deals 12d6. It talks foes into leaving and casts as a sorcerer of level 5.
    extends: young_adult_green_dragon
    challenge_rating: 13
    hit_dice: 20d12
    size: huge
    spell_resistance: 21
    abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}
    specials:
      corrosive_breath: {affects: {cone: 50}, effects: [{damage: 12d6, type: acid}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 6, daily: {suggestion: 3}}
    classes: {sorcerer: 5}
    known: {mirror_image: *held, web: *held}

  mature_adult_green_dragon:
    description: A Huge green dragon whose breath deals 14d6. It casts as a sorcerer of level 7.
    extends: adult_green_dragon
    challenge_rating: 16
    hit_dice: 23d12
    spell_resistance: 22
    abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}
    damage_reduction: {amount: 10}
    specials: {corrosive_breath: {effects: [{damage: 14d6, type: acid}]}, frightful_presence: {affects: {aura: 210}}}
    spell_like: {caster_level: 7}
    classes: {sorcerer: 7}
    known: {hold_person: *held, haste: *held}

  old_green_dragon:
    description: A Huge green dragon whose breath deals 16d6. It thickens brush and casts as a sorcerer of level 9.
    extends: mature_adult_green_dragon
    challenge_rating: 18
    hit_dice: 26d12
    spell_resistance: 24
    abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}
    specials: {corrosive_breath: {effects: [{damage: 16d6, type: acid}]}, frightful_presence: {affects: {aura: 240}}}
    spell_like: {caster_level: 9, daily: {plant_growth: 1}}
    classes: {sorcerer: 9}
    known: {confusion: *held, greater_invisibility: *held, dispel_magic: *held}

  very_old_green_dragon:
    description: A Huge green dragon whose breath deals 18d6. It casts as a sorcerer of level 11.
    extends: old_green_dragon
    challenge_rating: 19
    hit_dice: 29d12
    spell_resistance: 25
    abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 15}
    specials: {corrosive_breath: {effects: [{damage: 18d6, type: acid}]}, frightful_presence: {affects: {aura: 270}}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {feeblemind: *held, hold_monster: *held}

  ancient_green_dragon:
    description: A Gargantuan green dragon whose breath deals 20d6. It dominates people and casts as a sorcerer of level 13.
    extends: very_old_green_dragon
    challenge_rating: 21
    hit_dice: 32d12
    size: gargantuan
    fly: 200
    spell_resistance: 27
    abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}
    specials:
      corrosive_breath: {affects: {cone: 60}, effects: [{damage: 20d6, type: acid}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 13, daily: {dominate_person: 3}}
    classes: {sorcerer: 13}
    known: {acid_fog: *held, disintegrate: *held}

  wyrm_green_dragon:
    description: A Gargantuan green dragon whose breath deals 22d6. It casts as a sorcerer of level 15.
    extends: ancient_green_dragon
    challenge_rating: 22
    hit_dice: 35d12
    spell_resistance: 28
    abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 20}
    specials: {corrosive_breath: {effects: [{damage: 22d6, type: acid}]}, frightful_presence: {affects: {aura: 330}}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {mass_hold_person: *held, insanity: *held}

  great_wyrm_green_dragon:
    description: A Gargantuan green dragon whose breath deals 24d6. It commands plants and casts as a sorcerer of level 17.
    extends: wyrm_green_dragon
    challenge_rating: 24
    hit_dice: 38d12
    spell_resistance: 30
    abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}
    specials: {corrosive_breath: {effects: [{damage: 24d6, type: acid}]}, frightful_presence: {affects: {aura: 360}}}
    spell_like: {caster_level: 17, daily: {command_plants: 1}}
    classes: {sorcerer: 17}
    known: {horrid_wilting: *held, maze: *held}

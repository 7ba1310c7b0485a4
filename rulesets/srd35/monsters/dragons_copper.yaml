# Open Game Content: see ../LICENSE.md.
#
# Copper dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_copper_dragon:
    description: A good hill dragon that breathes acid or a gas that slows.
    race: true_dragon
    tags: [chaotic, earth, good]
    immunities: [acid]
    climb: 20
    archetype: metallic_dragon
    challenge_rating: 3
    hit_dice: 5d12
    size: tiny
    speed: 40
    fly: 100
    abilities: {str: 11, con: 13, int: 12, wis: 13, cha: 12}
    specials:
      acid_breath: {affects: {line: 30}, effects: [{damage: 2d4, type: acid}]}
      slow_breath: {affects: {cone: 15}, effects: [{condition: slowed, rounds: 1d6+1}]}

  very_young_copper_dragon:
    description: A Small copper dragon whose breath deals 4d4.
    extends: wyrmling_copper_dragon
    challenge_rating: 5
    hit_dice: 8d12
    size: small
    abilities: {str: 13, con: 13, int: 12, wis: 13, cha: 12}
    specials:
      acid_breath: {affects: {line: 40}, effects: [{damage: 4d4, type: acid}]}
      slow_breath: {affects: {cone: 20}, effects: [{condition: slowed, rounds: 1d6+2}]}

  young_copper_dragon:
    description: A Medium copper dragon whose breath deals 6d4. It casts as a sorcerer of level 1.
    extends: very_young_copper_dragon
    challenge_rating: 7
    hit_dice: 11d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}
    specials:
      acid_breath: {affects: {line: 60}, effects: [{damage: 6d4, type: acid}]}
      slow_breath: {affects: {cone: 30}, effects: [{condition: slowed, rounds: 1d6+3}]}
    classes: {sorcerer: 1}
    known: {acid_splash: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  juvenile_copper_dragon:
    description: A Medium copper dragon whose breath deals 8d4. It casts as a sorcerer of level 3.
    extends: young_copper_dragon
    challenge_rating: 9
    hit_dice: 14d12
    abilities: {str: 17, con: 15, int: 14, wis: 15, cha: 14}
    specials: {acid_breath: {effects: [{damage: 8d4, type: acid}]}, slow_breath: {effects: [{condition: slowed, rounds: 1d6+4}]}}
    classes: {sorcerer: 3}
    known: {grease: *held}

  young_adult_copper_dragon:
    description: A Large copper dragon whose breath deals 10d4. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_copper_dragon
    challenge_rating: 11
    hit_dice: 17d12
    size: large
    spell_resistance: 19
    abilities: {str: 19, con: 17, int: 16, wis: 17, cha: 16}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      acid_breath: {affects: {line: 80}, effects: [{damage: 10d4, type: acid}]}
      slow_breath: {affects: {cone: 40}, effects: [{condition: slowed, rounds: 1d6+5}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 5}
    known: {hideous_laughter: *held, acid_arrow: *held}

  adult_copper_dragon:
    description: A Large copper dragon whose breath deals 12d4. It casts as a sorcerer of level 7.
    extends: young_adult_copper_dragon
    challenge_rating: 14
    hit_dice: 20d12
    spell_resistance: 21
    abilities: {str: 23, con: 19, int: 16, wis: 17, cha: 16}
    specials:
      acid_breath: {effects: [{damage: 12d4, type: acid}]}
      slow_breath: {effects: [{condition: slowed, rounds: 1d6+6}]}
      frightful_presence: {affects: {aura: 180}}
    classes: {sorcerer: 7}
    known: {displacement: *held, haste: *held}

  mature_adult_copper_dragon:
    description: A Huge copper dragon whose breath deals 14d4. It casts as a sorcerer of level 9.
    extends: adult_copper_dragon
    challenge_rating: 16
    hit_dice: 23d12
    size: huge
    spell_resistance: 23
    abilities: {str: 27, con: 21, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 10}
    specials:
      acid_breath: {affects: {line: 100}, effects: [{damage: 14d4, type: acid}]}
      slow_breath: {affects: {cone: 50}, effects: [{condition: slowed, rounds: 1d6+7}]}
      frightful_presence: {affects: {aura: 210}}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, confusion: *held, chaos_hammer: *held}

  old_copper_dragon:
    description: A Huge copper dragon whose breath deals 16d4. It turns rock to mud and casts as a sorcerer of level 11.
    extends: mature_adult_copper_dragon
    challenge_rating: 19
    hit_dice: 26d12
    spell_resistance: 25
    abilities: {str: 29, con: 21, int: 18, wis: 19, cha: 18}
    specials:
      acid_breath: {effects: [{damage: 16d4, type: acid}]}
      slow_breath: {effects: [{condition: slowed, rounds: 1d6+8}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11, daily: {transmute_rock_or_mud: 1}}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, baleful_polymorph: *held, feeblemind: *held}

  very_old_copper_dragon:
    description: A Huge copper dragon whose breath deals 18d4. It casts as a sorcerer of level 13.
    extends: old_copper_dragon
    challenge_rating: 20
    hit_dice: 29d12
    spell_resistance: 26
    abilities: {str: 31, con: 23, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 15}
    specials:
      acid_breath: {effects: [{damage: 18d4, type: acid}]}
      slow_breath: {effects: [{condition: slowed, rounds: 1d6+9}]}
      frightful_presence: {affects: {aura: 270}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {flesh_to_stone: *held, heal: *held}

  ancient_copper_dragon:
    description: A Huge copper dragon whose breath deals 20d4. It raises a wall of stone and casts as a sorcerer of level 15.
    extends: very_old_copper_dragon
    challenge_rating: 22
    hit_dice: 32d12
    spell_resistance: 28
    abilities: {str: 33, con: 23, int: 20, wis: 21, cha: 20}
    specials:
      acid_breath: {effects: [{damage: 20d4, type: acid}]}
      slow_breath: {effects: [{condition: slowed, rounds: 1d6+10}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 15, daily: {wall_of_stone: 1}}
    classes: {sorcerer: 15}
    known: {word_of_chaos: *held, prismatic_spray: *held}

  wyrm_copper_dragon:
    description: A Gargantuan copper dragon whose breath deals 22d4. It casts as a sorcerer of level 17.
    extends: ancient_copper_dragon
    challenge_rating: 23
    hit_dice: 35d12
    size: gargantuan
    fly: 200
    spell_resistance: 29
    abilities: {str: 35, con: 25, int: 22, wis: 23, cha: 22}
    damage_reduction: {amount: 20}
    specials:
      acid_breath: {affects: {line: 120}, effects: [{damage: 22d4, type: acid}]}
      slow_breath: {affects: {cone: 60}, effects: [{condition: slowed, rounds: 1d6+11}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {maze: *held, polar_ray: *held}

  great_wyrm_copper_dragon:
    description: A Gargantuan copper dragon whose breath deals 24d4. It casts as a sorcerer of level 19.
    extends: wyrm_copper_dragon
    challenge_rating: 25
    hit_dice: 38d12
    spell_resistance: 31
    abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}
    specials:
      acid_breath: {effects: [{damage: 24d4, type: acid}]}
      slow_breath: {effects: [{condition: slowed, rounds: 1d6+12}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19}
    classes: {sorcerer: 19}
    known: {mass_hold_monster: *held, weird: *held}

# Open Game Content: see ../LICENSE.md.
#
# Silver dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_silver_dragon:
    description: A good mountain dragon that breathes frost or a gas that paralyzes.
    race: true_dragon
    tags: [cold, good, lawful]
    immunities: [acid, cold]
    vulnerabilities: [fire]
    archetype: metallic_dragon
    challenge_rating: 4
    hit_dice: 7d12
    size: small
    speed: 40
    fly: 100
    abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}
    specials:
      cold_breath: {affects: {cone: 20}, effects: [{damage: 2d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 20}, effects: [{condition: paralyzed, rounds: 1d6+1}]}

  very_young_silver_dragon:
    description: A Medium silver dragon whose breath deals 4d8.
    extends: wyrmling_silver_dragon
    challenge_rating: 5
    hit_dice: 10d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}
    specials:
      cold_breath: {affects: {cone: 30}, effects: [{damage: 4d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 30}, effects: [{condition: paralyzed, rounds: 1d6+2}]}

  young_silver_dragon:
    description: A Medium silver dragon whose breath deals 6d8. It casts as a sorcerer of level 1.
    extends: very_young_silver_dragon
    challenge_rating: 7
    hit_dice: 13d12
    abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}
    specials:
      cold_breath: {effects: [{damage: 6d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+3}]}
    classes: {sorcerer: 1}
    known: {ray_of_frost: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  juvenile_silver_dragon:
    description: A Large silver dragon whose breath deals 8d8. It casts as a sorcerer of level 3.
    extends: young_silver_dragon
    challenge_rating: 10
    hit_dice: 16d12
    size: large
    abilities: {str: 19, con: 17, int: 18, wis: 19, cha: 18}
    specials:
      cold_breath: {affects: {cone: 40}, effects: [{damage: 8d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 40}, effects: [{condition: paralyzed, rounds: 1d6+4}]}
      silver_dragon_feather_fall: {}
      silver_dragon_second_feather_fall: {}
    classes: {sorcerer: 3}
    known: {shield: *held}
    missing: [feather fall on others]

  young_adult_silver_dragon:
    description: A Large silver dragon whose breath deals 10d8. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_silver_dragon
    challenge_rating: 13
    hit_dice: 19d12
    spell_resistance: 20
    abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      cold_breath: {effects: [{damage: 10d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+5}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 5}
    known: {mirror_image: *held, resist_energy: *held}

  adult_silver_dragon:
    description: A Huge silver dragon whose breath deals 12d8. It raises fog and casts as a sorcerer of level 7.
    extends: young_adult_silver_dragon
    challenge_rating: 15
    hit_dice: 22d12
    size: huge
    spell_resistance: 22
    abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}
    specials:
      cold_breath: {affects: {cone: 50}, effects: [{damage: 12d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 50}, effects: [{condition: paralyzed, rounds: 1d6+6}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 7, daily: {fog_cloud: 3}}
    classes: {sorcerer: 7}
    known: {searing_light: *held, haste: *held}

  mature_adult_silver_dragon:
    description: A Huge silver dragon whose breath deals 14d8. It casts as a sorcerer of level 9.
    extends: adult_silver_dragon
    challenge_rating: 18
    hit_dice: 25d12
    spell_resistance: 24
    abilities: {str: 29, con: 21, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 10}
    specials:
      cold_breath: {effects: [{damage: 14d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+7}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, holy_smite: *held, ice_storm: *held}

  old_silver_dragon:
    description: A Huge silver dragon whose breath deals 16d8. It casts as a sorcerer of level 11.
    extends: mature_adult_silver_dragon
    challenge_rating: 20
    hit_dice: 28d12
    spell_resistance: 26
    abilities: {str: 31, con: 23, int: 22, wis: 23, cha: 22}
    specials:
      cold_breath: {effects: [{damage: 16d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+8}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, cone_of_cold: *held, flame_strike: *held}
    missing: [feather fall on others, control winds]

  very_old_silver_dragon:
    description: A Huge silver dragon whose breath deals 18d8. It casts as a sorcerer of level 13.
    extends: old_silver_dragon
    challenge_rating: 21
    hit_dice: 31d12
    spell_resistance: 27
    abilities: {str: 33, con: 23, int: 24, wis: 25, cha: 24}
    damage_reduction: {amount: 15}
    specials:
      cold_breath: {effects: [{damage: 18d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+9}]}
      frightful_presence: {affects: {aura: 270}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {chain_lightning: *held, heal: *held}

  ancient_silver_dragon:
    description: A Gargantuan silver dragon whose breath deals 20d8. It casts as a sorcerer of level 15.
    extends: very_old_silver_dragon
    challenge_rating: 23
    hit_dice: 34d12
    size: gargantuan
    fly: 200
    spell_resistance: 29
    abilities: {str: 35, con: 25, int: 26, wis: 27, cha: 26}
    specials:
      cold_breath: {affects: {cone: 60}, effects: [{damage: 20d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 60}, effects: [{condition: paralyzed, rounds: 1d6+10}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {holy_word: *held, mass_hold_person: *held}

  wyrm_silver_dragon:
    description: A Gargantuan silver dragon whose breath deals 22d8. It casts as a sorcerer of level 17.
    extends: ancient_silver_dragon
    challenge_rating: 24
    hit_dice: 37d12
    spell_resistance: 30
    abilities: {str: 39, con: 29, int: 28, wis: 29, cha: 28}
    damage_reduction: {amount: 20}
    specials:
      cold_breath: {effects: [{damage: 22d8, type: cold}]}
      paralyzing_breath: {effects: [{condition: paralyzed, rounds: 1d6+11}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {polar_ray: *held, power_word_stun: *held}

  great_wyrm_silver_dragon:
    description: A Colossal silver dragon whose breath deals 24d8. It reverses gravity and casts as a sorcerer of level 19.
    extends: wyrm_silver_dragon
    challenge_rating: 26
    hit_dice: 40d12
    size: colossal
    spell_resistance: 32
    abilities: {str: 43, con: 31, int: 30, wis: 31, cha: 30}
    specials:
      cold_breath: {affects: {cone: 70}, effects: [{damage: 24d8, type: cold}]}
      paralyzing_breath: {affects: {cone: 70}, effects: [{condition: paralyzed, rounds: 1d6+12}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19, daily: {reverse_gravity: 1}}
    classes: {sorcerer: 19}
    known: {mass_hold_monster: *held, summon_monster_ix: *held}

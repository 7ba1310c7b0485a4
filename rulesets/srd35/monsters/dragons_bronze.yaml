# Open Game Content: see ../LICENSE.md.
#
# Bronze dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_bronze_dragon:
    description: A good coastal dragon that breathes lightning or a gas that drives foes off.
    race: true_dragon
    tags: [good, lawful, water]
    immunities: [electricity]
    archetype: metallic_dragon
    challenge_rating: 3
    hit_dice: 6d12
    size: small
    speed: 40
    fly: 100
    abilities: {str: 13, con: 13, int: 14, wis: 15, cha: 14}
    specials:
      lightning_breath: {affects: {line: 40}, effects: [{damage: 2d6, type: electricity}]}
      repulsion_breath: {affects: {cone: 20}, effects: [{condition: repelled_by_gas, rounds: 1d6+1}]}

  very_young_bronze_dragon:
    description: A Medium bronze dragon whose breath deals 4d6.
    extends: wyrmling_bronze_dragon
    challenge_rating: 5
    hit_dice: 9d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 14, wis: 15, cha: 14}
    specials:
      lightning_breath: {affects: {line: 60}, effects: [{damage: 4d6, type: electricity}]}
      repulsion_breath: {affects: {cone: 30}, effects: [{condition: repelled_by_gas, rounds: 1d6+2}]}

  young_bronze_dragon:
    description: A Medium bronze dragon whose breath deals 6d6. It casts as a sorcerer of level 1.
    extends: very_young_bronze_dragon
    challenge_rating: 7
    hit_dice: 12d12
    abilities: {str: 17, con: 15, int: 16, wis: 17, cha: 16}
    specials:
      lightning_breath: {effects: [{damage: 6d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+3}]}
    classes: {sorcerer: 1}
    known: {daze: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  juvenile_bronze_dragon:
    description: A Large bronze dragon whose breath deals 8d6. It casts as a sorcerer of level 3.
    extends: young_bronze_dragon
    challenge_rating: 9
    hit_dice: 15d12
    size: large
    abilities: {str: 19, con: 17, int: 18, wis: 19, cha: 18}
    specials:
      lightning_breath: {affects: {line: 80}, effects: [{damage: 8d6, type: electricity}]}
      repulsion_breath: {affects: {cone: 40}, effects: [{condition: repelled_by_gas, rounds: 1d6+4}]}
    classes: {sorcerer: 3}
    known: {shield: *held}

  young_adult_bronze_dragon:
    description: A Large bronze dragon whose breath deals 10d6. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_bronze_dragon
    challenge_rating: 12
    hit_dice: 18d12
    spell_resistance: 20
    abilities: {str: 23, con: 19, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      lightning_breath: {effects: [{damage: 10d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+5}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 5}
    known: {mirror_image: *held, sound_burst: *held}

  adult_bronze_dragon:
    description: A Huge bronze dragon whose breath deals 12d6. It raises fog and casts as a sorcerer of level 7.
    extends: young_adult_bronze_dragon
    challenge_rating: 15
    hit_dice: 21d12
    size: huge
    spell_resistance: 22
    abilities: {str: 27, con: 21, int: 20, wis: 21, cha: 20}
    specials:
      lightning_breath: {affects: {line: 100}, effects: [{damage: 12d6, type: electricity}]}
      repulsion_breath: {affects: {cone: 50}, effects: [{condition: repelled_by_gas, rounds: 1d6+6}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 7, daily: {fog_cloud: 3}}
    classes: {sorcerer: 7}
    known: {lightning_bolt: *held, haste: *held}

  mature_adult_bronze_dragon:
    description: A Huge bronze dragon whose breath deals 14d6. It casts as a sorcerer of level 9.
    extends: adult_bronze_dragon
    challenge_rating: 17
    hit_dice: 24d12
    spell_resistance: 23
    abilities: {str: 29, con: 21, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 10}
    specials:
      lightning_breath: {effects: [{damage: 14d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+7}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, orders_wrath: *held, ice_storm: *held}

  old_bronze_dragon:
    description: A Huge bronze dragon whose breath deals 16d6. It casts as a sorcerer of level 11.
    extends: mature_adult_bronze_dragon
    challenge_rating: 19
    hit_dice: 27d12
    spell_resistance: 25
    abilities: {str: 31, con: 23, int: 22, wis: 23, cha: 22}
    specials:
      lightning_breath: {effects: [{damage: 16d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+8}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, cone_of_cold: *held, hold_monster: *held}

  very_old_bronze_dragon:
    description: A Huge bronze dragon whose breath deals 18d6. It casts as a sorcerer of level 13.
    extends: old_bronze_dragon
    challenge_rating: 20
    hit_dice: 30d12
    spell_resistance: 26
    abilities: {str: 33, con: 23, int: 22, wis: 23, cha: 22}
    damage_reduction: {amount: 15}
    specials:
      lightning_breath: {effects: [{damage: 18d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+9}]}
      frightful_presence: {affects: {aura: 270}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {chain_lightning: *held, heal: *held}

  ancient_bronze_dragon:
    description: A Gargantuan bronze dragon whose breath deals 20d6. It casts as a sorcerer of level 15.
    extends: very_old_bronze_dragon
    challenge_rating: 22
    hit_dice: 33d12
    size: gargantuan
    fly: 200
    spell_resistance: 28
    abilities: {str: 35, con: 25, int: 24, wis: 25, cha: 24}
    specials:
      lightning_breath: {affects: {line: 120}, effects: [{damage: 20d6, type: electricity}]}
      repulsion_breath: {affects: {cone: 60}, effects: [{condition: repelled_by_gas, rounds: 1d6+10}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {dictum: *held, mass_hold_person: *held}

  wyrm_bronze_dragon:
    description: A Gargantuan bronze dragon whose breath deals 22d6. It casts as a sorcerer of level 17.
    extends: ancient_bronze_dragon
    challenge_rating: 23
    hit_dice: 36d12
    spell_resistance: 29
    abilities: {str: 37, con: 27, int: 26, wis: 27, cha: 26}
    damage_reduction: {amount: 20}
    specials:
      lightning_breath: {effects: [{damage: 22d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+11}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {horrid_wilting: *held, power_word_stun: *held}

  great_wyrm_bronze_dragon:
    description: A Gargantuan bronze dragon whose breath deals 24d6. It casts as a sorcerer of level 19.
    extends: wyrm_bronze_dragon
    challenge_rating: 25
    hit_dice: 39d12
    spell_resistance: 31
    abilities: {str: 39, con: 27, int: 26, wis: 27, cha: 26}
    specials:
      lightning_breath: {effects: [{damage: 24d6, type: electricity}]}
      repulsion_breath: {effects: [{condition: repelled_by_gas, rounds: 1d6+12}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19}
    classes: {sorcerer: 19}
    known: {mass_hold_monster: *held, summon_monster_ix: *held}

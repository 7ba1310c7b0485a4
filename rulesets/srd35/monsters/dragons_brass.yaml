# Open Game Content: see ../LICENSE.md.
#
# Brass dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_brass_dragon:
    description: A good desert dragon that breathes a line of fire or sleep gas.
    race: true_dragon
    tags: [chaotic, fire, good]
    immunities: [fire]
    vulnerabilities: [cold]
    archetype: metallic_dragon
    challenge_rating: 3
    hit_dice: 4d12
    size: tiny
    speed: 60
    fly: 150
    burrow: 30
    abilities: {str: 11, con: 13, int: 10, wis: 11, cha: 10}
    specials:
      fire_line_breath: {affects: {line: 30}, effects: [{damage: 1d6, type: fire}]}
      sleep_breath: {affects: {cone: 15}, effects: [{condition: asleep, rounds: 1d6+1, ends: damage, wakes: true}]}

  very_young_brass_dragon:
    description: A Small brass dragon whose breath deals 2d6.
    extends: wyrmling_brass_dragon
    challenge_rating: 4
    hit_dice: 7d12
    size: small
    abilities: {str: 13, con: 13, int: 10, wis: 11, cha: 10}
    specials:
      fire_line_breath: {affects: {line: 40}, effects: [{damage: 2d6, type: fire}]}
      sleep_breath: {affects: {cone: 20}, effects: [{condition: asleep, rounds: 1d6+2, ends: damage, wakes: true}]}

  young_brass_dragon:
    description: A Medium brass dragon whose breath deals 3d6. It casts as a sorcerer of level 1.
    extends: very_young_brass_dragon
    challenge_rating: 6
    hit_dice: 10d12
    size: medium
    fly: 200
    abilities: {str: 15, con: 15, int: 12, wis: 13, cha: 12}
    specials:
      fire_line_breath: {affects: {line: 60}, effects: [{damage: 3d6, type: fire}]}
      sleep_breath: {affects: {cone: 30}, effects: [{condition: asleep, rounds: 1d6+3, ends: damage, wakes: true}]}
    classes: {sorcerer: 1}
    known: {daze: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  juvenile_brass_dragon:
    description: A Medium brass dragon whose breath deals 4d6. It casts as a sorcerer of level 3.
    extends: young_brass_dragon
    challenge_rating: 8
    hit_dice: 13d12
    abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}
    specials:
      fire_line_breath: {effects: [{damage: 4d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+4, ends: damage, wakes: true}]}
    classes: {sorcerer: 3}
    known: {shield: *held}

  young_adult_brass_dragon:
    description: A Large brass dragon whose breath deals 5d6. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_brass_dragon
    challenge_rating: 10
    hit_dice: 16d12
    size: large
    spell_resistance: 18
    abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      fire_line_breath: {affects: {line: 80}, effects: [{damage: 5d6, type: fire}]}
      sleep_breath: {affects: {cone: 40}, effects: [{condition: asleep, rounds: 1d6+5, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 5}
    known: {scorching_ray: *held, glitterdust: *held}

  adult_brass_dragon:
    description: A Large brass dragon whose breath deals 6d6. It talks foes into leaving and casts as a sorcerer of level 7.
    extends: young_adult_brass_dragon
    challenge_rating: 12
    hit_dice: 19d12
    spell_resistance: 20
    abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}
    specials:
      fire_line_breath: {effects: [{damage: 6d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+6, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 7, daily: {suggestion: 1}}
    classes: {sorcerer: 7}
    known: {hold_person: *held, haste: *held}

  mature_adult_brass_dragon:
    description: A Huge brass dragon whose breath deals 7d6. It casts as a sorcerer of level 9.
    extends: adult_brass_dragon
    challenge_rating: 15
    hit_dice: 22d12
    size: huge
    spell_resistance: 22
    abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}
    damage_reduction: {amount: 10}
    specials:
      fire_line_breath: {affects: {line: 100}, effects: [{damage: 7d6, type: fire}]}
      sleep_breath: {affects: {cone: 50}, effects: [{condition: asleep, rounds: 1d6+7, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, confusion: *held, chaos_hammer: *held}

  old_brass_dragon:
    description: A Huge brass dragon whose breath deals 8d6. It casts as a sorcerer of level 11.
    extends: mature_adult_brass_dragon
    challenge_rating: 17
    hit_dice: 25d12
    spell_resistance: 24
    abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}
    specials:
      fire_line_breath: {effects: [{damage: 8d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+8, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, hold_monster: *held, flame_strike: *held}
    missing: [control winds]

  very_old_brass_dragon:
    description: A Huge brass dragon whose breath deals 9d6. It casts as a sorcerer of level 13.
    extends: old_brass_dragon
    challenge_rating: 19
    hit_dice: 28d12
    spell_resistance: 25
    abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 15}
    specials:
      fire_line_breath: {effects: [{damage: 9d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+9, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 270}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {mass_suggestion: *held, heal: *held}

  ancient_brass_dragon:
    description: A Huge brass dragon whose breath deals 10d6. It casts as a sorcerer of level 15.
    extends: very_old_brass_dragon
    challenge_rating: 20
    hit_dice: 31d12
    spell_resistance: 27
    abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}
    specials:
      fire_line_breath: {effects: [{damage: 10d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+10, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {word_of_chaos: *held, power_word_blind: *held}

  wyrm_brass_dragon:
    description: A Gargantuan brass dragon whose breath deals 11d6. It casts as a sorcerer of level 17.
    extends: ancient_brass_dragon
    challenge_rating: 21
    hit_dice: 34d12
    size: gargantuan
    fly: 250
    spell_resistance: 28
    abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 20}
    specials:
      fire_line_breath: {affects: {line: 120}, effects: [{damage: 11d6, type: fire}]}
      sleep_breath: {affects: {cone: 60}, effects: [{condition: asleep, rounds: 1d6+11, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {power_word_stun: *held, fire_storm: *held}

  great_wyrm_brass_dragon:
    description: A Gargantuan brass dragon whose breath deals 12d6. It summons a djinni and casts as a sorcerer of level 19.
    extends: wyrm_brass_dragon
    challenge_rating: 23
    hit_dice: 37d12
    spell_resistance: 30
    abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}
    specials:
      fire_line_breath: {effects: [{damage: 12d6, type: fire}]}
      sleep_breath: {effects: [{condition: asleep, rounds: 1d6+12, ends: damage, wakes: true}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19, daily: {summon_djinni: 1}}
    classes: {sorcerer: 19}
    known: {mass_hold_monster: *held, meteor_swarm: *held}

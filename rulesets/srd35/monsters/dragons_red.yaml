# Open Game Content: see ../LICENSE.md.
#
# Red dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_red_dragon:
    description: A mountain dragon that breathes a cone of fire.
    race: true_dragon
    tags: [chaotic, evil, fire]
    immunities: [fire]
    vulnerabilities: [cold]
    challenge_rating: 4
    hit_dice: 7d12
    size: medium
    speed: 40
    fly: 150
    abilities: {str: 17, con: 15, int: 10, wis: 11, cha: 10}
    specials: {fire_breath: {affects: {cone: 30}, effects: [{damage: 2d10, type: fire}]}}

  very_young_red_dragon:
    description: A Large red dragon whose breath deals 4d10.
    extends: wyrmling_red_dragon
    challenge_rating: 5
    hit_dice: 10d12
    size: large
    abilities: {str: 21, con: 17, int: 12, wis: 13, cha: 12}
    specials: {fire_breath: {affects: {cone: 40}, effects: [{damage: 4d10, type: fire}]}}

  young_red_dragon:
    description: A Large red dragon whose breath deals 6d10. It casts as a sorcerer of level 1.
    extends: very_young_red_dragon
    challenge_rating: 7
    hit_dice: 13d12
    abilities: {str: 25, con: 17, int: 12, wis: 13, cha: 12}
    specials: {fire_breath: {effects: [{damage: 6d10, type: fire}]}}
    classes: {sorcerer: 1}
    known: {flare: &held {gestures: false}, burning_hands: *held, shocking_grasp: *held}

  juvenile_red_dragon:
    description: A Large red dragon whose breath deals 8d10. It casts as a sorcerer of level 3.
    extends: young_red_dragon
    challenge_rating: 10
    hit_dice: 16d12
    abilities: {str: 29, con: 19, int: 14, wis: 15, cha: 14}
    specials: {fire_breath: {effects: [{damage: 8d10, type: fire}]}}
    classes: {sorcerer: 3}
    known: {mage_armor: *held}

  young_adult_red_dragon:
    description: A Huge red dragon whose breath deals 10d10. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_red_dragon
    challenge_rating: 13
    hit_dice: 19d12
    size: huge
    spell_resistance: 19
    abilities: {str: 31, con: 21, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      fire_breath: {affects: {cone: 50}, effects: [{damage: 10d10, type: fire}]}
      frightful_presence: {affects: {aura: 150}}
    classes: {sorcerer: 5}
    known: {magic_missile: *held, scorching_ray: *held, resist_energy: *held}

  adult_red_dragon:
    description: A Huge red dragon whose breath deals 12d10. It casts as a sorcerer of level 7.
    extends: young_adult_red_dragon
    challenge_rating: 15
    hit_dice: 22d12
    spell_resistance: 21
    abilities: {str: 33, con: 21, int: 16, wis: 19, cha: 16}
    specials: {fire_breath: {effects: [{damage: 12d10, type: fire}]}, frightful_presence: {affects: {aura: 180}}}
    classes: {sorcerer: 7}
    known: {fireball: *held, haste: *held}

  mature_adult_red_dragon:
    description: A Huge red dragon whose breath deals 14d10. It casts as a sorcerer of level 9.
    extends: adult_red_dragon
    challenge_rating: 18
    hit_dice: 25d12
    spell_resistance: 23
    abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 10}
    specials: {fire_breath: {effects: [{damage: 14d10, type: fire}]}, frightful_presence: {affects: {aura: 210}}}
    classes: {sorcerer: 9}
    known: {shield: *held, cure_serious_wounds: *held, fire_shield: *held, unholy_blight: *held}

  old_red_dragon:
    description: A Gargantuan red dragon whose breath deals 16d10. It talks foes into leaving and casts as a sorcerer of level 11.
    extends: mature_adult_red_dragon
    challenge_rating: 20
    hit_dice: 28d12
    size: gargantuan
    fly: 200
    spell_resistance: 24
    abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}
    specials:
      fire_breath: {affects: {cone: 60}, effects: [{damage: 16d10, type: fire}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11, daily: {suggestion: 3}}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, flame_strike: *held, hold_monster: *held}

  very_old_red_dragon:
    description: A Gargantuan red dragon whose breath deals 18d10. It casts as a sorcerer of level 13.
    extends: old_red_dragon
    challenge_rating: 21
    hit_dice: 31d12
    spell_resistance: 26
    abilities: {str: 37, con: 27, int: 22, wis: 23, cha: 22}
    damage_reduction: {amount: 15}
    specials: {fire_breath: {effects: [{damage: 18d10, type: fire}]}, frightful_presence: {affects: {aura: 270}}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {disintegrate: *held, heal: *held}

  ancient_red_dragon:
    description: A Gargantuan red dragon whose breath deals 20d10. It casts as a sorcerer of level 15.
    extends: very_old_red_dragon
    challenge_rating: 23
    hit_dice: 34d12
    spell_resistance: 28
    abilities: {str: 39, con: 29, int: 24, wis: 25, cha: 24}
    specials: {fire_breath: {effects: [{damage: 20d10, type: fire}]}, frightful_presence: {affects: {aura: 300}}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {delayed_blast_fireball: *held, blasphemy: *held}

  wyrm_red_dragon:
    description: A Gargantuan red dragon whose breath deals 22d10. It casts as a sorcerer of level 17.
    extends: ancient_red_dragon
    challenge_rating: 24
    hit_dice: 37d12
    spell_resistance: 30
    abilities: {str: 41, con: 31, int: 24, wis: 25, cha: 24}
    damage_reduction: {amount: 20}
    specials: {fire_breath: {effects: [{damage: 22d10, type: fire}]}, frightful_presence: {affects: {aura: 330}}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {fire_storm: *held, horrid_wilting: *held}

  great_wyrm_red_dragon:
    description: A Colossal red dragon whose breath deals 24d10. It casts as a sorcerer of level 19.
    extends: wyrm_red_dragon
    challenge_rating: 26
    hit_dice: 40d12
    size: colossal
    spell_resistance: 32
    abilities: {str: 45, con: 31, int: 26, wis: 27, cha: 26}
    specials:
      fire_breath: {affects: {cone: 70}, effects: [{damage: 24d10, type: fire}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19}
    classes: {sorcerer: 19}
    known: {meteor_swarm: *held, power_word_kill: *held}

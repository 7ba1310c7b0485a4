# Open Game Content: see ../LICENSE.md.
#
# White dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_white_dragon:
    description: A dragon of the ice that breathes a cone of frost.
    race: true_dragon
    tags: [chaotic, cold, evil, icewalker]
    immunities: [cold]
    vulnerabilities: [fire]
    challenge_rating: 2
    hit_dice: 3d12
    size: tiny
    speed: 60
    fly: 150
    burrow: 30
    abilities: {str: 11, con: 13, int: 6, wis: 11, cha: 6}
    specials: {cold_breath: {affects: {cone: 15}, effects: [{damage: 1d6, type: cold}]}}

  very_young_white_dragon:
    description: A Small white dragon whose breath deals 2d6.
    extends: wyrmling_white_dragon
    challenge_rating: 3
    hit_dice: 6d12
    size: small
    abilities: {str: 13, con: 13, int: 6, wis: 11, cha: 6}
    specials: {cold_breath: {affects: {cone: 20}, effects: [{damage: 2d6, type: cold}]}}

  young_white_dragon:
    description: A Medium white dragon whose breath deals 3d6.
    extends: very_young_white_dragon
    challenge_rating: 4
    hit_dice: 9d12
    size: medium
    fly: 200
    abilities: {str: 15, con: 15, int: 6, wis: 11, cha: 6}
    specials: {cold_breath: {affects: {cone: 30}, effects: [{damage: 3d6, type: cold}]}}

  juvenile_white_dragon:
    description: A Medium white dragon whose breath deals 4d6. It raises fog.
    extends: young_white_dragon
    challenge_rating: 6
    hit_dice: 12d12
    abilities: {str: 17, con: 15, int: 8, wis: 11, cha: 8}
    specials: {cold_breath: {effects: [{damage: 4d6, type: cold}]}}
    spell_like: {caster_level: 4, daily: {fog_cloud: 3}}

  young_adult_white_dragon:
    description: A Large white dragon whose breath deals 5d6. It frightens foes.
    extends: juvenile_white_dragon
    challenge_rating: 8
    hit_dice: 15d12
    size: large
    spell_resistance: 16
    abilities: {str: 19, con: 17, int: 8, wis: 11, cha: 10}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      cold_breath: {affects: {cone: 40}, effects: [{damage: 5d6, type: cold}]}
      frightful_presence: {affects: {aura: 150}}
    spell_like: {caster_level: 5}

  adult_white_dragon:
    description: A Large white dragon whose breath deals 6d6. It raises gusts and casts as a sorcerer of level 1.
    extends: young_adult_white_dragon
    challenge_rating: 10
    hit_dice: 18d12
    spell_resistance: 18
    abilities: {str: 23, con: 19, int: 10, wis: 11, cha: 12}
    specials: {cold_breath: {effects: [{damage: 6d6, type: cold}]}, frightful_presence: {affects: {aura: 180}}}
    spell_like: {caster_level: 6, daily: {gust_of_wind: 3}}
    classes: {sorcerer: 1}
    known: {ray_of_frost: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  mature_adult_white_dragon:
    description: A Huge white dragon whose breath deals 7d6. It casts as a sorcerer of level 3.
    extends: adult_white_dragon
    challenge_rating: 12
    hit_dice: 21d12
    size: huge
    spell_resistance: 20
    abilities: {str: 27, con: 21, int: 12, wis: 13, cha: 12}
    damage_reduction: {amount: 10}
    specials:
      cold_breath: {affects: {cone: 50}, effects: [{damage: 7d6, type: cold}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like: {caster_level: 7}
    classes: {sorcerer: 3}
    known: {shield: *held}

  old_white_dragon:
    description: A Huge white dragon whose breath deals 8d6. It makes freezing fog and casts as a sorcerer of level 5.
    extends: mature_adult_white_dragon
    challenge_rating: 15
    hit_dice: 24d12
    spell_resistance: 21
    abilities: {str: 29, con: 21, int: 12, wis: 13, cha: 12}
    specials: {cold_breath: {effects: [{damage: 8d6, type: cold}]}, frightful_presence: {affects: {aura: 240}}}
    spell_like: {caster_level: 8, daily: {freezing_fog: 3}}
    classes: {sorcerer: 5}
    known: {resist_energy: *held, bulls_strength: *held}

  very_old_white_dragon:
    description: A Huge white dragon whose breath deals 9d6. It casts as a sorcerer of level 7.
    extends: old_white_dragon
    challenge_rating: 17
    hit_dice: 27d12
    spell_resistance: 23
    abilities: {str: 31, con: 23, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 15}
    specials: {cold_breath: {effects: [{damage: 9d6, type: cold}]}, frightful_presence: {affects: {aura: 270}}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 7}
    known: {haste: *held, slow: *held}

  ancient_white_dragon:
    description: A Huge white dragon whose breath deals 10d6. It raises walls of ice and casts as a sorcerer of level 9.
    extends: very_old_white_dragon
    challenge_rating: 18
    hit_dice: 30d12
    spell_resistance: 24
    abilities: {str: 33, con: 23, int: 14, wis: 15, cha: 14}
    specials: {cold_breath: {effects: [{damage: 10d6, type: cold}]}, frightful_presence: {affects: {aura: 300}}}
    spell_like: {caster_level: 10, daily: {wall_of_ice: 3}}
    classes: {sorcerer: 9}
    known: {ice_storm: *held, fire_shield: *held, dispel_magic: *held}

  wyrm_white_dragon:
    description: A Gargantuan white dragon whose breath deals 11d6. It casts as a sorcerer of level 11.
    extends: ancient_white_dragon
    challenge_rating: 19
    hit_dice: 33d12
    size: gargantuan
    fly: 250
    spell_resistance: 25
    abilities: {str: 35, con: 25, int: 14, wis: 15, cha: 16}
    damage_reduction: {amount: 20}
    specials:
      cold_breath: {affects: {cone: 60}, effects: [{damage: 11d6, type: cold}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {cone_of_cold: *held, hold_monster: *held}

  great_wyrm_white_dragon:
    description: A Gargantuan white dragon whose breath deals 12d6. It casts as a sorcerer of level 13.
    extends: wyrm_white_dragon
    challenge_rating: 21
    hit_dice: 36d12
    spell_resistance: 27
    abilities: {str: 37, con: 27, int: 18, wis: 19, cha: 18}
    specials: {cold_breath: {effects: [{damage: 12d6, type: cold}]}, frightful_presence: {affects: {aura: 360}}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {freezing_sphere: *held, greater_dispel_magic: *held}

# Open Game Content: see ../LICENSE.md.
#
# Black dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_black_dragon:
    description: A swamp dragon that breathes a line of acid.
    race: true_dragon
    tags: [chaotic, evil, water]
    immunities: [acid]
    challenge_rating: 3
    hit_dice: 4d12
    size: tiny
    speed: 60
    fly: 100
    abilities: {str: 11, con: 13, int: 8, wis: 11, cha: 8}
    specials: {acid_breath: {affects: {line: 30}, effects: [{damage: 2d4, type: acid}]}}

  very_young_black_dragon:
    description: A Small black dragon whose breath deals 4d4.
    extends: wyrmling_black_dragon
    challenge_rating: 4
    hit_dice: 7d12
    size: small
    abilities: {str: 13, con: 13, int: 8, wis: 11, cha: 8}
    specials: {acid_breath: {affects: {line: 40}, effects: [{damage: 4d4, type: acid}]}}

  young_black_dragon:
    description: A Medium black dragon whose breath deals 6d4.
    extends: very_young_black_dragon
    challenge_rating: 5
    hit_dice: 10d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 10, wis: 11, cha: 10}
    specials: {acid_breath: {affects: {line: 60}, effects: [{damage: 6d4, type: acid}]}}

  juvenile_black_dragon:
    description: A Medium black dragon whose breath deals 8d4.
    extends: young_black_dragon
    challenge_rating: 7
    hit_dice: 13d12
    abilities: {str: 17, con: 15, int: 10, wis: 11, cha: 10}
    specials: {acid_breath: {effects: [{damage: 8d4, type: acid}]}}
    spell_like:
      caster_level: 4
      daily: {darkness: {count: 3, affects: {burst: 40}, effects: [zone: {condition: in_darkness, height: 40}]}}

  young_adult_black_dragon:
    description: A Large black dragon whose breath deals 10d4. It frightens foes and casts as a sorcerer of level 1.
    extends: juvenile_black_dragon
    challenge_rating: 9
    hit_dice: 16d12
    size: large
    spell_resistance: 17
    abilities: {str: 19, con: 17, int: 12, wis: 13, cha: 12}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      acid_breath: {affects: {line: 80}, effects: [{damage: 10d4, type: acid}]}
      frightful_presence: {affects: {aura: 150}}
    spell_like:
      caster_level: 5
      daily: {darkness: {affects: {burst: 50}, effects: [zone: {condition: in_darkness, height: 50}]}}
    classes: {sorcerer: 1}
    known: {acid_splash: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  adult_black_dragon:
    description: A Large black dragon whose breath deals 12d4. It spoils potions and casts as a sorcerer of level 3.
    extends: young_adult_black_dragon
    challenge_rating: 11
    hit_dice: 19d12
    spell_resistance: 18
    abilities: {str: 23, con: 19, int: 12, wis: 13, cha: 12}
    specials: {acid_breath: {effects: [{damage: 12d4, type: acid}]}, frightful_presence: {affects: {aura: 180}}}
    spell_like:
      caster_level: 6
      daily:
        darkness: {affects: {burst: 60}, effects: [zone: {condition: in_darkness, height: 60}]}
        corrupt_water: {range: 180}
    classes: {sorcerer: 3}
    known: {ray_of_enfeeblement: *held}
    actions:
      spoil_potions:
        {do: use_special, using: corrupt_water, requires: target.items.potion > 1 and not target.under.corrupt_water, base: 60}

  mature_adult_black_dragon:
    description: A Huge black dragon whose breath deals 14d4. It casts as a sorcerer of level 5.
    extends: adult_black_dragon
    challenge_rating: 14
    hit_dice: 22d12
    size: huge
    spell_resistance: 21
    abilities: {str: 27, con: 21, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 10}
    specials:
      acid_breath: {affects: {line: 100}, effects: [{damage: 14d4, type: acid}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like:
      caster_level: 7
      daily:
        darkness: {affects: {burst: 70}, effects: [zone: {condition: in_darkness, height: 70}]}
        corrupt_water: {range: 210}
    classes: {sorcerer: 5}
    known: {acid_arrow: *held, blur: *held}

  old_black_dragon:
    description: A Huge black dragon whose breath deals 16d4. It thickens brush and casts as a sorcerer of level 7.
    extends: mature_adult_black_dragon
    challenge_rating: 16
    hit_dice: 25d12
    spell_resistance: 22
    abilities: {str: 29, con: 21, int: 14, wis: 15, cha: 14}
    specials: {acid_breath: {effects: [{damage: 16d4, type: acid}]}, frightful_presence: {affects: {aura: 240}}}
    spell_like:
      caster_level: 8
      daily:
        plant_growth: 1
        darkness: {affects: {burst: 80}, effects: [zone: {condition: in_darkness, height: 80}]}
        corrupt_water: {range: 240}
    classes: {sorcerer: 7}
    known: {stinking_cloud: *held, vampiric_touch: *held}

  very_old_black_dragon:
    description: A Huge black dragon whose breath deals 18d4. It casts as a sorcerer of level 9.
    extends: old_black_dragon
    challenge_rating: 18
    hit_dice: 28d12
    spell_resistance: 23
    abilities: {str: 31, con: 23, int: 16, wis: 17, cha: 16}
    damage_reduction: {amount: 15}
    specials: {acid_breath: {effects: [{damage: 18d4, type: acid}]}, frightful_presence: {affects: {aura: 270}}}
    spell_like:
      caster_level: 9
      daily:
        darkness: {affects: {burst: 90}, effects: [zone: {condition: in_darkness, height: 90}]}
        corrupt_water: {range: 270}
    classes: {sorcerer: 9}
    known: {enervation: *held, black_tentacles: *held, dispel_magic: *held}

  ancient_black_dragon:
    description: A Huge black dragon whose breath deals 20d4. It calls locusts and casts as a sorcerer of level 11.
    extends: very_old_black_dragon
    challenge_rating: 19
    hit_dice: 31d12
    spell_resistance: 25
    abilities: {str: 33, con: 23, int: 16, wis: 17, cha: 16}
    specials: {acid_breath: {effects: [{damage: 20d4, type: acid}]}, frightful_presence: {affects: {aura: 300}}}
    spell_like:
      caster_level: 11
      daily:
        insect_plague: 3
        darkness: {affects: {burst: 100}, effects: [zone: {condition: in_darkness, height: 100}]}
        corrupt_water: {range: 300}
    classes: {sorcerer: 11}
    known: {cloudkill: *held, waves_of_fatigue: *held, haste: *held}

  wyrm_black_dragon:
    description: A Gargantuan black dragon whose breath deals 22d4. It casts as a sorcerer of level 13.
    extends: ancient_black_dragon
    challenge_rating: 20
    hit_dice: 34d12
    size: gargantuan
    fly: 200
    spell_resistance: 26
    abilities: {str: 35, con: 25, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 20}
    specials:
      acid_breath: {affects: {line: 120}, effects: [{damage: 22d4, type: acid}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like:
      caster_level: 13
      daily:
        darkness: {affects: {burst: 110}, effects: [zone: {condition: in_darkness, height: 110}]}
        corrupt_water: {range: 330}
    classes: {sorcerer: 13}
    known: {acid_fog: *held, circle_of_death: *held}

  great_wyrm_black_dragon:
    description: A Gargantuan black dragon whose breath deals 24d4. It charms reptiles and casts as a sorcerer of level 15.
    extends: wyrm_black_dragon
    challenge_rating: 22
    hit_dice: 37d12
    spell_resistance: 28
    abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}
    specials: {acid_breath: {effects: [{damage: 24d4, type: acid}]}, frightful_presence: {affects: {aura: 360}}}
    spell_like:
      caster_level: 15
      daily:
        charm_reptiles: 3
        darkness: {affects: {burst: 120}, effects: [zone: {condition: in_darkness, height: 120}]}
        corrupt_water: {range: 360}
    classes: {sorcerer: 15}
    known: {finger_of_death: *held, waves_of_exhaustion: *held}

# Open Game Content: see ../LICENSE.md.
#
# Blue dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_blue_dragon:
    description: A desert dragon that breathes a line of lightning.
    race: true_dragon
    tags: [earth, evil, lawful]
    immunities: [electricity]
    challenge_rating: 3
    hit_dice: 6d12
    size: small
    speed: 40
    fly: 100
    burrow: 20
    abilities: {str: 13, con: 13, int: 10, wis: 11, cha: 10}
    specials: {lightning_breath: {affects: {line: 40}, effects: [{damage: 2d8, type: electricity}]}}
    spell_like: {caster_level: 1, daily: {destroy_water: 3}}
    actions:
      spoil_potions:
        {do: use_special, using: destroy_water, requires: target.items.potion > 1 and not target.under.destroy_water, base: 60}

  very_young_blue_dragon:
    description: A Medium blue dragon whose breath deals 4d8.
    extends: wyrmling_blue_dragon
    challenge_rating: 4
    hit_dice: 9d12
    size: medium
    fly: 150
    abilities: {str: 15, con: 15, int: 10, wis: 11, cha: 10}
    specials: {lightning_breath: {affects: {line: 60}, effects: [{damage: 4d8, type: electricity}]}}
    spell_like: {caster_level: 2}

  young_blue_dragon:
    description: A Medium blue dragon whose breath deals 6d8.
    extends: very_young_blue_dragon
    challenge_rating: 6
    hit_dice: 12d12
    abilities: {str: 17, con: 15, int: 12, wis: 13, cha: 12}
    specials: {lightning_breath: {effects: [{damage: 6d8, type: electricity}]}}
    spell_like: {caster_level: 3}

  juvenile_blue_dragon:
    description: A Large blue dragon whose breath deals 8d8. It casts as a sorcerer of level 1.
    extends: young_blue_dragon
    challenge_rating: 8
    hit_dice: 15d12
    size: large
    abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
    specials: {lightning_breath: {affects: {line: 80}, effects: [{damage: 8d8, type: electricity}]}}
    spell_like: {caster_level: 4}
    classes: {sorcerer: 1}
    known: {daze: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  young_adult_blue_dragon:
    description: A Large blue dragon whose breath deals 10d8. It frightens foes and casts as a sorcerer of level 3.
    extends: juvenile_blue_dragon
    challenge_rating: 11
    hit_dice: 18d12
    spell_resistance: 19
    abilities: {str: 23, con: 19, int: 14, wis: 15, cha: 14}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      lightning_breath: {effects: [{damage: 10d8, type: electricity}]}
      frightful_presence: {affects: {aura: 150}}
    spell_like: {caster_level: 5}
    classes: {sorcerer: 3}
    known: {shield: *held}

  adult_blue_dragon:
    description: A Huge blue dragon whose breath deals 12d8. It casts as a sorcerer of level 5.
    extends: young_adult_blue_dragon
    challenge_rating: 14
    hit_dice: 21d12
    size: huge
    spell_resistance: 21
    abilities: {str: 27, con: 21, int: 16, wis: 17, cha: 16}
    specials:
      lightning_breath: {affects: {line: 100}, effects: [{damage: 12d8, type: electricity}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 6}
    classes: {sorcerer: 5}
    known: {mirror_image: *held, blindness_deafness: *held}

  mature_adult_blue_dragon:
    description: A Huge blue dragon whose breath deals 14d8. It casts as a sorcerer of level 7.
    extends: adult_blue_dragon
    challenge_rating: 16
    hit_dice: 24d12
    spell_resistance: 22
    abilities: {str: 29, con: 21, int: 16, wis: 17, cha: 16}
    damage_reduction: {amount: 10}
    specials: {lightning_breath: {effects: [{damage: 14d8, type: electricity}]}, frightful_presence: {affects: {aura: 210}}}
    spell_like: {caster_level: 7}
    classes: {sorcerer: 7}
    known: {lightning_bolt: *held, displacement: *held}

  old_blue_dragon:
    description: A Huge blue dragon whose breath deals 16d8. It casts as a sorcerer of level 9.
    extends: mature_adult_blue_dragon
    challenge_rating: 18
    hit_dice: 27d12
    spell_resistance: 24
    abilities: {str: 31, con: 23, int: 18, wis: 19, cha: 18}
    specials: {lightning_breath: {effects: [{damage: 16d8, type: electricity}]}, frightful_presence: {affects: {aura: 240}}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, unholy_blight: *held, phantasmal_killer: *held}

  very_old_blue_dragon:
    description: A Huge blue dragon whose breath deals 18d8. It casts as a sorcerer of level 11.
    extends: old_blue_dragon
    challenge_rating: 19
    hit_dice: 30d12
    spell_resistance: 25
    abilities: {str: 33, con: 23, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 15}
    specials: {lightning_breath: {effects: [{damage: 18d8, type: electricity}]}, frightful_presence: {affects: {aura: 270}}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, hold_monster: *held, slay_living: *held}

  ancient_blue_dragon:
    description: A Gargantuan blue dragon whose breath deals 20d8. It casts as a sorcerer of level 13.
    extends: very_old_blue_dragon
    challenge_rating: 21
    hit_dice: 33d12
    size: gargantuan
    fly: 200
    spell_resistance: 27
    abilities: {str: 35, con: 25, int: 20, wis: 21, cha: 20}
    specials:
      lightning_breath: {affects: {line: 120}, effects: [{damage: 20d8, type: electricity}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {chain_lightning: *held, heal: *held}

  wyrm_blue_dragon:
    description: A Gargantuan blue dragon whose breath deals 22d8. It casts as a sorcerer of level 15.
    extends: ancient_blue_dragon
    challenge_rating: 23
    hit_dice: 36d12
    spell_resistance: 29
    abilities: {str: 37, con: 27, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 20}
    specials: {lightning_breath: {effects: [{damage: 22d8, type: electricity}]}, frightful_presence: {affects: {aura: 330}}}
    spell_like: {caster_level: 15}
    classes: {sorcerer: 15}
    known: {dictum: *held, power_word_blind: *held}

  great_wyrm_blue_dragon:
    description: A Gargantuan blue dragon whose breath deals 24d8. It casts as a sorcerer of level 17.
    extends: wyrm_blue_dragon
    challenge_rating: 25
    hit_dice: 39d12
    spell_resistance: 31
    abilities: {str: 39, con: 27, int: 22, wis: 23, cha: 22}
    specials: {lightning_breath: {effects: [{damage: 24d8, type: electricity}]}, frightful_presence: {affects: {aura: 360}}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {horrid_wilting: *held, power_word_stun: *held}

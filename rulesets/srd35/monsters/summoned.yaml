# Open Game Content: see ../LICENSE.md.
#
# What the summoning spells bring, from the weakest up.
#
# A celestial or fiendish creature is its base creature as a magical beast with an Intelligence of 3, a
# smite, and spell resistance of 5 and its Hit Dice. Its resistances are 5, or 10 from 8 Hit Dice. From
# 4 Hit Dice it has damage reduction 5/magic, or 10/magic from 12, and its natural weapons count as magic.
specials:
  celestial_smite:
    description: Once a day a melee attack on an evil foe deals 1 more for each Hit Die, up to 20. It is spent on the first, hit or miss.
    trigger: attack
    affects: self
    once: true
    requires: moment.using.weapon and moment.using.melee and target.tagged.evil
    effects: [{bonuses: {melee_damage: "min(hit_dice, 20)", against: evil}, ends: attack}]
  fiendish_smite:
    description: Once a day a melee attack on a good foe deals 1 more for each Hit Die, up to 20. It is spent on the first, hit or miss.
    trigger: attack
    affects: self
    once: true
    requires: moment.using.weapon and moment.using.melee and target.tagged.good
    effects: [{bonuses: {melee_damage: "min(hit_dice, 20)", against: good}, ends: attack}]

creatures:
  celestial_dog:
    description: A small hound of the upper planes.
    size: small
    type: magical_beast
    tags: [good, lawful, extraplanar]
    hit_dice: 1d8
    speed: 40
    abilities: {str: 13, dex: 17, con: 15, int: 3, wis: 12, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d4}]
    specials: [celestial_smite]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    resistances: {acid: 5, cold: 5, electricity: 5}
    spell_resistance: 6

  fiendish_medium_centipede:
    description: A frail crawler of the lower planes, whose venom numbs.
    type: magical_beast
    tags: [evil, extraplanar]
    hit_dice: 1d8
    speed: 40
    climb: 40
    abilities: {str: 9, dex: 15, int: 3, cha: 2}
    base_saves: {fort: 2}
    natural_armor: 2
    natural_weapons: [bite: {on_hit: [poison]}]
    feats: [weapon_finesse]
    specials:
      - poison:
          effects: [{ability_damage: {dex: 1d3}}, {ability_damage: {dex: 1d3}, after: 10}]
      - fiendish_smite
    bonuses: {stability: 4, name: many legs}
    resistances: {cold: 5, fire: 5}
    spell_resistance: 6

  celestial_riding_dog:
    description: A big hound of the upper planes.
    type: magical_beast
    tags: [good, extraplanar]
    hit_dice: 2d8
    speed: 40
    abilities: {str: 15, dex: 15, con: 15, int: 3, wis: 12, cha: 6}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 4
    natural_weapons: [bite]
    specials: [celestial_smite]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    resistances: {acid: 5, cold: 5, electricity: 5}
    spell_resistance: 7

  fiendish_wolf:
    extends: wolf
    description: A wolf of the lower planes, whose bite trips.
    type: magical_beast
    tags: [evil, lawful, extraplanar]
    abilities: {int: 3}
    specials: [trip, fiendish_smite]
    resistances: {cold: 5, fire: 5}
    spell_resistance: 7

  celestial_black_bear:
    description: A small bear of the upper planes.
    type: magical_beast
    tags: [good, lawful, extraplanar]
    hit_dice: 3d8
    speed: 40
    abilities: {str: 19, dex: 13, con: 15, int: 3, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 2
    natural_weapons: [claw: {count: 2}, bite]
    feats: [run]
    specials: [celestial_smite]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    resistances: {acid: 5, cold: 5, electricity: 5}
    spell_resistance: 8

  fiendish_ape:
    description: A long-armed ape of the lower planes.
    size: large
    type: magical_beast
    tags: [evil, lawful, extraplanar]
    hit_dice: 4d8
    climb: 30
    abilities: {str: 21, dex: 15, con: 14, int: 3, wis: 12, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d6, count: 2, tags: [magic]}, bite: {damage: 1d6, tags: [magic]}]
    feats: [toughness]
    specials: [fiendish_smite]
    senses: {scent: 30}
    resistances: {cold: 5, fire: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 9

  celestial_lion:
    extends: lion
    description: A lion of the upper planes, which pounces, holds on and rakes.
    type: magical_beast
    tags: [chaotic, good, extraplanar]
    abilities: {int: 3}
    natural_weapons:
      - claw: {damage: 1d4, count: 2, tags: [magic]}
      - bite: {damage: 1d8, on_hit: [improved_grab], tags: [magic]}
      - rake: {damage: 1d4, primary: true, tags: [magic]}
    specials: [pounce, improved_grab, celestial_smite]
    resistances: {acid: 5, cold: 5, electricity: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 10

  fiendish_dire_wolf:
    extends: dire_wolf
    description: A horse-sized wolf of the lower planes, whose bite trips.
    type: magical_beast
    tags: [evil, lawful, extraplanar]
    abilities: {int: 3}
    natural_weapons: [bite: {damage: 1d8, on_hit: [trip], tags: [magic]}]
    specials: [trip, fiendish_smite]
    resistances: {cold: 5, fire: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 11

  fiendish_dire_ape:
    extends: dire_ape
    description: A great ape of the lower planes, which rends.
    type: magical_beast
    tags: [evil, lawful, extraplanar]
    abilities: {int: 3}
    natural_weapons:
      - claw: {damage: 1d6, count: 2, on_hit: [rend], tags: [magic]}
      - bite: {damage: 1d8, tags: [magic]}
    specials: [rend, fiendish_smite]
    resistances: {cold: 5, fire: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 10

  celestial_brown_bear:
    extends: brown_bear
    description: A heavy bear of the upper planes, which grabs.
    type: magical_beast
    tags: [good, lawful, extraplanar]
    abilities: {int: 3}
    natural_weapons:
      - claw: {damage: 1d8, count: 2, on_hit: [improved_grab], tags: [magic]}
      - bite: {damage: 2d6, tags: [magic]}
    specials: [improved_grab, celestial_smite]
    resistances: {acid: 5, cold: 5, electricity: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 11

  celestial_polar_bear:
    extends: celestial_brown_bear
    description: A white bear of the upper planes, which grabs.
    hit_dice: 8d8
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 2}
    resistances: {acid: 10, cold: 10, electricity: 10}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 13

  fiendish_rhinoceros:
    extends: rhinoceros
    description: A rhinoceros of the lower planes, whose charge does double damage.
    type: magical_beast
    tags: [evil, extraplanar]
    abilities: {int: 3}
    natural_weapons: [gore: {damage: 2d6, charge_damage: {dice: 4d6, strength: 3}, tags: [magic]}]
    specials: [fiendish_smite]
    resistances: {cold: 10, fire: 10}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 13

  fiendish_girallon:
    extends: girallon
    description: A four-armed ape of the lower planes, which rends.
    type: magical_beast
    tags: [chaotic, evil, extraplanar]
    abilities: {int: 3}
    natural_weapons:
      - claw: {damage: 1d4, count: 4, on_hit: [rend], tags: [magic]}
      - bite: {damage: 1d8, tags: [magic]}
    specials:
      - rend: {effects: [{damage: 2d4, strength: 1.5, type: slashing, physical: true}]}
      - fiendish_smite
    resistances: {cold: 5, fire: 5}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 12

  fiendish_huge_scorpion:
    description: A scorpion of the lower planes, which crushes and stings.
    size: huge
    type: magical_beast
    tags: [evil, extraplanar]
    hit_dice: 10d8
    speed: 50
    reach: 10
    abilities: {str: 23, con: 16, int: 3, cha: 2}
    base_attack: 7
    base_saves: {fort: 7, ref: 3, will: 3}
    natural_armor: 12
    natural_weapons:
      - claw: {damage: 1d8, count: 2, on_hit: [improved_grab], tags: [magic]}
      - sting: {damage: 2d4, on_hit: [poison], tags: [magic]}
    specials:
      - poison:
          effects: [{ability_damage: {con: 1d6}}, {ability_damage: {con: 1d6}, after: 10}]
      - improved_grab
      - constrict: {effects: [{damage: 1d8, strength: 1, type: bludgeoning, physical: true}]}
      - fiendish_smite
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    resistances: {cold: 10, fire: 10}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 15

  celestial_dire_bear:
    extends: dire_bear
    description: A monstrous bear of the upper planes, whose grip few can break.
    type: magical_beast
    tags: [good, lawful, extraplanar]
    abilities: {int: 3}
    natural_weapons:
      - claw: {damage: 2d4, count: 2, on_hit: [improved_grab], tags: [magic]}
      - bite: {damage: 2d8, tags: [magic]}
    specials: [improved_grab, celestial_smite]
    resistances: {acid: 10, cold: 10, electricity: 10}
    damage_reduction: {amount: 10, except: [magic]}
    spell_resistance: 17

  fiendish_gargantuan_scorpion:
    extends: fiendish_huge_scorpion
    description: A 20-foot scorpion of the lower planes, which crushes and stings.
    size: gargantuan
    hit_dice: 20d8
    reach: 15
    abilities: {str: 31}
    base_attack: 15
    base_saves: {fort: 12, ref: 6, will: 6}
    natural_armor: 18
    natural_weapons:
      - claw: {damage: 2d6, count: 2, on_hit: [improved_grab], tags: [magic]}
      - sting: {damage: 2d6, on_hit: [poison], tags: [magic]}
    specials:
      - poison:
          effects: [{ability_damage: {con: 1d8}}, {ability_damage: {con: 1d8}, after: 10}]
      - improved_grab
      - constrict: {effects: [{damage: 2d6, strength: 1, type: bludgeoning, physical: true}]}
      - fiendish_smite
    resistances: {cold: 10, fire: 10}
    damage_reduction: {amount: 10, except: [magic]}
    spell_resistance: 25

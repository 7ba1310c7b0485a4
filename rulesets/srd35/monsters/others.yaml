# Open Game Content: see ../LICENSE.md.
#
# Outsiders and monsters of the rarer types, from the weakest up.
specials:
  earth_mastery:
    description: It has +1 to hit and damage while it and its foe are on the ground, and -4 against one in the air.
    triggers:
      - trigger: attack
        requires: self.height <= 0 and target.height <= 0
        affects: self
        effects: [{bonuses: {attack: 1, damage: 1, bull_rush: 1}, ends: attack}]
      - trigger: attack
        requires: target.height > 0
        affects: self
        effects: [{bonuses: {attack: -4, damage: -4, bull_rush: -4}, ends: attack}]

creatures:
  lemure:
    description: The least of the devils, a mindless heap of flesh.
    type: outsider
    tags: [evil, extraplanar, lawful]
    hit_dice: 2d8
    speed: 20
    abilities: {int: none, wis: 11, cha: 5}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    natural_weapons: [claw: {count: 2, tags: [evil, lawful]}]
    immunities: [fire, poison, mind_affecting, fear]
    resistances: {acid: 10, cold: 10}
    damage_reduction: {amount: 5, except: [good, silver]}
    archetype: mindless

  hell_hound:
    description: A fiendish dog with a burning bite and a short gout of flame.
    type: outsider
    tags: [evil, extraplanar, fire, lawful]
    hit_dice: 4d8
    speed: 40
    abilities: {str: 13, dex: 13, con: 13, int: 6, cha: 6}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 5
    natural_weapons: [bite: {damage: 1d8, extra_damage: {fire: 1d6}, tags: [evil, lawful]}]
    feats: [improved_initiative, run]
    specials:
      - fire_breath: {affects: {cone: 10}, recharge: 2d4, effects: [{damage: 2d6, type: fire}]}
    immunities: [fire]
    vulnerabilities: [cold]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  otyugh:
    description: A refuse eater whose long tentacles grab and squeeze.
    size: large
    type: aberration
    hit_dice: 6d8
    speed: 20
    abilities: {str: 11, con: 13, int: 5, wis: 12, cha: 6}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 8
    natural_weapons:
      - tentacle: {damage: 1d6, count: 2, reach: 15, on_hit: [improved_grab]}
      - bite: {damage: 1d4}
    feats: [toughness, weapon_focus: tentacle]
    specials: [improved_grab, constrict]
    senses: {scent: 30}
    bonuses: {stability: 4, name: three legs}

  large_earth_elemental:
    description: A slow mass of rock with two heavy fists.
    size: large
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 8d8
    speed: 20
    burrow: 20
    abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 10
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats: [cleave, great_cleave, power_attack]
    specials: [earth_mastery]
    switches: [improved_bull_rush]    # its push provokes nothing
    damage_reduction: {amount: 5}
    unmodelled: [gliding through walls]

  shambling_mound:
    description: A walking heap of weeds that crushes whatever both arms hit.
    size: large
    type: plant
    hit_dice: 8d8
    speed: 20
    abilities: {str: 21, con: 17, int: 7, cha: 9}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 11
    natural_weapons: [slam: {damage: 2d6, count: 2, on_hit: [improved_grab]}]
    feats: [iron_will, power_attack, weapon_focus: slam]
    specials:
      - improved_grab: {trigger: second_hit}
      - constrict: {effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}
    immunities: [electricity]
    resistances: {fire: 10}
    unmodelled: [Constitution gained from electricity]

  flesh_golem:
    description: A giant stitched from corpses, on which most spells fail.
    size: large
    type: construct
    hit_dice: 9d10
    abilities: {str: 21, dex: 9, con: none, int: none, wis: 11, cha: 1}
    base_attack: 6
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 10
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    specials: [magic_immunity]
    bonuses: {hit_points: 30, name: large construct}
    damage_reduction: {amount: 5, except: [adamantine]}
    archetype: mindless
    unmodelled: [berserk, slowing by fire and cold, healing by electricity]

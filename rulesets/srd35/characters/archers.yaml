# Open Game Content: see ../LICENSE.md.
creatures:
  archer_1:
    description: A human fighter with a longbow.
    challenge_rating: 1
    race: human
    classes: {fighter: 1}
    abilities: {str: 14, dex: 15, con: 13, wis: 12, cha: 8}
    armor: [studded_leather]
    weapons: [longbow: {ammunition: 40}, longsword]
    feats: [point_blank_shot, precise_shot, rapid_shot]
    items: {potion_of_cure_light_wounds: 1}

  archer_5:
    description: A human fighter who specializes in the composite longbow.
    challenge_rating: 5
    race: human
    classes: {fighter: 5}
    abilities: {str: 14, dex: 16, con: 13, wis: 12, cha: 8}
    armor: [chain_shirt: {enhancement: 1}]
    weapons:
      - composite_longbow: {enhancement: 1, strength_rating: 2, ammunition: 40}
      - longsword
    feats:
      [point_blank_shot, precise_shot, rapid_shot, weapon_focus: composite_longbow,
       weapon_specialization: composite_longbow, improved_initiative]
    items:
      gloves_of_dexterity_2: 1
      cloak_of_resistance_1: 1
      potion_of_cure_moderate_wounds: 1

  archer_10:
    description: A human fighter who looses three arrows a round.
    challenge_rating: 10
    race: human
    classes: {fighter: 10}
    abilities: {str: 14, dex: 17, con: 13, wis: 12, cha: 8}
    armor: [studded_leather: {enhancement: 3}]
    weapons:
      - composite_longbow: {enhancement: 2, strength_rating: 2, ammunition: 60}
      - longsword: {masterwork: true}
    feats:
      [point_blank_shot, precise_shot, rapid_shot, weapon_focus: composite_longbow,
       greater_weapon_focus: composite_longbow, weapon_specialization: composite_longbow,
       improved_critical: composite_longbow, improved_initiative, quick_draw, dodge, iron_will]
    items:
      gloves_of_dexterity_4: 1
      cloak_of_resistance_3: 1
      ring_of_protection_1: 1
      amulet_of_natural_armor_1: 1
      potion_of_haste: 1
      potion_of_cure_serious_wounds: 1

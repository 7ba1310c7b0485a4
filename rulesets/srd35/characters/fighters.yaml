# Open Game Content: see ../LICENSE.md.
creatures:
  fighter_1:
    description: A human fighter with sword and shield.
    challenge_rating: 1
    race: human
    classes: {fighter: 1}
    abilities: {str: 15, dex: 13, con: 14, wis: 12, cha: 8}
    armor: [scale_mail, heavy_wooden_shield]
    weapons: [longsword, javelin: {count: 2}]
    feats: [weapon_focus: longsword, power_attack, cleave]
    items: {potion_of_cure_light_wounds: 1}

  fighter_5:
    description: A human fighter in plate, who trips foes with a flail.
    challenge_rating: 5
    race: human
    classes: {fighter: 5}
    abilities: {str: 16, dex: 12, con: 14, int: 13, cha: 8}
    armor: [full_plate: {enhancement: 1}, heavy_steel_shield: {enhancement: 1}]
    weapons: [flail: {enhancement: 1}, javelin: {count: 3}, dagger]
    feats:
      [weapon_focus: flail, weapon_specialization: flail, power_attack, cleave, combat_expertise,
       improved_trip]
    items:
      cloak_of_resistance_1: 1
      potion_of_bulls_strength: 1
      potion_of_cure_moderate_wounds: 2

  fighter_10:
    description: A human fighter in plate, a master of sword and shield.
    challenge_rating: 10
    race: human
    classes: {fighter: 10}
    abilities: {str: 17, dex: 13, con: 14, wis: 12, cha: 8}
    armor: [full_plate: {enhancement: 2}, heavy_steel_shield: {enhancement: 2}]
    weapons: [longsword: {enhancement: 2}, javelin: {count: 3}, dagger]
    feats:
      [weapon_focus: longsword, greater_weapon_focus: longsword, weapon_specialization: longsword,
       improved_critical: longsword, power_attack, cleave, great_cleave, dodge, blind_fight,
       improved_initiative, iron_will]
    items:
      belt_of_giant_strength_4: 1
      cloak_of_resistance_3: 1
      ring_of_protection_1: 1
      amulet_of_natural_armor_1: 1
      potion_of_haste: 1
      potion_of_cure_serious_wounds: 1

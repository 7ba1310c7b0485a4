# Open Game Content: see ../LICENSE.md.
#
# Ready characters of levels 1 to 20. The scores are the elite array, and the gear is worth between an NPC's and a player character's wealth.
# The levels that are not listed here are written out in full, in the files beside this one.
templates:
  ready_barbarian:
    description: The scores, feats and gear of `barbarian_1` to `barbarian_20`.
    add: {skills: {listen: hit_dice + 3}}
    defaults:
      description: A human barbarian with a greataxe.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 15, dex: 13, con: 14, wis: 12, cha: 8}
          feats: [power_attack, cleave]
          weapons: [greataxe, javelin: {count: 3}, dagger, morningstar]
          armor: [studded_leather]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2: {replaces: [studded_leather], defaults: {weapons: [greataxe: {masterwork: true}], armor: [chain_shirt]}}
      3:
        defaults:
          feats: [weapon_focus: greataxe]
          weapons: [morningstar: {properties: [cold_iron]}]
          armor: [chain_shirt: {enhancement: 1}]
      4:
        replaces: [potion_of_cure_light_wounds, javelin]
        defaults:
          abilities: {str: 16}
          weapons: [greataxe: {enhancement: 1}, composite_longbow: {strength_rating: 3, ammunition: 40, properties: [cold_iron]}]
          items: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
      5: {defaults: {items: [gauntlets_of_ogre_power]}}
      6: {defaults: {feats: [iron_will], items: [ring_of_protection_1]}}
      7:
        replaces: [chain_shirt]
        defaults:
          weapons: [warhammer: {properties: [silver]}]
          armor: [breastplate: {enhancement: 2}]
          items: [amulet_of_health_2]
      8:
        replaces: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
        defaults:
          abilities: {str: 17}
          weapons: [greataxe: {enhancement: 2}]
          items: [cloak_of_resistance_2, potion_of_cure_serious_wounds]
      9:
        replaces: [gauntlets_of_ogre_power, alchemists_fire]
        defaults:
          feats: [improved_critical: greataxe]
          armor: [breastplate: {enhancement: 3}]
          items: [belt_of_giant_strength_4]
      11:
        replaces: [cloak_of_resistance_2, ring_of_protection_1]
        defaults:
          weapons: [composite_longbow: {enhancement: 1, strength_rating: 5}]
          items: [cloak_of_resistance_3, ring_of_protection_2]
      12:
        replaces: [amulet_of_health_2]
        defaults:
          abilities: {str: 18}
          feats: [great_cleave]
          weapons: [greataxe: {enhancement: 3}]
          items: [amulet_of_health_4, gloves_of_dexterity_2]
      13:
        replaces: [belt_of_giant_strength_4]
        defaults: {armor: [breastplate: {enhancement: 4, properties: [mithral]}], items: [belt_of_giant_strength_6]}
      14:
        replaces: [cloak_of_resistance_3]
        defaults: {weapons: [greataxe: {enhancement: 4}], items: [cloak_of_resistance_4, boots_of_speed]}
      15:
        replaces: [cloak_of_resistance_4, ring_of_protection_2]
        defaults:
          feats: [improved_initiative]
          armor: [breastplate: {enhancement: 5, properties: [mithral]}]
          items: [cloak_of_resistance_5, ring_of_protection_3]
      16:
        replaces: [amulet_of_health_4]
        defaults: {abilities: {str: 19}, weapons: [greataxe: {enhancement: 5}], items: [amulet_of_health_6]}
      17:
        replaces: [ring_of_protection_3, gloves_of_dexterity_2]
        defaults: {items: [ring_of_protection_4, gloves_of_dexterity_4, stone_of_good_luck]}
      18: {defaults: {feats: [blind_fight], weapons: [greataxe: {enhancement: 5, properties: [shock]}]}}
      19:
        replaces: [ring_of_protection_4]
        defaults:
          armor: [breastplate: {enhancement: 5, properties: [mithral, moderate_fortification]}]
          items: [ring_of_protection_5]
      20: {defaults: {abilities: {str: 20}, weapons: [greataxe: {enhancement: 5, properties: [shock, thundering]}]}}

  ready_fighter:
    description: The scores, feats and gear of `fighter_1` to `fighter_20`.
    defaults:
      description: A human fighter with sword and shield.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 15, dex: 13, con: 14, wis: 12, cha: 8}
          feats: [weapon_focus: longsword, power_attack, cleave]
          weapons: [longsword, javelin: {count: 3}, dagger, morningstar]
          armor: [scale_mail, heavy_wooden_shield]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2:
        replaces: [scale_mail, heavy_wooden_shield]
        defaults:
          feats: [improved_initiative]
          weapons: [longsword: {masterwork: true}]
          armor: [banded_mail, heavy_steel_shield]
      3:
        replaces: [banded_mail]
        defaults: {feats: [iron_will], weapons: [morningstar: {properties: [cold_iron]}], armor: [full_plate]}
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {str: 16}
          feats: [weapon_specialization: longsword]
          weapons: [longsword: {enhancement: 1}]
          armor: [heavy_steel_shield: {enhancement: 1}]
          items: [potion_of_cure_moderate_wounds]
      5: {defaults: {armor: [full_plate: {enhancement: 1}], items: [cloak_of_resistance_1]}}
      6:
        replaces: [javelin]
        defaults:
          feats: [great_cleave, dodge]
          weapons: [composite_longbow: {strength_rating: 4, ammunition: 40, properties: [cold_iron]}]
          items: [gauntlets_of_ogre_power]
      7:
        replaces: [cloak_of_resistance_1]
        defaults: {weapons: [warhammer: {properties: [silver]}], items: [cloak_of_resistance_2, ring_of_protection_1]}
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {str: 17}
          feats: [improved_critical: longsword]
          weapons: [longsword: {enhancement: 2}]
          armor: [full_plate: {enhancement: 2}]
          items: [amulet_of_natural_armor_1, potion_of_cure_serious_wounds]
      9:
        replaces: [gauntlets_of_ogre_power, alchemists_fire]
        defaults:
          feats: [greater_weapon_focus: longsword]
          armor: [heavy_steel_shield: {enhancement: 2}]
          items: [belt_of_giant_strength_4]
      10: {replaces: [cloak_of_resistance_2], defaults: {feats: [blind_fight], items: [cloak_of_resistance_3]}}
      11:
        defaults:
          weapons: [composite_longbow: {enhancement: 1, strength_rating: 5}]
          armor: [full_plate: {enhancement: 3}]
      12:
        replaces: [ring_of_protection_1]
        defaults:
          abilities: {str: 18}
          feats: [greater_weapon_specialization: longsword, lightning_reflexes]
          weapons: [longsword: {enhancement: 3}]
          armor: [heavy_steel_shield: {enhancement: 3}]
          items: [ring_of_protection_2]
      13:
        replaces: [belt_of_giant_strength_4, cloak_of_resistance_3, amulet_of_natural_armor_1]
        defaults: {items: [belt_of_giant_strength_6, cloak_of_resistance_4, amulet_of_natural_armor_2]}
      14:
        defaults:
          feats: [combat_reflexes]
          weapons: [longsword: {enhancement: 4}]
          armor: [full_plate: {enhancement: 4}]
          items: [boots_of_speed]
      15:
        replaces: [cloak_of_resistance_4, ring_of_protection_2]
        defaults:
          feats: [great_fortitude]
          armor: [heavy_steel_shield: {enhancement: 4}]
          items: [cloak_of_resistance_5, ring_of_protection_3]
      16:
        replaces: [amulet_of_natural_armor_2]
        defaults:
          abilities: {str: 19}
          feats: [mobility]
          weapons: [longsword: {enhancement: 5}]
          armor: [full_plate: {enhancement: 5}]
          items: [amulet_of_natural_armor_3]
      17:
        replaces: [ring_of_protection_3]
        defaults: {armor: [heavy_steel_shield: {enhancement: 5}], items: [ring_of_protection_4]}
      18:
        replaces: [amulet_of_natural_armor_3]
        defaults:
          feats: [quick_draw, toughness]
          weapons: [longsword: {enhancement: 5, properties: [shock]}]
          items: [amulet_of_natural_armor_4, stone_of_good_luck]
      19:
        replaces: [ring_of_protection_4]
        defaults: {armor: [full_plate: {enhancement: 5, properties: [moderate_fortification]}], items: [ring_of_protection_5]}
      20:
        replaces: [amulet_of_natural_armor_4]
        defaults:
          abilities: {str: 20}
          feats: [weapon_focus: composite_longbow]
          weapons: [longsword: {enhancement: 5, properties: [shock, frost]}]
          items: [amulet_of_natural_armor_5]

  ready_monk:
    description: The scores, feats and gear of `monk_1` to `monk_20`.
    add: {skills: {balance: hit_dice + 3, escape_artist: hit_dice + 3, listen: hit_dice + 3, tumble: hit_dice + 3}}
    defaults:
      description: A human monk who fights unarmed.
      race: human
      actions:
        stun:
          do: use_special
          using: [stunning_fist, quivering_palm]
          requires: not option.redundant and turn.standard_left and self.nearest_enemy <= 10
          base: 120
        use_special: {except: [gaze, stunning_fist, quivering_palm, empty_body]}
        vanish: {do: use_special, using: empty_body, requires: self.hp_fraction < 15% and allies.standing > 0, rank: 1, base: 60}
    by_level:
      1:
        defaults:
          abilities: {str: 14, dex: 13, con: 12, wis: 15, cha: 8}
          feats: [dodge, improved_initiative]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2: {defaults: {feats: [deflect_arrows], items: [potion_of_mage_armor]}}
      3: {defaults: {feats: [weapon_focus: unarmed_strike], items: [bracers_of_armor_1, cloak_of_resistance_1]}}
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults: {abilities: {wis: 16}, items: [ring_of_protection_1, potion_of_cure_moderate_wounds]}
      5: {defaults: {items: [gauntlets_of_ogre_power]}}
      6: {replaces: [bracers_of_armor_1], defaults: {feats: [improved_trip, power_attack], items: [bracers_of_armor_2]}}
      7: {defaults: {items: [periapt_of_wisdom_2]}}
      8:
        replaces: [cloak_of_resistance_1, ring_of_protection_1, potion_of_cure_moderate_wounds]
        defaults: {abilities: {wis: 17}, items: [cloak_of_resistance_2, ring_of_protection_2, potion_of_cure_serious_wounds]}
      9:
        replaces: [bracers_of_armor_2, gauntlets_of_ogre_power, alchemists_fire]
        defaults: {feats: [cleave], items: [bracers_of_armor_3, belt_of_giant_strength_4]}
      10: {replaces: [periapt_of_wisdom_2], defaults: {items: [periapt_of_wisdom_4]}}
      11: {replaces: [bracers_of_armor_3, potion_of_mage_armor], defaults: {items: [bracers_of_armor_4, gloves_of_dexterity_2]}}
      12:
        replaces: [cloak_of_resistance_2, ring_of_protection_2]
        defaults:
          abilities: {wis: 18}
          feats: [improved_critical: unarmed_strike]
          items: [cloak_of_resistance_3, ring_of_protection_3]
      13: {replaces: [belt_of_giant_strength_4], defaults: {items: [belt_of_giant_strength_6]}}
      14:
        replaces: [bracers_of_armor_4, gloves_of_dexterity_2]
        defaults: {items: [bracers_of_armor_5, gloves_of_dexterity_4, boots_of_speed]}
      15:
        replaces: [bracers_of_armor_5, periapt_of_wisdom_4]
        defaults: {feats: [ability_focus: stunning_fist], items: [bracers_of_armor_6, periapt_of_wisdom_6]}
      16:
        replaces: [cloak_of_resistance_3, ring_of_protection_3]
        defaults: {abilities: {wis: 19}, items: [cloak_of_resistance_4, ring_of_protection_4]}
      17: {replaces: [bracers_of_armor_6, gloves_of_dexterity_4], defaults: {items: [bracers_of_armor_7, gloves_of_dexterity_6]}}
      18:
        replaces: [bracers_of_armor_7, cloak_of_resistance_4]
        defaults: {feats: [blind_fight], items: [bracers_of_armor_8, cloak_of_resistance_5]}
      19: {replaces: [ring_of_protection_4], defaults: {items: [ring_of_protection_5, stone_of_good_luck]}}
      20: {defaults: {abilities: {wis: 20}}}

  ready_rogue:
    description: The scores, feats and gear of `rogue_1` to `rogue_20`.
    add: {skills: {balance: hit_dice + 3, bluff: hit_dice + 3, escape_artist: hit_dice + 3, listen: hit_dice + 3, tumble: hit_dice + 3}}
    defaults:
      description: A human rogue who fences with a rapier.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 13, dex: 15, con: 14, int: 12, cha: 8}
          feats: [improved_initiative, dodge]
          weapons: [rapier, shortbow: {ammunition: 20}, dagger: {count: 2}, light_mace]
          armor: [studded_leather]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2: {defaults: {weapons: [rapier: {masterwork: true}]}}
      3:
        defaults:
          feats: [weapon_finesse]
          weapons: [shortbow: {masterwork: true, properties: [cold_iron]}, light_mace: {properties: [cold_iron]}]
          armor: [studded_leather: {enhancement: 1}]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {dex: 16}
          weapons: [rapier: {enhancement: 1}]
          items: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
      5: {defaults: {items: [gloves_of_dexterity_2]}}
      6: {defaults: {feats: [two_weapon_fighting], off_hand: [short_sword: {masterwork: true}], items: [ring_of_protection_1]}}
      7:
        replaces: [cloak_of_resistance_1]
        defaults:
          weapons: [dagger: {properties: [silver]}]
          off_hand: [short_sword: {enhancement: 1}]
          items: [cloak_of_resistance_2]
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {dex: 17}
          armor: [studded_leather: {enhancement: 2}]
          items: [amulet_of_natural_armor_1, potion_of_cure_serious_wounds]
      9:
        replaces: [gloves_of_dexterity_2, alchemists_fire]
        defaults: {feats: [improved_two_weapon_fighting], weapons: [rapier: {enhancement: 2}], items: [gloves_of_dexterity_4]}
      10: {replaces: [ring_of_protection_1], defaults: {items: [ring_of_protection_2]}}
      11:
        replaces: [studded_leather, cloak_of_resistance_2]
        defaults:
          weapons: [shortbow: {enhancement: 1}]
          armor: [chain_shirt: {enhancement: 2, properties: [mithral]}]
          items: [cloak_of_resistance_3]
      12:
        replaces: [amulet_of_natural_armor_1]
        defaults:
          abilities: {dex: 18}
          feats: [iron_will]
          off_hand: [short_sword: {enhancement: 2}]
          armor: [chain_shirt: {enhancement: 3, properties: [mithral]}]
          items: [amulet_of_natural_armor_2]
      13: {replaces: [gloves_of_dexterity_4], defaults: {weapons: [rapier: {enhancement: 3}], items: [gloves_of_dexterity_6]}}
      14:
        replaces: [cloak_of_resistance_3]
        defaults: {armor: [chain_shirt: {enhancement: 4, properties: [mithral]}], items: [cloak_of_resistance_4, boots_of_speed]}
      15:
        replaces: [cloak_of_resistance_4, ring_of_protection_2]
        defaults:
          feats: [greater_two_weapon_fighting]
          off_hand: [short_sword: {enhancement: 3}]
          items: [cloak_of_resistance_5, ring_of_protection_3]
      16:
        replaces: [amulet_of_natural_armor_2]
        defaults:
          abilities: {dex: 19}
          weapons: [rapier: {enhancement: 4}]
          armor: [chain_shirt: {enhancement: 5, properties: [mithral]}]
          items: [amulet_of_natural_armor_3]
      17:
        replaces: [ring_of_protection_3]
        defaults: {weapons: [rapier: {enhancement: 5}], items: [ring_of_protection_4, belt_of_giant_strength_4]}
      18:
        replaces: [amulet_of_natural_armor_3]
        defaults:
          feats: [improved_critical: rapier]
          off_hand: [short_sword: {enhancement: 4}]
          items: [amulet_of_natural_armor_4, stone_of_good_luck]
      19:
        replaces: [ring_of_protection_4]
        defaults: {feats: [weapon_focus: rapier], off_hand: [short_sword: {enhancement: 5}], items: [ring_of_protection_5]}
      20:
        replaces: [amulet_of_natural_armor_4]
        defaults:
          abilities: {dex: 20}
          weapons: [rapier: {enhancement: 5, properties: [shock]}]
          items: [amulet_of_natural_armor_5]

creatures:
  barbarian_2: {classes: {barbarian: 2}, templates: [ready_barbarian], challenge_rating: 2}
  barbarian_3: {classes: {barbarian: 3}, templates: [ready_barbarian], challenge_rating: 3}
  barbarian_4: {classes: {barbarian: 4}, templates: [ready_barbarian], challenge_rating: 4}
  barbarian_6: {classes: {barbarian: 6}, templates: [ready_barbarian], challenge_rating: 6}
  barbarian_7: {classes: {barbarian: 7}, templates: [ready_barbarian], challenge_rating: 7}
  barbarian_8: {classes: {barbarian: 8}, templates: [ready_barbarian], challenge_rating: 8}
  barbarian_9: {classes: {barbarian: 9}, templates: [ready_barbarian], challenge_rating: 9}
  barbarian_11: {classes: {barbarian: 11}, templates: [ready_barbarian], challenge_rating: 11}
  barbarian_12: {classes: {barbarian: 12}, templates: [ready_barbarian], challenge_rating: 12}
  barbarian_13: {classes: {barbarian: 13}, templates: [ready_barbarian], challenge_rating: 13}
  barbarian_14: {classes: {barbarian: 14}, templates: [ready_barbarian], challenge_rating: 14}
  barbarian_15: {classes: {barbarian: 15}, templates: [ready_barbarian], challenge_rating: 15}
  barbarian_16: {classes: {barbarian: 16}, templates: [ready_barbarian], challenge_rating: 16}
  barbarian_17: {classes: {barbarian: 17}, templates: [ready_barbarian], challenge_rating: 17}
  barbarian_18: {classes: {barbarian: 18}, templates: [ready_barbarian], challenge_rating: 18}
  barbarian_19: {classes: {barbarian: 19}, templates: [ready_barbarian], challenge_rating: 19}
  barbarian_20: {classes: {barbarian: 20}, templates: [ready_barbarian], challenge_rating: 20}

  fighter_2: {classes: {fighter: 2}, templates: [ready_fighter], challenge_rating: 2}
  fighter_3: {classes: {fighter: 3}, templates: [ready_fighter], challenge_rating: 3}
  fighter_4: {classes: {fighter: 4}, templates: [ready_fighter], challenge_rating: 4}
  fighter_6: {classes: {fighter: 6}, templates: [ready_fighter], challenge_rating: 6}
  fighter_7: {classes: {fighter: 7}, templates: [ready_fighter], challenge_rating: 7}
  fighter_8: {classes: {fighter: 8}, templates: [ready_fighter], challenge_rating: 8}
  fighter_9: {classes: {fighter: 9}, templates: [ready_fighter], challenge_rating: 9}
  fighter_11: {classes: {fighter: 11}, templates: [ready_fighter], challenge_rating: 11}
  fighter_12: {classes: {fighter: 12}, templates: [ready_fighter], challenge_rating: 12}
  fighter_13: {classes: {fighter: 13}, templates: [ready_fighter], challenge_rating: 13}
  fighter_14: {classes: {fighter: 14}, templates: [ready_fighter], challenge_rating: 14}
  fighter_15: {classes: {fighter: 15}, templates: [ready_fighter], challenge_rating: 15}
  fighter_16: {classes: {fighter: 16}, templates: [ready_fighter], challenge_rating: 16}
  fighter_17: {classes: {fighter: 17}, templates: [ready_fighter], challenge_rating: 17}
  fighter_18: {classes: {fighter: 18}, templates: [ready_fighter], challenge_rating: 18}
  fighter_19: {classes: {fighter: 19}, templates: [ready_fighter], challenge_rating: 19}
  fighter_20: {classes: {fighter: 20}, templates: [ready_fighter], challenge_rating: 20}

  monk_1: {classes: {monk: 1}, templates: [ready_monk], challenge_rating: 1}
  monk_2: {classes: {monk: 2}, templates: [ready_monk], challenge_rating: 2}
  monk_3: {classes: {monk: 3}, templates: [ready_monk], challenge_rating: 3}
  monk_4: {classes: {monk: 4}, templates: [ready_monk], challenge_rating: 4}
  monk_5: {classes: {monk: 5}, templates: [ready_monk], challenge_rating: 5}
  monk_6: {classes: {monk: 6}, templates: [ready_monk], challenge_rating: 6}
  monk_7: {classes: {monk: 7}, templates: [ready_monk], challenge_rating: 7}
  monk_8: {classes: {monk: 8}, templates: [ready_monk], challenge_rating: 8}
  monk_9: {classes: {monk: 9}, templates: [ready_monk], challenge_rating: 9}
  monk_10: {classes: {monk: 10}, templates: [ready_monk], challenge_rating: 10}
  monk_11: {classes: {monk: 11}, templates: [ready_monk], challenge_rating: 11}
  monk_12: {classes: {monk: 12}, templates: [ready_monk], challenge_rating: 12}
  monk_13: {classes: {monk: 13}, templates: [ready_monk], challenge_rating: 13}
  monk_14: {classes: {monk: 14}, templates: [ready_monk], challenge_rating: 14}
  monk_15: {classes: {monk: 15}, templates: [ready_monk], challenge_rating: 15}
  monk_16: {classes: {monk: 16}, templates: [ready_monk], challenge_rating: 16}
  monk_17: {classes: {monk: 17}, templates: [ready_monk], challenge_rating: 17}
  monk_18: {classes: {monk: 18}, templates: [ready_monk], challenge_rating: 18}
  monk_19: {classes: {monk: 19}, templates: [ready_monk], challenge_rating: 19}
  monk_20: {classes: {monk: 20}, templates: [ready_monk], challenge_rating: 20}

  rogue_2: {classes: {rogue: 2}, templates: [ready_rogue], challenge_rating: 2}
  rogue_3: {classes: {rogue: 3}, templates: [ready_rogue], challenge_rating: 3}
  rogue_4: {classes: {rogue: 4}, templates: [ready_rogue], challenge_rating: 4}
  rogue_6: {classes: {rogue: 6}, templates: [ready_rogue], challenge_rating: 6}
  rogue_7: {classes: {rogue: 7}, templates: [ready_rogue], challenge_rating: 7}
  rogue_8: {classes: {rogue: 8}, templates: [ready_rogue], challenge_rating: 8}
  rogue_9: {classes: {rogue: 9}, templates: [ready_rogue], challenge_rating: 9}
  rogue_11: {classes: {rogue: {level: 11, with: [improved_evasion]}}, templates: [ready_rogue], challenge_rating: 11}
  rogue_12: {classes: {rogue: {level: 12, with: [improved_evasion]}}, templates: [ready_rogue], challenge_rating: 12}
  rogue_13: {classes: {rogue: {level: 13, with: [improved_evasion, crippling_strike]}}, templates: [ready_rogue], challenge_rating: 13}
  rogue_14: {classes: {rogue: {level: 14, with: [improved_evasion, crippling_strike]}}, templates: [ready_rogue], challenge_rating: 14}
  rogue_15: {classes: {rogue: {level: 15, with: [improved_evasion, crippling_strike]}}, templates: [ready_rogue], challenge_rating: 15}
  rogue_16: {classes: {rogue: {level: 16, with: [improved_evasion, crippling_strike, defensive_roll]}}, templates: [ready_rogue], challenge_rating: 16}
  rogue_17: {classes: {rogue: {level: 17, with: [improved_evasion, crippling_strike, defensive_roll]}}, templates: [ready_rogue], challenge_rating: 17}
  rogue_18: {classes: {rogue: {level: 18, with: [improved_evasion, crippling_strike, defensive_roll]}}, templates: [ready_rogue], challenge_rating: 18}
  rogue_19: {classes: {rogue: {level: 19, with: [improved_evasion, crippling_strike, defensive_roll]}}, templates: [ready_rogue], challenge_rating: 19}
  rogue_20: {classes: {rogue: {level: 20, with: [improved_evasion, crippling_strike, defensive_roll]}}, templates: [ready_rogue], challenge_rating: 20}

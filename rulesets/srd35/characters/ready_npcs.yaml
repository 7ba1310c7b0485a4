# Open Game Content: see ../LICENSE.md.
#
# Ready characters of levels 1 to 20. The scores are the nonelite array, and the gear is worth at most an NPC's wealth.
templates:
  ready_adept:
    description: The scores, feats, spells and gear of `adept_1` to `adept_20`.
    add: {skills: {concentration: hit_dice + 3, heal: hit_dice + 3}}
    defaults:
      description: A human village priest with a few spells.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 8, dex: 11, con: 12, int: 9, wis: 13}
          feats: [toughness, combat_casting]
          prepares: [cure_minor_wounds, touch_of_fatigue, sleep, cure_light_wounds, burning_hands, bless]
          weapons: [light_crossbow: {ammunition: 20}, quarterstaff]
      2: {defaults: {items: [potion_of_cure_light_wounds]}}
      3:
        defaults:
          feats: [improved_initiative]
          weapons: [light_crossbow: {masterwork: true}]
          items: [wand_of_cure_light_wounds]
      4:
        defaults:
          abilities: {wis: 14}
          prepares: [scorching_ray, cure_moderate_wounds, web, mirror_image]
          items: [bracers_of_armor_1]
      5: {defaults: {items: [cloak_of_resistance_1]}}
      6:
        replaces: [potion_of_cure_light_wounds]
        defaults: {feats: [spell_focus: evocation], items: [potion_of_cure_moderate_wounds]}
      7: {defaults: {items: [periapt_of_wisdom_2]}}
      8:
        replaces: [sleep]
        defaults:
          abilities: {wis: 15}
          prepares: [lightning_bolt, cure_serious_wounds, bestow_curse]
          items: [ring_of_protection_1]
      9: {defaults: {feats: [great_fortitude]}}
      10: {replaces: [bracers_of_armor_1, cloak_of_resistance_1], defaults: {items: [bracers_of_armor_2, cloak_of_resistance_2]}}
      11: {replaces: [potion_of_cure_moderate_wounds], defaults: {items: [potion_of_cure_serious_wounds]}}
      12:
        replaces: [periapt_of_wisdom_2]
        defaults:
          abilities: {wis: 16}
          feats: [spell_penetration]
          prepares: [wall_of_fire, cure_critical_wounds, stoneskin]
          weapons: [light_crossbow: {enhancement: 1}]
          items: [periapt_of_wisdom_4]
      13: {replaces: [ring_of_protection_1], defaults: {items: [ring_of_protection_2]}}
      14: {replaces: [bracers_of_armor_2, cloak_of_resistance_2], defaults: {items: [bracers_of_armor_3, cloak_of_resistance_3]}}
      15: {replaces: [bracers_of_armor_3], defaults: {feats: [greater_spell_focus: evocation], items: [bracers_of_armor_4]}}
      16:
        replaces: [periapt_of_wisdom_4]
        defaults: {abilities: {wis: 17}, prepares: [baleful_polymorph, heal: {level: 5}], items: [periapt_of_wisdom_6]}
      17:
        replaces: [cloak_of_resistance_3, ring_of_protection_2]
        defaults: {items: [cloak_of_resistance_4, ring_of_protection_3]}
      18: {replaces: [bracers_of_armor_4], defaults: {feats: [greater_spell_penetration], items: [bracers_of_armor_6]}}
      19: {replaces: [cloak_of_resistance_4], defaults: {items: [cloak_of_resistance_5]}}
      20:
        replaces: [bracers_of_armor_6, ring_of_protection_3]
        defaults: {abilities: {wis: 18}, items: [bracers_of_armor_7, ring_of_protection_4]}

  ready_aristocrat:
    description: The scores, feats and gear of `aristocrat_1` to `aristocrat_20`.
    add: {skills: {bluff: hit_dice + 3, sense_motive: hit_dice + 3}}
    defaults:
      description: A human noble in good armor.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 13, con: 11, int: 9, wis: 8, cha: 12}
          feats: [improved_initiative, toughness]
          weapons: [longsword, light_crossbow: {ammunition: 10}, club]
          armor: [breastplate, heavy_steel_shield]
      2: {defaults: {weapons: [longsword: {masterwork: true}], items: [potion_of_cure_light_wounds]}}
      3: {replaces: [breastplate], defaults: {feats: [weapon_focus: longsword], armor: [full_plate]}}
      4: {defaults: {abilities: {con: 12}}}
      5: {defaults: {items: [cloak_of_resistance_1]}}
      6:
        replaces: [potion_of_cure_light_wounds]
        defaults: {feats: [great_fortitude], armor: [full_plate: {enhancement: 1}], items: [potion_of_cure_moderate_wounds]}
      7: {defaults: {weapons: [longsword: {enhancement: 1}]}}
      8: {defaults: {abilities: {str: 14}, armor: [heavy_steel_shield: {enhancement: 1}], items: [ring_of_protection_1]}}
      9: {defaults: {feats: [power_attack], items: [gauntlets_of_ogre_power]}}
      10: {replaces: [cloak_of_resistance_1], defaults: {items: [cloak_of_resistance_2]}}
      11:
        replaces: [potion_of_cure_moderate_wounds]
        defaults: {armor: [full_plate: {enhancement: 2}], items: [potion_of_cure_serious_wounds]}
      12: {defaults: {abilities: {str: 15}, feats: [improved_critical: longsword], weapons: [longsword: {enhancement: 2}]}}
      13:
        replaces: [ring_of_protection_1]
        defaults: {armor: [heavy_steel_shield: {enhancement: 2}], items: [ring_of_protection_2]}
      14:
        replaces: [gauntlets_of_ogre_power, cloak_of_resistance_2]
        defaults: {items: [belt_of_giant_strength_4, cloak_of_resistance_3]}
      15: {defaults: {feats: [cleave], weapons: [longsword: {enhancement: 3}], armor: [full_plate: {enhancement: 3}]}}
      16: {defaults: {abilities: {str: 16}, armor: [heavy_steel_shield: {enhancement: 3}]}}
      17:
        replaces: [cloak_of_resistance_3, ring_of_protection_2]
        defaults: {items: [cloak_of_resistance_4, ring_of_protection_3]}
      18: {defaults: {feats: [lightning_reflexes], weapons: [longsword: {enhancement: 4}], armor: [full_plate: {enhancement: 4}]}}
      19:
        replaces: [belt_of_giant_strength_4, cloak_of_resistance_4]
        defaults: {armor: [heavy_steel_shield: {enhancement: 4}], items: [belt_of_giant_strength_6, cloak_of_resistance_5]}
      20:
        replaces: [ring_of_protection_3]
        defaults: {abilities: {str: 17}, weapons: [longsword: {enhancement: 5}], items: [ring_of_protection_4]}

  ready_commoner:
    description: The scores, feats and gear of `commoner_1` to `commoner_20`.
    add: {skills: {listen: hit_dice + 3}}
    defaults:
      description: A human laborer with a spear.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 13, dex: 11, con: 12, int: 9, cha: 8}
          feats: [toughness, alertness]
          weapons: [spear, club, sling: {ammunition: 10}]
      2: {defaults: {armor: [leather], items: [potion_of_cure_light_wounds]}}
      3: {defaults: {feats: [weapon_focus: spear], weapons: [spear: {masterwork: true}]}}
      4: {defaults: {abilities: {str: 14}, armor: [leather: {enhancement: 1}]}}
      5: {defaults: {items: [cloak_of_resistance_1]}}
      6: {replaces: [potion_of_cure_light_wounds], defaults: {feats: [great_fortitude], items: [potion_of_cure_moderate_wounds]}}
      7: {defaults: {weapons: [spear: {enhancement: 1}]}}
      8: {defaults: {abilities: {str: 15}, items: [ring_of_protection_1]}}
      9: {defaults: {feats: [power_attack], items: [gauntlets_of_ogre_power]}}
      10: {replaces: [cloak_of_resistance_1], defaults: {items: [amulet_of_natural_armor_1, cloak_of_resistance_2]}}
      11:
        replaces: [potion_of_cure_moderate_wounds]
        defaults: {armor: [leather: {enhancement: 2}], items: [potion_of_cure_serious_wounds]}
      12: {defaults: {abilities: {str: 16}, feats: [iron_will], weapons: [spear: {enhancement: 2}]}}
      13: {replaces: [ring_of_protection_1], defaults: {items: [ring_of_protection_2]}}
      14:
        replaces: [gauntlets_of_ogre_power, cloak_of_resistance_2]
        defaults: {items: [belt_of_giant_strength_4, cloak_of_resistance_3]}
      15: {defaults: {feats: [cleave], weapons: [spear: {enhancement: 3}], armor: [leather: {enhancement: 3}]}}
      16: {replaces: [amulet_of_natural_armor_1], defaults: {abilities: {str: 17}, items: [amulet_of_natural_armor_2]}}
      17:
        replaces: [cloak_of_resistance_3, ring_of_protection_2]
        defaults: {items: [cloak_of_resistance_4, ring_of_protection_3]}
      18:
        replaces: [amulet_of_natural_armor_2]
        defaults:
          feats: [improved_critical: spear]
          weapons: [spear: {enhancement: 4}]
          armor: [leather: {enhancement: 4}]
          items: [amulet_of_natural_armor_3]
      19:
        replaces: [belt_of_giant_strength_4, cloak_of_resistance_4]
        defaults: {items: [belt_of_giant_strength_6, cloak_of_resistance_5]}
      20:
        replaces: [ring_of_protection_3]
        defaults: {abilities: {str: 18}, weapons: [spear: {enhancement: 5}], items: [ring_of_protection_4]}

  ready_expert:
    description: The scores, feats and gear of `expert_1` to `expert_20`.
    add: {skills: {escape_artist: hit_dice + 3, heal: hit_dice + 3, listen: hit_dice + 3, tumble: hit_dice + 3}}
    defaults:
      description: A human artisan with a crossbow.
      race: human
    by_level:
      1:
        defaults:
          abilities: {dex: 13, con: 11, int: 12, wis: 9, cha: 8}
          feats: [point_blank_shot, rapid_reload: light_crossbow]
          weapons: [light_crossbow: {ammunition: 30}, light_mace]
          armor: [leather]
      2:
        replaces: [leather]
        defaults: {weapons: [light_crossbow: {masterwork: true}], armor: [chain_shirt], items: [potion_of_cure_light_wounds]}
      3: {defaults: {feats: [precise_shot]}}
      4: {defaults: {abilities: {dex: 14}, armor: [chain_shirt: {enhancement: 1}]}}
      5: {defaults: {items: [cloak_of_resistance_1]}}
      6:
        replaces: [potion_of_cure_light_wounds]
        defaults: {feats: [weapon_focus: light_crossbow], items: [potion_of_cure_moderate_wounds]}
      7: {defaults: {weapons: [light_crossbow: {enhancement: 1}]}}
      8: {defaults: {abilities: {con: 12}, items: [ring_of_protection_1]}}
      9: {defaults: {feats: [rapid_shot], items: [gloves_of_dexterity_2]}}
      10: {replaces: [cloak_of_resistance_1], defaults: {items: [cloak_of_resistance_2]}}
      11:
        replaces: [potion_of_cure_moderate_wounds]
        defaults: {armor: [chain_shirt: {enhancement: 2}], items: [potion_of_cure_serious_wounds]}
      12:
        defaults: {abilities: {dex: 15}, feats: [improved_critical: light_crossbow], weapons: [light_crossbow: {enhancement: 2}]}
      13: {replaces: [ring_of_protection_1], defaults: {items: [ring_of_protection_2]}}
      14:
        replaces: [gloves_of_dexterity_2, cloak_of_resistance_2]
        defaults: {items: [gloves_of_dexterity_4, cloak_of_resistance_3]}
      15: {defaults: {feats: [dodge], weapons: [light_crossbow: {enhancement: 3}], armor: [chain_shirt: {enhancement: 3}]}}
      16: {defaults: {abilities: {dex: 16}}}
      17:
        replaces: [cloak_of_resistance_3, ring_of_protection_2]
        defaults: {items: [cloak_of_resistance_4, ring_of_protection_3]}
      18:
        defaults: {feats: [great_fortitude], weapons: [light_crossbow: {enhancement: 4}], armor: [chain_shirt: {enhancement: 4}]}
      19:
        replaces: [gloves_of_dexterity_4, cloak_of_resistance_4]
        defaults: {items: [gloves_of_dexterity_6, cloak_of_resistance_5]}
      20:
        replaces: [ring_of_protection_3]
        defaults: {abilities: {dex: 17}, weapons: [light_crossbow: {enhancement: 5}], items: [ring_of_protection_4]}

  ready_warrior:
    description: The scores, feats and gear of `warrior_1` to `warrior_20`.
    defaults:
      description: A human soldier with sword and shield.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 8}
          feats: [weapon_focus: longsword, toughness]
          weapons: [longsword, javelin: {count: 2}, club]
          armor: [scale_mail, heavy_wooden_shield]
      2:
        replaces: [scale_mail, heavy_wooden_shield]
        defaults:
          weapons: [longsword: {masterwork: true}]
          armor: [banded_mail, heavy_steel_shield]
          items: [potion_of_cure_light_wounds]
      3: {defaults: {feats: [power_attack]}}
      4:
        replaces: [banded_mail, javelin]
        defaults: {abilities: {str: 14}, weapons: [longbow: {ammunition: 20}], armor: [full_plate]}
      5: {defaults: {items: [cloak_of_resistance_1]}}
      6:
        replaces: [potion_of_cure_light_wounds]
        defaults: {feats: [cleave], armor: [full_plate: {enhancement: 1}], items: [potion_of_cure_moderate_wounds]}
      7: {defaults: {weapons: [longsword: {enhancement: 1}]}}
      8: {defaults: {abilities: {str: 15}, armor: [heavy_steel_shield: {enhancement: 1}], items: [ring_of_protection_1]}}
      9: {defaults: {feats: [improved_critical: longsword], items: [gauntlets_of_ogre_power]}}
      10: {replaces: [cloak_of_resistance_1], defaults: {items: [cloak_of_resistance_2]}}
      11:
        replaces: [potion_of_cure_moderate_wounds]
        defaults: {armor: [full_plate: {enhancement: 2}], items: [potion_of_cure_serious_wounds]}
      12: {defaults: {abilities: {str: 16}, feats: [iron_will], weapons: [longsword: {enhancement: 2}]}}
      13:
        replaces: [ring_of_protection_1]
        defaults: {armor: [heavy_steel_shield: {enhancement: 2}], items: [ring_of_protection_2]}
      14:
        replaces: [gauntlets_of_ogre_power, cloak_of_resistance_2]
        defaults: {items: [belt_of_giant_strength_4, cloak_of_resistance_3]}
      15:
        defaults: {feats: [improved_initiative], weapons: [longsword: {enhancement: 3}], armor: [full_plate: {enhancement: 3}]}
      16: {defaults: {abilities: {str: 17}, armor: [heavy_steel_shield: {enhancement: 3}]}}
      17:
        replaces: [cloak_of_resistance_3, ring_of_protection_2]
        defaults: {items: [cloak_of_resistance_4, ring_of_protection_3]}
      18: {defaults: {feats: [great_cleave], weapons: [longsword: {enhancement: 4}], armor: [full_plate: {enhancement: 4}]}}
      19:
        replaces: [belt_of_giant_strength_4, cloak_of_resistance_4]
        defaults: {armor: [heavy_steel_shield: {enhancement: 4}], items: [belt_of_giant_strength_6, cloak_of_resistance_5]}
      20:
        replaces: [ring_of_protection_3]
        defaults: {abilities: {str: 18}, weapons: [longsword: {enhancement: 5}], items: [ring_of_protection_4]}

creatures:
  adept_1: {classes: {adept: 1}, templates: [ready_adept], challenge_rating: 1/2}
  adept_2: {classes: {adept: {level: 2, with: [cat]}}, templates: [ready_adept], challenge_rating: 1}
  adept_3: {classes: {adept: {level: 3, with: [cat]}}, templates: [ready_adept], challenge_rating: 2}
  adept_4: {classes: {adept: {level: 4, with: [cat]}}, templates: [ready_adept], challenge_rating: 3}
  adept_5: {classes: {adept: {level: 5, with: [cat]}}, templates: [ready_adept], challenge_rating: 4}
  adept_6: {classes: {adept: {level: 6, with: [cat]}}, templates: [ready_adept], challenge_rating: 5}
  adept_7: {classes: {adept: {level: 7, with: [cat]}}, templates: [ready_adept], challenge_rating: 6}
  adept_8: {classes: {adept: {level: 8, with: [cat]}}, templates: [ready_adept], challenge_rating: 7}
  adept_9: {classes: {adept: {level: 9, with: [cat]}}, templates: [ready_adept], challenge_rating: 8}
  adept_10: {classes: {adept: {level: 10, with: [cat]}}, templates: [ready_adept], challenge_rating: 9}
  adept_11: {classes: {adept: {level: 11, with: [cat]}}, templates: [ready_adept], challenge_rating: 10}
  adept_12: {classes: {adept: {level: 12, with: [cat]}}, templates: [ready_adept], challenge_rating: 11}
  adept_13: {classes: {adept: {level: 13, with: [cat]}}, templates: [ready_adept], challenge_rating: 12}
  adept_14: {classes: {adept: {level: 14, with: [cat]}}, templates: [ready_adept], challenge_rating: 13}
  adept_15: {classes: {adept: {level: 15, with: [cat]}}, templates: [ready_adept], challenge_rating: 14}
  adept_16: {classes: {adept: {level: 16, with: [cat]}}, templates: [ready_adept], challenge_rating: 15}
  adept_17: {classes: {adept: {level: 17, with: [cat]}}, templates: [ready_adept], challenge_rating: 16}
  adept_18: {classes: {adept: {level: 18, with: [cat]}}, templates: [ready_adept], challenge_rating: 17}
  adept_19: {classes: {adept: {level: 19, with: [cat]}}, templates: [ready_adept], challenge_rating: 18}
  adept_20: {classes: {adept: {level: 20, with: [cat]}}, templates: [ready_adept], challenge_rating: 19}

  aristocrat_1: {classes: {aristocrat: 1}, templates: [ready_aristocrat], challenge_rating: 1/2}
  aristocrat_2: {classes: {aristocrat: 2}, templates: [ready_aristocrat], challenge_rating: 1}
  aristocrat_3: {classes: {aristocrat: 3}, templates: [ready_aristocrat], challenge_rating: 2}
  aristocrat_4: {classes: {aristocrat: 4}, templates: [ready_aristocrat], challenge_rating: 3}
  aristocrat_5: {classes: {aristocrat: 5}, templates: [ready_aristocrat], challenge_rating: 4}
  aristocrat_6: {classes: {aristocrat: 6}, templates: [ready_aristocrat], challenge_rating: 5}
  aristocrat_7: {classes: {aristocrat: 7}, templates: [ready_aristocrat], challenge_rating: 6}
  aristocrat_8: {classes: {aristocrat: 8}, templates: [ready_aristocrat], challenge_rating: 7}
  aristocrat_9: {classes: {aristocrat: 9}, templates: [ready_aristocrat], challenge_rating: 8}
  aristocrat_10: {classes: {aristocrat: 10}, templates: [ready_aristocrat], challenge_rating: 9}
  aristocrat_11: {classes: {aristocrat: 11}, templates: [ready_aristocrat], challenge_rating: 10}
  aristocrat_12: {classes: {aristocrat: 12}, templates: [ready_aristocrat], challenge_rating: 11}
  aristocrat_13: {classes: {aristocrat: 13}, templates: [ready_aristocrat], challenge_rating: 12}
  aristocrat_14: {classes: {aristocrat: 14}, templates: [ready_aristocrat], challenge_rating: 13}
  aristocrat_15: {classes: {aristocrat: 15}, templates: [ready_aristocrat], challenge_rating: 14}
  aristocrat_16: {classes: {aristocrat: 16}, templates: [ready_aristocrat], challenge_rating: 15}
  aristocrat_17: {classes: {aristocrat: 17}, templates: [ready_aristocrat], challenge_rating: 16}
  aristocrat_18: {classes: {aristocrat: 18}, templates: [ready_aristocrat], challenge_rating: 17}
  aristocrat_19: {classes: {aristocrat: 19}, templates: [ready_aristocrat], challenge_rating: 18}
  aristocrat_20: {classes: {aristocrat: 20}, templates: [ready_aristocrat], challenge_rating: 19}

  commoner_1: {classes: {commoner: 1}, templates: [ready_commoner], challenge_rating: 1/2}
  commoner_2: {classes: {commoner: 2}, templates: [ready_commoner], challenge_rating: 1}
  commoner_3: {classes: {commoner: 3}, templates: [ready_commoner], challenge_rating: 2}
  commoner_4: {classes: {commoner: 4}, templates: [ready_commoner], challenge_rating: 3}
  commoner_5: {classes: {commoner: 5}, templates: [ready_commoner], challenge_rating: 4}
  commoner_6: {classes: {commoner: 6}, templates: [ready_commoner], challenge_rating: 5}
  commoner_7: {classes: {commoner: 7}, templates: [ready_commoner], challenge_rating: 6}
  commoner_8: {classes: {commoner: 8}, templates: [ready_commoner], challenge_rating: 7}
  commoner_9: {classes: {commoner: 9}, templates: [ready_commoner], challenge_rating: 8}
  commoner_10: {classes: {commoner: 10}, templates: [ready_commoner], challenge_rating: 9}
  commoner_11: {classes: {commoner: 11}, templates: [ready_commoner], challenge_rating: 10}
  commoner_12: {classes: {commoner: 12}, templates: [ready_commoner], challenge_rating: 11}
  commoner_13: {classes: {commoner: 13}, templates: [ready_commoner], challenge_rating: 12}
  commoner_14: {classes: {commoner: 14}, templates: [ready_commoner], challenge_rating: 13}
  commoner_15: {classes: {commoner: 15}, templates: [ready_commoner], challenge_rating: 14}
  commoner_16: {classes: {commoner: 16}, templates: [ready_commoner], challenge_rating: 15}
  commoner_17: {classes: {commoner: 17}, templates: [ready_commoner], challenge_rating: 16}
  commoner_18: {classes: {commoner: 18}, templates: [ready_commoner], challenge_rating: 17}
  commoner_19: {classes: {commoner: 19}, templates: [ready_commoner], challenge_rating: 18}
  commoner_20: {classes: {commoner: 20}, templates: [ready_commoner], challenge_rating: 19}

  expert_1: {classes: {expert: 1}, templates: [ready_expert], challenge_rating: 1/2}
  expert_2: {classes: {expert: 2}, templates: [ready_expert], challenge_rating: 1}
  expert_3: {classes: {expert: 3}, templates: [ready_expert], challenge_rating: 2}
  expert_4: {classes: {expert: 4}, templates: [ready_expert], challenge_rating: 3}
  expert_5: {classes: {expert: 5}, templates: [ready_expert], challenge_rating: 4}
  expert_6: {classes: {expert: 6}, templates: [ready_expert], challenge_rating: 5}
  expert_7: {classes: {expert: 7}, templates: [ready_expert], challenge_rating: 6}
  expert_8: {classes: {expert: 8}, templates: [ready_expert], challenge_rating: 7}
  expert_9: {classes: {expert: 9}, templates: [ready_expert], challenge_rating: 8}
  expert_10: {classes: {expert: 10}, templates: [ready_expert], challenge_rating: 9}
  expert_11: {classes: {expert: 11}, templates: [ready_expert], challenge_rating: 10}
  expert_12: {classes: {expert: 12}, templates: [ready_expert], challenge_rating: 11}
  expert_13: {classes: {expert: 13}, templates: [ready_expert], challenge_rating: 12}
  expert_14: {classes: {expert: 14}, templates: [ready_expert], challenge_rating: 13}
  expert_15: {classes: {expert: 15}, templates: [ready_expert], challenge_rating: 14}
  expert_16: {classes: {expert: 16}, templates: [ready_expert], challenge_rating: 15}
  expert_17: {classes: {expert: 17}, templates: [ready_expert], challenge_rating: 16}
  expert_18: {classes: {expert: 18}, templates: [ready_expert], challenge_rating: 17}
  expert_19: {classes: {expert: 19}, templates: [ready_expert], challenge_rating: 18}
  expert_20: {classes: {expert: 20}, templates: [ready_expert], challenge_rating: 19}

  warrior_1: {classes: {warrior: 1}, templates: [ready_warrior], challenge_rating: 1/2}
  warrior_2: {classes: {warrior: 2}, templates: [ready_warrior], challenge_rating: 1}
  warrior_3: {classes: {warrior: 3}, templates: [ready_warrior], challenge_rating: 2}
  warrior_4: {classes: {warrior: 4}, templates: [ready_warrior], challenge_rating: 3}
  warrior_5: {classes: {warrior: 5}, templates: [ready_warrior], challenge_rating: 4}
  warrior_6: {classes: {warrior: 6}, templates: [ready_warrior], challenge_rating: 5}
  warrior_7: {classes: {warrior: 7}, templates: [ready_warrior], challenge_rating: 6}
  warrior_8: {classes: {warrior: 8}, templates: [ready_warrior], challenge_rating: 7}
  warrior_9: {classes: {warrior: 9}, templates: [ready_warrior], challenge_rating: 8}
  warrior_10: {classes: {warrior: 10}, templates: [ready_warrior], challenge_rating: 9}
  warrior_11: {classes: {warrior: 11}, templates: [ready_warrior], challenge_rating: 10}
  warrior_12: {classes: {warrior: 12}, templates: [ready_warrior], challenge_rating: 11}
  warrior_13: {classes: {warrior: 13}, templates: [ready_warrior], challenge_rating: 12}
  warrior_14: {classes: {warrior: 14}, templates: [ready_warrior], challenge_rating: 13}
  warrior_15: {classes: {warrior: 15}, templates: [ready_warrior], challenge_rating: 14}
  warrior_16: {classes: {warrior: 16}, templates: [ready_warrior], challenge_rating: 15}
  warrior_17: {classes: {warrior: 17}, templates: [ready_warrior], challenge_rating: 16}
  warrior_18: {classes: {warrior: 18}, templates: [ready_warrior], challenge_rating: 17}
  warrior_19: {classes: {warrior: 19}, templates: [ready_warrior], challenge_rating: 18}
  warrior_20: {classes: {warrior: 20}, templates: [ready_warrior], challenge_rating: 19}

# Open Game Content: see ../LICENSE.md.
#
# Ready characters of levels 1 to 20. The scores are the elite array, and the gear is worth between an NPC's and a player character's wealth.
templates:
  ready_paladin:
    description: The scores, feats, spells and gear of `paladin_1` to `paladin_20`.
    add: {skills: {concentration: hit_dice + 3, heal: hit_dice + 3}}
    defaults:
      description: A human paladin with sword and shield.
      race: human
      actions:
        smite:
          do: use_special
          using: smite_evil
          requires: not option.redundant and turn.standard_left and self.nearest_enemy <= 10
          base: 120
        use_special: {except: [gaze, smite_evil]}
    by_level:
      1:
        defaults:
          abilities: {str: 15, con: 13, int: 8, wis: 12, cha: 14}
          feats: [power_attack, weapon_focus: longsword]
          weapons: [longsword, javelin: {count: 3}, dagger, morningstar]
          armor: [scale_mail, heavy_wooden_shield]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2:
        replaces: [scale_mail, heavy_wooden_shield]
        defaults: {weapons: [longsword: {masterwork: true}], armor: [banded_mail, heavy_steel_shield]}
      3:
        replaces: [banded_mail]
        defaults: {feats: [cleave], weapons: [morningstar: {properties: [cold_iron]}], armor: [full_plate]}
      4:
        replaces: [javelin, potion_of_cure_light_wounds]
        defaults:
          abilities: {str: 16}
          prepares: [divine_favor, protection_from_evil, bless]
          weapons: [longsword: {enhancement: 1}, composite_longbow: {strength_rating: 3, ammunition: 40, properties: [cold_iron]}]
          armor: [heavy_steel_shield: {enhancement: 1}]
          items: [potion_of_cure_moderate_wounds]
      5: {defaults: {armor: [full_plate: {enhancement: 1}]}}
      6: {defaults: {feats: [improved_initiative], items: [gauntlets_of_ogre_power]}}
      7: {defaults: {weapons: [warhammer: {properties: [silver]}], items: [cloak_of_charisma_2]}}
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {con: 14}
          prepares: [bulls_strength, resist_energy]
          items: [periapt_of_wisdom_2, ring_of_protection_1, potion_of_cure_serious_wounds, scroll_of_remove_paralysis]
      9:
        replaces: [alchemists_fire]
        defaults:
          feats: [improved_critical: longsword]
          weapons: [longsword: {enhancement: 2}]
          armor: [full_plate: {enhancement: 2}]
      10:
        replaces: [gauntlets_of_ogre_power]
        defaults: {armor: [heavy_steel_shield: {enhancement: 2}], items: [belt_of_giant_strength_4]}
      11:
        replaces: [cloak_of_charisma_2]
        defaults:
          prepares: [prayer, cure_moderate_wounds, dispel_magic]
          weapons: [composite_longbow: {enhancement: 1, strength_rating: 5}]
          items: [cloak_of_charisma_4]
      12:
        defaults:
          abilities: {str: 17}
          feats: [great_cleave]
          weapons: [longsword: {enhancement: 2, properties: [holy]}]
          armor: [full_plate: {enhancement: 3}]
      13:
        replaces: [periapt_of_wisdom_2, ring_of_protection_1]
        defaults: {armor: [heavy_steel_shield: {enhancement: 3}], items: [periapt_of_wisdom_4, ring_of_protection_2]}
      14:
        replaces: [belt_of_giant_strength_4]
        defaults:
          prepares: [holy_sword, cure_serious_wounds, death_ward]
          weapons: [longsword: {enhancement: 3, properties: [holy]}]
          items: [belt_of_giant_strength_6]
      15:
        replaces: [cloak_of_charisma_4]
        defaults: {feats: [combat_casting], armor: [full_plate: {enhancement: 4}], items: [cloak_of_charisma_6]}
      16:
        replaces: [periapt_of_wisdom_4, ring_of_protection_2]
        defaults:
          abilities: {str: 18}
          armor: [heavy_steel_shield: {enhancement: 4}]
          items: [periapt_of_wisdom_6, ring_of_protection_3]
      17:
        defaults:
          weapons: [longsword: {enhancement: 4, properties: [holy]}]
          armor: [full_plate: {enhancement: 5}]
          items: [stone_of_good_luck, boots_of_speed]
      18:
        replaces: [ring_of_protection_3]
        defaults: {feats: [blind_fight], armor: [heavy_steel_shield: {enhancement: 5}], items: [ring_of_protection_4]}
      19: {defaults: {weapons: [longsword: {enhancement: 5, properties: [holy]}]}}
      20:
        replaces: [ring_of_protection_4]
        defaults:
          abilities: {str: 19}
          armor: [full_plate: {enhancement: 5, properties: [moderate_fortification]}]
          items: [ring_of_protection_5]

  ready_ranger:
    description: The scores, feats, spells and gear of `ranger_1` to `ranger_20`.
    add: {skills: {concentration: hit_dice + 3, heal: hit_dice + 3, listen: hit_dice + 3}}
    defaults:
      description: A human ranger with a longbow, and from level 4 an animal companion.
      race: human
      archetype: skirmisher
    by_level:
      1:
        defaults:
          abilities: {str: 14, dex: 15, con: 13, wis: 12, cha: 8}
          feats: [point_blank_shot, precise_shot, favored_enemy: giant]
          weapons: [composite_longbow: {ammunition: 60}, longsword, morningstar]
          armor: [studded_leather]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2: {defaults: {weapons: [composite_longbow: {masterwork: true, strength_rating: 2}]}}
      3:
        defaults:
          feats: [weapon_focus: composite_longbow]
          weapons: [morningstar: {properties: [cold_iron]}, composite_longbow: {properties: [cold_iron]}]
          armor: [studded_leather: {enhancement: 1}]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {dex: 16}
          prepares: [entangle, resist_energy, longstrider]
          weapons: [composite_longbow: {enhancement: 1}]
          items: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
      5: {defaults: {feats: [favored_enemy: giant, favored_enemy: undead], items: [gloves_of_dexterity_2]}}
      6: {defaults: {feats: [improved_initiative], weapons: [longsword: {masterwork: true}], items: [ring_of_protection_1]}}
      7:
        replaces: [cloak_of_resistance_1]
        defaults:
          weapons: [warhammer: {properties: [silver]}]
          armor: [studded_leather: {enhancement: 2}]
          items: [cloak_of_resistance_2]
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {dex: 17}
          prepares: [barkskin, cure_light_wounds, spike_growth]
          weapons: [composite_longbow: {enhancement: 2}]
          items: [periapt_of_wisdom_2, potion_of_cure_serious_wounds]
      9:
        replaces: [gloves_of_dexterity_2, alchemists_fire]
        defaults: {feats: [improved_critical: composite_longbow], items: [gloves_of_dexterity_4]}
      10:
        replaces: [studded_leather, cloak_of_resistance_2, ring_of_protection_1]
        defaults:
          feats: [favored_enemy: undead, favored_enemy: magical_beast]
          armor: [chain_shirt: {enhancement: 2, properties: [mithral]}]
          items: [cloak_of_resistance_3, ring_of_protection_2]
      11:
        replaces: [periapt_of_wisdom_2]
        defaults:
          prepares: [cure_moderate_wounds, greater_magic_fang]
          weapons: [longsword: {enhancement: 1}]
          items: [periapt_of_wisdom_4]
      12:
        defaults:
          abilities: {dex: 18}
          feats: [iron_will]
          weapons: [composite_longbow: {enhancement: 3}]
          armor: [chain_shirt: {enhancement: 3, properties: [mithral]}]
      13:
        replaces: [gloves_of_dexterity_4, cloak_of_resistance_3]
        defaults: {items: [gloves_of_dexterity_6, cloak_of_resistance_4]}
      14:
        defaults:
          prepares: [animal_growth, cure_serious_wounds, freedom_of_movement]
          weapons: [composite_longbow: {enhancement: 4}]
          armor: [chain_shirt: {enhancement: 4, properties: [mithral]}]
          items: [boots_of_speed]
      15:
        replaces: [periapt_of_wisdom_4, cloak_of_resistance_4, ring_of_protection_2]
        defaults:
          feats: [dodge, favored_enemy: dragon, favored_enemy: dragon]
          items: [periapt_of_wisdom_6, cloak_of_resistance_5, ring_of_protection_3]
      16:
        defaults:
          abilities: {dex: 19}
          weapons: [composite_longbow: {enhancement: 5}]
          armor: [chain_shirt: {enhancement: 5, properties: [mithral]}]
      17: {replaces: [ring_of_protection_3], defaults: {items: [ring_of_protection_4, stone_of_good_luck]}}
      18: {defaults: {feats: [quick_draw], weapons: [composite_longbow: {enhancement: 5, properties: [cold_iron, shock]}]}}
      19:
        replaces: [ring_of_protection_4]
        defaults:
          armor: [chain_shirt: {enhancement: 5, properties: [mithral, moderate_fortification]}]
          items: [ring_of_protection_5]
      20:
        defaults:
          abilities: {dex: 20}
          feats: [favored_enemy: dragon, favored_enemy: aberration]
          weapons: [composite_longbow: {enhancement: 5, properties: [cold_iron, shock, frost]}]

creatures:
  paladin_1: {classes: {paladin: 1}, templates: [ready_paladin], challenge_rating: 1}
  paladin_2: {classes: {paladin: 2}, templates: [ready_paladin], challenge_rating: 2}
  paladin_3: {classes: {paladin: 3}, templates: [ready_paladin], challenge_rating: 3}
  paladin_4: {classes: {paladin: 4}, templates: [ready_paladin], challenge_rating: 4}
  paladin_5: {classes: {paladin: 5}, templates: [ready_paladin], challenge_rating: 5}
  paladin_6: {classes: {paladin: 6}, templates: [ready_paladin], challenge_rating: 6}
  paladin_7: {classes: {paladin: 7}, templates: [ready_paladin], challenge_rating: 7}
  paladin_8: {classes: {paladin: 8}, templates: [ready_paladin], challenge_rating: 8}
  paladin_9: {classes: {paladin: 9}, templates: [ready_paladin], challenge_rating: 9}
  paladin_10: {classes: {paladin: 10}, templates: [ready_paladin], challenge_rating: 10}
  paladin_11: {classes: {paladin: 11}, templates: [ready_paladin], challenge_rating: 11}
  paladin_12: {classes: {paladin: 12}, templates: [ready_paladin], challenge_rating: 12}
  paladin_13: {classes: {paladin: 13}, templates: [ready_paladin], challenge_rating: 13}
  paladin_14: {classes: {paladin: 14}, templates: [ready_paladin], challenge_rating: 14}
  paladin_15: {classes: {paladin: 15}, templates: [ready_paladin], challenge_rating: 15}
  paladin_16: {classes: {paladin: 16}, templates: [ready_paladin], challenge_rating: 16}
  paladin_17: {classes: {paladin: 17}, templates: [ready_paladin], challenge_rating: 17}
  paladin_18: {classes: {paladin: 18}, templates: [ready_paladin], challenge_rating: 18}
  paladin_19: {classes: {paladin: 19}, templates: [ready_paladin], challenge_rating: 19}
  paladin_20: {classes: {paladin: 20}, templates: [ready_paladin], challenge_rating: 20}

  ranger_1: {classes: {ranger: {level: 1, with: [archery]}}, templates: [ready_ranger], challenge_rating: 1}
  ranger_2: {classes: {ranger: {level: 2, with: [archery]}}, templates: [ready_ranger], challenge_rating: 2}
  ranger_3: {classes: {ranger: {level: 3, with: [archery]}}, templates: [ready_ranger], challenge_rating: 3}
  ranger_4: {classes: {ranger: {level: 4, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 4}
  ranger_5: {classes: {ranger: {level: 5, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 5}
  ranger_6: {classes: {ranger: {level: 6, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 6}
  ranger_7: {classes: {ranger: {level: 7, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 7}
  ranger_8: {classes: {ranger: {level: 8, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 8}
  ranger_9: {classes: {ranger: {level: 9, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 9}
  ranger_10: {classes: {ranger: {level: 10, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 10}
  ranger_11: {classes: {ranger: {level: 11, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 11}
  ranger_12: {classes: {ranger: {level: 12, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 12}
  ranger_13: {classes: {ranger: {level: 13, with: [archery, wolf]}}, templates: [ready_ranger], challenge_rating: 13}
  ranger_14: {classes: {ranger: {level: 14, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 14}
  ranger_15: {classes: {ranger: {level: 15, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 15}
  ranger_16: {classes: {ranger: {level: 16, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 16}
  ranger_17: {classes: {ranger: {level: 17, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 17}
  ranger_18: {classes: {ranger: {level: 18, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 18}
  ranger_19: {classes: {ranger: {level: 19, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 19}
  ranger_20: {classes: {ranger: {level: 20, with: [archery, dire_wolf]}}, templates: [ready_ranger], challenge_rating: 20}

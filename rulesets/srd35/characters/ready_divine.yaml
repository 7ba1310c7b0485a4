# Open Game Content: see ../LICENSE.md.
#
# Ready characters of levels 1 to 20. The scores are the elite array, and the gear is worth between an NPC's and a player character's wealth.
# The levels that are not listed here are written out in full, in the files beside this one.
templates:
  ready_cleric:
    description: The scores, feats, spells and gear of `cleric_1` to `cleric_20`.
    add: {skills: {concentration: hit_dice + 3, heal: hit_dice + 3}}
    defaults:
      description: A human cleric of healing and the sun, with mace and shield.
      race: human
    by_level:
      1:
        defaults:
          abilities: {str: 13, con: 14, int: 8, wis: 15, cha: 12}
          feats: [combat_casting, improved_initiative]
          prepares: [resistance, guidance, bless, cause_fear, shield_of_faith, divine_favor, command]
          weapons: [heavy_mace, sling: {ammunition: 10}]
          armor: [scale_mail, heavy_wooden_shield]
          items: [potion_of_cure_light_wounds, alchemists_fire, acid_flask]
      2:
        replaces: [scale_mail, heavy_wooden_shield]
        defaults: {weapons: [heavy_mace: {masterwork: true}], armor: [banded_mail, heavy_steel_shield]}
      3:
        replaces: [banded_mail]
        defaults:
          feats: [weapon_focus: heavy_mace]
          prepares: [hold_person, sound_burst, resist_energy, spiritual_weapon, aid]
          weapons: [morningstar: {properties: [cold_iron]}]
          armor: [full_plate]
          items: [wand_of_cure_light_wounds, scroll_of_remove_paralysis]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {wis: 16}
          armor: [heavy_steel_shield: {enhancement: 1}]
          items: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
      5: {defaults: {prepares: [prayer, searing_light, blindness, dispel_magic], items: [periapt_of_wisdom_2]}}
      6: {defaults: {feats: [power_attack], weapons: [heavy_mace: {enhancement: 1}], armor: [full_plate: {enhancement: 1}]}}
      7:
        replaces: [cloak_of_resistance_1]
        defaults:
          prepares: [divine_power, freedom_of_movement, death_ward, poison, remove_blindness_deafness]
          weapons: [light_mace: {properties: [silver]}]
          items: [cloak_of_resistance_2, ring_of_protection_1, scroll_of_death_ward]
      8:
        replaces: [potion_of_cure_moderate_wounds, scroll_of_death_ward]
        defaults:
          abilities: {wis: 17}
          armor: [full_plate: {enhancement: 2}]
          items: [potion_of_cure_serious_wounds, gauntlets_of_ogre_power]
      9:
        replaces: [periapt_of_wisdom_2, wand_of_cure_light_wounds, alchemists_fire, acid_flask]
        defaults:
          feats: [spell_penetration]
          prepares: [flame_strike, slay_living, righteous_might, greater_command]
          items: [periapt_of_wisdom_4, wand_of_cure_moderate_wounds]
      10: {replaces: [ring_of_protection_1], defaults: {armor: [heavy_steel_shield: {enhancement: 2}], items: [ring_of_protection_2]}}
      11:
        replaces: [cloak_of_resistance_2]
        defaults:
          prepares: [harm, heal, blade_barrier, greater_dispel_magic]
          armor: [full_plate: {enhancement: 3}]
          items: [cloak_of_resistance_3]
      12:
        defaults:
          abilities: {wis: 18}
          feats: [greater_spell_penetration]
          weapons: [heavy_mace: {enhancement: 2}]
          armor: [heavy_steel_shield: {enhancement: 3}]
      13:
        replaces: [periapt_of_wisdom_4, cloak_of_resistance_3]
        defaults:
          prepares: [destruction, summon_monster_vii, mass_cure_serious_wounds]
          items: [periapt_of_wisdom_6, cloak_of_resistance_4]
      14:
        replaces: [ring_of_protection_2, gauntlets_of_ogre_power]
        defaults: {armor: [full_plate: {enhancement: 4}], items: [ring_of_protection_3, belt_of_giant_strength_4]}
      15:
        replaces: [cloak_of_resistance_4]
        defaults:
          feats: [spell_focus: evocation]
          prepares: [fire_storm, summon_monster_viii]
          weapons: [heavy_mace: {enhancement: 3}]
          armor: [heavy_steel_shield: {enhancement: 4}]
          items: [cloak_of_resistance_5]
      16: {defaults: {abilities: {wis: 19}, armor: [full_plate: {enhancement: 5}], items: [stone_of_good_luck]}}
      17:
        replaces: [ring_of_protection_3]
        defaults:
          prepares: [implosion, energy_drain, summon_monster_ix]
          armor: [heavy_steel_shield: {enhancement: 5}]
          items: [ring_of_protection_4]
      18:
        replaces: [belt_of_giant_strength_4]
        defaults: {feats: [spell_focus: necromancy], weapons: [heavy_mace: {enhancement: 4}], items: [belt_of_giant_strength_6]}
      19:
        replaces: [ring_of_protection_4]
        defaults: {armor: [full_plate: {enhancement: 5, properties: [moderate_fortification]}], items: [ring_of_protection_5]}
      20: {defaults: {abilities: {wis: 20}, weapons: [heavy_mace: {enhancement: 5}]}}

  ready_druid:
    description: The scores, feats, spells and gear of `druid_1` to `druid_20`.
    add: {skills: {concentration: hit_dice + 3, listen: hit_dice + 3}}
    defaults:
      description: A human druid with an animal companion.
      race: human
      actions:
        # A summons takes a round, so it is chosen again to finish it. Other spells come between two of them.
        summon:
          do: cast
          using: summoning
          requires: action.rounds_since_used == 1 or action.rounds_since_used >= 3 and self.threatened_by == 0
          base: 20
          inputs:
            worth: {value: option.control, weight: 4}
            begun: {if: action.rounds_since_used == 1, then: 1000}
        cast: {except: [summoning]}
        take_shape:
          do: use_special
          using: [wild_shape, elemental_wild_shape]
          requires: >-
            not (self.under.polymorph or self.is_fleeing)
            and (self.threatened_by > 0 or self.feat.natural_spell and round >= 3)
          base: 250
          inputs: {best: {value: option.support, weight: 1}}
        use_special: {except: [gaze, polymorph]}
    by_level:
      1:
        defaults:
          abilities: {dex: 13, con: 14, int: 8, wis: 15, cha: 12}
          feats: [spell_focus: conjuration, augment_summoning]
          prepares: [flare, cure_minor_wounds, entangle, cure_light_wounds, produce_flame, magic_fang]
          weapons: [scimitar, sling: {ammunition: 20}, club]
          armor: [hide, heavy_wooden_shield]
          items: [potion_of_cure_light_wounds, alchemists_fire, acid_flask]
      2: {defaults: {weapons: [scimitar: {masterwork: true}]}}
      3:
        defaults:
          feats: [combat_casting]
          prepares: [flaming_sphere, barkskin, resist_energy, bulls_strength, heat_metal]
          weapons: [sickle: {properties: [cold_iron]}]
          armor: [hide: {enhancement: 1}]
          items: [wand_of_cure_light_wounds, scroll_of_faerie_fire]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {wis: 16}
          armor: [heavy_wooden_shield: {enhancement: 1}]
          items: [cloak_of_resistance_1, potion_of_cure_moderate_wounds]
      5: {defaults: {prepares: [call_lightning, cure_moderate_wounds, poison, greater_magic_fang], items: [periapt_of_wisdom_2]}}
      6: {defaults: {feats: [natural_spell], weapons: [scimitar: {enhancement: 1}]}}
      7:
        replaces: [cloak_of_resistance_1]
        defaults:
          prepares: [flame_strike, ice_storm, cure_serious_wounds, dispel_magic]
          weapons: [dagger: {properties: [silver]}]
          items: [cloak_of_resistance_2, ring_of_protection_1, scroll_of_freedom_of_movement]
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {wis: 17}
          armor: [hide: {enhancement: 2}, heavy_wooden_shield: {enhancement: 2}]
          items: [potion_of_cure_serious_wounds]
      9:
        replaces: [periapt_of_wisdom_2, wand_of_cure_light_wounds, alchemists_fire, acid_flask]
        defaults:
          feats: [improved_initiative]
          prepares: [baleful_polymorph, animal_growth, call_lightning_storm, cure_critical_wounds, stoneskin]
          items: [periapt_of_wisdom_4, wand_of_cure_moderate_wounds]
      10:
        replaces: [cloak_of_resistance_2, ring_of_protection_1]
        defaults: {items: [cloak_of_resistance_3, ring_of_protection_2]}
      11:
        defaults:
          prepares: [fire_seeds, greater_dispel_magic, mass_cure_light_wounds]
          armor: [hide: {enhancement: 3}]
          items: [gloves_of_dexterity_2, scroll_of_death_ward]
      12: {defaults: {abilities: {wis: 18}, feats: [spell_penetration], armor: [heavy_wooden_shield: {enhancement: 3}]}}
      13:
        replaces: [periapt_of_wisdom_4, cloak_of_resistance_3]
        defaults: {prepares: [fire_storm, heal, creeping_doom], items: [periapt_of_wisdom_6, cloak_of_resistance_4]}
      14:
        replaces: [ring_of_protection_2]
        defaults: {weapons: [scimitar: {enhancement: 2}], armor: [hide: {enhancement: 4}], items: [ring_of_protection_3]}
      15:
        replaces: [cloak_of_resistance_4, gloves_of_dexterity_2]
        defaults:
          feats: [greater_spell_penetration]
          prepares: [finger_of_death, mass_cure_serious_wounds, reverse_gravity]
          armor: [heavy_wooden_shield: {enhancement: 4}]
          items: [cloak_of_resistance_5, gloves_of_dexterity_4]
      16: {defaults: {abilities: {wis: 19}, armor: [hide: {enhancement: 5}], items: [stone_of_good_luck]}}
      17:
        replaces: [ring_of_protection_3]
        defaults:
          prepares: [shambler, mass_cure_critical_wounds, foresight]
          armor: [heavy_wooden_shield: {enhancement: 5}]
          items: [ring_of_protection_4]
      18:
        replaces: [gloves_of_dexterity_4]
        defaults: {feats: [multiattack], weapons: [scimitar: {enhancement: 3}], items: [gloves_of_dexterity_6]}
      19:
        replaces: [ring_of_protection_4]
        defaults: {armor: [hide: {enhancement: 5, properties: [moderate_fortification]}], items: [ring_of_protection_5]}
      20: {defaults: {abilities: {wis: 20}}}

creatures:
  cleric_2: {classes: {cleric: {level: 2, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 2}
  cleric_3: {classes: {cleric: {level: 3, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 3}
  cleric_4: {classes: {cleric: {level: 4, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 4}
  cleric_6: {classes: {cleric: {level: 6, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 6}
  cleric_7: {classes: {cleric: {level: 7, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 7}
  cleric_8: {classes: {cleric: {level: 8, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 8}
  cleric_9: {classes: {cleric: {level: 9, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 9}
  cleric_11: {classes: {cleric: {level: 11, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 11}
  cleric_12: {classes: {cleric: {level: 12, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 12}
  cleric_13: {classes: {cleric: {level: 13, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 13}
  cleric_14: {classes: {cleric: {level: 14, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 14}
  cleric_15: {classes: {cleric: {level: 15, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 15}
  cleric_16: {classes: {cleric: {level: 16, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 16}
  cleric_17: {classes: {cleric: {level: 17, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 17}
  cleric_18: {classes: {cleric: {level: 18, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 18}
  cleric_19: {classes: {cleric: {level: 19, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 19}
  cleric_20: {classes: {cleric: {level: 20, with: [healing, sun]}}, templates: [ready_cleric], challenge_rating: 20}

  druid_1: {classes: {druid: {level: 1, with: [wolf]}}, templates: [ready_druid], challenge_rating: 1}
  druid_2: {classes: {druid: {level: 2, with: [wolf]}}, templates: [ready_druid], challenge_rating: 2}
  druid_3: {classes: {druid: {level: 3, with: [wolf]}}, templates: [ready_druid], challenge_rating: 3}
  druid_4: {classes: {druid: {level: 4, with: [black_bear]}}, templates: [ready_druid], challenge_rating: 4}
  druid_5: {classes: {druid: {level: 5, with: [black_bear]}}, templates: [ready_druid], challenge_rating: 5}
  druid_6: {classes: {druid: {level: 6, with: [black_bear]}}, templates: [ready_druid], challenge_rating: 6}
  druid_7: {classes: {druid: {level: 7, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 7}
  druid_8: {classes: {druid: {level: 8, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 8}
  druid_9: {classes: {druid: {level: 9, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 9}
  druid_10: {classes: {druid: {level: 10, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 10}
  druid_11: {classes: {druid: {level: 11, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 11}
  druid_12: {classes: {druid: {level: 12, with: [brown_bear]}}, templates: [ready_druid], challenge_rating: 12}
  druid_13: {classes: {druid: {level: 13, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 13}
  druid_14: {classes: {druid: {level: 14, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 14}
  druid_15: {classes: {druid: {level: 15, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 15}
  druid_16: {classes: {druid: {level: 16, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 16}
  druid_17: {classes: {druid: {level: 17, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 17}
  druid_18: {classes: {druid: {level: 18, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 18}
  druid_19: {classes: {druid: {level: 19, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 19}
  druid_20: {classes: {druid: {level: 20, with: [dire_bear]}}, templates: [ready_druid], challenge_rating: 20}

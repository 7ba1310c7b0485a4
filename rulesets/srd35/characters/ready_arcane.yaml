# Open Game Content: see ../LICENSE.md.
#
# Ready characters of levels 1 to 20. The scores are the elite array, and the gear is worth between an NPC's and a player character's wealth.
# The levels that are not listed here are written out in full, in the files beside this one.
templates:
  ready_bard:
    description: The scores, feats, spells and gear of `bard_1` to `bard_20`.
    add: {skills: {bluff: hit_dice + 3, concentration: hit_dice + 3, listen: hit_dice + 3, tumble: hit_dice + 3}}
    defaults:
      description: A human bard who sings, casts, and shoots a shortbow.
      race: human
      actions:
        sing:
          do: use_special
          using: bardic_music
          requires: >-
            allies.standing > 0 and action.rounds_since_used >= 5 and self.threatened_by == 0
            and not (option.redundant or self.is.prone or self.is_fleeing)
          rank: 1
          base: 20
          inputs: {worth: {value: option.support, weight: 4}}
    by_level:
      1:
        defaults:
          abilities: {dex: 14, con: 13, int: 12, wis: 8, cha: 15}
          feats: [point_blank_shot, precise_shot]
          known: [daze, flare, lullaby, resistance]
          weapons: [shortbow: {ammunition: 40}, rapier, light_mace]
          armor: [studded_leather]
          items: [potion_of_cure_light_wounds, alchemists_fire: 2]
      2:
        replaces: [studded_leather]
        defaults: {known: [cure_light_wounds, sleep], weapons: [shortbow: {masterwork: true}], armor: [chain_shirt]}
      3:
        defaults:
          feats: [improved_initiative]
          known: [hideous_laughter]
          weapons: [light_mace: {properties: [cold_iron]}, shortbow: {properties: [cold_iron]}]
          armor: [chain_shirt: {enhancement: 1}]
          items: [wand_of_cure_light_wounds]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults:
          abilities: {cha: 16}
          known: [glitterdust, sound_burst]
          weapons: [shortbow: {enhancement: 1}]
          items: [potion_of_cure_moderate_wounds, scroll_of_see_invisibility]
      5: {defaults: {known: [grease, hold_person], items: [cloak_of_charisma_2]}}
      6: {defaults: {feats: [spell_focus: enchantment], weapons: [rapier: {masterwork: true}], items: [ring_of_protection_1]}}
      7:
        defaults:
          known: [mirror_image, haste, confusion]
          weapons: [dagger: {properties: [silver]}]
          armor: [chain_shirt: {enhancement: 2}]
          items: [gloves_of_dexterity_2]
      8:
        replaces: [wand_of_cure_light_wounds, potion_of_cure_moderate_wounds]
        defaults:
          abilities: {cha: 17}
          known: [cure_serious_wounds]
          items: [amulet_of_health_2, wand_of_cure_moderate_wounds, potion_of_cure_serious_wounds]
      9:
        replaces: [cloak_of_charisma_2, alchemists_fire]
        defaults: {feats: [greater_spell_focus: enchantment], items: [cloak_of_charisma_4]}
      10:
        replaces: [ring_of_protection_1]
        defaults:
          known: [slow, hold_monster, greater_invisibility]
          armor: [chain_shirt: {enhancement: 3, properties: [mithral]}]
          items: [ring_of_protection_2]
      11: {defaults: {known: [cure_critical_wounds], weapons: [shortbow: {enhancement: 2}]}}
      12:
        replaces: [gloves_of_dexterity_2, amulet_of_health_2]
        defaults: {abilities: {cha: 18}, feats: [spell_penetration], items: [gloves_of_dexterity_4, amulet_of_health_4]}
      13:
        replaces: [cloak_of_charisma_4]
        defaults: {known: [dominate_person, greater_heroism, mass_cure_light_wounds], items: [cloak_of_charisma_6]}
      14:
        replaces: [ring_of_protection_2]
        defaults:
          known: [greater_dispel_magic]
          armor: [chain_shirt: {enhancement: 4, properties: [mithral]}]
          items: [ring_of_protection_3]
      15: {defaults: {feats: [greater_spell_penetration], weapons: [shortbow: {enhancement: 3}], items: [stone_of_good_luck]}}
      16:
        replaces: [amulet_of_health_4]
        defaults:
          abilities: {cha: 19}
          known: [shadow_evocation, greater_shout, mass_charm_monster]
          armor: [chain_shirt: {enhancement: 5, properties: [mithral]}]
          items: [amulet_of_health_6]
      17:
        replaces: [gloves_of_dexterity_4, ring_of_protection_3]
        defaults: {known: [mass_cure_moderate_wounds], items: [gloves_of_dexterity_6, ring_of_protection_4]}
      18: {defaults: {feats: [great_fortitude], weapons: [shortbow: {enhancement: 4}]}}
      19:
        replaces: [ring_of_protection_4]
        defaults:
          known: [eyebite]
          armor: [chain_shirt: {enhancement: 5, properties: [mithral, moderate_fortification]}]
          items: [ring_of_protection_5]
      20: {defaults: {abilities: {cha: 20}, weapons: [shortbow: {enhancement: 5}]}}

  ready_sorcerer:
    description: The scores, feats, spells and gear of `sorcerer_1` to `sorcerer_20`.
    add: {skills: {bluff: hit_dice + 3, concentration: hit_dice + 3}}
    defaults:
      description: A human sorcerer, who knows few spells and casts them often.
      race: human
      items: [tindertwigs]
      # It is too weak to tear a web.
      actions: &burns_free
        burn_free: {do: use_item, using: tindertwigs, requires: self.hp > 8 or round > 20, base: 21}
    by_level:
      1:
        defaults:
          abilities: {str: 8, dex: 14, con: 13, wis: 12, cha: 15}
          feats: [toughness, point_blank_shot]
          known: [acid_splash, daze, disrupt_undead, ray_of_frost, magic_missile, burning_hands]
          weapons: [light_crossbow: {ammunition: 20}, spear]
          items: [potion_of_cure_light_wounds, acid_flask]
      2: {defaults: {known: [flare], weapons: [light_crossbow: {masterwork: true}], items: [scroll_of_magic_missile]}}
      3:
        replaces: [scroll_of_magic_missile]
        defaults: {feats: [precise_shot], known: [mage_armor], items: [wand_of_magic_missile]}
      4:
        replaces: [potion_of_cure_light_wounds, acid_flask]
        defaults:
          abilities: {cha: 16}
          known: [scorching_ray]
          items: [ring_of_protection_1, potion_of_cure_moderate_wounds, scroll_of_see_invisibility]
      5: {defaults: {known: [ray_of_enfeeblement, glitterdust], items: [cloak_of_charisma_2]}}
      6: {defaults: {feats: [spell_focus: evocation], known: [fireball], items: [wand_of_magic_missile: {caster_level: 3}]}}
      7: {defaults: {known: [shield, mirror_image, haste], items: [amulet_of_health_2]}}
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {cha: 17}
          known: [enervation]
          items: [gloves_of_dexterity_2, potion_of_cure_serious_wounds, wand_of_magic_missile: {caster_level: 5}]
      9:
        replaces: [cloak_of_charisma_2]
        defaults: {feats: [spell_penetration], known: [web, slow, greater_invisibility], items: [cloak_of_charisma_4]}
      10:
        replaces: [ring_of_protection_1]
        defaults: {known: [cone_of_cold], items: [ring_of_protection_2, wand_of_magic_missile: {caster_level: 9}]}
      11: {defaults: {known: [false_life, lightning_bolt, confusion, hold_monster], items: [bracers_of_armor_4]}}
      12:
        replaces: [amulet_of_health_2]
        defaults: {abilities: {cha: 18}, feats: [improved_initiative], known: [disintegrate], items: [amulet_of_health_4]}
      13:
        replaces: [cloak_of_charisma_4]
        defaults: {known: [stoneskin, baleful_polymorph, chain_lightning], items: [cloak_of_charisma_6]}
      14:
        replaces: [gloves_of_dexterity_2, ring_of_protection_2]
        defaults: {known: [finger_of_death], items: [gloves_of_dexterity_4, ring_of_protection_3]}
      15:
        replaces: [bracers_of_armor_4]
        defaults:
          feats: [greater_spell_penetration]
          known: [feeblemind, greater_dispel_magic, delayed_blast_fireball]
          items: [stone_of_good_luck, bracers_of_armor_6]
      16: {replaces: [amulet_of_health_4], defaults: {abilities: {cha: 19}, known: [horrid_wilting], items: [amulet_of_health_6]}}
      17:
        replaces: [ring_of_protection_3]
        defaults: {known: [waves_of_exhaustion, power_word_stun], items: [ring_of_protection_4]}
      18:
        replaces: [gloves_of_dexterity_4, bracers_of_armor_6]
        defaults:
          feats: [greater_spell_focus: evocation]
          known: [meteor_swarm]
          items: [gloves_of_dexterity_6, bracers_of_armor_8]
      19: {replaces: [ring_of_protection_4], defaults: {known: [polar_ray, mass_hold_monster], items: [ring_of_protection_5]}}
      20: {defaults: {abilities: {cha: 20}, known: [power_word_kill], items: [ring_of_evasion]}}

  ready_wizard:
    description: The scores, feats, spells and gear of `wizard_1` to `wizard_20`.
    add: {skills: {concentration: hit_dice + 3}}
    defaults:
      description: A human wizard with spells that blast and spells that bind.
      race: human
      items: [tindertwigs]
      actions: *burns_free
    by_level:
      1:
        defaults:
          abilities: {str: 8, dex: 14, con: 13, int: 15, wis: 12}
          feats: [toughness, improved_initiative]
          prepares: [ray_of_frost, daze, acid_splash, magic_missile, sleep, mage_armor, ray_of_enfeeblement]
          weapons: [light_crossbow: {ammunition: 20}, quarterstaff]
          items: [potion_of_cure_light_wounds]
      2:
        defaults: {weapons: [light_crossbow: {masterwork: true}], items: [scroll_of_magic_missile, scroll_of_burning_hands: 2]}
      3:
        replaces: [scroll_of_magic_missile]
        defaults:
          feats: [spell_focus: evocation]
          prepares: [scorching_ray, glitterdust, web, mirror_image, false_life]
          items: [cloak_of_resistance_1, wand_of_magic_missile, scroll_of_see_invisibility]
      4:
        replaces: [potion_of_cure_light_wounds]
        defaults: {abilities: {int: 16}, items: [ring_of_protection_1, potion_of_cure_moderate_wounds]}
      5: {defaults: {prepares: [fireball, haste, lightning_bolt, slow, displacement], items: [headband_of_intellect_2]}}
      6: {defaults: {feats: [combat_casting], items: [wand_of_magic_missile: {caster_level: 3}]}}
      7:
        replaces: [sleep, cloak_of_resistance_1]
        defaults:
          prepares: [enervation, confusion, greater_invisibility, ice_storm, stoneskin]
          items: [cloak_of_resistance_2, amulet_of_health_2]
      8:
        replaces: [potion_of_cure_moderate_wounds]
        defaults:
          abilities: {int: 17}
          items: [gloves_of_dexterity_2, potion_of_cure_serious_wounds, wand_of_magic_missile: {caster_level: 5}]
      9:
        replaces: [headband_of_intellect_2, scroll_of_burning_hands]
        defaults:
          feats: [spell_penetration]
          prepares: [cone_of_cold, hold_monster, baleful_polymorph, feeblemind]
          items: [headband_of_intellect_4]
      10:
        replaces: [cloak_of_resistance_2, ring_of_protection_1]
        defaults:
          feats: [empower_spell]
          items: [cloak_of_resistance_3, ring_of_protection_2, wand_of_magic_missile: {caster_level: 9}]
      11:
        defaults: {prepares: [disintegrate, chain_lightning, flesh_to_stone, greater_dispel_magic], items: [bracers_of_armor_4]}
      12:
        replaces: [amulet_of_health_2]
        defaults: {abilities: {int: 18}, feats: [greater_spell_penetration], items: [amulet_of_health_4]}
      13:
        replaces: [headband_of_intellect_4, cloak_of_resistance_3]
        defaults:
          prepares: [finger_of_death, delayed_blast_fireball, waves_of_exhaustion, prismatic_spray]
          items: [headband_of_intellect_6, cloak_of_resistance_4]
      14:
        replaces: [gloves_of_dexterity_2, ring_of_protection_2]
        defaults: {items: [gloves_of_dexterity_4, ring_of_protection_3]}
      15:
        replaces: [cloak_of_resistance_4, bracers_of_armor_4]
        defaults:
          feats: [quicken_spell, greater_spell_focus: evocation]
          prepares: [horrid_wilting, power_word_stun, polar_ray, maze]
          items: [cloak_of_resistance_5, bracers_of_armor_6]
      16: {replaces: [amulet_of_health_4], defaults: {abilities: {int: 19}, items: [amulet_of_health_6]}}
      17:
        replaces: [ring_of_protection_3]
        defaults:
          prepares: [meteor_swarm, mass_hold_monster, power_word_kill, energy_drain]
          items: [stone_of_good_luck, ring_of_protection_4]
      18:
        replaces: [gloves_of_dexterity_4, bracers_of_armor_6]
        defaults: {feats: [great_fortitude], items: [gloves_of_dexterity_6, bracers_of_armor_8]}
      19: {replaces: [ring_of_protection_4], defaults: {items: [ring_of_protection_5]}}
      20: {defaults: {abilities: {int: 20}, feats: [maximize_spell], items: [ring_of_evasion]}}

creatures:
  bard_1: {classes: {bard: 1}, templates: [ready_bard], challenge_rating: 1}
  bard_2: {classes: {bard: 2}, templates: [ready_bard], challenge_rating: 2}
  bard_3: {classes: {bard: 3}, templates: [ready_bard], challenge_rating: 3}
  bard_4: {classes: {bard: 4}, templates: [ready_bard], challenge_rating: 4}
  bard_5: {classes: {bard: 5}, templates: [ready_bard], challenge_rating: 5}
  bard_6: {classes: {bard: 6}, templates: [ready_bard], challenge_rating: 6}
  bard_7: {classes: {bard: 7}, templates: [ready_bard], challenge_rating: 7}
  bard_8: {classes: {bard: 8}, templates: [ready_bard], challenge_rating: 8}
  bard_9: {classes: {bard: 9}, templates: [ready_bard], challenge_rating: 9}
  bard_10: {classes: {bard: 10}, templates: [ready_bard], challenge_rating: 10}
  bard_11: {classes: {bard: 11}, templates: [ready_bard], challenge_rating: 11}
  bard_12: {classes: {bard: 12}, templates: [ready_bard], challenge_rating: 12}
  bard_13: {classes: {bard: 13}, templates: [ready_bard], challenge_rating: 13}
  bard_14: {classes: {bard: 14}, templates: [ready_bard], challenge_rating: 14}
  bard_15: {classes: {bard: 15}, templates: [ready_bard], challenge_rating: 15}
  bard_16: {classes: {bard: 16}, templates: [ready_bard], challenge_rating: 16}
  bard_17: {classes: {bard: 17}, templates: [ready_bard], challenge_rating: 17}
  bard_18: {classes: {bard: 18}, templates: [ready_bard], challenge_rating: 18}
  bard_19: {classes: {bard: 19}, templates: [ready_bard], challenge_rating: 19}
  bard_20: {classes: {bard: 20}, templates: [ready_bard], challenge_rating: 20}

  sorcerer_1: {classes: {sorcerer: {level: 1, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 1}
  sorcerer_2: {classes: {sorcerer: {level: 2, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 2}
  sorcerer_3: {classes: {sorcerer: {level: 3, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 3}
  sorcerer_4: {classes: {sorcerer: {level: 4, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 4}
  sorcerer_6: {classes: {sorcerer: {level: 6, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 6}
  sorcerer_7: {classes: {sorcerer: {level: 7, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 7}
  sorcerer_8: {classes: {sorcerer: {level: 8, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 8}
  sorcerer_9: {classes: {sorcerer: {level: 9, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 9}
  sorcerer_10: {classes: {sorcerer: {level: 10, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 10}
  sorcerer_11: {classes: {sorcerer: {level: 11, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 11}
  sorcerer_12: {classes: {sorcerer: {level: 12, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 12}
  sorcerer_13: {classes: {sorcerer: {level: 13, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 13}
  sorcerer_14: {classes: {sorcerer: {level: 14, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 14}
  sorcerer_15: {classes: {sorcerer: {level: 15, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 15}
  sorcerer_16: {classes: {sorcerer: {level: 16, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 16}
  sorcerer_17: {classes: {sorcerer: {level: 17, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 17}
  sorcerer_18: {classes: {sorcerer: {level: 18, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 18}
  sorcerer_19: {classes: {sorcerer: {level: 19, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 19}
  sorcerer_20: {classes: {sorcerer: {level: 20, with: [raven]}}, templates: [ready_sorcerer], challenge_rating: 20}

  wizard_2: {classes: {wizard: {level: 2, with: [owl]}}, templates: [ready_wizard], challenge_rating: 2}
  wizard_3: {classes: {wizard: {level: 3, with: [owl]}}, templates: [ready_wizard], challenge_rating: 3}
  wizard_4: {classes: {wizard: {level: 4, with: [owl]}}, templates: [ready_wizard], challenge_rating: 4}
  wizard_6: {classes: {wizard: {level: 6, with: [owl]}}, templates: [ready_wizard], challenge_rating: 6}
  wizard_7: {classes: {wizard: {level: 7, with: [owl]}}, templates: [ready_wizard], challenge_rating: 7}
  wizard_8: {classes: {wizard: {level: 8, with: [owl]}}, templates: [ready_wizard], challenge_rating: 8}
  wizard_9: {classes: {wizard: {level: 9, with: [owl]}}, templates: [ready_wizard], challenge_rating: 9}
  wizard_11: {classes: {wizard: {level: 11, with: [owl]}}, templates: [ready_wizard], challenge_rating: 11}
  wizard_12: {classes: {wizard: {level: 12, with: [owl]}}, templates: [ready_wizard], challenge_rating: 12}
  wizard_13: {classes: {wizard: {level: 13, with: [owl]}}, templates: [ready_wizard], challenge_rating: 13}
  wizard_14: {classes: {wizard: {level: 14, with: [owl]}}, templates: [ready_wizard], challenge_rating: 14}
  wizard_15: {classes: {wizard: {level: 15, with: [owl]}}, templates: [ready_wizard], challenge_rating: 15}
  wizard_16: {classes: {wizard: {level: 16, with: [owl]}}, templates: [ready_wizard], challenge_rating: 16}
  wizard_17: {classes: {wizard: {level: 17, with: [owl]}}, templates: [ready_wizard], challenge_rating: 17}
  wizard_18: {classes: {wizard: {level: 18, with: [owl]}}, templates: [ready_wizard], challenge_rating: 18}
  wizard_19: {classes: {wizard: {level: 19, with: [owl]}}, templates: [ready_wizard], challenge_rating: 19}
  wizard_20: {classes: {wizard: {level: 20, with: [owl]}}, templates: [ready_wizard], challenge_rating: 20}

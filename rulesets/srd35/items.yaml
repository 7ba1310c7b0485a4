# Open Game Content: see LICENSE.md.
#
# A potion, scroll or wand has the lowest caster level for its spell unless it says. A creature can
# carry a better one: `wand_of_fireball: {caster_level: 8, charges: 12}`.
items:
  # Worn
  amulet_of_natural_armor_1: {bonuses: {natural_armor: 1, type: enhancement}}
  amulet_of_natural_armor_2: {bonuses: {natural_armor: 2, type: enhancement}}
  amulet_of_natural_armor_3: {bonuses: {natural_armor: 3, type: enhancement}}
  amulet_of_natural_armor_4: {bonuses: {natural_armor: 4, type: enhancement}}
  amulet_of_natural_armor_5: {bonuses: {natural_armor: 5, type: enhancement}}
  bracers_of_armor_1: {bonuses: [{ac: 1, type: armor}, {ac: 1, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_2: {bonuses: [{ac: 2, type: armor}, {ac: 2, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_3: {bonuses: [{ac: 3, type: armor}, {ac: 3, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_4: {bonuses: [{ac: 4, type: armor}, {ac: 4, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_5: {bonuses: [{ac: 5, type: armor}, {ac: 5, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_6: {bonuses: [{ac: 6, type: armor}, {ac: 6, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_7: {bonuses: [{ac: 7, type: armor}, {ac: 7, type: force_armor, against: bodiless_touch}]}
  bracers_of_armor_8: {bonuses: [{ac: 8, type: armor}, {ac: 8, type: force_armor, against: bodiless_touch}]}
  cloak_of_resistance_1: {bonuses: {saves: 1, type: resistance}}
  cloak_of_resistance_2: {bonuses: {saves: 2, type: resistance}}
  cloak_of_resistance_3: {bonuses: {saves: 3, type: resistance}}
  cloak_of_resistance_4: {bonuses: {saves: 4, type: resistance}}
  cloak_of_resistance_5: {bonuses: {saves: 5, type: resistance}}
  ring_of_protection_1: {bonuses: {ac: 1, type: deflection}}
  ring_of_protection_2: {bonuses: {ac: 2, type: deflection}}
  ring_of_protection_3: {bonuses: {ac: 3, type: deflection}}
  ring_of_protection_4: {bonuses: {ac: 4, type: deflection}}
  ring_of_protection_5: {bonuses: {ac: 5, type: deflection}}
  gauntlets_of_ogre_power: {bonuses: {str: 2, type: enhancement}}
  belt_of_giant_strength_4: {bonuses: {str: 4, type: enhancement}}
  belt_of_giant_strength_6: {bonuses: {str: 6, type: enhancement}}
  gloves_of_dexterity_2: {bonuses: {dex: 2, type: enhancement}}
  gloves_of_dexterity_4: {bonuses: {dex: 4, type: enhancement}}
  gloves_of_dexterity_6: {bonuses: {dex: 6, type: enhancement}}
  amulet_of_health_2: {bonuses: {con: 2, type: enhancement}}
  amulet_of_health_4: {bonuses: {con: 4, type: enhancement}}
  amulet_of_health_6: {bonuses: {con: 6, type: enhancement}}
  headband_of_intellect_2: {bonuses: {int: 2, type: enhancement}}
  headband_of_intellect_4: {bonuses: {int: 4, type: enhancement}}
  headband_of_intellect_6: {bonuses: {int: 6, type: enhancement}}
  periapt_of_wisdom_2: {bonuses: {wis: 2, type: enhancement}}
  periapt_of_wisdom_4: {bonuses: {wis: 4, type: enhancement}}
  periapt_of_wisdom_6: {bonuses: {wis: 6, type: enhancement}}
  cloak_of_charisma_2: {bonuses: {cha: 2, type: enhancement}}
  cloak_of_charisma_4: {bonuses: {cha: 4, type: enhancement}}
  cloak_of_charisma_6: {bonuses: {cha: 6, type: enhancement}}
  boots_of_striding_and_springing: {bonuses: {land_speed: 10, type: enhancement}}
  minor_cloak_of_displacement: {concealment: 20%}
  mantle_of_spell_resistance: {spell_resistance: 21}
  periapt_of_health: {immunities: [disease]}
  periapt_of_proof_against_poison: {immunities: [poison]}
  ring_of_evasion: {switches: [evasion]}
  stone_of_good_luck: {bonuses: {saves: 1, checks: 1, type: luck}}
  minor_ring_of_acid_resistance: {resistances: {acid: 10}}
  minor_ring_of_cold_resistance: {resistances: {cold: 10}}
  minor_ring_of_electricity_resistance: {resistances: {electricity: 10}}
  minor_ring_of_fire_resistance: {resistances: {fire: 10}}
  minor_ring_of_sonic_resistance: {resistances: {sonic: 10}}
  major_ring_of_acid_resistance: {resistances: {acid: 20}}
  greater_ring_of_acid_resistance: {resistances: {acid: 30}}
  major_ring_of_cold_resistance: {resistances: {cold: 20}}
  greater_ring_of_cold_resistance: {resistances: {cold: 30}}
  major_ring_of_electricity_resistance: {resistances: {electricity: 20}}
  greater_ring_of_electricity_resistance: {resistances: {electricity: 30}}
  major_ring_of_fire_resistance: {resistances: {fire: 20}}
  greater_ring_of_fire_resistance: {resistances: {fire: 30}}
  major_ring_of_sonic_resistance: {resistances: {sonic: 20}}
  greater_ring_of_sonic_resistance: {resistances: {sonic: 30}}
  amulet_of_mighty_fists_1: {enchants: [{with: natural, enhancement: 1}, {with: unarmed_strike, enhancement: 1}]}
  amulet_of_mighty_fists_2: {enchants: [{with: natural, enhancement: 2}, {with: unarmed_strike, enhancement: 2}]}
  amulet_of_mighty_fists_3: {enchants: [{with: natural, enhancement: 3}, {with: unarmed_strike, enhancement: 3}]}
  amulet_of_mighty_fists_4: {enchants: [{with: natural, enhancement: 4}, {with: unarmed_strike, enhancement: 4}]}
  amulet_of_mighty_fists_5: {enchants: [{with: natural, enhancement: 5}, {with: unarmed_strike, enhancement: 5}]}
  ring_of_force_shield: {bonuses: [{ac: 2, type: shield}, {ac: 2, type: force_shield, against: bodiless_touch}]}
  ring_of_freedom_of_movement:
    immunities:
      [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still, gripped_by_mind,
       pinned_by_mind, stranded, in_acid_fog, in_mud, in_overgrowth, in_solid_fog, in_web, on_soft_ground]
    bonuses: {resist_grapple: 100}
    switches: [free_movement]
  necklace_of_adaptation: {immunities: [gas]}
  phylactery_of_undead_turning: {bonuses: {turning_level: 4}}
  robe_of_the_archmagi:
    description: For an arcane caster of its own alignment.
    bonuses: [{ac: 5, type: armor}, {saves: 4, type: resistance}, {spell_penetration: 2, type: enhancement}]
    spell_resistance: 18
  lesser_bracers_of_archery:
    description: Its wearer has +1 to hit with a bow.
    bonuses: {ranged_attack: 1, type: competence}
    triggers: [{trigger: while, requires: not self.wields.bow, effects: [bonuses: {ranged_attack: -1, name: no bow}]}]
  greater_bracers_of_archery:
    triggers:
      - {trigger: while, requires: self.wields.bow, effects: [bonuses: {ranged_attack: 2, ranged_damage: 1, type: competence}]}
  boots_of_speed:
    description: They give haste for 10 rounds, from the first turn that their wearer starts without it.
    triggers:
      - trigger: turn_start
        requires: not (self.under.haste or self.is.helpless)
        cooldown: 1000
        effects:
          - bonuses: [{attack: 1}, {ac: 1, ref: 1, type: dodge}, {speed: 30, type: enhancement, up_to_double: true}]
            switches: [extra_attack]
            immunities: [haste]
            rounds: 10
  brooch_of_shielding:
    description: It stops 101 points of damage from magic missiles, and then melts.
    triggers:
      - trigger: targeted
        requires: moment.using.magic_missile
        once: true
        affects: self
        effects: [{resistances: {magic_missile: 101}, prevents: 101, instant: true}]

  # Splash weapons
  acid_flask:
    description: Thrown up to 10 feet, its first range increment, for 1d6 acid damage and a splash of 1.
    tags: [acid, area, any_number, missile]
    affects: ray
    range: 10
    provokes: true
    effects:
      - {damage: 1d6, type: acid}
      - then: {affects: {aura: 5}, around_target: true, others: true, tags: [area, any_number], effects: [{damage: 1, type: acid}]}
  alchemists_fire:
    description: Thrown up to 10 feet, its first range increment, for 1d6 fire damage, 1d6 more a round later, and a splash of 1.
    tags: [fire, area, any_number, missile]
    affects: ray
    range: 10
    provokes: true
    effects:
      - {damage: 1d6, type: fire}
      - {damage: 1d6, type: fire, after: 1}
      - then: {affects: {aura: 5}, around_target: true, others: true, tags: [area, any_number], effects: [{damage: 1, type: fire}]}
  tindertwigs:
    description: Twigs that strike a flame. With one, its user burns away the web that it is stuck in, and takes 2d4 fire damage.
    charges: 3
    tags: [burning_web]
    affects: self
    requires: self.is.in_web and self.is.stuck
    effects: [{damage: 2d4, type: fire, helpful: true}, {remove: [web], helpful: true}]

  # Potions. The drinker is the subject, of a harmful one too.
  potion_of_aid: {potion: aid}
  potion_of_barkskin: {potion: barkskin}
  potion_of_bears_endurance: {potion: bears_endurance}
  potion_of_blur: {potion: blur}
  potion_of_bulls_strength: {potion: bulls_strength}
  potion_of_cats_grace: {potion: cats_grace}
  potion_of_cure_light_wounds: {potion: cure_light_wounds}
  potion_of_cure_minor_wounds: {potion: cure_minor_wounds}
  potion_of_cure_moderate_wounds: {potion: cure_moderate_wounds}
  potion_of_cure_serious_wounds: {potion: cure_serious_wounds}
  potion_of_delay_poison: {potion: delay_poison}
  potion_of_displacement: {potion: displacement}
  potion_of_eagles_splendor: {potion: eagles_splendor}
  potion_of_enlarge_person: {potion: enlarge_person}
  potion_of_fly: {potion: fly}
  potion_of_foxs_cunning: {potion: foxs_cunning}
  potion_of_gaseous_form: {potion: gaseous_form}
  potion_of_good_hope: {potion: good_hope, caster_level: 7}
  potion_of_greater_magic_fang: {potion: greater_magic_fang}
  potion_of_haste: {potion: haste}
  potion_of_heroism: {potion: heroism}
  potion_of_hide_from_animals: {potion: hide_from_animals}
  potion_of_hide_from_undead: {potion: hide_from_undead}
  potion_of_inflict_light_wounds: {potion: inflict_light_wounds}
  potion_of_inflict_minor_wounds: {potion: inflict_minor_wounds}
  potion_of_inflict_moderate_wounds: {potion: inflict_moderate_wounds}
  potion_of_inflict_serious_wounds: {potion: inflict_serious_wounds}
  potion_of_invisibility: {potion: invisibility}
  potion_of_mage_armor: {potion: mage_armor}
  potion_of_magic_circle_against_evil: {potion: magic_circle_against_evil}
  potion_of_magic_fang: {potion: magic_fang}
  potion_of_neutralize_poison: {potion: neutralize_poison, caster_level: 5}
  potion_of_owls_wisdom: {potion: owls_wisdom}
  potion_of_protection_from_arrows: {potion: protection_from_arrows}
  potion_of_protection_from_chaos: {potion: protection_from_chaos}
  potion_of_protection_from_energy: {potion: protection_from_energy}
  potion_of_protection_from_evil: {potion: protection_from_evil}
  potion_of_protection_from_good: {potion: protection_from_good}
  potion_of_protection_from_law: {potion: protection_from_law}
  potion_of_rage: {potion: rage}
  potion_of_reduce_person: {potion: reduce_person}
  potion_of_remove_blindness_deafness: {potion: remove_blindness_deafness}
  potion_of_remove_curse: {potion: remove_curse, caster_level: 5}
  potion_of_remove_fear: {potion: remove_fear}
  potion_of_remove_paralysis: {potion: remove_paralysis}
  potion_of_resist_acid: {potion: resist_acid}
  potion_of_resist_cold: {potion: resist_cold}
  potion_of_resist_electricity: {potion: resist_electricity}
  potion_of_resist_fire: {potion: resist_fire}
  potion_of_resist_sonic: {potion: resist_sonic}
  potion_of_resistance: {potion: resistance}
  potion_of_sanctuary: {potion: sanctuary}
  potion_of_shield_of_faith: {potion: shield_of_faith}
  potion_of_virtue: {potion: virtue}

  # Scrolls
  scroll_of_acid_arrow: {scroll: acid_arrow}
  scroll_of_acid_splash: {scroll: acid_splash}
  scroll_of_aid: {scroll: aid}
  scroll_of_baleful_polymorph: {scroll: baleful_polymorph}
  scroll_of_bane: {scroll: bane}
  scroll_of_banishment: {scroll: banishment}
  scroll_of_barkskin: {scroll: barkskin}
  scroll_of_bears_endurance: {scroll: bears_endurance}
  scroll_of_bestow_curse: {scroll: bestow_curse}
  scroll_of_black_tentacles: {scroll: black_tentacles}
  scroll_of_blade_barrier: {scroll: blade_barrier}
  scroll_of_bless: {scroll: bless}
  scroll_of_blight: {scroll: blight}
  scroll_of_blindness: {scroll: blindness}
  scroll_of_blink: {scroll: blink}
  scroll_of_blur: {scroll: blur}
  scroll_of_bulls_strength: {scroll: bulls_strength}
  scroll_of_burning_hands: {scroll: burning_hands}
  scroll_of_call_lightning: {scroll: call_lightning}
  scroll_of_cats_grace: {scroll: cats_grace}
  scroll_of_cause_fear: {scroll: cause_fear}
  scroll_of_chain_lightning: {scroll: chain_lightning}
  scroll_of_charm_monster: {scroll: charm_monster}
  scroll_of_charm_person: {scroll: charm_person}
  scroll_of_cloudkill: {scroll: cloudkill}
  scroll_of_color_spray: {scroll: color_spray}
  scroll_of_command: {scroll: command}
  scroll_of_cone_of_cold: {scroll: cone_of_cold}
  scroll_of_confusion: {scroll: confusion}
  scroll_of_crushing_despair: {scroll: crushing_despair}
  scroll_of_cure_critical_wounds: {scroll: cure_critical_wounds}
  scroll_of_cure_light_wounds: {scroll: cure_light_wounds}
  scroll_of_cure_minor_wounds: {scroll: cure_minor_wounds}
  scroll_of_cure_moderate_wounds: {scroll: cure_moderate_wounds}
  scroll_of_cure_serious_wounds: {scroll: cure_serious_wounds}
  scroll_of_daze: {scroll: daze}
  scroll_of_daze_monster: {scroll: daze_monster}
  scroll_of_deafness: {scroll: deafness}
  scroll_of_death_ward: {scroll: death_ward}
  scroll_of_deep_slumber: {scroll: deep_slumber}
  scroll_of_destruction: {scroll: destruction}
  scroll_of_dimension_door: {scroll: dimension_door}
  scroll_of_disintegrate: {scroll: disintegrate}
  scroll_of_dismissal: {scroll: dismissal}
  scroll_of_dispel_magic: {scroll: dispel_magic}
  scroll_of_displacement: {scroll: displacement}
  scroll_of_disrupt_undead: {scroll: disrupt_undead}
  scroll_of_divine_favor: {scroll: divine_favor}
  scroll_of_divine_power: {scroll: divine_power}
  scroll_of_dominate_person: {scroll: dominate_person}
  scroll_of_doom: {scroll: doom}
  scroll_of_eagles_splendor: {scroll: eagles_splendor}
  scroll_of_enervation: {scroll: enervation}
  scroll_of_enlarge_person: {scroll: enlarge_person}
  scroll_of_entangle: {scroll: entangle}
  scroll_of_expeditious_retreat: {scroll: expeditious_retreat}
  scroll_of_faerie_fire: {scroll: faerie_fire}
  scroll_of_false_life: {scroll: false_life}
  scroll_of_fear: {scroll: fear}
  scroll_of_feeblemind: {scroll: feeblemind}
  scroll_of_finger_of_death: {scroll: finger_of_death}
  scroll_of_fire_shield: {scroll: fire_shield}
  scroll_of_fire_storm: {scroll: fire_storm}
  scroll_of_fireball: {scroll: fireball}
  scroll_of_flame_strike: {scroll: flame_strike}
  scroll_of_flaming_sphere: {scroll: flaming_sphere}
  scroll_of_flare: {scroll: flare}
  scroll_of_flesh_to_stone: {scroll: flesh_to_stone}
  scroll_of_fly: {scroll: fly}
  scroll_of_foxs_cunning: {scroll: foxs_cunning}
  scroll_of_freedom_of_movement: {scroll: freedom_of_movement}
  scroll_of_ghoul_touch: {scroll: ghoul_touch}
  scroll_of_glitterdust: {scroll: glitterdust}
  scroll_of_good_hope: {scroll: good_hope, caster_level: 7}
  scroll_of_grease: {scroll: grease}
  scroll_of_greater_dispel_magic: {scroll: greater_dispel_magic}
  scroll_of_greater_invisibility: {scroll: greater_invisibility}
  scroll_of_harm: {scroll: harm}
  scroll_of_haste: {scroll: haste}
  scroll_of_heal: {scroll: heal}
  scroll_of_heroism: {scroll: heroism}
  scroll_of_hideous_laughter: {scroll: hideous_laughter}
  scroll_of_hold_animal: {scroll: hold_animal}
  scroll_of_hold_monster: {scroll: hold_monster}
  scroll_of_hold_person: {scroll: hold_person}
  scroll_of_holy_word: {scroll: holy_word}
  scroll_of_horrid_wilting: {scroll: horrid_wilting}
  scroll_of_ice_storm: {scroll: ice_storm}
  scroll_of_inflict_critical_wounds: {scroll: inflict_critical_wounds}
  scroll_of_inflict_light_wounds: {scroll: inflict_light_wounds}
  scroll_of_inflict_minor_wounds: {scroll: inflict_minor_wounds}
  scroll_of_inflict_moderate_wounds: {scroll: inflict_moderate_wounds}
  scroll_of_inflict_serious_wounds: {scroll: inflict_serious_wounds}
  scroll_of_invisibility: {scroll: invisibility}
  scroll_of_lightning_bolt: {scroll: lightning_bolt}
  scroll_of_longstrider: {scroll: longstrider}
  scroll_of_mage_armor: {scroll: mage_armor}
  scroll_of_magic_fang: {scroll: magic_fang}
  scroll_of_magic_missile: {scroll: magic_missile}
  scroll_of_magic_weapon: {scroll: magic_weapon}
  scroll_of_mass_cure_light_wounds: {scroll: mass_cure_light_wounds}
  scroll_of_mass_heal: {scroll: mass_heal}
  scroll_of_mass_inflict_light_wounds: {scroll: mass_inflict_light_wounds}
  scroll_of_maze: {scroll: maze}
  scroll_of_meteor_swarm: {scroll: meteor_swarm}
  scroll_of_mirror_image: {scroll: mirror_image}
  scroll_of_neutralize_poison: {scroll: neutralize_poison, level: 3}
  scroll_of_obscuring_mist: {scroll: obscuring_mist}
  scroll_of_owls_wisdom: {scroll: owls_wisdom}
  scroll_of_phantasmal_killer: {scroll: phantasmal_killer}
  scroll_of_poison: {scroll: poison}
  scroll_of_power_word_stun: {scroll: power_word_stun}
  scroll_of_prayer: {scroll: prayer}
  scroll_of_protection_from_chaos: {scroll: protection_from_chaos}
  scroll_of_protection_from_energy: {scroll: protection_from_energy}
  scroll_of_protection_from_evil: {scroll: protection_from_evil}
  scroll_of_protection_from_good: {scroll: protection_from_good}
  scroll_of_protection_from_law: {scroll: protection_from_law}
  scroll_of_ray_of_enfeeblement: {scroll: ray_of_enfeeblement}
  scroll_of_ray_of_exhaustion: {scroll: ray_of_exhaustion}
  scroll_of_ray_of_frost: {scroll: ray_of_frost}
  scroll_of_remove_blindness_deafness: {scroll: remove_blindness_deafness}
  scroll_of_remove_curse: {scroll: remove_curse}
  scroll_of_remove_fear: {scroll: remove_fear}
  scroll_of_remove_paralysis: {scroll: remove_paralysis}
  scroll_of_resist_acid: {scroll: resist_acid}
  scroll_of_resist_cold: {scroll: resist_cold}
  scroll_of_resist_electricity: {scroll: resist_electricity}
  scroll_of_resist_fire: {scroll: resist_fire}
  scroll_of_resist_sonic: {scroll: resist_sonic}
  scroll_of_resistance: {scroll: resistance}
  scroll_of_righteous_might: {scroll: righteous_might}
  scroll_of_scare: {scroll: scare}
  scroll_of_scorching_ray: {scroll: scorching_ray}
  scroll_of_searing_light: {scroll: searing_light}
  scroll_of_see_invisibility: {scroll: see_invisibility}
  scroll_of_shield: {scroll: shield}
  scroll_of_shield_of_faith: {scroll: shield_of_faith}
  scroll_of_shocking_grasp: {scroll: shocking_grasp}
  scroll_of_shout: {scroll: shout}
  scroll_of_silence: {scroll: silence}
  scroll_of_slay_living: {scroll: slay_living}
  scroll_of_sleep: {scroll: sleep}
  scroll_of_slow: {scroll: slow}
  scroll_of_sound_burst: {scroll: sound_burst}
  scroll_of_spell_resistance: {scroll: spell_resistance}
  scroll_of_spiritual_weapon: {scroll: spiritual_weapon}
  scroll_of_stinking_cloud: {scroll: stinking_cloud}
  scroll_of_stone_to_flesh: {scroll: stone_to_flesh}
  scroll_of_stoneskin: {scroll: stoneskin}
  scroll_of_summon_monster_i: {scroll: summon_monster_i}
  scroll_of_summon_monster_ii: {scroll: summon_monster_ii}
  scroll_of_summon_monster_iii: {scroll: summon_monster_iii}
  scroll_of_summon_monster_iv: {scroll: summon_monster_iv}
  scroll_of_touch_of_fatigue: {scroll: touch_of_fatigue}
  scroll_of_touch_of_idiocy: {scroll: touch_of_idiocy}
  scroll_of_true_seeing: {scroll: true_seeing}
  scroll_of_true_strike: {scroll: true_strike}
  scroll_of_vampiric_touch: {scroll: vampiric_touch}
  scroll_of_virtue: {scroll: virtue}
  scroll_of_wall_of_fire: {scroll: wall_of_fire}
  scroll_of_wall_of_force: {scroll: wall_of_force}
  scroll_of_wall_of_stone: {scroll: wall_of_stone}
  scroll_of_waves_of_fatigue: {scroll: waves_of_fatigue}
  scroll_of_web: {scroll: web}

  # Wands
  wand_of_acid_arrow: {wand: acid_arrow}
  wand_of_acid_splash: {wand: acid_splash}
  wand_of_aid: {wand: aid}
  wand_of_bane: {wand: bane}
  wand_of_barkskin: {wand: barkskin}
  wand_of_bears_endurance: {wand: bears_endurance}
  wand_of_bestow_curse: {wand: bestow_curse}
  wand_of_black_tentacles: {wand: black_tentacles}
  wand_of_bless: {wand: bless}
  wand_of_blindness: {wand: blindness}
  wand_of_blink: {wand: blink}
  wand_of_blur: {wand: blur}
  wand_of_bulls_strength: {wand: bulls_strength}
  wand_of_burning_hands: {wand: burning_hands}
  wand_of_call_lightning: {wand: call_lightning}
  wand_of_cats_grace: {wand: cats_grace}
  wand_of_cause_fear: {wand: cause_fear}
  wand_of_charm_monster: {wand: charm_monster}
  wand_of_charm_person: {wand: charm_person}
  wand_of_color_spray: {wand: color_spray}
  wand_of_command: {wand: command}
  wand_of_confusion: {wand: confusion}
  wand_of_crushing_despair: {wand: crushing_despair}
  wand_of_cure_critical_wounds: {wand: cure_critical_wounds}
  wand_of_cure_light_wounds: {wand: cure_light_wounds}
  wand_of_cure_minor_wounds: {wand: cure_minor_wounds}
  wand_of_cure_moderate_wounds: {wand: cure_moderate_wounds}
  wand_of_cure_serious_wounds: {wand: cure_serious_wounds}
  wand_of_daze: {wand: daze}
  wand_of_daze_monster: {wand: daze_monster}
  wand_of_deafness: {wand: deafness}
  wand_of_death_ward: {wand: death_ward}
  wand_of_deep_slumber: {wand: deep_slumber}
  wand_of_dimension_door: {wand: dimension_door}
  wand_of_dispel_magic: {wand: dispel_magic}
  wand_of_displacement: {wand: displacement}
  wand_of_disrupt_undead: {wand: disrupt_undead}
  wand_of_divine_favor: {wand: divine_favor}
  wand_of_divine_power: {wand: divine_power}
  wand_of_doom: {wand: doom}
  wand_of_eagles_splendor: {wand: eagles_splendor}
  wand_of_enervation: {wand: enervation}
  wand_of_enlarge_person: {wand: enlarge_person}
  wand_of_entangle: {wand: entangle}
  wand_of_expeditious_retreat: {wand: expeditious_retreat}
  wand_of_faerie_fire: {wand: faerie_fire}
  wand_of_false_life: {wand: false_life}
  wand_of_fear: {wand: fear}
  wand_of_fire_shield: {wand: fire_shield}
  wand_of_fireball: {wand: fireball}
  wand_of_flaming_sphere: {wand: flaming_sphere}
  wand_of_flare: {wand: flare}
  wand_of_fly: {wand: fly}
  wand_of_foxs_cunning: {wand: foxs_cunning}
  wand_of_freedom_of_movement: {wand: freedom_of_movement}
  wand_of_ghoul_touch: {wand: ghoul_touch}
  wand_of_glitterdust: {wand: glitterdust}
  wand_of_good_hope: {wand: good_hope, caster_level: 7}
  wand_of_grease: {wand: grease}
  wand_of_greater_invisibility: {wand: greater_invisibility}
  wand_of_haste: {wand: haste}
  wand_of_heroism: {wand: heroism}
  wand_of_hideous_laughter: {wand: hideous_laughter}
  wand_of_hold_animal: {wand: hold_animal}
  wand_of_hold_person: {wand: hold_person, level: 2}
  wand_of_ice_storm: {wand: ice_storm}
  wand_of_inflict_critical_wounds: {wand: inflict_critical_wounds}
  wand_of_inflict_light_wounds: {wand: inflict_light_wounds}
  wand_of_inflict_minor_wounds: {wand: inflict_minor_wounds}
  wand_of_inflict_moderate_wounds: {wand: inflict_moderate_wounds}
  wand_of_inflict_serious_wounds: {wand: inflict_serious_wounds}
  wand_of_invisibility: {wand: invisibility}
  wand_of_lightning_bolt: {wand: lightning_bolt}
  wand_of_longstrider: {wand: longstrider}
  wand_of_mage_armor: {wand: mage_armor}
  wand_of_magic_fang: {wand: magic_fang}
  wand_of_magic_missile: {wand: magic_missile}
  wand_of_magic_weapon: {wand: magic_weapon}
  wand_of_mirror_image: {wand: mirror_image}
  wand_of_neutralize_poison: {wand: neutralize_poison}
  wand_of_obscuring_mist: {wand: obscuring_mist}
  wand_of_owls_wisdom: {wand: owls_wisdom}
  wand_of_phantasmal_killer: {wand: phantasmal_killer}
  wand_of_poison: {wand: poison}
  wand_of_prayer: {wand: prayer}
  wand_of_protection_from_chaos: {wand: protection_from_chaos}
  wand_of_protection_from_energy: {wand: protection_from_energy}
  wand_of_protection_from_evil: {wand: protection_from_evil}
  wand_of_protection_from_good: {wand: protection_from_good}
  wand_of_protection_from_law: {wand: protection_from_law}
  wand_of_ray_of_enfeeblement: {wand: ray_of_enfeeblement}
  wand_of_ray_of_exhaustion: {wand: ray_of_exhaustion}
  wand_of_ray_of_frost: {wand: ray_of_frost}
  wand_of_remove_blindness_deafness: {wand: remove_blindness_deafness}
  wand_of_remove_curse: {wand: remove_curse}
  wand_of_remove_fear: {wand: remove_fear}
  wand_of_remove_paralysis: {wand: remove_paralysis}
  wand_of_resist_acid: {wand: resist_acid}
  wand_of_resist_cold: {wand: resist_cold}
  wand_of_resist_electricity: {wand: resist_electricity}
  wand_of_resist_fire: {wand: resist_fire}
  wand_of_resist_sonic: {wand: resist_sonic}
  wand_of_resistance: {wand: resistance}
  wand_of_scare: {wand: scare}
  wand_of_scorching_ray: {wand: scorching_ray}
  wand_of_searing_light: {wand: searing_light, caster_level: 6}
  wand_of_see_invisibility: {wand: see_invisibility}
  wand_of_shield: {wand: shield}
  wand_of_shield_of_faith: {wand: shield_of_faith}
  wand_of_shocking_grasp: {wand: shocking_grasp}
  wand_of_shout: {wand: shout}
  wand_of_silence: {wand: silence}
  wand_of_sleep: {wand: sleep}
  wand_of_slow: {wand: slow}
  wand_of_sound_burst: {wand: sound_burst}
  wand_of_spiritual_weapon: {wand: spiritual_weapon}
  wand_of_stinking_cloud: {wand: stinking_cloud}
  wand_of_stoneskin: {wand: stoneskin}
  wand_of_summon_monster_i: {wand: summon_monster_i}
  wand_of_summon_monster_ii: {wand: summon_monster_ii}
  wand_of_summon_monster_iii: {wand: summon_monster_iii}
  wand_of_summon_monster_iv: {wand: summon_monster_iv}
  wand_of_touch_of_fatigue: {wand: touch_of_fatigue}
  wand_of_touch_of_idiocy: {wand: touch_of_idiocy}
  wand_of_true_strike: {wand: true_strike}
  wand_of_vampiric_touch: {wand: vampiric_touch}
  wand_of_virtue: {wand: virtue}
  wand_of_wall_of_fire: {wand: wall_of_fire}
  wand_of_web: {wand: web}

# Open Game Content: see ../LICENSE.md.
#
# A cleric is taken `with` two domains. Of the spells that they have for a level, that of the first is prepared.
# Domain spells that have no part in a fight are not listed.
classes:
  cleric:
    description: Prepares divine spells, any of which it can turn into a cure, and turns the undead.
    hit_die: 8
    full_first_die: true
    base_attack: class_level * 3 / 4
    base_saves: {fort: 2 + class_level / 2, ref: class_level / 3, will: 2 + class_level / 2}
    caster:
      ability: wis
      per_day:
        1: [3, 1]
        2: [4, 2]
        3: [4, 2, 1]
        4: [5, 3, 2]
        5: [5, 3, 2, 1]
        6: [5, 3, 3, 2]
        7: [6, 4, 3, 2, 1]
        8: [6, 4, 3, 3, 2]
        9: [6, 4, 4, 3, 2, 1]
        10: [6, 4, 4, 3, 3, 2]
        11: [6, 5, 4, 4, 3, 2, 1]
        12: [6, 5, 4, 4, 3, 3, 2]
        13: [6, 5, 5, 4, 4, 3, 2, 1]
        14: [6, 5, 5, 4, 4, 3, 3, 2]
        15: [6, 5, 5, 5, 4, 4, 3, 2, 1]
        16: [6, 5, 5, 5, 4, 4, 3, 3, 2]
        17: [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]
        18: [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]
        19: [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]
        20: [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]
    specials: [turn_undead: {caster_level: class_level}]
    converts_to:
      [cure_minor_wounds, cure_light_wounds, cure_moderate_wounds, cure_serious_wounds, cure_critical_wounds,
       mass_cure_light_wounds, mass_cure_moderate_wounds, mass_cure_serious_wounds, mass_cure_critical_wounds]
    defaults:
      prepares:
        [guidance, resistance, bless, shield_of_faith, divine_favor, hold_person, spiritual_weapon, sound_burst, searing_light,
         prayer, dispel_magic, divine_power, poison, flame_strike, slay_living, righteous_might, heal, harm, blade_barrier,
         destruction, fire_storm, implosion, mass_heal]
    options:
      negative_energy:
        description: It rebukes the undead, and turns its spells into those that inflict wounds.
        replaces: [turn_undead]
        specials: [rebuke_undead: {caster_level: class_level}]
        set:
          converts_to:
            [inflict_minor_wounds, inflict_light_wounds, inflict_moderate_wounds, inflict_serious_wounds, inflict_critical_wounds,
             mass_inflict_light_wounds, mass_inflict_moderate_wounds, mass_inflict_serious_wounds,
             mass_inflict_critical_wounds]
      air:
        specials: [air_turning: {caster_level: class_level}]
        domain_spells: [obscuring_mist, wind_wall: {level: 2}, gaseous_form, air_walk, chain_lightning, whirlwind]
      animal:
        domain_spells:
          [calm_animals, hold_animal, dominate_animal, summon_natures_ally_iv, antilife_shell, animal_shapes: {level: 7},
           summon_natures_ally_viii]
      chaos:
        stronger_spells: [chaotic]
        domain_spells:
          [protection_from_law, shatter, magic_circle_against_law, chaos_hammer, dispel_law, animate_objects, word_of_chaos,
           cloak_of_chaos,
           summon_monster_ix: {variants: null, tags: [conjuration, summoning, chaotic, evil],
             effects: [{summon: fiendish_dire_tiger, count: 1d3, rounds: caster_level}]}]
      death:
        specials: [death_touch: {caster_level: class_level, requires: target.current_hp <= 6 * class_level}]
        domain_spells: [cause_fear, death_ward, slay_living, destruction, wail_of_the_banshee]
      destruction:
        specials: [destructive_smite: {caster_level: class_level}]
        domain_spells:
          [inflict_light_wounds, shatter, contagion, inflict_critical_wounds, mass_inflict_light_wounds, harm,
           disintegrate: {level: 7}, earthquake, implosion]
      earth:
        specials: [earth_turning: {caster_level: class_level}]
        domain_spells: [soften_earth_and_stone, spike_stones, wall_of_stone, stoneskin: {level: 6}, earthquake: {level: 7}, iron_body]
      evil:
        stronger_spells: [evil]
        domain_spells:
          [protection_from_good, desecrate, magic_circle_against_good, unholy_blight, dispel_good, blasphemy, unholy_aura,
           summon_monster_ix: {variants: null, tags: [conjuration, summoning, evil],
             effects: [{summon: fiendish_gargantuan_scorpion, rounds: caster_level}]}]
      fire:
        specials: [fire_turning: {caster_level: class_level}]
        domain_spells:
          [burning_hands, produce_flame: {level: 2}, resist_energy: {level: 3, variants: {acid: null, electricity: null,
             sonic: null}},
           wall_of_fire, fire_shield: {level: 5}, fire_seeds, fire_storm: {level: 7}, incendiary_cloud]
      good:
        stronger_spells: [good]
        domain_spells:
          [protection_from_evil, aid, magic_circle_against_evil, holy_smite, dispel_evil, blade_barrier, holy_word, holy_aura,
           summon_monster_ix: {variants: null, tags: [conjuration, summoning, good, lawful],
             effects: [{summon: celestial_dire_bear, count: 1d3, rounds: caster_level}]}]
      healing:
        stronger_spells: [healing]
        domain_spells:
          [cure_light_wounds, cure_moderate_wounds, cure_serious_wounds, cure_critical_wounds, mass_cure_light_wounds, heal,
           mass_cure_critical_wounds, mass_heal]
      knowledge:
        domain_spells: [true_seeing, foresight]
      law:
        stronger_spells: [lawful]
        domain_spells:
          [protection_from_chaos, calm_emotions, magic_circle_against_chaos, orders_wrath, dispel_chaos, hold_monster: {level: 6}, dictum,
           shield_of_law,
           summon_monster_ix: {variants: null, tags: [conjuration, summoning, good, lawful],
             effects: [{summon: celestial_dire_bear, count: 1d3, rounds: caster_level}]}]
      luck:
        specials: [good_fortune]
        domain_spells:
          [entropic_shield, aid, protection_from_energy, freedom_of_movement, mislead, moment_of_prescience]
      magic:
        domain_spells: [dispel_magic, spell_resistance, protection_from_spells]
      plant:
        specials: [rebuke_plants: {caster_level: class_level}]
        domain_spells: [entangle, barkskin, plant_growth, command_plants, animate_plants, control_plants, shambler]
      protection:
        specials: [protective_ward: {caster_level: class_level}]
        domain_spells: [sanctuary, shield_other, protection_from_energy, spell_immunity, spell_resistance, mind_blank]
      strength:
        specials: [feat_of_strength: {caster_level: class_level}]
        domain_spells:
          [enlarge_person, bulls_strength, magic_vestment, spell_immunity, righteous_might, stoneskin: {level: 6}]
      sun:
        specials: [greater_turning: {caster_level: class_level}]
        domain_spells: [heat_metal, searing_light, fire_shield, flame_strike, fire_seeds, sunbeam, sunburst]
      travel:
        specials: [travelers_freedom: {caster_level: class_level}]
        domain_spells: [longstrider, fly, dimension_door, greater_teleport]
      trickery:
        domain_spells: [invisibility, confusion, mislead, polymorph_any_object]
      war:
        description: Its sheet lists Weapon Focus for its god's weapon, as a bonus feat.
        domain_spells:
          [magic_weapon, spiritual_weapon, magic_vestment, divine_power, flame_strike, blade_barrier, power_word_blind,
           power_word_stun, power_word_kill]
      water:
        specials: [water_turning: {caster_level: class_level}]
        domain_spells:
          [obscuring_mist, fog_cloud, ice_storm: {level: 5}, cone_of_cold: {level: 6}, acid_fog: {level: 7}, horrid_wilting]

# What domains grant.
specials:
  air_turning:
    description: Turns or destroys creatures of earth, or rebukes or commands those of air.
    affects: {aura: 60}
    turning: true
    uses: 3 + cha_mod
    variants:
      turn: {only: [earth, enemies], effects: &turns [{condition: dead, max_hit_dice: caster_level / 2},
        {condition: turned, min_hit_dice: caster_level / 2 + 1, rounds: 10, ends: approach}]}
      rebuke: {only: [air, enemies], effects: &rebukes [{control: true, max_hit_dice: caster_level / 2},
        {condition: cowering, min_hit_dice: caster_level / 2 + 1, rounds: 10}]}
  earth_turning:
    description: Turns or destroys creatures of air, or rebukes or commands those of earth.
    affects: {aura: 60}
    turning: true
    uses: 3 + cha_mod
    variants:
      turn: {only: [air, enemies], effects: *turns}
      rebuke: {only: [earth, enemies], effects: *rebukes}
  fire_turning:
    description: Turns or destroys creatures of water, or rebukes or commands those of fire.
    affects: {aura: 60}
    turning: true
    uses: 3 + cha_mod
    variants:
      turn: {only: [water, enemies], effects: *turns}
      rebuke: {only: [fire, enemies], effects: *rebukes}
  water_turning:
    description: Turns or destroys creatures of fire, or rebukes or commands those of water.
    affects: {aura: 60}
    turning: true
    uses: 3 + cha_mod
    variants:
      turn: {only: [fire, enemies], effects: *turns}
      rebuke: {only: [water, enemies], effects: *rebukes}
  rebuke_plants:
    description: Cows the plant creatures within 60 feet, and commands those of up to half the cleric's level.
    extends: rebuke_undead
    only: [plant, enemies]
  greater_turning:
    description: Once a day, a turning that destroys all the undead that it takes.
    extends: turn_undead
    uses: 1
    effects: [condition: dead]
  death_touch:
    description: Once a day, a touch kills if 1d6 a level comes to the foe's hit points.
    tags: [death]
    affects: touch
    only: [living]
    uses: 1
    effects:    # the dice are compared with the hit points, and never dealt
      - rounds: 1
        helpful: false
        triggers:
          - {trigger: before_damage, requires: moment.using.death_touch, affects: self, effects: [cancel: true]}
          - trigger: before_damage
            requires: moment.using.death_touch and moment.damage >= self.current_hp
            affects: self
            effects: [condition: dead]
      - then: {effects: [{damage: 1d6, times: caster_level}]}
  destructive_smite:
    description: Once a day, its next swing this round has +4 to hit, and adds its level to damage.
    action: free
    uses: 1
    effects: [{bonuses: {melee_attack: 4, melee_damage: caster_level}, rounds: 1, ends: attack}]
  feat_of_strength:
    description: Once a day, it adds its level to its Strength for a round.
    action: free
    uses: 1
    effects: [{bonuses: {str: caster_level, type: enhancement}, rounds: 1}]
  protective_ward:
    description: Once a day, a touch adds the cleric's level to an ally's next save.
    tags: [abjuration]
    affects: touch
    uses: 1
    effects:
      - bonuses: {saves: caster_level, type: resistance}
        triggers:
          - {trigger: saves, affects: self, effects: [remove: [protective_ward]]}
          - {trigger: fails_save, affects: self, effects: [remove: [protective_ward]]}
        rounds: 600
        helpful: true
  good_fortune:
    description: It rolls again the first save that it fails.
    trigger: fails_save
    affects: self
    cooldown: 1000
    effects: [cancel: true]
  travelers_freedom:
    description: The first time that it starts a turn held or hindered, it has freedom of movement for a round a level.
    trigger: turn_start
    requires: self.is.paralyzed or self.is.slowed or self.is.entangled or self.is.grappling or self.is.in_a_grip
    cooldown: 1000
    effects:
      - remove:
          [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still, gripped_by_mind,
           pinned_by_mind, stranded]
      - immunities:
          [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still, gripped_by_mind,
           pinned_by_mind, stranded, in_acid_fog, in_mud, in_overgrowth, in_solid_fog, in_web, on_soft_ground]
        bonuses: {resist_grapple: 100}
        switches: [free_movement]
        rounds: caster_level

# Open Game Content: see ../LICENSE.md.
#
# A form has no more Hit Dice than the druid has levels, so the class adds forms as it rises.
conditions:
  in_air_shape: {description: A druid in the body of an air elemental.}
  in_water_shape: {description: A druid in the body of a water elemental.}

specials:
  wild_shape:
    description: It takes the body of an animal or a plant, and heals a little. It then casts spells only if it has Natural Spell.
    tags: [polymorph]
    uses: 1 + (caster_level >= 6) + (caster_level >= 7) + (caster_level >= 10) + (caster_level >= 14) + (caster_level >= 18)
    variants:
      black_bear:
        effects:
          - form: black_bear
          - &mute {switches: [no_spells], requires: not self.feat.natural_spell, helpful: true}
          - &rests {heal: 1, per_hit_die: true}
      leopard: {effects: [{form: leopard, switches: [pounce]}, *mute, *rests]}
      wolf: {effects: [{form: wolf}, *mute, *rests]}
      eagle: {effects: [{form: eagle}, *mute, *rests]}
  elemental_wild_shape:
    description: It takes the body of an elemental, with that one's feats and abilities.
    tags: [polymorph]
    uses: (caster_level - 14) / 2
    variants:
      large_fire_elemental:
        effects:
          - *rests
          - form: large_fire_elemental
            switches: [dodge, spring_attack, weapon_finesse]
            damage_reduction: {amount: 5}
            bonuses: [{ac: 4, type: dodge, against: moving}]
            immunities: [fire]
            vulnerabilities: [cold]
            triggers:
              - tags: [fire]
                trigger: struck
                requires: moment.using.melee and (moment.using.natural or moment.using.unarmed_strike)
                save: {ref: partial}
                effects: [{damage: 2d6, type: fire, when: always}, {condition: alight, rounds: 1d4, escape: {action: move}}]
          - *mute
      large_air_elemental:
        effects:
          - *rests
          - form: large_air_elemental
            switches: [combat_reflexes, dodge, flyby_attack, weapon_finesse, hovers]
            damage_reduction: {amount: 5}
            triggers: &air_mastery
              - {trigger: targeted, requires: target.height > 0, effects: [{bonuses: {attack: -1, damage: -1}, rounds: 1, ends: attack}]}
          - &airy {condition: in_air_shape, helpful: true}
          - *mute
      large_earth_elemental:
        effects:
          - *rests
          - form: large_earth_elemental
            switches: [cleave, great_cleave, power_attack, improved_bull_rush, passes_walls]
            damage_reduction: {amount: 5}
            triggers: &earth_mastery
              - trigger: attack
                requires: self.height <= 0 and target.height <= 0
                affects: self
                effects: [{bonuses: {attack: 1, damage: 1, bull_rush: 1}, ends: attack}]
              - trigger: attack
                requires: target.height > 0
                affects: self
                effects: [{bonuses: {attack: -4, damage: -4, bull_rush: -4}, ends: attack}]
          - *mute
      large_water_elemental:
        effects:
          - *rests
          - form: large_water_elemental
            switches: [cleave, great_cleave, power_attack]
            damage_reduction: {amount: 5}
            triggers: &water_mastery
              - trigger: attack
                requires: self.height <= 0 or target.height <= 0
                affects: self
                effects: [{bonuses: {attack: -4, damage: -4}, ends: attack}]
          - &watery {condition: in_water_shape, helpful: true}
          - *mute

classes:
  druid:
    description: Prepares divine spells, any of which it can turn into a summons, and takes animal shapes. Its companion is an option.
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
    converts_to:
      [summon_natures_ally_i, summon_natures_ally_ii, summon_natures_ally_iii, summon_natures_ally_iv, summon_natures_ally_v,
       summon_natures_ally_vi, summon_natures_ally_vii, summon_natures_ally_viii, summon_natures_ally_ix]
    defaults:
      prepares:
        [flare, cure_minor_wounds, entangle, cure_light_wounds, magic_fang, flaming_sphere, barkskin, call_lightning, poison,
         cure_moderate_wounds, flame_strike, ice_storm, baleful_polymorph, wall_of_fire, cure_critical_wounds,
         greater_dispel_magic, mass_cure_light_wounds, fire_storm, heal, finger_of_death, sunburst,
         mass_cure_critical_wounds]
    by_level:
      4: {specials: [resist_natures_lure]}
      5: {specials: [wild_shape: {caster_level: class_level}]}
      8:
        specials:
          - wild_shape:
              variants:
                brown_bear: {effects: [{form: brown_bear}, *mute, *rests]}
                dire_wolf: {effects: [{form: dire_wolf}, *mute, *rests]}
                dire_lion: {effects: [{form: dire_lion, switches: [pounce]}, *mute, *rests]}
      9: {immunities: [poison]}
      11:
        specials:
          - wild_shape:
              variants:
                hawk: {effects: [{form: hawk}, *mute, *rests]}
      12:
        specials:
          - wild_shape:
              variants:
                dire_bear: {effects: [{form: dire_bear}, *mute, *rests]}
                shambling_mound: {effects: [{form: shambling_mound, triggers: [{trigger: grapple,
                  effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}]}, *mute, *rests]}
      15:
        specials:
          - wild_shape:
              variants:
                giant_crocodile: {effects: [{form: giant_crocodile}, *mute, *rests]}
      16:
        specials:
          - wild_shape:
              variants:
                dire_tiger: {effects: [{form: dire_tiger, switches: [pounce]}, *mute, *rests]}
          - elemental_wild_shape: {caster_level: class_level}
          - drench: {requires: self.is.in_water_shape and self.tagged.elemental}
          - whirlwind: {requires: self.is.in_air_shape and self.tagged.elemental}
          - whirlwind_release
          - whirlwind_buffet: {effects: [&buffets_medium_2d6 {damage: 2d6, type: bludgeoning, physical: true}]}
          - whirlwind_sweep: &takes_medium_2d6
              max_size: medium
              effects:
                - {then: {save: {ref: negates, ability: str}, effects: [*buffets_medium_2d6]}, except: [lifted, swept]}
                - then: {save: {ref: negates, ability: str}, except: [lifted, swept], effects: [condition: lifted, pull: 100]}
                - {condition: swept, rounds: 1, except: [swept]}
          - whirlwind_entered: *takes_medium_2d6
          - whirlwind_touched: *takes_medium_2d6
          - whirlwind_lift
          - whirlwind_debris
      20:
        specials:
          - elemental_wild_shape:
              variants:
                huge_fire_elemental:
                  effects:
                    - *rests
                    - form: huge_fire_elemental
                      switches: [combat_reflexes, dodge, spring_attack, weapon_finesse]
                      damage_reduction: {amount: 5}
                      bonuses: [{ac: 4, type: dodge, against: moving}, {will: 2}]
                      immunities: [fire]
                      vulnerabilities: [cold]
                      triggers:
                        - tags: [fire]
                          trigger: struck
                          requires: moment.using.melee and (moment.using.natural or moment.using.unarmed_strike)
                          save: {ref: partial}
                          effects: [{damage: 2d8, type: fire, when: always}, {condition: alight, rounds: 1d4, escape: {action: move}}]
                    - *mute
                large_air_elemental: null    # the whirlwind below is a Huge one's
                huge_air_elemental:
                  effects:
                    - *rests
                    - form: huge_air_elemental
                      switches: [combat_reflexes, dodge, flyby_attack, spring_attack, weapon_finesse, hovers]
                      damage_reduction: {amount: 5}
                      bonuses: [{ac: 4, type: dodge, against: moving}]
                      triggers: *air_mastery
                    - *airy
                    - *mute
                huge_earth_elemental:
                  effects:
                    - *rests
                    - form: huge_earth_elemental
                      switches: [cleave, great_cleave, power_attack, improved_bull_rush, passes_walls]
                      damage_reduction: {amount: 5}
                      bonuses: [{will: 2, bull_rush: 4}]
                      triggers: *earth_mastery
                    - *mute
                huge_water_elemental:
                  effects:
                    - *rests
                    - form: huge_water_elemental
                      switches: [cleave, great_cleave, power_attack, improved_bull_rush]
                      damage_reduction: {amount: 5}
                      bonuses: [{will: 2, bull_rush: 4}]
                      triggers: *water_mastery
                    - *watery
                    - *mute
          - awesome_strike: {requires: target.size < self.size and self.tagged.elemental and self.str >= 29}
          - whirlwind_buffet: {effects: [&buffets_large_2d8 {damage: 2d8, type: bludgeoning, physical: true}]}
          - whirlwind_sweep: &takes_large_2d8
              max_size: large
              effects:
                - {then: {save: {ref: negates, ability: str}, effects: [*buffets_large_2d8]}, except: [lifted, swept]}
                - then: {save: {ref: negates, ability: str}, except: [lifted, swept], effects: [condition: lifted, pull: 100]}
                - {condition: swept, rounds: 1, except: [swept]}
          - whirlwind_entered: *takes_large_2d8
          - whirlwind_touched: *takes_large_2d8
          - whirlwind_lift
    options:
      wolf:
        by_level:
          1: {set: {companions: [wolf_companion_1]}}
          3: {set: {companions: [wolf_companion_3]}}
          6: {set: {companions: [wolf_companion_6]}}
          9: {set: {companions: [wolf_companion_9]}}
          12: {set: {companions: [wolf_companion_12]}}
          15: {set: {companions: [wolf_companion_15]}}
          18: {set: {companions: [wolf_companion_18]}}
      eagle:
        by_level:
          1: {set: {companions: [eagle_companion_1]}}
          3: {set: {companions: [eagle_companion_3]}}
          6: {set: {companions: [eagle_companion_6]}}
          9: {set: {companions: [eagle_companion_9]}}
          12: {set: {companions: [eagle_companion_12]}}
          15: {set: {companions: [eagle_companion_15]}}
          18: {set: {companions: [eagle_companion_18]}}
      ape:
        by_level:
          4: {set: {companions: [ape_companion_1]}}
          6: {set: {companions: [ape_companion_3]}}
          9: {set: {companions: [ape_companion_6]}}
          12: {set: {companions: [ape_companion_9]}}
          15: {set: {companions: [ape_companion_12]}}
          18: {set: {companions: [ape_companion_15]}}
      black_bear:
        by_level:
          4: {set: {companions: [black_bear_companion_1]}}
          6: {set: {companions: [black_bear_companion_3]}}
          9: {set: {companions: [black_bear_companion_6]}}
          12: {set: {companions: [black_bear_companion_9]}}
          15: {set: {companions: [black_bear_companion_12]}}
          18: {set: {companions: [black_bear_companion_15]}}
      leopard:
        by_level:
          4: {set: {companions: [leopard_companion_1]}}
          6: {set: {companions: [leopard_companion_3]}}
          9: {set: {companions: [leopard_companion_6]}}
          12: {set: {companions: [leopard_companion_9]}}
          15: {set: {companions: [leopard_companion_12]}}
          18: {set: {companions: [leopard_companion_15]}}
      brown_bear:
        by_level:
          7: {set: {companions: [brown_bear_companion_1]}}
          9: {set: {companions: [brown_bear_companion_3]}}
          12: {set: {companions: [brown_bear_companion_6]}}
          15: {set: {companions: [brown_bear_companion_9]}}
          18: {set: {companions: [brown_bear_companion_12]}}
      dire_wolf:
        by_level:
          7: {set: {companions: [dire_wolf_companion_1]}}
          9: {set: {companions: [dire_wolf_companion_3]}}
          12: {set: {companions: [dire_wolf_companion_6]}}
          15: {set: {companions: [dire_wolf_companion_9]}}
          18: {set: {companions: [dire_wolf_companion_12]}}
      tiger:
        by_level:
          7: {set: {companions: [tiger_companion_1]}}
          9: {set: {companions: [tiger_companion_3]}}
          12: {set: {companions: [tiger_companion_6]}}
          15: {set: {companions: [tiger_companion_9]}}
          18: {set: {companions: [tiger_companion_12]}}
      dire_bear:
        by_level:
          13: {set: {companions: [dire_bear_companion_1]}}
          15: {set: {companions: [dire_bear_companion_3]}}
          18: {set: {companions: [dire_bear_companion_6]}}
      dire_tiger:
        by_level:
          16: {set: {companions: [dire_tiger_companion_1]}}
          18: {set: {companions: [dire_tiger_companion_3]}}

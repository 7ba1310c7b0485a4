# Open Game Content: see ../LICENSE.md.
conditions:
  held_by_tentacles:
    description: Is grappled by black tentacles, for as long as it is among them. It can strike nobody, and casts at a DC of 20.
    includes: [in_a_grip]
    switches: [no_attacks, no_threat, loses_dex, casts_as_if_grappled]
    triggers:
      # One who is seized as it steps in finishes that step.
      - {trigger: while, requires: self.is.in_tentacles, effects: [switches: [immobile]]}
      - &out_of_tentacles {trigger: turn_end, requires: not self.is.in_tentacles, effects: [remove: [held_by_tentacles]]}
      - {<<: *out_of_tentacles, trigger: turn_start}
  in_a_grip:
    description: Is grappled by a spell. It has -4 to hit, and can neither shoot nor cast a spell that has gestures.
    bonuses: {attack: -4}
    triggers:
      - {trigger: attack, requires: moment.using.weapon and moment.using.ranged, affects: self, effects: [cancel: true]}
      - {trigger: casts, requires: not (moment.using.special or moment.using.still), effects: [cancel: true]}
  in_ice_storm: {description: Hears poorly in the hail., bonuses: {listen: -4}}
  in_lesser_globe:
    description: Spells of level 3 or lower do nothing to it.
    immunities:    # with the zones of those levels, and the conditions that they give
      [level_0, level_1, level_2, level_3, in_darkness, in_daylight, in_gust, in_overgrowth, in_silence, in_sleet, in_web,
       entangle, grease, gust_of_wind, invisibility_purge, pyrotechnics, sleet_storm, soften_earth_and_stone, spike_growth,
       stinking_cloud]
    triggers:
      - trigger: targeted
        only: summoned
        requires: &of_a_low_spell >-
          target.under.summon_swarm or target.under.spiritual_weapon or target.under.flaming_sphere
          or target.under.summon_monster_i or target.under.summon_natures_ally_i
          or target.under.summon_monster_ii or target.under.summon_natures_ally_ii
          or target.under.summon_monster_iii or target.under.summon_natures_ally_iii
        effects: [cancel: true]
  in_solid_fog:
    description: Moves at 5 feet through thick fog, and has -2 to hit and to damage in melee. A fall into it does 2d6 less.
    bonuses: {melee_attack: -2, melee_damage: -2}
    switches: [crawls]
    triggers:    # what it is spared is given as temporary hit points, which the fall then takes
      - trigger: before_damage
        affects: self
        requires: target.is_self and not (moment.using.weapon or moment.using.spell or moment.using.special)
        effects: [{temporary_hp: 2d6, rounds: 0}]
  in_tentacles: {description: In the area of black tentacles.}
  past_antiplant_shell: {description: Has got through an antiplant shell.}
  stopped_by_antiplant_shell: {description: Has been kept out by an antiplant shell.}
  within_a_barrier: {description: Was inside a barrier when it was raised.}

spells:
  air_walk:
    description: The subject walks on air, up or down a slope of at most 45 degrees, and sinks unhurt when this ends.
    level: 4
    classes: {cleric: 4, druid: 4}
    tags: [transmutation, air]
    affects: touch
    max_size: gargantuan
    spell_resistance: true
    effects: [{fly: land, switches: [walks_on_air, hovers, held_aloft, lands_softly], rounds: 100 * caster_level}]

  antiplant_shell:
    description: Plant creatures and animated plants cannot come within 10 feet of the caster, or attack anyone who is that near. It falls if the caster forces it on one.
    level: 4
    classes: {druid: 4}
    tags: [abjuration]
    affects: self
    effects:
      - &keeps_plants_off
        triggers:
          - &plant_misses {trigger: targeted, only: plant, once: true, spell_resistance: true, effects: [cancel: true]}
          - {<<: *plant_misses, only: summoned, except: plant, requires: target.under.animate_plants}
        rounds: 100 * caster_level
      - {then: {affects: {aura: 10}, effects: [{condition: within_a_barrier, instant: true}]}, helpful: true}
      - rounds: 100 * caster_level
        helpful: true
        triggers:    # the first that cancels the step is the last to go off
          - {trigger: approached, affects: {aura: 10}, only: stopped_by_antiplant_shell, effects: [cancel: true]}
          - &plant_stops
            trigger: approached
            affects: {aura: 10}
            only: plant
            except: [past_antiplant_shell]
            spell_resistance: true
            effects: [cancel: true, {condition: stopped_by_antiplant_shell, instant: true}]
          - {<<: *plant_stops, only: summoned, except: [plant, past_antiplant_shell], requires: target.under.animate_plants}
          - trigger: approached
            affects: {aura: 10}
            requires: target.tagged.plant or (target.is_summoned and target.under.animate_plants)
            except: [past_antiplant_shell]
            effects: [{condition: past_antiplant_shell, instant: true}]
          # One who is inside and was not let in has had the barrier forced on it.
          - trigger: while
            affects: {aura: 10}
            except: [self, past_antiplant_shell]
            requires: >-
              (target.tagged.plant or (target.is_summoned and target.under.animate_plants))
              and (target.is.stopped_by_antiplant_shell or not target.is.within_a_barrier)
            effects: [condition: within_a_barrier, {remove: [antiplant_shell], to_user: true}]
          - {trigger: while, affects: {aura: 10}, except: [plant, self], effects: [*keeps_plants_off]}

  bestow_curse:
    description: A touch that gives for good -4 on rolls, or -6 to one score, or an even chance to lose each turn.
    level: 4
    classes: {cleric: 3, sorcerer: 4, wizard: 4}
    tags: [necromancy, curse]
    affects: touch
    save: {will: negates}
    spell_resistance: true
    # `instant` keeps it from being dispelled.
    variants:
      rolls: {effects: [{bonuses: {attack: -4, saves: -4, checks: -4}, instant: true}]}
      inaction:
        effects:
          - triggers: [{trigger: turn_start, effects: [{condition: dazed, rounds: 1, chance: 50%}]}]
            helpful: false
            instant: true
      str: {effects: [{ability_penalty: {str: 6}, instant: true}]}
      dex: {effects: [{ability_penalty: {dex: 6}, instant: true}]}
      con: {effects: [{ability_penalty: {con: 6}, instant: true}]}
      int: {effects: [{ability_penalty: {int: 6}, instant: true}]}
      wis: {effects: [{ability_penalty: {wis: 6}, instant: true}]}
      cha: {effects: [{ability_penalty: {cha: 6}, instant: true}]}

  black_tentacles:
    description: Tentacles in a 20-foot spread grapple at 8 and the caster's level, and crush those they hold for 1d6+4 a round. They halve the speed of the rest, and hold nothing above Huge.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    except: [incorporeal, swarm]
    max_size: huge
    contest: &tentacles {grapple: caster_level + 8 - size_mod}
    effects:
      - &grips
        condition: held_by_tentacles
        requires: target.height < 10
        instant: true    # a dispelling has to end the tentacles themselves
        rounds: caster_level
        escape: {grapple: caster_level + 8, action: standard}
      - zone:
          difficult: true
          height: 10
          condition: in_tentacles
          triggers:
            - {trigger: enter, except: [in_tentacles, incorporeal, swarm], max_size: huge, contest: *tentacles, effects: [*grips]}
            - {trigger: each_step, only: [held_by_tentacles, in_tentacles], effects: [{switches: [immobile], rounds: 0}]}
            - trigger: each_round
              only: held_by_tentacles
              contest: *tentacles
              effects: [{damage: 1d6+4, type: bludgeoning, physical: true}]
            - {trigger: each_round, except: [held_by_tentacles, incorporeal, swarm], max_size: huge, contest: *tentacles, effects: [*grips]}
        rounds: caster_level

  chaos_hammer:
    description: Deals the lawful 1d8 for every two levels, up to 5d8, and slows them. Lawful outsiders take 1d6 a level, up to 10d6, and the neutral take half.
    level: 4
    tags: [evocation, chaotic]
    affects: {burst: 20}
    range: medium
    except: chaotic
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", only: lawful, except: outsider}
      - {damage: 1d6, times: "min(caster_level, 10)", only: [lawful, outsider]}
      - {damage: 1d8, times: "min(caster_level / 2, 5)", share: 50%, except: lawful}
      - {condition: slowed, rounds: 1d6, only: lawful, instant: true}

  charm_monster:
    description: One living foe takes the caster for a friend until it is attacked or hurt. In a fight it saves at +5.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, charm, mind_affecting]
    affects: target
    range: close
    only: living
    save: {will: negates}
    bonuses: {saves: 5}
    spell_resistance: true
    effects:
      - {condition: charmed, ends: damage}
      - triggers:
          - &breaks_charm
            trigger: targeted
            only: enemies
            requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic)
            effects: [then: {affects: self, effects: [remove: [charm_monster]]}]
          - {<<: *breaks_charm, trigger: saves, requires: moment.using.area}
          - {<<: *breaks_charm, trigger: fails_save, requires: moment.using.area}
        ends: damage
        helpful: false

  command_plants:
    description: Plant creatures of up to 2 Hit Dice a level in all stop attacking.
    level: 4
    classes: {druid: 4, ranger: 3}
    tags: [transmutation, still]
    gestures: false
    affects: target
    range: close
    targets: 2 * caster_level
    apart: 30
    hit_dice_pool: 2 * caster_level
    only: plant
    save: {will: negates}
    spell_resistance: true
    effects: [condition: charmed]

  confusion:
    description: All in a 15-foot burst act at random for a round a level.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {burst: 15}
    range: medium
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: confused, rounds: caster_level}]

  contagion:
    description: A touch that gives one of seven diseases, whose first damage comes at once.
    level: 4
    classes: {cleric: 3, druid: 3, sorcerer: 4, wizard: 4}
    tags: [necromancy, evil, disease]
    affects: touch
    only: living
    save: {fort: negates}
    spell_resistance: true
    variants:
      blinding_sickness:
        effects:    # its 1d4 calls for another save if it comes to 2 or more
          - {ability_damage: {str: 1}, chance: 25%}
          - chance: 75%
            then:
              save: {fort: partial, dc: 16}
              effects: [{ability_damage: {str: 1d3+1}, when: always}, {condition: blinded, instant: true}]
      cackle_fever: {effects: [ability_damage: {wis: 1d6}]}
      filth_fever: {effects: [ability_damage: {dex: 1d3, con: 1d3}]}
      mindfire: {effects: [ability_damage: {int: 1d4}]}
      red_ache: {effects: [ability_damage: {str: 1d6}]}
      shakes: {effects: [ability_damage: {dex: 1d8}]}
      slimy_doom: {effects: [ability_damage: {con: 1d4}]}

  crushing_despair:
    description: A 30-foot cone of -2 to hit, damage, saves and checks. On one who has good hope, it ends that instead.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {cone: 30}
    save: {will: negates}
    spell_resistance: true
    dispels: good_hope
    effects:
      - {bonuses: {attack: -2, damage: -2, saves: -2, checks: -2}, rounds: 10 * caster_level}

  cure_critical_wounds:
    description: Heals 4d8 and 1 a level, up to 20. It hurts the undead as much.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 5}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 4d8, plus: "min(caster_level, 20)", only: living}
      - {damage: 4d8, plus: "min(caster_level, 20)", type: positive, only: undead}

  death_ward:
    description: Guards against death effects, energy drain and negative energy.
    level: 4
    classes: {cleric: 4, druid: 5, paladin: 4}
    tags: [necromancy]
    affects: touch
    only: living
    spell_resistance: true
    effects: [{immunities: [death, negative_levels, negative], rounds: 10 * caster_level}]

  dimension_door:
    description: The caster is at once somewhere else, even out of a hold, and its turn ends. It may take along allies who are beside it.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [conjuration, teleportation, still]
    gestures: false
    affects: place
    range: long
    ends_turn: true
    variants:
      alone: {effects: [teleport: true]}
      together: {effects: [{teleport: true, count: caster_level / 3}]}

  dimensional_anchor:
    description: A ray that keeps its target from teleporting, blinking or being sent to another plane.
    level: 4
    classes: {cleric: 4, sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: ray
    range: medium
    spell_resistance: true
    effects:
      - immunities: [teleportation, banished, blink, ethereal_jaunt, etherealness, jaunting, out_of_phase]
        rounds: 10 * caster_level
        helpful: false
      - {remove: [blink], helpful: false}

  divine_power:
    description: The caster gains +6 Strength, a temporary hit point a level, and a fighter's base attack.
    level: 4
    classes: {cleric: 4}
    tags: [evocation]
    affects: self
    effects:
      - {bonuses: {str: 6, type: enhancement}, switches: [full_base_attack], rounds: caster_level}
      - {temporary_hp: caster_level, rounds: caster_level}

  enervation:
    description: A ray for 1d4 negative levels. It gives the undead 1d4 times 5 temporary hit points.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [necromancy, negative]
    affects: ray
    range: close
    spell_resistance: true
    effects:
      - {negative_levels: 1d4, only: living}
      - {remove: [enervation], only: undead}
      - {temporary_hp: 5, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 10, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 15, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 20, only: undead, chance: 25%, instant: true}

  fear:
    description: Panics the living in a 30-foot cone, or on a save leaves them shaken.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [necromancy, fear, mind_affecting]
    affects: {cone: 30}
    only: living
    save: {will: partial}
    spell_resistance: true
    effects:
      - {condition: panicked, rounds: caster_level}
      - {condition: shaken, rounds: 1, when: saved}

  fire_shield:
    description: Whoever strikes the caster from close by takes 1d6 and 1 a level, up to 15. A warm shield burns and halves cold, and a chill one the reverse.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [evocation]
    affects: self
    variants:
      warm:
        tags: [evocation, fire]
        effects:
          - halves: [cold]
            despite: [fire]
            rounds: caster_level
            triggers:
              - &answers_blow
                trigger: struck
                requires: moment.using.melee and not moment.using.long_reach
                spell_resistance: true
                effects: [{damage: 1d6, plus: "min(caster_level, 15)", type: fire}]
      chill:
        tags: [evocation, cold]
        effects:
          - halves: [fire]
            despite: [cold]
            rounds: caster_level
            triggers:
              - <<: *answers_blow
                effects: [{damage: 1d6, plus: "min(caster_level, 15)", type: cold}]

  freedom_of_movement:
    description: Paralysis, slow, webs and the like do not hinder the subject, and no grapple holds it.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 4, ranger: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - remove: [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still,
                     gripped_by_mind, pinned_by_mind, stranded]
      - immunities: [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still,
                     gripped_by_mind, pinned_by_mind, stranded,
                     in_acid_fog, in_mud, in_overgrowth, in_solid_fog, in_web, on_soft_ground]
        bonuses: {resist_grapple: 100}
        switches: [free_movement]
        rounds: 100 * caster_level

  greater_invisibility:
    description: The subject cannot be seen for a round a level, even if it attacks.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion]
    affects: touch
    spell_resistance: true
    effects: [{switches: [invisible], rounds: caster_level}]

  holy_smite:
    description: Deals the evil 1d8 for every two levels, up to 5d8, and blinds them for a round. Evil outsiders take 1d6 a level, up to 10d6, and the neutral take half.
    level: 4
    tags: [evocation, good]
    affects: {burst: 20}
    range: medium
    except: good
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", only: evil, except: outsider}
      - {damage: 1d6, times: "min(caster_level, 10)", only: [evil, outsider]}
      - {damage: 1d8, times: "min(caster_level / 2, 5)", share: 50%, except: evil}
      - {condition: blinded, rounds: 1, only: evil, instant: true}

  holy_sword:
    description: The caster's melee weapon is a +5 holy one for a round a level, and gives a magic circle against evil. It ends if a turn of the caster's ends with no weapon in hand.
    level: 4
    classes: {paladin: 4}
    tags: [evocation, good]
    affects: self
    requires: self.holds_weapon and not (self.wields.bow or self.wields.crossbow or self.wields.sling)
    effects:
      - {remove: [holy_sword, magic_weapon, greater_magic_weapon, keen_edge, align_weapon, disrupting_weapon, past_its_barrier], helpful: true}
      - enchants: {with: held, enhancement: 5, tags: [good], replaces: true}
        immunities: [magic_weapon, greater_magic_weapon, keen_edge, align_weapon, disrupting_weapon]
        triggers:
          - {trigger: hit, only: evil, requires: moment.using.melee and moment.using.held, effects: [damage: 2d6]}
          - {trigger: turn_end, requires: not self.holds_weapon, effects: [remove: [holy_sword]]}
        rounds: caster_level
      - &circle {condition: in_circle_against_evil, rounds: caster_level, helpful: true}
      - triggers:
          - {trigger: while, affects: {aura: 10}, effects: [*circle]}
          - trigger: approached
            affects: {aura: 10}
            requires: target.is_summoned and not (target.under.gate or target.under.animating)
            except: good
            once: true
            spell_resistance: true
            effects: [{condition: kept_from_circle, instant: true}]
          - {trigger: approached, affects: {aura: 10}, requires: not self.is.past_its_barrier, only: kept_from_circle, except: good, effects: [cancel: true]}
          - {trigger: turn_end, affects: {aura: 10}, only: kept_from_circle, except: good, requires: not self.is.past_its_barrier, effects: [{condition: past_its_barrier, to_user: true}]}
        rounds: caster_level
        helpful: true

  ice_storm:
    description: Hail in a 20-foot radius for 3d6 bludgeoning and 2d6 cold damage, which slows movement for a round.
    level: 4
    classes: {druid: 4, sorcerer: 4, wizard: 4}
    tags: [evocation, cold]
    affects: {cylinder: 20}
    range: long
    spell_resistance: true
    effects:
      - {damage: 3d6, type: bludgeoning, despite: [cold]}
      - {damage: 2d6, type: cold}
      - {zone: {difficult: true}, rounds: 1}
      - {zone: {condition: in_ice_storm, height: 40}, rounds: 1}

  inflict_critical_wounds:
    description: A touch for 4d8 damage and 1 a level, up to 20. It heals the undead as much.
    level: 4
    classes: {cleric: 4}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 4d8, plus: "min(caster_level, 20)", type: negative, only: living}
      - {heal: 4d8, plus: "min(caster_level, 20)", only: undead}

  lesser_geas:
    description: Commands a living foe of up to 7 Hit Dice to leave the fight. Remove curse ends it, and dispel magic does not.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, curse, still]
    action: round
    affects: target
    range: close
    gestures: false
    only: living
    except: deafened
    max_hit_dice: 7
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: persuaded, instant: true}]

  lesser_globe_of_invulnerability:
    description: No spell of level 3 or lower affects those within 10 feet of where it was cast.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: {burst: 10}
    range: 0
    effects:
      - zone:
          condition: in_lesser_globe
          excludes: [level_0, level_1, level_2, level_3]
          height: 10
          triggers: [{trigger: enter, only: summoned, requires: *of_a_low_spell, effects: [cancel: true]}]
        rounds: caster_level
        instant: true

# Open Game Content: see ../LICENSE.md.
conditions:
  in_mud:
    description: Unless it can fly, it moves 5 feet at a time and has -2 to hit and AC.
    triggers:
      - {trigger: while, requires: not self.can_fly, effects: [{switches: [crawls], bonuses: {attack: -2, ac: -2}}]}
      - {trigger: turn_start, requires: self.is.set_in_rock, effects: [remove: [set_in_rock]]}
  mind_fogged:
    description: Has -10 on Will saves from mind fog.
    bonuses: {will: -10, type: competence}
  resisted_mind_fog: {description: Has saved against mind fog and needs no further save.}
  set_in_rock:
    description: Stands in mud that has turned to rock, and cannot move.
    switches: [immobile]
  gripped_by_mind:
    description: Is grappled by telekinesis.
    includes: [held_from_afar, in_a_grip]
  pinned_by_mind:
    description: Is pinned by telekinesis, and can only try to break free.
    bonuses: {ac: -4}
    switches: [no_attacks, no_casting, no_items]
  still_gripped:
    description: Has not broken the grip of a telekinesis, which its caster can keep up or make a pin.
    triggers: [{trigger: turn_end, requires: not self.is.gripped_by_mind, effects: [remove: [still_gripped]]}]
  using_telekinesis: {description: Is concentrating on telekinesis.}

spells:
  mass_cure_light_wounds:
    description: Heals one creature a level by 1d8 and 1 a level, up to 25. It hurts the undead as much.
    level: 5
    classes: {bard: 5, cleric: 5, druid: 6}
    tags: [conjuration, healing]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 1d8, plus: "min(caster_level, 25)", only: living}
      - {damage: 1d8, plus: "min(caster_level, 25)", type: positive, only: undead}

  mass_inflict_light_wounds:
    description: Hurts one creature a level by 1d8 and 1 a level, up to 25. It heals the undead as much.
    level: 5
    classes: {cleric: 5}
    tags: [necromancy]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, plus: "min(caster_level, 25)", type: negative, only: living}
      - {heal: 1d8, plus: "min(caster_level, 25)", only: undead}

  mind_fog:
    description: A thin mist in a 20-foot spread gives -10 on Will saves to those in it, and for 2d6 rounds after. One save ends the danger.
    level: 5
    classes: {bard: 5, sorcerer: 5, wizard: 5}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {spread: 20}
    range: medium
    save: {will: partial}
    spell_resistance: true
    effects:
      - &fogs {condition: mind_fogged, rounds: 2d6}
      - {condition: resisted_mind_fog, when: saved, instant: true}
      - zone:
          height: 20
          triggers:
            - &meets_mist
              trigger: enter
              once: saved
              except: [mind_fogged, resisted_mind_fog]
              save: {will: negates}
              spell_resistance: true
              effects: [*fogs]
            - {trigger: each_round, only: mind_fogged, effects: [remove: [mind_fogged], *fogs]}
            - {<<: *meets_mist, trigger: each_round}
        rounds: 300

  overland_flight:
    description: The caster flies at 40 feet, or 30 in medium or heavy armor, and cannot hover. It sinks unhurt if this is dispelled.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [transmutation]
    affects: self
    effects:
      - {fly: 40, switches: [lands_softly, no_running_aloft]}
      # Armor does not slow a dwarf on foot, but it slows this flight.
      - {bonuses: {fly_speed: -10}, only: dwarf, requires: target.tagged.medium_armor or target.tagged.heavy_armor, helpful: true}

  righteous_might:
    description: The caster grows a size, with +8 Strength, +4 Constitution, +4 natural armor, and damage reduction of 5, or 10 from level 12 and 15 from level 15.
    level: 5
    classes: {cleric: 5}
    tags: [transmutation]
    affects: self
    variants:
      positive:
        requires: not self.tagged.evil
        effects:
          - &mighty
            grow: 1
            bonuses: [{str: 8, con: 4, type: size}, {natural_armor: 4, type: enhancement}]
            damage_reduction: {amount: &reduction 5 + 5 * (caster_level >= 12) + 5 * (caster_level >= 15), except: [evil]}
            rounds: caster_level
      negative:
        requires: not self.tagged.good
        effects: [{<<: *mighty, damage_reduction: {amount: *reduction, except: [good]}}]

  shadow_evocation:
    description: A shadow of a fireball or a lightning bolt. One who makes a Will save takes a fifth of the damage.
    level: 5
    classes: {bard: 5, sorcerer: 5, wizard: 5}
    tags: [illusion, shadow]
    save: {will: partial}
    spell_resistance: true
    one_roll: true
    variants:
      fireball:
        affects: {spread: 20}
        range: long
        effects:
          - then: {<<: &dodged {tags: [area], save: {ref: half}}, effects: [&shadow_fire {damage: 1d6, times: "min(caster_level, 10)", type: fire}]}
          - {when: saved, then: {<<: *dodged, effects: [{<<: *shadow_fire, share: 20%}]}}
      lightning_bolt:
        affects: {line: 120}
        effects:
          - then: {<<: *dodged, effects: [&shadow_bolt {<<: *shadow_fire, type: electricity}]}
          - {when: saved, then: {<<: *dodged, effects: [{<<: *shadow_bolt, share: 20%}]}}

  slay_living:
    description: A touch that kills, or on a save deals 3d6 damage and 1 a level.
    level: 5
    classes: {cleric: 5}
    tags: [necromancy, death]
    affects: touch
    only: living
    save: {fort: partial}
    spell_resistance: true
    effects:
      - {condition: dead}
      - {damage: 3d6, plus: caster_level, when: saved}

  spell_resistance:
    description: Gives spell resistance of 12 and 1 a level.
    level: 5
    classes: {cleric: 5}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{spell_resistance: 12 + caster_level, rounds: 10 * caster_level}]

  telekinesis:
    description: Hurls a creature, or several small ones, 10 feet a level; or trips, disarms, pushes, holds or pins one from afar, once a round while the caster concentrates.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [transmutation]
    affects: target
    range: long
    # A maneuver is a further power, so that the caster goes on concentrating if it fails.
    variants:
      thrust: &hurls {max_size: medium, save: {will: negates}, spell_resistance: true, effects: [{push: 10, times: caster_level, collision: 1d6}]}
      # It lifts 25 pounds a level, and a Small creature is taken to weigh 45.
      scatter: {<<: *hurls, max_size: small, targets: "min(caster_level, 15) * 25 / 45", apart: 10}
      trip:
        except: [prone, swarm, incorporeal]
        effects:
          - &concentrates {condition: using_telekinesis, to_user: true, concentration: true}
          - &trips
            requires: &not_too_big target.size <= self.size + 1
            then: {tags: [trip], affects: ray, spell_resistance: true, contest: {trip: casting_mod}, effects: [condition: prone]}
          - &goes_on {allows: caster_level - 1, rounds: caster_level}
      disarm:
        requires: target.holds_weapon
        effects:
          - *concentrates
          - &disarms
            then:
              spell_resistance: true
              contest: {disarm: &skill caster_level + casting_mod}
              effects: [{switches: [drops_held], rounds: 0}]
          - *goes_on
      bull_rush:
        except: [incorporeal]
        effects:
          - *concentrates
          - &pushes {requires: *not_too_big, then: {spell_resistance: true, contest: {bull_rush: casting_mod}, effects: [push: 5]}}
          - *goes_on
      grapple:
        except: [swarm, incorporeal]
        effects:
          - *concentrates
          - &holds
            requires: *not_too_big
            then:
              tags: [grapple]
              affects: ray
              spell_resistance: true
              contest: {grapple: *skill}
              effects:
                - &held {condition: gripped_by_mind, rounds: 1, escape: &breaks_grip {grapple: *skill, action: standard}}
                - &kept {condition: still_gripped, rounds: 2}
          - *goes_on
      trip_again:
        <<: &again {follow_up: true, action: standard, requires: self.is.using_telekinesis}
        except: [prone, swarm, incorporeal]
        effects: [*concentrates, *trips]
      disarm_again: {<<: *again, requires: self.is.using_telekinesis and target.holds_weapon, effects: [*concentrates, *disarms]}
      bull_rush_again: {<<: *again, except: [incorporeal], effects: [*concentrates, *pushes]}
      grapple_again: {<<: *again, except: [swarm, incorporeal, still_gripped], effects: [*concentrates, *holds]}
      pin:
        <<: *again
        only: still_gripped
        effects:
          - *concentrates
          # The pin comes first, so that an escape breaks it before the hold.
          - then: {contest: {grapple: *skill}, effects: [{condition: pinned_by_mind, rounds: 1, escape: *breaks_grip}]}
          - *held
          - *kept

  transmute_mud_to_rock:
    description: Ends transmute rock to mud. Those in the mud who fail a Reflex save are held fast. It heals a stone golem in full.
    level: 5
    classes: {druid: 5, sorcerer: 5, wizard: 5}
    tags: [transmutation, earth]
    range: medium
    variants:
      mud: &hardens
        affects: {burst: 20}
        only: in_mud
        save: {ref: negates}
        dispels: [transmute_rock_to_mud, transmute_rock_or_mud]
        effects: [{condition: set_in_rock, requires: not target.can_fly}]
      wide_mud: {<<: *hardens, affects: {burst: 15 + caster_level}}
      golem: {affects: target, only: stone_golem, effects: [{heal: 100, per_hit_die: true}]}

  transmute_rock_to_mud:
    description: Rock turns to deep mud in a 20-foot radius. Cast on a cave's ceiling, it first falls for 8d6 damage. It slows a stone golem.
    level: 5
    classes: {druid: 5, sorcerer: 5, wizard: 5}
    tags: [transmutation, earth]
    range: medium
    variants:
      floor: {affects: {burst: 20}, effects: [&mud {zone: {condition: in_mud}}]}
      wide_floor: {affects: {burst: 15 + caster_level}, effects: [*mud]}    # two 10-foot cubes a level
      ceiling: {affects: {cylinder: 20}, save: {ref: half}, effects: [{damage: 8d6, type: bludgeoning}, *mud]}
      golem: {affects: target, only: stone_golem, effects: [{condition: slowed, rounds: 2d6}]}

  wall_of_force:
    description: A wall, 10 or 20 feet high, that no blow harms and no dispelling ends, for a round a level. Gazes pass it.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [evocation, force]
    range: close
    variants:
      long: {affects: {wall: 10 * caster_level}, effects: [{zone: {solid: true, clear: true, height: 10}, rounds: caster_level, instant: true}]}
      high: {affects: {wall: 5 * caster_level}, effects: [{zone: {solid: true, clear: true, height: 20}, rounds: caster_level, instant: true}]}

  wall_of_stone:
    description: A lasting wall at half its full thickness, 10 or 20 feet high, or a ring from which foes may leap clear.
    level: 5
    classes: {cleric: 5, druid: 6, sorcerer: 5, wizard: 5}
    tags: [conjuration, earth]
    range: medium
    variants:
      long:
        affects: {wall: 5 * caster_level}
        effects:
          - zone: &stone
              solid: true
              height: 10
              hit_points: 15 * (1 + (caster_level >= 8) + (caster_level >= 12) + (caster_level >= 16) + (caster_level >= 20)) / 2
              hardness: 8
              hurt_by: {acid: 100%, sonic: 100%, electricity: 50%, fire: 50%, cold: 25%}
            instant: true
      high:
        affects: {wall: "max(5, 5 * caster_level / 2)"}
        effects: [{zone: {<<: *stone, height: 20}, instant: true}]
      ring:
        affects: {burst: 15}
        save: {ref: negates}
        effects: [{zone: {<<: *stone, ring: true}, instant: true}]

  waves_of_fatigue:
    description: Fatigues the living in a 30-foot cone, with no save. It does nothing to one who is fatigued already.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [necromancy, negative]
    affects: {cone: 30}
    only: living
    spell_resistance: true
    except: fatigued
    effects: [{condition: fatigued, instant: true}]

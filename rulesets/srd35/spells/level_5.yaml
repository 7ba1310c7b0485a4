# Open Game Content: see ../LICENSE.md.
spells:
  blight:
    description: A touch that withers a plant creature for 1d6 damage a level, up to 15d6.
    level: 5
    classes: {druid: 4, sorcerer: 5, wizard: 5}
    tags: [necromancy]
    affects: touch
    only: plant
    save: {fort: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 15)"}]

  cone_of_cold:
    description: A 60-foot cone of 1d6 cold damage a level, up to 15d6.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [evocation, cold]
    affects: {cone: 60}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 15)", type: cold}]

  dominate_person:
    description: A humanoid fights for the caster. Being turned on its own side gives it one more save, at +2.
    level: 5
    classes: {bard: 4, sorcerer: 5, wizard: 5}
    tags: [enchantment, compulsion, mind_affecting]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects:
      - control: true
        triggers:
          - trigger: turn_start
            once: true
            tags: [enchantment, compulsion, mind_affecting]
            save: {will: partial}
            bonuses: {saves: 2}
            effects: [{remove: [dominate_person], when: saved, helpful: false}]

  flame_strike:
    description: A 10-foot radius of 1d6 damage a level, up to 15d6. The dice, not the total, are split between fire and divine.
    level: 5
    classes: {cleric: 5, druid: 4}
    tags: [evocation]
    affects: {cylinder: 10}
    range: medium
    save: {ref: half}
    spell_resistance: true
    effects:
      - {damage: 1d6, times: "min((caster_level + 1) / 2, 8)", type: fire}
      - {damage: 1d6, times: "min(caster_level / 2, 7)", type: divine}

  hold_monster:
    description: Paralyzes one living creature for a round a level. It may spend each turn on a new save.
    level: 5
    classes: {bard: 4, sorcerer: 5, wizard: 5}
    tags: [enchantment, compulsion, mind_affecting, paralysis]
    affects: target
    range: medium
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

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
              hit_points: 15 * (caster_level / 4) / 2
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

  telekinesis:
    description: Hurls a creature; or trips, disarms, pushes or holds one from afar, once a round for a round a level, by the better of Intelligence and Charisma.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [transmutation]
    affects: target
    range: long
    spell_resistance: true
    variants:
      thrust: {max_size: medium, save: {will: negates}, effects: [{push: 90, collision: 1d6}]}
      trip: &trips
        affects: ray
        except: [prone, swarm, incorporeal]
        contest: {trip: &mind "max(int_mod, cha_mod)"}
        effects: [condition: prone, &goes_on {allows: caster_level - 1, rounds: caster_level}]
      disarm: &disarms
        requires: target.holds_weapon
        contest: {disarm: &skill "caster_level + max(int_mod, cha_mod)"}
        effects: [&drops {switches: [drops_held], rounds: 0}, *goes_on]
      bull_rush: &pushes {except: [incorporeal], contest: {bull_rush: *mind}, effects: [push: 5, *goes_on]}
      grapple: &holds
        affects: ray
        except: [swarm, incorporeal]
        contest: {grapple: *skill}
        effects: [&held {condition: held_from_afar, rounds: 1}, *goes_on]
      trip_again: {<<: *trips, follow_up: true, effects: [condition: prone]}
      disarm_again: {<<: *disarms, follow_up: true, effects: [*drops]}
      bull_rush_again: {<<: *pushes, follow_up: true, effects: [push: 5]}
      grapple_again: {<<: *holds, follow_up: true, effects: [*held]}

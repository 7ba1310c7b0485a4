# Open Game Content: see ../LICENSE.md.
conditions:
  in_ice_storm: {description: Hears poorly in the hail., bonuses: {listen: -4}}

spells:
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

  crushing_despair:
    description: A 30-foot cone of -2 to hit, damage, saves and checks. On one who has good hope, it ends that instead.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, mind_affecting]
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
    tags: [conjuration, teleportation]
    gestures: false
    affects: place
    range: long
    ends_turn: true
    variants:
      alone: {effects: [teleport: true]}
      together: {effects: [{teleport: true, count: caster_level / 3}]}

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
    affects: self
    variants:
      warm:
        tags: [evocation, fire]
        effects:
          - halves: [cold]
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
            rounds: caster_level
            triggers:
              - <<: *answers_blow
                effects: [{damage: 1d6, plus: "min(caster_level, 15)", type: cold}]

  greater_invisibility:
    description: The subject cannot be seen for a round a level, even if it attacks.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion]
    affects: touch
    spell_resistance: true
    effects: [{switches: [invisible], rounds: caster_level}]

  ice_storm:
    description: Hail in a 20-foot radius for 3d6 bludgeoning and 2d6 cold damage, which slows movement for a round.
    level: 4
    classes: {druid: 4, sorcerer: 4, wizard: 4}
    tags: [evocation]
    affects: {cylinder: 20}
    range: long
    spell_resistance: true
    effects:
      - {damage: 3d6, type: bludgeoning}
      - {damage: 2d6, type: cold}
      - {zone: {difficult: true, condition: in_ice_storm}, rounds: 1}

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

  neutralize_poison:
    description: Ends poison and guards against more, or else makes a foe's venom harmless.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 3, paladin: 4, ranger: 3}
    tags: [conjuration]
    affects: touch
    spell_resistance: true
    variants:
      cure: {effects: [{remove: [poison, spores]}, {immunities: [poison], rounds: 100 * caster_level}]}
      venom:
        save: {will: negates}
        effects:
          - triggers: [{trigger: attack, requires: moment.using.natural, effects: [{immunities: [poison], rounds: 0}]}]
            rounds: 100 * caster_level
            helpful: false

  poison:
    description: A touch for 1d10 Constitution damage, and as much again a minute later.
    level: 4
    classes: {cleric: 4, druid: 3}
    tags: [necromancy, poison]
    affects: touch
    only: living
    save: {fort: negates, dc: 10 + caster_level / 2 + wis_mod}
    spell_resistance: true
    effects:
      - {ability_damage: {con: 1d10}}
      - {ability_damage: {con: 1d10}, after: 10}

  polymorph:
    description: An ally takes the body of a creature with no more Hit Dice than its own or the caster's level, and heals a little.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [transmutation, polymorph]
    affects: touch
    only: [living, allies]
    except: [incorporeal]
    # A form that is beyond the caster's level asks for more Hit Dice than any subject has. A beast cannot speak a spell.
    variants:
      troll:
        min_hit_dice: 6 + 1000 * (caster_level < 6)
        effects: [{form: troll, rounds: 10 * caster_level}, &rests {heal: 1, per_hit_die: true}]
      owlbear:
        min_hit_dice: 5 + 1000 * (caster_level < 5)
        effects: [{form: owlbear, switches: [no_casting], rounds: 10 * caster_level}, *rests]
      girallon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: girallon, switches: [no_casting], rounds: 10 * caster_level}, *rests]
      griffon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: griffon, switches: [no_casting], rounds: 10 * caster_level}, *rests]
      dire_bear:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: dire_bear, switches: [no_casting], rounds: 10 * caster_level}, *rests]
      hill_giant:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: hill_giant, rounds: 10 * caster_level}, *rests]
      stone_giant:
        min_hit_dice: 14 + 1000 * (caster_level < 14)
        effects: [{form: stone_giant, rounds: 10 * caster_level}, *rests]

  remove_curse:
    description: Lifts every curse from one creature.
    level: 4
    classes: {bard: 3, cleric: 3, paladin: 3, sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{remove: [curse]}]

  shout:
    description: A 30-foot cone of 5d6 sonic damage that may deafen. A crystalline creature takes 1d6 a level, up to 15d6.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [evocation, sonic, objects]
    affects: {cone: 30}
    gestures: false
    save: {fort: half}
    spell_resistance: true
    effects:
      - {damage: 5d6, type: sonic, except: crystalline}
      - {damage: 1d6, times: "min(caster_level, 15)", type: sonic, only: crystalline}
      - {condition: deafened, rounds: 2d6, instant: true}

  stoneskin:
    description: Gives damage reduction 10/adamantine, until that has stopped 10 points a level, and at most 150.
    level: 4
    classes: {druid: 5, sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - damage_reduction: {amount: 10, except: [adamantine]}
        prevents: min(10 * caster_level, 150)

  wall_of_fire:
    description: An opaque sheet or ring of flame that burns those who cross it, and those within 20 feet on one side. The undead take double, and cold puts it out.
    level: 4
    classes: {druid: 5, sorcerer: 4, wizard: 4}
    tags: [evocation, fire]
    range: medium
    spell_resistance: true
    variants:
      sheet:
        affects: {wall: 20 * caster_level}
        effects:
          - &flames {damage: 2d6, plus: "min(caster_level, 20)", type: fire, except: undead}
          - &flames_on_undead {damage: 4d6, plus: "2 * min(caster_level, 20)", type: fire, only: undead}
          - zone: &fire
              fog: true
              height: 20
              hit_points: 20
              hurt_by: {cold: 100%}
              triggers:
                - {trigger: enter, spell_resistance: true, effects: [*flames, *flames_on_undead]}
                - {trigger: each_round, spell_resistance: true, effects: [*flames, *flames_on_undead]}
                - &heat
                  trigger: each_round
                  affects: {aura: 10}
                  spell_resistance: true
                  effects: [{damage: 2d4, type: fire, except: undead}, {damage: 4d4, type: fire, only: undead}]
                - <<: *heat
                  affects: {aura: 20}
                  effects: [{damage: 1d4, type: fire, except: undead}, {damage: 2d4, type: fire, only: undead}]
            concentration: true
            rounds: caster_level
      ring:
        affects: {burst: 15}
        effects: [{zone: {<<: *fire, ring: true}, concentration: true, rounds: caster_level}]

# Open Game Content: see ../LICENSE.md.
conditions:
  in_stinking_cloud: {description: In the area of a stinking cloud.}

spells:
  cure_serious_wounds:
    description: Heals 3d8 and 1 a level, up to 15. It hurts the undead as much.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 4, paladin: 4, ranger: 4}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 3d8, plus: "min(caster_level, 15)", only: living}
      - {damage: 3d8, plus: "min(caster_level, 15)", type: positive, only: undead}

  deep_slumber:
    description: Puts 10 Hit Dice to sleep until hurt or woken, the weakest first.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [enchantment, mind_affecting, sleep]
    action: round
    affects: {burst: 10}
    range: close
    only: living
    hit_dice_pool: 10
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: asleep, rounds: 10 * caster_level, ends: damage, wakes: true}]

  dispel_magic:
    description: Tries to end every spell on one creature, or in a 20-foot burst one spell on each and any on the ground, or the next spell that a foe casts within a round.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 4, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration]
    range: medium
    effects: [{dispel: "min(caster_level, 10)"}]
    variants:
      targeted: {affects: target}
      area: {affects: {burst: 20}}
      counterspell:
        affects: target
        effects:
          - triggers: [{trigger: casts, once: true, requires: moment.using.spell and not moment.using.special, effects: [dispel: "min(caster_level, 10)"]}]
            rounds: 1
            helpful: false

  displacement:
    description: Half of all attacks miss the subject, which can still be seen and aimed at.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [illusion]
    affects: touch
    gestures: false
    spell_resistance: true
    effects: [{concealment: 50%, switches: [displaced], rounds: caster_level}]

  fireball:
    description: A 20-foot spread of 1d6 fire damage a level, up to 10d6.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [evocation, fire]
    affects: {spread: 20}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: fire}]

  fly:
    description: The subject flies at 60 feet, or 40 in medium or heavy armor, and can hover. It sinks unhurt when this ends.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{fly: 60, switches: [floats], rounds: 10 * caster_level}]

  good_hope:
    description: One living creature a level gains +2 to hit, damage, saves and checks, or else is rid of crushing despair.
    level: 3
    classes: {bard: 3}
    tags: [enchantment, mind_affecting]
    affects: target
    range: medium
    targets: caster_level
    apart: 30
    only: living
    spell_resistance: true
    dispels: crushing_despair
    effects:
      - {bonuses: {attack: 2, damage: 2, saves: 2, checks: 2, type: morale}, rounds: 10 * caster_level}

  haste:
    description: One creature a level gains a swing, 30 feet up to double its speed, and +1 to hit, AC and Reflex, or else is rid of slow.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    dispels: slow
    effects:
      - bonuses:
          - {attack: 1}
          - {ac: 1, ref: 1, type: dodge}
          - {speed: 30, type: enhancement, up_to_double: true}
        switches: [extra_attack]
        rounds: caster_level

  heroism:
    description: Gives +2 to hit, on saves and on skills.
    level: 3
    classes: {bard: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, mind_affecting]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {attack: 2, saves: 2, skills: 2, type: morale}}]

  hold_person:
    description: Paralyzes one humanoid for a round a level. It may spend each turn on a new save.
    level: 3
    classes: {bard: 2, cleric: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, mind_affecting, paralysis]
    affects: target
    range: medium
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

  inflict_serious_wounds:
    description: A touch for 3d8 damage and 1 a level, up to 15. It heals the undead as much.
    level: 3
    classes: {cleric: 3}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 3d8, plus: "min(caster_level, 15)", type: negative, only: living}
      - {heal: 3d8, plus: "min(caster_level, 15)", only: undead}

  lightning_bolt:
    description: A 120-foot line of 1d6 electricity damage a level, up to 10d6.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [evocation, electricity]
    affects: {line: 120}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: electricity}]

  prayer:
    description: Within 40 feet, allies gain 1 and foes lose 1 to hit, damage, saves and skills.
    level: 3
    classes: {cleric: 3, paladin: 3}
    tags: [enchantment, mind_affecting]
    affects: {aura: 40}
    spell_resistance: true
    effects:
      - bonuses: {attack: 1, damage: 1, saves: 1, skills: 1, type: luck}
        rounds: caster_level
        only: allies
      - bonuses: {attack: -1, damage: -1, saves: -1, skills: -1}
        rounds: caster_level
        only: enemies

  ray_of_exhaustion:
    description: A ray that exhausts, or on a save fatigues, which exhausts one who is fatigued already.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [necromancy]
    affects: ray
    range: close
    save: {fort: partial}
    spell_resistance: true
    except: exhausted
    effects:
      - {condition: exhausted, rounds: 10 * caster_level}
      - {condition: fatigued, rounds: 10 * caster_level, when: saved}

  remove_blindness_deafness:
    description: Gives back sight or hearing.
    level: 3
    classes: {cleric: 3, paladin: 3}
    tags: [conjuration]
    affects: touch
    spell_resistance: true
    variants:
      blindness: {effects: [{remove: [blinded]}]}
      deafness: {effects: [{remove: [deafened]}]}

  searing_light:
    description: A ray for 1d8 damage every two levels, up to 5d8; more to the undead, most to those that sunlight harms, and less to constructs.
    level: 3
    classes: {cleric: 3}
    tags: [evocation]
    affects: ray
    range: medium
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", except: [undead, construct]}
      - {damage: 1d6, times: "min(caster_level, 10)", only: undead, except: [bodak, dread_wraith, spectre, vampire, vampire_spawn, wraith]}
      - damage: 1d8
        times: min(caster_level, 10)
        only: undead
        requires: >-
          target.tagged.bodak or target.tagged.dread_wraith or target.tagged.spectre or target.tagged.vampire
          or target.tagged.vampire_spawn or target.tagged.wraith
      - {damage: 1d6, times: "min(caster_level / 2, 5)", only: construct}

  slow:
    description: Slows one creature a level, or else ends its haste.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: negates}
    spell_resistance: true
    dispels: haste
    effects: [{condition: slowed, rounds: caster_level}]

  stinking_cloud:
    description: Fog in a 20-foot spread that nauseates the living while they stay in it, and for 1d4+1 rounds more.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    only: living
    save: {fort: negates}
    effects:
      - &retches {condition: nauseated, rounds: 1d4+1, instant: true}
      - zone:
          fog: true
          height: 20
          condition: in_stinking_cloud
          triggers:
            - trigger: enter
              only: living
              except: [in_stinking_cloud, nauseated]
              save: {fort: negates}
              effects: [*retches]
            # One who has failed gets no new save, and its time starts again.
            - {trigger: each_round, only: nauseated, effects: [*retches]}
            - {trigger: each_round, only: living, except: nauseated, save: {fort: negates}, effects: [*retches]}
        rounds: caster_level

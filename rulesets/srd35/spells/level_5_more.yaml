# Open Game Content: see ../LICENSE.md.
conditions:
  toad_minded:
    description: Has lost its own mind and powers to baleful polymorph, and so is out of the fight.
    switches: [no_actions, beaten]
  mind_fogged:
    description: Has -10 on Will saves from mind fog.
    bonuses: {will: -10, type: competence}
  resisted_mind_fog: {description: Has saved against mind fog and needs no further save.}
  in_cloudkill: {description: In the area of a cloudkill.}
  mired:
    description: Deep in mud, with -2 to hit and AC.
    bonuses: {attack: -2, ac: -2}

spells:
  animal_growth:
    description: One animal for every two levels grows a size, with +8 Strength, +4 Constitution, +4 on saves and damage reduction 10/magic.
    level: 5
    classes: {druid: 5, ranger: 4, sorcerer: 5, wizard: 5}
    tags: [transmutation]
    affects: target
    range: medium
    targets: caster_level / 2
    apart: 30
    only: animal
    max_size: gargantuan
    save: {fort: negates}
    spell_resistance: true
    effects:
      - grow: 1
        bonuses: [{str: 8, con: 4, dex: -2, type: size}, {natural_armor: 2}, {saves: 4, type: resistance}]
        damage_reduction: {amount: 10, except: [magic]}
        rounds: 10 * caster_level

  baleful_polymorph:
    description: Turns one creature into a toad for good. If it fails a Will save too, it has a toad's mind. A shapechanger can change back.
    level: 5
    classes: {druid: 5, sorcerer: 5, wizard: 5}
    tags: [transmutation, polymorph]
    affects: target
    range: close
    only: living
    except: [incorporeal]
    save: {fort: negates}
    spell_resistance: true
    effects:
      - form: toad
        switches: [no_casting]
        helpful: false
        triggers:
          - {trigger: turn_start, once: true, save: {will: negates}, effects: [condition: toad_minded]}
          - trigger: turn_start
            tags: [shapechanger]
            requires: self.tagged.shapechanger and not self.is.toad_minded
            effects:
              - {remove: [baleful_polymorph]}
              - {switches: [no_standard_action], rounds: 0, helpful: true}
      - {heal: 1, per_hit_die: true, helpful: false}

  cloudkill:
    description: Poison fog in a 20-foot spread. It kills those of up to 3 Hit Dice, may kill those of up to 6, and costs the rest Constitution each round.
    unmodelled: [the drift of cloudkill]
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [conjuration, poison]
    affects: {spread: 20}
    range: medium
    only: living
    save: {fort: partial}
    effects:
      - &kills_weak {condition: dead, max_hit_dice: 3, when: always}
      - &kills_middling {condition: dead, min_hit_dice: 4, max_hit_dice: 6}
      - &saps_middling {ability_damage: {con: 1d4}, min_hit_dice: 4, max_hit_dice: 6, when: saved}
      - &saps_strong {ability_damage: {con: 1d4}, min_hit_dice: 7}
      - &saps_half {ability_damage: {con: 1d2}, min_hit_dice: 7, when: saved}    # half of 1d4, and at least 1
      - zone:
          fog: true
          height: 20
          condition: in_cloudkill
          triggers:
            - trigger: enter
              tags: [poison]
              only: living
              except: [in_cloudkill]
              save: {fort: partial}
              effects: [*kills_weak, *kills_middling]
            - trigger: each_round
              tags: [poison]
              only: living
              save: {fort: partial}
              effects: [*kills_weak, *kills_middling, *saps_middling, *saps_strong, *saps_half]
        rounds: 10 * caster_level

  dismissal:
    description: Sends one extraplanar creature home. The caster level adds to the DC, and the creature's Hit Dice come off it.
    unmodelled: [Hit Dice against dismissal]
    level: 5
    classes: {cleric: 4, sorcerer: 5, wizard: 5}
    tags: [abjuration]
    affects: target
    range: close
    only: extraplanar
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: banished, instant: true}]

  dispel_evil:
    description: Gives +4 AC against the evil for a round a level, or is spent on a touch that sends an evil creature to its own plane or ends an evil spell.
    unmodelled: [keeping the touch of dispel evil for later]
    level: 5
    classes: {cleric: 5, paladin: 4}
    tags: [abjuration, good]
    variants:
      ward: {effects: [{bonuses: {ac: 4, type: deflection, against: evil}, rounds: caster_level}]}
      banish: {affects: touch, only: [evil, extraplanar], save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}

  dispel_good:
    description: As dispel evil, against the good.
    unmodelled: [keeping the touch of dispel good for later]
    level: 5
    classes: {cleric: 5}
    tags: [abjuration, evil]
    variants:
      ward: {effects: [{bonuses: {ac: 4, type: deflection, against: good}, rounds: caster_level}]}
      banish: {affects: touch, only: [good, extraplanar], save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}

  dispel_chaos:
    description: As dispel evil, against the chaotic.
    unmodelled: [keeping the touch of dispel chaos for later]
    level: 5
    classes: {cleric: 5, paladin: 4}
    tags: [abjuration, lawful]
    variants:
      ward: {effects: [{bonuses: {ac: 4, type: deflection, against: chaotic}, rounds: caster_level}]}
      banish: {affects: touch, only: [chaotic, extraplanar], save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}

  dispel_law:
    description: As dispel evil, against the lawful.
    unmodelled: [keeping the touch of dispel law for later]
    level: 5
    classes: {cleric: 5}
    tags: [abjuration, chaotic]
    variants:
      ward: {effects: [{bonuses: {ac: 4, type: deflection, against: lawful}, rounds: caster_level}]}
      banish: {affects: touch, only: [lawful, extraplanar], save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}

  disrupting_weapon:
    description: A hit with the subject's melee weapon destroys an undead of no more Hit Dice than the caster level, unless that makes a Will save.
    level: 5
    classes: {cleric: 5}
    tags: [transmutation]
    affects: touch
    requires: target.holds_weapon
    save: {will: negates}
    effects:
      - rounds: caster_level
        triggers:
          - trigger: hit
            requires: moment.using.melee and not moment.using.natural
            only: undead
            max_hit_dice: caster_level
            save: {will: negates}
            effects: [condition: dead]

  feeblemind:
    description: One creature's Intelligence and Charisma drop to 1, and it cannot cast. An arcane caster saves at -4.
    unmodelled: [an arcane caster's penalty against feeblemind]
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: medium
    save: {will: negates}
    spell_resistance: true
    effects:
      - {ability_penalty: {int: 50, cha: 50}, instant: true}
      - {switches: [no_casting], instant: true}

  greater_command:
    description: One living creature a level must come, drop its weapon, lie down, flee or halt, for a round a level. It saves again between its turns.
    level: 5
    classes: {cleric: 5}
    tags: [enchantment, compulsion, language_dependent, mind_affecting]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    only: living
    except: [deafened]
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    variants:
      halt:
        effects:
          - &commanded
            switches: [no_actions]
            rounds: caster_level
            triggers:
              - trigger: turn_end
                tags: [enchantment, compulsion, mind_affecting]
                save: {will: partial}
                effects: [{remove: [greater_command], when: saved, helpful: false}]
      approach: {effects: [{<<: *commanded, switches: [lured]}]}
      drop: {effects: [{<<: *commanded, switches: [drops_held]}]}
      fall: {effects: [{<<: *commanded, switches: [falls_prone, immobile]}]}
      flee: {effects: [{<<: *commanded, switches: [flees, no_attacks, no_casting, no_items]}]}

  insect_plague:
    description: Brings a locust swarm for every three levels, up to six. They stay where they are put.
    level: 5
    classes: {cleric: 5, druid: 5}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: long
    effects: [{summon: locust_swarm, count: "min(caster_level / 3, 6)", switches: [immobile], rounds: 10 * caster_level}]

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
            - trigger: enter
              once: saved
              tags: [enchantment, compulsion, mind_affecting]
              except: [mind_fogged, resisted_mind_fog]
              save: {will: negates}
              spell_resistance: true
              effects: [*fogs]
            - {trigger: each_round, only: mind_fogged, effects: [*fogs]}
        rounds: 300

  overland_flight:
    description: The caster flies at 40 feet, or 30 in medium or heavy armor, and cannot hover. It sinks unhurt if this is dispelled.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [transmutation]
    affects: self
    effects:
      - {fly: 40}
      - instant: true
        triggers:    # only a fall hurts with no weapon, spell or special
          - trigger: before_damage
            affects: self
            requires: not (self.can_fly or moment.using.weapon or moment.using.spell or moment.using.special) and self.under.overland_flight
            effects: [cancel: true]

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

  song_of_discord:
    description: For a round a level, those in a 20-foot spread have an even chance each turn to attack whoever is nearest.
    level: 5
    classes: {bard: 5}
    tags: [enchantment, compulsion, mind_affecting, sonic]
    affects: {spread: 20}
    range: medium
    except: [deafened]
    save: {will: negates}
    spell_resistance: true
    effects:
      - triggers: [{trigger: turn_start, effects: [{condition: attacking_nearest, rounds: 1, chance: 50%}]}]
        rounds: caster_level
        helpful: false

  teleport:
    description: The caster goes to any place on the map, and may take along allies who are beside it. It goes wrong 6 times in 100.
    unmodelled: [where a teleport that goes wrong ends]
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [conjuration, teleportation]
    gestures: false
    affects: place
    range: 1000
    variants:
      alone: {effects: [{teleport: true, chance: 94%}]}
      together: {effects: [{teleport: true, count: caster_level / 3, chance: 94%}]}

  wall_of_force:
    description: A wall, 10 or 20 feet high, that no blow harms and no dispelling ends, for a round a level.
    unmodelled: [seeing through a wall of force, disintegrating a wall of force]
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [evocation, force]
    range: close
    variants:
      long: {affects: {wall: 10 * caster_level}, effects: [{zone: {solid: true, height: 10}, rounds: caster_level, instant: true}]}
      high: {affects: {wall: 5 * caster_level}, effects: [{zone: {solid: true, height: 20}, rounds: caster_level, instant: true}]}

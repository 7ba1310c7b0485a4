# Open Game Content: see ../LICENSE.md.
conditions:
  awaiting_command:
    description: Is a swarm that stays where it is until it is told to move.
    switches: [immobile]
  far_from_a_fellow: {description: Is over 180 feet from another who shares its mass invisibility.}
  goaded:
    description: Is a swarm that has been told to move this round.
  has_its_orders: {description: Is a whirlwind or a mage's sword that has gone for its first foe.}
  in_reverse_gravity:
    description: Is where things fall upward.
    switches: [lands_softly]
    triggers: [{trigger: while, requires: self.is.helpless or not (self.can_fly or self.is.levitating), effects: [condition: suspended]}]
  jaunting:
    description: Is ethereal. Only force, gazes, abjurations and the ethereal reach it, and it can harm nobody else.
    switches: [ethereal, invisible, sees_invisible, incorporeal, half_speed, no_attacks, no_threat, floats, passes_walls, free_movement, noiseless]
    fly: land
    immunities: [entangled, stuck, suspended]
    triggers:
      - &out_of_reach
        trigger: targeted
        requires: not (moment.using.force or moment.using.gaze or moment.using.abjuration or target.is.jaunting or target.is.blinking)
        affects: self
        effects: [cancel: true]
      - {<<: *out_of_reach, trigger: before_damage}
      - {trigger: attack, requires: not (target.is.jaunting or target.is.blinking or moment.using.area), affects: self, effects: [cancel: true]}
      - {trigger: casts, requires: moment.using.summoning, effects: [cancel: true]}
  near_its_group: {description: Is within 180 feet of another who shares its mass invisibility.}
  prey_of_doom: {description: Is within 100 feet of one who has just commanded a creeping doom.}
  quarry_of_spell: {description: Is the foe that a whirlwind or a mage's sword has been sent at.}
  sent_anew: {description: Is a whirlwind or a mage's sword that has been turned on a new foe this turn.}
  statue_form:
    description: Is stone until its turn, with a hardness of 8.
    hardness: {amount: 8, except: [adamantine]}
    switches: [no_threat, loses_dex]
  suspended:
    description: Hangs at the top of a reverse gravity.
    switches: [held_aloft, hovers, immobile]

spells:
  animate_plants:
    description: Plants fight as animated objects for a round a level, a Large one for every three levels or a Huge one for every six or a Gargantuan one for every twelve. It can instead work as entangle, on all the plants within its range.
    level: 7
    classes: {druid: 7}
    tags: [transmutation, animating, still]
    gestures: false
    affects: place
    range: close
    variants:
      large: {effects: [{summon: large_animated_object, count: caster_level / 3, rounds: caster_level}]}
      huge: {effects: [{summon: huge_animated_object, count: caster_level / 6, rounds: caster_level}]}
      gargantuan: {effects: [{summon: gargantuan_animated_object, count: caster_level / 12, rounds: caster_level}]}
      entangle:
        affects: {spread: 25 + 5 * caster_level / 2}
        range: 0
        except: airborne
        save: {ref: partial}
        effects:
          - &entwined {condition: stuck, escape: {str: 20, escape_artist: 20, moves: true}}
          - zone:
              difficult: true
              condition: in_grasping_plants
              triggers:
                - {trigger: enter, except: in_grasping_plants, save: {ref: negates}, effects: [*entwined]}
                - {trigger: each_round, except: stuck, save: {ref: negates}, effects: [*entwined]}

  banishment:
    description: Sends home extraplanar creatures of up to 2 Hit Dice a level in all.
    level: 7
    classes: {cleric: 6, sorcerer: 7, wizard: 7}
    tags: [abjuration, any_number]
    affects: target
    range: close
    targets: 100
    apart: 30
    hit_dice_pool: 2 * caster_level
    only: [extraplanar, enemies]
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: banished, instant: true, despite: [targeted]}]

  blasphemy:
    description: Dazes, weakens, paralyzes or kills the nonevil within 40 feet, by how far their Hit Dice are below the caster level. On the caster's own plane it may banish them.
    level: 7
    classes: {cleric: 7}
    tags: [evocation, evil, sonic, still]
    except: [evil]
    <<: &word
      affects: {aura: 40}
      gestures: false
      max_hit_dice: caster_level
      spell_resistance: true
      save: {will: partial}    # only against the banishing
      bonuses: {saves: -4}
    effects:
      # Silence stops a word, and an immunity to sonic damage does not.
      - {<<: &sounds {when: always, despite: [sonic], except: [in_silence]}, condition: dazed, rounds: 1, instant: true}
      - {<<: *sounds, ability_penalty: {str: 2d6}, rounds: 2d4, instant: true, max_hit_dice: caster_level - 1}
      # 1d10 minutes is rolled as 10d10 rounds.
      - &word_paralyzes {<<: *sounds, condition: paralyzed, rounds: 10d10, instant: true, max_hit_dice: caster_level - 5}
      - &word_kills {<<: *sounds, condition: dead, except: [construct, in_silence], max_hit_dice: caster_level - 10}
      - &word_banishes {condition: banished, only: [extraplanar], requires: not self.tagged.extraplanar, instant: true, despite: [sonic]}

  changestaff:
    description: The caster's staff becomes a treant that cannot wake trees.
    level: 7
    classes: {druid: 7}
    tags: [transmutation, animating]
    action: round
    affects: place
    range: 5
    effects: [{summon: staff_treant, called: true, rounds: 600 * caster_level}]

  control_undead:
    description: Undead of up to 2 Hit Dice a level in all fight for the caster.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [necromancy, any_number]
    affects: target
    range: close
    targets: 100
    apart: 30
    hit_dice_pool: 2 * caster_level
    only: [undead, enemies]
    save: {will: negates}
    spell_resistance: true
    effects: [{control: true, rounds: 10 * caster_level, despite: [targeted]}]

  creeping_doom:
    description: Brings a centipede swarm for every two levels, up to 10. They stay where they are put, but for a round in which the caster sends those within 100 feet at foes who are as near.
    level: 7
    classes: {druid: 7}
    tags: [conjuration, summoning]
    variants:
      call:
        action: round
        affects: place
        range: close
        effects:
          - summon: doom_swarm
            count: min(caster_level / 2, 10)
            rounds: 10 * caster_level
            triggers: [{trigger: turn_start, requires: not self.is.goaded, effects: [{condition: awaiting_command, rounds: 1}]}]
          - {allows: 1000, rounds: 10 * caster_level}
      command:
        follow_up: true
        affects: {aura: 100}
        through_walls: true
        only: [allies, doom_swarm]
        effects:
          - remove: [awaiting_command]
          - {condition: goaded, rounds: 1, helpful: true}
          - helpful: true
            then:
              affects: {aura: 100}
              through_walls: true
              only: enemies
              except: prey_of_doom
              effects: [{condition: prey_of_doom, rounds: 1, helpful: true}]

  delayed_blast_fireball:
    description: A 20-foot spread of 1d6 fire damage a level, up to 20d6, at once or up to 5 rounds later.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [evocation, fire]
    affects: {spread: 20}
    range: long
    save: {ref: half}
    spell_resistance: true
    variants:
      at_once: {effects: [&blast {damage: 1d6, times: "min(caster_level, 20)", type: fire}]}
      delayed:
        effects:
          - zone: &bead {height: 20, triggers: [{trigger: ends, save: {ref: half}, spell_resistance: true, effects: [*blast]}]}
            rounds: 1
      after_2: {effects: [{zone: *bead, rounds: 2}]}
      after_3: {effects: [{zone: *bead, rounds: 3}]}
      after_4: {effects: [{zone: *bead, rounds: 4}]}
      after_5: {effects: [{zone: *bead, rounds: 5}]}

  destruction:
    description: Kills one creature, or on a save deals 10d6 damage.
    level: 7
    classes: {cleric: 7}
    tags: [necromancy, death]
    affects: target
    range: close
    save: {fort: partial}
    spell_resistance: true
    effects: [condition: dead, {damage: 10d6, when: saved}]

  dictum:
    description: Deafens, slows, paralyzes or kills the nonlawful within 40 feet, by how far their Hit Dice are below the caster level. On the caster's own plane it may banish them.
    level: 7
    classes: {cleric: 7}
    tags: [evocation, lawful, sonic, still]
    except: [lawful]
    <<: *word
    effects:
      - &word_deafens {<<: *sounds, condition: deafened, rounds: 1d4, instant: true}
      - then: {dispels: haste, effects: [{condition: slowed, rounds: 2d4, instant: true, despite: [sonic]}]}
        <<: *sounds
        max_hit_dice: caster_level - 1
      - *word_paralyzes
      - *word_kills
      - *word_banishes

  ethereal_jaunt:
    description: The caster is ethereal for a round a level.
    level: 7
    classes: {cleric: 7, sorcerer: 7, wizard: 7}
    tags: [transmutation]
    requires: not self.is_summoned
    effects: [{condition: jaunting, rounds: caster_level, helpful: true}]

  finger_of_death:
    description: Kills one living creature, or on a save deals 3d6 damage and 1 a level, up to 25.
    level: 7
    classes: {druid: 8, sorcerer: 7, wizard: 7}
    tags: [necromancy, death]
    affects: target
    range: close
    only: living
    save: {fort: partial}
    spell_resistance: true
    effects: [condition: dead, {damage: 3d6, plus: "min(caster_level, 25)", when: saved}]

  greater_teleport:
    description: The caster goes to any place on the map. It may take along allies who are beside it.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [conjuration, teleportation, still]
    gestures: false
    affects: place
    range: 1000
    effects: [{teleport: true, count: caster_level / 3}]

  holy_word:
    description: Deafens, blinds, paralyzes or kills the nongood who hear it within 40 feet, by how far their Hit Dice are below the caster level. On the caster's own plane it may banish them.
    level: 7
    classes: {cleric: 7}
    tags: [evocation, good, sonic, still]
    except: [good]
    <<: *word
    effects:
      - {<<: *word_deafens, except: [deafened, in_silence]}
      - {<<: *sounds, condition: blinded, rounds: 2d4, instant: true, except: [deafened, in_silence], max_hit_dice: caster_level - 1}
      - {<<: *word_paralyzes, except: [deafened, in_silence]}
      - {<<: *word_kills, except: [construct, deafened, in_silence]}
      - *word_banishes

  insanity:
    description: One living creature is confused for good. Dispelling does not end it.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: medium
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: confused, instant: true}]

  mages_sword:
    description: A sword of force strikes once a round for 4d6+3, for a round a level. To turn it on a new foe takes its caster's next standard action.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [evocation, force]
    affects: place
    range: close
    spell_resistance: true
    effects:
      - summon: mages_sword_blade
        directed: true
        bonuses: {attack: caster_level + casting_mod, name: caster}
        triggers:
          - trigger: attack
            effects:
              - {condition: sent_anew, to_user: true, requires: self.is.has_its_orders and not target.is.quarry_of_spell}
              - {condition: has_its_orders, to_user: true}
              - {condition: quarry_of_spell, rounds: 2}
          - trigger: turn_end
            requires: self.is.sent_anew
            affects: {aura: 1000}
            through_walls: true
            only: allies
            # The extra action gives back the move action that `directed` takes.
            effects: [{switches: [no_standard_action, extra_action], rounds: 1, helpful: false, requires: target.under.mages_sword and target.is_caster}]
          - {trigger: turn_end, requires: self.is.sent_anew, effects: [remove: [sent_anew]]}
        rounds: caster_level
      - {allows: 1, rounds: caster_level}    # only marks its caster

  mass_cure_serious_wounds:
    extends: mass_cure_light_wounds
    description: Heals one creature a level by 3d8 and 1 a level, up to 35. It hurts the undead as much.
    level: 7
    classes: {bard: null, cleric: 7, druid: 8}
    effects:
      - {heal: 3d8, plus: "min(caster_level, 35)", only: living}
      - {damage: 3d8, plus: "min(caster_level, 35)", type: positive, only: undead}

  mass_hold_person:
    description: Paralyzes humanoids within 30 feet of each other for a round a level. Each may spend each turn on a new save.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [enchantment, compulsion, mind_affecting, paralysis]
    affects: target
    range: medium
    targets: 100
    apart: 30
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save, despite: [targeted]}]

  mass_inflict_serious_wounds:
    extends: mass_inflict_light_wounds
    description: Hurts one creature a level by 3d8 and 1 a level, up to 35. It heals the undead as much.
    level: 7
    classes: {cleric: 7}
    effects:
      - {damage: 3d8, plus: "min(caster_level, 35)", type: negative, only: living}
      - {heal: 3d8, plus: "min(caster_level, 35)", only: undead}

  mass_invisibility:
    description: A group cannot be seen until one of it attacks. One who goes over 180 feet from the rest is seen again.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [illusion]
    affects: target
    range: long
    targets: 100
    apart: 180
    spell_resistance: true
    effects:
      - switches: [invisible]
        rounds: 10 * caster_level
        ends: attack
        despite: [targeted]
        triggers:
          - {trigger: attack, affects: {aura: 1000}, through_walls: true, only: [allies], effects: [remove: [mass_invisibility]]}
          - trigger: turn_end
            affects: {aura: 1000}
            through_walls: true
            only: [allies]
            effects:
              - {condition: near_its_group, to_user: true, rounds: 0, helpful: true, requires: target.under.mass_invisibility and moment.distance <= 180}
              - {condition: far_from_a_fellow, to_user: true, rounds: 0, helpful: true, requires: target.under.mass_invisibility and moment.distance > 180}
          - {trigger: turn_end, requires: self.is.far_from_a_fellow and not self.is.near_its_group, effects: [remove: [mass_invisibility]]}

  plane_shift:
    description: A touch that sends a creature to another plane.
    level: 7
    classes: {cleric: 5, sorcerer: 7, wizard: 7}
    tags: [conjuration, teleportation]
    affects: touch
    requires: not self.is_summoned
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: banished, instant: true}]

  power_word_blind:
    description: Blinds one creature of up to 200 hit points, for longer the fewer it has. There is no save.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [enchantment, compulsion, mind_affecting, still]
    gestures: false
    affects: target
    range: close
    spell_resistance: true
    effects:
      - {condition: blinded, requires: target.current_hp <= 50}
      - {condition: blinded, rounds: 10d4+10, requires: target.current_hp > 50 and target.current_hp <= 100}    # 1d4+1 minutes
      - {condition: blinded, rounds: 1d4+1, requires: target.current_hp > 100 and target.current_hp <= 200}

  prismatic_spray:
    description: A 60-foot cone that blinds the weak, and strikes each creature with one or two random rays that burn, poison, petrify, madden or banish.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [evocation]
    affects: {cone: 60}
    save: {ref: partial}    # gives its DC to the rays
    spell_resistance: true
    effects:
      - {condition: blinded, rounds: 2d4, instant: true, max_hit_dice: 8, when: always}
      - &one_ray
        when: always
        then:
          save: {ref: partial}
          effects:
            - &red {chance: 14%, when: always, then: {tags: [fire, area], save: {ref: half}, effects: [{damage: 20, type: fire}]}}
            - &orange {chance: 14%, when: always, then: {tags: [acid, area], save: {ref: half}, effects: [{damage: 40, type: acid}]}}
            - &yellow
              chance: 14%
              when: always
              then: {tags: [electricity, area], save: {ref: half}, effects: [{damage: 80, type: electricity}]}
            - &green
              chance: 14%
              when: always
              then: {tags: [poison], save: {fort: partial}, effects: [condition: dead, {ability_damage: {con: 1d6}, when: saved}]}
            - &blue
              chance: 14%
              when: always
              then: {tags: [petrification], save: {fort: negates}, effects: [{condition: petrified, instant: true}]}
            - &indigo
              chance: 14%
              when: always
              then:
                tags: [enchantment, compulsion, mind_affecting]
                only: living
                save: {will: negates}
                effects: [{condition: confused, instant: true}]
            - &violet
              chance: 14%
              when: always
              then: {tags: [teleportation], save: {will: negates}, effects: [{condition: banished, instant: true}]}
            # What is left of the d100 is rolled again.
            - chance: 2%
              when: always
              then: {save: {ref: partial}, effects: [{<<: *red, chance: 15%}, *orange, *yellow, *green, {<<: *blue, chance: 15%}, *indigo, *violet]}
      # A quarter of a half is the 8 on a d8.
      - {chance: 50%, when: always, then: {save: {ref: partial}, effects: [{<<: *one_ray, chance: 25%}]}}

  reverse_gravity:
    description: All who are in a 10-foot square or enter it, and cannot fly, hang 10 feet up for every two levels. After a round a level they fall.
    level: 7
    classes: {druid: 8, sorcerer: 7, wizard: 7}
    tags: [transmutation]
    affects: {cylinder: 5}
    range: medium
    effects:
      - helpful: false
        then: &rises
          requires: target.is.helpless or not (target.can_fly or target.is.levitating)
          except: airborne
          effects:    # a lift that is beyond the caster's level admits no Hit Dice
            - {switches: [held_aloft], rounds: 0}    # until the zone holds it
            - lift: 60
            - {lift: 10, min_hit_dice: 1000 * (caster_level < 14)}
            - {lift: 10, min_hit_dice: 1000 * (caster_level < 16)}
            - {lift: 10, min_hit_dice: 1000 * (caster_level < 18)}
            - {lift: 10, min_hit_dice: 1000 * (caster_level < 20)}
      - zone:
          condition: in_reverse_gravity
          height: 5 * caster_level + 5
          triggers:
            - trigger: enter
              effects: [{triggers: [{<<: *rises, trigger: turn_end, requires: self.is.suspended}], rounds: 1, helpful: false}]
            - {<<: *rises, trigger: each_round}    # for a flier that has become helpless
        rounds: caster_level

  statue:
    description: The subject is stone, with a hardness of 8, except on its own turns.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [transmutation]
    action: round
    affects: touch
    spell_resistance: true
    effects:
      - &turns_to_stone {condition: statue_form, helpful: true}
      - triggers:
          - {trigger: turn_start, effects: [remove: [statue_form]]}
          - {trigger: turn_end, effects: [*turns_to_stone]}

  sunbeam:
    description: Gives a beam for every three levels, up to six, each for a standard action. It blinds and deals 4d6 damage in a 60-foot line, or double to those who shun the sun. Undead, oozes and fungi take 1d6 a level, and undead that light harms may be destroyed.
    level: 7
    classes: {druid: 7}
    tags: [evocation, light]
    variants:
      kindle: {affects: self, effects: [{allows: "min(caster_level / 3, 6)", rounds: caster_level}]}
      beam:
        follow_up: true
        affects: {line: 60}
        save: {ref: half}
        spell_resistance: true
        effects:
          - {damage: 4d6, except: [undead, ooze, phantom_fungus, shrieker, violet_fungus, shuns_light, harmed_by_light]}
          - {damage: 8d6, except: undead, requires: target.tagged.shuns_light or target.tagged.harmed_by_light}
          - damage: 1d6
            times: min(caster_level, 20)
            requires: >-
              target.tagged.undead or target.tagged.ooze or target.tagged.phantom_fungus
              or target.tagged.shrieker or target.tagged.violet_fungus
          - {condition: blinded, instant: true}
          - {condition: dead, only: [undead, harmed_by_light]}

  waves_of_exhaustion:
    description: Exhausts the living in a 60-foot cone, with no save.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [necromancy, negative]
    affects: {cone: 60}
    only: living
    except: exhausted
    spell_resistance: true
    effects: [{condition: exhausted, instant: true}]

  word_of_chaos:
    description: Deafens, stuns, confuses or kills the nonchaotic who hear it within 40 feet, by how far their Hit Dice are below the caster level. On the caster's own plane it may banish them.
    level: 7
    classes: {cleric: 7}
    tags: [evocation, chaotic, sonic, still]
    except: [chaotic]
    <<: *word
    effects:
      - {<<: *word_deafens, except: [deafened, in_silence]}
      - {<<: *sounds, condition: stunned, rounds: 1, instant: true, except: [deafened, in_silence], max_hit_dice: caster_level - 1}
      - then: {tags: [enchantment, mind_affecting], effects: [{condition: confused, rounds: 10d10, instant: true, despite: [sonic]}]}
        <<: *sounds
        except: [deafened, in_silence]
        max_hit_dice: caster_level - 5
      - {<<: *word_kills, except: [construct, deafened, in_silence]}
      - *word_banishes

creatures:
  staff_treant:
    extends: animated_tree
    description: What changestaff makes of a staff.
    speed: 30
    switches: [destroyed_at_zero]
    triggers: [{trigger: while, affects: self, requires: not self.under.changestaff, effects: [condition: dead]}]    # when it is dispelled
  doom_swarm:
    extends: centipede_swarm
    description: One of the centipede swarms of a creeping doom.
    challenge_rating: null
    archetype: doom_swarm
  mages_sword_blade:
    description: What mage's sword makes. The spell gives it its bonus to hit.
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 100
    fly: 100
    abilities: {con: none, int: none}
    weapons: [force_weapon: {damage: 4d6, threat: 19, enhancement: 3}]
    switches: [untouchable, floats, no_threat]
    archetype: spiritual_weapon

archetypes:
  doom_swarm:
    description: Goes for the nearest foe who is within 100 feet of the caster of its creeping doom.
    actions:
      approach:
        base: 60
        requires: target.is.prey_of_doom
        inputs: {nearest: {value: "min(target.distance, 500)", weight: -0.02}}

# Open Game Content: see ../LICENSE.md.
conditions:
  survived_cloudkill: {description: Has made its save against dying in a cloudkill.}
  made_to_lie:
    description: Has been commanded to fall, and cannot get up.
    switches: [falls_prone]
  has_first_touch: {description: "Has just cast dispel evil or its like, and may touch as part of the casting."}
  toad_minded:
    description: Has lost its own mind and powers to baleful polymorph, and so is out of the fight.
    switches: [no_actions, beaten]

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
    requires: not (target.under.gaseous_form or target.is.in_smoke_form)
    save: {fort: negates}
    spell_resistance: true
    effects:
      - {heal: 1, per_hit_die: true, helpful: false}
      - form: toad
        helpful: false
        triggers:
          - {trigger: casts, requires: not (moment.using.special or moment.using.silent and moment.using.still), effects: [cancel: true]}
          - trigger: turn_start
            tags: [shapechanger]
            requires: self.tagged.shapechanger and not self.is.toad_minded
            effects:
              - {remove: [baleful_polymorph]}
              - {switches: [no_standard_action], rounds: 0, helpful: true}
      - then: {save: {will: negates}, effects: [condition: toad_minded]}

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

  call_lightning_storm:
    description: A bolt for 5d6 electricity damage, and another for each later standard action, up to one a level and 15 in all.
    level: 5
    classes: {druid: 5}
    tags: [evocation, electricity]
    affects: target
    range: long
    save: {ref: half}
    spell_resistance: true
    variants:
      first: &first_bolt
        action: round
        effects: [&bolt {damage: 5d6, type: electricity}, &more_bolts {allows: "min(caster_level, 15) - 1", rounds: 10 * caster_level}]
      again: {follow_up: true, effects: [*bolt]}
      # A bolt at one square needs no sight of whoever is there, and finds a swarm too.
      first_at_a_square:
        action: round
        affects: {wall: 5}
        effects:
          - &on_the_floor {<<: *bolt, requires: self.height == 0}
          - &aloft    # a ring goes off as it is laid
            zone:
              ring: true
              height: 30
              triggers:
                - {trigger: each_round, requires: self.height > 0 or target.height > 0, save: {ref: half}, spell_resistance: true, effects: [*bolt]}
            rounds: 0
          - *more_bolts
      again_at_a_square: {follow_up: true, affects: {wall: 5}, effects: [*on_the_floor, *aloft]}

  cloudkill:
    description: Poison fog in a 20-foot spread that drifts away by 10 feet a round. It kills those of up to 3 Hit Dice, may kill those of up to 6, and costs the rest Constitution each round.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [conjuration, poison, gas]
    affects: {spread: 20}
    range: medium
    only: living
    save: {fort: partial}
    effects:
      - &kills_weak {condition: dead, max_hit_dice: 3, when: always}
      - &may_kill {condition: dead, min_hit_dice: 4, max_hit_dice: 6}
      - &may_spare {condition: survived_cloudkill, min_hit_dice: 4, max_hit_dice: 6, when: saved, instant: true}
      - &saps_middling {ability_damage: {con: 1d4}, min_hit_dice: 4, max_hit_dice: 6, when: always}
      - &saps_strong {ability_damage: {con: 1d4}, min_hit_dice: 7}
      # Half of 1d4, and at least 1.
      - &saps_one {ability_damage: {con: 1}, min_hit_dice: 7, when: saved, chance: 75%}
      - &saps_two {ability_damage: {con: 2}, min_hit_dice: 7, when: saved, chance: 25%}
      - zone:
          fog: true
          height: 20
          drifts: 10
          triggers:
            - trigger: enter
              only: living
              save: {fort: partial}
              effects:
                - *kills_weak
                - &kills_middling {<<: *may_kill, except: survived_cloudkill}
                - &survives {<<: *may_spare, except: survived_cloudkill}
            - trigger: each_round
              only: living
              save: {fort: partial}
              effects: [*kills_weak, *kills_middling, *survives, *saps_middling, *saps_strong, *saps_one, *saps_two]
        rounds: 10 * caster_level

  cone_of_cold:
    description: A 60-foot cone of 1d6 cold damage a level, up to 15d6.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [evocation, cold]
    affects: {cone: 60}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 15)", type: cold}]

  dismissal:
    description: Sends one extraplanar creature home. The caster level adds to the DC, and the creature's Hit Dice come off it.
    level: 5
    classes: {cleric: 4, sorcerer: 5, wizard: 5}
    tags: [abjuration]
    affects: target
    range: close
    only: extraplanar
    save: {will: negates, less_hit_dice: true}
    bonuses: {will: -caster_level}
    spell_resistance: true
    effects: [{condition: banished, instant: true}]

  dispel_chaos:
    description: As dispel evil, against the chaotic.
    level: 5
    classes: {cleric: 5, paladin: 4}
    tags: [abjuration, lawful]
    variants:
      ward:
        effects:
          - {bonuses: {ac: 4, type: deflection, against: chaotic}, rounds: caster_level}
          - {allows: 100, rounds: caster_level}
          - &readies {condition: has_first_touch, rounds: 0, helpful: true}
      banish: &banish_chaos
        follow_up: true
        affects: touch
        only: [chaotic, extraplanar]
        save: {will: negates}
        effects:
          - when: always
            then: {save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}
          - &spends_chaos {remove: [dispel_chaos], to_user: true, when: always}
      spell: &end_chaos
        follow_up: true
        affects: touch
        requires: >-
          target.under.chaotic and not (target.under.word_of_chaos or target.under.chaos_hammer)
          or target.under.protection_from_law or target.under.magic_circle_against_law
          or target.under.dispel_law or target.under.cloak_of_chaos or target.under.align_weapon
        effects:
          - &ends_chaos
            only: enemies
            then:    # as an area, it stops at the first that it ends
              affects: {burst: 5}
              targets: 1
              effects:    # beside a spell that cannot be dispelled, the others have to be named
                - {dispel: 100, of: [chaotic], requires: not (target.under.word_of_chaos or target.under.chaos_hammer)}
                - dispel: 100
                  of: [protection_from_law, magic_circle_against_law, dispel_law, cloak_of_chaos, align_weapon]
                  requires: target.under.word_of_chaos or target.under.chaos_hammer
          - {<<: *ends_chaos, only: allies, helpful: true}
          - *spends_chaos
      enchantment: &free_from_chaos
        follow_up: true
        affects: touch
        requires: target.under.enchantment and target.under.from_chaotic and not (target.under.feeblemind or target.under.lesser_geas)
        effects:
          - {remove: [enchantment], tagged: from_chaotic, count: 1, only: allies}
          - {then: {affects: {burst: 5}, targets: 1, effects: [{dispel: 100, of: [enchantment], tagged: from_chaotic}]}, only: enemies}
          - *spends_chaos
      banish_at_once: {<<: *banish_chaos, action: free, requires: self.is.has_first_touch}
      spell_at_once:
        <<: *end_chaos
        action: free
        requires: >-
          self.is.has_first_touch and (target.under.chaotic and not (target.under.word_of_chaos or target.under.chaos_hammer)
          or target.under.protection_from_law or target.under.magic_circle_against_law
          or target.under.dispel_law or target.under.cloak_of_chaos or target.under.align_weapon)
      enchantment_at_once:
        <<: *free_from_chaos
        action: free
        requires: >-
          self.is.has_first_touch and target.under.enchantment and target.under.from_chaotic
          and not (target.under.feeblemind or target.under.lesser_geas)

  dispel_evil:
    description: Gives +4 AC against the evil for a round a level. The caster may spend it on a touch that sends an evil creature to its own plane, or ends an evil spell or an evil caster's enchantment.
    level: 5
    classes: {cleric: 5, paladin: 4}
    tags: [abjuration, good]
    variants:
      ward:
        effects:
          - {bonuses: {ac: 4, type: deflection, against: evil}, rounds: caster_level}
          - {allows: 100, rounds: caster_level}
          - *readies
      banish: &banish_evil
        follow_up: true
        affects: touch
        only: [evil, extraplanar]
        save: {will: negates}
        effects:
          - when: always
            then: {save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}
          - &spends_evil {remove: [dispel_evil], to_user: true, when: always}
      spell: &end_evil
        follow_up: true
        affects: touch
        requires: >-
          target.under.evil and not (target.under.blasphemy or target.under.unholy_blight or target.under.contagion)
          or target.under.protection_from_good or target.under.magic_circle_against_good
          or target.under.dispel_good or target.under.unholy_aura or target.under.align_weapon
        effects:
          - &ends_evil
            only: enemies
            then:
              affects: {burst: 5}
              targets: 1
              effects:
                - {dispel: 100, of: [evil], requires: not (target.under.blasphemy or target.under.unholy_blight or target.under.contagion)}
                - dispel: 100
                  of: [protection_from_good, magic_circle_against_good, dispel_good, unholy_aura, align_weapon]
                  requires: target.under.blasphemy or target.under.unholy_blight or target.under.contagion
          - {<<: *ends_evil, only: allies, helpful: true}
          - *spends_evil
      enchantment: &free_from_evil
        follow_up: true
        affects: touch
        requires: target.under.enchantment and target.under.from_evil and not (target.under.feeblemind or target.under.lesser_geas)
        effects:
          - {remove: [enchantment], tagged: from_evil, count: 1, only: allies}
          - {then: {affects: {burst: 5}, targets: 1, effects: [{dispel: 100, of: [enchantment], tagged: from_evil}]}, only: enemies}
          - *spends_evil
      banish_at_once: {<<: *banish_evil, action: free, requires: self.is.has_first_touch}
      spell_at_once:
        <<: *end_evil
        action: free
        requires: >-
          self.is.has_first_touch and (target.under.evil and not (target.under.blasphemy or target.under.unholy_blight or target.under.contagion)
          or target.under.protection_from_good or target.under.magic_circle_against_good
          or target.under.dispel_good or target.under.unholy_aura or target.under.align_weapon)
      enchantment_at_once:
        <<: *free_from_evil
        action: free
        requires: >-
          self.is.has_first_touch and target.under.enchantment and target.under.from_evil
          and not (target.under.feeblemind or target.under.lesser_geas)

  dispel_good:
    description: As dispel evil, against the good.
    level: 5
    classes: {cleric: 5}
    tags: [abjuration, evil]
    variants:
      ward:
        effects:
          - {bonuses: {ac: 4, type: deflection, against: good}, rounds: caster_level}
          - {allows: 100, rounds: caster_level}
          - *readies
      banish: &banish_good
        follow_up: true
        affects: touch
        only: [good, extraplanar]
        save: {will: negates}
        effects:
          - when: always
            then: {save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}
          - &spends_good {remove: [dispel_good], to_user: true, when: always}
      spell: &end_good
        follow_up: true
        affects: touch
        requires: >-
          target.under.good and not (target.under.holy_word or target.under.holy_smite)
          or target.under.protection_from_evil or target.under.magic_circle_against_evil
          or target.under.dispel_evil or target.under.holy_aura or target.under.align_weapon or target.under.holy_sword
        effects:
          - &ends_good
            only: enemies
            then:
              affects: {burst: 5}
              targets: 1
              effects:
                - {dispel: 100, of: [good], requires: not (target.under.holy_word or target.under.holy_smite)}
                - dispel: 100
                  of: [protection_from_evil, magic_circle_against_evil, dispel_evil, holy_aura, align_weapon, holy_sword]
                  requires: target.under.holy_word or target.under.holy_smite
          - {<<: *ends_good, only: allies, helpful: true}
          - *spends_good
      enchantment: &free_from_good
        follow_up: true
        affects: touch
        requires: target.under.enchantment and target.under.from_good and not (target.under.feeblemind or target.under.lesser_geas)
        effects:
          - {remove: [enchantment], tagged: from_good, count: 1, only: allies}
          - {then: {affects: {burst: 5}, targets: 1, effects: [{dispel: 100, of: [enchantment], tagged: from_good}]}, only: enemies}
          - *spends_good
      banish_at_once: {<<: *banish_good, action: free, requires: self.is.has_first_touch}
      spell_at_once:
        <<: *end_good
        action: free
        requires: >-
          self.is.has_first_touch and (target.under.good and not (target.under.holy_word or target.under.holy_smite)
          or target.under.protection_from_evil or target.under.magic_circle_against_evil
          or target.under.dispel_evil or target.under.holy_aura or target.under.align_weapon or target.under.holy_sword)
      enchantment_at_once:
        <<: *free_from_good
        action: free
        requires: >-
          self.is.has_first_touch and target.under.enchantment and target.under.from_good
          and not (target.under.feeblemind or target.under.lesser_geas)

  dispel_law:
    description: As dispel evil, against the lawful.
    level: 5
    classes: {cleric: 5}
    tags: [abjuration, chaotic]
    variants:
      ward:
        effects:
          - {bonuses: {ac: 4, type: deflection, against: lawful}, rounds: caster_level}
          - {allows: 100, rounds: caster_level}
          - *readies
      banish: &banish_law
        follow_up: true
        affects: touch
        only: [lawful, extraplanar]
        save: {will: negates}
        effects:
          - when: always
            then: {save: {will: negates}, spell_resistance: true, effects: [{condition: banished, instant: true}]}
          - &spends_law {remove: [dispel_law], to_user: true, when: always}
      spell: &end_law
        follow_up: true
        affects: touch
        requires: >-
          target.under.lawful and not (target.under.dictum or target.under.orders_wrath)
          or target.under.protection_from_chaos or target.under.magic_circle_against_chaos
          or target.under.dispel_chaos or target.under.shield_of_law or target.under.align_weapon
        effects:
          - &ends_law
            only: enemies
            then:
              affects: {burst: 5}
              targets: 1
              effects:
                - {dispel: 100, of: [lawful], requires: not (target.under.dictum or target.under.orders_wrath)}
                - dispel: 100
                  of: [protection_from_chaos, magic_circle_against_chaos, dispel_chaos, shield_of_law, align_weapon]
                  requires: target.under.dictum or target.under.orders_wrath
          - {<<: *ends_law, only: allies, helpful: true}
          - *spends_law
      enchantment: &free_from_law
        follow_up: true
        affects: touch
        requires: target.under.enchantment and target.under.from_lawful and not (target.under.feeblemind or target.under.lesser_geas)
        effects:
          - {remove: [enchantment], tagged: from_lawful, count: 1, only: allies}
          - {then: {affects: {burst: 5}, targets: 1, effects: [{dispel: 100, of: [enchantment], tagged: from_lawful}]}, only: enemies}
          - *spends_law
      banish_at_once: {<<: *banish_law, action: free, requires: self.is.has_first_touch}
      spell_at_once:
        <<: *end_law
        action: free
        requires: >-
          self.is.has_first_touch and (target.under.lawful and not (target.under.dictum or target.under.orders_wrath)
          or target.under.protection_from_chaos or target.under.magic_circle_against_chaos
          or target.under.dispel_chaos or target.under.shield_of_law or target.under.align_weapon)
      enchantment_at_once:
        <<: *free_from_law
        action: free
        requires: >-
          self.is.has_first_touch and target.under.enchantment and target.under.from_lawful
          and not (target.under.feeblemind or target.under.lesser_geas)

  disrupting_weapon:
    description: A hit with the subject's melee weapon destroys an undead of no more Hit Dice than the caster level, unless that makes a Will save.
    level: 5
    classes: {cleric: 5}
    tags: [transmutation]
    affects: touch
    requires: target.holds_weapon
    save: {will: negates}
    spell_resistance: true
    effects:
      - enchants: {with: held, tags: [disrupting]}
        rounds: caster_level
        triggers:
          - trigger: hit
            requires: moment.using.melee and moment.using.disrupting
            only: undead
            max_hit_dice: caster_level
            save: {will: negates}
            effects: [condition: dead]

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
            save: {will: partial}
            bonuses: {saves: 2}
            effects: [{remove: [dominate_person], when: saved, helpful: false}]

  feeblemind:
    description: One creature's Intelligence and Charisma drop to 1, and it can neither cast spells, bluff, perform nor understand words. An arcane caster saves at -4.
    level: 5
    classes: {sorcerer: 5, wizard: 5}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: medium
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: -4, against: arcane_caster}
    effects:
      - {ability_penalty: {int: 50, cha: 50}, instant: true}
      - bonuses: {bluff: -100}
        immunities: [language_dependent]
        switches: [no_spells]
        instant: true
        helpful: false
      - {switches: [no_specials], only: bard, instant: true, helpful: false}

  flame_strike:
    description: A 10-foot radius of 1d6 damage a level, up to 15d6. Half of it is fire, and half divine.
    level: 5
    classes: {cleric: 5, druid: 4}
    tags: [evocation, fire]
    affects: {cylinder: 10}
    range: medium
    save: {ref: half}
    spell_resistance: true
    one_roll: true
    effects:
      - &half_fire {damage: 1d6, times: "min(caster_level, 15)", share: 50%, type: fire}
      - {<<: *half_fire, type: divine, despite: [fire]}

  greater_command:
    description: One living creature a level must come, drop its weapon, lie down, flee or halt, for a round a level. It saves again between its turns.
    level: 5
    classes: {cleric: 5}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, still]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    gestures: false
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
              - &breaks_free
                trigger: turn_end
                save: {will: partial}
                effects: [{remove: [greater_command], when: saved, helpful: false}]
      approach: {effects: [{<<: *commanded, switches: [lured], requires: target.speed > 0}]}
      drop:
        effects:
          - triggers: [{trigger: turn_start, effects: [{switches: [drops_held], rounds: 1}]}, *breaks_free]
            rounds: caster_level
            helpful: false
      fall:
        effects:
          - triggers: [{trigger: turn_start, effects: [{condition: made_to_lie, rounds: 1}]}, *breaks_free]
            rounds: caster_level
            helpful: false
      flee: {effects: [{<<: *commanded, switches: [flees, no_attacks, no_casting, no_items, no_specials], requires: target.speed > 0}]}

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

  insect_plague:
    description: Brings a locust swarm for every three levels, up to six. They stay where they are put.
    level: 5
    classes: {cleric: 5, druid: 5}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: long
    effects: [{summon: locust_swarm, count: "min(caster_level / 3, 6)", switches: [immobile], rounds: 10 * caster_level}]

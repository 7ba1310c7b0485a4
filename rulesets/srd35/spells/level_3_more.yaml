# Open Game Content: see ../LICENSE.md.
conditions:
  held_still:
    description: An undead creature that is held still, until it is attacked or hurt.
    includes: [helpless]
    switches: [obstructs]
    triggers:
      - {trigger: struck, affects: self, effects: [remove: [held_still]]}
      - {trigger: targeted, affects: self, effects: [{condition: stirring, helpful: true}]}
  stirring:
    description: Was attacked while held still, and is free by its next turn even if that missed.
    triggers: [{trigger: turn_start, effects: [remove: [halt_undead, held_still, stirring]]}]
  in_daylight: {description: In the bright light of a daylight spell.}
  in_invisibility_sphere:
    description: Was in an invisibility sphere when it was cast, and has neither left it nor attacked.
    triggers: [{trigger: turn_end, except: unseen_in_sphere, effects: [{remove: [in_invisibility_sphere], helpful: false}]}]
  unseen_in_sphere:
    description: Is invisible while it stays near the one who bears an invisibility sphere.
    switches: [invisible]
  in_circle_against_chaos:
    description: Has +2 to AC and saves against chaotic creatures, cannot be controlled, and is out of reach of summoned creatures that are not lawful.
    bonuses: [{ac: 2, type: deflection, against: chaotic}, {saves: 2, type: resistance, against: from_chaotic}]
    immunities: &mental_control [charm, charmed, dominate_animal, dominate_person, dominate_monster]
    triggers:
      - &keeps_off
        trigger: targeted
        except: lawful
        requires: target.is_summoned and moment.using.melee and not self.is.past_its_barrier
        once: true
        spell_resistance: true
        effects: [cancel: true]
      - &forces_barrier {trigger: attack, requires: target.is_summoned and not self.is.past_its_barrier, affects: self, effects: [condition: past_its_barrier]}
  in_circle_against_evil:
    description: Has +2 to AC and saves against evil creatures, cannot be controlled, and is out of reach of summoned creatures that are not good.
    bonuses: [{ac: 2, type: deflection, against: evil}, {saves: 2, type: resistance, against: from_evil}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: good}
      - *forces_barrier
  in_circle_against_good:
    description: Has +2 to AC and saves against good creatures, cannot be controlled, and is out of reach of summoned creatures that are not evil.
    bonuses: [{ac: 2, type: deflection, against: good}, {saves: 2, type: resistance, against: from_good}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: evil}
      - *forces_barrier
  in_circle_against_law:
    description: Has +2 to AC and saves against lawful creatures, cannot be controlled, and is out of reach of summoned creatures that are not chaotic.
    bonuses: [{ac: 2, type: deflection, against: lawful}, {saves: 2, type: resistance, against: from_lawful}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: chaotic}
      - *forces_barrier
  lamed_by_spikes:
    description: Has hurt its feet, and moves at half speed until it is healed.
    switches: [half_speed]

spells:
  blink:
    description: The caster is ethereal half the time. Half of the attacks and spells aimed at it fail, and a fifth of its own. Areas deal it half, and it strikes as if unseen.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: self
    effects:
      - rounds: caster_level
        helpful: true
        bonuses: {attack: 2}
        triggers:
          - trigger: targeted
            requires: not (moment.using.spell or moment.using.force or target.under.blink or target.sees_invisible)
            effects: [{cancel: true, chance: 50%}]
          - trigger: targeted
            requires: not (moment.using.spell or target.under.blink) and moment.using.force != target.sees_invisible
            effects: [{cancel: true, chance: 20%}]
          - trigger: targeted
            requires: moment.using.spell and not (moment.using.force or moment.using.abjuration or target.under.blink)
            effects: [{cancel: true, chance: 50%}]
          - trigger: attack
            requires: not target.under.blink
            affects: self
            effects: [{cancel: true, chance: 20%}]
          - trigger: attack
            requires: not (target.under.blink or target.sees_invisible)
            effects: [{switches: [loses_dex], rounds: 0}]
          # What it is spared of an area or a fall is given as temporary hit points, which that damage then takes.
          - trigger: before_damage
            requires: (moment.using.area and not moment.using.force) or not (moment.using.weapon or moment.using.spell or moment.using.special)
            affects: self
            effects: [{temporary_hp: 0, of_damage: 50%, rounds: 0}]
      # It has three quarters of its speed.
      - &lags {bonuses: {speed: -5}, rounds: caster_level, helpful: true}
      - {<<: *lags, bonuses: {speed: -5, name: blink over 20 feet}, requires: self.speed > 20}
      - {<<: *lags, bonuses: {speed: -5, name: blink over 40 feet}, requires: self.speed > 40}
      - {<<: *lags, bonuses: {speed: -5, name: blink over 60 feet}, requires: self.speed > 60}

  call_lightning:
    description: Calls one bolt a level, up to 10, for 3d6 electricity damage each. Each after the first takes a standard action.
    level: 3
    classes: {druid: 3}
    tags: [evocation, electricity]
    affects: target
    range: medium
    save: {ref: half}
    spell_resistance: true
    variants:
      first:
        action: round
        effects: [&bolt {damage: 3d6, type: electricity}, {allows: "min(caster_level, 10) - 1", rounds: 10 * caster_level}]
      next: {follow_up: true, effects: [*bolt]}

  daylight:
    description: Bright light for 60 feet, which ends magical darkness.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [evocation, light]
    affects: {burst: 60}
    range: 5
    dispels: darkness
    effects: [{zone: {condition: in_daylight, height: 60}, rounds: 100 * caster_level}]

  deeper_darkness:
    description: Darkness for 60 feet, in which one attack in five misses. It ends daylight.
    level: 3
    classes: {cleric: 3}
    tags: [evocation, darkness]
    affects: {burst: 60}
    range: 5
    gestures: false
    dispels: daylight
    effects: [zone: {condition: in_darkness, height: 60}]

  dominate_animal:
    description: An animal fights for the caster for a round a level, but will not attack a creature two sizes larger.
    level: 3
    classes: {druid: 3}
    tags: [enchantment, compulsion, mind_affecting]
    action: round
    affects: target
    range: close
    only: animal
    save: {will: negates}
    spell_resistance: true
    effects:
      - control: true
        rounds: caster_level
        triggers: [{trigger: attack, requires: target.size >= self.size + 2, effects: [cancel: true]}]

  flame_arrow:
    description: An ally's arrows, bolts, stones and shuriken deal 1d6 fire damage more.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [transmutation, fire]
    affects: target
    range: close
    requires: target.wields.bow or target.wields.crossbow or target.wields.sling or target.wields.shuriken
    effects:
      - rounds: 100 * caster_level
        helpful: true
        triggers:
          - trigger: hit
            requires: moment.using.bow or moment.using.crossbow or moment.using.sling or moment.using.shuriken
            effects: [{damage: 1d6, type: fire}]

  gaseous_form:
    description: An ally becomes a mist that flies at 10 feet and cannot attack or cast. Armor does nothing for it, but it has damage reduction 10/magic and ignores poison and critical hits.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: touch
    only: allies
    except: incorporeal
    effects:
      - damage_reduction: {amount: 10, except: [magic]}
        immunities: [poison, critical_hits]
        fly: 10
        bonuses: {land_speed: -500}
        switches: [hovers, no_armor, no_attacks, no_casting, no_items, no_running, no_threat]
        triggers: [{trigger: attack, affects: self, effects: [cancel: true]}]
        rounds: 20 * caster_level
        helpful: true

  greater_magic_fang:
    description: One natural weapon gains +1 for every four levels, up to +5, or else all of them gain +1.
    level: 3
    classes: {druid: 3, ranger: 3}
    tags: [transmutation]
    affects: target
    range: close
    only: living
    spell_resistance: true
    variants:
      one: {effects: [enchants: {with: primary, enhancement: &plus "max(1, min(caster_level / 4, 5))"}]}
      all: {effects: [enchants: {with: natural, enhancement: 1}]}

  greater_magic_weapon:
    description: A weapon in hand gains +1 for every four levels, up to +5.
    level: 3
    classes: {cleric: 4, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    requires: target.holds_weapon
    effects: [enchants: {with: held, enhancement: *plus}]

  halt_undead:
    description: Up to three undead stand helpless until they are attacked. The mindless get no save.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [necromancy]
    affects: target
    range: medium
    targets: 3
    apart: 30
    only: undead
    save: {will: negates}
    spell_resistance: true
    effects:
      - {condition: held_still, rounds: caster_level, ends: damage, min_int: 1}
      - {condition: held_still, rounds: caster_level, ends: damage, requires: target.int == 0, when: always}

  invisibility_purge:
    description: Nothing is invisible within 5 feet a level of the caster.
    level: 3
    classes: {cleric: 3}
    tags: [evocation]
    affects: self
    # There is an effect for each caster level, and the others admit no Hit Dice.
    effects:
      - &purges
        min_hit_dice: 1000 * (caster_level > 5)
        triggers: [&shows {trigger: while, affects: {aura: 25}, effects: [switches: [outlined]]}]
        switches: [outlined]
        rounds: 10 * caster_level
        helpful: true
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 6), triggers: [{<<: *shows, affects: {aura: 30}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 7), triggers: [{<<: *shows, affects: {aura: 35}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 8), triggers: [{<<: *shows, affects: {aura: 40}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 9), triggers: [{<<: *shows, affects: {aura: 45}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 10), triggers: [{<<: *shows, affects: {aura: 50}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 11), triggers: [{<<: *shows, affects: {aura: 55}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 12), triggers: [{<<: *shows, affects: {aura: 60}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 13), triggers: [{<<: *shows, affects: {aura: 65}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 14), triggers: [{<<: *shows, affects: {aura: 70}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 15), triggers: [{<<: *shows, affects: {aura: 75}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 16), triggers: [{<<: *shows, affects: {aura: 80}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 17), triggers: [{<<: *shows, affects: {aura: 85}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 18), triggers: [{<<: *shows, affects: {aura: 90}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level != 19), triggers: [{<<: *shows, affects: {aura: 95}}]}
      - {<<: *purges, min_hit_dice: 1000 * (caster_level < 20), triggers: [{<<: *shows, affects: {aura: 100}}]}

  invisibility_sphere:
    description: The one touched and allies within 10 feet cannot be seen. It ends for one who leaves or attacks, and for all if the one touched attacks.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [illusion]
    affects: touch
    spell_resistance: true
    effects:
      - then:
          affects: {burst: 10}
          others: true
          only: allies
          effects: [{condition: in_invisibility_sphere, rounds: 10 * caster_level, ends: attack, helpful: true}]
      - switches: [invisible]
        triggers:
          - {trigger: while, affects: {aura: 10}, requires: target.is.in_invisibility_sphere, effects: [{condition: unseen_in_sphere, helpful: true}]}
        rounds: 10 * caster_level
        ends: attack

  keen_edge:
    description: Doubles the threat range of a piercing or slashing weapon in hand.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    requires: target.holds_weapon and (target.wields.piercing or target.wields.slashing)
    effects: [{enchants: {with: held, keen: true}, rounds: 100 * caster_level}]

  magic_circle_against_chaos:
    description: All within 10 feet of the one touched have +2 to AC and saves against chaotic creatures, cannot be controlled, and are out of reach of summoned creatures that are not lawful.
    level: 3
    classes: {cleric: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, lawful]
    affects: touch
    effects:
      - &from_chaos {condition: in_circle_against_chaos, rounds: 100 * caster_level, helpful: true}
      - {triggers: [{trigger: while, affects: {aura: 10}, effects: [*from_chaos]}], rounds: 100 * caster_level, helpful: true}
      - remove: [past_its_barrier]

  magic_circle_against_evil:
    description: All within 10 feet of the one touched have +2 to AC and saves against evil creatures, cannot be controlled, and are out of reach of summoned creatures that are not good.
    level: 3
    classes: {cleric: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, good]
    affects: touch
    effects:
      - &from_evil {condition: in_circle_against_evil, rounds: 100 * caster_level, helpful: true}
      - {triggers: [{trigger: while, affects: {aura: 10}, effects: [*from_evil]}], rounds: 100 * caster_level, helpful: true}
      - remove: [past_its_barrier]

  magic_circle_against_good:
    description: All within 10 feet of the one touched have +2 to AC and saves against good creatures, cannot be controlled, and are out of reach of summoned creatures that are not evil.
    level: 3
    classes: {cleric: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, evil]
    affects: touch
    effects:
      - &from_good {condition: in_circle_against_good, rounds: 100 * caster_level, helpful: true}
      - {triggers: [{trigger: while, affects: {aura: 10}, effects: [*from_good]}], rounds: 100 * caster_level, helpful: true}
      - remove: [past_its_barrier]

  magic_circle_against_law:
    description: All within 10 feet of the one touched have +2 to AC and saves against lawful creatures, cannot be controlled, and are out of reach of summoned creatures that are not chaotic.
    level: 3
    classes: {cleric: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, chaotic]
    affects: touch
    effects:
      - &from_law {condition: in_circle_against_law, rounds: 100 * caster_level, helpful: true}
      - {triggers: [{trigger: while, affects: {aura: 10}, effects: [*from_law]}], rounds: 100 * caster_level, helpful: true}
      - remove: [past_its_barrier]

  magic_vestment:
    description: Armor, clothes or a shield gain +1 for every four levels, up to +5.
    level: 3
    classes: {cleric: 3}
    unmodelled: [magic vestment giving way to an enhancement that the armor has]
    tags: [transmutation]
    affects: touch
    # It is written as natural armor so that it does not count against a touch.
    variants:
      armor: {effects: [bonuses: {natural_armor: *plus, type: armor}]}
      shield: {only: shielded, effects: [bonuses: {natural_armor: *plus, type: shield}]}

  protection_from_energy:
    description: Stops all damage of one kind of energy, until it has stopped 12 points a level, and at most 120.
    level: 3
    classes: {cleric: 3, druid: 3, ranger: 2, sorcerer: 3, wizard: 3}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    variants:
      acid: {effects: [&absorbs {resistances: {acid: &points "min(12 * caster_level, 120)"}, prevents: *points, rounds: 100 * caster_level}]}
      cold: {effects: [{<<: *absorbs, resistances: {cold: *points}}]}
      electricity: {effects: [{<<: *absorbs, resistances: {electricity: *points}}]}
      fire: {effects: [{<<: *absorbs, resistances: {fire: *points}}]}
      sonic: {effects: [{<<: *absorbs, resistances: {sonic: *points}}]}

  quench:
    description: Deals elementals of fire 1d6 a level, up to 15d6, and may dispel fire spells.
    level: 3
    classes: {druid: 3}
    tags: [transmutation]
    affects: {burst: 25}
    range: medium
    effects: [{damage: 1d6, times: "min(caster_level, 15)", only: [elemental, fire]}, {dispel: "min(caster_level, 15)", of: [fire]}]

  rage:
    description: One ally for every three levels gains +2 Strength and Constitution and +1 Will, at -2 AC and with no spells.
    level: 3
    classes: {bard: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: medium
    targets: caster_level / 3
    apart: 30
    only: [living, allies]
    spell_resistance: true
    effects:
      - bonuses: [{str: 2, con: 2, will: 1, type: morale}, {ac: -2}]
        switches: [no_casting]
        concentration: true
        rounds: caster_level
        helpful: true

  remove_disease:
    description: Ends every disease of one creature.
    level: 3
    classes: {cleric: 3, druid: 3, ranger: 3}
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    effects: [remove: [disease]]

  sculpt_sound:
    description: Changes the voices of one creature a level, so that they cannot speak their spells.
    level: 3
    classes: {bard: 3}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: negates}
    spell_resistance: true
    effects:
      - triggers: [{trigger: casts, requires: not moment.using.special, effects: [cancel: true]}]
        requires: target.is_caster
        helpful: false

  sleet_storm:
    description: Sleet blocks sight in a 40-foot radius. Walking there is at half speed, and takes a Balance check of DC 10.
    level: 3
    classes: {druid: 3, sorcerer: 3, wizard: 3}
    tags: [conjuration, cold]
    affects: {cylinder: 40}
    range: long
    effects:
      - zone: {fog: true, height: 20}
        rounds: caster_level
      - zone:
          difficult: true
          triggers:
            - trigger: enter
              except: [prone, airborne]
              save: {balance: negates, dc: 10}
              effects: [cancel: true, {condition: prone, instant: true, failed_by: 5}]
        rounds: caster_level

  spike_growth:
    description: Each step on foot in its area deals 1d4 piercing damage, and may halve the walker's speed until it is healed.
    level: 3
    classes: {druid: 3, ranger: 2}
    tags: [transmutation]
    affects: {burst: 20}
    range: medium
    effects:
      - zone:
          triggers:
            - trigger: each_step
              except: [airborne, incorporeal]
              spell_resistance: true
              save: {ref: partial}
              effects: [{damage: 1d4, type: piercing, when: always}, {condition: lamed_by_spikes, ends: healing, instant: true}]
    save: {ref: partial}

  suggestion:
    description: Talks one living foe that understands speech into leaving the fight.
    level: 3
    classes: {bard: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, language_dependent, mind_affecting]
    affects: target
    range: close
    gestures: false
    only: living
    except: deafened
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    effects: [condition: persuaded]

  vampiric_touch:
    description: A touch for 1d6 damage every two levels, up to 10d6, which the caster gains as temporary hit points.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [necromancy]
    affects: touch
    only: living
    spell_resistance: true
    effects:
      - {damage: 1d6, times: "min(caster_level / 2, 10)"}
      - {temporary_hp: 0, of_damage: 100%, to_user: true, helpful: false}

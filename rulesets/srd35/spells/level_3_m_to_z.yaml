# Open Game Content: see ../LICENSE.md.
conditions:
  defying_command: {description: Has just thrown off a cleric's command in a magic circle.}
  in_circle_against_chaos:
    description: Has +2 to AC and saves against chaotic creatures, cannot be controlled, and is out of reach of summoned creatures that are not lawful.
    bonuses: [{ac: 2, type: deflection, against: chaotic}, {saves: 2, type: resistance, against: from_chaotic}]
    immunities: &mental_control [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate, ghost_malevolence, command_undead, control_undead, control_plants]
    triggers:
      - &keeps_off
        trigger: targeted
        only: summoned
        except: lawful
        requires: not (target.under.gate or target.under.animating) and not self.is.past_its_barrier and ((moment.using.melee and (moment.using.natural or not moment.using.weapon)) or not (moment.using.weapon or moment.using.spell or moment.using.special))
        once: true
        spell_resistance: true
        effects: [cancel: true]
      - &keeps_bodies_off
        <<: *keeps_off
        trigger: before_damage
        requires: not (target.under.gate or target.under.animating) and not self.is.past_its_barrier and (moment.using.swarm_attack or moment.using.trample)
      - &forces_barrier
        trigger: attack
        requires: target.is_summoned and not (target.under.gate or target.under.animating) and not self.is.past_its_barrier
        except: lawful
        effects: [{condition: past_its_barrier, to_user: true}]
      # A spirit that is in the body already stays there.
      - trigger: while
        effects:
          - &ends_control
            remove: [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate, command_undead, control_undead, control_plants]
      # A cleric can cow or turn it, but not command it.
      - &defies_clerics
        trigger: while
        requires: self.is_controlled
        effects:    # the condition lapses at once, which readies this for the next command
          - remove: [rebuke_undead, rebuke_plants, air_turning, earth_turning, fire_turning, water_turning]
          - condition: defying_command
  in_circle_against_evil:
    description: Has +2 to AC and saves against evil creatures, cannot be controlled, and is out of reach of summoned creatures that are not good.
    bonuses: [{ac: 2, type: deflection, against: evil}, {saves: 2, type: resistance, against: from_evil}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: good}
      - {<<: *keeps_bodies_off, except: good}
      - {<<: *forces_barrier, except: good}
      - {trigger: while, effects: [*ends_control]}
      - *defies_clerics
  in_circle_against_good:
    description: Has +2 to AC and saves against good creatures, cannot be controlled, and is out of reach of summoned creatures that are not evil.
    bonuses: [{ac: 2, type: deflection, against: good}, {saves: 2, type: resistance, against: from_good}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: evil}
      - {<<: *keeps_bodies_off, except: evil}
      - {<<: *forces_barrier, except: evil}
      - {trigger: while, effects: [*ends_control]}
      - *defies_clerics
  in_circle_against_law:
    description: Has +2 to AC and saves against lawful creatures, cannot be controlled, and is out of reach of summoned creatures that are not chaotic.
    bonuses: [{ac: 2, type: deflection, against: lawful}, {saves: 2, type: resistance, against: from_lawful}]
    immunities: *mental_control
    triggers:
      - {<<: *keeps_off, except: chaotic}
      - {<<: *keeps_bodies_off, except: chaotic}
      - {<<: *forces_barrier, except: chaotic}
      - {trigger: while, effects: [*ends_control]}
      - *defies_clerics
  in_overgrowth:
    description: On foot it moves 5 feet at a time, or 10 if it is Large or larger. Plants and fliers are not slowed.
    triggers:
      - trigger: while
        requires: self.height == 0 and not (self.tagged.plant or self.tagged.incorporeal or self.can_fly)
        effects:
          - {switches: [crawls], max_size: medium}
          # Each line that its speed reaches takes a part off, down to 10 feet.
          - {bonuses: {land_speed: -5, name: overgrowth 15}, requires: self.size >= large and self.speed >= 15}
          - {bonuses: {land_speed: -5, name: overgrowth 20}, requires: self.size >= large and self.speed >= 20}
          - {bonuses: {land_speed: -10, name: overgrowth 30}, requires: self.size >= large and self.speed >= 30}
          - {bonuses: {land_speed: -10, name: overgrowth 40}, requires: self.size >= large and self.speed >= 40}
          - {bonuses: {land_speed: -10, name: overgrowth 50}, requires: self.size >= large and self.speed >= 50}
          - {bonuses: {land_speed: -10, name: overgrowth 60}, requires: self.size >= large and self.speed >= 60}
          - {bonuses: {land_speed: -10, name: overgrowth 70}, requires: self.size >= large and self.speed >= 70}
          - {bonuses: {land_speed: -10, name: overgrowth 80}, requires: self.size >= large and self.speed >= 80}
          # Armor has hidden a third of the speed that these are taken from.
          - bonuses: {land_speed: -5, name: overgrowth in armor}
            requires: self.size >= large and self.speed >= 15 and (self.tagged.medium_armor or self.tagged.heavy_armor)
          - bonuses: {land_speed: -10, name: overgrowth 35 in armor}
            requires: self.size >= large and self.speed >= 35 and (self.tagged.medium_armor or self.tagged.heavy_armor)
  in_sleet:
    description: Is in driving sleet, and can neither see nor be seen, even from 5 feet.
    switches: [blind]
    concealment: 50%
  in_stinking_cloud: {description: In the area of a stinking cloud.}
  kept_from_circle: {description: Is a summoned creature that a magic circle keeps out.}
  lamed_by_spikes:
    description: Has hurt its feet, and walks at half speed until it is healed.
    switches: [half_speed]
  lamed_but_winged:
    description: Has hurt its feet, which halves its speed only once it cannot fly.
    triggers: [{trigger: while, requires: not self.can_fly, effects: [switches: [half_speed]]}]

spells:
  magic_circle_against_chaos:
    description: All within 10 feet of the one touched have +2 to AC and saves against chaotic creatures and cannot be controlled. Summoned creatures that are not lawful cannot enter or touch them.
    level: 3
    classes: {cleric: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, lawful]
    affects: touch
    effects:
      - &from_chaos {condition: in_circle_against_chaos, rounds: 100 * caster_level, helpful: true}
      - triggers:
          - {trigger: while, affects: {aura: 10}, effects: [*from_chaos, *ends_control]}
          - &tests_summoned
            trigger: approached
            affects: {aura: 10}
            requires: target.is_summoned and not (target.under.gate or target.under.animating)
            except: lawful
            once: true
            spell_resistance: true
            effects: [{condition: kept_from_circle, instant: true}]
          - &bars_summoned
            {trigger: approached, affects: {aura: 10}, requires: not self.is.past_its_barrier, only: kept_from_circle, except: lawful, effects: [cancel: true]}
          - &forced_on_summoned    # its bearer has come up to one that it kept out
            {trigger: turn_end, affects: {aura: 10}, only: kept_from_circle, except: lawful, requires: not self.is.past_its_barrier, effects: [{condition: past_its_barrier, to_user: true}]}
        rounds: 100 * caster_level
        helpful: true
      - remove: [past_its_barrier]

  magic_circle_against_evil:
    description: All within 10 feet of the one touched have +2 to AC and saves against evil creatures and cannot be controlled. Summoned creatures that are not good cannot enter or touch them.
    level: 3
    classes: {cleric: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, good]
    affects: touch
    effects:
      - &from_evil {condition: in_circle_against_evil, rounds: 100 * caster_level, helpful: true}
      - triggers:
          - {trigger: while, affects: {aura: 10}, effects: [*from_evil, *ends_control]}
          - {<<: *tests_summoned, except: good}
          - {<<: *bars_summoned, except: good}
          - {<<: *forced_on_summoned, except: good}
        rounds: 100 * caster_level
        helpful: true
      - remove: [past_its_barrier]

  magic_circle_against_good:
    description: All within 10 feet of the one touched have +2 to AC and saves against good creatures and cannot be controlled. Summoned creatures that are not evil cannot enter or touch them.
    level: 3
    classes: {cleric: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, evil]
    affects: touch
    effects:
      - &from_good {condition: in_circle_against_good, rounds: 100 * caster_level, helpful: true}
      - triggers:
          - {trigger: while, affects: {aura: 10}, effects: [*from_good, *ends_control]}
          - {<<: *tests_summoned, except: evil}
          - {<<: *bars_summoned, except: evil}
          - {<<: *forced_on_summoned, except: evil}
        rounds: 100 * caster_level
        helpful: true
      - remove: [past_its_barrier]

  magic_circle_against_law:
    description: All within 10 feet of the one touched have +2 to AC and saves against lawful creatures and cannot be controlled. Summoned creatures that are not chaotic cannot enter or touch them.
    level: 3
    classes: {cleric: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration, chaotic]
    affects: touch
    effects:
      - &from_law {condition: in_circle_against_law, rounds: 100 * caster_level, helpful: true}
      - triggers:
          - {trigger: while, affects: {aura: 10}, effects: [*from_law, *ends_control]}
          - {<<: *tests_summoned, except: chaotic}
          - {<<: *bars_summoned, except: chaotic}
          - {<<: *forced_on_summoned, except: chaotic}
        rounds: 100 * caster_level
        helpful: true
      - remove: [past_its_barrier]

  magic_vestment:
    description: A suit of armor, clothes or a shield gain +1 for every four levels, up to +5.
    level: 3
    classes: {cleric: 3}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    variants:
      armor: {only: armored, effects: [&on_suit {enchants: {with: armor, enhancement: &vestment "max(1, min(caster_level / 4, 5))"}}]}
      # A casting replaces the effect that has the same place in its list, so the first here is one that never happens.
      shield: {only: shielded, effects: [{<<: *on_suit, except: shielded}, enchants: {with: shield, enhancement: *vestment}]}
      clothes: {except: armored, effects: [bonuses: {ac: *vestment, type: armor}]}

  plant_growth:
    description: Brush, which is taken to be there, grows so thick that speed in it is 5 feet, or 10 for the Large. The caster may spare a part of its 100-foot radius.
    level: 3
    classes: {druid: 3, ranger: 3}
    tags: [transmutation]
    range: long
    effects: [{zone: {condition: in_overgrowth}, instant: true}]
    variants:
      whole: {affects: {burst: 100}}
      middling: {affects: {burst: 40}}
      small: {affects: {burst: 20}}

  prayer:
    description: Within 40 feet, allies gain 1 and foes lose 1 to hit, damage, saves and skills.
    level: 3
    classes: {cleric: 3, paladin: 3}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {aura: 40}
    spell_resistance: true
    effects:
      - bonuses: {attack: 1, damage: 1, saves: 1, skills: 1, type: luck}
        rounds: caster_level
        only: allies
      - bonuses: {attack: -1, damage: -1, saves: -1, skills: -1}
        rounds: caster_level
        only: enemies

  protection_from_energy:
    description: Stops all damage of one kind of energy, until it has stopped 12 points a level, and at most 120.
    level: 3
    classes: {cleric: 3, druid: 3, ranger: 2, sorcerer: 3, wizard: 3}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    # A casting replaces the effect that has the same place in its list, so each energy has a place of its own.
    variants:
      acid: {effects: [&absorbs {resistances: {acid: &points "min(12 * caster_level, 120)"}, prevents: *points, rounds: 100 * caster_level}]}
      cold: {effects: [&gap {<<: *absorbs, max_hit_dice: -1}, {<<: *absorbs, resistances: {cold: *points}}]}
      electricity: {effects: [*gap, *gap, {<<: *absorbs, resistances: {electricity: *points}}]}
      fire: {effects: [*gap, *gap, *gap, {<<: *absorbs, resistances: {fire: *points}}]}
      sonic: {effects: [*gap, *gap, *gap, *gap, {<<: *absorbs, resistances: {sonic: *points}}]}

  quench:
    description: Deals elementals of fire 1d6 a level, up to 15d6, puts out those who are alight, and may dispel each fire spell.
    level: 3
    classes: {druid: 3}
    tags: [transmutation]
    affects: {burst: 25}
    range: medium
    effects:
      - {damage: 1d6, times: "min(caster_level, 15)", only: [elemental, fire]}
      - remove: [alight]
      # An area stops at its first success on a creature, so the area takes only the zones, and each creature is tried by itself.
      - then: {effects: [&douses {dispel: "min(caster_level, 15)", of: [fire, produce_flame]}]}
        requires: target.under.fire or target.under.produce_flame
      - {<<: *douses, except: [allies, enemies]}
    variants: {narrow: {}, wide: {affects: {burst: 20 + 3 * caster_level / 2}}}    # a 20-foot cube a level

  rage:
    description: One ally for every three levels gains +2 Strength and Constitution and +1 Will, at -2 AC and with no spells, feints or tumbling.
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
      - bonuses: [{str: 2, con: 2, will: 1, type: morale}, {ac: -2, bluff: -100, tumble: -100}]
        switches: [no_casting]
        concentration: true
        rounds: caster_level
        helpful: true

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
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    variants:
      blindness: {effects: [{remove: [blinded]}]}
      deafness: {effects: [{remove: [deafened]}]}

  remove_disease:
    description: Ends every disease of one creature.
    level: 3
    classes: {cleric: 3, druid: 3, ranger: 3}
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    effects: [remove: [disease, spores]]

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
      - triggers: [{trigger: casts, requires: not (moment.using.special or moment.using.silent), effects: [cancel: true]}]
        requires: target.is_caster
        helpful: false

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
      - {damage: 1d6, times: "min(caster_level, 10)", only: undead, except: harmed_by_light}
      - {damage: 1d8, times: "min(caster_level, 10)", only: [undead, harmed_by_light]}
      - {damage: 1d6, times: "min(caster_level / 2, 5)", only: construct}

  sleet_storm:
    description: Sleet blocks all sight in a 40-foot radius. Walking there is at half speed, and takes a Balance check of DC 10.
    level: 3
    classes: {druid: 3, sorcerer: 3, wizard: 3}
    tags: [conjuration, cold]
    affects: {cylinder: 40}
    range: long
    effects:
      - zone: {fog: true, height: 20, condition: in_sleet}
        rounds: caster_level
      - zone:
          difficult: true
          easy_for: [icewalker]
          triggers:
            - trigger: enter
              except: [prone, airborne, incorporeal, icewalker]
              save: {balance: negates, dc: 10}
              effects: [cancel: true, {condition: prone, instant: true, failed_by: 5}, {condition: balancing, when: saved, rounds: 0}]
        rounds: caster_level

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

  spike_growth:
    description: Each step on foot in its area deals 1d4 piercing damage, and may halve the walker's speed until it is healed.
    level: 3
    classes: {druid: 3, ranger: 2}
    tags: [transmutation]
    affects: {burst: 25}
    range: medium
    effects:
      - zone:
          triggers:
            - trigger: each_step
              except: [airborne, incorporeal]
              spell_resistance: true
              save: {ref: partial}
              effects:
                - {damage: 1d4, type: piercing, when: always}
                - {condition: lamed_by_spikes, ends: cure, instant: true, requires: not target.can_fly}
                - {condition: lamed_but_winged, ends: cure, instant: true, requires: target.can_fly}
    save: {ref: partial}
    variants: {narrow: {}, wide: {affects: {burst: 20 + 3 * caster_level / 2}}}    # a 20-foot square a level

  stinking_cloud:
    description: Fog in a 20-foot spread that nauseates the living while they stay in it, and for 1d4+1 rounds more.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [conjuration, gas]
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
              except: in_stinking_cloud
              requires: not target.under.stinking_cloud
              save: {fort: negates}
              effects: [*retches]
            # One who has failed gets no new save, and a new roll for its time takes the place of the old.
            - trigger: each_round
              requires: target.under.stinking_cloud
              effects: [{<<: *retches, rounds: 0}, {remove: [stinking_cloud], count: 1}, *retches]
            - trigger: each_round
              only: living
              requires: not target.under.stinking_cloud
              save: {fort: negates}
              effects: [*retches]
        rounds: caster_level

  suggestion:
    description: Talks one living foe that understands speech into leaving the fight.
    level: 3
    classes: {bard: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, still]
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

  wind_wall:
    description: A ring of wind that turns arrows and bolts, and 30% of other missiles but boulders and rays. Gases and fliers of up to Small size cannot pass it.
    level: 3
    classes: {cleric: 3, druid: 3, ranger: 2, sorcerer: 3, wizard: 3}
    tags: [evocation, air]
    affects: {burst: 10}
    range: medium
    effects:
      - zone:
          ring: true
          stops: [gas, mind_fog, fog_cloud, obscuring_mist, solid_fog, bombardier_acid_spray]
          height: 5 * caster_level
          triggers:
            - {trigger: shot_through, requires: moment.using.bow or moment.using.crossbow, effects: [cancel: true]}
            - trigger: shot_through
              requires: >-
                moment.using.weapon and not (moment.using.bow or moment.using.crossbow or moment.using.rock
                or moment.using.light_ray or moment.using.ghaele_light_ray or moment.using.arrowhawk_ray)
              effects: [{cancel: true, chance: 30%}]
            - {trigger: enter, only: airborne, except: incorporeal, max_size: small, spell_resistance: true, effects: [cancel: true]}
            - {trigger: enter, spell_resistance: true, effects: [{cancel: true, requires: target.under.gaseous_form or target.under.vampire_gaseous_form or target.is.in_smoke_form}]}
        rounds: caster_level

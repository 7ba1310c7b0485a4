# Open Game Content: see ../LICENSE.md.
conditions:
  in_tentacles: {description: In the area of black tentacles.}
  held_by_tentacles:
    description: Is grappled by black tentacles.
    switches: [immobile, no_threat, loses_dex, distracted]
  in_lesser_globe:
    description: Spells of level 3 or lower do nothing to it.
    immunities: [level_0, level_1, level_2, level_3]
  in_solid_fog:
    description: Moves at 5 feet through thick fog, and has -2 to hit and to damage in melee.
    bonuses: {melee_attack: -2, melee_damage: -2}
    switches: [crawls]
  in_resilient_sphere:
    description: Is shut in a globe of force, which nothing passes either way.
    switches: [untouchable, immobile, no_attacks, no_threat]
    triggers: [{trigger: attack, effects: [cancel: true]}]

spells:
  air_walk:
    description: The subject walks on air, and sinks unhurt when this ends.
    level: 4
    classes: {cleric: 4, druid: 4}
    tags: [transmutation, air]
    affects: touch
    max_size: gargantuan
    spell_resistance: true
    effects: [{fly: land, switches: [floats], rounds: 100 * caster_level}]

  antiplant_shell:
    description: Plant creatures cannot strike the caster, or anyone within 10 feet of it.
    level: 4
    classes: {druid: 4}
    tags: [abjuration]
    affects: self
    effects:
      - &keeps_plants_off
        triggers: [{trigger: targeted, only: plant, requires: moment.using.melee, once: true, spell_resistance: true, effects: [cancel: true]}]
        rounds: 100 * caster_level
      - {triggers: [{trigger: while, affects: {aura: 10}, except: plant, effects: [*keeps_plants_off]}], rounds: 100 * caster_level, helpful: true}

  black_tentacles:
    description: Tentacles in a 20-foot spread grapple at 8 and the caster's level, and crush those they hold for 1d6+4 a round. They halve the speed of the rest.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    except: [incorporeal, swarm]
    contest: &tentacles {grapple: caster_level + 8}
    effects:
      - &grips {condition: held_by_tentacles, rounds: caster_level, escape: {grapple: caster_level + 8, action: standard}}
      - zone:
          difficult: true
          height: 10
          condition: in_tentacles
          triggers:
            - {trigger: enter, except: [in_tentacles, incorporeal, swarm], contest: *tentacles, effects: [*grips]}
            - trigger: each_round
              only: held_by_tentacles
              contest: *tentacles
              effects: [{damage: 1d6+4, type: bludgeoning, physical: true}]
            - {trigger: each_round, except: [held_by_tentacles, incorporeal, swarm], contest: *tentacles, effects: [*grips]}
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
      - {triggers: [{trigger: targeted, affects: self, effects: [remove: [charm_monster]]}], ends: damage, helpful: false}

  command_plants:
    description: Plant creatures of up to 2 Hit Dice a level in all stop attacking.
    level: 4
    classes: {druid: 4, ranger: 3}
    tags: [transmutation]
    affects: target
    range: close
    targets: 2 * caster_level
    apart: 30
    hit_dice_pool: 2 * caster_level
    only: plant
    save: {will: negates}
    spell_resistance: true
    effects: [condition: charmed]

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

  dimensional_anchor:
    description: A ray that keeps its target from teleporting, blinking or being sent to another plane.
    level: 4
    classes: {cleric: 4, sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: ray
    range: medium
    spell_resistance: true
    effects:
      - immunities: [teleportation, banished, blink]
        triggers: [{trigger: casts, requires: moment.using.teleportation, effects: [cancel: true]}]
        rounds: 10 * caster_level
        helpful: false
      - {remove: [blink], helpful: false}

  freedom_of_movement:
    description: Paralysis, slow, webs and the like do not hinder the subject, and no grapple holds it.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 4, ranger: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - remove: [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar]
      - immunities: [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_solid_fog]
        bonuses: {resist_grapple: 100}
        switches: [free_movement]
        rounds: 100 * caster_level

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
    description: The caster's melee weapon is a +5 holy one for a round a level, and gives a magic circle against evil.
    level: 4
    classes: {paladin: 4}
    tags: [evocation, good]
    affects: self
    requires: self.holds_weapon
    effects:
      - enchants: {with: held, enhancement: 5, tags: [good]}
        triggers: [{trigger: hit, only: evil, requires: moment.using.melee and moment.using.held, effects: [damage: 2d6]}]
        rounds: caster_level
      - &circle {condition: in_circle_against_evil, rounds: caster_level, helpful: true}
      - {triggers: [{trigger: while, affects: {aura: 10}, effects: [*circle]}], rounds: caster_level, helpful: true}

  lesser_geas:
    description: Commands a living foe of up to 7 Hit Dice to leave the fight. Remove curse ends it, and dispel magic does not.
    level: 4
    classes: {bard: 3, sorcerer: 4, wizard: 4}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, curse]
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
    effects: [{zone: {condition: in_lesser_globe, height: 10}, rounds: caster_level}]

  mass_enlarge_person:
    description: One humanoid a level grows by one size, with +2 Strength and -2 Dexterity, or else is no longer reduced.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [transmutation, enlarge_person]
    action: round
    affects: target
    range: close
    targets: caster_level
    apart: 30
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: reduce_person
    effects:
      - {grow: 1, bonuses: {str: 2, type: size}, rounds: 10 * caster_level, requires: not target.under.enlarge_person}
      - {ability_penalty: {dex: 2}, rounds: 10 * caster_level, helpful: true, requires: not target.under.enlarge_person}

  mass_reduce_person:
    description: One humanoid a level shrinks by one size, with +2 Dexterity and -2 Strength, or else is no longer enlarged.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [transmutation, reduce_person]
    action: round
    affects: target
    range: close
    targets: caster_level
    apart: 30
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: enlarge_person
    variants:
      foe:
        effects:
          - &shrinks {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level, requires: not target.under.reduce_person}
          - &weakens {ability_penalty: {str: 2}, rounds: 10 * caster_level, requires: not target.under.reduce_person}
      friend: {effects: [{<<: *shrinks, helpful: true}, {<<: *weakens, helpful: true}]}

  orders_wrath:
    description: Deals the chaotic 1d8 for every two levels, up to 5d8, and dazes them for a round. Chaotic outsiders take 1d6 a level, up to 10d6, and the neutral take half.
    level: 4
    tags: [evocation, lawful]
    affects: {burst: 15}
    range: medium
    except: lawful
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", only: chaotic, except: outsider}
      - {damage: 1d6, times: "min(caster_level, 10)", only: [chaotic, outsider]}
      - {damage: 1d8, times: "min(caster_level / 2, 5)", share: 50%, except: chaotic}
      - {condition: dazed, rounds: 1, only: chaotic, instant: true}

  phantasmal_killer:
    description: One living foe that fails a Will save must make a Fortitude save or die, and takes 3d6 damage if it does.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [illusion, fear, mind_affecting]
    affects: target
    range: medium
    only: living
    save: {will: negates}
    spell_resistance: true
    effects:
      - then:
          tags: [illusion, fear, mind_affecting]
          save: {fort: partial}
          effects: [condition: dead, {damage: 3d6, when: saved}]

  rainbow_pattern:
    description: Fascinates 24 Hit Dice in a 20-foot spread, the weakest first, until each is attacked.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion, mind_affecting, silent]
    affects: {spread: 20}
    range: medium
    except: [sightless, blinded]
    hit_dice_pool: 24
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: held_rapt, concentration: true, rounds: caster_level, ends: damage}]

  repel_vermin:
    description: Vermin within 10 feet of the caster cannot attack. One with a third of the caster's level in Hit Dice gets through on a save, and takes 2d6 damage.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 4, ranger: 3}
    tags: [abjuration]
    affects: self
    save: {will: negates}
    effects:
      - rounds: 100 * caster_level
        helpful: true
        triggers:
          - trigger: while
            affects: {aura: 10}
            only: vermin
            save: {will: partial}
            spell_resistance: true
            effects:
              - {switches: [no_attacks, no_threat], max_hit_dice: (caster_level - 1) / 3, when: always}
              - {switches: [no_attacks, no_threat], min_hit_dice: (caster_level + 2) / 3}
              - {damage: 2d6, min_hit_dice: (caster_level + 2) / 3, when: saved}

  resilient_sphere:
    description: Shuts one creature in a globe of force, 1 foot across for each level, that nothing passes either way.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [evocation, force]
    affects: target
    range: close
    save: {ref: negates}
    spell_resistance: true
    # A size that is beyond the caster's level admits no Hit Dice.
    effects:
      - &encloses {condition: in_resilient_sphere, rounds: 10 * caster_level, max_size: medium}
      - {<<: *encloses, max_size: large, requires: target.size == large, min_hit_dice: 1000 * (caster_level < 10)}
      - {<<: *encloses, max_size: huge, requires: target.size == huge, min_hit_dice: 1000 * (caster_level < 15)}
      - {<<: *encloses, max_size: gargantuan, requires: target.size == gargantuan, min_hit_dice: 1000 * (caster_level < 20)}

  restoration:
    description: Ends negative levels, ability damage, fatigue and exhaustion.
    level: 4
    classes: {cleric: 4, paladin: 4}
    unmodelled: [the second and third rounds of casting restoration]
    tags: [conjuration, healing]
    action: round
    affects: touch
    spell_resistance: true
    effects: [remove: [fatigued, exhausted, negative_levels, ability_damage]]

  shadow_conjuration:
    description: A partly real acid arrow or glitterdust. One who disbelieves takes a fifth of the damage, and any other effect one time in five.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion]
    spell_resistance: true
    variants:
      acid_arrow:
        affects: ray
        range: long
        save: {will: partial}
        effects:
          - then:
              effects:
                - &burns {damage: 2d4, type: acid}
                - &burns_on {damage: 2d4, type: acid, after: 1, repeats: "min(caster_level / 3, 6)"}
          - {when: saved, then: {effects: [{<<: *burns, share: 20%}, {<<: *burns_on, share: 20%}]}}
      glitterdust:
        affects: {spread: 10}
        range: medium
        save: {will: partial}
        effects:
          - then: &glitters
              save: {will: partial}
              effects: [{condition: blinded, rounds: caster_level}, {switches: [outlined], rounds: caster_level, when: always}]
          - {when: saved, chance: 20%, then: *glitters}

  solid_fog:
    description: Fog in a 20-foot spread that slows all in it to 5 feet, gives -2 in melee, and stops missiles.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    effects:
      - zone: {fog: true, height: 20, condition: in_solid_fog, triggers: [{trigger: shot_through, requires: moment.using.weapon, effects: [cancel: true]}]}
        rounds: 10 * caster_level

  spike_stones:
    description: Halves speed in its area, where each step on foot deals 1d8 piercing damage, and may halve the walker's speed until it is healed.
    level: 4
    classes: {druid: 4}
    tags: [transmutation, earth]
    affects: {burst: 30}
    range: medium
    save: {ref: partial}
    effects:
      - zone:
          difficult: true
          triggers:
            - trigger: each_step
              except: [airborne, incorporeal]
              spell_resistance: true
              save: {ref: partial}
              effects: [{damage: 1d8, type: piercing, when: always}, {condition: lamed_by_spikes, ends: healing, instant: true}]

  spell_immunity:
    description: The subject ignores one chosen spell of level 4 or lower for every four levels. Each variant takes them in order from a list.
    level: 4
    classes: {cleric: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    # It ends an earlier casting. An effect that is beyond the caster's level admits no Hit Dice.
    variants:
      blasts:
        effects:
          - &ends_earlier {remove: [spell_immunity]}
          - &first {immunities: [fireball], rounds: 100 * caster_level}
          - &second {immunities: [lightning_bolt], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 8)}
          - &third {immunities: [magic_missile], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 12)}
          - &fourth {immunities: [scorching_ray], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 16)}
          - &fifth {immunities: [ice_storm], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 20)}
      enchantments:
        effects:
          - *ends_earlier
          - {<<: *first, immunities: [hold_person]}
          - {<<: *second, immunities: [confusion]}
          - {<<: *third, immunities: [suggestion]}
          - {<<: *fourth, immunities: [charm_monster]}
          - {<<: *fifth, immunities: [deep_slumber]}
      fiends:
        effects:
          - *ends_earlier
          - {<<: *first, immunities: [unholy_blight]}
          - {<<: *second, immunities: [chaos_hammer]}
          - {<<: *third, immunities: [orders_wrath]}
          - {<<: *fourth, immunities: [enervation]}
          - {<<: *fifth, immunities: [fireball]}

  unholy_blight:
    description: Deals the good 1d8 for every two levels, up to 5d8, and sickens them. Good outsiders take 1d6 a level, up to 10d6, and the neutral take half.
    level: 4
    tags: [evocation, evil, curse]
    affects: {spread: 20}
    range: medium
    except: evil
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", only: good, except: outsider}
      - {damage: 1d6, times: "min(caster_level, 10)", only: [good, outsider]}
      - {damage: 1d8, times: "min(caster_level / 2, 5)", share: 50%, except: good}
      - {condition: sickened, rounds: 1d4, only: good, instant: true}

  wall_of_ice:
    description: A wall or dome of ice with 3 hit points a level in each part. Whoever steps through a gap in the wall takes 1d6 cold damage and 1 a level.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    unmodelled: [bursting a wall of ice by Strength, steam from a melted wall of ice]
    tags: [evocation, cold]
    range: medium
    save: {ref: negates}
    variants:
      plane:
        affects: {wall: 10 * caster_level}
        effects:
          - zone: &ice
              solid: true
              spoiled_by_save: true
              height: 10
              hit_points: 3 * caster_level
              hurt_by: {fire: 100%, acid: 100%, sonic: 100%, electricity: 50%, cold: 25%}
            rounds: 10 * caster_level
          - zone:
              height: 10
              triggers: [{trigger: enter, spell_resistance: true, effects: [{damage: 1d6, plus: caster_level, type: cold}]}]
            rounds: 10 * caster_level
      hemisphere:
        affects: {burst: 10}
        effects: [{zone: {<<: *ice, ring: true}, rounds: 10 * caster_level}]

# Open Game Content: see ../LICENSE.md.
conditions:
  in_resilient_sphere:
    description: Is shut in a globe of force, which nothing passes either way.
    switches: [untouchable, sealed, immobile, no_attacks, no_specials, no_threat, obstructs, floats]
    triggers:
      - &shut_in
        trigger: casts
        requires: moment.using.area or moment.using.summoning or moment.using.teleportation
        effects: [{cancel: true, helpful: true}]    # as harm from the sphere's maker, it would not get in
      - {<<: *shut_in, trigger: uses_item}
      - trigger: targeted
        requires: moment.using.disintegrate
        affects: self
        effects: [{cancel: true, helpful: true}, remove: [in_resilient_sphere]]
  sickened_by_blight:
    description: Is sickened by an unholy blight, which remove curse ends and heal does not.
    includes: [sickened]
  past_vermin_barrier: {description: Has got through the barrier of repel vermin.}
  stopped_by_vermin_barrier: {description: Has been kept out by the barrier of repel vermin.}

spells:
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
      - {grow: 1, bonuses: {str: 2, type: size}, immunities: [enlarge_person], rounds: 10 * caster_level, requires: not target.under.enlarge_person}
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
          - &shrinks {grow: -1, bonuses: {dex: 2, type: size}, immunities: [reduce_person], rounds: 10 * caster_level,
                      requires: not target.under.reduce_person}
          - &weakens {ability_penalty: {str: 2}, rounds: 10 * caster_level, requires: not target.under.reduce_person}
      friend: {only: [humanoid, allies], effects: [{<<: *shrinks, helpful: true}, {<<: *weakens, helpful: true}]}

  neutralize_poison:
    description: Ends poison and guards against more, or else makes a foe's venom harmless.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 3, paladin: 4, ranger: 3}
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    variants:
      cure: {effects: [{remove: [poison, spores]}, {immunities: [poison], rounds: 100 * caster_level}]}
      venom:
        save: {will: negates}
        effects:
          - triggers:
              - {trigger: attack, requires: moment.using.weapon, effects: [{immunities: [poison], rounds: 0}]}
              - {trigger: attack, requires: moment.using.poison and moment.using.special and not moment.using.spell, affects: self, effects: [cancel: true]}
            rounds: 100 * caster_level
            helpful: false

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
          save: {fort: partial}
          effects: [condition: dead, {damage: 3d6, when: saved}]

  poison:
    description: A touch for 1d10 Constitution damage, and as much again a minute later.
    level: 4
    classes: {cleric: 4, druid: 3}
    tags: [necromancy, poison]
    affects: touch
    only: living
    save: {fort: negates, base: 10 + caster_level / 2, ability: wis}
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
    requires: not (target.under.gaseous_form or target.is.in_smoke_form)
    # A form that is beyond the caster's level asks for more Hit Dice than any subject has. A beast cannot speak a spell.
    variants:
      troll:
        min_hit_dice: 6 + 1000 * (caster_level < 6)
        effects: [{form: troll, rounds: 10 * caster_level}, &rests {heal: 1, per_hit_die: true}]
      owlbear:
        min_hit_dice: 5 + 1000 * (caster_level < 5)
        effects:
          - form: owlbear
            triggers: &speechless
              - {trigger: casts, requires: not (moment.using.special or moment.using.silent and moment.using.still), effects: [cancel: true]}
            rounds: 10 * caster_level
          - *rests
      girallon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: girallon, triggers: *speechless, rounds: 10 * caster_level}, *rests]
      griffon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: griffon, switches: [pounce], triggers: *speechless, rounds: 10 * caster_level}, *rests]
      dire_bear:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: dire_bear, triggers: *speechless, rounds: 10 * caster_level}, *rests]
      hill_giant:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: hill_giant, rounds: 10 * caster_level}, *rests]
      stone_giant:
        min_hit_dice: 14 + 1000 * (caster_level < 14)
        effects: [{form: stone_giant, rounds: 10 * caster_level}, *rests]

  rainbow_pattern:
    description: Fascinates 24 Hit Dice in a 20-foot spread, the weakest first, until each is attacked.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion, mind_affecting, silent]
    affects: {spread: 20}
    range: medium
    requires: not (self.tagged.bard and self.is.in_silence)    # a bard must be heard
    except: [sightless, blinded]
    hit_dice_pool: 24
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: held_rapt, concentration: true, rounds: caster_level, ends: damage, wakes: true}]

  remove_curse:
    description: Lifts every curse from one creature, and frees an aboleth's slave.
    level: 4
    classes: {bard: 3, cleric: 3, paladin: 3, sorcerer: 4, wizard: 4}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{remove: [curse, aboleth_enslave]}]

  repel_vermin:
    description: Vermin cannot come within 10 feet of the caster. One with a third of the caster's level in Hit Dice gets through on a save, and takes 2d6 damage. It falls if the caster forces it on one.
    level: 4
    classes: {bard: 4, cleric: 4, druid: 4, ranger: 3}
    tags: [abjuration]
    affects: self
    save: {will: negates}    # gives its DC to the trigger
    effects:
      - {then: {affects: {aura: 10}, effects: [{condition: within_a_barrier, instant: true}]}, helpful: true}
      - rounds: 100 * caster_level
        helpful: true
        triggers:    # the first that cancels the step is the last to go off
          - {trigger: approached, affects: {aura: 10}, only: stopped_by_vermin_barrier, effects: [cancel: true]}
          - trigger: approached
            affects: {aura: 10}
            only: vermin
            except: [past_vermin_barrier]
            spell_resistance: true
            save: {will: partial}
            effects:
              - {<<: &weak {max_hit_dice: (caster_level - 1) / 3, when: always}, cancel: true}
              - {<<: *weak, condition: stopped_by_vermin_barrier, instant: true}
              - {<<: &strong {min_hit_dice: (caster_level + 2) / 3}, cancel: true}
              - {<<: *strong, condition: stopped_by_vermin_barrier, instant: true}
              - {<<: *strong, damage: 2d6, when: saved}
          - trigger: approached
            affects: {aura: 10}
            only: vermin
            except: [past_vermin_barrier]
            effects: [{condition: past_vermin_barrier, instant: true}]
          # One who is inside and was not let in has had the barrier forced on it.
          - trigger: while
            affects: {aura: 10}
            only: vermin
            except: [self, past_vermin_barrier]
            requires: target.is.stopped_by_vermin_barrier or not target.is.within_a_barrier
            effects: [condition: within_a_barrier, {remove: [repel_vermin], to_user: true}]
          - {trigger: targeted, only: vermin, except: [past_vermin_barrier, within_a_barrier], requires: moment.using.melee, effects: [cancel: true]}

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

  shadow_conjuration:
    description: A partly real acid arrow or glitterdust. One who disbelieves takes a fifth of the damage, and any other effect one time in five.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [illusion, shadow]
    spell_resistance: true
    variants:
      acid_arrow:
        tags: [illusion, shadow, missile]
        affects: ray
        range: long
        save: {will: partial}
        effects:
          - {damage: 2d4, type: acid}
          - {damage: 2d4, type: acid, share: 20%, when: saved}
          - then: {effects: [&burns_on {damage: 2d4, type: acid, after: 1, repeats: "min(caster_level / 3, 6)"}]}
          - {when: saved, then: {effects: [{<<: *burns_on, share: 20%}]}}
      glitterdust:
        affects: {spread: 10}
        range: medium
        save: {will: partial}
        effects:
          - then: &glitters
              save: {will: partial}
              effects: [{condition: blinded, rounds: caster_level}, {switches: [outlined], rounds: caster_level, when: always}]
          - {when: saved, chance: 20%, then: *glitters}

  shout:
    description: A 30-foot cone of 5d6 sonic damage that may deafen. A crystalline creature takes 1d6 a level, up to 15d6.
    level: 4
    classes: {bard: 4, sorcerer: 4, wizard: 4}
    tags: [evocation, sonic, objects, still]
    affects: {cone: 30}
    gestures: false
    save: {fort: half}
    spell_resistance: true
    effects:
      - {damage: 5d6, type: sonic, except: crystalline}
      - {damage: 1d6, times: "min(caster_level, 15)", type: sonic, only: crystalline}
      - {condition: deafened, rounds: 2d6, instant: true}

  solid_fog:
    description: Fog in a 20-foot spread that slows all in it to 5 feet, gives -2 in melee, and stops missiles but not rays.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    effects:
      - zone:
          fog: true
          height: 20
          condition: in_solid_fog
          triggers:
            - trigger: shot_through
              requires: moment.using.weapon and not (moment.using.light_ray or moment.using.ghaele_light_ray or moment.using.arrowhawk_ray)
              effects: [cancel: true]
        rounds: 10 * caster_level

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
          - &ends_earlier {remove: [spell_immunity, greater_spell_immunity]}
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
              effects:
                - {damage: 1d8, type: piercing, when: always}
                - {condition: lamed_by_spikes, ends: cure, instant: true, requires: not target.can_fly}
                - {condition: lamed_but_winged, ends: cure, instant: true, requires: target.can_fly}
    variants: {narrow: {}, wide: {affects: {burst: 20 + 3 * caster_level / 2}}}    # a 20-foot square a level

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
      - {condition: sickened_by_blight, rounds: 1d4, only: good, instant: true}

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
      sheet_facing_back:
        affects: {wall: 20 * caster_level}
        effects: [*flames, *flames_on_undead, {zone: {<<: *fire, reversed: true}, concentration: true, rounds: caster_level}]
      ring: &ring_of_fire
        affects: {burst: 15}
        effects: [{zone: {<<: *fire, ring: true}, concentration: true, rounds: caster_level}]
      wide_ring: {<<: *ring_of_fire, affects: {burst: "max(5, 5 * caster_level / 2)"}}
      ring_facing_out:
        <<: *ring_of_fire
        effects: [{zone: {<<: *fire, ring: true, reversed: true}, concentration: true, rounds: caster_level}]

  wall_of_ice:
    description: A wall or dome of ice with 3 hit points a level in each part. Whoever steps through a gap in the wall takes 1d6 cold damage and 1 a level.
    level: 4
    classes: {sorcerer: 4, wizard: 4}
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
          - &steam {zone: {fog: true, height: 20, released_by: fire}, rounds: 100}
      hemisphere: &dome
        affects: {burst: 15}    # the ice takes the outer squares
        effects: [{zone: {<<: *ice, ring: true}, rounds: 10 * caster_level}, *steam]
      wide_hemisphere: {<<: *dome, affects: {burst: 8 + caster_level}}

# Open Game Content: see ../LICENSE.md.
conditions:
  in_acid_fog:
    description: Is in fog as thick as solid fog.
    includes: [in_solid_fog]
    switches: [crawls]
  in_globe_of_invulnerability:
    description: Is safe from spells of up to 4th level.
    includes: [in_lesser_globe]
    immunities: [level_4]
    triggers:
      - trigger: targeted
        only: summoned
        requires: &of_a_low_spell >-
          target.under.summon_swarm or target.under.spiritual_weapon or target.under.flaming_sphere
          or target.under.summon_monster_i or target.under.summon_natures_ally_i
          or target.under.summon_monster_ii or target.under.summon_natures_ally_ii
          or target.under.summon_monster_iii or target.under.summon_natures_ally_iii
          or target.under.summon_monster_iv or target.under.summon_natures_ally_iv
        effects: [cancel: true]
  shaken_by_eyebite:
    description: Is shaken, and panics whenever the caster is in sight.
    includes: [shaken]
  sickened_by_eyebite:
    description: Is sickened in a way that heal does not end.
    includes: [sickened]
  past_antilife_shell: {description: Has got through an antilife shell.}
  stopped_by_antilife_shell: {description: Has been kept out by an antilife shell.}
  struck_by_acorn: {description: Has been hit by an acorn of fire seeds.}

spells:
  acid_fog:
    description: Solid fog in a 20-foot spread that deals 2d6 acid damage each round, for a round a level.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [conjuration, acid, gas]
    affects: {spread: 20}
    range: medium
    effects:
      - &burns {damage: 2d6, type: acid}
      - zone:
          fog: true
          height: 20
          condition: in_acid_fog
          triggers:
            - {trigger: each_round, effects: [*burns]}
            - trigger: shot_through
              requires: moment.using.weapon and not (moment.using.light_ray or moment.using.ghaele_light_ray or moment.using.arrowhawk_ray)
              effects: [cancel: true]
        rounds: caster_level

  animate_objects:
    description: Objects nearby fight for the caster for a round a level. It takes one Small object a level, and half as many of each size up.
    level: 6
    classes: {bard: 6, cleric: 6}
    tags: [transmutation, animating]
    affects: place
    range: medium
    variants:
      small: {effects: [{summon: small_animated_object, count: caster_level, rounds: caster_level}]}
      medium: {effects: [{summon: medium_animated_object, count: caster_level / 2, rounds: caster_level}]}
      large: {effects: [{summon: large_animated_object, count: caster_level / 4, rounds: caster_level}]}
      huge: {effects: [{summon: huge_animated_object, count: caster_level / 8, rounds: caster_level}]}
      gargantuan: {effects: [{summon: gargantuan_animated_object, count: caster_level / 16, rounds: caster_level}]}

  antilife_shell:
    description: The living, but for elementals and outsiders, cannot come within 10 feet of the caster. It falls if the caster forces it on one.
    level: 6
    classes: {cleric: 6, druid: 6}
    tags: [abjuration]
    action: round
    affects: self
    effects:
      - {then: {affects: {aura: 10}, effects: [{condition: within_a_barrier, instant: true}]}, helpful: true}
      - rounds: 100 * caster_level
        helpful: true
        triggers:    # the first that cancels the step is the last to go off
          - {trigger: approached, affects: {aura: 10}, only: stopped_by_antilife_shell, effects: [cancel: true]}
          - trigger: approached
            affects: {aura: 10}
            only: living
            except: [elemental, outsider, past_antilife_shell]
            spell_resistance: true
            effects: [cancel: true, {condition: stopped_by_antilife_shell, instant: true}]
          - trigger: approached
            affects: {aura: 10}
            only: living
            except: [elemental, outsider, past_antilife_shell]
            effects: [{condition: past_antilife_shell, instant: true}]
          # One who is inside and was not let in has had the barrier forced on it.
          - trigger: while
            affects: {aura: 10}
            only: living
            except: [elemental, outsider, self, past_antilife_shell]
            requires: target.is.stopped_by_antilife_shell or not target.is.within_a_barrier
            effects: [condition: within_a_barrier, {remove: [antilife_shell], to_user: true}]
          - trigger: targeted
            only: living
            except: [elemental, outsider, past_antilife_shell, within_a_barrier]
            requires: moment.using.melee and not moment.using.held
            once: true
            spell_resistance: true
            effects: [cancel: true]

  blade_barrier:
    description: A sheet or ring of blades, 20 feet high, that gives cover and deals 1d6 a level, up to 15d6, to those who cross it.
    level: 6
    classes: {cleric: 6}
    tags: [evocation, force]
    range: medium
    save: {ref: negates}
    spell_resistance: true
    variants:
      sheet:
        affects: {wall: 20 * caster_level}
        effects:
          - &blades {damage: 1d6, times: "min(caster_level, 15)", type: force}
          - zone: &barrier
              height: 20
              cover: true
              triggers: [&crosses {trigger: enter, save: {ref: half}, spell_resistance: true, effects: [*blades]}]
            rounds: 10 * caster_level
          - zone:    # a ring goes off as it is laid
              ring: true
              height: 20
              triggers: [{<<: &appears {<<: *crosses, trigger: each_round, save: {ref: negates}}, requires: target.height > 0}]
            rounds: 0
      ring: &ring
        affects: {burst: 15}
        effects:
          - {zone: {<<: *barrier, ring: true}, rounds: 10 * caster_level}
          - {zone: {ring: true, height: 20, triggers: [*appears]}, rounds: 0}
      wide_ring: {<<: *ring, affects: {burst: 5 * caster_level / 2}}

  chain_lightning:
    description: A bolt for 1d6 electricity damage a level, up to 20d6, and half as much to one more foe a level within 30 feet of the first.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [evocation, electricity]
    affects: target
    range: long
    save: {ref: half}
    one_roll: true
    effects:
      - when: always
        despite: [electricity]
        then:
          save: {ref: half}
          spell_resistance: true
          effects: [&stroke {damage: 1d6, times: "min(caster_level, 20)", type: electricity}]
      - when: always
        despite: [electricity]
        then:
          affects: {aura: 30}
          around_target: true
          others: true
          only: enemies
          except: swarm    # it picks its targets
          targets: min(caster_level, 20)
          save: {ref: half}
          spell_resistance: true
          effects: [{<<: *stroke, share: 50%}]

  circle_of_death:
    description: Kills 1d4 Hit Dice a level of the living in a 40-foot burst, the weakest first, and none of 9 Hit Dice or more.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [necromancy, death]
    affects: {burst: 40}
    range: medium
    only: living
    max_hit_dice: 8
    hit_dice_pool: {dice: 1d4, times: "min(caster_level, 20)"}
    save: {fort: negates}
    spell_resistance: true
    effects: [condition: dead]

  disintegrate:
    description: A ray for 2d6 damage a level, up to 40d6, or 5d6 on a save. One whom it brings to 0 hit points is dust. It can instead destroy 10 feet of a wall, or all of a wall of force, a resilient sphere, a mage's sword or a spiritual weapon.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [transmutation, objects]
    range: medium
    variants:
      creature:
        affects: ray
        save: {fort: partial}
        spell_resistance: true
        effects:
          - {damage: 2d6, times: "min(caster_level, 20)"}
          - {damage: 5d6, when: saved}
          - {switches: [destroyed_at_zero], rounds: 0, when: always, instant: true}
      wall:
        affects: {burst: 5}
        effects:
          - {dispel: 100, of: [wall_of_force, mages_sword, spiritual_weapon]}
          # Every wall of matter takes this type in full, and no creature is admitted.
          - {damage: 1000, type: sonic, max_hit_dice: -1}

  eyebite:
    description: Sickens one living foe, panics one of up to 9 Hit Dice, and puts one of up to 4 in a coma. It lasts a round for every three levels, and a move action strikes another.
    level: 6
    classes: {bard: 6, sorcerer: 6, wizard: 6}
    tags: [necromancy, evil]
    cooldown: 1
    affects: target
    range: close
    only: living
    save: {fort: negates}
    spell_resistance: true
    variants:
      first:
        effects:
          - &sickens {then: {tags: [curse], effects: [{condition: sickened_by_eyebite, rounds: 100 * caster_level}]}}
          - &panics
            max_hit_dice: 9
            then:
              tags: [fear, mind_affecting]
              effects: [{condition: panicked, rounds: 1d4}, {condition: shaken_by_eyebite, rounds: 100 * caster_level}]
          - &coma {condition: unconscious, max_hit_dice: 4, rounds: 100 * caster_level}
          - &dreaded
            to_user: true
            max_hit_dice: 9
            rounds: 100 * caster_level
            triggers:
              - trigger: while
                tags: [fear, mind_affecting]
                affects: {aura: 1000}
                requires: >-
                  target.is.shaken_by_eyebite and not target.is.blinded and (target.sees_invisible
                  or not (self.under.invisibility or self.under.greater_invisibility or self.under.mass_invisibility or self.under.mislead))
                effects: [condition: panicked]
          - {allows: "max(caster_level / 3 - 1, 0)", rounds: caster_level / 3}
      again:
        follow_up: true
        action: move
        effects: [*sickens, *panics, *coma, *dreaded]

  fire_seeds:
    description: Makes an acorn to throw for 1d6 fire damage a level, up to 20d6, with a splash of 1 a die; or eight berries that each burst for 1d8 and 1 a level.
    level: 6
    classes: {druid: 6}
    tags: [conjuration, fire]
    variants:
      make: {effects: [{allows: 1, rounds: 100 * caster_level}]}
      acorn:
        follow_up: true
        tags: [conjuration, fire, any_number]    # a swarm does not ignore a splash weapon
        affects: target
        range: 100
        save: {ref: half}    # gives its DC to the splash
        effects:    # it splashes on a miss too
          - when: always
            despite: [fire, targeted]
            then:
              affects: ray
              one_roll: true
              effects:
                - &acorn {damage: 1d6, times: "min(caster_level, 20)", type: fire, despite: [targeted]}
                - {<<: *acorn, share: 50%, only: swarm}
                - {condition: struck_by_acorn, rounds: 0, despite: [targeted]}
          - when: always
            despite: [fire, targeted]
            then:
              affects: {aura: 10}
              around_target: true
              except: struck_by_acorn
              save: {ref: half}
              effects: [{damage: "min(caster_level, 20)", type: fire}]
      berries:
        follow_up: true
        affects: {burst: 5}
        range: 10
        save: {ref: half}
        effects:
          - &berry {when: always, then: {tags: [area], save: {ref: half}, effects: [{damage: 1d8, plus: caster_level, type: fire}]}}
          - *berry
          - *berry
          - *berry
          - *berry
          - *berry
          - *berry
          - *berry

  flesh_to_stone:
    description: Turns one creature of flesh to stone.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [transmutation, petrification]
    affects: target
    range: medium
    except: [construct, elemental, incorporeal, ooze, plant]
    requires: not target.under.gaseous_form
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: petrified, instant: true}]

  freezing_sphere:
    description: A 10-foot burst of 1d6 cold damage a level, up to 15d6. A water elemental takes d8s. The caster may hold it for a round a level, and then it bursts on the caster.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [evocation, cold]
    save: {ref: half}
    variants:
      at_once: &sphere
        affects: {burst: 10}
        range: long
        spell_resistance: true
        effects: &frost
          - {damage: 1d6, times: "min(caster_level, 15)", type: cold, requires: not (target.tagged.elemental and target.tagged.water)}
          - {damage: 1d8, times: "min(caster_level, 15)", type: cold, only: [elemental, water]}
      hold:
        affects: self
        tags: [evocation]
        effects:
          - {allows: 1, rounds: caster_level + 1, max_hit_dice: -1}    # admits nobody, so that no archetype takes it for a gain
          - {triggers: [{trigger: casts, effects: [remove: [freezing_sphere]]}], rounds: caster_level, when: always}
          - after: caster_level
            when: always
            then: {requires: self.under.freezing_sphere, effects: [{no_save_against: [freezing_sphere], rounds: 0}]}
          - after: caster_level
            when: always
            then:
              tags: [cold]
              affects: {burst: 10}
              requires: self.under.freezing_sphere    # it has not been fired
              save: {ref: half}
              spell_resistance: true
              effects: *frost
          - {remove: [freezing_sphere], after: caster_level, when: always}
      fire: {<<: *sphere, follow_up: true}

  globe_of_invulnerability:
    description: A fixed globe around the caster, 10 feet in radius, in which spells of up to 4th level affect nobody.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [abjuration]
    affects: {burst: 10}
    range: 0
    effects:
      - zone:
          condition: in_globe_of_invulnerability
          excludes: [level_0, level_1, level_2, level_3, level_4]
          height: 10
          triggers: [{trigger: enter, only: summoned, requires: *of_a_low_spell, effects: [cancel: true]}]
        rounds: caster_level
        instant: true

  greater_dispel_magic:
    extends: dispel_magic
    description: As dispel magic, with up to +20 on its checks. It can end a curse too.
    level: 6
    classes: {bard: 5, cleric: 6, druid: 6, sorcerer: 6, wizard: 6}
    effects:
      - &dispels {dispel: "min(caster_level, 20)"}
      - {<<: *dispels, of: [curse], requires: not target.is.sickened_by_eyebite}
      # The first check has tried the curse of an eyebite, so beside that the others have to be named.
      - <<: *dispels
        of: [bestow_curse, lesser_geas, unholy_blight, aboleth_enslave, lich_paralysis, sea_hag_evil_eye]
        requires: target.is.sickened_by_eyebite
    variants:
      globe: {effects: [{dispel: "min(caster_level, 20)", of: [globe_of_invulnerability, lesser_globe_of_invulnerability]}]}
      counterspell:
        effects:
          - triggers: [{trigger: casts, once: true, requires: moment.using.spell and not moment.using.special, effects: [*dispels]}]
            rounds: 1
            helpful: false

  greater_heroism:
    description: Gives +4 to hit, on saves and on skills, immunity to fear, and a temporary hit point a level, up to 20.
    level: 6
    classes: {bard: 5, sorcerer: 6, wizard: 6}
    tags: [enchantment, compulsion, mind_affecting]
    affects: touch
    spell_resistance: true
    effects:
      - {bonuses: {attack: 4, saves: 4, skills: 4, type: morale}, immunities: [fear], rounds: 10 * caster_level}
      - {temporary_hp: "min(caster_level, 20)", rounds: 10 * caster_level}
      - {remove: [fear]}

  harm:
    description: A touch for 10 damage a level, up to 150, that leaves at least 1 hit point. On the undead it works as heal.
    level: 6
    classes: {cleric: 6}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    spares: true
    effects:
      - {damage: &points "10 * min(caster_level, 15)", type: negative, only: living}
      - {heal: *points, only: undead}
      - remove: &ills
          [ability_damage, blinded, confused, dazed, dazzled, deafened, disease, exhausted, fatigued, feeblemind, insanity,
           nauseated, sickened, stunned, poison]
        only: undead

  heal:
    description: Heals 10 points a level, up to 150, and ends ability damage, poison and most ills of mind and body. On the undead it works as harm.
    level: 6
    classes: {cleric: 6, druid: 7}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    spares: true
    effects:
      - {heal: *points, only: living}
      - {remove: *ills, only: living}
      - {damage: *points, type: positive, only: undead}

  mass_bears_endurance:
    description: Gives one creature a level +4 Constitution.
    level: 6
    classes: {cleric: 6, druid: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {con: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_bulls_strength:
    description: Gives one creature a level +4 Strength.
    level: 6
    classes: {cleric: 6, druid: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {str: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_cats_grace:
    description: Gives one creature a level +4 Dexterity.
    level: 6
    classes: {bard: 6, druid: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {dex: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_cure_moderate_wounds:
    description: Heals one creature a level by 2d8 and 1 a level, up to 30. It hurts the undead as much.
    level: 6
    classes: {bard: 6, cleric: 6, druid: 7}
    tags: [conjuration, healing]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 2d8, plus: "min(caster_level, 30)", only: living}
      - {damage: 2d8, plus: "min(caster_level, 30)", type: positive, only: undead}

  mass_eagles_splendor:
    description: Gives one creature a level +4 Charisma.
    level: 6
    classes: {bard: 6, cleric: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {cha: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_foxs_cunning:
    description: Gives one creature a level +4 Intelligence.
    level: 6
    classes: {bard: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {int: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_inflict_moderate_wounds:
    description: Hurts one creature a level by 2d8 and 1 a level, up to 30. It heals the undead as much.
    level: 6
    classes: {cleric: 6}
    tags: [necromancy]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 2d8, plus: "min(caster_level, 30)", type: negative, only: living}
      - {heal: 2d8, plus: "min(caster_level, 30)", only: undead}

  mass_owls_wisdom:
    description: Gives one creature a level +4 Wisdom.
    level: 6
    classes: {cleric: 6, druid: 6, sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    effects: [{bonuses: {wis: 4, type: enhancement}, rounds: 10 * caster_level}]

  mass_suggestion:
    description: Talks one living creature a level into leaving the fight.
    level: 6
    classes: {bard: 5, sorcerer: 6, wizard: 6}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, still]
    affects: target
    range: medium
    targets: caster_level
    apart: 30
    gestures: false
    only: living
    except: [deafened]
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    effects: [condition: persuaded]

  mislead:
    description: The caster cannot be seen for a round a level, even if it attacks. Its double is a figment that does nothing in a fight.
    level: 6
    classes: {bard: 5, sorcerer: 6, wizard: 6}
    tags: [illusion, silent]
    affects: self
    effects: [{switches: [invisible], rounds: caster_level}]

  stone_to_flesh:
    description: Restores one who is petrified, who dies unless it makes a DC 15 Fortitude save.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: target
    range: medium
    spell_resistance: true
    effects:
      # It does nothing to a construct, but a stone golem's `resists` trigger answers it.
      - {remove: [petrified], only: construct, except: petrified, helpful: false}
      - {remove: [petrified], only: petrified}
      - {only: petrified, helpful: true, then: {save: {fort: negates, dc: 15}, effects: [condition: dead]}}

  transformation:
    description: The caster gains a fighter's base attack, +4 to its physical scores and natural armor, and +5 on Fortitude saves, and cannot cast.
    level: 6
    classes: {sorcerer: 6, wizard: 6}
    tags: [transmutation]
    affects: self
    effects:
      - bonuses:
          - {str: 4, dex: 4, con: 4, type: enhancement}
          - {natural_armor: 4, type: natural}
          - {fort: 5, type: competence}
        switches: [full_base_attack, no_spells]
        rounds: caster_level
        helpful: true

  true_seeing:
    description: Within 120 feet the subject sees the invisible, and sees through darkness and illusions such as blur, displacement and mirror image.
    level: 6
    classes: {cleric: 5, druid: 7, sorcerer: 6, wizard: 6}
    tags: [divination]
    affects: touch
    spell_resistance: true
    effects: [{senses: {true_seeing: 120}, rounds: 10 * caster_level}]

  undeath_to_death:
    description: Destroys 1d4 Hit Dice a level of the undead in a 40-foot burst, the weakest first, and none of 9 Hit Dice or more.
    level: 6
    classes: {cleric: 6, sorcerer: 6, wizard: 6}
    tags: [necromancy]
    affects: {burst: 40}
    range: medium
    only: undead
    max_hit_dice: 8
    hit_dice_pool: {dice: 1d4, times: "min(caster_level, 20)"}
    save: {will: negates}
    spell_resistance: true
    effects: [condition: dead]


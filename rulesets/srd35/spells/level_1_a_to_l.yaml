# Open Game Content: see ../LICENSE.md.
templates:
  trained:
    description: An animal that is trained to attack or guard, and so has a save against calm animals.
    tags: [trained]

conditions:
  aware_of_the_warded:
    description: Has made its one save against hide from undead.
  balancing:
    description: Is walking on a slippery floor. It is flat-footed without 5 ranks in Balance, and needs another check if it is hurt.
    triggers:
      - {trigger: while, requires: self.ranks.balance < 5, affects: self, effects: [condition: flat_footed]}
      - {trigger: damaged, affects: self, except: prone, save: {balance: negates, dc: 10}, effects: [{condition: prone, instant: true}]}
  becalmed:
    description: Stays where it is and does not attack, until it is threatened.
    switches: [no_actions, hovers]
    triggers:
      - &threatened {trigger: targeted, affects: self, effects: [remove: [becalmed, held_rapt]]}
      - &caught_in_spell {<<: *threatened, trigger: saves, requires: moment.using.area and moment.using.spell}
      - &taken_by_spell {<<: *caught_in_spell, trigger: fails_save}
  called_over:
    description: Must go straight to whoever commanded it, and does nothing else.
    switches: [lured]
  fleeing_the_chill:
    description: Is undead, and flees from a chill touch as if it were panicked.
    bonuses: {attack: -2, saves: -2, checks: -2}
    switches: [flees, drops_held, cowers_if_cornered, no_threat]
  held_rapt:
    description: Is fascinated by a spell, and does nothing but watch until it is threatened. A foe who comes within 10 feet gives it a new save.
    bonuses: {listen: -4}
    switches: [no_actions]
    triggers:
      - *threatened
      - *caught_in_spell
      - *taken_by_spell
      - trigger: approached
        affects: {aura: 10}
        only: enemies
        save: {will: negates}
        effects:
          - when: always
            then: &saves_anew
              tags: [enchantment, mind_affecting]
              requires: not self.under.illusion
              affects: self
              save: {will: negates}
              effects: [{remove: [held_rapt], when: saved, helpful: false}]
          - {when: always, then: {<<: *saves_anew, tags: [illusion, mind_affecting], requires: self.under.illusion}}
  holding_greased_weapon: {description: Has picked up a greased weapon.}
  in_darkness:
    description: In magical darkness. One attack in five misses it.
    concealment: 20%
  in_grasping_plants: {description: In the area of an entangle spell.}
  keeping_its_grip: {description: Has made this round's save to hold a greased weapon.}
  missing_the_warded:
    description: Cannot perceive those who are under hide from undead.
  told_to_flee:
    description: Does nothing but move away from whoever commanded it, unless it has nowhere to go.
    switches: [flees]
  told_to_halt:
    description: Takes no action, but defends itself as usual.
    switches: [no_actions]

spells:
  bane:
    description: Foes within 50 feet take -1 to hit and against fear, or else lose their bless.
    level: 1
    classes: {cleric: 1}
    tags: [enchantment, compulsion, fear, mind_affecting]
    affects: {aura: 50}
    only: enemies
    save: {will: negates}
    spell_resistance: true
    dispels: bless
    effects: [{bonuses: [{attack: -1}, {saves: -1, against: fear}], rounds: 10 * caster_level}]

  bless:
    description: Allies within 50 feet gain +1 to hit and against fear, or else are rid of bane.
    level: 1
    classes: {cleric: 1, paladin: 1}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {aura: 50}
    only: allies
    spell_resistance: true
    dispels: bane
    effects:
      - bonuses: [{attack: 1, type: morale}, {saves: 1, type: morale, against: fear}]
        rounds: 10 * caster_level
      - remove: [spores]

  burning_hands:
    description: A 15-foot cone of 1d4 fire damage a level, up to 5d4.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [evocation, fire]
    affects: {cone: 15}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d4, times: "min(caster_level, 5)", type: fire}]

  calm_animals:
    description: Animals of one kind, of 2d4 Hit Dice and 1 a level, stop fighting until they are threatened. Only the dire and the trained have a save.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {burst: 15}
    range: close
    only: [animal, enemies]
    hit_dice_pool: {dice: 2d4, plus: caster_level}
    save: {will: negates}
    spell_resistance: true
    effects:
      - &calms
        condition: becalmed
        despite: [targeted]
        requires: >-
          target.int <= 2 and (target.tagged.trained or target.tagged.riding_dog or target.tagged.war_dog or target.tagged.war_pony
          or target.tagged.light_warhorse or target.tagged.heavy_warhorse or target.tagged.dire_ape or target.tagged.dire_badger
          or target.tagged.dire_bat or target.tagged.dire_bear or target.tagged.dire_boar or target.tagged.dire_lion
          or target.tagged.dire_rat or target.tagged.dire_shark or target.tagged.dire_tiger or target.tagged.dire_weasel
          or target.tagged.dire_wolf or target.tagged.dire_wolverine)
        rounds: 10 * caster_level
        ends: damage
      - <<: *calms
        requires: target.int <= 2
        except:
          [trained, riding_dog, war_dog, war_pony, light_warhorse, heavy_warhorse, dire_ape, dire_badger, dire_bat, dire_bear, dire_boar,
           dire_lion, dire_rat, dire_shark, dire_tiger, dire_weasel, dire_wolf, dire_wolverine]
        when: always
    variants:
      one: {affects: target}
      wolf: {only: [animal, enemies, wolf]}
      dire_wolf: {only: [animal, enemies, dire_wolf]}
      dire_rat: {only: [animal, enemies, dire_rat]}
      dog: {only: [animal, enemies, dog]}
      riding_dog: {only: [animal, enemies, riding_dog]}
      hyena: {only: [animal, enemies, hyena]}
      lion: {only: [animal, enemies, lion]}
      ape: {only: [animal, enemies, ape]}
      boar: {only: [animal, enemies, boar]}

  cause_fear:
    description: Frightens one living foe of up to 5 Hit Dice, or on a save leaves it shaken. It dispels remove fear.
    level: 1
    classes: {bard: 1, cleric: 1, sorcerer: 1, wizard: 1}
    tags: [necromancy, fear, mind_affecting]
    affects: target
    range: close
    only: living
    max_hit_dice: 5
    save: {will: partial}
    spell_resistance: true
    dispels: remove_fear
    effects:
      - {condition: frightened, rounds: 1d4}
      - {condition: shaken, rounds: 1, when: saved}

  charm_animal:
    description: One animal stays out of the fight until it is attacked or hurt. In a fight it saves at +5.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [enchantment, charm, mind_affecting]
    affects: target
    range: close
    only: animal
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: 5}
    effects:
      - {condition: charmed, ends: damage}
      - &threat_ends_charm
        triggers: [{trigger: targeted, requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic), affects: self, effects: [remove: [charm_animal, charm_person]]}]
        ends: damage
        helpful: false

  charm_person:
    description: One humanoid stays out of the fight until it is attacked or hurt. In a fight it saves at +5.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [enchantment, charm, mind_affecting]
    affects: target
    range: close
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: 5}
    effects: [{condition: charmed, ends: damage}, *threat_ends_charm]

  chill_touch:
    description: One touch a level, each for 1d6 damage and perhaps 1 Strength. An undead creature may flee in place of that. Another spell ends it.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [necromancy, negative]
    affects: touch
    spell_resistance: true
    variants:
      living:
        only: living
        save: {fort: partial}
        effects:
          - &chills {damage: 1d6, type: negative, when: always}
          - &saps {ability_damage: {str: 1}}
          - &until_next_spell {allows: caster_level - 1, ends: casting, instant: true}
      undead:
        only: undead
        save: {will: negates}
        effects:
          - &routs {condition: fleeing_the_chill, rounds: caster_level, instant: true}
          - &routs_on {condition: fleeing_the_chill, rounds_longer: 1d4, instant: true}
          - *until_next_spell
      living_again: {follow_up: true, only: living, save: {fort: partial}, effects: [*chills, *saps]}
      undead_again: {follow_up: true, only: undead, save: {will: negates}, effects: [*routs, *routs_on]}

  color_spray:
    description: A 15-foot cone that stuns those who see it, and first blinds or knocks out the weak.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [illusion, mind_affecting]
    affects: {cone: 15}
    save: {will: negates}
    spell_resistance: true
    except: [sightless, blinded]
    effects:
      - {condition: unconscious, rounds: 2d4, max_hit_dice: 2, only: living, instant: true}
      - {condition: blinded, rounds_longer: 1d4, max_hit_dice: 4, instant: true}
      - {condition: stunned, rounds_longer: 1, instant: true}

  command:
    description: On its next turn one living foe that can hear and understand must halt, flee, approach, fall or drop its weapon.
    level: 1
    classes: {cleric: 1}
    tags: [enchantment, compulsion, language_dependent, mind_affecting, still]
    affects: target
    range: close
    gestures: false
    only: living
    except: deafened
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    variants:
      halt: {effects: [{condition: told_to_halt, rounds: 1}]}
      flee: {effects: [{condition: told_to_flee, rounds: 1}]}
      approach:
        effects:
          - triggers: [{trigger: turn_start, requires: self.speed > 0, effects: [{condition: called_over, rounds: 0}]}]
            rounds: 1
            helpful: false
      fall:
        effects:
          - triggers: [{trigger: turn_start, effects: [{switches: [falls_prone], rounds: 1, helpful: false}]}]
            rounds: 1
            helpful: false
      drop:
        requires: target.holds_weapon
        effects:
          - triggers: [{trigger: turn_start, effects: [{switches: [drops_held], rounds: 1}]}]
            rounds: 1
            helpful: false

  cure_light_wounds:
    description: Heals 1d8 and 1 a level, up to 5. It hurts the undead as much.
    level: 1
    classes: {bard: 1, cleric: 1, druid: 1, paladin: 1, ranger: 2}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 1d8, plus: "min(caster_level, 5)", only: living}
      - {damage: 1d8, plus: "min(caster_level, 5)", type: positive, only: undead}

  divine_favor:
    description: The caster gains +1 to hit and to weapon damage for every three levels, for a minute.
    level: 1
    classes: {cleric: 1, paladin: 1}
    tags: [evocation]
    affects: self
    effects:
      - bonuses:
          attack: max(1, min(caster_level / 3, 6))
          damage: max(1, min(caster_level / 3, 6))
          type: luck
        rounds: 10

  doom:
    description: Leaves one living foe shaken.
    level: 1
    classes: {cleric: 1}
    tags: [necromancy, fear, mind_affecting]
    affects: target
    range: medium
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: shaken, rounds: 10 * caster_level}]

  enlarge_person:
    description: A humanoid grows by one size, with +2 Strength and -2 Dexterity. On one who is reduced, it ends that instead.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [transmutation]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: reduce_person
    effects:
      - {grow: 1, bonuses: {str: 2, type: size}, rounds: 10 * caster_level}
      # One who has no room to grow loses nothing.
      - then: {requires: target.under.enlarge_person, effects: [{ability_penalty: {dex: 2}, rounds: 10 * caster_level, helpful: true}]}
        helpful: true

  entangle:
    description: Plants, which are taken to be there, slow all in a 40-foot spread, and each round try to hold fast those who are free.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [transmutation]
    affects: {spread: 40}
    range: long
    except: airborne
    save: {ref: partial}
    effects:
      - &held_by_plants {condition: stuck, rounds: 10 * caster_level, escape: {str: 20, escape_artist: 20, moves: true}}
      - zone:
          difficult: true
          condition: in_grasping_plants
          triggers:
            - {trigger: enter, except: in_grasping_plants, save: {ref: negates}, effects: [*held_by_plants]}
            - {trigger: each_round, except: stuck, save: {ref: negates}, effects: [*held_by_plants]}
        rounds: 10 * caster_level

  entropic_shield:
    description: One ranged attack in five misses the caster.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: self
    effects:
      - triggers: [{trigger: targeted, requires: moment.using.ranged, affects: self, effects: [{cancel: true, chance: 20%}]}]
        rounds: 10 * caster_level

  expeditious_retreat:
    description: Adds 30 feet to the caster's speed on land.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [transmutation]
    affects: self
    effects: [{bonuses: {land_speed: 30, type: enhancement}, rounds: 10 * caster_level}]

  faerie_fire:
    description: Outlines all in a 5-foot burst, so that invisibility, blur and displacement do not hide them.
    level: 1
    classes: {druid: 1}
    tags: [evocation, light]
    affects: {burst: 5}
    range: long
    spell_resistance: true
    effects: [{switches: [outlined, no_concealment], rounds: 10 * caster_level, helpful: false}]

  grease:
    description: Makes a 10-foot square slippery for a round a level, or else a foe's weapon or a friend's armor.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [conjuration]
    range: close
    variants:
      floor:
        affects: {burst: 5}
        except: [airborne, incorporeal]
        save: {ref: negates}
        effects:
          - &slips {condition: prone, instant: true}
          - zone:
              difficult: true
              triggers:
                - {trigger: each_round, except: [prone, incorporeal], save: {ref: negates}, effects: [*slips]}
                - trigger: enter
                  except: [prone, incorporeal]
                  save: {balance: negates, dc: 10}
                  effects: [{cancel: true}, {<<: *slips, failed_by: 5}, {condition: balancing, when: saved, rounds: 0}]
                - trigger: enter
                  requires: moment.is_cancelled
                  except: [prone, incorporeal]
                  save: {ref: negates}
                  effects: [*slips]
            rounds: caster_level
      weapon:
        affects: target
        requires: target.holds_weapon
        save: {ref: negates}
        effects:
          - &drops {switches: [drops_held], rounds: 0}
          - triggers:
              - trigger: attack
                requires: moment.using.weapon and not moment.using.natural and not self.is.keeping_its_grip
                affects: self
                save: {ref: negates}
                effects: [cancel: true, *drops, {<<: &grips {condition: keeping_its_grip, rounds: 0}, when: saved}]
              # This is the save for picking it up. Its first effect lets that be tried again.
              - trigger: while
                requires: self.holds_weapon
                affects: self
                save: {ref: negates}
                effects: [{condition: holding_greased_weapon, when: always}, {then: {effects: [*drops]}}, {then: {effects: [*grips]}, when: saved}]
            rounds: caster_level
            helpful: false
      armor:
        affects: target
        effects: [{bonuses: {escape_artist: 10, resist_grapple: 10, type: circumstance}, rounds: caster_level}]

  hide_from_animals:
    description: No animal can go for one ally a level, until one of them attacks, which it does unseen.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [abjuration, silent]
    affects: touch
    targets: caster_level
    spell_resistance: true
    effects:
      - triggers:
          - {trigger: targeted, only: animal, effects: [cancel: true]}
          - &strikes_unseen {trigger: attack, requires: target.tagged.animal, affects: self, effects: [{switches: [invisible], rounds: 0, ends: attack}]}
        ends: attack
        ends_for_all: true

  hide_from_undead:
    description: Mindless undead cannot go for one ally a level, and other undead that fail their one save do so blindly, until one of those allies attacks, which it does unseen.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: touch
    targets: caster_level
    save: {will: negates}
    spell_resistance: true
    effects:
      - triggers:
          - {trigger: targeted, requires: target.int == 0, only: undead, effects: [cancel: true]}
          - &tries_undead
            trigger: targeted
            only: undead
            min_int: 1
            except: [missing_the_warded, aware_of_the_warded]
            save: {will: negates}
            effects: [{condition: missing_the_warded, instant: true}, {condition: aware_of_the_warded, when: saved, instant: true}]
          - {<<: *tries_undead, trigger: attack}
          - {<<: *strikes_unseen, requires: target.tagged.undead and (target.int == 0 or target.is.missing_the_warded)}
          - {trigger: targeted, requires: moment.using.weapon or moment.using.melee or moment.using.ranged, only: missing_the_warded, effects: [{cancel: true, chance: 50%}]}
          - {trigger: targeted, requires: not (moment.using.weapon or moment.using.melee or moment.using.ranged), only: missing_the_warded, effects: [cancel: true]}
        ends: attack
        ends_for_all: true
      # A new casting has a new save.
      - then: {affects: {aura: 1000}, through_walls: true, only: undead, effects: [remove: [missing_the_warded, aware_of_the_warded]]}
        helpful: true

  hypnotism:
    description: Fascinates 2d4 Hit Dice of the living for 2d4 rounds, the weakest first. In a fight they save at +2.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [enchantment, compulsion, mind_affecting]
    action: round
    affects: {burst: 15}
    range: close
    only: living
    except: self
    hit_dice_pool: 2d4
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: 2}
    effects:
      - condition: held_rapt
        requires: not (target.is.deafened and (target.is.blinded or target.tagged.sightless))
        rounds: 2d4
        wakes: true
        ends: damage

  inflict_light_wounds:
    description: A touch for 1d8 damage and 1 a level, up to 5. It heals the undead as much.
    level: 1
    classes: {cleric: 1}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 1d8, plus: "min(caster_level, 5)", type: negative, only: living}
      - {heal: 1d8, plus: "min(caster_level, 5)", only: undead}

  lesser_confusion:
    description: Confuses one living foe for a round.
    level: 1
    classes: {bard: 1}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: close
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: confused, rounds: 1}]

  longstrider:
    description: Adds 10 feet to the caster's speed on land.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [transmutation]
    affects: self
    effects: [{bonuses: {land_speed: 10, type: enhancement}}]

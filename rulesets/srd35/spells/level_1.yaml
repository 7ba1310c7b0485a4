# Open Game Content: see ../LICENSE.md.
conditions:
  in_grasping_plants: {description: In the area of an entangle spell.}

spells:
  bane:
    description: Foes within 50 feet take -1 to hit and against fear, or else lose their bless.
    level: 1
    classes: {cleric: 1}
    tags: [enchantment, fear, mind_affecting]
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
    tags: [enchantment, mind_affecting]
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
      - {ability_penalty: {dex: 2}, rounds: 10 * caster_level, helpful: true}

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

  expeditious_retreat:
    description: Adds 30 feet to the caster's speed on land.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [transmutation]
    affects: self
    effects: [{bonuses: {land_speed: 30, type: enhancement}, rounds: 10 * caster_level}]

  grease:
    description: Makes a 10-foot square slippery for a round a level, or else a foe's weapon or a friend's armor.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [conjuration]
    range: close
    variants:
      floor:
        affects: {burst: 5}
        except: airborne
        save: {ref: negates}
        effects:
          - &slips {condition: prone, instant: true}
          - zone:
              difficult: true
              triggers:
                - {trigger: each_round, except: prone, save: {ref: negates}, effects: [*slips]}
                - trigger: enter
                  except: prone
                  save: {balance: negates, dc: 10}
                  effects: [{cancel: true}, {<<: *slips, failed_by: 5}]
                - trigger: enter
                  requires: moment.is_cancelled
                  except: prone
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
                requires: moment.using.weapon and not moment.using.natural
                affects: self
                cooldown: 1
                save: {ref: negates}
                effects: [cancel: true, *drops]
            rounds: caster_level
            helpful: false
      armor:
        affects: target
        effects: [{bonuses: {escape_artist: 10, resist_grapple: 10, type: circumstance}, rounds: caster_level}]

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

  longstrider:
    description: Adds 10 feet to the caster's speed on land.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [transmutation]
    affects: self
    effects: [{bonuses: {land_speed: 10, type: enhancement}}]

  mage_armor:
    description: Gives a +4 armor bonus.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [conjuration, force]
    affects: touch
    effects: [bonuses: [{ac: 4, type: armor}, {ac: 4, type: force_armor, against: incorporeal}]]

  magic_missile:
    description: Up to five darts that never miss, for 1d4+1 each.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [evocation, force]
    affects: target
    range: medium
    shots: min((caster_level + 1) / 2, 5)
    apart: 15
    spell_resistance: true
    effects: [{damage: 1d4+1, type: force}]

  obscuring_mist:
    description: Fog for 20 feet around the caster, which stays where it is cast. Fire burns it away.
    level: 1
    classes: {cleric: 1, druid: 1, sorcerer: 1, wizard: 1}
    tags: [conjuration]
    affects: {spread: 20}
    range: 0
    effects: [{zone: {fog: true, height: 20, hurt_by: {fire: 100%}}, rounds: 10 * caster_level}]

  ray_of_enfeeblement:
    description: A ray that takes 1d6 Strength and 1 for every two levels, up to 5.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [necromancy]
    affects: ray
    range: close
    spell_resistance: true
    effects:
      - ability_penalty: {str: 1d6}
        plus: min(caster_level / 2, 5)
        rounds: 10 * caster_level

  reduce_person:
    description: A humanoid shrinks by one size, with +2 Dexterity and -2 Strength. On one who is enlarged, it ends that instead.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [transmutation]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: enlarge_person
    variants:
      foe:
        effects:
          - {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level}
          - {ability_penalty: {str: 2}, rounds: 10 * caster_level}
      friend:
        effects:
          - {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level, helpful: true}
          - {ability_penalty: {str: 2}, rounds: 10 * caster_level, helpful: true}

  remove_fear:
    description: Gives +4 against fear for ten minutes. Present fear is ended, not just suppressed.
    level: 1
    classes: {bard: 1, cleric: 1}
    tags: [abjuration]
    affects: target
    range: close
    targets: 1 + caster_level / 4
    apart: 30
    spell_resistance: true
    effects:
      - {remove: [fear, shaken, frightened, panicked]}
      - {bonuses: {saves: 4, type: morale, against: fear}, rounds: 100}

  sanctuary:
    description: Each foe needs one Will save to attack the subject or aim a spell at it. It ends if the subject attacks.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: touch
    save: {will: negates}
    effects:
      - triggers: [{trigger: targeted, once: true, save: {will: negates}, effects: [{cancel: true}]}]
        rounds: caster_level
        ends: attack

  shield:
    description: Gives the caster a +4 shield bonus, and stops magic missiles.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [abjuration, force]
    affects: self
    effects:
      - bonuses: [{ac: 4, type: shield}, {ac: 4, type: force_shield, against: incorporeal}]
        immunities: [magic_missile]
        rounds: 10 * caster_level

  shield_of_faith:
    description: Gives a deflection bonus of 2 and 1 for every six levels, up to +5.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - {bonuses: {ac: "min(2 + caster_level / 6, 5)", type: deflection}, rounds: 10 * caster_level}

  shocking_grasp:
    description: A touch for 1d6 electricity damage a level, up to 5d6, at +3 to hit one in metal armor.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [evocation, electricity]
    affects: touch
    spell_resistance: true
    bonuses: {attack: 3, against: metal_armor}
    effects: [{damage: 1d6, times: "min(caster_level, 5)", type: electricity}]

  sleep:
    description: Puts 4 Hit Dice to sleep until hurt or woken, the weakest first.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [enchantment, mind_affecting, sleep]
    action: round
    affects: {burst: 10}
    range: medium
    only: living
    hit_dice_pool: 4
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: asleep, rounds: 10 * caster_level, ends: damage, wakes: true}]

# Open Game Content: see ../LICENSE.md.
conditions:
  fourth_flame_due: {description: May make the fourth attack of a full attack with produce flame.}
  freed_from_command: {description: "Has just thrown off a cleric's command, and is ready for the next."}
  second_flame_due: {description: May make the second attack of a full attack with produce flame.}
  third_flame_due: {description: May make the third attack of a full attack with produce flame.}
  past_its_barrier:
    description: Has attacked a summoned creature that was kept off, so that its protection no longer keeps those off.

spells:
  mage_armor:
    description: Gives a +4 armor bonus.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [conjuration, force]
    affects: touch
    effects: [bonuses: [{ac: 4, type: armor}, {ac: 4, type: force_armor, against: bodiless_touch}]]

  magic_fang:
    description: Makes one natural weapon magic, with +1 to hit and to damage.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [transmutation]
    affects: touch
    only: living
    spell_resistance: true
    effects:
      - {enchants: {with: primary, enhancement: 1}, rounds: 10 * caster_level}
      - {enchants: {with: unarmed_strike, enhancement: 1}, requires: target.feat.improved_unarmed_strike or not target.wields.melee, rounds: 10 * caster_level}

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

  magic_weapon:
    description: Makes the weapon in an ally's hand magic, or else a monk's fists, with +1 to hit and to damage.
    level: 1
    classes: {cleric: 1, paladin: 1, sorcerer: 1, wizard: 1}
    tags: [transmutation]
    affects: touch
    requires: target.holds_weapon or target.tagged.monk
    spell_resistance: true
    effects:
      - {enchants: {with: held, enhancement: 1}, requires: target.holds_weapon, rounds: 10 * caster_level}
      - {enchants: {with: unarmed_strike, enhancement: 1}, requires: not target.holds_weapon, rounds: 10 * caster_level}

  obscuring_mist:
    description: Fog for 20 feet around the caster, which stays where it is cast. Fire burns it away.
    level: 1
    classes: {cleric: 1, druid: 1, sorcerer: 1, wizard: 1}
    tags: [conjuration]
    affects: {spread: 20}
    range: 0
    effects: [{zone: {fog: true, height: 20, hurt_by: {fire: 100%}}, rounds: 10 * caster_level}]

  produce_flame:
    description: Flames in the hand, good for one attack a level, by touch or thrown 120 feet, for 1d6 fire damage and 1 a level, up to 5. A full round gives as many attacks as the base attack bonus does.
    level: 1
    classes: {druid: 1}
    tags: [evocation, fire]
    spell_resistance: true
    variants:
      kindle:
        tags: [evocation]    # immunity to fire must not keep it from its own caster
        affects: self
        effects:
          - {allows: caster_level, rounds: 10 * caster_level}
          # `min_hit_dice` rules out the attacks that the base attack bonus does not give.
          - triggers:
              - {trigger: attack, requires: moment.using.first_flame, affects: self, effects: [{condition: second_flame_due, rounds: 0, min_hit_dice: 10000 * (base_attack < 6), helpful: true}]}
              - {trigger: attack, requires: moment.using.second_flame, affects: self, effects: [remove: [second_flame_due], {condition: third_flame_due, rounds: 0, min_hit_dice: 10000 * (base_attack < 11), helpful: true}]}
              - {trigger: attack, requires: moment.using.third_flame, affects: self, effects: [remove: [third_flame_due], {condition: fourth_flame_due, rounds: 0, min_hit_dice: 10000 * (base_attack < 16), helpful: true}]}
              - {trigger: attack, requires: moment.using.fourth_flame, affects: self, effects: [remove: [fourth_flame_due]]}
              # Its own flames do not harm it. This is also what the stock AI values the spell by.
              - {trigger: before_damage, requires: moment.is_source and moment.using.produce_flame, affects: self, effects: [cancel: true]}
            rounds: 10 * caster_level
            helpful: true
            instant: true
      hurl: &hurl
        follow_up: true
        tags: [evocation, fire, missile]
        provokes: true
        affects: ray
        range: 120
        effects: [&flames {damage: 1d6, plus: "min(caster_level, 5)", type: fire}]
      touch: &touch {follow_up: true, affects: touch, effects: [*flames]}
      first_hurl: {<<: *hurl, tags: [evocation, fire, missile, first_flame], action: full_round}
      second_hurl: {<<: *hurl, tags: [evocation, fire, missile, second_flame], action: free, requires: self.is.second_flame_due, bonuses: {attack: -5}}
      third_hurl: {<<: *hurl, tags: [evocation, fire, missile, third_flame], action: free, requires: self.is.third_flame_due, bonuses: {attack: -10}}
      fourth_hurl: {<<: *hurl, tags: [evocation, fire, missile, fourth_flame], action: free, requires: self.is.fourth_flame_due, bonuses: {attack: -15}}
      first_touch: {<<: *touch, tags: [evocation, fire, first_flame], action: full_round}
      second_touch: {<<: *touch, tags: [evocation, fire, second_flame], action: free, requires: self.is.second_flame_due, bonuses: {attack: -5}}
      third_touch: {<<: *touch, tags: [evocation, fire, third_flame], action: free, requires: self.is.third_flame_due, bonuses: {attack: -10}}
      fourth_touch: {<<: *touch, tags: [evocation, fire, fourth_flame], action: free, requires: self.is.fourth_flame_due, bonuses: {attack: -15}}

  protection_from_chaos:
    description: Gives +2 to AC and saves against chaotic creatures, blocks mental control, and keeps off summoned creatures that are not lawful.
    level: 1
    classes: {cleric: 1, paladin: 1, sorcerer: 1, wizard: 1}
    tags: [abjuration, lawful]
    affects: touch
    effects:
      - bonuses: [{ac: 2, type: deflection, against: chaotic}, {saves: 2, type: resistance, against: from_chaotic}]
        immunities: &mental_control
          [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate, ghost_malevolence, command_undead,
           control_undead, control_plants]
        rounds: 10 * caster_level
        triggers:
          - &keeps_off
            trigger: targeted
            only: summoned
            requires: not (target.under.gate or target.under.animating) and not self.is.past_its_barrier and ((moment.using.melee and (moment.using.natural or not moment.using.weapon)) or not (moment.using.weapon or moment.using.spell or moment.using.special))
            except: lawful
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
          # A cleric can cow or turn it, but not command it.
          - &defies_clerics
            trigger: while
            requires: >-
              not (self.is.cowering or self.is.turned) and (self.under.rebuke_undead or self.under.rebuke_plants
              or self.under.air_turning or self.under.earth_turning or self.under.fire_turning or self.under.water_turning)
            affects: self
            effects: [remove: [rebuke_undead, rebuke_plants, air_turning, earth_turning, fire_turning, water_turning], {condition: freed_from_command, helpful: true}]
      # A spirit that is in the body already stays there.
      - &ends_control
        remove: [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate, command_undead, control_undead, control_plants]
      - &renews_barrier {remove: [past_its_barrier]}

  protection_from_evil:
    description: Gives +2 to AC and saves against evil creatures, blocks mental control, and keeps off summoned creatures that are not good.
    level: 1
    classes: {cleric: 1, paladin: 1, sorcerer: 1, wizard: 1}
    tags: [abjuration, good]
    affects: touch
    effects:
      - bonuses: [{ac: 2, type: deflection, against: evil}, {saves: 2, type: resistance, against: from_evil}]
        immunities: *mental_control
        rounds: 10 * caster_level
        triggers:
          - {<<: *keeps_off, except: good}
          - {<<: *keeps_bodies_off, except: good}
          - {<<: *forces_barrier, except: good}
          - *defies_clerics
      - *ends_control
      - *renews_barrier

  protection_from_good:
    description: Gives +2 to AC and saves against good creatures, blocks mental control, and keeps off summoned creatures that are not evil.
    level: 1
    classes: {cleric: 1, sorcerer: 1, wizard: 1}
    tags: [abjuration, evil]
    affects: touch
    effects:
      - bonuses: [{ac: 2, type: deflection, against: good}, {saves: 2, type: resistance, against: from_good}]
        immunities: *mental_control
        rounds: 10 * caster_level
        triggers:
          - {<<: *keeps_off, except: evil}
          - {<<: *keeps_bodies_off, except: evil}
          - {<<: *forces_barrier, except: evil}
          - *defies_clerics
      - *ends_control
      - *renews_barrier

  protection_from_law:
    description: Gives +2 to AC and saves against lawful creatures, blocks mental control, and keeps off summoned creatures that are not chaotic.
    level: 1
    classes: {cleric: 1, sorcerer: 1, wizard: 1}
    tags: [abjuration, chaotic]
    affects: touch
    effects:
      - bonuses: [{ac: 2, type: deflection, against: lawful}, {saves: 2, type: resistance, against: from_lawful}]
        immunities: *mental_control
        rounds: 10 * caster_level
        triggers:
          - {<<: *keeps_off, except: chaotic}
          - {<<: *keeps_bodies_off, except: chaotic}
          - {<<: *forces_barrier, except: chaotic}
          - *defies_clerics
      - *ends_control
      - *renews_barrier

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
    description: Each foe needs one Will save to attack the subject or name it as a spell's target. It ends if the subject attacks.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: touch
    save: {will: negates}
    effects:
      - triggers: [{trigger: targeted, requires: not ((moment.using.ray or moment.using.missile or moment.using.flare) and moment.using.spell), once: true, save: {will: negates}, effects: [{cancel: true}]}]
        rounds: caster_level
        ends: attack

  shield:
    description: Gives the caster a +4 shield bonus, and stops magic missiles.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [abjuration, force]
    affects: self
    effects:
      - bonuses: [{ac: 4, type: shield}, {ac: 4, type: force_shield, against: bodiless_touch}]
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
    description: A touch for 1d6 electricity damage a level, up to 5d6, at +3 to hit one in metal armor or chains, or made of iron.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [evocation, electricity]
    affects: touch
    spell_resistance: true
    bonuses: [{attack: 3, against: metal_armor}, {attack: 3, against: ferrous}, {attack: 3, against: chain_devil}]
    effects: [{damage: 1d6, times: "min(caster_level, 5)", type: electricity}]

  sleep:
    description: Puts 4 Hit Dice to sleep until hurt or woken, the weakest first.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [enchantment, compulsion, mind_affecting, sleep]
    action: round
    affects: {burst: 10}
    range: medium
    only: living
    except: unconscious
    hit_dice_pool: 4
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: asleep, rounds: 10 * caster_level, ends: damage, wakes: true}]

  true_strike:
    description: The caster's next attack roll, by the end of the next round, is at +20 and has no miss chance for concealment.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [divination, still]
    affects: self
    gestures: false
    effects: [{bonuses: {attack: 20, type: insight}, switches: [ignores_concealment], rounds: 2, ends: attack_roll}]

# Open Game Content: see ../LICENSE.md.
#
# The spells of level 1 that sway a mind, ward against a kind of creature, or improve a weapon.
conditions:
  becalmed:
    description: Stays where it is and does not attack, until it is threatened.
    switches: [no_actions]
    triggers: [{trigger: targeted, affects: self, effects: [remove: [becalmed]]}]
  called_over:
    description: Must go straight to whoever commanded it, and does nothing else.
    switches: [lured]
  told_to_halt:
    description: Takes no action, but defends itself as usual.
    switches: [no_actions]
  fleeing_the_chill:
    description: Is undead, and flees from a chill touch as if it were panicked.
    bonuses: {attack: -2, saves: -2, checks: -2}
    switches: [flees, drops_held, cowers_if_cornered, no_threat]
  held_rapt:
    description: Is fascinated by a spell, and does nothing but watch until it is threatened.
    bonuses: {listen: -4}
    switches: [no_actions]
    triggers: [{trigger: targeted, affects: self, effects: [remove: [held_rapt]]}]
  missing_the_warded:
    description: Cannot perceive those who are under hide from undead.
  past_its_barrier:
    description: Has attacked a summoned creature, so that its protection no longer keeps those off.

spells:
  calm_animals:
    description: Animals of 2d4 Hit Dice and 1 a level stop fighting until they are threatened. One that fights for a side counts as trained, and so has a save.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [enchantment, mind_affecting]
    affects: {burst: 15}
    range: close
    only: [animal, enemies]
    hit_dice_pool: {dice: 2d4, plus: caster_level}
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: becalmed, requires: target.int <= 2, rounds: 10 * caster_level, ends: damage}]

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
        triggers: [{trigger: targeted, affects: self, effects: [remove: [charm_animal, charm_person]]}]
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
    description: One touch a level, each for 1d6 damage and perhaps 1 Strength. An undead creature may flee in place of that.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [necromancy]
    affects: touch
    spell_resistance: true
    variants:
      living:
        only: living
        save: {fort: partial}
        effects:
          - &chills {damage: 1d6, type: negative, when: always}
          - &saps {ability_damage: {str: 1}}
          - allows: caster_level - 1
      undead:
        only: undead
        save: {will: negates}
        effects: [&routs {condition: fleeing_the_chill, rounds: caster_level}, &routs_on {condition: fleeing_the_chill, rounds_longer: 1d4}, allows: caster_level - 1]
      living_again: {follow_up: true, only: living, save: {fort: partial}, effects: [*chills, *saps]}
      undead_again: {follow_up: true, only: undead, save: {will: negates}, effects: [*routs, *routs_on]}

  command:
    description: On its next turn one living foe that can hear and understand must halt, flee, approach, fall or drop its weapon.
    level: 1
    classes: {cleric: 1}
    tags: [enchantment, language_dependent, mind_affecting]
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
      flee: {effects: [{condition: running_away, rounds: 1}]}
      approach: {effects: [{condition: called_over, rounds: 1}]}
      fall:
        effects:
          - triggers:
              - trigger: turn_start
                effects: [&falls {condition: prone, instant: true}, {switches: [immobile], rounds: 1}]
              # One who gets up is down again before it gains by that.
              - {trigger: attack, requires: not self.is.prone, affects: self, effects: [*falls]}
              - {trigger: turn_end, requires: not self.is.prone, effects: [*falls]}
            rounds: 1
            helpful: false
      drop:
        requires: target.holds_weapon
        effects:
          - triggers: [{trigger: turn_start, effects: [{switches: [drops_held], rounds: 1}]}]
            rounds: 1
            helpful: false

  entropic_shield:
    description: One ranged attack in five misses the caster.
    level: 1
    classes: {cleric: 1}
    tags: [abjuration]
    affects: self
    effects:
      - triggers: [{trigger: targeted, requires: moment.using.ranged, affects: self, effects: [{cancel: true, chance: 20%}]}]
        rounds: 10 * caster_level

  faerie_fire:
    description: Outlines all in a 5-foot burst, so that invisibility, blur and displacement do not hide them.
    level: 1
    classes: {druid: 1}
    tags: [evocation, light]
    affects: {burst: 5}
    range: long
    spell_resistance: true
    effects:
      - switches: [outlined]
        triggers: [{trigger: while, requires: not self.is.in_darkness, affects: self, effects: [switches: [no_concealment]]}]
        rounds: 10 * caster_level
        helpful: false

  hide_from_animals:
    description: No animal can go for one ally a level, until one of them attacks.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [abjuration]
    affects: touch
    targets: caster_level
    spell_resistance: true
    effects:
      - triggers:
          - {trigger: targeted, only: animal, effects: [cancel: true]}
          - {trigger: attack, affects: {aura: 1000}, only: allies, effects: [remove: [hide_from_animals]]}
        ends: attack

  hide_from_undead:
    description: Mindless undead cannot go for one ally a level, and other undead that fail a save do so blindly, until one of those allies attacks.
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
          - {trigger: targeted, only: undead, min_int: 1, except: missing_the_warded, once: true, save: {will: negates}, effects: [condition: missing_the_warded]}
          - {trigger: targeted, requires: moment.using.weapon or moment.using.melee or moment.using.ranged, only: missing_the_warded, effects: [{cancel: true, chance: 50%}]}
          - {trigger: targeted, requires: not (moment.using.weapon or moment.using.melee or moment.using.ranged), only: missing_the_warded, effects: [cancel: true]}
          - {trigger: attack, affects: {aura: 1000}, only: allies, effects: [remove: [hide_from_undead]]}
        ends: attack

  hypnotism:
    description: Fascinates 2d4 Hit Dice of the living for 2d4 rounds, the weakest first. In a fight they save at +2.
    level: 1
    classes: {bard: 1, sorcerer: 1, wizard: 1}
    tags: [enchantment, mind_affecting]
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

  lesser_confusion:
    description: Confuses one living foe for a round.
    level: 1
    classes: {bard: 1}
    tags: [enchantment, mind_affecting]
    affects: target
    range: close
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: confused, rounds: 1}]

  magic_fang:
    description: Makes one natural weapon magic, with +1 to hit and to damage.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [transmutation]
    affects: touch
    only: living
    spell_resistance: true
    effects: [{enchants: {with: primary, enhancement: 1}, rounds: 10 * caster_level}]

  magic_weapon:
    description: Makes the weapon in an ally's hand magic, with +1 to hit and to damage.
    level: 1
    classes: {cleric: 1, paladin: 1, sorcerer: 1, wizard: 1}
    tags: [transmutation]
    affects: touch
    requires: target.holds_weapon
    spell_resistance: true
    effects: [{enchants: {with: held, enhancement: 1}, rounds: 10 * caster_level}]

  produce_flame:
    description: Flames in the hand, good for one attack a level, by touch or thrown 120 feet, for 1d6 fire damage and 1 a level, up to 5.
    level: 1
    classes: {druid: 1}
    tags: [evocation, fire]
    spell_resistance: true
    variants:
      kindle: {affects: self, effects: [{allows: caster_level, rounds: 10 * caster_level}]}
      hurl:
        follow_up: true
        affects: ray
        range: 120
        effects: [&flames {damage: 1d6, plus: "min(caster_level, 5)", type: fire}]
      touch: {follow_up: true, affects: touch, effects: [*flames]}

  protection_from_chaos:
    description: Gives +2 to AC and saves against chaotic creatures, blocks mental control, and keeps off summoned creatures that are not lawful.
    level: 1
    classes: {cleric: 1, paladin: 1, sorcerer: 1, wizard: 1}
    tags: [abjuration, lawful]
    affects: touch
    effects:
      - bonuses: [{ac: 2, type: deflection, against: chaotic}, {saves: 2, type: resistance, against: from_chaotic}]
        immunities: &mental_control [charm, charmed, dominate_animal, dominate_person, dominate_monster]
        rounds: 10 * caster_level
        triggers:
          - trigger: targeted
            requires: &touched_by_summoned target.is_summoned and not self.is.past_its_barrier and ((moment.using.melee and (moment.using.natural or not moment.using.weapon)) or not (moment.using.weapon or moment.using.spell or moment.using.special))
            except: lawful
            once: true
            spell_resistance: true
            effects: [cancel: true]
          - &forces_barrier {trigger: attack, requires: target.is_summoned and not self.is.past_its_barrier, affects: self, effects: [condition: past_its_barrier]}
      - &renews_barrier {remove: [past_its_barrier, charm, charmed, dominate_animal, dominate_person, dominate_monster]}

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
          - trigger: targeted
            requires: *touched_by_summoned
            except: good
            once: true
            spell_resistance: true
            effects: [cancel: true]
          - *forces_barrier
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
          - trigger: targeted
            requires: *touched_by_summoned
            except: evil
            once: true
            spell_resistance: true
            effects: [cancel: true]
          - *forces_barrier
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
          - trigger: targeted
            requires: *touched_by_summoned
            except: chaotic
            once: true
            spell_resistance: true
            effects: [cancel: true]
          - *forces_barrier
      - *renews_barrier

  true_strike:
    description: The caster's next attack, by the end of the next round, is at +20 and has no miss chance for concealment.
    level: 1
    classes: {sorcerer: 1, wizard: 1}
    tags: [divination]
    affects: self
    gestures: false
    effects: [{bonuses: {attack: 20, type: insight}, switches: [ignores_concealment], rounds: 2, ends: attack}]

# Open Game Content: see ../LICENSE.md.
conditions:
  caught_in_cyclone:
    description: Has been picked up by a whirlwind.
    triggers: [{trigger: turn_start, requires: not self.is.carried_by_cyclone, effects: [remove: [caught_in_cyclone]]}]
  carried_by_cyclone:
    description: Goes wherever the whirlwind that holds it goes.
    switches: [carried, immobile, no_threat]
  cyclone_adrift:
    description: Is a whirlwind that takes no more orders, and will soon be gone.
    switches: [no_actions]
  cyclone_in_range: {description: Is a whirlwind that is within its spell's range.}
  cyclone_lost: {description: Is a whirlwind that has passed its spell's range.}
  in_cyclone: {description: Shares a whirlwind's space.}
  swept_by_cyclone: {description: Has met a whirlwind in this round.}
  in_maze:
    description: Is in a maze, and will come back to where it was.
    includes: [banished]
    switches: [held_aloft, hovers]
  forewarned: {description: Has a moment of prescience ready for an attack on it.}
  trapped_in_gem:
    description: Is held in a gem, and so out of the fight.
    includes: [banished]
  prescience_spent:
    description: Has used its moment of prescience against an attack.

spells:
  animal_shapes:
    description: One ally a level takes the body of an animal with no more Hit Dice than its own or the caster's level, and heals a little.
    level: 8
    classes: {druid: 8}
    tags: [transmutation, polymorph]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    only: [living, allies]
    except: [incorporeal]
    requires: not (target.under.gaseous_form or target.is.in_smoke_form)
    spell_resistance: true
    variants:
      wolf:
        min_hit_dice: 2
        effects:
          - form: wolf
            triggers: &speechless [{trigger: casts, requires: not (moment.using.special or moment.using.silent and moment.using.still), effects: [cancel: true]}]
          - &rests {heal: 1, per_hit_die: true}
      brown_bear: {min_hit_dice: 6, effects: [{form: brown_bear, triggers: *speechless}, *rests]}
      dire_lion: {min_hit_dice: 8, effects: [{form: dire_lion, switches: [pounce], triggers: *speechless}, *rests]}
      dire_bear: {min_hit_dice: 12, effects: [{form: dire_bear, triggers: *speechless}, *rests]}

  holy_aura:
    description: One ally a level within 20 feet gains +4 to AC and saves, spell resistance 25 against evil and a ward against control. Evil creatures that strike them may be blinded.
    level: 8
    classes: {cleric: 8}
    tags: [abjuration, good]
    <<: &aura
      affects: {aura: 20}
      targets: caster_level
      only: [allies]
      save: {fort: negates}    # gives its DC to the trigger
      spell_resistance: true
    effects:
      - <<: &warded
          rounds: caster_level
          bonuses: [{ac: 4, type: deflection}, {saves: 4, type: resistance}]
          immunities: [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate,
                       command_undead, control_undead, control_plants, ghost_malevolence]
        spell_resistance_against: {evil: 25, from_evil: 25}
        triggers:
          - {trigger: struck, requires: moment.using.melee, only: [evil, living], save: {fort: negates}, effects: [condition: blinded]}
          # A cleric can cow or turn it, but not command it.
          - &defies_clerics
            trigger: while
            requires: >-
              not (self.is.cowering or self.is.turned) and (self.under.rebuke_undead or self.under.rebuke_plants
              or self.under.air_turning or self.under.earth_turning or self.under.fire_turning or self.under.water_turning)
            affects: self
            effects:
              - remove: [rebuke_undead, rebuke_plants, air_turning, earth_turning, fire_turning, water_turning]
              - {condition: freed_from_command, helpful: true}
      # It does not drive out one who already possesses the subject.
      - &frees
        remove: [charm, charmed, dominate_animal, dominate_person, dominate_monster, aboleth_enslave, vampire_dominate,
                 command_undead, control_undead, control_plants]

  cloak_of_chaos:
    description: One ally a level within 20 feet gains +4 to AC and saves, spell resistance 25 against law and a ward against control. Lawful creatures that strike them may be confused for a round.
    level: 8
    classes: {cleric: 8}
    tags: [abjuration, chaotic]
    <<: *aura
    effects:
      - <<: *warded
        spell_resistance_against: {lawful: 25, from_lawful: 25}
        triggers:
          - trigger: struck
            tags: [enchantment, compulsion, mind_affecting, confusion_of_a_cloak]
            requires: moment.using.melee
            only: [lawful]
            save: {will: negates}
            effects:    # it ends once it has decided one turn
              - {condition: confused, rounds: 2}
              - {triggers: [{trigger: turn_start, effects: [remove: [confusion_of_a_cloak]]}], rounds: 2, helpful: false}
          - *defies_clerics
      - *frees

  control_plants:
    description: Plant creatures of up to 2 Hit Dice a level in all fight for the caster.
    level: 8
    classes: {druid: 8}
    tags: [transmutation, any_number]
    affects: target
    range: close
    targets: 100
    apart: 30
    hit_dice_pool: 2 * caster_level
    only: [plant, enemies]
    save: {will: negates}
    effects: [{control: true, rounds: 10 * caster_level, despite: [targeted]}]

  earthquake:
    description: For a round, those on the ground cannot move or attack, and may fall down. A quarter of them must save or die in a fissure.
    level: 8
    classes: {cleric: 8, druid: 8}
    tags: [evocation, earth]
    range: long
    except: &off_the_ground [airborne, incorporeal, levitating, suspended]
    save: {ref: partial, dc: 15}
    effects:
      - condition: prone
      # With the penalty, a spell takes a Concentration check against 20 and its level.
      - &shakes
        switches: [immobile, no_attacks, no_threat, distracted]
        bonuses: {concentration: -5}
        triggers: [{trigger: attack, requires: moment.using.special and not moment.using.spell, affects: self, effects: [cancel: true]}]
        rounds: 1
        when: always
      # A fissure closes only after its victim's turn.
      - &fissure
        triggers: [{trigger: turn_end, save: {ref: negates, dc: 20}, effects: [condition: dead]}]
        chance: 25%
        rounds: 1
        when: always
        helpful: false
      - zone:
          triggers:
            - trigger: enter
              except: *off_the_ground
              save: {ref: partial, dc: 15}
              effects: [condition: prone, *shakes, *fissure]
        rounds: 1
    # The caster shapes the area.
    variants:
      whole: {affects: {spread: 80}}
      middling: {affects: {spread: 40}}
      small: {affects: {spread: 15}}

  fire_storm:
    description: Flames for 1d6 damage a level, up to 20d6, which spare friendly plants. Its two cubes a level make a wide or narrow patch, or a row.
    level: 8
    classes: {cleric: 8, druid: 7}
    tags: [evocation, fire]
    action: round
    range: medium
    save: {ref: half}
    spell_resistance: true
    effects:
      - &flames {damage: 1d6, times: "min(caster_level, 20)", type: fire, except: [plant]}
      - {<<: *flames, only: [plant, enemies], except: []}
    variants:
      wide: {affects: {burst: 30}}
      narrow: {affects: {burst: 15}}
      row: {affects: {wall: 20 * caster_level}}

  greater_shout:
    description: A 60-foot cone of 10d6 sonic damage that stuns for a round and deafens. A save halves the damage and the deafness, and stops the stun. A crystalline creature takes 1d6 a level, up to 20d6.
    level: 8
    classes: {bard: 6, sorcerer: 8, wizard: 8}
    tags: [evocation, sonic, objects]
    affects: {cone: 60}
    save: {fort: half}
    spell_resistance: true
    effects:
      - {damage: 10d6, type: sonic, except: crystalline}
      - {damage: 1d6, times: "min(caster_level, 20)", type: sonic, only: crystalline}
      - {condition: stunned, rounds: 1, instant: true}
      - {condition: deafened, rounds: 4d6, instant: true}
      - {condition: deafened, rounds: 2d6, instant: true, when: saved}

  greater_spell_immunity:
    description: The subject ignores one chosen spell of level 8 or lower for every four levels. Each variant takes them in order from a list.
    level: 8
    classes: {cleric: 8}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    # It ends an earlier casting. An effect that is beyond the caster's level admits no Hit Dice.
    variants:
      arcane:
        effects:
          - &ends_earlier {remove: [spell_immunity, greater_spell_immunity]}
          - &three {immunities: [finger_of_death, horrid_wilting, power_word_stun], rounds: 100 * caster_level}
          - &fourth {immunities: [delayed_blast_fireball], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 16)}
          - &fifth {immunities: [polar_ray], rounds: 100 * caster_level, min_hit_dice: 1000 * (caster_level < 20)}
      divine:
        effects:
          - *ends_earlier
          - {<<: *three, immunities: [blasphemy, destruction, fire_storm]}
          - {<<: *fourth, immunities: [slay_living]}
          - {<<: *fifth, immunities: [flame_strike]}

  horrid_wilting:
    description: Dries out living creatures within 60 feet of each other for 1d6 damage a level, up to 20d6. Plants and water elementals take d8s.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [necromancy, any_number]
    affects: target
    range: long
    targets: 100
    apart: 60
    only: living
    save: {fort: half}
    spell_resistance: true
    effects:
      - damage: 1d6
        despite: [targeted]
        times: min(caster_level, 20)
        requires: not (target.tagged.plant or (target.tagged.elemental and target.tagged.water))
      - damage: 1d8
        despite: [targeted]
        times: min(caster_level, 20)
        requires: target.tagged.plant or (target.tagged.elemental and target.tagged.water)

  incendiary_cloud:
    description: Smoke in a 20-foot spread that drifts away by 10 feet a round. It hides all in it, and burns them for 4d6 damage each round. A standard action steers it 50 feet more.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [conjuration, fire, gas]
    affects: {spread: 20}
    range: medium
    save: {ref: half}
    variants:
      make:
        effects:
          - &embers {damage: 4d6, type: fire}
          - zone:
              fog: true
              height: 20
              drifts: 10
              triggers: [{trigger: each_round, save: {ref: half}, effects: [*embers]}]
            rounds: caster_level
          - {allows: 1000, rounds: caster_level}
      steer: {follow_up: true, effects: [zone: {steers: 50}]}

  iron_body:
    description: The caster is living iron, with damage reduction 15/adamantine, many immunities, +6 Strength and -6 Dexterity. Rust destroys it. It moves at half speed, and half of its arcane spells with gestures fail.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [transmutation]
    affects: self
    effects:
      - damage_reduction: {amount: 15, except: [adamantine]}
        immunities: [blinded, critical_hits, ability_damage, deafened, disease, electricity, poison, stunned, nauseated, potion,
                     fatigued, exhausted, horrid_wilting, stinking_cloud, nightmare_smoke, achaierai_cloud, sleep_breath,
                     repulsion_breath, slow_breath, weakening_breath, paralyzing_breath, bleeding_from_bats]
        bonuses: [{str: 6, type: enhancement}, {balance: -8, escape_artist: -8, tumble: -8}]
        takes_half: [acid, fire]
        switches: [half_speed, improved_unarmed_strike]
        triggers:
          - trigger: casts
            requires: self.tagged.arcane_caster and not (moment.using.special or moment.using.still)
            effects: [{cancel: true, chance: 50%}]
          - {trigger: struck, requires: moment.using.antennae, affects: self, save: {ref: negates, dc: 17}, effects: [condition: dead]}
        rounds: 10 * caster_level
        helpful: true
      - {ability_penalty: {dex: 6}, rounds: 10 * caster_level, helpful: true}
      # Its fist is a club of its size.
      - &fist {enchants: {with: unarmed_strike, damage: 1d6}, requires: target.size == medium, rounds: 10 * caster_level}
      - {<<: *fist, enchants: {with: unarmed_strike, damage: 1d3}, requires: target.size < small}
      - {<<: *fist, enchants: {with: unarmed_strike, damage: 1d4}, requires: target.size == small}
      - {<<: *fist, enchants: {with: unarmed_strike, damage: 1d8}, requires: target.size == large}
      - {<<: *fist, enchants: {with: unarmed_strike, damage: 2d6}, requires: target.size > large}

  mass_charm_monster:
    description: Charms living creatures of up to 2 Hit Dice a level in all, or one of any Hit Dice. They save at +5, as they are in a fight.
    level: 8
    classes: {bard: 6, sorcerer: 8, wizard: 8}
    tags: [enchantment, charm, mind_affecting, still]
    gestures: false
    range: close
    only: [living, enemies]
    save: {will: negates}
    bonuses: {saves: 5}
    spell_resistance: true
    effects:
      - {condition: charmed, ends: damage, despite: [targeted]}
      - triggers:
          - trigger: targeted
            only: enemies
            requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic)
            effects: [then: {affects: self, effects: [remove: [mass_charm_monster]]}]
        ends: damage
        helpful: false
        despite: [targeted]
    variants:
      one: {affects: target}
      chosen: {affects: target, targets: 100, apart: 30, hit_dice_pool: 2 * caster_level}
      group: {affects: {burst: 15}, hit_dice_pool: 2 * caster_level}

  mass_cure_critical_wounds:
    extends: mass_cure_light_wounds
    description: Heals one creature a level by 4d8 and 1 a level, up to 40. It hurts the undead as much.
    level: 8
    classes: {bard: null, cleric: 8, druid: 9}
    effects:
      - {heal: 4d8, plus: "min(caster_level, 40)", only: living}
      - {damage: 4d8, plus: "min(caster_level, 40)", type: positive, only: undead}

  mass_inflict_critical_wounds:
    extends: mass_inflict_light_wounds
    description: Hurts one creature a level by 4d8 and 1 a level, up to 40. It heals the undead as much.
    level: 8
    classes: {cleric: 8}
    effects:
      - {damage: 4d8, plus: "min(caster_level, 40)", type: negative, only: living}
      - {heal: 4d8, plus: "min(caster_level, 40)", only: undead}

  maze:
    description: Banishes any creature but a minotaur for 10 minutes, with no save. Each turn it may get back by a DC 20 Intelligence check.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [conjuration, teleportation]
    affects: target
    range: close
    except: [minotaur]
    spell_resistance: true
    effects:
      - {condition: in_maze, rounds: 100, instant: true, escape: {int: 20}, ends_for_all: true}
      - {switches: [may_return], rounds: 10, instant: true, helpful: false, requires: target.int >= 10}

  mind_blank:
    description: Nothing mind-affecting touches the subject.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [abjuration]
    affects: target
    range: close
    spell_resistance: true
    effects: [immunities: [mind_affecting, fear]]

  moment_of_prescience:
    description: The caster adds its level, up to 25, to its next attack roll, to its next save, to its next attack, save or opposed check, or to its AC against the next attack.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [divination]
    variants:
      attack:
        effects:
          - &only_one {remove: [moment_of_prescience, prescience_spent]}
          - {bonuses: {attack: "min(caster_level, 25)", type: insight}, ends: attack_roll}
      any_roll:
        effects:
          - *only_one
          - bonuses:
              {attack: &insight "min(caster_level, 25)", saves: *insight, grapple: *insight, trip: *insight, bull_rush: *insight,
               overrun: *insight, bluff: *insight, sense_motive: *insight, type: insight}
            ends: contest
      save:
        effects:
          - *only_one
          - bonuses: {saves: "min(caster_level, 25)", type: insight}
            triggers:
              - {trigger: saves, affects: self, effects: [remove: [moment_of_prescience]]}
              - {trigger: fails_save, affects: self, effects: [remove: [moment_of_prescience]]}
      ac:
        effects:
          - *only_one
          - {condition: forewarned, helpful: true}
          - bonuses: {ac: "min(caster_level, 25)", type: insight}
            triggers:
              - {trigger: targeted, requires: self.is.prescience_spent, affects: self, effects: [remove: [moment_of_prescience]]}
              - trigger: targeted
                requires: (moment.using.weapon or moment.using.ray or moment.using.melee) and self.under.moment_of_prescience
                affects: self
                effects: [condition: prescience_spent]

  polar_ray:
    description: A ray for 1d6 cold damage a level, up to 25d6.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [evocation, cold]
    affects: ray
    range: close
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 25)", type: cold}]

  polymorph_any_object:
    description: Turns a foe into a lifeless thing or a toad, an ally into a stronger creature, or the petrified back into flesh.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [transmutation, polymorph, objects]
    affects: target
    range: close
    except: [incorporeal]
    requires: not (target.under.gaseous_form or target.under.vampire_gaseous_form or target.is.in_smoke_form)
    save: {fort: negates}
    spell_resistance: true
    variants:
      object: {effects: [condition: petrified]}
      toad:
        effects:
          - form: toad
            takes_int: true
            helpful: false
            triggers:
              - {trigger: casts, requires: not moment.using.special, effects: [cancel: true]}
              - trigger: turn_start
                requires: self.tagged.shapechanger
                effects: [remove: [polymorph_any_object], {switches: [no_standard_action], rounds: 0, helpful: true}]
          - {heal: 1, per_hit_die: true, helpful: false}
      flesh:
        only: petrified
        effects: [remove: [petrified], {helpful: true, then: {save: {fort: negates, dc: 15}, effects: [condition: dead]}}]
      troll: {only: [allies], min_hit_dice: 6, effects: [{form: troll, takes_int: true}, &heals {heal: 1, per_hit_die: true}]}
      stone_giant: {only: [allies], min_hit_dice: 14, effects: [{form: stone_giant, takes_int: true}, *heals]}

  power_word_stun:
    description: Stuns one creature of up to 150 hit points, for longer the fewer it has. There is no save.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [enchantment, compulsion, mind_affecting, still]
    gestures: false
    affects: target
    range: close
    spell_resistance: true
    variants:
      weak: {requires: target.current_hp <= 50, effects: [{condition: stunned, rounds: 4d4}]}
      middling: {requires: target.current_hp > 50 and target.current_hp <= 100, effects: [{condition: stunned, rounds: 2d4}]}
      strong: {requires: target.current_hp > 100 and target.current_hp <= 150, effects: [{condition: stunned, rounds: 1d4}]}

  protection_from_spells:
    description: One creature for every four levels gains +8 on saves against spells and spell-like abilities.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [abjuration]
    affects: touch
    targets: caster_level / 4
    spell_resistance: true
    effects: [bonuses: {saves: 8, type: resistance, against: spell}]

  scintillating_pattern:
    description: Lights knock out, stun and then confuse a Hit Die a level, up to 20, the weakest first and the worst. There is no save.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [illusion, mind_affecting]
    affects: {spread: 20}
    range: close
    except: [sightless, blinded]
    hit_dice_pool: min(caster_level, 20)
    spell_resistance: true
    effects:
      - {condition: unconscious, rounds: 1d4, only: living, max_hit_dice: 6}
      - {condition: stunned, rounds: 1d4, except: living, max_hit_dice: 6}
      - {condition: stunned, rounds_longer: 1d4, max_hit_dice: 12}
      - {condition: confused, rounds_longer: 1d4}

  shield_of_law:
    description: One ally a level within 20 feet gains +4 to AC and saves, spell resistance 25 against chaos and a ward against control. Chaotic creatures that strike them may be slowed.
    level: 8
    classes: {cleric: 8}
    tags: [abjuration, lawful]
    <<: *aura
    effects:
      - <<: *warded
        spell_resistance_against: {chaotic: 25, from_chaotic: 25}
        triggers:
          - trigger: struck
            requires: moment.using.melee
            only: [chaotic]
            save: {will: negates}
            dispels: haste
            effects: [{condition: slowed, rounds: caster_level}]
          - *defies_clerics
      - *frees

  sunburst:
    description: An 80-foot burst that ends magical darkness, blinds and deals 6d6 damage, or double to those who shun the sun. Undead, oozes and fungi take 1d6 a level, and undead that light harms may be destroyed.
    level: 8
    classes: {druid: 8, sorcerer: 8, wizard: 8}
    tags: [evocation, light]
    affects: {burst: 80}
    range: long
    save: {ref: half}
    spell_resistance: true
    dispels: darkness
    effects:
      - {damage: 6d6, except: [undead, ooze, phantom_fungus, shrieker, violet_fungus, shuns_light, harmed_by_light]}
      - {damage: 12d6, except: undead, requires: target.tagged.shuns_light or target.tagged.harmed_by_light}
      - damage: 1d6
        times: min(caster_level, 25)
        requires: >-
          target.tagged.undead or target.tagged.ooze or target.tagged.phantom_fungus
          or target.tagged.shrieker or target.tagged.violet_fungus
      - {condition: blinded, instant: true}
      - {condition: dead, only: [undead, harmed_by_light]}

  temporal_stasis:
    description: A touch that stops time for a creature, so that it cannot act or be harmed until the spell is dispelled.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [transmutation]
    affects: touch
    save: {fort: negates}
    spell_resistance: true
    effects:
      - switches: [no_actions, beaten, untouchable, timeless]
        triggers: [{trigger: before_damage, affects: self, effects: [{cancel: true, helpful: true}]}]    # as from a fall
        helpful: false

  trap_the_soul:
    description: Draws one creature, body and soul, into a gem.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [conjuration, summoning]
    affects: target
    range: close
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: trapped_in_gem, instant: true}]

  unholy_aura:
    description: One ally a level within 20 feet gains +4 to AC and saves, spell resistance 25 against good and a ward against control. Good creatures that strike them may lose 1d6 Strength.
    level: 8
    classes: {cleric: 8}
    tags: [abjuration, evil]
    <<: *aura
    effects:
      - <<: *warded
        spell_resistance_against: {good: 25, from_good: 25}
        triggers:
          - {trigger: struck, requires: moment.using.melee, only: [good], save: {fort: negates}, effects: [ability_damage: {str: 1d6}]}
          - *defies_clerics
      - *frees

  whirlwind:
    description: A cyclone moves 60 feet a round and deals the Large or smaller 3d6 damage. It may pick up the Medium or smaller, for 1d8 a round. To turn it on a new foe takes its caster's next standard action.
    level: 8
    classes: {druid: 8}
    tags: [evocation, air]
    affects: place
    range: long
    save: {ref: negates}
    effects:
      - summon: whirlwind_cyclone
        triggers:
          - trigger: attack
            effects:
              - {condition: sent_anew, to_user: true, requires: self.is.has_its_orders and not target.is.quarry_of_spell}
              - {condition: has_its_orders, to_user: true}
              - {condition: quarry_of_spell, rounds: 2}
          - trigger: turn_end
            requires: self.is.sent_anew
            affects: {aura: 1000}
            through_walls: true
            only: allies
            effects: [{switches: [no_standard_action], rounds: 1, requires: target.under.whirlwind and target.is_caster}]
          - {trigger: turn_end, requires: self.is.sent_anew, effects: [remove: [sent_anew]]}
          - trigger: attack
            affects: {burst: 5}
            <<: &sweeps
              max_size: large
              except: [caught_in_cyclone, swept_by_cyclone]
              save: {ref: negates}
              spell_resistance: true
              effects:
                - {condition: swept_by_cyclone, rounds: 1, when: always}
                - {damage: 3d6}
                - {max_size: medium, then: {save: {ref: negates}, effects: [condition: caught_in_cyclone]}}
          - {<<: *sweeps, trigger: approached, affects: {aura: 0}}
          - <<: *sweeps
            trigger: while
            affects: {aura: 0}
            except: [self, caught_in_cyclone, swept_by_cyclone]
            effects:
              - {when: always, then: {effects: [{condition: swept_by_cyclone, rounds: 1}]}}    # outlasts the passing
              - {damage: 3d6}
              - {max_size: medium, then: {save: {ref: negates}, effects: [condition: caught_in_cyclone]}}
          - {trigger: while, affects: {aura: 0}, except: self, effects: [condition: in_cyclone]}
          - &finds_caster
            trigger: turn_end
            affects: {aura: 400 + 40 * caster_level}
            through_walls: true
            only: allies
            except: self
            effects: [{condition: cyclone_in_range, rounds: 0, to_user: true, helpful: true, requires: moment.is_source and target.under.whirlwind}]
          - <<: *finds_caster
            affects: {aura: 2000}
            requires: not (self.is.cyclone_in_range or self.is.cyclone_lost)
            effects:
              - &strays {condition: cyclone_adrift, rounds: 1d3, to_user: true, requires: moment.is_source and target.under.whirlwind}
              - {<<: *strays, condition: cyclone_lost, rounds: caster_level}
          - {trigger: turn_start, requires: self.is.cyclone_lost and not self.is.cyclone_adrift, effects: [remove: [whirlwind]]}
          - {trigger: while, affects: {aura: 120}, requires: target.is.caught_in_cyclone, effects: [condition: carried_by_cyclone]}
          - {trigger: turn_start, affects: {aura: 60}, only: caught_in_cyclone, effects: [damage: 1d8]}
        rounds: caster_level
      - {allows: 1, rounds: caster_level}    # only marks its caster

creatures:
  whirlwind_cyclone:
    description: What the spell whirlwind makes. The spell gives it its damage.
    size: large
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 60
    fly: 60
    abilities: {con: none, int: none}
    specials: [cyclone_sweep]
    natural_weapons: [slam: {damage: 3d6, touch: true}]    # never used: it tells its caster what it is worth
    switches: [untouchable, floats, no_threat, no_running]
    archetype: flaming_sphere

specials:
  cyclone_sweep:
    extends: flaming_sphere_roll
    description: A whirlwind sweeps over a Large or smaller creature, and stops for the round.
    max_size: large
    except: [caught_in_cyclone]

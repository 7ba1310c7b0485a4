# Open Game Content: see ../LICENSE.md.
conditions:
  blinking: {description: Is under a blink spell.}
  held_still:
    description: An undead creature that is held still, until it is attacked or hurt.
    includes: [helpless]
    switches: [obstructs]
    triggers:
      - {trigger: struck, affects: self, effects: [remove: [held_still]]}
      - &stirs
        trigger: targeted
        requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic)
        affects: self
        effects: [{condition: stirring, helpful: true}]
      - {<<: *stirs, trigger: saves, requires: moment.using.area}
      - {<<: *stirs, trigger: fails_save, requires: moment.using.area}
  in_daylight:
    description: In the bright light of a daylight spell.
    immunities: [in_darkness]
    triggers:
      - {trigger: while, affects: self, requires: self.tagged.light_sensitive, effects: [condition: dazzled]}
      - {trigger: while, affects: self, requires: self.tagged.light_blind, effects: [condition: dazzled, {condition: blinded, rounds: 1}]}
  in_daylights_area: {description: "Is within a daylight spell, even one that is negated.", immunities: [in_darkness]}
  in_deeper_darkness: {description: "Is within a deeper darkness, which negates daylight.", immunities: [in_daylight]}
  in_invisibility_sphere:
    description: Was in an invisibility sphere when it was cast, and has neither left it nor attacked.
    triggers: [{trigger: turn_end, except: unseen_in_sphere, effects: [{remove: [in_invisibility_sphere], helpful: false}]}]
  stirring:
    description: Was attacked while held still, and is free by its next turn even if that missed.
    triggers: [{trigger: turn_start, effects: [remove: [halt_undead, held_still, stirring]]}]
  unseen_in_sphere:
    description: Is invisible while it stays near the one who bears an invisibility sphere.
    switches: [invisible, sees_fellows]

spells:
  blink:
    description: The caster is ethereal half the time. Half of the attacks and spells aimed at it fail, and a fifth of its own. Areas deal it half, and it strikes as if unseen. After `through_walls` it may try to walk through them in that turn.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: self
    variants:
      begin:
        effects:
          - rounds: caster_level
            helpful: true
            switches: [blinks, strikes_unseen, three_quarter_speed]
            takes_half: [area]
            takes_half_except: [force]
            triggers:
              - trigger: targeted
                requires: not (moment.using.spell or moment.using.force or target.is.blinking or target.sees_invisible)
                effects: [{cancel: true, chance: 50%}]
              - trigger: targeted
                requires: not (moment.using.spell or target.is.blinking) and moment.using.force != target.sees_invisible
                effects: [{cancel: true, chance: 20%}]
              - trigger: targeted
                requires: moment.using.spell and not (moment.using.force or moment.using.abjuration or target.is.blinking)
                effects: [{cancel: true, chance: 50%}]
              - trigger: attack
                requires: not (target.is.blinking or moment.using.spell)
                affects: self
                effects: [{cancel: true, chance: 20%}]
              - trigger: casts
                requires: moment.using.targeted or moment.using.area or moment.using.conjuration or moment.using.evocation
                effects: [{cancel: true, chance: 20%}]
              - {trigger: uses_item, requires: moment.using.wand, effects: [{cancel: true, chance: 20%}]}
          # `under.blink` would not do, since it is also true of a foe that the blinker has just attacked.
          - {condition: blinking, rounds: caster_level, helpful: true}
          - {allows: 1000, rounds: caster_level}
      through_walls:
        follow_up: true
        action: free
        effects: [{switches: [passes_walls], rounds: 0, stacks: true, helpful: true}]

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
      first: &first_bolt
        action: round
        effects: [&bolt {damage: 3d6, type: electricity}, &more_bolts {allows: "min(caster_level, 10) - 1", rounds: 10 * caster_level}]
      next: {follow_up: true, effects: [*bolt]}
      # A bolt at one square needs no sight of whoever is there, and finds a swarm too.
      first_at_a_square:
        <<: *first_bolt
        affects: {wall: 5}
        effects:
          - &on_the_floor {<<: *bolt, requires: self.height == 0}
          - *more_bolts
          - &strikes_fliers    # the trigger of a ring goes off as it is laid
            zone:
              ring: true
              height: 30
              triggers:
                - {trigger: each_round, requires: self.height > 0 or target.height > 0, save: {ref: half}, spell_resistance: true, effects: [*bolt]}
            rounds: 0
      next_at_a_square: {follow_up: true, affects: {wall: 5}, effects: [*on_the_floor, *strikes_fliers]}

  cure_serious_wounds:
    description: Heals 3d8 and 1 a level, up to 15. It hurts the undead as much.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 4, paladin: 4, ranger: 4}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 3d8, plus: "min(caster_level, 15)", only: living}
      - {damage: 3d8, plus: "min(caster_level, 15)", type: positive, only: undead}

  daylight:
    description: Bright light for 60 feet, in which magical darkness does nothing. Or it ends such a darkness.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 3, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [evocation, light]
    range: 5
    variants:
      spot:
        affects: {burst: 60}
        effects:
          - {condition: blinded, rounds: 1, except: [in_daylight, in_deeper_darkness], requires: target.tagged.light_blind}
          - {zone: {condition: in_daylight, height: 60}, rounds: 100 * caster_level}
          - {zone: {condition: in_daylights_area, height: 60}, rounds: 100 * caster_level}
      dispel: {affects: {burst: 5}, dispels: darkness, effects: [remove: [darkness]]}

  deep_slumber:
    description: Puts 10 Hit Dice to sleep until hurt or woken, the weakest first.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, mind_affecting, sleep]
    action: round
    affects: {burst: 10}
    range: close
    only: living
    except: unconscious
    hit_dice_pool: 10
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: asleep, rounds: 10 * caster_level, ends: damage, wakes: true}]

  deeper_darkness:
    description: Darkness for 60 feet, in which one attack in five misses. It and daylight negate each other where they meet. Or it ends a daylight or a faerie fire.
    level: 3
    classes: {cleric: 3}
    tags: [evocation, darkness, still]
    affects: {burst: 60}
    gestures: false
    variants:
      spot: {range: 5, effects: [zone: {condition: in_darkness, height: 60}, zone: {condition: in_deeper_darkness, height: 60}]}
      dispel_daylight: {affects: {burst: 5}, range: 5, dispels: daylight, effects: [remove: [daylight]]}
      dispel: {affects: touch, requires: target.under.faerie_fire, effects: [remove: [faerie_fire]]}

  dispel_magic:
    description: Tries to end every spell on one creature or on one spot, or in a 20-foot burst one spell on each and any on the ground, or the next spell that a foe casts within a round.
    level: 3
    classes: {bard: 3, cleric: 3, druid: 4, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [abjuration]
    range: medium
    effects: [{dispel: "min(caster_level, 10)"}]
    variants:
      targeted: {affects: target}
      area: {affects: {burst: 20}}
      spell: {affects: {burst: 5}, except: [allies, enemies]}
      # A globe of invulnerability ends only if the spell is aimed at it.
      globe: {affects: {burst: 5}, effects: [{dispel: "min(caster_level, 10)", of: [globe_of_invulnerability, lesser_globe_of_invulnerability]}]}
      counterspell:
        affects: target
        effects:
          - triggers: [{trigger: casts, once: true, requires: moment.using.spell and not moment.using.special, effects: [dispel: "min(caster_level, 10)"]}]
            rounds: 1
            helpful: false

  displacement:
    description: Half of all attacks miss the subject, which can still be seen and aimed at.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [illusion, still]
    affects: touch
    gestures: false
    spell_resistance: true
    effects: [{concealment: 50%, switches: [displaced], rounds: caster_level}]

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

  fireball:
    description: A 20-foot spread of 1d6 fire damage a level, up to 10d6.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [evocation, fire]
    affects: {spread: 20}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: fire}]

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
        despite: [fire]
        triggers:
          - trigger: hit
            requires: moment.using.bow or moment.using.crossbow or moment.using.sling or moment.using.shuriken
            effects: [{damage: 1d6, type: fire}]

  fly:
    description: The subject flies at 60 feet, or 40 in medium or heavy armor, and can hover. It sinks unhurt when this ends.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects:
      - {fly: 60, switches: [floats], rounds: 10 * caster_level}
      # Armor does not slow a dwarf on foot, but it slows this flight.
      - bonuses: {fly_speed: -20}
        only: dwarf
        requires: target.tagged.medium_armor or target.tagged.heavy_armor
        rounds: 10 * caster_level
        helpful: true

  gaseous_form:
    description: An ally becomes a mist that flies at 10 feet and cannot attack, cast spells or use supernatural abilities. Armor does nothing for it, but it has damage reduction 10/magic and ignores poison and critical hits.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation, silent]
    affects: touch
    only: allies
    except: incorporeal
    effects:
      - damage_reduction: {amount: 10, except: [magic]}
        immunities: [poison, critical_hits, polymorph, stinking_cloud, choking_on_smoke, in_nightmare_smoke, belker_smoke_claws,
                     grease, sleet_storm, spike_growth, spike_stones]
        fly: 10
        bonuses: {land_speed: -500}
        switches: [hovers, no_armor, no_attacks, no_items, no_specials, no_spells, no_running, no_threat]
        triggers: [{trigger: attack, affects: self, effects: [cancel: true]}]
        rounds: 20 * caster_level
        helpful: true
      # The best flying speed counts, so this outdoes a flier's own and then comes to 10 feet.
      - {fly: 300, bonuses: {fly_speed: -290}, requires: target.can_fly, rounds: 20 * caster_level, helpful: true}

  good_hope:
    description: One living creature a level gains +2 to hit, damage, saves and checks, or else is rid of crushing despair.
    level: 3
    classes: {bard: 3}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: medium
    targets: caster_level
    apart: 30
    only: living
    spell_resistance: true
    dispels: crushing_despair
    effects:
      - {bonuses: {attack: 2, damage: 2, saves: 2, checks: 2, type: morale}, rounds: 10 * caster_level}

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
      fists: {requires: target.feat.improved_unarmed_strike, effects: [enchants: {with: unarmed_strike, enhancement: *plus}]}
      all: {effects: [enchants: {with: natural, enhancement: 1}]}

  greater_magic_weapon:
    description: A weapon in hand, or else a monk's fists, gains +1 for every four levels, up to +5.
    level: 3
    classes: {cleric: 4, paladin: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    requires: target.holds_weapon or target.tagged.monk
    spell_resistance: true
    effects:
      - {enchants: {with: held, enhancement: *plus}, requires: target.holds_weapon}
      - {enchants: {with: unarmed_strike, enhancement: *plus}, requires: not target.holds_weapon}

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

  haste:
    description: One creature a level gains a swing, 30 feet up to double its speed, and +1 to hit, AC and Reflex, or else is rid of slow.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    dispels: slow
    effects:
      - bonuses:
          - {attack: 1}
          - {ac: 1, ref: 1, type: dodge}
          - {speed: 30, type: enhancement, up_to_double: true}
        switches: [extra_attack]
        rounds: caster_level

  heroism:
    description: Gives +2 to hit, on saves and on skills.
    level: 3
    classes: {bard: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, mind_affecting]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {attack: 2, saves: 2, skills: 2, type: morale}}]

  hold_person:
    description: Paralyzes one humanoid for a round a level. It may spend each turn on a new save.
    level: 3
    classes: {bard: 2, cleric: 2, sorcerer: 3, wizard: 3}
    tags: [enchantment, compulsion, mind_affecting, paralysis]
    affects: target
    range: medium
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

  inflict_serious_wounds:
    description: A touch for 3d8 damage and 1 a level, up to 15. It heals the undead as much.
    level: 3
    classes: {cleric: 3}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 3d8, plus: "min(caster_level, 15)", type: negative, only: living}
      - {heal: 3d8, plus: "min(caster_level, 15)", only: undead}

  invisibility_purge:
    description: Nothing is invisible within 5 feet a level of the caster.
    level: 3
    classes: {cleric: 3}
    tags: [evocation]
    affects: self
    effects:
      - triggers: [{trigger: while, affects: {aura: 5 * caster_level}, effects: [switches: [outlined]]}]
        rounds: 10 * caster_level
        helpful: true

  invisibility_sphere:
    description: All within 10 feet of the one touched can be seen only by each other. It ends for one who leaves or attacks, and for all if the one touched attacks.
    level: 3
    classes: {bard: 3, sorcerer: 3, wizard: 3}
    tags: [illusion]
    affects: touch
    spell_resistance: true
    effects:
      - then:
          affects: {aura: 10}
          around_target: true
          others: true
          effects: [{condition: in_invisibility_sphere, rounds: 10 * caster_level, ends: attack, helpful: true}]
      - switches: [invisible, sees_fellows]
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
    spell_resistance: true
    effects: [{enchants: {with: held, keen: true}, rounds: 100 * caster_level}]

  lightning_bolt:
    description: A 120-foot line of 1d6 electricity damage a level, up to 10d6.
    level: 3
    classes: {sorcerer: 3, wizard: 3}
    tags: [evocation, electricity]
    affects: {line: 120}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: electricity}]

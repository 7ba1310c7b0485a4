# Open Game Content: see LICENSE.md.
#
# A template is laid on a creature, as in `{extends: ogre, templates: [zombie]}`.
templates:
  mindless_undead:
    description: What skeletons and zombies have in common.
    hit_die: 12
    remove:
      [tags, feats, skills, specials, switches, triggers, senses, immunities, vulnerabilities, resistances, halves,
       damage_reduction, regeneration, fast_healing, spell_resistance, concealment, sneak_attack, strikes_as, enchants,
       caster, other_casters, spells, prepares, domain_spells, converts_to, spell_like, slots, known, companions, actions,
       params, missing, unmodelled, classes]
    tags: [evil]
    set:
      type: undead
      abilities: {con: none, int: none, wis: 10, cha: 1}
      base_attack: hit_dice / 2
      base_saves: {fort: hit_dice / 3, ref: hit_dice / 3, will: hit_dice / 2 + 2}
      archetype: mindless
    # What these have under `bonuses` is racial. A beast keeps the stability of its legs.
    by_type: {humanoid: &no_race {set: {bonuses: []}}, fey: *no_race, giant: *no_race}

  skeleton:
    extends: mindless_undead
    description: The animated bones of a creature. One with hands gains two claws.
    by_type:
      humanoid: &hands {natural_weapons: [claw: {count: 2, least_damage: usual}]}
      fey: *hands
      giant: *hands
      monstrous_humanoid: {natural_weapons: [claw: {count: 2, primary: true, least_damage: usual}]}
    add: {abilities: {dex: 2}}
    set: {natural_armor: 0, fly: null}
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    by_size:
      small: {set: {natural_armor: 1}}
      medium: {set: {natural_armor: 2}}
      large: {set: {natural_armor: 2}}
      huge: {set: {natural_armor: 3}}
      gargantuan: {set: {natural_armor: 6}}
      colossal: {set: {natural_armor: 10}}
    by_level:
      1: {set: {challenge_rating: 1/3}}
      2: {set: {challenge_rating: 1}}
      4: {set: {challenge_rating: 2}}
      6: {set: {challenge_rating: 3}}
      8: {set: {challenge_rating: 4}}
      10: {set: {challenge_rating: 5}}
      12: {set: {challenge_rating: 6}}
      15: {set: {challenge_rating: 7}}
      18: {set: {challenge_rating: 8}}

  zombie:
    extends: mindless_undead
    description: The animated corpse of a creature, with twice its Hit Dice and one action a turn.
    hit_dice_count: 2 * hit_dice
    add: {abilities: {str: 2, dex: -2}}
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    by_size:
      fine: {natural_weapons: [slam: {damage: 1, least_damage: 1, primary: true}]}
      diminutive: {natural_weapons: [slam: {damage: 1d2, least_damage: 1d2, primary: true}]}
      tiny: {natural_weapons: [slam: {damage: 1d3, least_damage: 1d3, primary: true}]}
      small: {add: {natural_armor: 1}, natural_weapons: [slam: {damage: 1d4, least_damage: 1d4, primary: true}]}
      medium: {add: {natural_armor: 2}, natural_weapons: [slam: {damage: 1d6, least_damage: 1d6, primary: true}]}
      large: {add: {natural_armor: 3}, natural_weapons: [slam: {damage: 1d8, least_damage: 1d8, primary: true}]}
      huge: {add: {natural_armor: 4}, natural_weapons: [slam: {damage: 2d6, least_damage: 2d6, primary: true}]}
      gargantuan: {add: {natural_armor: 7}, natural_weapons: [slam: {damage: 2d8, least_damage: 2d8, primary: true}]}
      colossal: {add: {natural_armor: 11}, natural_weapons: [slam: {damage: 4d6, least_damage: 4d6, primary: true}]}
    by_level:
      1: {set: {challenge_rating: 1/4}}
      2: {set: {challenge_rating: 1/2}}
      4: {set: {challenge_rating: 1}}
      6: {set: {challenge_rating: 2}}
      8: {set: {challenge_rating: 3}}
      12: {set: {challenge_rating: 4}}
      15: {set: {challenge_rating: 5}}
      18: {set: {challenge_rating: 6}}

  fire_subtype:
    description: Laid after `skeleton` or `zombie` on a creature of fire, which keeps that subtype.
    tags: [fire]
    immunities: [fire]
    vulnerabilities: [cold]
  cold_subtype:
    description: Laid after `skeleton` or `zombie` on a creature of cold, which keeps that subtype.
    tags: [cold]
    immunities: [cold]
    vulnerabilities: [fire]

  planar_creature:
    description: What celestial and fiendish creatures have in common.
    defaults: {abilities: {int: 10}}
    set: {abilities: {int: "max(own, 3)"}, spell_resistance: "max(own, min(hit_dice + 5, 25))"}
    by_type: {animal: &beast {set: {type: magical_beast}}, vermin: *beast}
    by_level:
      4:
        damage_reduction: {amount: 5, except: [magic]}
        enchants: &magic_body [{with: natural, tags: [magic]}]
        set: {challenge_rating: own + 1}
      8: {set: {challenge_rating: own + 2}}
      12: &greater_reduction {damage_reduction: {amount: 10, except: [magic]}}
  celestial:
    extends: planar_creature
    description: A creature of the upper planes.
    replaces: [good, evil]
    tags: [good, extraplanar]
    specials: [celestial_smite]
    set: {resistances: {acid: "max(own, 5)", cold: "max(own, 5)", electricity: "max(own, 5)"}}
    by_level: {8: {set: {resistances: {acid: "max(own, 10)", cold: "max(own, 10)", electricity: "max(own, 10)"}}}}
  fiendish:
    extends: planar_creature
    description: A creature of the lower planes.
    replaces: [good, evil]
    tags: [evil, extraplanar]
    specials: [fiendish_smite]
    set: {resistances: {cold: "max(own, 5)", fire: "max(own, 5)"}}
    by_level: {8: {set: {resistances: {cold: "max(own, 10)", fire: "max(own, 10)"}}}}

  half_dragon_body:
    description: What all half-dragons have in common.
    hit_die_steps: 1
    replaces: [good, evil, lawful, chaotic]
    add: {natural_armor: 4, abilities: {str: 8, con: 2, int: 2, cha: 2}}
    set: {type: dragon, challenge_rating: "max(own + 2, 3)"}
    natural_weapons: [claw: {count: 2, primary: true, least_damage: usual}, bite: {primary: false, least_damage: usual}]
    by_size: {large: &wings {set: {fly: "max(own, min(2 * speed, 120))"}}, huge: *wings, gargantuan: *wings, colossal: *wings}
    # Under `by_level`, so that the `specials` of each kind do not replace it.
    by_level: {1: {specials: [half_dragon_breath: {save: {dc: 10 + racial_hit_dice / 2 + con_mod}}]}}
  half_dragon: {extends: half_red_dragon, description: Another name for `half_red_dragon`.}
  half_black_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a line of acid.
    tags: [chaotic, evil]
    immunities: [acid]
    specials: [half_dragon_breath: {tags: [breath, acid], affects: {line: 60}, effects: [{damage: 6d8, type: acid}]}]
  half_blue_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a line of electricity.
    tags: [lawful, evil]
    immunities: [electricity]
    specials: [half_dragon_breath: {tags: [breath, electricity], affects: {line: 60}, effects: [{damage: 6d8, type: electricity}]}]
  half_green_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a cone of acid.
    tags: [lawful, evil]
    immunities: [acid]
    specials: [half_dragon_breath: {tags: [breath, acid, gas], affects: {cone: 30}, effects: [{damage: 6d8, type: acid}]}]
  half_red_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a cone of fire.
    tags: [chaotic, evil]
    immunities: [fire]
    specials: [half_dragon_breath: {tags: [breath, fire], affects: {cone: 30}, effects: [{damage: 6d8, type: fire}]}]
  half_white_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a cone of cold.
    tags: [chaotic, evil]
    immunities: [cold]
    specials: [half_dragon_breath: {tags: [breath, cold], affects: {cone: 30}, effects: [{damage: 6d8, type: cold}]}]
  half_brass_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a line of fire.
    tags: [chaotic, good]
    immunities: [fire]
    specials: [half_dragon_breath: {tags: [breath, fire], affects: {line: 60}, effects: [{damage: 6d8, type: fire}]}]
  half_bronze_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a line of electricity.
    tags: [lawful, good]
    immunities: [electricity]
    specials: [half_dragon_breath: {tags: [breath, electricity], affects: {line: 60}, effects: [{damage: 6d8, type: electricity}]}]
  half_copper_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a line of acid.
    tags: [chaotic, good]
    immunities: [acid]
    specials: [half_dragon_breath: {tags: [breath, acid], affects: {line: 60}, effects: [{damage: 6d8, type: acid}]}]
  half_gold_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a cone of fire.
    tags: [lawful, good]
    immunities: [fire]
    specials: [half_dragon_breath: {tags: [breath, fire], affects: {cone: 30}, effects: [{damage: 6d8, type: fire}]}]
  half_silver_dragon:
    extends: half_dragon_body
    description: A half-dragon that breathes a cone of cold.
    tags: [lawful, good]
    immunities: [cold]
    specials: [half_dragon_breath: {tags: [breath, cold], affects: {cone: 30}, effects: [{damage: 6d8, type: cold}]}]

  half_celestial:
    description: The winged child of a celestial, with spell-like abilities by its Hit Dice.
    replaces: [good, evil]
    tags: [good]
    add: {natural_armor: 1, abilities: {str: 4, dex: 2, con: 4, int: 2, wis: 4, cha: 4}}
    set:
      type: outsider
      challenge_rating: own + 1
      fly: own + (own <= 0) * 2 * speed
      spell_resistance: "max(own, min(hit_dice + 10, 35))"
      resistances: {acid: "max(own, 10)", cold: "max(own, 10)", electricity: "max(own, 10)"}
    switches: [hovers]
    specials: [celestial_smite]
    immunities: [disease]
    damage_reduction: {amount: 5, except: [magic]}
    enchants: *magic_body
    bonuses: {fort: 4, type: racial, against: poison}
    spell_like: {at_will: [daylight], daily: {protection_from_evil: 3, bless: 1}}
    by_level:
      3: {spell_like: {daily: [aid]}}
      5: {spell_like: {daily: [cure_serious_wounds, neutralize_poison]}}
      6: {set: {challenge_rating: own + 2}}
      7: {spell_like: {daily: [holy_smite, remove_disease]}}
      9: {spell_like: {daily: [dispel_evil]}}
      11: {spell_like: {daily: [holy_word]}, set: {challenge_rating: own + 3}}
      12: *greater_reduction
      13: {spell_like: {daily: {holy_aura: 3}}}
      15: {spell_like: {daily: [mass_charm_monster]}}
      17:
        spell_like:
          daily: [summon_monster_ix: {variants: null, effects: [{summon: celestial_dire_bear, count: 1d3, rounds: caster_level}]}]

  half_fiend:
    description: The winged child of a fiend, with claws, a bite and spell-like abilities by its Hit Dice.
    replaces: [good, evil]
    tags: [evil]
    add: {natural_armor: 1, abilities: {str: 4, dex: 4, con: 2, int: 4, cha: 2}}
    set:
      type: outsider
      challenge_rating: own + 1
      fly: "max(own, speed)"
      spell_resistance: "max(own, min(hit_dice + 10, 35))"
      resistances: {acid: "max(own, 10)", cold: "max(own, 10)", electricity: "max(own, 10)", fire: "max(own, 10)"}
    natural_weapons: [claw: {count: 2, primary: true, least_damage: usual}, bite: {primary: false, least_damage: usual}]
    specials: [fiendish_smite]
    immunities: [poison]
    damage_reduction: {amount: 5, except: [magic]}
    enchants: *magic_body
    spell_like: {daily: {darkness: 3}}
    by_level:
      3: {spell_like: {daily: [desecrate]}}
      5: {spell_like: {daily: [unholy_blight]}, set: {challenge_rating: own + 2}}
      7: {spell_like: {daily: {poison: 3}}}
      9: {spell_like: {daily: [contagion]}}
      11: {spell_like: {daily: [blasphemy]}, set: {challenge_rating: own + 3}}
      12: *greater_reduction
      13: {spell_like: {daily: {unholy_aura: 3}}}
      15: {spell_like: {daily: [horrid_wilting]}}
      17:
        spell_like:
          daily: [summon_monster_ix: {variants: null, effects: [{summon: fiendish_gargantuan_scorpion, rounds: caster_level}]}]
      19: {spell_like: {daily: [destruction]}}

  vampire:
    description: An undead that drains blood and levels, and dominates. At 0 hit points it leaves the fight as a mist. A cleric needs `negative_energy`.
    hit_die: 12
    replaces: [good, evil]
    tags: [evil, vampire, harmed_by_light]
    add: {natural_armor: 6, abilities: {str: 6, dex: 4, int: 2, wis: 2, cha: 4}}
    set: {type: undead, abilities: {con: none}, challenge_rating: own + 2}
    climb: 20
    feats: [alertness, combat_reflexes, dodge, improved_initiative, lightning_reflexes]
    specials: [vampire_blood_drain, vampire_dominate, vampire_children_of_the_night, vampire_alternate_form, vampire_gaseous_form]
    triggers:
      - trigger: hit
        tags: [energy_drain]
        requires: moment.using.natural
        only: [living]
        cooldown: 1
        effects: [{negative_levels: 2, user_temporary_hp: 5}]
    actions:
      dominate: {do: use_special, using: vampire_dominate, base: 70, requires: action.uses < 2 and option.success_chance > 0.3}
      pin: {do: grapple, using: pin, base: 60}
    fast_healing: 5
    resistances: {cold: 10, electricity: 10}
    damage_reduction: [{amount: 10, except: [silver]}, {amount: 10, except: [magic]}]
    enchants: *magic_body
    bonuses: {turn_resistance: 4, bluff: 8, listen: 8, sense_motive: 8, type: racial}
    by_size:
      fine: {natural_weapons: [slam: {damage: 1, least_damage: 1, holds: false}]}
      diminutive: {natural_weapons: [slam: {damage: 1d2, least_damage: 1d2, holds: false}]}
      tiny: {natural_weapons: [slam: {damage: 1d3, least_damage: 1d3, holds: false}]}
      small: {natural_weapons: [slam: {damage: 1d4, least_damage: 1d4, holds: false}]}
      medium: {natural_weapons: [slam: {damage: 1d6, least_damage: 1d6, holds: false}]}
      large: {natural_weapons: [slam: {damage: 1d8, least_damage: 1d8, holds: false}]}
      huge: {natural_weapons: [slam: {damage: 2d6, least_damage: 2d6, holds: false}]}
      gargantuan: {natural_weapons: [slam: {damage: 2d8, least_damage: 2d8, holds: false}]}
      colossal: {natural_weapons: [slam: {damage: 4d6, least_damage: 4d6, holds: false}]}

  lich:
    description: An undead spellcaster whose touch paralyzes for good, and the sight of which routs the weak.
    hit_die: 12
    replaces: [good, evil]
    tags: [evil]
    add: {abilities: {int: 2, wis: 2, cha: 2}}
    set: {type: undead, abilities: {con: none}, natural_armor: "max(own, 5)", challenge_rating: own + 2}
    natural_weapons: [touch: {on_hit: [lich_touch, lich_paralysis]}]
    specials: [lich_touch, lich_paralysis, lich_fear_aura]
    immunities: [cold, electricity]
    triggers:
      - {trigger: targeted, requires: moment.using.polymorph, affects: self, effects: [cancel: true]}
      - trigger: hit
        requires: moment.using.touch and moment.is_critical
        tags: [negative]
        only: [living]
        save: {will: half, ability: cha}
        effects: [{damage: 2d8+10, type: negative}]
    damage_reduction: [{amount: 15, except: [bludgeoning]}, {amount: 15, except: [magic]}]
    enchants: *magic_body
    bonuses: {turn_resistance: 4, listen: 8, sense_motive: 8, type: racial}

  # A ghost may list up to two more of the `ghost_` specials. For the draining touch, lay `draining_ghost`.
  # For malevolence, lay `malevolent_ghost`.
  ghost:
    description: A manifested spirit with a corrupting touch. Its armor and its natural weapons are of no use against the material.
    hit_die: 12
    remove: [armor, natural_weapons, full_attacks]
    tags: [incorporeal]
    add: {abilities: {cha: 4}}
    set: {type: undead, abilities: {con: none}, natural_armor: 0, fly: "max(own, 30)", challenge_rating: own + 2}
    natural_weapons: [incorporeal_touch: {damage: none, bonuses: &by_dexterity {attack: dex_mod - str_mod}, on_hit: [ghost_corrupting_touch]}]
    specials: [incorporeal, ghost_manifestation, ghost_corrupting_touch]
    triggers:
      - {trigger: hit, requires: moment.using.incorporeal_touch and moment.is_critical, only: [living], effects: [damage: 2d6]}
    bonuses: {turn_resistance: 4, listen: 8, type: racial}
  draining_ghost:
    extends: ghost
    description: A ghost whose touch drains an ability score and heals it.
    natural_weapons: [incorporeal_touch: {damage: none, bonuses: *by_dexterity, on_hit: [ghost_draining_touch]}]
    specials: [incorporeal, ghost_manifestation, ghost_draining_touch]
    triggers: []
  malevolent_ghost:
    extends: ghost
    description: A ghost that also takes over the bodies of its foes.
    specials: [incorporeal, ghost_manifestation, ghost_corrupting_touch, ghost_malevolence]
    actions: {possess: {do: use_special, using: ghost_malevolence, base: 90}}
    missing: [its own mind and class abilities in a body that it has taken]

specials:
  half_dragon_breath:
    description: Once a day it breathes as its dragon parent does.
    tags: [breath]
    uses: 1
    save: {ref: half}
    effects: [damage: 6d8]

  vampire_blood_drain:
    description: Each pin that it wins drains Constitution, and gives it 5 temporary hit points.
    trigger: grapple
    requires: moment.using.pin
    only: [living]
    effects: [{ability_damage: {con: 1d4}, user_temporary_hp: 5}]
  vampire_dominate:
    description: A humanoid that meets its eyes may fight for it. An order against its nature gives a second save at +2.
    tags: [gaze, enchantment, compulsion, mind_affecting]
    requires: not (self.under.vampire_alternate_form or self.under.vampire_gaseous_form)
    affects: target
    range: 30
    only: [humanoid]
    by_sight: true
    save: {will: negates, ability: cha}
    effects:
      - control: true
        triggers:
          - trigger: turn_start
            once: true
            tags: [enchantment, compulsion, mind_affecting]
            save: {will: partial}
            bonuses: {saves: 2}
            effects: [{remove: [vampire_dominate], when: saved, helpful: false}]
  vampire_children_of_the_night:
    description: Once a day it calls wolves, or swarms of rats or bats, which come in 2d6 rounds.
    requires: not self.under.vampire_gaseous_form
    uses: 1
    variants:
      wolves: {effects: [{summon: wolf, count: 3d6, after: 2d6, called: true}]}
      rats: {effects: [{summon: rat_swarm, count: 1d6+1, after: 2d6, called: true}]}
      bats: {effects: [{summon: bat_swarm, count: 1d4+1, after: 2d6, called: true}]}
  vampire_alternate_form:
    description: It takes the body of a wolf or a bat, plain or dire, or its own again.
    variants:
      dire_wolf: {effects: [{form: dire_wolf, keeps_type: true, fast_healing: 5}]}
      wolf: {effects: [{form: wolf, keeps_type: true, fast_healing: 5}]}
      dire_bat: {effects: [{form: dire_bat, keeps_type: true, fast_healing: 5}]}
      bat: {effects: [{form: bat, keeps_type: true, fast_healing: 5}]}
      own: {effects: [remove: [vampire_alternate_form]]}
  vampire_gaseous_form:
    description: It becomes a mist that flies, or takes its body again.
    variants:
      mist:
        effects:
          - {bonuses: {fly_speed: -20}, requires: self.under.vampire_alternate_form and self.can_fly, helpful: true}    # a bat has 40
          - fly: 20
            bonuses: {land_speed: -500}
            switches: [hovers, no_armor, no_attacks, no_casting, no_items, no_specials, no_running, no_threat]
            damage_reduction: {amount: 10, except: [magic]}
          - allows: 1
      solid: {follow_up: true, effects: [remove: [vampire_gaseous_form]]}
  hold_vampires_at_bay:
    description: For one who carries a mirror or a holy symbol. Once it is presented, no vampire can come beside its bearer, or touch or strike it in melee.
    uses: 1
    effects:
      - helpful: true
        triggers:
          - {trigger: targeted, requires: target.tagged.vampire and moment.using.melee, affects: self, effects: [cancel: true]}
          - {trigger: approached, affects: {aura: 5}, only: [vampire], effects: [cancel: true]}

  lich_touch:
    description: Its touch harms the living with negative energy.
    tags: [negative]
    trigger: hit
    only: [living]
    save: {will: half, ability: cha}
    requires: not moment.is_critical
    effects: [{damage: 1d8+5, type: negative}]
  lich_paralysis:
    description: Its touch paralyzes the living until that or a curse is removed.
    tags: [paralysis, curse]
    trigger: hit
    only: [living]
    save: {fort: negates, ability: cha}
    effects: [condition: paralyzed]
  lich_fear_aura:
    description: Creatures of fewer than 5 Hit Dice who see it within 60 feet are affected as by a fear spell.
    tags: [fear, mind_affecting]
    trigger: nearby
    once: saved
    affects: {aura: 60}
    only: [living]
    except: [sightless, unconscious]
    by_sight: true
    max_hit_dice: 4
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: hit_dice}]

  ghost_manifestation:
    description: Against the material its touch spells and plain weapons fail, and a magic weapon fails half of the time.
    triggers:
      - trigger: attack
        requires: >-
          not target.tagged.incorporeal and (moment.using.spell and moment.using.melee or moment.using.weapon
          and not (moment.using.incorporeal_touch or moment.using.magic or moment.using.ghost_touch))
        affects: self
        effects: [cancel: true]
      - trigger: attack
        requires: moment.using.weapon and moment.using.magic and not (moment.using.ghost_touch or target.tagged.incorporeal)
        affects: self
        effects: [{cancel: true, chance: 50%}]
  ghost_corrupting_touch:
    description: Its touch wounds the living.
    trigger: hit
    only: [living]
    requires: not moment.is_critical
    effects: [damage: 1d6]
  ghost_draining_touch:
    description: Its touch drains Constitution, or the score that its entry names, and heals it by 5.
    trigger: hit
    only: [living]
    effects: [{ability_damage: {con: 1d4}}, {heal: 5, to_user: true}]
  ghost_corrupting_gaze:
    description: The living who meet its eyes are wounded and lose Charisma.
    tags: [gaze]
    affects: {gaze: 30}
    only: [living]
    save: {fort: negates, ability: cha}
    effects: [damage: 2d10, ability_damage: {cha: 1d4}]
  ghost_frightful_moan:
    description: A moan that panics the living.
    tags: [sonic, necromancy, fear, mind_affecting]
    once: saved
    affects: {aura: 30}
    only: [living]
    except: [deafened]
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: 2d4}]
  ghost_horrific_appearance:
    description: The living who see it lose Strength, Dexterity and Constitution.
    trigger: nearby
    once: saved
    affects: {aura: 60}
    only: [living]
    except: [sightless, unconscious]
    by_sight: true
    save: {fort: negates, ability: cha}
    effects: [ability_damage: {str: 1d4, dex: 1d4, con: 1d4}]
  ghost_telekinesis:
    description: It uses telekinesis, and then waits 1d4 rounds.
    spell: telekinesis
    caster_level: "min(max(hit_dice, 12), 20)"
    recharge: 1d4
  ghost_malevolence:
    description: It enters a foe beside it, who then fights for it. It is out of reach there until that body is beaten.
    tags: [necromancy, magic_jar]
    caster_level: "min(max(hit_dice, 10), 20)"
    once: saved
    cooldown: 1
    affects: target
    range: 5
    only: [living]
    requires: >-
      not (target.under.protection_from_evil or target.under.protection_from_good or target.under.protection_from_law
      or target.under.protection_from_chaos or target.is.in_circle_against_evil or target.is.in_circle_against_good
      or target.is.in_circle_against_law or target.is.in_circle_against_chaos or target.under.holy_aura
      or target.under.unholy_aura or target.under.shield_of_law or target.under.cloak_of_chaos)
    save: {will: negates, dc: 15 + cha_mod}
    effects:
      - {condition: possessing, to_user: true}
      - control: true
        triggers:
          - trigger: while
            requires: not self.is.helpless
            affects: {aura: 5}
            only: [possessing]
            effects: [{switches: [untouchable, no_actions, carried], helpful: true}]

conditions:
  possessing:
    description: Is a ghost that has entered another's body.
    triggers: [{trigger: attack, affects: self, effects: [remove: [possessing]]}]

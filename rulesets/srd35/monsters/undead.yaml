# Open Game Content: see ../LICENSE.md.
#
# Undead with bodies, from the weakest up, and what all undead share.
conditions:
  in_sunlight:
    description: Stands in direct sunlight, which some undead cannot bear. A scenario gives it.
    triggers:
      - {trigger: while, affects: self, requires: self.tagged.light_sensitive, effects: [condition: dazzled]}
      - {trigger: while, affects: self, requires: self.tagged.light_blind, effects: [condition: dazzled, {condition: blinded, rounds: 1}]}
      - {trigger: while, affects: self, requires: self.tagged.nightshade, effects: [bonuses: {attack: -4, saves: -4, skills: -4}]}
      - {trigger: while, affects: self, requires: self.tagged.vampire, effects: [switches: [single_action]]}
      - {trigger: turn_end, affects: self, requires: self.is.sunstruck, effects: [condition: dead]}
      - {trigger: turn_end, affects: self, requires: self.tagged.vampire, effects: [{condition: sunstruck, rounds: 2}]}
  sunstruck:
    description: A vampire that has ended a turn in sunlight, and is destroyed if it ends its next there.
  rotting:
    description: Has mummy rot. A healing spell or remove curse on it needs a caster level check against 20, and remove disease fails.
    caster_check: {healing: 20, remove_curse: 20}
    immunities: [remove_disease]

specials:
  incorporeal:
    description: It has no body. Only magic hurts it, and half of that passes through, but for force and the like. Its owner needs the tag `incorporeal` too.
    tags: [ghost_touch]    # declares the word, for weapons
    switches: [incorporeal, free_movement]
    immunities: [entangled, stuck, in_web, in_grasping_plants, in_mud]
    bonuses: {ac: "max(cha_mod, 1)", type: deflection}
    triggers:
      - trigger: before_damage
        requires: moment.using.weapon and not (moment.using.magic or target.tagged.incorporeal)
        affects: self
        effects: [cancel: true]
      - trigger: before_damage    # rending, trampling and the like
        requires: >-
          moment.using.special and not (moment.using.spell or target.tagged.incorporeal)
          and (moment.using.bludgeoning or moment.using.piercing or moment.using.slashing)
        affects: self
        effects: [cancel: true]
      - trigger: before_damage
        requires: >-
          not (moment.is_cancelled or target.tagged.incorporeal or moment.using.ghost_touch
          or moment.using.force or moment.using.positive or moment.using.negative or target.under.ghaele_alternate_form)
        affects: self
        effects: [{cancel: true, chance: 50%}]
  create_spawn:
    description: A humanoid that it kills rises as a wight, or what its entry says, in 1d4 rounds.
    trigger: kills
    requires: target.tagged.humanoid
    effects: [{summon: wight, after: 1d4, called: true}]
  death_gaze:
    description: Whoever meets its eyes may die.
    tags: [gaze, death]
    affects: {gaze: 30}
    save: {fort: negates, ability: cha}
    effects: [condition: dead]
  unnatural_aura:
    description: Animals will not come within 30 feet of it, and panic while they are so near.
    affects: {aura: 30}
    only: [animal]
    variants:
      panic: {trigger: while, tags: [fear, mind_affecting], effects: [condition: panicked]}
      shunned: {trigger: approached, effects: [cancel: true]}
  sunlight_powerlessness:
    description: In sunlight it cannot attack, and has one action a turn.
    trigger: while
    affects: self
    requires: self.is.in_sunlight
    effects: [switches: [no_attacks, no_threat, single_action]]
  sunlight_vulnerability:
    description: Sunlight burns it for 1 point a round.
    trigger: turn_start
    requires: self.is.in_sunlight
    effects: [damage: 1]
  mummy_rot:
    description: A curse and a disease. It takes Constitution and Charisma a minute after the hit, unless both are ended.
    tags: [disease]
    trigger: hit
    only: [living]
    except: [rotting]
    save: {fort: negates, ability: cha}
    effects:
      - then:
          tags: [curse]
          effects: [condition: rotting, {ability_damage: &rot {con: 1d6, cha: 1d6}, after: 10}]
      - then:
          tags: [disease]
          effects: [{after: 10, then: {requires: not target.is.rotting, effects: [ability_damage: *rot]}}]
  devourer_trap_essence:
    description: A blow that does no damage, and kills a living foe that fails its save.
    tags: [death]
    trigger: hit
    only: [living]
    save: {fort: negates, ability: cha}
    effects: [condition: dead]

creatures:
  ghoul:
    description: A corpse eater whose teeth and claws paralyze all but elves.
    challenge_rating: 1
    type: undead
    tags: [chaotic, evil]
    hit_dice: 2d12
    abilities: {str: 13, dex: 15, con: none, int: 13, wis: 14, cha: 12}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    skills: {balance: 4}
    natural_weapons: [bite: {on_hit: [paralysis]}, claw: {damage: 1d3, count: 2, on_hit: [paralysis]}]
    feats: [multiattack]
    specials: [paralysis: {except: [elf]}]
    bonuses: {turn_resistance: 2, type: racial}

  lacedon:
    description: A ghoul of the sea.
    extends: ghoul
    tags: [chaotic, evil, aquatic]

  ghast:
    description: A stronger ghoul that reeks, and paralyzes even elves.
    challenge_rating: 3
    type: undead
    tags: [chaotic, evil]
    hit_dice: 4d12
    abilities: {str: 17, dex: 17, con: none, int: 13, wis: 14, cha: 16}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
    skills: {balance: 4}
    natural_weapons: [bite: {damage: 1d8, on_hit: [paralysis]}, claw: {count: 2, on_hit: [paralysis]}]
    feats: [multiattack, toughness]
    specials:
      - paralysis
      - stench:
          affects: {aura: 10}
          save: {ability: cha}
          effects: [{condition: sickened, rounds: 10d6+40}]    # about 1d6+4 minutes
    bonuses: {turn_resistance: 2, type: racial}

  wight:
    description: A barrow dweller whose blows drain life.
    challenge_rating: 3
    type: undead
    tags: [lawful, evil]
    hit_dice: 4d12
    abilities: {str: 12, dex: 12, con: none, int: 11, wis: 13, cha: 15}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
    natural_weapons: [slam: {on_hit: [energy_drain]}]
    feats: [blind_fight]
    skills: {listen: 6}
    specials: [energy_drain, create_spawn]

  vampire_spawn:
    description: A lesser vampire. At 0 hit points it leaves the fight as a mist.
    challenge_rating: 4
    type: undead
    hit_dice: 4d12
    abilities: {str: 16, dex: 14, con: none, int: 13, wis: 13, cha: 14}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 3
    skills: {bluff: 4, listen: 10, sense_motive: 10}
    tags: [harmed_by_light, evil, vampire]
    climb: 20
    natural_weapons: [slam: {damage: 1d6, on_hit: [energy_drain]}]
    feats: [improved_initiative, lightning_reflexes, toughness]
    specials:
      - energy_drain
      - vampire_blood_drain
      - vampire_gaseous_form
      - vampire_dominate: {requires: not self.under.vampire_gaseous_form}
    fast_healing: 2
    resistances: {cold: 10, electricity: 10}
    damage_reduction: {amount: 5, except: [silver]}
    actions:
      dominate: {do: use_special, using: vampire_dominate, base: 70, requires: action.uses < 2 and option.success_chance > 0.3}
      pin: {do: grapple, using: pin, base: 60}
      use_special: {except: [gaze, vampire_gaseous_form]}
      change:
        do: use_special
        using: vampire_gaseous_form
        requires: >-
          action.uses == 0 and self.hp_fraction < 25%
          or self.under.vampire_gaseous_form and option.support > 0 and self.hp_fraction > 75%
        base: 90
      feed:
        do: grapple
        using: grab
        requires: target.tagged.living and enemies.active == 1 and self.hp_fraction < 75% and option.success_chance > 40%
        base: 60
    bonuses: {turn_resistance: 2, type: racial}

  mummy:
    description: A slow, tough tomb guardian, the sight of which paralyzes.
    challenge_rating: 5
    type: undead
    tags: [lawful, evil]
    hit_dice: 8d12
    speed: 20
    abilities: {str: 24, con: none, int: 6, wis: 14, cha: 15}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 10
    natural_weapons: [slam: {damage: 1d6, on_hit: [mummy_rot]}]
    feats: [great_fortitude, toughness]
    skills: {listen: 6}
    specials: [despair: {except: &unseeing [sightless, blinded, unconscious]}, mummy_rot]
    vulnerabilities: [fire]
    damage_reduction: {amount: 5}

  bodak:
    description: A slow, tough corpse whose gaze kills.
    challenge_rating: 8
    type: undead
    tags: [harmed_by_light, chaotic, evil, extraplanar]
    hit_dice: 9d12
    speed: 20
    abilities: {str: 13, dex: 15, con: none, int: 6, wis: 12, cha: 12}
    base_attack: 4
    base_saves: {fort: 3, ref: 3, will: 6}
    natural_armor: 8
    natural_weapons: [slam: {damage: 1d8, strength: 1}]
    feats: [dodge, improved_initiative, weapon_focus: slam]
    skills: {listen: 10}
    specials: [death_gaze, sunlight_vulnerability]
    immunities: [electricity]
    resistances: {acid: 10, fire: 10}
    damage_reduction: {amount: 10, except: [cold_iron]}
    actions:
      gaze:
        do: use_special
        using: gaze
        base: 20
        inputs:
          worth: {value: option.control, weight: 2}

  mohrg:
    description: A quick corpse that grabs, and whose tongue paralyzes for minutes.
    challenge_rating: 8
    type: undead
    tags: [chaotic, evil]
    hit_dice: 14d12
    abilities: {str: 21, dex: 19, con: none, int: 11}
    base_attack: 7
    base_saves: {fort: 4, ref: 4, will: 9}
    natural_armor: 9
    skills: {listen: 11}
    natural_weapons:
      - slam: {damage: 1d6, strength: 1.5, on_hit: [improved_grab]}
      - touch: {primary: true, on_hit: [paralysis]}    # its tongue
    feats: [dodge, improved_initiative, lightning_reflexes, mobility]
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: medium}]}
      - paralysis:
          effects:
            - {condition: paralyzed, rounds: 10, chance: 25%}
            - {condition: paralyzed, rounds: 20, chance: 25%}
            - {condition: paralyzed, rounds: 30, chance: 25%}
            - {condition: paralyzed, rounds: 40, chance: 25%}

  devourer:
    description: A giant corpse that drains levels, and casts spells from a trapped soul.
    challenge_rating: 11
    size: large
    type: undead
    tags: [extraplanar, evil]
    hit_dice: 12d12
    abilities: {str: 28, con: none, int: 16, wis: 16, cha: 17}
    base_attack: 6
    base_saves: {fort: 4, ref: 4, will: 8}
    natural_armor: 15
    skills: {concentration: 15, listen: 15, sense_motive: 8}
    natural_weapons:
      - claw: {damage: 1d6, count: 2, on_hit: [energy_drain]}
      - slam: {damage: none, primary: true, on_hit: [devourer_trap_essence]}
    full_attacks: [[claw: 2], [slam]]
    feats: [blind_fight, combat_casting, combat_expertise, improved_initiative, weapon_focus: claw]
    specials: [energy_drain, devourer_trap_essence]
    spell_like:    # the soul is good for 30 uses or more
      caster_level: 18
      at_will: [confusion, control_undead, ghoul_touch, ray_of_enfeeblement, suggestion, true_seeing]
    spell_resistance: 21
    immunities: [banishment, chaos_hammer, dispel_evil, holy_word, imprisonment, maze, trap_the_soul]    # the soul takes these
    actions: {trap: {do: attack, using: slam, base: 70, requires: action.uses < 1 and target.tagged.living}}
    missing: [spectral hand]

  mummy_lord:
    description: A mummy that is a 10th-level cleric of death and protection.
    challenge_rating: 15
    type: undead
    tags: [lawful, evil]
    speed: 20
    abilities: {str: 26, dex: 12, con: none, int: 8, wis: 20, cha: 17}
    natural_armor: 10
    skills: {concentration: 5, listen: 13}
    hit_dice: 8d12
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    added_classes: {cleric: {level: 10, with: [negative_energy, death, protection]}}
    armor: [half_plate: {enhancement: 2}]
    natural_weapons: [slam: {damage: 1d6, on_hit: [mummy_rot]}]
    feats: [combat_casting, great_fortitude, improved_critical: slam, improved_initiative, weapon_focus: slam]
    items: [brooch_of_shielding, cloak_of_resistance_2, minor_ring_of_fire_resistance]
    specials: [despair: {except: *unseeing, save: {dc: 17}}, mummy_rot: {save: {dc: 17}}]
    spells:
      [guidance, resistance, virtue, bane, command, divine_favor, doom, shield_of_faith, bulls_strength, hold_person,
       resist_energy, silence, spiritual_weapon, deeper_darkness, dispel_magic, invisibility_purge, searing_light, air_walk,
       dismissal, divine_power, insect_plague, spell_resistance]
    vulnerabilities: [fire]
    damage_reduction: {amount: 5}
    domain_spells: [sanctuary, spell_immunity, slay_living]
    missing: [death knell, giant vermin]

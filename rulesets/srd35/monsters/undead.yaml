# Open Game Content: see ../LICENSE.md.
#
# Undead, from the weakest up.
conditions:
  in_sunlight:
    description: Stands in direct sunlight, which some undead cannot bear. A scenario gives it.

specials:
  incorporeal:
    description: It has no body. Only magic hurts it, and half of that passes through, but for force and the like. Its owner needs the tag `incorporeal` too.
    tags: [ghost_touch]    # declares the word, for weapons
    switches: [incorporeal]
    bonuses: {ac: "max(cha_mod, 1)", type: deflection}
    triggers:
      - trigger: before_damage
        requires: moment.using.weapon and not (moment.using.magic or target.tagged.incorporeal)
        affects: self
        effects: [cancel: true]
      - trigger: before_damage
        requires: >-
          not (moment.is_cancelled or target.tagged.incorporeal or moment.using.ghost_touch
          or moment.using.force or moment.using.positive or moment.using.negative)
        affects: self
        effects: [{cancel: true, chance: 50%}]
  create_spawn:
    description: A humanoid that it kills rises as a wight, or what its entry says, in 1d4 rounds.
    trigger: kills
    requires: target.tagged.humanoid
    effects: [{summon: wight, after: 1d4}]
  death_gaze:
    description: Whoever meets its eyes may die.
    tags: [gaze, death]
    affects: {gaze: 30}
    save: {fort: negates, ability: cha}
    effects: [condition: dead]
  unnatural_aura:
    description: Animals panic while they are within 30 feet of it.
    trigger: nearby
    affects: {aura: 30}
    only: [animal]
    effects: [{condition: panicked, rounds: 1}]
  sunlight_powerlessness:
    description: In sunlight it cannot attack, and has one action a turn.
    trigger: turn_start
    requires: self.is.in_sunlight
    effects: [{switches: [no_attacks, single_action], rounds: 1}]
  sunlight_vulnerability:
    description: Sunlight burns it for 1 point a round.
    trigger: turn_start
    requires: self.is.in_sunlight
    effects: [damage: 1]

creatures:
  skeleton:
    description: The bones of a human warrior, best broken with something blunt.
    type: undead
    tags: [evil]
    hit_dice: 1d12
    abilities: {str: 13, dex: 13, con: none, int: none, cha: 1}
    base_saves: {will: 2}
    natural_armor: 2
    armor: [heavy_steel_shield]
    weapons: [scimitar]
    natural_weapons: [claw: {count: 2}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  zombie:
    description: A walking human corpse that takes one action a turn, best cut apart.
    type: undead
    tags: [evil]
    hit_dice: 2d12
    abilities: {str: 12, dex: 8, con: none, int: none, cha: 1}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    weapons: [slam: {damage: 1d6}, club]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  ghoul:
    description: A corpse eater whose teeth and claws paralyze all but elves.
    type: undead
    tags: [chaotic, evil]
    hit_dice: 2d12
    abilities: {str: 13, dex: 15, con: none, int: 13, wis: 14, cha: 12}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    natural_weapons: [bite: {on_hit: [paralysis]}, claw: {damage: 1d3, count: 2, on_hit: [paralysis]}]
    feats: [multiattack]
    specials: [paralysis: {except: [elf]}]
    bonuses: {turn_resistance: 2, type: racial}

  owlbear_skeleton:
    description: The bones of an owlbear, still with its claws and beak.
    size: large
    type: undead
    tags: [evil]
    hit_dice: 5d12
    reach: 5
    abilities: {str: 21, dex: 14, con: none, int: none, cha: 1}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 2
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  ogre_zombie:
    description: A dead ogre that takes one action a turn, and hits hard with it.
    size: large
    type: undead
    tags: [evil]
    hit_dice: 8d12
    speed: 40
    abilities: {str: 23, dex: 6, con: none, int: none, cha: 1}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 8
    weapons: [greatclub, javelin: {count: 1}]
    natural_weapons: [slam: {damage: 1d8}]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  ghast:
    description: A stronger ghoul that reeks, and paralyzes even elves.
    type: undead
    tags: [chaotic, evil]
    hit_dice: 4d12
    abilities: {str: 17, dex: 17, con: none, int: 13, wis: 14, cha: 16}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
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
    type: undead
    tags: [lawful, evil]
    hit_dice: 4d12
    abilities: {str: 12, dex: 12, con: none, int: 11, wis: 13, cha: 15}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
    natural_weapons: [slam: {on_hit: [energy_drain]}]
    feats: [blind_fight]
    specials: [energy_drain, create_spawn]

  mummy:
    description: A slow, tough tomb guardian, the sight of which paralyzes.
    type: undead
    tags: [lawful, evil]
    hit_dice: 8d12
    speed: 20
    abilities: {str: 24, con: none, int: 6, wis: 14, cha: 15}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 10
    natural_weapons: [slam: {damage: 1d6}]
    feats: [great_fortitude, toughness]
    specials: [despair]
    vulnerabilities: [fire]
    damage_reduction: {amount: 5}
    unmodelled: [mummy rot]

  spectre:
    description: A bodiless spirit whose touch drains two levels.
    type: undead
    tags: [lawful, evil, incorporeal]
    hit_dice: 7d12
    speed: 40
    fly: 80
    abilities: {str: none, dex: 16, con: none, int: 14, wis: 14, cha: 15}
    base_attack: 3
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_weapons: [incorporeal_touch: {damage: 1d8, on_hit: [energy_drain]}]
    feats: [blind_fight, improved_initiative]
    skills: {listen: 12}
    specials:
      - incorporeal
      - energy_drain: {effects: [{negative_levels: 2, user_temporary_hp: 5}]}
      - create_spawn: {effects: [{summon: spectre, after: 1d4}]}
      - unnatural_aura
      - sunlight_powerlessness
    bonuses: {turn_resistance: 2, type: racial}

  bodak:
    description: A slow, tough corpse whose gaze kills.
    type: undead
    tags: [chaotic, evil, extraplanar]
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

# Open Game Content: see ../LICENSE.md.
#
# Hydras, from five heads to twelve.
specials:
  lose_head:
    description: A severed head costs the body half of that head's hit points.
    trigger: severed
    affects: self
    effects: [damage: 5]
  regrow_heads:
    description: Two heads grow from each stump in 1d4 rounds.
    tags: [regrowth]
    trigger: severed
    requires: not (moment.using.fire or moment.using.acid)
    affects: self
    effects: [{regrow: {bite: 2}, after: 1d4, helpful: false}]
  regrow_scorched_heads:
    description: A blade with 1d6 of fire or acid deals the 5 points that sear the stump one time in three.
    tags: [regrowth]
    trigger: severed
    requires: moment.using.fire or moment.using.acid
    affects: self
    effects: [{regrow: {bite: 2}, after: 1d4, helpful: false, chance: 67%}]
  sear_stumps:
    description: A power or a blow that deals it 5 points of fire or acid stops one stump from growing back, or if it is an area, all.
    triggers:
      - &seared
        trigger: damaged
        requires: (moment.using.fire or moment.using.acid) and moment.damage >= 5 and moment.using.area
        affects: self
        effects: [remove: [regrowth]]
      - <<: *seared
        requires: (moment.using.fire or moment.using.acid) and moment.damage >= 5 and moment.using.targeted
        effects: [{remove: [regrowth], count: 1}]
      - trigger: struck    # a later blow with 1d6 of either, which shows 5 or 6
        requires: (moment.using.fire or moment.using.acid) and moment.using.weapon
        affects: self
        effects: [{remove: [regrowth], count: 1, chance: 33%}]
  headless:
    description: It dies when it has no head and no stump that could grow one.
    triggers:
      - &headless
        trigger: damaged
        requires: >-
          not (self.wields.bite or self.under.regrowth) and (moment.using.fire or moment.using.acid)
        affects: self
        effects: [condition: dead]
      - {<<: *headless, trigger: turn_end, requires: not (self.wields.bite or self.under.regrowth)}

creatures:
  five_headed_hydra:
    description: A marsh reptile that heals fast, and grows two heads for each that is cut off.
    challenge_rating: 4
    size: huge
    type: magical_beast
    tags: [hydra]
    hit_dice: 5d10
    speed: 20
    reach: 10
    abilities: {str: 17, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 5
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 6
    natural_weapons: [bite: {damage: 1d10, count: 5, hit_points: 11, switches: [all_at_once]}]
    feats: [combat_reflexes, iron_will, toughness]
    skills: {listen: 6}
    specials: [lose_head, regrow_heads, regrow_scorched_heads, sear_stumps, headless]
    fast_healing: 15
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  six_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with six heads.
    challenge_rating: 5
    hit_dice: 6d10
    abilities: {str: 17, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 7
    natural_weapons: [bite: {damage: 1d10, count: 6, hit_points: 11, switches: [all_at_once]}]
    feats: [combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 6}
    fast_healing: 16

  seven_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with seven heads.
    challenge_rating: 6
    hit_dice: 7d10
    abilities: {str: 19, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 8
    natural_weapons: [bite: {damage: 1d10, count: 7, hit_points: 10, switches: [all_at_once]}]
    feats: [combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 7}
    fast_healing: 17

  eight_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with eight heads.
    challenge_rating: 7
    hit_dice: 8d10
    abilities: {str: 19, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 9
    natural_weapons: [bite: {damage: 1d10, count: 8, hit_points: 10, switches: [all_at_once]}]
    feats: [combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 7}
    fast_healing: 18

  nine_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with nine heads.
    challenge_rating: 8
    hit_dice: 9d10
    abilities: {str: 21, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 10
    natural_weapons: [bite: {damage: 1d10, count: 9, hit_points: 10, switches: [all_at_once]}]
    feats: [blind_fight, combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 8}
    fast_healing: 19

  ten_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with ten heads.
    challenge_rating: 9
    hit_dice: 10d10
    abilities: {str: 21, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 1}
    natural_armor: 11
    natural_weapons: [bite: {damage: 1d10, count: 10, hit_points: 10, switches: [all_at_once]}]
    feats: [blind_fight, combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 8}
    fast_healing: 20

  eleven_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with eleven heads.
    challenge_rating: 10
    hit_dice: 11d10
    abilities: {str: 23, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 11
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 12
    natural_weapons: [bite: {damage: 1d10, count: 11, hit_points: 10, switches: [all_at_once]}]
    feats: [blind_fight, combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 9}
    fast_healing: 21

  twelve_headed_hydra:
    extends: five_headed_hydra
    description: A hydra with twelve heads.
    challenge_rating: 11
    hit_dice: 12d10
    abilities: {str: 23, dex: 12, con: 20, int: 2, cha: 9}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 13
    natural_weapons: [bite: {damage: 2d8, count: 12, hit_points: 10, switches: [all_at_once]}]
    feats: [blind_fight, combat_reflexes, iron_will, toughness, weapon_focus: bite]
    skills: {listen: 9}
    fast_healing: 22

# Open Game Content: see ../LICENSE.md.
#
# Air and fire elementals, each from the smallest up.
specials:
  air_mastery:
    description: Those in the air have -1 to hit and damage it.
    trigger: targeted
    requires: target.height > 0
    effects: [{bonuses: {attack: -1, damage: -1}, rounds: 1, ends: attack}]
  whirlwind:
    description: Once a fight it is a whirlwind, for a round for every two Hit Dice. It goes with the next seven.
    uses: 1
    effects:
      - {condition: whirling, rounds: hit_dice / 2, helpful: true}
      - then: &drops {affects: {aura: 5}, effects: [{condition: swept, rounds: 1, only: [lifted]}, {remove: [lifted], helpful: false}]}
        after: hit_dice / 2
        helpful: true
  whirlwind_release:
    description: It sets down those whom it carries, and may take its own shape again.
    action: free
    requires: self.is.whirling
    variants:
      eject: *drops
      end: {effects: [{then: *drops, helpful: true}, remove: [whirlwind]]}
  whirlwind_sweep:
    description: It moves through smaller creatures. One save avoids the damage, and another being picked up.
    action: move
    requires: self.is.whirling
    affects: {trample: 1}
    effects: &takes
      - {then: {save: &winds {ref: negates, ability: str}, effects: [&buffets {damage: 1d4, type: bludgeoning, physical: true}]}, except: [lifted, swept]}
      - then: &lifts {save: *winds, except: [lifted, swept], effects: [condition: lifted, pull: 100]}
      - &marks {condition: swept, rounds: 1, except: [swept]}
  whirlwind_entered:
    description: The same for one that comes to share its space.
    trigger: while
    requires: self.is.whirling
    affects: {aura: 0}
    except: [lifted, swept]
    effects: *takes
  whirlwind_touched:
    description: The same for one that touches it.
    trigger: struck
    requires: self.is.whirling and moment.using.melee and (moment.using.natural or moment.using.unarmed_strike or not moment.using.weapon)
    except: [lifted, swept]
    effects: *takes
  whirlwind_buffet:
    description: Each round it hurts those whom it holds.
    <<: &whirls
      trigger: turn_start
      requires: self.is.whirling
      affects: {aura: 5}
      only: [lifted]
    effects: [*buffets]
  whirlwind_lift:
    description: A flier that it holds gets out on a save.
    <<: *whirls
    effects:
      - requires: target.can_fly
        then: {save: *winds, effects: [{remove: [lifted], when: saved, helpful: false}, {condition: swept, rounds: 1, when: saved}]}
  whirlwind_debris:
    description: On the ground it raises a cloud that hides all in it, and in which casting takes Concentration.
    trigger: turn_end
    requires: self.is.whirling and self.height <= 0
    affects: {burst: 10}
    effects: [{zone: {fog: true, condition: in_debris, height: 10}, rounds: 1}]
  burn:
    description: A hit may set the foe alight.
    tags: [fire]
    trigger: hit
    save: {ref: negates}
    effects: [{condition: alight, rounds: 1d4, escape: {action: move}}]
  burning_body:
    description: One who hits it with a natural weapon or a bare hand is burned, and may be set alight.
    tags: [fire]
    trigger: struck
    requires: moment.using.melee and (moment.using.natural or moment.using.unarmed_strike)
    save: {ref: partial}
    effects: [{damage: 1d4, type: fire, when: always}, {condition: alight, rounds: 1d4, escape: {action: move}}]

conditions:
  alight:
    description: Is on fire, and takes 1d6 as each of its turns starts.
    triggers: [{trigger: turn_start, effects: [{damage: 1d6, type: fire}]}]
  whirling:
    description: Is a whirlwind, which has no slams, and moves among others with no attacks of opportunity.
    switches: [no_attacks, no_threat, moves_safely, shares_squares]
  lifted:
    description: Is held up in a whirlwind, and goes where that goes.
    bonuses: {dex: -4, attack: -2}
    switches: [carried, distracted]
  swept:
    description: Has been touched by a whirlwind this round.
  in_debris:
    description: Is in the dust of a whirlwind, and must concentrate to cast.
    switches: [distracted]

creatures:
  small_air_elemental:
    description: A Small spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 1
    size: small
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 2d8
    speed: 0
    fly: 100
    abilities: {dex: 17, int: 4, wis: 11, cha: 11}
    base_attack: 1
    base_saves: {ref: 3}
    natural_armor: 3
    natural_weapons: [slam: {damage: 1d4}]
    feats: [flyby_attack, improved_initiative, weapon_finesse]
    skills: {listen: 2}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_1 {damage: 1d4, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_1
          max_size: tiny
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_1]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_1
      - whirlwind_touched: *takes_1
      - whirlwind_lift
      - whirlwind_debris: {affects: {burst: 5}}
    switches: [hovers]
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: &lets_go {do: use_special, using: whirlwind_release, requires: option.control < 0 and self.hp_fraction < 50%, base: 100}

  medium_air_elemental:
    description: A Medium spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 3
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 4d8
    speed: 0
    fly: 100
    abilities: {str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11}
    base_attack: 3
    base_saves: {fort: 1, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [slam: {damage: 1d6}]
    feats: [dodge, flyby_attack, improved_initiative, weapon_finesse]
    skills: {listen: 3}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_2 {damage: 1d6, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_2
          max_size: small
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_2]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_2
      - whirlwind_touched: *takes_2
      - whirlwind_lift
      - whirlwind_debris: {affects: {burst: 5}}
    switches: [hovers]
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: *lets_go

  large_air_elemental:
    description: A Large spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 5
    size: large
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 8d8
    speed: 0
    fly: 100
    abilities: {str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11}
    base_attack: 6
    base_saves: {fort: 2, ref: 6, will: 2}
    natural_armor: 4
    natural_weapons: [slam: {damage: 2d6, count: 2}]
    feats: [combat_reflexes, dodge, flyby_attack, improved_initiative, weapon_finesse]
    skills: {listen: 5}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_3 {damage: 2d6, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_3
          max_size: medium
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_3]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_3
      - whirlwind_touched: *takes_3
      - whirlwind_lift
      - whirlwind_debris
    switches: [hovers]
    damage_reduction: {amount: 5}
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: *lets_go

  huge_air_elemental:
    description: A Huge spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 7
    size: huge
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 16d8
    speed: 0
    fly: 100
    abilities: {str: 18, dex: 29, con: 18, int: 6, wis: 11, cha: 11}
    base_attack: 12
    base_saves: {fort: 5, ref: 10, will: 5}
    natural_armor: 4
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats: [combat_reflexes, dodge, flyby_attack, improved_initiative, mobility, spring_attack, weapon_finesse]
    skills: {listen: 11}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_4 {damage: 2d8, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_4
          max_size: large
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_4]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_4
      - whirlwind_touched: *takes_4
      - whirlwind_lift
      - whirlwind_debris
    switches: [hovers]
    damage_reduction: {amount: 5}
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: *lets_go

  greater_air_elemental:
    description: A greater spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 9
    size: huge
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 21d8
    speed: 0
    fly: 100
    abilities: {str: 20, dex: 31, con: 18, int: 8, wis: 11, cha: 11}
    base_attack: 15
    base_saves: {fort: 7, ref: 12, will: 7}
    natural_armor: 8
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats:
      [blind_fight, combat_reflexes, flyby_attack, improved_initiative,
       iron_will, mobility, power_attack, spring_attack, weapon_finesse]
    skills: {listen: 14}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_5 {damage: 2d8, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_5
          max_size: large
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_5]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_5
      - whirlwind_touched: *takes_5
      - whirlwind_lift
      - whirlwind_debris: {affects: {burst: 15}}
    switches: [hovers]
    damage_reduction: {amount: 10}
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: *lets_go

  elder_air_elemental:
    description: An elder spirit of the air, a swift flier that can become a whirlwind.
    challenge_rating: 11
    size: huge
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 24d8
    speed: 0
    fly: 100
    abilities: {str: 22, dex: 33, con: 18, wis: 11, cha: 11}
    base_attack: 18
    base_saves: {fort: 8, ref: 14, will: 8}
    natural_armor: 8
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats:
      [blind_fight, cleave, combat_reflexes, flyby_attack, improved_initiative,
       iron_will, mobility, power_attack, spring_attack, weapon_finesse]
    skills: {listen: 29}
    specials:
      - air_mastery
      - whirlwind
      - whirlwind_release
      - whirlwind_buffet: {effects: [&buffets_6 {damage: 2d8, type: bludgeoning, physical: true}]}
      - whirlwind_sweep: &takes_6
          max_size: large
          effects: [{then: {save: {ref: negates, ability: str}, effects: [*buffets_6]}, except: [lifted, swept]}, then: *lifts, *marks]
      - whirlwind_entered: *takes_6
      - whirlwind_touched: *takes_6
      - whirlwind_lift
      - whirlwind_debris: {affects: {burst: 15}}
    switches: [hovers]
    damage_reduction: {amount: 10}
    actions:
      use_special: {except: [gaze, whirlwind_release, whirlwind_sweep]}
      pass_through: {do: use_special, using: whirlwind_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      whirl:
        do: use_special
        using: whirlwind
        requires: self.threatened_by >= 3
        rank: 1
        base: 100
      sweep:
        do: approach
        requires: self.is.whirling and self.nearest_enemy > 5 and target.size < self.size
        base: 40
      let_go: *lets_go

  small_fire_elemental:
    description: A Small spirit of fire, which sets alight those that it hits.
    challenge_rating: 1
    size: small
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 2d8
    speed: 50
    abilities: {dex: 13, int: 4, wis: 11, cha: 11}
    base_attack: 1
    base_saves: {ref: 3}
    natural_armor: 3
    natural_weapons: [slam: {damage: 1d4, extra_damage: {fire: 1d4}, on_hit: [burn]}]
    feats: [dodge, improved_initiative, weapon_finesse]
    skills: {listen: 2}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 1d4, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]

  medium_fire_elemental:
    description: A Medium spirit of fire, which sets alight those that it hits.
    challenge_rating: 3
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 4d8
    speed: 50
    abilities: {str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11}
    base_attack: 3
    base_saves: {fort: 1, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [slam: {damage: 1d6, extra_damage: {fire: 1d6}, on_hit: [burn]}]
    feats: [dodge, improved_initiative, mobility, weapon_finesse]
    skills: {listen: 3}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 1d6, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]

  large_fire_elemental:
    description: A Large spirit of fire, which sets alight those that it hits.
    challenge_rating: 5
    size: large
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 8d8
    speed: 50
    abilities: {str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11}
    base_attack: 6
    base_saves: {fort: 2, ref: 6, will: 2}
    natural_armor: 4
    natural_weapons: [slam: {damage: 2d6, count: 2, extra_damage: {fire: 2d6}, on_hit: [burn]}]
    feats: [dodge, improved_initiative, mobility, spring_attack, weapon_finesse]
    skills: {listen: 5}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 2d6, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 5}

  huge_fire_elemental:
    description: A Huge spirit of fire, which sets alight those that it hits.
    challenge_rating: 7
    size: huge
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 16d8
    speed: 60
    abilities: {str: 18, dex: 25, con: 18, int: 6, wis: 11, cha: 11}
    base_attack: 12
    base_saves: {fort: 5, ref: 10, will: 5}
    natural_armor: 4
    natural_weapons: [slam: {damage: 2d8, count: 2, extra_damage: {fire: 2d8}, on_hit: [burn]}]
    feats: [combat_reflexes, dodge, improved_initiative, iron_will, mobility, spring_attack, weapon_finesse]
    skills: {listen: 11}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 2d8, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 5}

  greater_fire_elemental:
    description: A greater spirit of fire, which sets alight those that it hits.
    challenge_rating: 9
    size: huge
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 21d8
    speed: 60
    abilities: {str: 20, dex: 27, con: 18, int: 6, wis: 11, cha: 11}
    base_attack: 15
    base_saves: {fort: 7, ref: 12, will: 7}
    natural_armor: 8
    natural_weapons: [slam: {damage: 2d8, count: 2, extra_damage: {fire: 2d8}, on_hit: [burn]}]
    feats:
      [blind_fight, combat_reflexes, dodge, improved_initiative,
       iron_will, mobility, spring_attack, weapon_finesse, weapon_focus: slam]
    skills: {listen: 14}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 2d8, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 10}

  elder_fire_elemental:
    description: An elder spirit of fire, which sets alight those that it hits.
    challenge_rating: 11
    size: huge
    type: elemental
    tags: [fire, extraplanar]
    hit_dice: 24d8
    speed: 60
    abilities: {str: 22, dex: 29, con: 18, int: 6, wis: 11, cha: 11}
    base_attack: 18
    base_saves: {fort: 8, ref: 14, will: 8}
    natural_armor: 8
    natural_weapons: [slam: {damage: 2d8, count: 2, extra_damage: {fire: 2d8}, on_hit: [burn]}]
    feats:
      [blind_fight, combat_reflexes, dodge, improved_initiative, great_fortitude,
       iron_will, mobility, spring_attack, weapon_finesse, weapon_focus: slam]
    skills: {listen: 28}
    specials:
      - burn
      - burning_body:
          effects:
            - {damage: 2d8, type: fire, when: always}
            - {condition: alight, rounds: 1d4, escape: {action: move}}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 10}

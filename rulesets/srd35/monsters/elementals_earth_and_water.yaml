# Open Game Content: see ../LICENSE.md.
#
# Earth and water elementals, each from the smallest up. An earth elemental has the switch
# `improved_bull_rush` for its push, which provokes nothing.
specials:
  huge_awesome_blow:
    description: One swing at -4, which may knock a smaller foe 10 feet and down. One of earth has its mastery on it.
    affects: target
    range: 15
    requires: target.size < self.size and self.str >= 25
    except: [incorporeal]
    effects:
      - {bonuses: {attack: 1, damage: 1}, requires: self.tagged.earth and target.height <= 0, ends: attack, to_user: true}
      - {bonuses: {attack: -4, damage: -4}, requires: self.tagged.earth and target.height > 0, ends: attack, to_user: true}
      - {strike: melee, attack: -4}
      - then:
          save: {ref: negates, dc: 0, plus_damage: true}
          effects: [{push: 10, collision: 1d6}, condition: prone]
  water_mastery:
    description: It has -4 to hit and damage while it or its foe is on the ground.
    triggers:
      - trigger: attack
        requires: self.height <= 0 or target.height <= 0
        affects: self
        effects: [{bonuses: {attack: -4, damage: -4}, ends: attack}]
  drench:
    description: Its touch puts out one who is on fire, and may dispel magical fire on a creature or on the ground.
    variants:
      creature: {affects: touch, effects: [{remove: [alight, smouldering], max_size: large}, &quenches {dispel: "min(hit_dice, 10)", of: [fire]}]}
      ground: {affects: {burst: 5}, range: 5, effects: [*quenches]}

creatures:
  small_earth_elemental:
    description: A Small spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 1
    size: small
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 2d8
    speed: 20
    burrow: 20
    abilities: {str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 7
    natural_weapons: [slam: {damage: 1d6}]
    feats: [power_attack]
    skills: {listen: 3}
    specials: [earth_mastery]
    switches: [improved_bull_rush, passes_walls]

  medium_earth_elemental:
    description: A Medium spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 3
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 4d8
    speed: 20
    burrow: 20
    abilities: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 9
    natural_weapons: [slam: {damage: 1d8}]
    feats: [cleave, power_attack]
    skills: {listen: 4}
    specials: [earth_mastery]
    switches: [improved_bull_rush, passes_walls]

  large_earth_elemental:
    description: A Large spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 5
    size: large
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 8d8
    speed: 20
    burrow: 20
    abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 10
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats: [cleave, great_cleave, power_attack]
    skills: {listen: 6}
    specials: [earth_mastery]
    switches: [improved_bull_rush, passes_walls]
    damage_reduction: {amount: 5}

  huge_earth_elemental:
    description: A Huge spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 7
    size: huge
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 16d8
    burrow: 30
    abilities: {str: 29, dex: 8, con: 21, int: 6, wis: 11, cha: 11}
    base_attack: 12
    base_saves: {fort: 10, ref: 5, will: 5}
    natural_armor: 11
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats: [cleave, great_cleave, improved_bull_rush, iron_will, power_attack]
    skills: {listen: 10}
    specials: [earth_mastery, huge_awesome_blow]
    switches: [improved_bull_rush, passes_walls]
    damage_reduction: {amount: 5}
    actions:
      blow:
        do: use_special
        using: huge_awesome_blow
        requires: self.threatened_by >= 2 and turn.actions_left == 2 and action.uses == 0
        rank: 1
        base: 100

  greater_earth_elemental:
    description: A greater spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 9
    size: huge
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 21d8
    burrow: 30
    abilities: {str: 31, dex: 8, con: 21, int: 8, wis: 11, cha: 11}
    base_attack: 15
    base_saves: {fort: 12, ref: 7, will: 7}
    natural_armor: 13
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats: [cleave, great_cleave, improved_bull_rush, improved_sunder, iron_will, power_attack]
    skills: {listen: 14}
    specials: [earth_mastery, huge_awesome_blow]
    switches: [improved_bull_rush, passes_walls]
    damage_reduction: {amount: 10}
    actions:
      blow:
        do: use_special
        using: huge_awesome_blow
        requires: self.threatened_by >= 2 and turn.actions_left == 2 and action.uses == 0
        rank: 1
        base: 100

  elder_earth_elemental:
    description: An elder spirit of the earth, slow and strong, which moves through the ground.
    challenge_rating: 11
    size: huge
    type: elemental
    tags: [earth, extraplanar]
    hit_dice: 24d8
    burrow: 30
    abilities: {str: 33, dex: 8, con: 21, wis: 11, cha: 11}
    base_attack: 18
    base_saves: {fort: 14, ref: 8, will: 8}
    natural_armor: 15
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats:
      [cleave, great_cleave, improved_bull_rush,
       improved_critical: slam, improved_sunder, iron_will, power_attack]
    skills: {listen: 29}
    specials: [earth_mastery, huge_awesome_blow]
    switches: [improved_bull_rush, passes_walls]
    damage_reduction: {amount: 10}
    actions:
      blow:
        do: use_special
        using: huge_awesome_blow
        requires: self.threatened_by >= 2 and turn.actions_left == 2 and action.uses == 0
        rank: 1
        base: 100

  small_water_elemental:
    description: A Small spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 1
    size: small
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 2d8
    speed: 20
    abilities: {str: 14, con: 13, int: 4, wis: 11, cha: 11}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 6
    natural_weapons: [slam: {damage: 1d6}]
    feats: [power_attack]
    skills: {listen: 2}
    specials: [water_mastery, drench]

  medium_water_elemental:
    description: A Medium spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 3
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 4d8
    speed: 20
    abilities: {str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 8
    natural_weapons: [slam: {damage: 1d8}]
    feats: [cleave, power_attack]
    skills: {listen: 3}
    specials: [water_mastery, drench]

  large_water_elemental:
    description: A Large spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 5
    size: large
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 8d8
    speed: 20
    abilities: {str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 9
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    feats: [cleave, great_cleave, power_attack]
    skills: {listen: 5}
    specials: [water_mastery, drench]
    damage_reduction: {amount: 5}

  huge_water_elemental:
    description: A Huge spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 7
    size: huge
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 16d8
    abilities: {str: 24, dex: 18, con: 21, int: 6, wis: 11, cha: 11}
    base_attack: 12
    base_saves: {fort: 10, ref: 5, will: 5}
    natural_armor: 9
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats: [cleave, great_cleave, power_attack, improved_bull_rush, iron_will]
    skills: {listen: 11}
    specials: [water_mastery, drench]
    damage_reduction: {amount: 5}

  greater_water_elemental:
    description: A greater spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 9
    size: huge
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 21d8
    abilities: {str: 26, dex: 20, con: 21, int: 8, wis: 11, cha: 11}
    base_attack: 15
    base_saves: {fort: 12, ref: 7, will: 7}
    natural_armor: 9
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats: [cleave, great_cleave, improved_bull_rush, improved_sunder, iron_will, lightning_reflexes, power_attack]
    skills: {listen: 14}
    specials: [water_mastery, drench]
    damage_reduction: {amount: 10}

  elder_water_elemental:
    description: An elder spirit of water, which fights poorly on land. Its vortex needs water.
    challenge_rating: 11
    size: huge
    type: elemental
    tags: [water, extraplanar]
    hit_dice: 24d8
    abilities: {str: 28, dex: 22, con: 21, wis: 11, cha: 11}
    base_attack: 18
    base_saves: {fort: 14, ref: 8, will: 8}
    natural_armor: 9
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    feats:
      [cleave, great_cleave, improved_critical: slam, improved_bull_rush,
       improved_sunder, iron_will, lightning_reflexes, power_attack]
    skills: {listen: 29}
    specials: [water_mastery, drench]
    damage_reduction: {amount: 10}

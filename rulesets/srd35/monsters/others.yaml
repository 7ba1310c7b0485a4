# Open Game Content: see ../LICENSE.md.
#
# The lemure and the hell hound, and the mastery of earth elementals.
specials:
  earth_mastery:
    description: It has +1 to hit and damage while it and its foe are on the ground, and -4 against one in the air.
    triggers:
      - trigger: attack
        requires: self.height <= 0 and target.height <= 0
        affects: self
        effects: [{bonuses: {attack: 1, damage: 1, bull_rush: 1}, ends: attack}]
      - trigger: attack
        requires: target.height > 0
        affects: self
        effects: [{bonuses: {attack: -4, damage: -4, bull_rush: -4}, ends: attack}]

creatures:
  lemure:
    description: The least of the devils, a mindless heap of flesh.
    challenge_rating: 1
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    hit_dice: 2d8
    speed: 20
    abilities: {int: none, wis: 11, cha: 5}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    natural_weapons: [claw: {count: 2, tags: [evil, lawful]}]
    specials: [devil_traits]
    immunities: [mind_affecting, fear]
    damage_reduction: {amount: 5, except: [good, silver]}
    archetype: mindless

  hell_hound:
    description: A fiendish dog with a burning bite and a short gout of flame.
    challenge_rating: 3
    type: outsider
    tags: [evil, extraplanar, fire, lawful]
    hit_dice: 4d8
    speed: 40
    abilities: {str: 13, dex: 13, con: 13, int: 6, cha: 6}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 5
    natural_weapons: [bite: {damage: 1d8, extra_damage: {fire: 1d6}, tags: [evil, lawful]}]
    feats: [improved_initiative, run]
    skills: {listen: 7}
    specials:
      - fire_breath: {affects: {cone: 10}, recharge: 2d4, effects: [{damage: 2d6, type: fire}]}
    immunities: [fire]
    vulnerabilities: [cold]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}


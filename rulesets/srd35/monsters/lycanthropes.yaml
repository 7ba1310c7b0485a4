# Open Game Content: see ../LICENSE.md.
#
# Lycanthropes. Each printed form is a creature, which can change to the others with a standard action.
#
# A change of form takes the other's type, so the types carry what belongs to a shape. They count as `humanoid` or `giant`.
types:
  hybrid_humanoid:
    description: A lycanthrope that is half beast, and has hands.
    tags: [living, hands, humanoid, changed_shape]
    damage_reduction: &silver {amount: 10, except: [silver]}
  beast_humanoid:
    description: A lycanthrope in the shape of its animal.
    tags: [living, humanoid, changed_shape]
    damage_reduction: *silver
    bonuses: &legs {stability: 4, name: four legs}
  hybrid_giant:
    description: A giant lycanthrope that is half beast, and has hands.
    tags: [living, hands, giant, changed_shape]
    damage_reduction: *silver
  beast_giant:
    description: A giant lycanthrope in the shape of its animal.
    tags: [living, giant, changed_shape]
    damage_reduction: *silver
    bonuses: *legs

specials:
  wererat_form:
    description: It changes to another of its three forms.
    tags: [change_of_form]
    variants:
      hybrid: {effects: [remove: [wererat_form], {form: wererat_hybrid, senses: {scent: 30}}]}
      rat: {effects: [remove: [wererat_form], {form: wererat_rat, senses: {scent: 30}}]}
      human: {effects: [remove: [wererat_form], {form: wererat_human, senses: {scent: 30}}]}
  werewolf_form:
    description: It changes to another of its three forms.
    tags: [change_of_form]
    variants:
      hybrid: {effects: [remove: [werewolf_form], {form: werewolf_hybrid, senses: {scent: 30}}]}
      wolf: {effects: [remove: [werewolf_form], {form: werewolf_wolf, senses: {scent: 30}}]}
      human: {effects: [remove: [werewolf_form], {form: werewolf_human, senses: {scent: 30}}]}
  wereboar_form:
    description: It changes to another of its three forms.
    tags: [change_of_form]
    variants:
      hybrid: {effects: [remove: [wereboar_form], {form: wereboar_hybrid, senses: {scent: 30}}]}
      boar: {effects: [remove: [wereboar_form], {form: wereboar_boar, senses: {scent: 30}}]}
      human: {effects: [remove: [wereboar_form], {form: wereboar_human, senses: {scent: 30}}]}
  werebear_form:
    description: It changes to another of its three forms. Growing ruins its armor and its shield.
    tags: [change_of_form]
    variants:
      hybrid:
        effects:
          [remove: [werebear_form], &ruins {destroy: armor, helpful: true}, {form: werebear_hybrid, senses: {scent: 30}}, *ruins]
      bear: {effects: [remove: [werebear_form], *ruins, {form: werebear_bear, senses: {scent: 30}}]}
      human: {effects: [remove: [werebear_form], {form: werebear_human, senses: {scent: 30}}]}
  weretiger_form:
    description: It changes to another of its three forms. Growing ruins its armor and its shield.
    tags: [change_of_form]
    variants:
      hybrid: {effects: [remove: [weretiger_form], *ruins, {form: weretiger_hybrid, senses: {scent: 30}}, *ruins]}
      tiger: {effects: [remove: [weretiger_form], *ruins, {form: weretiger_tiger, senses: {scent: 30}, switches: [pounce]}]}
      human: {effects: [remove: [weretiger_form], {form: weretiger_human, senses: {scent: 30}}]}
  hill_giant_dire_wereboar_form:
    description: It changes to another of its three forms.
    tags: [change_of_form]
    variants:
      hybrid:
        effects:
          [remove: [hill_giant_dire_wereboar_form], {form: hill_giant_dire_wereboar_hybrid, senses: {scent: 30}}]
      boar:
        effects:
          [remove: [hill_giant_dire_wereboar_form], {form: hill_giant_dire_wereboar_boar, senses: {scent: 30}}]
      giant:
        effects:
          [remove: [hill_giant_dire_wereboar_form], {form: hill_giant_dire_wereboar_giant, senses: {scent: 30}}]
  werewolf_lord_form:
    description: It changes to another of its three forms. Growing ruins its armor and its shield.
    tags: [change_of_form]
    variants:
      hybrid:
        effects:
          [remove: [werewolf_lord_form], *ruins, *ruins, {form: werewolf_lord_hybrid, senses: {scent: 30}}, *ruins, *ruins]
      wolf: {effects: [remove: [werewolf_lord_form], *ruins, *ruins, {form: werewolf_lord_wolf, senses: {scent: 30}}]}
      human: {effects: [remove: [werewolf_lord_form], {form: werewolf_lord_human, senses: {scent: 30}}]}

creatures:
  wererat_human:
    description: A wererat in human form, with a rapier.
    challenge_rating: 2
    tags: [evil, human, lawful, lycanthrope, shapechanger]
    hit_dice: 2d8
    hp: 12
    base_attack: 1
    base_saves: {fort: 4, ref: 2, will: 2}
    feats: [alertness, iron_will, weapon_finesse]
    triggers: [{trigger: while, requires: self.dex >= 13, affects: self, effects: [switches: [dodge]]}]    # Dodge, which it cannot use as a human
    skills: {listen: 2}
    abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}
    natural_armor: 2
    armor: [leather, buckler]
    weapons: [rapier, light_crossbow]
    specials: [wererat_form]
    senses: {scent: 30}
    actions: &changes_first
      use_special: &no_change {except: [gaze, change_of_form]}
      change:
        do: use_special
        using: change_of_form
        requires: not self.tagged.changed_shape and (option.support > 0 or action.uses == 0 and not self.holds_weapon)
        base: 60
        inputs: {gain: {value: option.support, weight: 1}}

  wererat_hybrid:
    description: A wererat in hybrid form, with a rapier and a bite.
    type: hybrid_humanoid
    challenge_rating: 2
    tags: [evil, human, lawful, lycanthrope, shapechanger]
    hit_dice: 2d8
    hp: 12
    base_attack: 1
    base_saves: {fort: 4, ref: 2, will: 2}
    feats: [alertness, iron_will, weapon_finesse]
    triggers: [{trigger: while, requires: self.dex >= 13, affects: self, effects: [switches: [dodge]]}]    # Dodge, which it cannot use as a human
    skills: {listen: 2}
    abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}
    natural_armor: 3
    weapons: [rapier, light_crossbow]
    natural_weapons: [claw: {count: 2}, bite]
    specials: [wererat_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  wererat_rat:
    description: A wererat in the form of a dire rat.
    type: beast_humanoid
    challenge_rating: 2
    tags: [evil, human, lawful, lycanthrope, shapechanger]
    hit_dice: 2d8
    hp: 12
    base_attack: 1
    base_saves: {fort: 4, ref: 2, will: 2}
    feats: [alertness, iron_will, weapon_finesse]
    triggers: [{trigger: while, requires: self.dex >= 13, affects: self, effects: [switches: [dodge]]}]    # Dodge, which it cannot use as a human
    skills: {listen: 2}
    size: small
    speed: 40
    climb: 20
    abilities: {str: 13, dex: 17, con: 14, wis: 11, cha: 8}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d4}]
    specials: [wererat_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werewolf_human:
    description: A werewolf in human form, with a longsword.
    challenge_rating: 3
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 3d8
    hp: 20
    base_attack: 2
    base_saves: {fort: 5, ref: 3}
    feats: [improved_initiative, iron_will, weapon_focus: bite]
    skills: {listen: 1}
    abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}
    natural_armor: 2
    armor: [chain_shirt, light_wooden_shield]
    weapons: [longsword, light_crossbow]
    specials: [werewolf_form]
    senses: {scent: 30}
    actions: *changes_first

  werewolf_hybrid:
    description: A werewolf in hybrid form, which claws and bites.
    type: hybrid_humanoid
    challenge_rating: 3
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 3d8
    hp: 20
    base_attack: 2
    base_saves: {fort: 5, ref: 3}
    feats: [improved_initiative, iron_will, weapon_focus: bite]
    skills: {listen: 1}
    abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}
    natural_armor: 4
    natural_weapons: [claw: {count: 2}, bite]
    specials: [werewolf_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werewolf_wolf:
    description: A werewolf in the form of a wolf, whose bite trips.
    type: beast_humanoid
    challenge_rating: 3
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 3d8
    hp: 20
    base_attack: 2
    base_saves: {fort: 5, ref: 3}
    feats: [improved_initiative, iron_will, weapon_focus: bite]
    skills: {listen: 1}
    speed: 50
    abilities: {str: 15, dex: 15, con: 16, wis: 11, cha: 8}
    natural_armor: 4
    natural_weapons: [bite: {on_hit: [trip]}]
    specials: [werewolf_form, trip]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  wereboar_human:
    description: A wereboar in human form, with a battleaxe. It fights on until it is dead.
    challenge_rating: 4
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 4d8
    hp: 34
    base_attack: 3
    base_saves: {fort: 5, ref: 3, will: 1}
    feats: [alertness, improved_bull_rush, iron_will, power_attack, toughness]
    skills: {listen: 3}
    switches: [ferocity]
    abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}
    natural_armor: 2
    armor: [scale_mail, heavy_wooden_shield]
    weapons: [battleaxe, javelin: {count: 1}]
    specials: [wereboar_form]
    senses: {scent: 30}
    actions: *changes_first

  wereboar_hybrid:
    description: A wereboar in hybrid form, with a battleaxe and tusks. It fights on until it is dead.
    type: hybrid_humanoid
    challenge_rating: 4
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 4d8
    hp: 34
    base_attack: 3
    base_saves: {fort: 5, ref: 3, will: 1}
    feats: [alertness, improved_bull_rush, iron_will, power_attack, toughness]
    skills: {listen: 3}
    switches: [ferocity]
    abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}
    natural_armor: 8
    weapons: [battleaxe: {grip: two_handed}]
    natural_weapons: [claw: {count: 2}, gore]
    specials: [wereboar_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  wereboar_boar:
    description: A wereboar in the form of a boar. It fights on until it is dead.
    type: beast_humanoid
    challenge_rating: 4
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 4d8
    hp: 34
    base_attack: 3
    base_saves: {fort: 5, ref: 3, will: 1}
    feats: [alertness, improved_bull_rush, iron_will, power_attack, toughness]
    skills: {listen: 3}
    switches: [ferocity]
    speed: 40
    abilities: {str: 17, dex: 11, con: 18, wis: 11, cha: 8}
    natural_armor: 8
    natural_weapons: [gore: {damage: 1d8}]
    specials: [wereboar_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werebear_human:
    description: A werebear in human form, with a greataxe.
    challenge_rating: 5
    tags: [good, human, lawful, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 62
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [iron_will, multiattack, power_attack, run]
    skills: {listen: 4}
    abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}
    natural_armor: 2
    armor: [studded_leather]
    weapons: [greataxe: {damage: 1d12}, throwing_axe: {damage: 1d6}]
    specials: [werebear_form]
    senses: {scent: 30}
    actions: *changes_first

  werebear_hybrid:
    description: A werebear in hybrid form, which claws and bites, and swings a Medium greataxe in one hand.
    type: hybrid_humanoid
    challenge_rating: 5
    tags: [good, human, lawful, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 62
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [iron_will, multiattack, power_attack, run]
    skills: {listen: 4}
    size: large
    abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}
    natural_armor: 7
    weapons: [greataxe: {damage: 1d12, bonuses: {attack: -2}}]    # the penalty is for its size
    natural_weapons: [claw: {damage: 1d6, count: 2, holds: false}, bite: {damage: 1d8}]
    full_attacks:
      - [claw: 2, bite]
      - [greataxe: {attack: -2, damage: -9}, claw, bite]
    specials: [werebear_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werebear_bear:
    description: A werebear in the form of a brown bear, which pulls foes into a hug.
    type: beast_humanoid
    challenge_rating: 5
    tags: [good, human, lawful, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 62
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [iron_will, multiattack, power_attack, run]
    skills: {listen: 4}
    size: large
    speed: 40
    reach: 5
    abilities: {str: 29, dex: 13, con: 20, wis: 11, cha: 8}
    natural_armor: 7
    natural_weapons: [claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}, bite: {damage: 2d6}]
    specials: [werebear_form, improved_grab]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  weretiger_human:
    description: A weretiger in human form, with a glaive and a bow.
    challenge_rating: 5
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 50
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [alertness, combat_reflexes, improved_initiative, iron_will]
    skills: {balance: 4, listen: 4}
    abilities: {str: 13, dex: 11, con: 12, wis: 11, cha: 8}
    natural_armor: 2
    armor: [breastplate]
    weapons: [glaive: {damage: 1d10}, composite_longbow: {damage: 1d8, strength_rating: 1}]
    specials: [weretiger_form]
    senses: {scent: 30}
    actions: *changes_first

  weretiger_hybrid:
    description: A weretiger in hybrid form, which claws and bites.
    type: hybrid_humanoid
    challenge_rating: 5
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 50
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [alertness, combat_reflexes, improved_initiative, iron_will]
    skills: {balance: 4, listen: 4}
    size: large
    abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d8, count: 2}, bite: {damage: 2d6}]
    specials: [weretiger_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  weretiger_tiger:
    description: A weretiger in the form of a tiger, which pounces, holds on and rakes.
    type: beast_humanoid
    challenge_rating: 5
    tags: [human, lycanthrope, shapechanger]
    hit_dice: 7d8
    hp: 50
    base_attack: 5
    base_saves: {fort: 7, ref: 5, will: 2}
    feats: [alertness, combat_reflexes, improved_initiative, iron_will]
    skills: {balance: 4, listen: 4}
    size: large
    speed: 40
    reach: 5
    abilities: {str: 25, dex: 15, con: 16, wis: 11, cha: 8}
    natural_armor: 5
    natural_weapons:
      - claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}
      - bite: {damage: 2d6, on_hit: [improved_grab]}
      - rake: {damage: 1d8, primary: true, bonuses: {attack: -2}}
    specials: [weretiger_form, improved_grab, pounce: {unless: [hands]}]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  hill_giant_dire_wereboar_giant:
    description: A dire wereboar in the form of a hill giant, with a greatclub and rocks. It fights on until it is dead.
    challenge_rating: 11
    size: large
    tags: [lycanthrope, shapechanger]
    hit_dice: 19d8
    hp: 185
    speed: 40
    base_attack: 14
    base_saves: {fort: 13, ref: 9, will: 9}
    feats: [alertness, cleave, improved_bull_rush, improved_sunder, iron_will, power_attack, weapon_focus: greatclub]
    skills: {listen: 7}
    switches: [ferocity]
    type: giant
    abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 12, cha: 7}
    natural_armor: 11
    armor: [hide]
    weapons: [greatclub, rock: {damage: 2d6, count: 3}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    specials: &dire_wereboar_specials
      - hill_giant_dire_wereboar_form
      - rock_catching:
          requires: >-
            moment.using.rock and not self.tagged.changed_shape
            and not (self.is.flat_footed or self.is.helpless or self.is.stunned or self.is.dazed or self.is.cowering or self.is.blinded)
    senses: {scent: 30}
    actions: *changes_first

  hill_giant_dire_wereboar_hybrid:
    description: A giant wereboar in hybrid form, with a greatclub and tusks. It fights on until it is dead.
    type: hybrid_giant
    challenge_rating: 11
    size: large
    tags: [lycanthrope, shapechanger]
    hit_dice: 19d8
    hp: 185
    speed: 40
    base_attack: 14
    base_saves: {fort: 13, ref: 9, will: 9}
    feats: [alertness, cleave, improved_bull_rush, improved_sunder, iron_will, power_attack, weapon_focus: greatclub]
    skills: {listen: 7}
    switches: [ferocity]
    abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}
    natural_armor: 11
    weapons: [greatclub]
    natural_weapons: [claw: {damage: 1d6, count: 2}, gore: {damage: 1d8}]
    specials: *dire_wereboar_specials
    senses: {scent: 30}
    actions: {use_special: *no_change}

  hill_giant_dire_wereboar_boar:
    description: A giant wereboar in the form of a dire boar. It fights on until it is dead.
    type: beast_giant
    challenge_rating: 11
    size: large
    tags: [lycanthrope, shapechanger]
    hit_dice: 19d8
    hp: 185
    speed: 40
    base_attack: 14
    base_saves: {fort: 13, ref: 9, will: 9}
    feats: [alertness, cleave, improved_bull_rush, improved_sunder, iron_will, power_attack, weapon_focus: greatclub]
    skills: {listen: 7}
    switches: [ferocity]
    reach: 5
    abilities: {str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7}
    natural_armor: 8
    natural_weapons: [gore: {damage: 1d8}]
    specials: *dire_wereboar_specials
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werewolf_lord_human:
    description: A werewolf with ten levels of fighter, in human form, with a magic sword, shield and shirt.
    challenge_rating: 14
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 10d10+6d8
    hp: 132
    base_attack: 14
    base_saves: {fort: 12, ref: 8, will: 8}
    feats:
      [alertness, cleave, combat_reflexes, improved_critical: bastard_sword, improved_critical: bite,
       improved_natural_armor, iron_will, power_attack, run, weapon_focus: bastard_sword, weapon_focus: bite,
       weapon_specialization: bastard_sword]
    skills: {listen: 6}
    abilities: {str: 16, dex: 14, con: 14, wis: 12, cha: 12}
    natural_armor: 2
    armor:
      - chain_shirt: {enhancement: 2, max_dex: 6, check_penalty: 0, spell_failure: 10%}
      - heavy_steel_shield: {enhancement: 3}
    weapons: [bastard_sword: {enhancement: 2}, composite_longbow: {damage: 1d8, masterwork: true, strength_rating: 4}]
    items: [gauntlets_of_ogre_power: {unless: [changed_shape]}, cloak_of_resistance_2: {unless: [changed_shape]}]
    specials: [werewolf_lord_form]
    senses: {scent: 30}
    actions: *changes_first

  werewolf_lord_hybrid:
    description: A werewolf lord in hybrid form, with a magic sword and a bite.
    type: hybrid_humanoid
    challenge_rating: 14
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 10d10+6d8
    hp: 132
    base_attack: 14
    base_saves: {fort: 12, ref: 8, will: 8}
    feats:
      [alertness, cleave, combat_reflexes, improved_critical: bastard_sword, improved_critical: bite,
       improved_natural_armor, iron_will, power_attack, run, weapon_focus: bastard_sword, weapon_focus: bite,
       weapon_specialization: bastard_sword]
    skills: {listen: 6}
    size: large
    abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}
    natural_armor: 5
    weapons: [bastard_sword: {enhancement: 2}]
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 2d6}]
    specials: [werewolf_lord_form]
    senses: {scent: 30}
    actions: {use_special: *no_change}

  werewolf_lord_wolf:
    description: A werewolf lord in the form of a dire wolf, whose bite trips.
    type: beast_humanoid
    challenge_rating: 14
    tags: [chaotic, evil, human, lycanthrope, shapechanger]
    hit_dice: 10d10+6d8
    hp: 132
    base_attack: 14
    base_saves: {fort: 12, ref: 8, will: 8}
    feats:
      [alertness, cleave, combat_reflexes, improved_critical: bastard_sword, improved_critical: bite,
       improved_natural_armor, iron_will, power_attack, run, weapon_focus: bastard_sword, weapon_focus: bite,
       weapon_specialization: bastard_sword]
    skills: {listen: 6}
    size: large
    speed: 40
    reach: 5
    abilities: {str: 32, dex: 18, con: 20, wis: 12, cha: 12}
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d6, on_hit: [trip]}]
    specials: [werewolf_lord_form, trip]
    senses: {scent: 30}
    actions: {use_special: *no_change}

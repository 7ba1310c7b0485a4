# Open Game Content: see ../LICENSE.md.
#
# Giants, from the weakest up.
creatures:
  ogre:
    description: A brute with a greatclub and a long reach.
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 4d8
    speed: 40
    abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 5
    armor: [hide]
    weapons: [greatclub, javelin: {count: 1}]
    feats: [toughness, weapon_focus: greatclub]
    skills: {listen: 2}

  troll:
    description: A lanky giant that rends with its claws, and heals all but fire and acid.
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 6d8
    abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
    base_attack: 4
    base_saves: {fort: 5, ref: 2, will: 2}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d6, count: 2, on_hit: [rend]}, bite: {damage: 1d6}]
    feats: [iron_will]
    skills: {listen: 6}
    specials: [rend]
    senses: {scent: 30}
    regeneration: {amount: 5, except: [fire, acid]}

  hill_giant:
    description: A dim bully that throws rocks and then wades in with a greatclub.
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 12d8
    speed: 40
    abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}
    base_attack: 9
    base_saves: {fort: 8, ref: 4, will: 4}
    natural_armor: 9
    armor: [hide]
    weapons: [greatclub, rock: {damage: 2d6, count: 3}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, improved_bull_rush, improved_sunder, power_attack, weapon_focus: greatclub]
    skills: {listen: 3}
    specials: [rock_catching]

  stone_giant:
    description: A hard-skinned giant that throws rocks far, with both hands.
    size: large
    type: giant
    tags: [earth]
    hit_dice: 14d8
    speed: 40
    abilities: {str: 27, dex: 15, con: 19, wis: 12, cha: 11}
    base_attack: 10
    base_saves: {fort: 9, ref: 4, will: 4}
    natural_armor: 11
    armor: [hide]
    weapons: [greatclub, rock: {damage: 2d8, count: 3, thrown: 180, strength: 1.5}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [combat_reflexes, iron_will, point_blank_shot, power_attack, precise_shot]
    specials: [rock_catching]
    bonuses: {ref: 4, type: racial, against: rock_catching}

  frost_giant:
    description: A raider from the ice, with a greataxe.
    size: large
    type: giant
    tags: [chaotic, cold, evil]
    hit_dice: 14d8
    speed: 40
    abilities: {str: 29, dex: 9, con: 21, wis: 14, cha: 11}
    base_attack: 10
    base_saves: {fort: 9, ref: 4, will: 4}
    natural_armor: 9
    armor: [chain_shirt]
    weapons: [greataxe, rock: {damage: 2d6, count: 3}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, great_cleave, improved_overrun, improved_sunder, power_attack]
    specials: [rock_catching]
    immunities: [cold]
    vulnerabilities: [fire]

  fire_giant:
    description: An armored soldier with a greatsword and red-hot rocks.
    size: large
    type: giant
    tags: [evil, fire, lawful]
    hit_dice: 15d8
    speed: 40
    abilities: {str: 31, dex: 9, con: 21, wis: 14, cha: 11}
    base_attack: 11
    base_saves: {fort: 9, ref: 5, will: 5}
    natural_armor: 8
    armor: [half_plate]
    weapons: [greatsword, rock: {damage: 2d6, count: 3, extra_damage: {fire: 2d6}}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, great_cleave, improved_overrun, improved_sunder, iron_will, power_attack]
    specials: [rock_catching]
    immunities: [fire]
    vulnerabilities: [cold]

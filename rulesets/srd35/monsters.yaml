# Open Game Content: see LICENSE.md.
creatures:
  orc:
    description: A first-level warrior with a falchion.
    hit_dice: 1d8
    abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather]
    weapons: [falchion, javelin: {count: 1}]
    unmodelled: [darkvision, light sensitivity]

  goblin:
    description: A first-level warrior with a morningstar.
    size: small
    tags: [goblinoid]
    hit_dice: 1d8
    abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [leather, light_wooden_shield]
    weapons: [morningstar, javelin: {count: 1}]
    unmodelled: [darkvision]

  ogre:
    description: A brute with a greatclub and a long reach.
    size: large
    type: giant
    hit_dice: 4d8
    speed: 40
    abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 5
    armor: [hide]
    weapons: [greatclub, javelin: {count: 1}]
    feats: [toughness, weapon_focus: greatclub]
    unmodelled: [darkvision, low-light vision]

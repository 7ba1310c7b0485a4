# Two plain stat lines, for scenarios that test a side's tactics and nothing else.
creatures:
  swordsman:
    description: 12 hit points, AC 18, and +5 for 1d8+3.
    hit_dice: 1d10
    hp: 12
    abilities: {str: 16, dex: 14, con: 14}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [chain_shirt, heavy_steel_shield]
    weapons: [longsword]
    feats: [weapon_focus: longsword]
  axeman:
    description: 15 hit points, AC 13, and +5 for 1d12+3.
    hit_dice: 3d8
    hp: 15
    abilities: {str: 14, con: 12}
    base_attack: 3
    base_saves: {fort: 3}
    armor: [studded_leather]
    weapons: [greataxe]

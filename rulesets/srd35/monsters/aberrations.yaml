# Open Game Content: see ../LICENSE.md.
creatures:
  otyugh:
    description: A refuse eater whose long tentacles grab and squeeze.
    size: large
    type: aberration
    hit_dice: 6d8
    speed: 20
    abilities: {str: 11, con: 13, int: 5, wis: 12, cha: 6}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 8
    natural_weapons:
      - tentacle: {damage: 1d6, count: 2, reach: 15, on_hit: [improved_grab]}
      - bite: {damage: 1d4}
    feats: [toughness, weapon_focus: tentacle]
    specials: [improved_grab, constrict]
    senses: {scent: 30}
    bonuses: {stability: 4, name: three legs}


# Open Game Content: see LICENSE.md.
creatures:
  fighter_1:
    description: A human fighter with sword and shield.
    hit_dice: 1d10
    hp: 12
    abilities: {str: 15, dex: 13, con: 14, wis: 12, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [scale_mail, heavy_wooden_shield]
    weapons: [longsword, javelin: {count: 2}]
    feats: [weapon_focus: longsword, power_attack, cleave]
    items: {potion_of_cure_light_wounds: 1}

  cleric_1:
    description: A human cleric with mace and shield.
    hit_dice: 1d8
    hp: 10
    abilities: {str: 13, dex: 8, con: 14, wis: 15, cha: 12}
    base_saves: {fort: 2, will: 2}
    armor: [scale_mail, heavy_wooden_shield]
    weapons: [heavy_mace]
    feats: [combat_casting]
    skills: {concentration: 4, heal: 4}
    caster: {level: 1, ability: wis}
    spells: {cure_light_wounds: 2, cause_fear: 1}

  wizard_1:
    description: A human wizard with a crossbow for when the spells run out.
    hit_dice: 1d4
    hp: 8
    abilities: {str: 8, dex: 14, con: 13, int: 15, wis: 12}
    base_saves: {will: 2}
    weapons: [light_crossbow, quarterstaff]
    feats: [toughness, improved_initiative]
    skills: {concentration: 4}
    caster: {level: 1, ability: int, arcane: true}
    spells: {ray_of_frost: 3, magic_missile: 2}

# Open Game Content: see LICENSE.md.
#
# The `abilities` on a sheet are those before its race's changes.
races:
  human:
    description: Has one more feat, which its sheet lists.
    tags: [human]

  dwarf:
    description: Tough and steady, and not slowed by armor.
    tags: [dwarf]
    speed: 20
    add: {abilities: {con: 2, cha: -2}}
    switches: [unslowed_by_armor]
    bonuses:
      - {saves: 2, type: racial, against: poison, name: dwarf}
      - {saves: 2, type: racial, against: spell, name: dwarven resistance}
      - {attack: 1, type: racial, against: orc, name: dwarf}
      - {attack: 1, type: racial, against: goblinoid, name: dwarf}
      - {ac: 4, type: dodge, against: giant, name: dwarf}
      - {stability: 4, name: dwarf}

  elf:
    description: Quick and frail. It resists enchantments, and cannot be put to sleep.
    tags: [elf]
    add: {abilities: {dex: 2, con: -2}}
    immunities: [sleep]
    bonuses:
      - {saves: 2, type: racial, against: enchantment, name: elf}
      - {listen: 2, type: racial, name: elf}

  gnome:
    description: Small and tough, and good with illusions and against them.
    tags: [gnome]
    size: small
    speed: 20
    add: {abilities: {str: -2, con: 2}}
    bonuses:
      - {saves: 2, type: racial, against: illusion, name: gnome}
      - {save_dc: 1, against: illusion, name: gnome}
      - {attack: 1, type: racial, against: kobold, name: gnome}
      - {attack: 1, type: racial, against: goblinoid, name: gnome}
      - {ac: 4, type: dodge, against: giant, name: gnome}
      - {listen: 2, type: racial, name: gnome}

  half_elf:
    description: It counts as an elf, resists enchantments, and cannot be put to sleep.
    tags: [elf]
    immunities: [sleep]
    bonuses:
      - {saves: 2, type: racial, against: enchantment, name: half-elf}
      - {listen: 1, type: racial, name: half-elf}

  half_orc:
    description: Strong and dull. It counts as an orc.
    tags: [orc]
    add: {abilities: {str: 2, int: -2, cha: -2}}

  halfling:
    description: Small, quick and lucky, and good with what it throws or slings.
    tags: [halfling]
    size: small
    speed: 20
    add: {abilities: {str: -2, dex: 2}}
    feats:
      - halfling_aim: [sling, dagger, club, shortspear, spear, dart, javelin, throwing_axe, light_hammer, trident, sai, bolas, shuriken]
    bonuses:
      - {saves: 1, type: racial, name: halfling}
      - {saves: 2, type: morale, against: fear, name: halfling courage}
      - {listen: 2, type: racial, name: halfling}

feats:
  halfling_aim:
    description: A halfling's bonus with slings and thrown weapons.
    choose: weapon
    bonuses: {ranged_attack: 1, type: racial}

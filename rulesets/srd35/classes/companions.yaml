# Open Game Content: see ../LICENSE.md.
#
# Animal companions, named for the effective druid level from which they are so. Each has the feats that its Hit Dice earn.
# A druid's spells on itself are not shared with its companion.
templates:
  animal_companion_1:
    description: An animal companion at an effective druid level of 1 or 2.
    remove: [challenge_rating]
    tags: [trained]
  animal_companion_3:
    description: An animal companion at an effective druid level of 3 to 5.
    hit_dice_count: hit_dice + 2
    add: {natural_armor: 2, abilities: {str: 1, dex: 1}}
    set: &figures {base_attack: hit_dice * 3 / 4, base_saves: {fort: 2 + hit_dice / 2, ref: 2 + hit_dice / 2, will: hit_dice / 3}}
    remove: [challenge_rating]
    tags: [trained]
    specials: [evasion]
  animal_companion_6:
    description: An animal companion at an effective druid level of 6 to 8.
    hit_dice_count: hit_dice + 4
    add: {natural_armor: 4, abilities: {str: 2, dex: 2}}
    set: *figures
    remove: [challenge_rating]
    tags: [trained]
    specials: [evasion, devotion]
  animal_companion_9:
    description: An animal companion at an effective druid level of 9 to 11.
    hit_dice_count: hit_dice + 6
    add: {natural_armor: 6, abilities: {str: 3, dex: 3}}
    set: *figures
    remove: [challenge_rating]
    tags: [trained]
    specials: [evasion, devotion]
  animal_companion_12:
    description: An animal companion at an effective druid level of 12 to 14.
    hit_dice_count: hit_dice + 8
    add: {natural_armor: 8, abilities: {str: 4, dex: 4}}
    set: *figures
    remove: [challenge_rating]
    tags: [trained]
    specials: [evasion, devotion]
  animal_companion_15:
    description: An animal companion at an effective druid level of 15 to 17.
    hit_dice_count: hit_dice + 10
    add: {natural_armor: 10, abilities: {str: 5, dex: 5}}
    set: *figures
    remove: [challenge_rating]
    tags: [trained]
    specials: [improved_evasion, devotion]
  animal_companion_18:
    description: An animal companion at an effective druid level of 18 to 20.
    hit_dice_count: hit_dice + 12
    add: {natural_armor: 12, abilities: {str: 6, dex: 6}}
    set: *figures
    remove: [challenge_rating]
    tags: [trained]
    specials: [improved_evasion, devotion]
  dire_companion:
    description: Laid on after an animal companion's template, it gives back a dire animal's good Will save.
    set: {base_saves: {will: 2 + hit_dice / 2}}

specials:
  devotion:
    description: An animal companion has +4 on Will saves against enchantments.
    bonuses: {will: 4, type: morale, against: enchantment}

creatures:
  wolf_companion_1:
    description: A wolf that serves a druid of level 1 or more.
    extends: wolf
    templates: [animal_companion_1]
  wolf_companion_3:
    description: A wolf that serves a druid of level 3 or more.
    extends: wolf
    templates: [animal_companion_3]
    feats: [weapon_focus: bite, improved_natural_armor]
  wolf_companion_6:
    description: A wolf that serves a druid of level 6 or more.
    extends: wolf
    templates: [animal_companion_6]
    feats: [weapon_focus: bite, improved_natural_armor, iron_will]
  wolf_companion_9:
    description: A wolf that serves a druid of level 9 or more.
    extends: wolf
    templates: [animal_companion_9]
    feats: [weapon_focus: bite, improved_natural_armor, iron_will]
    full_attacks: [[bite: {attack: [0, -5]}]]
  wolf_companion_12:
    description: A wolf that serves a druid of level 12 or more.
    extends: wolf
    templates: [animal_companion_12]
    feats: [weapon_focus: bite, improved_natural_armor, iron_will, dodge]
    full_attacks: [[bite: {attack: [0, -5]}]]
  wolf_companion_15:
    description: A wolf that serves a druid of level 15 or more.
    extends: wolf
    templates: [animal_companion_15]
    feats: [weapon_focus: bite, improved_natural_armor, iron_will, dodge, improved_initiative]
    full_attacks: [[bite: {attack: [0, -5]}]]
  wolf_companion_18:
    description: A wolf that serves a druid of level 18 or more.
    extends: wolf
    templates: [animal_companion_18]
    feats: [weapon_focus: bite, improved_natural_armor, iron_will, dodge, improved_initiative]
    full_attacks: [[bite: {attack: [0, -5]}]]
  eagle_companion_1:
    description: An eagle that serves a druid of level 1 or more.
    extends: eagle
    templates: [animal_companion_1]
  eagle_companion_3:
    description: An eagle that serves a druid of level 3 or more.
    extends: eagle
    templates: [animal_companion_3]
    feats: [weapon_finesse, improved_natural_armor]
  eagle_companion_6:
    description: An eagle that serves a druid of level 6 or more.
    extends: eagle
    templates: [animal_companion_6]
    feats: [weapon_finesse, improved_natural_armor]
  eagle_companion_9:
    description: An eagle that serves a druid of level 9 or more.
    extends: eagle
    templates: [animal_companion_9]
    feats: [weapon_finesse, improved_natural_armor, iron_will, multiattack]
  eagle_companion_12:
    description: An eagle that serves a druid of level 12 or more.
    extends: eagle
    templates: [animal_companion_12]
    feats: [weapon_finesse, improved_natural_armor, iron_will, dodge, multiattack]
  eagle_companion_15:
    description: An eagle that serves a druid of level 15 or more.
    extends: eagle
    templates: [animal_companion_15]
    feats: [weapon_finesse, improved_natural_armor, iron_will, dodge, multiattack]
  eagle_companion_18:
    description: An eagle that serves a druid of level 18 or more.
    extends: eagle
    templates: [animal_companion_18]
    feats: [weapon_finesse, improved_natural_armor, iron_will, dodge, improved_initiative, multiattack]
  ape_companion_1:
    description: An ape that serves a druid of level 4 or more.
    extends: ape
    templates: [animal_companion_1]
  ape_companion_3:
    description: An ape that serves a druid of level 6 or more.
    extends: ape
    templates: [animal_companion_3]
    feats: [toughness, improved_natural_armor]
  ape_companion_6:
    description: An ape that serves a druid of level 9 or more.
    extends: ape
    templates: [animal_companion_6]
    feats: [toughness, improved_natural_armor]
  ape_companion_9:
    description: An ape that serves a druid of level 12 or more.
    extends: ape
    templates: [animal_companion_9]
    feats: [toughness, improved_natural_armor, iron_will, multiattack]
  ape_companion_12:
    description: An ape that serves a druid of level 15 or more.
    extends: ape
    templates: [animal_companion_12]
    feats: [toughness, improved_natural_armor, iron_will, dodge, multiattack]
  ape_companion_15:
    description: An ape that serves a druid of level 18 or more.
    extends: ape
    templates: [animal_companion_15]
    feats: [toughness, improved_natural_armor, iron_will, dodge, multiattack]
  black_bear_companion_1:
    description: A black bear that serves a druid of level 4 or more.
    extends: black_bear
    templates: [animal_companion_1]
  black_bear_companion_3:
    description: A black bear that serves a druid of level 6 or more.
    extends: black_bear
    templates: [animal_companion_3]
    feats: [run]
  black_bear_companion_6:
    description: A black bear that serves a druid of level 9 or more.
    extends: black_bear
    templates: [animal_companion_6]
    feats: [run, improved_natural_armor]
  black_bear_companion_9:
    description: A black bear that serves a druid of level 12 or more.
    extends: black_bear
    templates: [animal_companion_9]
    feats: [run, improved_natural_armor, iron_will, multiattack]
  black_bear_companion_12:
    description: A black bear that serves a druid of level 15 or more.
    extends: black_bear
    templates: [animal_companion_12]
    feats: [run, improved_natural_armor, iron_will, multiattack]
  black_bear_companion_15:
    description: A black bear that serves a druid of level 18 or more.
    extends: black_bear
    templates: [animal_companion_15]
    feats: [run, improved_natural_armor, iron_will, dodge, multiattack]
  leopard_companion_1:
    description: A leopard that serves a druid of level 4 or more.
    extends: leopard
    templates: [animal_companion_1]
  leopard_companion_3:
    description: A leopard that serves a druid of level 6 or more.
    extends: leopard
    templates: [animal_companion_3]
    feats: [weapon_finesse]
  leopard_companion_6:
    description: A leopard that serves a druid of level 9 or more.
    extends: leopard
    templates: [animal_companion_6]
    feats: [weapon_finesse, improved_natural_armor]
  leopard_companion_9:
    description: A leopard that serves a druid of level 12 or more.
    extends: leopard
    templates: [animal_companion_9]
    feats: [weapon_finesse, improved_natural_armor, iron_will, multiattack]
  leopard_companion_12:
    description: A leopard that serves a druid of level 15 or more.
    extends: leopard
    templates: [animal_companion_12]
    feats: [weapon_finesse, improved_natural_armor, iron_will, multiattack]
  leopard_companion_15:
    description: A leopard that serves a druid of level 18 or more.
    extends: leopard
    templates: [animal_companion_15]
    feats: [weapon_finesse, improved_natural_armor, iron_will, dodge, multiattack]
  brown_bear_companion_1:
    description: A brown bear that serves a druid of level 7 or more.
    extends: brown_bear
    templates: [animal_companion_1]
  brown_bear_companion_3:
    description: A brown bear that serves a druid of level 9 or more.
    extends: brown_bear
    templates: [animal_companion_3]
    feats: [run]
  brown_bear_companion_6:
    description: A brown bear that serves a druid of level 12 or more.
    extends: brown_bear
    templates: [animal_companion_6]
    feats: [run, improved_natural_armor]
  brown_bear_companion_9:
    description: A brown bear that serves a druid of level 15 or more.
    extends: brown_bear
    templates: [animal_companion_9]
    feats: [run, improved_natural_armor, iron_will, multiattack]
  brown_bear_companion_12:
    description: A brown bear that serves a druid of level 18 or more.
    extends: brown_bear
    templates: [animal_companion_12]
    feats: [run, improved_natural_armor, iron_will, multiattack]
  dire_wolf_companion_1:
    description: A dire wolf that serves a druid of level 7 or more.
    extends: dire_wolf
    templates: [animal_companion_1]
  dire_wolf_companion_3:
    description: A dire wolf that serves a druid of level 9 or more.
    extends: dire_wolf
    templates: [animal_companion_3, dire_companion]
    feats: [run, weapon_focus: bite]
  dire_wolf_companion_6:
    description: A dire wolf that serves a druid of level 12 or more.
    extends: dire_wolf
    templates: [animal_companion_6, dire_companion]
    feats: [run, weapon_focus: bite, improved_natural_armor]
  dire_wolf_companion_9:
    description: A dire wolf that serves a druid of level 15 or more.
    extends: dire_wolf
    templates: [animal_companion_9, dire_companion]
    feats: [run, weapon_focus: bite, improved_natural_armor, iron_will]
    full_attacks: [[bite: {attack: [0, -5]}]]
  dire_wolf_companion_12:
    description: A dire wolf that serves a druid of level 18 or more.
    extends: dire_wolf
    templates: [animal_companion_12, dire_companion]
    feats: [run, weapon_focus: bite, improved_natural_armor, iron_will]
    full_attacks: [[bite: {attack: [0, -5]}]]
  tiger_companion_1:
    description: A tiger that serves a druid of level 7 or more.
    extends: tiger
    templates: [animal_companion_1]
  tiger_companion_3:
    description: A tiger that serves a druid of level 9 or more.
    extends: tiger
    templates: [animal_companion_3]
    feats: []
  tiger_companion_6:
    description: A tiger that serves a druid of level 12 or more.
    extends: tiger
    templates: [animal_companion_6]
    feats: [improved_natural_armor]
  tiger_companion_9:
    description: A tiger that serves a druid of level 15 or more.
    extends: tiger
    templates: [animal_companion_9]
    feats: [improved_natural_armor, iron_will, multiattack]
  tiger_companion_12:
    description: A tiger that serves a druid of level 18 or more.
    extends: tiger
    templates: [animal_companion_12]
    feats: [improved_natural_armor, iron_will, multiattack]
  dire_bear_companion_1:
    description: A dire bear that serves a druid of level 13 or more.
    extends: dire_bear
    templates: [animal_companion_1]
  dire_bear_companion_3:
    description: A dire bear that serves a druid of level 15 or more.
    extends: dire_bear
    templates: [animal_companion_3, dire_companion]
    feats: [run, toughness, weapon_focus: claw]
  dire_bear_companion_6:
    description: A dire bear that serves a druid of level 18 or more.
    extends: dire_bear
    templates: [animal_companion_6, dire_companion]
    feats: [run, toughness, weapon_focus: claw, improved_natural_armor]
  dire_tiger_companion_1:
    description: A dire tiger that serves a druid of level 16 or more.
    extends: dire_tiger
    templates: [animal_companion_1]
  dire_tiger_companion_3:
    description: A dire tiger that serves a druid of level 18 or more.
    extends: dire_tiger
    templates: [animal_companion_3, dire_companion]
    feats: [run, weapon_focus: claw, improved_natural_armor]

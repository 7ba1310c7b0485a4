# Open Game Content: see ../LICENSE.md.
#
# Skeletons and zombies. Most are a creature with a template from `templates.yaml`.
creatures:
  skeleton:
    description: The bones of a human warrior, best broken with something blunt.
    challenge_rating: 1/3
    type: undead
    tags: [evil]
    hit_dice: 1d12
    abilities: {str: 13, dex: 13, con: none, int: none, cha: 1}
    base_saves: {will: 2}
    natural_armor: 2
    armor: [heavy_steel_shield]
    weapons: [scimitar]
    natural_weapons: [claw: {count: 2}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  human_warrior_skeleton:
    description: The plain `skeleton` by its full name.
    extends: skeleton

  wolf_skeleton:
    description: The bones of a wolf, as fast as in life.
    extends: wolf
    templates: [skeleton]
    natural_weapons: [bite]

  owlbear_skeleton:
    description: The bones of an owlbear, still with its claws and beak.
    challenge_rating: 2
    size: large
    type: undead
    tags: [evil]
    hit_dice: 5d12
    reach: 5
    abilities: {str: 21, dex: 14, con: none, int: none, cha: 1}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 2
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  troll_skeleton:
    description: The bones of a troll, which no longer heal.
    extends: troll
    templates: [skeleton]
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d6}]

  chimera_skeleton:
    description: The bones of a chimera, with three heads and no flight or breath.
    extends: chimera
    templates: [skeleton]

  ettin_skeleton:
    description: The bones of a two-headed giant, with a weapon in each hand.
    templates: [skeleton]
    size: large
    hit_dice: 10d8
    speed: 40
    abilities: {str: 23, dex: 8}
    weapons: [morningstar, javelin: {count: 2, switches: [quick_draw]}]    # one in each hand
    off_hand: [morningstar: {strength: 1}]
    full_attacks: [[morningstar, morningstar: {which: 2}], [javelin: 2]]

  advanced_megaraptor_skeleton:
    description: The bones of a megaraptor of 12 Hit Dice.
    extends: megaraptor
    templates: [skeleton]
    size: huge
    reach: 10
    hit_dice: 12d8
    natural_weapons: [talon: {damage: 2d8}, claw: {damage: 1d8, count: 2}, bite: {damage: 2d6}]

  cloud_giant_skeleton:
    description: The bones of a cloud giant, with its oversized morningstar.
    templates: [skeleton]
    size: huge
    hit_dice: 17d8
    speed: 50
    abilities: {str: 35, dex: 13}
    weapons:
      - morningstar: {damage: 4d6, grip: two_handed}
      - rock: {damage: 2d8, count: 3, thrown: 140, bonuses: [], properties: [medium_rock]}

  young_adult_red_dragon_skeleton:
    description: The bones of a red dragon, which fire does not harm.
    extends: young_adult_red_dragon
    templates: [skeleton, fire_subtype]
    natural_weapons:
      - bite: {damage: 2d8, reach: 15}
      - claw: {damage: 2d6, count: 2}
      - wing: {damage: 1d8, count: 2}
      - tail_slap: {damage: 2d6, strength: 1.5}

  zombie:
    description: A walking human corpse that takes one action a turn, best cut apart.
    challenge_rating: 1/2
    type: undead
    tags: [evil]
    hit_dice: 2d12
    abilities: {str: 12, dex: 8, con: none, int: none, cha: 1}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    weapons: [slam: {damage: 1d6}, club]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  human_commoner_zombie:
    description: The plain `zombie` by its full name.
    extends: zombie

  kobold_zombie:
    description: A dead kobold with a spear and a crossbow.
    extends: kobold
    templates: [zombie]
    abilities: {str: 6}
    natural_armor: 1
    armor: []
    weapons: [spear, light_crossbow]

  troglodyte_zombie:
    description: A dead troglodyte, which has lost its stench.
    extends: troglodyte
    templates: [zombie]
    weapons: [greatclub, javelin: {count: 2}]
    natural_weapons: [bite: {damage: 1d4}]

  bugbear_zombie:
    description: A dead bugbear with a morningstar and a shield.
    extends: bugbear
    templates: [zombie]
    armor: [light_wooden_shield]
    natural_weapons: [slam: {strength: 1}]

  ogre_zombie:
    description: A dead ogre that takes one action a turn, and hits hard with it.
    challenge_rating: 3
    size: large
    type: undead
    tags: [evil]
    hit_dice: 8d12
    speed: 40
    abilities: {str: 23, dex: 6, con: none, int: none, cha: 1}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 8
    weapons: [greatclub, javelin: {count: 1}]
    natural_weapons: [slam: {damage: 1d8}]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  minotaur_zombie:
    description: A dead minotaur with its greataxe.
    extends: minotaur
    templates: [zombie]
    natural_weapons: [gore: {damage: 1d8}]

  wyvern_zombie:
    description: A dead wyvern that still flies.
    extends: wyvern
    templates: [zombie]
    natural_armor: 9
    natural_weapons: [slam: {damage: 2d6, strength: 1.5}, talon: {damage: 2d6, primary: true}]
    full_attacks: []

  gray_render_zombie:
    description: A dead gray render of 20 Hit Dice.
    extends: gray_render
    templates: [zombie]
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d6}, slam: {strength: 1.5}]

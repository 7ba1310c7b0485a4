# Open Game Content: see ../LICENSE.md.
#
# Humanoids, from the weakest up. The conditions `in_daylight` and `in_sunlight` dazzle those who are tagged `light_sensitive` or
# `light_blind`, and blind the latter for a round.
specials:
  drow_poison:
    description: Knocks its victim out for a minute, and after a second failed save for hours.
    tags: [poison]
    trigger: hit
    save: {fort: negates, dc: 13}
    effects: [{condition: unconscious, rounds: 10}, {condition: unconscious, after: 10}]

creatures:
  kobold:
    description: A first-level warrior with a spear and a sling.
    challenge_rating: 1/4
    size: small
    tags: [evil, kobold, lawful, reptilian, light_sensitive, shuns_light]
    hit_dice: 1d8
    abilities: {str: 9, dex: 13, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    natural_armor: 1
    armor: [leather]
    weapons: [spear, sling]
    skills: {listen: 3}

  kobold_warrior: {extends: kobold, description: Another name for `kobold`.}

  goblin:
    description: A first-level warrior with a morningstar.
    challenge_rating: 1/3
    size: small
    tags: [evil, goblinoid]
    hit_dice: 1d8
    abilities: {str: 11, dex: 13, con: 12, wis: 9, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [leather, light_wooden_shield]
    weapons: [morningstar, javelin: {count: 1}]
    skills: {listen: 3}

  goblin_warrior: {extends: goblin, description: Another name for `goblin`.}

  orc:
    description: A first-level warrior with a falchion.
    challenge_rating: 1/2
    tags: [chaotic, evil, orc, light_sensitive, shuns_light]
    hit_dice: 1d8
    abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather]
    weapons: [falchion, javelin: {count: 1}]
    skills: {listen: 3}

  orc_warrior: {extends: orc, description: Another name for `orc`.}

  hobgoblin:
    description: A first-level warrior with a longsword and a shield.
    challenge_rating: 1/2
    tags: [evil, goblinoid, lawful]
    hit_dice: 1d8
    abilities: {str: 13, dex: 13, con: 14, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather, light_wooden_shield]
    weapons: [longsword, javelin: {count: 1}]
    skills: {listen: 3}

  hobgoblin_warrior: {extends: hobgoblin, description: Another name for `hobgoblin`.}

  elf_warrior:
    description: A first-level warrior with a longsword and a longbow.
    challenge_rating: 1/2
    tags: [chaotic, elf, good]
    hit_dice: 1d8
    abilities: {str: 13, dex: 13, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather, light_wooden_shield]
    weapons: [longsword, longbow]
    feats: [weapon_focus: longbow]
    skills: {listen: 3}
    immunities: [sleep]
    bonuses: {saves: 2, type: racial, against: enchantment}

  # The scores of one with a `race` are those before that race's changes.
  dwarf_warrior:
    description: A first-level warrior with a waraxe and a shortbow.
    challenge_rating: 1/2
    race: dwarf
    tags: [good, lawful]
    hit_dice: 1d8
    abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [scale_mail, heavy_steel_shield]
    weapons: [dwarven_waraxe, shortbow]
    feats: [weapon_focus: dwarven_waraxe]
    skills: {listen: 3}

  gnome_warrior:
    description: A first-level warrior with a longsword and a crossbow.
    challenge_rating: 1/2
    race: gnome
    tags: [good]
    hit_dice: 1d8
    abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [chain_shirt, light_wooden_shield]
    weapons: [longsword, light_crossbow]
    feats: [weapon_focus: light_crossbow]

  halfling_warrior:
    description: A first-level warrior with a longsword and a crossbow.
    challenge_rating: 1/2
    race: halfling
    hit_dice: 1d8
    abilities: {str: 13, dex: 11, con: 12, wis: 9, cha: 8}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [studded_leather, light_wooden_shield]
    weapons: [longsword, light_crossbow]
    feats: [weapon_focus: longsword]
    skills: {listen: 2}

  merfolk_warrior:
    description: A first-level warrior of the sea with a heavy crossbow and a trident. On land it can barely move.
    challenge_rating: 1/2
    tags: [aquatic]
    hit_dice: 1d8
    speed: 5
    abilities: {str: 13, dex: 13, con: 14, wis: 9}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [leather]
    weapons: [heavy_crossbow, trident]
    feats: [alertness]
    skills: {listen: 2}

  locathah:
    description: One of the fish folk, with a crossbow and a longspear. It is slow on land.
    challenge_rating: 1/2
    tags: [aquatic]
    hit_dice: 2d8
    speed: 10
    abilities: {dex: 12, int: 13, wis: 13, cha: 11}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 3
    weapons: [light_crossbow, longspear]
    feats: [weapon_focus: longspear]
    skills: {listen: 5}

  duergar_warrior:
    description: A gray dwarf warrior that can grow large or vanish.
    challenge_rating: 1
    tags: [dwarf, evil, lawful, light_sensitive, shuns_light]
    hit_dice: 1d8
    speed: 20
    abilities: {str: 13, dex: 11, con: 14, wis: 9, cha: 4}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [chainmail, heavy_steel_shield]
    weapons: [warhammer, light_crossbow]
    feats: [toughness]
    skills: {listen: 4}
    spell_like: {caster_level: 3, daily: {enlarge_person: {only: self}, invisibility: {only: self}}}
    switches: [unslowed_by_armor]
    immunities: [paralysis, paralyzed, poison, phantasmal_killer, weird]
    bonuses:
      - {saves: 2, type: racial, against: spell, name: dwarven resistance}
      - {attack: 1, type: racial, against: orc, name: dwarf}
      - {attack: 1, type: racial, against: goblinoid, name: dwarf}
      - {ac: 4, type: dodge, against: giant, name: dwarf}
      - {stability: 4, name: dwarf}

  drow_warrior:
    description: A dark elf warrior that resists spells, with a rapier and one poisoned bolt.
    challenge_rating: 1
    race: elf
    tags: [drow, evil, light_blind, shuns_light]
    hit_dice: 1d8
    abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 9}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [chain_shirt, light_steel_shield]
    weapons:    # the first crossbow stands for its 1d4-1 doses of poison
      - hand_crossbow: {ammunition: 1, on_hit: [drow_poison]}
      - rapier
      - hand_crossbow
    feats: [weapon_focus: rapier]
    skills: {listen: 1}
    spell_like: {caster_level: 1, daily: [darkness, faerie_fire]}
    specials: [drow_poison]
    spell_resistance: 12
    bonuses: {will: 2, type: racial, against: spell, name: drow}
    actions:
      outline:
        do: use_special
        using: faerie_fire
        requires: score.spot_blur > 0 and option.enemies_hit > 0 and option.allies_harmed == 0
        base: 40
      spot_blur: {do: approach, requires: target.under.blur or target.under.displacement or target.under.greater_invisibility, base: 0.01}

  svirfneblin_warrior:
    description: A deep gnome warrior that is very hard to hit, resists spells and can blind a foe.
    challenge_rating: 1
    size: small
    tags: [gnome]
    hit_dice: 1d8
    speed: 20
    abilities: {str: 11, dex: 13, con: 12, wis: 11, cha: 4}
    base_attack: 1
    base_saves: {fort: 2}
    armor: [banded_mail, buckler]
    weapons: [heavy_pick, light_crossbow]
    feats: [toughness]
    skills: {listen: 2}
    spell_like: {caster_level: 1, daily: {blindness_deafness: {save: {fort: negates, bonus: 4}}, blur: 1}}
    spell_resistance: 12
    bonuses:
      - {saves: 2, type: racial, name: svirfneblin}
      - {ac: 4, type: dodge, name: svirfneblin}
      - {save_dc: 1, against: illusion, name: gnome}
      - {attack: 1, type: racial, against: kobold, name: gnome}
      - {attack: 1, type: racial, against: goblinoid, name: gnome}

  gnoll:
    description: A hyena-headed raider with a battleaxe and a shortbow.
    challenge_rating: 1
    tags: [chaotic, evil]
    hit_dice: 2d8
    abilities: {str: 15, con: 13, int: 8, wis: 11, cha: 8}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 1
    armor: [leather, heavy_steel_shield]
    weapons: [battleaxe, shortbow]
    feats: [power_attack]
    skills: {listen: 2}

  lizardfolk:
    description: A scaly marsh dweller that clubs and bites from behind a shield.
    challenge_rating: 1
    tags: [reptilian]
    hit_dice: 2d8
    abilities: {str: 13, con: 13, int: 9}
    base_attack: 1
    base_saves: {ref: 3}
    natural_armor: 5
    armor: [heavy_wooden_shield]
    weapons: [club, javelin: {count: 2}]
    natural_weapons: [claw: {count: 2}, bite: {damage: 1d4}]
    feats: [multiattack]
    skills: {balance: 6}

  troglodyte:
    description: A cave reptile whose smell sickens all but its own kind.
    challenge_rating: 1
    tags: [chaotic, evil, reptilian]
    hit_dice: 2d8
    abilities: {dex: 9, con: 14, int: 8}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 6
    weapons: [club, javelin: {count: 2}]
    natural_weapons:
      - claw
      - claw: {primary: true, holds: false}    # the hand that the club leaves free
      - bite: {damage: 1d4}
    feats: [multiattack, weapon_focus: javelin]
    skills: {listen: 3}
    specials: [stench: {except: [troglodyte]}]

  bugbear:
    description: The biggest of the goblinoids, with a morningstar.
    challenge_rating: 2
    tags: [chaotic, evil, goblinoid]
    hit_dice: 3d8
    abilities: {str: 15, dex: 12, con: 13, cha: 9}
    base_attack: 2
    base_saves: {fort: 1, ref: 3, will: 1}
    natural_armor: 3
    armor: [leather, light_wooden_shield]
    weapons: [morningstar, javelin: {count: 1}]
    feats: [weapon_focus: morningstar]
    skills: {listen: 4}
    senses: {scent: 30}

# Open Game Content: see ../LICENSE.md.
#
# Spells go a line to a level.
creatures:
  wizard_1:
    description: A human wizard with a crossbow for when the spells run out.
    challenge_rating: 1
    race: human
    classes: {wizard: {level: 1, with: [owl]}}
    abilities: {str: 8, dex: 14, con: 13, int: 15, wis: 12}
    weapons: [light_crossbow: {ammunition: 20}, quarterstaff]
    feats: [toughness, improved_initiative]
    skills: {concentration: 4}
    spells:
      {ray_of_frost: 2, daze: 1,
       magic_missile: 1, sleep: 1}
    items: {scroll_of_mage_armor: 1, scroll_of_magic_missile: 1, potion_of_cure_light_wounds: 1}

  wizard_5:
    description: A human wizard who has just learned fireball.
    challenge_rating: 5
    race: human
    classes: {wizard: {level: 5, with: [owl]}}
    abilities: {str: 8, dex: 14, con: 13, int: 16, wis: 12}
    weapons: [light_crossbow: {ammunition: 20}, quarterstaff]
    feats: [toughness, improved_initiative, spell_focus: evocation]
    skills: {concentration: 8}
    spells:
      {ray_of_frost: 2, acid_splash: 1, daze: 1,
       mage_armor: 1, magic_missile: 2, ray_of_enfeeblement: 1,
       scorching_ray: 1, glitterdust: 1, web: 1,
       fireball: 1, haste: 1}
    items:
      headband_of_intellect_2: 1
      cloak_of_resistance_1: 1
      ring_of_protection_1: 1
      wand_of_magic_missile: {caster_level: 3, charges: 25}
      scroll_of_lightning_bolt: 1
      scroll_of_shield: 1
      potion_of_cure_moderate_wounds: 1
      tindertwigs: 1
    # It is too weak to tear a web.
    actions: &burns_free
      burn_free: {do: use_item, using: tindertwigs, requires: self.hp > 8 or round > 20, base: 21}

  wizard_10:
    description: A human wizard with a blast or a binding for every foe.
    challenge_rating: 10
    race: human
    classes: {wizard: {level: 10, with: [owl]}}
    abilities: {str: 8, dex: 14, con: 13, int: 17, wis: 12}
    weapons: [light_crossbow: {masterwork: true, ammunition: 20}, quarterstaff]
    feats:
      [toughness, improved_initiative, spell_focus: evocation, combat_casting, spell_penetration]
    skills: {concentration: 13}
    spells:
      {ray_of_frost: 2, acid_splash: 1, daze: 1,
       mage_armor: 1, shield: 1, magic_missile: 3, ray_of_enfeeblement: 1,
       scorching_ray: 2, glitterdust: 1, web: 1, false_life: 1,
       fireball: 1, lightning_bolt: 1, haste: 1, slow: 1,
       enervation: 1, fear: 1, ice_storm: 1, stoneskin: 1,
       cone_of_cold: 2, hold_monster: 1}
    items:
      headband_of_intellect_4: 1
      amulet_of_health_2: 1
      gloves_of_dexterity_2: 1
      cloak_of_resistance_3: 1
      ring_of_protection_2: 1
      wand_of_magic_missile: {caster_level: 9, charges: 30}
      scroll_of_fireball: {caster_level: 10}
      scroll_of_displacement: 1
      potion_of_cure_serious_wounds: 2
      tindertwigs: 1
    actions: *burns_free

  sorcerer_5:
    description: A human sorcerer, who knows few spells and casts them often.
    challenge_rating: 5
    race: human
    classes: {sorcerer: {level: 5, with: [raven]}}
    abilities: {str: 8, dex: 14, con: 13, wis: 12, cha: 16}
    weapons: [light_crossbow: {ammunition: 20}, spear]
    feats: [toughness, point_blank_shot, precise_shot]
    skills: {concentration: 8}
    known:
      [acid_splash, daze, disrupt_undead, flare, ray_of_frost, resistance,
       burning_hands, mage_armor, magic_missile, ray_of_enfeeblement,
       glitterdust, scorching_ray]
    items:
      cloak_of_charisma_2: 1
      ring_of_protection_1: 1
      amulet_of_natural_armor_1: 1
      scroll_of_web: 2
      scroll_of_shield: 1
      potion_of_cure_moderate_wounds: 2
      tindertwigs: 1
    actions: *burns_free

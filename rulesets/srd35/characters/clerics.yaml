# Open Game Content: see ../LICENSE.md.
#
# Spells go a line to a level. The Healing domain adds a cure to each level but 0.
creatures:
  cleric_1:
    description: A human cleric with mace and shield.
    challenge_rating: 1
    race: human
    classes: {cleric: {level: 1, with: [healing, sun]}}
    abilities: {str: 13, con: 14, int: 8, wis: 15, cha: 12}
    armor: [scale_mail, heavy_wooden_shield]
    weapons: [heavy_mace, sling: {ammunition: 10}]
    feats: [combat_casting, improved_initiative]
    skills: {concentration: 4, heal: 4}
    spells:
      {cure_minor_wounds: 2, resistance: 1,
       bless: 1, cause_fear: 1}
    items: {scroll_of_cure_light_wounds: 1, potion_of_cure_light_wounds: 1}

  cleric_5:
    description: A human cleric in plate, who heals, blesses and holds.
    challenge_rating: 5
    race: human
    classes: {cleric: {level: 5, with: [healing, sun]}}
    abilities: {str: 13, con: 14, int: 8, wis: 16, cha: 12}
    armor: [full_plate, heavy_steel_shield: {enhancement: 1}]
    weapons: [heavy_mace: {masterwork: true}, sling: {ammunition: 10}]
    feats: [combat_casting, improved_initiative, weapon_focus: heavy_mace]
    skills: {concentration: 8, heal: 8}
    spells:
      {cure_minor_wounds: 3, resistance: 2,
       bless: 1, cause_fear: 1, divine_favor: 1, shield_of_faith: 1,
       hold_person: {level: 2}, sound_burst: 1, bulls_strength: 1,
       prayer: 1, searing_light: 1}
    items:
      periapt_of_wisdom_2: 1
      cloak_of_resistance_1: 1
      wand_of_cure_light_wounds: 1
      scroll_of_remove_paralysis: 1
      potion_of_cure_moderate_wounds: 1

  cleric_10:
    description: A human cleric in plate, who heals a whole party or calls down fire.
    challenge_rating: 10
    race: human
    classes: {cleric: {level: 10, with: [healing, sun]}}
    abilities: {str: 13, con: 14, int: 8, wis: 17, cha: 12}
    armor: [full_plate: {enhancement: 2}, heavy_steel_shield: {enhancement: 2}]
    weapons: [heavy_mace: {enhancement: 1}, sling: {ammunition: 10}]
    feats:
      [combat_casting, improved_initiative, weapon_focus: heavy_mace, power_attack,
       spell_penetration]
    skills: {concentration: 13, heal: 13}
    spells:
      {cure_minor_wounds: 4, resistance: 2,
       bless: 1, doom: 1, divine_favor: 1, shield_of_faith: 1, remove_fear: 1, cure_light_wounds: 1,
       hold_person: {count: 2, level: 2}, sound_burst: 1, aid: 1, cure_moderate_wounds: 1,
       prayer: 1, searing_light: 2, blindness: {level: 3},
       divine_power: 1, death_ward: 1, inflict_critical_wounds: 1, cure_critical_wounds: 1,
       flame_strike: 2, slay_living: 1}
    items:
      periapt_of_wisdom_4: 1
      gauntlets_of_ogre_power: 1
      cloak_of_resistance_2: 1
      ring_of_protection_2: 1
      wand_of_cure_moderate_wounds: {charges: 40}
      scroll_of_remove_paralysis: 1
      scroll_of_neutralize_poison: 1
      potion_of_cure_serious_wounds: 1

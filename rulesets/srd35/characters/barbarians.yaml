# Open Game Content: see ../LICENSE.md.
creatures:
  barbarian_1:
    description: A human barbarian with a greataxe.
    challenge_rating: 1
    race: human
    classes: {barbarian: 1}
    abilities: {str: 15, dex: 13, con: 14, wis: 12, cha: 8}
    armor: [studded_leather]
    weapons: [greataxe, javelin: {count: 3}]
    feats: [power_attack, cleave]
    items: {potion_of_cure_light_wounds: 1}

  barbarian_5:
    description: A human barbarian with a greataxe, hard to catch off guard.
    challenge_rating: 5
    race: human
    classes: {barbarian: 5}
    abilities: {str: 16, dex: 13, con: 14, wis: 12, cha: 8}
    armor: [chain_shirt: {enhancement: 1}]
    weapons: [greataxe: {enhancement: 1}, javelin: {count: 3}, dagger]
    feats: [power_attack, cleave, weapon_focus: greataxe]
    items:
      gauntlets_of_ogre_power: 1
      cloak_of_resistance_1: 1
      potion_of_cure_moderate_wounds: 1

  barbarian_10:
    description: A human barbarian with a greataxe, who shrugs off small wounds.
    challenge_rating: 10
    race: human
    classes: {barbarian: 10}
    abilities: {str: 17, dex: 13, con: 14, wis: 12, cha: 8}
    armor: [breastplate: {enhancement: 3}]
    weapons: [greataxe: {enhancement: 2}, javelin: {count: 3}, dagger]
    feats: [power_attack, cleave, weapon_focus: greataxe, iron_will, improved_critical: greataxe]
    items:
      belt_of_giant_strength_4: 1
      amulet_of_health_2: 1
      cloak_of_resistance_2: 1
      ring_of_protection_1: 1
      potion_of_haste: 1
      potion_of_cure_serious_wounds: 2

# Open Game Content: see ../LICENSE.md.
creatures:
  rogue_1:
    description: A human rogue with rapier and shortbow.
    challenge_rating: 1
    race: human
    classes: {rogue: 1}
    abilities: {str: 13, dex: 15, con: 14, int: 12, cha: 8}
    armor: [studded_leather]
    weapons: [rapier, shortbow: {ammunition: 20}, dagger: {count: 2}]
    feats: [improved_initiative, dodge]
    skills: {escape_artist: 4, tumble: 4}
    items: {potion_of_cure_light_wounds: 1}

  rogue_5:
    description: A human rogue who fences with a rapier.
    challenge_rating: 5
    race: human
    classes: {rogue: 5}
    abilities: {str: 13, dex: 16, con: 14, int: 12, cha: 8}
    armor: [studded_leather: {enhancement: 1}]
    weapons: [rapier: {enhancement: 1}, shortbow: {ammunition: 20}, dagger: {count: 2}]
    feats: [improved_initiative, dodge, weapon_finesse]
    skills: {escape_artist: 8, tumble: 8}
    items:
      gloves_of_dexterity_2: 1
      cloak_of_resistance_1: 1
      potion_of_cure_moderate_wounds: 1

  rogue_10:
    description: A human rogue with a rapier in one hand and a short sword in the other.
    challenge_rating: 10
    race: human
    classes: {rogue: {level: 10, with: [improved_evasion]}}
    abilities: {str: 13, dex: 17, con: 14, int: 12, cha: 8}
    armor: [studded_leather: {enhancement: 2}]
    weapons:
      - rapier: {enhancement: 2}
      - shortbow: {masterwork: true, ammunition: 20}
      - dagger: {count: 2}
    off_hand: {short_sword: {enhancement: 1}}
    feats:
      [improved_initiative, dodge, weapon_finesse, two_weapon_fighting,
       improved_two_weapon_fighting]
    skills: {escape_artist: 13, tumble: 13}
    items:
      gloves_of_dexterity_4: 1
      cloak_of_resistance_2: 1
      ring_of_protection_2: 1
      amulet_of_natural_armor_1: 1
      potion_of_displacement: 1
      potion_of_cure_serious_wounds: 2

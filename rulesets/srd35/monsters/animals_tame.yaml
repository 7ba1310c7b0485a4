# Open Game Content: see ../LICENSE.md.
#
# Mounts, pack animals and dogs, from the weakest up.
creatures:
  donkey:
    description: A small beast of burden.
    challenge_rating: 1/6
    type: animal
    hit_dice: 2d8
    abilities: {dex: 13, con: 12, int: 2, wis: 11, cha: 4}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d2}]
    skills: {balance: 2, listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  pony:
    description: A small horse, not trained to fight.
    challenge_rating: 1/4
    type: animal
    hit_dice: 2d8
    speed: 40
    abilities: {str: 13, dex: 13, con: 12, int: 2, wis: 11, cha: 4}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [hoof: {damage: 1d3, count: 2, primary: false}]
    skills: {listen: 5}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dog:
    description: A small hound.
    challenge_rating: 1/3
    size: small
    type: animal
    hit_dice: 1d8
    speed: 40
    abilities: {str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d4}]
    skills: {listen: 4}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  war_pony:
    description: A pony that is trained to kick.
    challenge_rating: 1/2
    type: animal
    hit_dice: 2d8
    speed: 40
    abilities: {str: 15, dex: 13, con: 14, int: 2, wis: 11, cha: 4}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [hoof: {damage: 1d3, count: 2}]
    skills: {listen: 5}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  camel:
    description: A desert beast of burden with a clumsy bite.
    challenge_rating: 1
    size: large
    type: animal
    hit_dice: 3d8
    speed: 50
    reach: 5
    abilities: {str: 18, dex: 16, con: 14, int: 2, wis: 11, cha: 4}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d4, primary: false}]
    skills: {listen: 5}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  riding_dog:
    description: A big working dog.
    challenge_rating: 1
    type: animal
    hit_dice: 2d8
    speed: 40
    abilities: {str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 4
    natural_weapons: [bite: {damage: 1d6}]
    skills: {listen: 4}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  heavy_horse:
    description: A draft horse, not trained to fight.
    challenge_rating: 1
    size: large
    type: animal
    hit_dice: 3d8
    speed: 50
    reach: 5
    abilities: {str: 16, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [hoof: {damage: 1d6, count: 2, primary: false}]
    feats: [run]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  light_horse:
    description: A riding horse, not trained to fight.
    challenge_rating: 1
    size: large
    type: animal
    hit_dice: 3d8
    speed: 60
    reach: 5
    abilities: {str: 14, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [hoof: {damage: 1d4, count: 2, primary: false}]
    feats: [run]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  light_warhorse:
    description: A swift horse that is trained to kick and bite.
    challenge_rating: 1
    size: large
    type: animal
    hit_dice: 3d8
    speed: 60
    reach: 5
    abilities: {str: 16, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 4
    natural_weapons: [hoof: {damage: 1d4, count: 2}, bite: {damage: 1d3}]
    feats: [run]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  mule:
    description: A sturdy pack animal that kicks.
    challenge_rating: 1
    size: large
    type: animal
    hit_dice: 3d8
    reach: 5
    abilities: {str: 16, dex: 13, con: 17, int: 2, wis: 11, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [hoof: {damage: 1d4, count: 2}]
    skills: {balance: 2, listen: 6}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  war_dog:
    extends: riding_dog
    description: A riding dog that is trained for war, whose bite trips.
    natural_weapons: [bite: {damage: 1d6, on_hit: [trip]}]
    specials: [trip]

  heavy_warhorse:
    description: A big horse that is trained to kick and bite.
    challenge_rating: 2
    size: large
    type: animal
    hit_dice: 4d8
    speed: 50
    reach: 5
    abilities: {str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 4
    natural_weapons: [hoof: {damage: 1d6, count: 2}, bite: {damage: 1d4}]
    feats: [run]
    skills: {listen: 4}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

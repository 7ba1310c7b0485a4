# Open Game Content: see ../LICENSE.md.
#
# Animals, from the weakest up.
creatures:
  cat:
    description: A house cat, so small that it must enter a foe's square to scratch.
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 2    # half a Hit Die
    abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 7}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [claw: {damage: 1d2, count: 2}, bite: {damage: 1d3}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 2}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_rat:
    description: A quick rat the size of a dog.
    size: small
    type: animal
    hit_dice: 1d8
    speed: 40
    climb: 20
    abilities: {dex: 17, con: 12, int: 1, wis: 12, cha: 4}
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d4}]
    feats: [weapon_finesse]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  eagle:
    description: A bird of prey, swift in the air and slow on foot.
    size: small
    type: animal
    hit_dice: 1d8
    speed: 10
    fly: 80
    abilities: {dex: 15, con: 12, int: 2, wis: 14, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 1
    natural_weapons: [talon: {damage: 1d4, count: 2}, bite: {damage: 1d4}]
    feats: [weapon_finesse]

  wolf:
    description: A pack hunter whose bite drags its prey down.
    type: animal
    hit_dice: 2d8
    speed: 50
    abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [bite: {on_hit: [trip]}]
    feats: [weapon_focus: bite]
    skills: {listen: 2}
    specials: [trip]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  medium_viper:
    description: A snake with a weak bite and a strong venom.
    type: animal
    hit_dice: 2d8
    speed: 20
    climb: 20
    abilities: {str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison]}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 4}
    specials: [poison]
    senses: {scent: 30}

  constrictor_snake:
    description: A snake that seizes small prey and squeezes it.
    type: animal
    hit_dice: 3d8
    speed: 20
    climb: 20
    abilities: {str: 17, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d3, on_hit: [improved_grab]}]
    feats: [toughness]
    skills: {balance: 8, listen: 6}
    specials:
      - improved_grab
      - constrict: {effects: [{damage: 1d3, strength: 1.5, type: bludgeoning, physical: true}]}
    senses: {scent: 30}

  dire_wolf:
    description: A wolf as big as a horse, whose bite trips.
    size: large
    type: animal
    hit_dice: 6d8
    speed: 50
    reach: 5
    abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}
    base_attack: 4
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d8, on_hit: [trip]}]
    feats: [run, weapon_focus: bite]
    skills: {listen: 6}
    specials: [trip]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_ape:
    description: A great ape that rends whatever both claws catch.
    size: large
    type: animal
    hit_dice: 5d8
    climb: 15
    abilities: {str: 22, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 4
    natural_weapons: [claw: {damage: 1d6, count: 2, on_hit: [rend]}, bite: {damage: 1d8}]
    feats: [toughness]
    skills: {listen: 4}
    specials: [rend]
    senses: {scent: 30}

  lion:
    description: A big cat that pounces, and holds on with its jaws.
    size: large
    type: animal
    hit_dice: 5d8
    speed: 40
    reach: 5
    abilities: {str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons:
      - claw: {damage: 1d4, count: 2}
      - bite: {damage: 1d8, on_hit: [improved_grab]}
      - rake: {damage: 1d4, primary: true}
    feats: [run]
    skills: {balance: 4, listen: 4}
    specials: [pounce, improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  deinonychus:
    description: A running dinosaur that leaps in with talons, claws and teeth.
    size: large
    type: animal
    hit_dice: 4d8
    speed: 60
    reach: 5
    abilities: {str: 19, dex: 15, con: 19, int: 2, wis: 12}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 5
    natural_weapons:
      - talon: {damage: 2d6}
      - claw: {damage: 1d3, count: 2}
      - bite: {damage: 2d4}
    feats: [run]
    skills: {listen: 9}
    specials: [pounce]
    senses: {scent: 30}

  brown_bear:
    description: A heavy bear that pulls foes into a hug.
    size: large
    type: animal
    hit_dice: 6d8
    speed: 40
    reach: 5
    abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
    base_attack: 4
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}, bite: {damage: 2d6}]
    feats: [run]
    skills: {listen: 3}
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  rhinoceros:
    description: A thick-skinned grazer whose charge does double damage.
    size: large
    type: animal
    hit_dice: 8d8
    reach: 5
    abilities: {str: 26, con: 21, int: 2, wis: 13, cha: 2}
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 7
    natural_weapons: [gore: {damage: 2d6, charge_damage: {dice: 4d6, strength: 3}}]
    skills: {listen: 13}
    bonuses: {stability: 4, name: four legs}

  giant_constrictor_snake:
    description: A snake long enough to wrap up an ogre.
    size: huge
    type: animal
    hit_dice: 11d8
    speed: 20
    climb: 20
    reach: 10
    abilities: {str: 25, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 8
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 4
    natural_weapons: [bite: {damage: 1d8, on_hit: [improved_grab]}]
    feats: [toughness]
    skills: {balance: 8, listen: 8}
    specials:
      - improved_grab
      - constrict: {effects: [{damage: 1d8, strength: 1.5, type: bludgeoning, physical: true}]}
    senses: {scent: 30}

  dire_lion:
    description: A larger, fiercer lion, which pounces and holds on.
    size: large
    type: animal
    hit_dice: 8d8
    speed: 40
    reach: 5
    abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 4
    natural_weapons:
      - claw: {damage: 1d6, count: 2}
      - bite: {damage: 1d8, on_hit: [improved_grab]}
      - rake: {damage: 1d6, primary: true}
    feats: [run, weapon_focus: claw]
    skills: {listen: 6}
    specials: [pounce, improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  elephant:
    description: A huge grazer that gores, and tramples all that are smaller.
    size: huge
    type: animal
    hit_dice: 11d8
    speed: 40
    reach: 10
    abilities: {str: 30, con: 21, int: 2, wis: 13, cha: 7}
    base_attack: 8
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 7
    natural_weapons:
      - slam: {damage: 2d6}
      - stamp: {damage: 2d6, count: 2}
      - gore: {damage: 2d8, primary: true, strength: 1.5}
    full_attacks: [[slam, stamp: 2], [gore]]
    feats: [iron_will]
    skills: {listen: 11}
    specials: [trample]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_bear:
    description: A monstrous bear whose grip few can break.
    size: large
    type: animal
    hit_dice: 12d8
    speed: 40
    reach: 5
    abilities: {str: 31, dex: 13, con: 19, int: 2, wis: 12}
    base_attack: 9
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 7
    natural_weapons: [claw: {damage: 2d4, count: 2, on_hit: [improved_grab]}, bite: {damage: 2d8}]
    feats: [run, toughness, weapon_focus: claw]
    skills: {listen: 9}
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

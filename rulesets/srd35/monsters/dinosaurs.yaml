# Open Game Content: see ../LICENSE.md.
#
# Dinosaurs, from the weakest up.
specials:
  tyrannosaurus_gizzard:
    description: From the turn after it takes hold, a check that it wins swallows a foe two sizes smaller.
    trigger: grapple
    requires: not (moment.using.grab or self.is.seizing) and target.size <= self.size - 2
    effects:
      - swallow: {ac: 12, cut: 25, room: 2}
        triggers:
          - trigger: turn_start
            effects: [{damage: 2d8+8, type: bludgeoning, physical: true}, {damage: 8, type: acid}]

creatures:
  deinonychus:
    description: A running dinosaur that leaps in with talons, claws and teeth.
    challenge_rating: 3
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

  megaraptor:
    description: A huge running dinosaur that leaps in with talons, claws and teeth.
    challenge_rating: 6
    size: huge
    type: animal
    hit_dice: 8d8
    speed: 60
    reach: 10
    abilities: {str: 21, dex: 15, con: 21, int: 2, wis: 15}
    base_attack: 6
    base_saves: {fort: 5, ref: 6, will: 2}
    natural_armor: 6
    natural_weapons: [talon: {damage: 2d8}, foreclaw: {damage: 1d4, count: 2}, bite: {damage: 2d6}]
    feats: [run, toughness]
    skills: {listen: 10}
    specials: [pounce]
    senses: {scent: 30}

  elasmosaurus:
    description: A long-necked sea reptile, slow on land.
    challenge_rating: 7
    size: huge
    type: animal
    hit_dice: 10d8
    speed: 20
    reach: 10
    abilities: {str: 26, dex: 14, con: 22, int: 2, wis: 13, cha: 9}
    base_attack: 7
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 3
    natural_weapons: [bite: {damage: 2d8}]
    feats: [dodge, great_fortitude, toughness, toughness]
    skills: {listen: 3}
    senses: {scent: 30}

  tyrannosaurus:
    description: A huge hunter that seizes its prey and swallows it.
    challenge_rating: 8
    size: huge
    type: animal
    hit_dice: 18d8
    speed: 40
    reach: 10
    abilities: {str: 28, dex: 12, con: 21, int: 2, wis: 15}
    base_attack: 13
    base_saves: {fort: 11, ref: 11, will: 6}
    natural_armor: 5
    natural_weapons: [bite: {damage: 3d6, on_hit: [improved_grab]}]
    feats: [run, toughness, toughness, toughness]
    skills: {listen: 12}
    specials: [improved_grab, seize, tyrannosaurus_gizzard]
    senses: {scent: 30}

  triceratops:
    description: A horned dinosaur that charges and tramples.
    challenge_rating: 9
    size: huge
    type: animal
    hit_dice: 16d8
    reach: 10
    abilities: {str: 30, dex: 9, con: 25, int: 1, wis: 12, cha: 7}
    base_attack: 12
    base_saves: {fort: 10, ref: 10, will: 5}
    natural_armor: 11
    natural_weapons: [gore: {damage: 2d8, charge_damage: {dice: 4d8, strength: 2}}]
    feats: [great_fortitude, toughness, toughness, toughness, toughness]
    skills: {listen: 12}
    specials:
      - trample: {effects: [{damage: 2d12, strength: 1.5, type: bludgeoning, physical: true}], max_size: large}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

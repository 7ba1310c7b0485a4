# Open Game Content: see ../LICENSE.md.
#
# Dire animals, from the weakest up.
specials:
  dire_weasel_blood_drain:
    description: It drains 1d4 Constitution each turn that it starts attached and not pinned.
    trigger: turn_start
    requires: self.is.latched_on and self.is.grappling and not self.is.pinned
    affects: {aura: 5}
    only: [enemies, latched_onto, living]
    effects: [{ability_damage: {con: 1d4}, requires: moment.is_held}]
  dire_shark_gullet:
    description: From the turn after it takes hold, a check that it wins swallows a smaller foe.
    trigger: grapple
    requires: not (moment.using.grab or self.is.seizing) and target.size < self.size
    effects:
      - &gulps    # it holds no more Small creatures than Medium ones
        swallow: {ac: 13, cut: 25, room: 8}
        requires: target.size >= medium
        triggers:
          - trigger: turn_start
            effects: [{damage: 2d6+6, type: bludgeoning, physical: true}, {damage: 1d8+4, type: acid}]
      - {<<: *gulps, swallow: {ac: 13, cut: 25, room: 2}, requires: target.size <= small}

creatures:
  dire_rat:
    description: A quick rat the size of a dog.
    challenge_rating: 1/3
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

  dire_badger:
    description: A big burrower that rages when it is hurt.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    burrow: 10
    abilities: {str: 14, dex: 17, con: 19, int: 2, wis: 12}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d4, count: 2}, bite: {damage: 1d6}]
    feats: [toughness]
    skills: {listen: 5}
    specials: [animal_rage]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_bat:
    description: A bat as big as a horse, which finds its prey by ear.
    challenge_rating: 2
    size: large
    type: animal
    hit_dice: 4d8
    speed: 20
    fly: 40
    reach: 5
    abilities: {str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 5
    natural_weapons: [bite: {damage: 1d8}]
    skills: {listen: 10}
    switches: [hovers]
    senses: {blindsense: 40}

  dire_weasel:
    description: A man-sized weasel that latches on and drinks blood.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 40
    abilities: {str: 14, dex: 19, int: 2, wis: 12, cha: 11}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d6, on_hit: [weasel_attach]}]
    feats: [weapon_finesse]
    skills: {listen: 2}
    specials: [weasel_attach, dire_weasel_blood_drain]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    actions:
      cling:
        do: end_turn
        requires: self.is.latched_on and self.is.grappling and not self.is.pinned
        rank: 1
        base: 100

  dire_ape:
    description: A great ape that rends whatever both claws catch.
    challenge_rating: 3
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
    specials: [rend: {effects: [{damage: 2d6+3, strength: 1.5, type: slashing, physical: true}]}]    # the printed 2d6+12
    senses: {scent: 30}

  dire_wolf:
    description: A wolf as big as a horse, whose bite trips.
    challenge_rating: 3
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

  dire_boar:
    description: A great boar that fights on until it is dead.
    challenge_rating: 4
    size: large
    type: animal
    hit_dice: 7d8
    speed: 40
    reach: 5
    abilities: {str: 27, con: 17, int: 2, wis: 13, cha: 8}
    base_attack: 5
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    natural_weapons: [gore: {damage: 1d8}]
    feats: [iron_will]
    skills: {listen: 7}
    switches: [ferocity]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_wolverine:
    description: A great wolverine that rages when it is hurt.
    challenge_rating: 4
    size: large
    type: animal
    hit_dice: 5d8
    climb: 10
    reach: 5
    abilities: {str: 22, dex: 17, con: 19, int: 2, wis: 12}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 4
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    feats: [toughness]
    skills: {listen: 6}
    specials: [animal_rage]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_lion:
    description: A larger, fiercer lion, which pounces and holds on.
    challenge_rating: 5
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

  dire_bear:
    description: A monstrous bear whose grip few can break.
    challenge_rating: 7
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

  dire_tiger:
    description: The largest of the cats, which pounces, holds on and rakes.
    challenge_rating: 8
    size: large
    type: animal
    hit_dice: 16d8
    speed: 40
    reach: 5
    abilities: {str: 27, dex: 15, con: 17, int: 2, wis: 12}
    base_attack: 12
    base_saves: {fort: 10, ref: 10, will: 10}
    natural_armor: 6
    natural_weapons:
      - claw: {damage: 2d4, count: 2}
      - bite: {damage: 2d6, on_hit: [improved_grab]}
      - rake: {damage: 2d4, primary: true, bonuses: {attack: -1}}    # for the printed +18
    feats: [run, weapon_focus: claw]
    skills: {listen: 5}
    specials: [improved_grab, pounce]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  dire_shark:
    description: A huge shark that swallows its prey.
    challenge_rating: 9
    size: huge
    type: animal
    tags: [aquatic]
    hit_dice: 18d8
    speed: 60
    reach: 10
    abilities: {str: 23, dex: 15, con: 17, int: 1, wis: 12}
    base_attack: 13
    base_saves: {fort: 11, ref: 11, will: 11}
    natural_armor: 7
    natural_weapons: [bite: {damage: 2d8, on_hit: [improved_grab]}]
    feats: [toughness, toughness, toughness, toughness, weapon_focus: bite]
    skills: {listen: 11}
    specials: [improved_grab, seize, dire_shark_gullet]
    senses: {scent: 180}

# Open Game Content: see ../LICENSE.md.
#
# Wild animals of Medium size and up, from the weakest up.
specials:
  animal_rage:
    description: From the turn after it is first hurt, it rages to the end of the fight.
    trigger: damaged
    affects: self
    once: true
    effects:
      - triggers: [{trigger: turn_start, requires: not self.is.enraged, effects: [{condition: enraged, helpful: true}]}]
  cheetah_sprint:
    description: Once a fight it charges up to 500 feet.
    action: free
    uses: 1
    effects: [{switches: [sprints], rounds: 1, ends: attack, helpful: true}]

conditions:
  enraged:
    description: In the rage of a wounded animal.
    bonuses: {str: 4, con: 4, ac: -2}

creatures:
  baboon:
    description: A ground monkey with long teeth.
    challenge_rating: 1/2
    type: animal
    hit_dice: 1d8
    speed: 40
    climb: 30
    abilities: {str: 15, dex: 14, con: 12, int: 2, wis: 12, cha: 4}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d6}]
    skills: {listen: 4}
    senses: {scent: 30}

  hyena:
    description: A pack hunter whose bite trips.
    challenge_rating: 1
    type: animal
    hit_dice: 2d8
    speed: 50
    abilities: {str: 14, dex: 15, con: 15, int: 2, wis: 13, cha: 6}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d6, on_hit: [trip]}]
    skills: {listen: 5}
    specials: [trip]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  medium_viper:
    description: A snake with a weak bite and a strong venom.
    challenge_rating: 1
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

  wolf:
    description: A pack hunter whose bite drags its prey down.
    challenge_rating: 1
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

  ape:
    description: A strong climber with long arms.
    challenge_rating: 2
    size: large
    type: animal
    hit_dice: 4d8
    climb: 30
    abilities: {str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d6}]
    feats: [toughness]
    skills: {listen: 5}
    senses: {scent: 30}

  black_bear:
    description: A small bear.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 40
    abilities: {str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 2
    natural_weapons: [claw: {damage: 1d4, count: 2}, bite: {damage: 1d6}]
    feats: [run]
    skills: {listen: 3}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  bison:
    description: A horned grazer of the herds.
    challenge_rating: 2
    size: large
    type: animal
    hit_dice: 5d8
    speed: 40
    reach: 5
    abilities: {str: 22, con: 16, int: 2, wis: 11, cha: 4}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 4
    natural_weapons: [gore: {damage: 1d8}]
    skills: {listen: 7}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    missing: [stampede]

  boar:
    description: A wild pig that fights on until it is dead.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 40
    abilities: {str: 15, con: 17, int: 2, wis: 13, cha: 4}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 6
    natural_weapons: [gore: {damage: 1d8}]
    feats: [toughness]
    skills: {listen: 6}
    switches: [ferocity]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  cheetah:
    description: A swift cat that runs its prey down and trips it.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 50
    abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d6, on_hit: [trip]}, claw: {damage: 1d2, count: 2, on_hit: [trip]}]
    feats: [weapon_finesse]
    skills: {listen: 3}
    specials: [trip, cheetah_sprint]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    actions:
      sprint:
        do: use_special
        using: cheetah_sprint
        requires: self.nearest_enemy > 100 and self.nearest_enemy <= 500 and turn.actions_left == 2
        rank: 1
        base: 100

  leopard:
    description: A climbing cat that pounces, holds on and rakes.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 40
    climb: 20
    abilities: {str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 1
    natural_weapons:
      - bite: {damage: 1d6, on_hit: [improved_grab]}
      - claw: {damage: 1d3, count: 2}
      - rake: {damage: 1d3, primary: true}
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 5}
    specials: [improved_grab, pounce]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  monitor_lizard:
    description: A big lizard with a strong bite.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    abilities: {str: 17, dex: 15, con: 17, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d8}]
    feats: [great_fortitude]
    skills: {listen: 3}
    bonuses: {stability: 4, name: four legs}

  constrictor_snake:
    description: A snake that seizes small prey and squeezes it.
    challenge_rating: 2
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

  large_viper:
    description: A long snake with a strong venom.
    challenge_rating: 2
    size: large
    type: animal
    hit_dice: 3d8
    speed: 20
    climb: 20
    reach: 5
    abilities: {dex: 17, con: 11, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison]}]
    feats: [improved_initiative, weapon_finesse]
    skills: {balance: 8, listen: 4}
    specials: [poison]
    senses: {scent: 30}

  wolverine:
    description: A stocky hunter that rages when it is hurt.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    climb: 10
    burrow: 10
    abilities: {str: 14, dex: 15, con: 19, int: 2, wis: 12}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 2
    natural_weapons: [claw: {damage: 1d4, count: 2}, bite: {damage: 1d6}]
    feats: [toughness]
    skills: {listen: 5}
    specials: [animal_rage]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  lion:
    description: A big cat that pounces, and holds on with its jaws.
    challenge_rating: 3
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

  huge_viper:
    description: The largest of the venomous snakes.
    challenge_rating: 3
    size: huge
    type: animal
    hit_dice: 6d8
    speed: 20
    climb: 20
    reach: 10
    abilities: {str: 16, dex: 15, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 4
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 5
    natural_weapons: [bite: {damage: 1d6, on_hit: [poison]}]
    feats: [improved_initiative, run, weapon_focus: bite]
    skills: {balance: 8, listen: 6}
    specials: [poison]
    senses: {scent: 30}

  brown_bear:
    description: A heavy bear that pulls foes into a hug.
    challenge_rating: 4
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

  polar_bear:
    description: A great white bear that pulls foes into a hug.
    challenge_rating: 4
    size: large
    type: animal
    hit_dice: 8d8
    speed: 40
    reach: 5
    abilities: {str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6}
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}, bite: {damage: 2d6}]
    feats: [run]
    skills: {listen: 4}
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  rhinoceros:
    description: A thick-skinned grazer whose charge does double damage.
    challenge_rating: 4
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

  tiger:
    description: A great cat that pounces, holds on and rakes.
    challenge_rating: 4
    size: large
    type: animal
    hit_dice: 6d8
    speed: 40
    reach: 5
    abilities: {str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6}
    base_attack: 4
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 3
    natural_weapons:
      - claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}
      - bite: {damage: 2d6, on_hit: [improved_grab]}
      - rake: {damage: 1d8, primary: true}
    skills: {balance: 4, listen: 2}
    specials: [improved_grab, pounce]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  giant_constrictor_snake:
    description: A snake long enough to wrap up an ogre.
    challenge_rating: 5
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

  elephant:
    description: A huge grazer that gores, and tramples all that are smaller.
    challenge_rating: 7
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

  roc:
    description: A bird large enough to carry off a horse.
    challenge_rating: 9
    size: gargantuan
    type: animal
    hit_dice: 18d8
    speed: 20
    fly: 80
    reach: 15
    abilities: {str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11}
    base_attack: 13
    base_saves: {fort: 11, ref: 11, will: 6}
    natural_armor: 9
    natural_weapons:
      - talon: {damage: 2d6, count: 2, on_hit: [improved_grab]}
      - bite: {damage: 2d8, on_hit: [improved_grab]}
    feats: [flyby_attack, iron_will, multiattack, power_attack, wingover]
    skills: {listen: 9}
    specials:
      - improved_grab
      - snatch_grip
      - snatch_release
      - snatch_squeeze:
          max_size: medium
          effects:
            - {damage: 2d8, strength: 0.5, type: piercing, physical: true, only: [in_jaws]}
            - {damage: 2d6, strength: 1, type: slashing, physical: true, except: [in_jaws]}
    actions:
      fling:
        do: use_special
        using: snatch_release
        requires: self.threatened_by >= 2 and turn.standard_left and option.control > 0
        rank: 1
        base: 100

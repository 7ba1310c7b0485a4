# Open Game Content: see ../LICENSE.md.
#
# Giant insects. All are mindless.
specials:
  giant_bee_dies:
    description: It leaves its sting in the wound, and dies.
    trigger: hit
    needs_wound: true
    affects: self
    effects: [condition: dead]
  bombardier_acid_spray:
    description: A short cone of acid vapor.
    tags: [acid]
    affects: {cone: 10}
    cooldown: 1
    save: {fort: negates}
    effects: [{damage: 1d4+2, type: acid}]
  mantis_bite:
    description: On taking hold, it makes its bite for the turn as a primary attack.
    trigger: grapple
    requires: moment.using.grab
    effects:
      - then:
          effects:
            - {bonuses: {damage: "max(str_mod, 0) / 2 + 0.5"}, ends: attack, to_user: true}
            - {strike: bite, attack: 9}    # 5 for a secondary attack and 4 for the hold
      - {condition: mantis_has_bitten, to_user: true}

conditions:
  mantis_has_bitten:
    description: Has no more attacks before its next turn.
    switches: [no_attacks]
    triggers: [{trigger: turn_start, effects: [remove: [mantis_has_bitten]]}]

creatures:
  giant_ant_worker:
    description: An ant as long as a man, which holds on with its jaws.
    challenge_rating: 1
    type: vermin
    hit_dice: 2d8
    speed: 50
    climb: 20
    abilities: {int: none, wis: 11, cha: 9}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 7
    natural_weapons: [bite: {damage: 1d6, on_hit: [improved_grab]}]
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_ant_soldier:
    description: An ant that holds its prey and stings it with acid.
    challenge_rating: 2
    type: vermin
    hit_dice: 2d8
    speed: 50
    climb: 20
    abilities: {str: 14, con: 13, int: none, wis: 13, cha: 11}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 7
    natural_weapons:
      - bite: {damage: 2d4, on_hit: [improved_grab], strength: 1.5}
      - sting: {damage: 1d4, primary: true, strength: 0.5, extra_damage: {acid: 1d4}, switches: [rake]}
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_ant_queen:
    description: The largest ant of a nest.
    challenge_rating: 2
    size: large
    type: vermin
    hit_dice: 4d8
    speed: 40
    reach: 5
    abilities: {str: 16, dex: 9, con: 13, int: none, wis: 13, cha: 11}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 9
    natural_weapons: [bite: {damage: 2d6, on_hit: [improved_grab]}]
    specials: [improved_grab]
    senses: {scent: 30}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_bee:
    description: A five-foot bee, which dies once it has stung.
    challenge_rating: 1
    type: vermin
    hit_dice: 3d8
    speed: 20
    fly: 80
    abilities: {str: 11, dex: 14, con: 11, int: none, wis: 12, cha: 9}
    base_attack: 2
    base_saves: {fort: 3, ref: 1, will: 1}
    natural_armor: 2
    natural_weapons: [sting: {damage: 1d4, on_hit: [poison, giant_bee_dies]}]
    specials:
      - poison: {effects: [ability_damage: {con: 1d4}, {ability_damage: {con: 1d4}, after: 10}]}
      - giant_bee_dies
    switches: [hovers]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_bombardier_beetle:
    description: A beetle that sprays acid.
    challenge_rating: 2
    type: vermin
    hit_dice: 2d8
    abilities: {str: 13, con: 14, int: none, cha: 9}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 6
    natural_weapons: [bite: {damage: 1d4}]
    specials: [bombardier_acid_spray]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_fire_beetle:
    description: A small, glowing beetle with strong jaws.
    challenge_rating: 1/3
    size: small
    type: vermin
    hit_dice: 1d8
    abilities: {dex: 11, con: 11, int: none, cha: 7}
    base_saves: {fort: 2}
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d4}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_stag_beetle:
    description: An armored beetle that tramples.
    challenge_rating: 4
    size: large
    type: vermin
    hit_dice: 7d8
    speed: 20
    reach: 5
    abilities: {str: 23, con: 17, int: none, cha: 9}
    base_attack: 5
    base_saves: {fort: 5, ref: 2, will: 2}
    natural_armor: 10
    natural_weapons: [bite: {damage: 4d6}]
    specials:
      - trample: {effects: [{damage: 2d8, strength: 0.5, type: bludgeoning, physical: true}], max_size: medium}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_praying_mantis:
    description: A mantis that holds its prey in its claws and bites it.
    challenge_rating: 3
    size: large
    type: vermin
    hit_dice: 4d8
    speed: 20
    fly: 40
    reach: 5
    abilities: {str: 19, dex: 8, con: 15, int: none, wis: 14, cha: 11}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 6
    natural_weapons: [claw: {damage: 1d8, on_hit: [improved_grab]}, bite: {damage: 1d6}]
    specials: [improved_grab, mantis_bite]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_wasp:
    description: A wasp as big as a horse, whose sting numbs.
    challenge_rating: 3
    size: large
    type: vermin
    hit_dice: 5d8
    speed: 20
    fly: 60
    reach: 5
    abilities: {str: 18, dex: 12, con: 14, int: none, wis: 13, cha: 11}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 4
    natural_weapons: [sting: {damage: 1d3, on_hit: [poison]}]
    specials:
      - poison:
          effects: [{ability_damage: {dex: 1d6}}, {ability_damage: {dex: 1d6}, after: 10}]
    switches: [hovers]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

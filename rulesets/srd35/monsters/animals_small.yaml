# Open Game Content: see ../LICENSE.md.
#
# Wild animals of Small size and below, from the weakest up.
specials:
  weasel_attach:
    description: Its bite takes hold with no check, and only a pin removes it.
    trigger: hit
    requires: not self.is.grappling
    except: [incorporeal, swarm]
    effects: [hold: true, condition: latched_onto, {condition: latched_on, to_user: true}]
  weasel_gnaw:
    description: It deals the damage of its bite each turn that it starts attached and not pinned.
    trigger: turn_start
    requires: self.is.latched_on and self.is.grappling and not self.is.pinned
    affects: {aura: 5}
    only: [enemies, latched_onto]
    effects: [{damage: 1, type: piercing, physical: true, requires: moment.is_held}]    # 1d3-4 is always 1

conditions:
  latched_on:
    description: Clings to a foe until it is pinned, and has no Dexterity bonus to AC.
    switches: [holds_fast, loses_dex, no_attacks]
    triggers:
      - {trigger: turn_start, requires: not self.is.grappling, affects: self, effects: [remove: [latched_on]]}
      - {trigger: while, affects: {aura: 5}, requires: moment.is_held, only: [enemies], effects: [condition: prying]}
  latched_onto:
    description: Has a creature clinging to it.
    triggers: [{trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [latched_onto]]}]
  prying:
    description: Is in a hold with a clinging creature, which it can pull off by a pin.
    triggers:
      - trigger: grapple
        requires: moment.using.pin and target.is.latched_on
        effects: [{remove: [latched_on, stirge_attached], helpful: false}, release: true]

creatures:
  bat:
    description: A bat, which has no attack.
    challenge_rating: 1/10
    size: diminutive
    type: animal
    hit_dice: 1d8
    hp: 1
    speed: 5
    fly: 40
    abilities: {str: 1, dex: 15, int: 2, wis: 14, cha: 4}
    base_saves: {fort: 2, ref: 2}
    skills: {listen: 6}
    switches: [hovers]
    senses: {blindsense: 20}

  toad:
    description: A toad, which has no attack.
    challenge_rating: 1/10
    size: diminutive
    type: animal
    hit_dice: 1d8
    hp: 1
    speed: 5
    abilities: {str: 1, dex: 12, con: 11, int: 1, wis: 14, cha: 4}
    base_saves: {fort: 2, ref: 2}
    skills: {listen: 2}
    bonuses: {stability: 4, name: four legs}

  rat:
    description: A common rat.
    challenge_rating: 1/8
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 1
    speed: 15
    climb: 15
    abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [bite: {damage: 1d3}]
    feats: [weapon_finesse]
    skills: {balance: 8}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  lizard:
    description: A lizard a foot or two long.
    challenge_rating: 1/6
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 2
    speed: 20
    climb: 20
    abilities: {str: 3, dex: 15, int: 1, wis: 12, cha: 2}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [bite: {damage: 1d4}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 2}
    bonuses: {stability: 4, name: four legs}

  monkey:
    description: A small, nimble climber.
    challenge_rating: 1/6
    size: tiny
    type: animal
    hit_dice: 1d8
    climb: 30
    abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [bite: {damage: 1d3}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 2}

  raven:
    description: A black bird with weak claws.
    challenge_rating: 1/6
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 1
    speed: 10
    fly: 40
    abilities: {str: 1, dex: 15, int: 2, wis: 14, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [claw: {damage: 1d2}]
    feats: [weapon_finesse]
    skills: {listen: 1}

  cat:
    description: A house cat, so small that it must enter a foe's square to scratch.
    challenge_rating: 1/4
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

  owl:
    description: A night bird with keen ears.
    challenge_rating: 1/4
    size: tiny
    type: animal
    hit_dice: 1d8
    speed: 10
    fly: 40
    abilities: {str: 4, dex: 17, int: 2, wis: 14, cha: 4}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 2
    natural_weapons: [talon: {damage: 1d4}]
    feats: [weapon_finesse]
    skills: {listen: 12}

  weasel:
    description: A small hunter that bites and does not let go.
    challenge_rating: 1/4
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 2
    speed: 20
    climb: 20
    abilities: {str: 3, dex: 15, int: 2, wis: 12, cha: 5}
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [bite: {damage: 1d3, on_hit: [weasel_attach]}]
    feats: [weapon_finesse]
    skills: {balance: 8}
    specials: [weasel_attach, weasel_gnaw]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    actions:
      cling:
        do: end_turn
        requires: self.is.latched_on and self.is.grappling and not self.is.pinned
        rank: 1
        base: 100

  hawk:
    description: A small bird of prey.
    challenge_rating: 1/3
    size: tiny
    type: animal
    hit_dice: 1d8
    speed: 10
    fly: 60
    abilities: {str: 6, dex: 17, int: 2, wis: 14, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 2
    natural_weapons: [talon: {damage: 1d4}]
    feats: [weapon_finesse]

  tiny_viper:
    description: A very small snake with a strong venom.
    challenge_rating: 1/3
    size: tiny
    type: animal
    hit_dice: 1d8
    hp: 1
    speed: 15
    climb: 15
    abilities: {str: 4, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1, on_hit: [poison], strength: 0}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 5}
    specials: [poison]
    senses: {scent: 30}

  badger:
    description: A small burrower that rages when it is hurt.
    challenge_rating: 1/2
    size: small
    type: animal
    hit_dice: 1d8
    burrow: 10
    abilities: {str: 8, dex: 17, con: 15, int: 2, wis: 12, cha: 6}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 1
    natural_weapons: [claw: {damage: 1d2, count: 2}, bite: {damage: 1d3}]
    feats: [weapon_finesse]
    skills: {escape_artist: 4, listen: 2}
    specials: [animal_rage]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  eagle:
    description: A bird of prey, swift in the air and slow on foot.
    challenge_rating: 1/2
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

  small_viper:
    description: A small snake with a strong venom.
    challenge_rating: 1/2
    size: small
    type: animal
    hit_dice: 1d8
    speed: 20
    climb: 20
    abilities: {str: 6, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
    base_saves: {fort: 2, ref: 2}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d2, on_hit: [poison]}]
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 6}
    specials: [poison]
    senses: {scent: 30}

# Open Game Content: see ../LICENSE.md.
#
# Aberrations and magical beasts that eat gear, burrow or swallow, from the weakest up.
weapons:
  antennae: {natural: true, damage: none, touch: true, strength: 0}

conditions:
  seizing:
    description: Has taken hold of a foe since its last turn began.
    triggers: [{trigger: turn_start, effects: [remove: [seizing]]}]

specials:
  rust:
    description: Its touch ruins a piece of metal gear, first armor, then a shield, then the weapon in hand. Magic gear gets a save.
    trigger: hit
    save: &rust_save {ref: negates, bonus: 4}
    effects: [{destroy: any, made_of: [metal], save_if: magic}]
  rust_weapon:
    description: A metal weapon that wounds it is ruined, or if magic, gets a save.
    trigger: struck
    requires: moment.using.melee and moment.using.metal and moment.damage > 0
    save: *rust_save
    effects: [{destroy: weapon, made_of: [metal], save_if: magic}]

  seize:
    description: Notes a new hold, since a foe is swallowed no sooner than the turn after.
    trigger: grapple
    requires: moment.using.grab
    affects: self
    effects: [{condition: seizing, rounds: 1}]
  gizzard:
    description: A check won against a held foe swallows it, to be crushed and digested each round.
    trigger: grapple
    requires: not (moment.using.grab or self.is.seizing)
    max_size: huge
    effects:
      - swallow: {ac: 17, cut: 25, room: 8}
        max_size: large
        triggers: &digests
          - trigger: turn_start
            effects: [{damage: 2d8+12, type: bludgeoning, physical: true}, {damage: 8, type: acid}]
      - {swallow: {ac: 17, cut: 25, room: 16}, requires: target.size == huge, triggers: *digests}    # one fills it

creatures:
  rust_monster:
    description: A scavenger whose touch, and whose hide, turn metal to rust.
    challenge_rating: 3
    type: aberration
    hit_dice: 5d8
    speed: 40
    abilities: {dex: 17, con: 13, int: 2, wis: 13, cha: 8}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 5
    natural_weapons: [antennae: {on_hit: [rust]}, bite: {damage: 1d3}]
    skills: {listen: 6}
    specials: [rust, rust_weapon]
    senses: {scent: 90}
    bonuses: {stability: 4, name: four legs}

  bulette:
    description: An armored burrower that feels its prey's steps, and leaps on it with all four claws.
    challenge_rating: 7
    size: huge
    type: magical_beast
    hit_dice: 9d10
    speed: 40
    burrow: 10
    reach: 10
    abilities: {str: 27, dex: 15, con: 20, int: 2, wis: 13, cha: 6}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 12
    natural_weapons: [bite: {damage: 2d8}, claw: {damage: 2d6, count: 2}]
    full_attacks:
      - [bite, claw: 2]
      - [claw: {count: 4, attack: 5}]    # its leap
    feats: [iron_will, weapon_focus: bite]
    skills: {listen: 8}
    senses: {scent: 30, tremorsense: 60}
    bonuses: {stability: 4, name: four legs}

  purple_worm:
    description: A vast burrower with a venomous sting, which swallows its prey whole.
    challenge_rating: 12
    size: gargantuan
    type: magical_beast
    hit_dice: 16d10
    speed: 20
    burrow: 20
    reach: 15
    abilities: {str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8}
    base_attack: 16
    base_saves: {fort: 10, ref: 10, will: 5}
    natural_armor: 15
    natural_weapons:
      - bite: {damage: 2d8, on_hit: [improved_grab]}
      - sting: {damage: 2d6, on_hit: [poison]}
    feats: [awesome_blow, cleave, improved_bull_rush, power_attack, weapon_focus: bite, weapon_focus: sting]
    skills: {listen: 19}
    specials:
      - improved_grab
      - seize
      - gizzard
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 2d6}, after: 10}]
    senses: {tremorsense: 60}

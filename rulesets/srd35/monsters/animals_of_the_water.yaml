# Open Game Content: see ../LICENSE.md.
#
# Animals of rivers and seas, from the weakest up. One that only swims crosses the map at its swim speed.
specials:
  grab_any_size:
    description: A hit may also take hold of a foe of any size, at no risk.
    trigger: hit
    effects: [{maneuver: grapple, max_size: colossal}]
  bite_the_held:
    description: Each grapple check that it wins deals the damage of its bite.
    trigger: grapple
    effects: [{damage: 1d6, strength: 0.5, type: piercing, physical: true}]
  lose_tentacle:
    description: A tentacle that is cut off costs it 5 hit points.
    trigger: severed
    affects: self
    effects: [damage: 5]
  squid_ink:
    description: Once a minute, a cloud of ink in which nobody can see.
    action: free
    affects: {burst: 5}
    range: 5
    cooldown: 10
    effects: [{zone: {fog: true, condition: blinded, height: 10}, rounds: 10}]
  squid_jet:
    description: It spends its turn to shoot 240 feet straight away from the nearest foe, and gives no attacks of opportunity.
    action: full_round
    affects: {aura: 60}
    only: [enemies]
    targets: 1
    # A push always goes away from its user, so the foe is given the trigger that moves it.
    requires: not (self.is.grappling or self.is.jetting)
    effects: [{condition: jetting, rounds: 1, helpful: true, to_user: true}, {triggers: [{trigger: while, affects: {aura: 60}, only: [jetting], effects: [then: {effects: [remove: [jetting], push: 240]}]}], rounds: 1, helpful: false}]
  echolocation:
    description: It has no blindsight while it is deafened or in magical silence.
    trigger: while
    affects: self
    requires: self.is.deafened or self.is.in_silence
    effects: [switches: [no_senses]]

conditions:
  jetting:
    description: Is about to shoot away from a foe.

creatures:
  porpoise:
    description: A fast swimmer that finds its way by ear.
    challenge_rating: 1/2
    type: animal
    hit_dice: 2d8
    speed: 80
    abilities: {str: 11, dex: 17, con: 13, int: 2, wis: 12, cha: 6}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [slam: {damage: 2d4}]
    feats: [weapon_finesse]
    skills: {listen: 7}
    senses: {blindsight: 120}
    specials: [echolocation]

  manta_ray:
    description: A broad, peaceful fish that rams those who threaten it.
    challenge_rating: 1
    size: large
    type: animal
    tags: [aquatic]
    hit_dice: 4d8
    reach: 5
    abilities: {str: 15, dex: 11, int: 1, wis: 12, cha: 2}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [ram: {damage: 1d6, primary: false}]
    skills: {listen: 6}

  octopus:
    description: A small octopus that holds a foe of any size and bites it. Its ink and its jet need water.
    challenge_rating: 1
    size: small
    type: animal
    tags: [aquatic]
    hit_dice: 2d8
    speed: 20
    abilities: {str: 12, dex: 17, con: 11, int: 2, wis: 12, cha: 3}
    base_attack: 1
    base_saves: {fort: 3, ref: 3}
    natural_armor: 2
    natural_weapons: [arm: {damage: none, on_hit: [grab_any_size]}, bite: {damage: 1d3}]
    feats: [weapon_finesse]
    skills: {escape_artist: 10, listen: 1}
    specials:
      - grab_any_size
      - bite_the_held: {effects: [{damage: 1d3, strength: 0.5, type: piercing, physical: true}]}
    bonuses: {grapple: 4, type: racial}

  medium_shark:
    description: A shark as long as a man.
    challenge_rating: 1
    type: animal
    tags: [aquatic]
    hit_dice: 3d8
    speed: 60
    abilities: {str: 13, dex: 15, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d6}]
    feats: [weapon_finesse]
    skills: {listen: 5}
    senses: {scent: 180, blindsense: 30}

  squid:
    description: A squid that holds a foe of any size and bites it.
    challenge_rating: 1
    type: animal
    tags: [aquatic]
    hit_dice: 3d8
    speed: 60
    abilities: {str: 14, dex: 17, con: 11, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 3
    natural_weapons: [arm: {damage: none, on_hit: [grab_any_size]}, bite: {damage: 1d6}]
    skills: {listen: 6}
    specials: [grab_any_size, bite_the_held, squid_ink, squid_jet]
    bonuses: {grapple: 4, type: racial}
    actions:
      ink:
        do: use_special
        using: squid_ink
        requires: self.hp_fraction < 0.25 and self.threatened_by > 0
        rank: 2
        base: 100
      jet:
        do: use_special
        using: squid_jet
        requires: self.hp_fraction < 0.25 and self.threatened_by > 0 and action.uses == 0 and turn.actions_left == 2
        rank: 1
        base: 100

  crocodile:
    description: A river hunter that holds on with its jaws.
    challenge_rating: 2
    type: animal
    hit_dice: 3d8
    speed: 20
    abilities: {str: 19, dex: 12, con: 17, int: 1, wis: 12, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 4
    natural_weapons:
      - bite: {damage: 1d8, on_hit: [improved_grab], strength: 1.5}
      - tail_slap: {damage: 1d12, primary: true, strength: 1.5}
    full_attacks: [[bite], [tail_slap]]
    skills: {listen: 3}
    specials: [improved_grab]
    bonuses: {stability: 4, name: four legs}

  large_shark:
    description: A shark about 15 feet long.
    challenge_rating: 2
    size: large
    type: animal
    tags: [aquatic]
    hit_dice: 7d8
    speed: 60
    reach: 5
    abilities: {str: 17, dex: 15, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 5
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 4
    natural_weapons: [bite: {damage: 1d8}]
    feats: [great_fortitude, improved_initiative]
    skills: {listen: 7}
    senses: {scent: 180, blindsense: 30}

  giant_crocodile:
    description: A 20-foot crocodile that holds on with its jaws.
    challenge_rating: 4
    size: huge
    type: animal
    hit_dice: 7d8
    speed: 20
    reach: 10
    abilities: {str: 27, dex: 12, con: 19, int: 1, wis: 12, cha: 2}
    base_attack: 5
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 7
    natural_weapons:
      - bite: {damage: 2d8, on_hit: [improved_grab], strength: 1.5}
      - tail_slap: {damage: 1d12, primary: true, strength: 1.5}
    full_attacks: [[bite], [tail_slap]]
    skills: {listen: 4}
    specials: [improved_grab]
    bonuses: {stability: 4, name: four legs}

  huge_shark:
    description: A shark over 20 feet long.
    challenge_rating: 4
    size: huge
    type: animal
    tags: [aquatic]
    hit_dice: 10d8
    speed: 60
    reach: 10
    abilities: {str: 21, dex: 15, con: 15, int: 1, wis: 12, cha: 2}
    base_attack: 7
    base_saves: {fort: 7, ref: 7, will: 1}
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d6}]
    feats: [great_fortitude, improved_initiative, iron_will]
    skills: {listen: 9}
    senses: {scent: 180, blindsense: 30}

  orca:
    description: A whale that hunts.
    challenge_rating: 5
    size: huge
    type: animal
    hit_dice: 9d8
    speed: 50
    reach: 10
    abilities: {str: 27, dex: 15, con: 21, int: 2, wis: 14, cha: 6}
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 6
    natural_weapons: [bite: {damage: 2d6}]
    feats: [run, toughness]
    skills: {listen: 12}
    senses: {blindsight: 120}
    specials: [echolocation]

  baleen_whale:
    description: A great whale that strikes with its tail.
    challenge_rating: 6
    size: gargantuan
    type: animal
    hit_dice: 12d8
    speed: 40
    reach: 15
    abilities: {str: 35, dex: 13, con: 22, int: 2, wis: 12, cha: 6}
    base_attack: 9
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 9
    natural_weapons: [tail_slap: {damage: 1d8}]
    feats: [toughness, toughness, diehard]
    skills: {listen: 14}
    senses: {blindsight: 120}
    specials: [echolocation]

  cachalot_whale:
    description: A great toothed whale.
    challenge_rating: 7
    size: gargantuan
    type: animal
    hit_dice: 12d8
    speed: 40
    reach: 15
    abilities: {str: 35, dex: 13, con: 24, int: 2, wis: 14, cha: 6}
    base_attack: 9
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 9
    natural_weapons: [bite: {damage: 4d6}, tail_slap: {damage: 1d8}]
    feats: [toughness, diehard]
    skills: {listen: 13}
    senses: {blindsight: 120}
    specials: [echolocation]

  giant_octopus:
    description: An octopus whose eight tentacles hold and squeeze, and can be cut off. Its ink and its jet need water.
    challenge_rating: 8
    size: large
    type: animal
    tags: [aquatic]
    hit_dice: 8d8
    speed: 20
    abilities: {str: 20, dex: 15, con: 13, int: 2, wis: 12, cha: 3}
    base_attack: 6
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 7
    natural_weapons:
      - tentacle: {damage: 1d4, count: 8, reach: 20, on_hit: [grab_any_size], hit_points: 10}
      - bite: {damage: 1d8}
    feats: [toughness]
    skills: {escape_artist: 10, listen: 3}
    specials:
      - grab_any_size
      - constrict: {effects: [{damage: 2d8+1, strength: 1, type: bludgeoning, physical: true}]}
      - lose_tentacle

  giant_squid:
    description: A squid whose ten tentacles hold and squeeze, and can be cut off.
    challenge_rating: 9
    size: huge
    type: animal
    tags: [aquatic]
    hit_dice: 12d8
    speed: 80
    abilities: {str: 26, dex: 17, con: 13, int: 1, wis: 12, cha: 2}
    base_attack: 9
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 6
    natural_weapons:
      - tentacle: {damage: 1d6, count: 10, reach: 30, on_hit: [grab_any_size], hit_points: 10}
      - bite: {damage: 2d8}
    feats: [toughness, toughness, diehard]
    skills: {listen: 9}
    specials:
      - grab_any_size
      - constrict
      - lose_tentacle
      - squid_ink: {affects: {burst: 10}, effects: [{zone: {fog: true, condition: blinded, height: 20}, rounds: 10}]}
      - squid_jet:
          effects: [{condition: jetting, rounds: 1, helpful: true, to_user: true}, {triggers: [{trigger: while, affects: {aura: 60}, only: [jetting], effects: [then: {effects: [remove: [jetting], push: 320]}]}], rounds: 1, helpful: false}]
    bonuses: {grapple: 4, type: racial}
    actions:
      ink:
        do: use_special
        using: squid_ink
        requires: self.hp_fraction < 0.25 and self.threatened_by > 0
        rank: 2
        base: 100
      jet:
        do: use_special
        using: squid_jet
        requires: self.hp_fraction < 0.25 and self.threatened_by > 0 and action.uses == 0 and turn.actions_left == 2
        rank: 1
        base: 100

# Open Game Content: see ../LICENSE.md.
#
# Vermin, from the weakest up. All are mindless and venomous.
specials:
  throw_web:
    description: A web that it throws like a net, at a foe up to one size larger.
    unmodelled: [a thrown web's range increments]
    affects: ray
    range: 50
    uses: 8
    max_size: large
    effects: [{condition: entangled, escape: {str: 16, escape_artist: 12}}]

creatures:
  medium_monstrous_spider:
    description: A spider as big as a man, whose venom weakens.
    type: vermin
    hit_dice: 2d8
    climb: 20
    abilities: {str: 11, dex: 17, con: 12, int: none, cha: 2}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 1
    natural_weapons: [bite: {on_hit: [poison]}]
    feats: [weapon_finesse]
    specials:
      - poison:
          effects: [{ability_damage: {str: 1d4}}, {ability_damage: {str: 1d4}, after: 10}]
      - throw_web
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  huge_monstrous_centipede:
    description: A vast but frail crawler, whose venom numbs.
    size: huge
    type: vermin
    hit_dice: 6d8
    speed: 40
    climb: 40
    reach: 10
    abilities: {str: 17, dex: 15, con: 12, int: none, cha: 2}
    base_attack: 4
    base_saves: {fort: 5, ref: 2, will: 2}
    natural_armor: 6
    natural_weapons: [bite: {damage: 2d6, on_hit: [poison]}]
    specials:
      - poison:
          effects: [{ability_damage: {dex: 1d6}}, {ability_damage: {dex: 1d6}, after: 10}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  giant_wasp:
    description: A wasp as big as a horse, whose sting numbs.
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

  large_monstrous_scorpion:
    description: A scorpion that crushes with its pincers and has a deadly sting.
    size: large
    type: vermin
    hit_dice: 5d8
    speed: 50
    reach: 5
    abilities: {str: 19, con: 14, int: none, cha: 2}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 7
    natural_weapons:
      - claw: {damage: 1d6, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 1d6, on_hit: [poison]}
    specials:
      - poison:
          effects: [{ability_damage: {con: 1d4}}, {ability_damage: {con: 1d4}, after: 10}]
      - improved_grab
      - constrict
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

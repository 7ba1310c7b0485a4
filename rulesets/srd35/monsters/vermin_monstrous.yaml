# Open Game Content: see ../LICENSE.md.
#
# Monstrous centipedes, scorpions and spiders, each from the smallest up. The spiders are web-spinners.
# For a hunting spider, add 10 feet to `speed` and leave off `throw_web`.
specials:
  throw_web:
    description: A web that it throws like a net, at a foe up to one size larger. It goes with `web_range`.
    tags: [missile]
    provokes: true
    affects: ray
    range: 50
    uses: 8
    except: [incorporeal]
    max_size: large
    effects: [{condition: entangled, escape: {str: 16, escape_artist: 12, action: standard}}]
  web_range:
    description: Its ranged attacks are at -2 for each full 10 feet.
    bonuses:
      - {ranged_attack: -10}
      - {ranged_attack: 2, within: 45}
      - {ranged_attack: 2, within: 35}
      - {ranged_attack: 2, within: 25}
      - {ranged_attack: 2, within: 15}
      - {ranged_attack: 2, within: 5}
  scorpion_grip:
    description: It grapples with its Dexterity if that is better than its Strength.
    bonuses: {grapple: "max(dex_mod - str_mod, 0)"}

creatures:
  tiny_monstrous_centipede:
    description: A Tiny centipede, whose venom numbs.
    challenge_rating: 1/8
    size: tiny
    type: vermin
    hit_dice: 1d8
    hp: 1
    speed: 20
    climb: 20
    abilities: {str: 1, dex: 15, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_weapons: [bite: {damage: 1d3, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials: [poison: {effects: [ability_damage: {dex: 1}, {ability_damage: {dex: 1}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  small_monstrous_centipede:
    description: A Small centipede, whose venom numbs.
    challenge_rating: 1/4
    size: small
    type: vermin
    hit_dice: 1d8
    hp: 2
    climb: 30
    abilities: {str: 5, dex: 15, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials: [poison: {effects: [ability_damage: {dex: 1d2}, {ability_damage: {dex: 1d2}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  medium_monstrous_centipede:
    description: A Medium centipede, whose venom numbs.
    challenge_rating: 1/2
    type: vermin
    hit_dice: 1d8
    speed: 40
    climb: 40
    abilities: {str: 9, dex: 15, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d6, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials: [poison: {effects: [ability_damage: {dex: 1d3}, {ability_damage: {dex: 1d3}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  large_monstrous_centipede:
    description: A Large centipede, whose venom numbs.
    challenge_rating: 1
    size: large
    type: vermin
    hit_dice: 3d8
    speed: 40
    climb: 40
    reach: 5
    abilities: {str: 13, dex: 15, int: none, cha: 2}
    base_attack: 2
    base_saves: {fort: 3, ref: 1, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d8, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials: [poison: {effects: [ability_damage: {dex: 1d4}, {ability_damage: {dex: 1d4}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  huge_monstrous_centipede:
    description: A vast but frail crawler, whose venom numbs.
    challenge_rating: 2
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

  gargantuan_monstrous_centipede:
    description: A Gargantuan centipede, whose venom numbs.
    challenge_rating: 6
    size: gargantuan
    type: vermin
    hit_dice: 12d8
    speed: 40
    climb: 40
    reach: 15
    abilities: {str: 23, dex: 15, con: 12, int: none, cha: 2}
    base_attack: 9
    base_saves: {fort: 8, ref: 4, will: 4}
    natural_armor: 10
    natural_weapons: [bite: {damage: 2d8, on_hit: [poison]}]
    specials: [poison: {effects: [ability_damage: {dex: 1d8}, {ability_damage: {dex: 1d8}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  colossal_monstrous_centipede:
    description: A Colossal centipede, whose venom numbs.
    challenge_rating: 9
    size: colossal
    type: vermin
    hit_dice: 24d8
    speed: 40
    climb: 40
    reach: 20
    abilities: {str: 27, dex: 13, con: 12, int: none, cha: 2}
    base_attack: 18
    base_saves: {fort: 14, ref: 8, will: 8}
    natural_armor: 16
    natural_weapons: [bite: {damage: 4d6, on_hit: [poison]}]
    specials: [poison: {effects: [ability_damage: {dex: 2d6}, {ability_damage: {dex: 2d6}, after: 10}]}]
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  tiny_monstrous_scorpion:
    description: A Tiny scorpion, which crushes with its pincers and stings.
    challenge_rating: 1/4
    size: tiny
    type: vermin
    hit_dice: 1d8
    hp: 4
    speed: 20
    abilities: {str: 3, con: 14, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_armor: 2
    natural_weapons:
      - claw: {damage: 1d2, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 1d2, on_hit: [poison]}
    feats: [weapon_finesse]
    specials:
      - poison: {effects: [ability_damage: {con: 1}, {ability_damage: {con: 1}, after: 10}]}
      - constrict: {effects: [{damage: 1d2, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  small_monstrous_scorpion:
    description: A Small scorpion, which crushes with its pincers and stings.
    challenge_rating: 1/2
    size: small
    type: vermin
    hit_dice: 1d8
    abilities: {str: 9, con: 14, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_armor: 3
    natural_weapons:
      - claw: {damage: 1d3, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 1d3, on_hit: [poison]}
    feats: [weapon_finesse]
    specials:
      - poison: {effects: [ability_damage: {con: 1d2}, {ability_damage: {con: 1d2}, after: 10}]}
      - constrict: {effects: [{damage: 1d3, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  medium_monstrous_scorpion:
    description: A Medium scorpion, which crushes with its pincers and stings.
    challenge_rating: 1
    type: vermin
    hit_dice: 2d8
    speed: 40
    abilities: {str: 13, con: 14, int: none, cha: 2}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 4
    natural_weapons:
      - claw: {damage: 1d4, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 1d4, on_hit: [poison]}
    specials:
      - poison: {effects: [ability_damage: {con: 1d3}, {ability_damage: {con: 1d3}, after: 10}]}
      - constrict: {effects: [{damage: 1d4, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  large_monstrous_scorpion:
    description: A scorpion that crushes with its pincers and has a deadly sting.
    challenge_rating: 3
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
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  huge_monstrous_scorpion:
    description: A Huge scorpion, which crushes with its pincers and stings.
    challenge_rating: 7
    size: huge
    type: vermin
    hit_dice: 10d8
    speed: 50
    reach: 10
    abilities: {str: 23, con: 16, int: none, cha: 2}
    base_attack: 7
    base_saves: {fort: 7, ref: 3, will: 3}
    natural_armor: 12
    natural_weapons:
      - claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 2d4, on_hit: [poison]}
    specials:
      - poison: {effects: [ability_damage: {con: 1d6}, {ability_damage: {con: 1d6}, after: 10}]}
      - constrict: {effects: [{damage: 1d8, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  gargantuan_monstrous_scorpion:
    description: A Gargantuan scorpion, which crushes with its pincers and stings.
    challenge_rating: 10
    size: gargantuan
    type: vermin
    hit_dice: 20d8
    speed: 50
    reach: 15
    abilities: {str: 31, con: 16, int: none, cha: 2}
    base_attack: 15
    base_saves: {fort: 12, ref: 6, will: 6}
    natural_armor: 18
    natural_weapons:
      - claw: {damage: 2d6, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 2d6, on_hit: [poison]}
    specials:
      - poison: {effects: [ability_damage: {con: 1d8}, {ability_damage: {con: 1d8}, after: 10}]}
      - constrict: {effects: [{damage: 2d6, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  colossal_monstrous_scorpion:
    description: A Colossal scorpion, which crushes with its pincers and stings.
    challenge_rating: 12
    size: colossal
    type: vermin
    hit_dice: 40d8
    speed: 50
    abilities: {str: 35, dex: 8, con: 16, int: none, cha: 2}
    base_attack: 30
    base_saves: {fort: 22, ref: 13, will: 13}
    natural_armor: 25
    natural_weapons:
      - claw: {damage: 2d8, count: 2, on_hit: [improved_grab]}
      - sting: {damage: 2d8, on_hit: [poison]}
    specials:
      - poison: {effects: [ability_damage: {con: 1d10}, {ability_damage: {con: 1d10}, after: 10}]}
      - constrict: {effects: [{damage: 2d8, strength: 1, type: bludgeoning, physical: true}]}
      - improved_grab
      - scorpion_grip
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    space: 40
    archetype: mindless

  tiny_monstrous_spider:
    description: A Tiny spider, which throws webs and whose venom weakens.
    challenge_rating: 1/4
    size: tiny
    type: vermin
    hit_dice: 1d8
    hp: 2
    speed: 20
    climb: 10
    abilities: {str: 3, dex: 17, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_weapons: [bite: {damage: 1d3, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials:
      - poison: {effects: [ability_damage: {str: 1d2}, {ability_damage: {str: 1d2}, after: 10}]}
      - throw_web:
          max_size: small
          effects: [{condition: entangled, escape: {str: 14, escape_artist: 10, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  small_monstrous_spider:
    description: A Small spider, which throws webs and whose venom weakens.
    challenge_rating: 1/2
    size: small
    type: vermin
    hit_dice: 1d8
    climb: 20
    abilities: {str: 7, dex: 17, int: none, cha: 2}
    base_saves: {fort: 2}
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials:
      - poison: {effects: [ability_damage: {str: 1d3}, {ability_damage: {str: 1d3}, after: 10}]}
      - throw_web:
          max_size: medium
          effects: [{condition: entangled, escape: {str: 14, escape_artist: 10, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  medium_monstrous_spider:
    description: A Medium spider, which throws webs and whose venom weakens.
    challenge_rating: 1
    type: vermin
    hit_dice: 2d8
    climb: 20
    abilities: {str: 11, dex: 17, con: 12, int: none, cha: 2}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d6, on_hit: [poison]}]
    feats: [weapon_finesse]
    specials:
      - poison: {effects: [ability_damage: {str: 1d4}, {ability_damage: {str: 1d4}, after: 10}]}
      - throw_web
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  large_monstrous_spider:
    description: A Large spider, which throws webs and whose venom weakens.
    challenge_rating: 2
    size: large
    type: vermin
    hit_dice: 4d8
    climb: 20
    reach: 5
    abilities: {str: 15, dex: 17, con: 12, int: none, cha: 2}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d8, on_hit: [poison]}]
    specials:
      - poison: {effects: [ability_damage: {str: 1d6}, {ability_damage: {str: 1d6}, after: 10}]}
      - throw_web:
          max_size: huge
          effects: [{condition: entangled, escape: {str: 17, escape_artist: 13, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  huge_monstrous_spider:
    description: A Huge spider, which throws webs and whose venom weakens.
    challenge_rating: 5
    size: huge
    type: vermin
    hit_dice: 8d8
    climb: 20
    reach: 10
    abilities: {str: 19, dex: 17, con: 14, int: none, cha: 2}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d6, on_hit: [poison]}]
    specials:
      - poison: {effects: [ability_damage: {str: 1d8}, {ability_damage: {str: 1d8}, after: 10}]}
      - throw_web:
          max_size: gargantuan
          effects: [{condition: entangled, escape: {str: 20, escape_artist: 16, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  gargantuan_monstrous_spider:
    description: A Gargantuan spider, which throws webs and whose venom weakens.
    challenge_rating: 8
    size: gargantuan
    type: vermin
    hit_dice: 16d8
    climb: 20
    reach: 15
    abilities: {str: 25, dex: 17, con: 14, int: none, cha: 2}
    base_attack: 12
    base_saves: {fort: 10, ref: 5, will: 5}
    natural_armor: 10
    natural_weapons: [bite: {damage: 2d8, on_hit: [poison]}]
    specials:
      - poison: {effects: [ability_damage: {str: 2d6}, {ability_damage: {str: 2d6}, after: 10}]}
      - throw_web:
          max_size: colossal
          effects: [{condition: entangled, escape: {str: 24, escape_artist: 20, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    archetype: mindless

  colossal_monstrous_spider:
    description: A Colossal spider, which throws webs and whose venom weakens.
    challenge_rating: 11
    size: colossal
    type: vermin
    hit_dice: 32d8
    climb: 20
    abilities: {str: 31, dex: 15, con: 14, int: none, cha: 2}
    base_attack: 24
    base_saves: {fort: 18, ref: 10, will: 10}
    natural_armor: 18
    natural_weapons: [bite: {damage: 4d6, on_hit: [poison]}]
    specials:
      - poison: {effects: [ability_damage: {str: 2d8}, {ability_damage: {str: 2d8}, after: 10}]}
      - throw_web:
          max_size: colossal
          effects: [{condition: entangled, escape: {str: 32, escape_artist: 28, action: standard}}]
      - web_range
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    space: 40
    archetype: mindless

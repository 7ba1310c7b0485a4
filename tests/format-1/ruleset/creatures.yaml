creatures:
  knight:
    description: Hits whatever it swings at.
    size: medium
    type: folk
    hit_dice: 3d10+1d8
    hp: 200
    speed: 30
    abilities: {str: 18, dex: 12, con: 14, int: 10, wis: 10, cha: 8}
    base_attack: 5
    base_saves: {fort: 4, ref: 1, will: 1}
    armor: [mail: {enhancement: 1}]
    weapons: [sword: {enhancement: 1}, arbalest]
    feats: [follow_through, favourite: sword]
    skills: {heal: 20, escape_artist: 1}
    bonuses: [{attack: 20}, {trip: 20, disarm: 20, grapple: 20, bull_rush: 20}]
    items: {charm: 1}
    unmodelled: [heraldry]
  witch:
    hit_dice: 5d4
    hp: 200
    abilities: {int: 16}
    skills: {concentration: 1}
    caster: {level: 5, ability: int, arcane: true}
    spells: {hex: {count: 2, level: 3}, mire: 1, jolt: 1, ward: 1}
    items: {tonic: 1, hex_wand: {charges: 2}}
    specials: [rebuke]
    weapons: [staff]
  post: {hit_dice: 6d8, hp: 400, weapons: [sword], spell_resistance: 1}
  bones: {hit_dice: 2d12, type: undead, abilities: {con: none}, immunities: [necromancy]}
  rat: {size: small, type: animal, hit_dice: 1d2}
  scout:
    hit_dice: 2d8
    hp: 30
    weapons: [sword]
    off_hand: knife
    sneak_attack: 1d6
    caster: {level: 2, ability: cha}
    slots: {1: 2}
    known: [darts, lull]
    items: {tonic: 1}
    params: {nerve: 90%}
    actions: {stand_up: {base: 99}}
  chimera:
    extends: post
    size: large
    tags: [beastly]
    reach: 5
    fly: 40
    natural_armor: 3
    armor: [targe]
    natural_weapons: [fang: {count: 2, on_hit: [drag_down]}]
    full_attacks: [[sword: {attack: [0, -5], damage: 1}, fang: 2]]
    caster: {level: 1, ability: wis}
    spells: {mend: 1}
    items: {hex_scroll: 1}
    feats: [follow_through]
    specials: [breath, drag_down, knack, hide]
    switches: [evasion]
    resistances: {fire: 5}
    vulnerabilities: [acid]
    regeneration: {amount: 1, except: [fire]}
    fast_healing: 1
    concealment: 20%
    unmodelled: [a third head]

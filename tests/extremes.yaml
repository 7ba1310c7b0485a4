# Creatures at the ends of every range that the loader takes.
rules:
  dead_at: -1000
  massive_damage: 0
  flanking_bonus: 1000
  charge_bonus: 1000
  range_penalty: 1000
conditions:
  swollen: {bonuses: [&more {str: 1000, con: 1000, hit_points: 1000, speed: 1000}, *more, *more, *more]}
spells:
  barrage:
    level: 9
    affects: target
    range: 10000
    shots: 100
    effects: [&hit {damage: 100d100+100000, type: fire}, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit,
      *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit,
      *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit, *hit,
      *hit, *hit, *hit, *hit]
  wither:
    level: 9
    affects: {burst: 1000}
    range: long
    only: [enemies]
    save: {fort: half, dc: 1000, bonus: 1000}
    effects:
      - {ability_penalty: {dex: 1d1+3999}, rounds: 100000}
      - {ability_damage: {wis: 100d100+100000}, after: 1, repeats: 1000}
      - {negative_levels: 100d100+100000, after: 2}
  swell:
    level: 9
    effects:
      - {temporary_hp: 100d100+100000, rounds: 100d100+100000}
      - {heal: 100d100+100000}
      - {condition: swollen, helpful: true}
creatures:
  most:
    size: colossal
    hit_dice: 100d100+100d100+100d100+100d100+100d100+100d100+100d100+100d100+100d100+100d100
    speed: 1000
    reach: 100
    abilities: {str: 1000, dex: 1000, con: 1000, int: 1000, wis: 1000, cha: 1000}
    base_attack: 1000
    base_saves: {fort: 1000, ref: 1000, will: 1000}
    bonuses: [&up {str: 1000, con: 1000, attack: 1000, damage: 1000, checks: 1000, initiative: 1000}, *up, *up, *up, *up]
    weapons: [greataxe: {damage: 1d2+100000, threat: 2, multiplier: 10, strength: 4, enhancement: 1000}]
    sneak_attack: 1d2+100000
    vulnerabilities: [fire]
    feats: [power_attack, great_cleave]
    caster: {level: 100, ability: int}
    spells: {barrage: 1000, wither: 1000, swell: 1000}
  undying:
    extends: most
    type: undead
    abilities: {con: none}
    hp: 1000000
    regeneration: {amount: 1000}
    fast_healing: 1000
  least:
    size: fine
    hit_dice: 1d1
    speed: 0
    abilities: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
    base_attack: -1000
    natural_armor: -1000
    bonuses: [&down {str: -1000, con: -1000, attack: -1000, damage: -1000, ac: -1000, hit_points: -1000}, *down, *down, *down, *down]
    weapons: [longbow: {damage: 1d1-100000, projectile: 10000, enhancement: -1000}]
    vulnerabilities: [fire]
    regeneration: {amount: 1000}
archetypes:
  blunt: {actions: {attack: {base: 1e15, inputs: {all: {value: self.hp * 1e15 * 1e15, weight: 1e15}}}}}

# Rule: ray of enfeeblement cannot take Strength below 1.
# Expected: Str 10, damaged to 4, stops at 1 under the ray.
creatures:
  sapper:
    hit_dice: 3d8
    natural_weapons: [claw: {on_hit: [ability_damage]}]
    specials: [ability_damage: {effects: [ability_damage: {str: 6}]}]
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {ray_of_enfeeblement: 1}}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 8x3
max_rounds: 1
sides:
  a: [{name: Sapper, creature: sapper, at: [5, 1]}, {name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [4, 1]}]
script:
  initiative: [Sapper, Mage]
  rolls: {Sapper: [15], Mage: [18]}
  orders:
    Sapper: {1: [attack: Dummy]}
    Mage: {1: [cast: {spell: ray_of_enfeeblement, target: Dummy}]}
expect:
  - {event: ability_damage, score: 4}
  - {event: effect, effect: ray_of_enfeeblement, active: true}
  - {event: condition, condition: helpless, times: 0}

# Rule: a caster needs a score of 10 + the spell's level to cast it.
# Expected: a wizard whose Intelligence is damaged to 8 cannot cast fireball.
creatures:
  sapper:
    hit_dice: 3d8
    natural_weapons: [claw: {on_hit: [ability_damage]}]
    specials: [ability_damage: {effects: [ability_damage: {int: 10}]}]
    archetype: idle
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {fireball: 1}}
map: 12x3
max_rounds: 1
sides:
  a: [{name: Sapper, creature: sapper, at: [2, 1]}]
  b: [{name: Mage, creature: mage, at: [1, 1]}]
script:
  initiative: [Sapper]
  rolls: {Sapper: [15]}
  orders:
    Sapper: {1: [attack: Mage]}
    Mage: {1: [step: [0, 1], cast: {spell: fireball, at: [6, 1]}]}
expect:
  - {event: ability_damage, score: 8}
  - {event: cast, times: 0}

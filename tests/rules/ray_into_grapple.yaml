# Rule: a ranged attack into a grapple strikes one of the grapplers at random. Arrows do.
# Expected: about half of the rays go at the ally.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {ray_of_frost: 1}}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 8x3
max_rounds: 1
sides:
  a: [{name: Ally, creature: dummy, at: [5, 1]}, {name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [4, 1]}]
script:
  initiative: [Ally, Mage]
  rolls: {Ally: [18, 18], Dummy: [2]}
  orders:
    Ally: {1: [grapple: Dummy]}
    Mage: {1: [cast: {spell: ray_of_frost, target: Dummy}]}
expect:
  - {event: condition, target: Dummy, condition: grappling, active: true}
  - {event: attack, actor: Mage, target: Ally, fights: 200, share: [30%, 70%]}

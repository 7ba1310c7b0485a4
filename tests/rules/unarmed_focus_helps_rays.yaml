# Rule: Weapon Focus is for one kind of weapon, and rays are a kind of their own.
# Expected: a ray at +4 (base attack).
creatures:
  mage: {hit_dice: 9d4, base_attack: 4, caster: {level: 9, ability: int}, spells: {ray_of_frost: 1},
         feats: [weapon_focus: unarmed_strike]}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 8x3
max_rounds: 1
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [4, 1]}]
script:
  initiative: [Mage]
  orders: {Mage: {1: [cast: {spell: ray_of_frost, target: Dummy}]}}
expect:
  - {event: attack, actor: Mage, bonus: 4}

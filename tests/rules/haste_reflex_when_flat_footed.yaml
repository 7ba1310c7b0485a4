# Rule: haste's +1 on Reflex saves is a dodge bonus, lost with the Dexterity bonus to AC.
# Expected: a stunned, hasted dummy saves at +0.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {fireball: 1}}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 12x3
max_rounds: 1
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [10, 1], spells: [haste], conditions: [stunned]}]
script:
  initiative: [Mage]
  orders: {Mage: {1: [cast: {spell: fireball, at: [10, 1]}]}}
expect:
  - {event: save, save: ref, bonus: 0}

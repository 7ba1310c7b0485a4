# Rule: touch of fatigue does nothing to a creature that is fatigued already.
# Expected: two castings leave it fatigued.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {touch_of_fatigue: 2}}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 4x3
max_rounds: 2
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [1, 1]}]
script:
  initiative: [Mage]
  rolls: {Mage: [15, 15], Dummy: [2, 2]}
  orders:
    Mage:
      1: [cast: {spell: touch_of_fatigue, target: Dummy}]
      2: [cast: {spell: touch_of_fatigue, target: Dummy}]
expect:
  - {event: condition, condition: fatigued, active: true}
  - {event: condition, condition: exhausted, times: 0}

# Rule: death ward stops every negative energy effect, and the SRD describes waves of fatigue
# and touch of fatigue as negative energy. Expected: no fatigue.
creatures:
  mage: {hit_dice: 9d4, hp: 100, base_attack: 4, abilities: {int: 18}, caster: {level: 9, ability: int}, archetype: idle, spells: {waves_of_fatigue: 1}}
  dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
map: 8x3
max_rounds: 1
sides:
  a: [{name: Mage, creature: mage, at: [0, 1]}]
  b: [{name: Dummy, creature: dummy, at: [3, 1], spells: [death_ward]}]
script:
  initiative: [Mage]
  orders: {Mage: {1: [cast: {spell: waves_of_fatigue, at: [3, 1]}]}}
expect:
  - {event: cast, spell: waves_of_fatigue}
  - {event: condition, condition: fatigued, times: 0}

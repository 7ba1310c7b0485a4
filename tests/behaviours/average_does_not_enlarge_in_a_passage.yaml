# A Large fighter would have to squeeze here, at -4 to hit and to AC.
creatures:
  mage: {hit_dice: 3d4, abilities: {int: 16}, caster: {level: 3, ability: int}, spells: [enlarge_person]}
map: 30x1
sides:
  tested:
    - {name: Mage, creature: mage, at: [0, 0]}
    - {name: Brute, creature: barbarian_5, at: [3, 0], archetype: idle}
  foes:
    - {creature: orc, at: [22, 0], archetype: idle}
max_rounds: 2
script:
  initiative: [Mage]
expect:
  - {event: form, times: 0}

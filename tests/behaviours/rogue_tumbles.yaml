# It tumbles through an ogre's reach, where one with no ranks would be struck.
creatures:
  acrobat: {hit_dice: 5d6, hp: 60, base_attack: 3, abilities: {dex: 18}, weapons: [rapier], skills: {tumble: 10}}
map: 10x6
sides:
  tested: [{name: Acrobat, creature: acrobat, at: [2, 2]}]
  foes: [{name: Ogre, creature: ogre, at: [6, 2], archetype: idle}]
max_rounds: 1
script:
  initiative: [Ogre]
expect:
  - {event: check, actor: Acrobat, check: tumble}
  - {event: attack, actor: Acrobat}
  - {event: attack, actor: Ogre, times: 0}

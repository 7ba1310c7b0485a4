# Cut off by a wall of stone, it hacks a way through and goes on to its foe.
creatures:
  mage: {hit_dice: 9d4, hp: 200, abilities: {int: 18}, caster: {level: 9, ability: int}, spells: [wall_of_stone]}
map: 14x5
sides:
  tested: [{name: Ogre, creature: ogre, at: [11, 1]}]
  foes: [{name: Mage, creature: mage, at: [0, 2], archetype: idle}]
max_rounds: 6
script:
  initiative: [Mage]
  orders: {Mage: {1: [cast: {spell: wall_of_stone, at: [5, 0], to: [5, 4]}]}}
expect:
  - {actor: Ogre, round: 2, chooses: break_through}
  - {event: attack, actor: Ogre, target: Mage}

# One who fights with a sword takes out a bow when the only foe is out of reach, however near it is.
creatures:
  soldier: {hit_dice: 4d10, base_attack: 4, abilities: {str: 16}, weapons: [longsword, shortbow]}
  kite: {hit_dice: 1d8, hp: 200, fly: 60, feats: [hover]}
map: 10x5
sides:
  tested: [{name: Soldier, creature: soldier, at: [2, 2]}]
  foes: [{name: Kite, creature: kite, at: [4, 2], height: 20, archetype: idle}]
max_rounds: 3
expect:
  - {event: attack, actor: Soldier, using: shortbow, times: 3}

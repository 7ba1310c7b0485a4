# With nobody to flank with, it feints as a move action and then makes a sneak attack.
creatures:
  fencer: {extends: rogue_5, skills: {bluff: 8}, feats: [improved_feint, weapon_finesse]}
  guard: {hit_dice: 2d10, hp: 100, base_attack: 2, abilities: {dex: 14}, weapons: [longsword]}
map: 6x3
sides:
  tested: [{name: Fencer, creature: fencer, at: [1, 1]}]
  foes: [{name: Guard, creature: guard, at: [2, 1], archetype: idle}]
max_rounds: 1
script:
  initiative: [Guard]
  rolls: {Fencer: [15, 15], Guard: [5]}
expect:
  - {actor: Fencer, decision: 1, chooses: feint}
  - {event: attack, actor: Fencer, ac: 10}
  - {event: damage, target: Guard, parts: [{sneak_attack: 3d6}]}

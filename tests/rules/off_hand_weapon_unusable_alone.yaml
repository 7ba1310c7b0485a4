# Rule: one who loses the main weapon still holds the off-hand one, and can fight with it.
# Expected: after the disarm the duelist stabs with the dagger.
creatures:
  duelist: {hit_dice: 6d10, base_attack: 6, weapons: [longsword], off_hand: dagger, archetype: mindless}
  fencer: {hit_dice: 6d10, base_attack: 6, weapons: [longsword], feats: [improved_disarm], archetype: idle}
map: 4x3
max_rounds: 1
sides:
  a: [{name: Fencer, creature: fencer, at: [0, 1]}]
  b: [{name: Duelist, creature: duelist, at: [1, 1]}]
script:
  initiative: [Fencer]
  rolls: {Fencer: [19], Duelist: [2]}
  orders:
    Fencer: {1: [disarm: Duelist]}
    Duelist: {1: [attack: {target: Fencer, using: dagger}]}
expect:
  - {event: drop, actor: Duelist, using: longsword}
  - {event: attack, actor: Duelist, using: dagger}

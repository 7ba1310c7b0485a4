# With its breath spent, it goes up to bite a foe who hangs in the air.
creatures:
  kite: {hit_dice: 1d8, hp: 400, fly: 60, feats: [hover]}
map: 24x12
sides:
  tested: [{name: Dragon, creature: young_red_dragon, at: [1, 5]}]
  foes: [{name: Kite, creature: kite, at: [10, 5], height: 50, archetype: idle}]
max_rounds: 5
expect:
  - {event: damage, source: Dragon, target: Kite, round: 1}
  - {event: attack, actor: Dragon, using: bite}
  - {event: move, actor: Dragon, pace: fall, times: 0}

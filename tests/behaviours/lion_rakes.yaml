# It pounces with its rakes, and goes on raking the foe that it has seized.
creatures:
  dummy: {hit_dice: 1d8, hp: 300}
map: 12x4
sides:
  tested: [{name: Lion, creature: lion, at: [0, 1]}]
  foes: [{name: Foe, creature: dummy, at: [7, 1], archetype: idle}]
max_rounds: 2
script:
  rolls: {Lion: [15, 15, 15, 15], Foe: [2]}
expect:
  - {event: attack, using: rake, round: 1, times: 2}
  - {event: attack, using: rake, round: 2, times: 2}

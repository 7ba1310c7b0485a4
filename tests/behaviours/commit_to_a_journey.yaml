# With `commit`, a move, a withdrawal or a following goes on until it arrives, though resting scores more after round 1.
creatures:
  soldier: {hit_dice: 1d8, hp: 100, weapons: [longsword], archetype: idle}
archetypes:
  rests: {actions: {rest: {do: end_turn, requires: round > 1, base: 1000}}}
  walks:
    extends: rests
    actions:
      go: {do: move, commit: true, base: 500, inputs: {nearer: {value: option.distance_to.camp, weight: -1}}}
  withdraws: {extends: walks, actions: {go: {do: withdraw}}}
  wavers: {extends: walks, actions: {go: {commit: false}}}
  follows: {extends: rests, actions: {go: {do: follow, commit: true, requires: target.tagged.vip, base: 500}}}
# Each has a lane of its own.
map: |
  ................................
  ################################
  ................................
  ################################
  ................................
  ################################
  ................................
markers: {camp: [[30, 0], [30, 4]]}
sides:
  tested:
    - {name: Walker, creature: soldier, at: [0, 0], archetype: walks}
    - {name: Leaver, creature: soldier, at: [1, 2], archetype: withdraws}
    - {name: Waverer, creature: soldier, at: [0, 4], archetype: wavers}
    - {name: Follower, creature: soldier, at: [0, 6], archetype: follows}
    - {creature: soldier, at: [31, 6], tags: [vip]}
  foes:
    - {creature: soldier, at: [0, 2]}
max_rounds: 4
script: {initiative: [Walker, Leaver, Waverer, Follower]}
expect:
  # Each covers 12 squares in a round.
  - {event: move, actor: Walker, round: 3, to: [30, 0]}
  - {event: move, actor: Leaver, round: 3, to: [30, 2], pace: withdraw}
  - {event: move, actor: Follower, round: 3, to: [30, 6]}
  - {actor: Walker, round: 4, chooses: rest}
  - {actor: Leaver, round: 4, chooses: rest}
  - {actor: Follower, round: 4, chooses: rest}
  - {actor: Waverer, round: 2, chooses: rest}

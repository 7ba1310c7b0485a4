# A signal is heard by the sender's allies, in the round in which it is sent and in the next.
creatures:
  soldier: {hit_dice: 1d8, weapons: [longsword], archetype: listener}
archetypes:
  listener:
    actions:
      heard: {do: end_turn, base: 1, inputs: {it: {value: signal.now}}}
  leader:
    extends: listener
    actions:
      call: {do: total_defense, requires: round == 1, base: 10, signals: [now]}
map: 12x4
sides:
  tested:
    - {name: Early, creature: soldier, at: [0, 0]}
    - {name: Leader, creature: soldier, at: [0, 1], archetype: leader}
    - {name: Late, creature: soldier, at: [0, 2]}
  foes:
    - {name: Foe, creature: soldier, at: [11, 0]}
max_rounds: 3
script: {initiative: [Early, Leader, Late, Foe]}
expect:
  - {event: signal, actor: Leader, using: now, times: 1}
  - {actor: Early, round: 1, scores: {heard: 1}}
  - {actor: Late, round: 1, scores: {heard: 2}}
  - {actor: Early, round: 2, scores: {heard: 2}}
  - {actor: Late, round: 2, scores: {heard: 2}}
  - {actor: Early, round: 3, scores: {heard: 1}}
  - {description: The sender does not hear itself, actor: Leader, round: 2, scores: {heard: 1}}
  - {description: Enemies do not hear it, actor: Foe, round: 1, scores: {heard: 1}}

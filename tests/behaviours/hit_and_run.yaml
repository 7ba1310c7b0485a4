# A five-foot step bars any other move, so one who means to run off afterwards must not take it.
creatures:
  soldier: {hit_dice: 1d8, hp: 100, weapons: [longsword]}
archetypes:
  stepper:
    actions:
      attack: {base: 10, inputs: {step: {if: option.steps, then: 5}}}
      move: {requires: not turn.standard_left, inputs: {away: {value: option.feet_moved, weight: 0.1}}}
  runner:
    extends: stepper
    actions:
      attack: {inputs: {step: {then: -5}}}
map: 30x30
sides:
  tested:
    - {name: Stepper, creature: soldier, at: [2, 2], archetype: stepper}
    - {name: Runner, creature: soldier, at: [20, 20], archetype: runner}
  foes:
    - {creature: soldier, at: [3, 2], archetype: idle}
    - {creature: soldier, at: [21, 20], archetype: idle}
max_rounds: 1
script:
  initiative: [Stepper, Runner]
expect:
  - {actor: Stepper, decision: 1, scores: {attack: 15}}
  - {event: move, actor: Stepper, pace: step}
  - {actor: Stepper, decision: 2, chooses: end_turn}
  - {actor: Runner, decision: 1, scores: {attack: 10}}
  - {event: move, actor: Runner, feet: 30}

# The runner is routed, and leaves the page dying.
ruleset: ruleset
include: [archetypes.yaml]
map: 40x2
rules: {standoff_rounds: 2}
archetypes:
  runaway: {actions: {withdraw: {base: 1, inputs: {far: {value: option.x, weight: 1}}}}}
  chaser: {actions: {approach: {base: 1, inputs: {far: {value: option.x, weight: 1}}}}}
creatures:
  hunter: {hit_dice: 9d8, speed: 20, weapons: [sword], archetype: chaser}
  runner: {hit_dice: 9d8, speed: 30, archetype: runaway}
sides:
  hunters: [{name: Hunter, creature: hunter, at: [0, 0]}]
  prey:
    - {name: Runner, creature: runner, at: [4, 0]}
    - {name: Page, creature: runner, at: [0, 1], hp: -1}
script: {initiative: [Runner, Hunter]}

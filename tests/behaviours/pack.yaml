# The nearer one could charge, but falls in behind its packmate and waits. Then both go in.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  runner: {extends: soldier, speed: 50}
map: 30x3
sides:
  pack:
    - {name: Near, creature: runner, at: [15, 0], archetype: pack}
    - {name: Far, creature: runner, at: [28, 2], archetype: pack}
  foes:
    - {name: Prey, creature: soldier, at: [0, 1], archetype: idle}
max_rounds: 2
script:
  initiative: [Prey, Near, Far]
expect:
  - {actor: Near, round: 1, chooses: delay, target: Far}
  - {event: attack, round: 1, times: 0}
  - {event: attack, round: 2, actor: Near}
  - {event: attack, round: 2, actor: Far}

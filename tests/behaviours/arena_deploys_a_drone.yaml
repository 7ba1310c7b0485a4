# A tinker who cannot reach its foe sends a drone.
ruleset: arena
map: 14x3
sides:
  blue: [{name: Tinker, creature: tinker, at: [0, 1]}]
  red: [{name: Foe, creature: ranger, at: [12, 1], archetype: idle}]
max_rounds: 2
expect:
  - {actor: Tinker, chooses: use_special, using: deploy}
  - {event: attack, actor: Drone 1, target: Foe}

# Beside a foe, a warden spends all three action points and its quick ability.
ruleset: arena
map: 8x3
sides:
  blue: [{name: Warden, creature: warden, at: [1, 1]}]
  red: [{name: Foe, creature: tinker, at: [2, 1], archetype: idle}]
max_rounds: 1
expect:
  - {event: use_special, special: rally, times: 1}
  - {event: use_special, special: shield_slam, times: 1}
  - {event: attack, actor: Warden, times: 2}

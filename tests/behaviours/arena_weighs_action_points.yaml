# Two shots of a strong bow do about 14 damage, and a piercing shot does 8 to one foe for the same two points.
ruleset: arena
creatures:
  archer: {extends: ranger, weapons: [bow: {damage: 1d6+5}], specials: [piercing_shot]}
map: 10x3
sides:
  blue: [{name: Archer, creature: archer, at: [0, 1]}]
  red: [{name: Foe, creature: mender, at: [8, 1], archetype: idle}]
max_rounds: 1
expect:
  - {event: use_special, special: piercing_shot, times: 0}

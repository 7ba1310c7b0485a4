# A sidestep avoids one shot a round, so the other two are worth taking.
ruleset: arena
creatures:
  archer: {extends: ranger, specials: []}
map: 10x3
sides:
  blue: [{name: Archer, creature: archer, at: [0, 1]}]
  red: [{name: Stalker, creature: stalker, at: [8, 1], archetype: idle}]
max_rounds: 1
expect:
  - {event: attack, actor: Archer, using: bow, times: 2}

# An archer backs away from a foe 10 feet off and shoots. One who is 60 feet off shoots from where
# it stands.
map: |
  ................
  ################
  ................
sides:
  tested:
    - {name: Near, creature: archer_1, at: [11, 0]}
    - {name: Far, creature: archer_1, at: [1, 2]}
  foes:
    - {name: Foe A, creature: zombie, at: [13, 0], archetype: idle}
    - {name: Foe B, creature: zombie, at: [13, 2], archetype: idle}
max_rounds: 1
script:
  initiative: [Near, Far]
expect:
  - {event: move, actor: Near, to: [{max: 10}, 0]}
  - {event: attack, actor: Near, ranged: true}
  - {event: move, actor: Far, times: 0}
  - {event: attack, actor: Far, ranged: true}

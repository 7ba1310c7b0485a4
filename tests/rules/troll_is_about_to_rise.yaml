# Rule: regeneration goes on while a troll is down. Expected: the fight goes on, and the troll is up again
# unless it is kept down.
creatures:
  tapper: {hit_dice: 5d10, base_attack: 5, weapons: [club: {damage: 2}], archetype: idle}
map: 6x4
max_rounds: 3
sides:
  party: [{name: Tapper, creature: tapper, at: [0, 1]}]
  foes: [{name: Troll, creature: troll, at: [1, 1], hp: 1, archetype: idle}]
script:
  initiative: [Tapper]
  rolls: {Tapper: [15]}
  orders: {Tapper: {1: [attack: Troll]}}
expect:
  - {event: condition, target: Troll, condition: unconscious, active: true}
  - {event: condition, target: Troll, condition: unconscious, active: false}

# A pyromancer puts its inferno on the three who stand together, and spares its ally.
ruleset: arena
map: 12x7
sides:
  blue:
    - {name: Pyromancer, creature: pyromancer, at: [0, 3]}
    - {name: Ally, creature: warden, at: [6, 3], archetype: idle}
  red: [{creature: ranger, count: 3, at: [8, 3], archetype: idle}]
max_rounds: 1
script: {initiative: [Pyromancer]}
expect:
  - {event: save, against: inferno, times: 3}
  - {event: damage, target: Ally, times: 0}

# A ranger roots the wardens who are coming for it.
ruleset: arena
map: 12x5
sides:
  blue: [{name: Ranger, creature: ranger, at: [0, 2]}]
  red: [{creature: warden, count: 2, at: [6, 2], archetype: idle}]
max_rounds: 1
expect:
  - {event: save, against: snare, times: 2}

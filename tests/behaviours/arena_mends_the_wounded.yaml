# A mender spends its mana on an ally who is badly hurt, and not on a scratch.
ruleset: arena
map: 12x5
sides:
  blue:
    - {name: Mender, creature: mender, at: [0, 2]}
    - {name: Hurt, creature: warden, at: [3, 1], hp: 10, archetype: idle}
    - {name: Scratched, creature: warden, at: [3, 3], hp: 50, archetype: idle}
  red: [{creature: ranger, at: [10, 2], archetype: idle}]
max_rounds: 1
expect:
  - {event: heal, target: Hurt}
  - {event: heal, target: Scratched, times: 0}

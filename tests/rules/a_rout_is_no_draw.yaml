# Expected: a side that does nothing but run has lost.
map: 24x24
sides:
  hunter: [{creature: owlbear, at: [2, 2]}]
  prey: [{creature: wolf, at: [12, 12], hp: 4, archetype: coward}]
expect:
  - {winner: hunter, win_rate: {min: 95%}, fights: 100}

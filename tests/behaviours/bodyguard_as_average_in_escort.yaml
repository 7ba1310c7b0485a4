# The baseline for bodyguard_wins_escort.yaml: the same fights, with `average` in the part.
include: [../../scenarios/escort.yaml]
archetypes:
  bodyguard: {extends: average, params: {leash: 10}}
expect:
  - {winner: court, win_rate: {max: 49%}, fights: 300}

# The baseline for healer_wins_shield_wall.yaml: the same fights, with `average` in the part.
include: [../../scenarios/shield_wall.yaml]
archetypes:
  healer: {extends: average}
expect:
  - {winner: party, win_rate: {max: 65%}, fights: 300}

# The baseline for sentry_wins_gatehouse.yaml: the same fights, with `average` in the part.
include: [../../scenarios/gatehouse.yaml]
archetypes:
  sentry: {extends: average, params: {patience: 8}}
expect:
  - {winner: watch, win_rate: {max: 47%}, fights: 300}

# `sentry` wins more often than `average` does in sentry_as_average_in_gatehouse.yaml.
include: [../../scenarios/gatehouse.yaml]
expect:
  - {winner: watch, win_rate: {min: 49%}, fights: 300}

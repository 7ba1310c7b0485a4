# `bodyguard` wins more often than `average` does in bodyguard_as_average_in_escort.yaml.
include: [../../scenarios/escort.yaml]
expect:
  - {winner: court, win_rate: {min: 53%}, fights: 300}

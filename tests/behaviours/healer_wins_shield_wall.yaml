# `healer` wins more often than `average` does in healer_as_average_in_shield_wall.yaml.
include: [../../scenarios/shield_wall.yaml]
expect:
  - {winner: party, win_rate: {min: 69%}, fights: 300}

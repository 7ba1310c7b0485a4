# `pack` wins more often than `average` does in pack_as_average_in_night_hunt.yaml.
include: [../../scenarios/night_hunt.yaml]
expect:
  - {winner: wolves, win_rate: {min: 55%}, fights: 300}

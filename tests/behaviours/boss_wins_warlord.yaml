# `boss` wins more often than `average` does in boss_as_average_in_warlord.yaml.
include: [../../scenarios/warlord.yaml]
expect:
  - {winner: court, win_rate: {min: 69%}, fights: 300}

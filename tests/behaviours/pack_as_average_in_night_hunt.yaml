# The baseline for pack_wins_night_hunt.yaml: the same fights, with `average` in the part.
include: [../../scenarios/night_hunt.yaml]
archetypes:
  pack: {extends: average}
expect:
  - {winner: wolves, win_rate: {max: 51%}, fights: 300}

# The baseline for boss_wins_warlord.yaml: the same fights, with `average` in the part.
include: [../../scenarios/warlord.yaml]
archetypes:
  boss: {extends: average}
expect:
  - {winner: court, win_rate: {max: 65%}, fights: 300}

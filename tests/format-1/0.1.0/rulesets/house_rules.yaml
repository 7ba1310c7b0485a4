# A quicker, deadlier game. Lay it over any scenario with `--with house_rules`.
rules:
  diagonals: equal            # every diagonal is 5 feet
  confirm_criticals: false    # a threat is a critical hit
  dead_at: 0                  # nobody is disabled or dying

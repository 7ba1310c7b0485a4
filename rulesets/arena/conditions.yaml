# What abilities leave on a unit. The ability says for how many rounds.
conditions:
  burning:
    description: Takes 3 flame damage as its turn starts.
    triggers: [{trigger: turn_start, effects: [{damage: 3, type: flame}]}]
  bleeding:
    description: Takes 2 blight damage as its turn ends.
    triggers: [{trigger: turn_end, effects: [{damage: 2, type: blight}]}]
  chilled:
    description: Slow and clumsy. A second chill freezes it.
    switches: [half_speed]
    bonuses: {attack: -2}
    worsens_to: frozen
  frozen: {description: Loses its turn., switches: [no_actions]}
  rooted: {description: Cannot move., switches: [immobile]}
  exposed: {description: Easier to hit., bonuses: {ac: -3, ward: -3}}

# An archetype whose weights are wrong on purpose, for `tune` to put right.
archetypes:
  blunderer:
    description: Spreads its blows, shuns flanks and walks into openings.
    actions:
      attack:
        base: 50
        inputs:
          wounded: {value: 1 - target.hp_fraction, weight: -20}
          flank: {if: option.flanks, then: -10}
          opening: {if: option.provokes, then: 15}
          walk: {value: option.feet_moved, weight: 0.2}
      approach:
        base: 10
        inputs:
          nearest: {value: target.distance, weight: -0.01}

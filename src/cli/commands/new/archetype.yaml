# An archetype: a way of fighting. Each action scores its `base` plus its inputs, for its best target
# and square, and the highest score above 0 is taken.
#
#   skirmish check FILE                          finds errors and likely mistakes
#   skirmish show archetype NAME --with FILE     prints it with all that it inherits
#   skirmish list inputs                         says what an expression can read
#
# To play it, give a creature or a side's entry `archetype: NAME`, and add `--with FILE`.
# `skirmish schema --help` says how to get completion and help in your editor.
archetypes:
  my_archetype:
    description: Picks on the wounded, and looks after itself when it is hurt.

    # It starts as `average`, whose scale is 20 for doing anything useful and 2 more for each hit
    # point that the deed is worth. Leave this out to start from nothing.
    extends: average

    # Numbers that expressions read as `params.NAME`, and that a creature may override.
    params: {nerve: 30%}

    actions:
      # An action that is named for a verb does that verb. These inputs join the inherited ones.
      attack:
        inputs:
          # `value` times `weight`.
          wounded: {value: 1 - target.hp_fraction, weight: 10}
          # `then` if it holds. This one replaces the points of an inherited input.
          flank: {if: option.flanks, then: 5}

      # Any other name needs `do`.
      drink:
        do: use_item
        using: healing
        # No score outvotes `requires`.
        requires: target.is_self and self.hp_fraction < params.nerve
        base: 30
        inputs:
          # A curve shapes a value from 0 to 1; see `skirmish list curves`.
          hurt: {value: self.hp_fraction, curve: falling, weight: 40}

      # `null` removes what is inherited.
      grapple: null

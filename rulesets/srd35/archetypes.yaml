# The built-in archetypes. `skirmish list inputs` says what each input means.
#
# The scale is shared: about 20 for doing anything useful at all, and 2 more for each hit point that
# it is worth. Moving up scores less than any attack, and what fear or a hold demands scores more.
archetypes:
  idle:
    description: Only ends its turn.

  mindless:
    description: Goes for the nearest foe. It does not flank, drink or avoid openings.
    actions:
      stand_up: {base: 200}
      attack:
        base: 100
        inputs:
          nearest: {value: target.distance, weight: -0.1}
          no_detour: {value: option.feet_moved, weight: -0.1}
          hardest: {value: option.hit_chance - 0.1 * option.flanks, weight: 0}
      approach:
        base: 50
        inputs:
          nearest: {value: "min(target.distance, 4000)", weight: -0.01}

  average:
    description: Fights with good sense.
    actions:
      attack:
        base: 20
        inputs:
          damage: {value: option.expected_damage, weight: 2}
          kill: {value: option.kill_chance, weight: 10}
          openings: {value: option.incoming_damage, weight: -3}
      cast:
        base: 20
        inputs:
          damage: {value: option.expected_damage + option.control + option.support + option.healing, weight: 2}
          redundant: {if: option.redundant, then: -100}
      approach:
        base: 10
        inputs:
          nearest: {value: "min(target.distance, 400)", weight: -0.01}

  dragon:
    extends: average

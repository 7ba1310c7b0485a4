# What an archetype can read of its allies and of markers, where it stands and where a move would end.
# Each action scores one input, plus 1 if that may be 0. A `there` action can move only to [4, 2].
creatures:
  soldier: {hit_dice: 1d8, weapons: [longsword], archetype: idle}
archetypes:
  probe:
    actions:
      ally: {do: end_turn, inputs: {it: {value: self.nearest_ally}}}
      near: {do: end_turn, inputs: {it: {value: self.allies_near}}}
      lady: {do: end_turn, inputs: {it: {value: self.distance_to.vip}}}
      gate: {do: end_turn, inputs: {it: {value: self.distance_to.gate}}}
      yard: {do: end_turn, base: 1, inputs: {it: {value: self.distance_to.yard}}}
      vault: {do: end_turn, inputs: {it: {value: self.distance_to.vault}}}
      late: {do: end_turn, inputs: {it: {value: self.distance_to.reserve}}}
      screens: {do: end_turn, base: 1, inputs: {it: {value: self.screens.vip}}}
      screened: {do: end_turn, base: 1, inputs: {it: {value: self.screened}}}
      in_reach: {do: end_turn, inputs: {it: {value: allies.in_reach}}}
      ally_there: {do: move, requires: &there option.x == 4 and option.y == 2, inputs: {it: {value: option.nearest_ally}}}
      near_there: {do: move, requires: *there, inputs: {it: {value: option.allies_near}}}
      lady_there: {do: move, requires: *there, inputs: {it: {value: option.distance_to.vip}}}
      gate_there: {do: move, requires: *there, base: 1, inputs: {it: {value: option.distance_to.gate}}}
      yard_there: {do: move, requires: *there, inputs: {it: {value: option.distance_to.yard}}}
      screens_there: {do: move, requires: *there, base: 1, inputs: {it: {value: option.screens.vip}}}
      screened_there: {do: move, requires: *there, base: 1, inputs: {it: {value: option.screened}}}
map: |
  ................
  ................
  ................
  ................
  ##.#############
  ................
markers: {gate: [4, 2], yard: [[0, 0], [1, 3]], vault: [0, 5]}
sides:
  tested:
    - {name: Probe, creature: soldier, at: [0, 2], archetype: probe}
    - {name: Lady, creature: soldier, at: [3, 2], tags: [vip]}
    - {name: Scout, creature: soldier, at: [4, 0]}
    - {name: Rear, creature: soldier, at: [0, 0]}
    - {name: Fallen, creature: soldier, at: [1, 1], hp: -5}
    - {creature: soldier, at: [1, 0], tags: [reserve], arrives: round >= 2}
  foes:
    - {creature: soldier, at: [15, 2]}
max_rounds: 2
script: {initiative: [Probe]}
expect:
  - description: The fallen do not count, and Rear is 10 feet off, Lady 15 and Scout 25
    actor: Probe
    scores: {ally: 10, near: 2, lady: 15, late: 10000}
  - description: The vault is 15 feet off through the wall, and 30 by the gap, whose corners cannot be cut
    actor: Probe
    scores: {gate: 20, yard: 1, vault: 30}
  - description: It starts behind Lady
    actor: Probe
    scores: {screens: 1, screened: 2}
  - description: A charge strikes from 13 squares, which is enough for Lady and Scout and not for Rear
    actor: Probe
    scores: {in_reach: 2}
  - description: At the gate it is beside Lady and before her, with Scout 10 feet off and Rear 25
    actor: Probe
    scores: {ally_there: 5, near_there: 2, lady_there: 5, gate_there: 1, yard_there: 15, screens_there: 2, screened_there: 1}

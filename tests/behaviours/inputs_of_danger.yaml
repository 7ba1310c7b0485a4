# What an archetype can read of the harm that it is open to. Each action scores one input, plus 1 if that may be 0.
# Every attack is at +0 against AC 10, so it hits 55% of the time, or 65% in a charge.
creatures:
  soldier: {hit_dice: 1d8, hp: 100, base_attack: 0, weapons: [longsword: {damage: 10, multiplier: 1}], archetype: idle}
  archer: {extends: soldier, speed: 0, weapons: [longbow: {damage: 4, multiplier: 1}]}
archetypes:
  probe:
    actions:
      danger: {do: end_turn, inputs: {it: {value: self.danger}}}
      cover: {do: end_turn, base: 1, inputs: {it: {value: self.cover}}}
      seen: {do: end_turn, inputs: {it: {value: self.seen_by}}}
      reached: {do: end_turn, inputs: {it: {value: self.reached_by}}}
      charged: {do: end_turn, inputs: {it: {value: self.charged_by}}}
      room: {do: end_turn, inputs: {it: {value: self.room, weight: 49}}}
      at_ease: {do: end_turn, base: 1, inputs: {it: {value: self.flanks + self.squeezes + self.snared}}}
      fear: {do: end_turn, inputs: {it: {value: self.distance_from_fear}}}
      danger_back: {do: move, requires: option.x == 5 and option.y == 0, inputs: {it: {value: option.danger}}}
      danger_far: {do: move, requires: option.x == 0 and option.y == 0, inputs: {it: {value: option.danger}}}
      danger_hidden: {do: move, requires: &hidden option.x == 0 and option.y == 2, base: 1, inputs: {it: {value: option.danger}}}
      cover_hidden: {do: move, requires: *hidden, inputs: {it: {value: option.cover}}}
      seen_hidden: {do: move, requires: *hidden, base: 1, inputs: {it: {value: option.seen_by}}}
map: |
  ................
  .####...........
  .#..............
sides:
  tested:
    - {name: Probe, creature: soldier, at: [8, 0], archetype: probe}
  foes:
    - {creature: soldier, at: [14, 0]}
    - {creature: archer, at: [12, 2]}
max_rounds: 1
script: {initiative: [Probe]}
expect:
  - description: A charge is worth 6.5 and an arrow 2.2
    actor: Probe
    scores: {danger: [8.69, 8.71], danger_back: [8.69, 8.71]}
  - description: In the open both see it, and only the soldier can get to it
    actor: Probe
    scores: {cover: 1, seen: 2, reached: 1, charged: 1, at_ease: 1, fear: 25}
  - description: Of the 7 by 7 squares around it, 7 by 3 are on the map
    actor: Probe
    scores: {room: [20.99, 21.01]}
  - description: Fourteen squares are too many for a charge
    actor: Probe
    scores: {danger_far: {max: 2.21}}
  - description: Round the corner nothing sees it or gets to it
    actor: Probe
    scores: {danger_hidden: 1, cover_hidden: 1, seen_hidden: 1}

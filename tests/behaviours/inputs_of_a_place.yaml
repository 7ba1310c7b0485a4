# What an archetype can read of the square where an option ends. Each action scores one input.
spells:
  tangle: {level: 2, affects: {spread: 20}, range: medium, effects: [zone: entangled]}
creatures:
  soldier: {hit_dice: 1d8, weapons: [longsword]}
  witch: {hit_dice: 3d4, caster: {level: 3, ability: int}, spells: {tangle: 1}}
archetypes:
  probe:
    actions:
      place: {do: total_defense, inputs: {place: {value: 1 + 10 * option.x + option.y}}}
      room: {do: total_defense, inputs: {room: {value: option.room, weight: 49}}}
      reached: {do: total_defense, inputs: {reached: {value: option.reached_by}}}
      charged: {do: total_defense, inputs: {charged: {value: option.charged_by}}}
      free: {do: total_defense, inputs: {free: {value: not option.snared}}}
      wade: {do: move, requires: option.snared, rank: 1, inputs: {far: {value: 100 - option.feet_moved}}}
map: 20x16
sides:
  tested:
    - {name: Probe, creature: soldier, at: [1, 0], archetype: probe}
  foes:
    # They move 6 squares and reach 1, so they strike from 7 squares away, and charge from 13.
    - {creature: soldier, at: [8, 0], archetype: idle}
    - {creature: soldier, at: [9, 0], archetype: idle}
    - {creature: soldier, at: [14, 0], archetype: idle}
    - {creature: soldier, at: [15, 0], archetype: idle}
    - {name: Witch, creature: witch, at: [19, 15], archetype: idle}
max_rounds: 1
script:
  initiative: [Witch, Probe]
  orders:
    Witch:
      1: [cast: {spell: tangle, at: [2, 8]}]
expect:
  # Of the 7 by 7 squares around it, 5 by 4 are on the map.
  - {actor: Probe, decision: 1, scores: {place: 11, room: [19.99, 20.01], reached: 1, charged: 3, free: 1}}
  # Three squares of floor lie before the tangle, whose first square costs 10 feet.
  - {event: move, actor: Probe, feet: 25}
  - {event: condition, target: Probe, condition: entangled, active: true}

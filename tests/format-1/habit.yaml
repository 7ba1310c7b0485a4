# An archer with a costly habit, for `review`, and an archetype that looks ahead.
map: 22x1
max_rounds: 30
creatures:
  bowman: {extends: elf_warrior, hp: 9, weapons: [longbow: {ammunition: 40}, dagger]}
  brute: {extends: orc, hp: 8, speed: 20, weapons: [falchion], archetype: planner}
archetypes:
  eager:
    actions:
      shoot: {do: attack, using: ranged, base: 20}
      stab: {do: attack, using: melee, base: 5}
      approach: {base: 10, inputs: {rash: {if: round <= 2, then: 30}}}
  planner: {extends: mindless, look_ahead: {options: 3, rollouts: 12}}
sides:
  elves: [{name: Ela, creature: bowman, at: [0, 0], archetype: eager}]
  orcs: [{creature: brute, at: [21, 0]}]

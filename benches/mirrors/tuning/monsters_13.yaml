description: Monsters and their followers on open ground.
map: 40x11
sides:
  west:
    - {creature: centaur, at: [2, 8], archetype: average_v1}
    - {creature: dire_wolf, at: [2, 2], archetype: average_v1}
    - {creature: elf_warrior, at: [1, 7], archetype: average_v1}
    - {creature: gnoll, at: [1, 6], archetype: average_v1}
    - {creature: halfling_warrior, at: [3, 0], archetype: average_v1}
  east:
    - {creature: centaur, at: [36, 8], archetype: average_v1}
    - {creature: dire_wolf, at: [36, 2], archetype: average_v1}
    - {creature: elf_warrior, at: [38, 7], archetype: average_v1}
    - {creature: gnoll, at: [38, 6], archetype: average_v1}
    - {creature: halfling_warrior, at: [36, 0], archetype: average_v1}

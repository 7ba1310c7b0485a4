# Elves with swords in hand shoot at orcs that are far off.
map: 40x7
sides:
  elves: [{name: Elf, creature: elf_warrior, count: 4, at: [0, 3]}]
  orcs: [{creature: orc, count: 4, at: [39, 3]}]
expect:
  - {event: attack, using: longbow, fights: 100}
  - {winner: elves, win_rate: {min: 60%}}

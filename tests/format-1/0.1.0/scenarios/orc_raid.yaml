name: Orc raid
description: Four new adventurers hold a farmyard against five orcs.
map: |
  ..................
  ..####.......~~...
  ..####.......~~~..
  ..................
  .........#........
  .........#........
  ..................
  ..~~.........###..
  ..~~~........###..
  .................>
sides:
  party:
    - {name: Fighter, creature: fighter_1, at: [6, 4]}
    - {name: Cleric, creature: cleric_1, at: [6, 5]}
    - {name: Rogue, creature: rogue_1, at: [5, 6]}
    - {name: Wizard, creature: wizard_1, at: [2, 5]}
  orcs:
    - {creature: orc, count: 5, at: [16, 6]}

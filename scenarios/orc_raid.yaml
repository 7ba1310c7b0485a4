name: Orc raid
description: Three new adventurers hold a farmyard against five orcs.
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
    - {name: Fighter, creature: fighter_1, at: [5, 4]}
    - {name: Cleric, creature: cleric_1, at: [5, 5]}
    - {name: Wizard, creature: wizard_1, at: [2, 5]}
  orcs:
    - {creature: orc, count: 3, at: [16, 4]}

name: Troll fen
description: Two trolls wade out of the reeds, and only fire and acid will keep them down.
map: |
  ~~~~....~~~~~___~~~~~~
  ~~...#....~~~~__~~..~~
  ~..........~~~~~~....~
  ......~~.......~.....~
  >.....~~~..#..........
  >.............~~...#..
  ...#.........~~~~.....
  ~.......##....~~~....~
  ~~~.....##..........~~
  ~~__~~......~~~...~~~~
  ~___~~~~..~~~~~~~~~~~~
sides:
  party:
    - {name: Hrolf, creature: barbarian_5, at: [5, 4]}
    - {name: Brand, creature: fighter_5, at: [5, 6]}
    - {name: Ember, creature: sorcerer_5, at: [2, 5]}
  trolls:
    - {name: Mudgut, creature: troll, at: [18, 2]}
    - {name: Longarm, creature: troll, at: [17, 7]}

name: The wolf pack
description: A worg and its wolves come at a camp of four new adventurers from every gap in the standing stones.
map: |
  .~~.......#.......~~.
  ~~...#.........#...~.
  .........~~..........
  .......#...#.#.......
  ..#..................
  ......#.......#....#.
  >.........~..........
  ......#.......#......
  .~...................
  .~~....#.#...#....#..
  ....#......~~........
  ..........~~~....~~.>
sides:
  party:
    - {name: Hrolf, creature: barbarian_1, at: [11, 5]}
    - {name: Brand, creature: fighter_1, at: [9, 6]}
    - {name: Oswin, creature: cleric_1, at: [11, 7]}
    - {name: Ash, creature: archer_1, at: [10, 7]}
  wolves:
    - {creature: wolf, count: 2, at: [19, 3]}
    - {name: Greymuzzle, creature: worg, at: [1, 2]}
    - {creature: wolf, at: [3, 11]}

name: The crypt
description: A cleric leads two friends down among the tombs, where a wight keeps court with the lesser dead.
map: |
  ########################
  ########.........#######
  ########..##.##..##....#
  #....###.........##....#
  >.......~..............>
  >.......~~...__......#.#
  #....###.....__..##....#
  ########.........##....#
  ########..##.##..#######
  ########~.......~#######
  ###########..###########
  #########......#########
  #########.#..#.#########
  ########################
sides:
  party:
    - {name: Brand, creature: fighter_5, at: [7, 4]}
    - {name: Oswin, creature: cleric_5, at: [7, 5]}
    - {name: Wren, creature: rogue_5, at: [5, 5]}
  undead:
    - {creature: skeleton, count: 4, at: [12, 3]}
    - {creature: zombie, count: 2, at: [11, 7]}
    - {creature: ghoul, count: 2, at: [11, 11]}
    - {creature: ogre_zombie, at: [15, 3]}
    - {creature: ghast, at: [20, 3]}
    - {name: Barrow King, creature: wight, at: [22, 5]}

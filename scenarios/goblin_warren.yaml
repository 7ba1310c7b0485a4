name: The goblin warren
description: Four adventurers, two of them casters, break into the tunnels of eight goblinoids and their beasts.
map: |
  ##########################
  ########......####.....###
  ########..~~...........###
  #....###..~...####..#....#
  >.............####.......#
  >..............###.......#
  #....###...#.............#
  ##.#####.........#..__...#
  ##.######..#######..__..##
  ##..#####..########.....##
  ###..........~~####..#####
  ########.............#####
  #########....#############
  ##########################
sides:
  party:
    - {name: Brand, creature: fighter_5, at: [6, 4]}
    - {name: Wren, creature: rogue_5, at: [6, 5]}
    - {name: Oswin, creature: cleric_5, at: [4, 5]}
    - {name: Ysolde, creature: wizard_5, at: [3, 4]}
  warren:
    - {creature: goblin, count: 2, at: [12, 3]}
    - {creature: bugbear, count: 2, at: [19, 2]}
    - {creature: worg, count: 2, at: [10, 11]}
    - {creature: ogre, at: [15, 6]}
    - {name: Old Gnaw, creature: troll, at: [22, 4]}

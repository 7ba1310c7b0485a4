name: The goblin warren
description: Four adventurers, two of them casters, break into a warren of goblins, their wolves and their big friends.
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
    - {name: Ysolde, creature: wizard_5, at: [3, 4], spells: [mage_armor]}
  warren:
    - {creature: goblin, count: 2, at: [12, 3]}
    - {creature: bugbear, count: 2, at: [19, 2]}
    - {creature: dire_wolf, count: 2, at: [9, 10]}
    - {creature: ogre, at: [15, 6]}
    - {name: Old Gnaw, creature: troll, at: [22, 4]}

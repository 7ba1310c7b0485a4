name: The giants' pass
description: Four heroes climb a mountain road under the rocks of a frost giant, its hill giants and its wolves.
map: |
  ##############################
  #####....######~~......#######
  ###.......####~~~..........###
  #..........~~~~~....##.......#
  >.....##....~~......##.......>
  >.....##.....................>
  >............................>
  #..........##.......~~.......#
  #...~~.....##......~~~~..##..#
  ##..~~~.............~~...##..#
  ___.......____..............##
  ______..________.....___...###
  ______________________________
sides:
  party:
    - {name: Aldric, creature: fighter_10, at: [5, 6]}
    - {name: Vesper, creature: rogue_10, at: [4, 5]}
    - {name: Maud, creature: cleric_10, at: [3, 7]}
    - {name: Ysolde, creature: wizard_10, at: [1, 5]}
  giants:
    - {name: Jarl, creature: frost_giant, at: [26, 4]}
    - {creature: hill_giant, at: [18, 1]}
    - {creature: hill_giant, at: [23, 5]}
    - {creature: hill_giant, at: [22, 9]}
    - {creature: winter_wolf, count: 2, at: [16, 7]}

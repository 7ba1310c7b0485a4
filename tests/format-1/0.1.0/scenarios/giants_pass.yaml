name: The giants' pass
description: Four heroes climb a mountain road under the rocks of three fire giants and a hill giant, with hounds running ahead.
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
    - {name: Ysolde, creature: wizard_10, at: [1, 5], spells: [mage_armor]}
  giants:
    - {name: Surt, creature: fire_giant, at: [26, 4]}
    - {creature: hill_giant, at: [17, 1]}
    - {name: Brenna, creature: fire_giant, at: [23, 5]}
    - {name: Logi, creature: fire_giant, at: [22, 9]}
    - {creature: hell_hound, count: 2, at: [16, 7]}

name: The owlbears' den
description: A mated pair of owlbears defends a cave, and hugs whoever comes in reach.
map: |
  ......~~##############
  ..#....~####......####
  ........###...~~....##
  .............~~~.....#
  >....................#
  >.......##......##...#
  ...#....###.....##...#
  .......~####.........#
  .~~...~~#####..__...##
  .~~~..~###############
sides:
  party:
    - {name: Hrolf, creature: barbarian_5, at: [7, 3]}
    - {name: Wren, creature: rogue_5, at: [7, 5]}
    - {name: Ysolde, creature: wizard_5, at: [4, 4]}
  owlbears:
    - {creature: owlbear, at: [14, 4]}
    - {creature: owlbear, at: [19, 6]}

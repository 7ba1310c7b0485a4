name: The owlbears' den
description: Two owlbears defend their cave, and a third comes home behind the intruders.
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
    - {name: Ysolde, creature: wizard_5, at: [4, 4], spells: [mage_armor]}
  owlbears:
    - {creature: owlbear, at: [14, 4]}
    - {creature: owlbear, at: [19, 6]}
    - {creature: owlbear, at: [0, 0], arrives: round >= 4}

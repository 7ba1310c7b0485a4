name: The medusa's lair
description: Four adventurers hunt a medusa and her snakes through a gallery of her former guests.
map: |
  ######################
  #####......~~....#####
  #####..#...~~.#....###
  #...#....#.......#...#
  >..........__........#
  >......#...__..#.....#
  #...#............#...#
  #####....#...#.....###
  #####..#...~~....#####
  #####.....~~~~...#####
  ######################
creatures:
  # Her gaze spares nobody, so she keeps pets that are proof against it.
  pet_viper: {extends: medium_viper, immunities: [petrification]}
  gargoyle: {extends: gargoyle, immunities: [petrification]}
sides:
  party:
    - {name: Brand, creature: fighter_5, at: [3, 4]}
    - {name: Oswin, creature: cleric_5, at: [3, 5]}
    - {name: Wren, creature: rogue_5, at: [2, 3]}
    - {name: Ash, creature: archer_5, at: [1, 5]}
  lair:
    - {name: Medusa, creature: medusa, at: [18, 4]}
    - {creature: pet_viper, count: 2, at: [11, 8]}
    - {creature: pet_viper, at: [11, 1]}
    - {creature: gargoyle, at: [14, 6]}

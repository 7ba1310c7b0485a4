name: The red dragon
description: Four heroes, warded against fire, face a young adult red dragon among the chasms of its cave.
map: |
  ############################
  #######.......###......#####
  #####..........__........###
  ####....##.....__.........##
  ###.....##......_....~~~~..#
  #..................~~~~~~..#
  >..................~~~~~~..#
  >...................~~~~~..#
  >..........................#
  #..............__..........#
  ###.....##.....___....##..##
  ####....##......__....##..##
  #####...........__.......###
  #######.......####.....#####
  ############################
sides:
  party:
    - {name: Aldric, creature: fighter_10, at: [7, 6], spells: &ward [resist_fire: {caster_level: 10}]}
    - {name: Maud, creature: cleric_10, at: [5, 7], spells: *ward}
    - {name: Sable, creature: archer_10, at: [4, 11], spells: *ward}
    - {name: Ysolde, creature: wizard_10, at: [4, 3], spells: *ward}
  dragon:
    - {name: Cinder, creature: young_adult_red_dragon, at: [21, 5]}

name: The bridge
description: Three veterans hold a narrow bridge over a gorge, as one wave of a war band follows another.
map: |
  ..##....._______....~~....
  ..##......______.....~....
  ........#______...........
  ........#______..#........
  >........................>
  >........................>
  ........#______..#........
  ..~~....#_______..........
  ..~~~.....______....~~.##.
  .........________...~~.##.
sides:
  party:
    - {name: Brand, creature: fighter_5, at: [9, 4]}
    - {name: Oswin, creature: cleric_5, at: [9, 5]}
    - {name: Ash, creature: archer_5, at: [6, 4]}
  war_band:
    - {creature: hobgoblin, count: 6, at: [19, 4]}
    - {creature: bugbear, count: 3, at: [24, 4], arrives: round >= 2}
    # The ogres come early if the van is cut down.
    - {creature: ogre, count: 2, at: [23, 2], arrives: round >= 5 or allies.standing <= 3}

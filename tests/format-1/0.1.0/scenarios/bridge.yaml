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
    - {creature: bugbear, count: 2, at: [24, 4], arrives: round >= 2}
    - {creature: ogre, at: [22, 2], arrives: round >= 3}
    # The chief comes early if the van is cut down.
    - {name: Grond, creature: hill_giant, at: [23, 5], arrives: round >= 6 or allies.standing <= 3}

name: Ambush on the forest road
description: Gnoll archers behind rocks and brambles surprise four travellers, and bugbears close the road.
map: |
  ..#....~~.....#....~~..#..
  .....~~~...........~......
  ...#..~.##.~~.##.~~..#....
  .~~....~~~~~~~~~~~.....~~.
  ..~..................#....
  >........................>
  >........................>
  ...#.................~~...
  .~~....~~~~~..~~~~~..~~.#.
  ..~..#..##.~~.##.~........
  .......~...........~~..#..
  ..#...~~~....#....~~~.....
surprised: [party]
creatures:
  gnoll_archer:
    extends: gnoll
    description: A gnoll with its bow in hand.
    weapons: [shortbow: {ammunition: 20}, battleaxe]
    armor: [leather]
sides:
  party:
    - {name: Hrolf, creature: barbarian_5, at: [13, 5]}
    - {name: Wren, creature: rogue_5, at: [12, 6]}
    - {name: Ember, creature: sorcerer_5, at: [10, 5], spells: [mage_armor]}
    - {name: Ash, creature: archer_5, at: [9, 6]}
  bandits:
    - {creature: gnoll_archer, at: [7, 2]}
    - {creature: gnoll_archer, at: [10, 2]}
    - {creature: gnoll_archer, at: [13, 2]}
    - {creature: gnoll_archer, at: [16, 2]}
    - {creature: gnoll_archer, at: [7, 9]}
    - {creature: gnoll_archer, at: [10, 9]}
    - {creature: gnoll_archer, at: [13, 9]}
    - {creature: gnoll_archer, at: [16, 9]}
    - {creature: bugbear, count: 4, at: [22, 4]}
    - {creature: bugbear, count: 3, at: [2, 7]}

name: The warlord
description: Four adventurers come for a warlord who is far faster than his guards. They lose heart when he is wounded, until he gets his second wind.
map: |
  ....................
  ....#.....#.....#...
  ....................
  ....................
  ....................
  ....#.....#.....#...
  ....................
sides:
  party:
    - {name: Brand, creature: fighter_2, at: [1, 2]}
    - {name: Hrolf, creature: barbarian_2, at: [1, 3]}
    - {name: Mara, creature: fighter_2, at: [1, 4]}
    - {name: Wren, creature: rogue_1, at: [0, 3]}
  court:
    - {name: Grak, creature: barbarian_3, at: [14, 3], archetype: boss}
    - {creature: dwarf_warrior, count: 7, at: [19, 2], tags: [minion]}
    - {creature: dwarf_warrior, count: 2, at: [19, 6], tags: [minion], arrives: tags.minion.standing <= 3}
triggers:
  - {name: first_blood, when: grak.hp_fraction < 75%, who: minion, conditions: [shaken]}
  - {name: second_wind, when: grak.hp_fraction < 40% and not grak.is_beaten, who: Grak, heal: 25%, signals: [fury]}
  - {name: rally, when: signal.fury, who: minion, remove: [shaken]}
  - {name: the_warlord_falls, when: grak.is_beaten, end: party}

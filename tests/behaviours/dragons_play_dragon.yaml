# The built-in creatures of the dragon type.
creatures:
  dummy: {hit_dice: 1d8, hp: 5000, immunities: [critical_hits, fort_saves]}
map: 45x12
sides:
  tested:
    - {name: Adult white dragon, creature: adult_white_dragon, at: [0, 0]}
    - {name: Juvenile blue dragon, creature: juvenile_blue_dragon, at: [5, 0]}
    - {name: Juvenile green dragon, creature: juvenile_green_dragon, at: [10, 0]}
    - {name: Wyrmling red dragon, creature: wyrmling_red_dragon, at: [15, 0]}
    - {name: Wyrmling white dragon, creature: wyrmling_white_dragon, at: [20, 0]}
    - {name: Young adult red dragon, creature: young_adult_red_dragon, at: [25, 0]}
    - {name: Young black dragon, creature: young_black_dragon, at: [30, 0]}
    - {name: Young red dragon, creature: young_red_dragon, at: [35, 0]}
    - {name: Young white dragon, creature: young_white_dragon, at: [40, 0]}
  foes:
    - {name: Foe, creature: dummy, at: [0, 11], archetype: idle}
max_rounds: 1
script:
  initiative: [Foe]
expect:
  - {event: decision, actor: Adult white dragon, archetype: dragon}
  - {event: decision, actor: Juvenile blue dragon, archetype: dragon}
  - {event: decision, actor: Juvenile green dragon, archetype: dragon}
  - {event: decision, actor: Wyrmling red dragon, archetype: dragon}
  - {event: decision, actor: Wyrmling white dragon, archetype: dragon}
  - {event: decision, actor: Young adult red dragon, archetype: dragon}
  - {event: decision, actor: Young black dragon, archetype: dragon}
  - {event: decision, actor: Young red dragon, archetype: dragon}
  - {event: decision, actor: Young white dragon, archetype: dragon}

ruleset: srd35
map: 4x2
sides:
  west: [{creature: orc, at: [0, 0], archetype: average}]
  east: [{creature: dire_wolf, at: [2, 0], archetype: mindless}]

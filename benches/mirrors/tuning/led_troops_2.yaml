description: A leader of level 5 and its troops on open ground.
map: 20x8
sides:
  west:
    - {creature: ranger_5, at: [0, 3], archetype: average_v1}
    - {creature: lizardfolk, at: [3, 2], archetype: average_v1}
    - {creature: lizardfolk, at: [0, 6], archetype: average_v1}
    - {creature: lizardfolk, at: [1, 5], archetype: average_v1}
    - {creature: lizardfolk, at: [3, 3], archetype: average_v1}
  east:
    - {creature: ranger_5, at: [19, 3], archetype: average_v1}
    - {creature: lizardfolk, at: [16, 2], archetype: average_v1}
    - {creature: lizardfolk, at: [19, 6], archetype: average_v1}
    - {creature: lizardfolk, at: [18, 5], archetype: average_v1}
    - {creature: lizardfolk, at: [16, 3], archetype: average_v1}

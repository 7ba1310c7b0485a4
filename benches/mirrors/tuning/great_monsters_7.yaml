description: Great monsters on open ground.
map: 28x9
sides:
  west:
    - {creature: ogre_mage, at: [3, 5], archetype: average_v1}
    - {creature: owlbear, at: [1, 1], archetype: average_v1}
    - {creature: gargoyle, at: [0, 4], archetype: average_v1}
  east:
    - {creature: ogre_mage, at: [23, 5], archetype: average_v1}
    - {creature: owlbear, at: [25, 1], archetype: average_v1}
    - {creature: gargoyle, at: [27, 4], archetype: average_v1}

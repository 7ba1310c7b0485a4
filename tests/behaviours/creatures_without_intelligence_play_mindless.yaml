# The built-in creatures that have no Intelligence score.
creatures:
  dummy: {hit_dice: 1d8, hp: 5000, immunities: [critical_hits, fort_saves]}
map: 50x12
sides:
  tested:
    - {name: Flesh golem, creature: flesh_golem, at: [0, 0]}
    - {name: Giant wasp, creature: giant_wasp, at: [5, 0]}
    - {name: Huge monstrous centipede, creature: huge_monstrous_centipede, at: [10, 0]}
    - {name: Large monstrous scorpion, creature: large_monstrous_scorpion, at: [15, 0]}
    - {name: Lemure, creature: lemure, at: [20, 0]}
    - {name: Medium monstrous spider, creature: medium_monstrous_spider, at: [25, 0]}
    - {name: Ogre zombie, creature: ogre_zombie, at: [30, 0]}
    - {name: Owlbear skeleton, creature: owlbear_skeleton, at: [35, 0]}
    - {name: Skeleton, creature: skeleton, at: [40, 0]}
    - {name: Zombie, creature: zombie, at: [45, 0]}
  foes:
    - {name: Foe, creature: dummy, at: [0, 11], archetype: idle}
max_rounds: 1
script:
  initiative: [Foe]
expect:
  - {event: decision, actor: Flesh golem, archetype: mindless}
  - {event: decision, actor: Giant wasp, archetype: mindless}
  - {event: decision, actor: Huge monstrous centipede, archetype: mindless}
  - {event: decision, actor: Large monstrous scorpion, archetype: mindless}
  - {event: decision, actor: Lemure, archetype: mindless}
  - {event: decision, actor: Medium monstrous spider, archetype: mindless}
  - {event: decision, actor: Ogre zombie, archetype: mindless}
  - {event: decision, actor: Owlbear skeleton, archetype: mindless}
  - {event: decision, actor: Skeleton, archetype: mindless}
  - {event: decision, actor: Zombie, archetype: mindless}

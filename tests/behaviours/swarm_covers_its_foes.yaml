# It settles where it covers both foes, and follows those who move off.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Swarm, creature: hellwasp_swarm, at: [0, 0]}
  foes:
    - {name: Foe, creature: soldier, at: [6, 3], archetype: idle}
    - {name: Other, creature: soldier, at: [7, 4], archetype: idle}
max_rounds: 2
script:
  initiative: [Swarm]
  orders: {Foe: {1: [move: [11, 3]]}, Other: {1: [move: [11, 4]]}}
expect:
  - {event: damage, source: Swarm, target: Foe, round: 1}
  - {event: damage, source: Swarm, target: Other, round: 1}
  - {event: damage, source: Swarm, round: 2}

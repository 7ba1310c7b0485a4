name: Reinforcements
description: One comes at a set round, and one when its side is down to a single fighter.

archetypes:
  headcount:
    actions:
      total_defense:
        inputs:
          foes: {value: enemies.standing, weight: 10}

creatures:
  subject: {hit_dice: 1d8, archetype: idle}

map: 9x4
sides:
  town:
    - {name: Lookout, creature: subject, at: [0, 0], archetype: headcount}
  raiders:
    - {name: Chief, creature: subject, at: [8, 0]}
    - {name: Scout, creature: subject, at: [8, 1]}
    - {name: Reserve, creature: subject, at: [8, 2], arrives: allies.standing < 2}
    - {name: Straggler, creature: subject, at: [8, 3], arrives: round >= 5}
triggers:
  - {name: stone, when: round >= 2, who: Scout, conditions: [petrified]}
max_rounds: 5

expect:
  - {actor: Lookout, round: 1, scores: {total_defense: 20}}
  - {event: arrive, actor: Reserve, round: 3, at: [8, 2]}
  - {actor: Lookout, round: 3, scores: {total_defense: 20}}
  - {event: arrive, actor: Straggler, round: 5, at: [8, 3]}
  - {actor: Lookout, round: 5, scores: {total_defense: 30}}
  - {event: arrive, times: 2}
  - {event: turn, actor: Straggler, times: 1}

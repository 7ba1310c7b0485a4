# It deals with the foe who is awake first, and then with the sleeper.
creatures:
  soldier: {hit_dice: 4d10, abilities: {str: 18}, base_attack: 4, weapons: [greatsword]}
map: 3x1
sides:
  tested:
    - {name: Soldier, creature: soldier, at: [1, 0]}
  foes:
    - {name: Sleeper, creature: orc, at: [0, 0], archetype: idle, conditions: [asleep]}
    - {name: Sentry, creature: orc, at: [2, 0], archetype: idle}
max_rounds: 2
script:
  rolls: {Soldier: [18]}
expect:
  - {actor: Soldier, round: 1, chooses: attack, target: Sentry}
  - {actor: Soldier, round: 2, chooses: coup_de_grace, target: Sleeper}

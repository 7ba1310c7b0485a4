# Each swordsman has a foe at hand that his blade cannot hurt, and walks on to a zombie.
# The one with a magic sword strikes the spectre.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
  knight: {extends: soldier, weapons: [longsword: {enhancement: 1}]}
  big_zombie: {extends: zombie, hp: 300}
map: 14x11
sides:
  tested:
    - {name: A, creature: soldier, at: [0, 0]}
    - {name: B, creature: soldier, at: [0, 3]}
    - {name: C, creature: soldier, at: [0, 7]}
    - {name: D, creature: knight, at: [0, 10]}
  foes:
    - {name: Spectre, creature: spectre, at: [2, 0], archetype: idle}
    - {name: Swarm, creature: hellwasp_swarm, at: [2, 3], archetype: idle}
    - {name: Pudding, creature: black_pudding, at: [4, 6], archetype: idle}
    - {name: Ghost, creature: spectre, at: [1, 10], archetype: idle}
    - {name: Zombie, creature: big_zombie, at: [11, 4], archetype: idle}
max_rounds: 5
rules: {opportunities: never}
script:
  initiative: [A]
expect:
  - {event: attack, actor: A, target: Spectre, opportunity: false, times: 0, fights: 5}
  - {event: attack, actor: B, target: Swarm, opportunity: false, times: 0, fights: 5}
  - {event: attack, actor: C, target: Pudding, opportunity: false, times: 0, fights: 5}
  - {event: attack, actor: A, target: Zombie}
  - {event: attack, actor: B, target: Zombie}
  - {event: attack, actor: C, target: Zombie}
  - {event: attack, actor: D, target: Ghost, round: 1}

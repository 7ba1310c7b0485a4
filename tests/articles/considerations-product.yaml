name: Multiplied considerations
description: Each input is scaled to 0..1 and they multiply, for each target, so that one 0 is a veto.

archetypes:
  weighing:
    actions:
      attack:
        combine: multiply
        inputs:
          my_health: {value: self.hp, normalize: {max: self.max_hp}}
          its_wounds: {value: target.hp, normalize: {max: target.max_hp}, curve: falling}

creatures:
  soldier: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: weighing}
  post: {hit_dice: 1d8, hp: 100, archetype: idle}

map: |
  ...#..#..
sides:
  line:
    - {name: Fresh, creature: soldier, at: [1, 0]}
    - {name: Worn, creature: soldier, at: [4, 0], hp: 50}
    - {name: Vetoed, creature: soldier, at: [7, 0]}
  posts:
    - {name: Scratched, creature: post, at: [0, 0], hp: 90}
    - {name: Battered, creature: post, at: [2, 0], hp: 40}
    - {creature: post, at: [5, 0], hp: 40}
    - {creature: post, at: [8, 0]}
max_rounds: 1

expect:
  - description: 1 x 0.6 for one target beats 1 x 0.1 for the other.
    actor: Fresh
    target: Battered
    scores: {attack: 0.6}
  - description: Half the health is half the score.
    actor: Worn
    chooses: attack
    scores: {attack: 0.3}
  - description: An unhurt target gives 1 x 0.
    actor: Vetoed
    scores: {attack: 0}
  - {actor: Vetoed, never_chooses: attack}

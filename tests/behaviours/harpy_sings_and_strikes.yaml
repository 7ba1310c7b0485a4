# She sings, the foe comes to her, and she goes on to attack him.
creatures:
  soldier: {hit_dice: 2d10, hp: 12, base_attack: 2, base_saves: {will: -5}, weapons: [longsword]}
map: 24x8
sides:
  tested: [{name: Harpy, creature: harpy, at: [1, 4]}]
  foes: [{name: Foe, creature: soldier, count: 2, at: [20, 4]}]
max_rounds: 20
script:
  initiative: [Harpy]
expect:
  - {actor: Harpy, round: 1, chooses: use_special, using: captivating_song}
  - {event: attack, actor: Harpy, ranged: false, fights: 10}
  - {winner: tested, win_rate: [70%, 100%], fights: 20}

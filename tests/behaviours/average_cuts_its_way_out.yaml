# One who is swallowed draws a dagger and cuts.
creatures:
  hero: {hit_dice: 10d10, hp: 500, abilities: {str: 24}, base_attack: 10, weapons: [longsword, dagger]}
map: 16x8
sides:
  tested:
    - {name: Worm, creature: purple_worm, at: [0, 0]}
  foes:
    - {name: Hero, creature: hero, at: [4, 1]}
max_rounds: 5
script:
  initiative: [Worm]
  rolls: {Worm: [15, 15, 15]}
  orders: {Worm: {1: [attack: Hero], 2: [pin: Hero]}}
expect:
  - {event: attack, actor: Hero, using: dagger, ac: 17}
  - {event: get_out, actor: Hero}

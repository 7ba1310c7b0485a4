# It takes no attack of opportunity that would only split a pudding and dissolve its sword.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Pudding, creature: black_pudding, at: [1, 0]}
  foes:
    - {name: Hero, creature: soldier, at: [0, 0]}
max_rounds: 2
script:
  initiative: [Pudding]
  orders: {Pudding: {1: [end_turn], 2: [move: [5, 0]]}}
expect:
  - {event: attack, actor: Hero, times: 0}

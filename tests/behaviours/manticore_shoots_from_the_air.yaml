# It stays out of reach for its four volleys, and then comes down to use its claws.
creatures:
  soldier: {hit_dice: 4d10, hp: 400, base_attack: 4, armor: [chain_shirt], weapons: [longsword]}
map: 20x12
sides:
  tested: [{name: Manticore, creature: manticore, at: [2, 5]}]
  foes: [{name: Foe, creature: soldier, at: [10, 5]}]
max_rounds: 7
script:
  initiative: [Manticore]
expect:
  - {event: attack, actor: Manticore, using: spike, times: 24}
  - {event: attack, actor: Foe, round: {max: 4}, times: 0}
  - {event: attack, actor: Manticore, using: claw, round: {min: 5}}

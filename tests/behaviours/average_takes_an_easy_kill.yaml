# One blow would drop the ogre beside it, so it strikes and leaves its potions for later.
map: 40x6
max_rounds: 1
sides:
  a: [{name: F, creature: fighter_10, at: [2, 2]}]
  b: [{name: Near, creature: ogre, at: [3, 2], hp: 2}, {name: Far, creature: ogre, at: [37, 2], archetype: idle}]
script: {initiative: [F]}
expect:
  - {event: attack, actor: F, target: Near, round: 1, fights: 20}

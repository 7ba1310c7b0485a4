# It darts in through an ogre's reach, strikes and leaves, and gives no attack of opportunity.
creatures:
  duellist:
    {hit_dice: 5d10, hp: 80, speed: 40, base_attack: 5, abilities: {dex: 16}, weapons: [rapier],
     feats: [spring_attack, weapon_finesse]}
map: 14x8
sides:
  tested: [{name: Duellist, creature: duellist, at: [4, 3]}]
  foes: [{name: Ogre, creature: ogre, at: [8, 3], archetype: idle}]
max_rounds: 2
script:
  initiative: [Ogre]
expect:
  - {event: attack, actor: Duellist, times: 2}
  - {actor: Duellist, round: 1, decision: 2, chooses: break_away}
  - {actor: Duellist, round: 2, decision: 2, chooses: break_away}
  - {event: attack, actor: Ogre, times: 0}

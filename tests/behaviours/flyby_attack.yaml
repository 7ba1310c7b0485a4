# It strikes in passing, and ends its turn away from a foe who makes no attacks of opportunity.
creatures:
  hawk: {extends: eagle, hp: 50, feats: [flyby_attack, weapon_finesse]}
  dummy: {hit_dice: 1d8, hp: 200, weapons: [longsword], switches: [no_opportunities]}
map: 20x7
sides:
  tested: [{name: Hawk, creature: hawk, at: [2, 3]}]
  foes: [{name: Foe, creature: dummy, at: [8, 3], archetype: idle}]
max_rounds: 1
expect:
  - {event: attack, actor: Hawk}
  - {actor: Hawk, decision: 2, chooses: break_away}

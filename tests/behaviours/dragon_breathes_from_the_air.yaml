# Foes who have only swords cannot answer its first breath.
creatures:
  soldier: {hit_dice: 8d10, hp: 200, base_attack: 8, weapons: [longsword]}
map: 24x12
sides:
  tested: [{name: Dragon, creature: young_red_dragon, at: [1, 5]}]
  foes: [{name: Foe, creature: soldier, count: 2, at: [9, 5]}]
max_rounds: 1
script:
  initiative: [Dragon]
expect:
  - {event: use_special, actor: Dragon, special: fire_breath}
  - {event: move, actor: Dragon, height: {min: 10}}
  - {event: attack, target: Dragon, times: 0}

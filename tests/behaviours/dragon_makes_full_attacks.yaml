# It breathes, and while its breath recharges it uses its bite, both claws, both wings and its tail.
creatures:
  dummy: {hit_dice: 1d8, hp: 1000}
  slow_dragon:
    extends: young_red_dragon
    specials: [fire_breath: {recharge: 1d4+2}]
map: 6x4
sides:
  tested:
    - {name: Dragon, creature: slow_dragon, at: [1, 1]}
  foes:
    - {name: Foe, creature: dummy, at: [3, 1], archetype: idle}
max_rounds: 2
script:
  initiative: [Dragon]
expect:
  - {actor: Dragon, round: 1, chooses: breathe}
  - {actor: Dragon, round: 2, never_chooses: breathe}
  - {event: attack, actor: Dragon, round: 2, times: 6}

# Four claws at +15 deal more than a bite and two at +10, so it leaps.
# From under the floor it feels a foe and comes up.
creatures:
  soldier: {hit_dice: 8d10, hp: 150, base_attack: 8, armor: [chainmail], weapons: [longsword]}
map: 16x8
sides:
  tested:
    - {name: Bulette, creature: bulette, at: [0, 0]}
    - {name: Buried, creature: bulette, at: [6, 5], height: -5}
  foes:
    - {name: Foe, creature: soldier, at: [3, 1], archetype: idle}
    - {name: Walker, creature: soldier, at: [12, 6], archetype: idle}
max_rounds: 2
script:
  initiative: [Bulette]
expect:
  - {event: attack, actor: Bulette, using: claw, round: 1, times: 4}
  - {event: attack, actor: Buried}

# No archetype names this monster or its special. It sprays its quills at the group, and then bites.
specials:
  quills: {affects: {cone: 30}, uses: 1, save: {ref: half}, effects: [{damage: 2d6}]}
creatures:
  quill_beast:
    hit_dice: 4d10
    base_attack: 4
    natural_weapons: [bite: {damage: 1d8}]
    specials: [quills]
map: 8x3
sides:
  tested:
    - {name: Beast, creature: quill_beast, at: [0, 1]}
  foes:
    - {name: Left, creature: zombie, at: [3, 0], archetype: idle}
    - {name: Middle, creature: zombie, at: [3, 1], archetype: idle}
    - {name: Right, creature: zombie, at: [3, 2], archetype: idle}
max_rounds: 2
script:
  initiative: [Beast]
expect:
  - {actor: Beast, round: 1, chooses: use_special, using: quills}
  - {event: save, round: 1, save: ref, times: 3}
  - {event: attack, actor: Beast, round: 2, using: bite}

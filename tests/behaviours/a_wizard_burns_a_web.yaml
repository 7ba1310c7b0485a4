# With Strength 8 no roll tears the web, so it burns its way free.
map: 20x1
sides:
  tested: [{name: Wizard, creature: wizard_4, at: [0, 0], conditions: [in_web, stuck]}]
  foes: [{creature: orc, at: [19, 0], archetype: idle}]
creatures:
  wizard_4: {extends: wizard_4, actions: {cast: null, shoot: null, use_item: null}}
max_rounds: 1
expect:
  - {event: use_item, actor: Wizard, item: tindertwigs, times: 1}
  - {event: damage, target: Wizard, times: 1}

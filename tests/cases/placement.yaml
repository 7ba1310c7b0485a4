# Where those stand whose squares the scenario does not give.
common:
  map: 12x6
  max_rounds: 1
cases:
  - name: A large companion finds room beside a master in the far corner
    scenario:
      sides:
        a: [{name: Druid, creature: druid_8, at: [11, 5], archetype: idle}]
        b: [{name: Orc, creature: orc, at: [0, 0], archetype: idle}]
    expect: [{event: start, roster: [{name: Druid, at: [11, 5]}, {span: 2}, {name: Orc}]}]

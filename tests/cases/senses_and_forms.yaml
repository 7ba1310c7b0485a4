# What a sense does not find, and what a change of form takes away.
common:
  map: 8x4
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A dread wraith's lifesense ignores the concealment of the living
    scenario:
      creatures: {hero: {hit_dice: 10d10, hp: 300, concealment: 100%, archetype: idle}}
      sides: &wraith
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: dread_wraith, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero}]

  - name: A dread wraith's lifesense is no help against the undead
    scenario:
      creatures: {hero: {type: undead, hit_dice: 10d10, hp: 300, concealment: 100%, archetype: idle}}
      sides: *wraith
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Monster}]
    never: [{event: damage, target: Hero}]

  - name: A phasm that has changed twice has a troll's Constitution and no racial bonus, for Fortitude +11
    scenario:
      creatures: {hero: {hit_dice: 10d10, hp: 300, caster: {level: 5, ability: int}, abilities: {int: 16}, spells: [blindness_deafness], archetype: idle}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: phasm, at: [5, 0], archetype: idle}]
      max_rounds: 2
      script:
        orders:
          Monster: {1: [use_special: {special: phasm_form, variant: griffon}], 2: [use_special: {special: phasm_form, variant: troll}]}
          Hero: {2: [cast: {spell: blindness_deafness, target: Monster}]}
    expect: [{event: save, bonus: 11}]

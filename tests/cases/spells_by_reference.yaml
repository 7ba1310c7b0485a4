# Clauses that a spell takes from another spell.
common:
  creatures:
    mage: {hit_dice: 16d4, hp: 100, caster: {level: 16, ability: int}, abilities: {int: 20}, archetype: idle}
    dummy: {hit_dice: 8d8, hp: 300, archetype: idle}
  map: 30x12
  max_rounds: 1
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [1, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: A holy aura keeps out a vampire's domination and a ghost's possession
    scenario:
      creatures:
        mage: {spells: [holy_aura]}
        dummy: {specials: [vampire_dominate, ghost_malevolence], abilities: {cha: 60}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: holy_aura]}
          B: {1: [use_special: {special: vampire_dominate, target: A}], 2: [use_special: {special: ghost_malevolence, target: A}]}
    expect: [{event: refused, actor: B, round: 2}]
    never: [{event: obey}]

  - name: Greater magic weapon gives a monk's fists +4 at the 16th level
    scenario:
      creatures: {mage: {tags: [monk], feats: [improved_unarmed_strike], spells: [greater_magic_weapon]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: greater_magic_weapon, target: A}], 2: [attack: B]}}}
    expect: [{event: attack, actor: A, bonus: 4, round: 2}]

  - name: Disintegrate ends a spiritual weapon
    scenario:
      creatures: {mage: {spells: [spiritual_weapon]}, dummy: {extends: mage, spells: [disintegrate]}}
      sides: {b: [{name: B, creature: dummy, at: [8, 3]}]}
      script:
        orders:
          A: {1: [cast: {spell: spiritual_weapon, at: [7, 3]}]}
          B: {1: [cast: {spell: disintegrate, variant: wall, at: [7, 3]}]}
    expect: [{event: vanish, round: 1}]

# Spells that shield, hinder or calm, and the lists of the summoning spells.
common:
  rules: {massive_damage: 0}
  creatures:
    # Its DCs are 15 and the spell's level.
    mage:
      hit_dice: 18d4
      hp: 100
      caster: {level: 18, ability: int}
      abilities: {int: 20}
      weapons: [longsword: {damage: 5}]
      archetype: idle
    # It has AC 10, no bonus on any roll, and weapons that always deal 5.
    dummy:
      hit_dice: 18d8
      hp: 300
      weapons: [longsword: {damage: 5}, longbow: {damage: 5}]
      archetype: idle
  map: 30x12
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [3, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: Shield other passes half of a wound to its caster
    scenario:
      creatures: {mage: {spells: [shield_other]}, dummy: {weapons: [longsword: {damage: 8}]}}
      sides: {a: &pair [*a, {name: C, creature: dummy, at: [2, 3]}]}
      script: {rolls: {B: [15]}, orders: {A: {1: [cast: {spell: shield_other, target: C}]}, B: {1: [attack: C]}}}
    expect: [{event: attack, ac: 11}]
    count: [{of: {event: damage, target: A, amount: 4}, is: 1}, {of: {event: damage, target: C, amount: 4}, is: 1}]

  - name: Shield other ends beyond close range, which is 35 feet at level 4
    scenario:
      creatures: {mage: {caster: {level: 4}, spells: [shield_other]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [7, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: shield_other, target: C}]}, C: {2: [move: [8, 3]]}}}
    expect: [{event: effect, target: C, effect: shield_other, active: false, round: 2}]
    never: [{event: effect, target: C, effect: shield_other, active: false, round: 1}]

  - name: Protection from arrows stops an arrow and not a sword
    scenario:
      creatures: {mage: {spells: [protection_from_arrows]}}
      max_rounds: 3
      script:
        rolls: {B: [15, 15]}
        orders:
          A: {1: [cast: {spell: protection_from_arrows, target: A}]}
          B: {1: [move: [1, 3], attack: A], 2: [move: [5, 3]], 3: [attack: {target: A, using: longbow}]}
    expect: [{event: damage, amount: 5, round: 1}, {event: attack, round: 3}]
    never: [{event: damage, amount: 5, round: 3}]

  - name: A wind wall turns an arrow
    scenario:
      creatures: {mage: {spells: [wind_wall]}, dummy: {weapons: [longbow]}}
      sides: {a: [{<<: *a, at: [4, 4]}], b: [{<<: *b, at: [14, 4]}]}
      script: {orders: {A: {1: [cast: {spell: wind_wall, at: [4, 4]}]}, B: {1: [attack: A]}}}
    expect: [{event: zone, effect: wind_wall}]
    never: [{event: attack}]

  - name: A wind wall keeps a stinking cloud out
    scenario:
      creatures: {mage: {spells: [wind_wall]}, dummy: {caster: {level: 5, ability: int}, abilities: {int: 14}, spells: [stinking_cloud]}}
      sides: {a: [{<<: *a, at: [4, 4]}], b: [{<<: *b, at: [14, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: wind_wall, at: [4, 4]}]}, B: {1: [cast: {spell: stinking_cloud, at: [7, 4]}]}}}
    never: [{event: save, actor: A}]

  - name: An attack on one calmed creature frees them all
    scenario:
      creatures: {mage: {spells: [calm_emotions]}}
      sides:
        a: [*a, {name: D, creature: dummy, at: [1, 8]}]
        b: [{<<: *b, at: [12, 3]}, {name: C, creature: dummy, at: [12, 4]}]
      script:
        initiative: [A, D]
        orders: {A: {1: [cast: {spell: calm_emotions, at: [12, 4]}]}, D: {1: [attack: {target: B, using: longbow}]}}
        rolls: {B: [2], C: [2]}
    count: [{of: {condition: calmed, active: true}, is: 2}, {of: {condition: calmed, active: false}, is: 2}]

  - name: Calm emotions lasts no more than a round a level
    scenario:
      creatures: {mage: {caster: {level: 3}, spells: [calm_emotions]}}
      sides: {b: [{<<: *b, at: [12, 3]}]}
      max_rounds: 4
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: calm_emotions, at: [12, 4]}], 2: [concentrate], 3: [concentrate], 4: [concentrate]}}
    expect: [{condition: calmed, active: false, round: 4}]
    count: [{of: {event: save}, is: 1}]

  - name: A levitating archer is out of reach, and shoots at -1 and then at -2
    scenario:
      creatures: {mage: {spells: [levitate], weapons: [longbow]}}
      max_rounds: 3
      script:
        orders:
          A: {1: [cast: levitate], 2: [attack: B], 3: [attack: B]}
          B: {3: [move: [1, 3], attack: A]}
    expect: [{event: attack, actor: A, bonus: -1}, {event: attack, actor: A, bonus: -2}, {event: refused, actor: B}]
    never: [{event: attack, actor: B}]

  - name: In overgrowth a Medium creature moves 5 feet and a Large one 10
    scenario:
      creatures: {mage: {spells: [plant_growth]}, big: {extends: dummy, size: large, speed: 40}}
      sides: {b: [{<<: *b, at: [20, 3]}, {name: C, creature: big, at: [20, 6]}]}
      max_rounds: 2
      script:
        initiative: [A, B, C]
        orders:
          A: {1: [cast: {spell: plant_growth, variant: middling, at: [20, 5]}]}
          B: {1: [move: [19, 3]], 2: [move: [16, 3]]}
          C: {1: [move: [18, 6]], 2: [move: [13, 6]]}
    expect: [{event: move, actor: B, feet: 5}, {event: move, actor: C, feet: 10}, {event: refused, actor: B}, {event: refused, actor: C}]

  - name: The tentacles of a Small caster still grapple at 8 and its level
    scenario:
      creatures: {mage: {size: small, spells: [black_tentacles]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      script: {orders: {A: {1: [cast: {spell: black_tentacles, at: [20, 3]}]}}}
    expect: [{actor: A, bonus: 26}]

  - name: Summon nature's ally III brings 1d4+1 wolves
    scenario:
      creatures: {mage: {spells: [summon_natures_ally_iii]}}
      max_rounds: 2
      script: {orders: {A: {1: &wolves [cast: {spell: summon_natures_ally_iii, variant: wolf, at: [6, 6]}], 2: *wolves}}}
    expect: [{event: turn, actor: Wolf 2}]
    never: [{event: turn, actor: Wolf 6}]

# The less usual clauses of spells that counter, grease, confuse, summon and teleport.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, base_attack: 4, weapons: [longsword], archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 200
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      spells: [confusion, dimension_door, dispel_magic, grease, magic_missile, spiritual_weapon]
      archetype: idle
  map: 24x7
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [7, 3]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: A counterspell needs 11 and the caster level of the spell
    scenario:
      sides: &mages {b: [{name: B, creature: mage, at: [7, 3]}]}
      script:
        rolls: {A: [11]}
        orders: &counter
          A: {1: [cast: {spell: dispel_magic, variant: counterspell, target: B}]}
          B: {1: [cast: {spell: magic_missile, target: A}]}
    expect: [{event: check, actor: A, check: dispel, bonus: 9, dc: 20, success: true}, {event: disrupted, actor: B}]
    never: [{event: damage}]

  - name: With less the spell goes off
    scenario: {sides: *mages, script: {rolls: {A: [10]}, orders: *counter}}
    expect: [{event: check, check: dispel, success: false}, {event: damage, target: A}]

  - name: A greased weapon takes a save in each round in which it is used
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [1, 3]}]}
      max_rounds: 3
      script:
        rolls: {B: [14, 15, 10, 14]}
        orders:
          A: {1: [cast: {spell: grease, variant: weapon, target: B}]}
          B: {1: [pick_up, attack: A], 2: [attack: A]}
    expect:
      - {event: drop, actor: B, round: 1}
      - {event: save, dc: 15, success: true, round: 1}
      - {event: attack, actor: B, round: 1}
      - {event: save, dc: 15, success: false, round: 2}
      - {event: drop, actor: B, round: 2}
    never: [{event: attack, round: 2}]

  - name: Greased armor gives +10 against a grab
    scenario:
      sides: {a: [*a, {name: C, creature: dummy, at: [4, 3]}], b: [{name: B, creature: dummy, at: [5, 3]}]}
      script:
        rolls: {B: [20]}
        orders: {A: {1: [cast: {spell: grease, variant: armor, target: C}]}, B: {1: [grapple: C]}}
    expect: [{event: contest, actor: B, bonus: 4, opposed: {bonus: 14}}]

  - name: The confused have an attack of opportunity only on one who has attacked them
    scenario:
      sides:
        a: [{name: A, creature: dummy, at: [6, 3]}, {name: C, creature: dummy, at: [8, 3]}]
        b: [{name: B, creature: dummy, at: [7, 3], conditions: [confused], archetype: mindless}]
      rules: {flat_footed: false}
      script: {initiative: [C, A], orders: {C: {1: [move: [12, 3]]}, A: {1: [attack: B, move: [2, 3]]}}}
    expect: [{event: attack, actor: B, target: A, opportunity: true}]
    never: [{event: attack, target: C, opportunity: true}]

  - name: Spell resistance that holds ends a spiritual weapon
    scenario:
      creatures: {dummy: {spell_resistance: 20}}
      script: {rolls: {A: [10]}, orders: {A: {1: &weapon [cast: {spell: spiritual_weapon, at: [6, 3]}]}}}
    expect: [{event: check, check: spell_resistance, dc: 20, success: false}, {event: vanish}]
    never: [{event: attack}]

  - name: Spell resistance that fails is not tried again
    scenario:
      creatures: {dummy: {spell_resistance: 20}}
      max_rounds: 3
      script: {rolls: {A: [11]}, orders: {A: {1: *weapon}}}
    count: [{of: {event: check}, is: 1}, {of: {event: attack}, is: 3}]

  - name: Turning a spiritual weapon on another foe takes its caster's move action
    scenario:
      creatures: {mage: {base_attack: 40}}
      sides: {b: [{name: B, creature: dummy, at: [7, 3], hp: -5}, {name: C, creature: dummy, at: [7, 4], hp: 0}, {name: D, creature: dummy, at: [9, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: *weapon, 3: [move: [0, 0], move: [0, 3]]}}}
    expect: [{event: direct, actor: A, target: D, round: 2}, {event: move, actor: A, round: 3}, {event: refused, actor: A}]

  - name: Dimension door takes along one ally for each three levels
    scenario:
      creatures: {mage: {caster: {level: 7}}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 2]}, {name: D, creature: dummy, at: [1, 3]}, {name: E, creature: dummy, at: [0, 4]}]}
      script: {orders: {A: {1: [cast: {spell: dimension_door, variant: together, at: [20, 3]}]}}}
    expect: [{event: move, actor: A, to: [20, 3], pace: teleport}]
    count: [{of: {event: move, pace: teleport}, is: 3}]

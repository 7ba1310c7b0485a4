# Bursts, spreads, cones and lines, and evading them.
common:
  spells:
    blast: {level: 3, affects: {burst: 20}, range: 100, save: {ref: half}, effects: [{damage: 28, type: fire}]}
    fan: {level: 3, affects: {cone: 30}, effects: [{damage: 5, type: cold}]}
    bolt: {level: 3, affects: {line: 30}, effects: [{damage: 5, type: electricity}]}
  creatures:
    mage:
      hit_dice: 5d4
      caster: {level: 5, ability: int}
      spells: {blast: 1, fan: 8, bolt: 4, fireball: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 14x14
  sides:
    casters: [{name: Mage, creature: mage, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [6, 6]}]
  max_rounds: 1
  script:
    initiative: [Foe, Mage]
    orders: {Mage: {1: [cast: {spell: blast, at: [6, 6]}]}}

cases:
  - name: A burst takes the squares whose far corner is within its radius
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [9, 6]}
          - {name: Diagonal, creature: foe, at: [8, 8]}
          - {name: West, creature: foe, at: [2, 5]}
          - {creature: foe, at: [9, 7]}
          - {creature: foe, at: [10, 6]}
          - {creature: foe, at: [1, 5]}
    expect: [{event: cast, targets: [Foe, Diagonal, West]}]

  # `*s` is any square, so these lists only count the squares.
  - name: A burst of 20 feet covers 44 squares
    scenario: {}
    expect:
      - event: cast
        area:
          [&s [{}, {}], *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
           *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
           *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
           *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s]

  - name: A cone of 30 feet covers 28 squares along any row or column
    scenario:
      sides: &central {casters: [{name: Mage, creature: mage, at: [7, 7]}], foes: [{name: Foe, creature: foe, at: [0, 0]}]}
      map: 15x15
      max_rounds: 4
      script:
        orders:
          Mage:
            1: [cast: {spell: fan, at: [7, 3]}]
            2: [cast: {spell: fan, at: [11, 7]}]
            3: [cast: {spell: fan, at: [7, 11]}]
            4: [cast: {spell: fan, at: [3, 7]}]
    count:
      - is: 4
        of:
          event: cast
          area:
            [*s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
             *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s]

  - name: A cone of 30 feet covers 24 squares along any diagonal
    scenario:
      sides: *central
      map: 15x15
      max_rounds: 4
      script:
        orders:
          Mage:
            1: [cast: {spell: fan, at: [4, 4]}]
            2: [cast: {spell: fan, at: [10, 4]}]
            3: [cast: {spell: fan, at: [10, 10]}]
            4: [cast: {spell: fan, at: [4, 10]}]
    count:
      - is: 4
        of:
          event: cast
          area:
            [*s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s,
             *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s]

  - name: A diagonal cone takes friend and foe in its quarter, and nobody beside or beyond it
    scenario:
      sides:
        casters: [&mage {name: Mage, creature: mage, at: [0, 0]}, {name: Ally, creature: foe, at: [1, 1]}]
        foes:
          - {name: Foe, creature: foe, at: [4, 4]}
          - {name: Edge, creature: foe, at: [6, 1]}
          - {creature: foe, at: [5, 4]}
          - {creature: foe, at: [6, 2]}
          - {creature: foe, at: [2, 0]}
      script: {orders: {Mage: {1: [cast: {spell: fan, at: [3, 3]}]}}}
    expect: [{event: cast, targets: [Ally, Foe, Edge]}]

  - name: A line along a row takes everyone in that row to its length
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [2, 0]}
          - {name: Last, creature: foe, at: [6, 0]}
          - {creature: foe, at: [7, 0]}
          - {creature: foe, at: [3, 1]}
      script: {orders: {Mage: {1: [cast: {spell: bolt, target: Foe}]}}}
    expect: [{event: cast, targets: [Foe, Last], area: [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]}]

  - name: A line keeps to its caster's row or column in every direction
    scenario:
      sides:
        casters: [{name: Mage, creature: mage, at: [7, 7]}]
        foes:
          - {name: Foe, creature: foe, at: [1, 7]}
          - {name: North, creature: foe, at: [7, 1]}
          - {name: South, creature: foe, at: [7, 13]}
      max_rounds: 3
      script:
        orders:
          Mage:
            1: [cast: {spell: bolt, at: [5, 7]}]
            2: [cast: {spell: bolt, at: [7, 5]}]
            3: [cast: {spell: bolt, at: [7, 9]}]
    expect: [{event: cast, targets: [Foe]}, {event: cast, targets: [North]}, {event: cast, targets: [South]}]

  - name: A diagonal line of 30 feet crosses four squares
    scenario:
      script: {orders: {Mage: {1: [cast: {spell: bolt, at: [3, 3]}]}}}
    expect: [{event: cast, targets: [], area: [[1, 1], [2, 2], [3, 3], [4, 4]]}]

  - name: A line aimed at a slant passes through its target
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [5, 2]}]}
      script: {orders: {Mage: {1: [cast: {spell: bolt, target: Foe}]}}}
    expect: [{event: damage, target: Foe}]

  - name: A wall stops a line
    scenario:
      map: "...#..."
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}, {creature: foe, at: [4, 0]}]}
      script: {orders: {Mage: {1: [cast: {spell: bolt, target: Foe}]}}}
    expect: [{event: cast, targets: [Foe]}]

  - name: A big creature is caught by one square, and only once by four
    scenario:
      creatures: {foe: {size: large}}
      sides: {foes: [{name: Foe, creature: foe, at: [8, 8]}, {name: Inside, creature: foe, at: [5, 5]}]}
    count: [{of: {event: damage, target: Foe}, is: 1}, {of: {event: damage, target: Inside}, is: 1}]

  - name: A caster is caught in its own burst
    scenario:
      script: {orders: {Mage: {1: [cast: {spell: blast, at: [1, 1]}]}}}
    expect: [{event: save, actor: Mage}, {event: damage, target: Mage}]

  - name: A burst does not go behind a wall
    scenario:
      map: &wall |
        .....#...
        .....#...
        .....#...
        .....#...
        .....#...
        .........
        .........
      sides: &behind
        foes: [{name: Foe, creature: foe, at: [6, 4]}, {name: Deep, creature: foe, at: [6, 2]}]
        casters: [{name: Mage, creature: mage, at: [0, 0]}]
      script: {orders: {Mage: {1: [cast: {spell: blast, at: [4, 4]}]}}}
    expect: [{event: cast, targets: []}]

  - name: A fireball spreads round the end of a wall as far as its radius lasts
    scenario:
      map: *wall
      sides: *behind
      script: {orders: {Mage: {1: [cast: {spell: fireball, at: [4, 4]}]}}}
    expect: [{event: cast, targets: [Foe]}]

  - name: A burst cannot be centred behind a wall
    scenario:
      map: *wall
      sides: *behind
      script: {orders: {Mage: {1: [cast: {spell: blast, at: [7, 1]}]}}}
    expect: [{event: refused, reason: there is no line of sight}]

  - name: A pool of Hit Dice takes the weakest first and wastes what is left
    scenario:
      spells: {blast: {hit_dice_pool: 4}}
      creatures: {middling: {extends: foe, hit_dice: 2d10}, strong: {extends: foe, hit_dice: 3d10}}
      sides:
        foes:
          - {creature: strong, at: [6, 6]}
          - {name: Middling, creature: middling, at: [7, 6]}
          - {name: Foe, creature: foe, at: [8, 6]}
    expect: [{event: cast, targets: [Foe, Middling]}]

  # Evasion
  - name: A Reflex save halves an area's damage
    scenario:
      sides: &pair {foes: [{name: Foe, creature: foe, at: [6, 6]}, {name: Slow, creature: foe, at: [7, 6]}]}
      script: &one_saves {rolls: {Foe: [20], Slow: [1]}}
    expect: &usual [{event: damage, target: Foe, amount: 14}, {event: damage, target: Slow, amount: 28}]

  - name: Evasion takes nothing on a save and everything on a failure
    scenario: {creatures: {foe: {specials: [evasion]}}, sides: *pair, script: *one_saves}
    expect: &evaded [{event: unaffected, target: Foe, reason: evasion}, {event: damage, target: Slow, amount: 28}]
    never: [{event: damage, target: Foe}]

  - name: Improved evasion takes nothing on a save and half on a failure
    scenario: {creatures: {foe: {switches: [improved_evasion]}}, sides: *pair, script: *one_saves}
    expect: [{event: unaffected, target: Foe, reason: evasion}, {event: damage, target: Slow, amount: 14}]

  - name: Evasion works in light armor
    scenario: {creatures: {foe: {switches: [evasion], armor: [chain_shirt]}}, sides: *pair, script: *one_saves}
    expect: *evaded

  - name: Evasion works while flat-footed
    scenario:
      creatures: {foe: {switches: [evasion]}}
      sides: *pair
      script: {initiative: [Mage], rolls: {Foe: [20], Slow: [1]}}
    expect: *evaded

  - name: Neither evasion works in medium armor
    scenario:
      creatures: {foe: {switches: [evasion, improved_evasion], armor: [breastplate]}}
      sides: *pair
      script: *one_saves
    expect: *usual

  - name: Neither evasion works for the helpless
    scenario:
      creatures: {foe: {switches: [evasion, improved_evasion]}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [6, 6], conditions: [paralyzed]}
          - {name: Slow, creature: foe, at: [7, 6], conditions: [paralyzed]}
      script: *one_saves
    expect: *usual

  - name: Evasion does not work while squeezing
    scenario:
      creatures: {foe: {switches: [evasion], size: large}}
      map: |
        ....######
        ..........
        ....######
      sides: {casters: [{name: Mage, creature: mage, at: [0, 1]}], foes: [{name: Foe, creature: foe, at: [2, 1]}]}
      script: {rolls: {Foe: [20]}, orders: {Foe: {1: [move: [6, 1]]}, Mage: {1: [cast: {spell: blast, at: [6, 1]}]}}}
    expect: [{event: condition, condition: squeezing}, {event: damage, target: Foe, amount: 14}]

  - name: Evasion is no help with a Fortitude save
    scenario:
      spells: {chill: {level: 3, affects: {burst: 20}, range: 100, save: {fort: half}, effects: [{damage: 28, type: cold}]}}
      creatures: {foe: {switches: [improved_evasion]}, mage: {spells: {chill: 1}}}
      sides: *pair
      script: {rolls: {Foe: [20], Slow: [1]}, orders: {Mage: {1: [cast: {spell: chill, at: [6, 6]}]}}}
    expect: *usual

# Walls and fog that are destroyed square by square, and zones that are rings.
common:
  creatures:
    # Its sword always deals 16, and it has two attacks and no bonus on saves.
    dummy: {hit_dice: 9d8, hp: 200, base_attack: 6, weapons: [longsword: {damage: 16}], specials: [flare, frost], archetype: idle}
    mage:
      hit_dice: 12d4
      hp: 200
      abilities: {int: 18}
      caster: {level: 12, ability: int}
      spells: [obscuring_mist, wall_of_fire, wall_of_stone]
      archetype: idle
  specials:
    flare: {affects: {burst: 5}, range: 100, effects: [{damage: 20, type: fire}]}
    frost: {affects: {burst: 5}, range: 100, effects: [{damage: 20, type: cold}]}
  map: 24x9
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [7, 3]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: A wall of stone an inch and a half thick has hardness 8 and 22 hit points a square
    scenario:
      max_rounds: 2
      script:
        orders:
          A: &wall {1: [cast: {spell: wall_of_stone, at: [6, 0], to: [6, 8]}]}
          B: {1: [sunder: [6, 3], sunder: [6, 3]], 2: [sunder: [6, 3], move: [5, 3]]}
    expect:
      - {event: zone_damage, amount: 8, lost: [], round: 1}
      - {event: zone_damage, amount: 8, lost: [], round: 1}
      - {event: zone_damage, amount: 8, lost: [[6, 3]], round: 2}
      - {event: move, actor: B, to: [5, 3], feet: 10}

  - name: Fire deals a wall of stone half, less its hardness
    scenario:
      script: {orders: {A: *wall, B: {1: [use_special: {special: flare, at: [7, 6]}]}}}
    expect: [{event: zone_damage, amount: 2, lost: []}]

  - name: One who fails its save is shut in a ring of stone
    scenario:
      script:
        rolls: {B: [18]}
        orders: {A: &ring {1: [cast: {spell: wall_of_stone, variant: ring, at: [7, 3]}]}, B: &leave {1: [move: [11, 3]]}}
    expect: [{event: save, actor: B, save: ref, dc: 19, success: false}, {event: refused, actor: B}]

  - name: One who makes it is outside
    scenario: {script: {rolls: {B: [19]}, orders: {A: *ring, B: *leave}}}
    expect: [{event: save, success: true}, {event: move, actor: B, pace: forced}, {event: move, to: [11, 3]}]

  - name: Fire burns away the mist in its area, and no more
    scenario:
      script: {orders: {A: {1: [cast: obscuring_mist]}, B: {1: [use_special: {special: flare, at: [3, 3]}]}}}
    expect: [{event: zone_damage, effect: obscuring_mist, lost: [[2, 2], [3, 2], [2, 3], [3, 3]]}]
    never: [{event: zone, active: false}]

  - name: Twenty points of cold put out a length of a wall of fire
    scenario:
      script:
        orders:
          A: {1: [cast: {spell: wall_of_fire, at: [6, 0], to: [6, 8]}]}
          B: {1: [use_special: {special: frost, at: [6, 4]}, move: [[6, 3], [5, 3]]]}
    expect: [{event: zone_damage, lost: [[6, 3], [6, 4]]}, {event: move, to: [5, 3]}]
    never: [{event: use_special, trigger: enter}]

  - name: A ring of fire gives its heat inward, and burns one who leaves
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [7, 3]}, {name: C, creature: dummy, at: [10, 3]}]}
      script: {orders: {A: {1: [cast: {spell: wall_of_fire, variant: ring, at: [7, 4]}]}, B: {1: [move: [2, 3]]}}}
    expect:
      - {event: damage, target: B, parts: [{dice: 2d4}]}
      - {event: damage, target: B, parts: [{dice: 2d6+12}]}
    never: [{event: damage, target: C}]

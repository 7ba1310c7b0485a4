# Spells that leave something on the map.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, weapons: [longsword, shortbow], archetype: idle}
    corpse: {extends: dummy, type: undead, abilities: {con: none}}
    mage:
      hit_dice: 9d4
      hp: 200
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      spells: [entangle, fireball, grease, magic_missile, stinking_cloud, wall_of_fire, wall_of_stone]
      archetype: idle
  map: 24x7
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [7, 3]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: Grease covers a 10-foot square for a round a level, and fells one who fails
    scenario:
      creatures: {mage: {caster: {level: 2}}}
      sides: &greased {b: [{name: B, creature: dummy, at: [5, 3]}]}
      max_rounds: 3
      script: {rolls: {B: [14]}, orders: {A: {1: &grease [cast: {spell: grease, at: [5, 3]}]}}}
    expect:
      - {event: save, save: ref, dc: 15, success: false}
      - {event: condition, condition: prone, active: true}
      - {event: zone, area: [[4, 2], [5, 2], [4, 3], [5, 3]], active: true}
      - {event: zone, active: false, round: 3}
    never: [{event: condition, condition: prone, active: false}]

  - name: One who stays on grease saves again on the caster's turn
    scenario:
      sides: *greased
      max_rounds: 2
      script: {rolls: {B: [15, 14]}, orders: {A: {1: *grease}}}
    expect:
      - {event: save, success: true, round: 1}
      - {event: save, save: ref, dc: 15, success: false, round: 2}
      - {event: condition, condition: prone, active: true}
      - {event: turn, actor: B, round: 2}

  # Two squares of grease at 10 feet each, and two of floor.
  - name: A Balance check of 10 crosses grease at half speed
    scenario:
      script: {rolls: {B: [10]}, orders: {A: {1: *grease}, B: {1: &cross [move: [[6, 3], [5, 3], [4, 3], [3, 3]]]}}}
    expect: [{event: save, save: balance, dc: 10, success: true}, {event: move, from: [6, 3], to: [3, 3], feet: 25}]
    count: [{of: {event: save}, is: 1}]

  - name: A Balance check that fails by 5 is a fall
    scenario:
      script: {rolls: {B: [5]}, orders: {A: {1: *grease}, B: {1: *cross}}}
    expect: [{event: condition, condition: prone, active: true}]
    never: [{event: move, to: [3, 3]}, {event: save, save: ref}]

  - name: A Balance check that fails by less ends the move, and calls for a Reflex save
    scenario:
      script: {rolls: {B: [6, 14]}, orders: {A: {1: *grease}, B: {1: *cross}}}
    expect:
      - {event: save, save: balance, success: false}
      - {event: save, save: ref, dc: 15, success: false}
      - {event: condition, condition: prone, active: true}
    never: [{event: move, to: [3, 3]}]

  - name: Grease and entangle do nothing to one in the air
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [9, 3], height: 5, spells: [fly]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: grease, at: [9, 3]}], 2: [cast: {spell: entangle, at: [12, 3]}]}}}
    expect: [{event: zone, round: 2}]
    never: [{event: save}]

  - name: A greased weapon is dropped on a failed save
    scenario:
      script: {rolls: {B: [14]}, orders: {A: {1: [cast: {spell: grease, variant: weapon, target: B}]}}}
    expect: [{event: save, dc: 15, success: false}, {event: drop, actor: B, using: longsword}]

  - name: Greased armor adds 10 to Escape Artist
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3]}, {name: C, creature: dummy, at: [6, 3]}]}
      creatures: {dummy: {feats: [improved_grapple], skills: {escape_artist: 8}}}
      script:
        initiative: [A, B, C]
        rolls: {B: [19, 19], C: [1]}
        orders: {A: {1: [cast: {spell: grease, variant: armor, target: C}]}, B: {1: [grapple: C]}, C: {1: [escape]}}
    expect: [{event: contest, actor: C, bonus: 18}]

  - name: Entangle tries again each round on one who is free, and not as it moves about
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [14, 3]}]}
      max_rounds: 3
      script: {rolls: {B: [15, 14]}, orders: {A: {1: &entangle [cast: {spell: entangle, at: [16, 3]}]}, B: {1: [move: [13, 3]]}}}
    expect:
      - {event: move, feet: 10}
      - {event: save, dc: 15, success: false, round: 2}
      - {event: condition, condition: stuck, active: true}
    count: [{of: {event: save}, is: 2}]

  - name: Entangle holds one who walks in
    scenario:
      script: {rolls: {B: [14]}, orders: {A: {1: *entangle}, B: {1: [move: [10, 3]]}}}
    expect: [{event: save, dc: 15, success: false}, {event: condition, condition: stuck, active: true}]
    never: [{event: move, to: [10, 3]}]

  - name: Plants let go when entangle ends, however late they took hold
    scenario:
      creatures: {mage: {caster: {level: 1}}}
      rules: {standoff_rounds: 20}
      max_rounds: 11
      script: {rolls: {B: [1]}, orders: {A: {1: *entangle}, B: {5: [move: [10, 3]]}}}
    expect: [{event: condition, condition: stuck, active: false, round: 11}]

  - name: One who saves against a stinking cloud and stays must save again
    scenario:
      max_rounds: 2
      script: {rolls: {B: [17, 16]}, orders: {A: {1: &stink [cast: {spell: stinking_cloud, at: [9, 3]}]}, B: {1: [move: [8, 3]]}}}
    expect:
      - {event: save, success: true}
      - {event: zone, fog: true}
      - {event: save, save: fort, dc: 17, success: false, round: 2}
      - {event: condition, condition: nauseated, active: true}

  - name: Nausea lasts while one stays in the cloud, and 2 to 5 rounds more
    fights: 20
    scenario:
      rules: {standoff_rounds: 20}
      max_rounds: 13
      script: {rolls: {B: [1]}, orders: {A: {1: *stink}, B: {7: [move: [3, 3]]}}}
    expect: [{event: condition, condition: nauseated, active: false, round: {min: 9, max: 12}}]
    count: [{of: {event: save}, is: 1}, {of: {event: condition, condition: nauseated, active: true}, is: 1}]

  - name: A stinking cloud takes the living who walk in, and not the undead
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [14, 3]}, {name: C, creature: corpse, at: [14, 2]}]}
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: *stink}, B: {1: [move: [12, 3]]}, C: {1: [move: [12, 2]]}}}
    expect: [{event: condition, target: B, condition: nauseated, active: true}]
    never: [{event: save, actor: C}]

  - name: A wall of stone stops arrows, spells and feet
    scenario:
      max_rounds: 3
      script:
        orders:
          A:
            1: &stone [cast: {spell: wall_of_stone, at: [4, 0], to: [4, 6]}]
            2: [cast: {spell: magic_missile, target: B}]
            3: [cast: {spell: fireball, at: [6, 3]}]
          B: {1: [attack: {target: A, using: shortbow}], 2: [move: [[6, 3], [5, 3], [4, 3], [3, 3]]]}
    expect:
      - {event: zone, solid: true}
      - {event: refused, actor: B, round: 1}
      - {event: refused, actor: A, round: 2}
      - {event: refused, actor: B, round: 2}
      - {event: refused, actor: A, round: 3}

  - name: A wall of stone shelters from a fireball on its other side
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [8, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: wall_of_stone, at: [7, 0], to: [7, 6]}], 2: [cast: {spell: fireball, at: [6, 3]}]}}}
    expect: [{event: cast, spell: fireball}]
    never: [{event: damage}]

  # Level 9 has 18 squares at half thickness: 9 by 2, or 4 by 4.
  - name: A wall of stone is 45 feet long at level 9, or 20 if it is high
    scenario:
      creatures: {mage: {spells: {wall_of_stone: 2}}}
      max_rounds: 4
      script:
        orders:
          A:
            1: [cast: {spell: wall_of_stone, at: [1, 0], to: [10, 0]}]
            2: [cast: {spell: wall_of_stone, at: [1, 0], to: [9, 0]}]
            3: [cast: {spell: wall_of_stone, variant: high, at: [1, 6], to: [5, 6]}]
            4: [cast: {spell: wall_of_stone, variant: high, at: [1, 6], to: [4, 6]}]
    expect: [{event: refused, round: 1}, {event: zone, round: 2}, {event: refused, round: 3}, {event: zone, round: 4}]

  - name: A flier passes over a wall of stone
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [7, 3], spells: [fly]}]}
      script: {orders: {A: {1: *stone}, B: {1: [move: {to: [2, 3], height: 10}]}}}
    expect: [{event: move, to: [2, 3], height: 10}]

  - name: A wall of stone cannot be raised where a creature stands
    scenario:
      script: {orders: {A: {1: [cast: {spell: wall_of_stone, at: [7, 0], to: [7, 6]}]}}}
    expect: [{event: refused}]

  - name: A wall of fire that is raised on a creature deals 2d6 and 1 a level, and double to the undead
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [6, 3]}, {name: C, creature: corpse, at: [6, 4]}]}
      script: {orders: {A: {1: &fire [cast: {spell: wall_of_fire, at: [6, 0], to: [6, 6]}]}}}
    expect:
      - {event: damage, target: B, parts: [{dice: 2d6+9, type: fire}]}
      - {event: damage, target: C, parts: [{dice: 4d6+18, type: fire}]}
    count: [{of: {event: damage}, is: 2}, {of: {event: save}, is: 0}]

  - name: A wall of fire burns one who passes through, for no more than 2d6+20
    scenario:
      creatures: {mage: {caster: {level: 25}}}
      script: {orders: {A: {1: *fire}, B: {1: [move: [3, 3]]}}}
    expect: [{event: damage, target: B, parts: [{dice: 2d6+20}]}, {event: move, to: [3, 3]}]

  - name: A wall of fire heats its far side out to 20 feet
    scenario:
      sides: &ranks
        b:
          - {name: B, creature: dummy, at: [8, 3]}
          - {name: Twenty, creature: dummy, at: [10, 3]}
          - {name: Corpse, creature: corpse, at: [10, 4]}
          - {name: Beyond, creature: dummy, at: [11, 3]}
          - {name: Behind, creature: dummy, at: [5, 3]}
      max_rounds: 2
      script: {orders: {A: {1: *fire}}}
    count:
      - {of: {event: damage, target: Twenty, round: 2, parts: [{dice: 1d4}]}, is: 1}
      - {of: {event: damage, target: Corpse, round: 2, parts: [{dice: 2d4}]}, is: 1}
    never: [{event: damage, target: Beyond}, {event: damage, target: Behind}]

  - name: The heat within 10 feet of a wall of fire is one blow of 2d4
    scenario:
      sides: *ranks
      max_rounds: 2
      script: {orders: {A: {1: *fire}}}
    expect: [{event: damage, target: B, round: 2, parts: [{dice: 2d4}]}]
    count: [{of: {event: damage, target: B, round: 2}, is: 1}]

  - name: A wall of fire gives its heat as it appears
    scenario:
      sides: *ranks
      script: {orders: {A: {1: *fire}}}
    expect: [{event: damage, target: Twenty, round: 1}]

  - name: Spell resistance stops a wall of fire
    scenario:
      creatures: {dummy: {spell_resistance: 30}}
      max_rounds: 2
      script: {orders: {A: {1: *fire}, B: {2: [move: [3, 3]]}}}
    expect: [{event: check, actor: A, bonus: 9, dc: 30}, {event: move, to: [3, 3]}]
    never: [{event: damage}]

  - name: Nobody sees through a wall of fire
    scenario:
      sides: &out_of_heat {b: [{name: B, creature: dummy, at: [12, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: *fire, 2: [cast: {spell: magic_missile, target: B}]}}}
    expect: [{event: refused, round: 2}]

  - name: A wall of fire lasts a round a level after its maker stops concentrating
    scenario:
      creatures: {mage: {caster: {level: 2}}}
      sides: *out_of_heat
      max_rounds: 8
      script: {orders: {A: {1: *fire, 2: [concentrate], 3: [concentrate], 4: [end_turn]}}}
    expect: [{event: stop_concentrating, round: 4}, {event: zone, active: false, round: 6}]

  - name: Another spell ends the concentration
    scenario:
      sides: *out_of_heat
      max_rounds: 3
      script: {orders: {A: {1: *fire, 2: *grease, 3: [concentrate]}}}
    expect: [{event: stop_concentrating, round: 2}, {event: refused, round: 3}]

  - name: A wound calls for Concentration against 10, the damage and the spell's level
    scenario:
      specials: {sting: {affects: target, range: 30, effects: [damage: 3]}}
      creatures: {dummy: {specials: [sting]}}
      sides: {b: [{name: B, creature: dummy, at: [3, 3]}]}
      script: {rolls: {A: [16]}, orders: {A: {1: *fire}, B: {1: [use_special: {special: sting, target: A}]}}}
    expect: [{event: check, check: concentration, dc: 17, success: false}, {event: stop_concentrating}]
    never: [{event: zone, active: false}]

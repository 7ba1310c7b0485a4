# Dispel magic, and what it cannot end.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 200
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      spells:
        [aid, bestow_curse, dispel_magic, entangle, fog_cloud, grease, hideous_laughter, hold_person, mage_armor,
         wall_of_fire, wall_of_stone, waves_of_fatigue]
      archetype: idle
  map: 24x7
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: mage, at: [9, 3]}]
  max_rounds: 1
  script: {initiative: [B, A]}

cases:
  - name: A targeted dispel tries each spell against 11 and its caster level
    scenario:
      sides:
        b:
          - name: B
            creature: dummy
            at: [10, 3]
            spells: [mage_armor: {caster_level: 3}, haste: {caster_level: 12}, blur: {caster_level: 7}]
      script: {rolls: {A: [14, 8, 5]}, orders: {A: {1: &at_b [cast: {spell: dispel_magic, variant: targeted, target: B}]}}}
    expect:
      - {event: check, bonus: 9, dc: 23, success: true}
      - {event: effect, effect: haste, active: false}
      - {event: check, dc: 18, success: false}
      - {event: check, dc: 14, success: true}
      - {event: effect, effect: mage_armor, active: false}
    never: [{event: effect, effect: blur, active: false}]

  - name: The bonus is at most 10, and neither a save nor spell resistance helps
    scenario:
      creatures: {mage: {caster: {level: 15}}, dummy: {spell_resistance: 40}}
      sides: {b: [{name: B, creature: dummy, at: [10, 3], spells: [blur: {caster_level: 9}]}]}
      script: {rolls: {A: [10]}, orders: {A: {1: *at_b}}}
    expect: [{event: check, bonus: 10, dc: 20, success: true}, {event: dispel, using: blur}]
    never: [{event: save}]

  - name: One check ends both parts of a casting
    scenario:
      script: {rolls: {A: [11]}, orders: {B: {1: [cast: {spell: aid, target: B}]}, A: {1: *at_b}}}
    expect: [{event: effect, effect: aid, active: false}]
    count: [{of: {event: check}, is: 1}]

  - name: A spell of one's own needs no check
    scenario:
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: hideous_laughter, target: B}], 2: *at_b}}}
    expect: [{event: condition, condition: dazed, active: false}]
    never: [{event: check}]

  - name: One whose laughter is dispelled is still on the ground
    scenario:
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: hideous_laughter, target: B}], 2: *at_b}}}
    expect: [{event: dispel}]
    never: [{event: condition, condition: prone, active: false}]

  - name: It frees a friend who is held
    scenario:
      sides: &pair {a: [{name: A, creature: mage, at: [0, 3]}, {name: C, creature: dummy, at: [8, 3]}]}
      script:
        rolls: {C: [1], A: [11]}
        orders: {B: {1: [cast: {spell: hold_person, target: C}]}, A: {1: &at_c [cast: {spell: dispel_magic, target: C}]}}
    expect: [{event: dispel, using: hold_person}, {event: condition, condition: paralyzed, active: false}]

  - name: It cannot lift a curse
    scenario:
      sides: *pair
      script: {rolls: {B: [15], C: [1]}, orders: {B: {1: [cast: {spell: bestow_curse, target: C}]}, A: {1: *at_c}}}
    expect: [{event: effect, target: C, active: true}, {event: cast, actor: A}]
    never: [{event: check}, {event: dispel}]

  - name: It cannot undo an instantaneous spell
    scenario:
      sides: *pair
      script: {orders: {B: {1: [cast: {spell: waves_of_fatigue, at: [6, 3]}]}, A: {1: *at_c}}}
    expect: [{event: condition, condition: fatigued, active: true}, {event: cast, actor: A}]
    never: [{event: check}, {event: dispel}]

  - name: It ends a spell-like ability and not a supernatural one
    scenario:
      specials:
        shimmer: {spell: blur, caster_level: 5}
        harden: {action: move, effects: [{bonuses: {natural_armor: 2}}]}
      creatures: {dummy: {specials: [shimmer, harden]}}
      sides: {b: [{name: B, creature: dummy, at: [10, 3]}]}
      script:
        rolls: {A: [7]}
        orders: {B: {1: [use_special: harden, use_special: {special: shimmer, target: B}]}, A: {1: *at_b}}
    expect: [{event: check, dc: 16, success: true}]
    count: [{of: {event: check}, is: 1}, {of: {event: dispel}, is: 1}]

  - name: It sends back a summoned creature
    scenario:
      spells: {call_dummy: {level: 2, affects: place, range: close, effects: [{summon: dummy, rounds: 9}]}}
      creatures: {mage: {spells: [call_dummy, dispel_magic]}}
      script:
        rolls: {A: [11]}
        orders:
          B: {1: [cast: {spell: call_dummy, at: [16, 3]}]}
          A: {1: [cast: {spell: dispel_magic, variant: area, at: [17, 3]}]}
    expect: [{event: check, dc: 20, success: true}, {event: vanish}]

  - name: A flier sinks unhurt when fly is dispelled
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [10, 3], height: 40, spells: [fly]}]}
      script: {rolls: {A: [20]}, orders: {A: {1: *at_b}}}
    expect: [{event: dispel, using: fly}, {event: move, actor: B, height: 0}]
    never: [{event: damage}]

  - name: An area goes down from the strongest spell on each creature, and stops at one
    scenario:
      sides:
        b:
          - name: B
            creature: dummy
            at: [10, 3]
            spells: [mage_armor: {caster_level: 3}, haste: {caster_level: 12}, blur: {caster_level: 7}]
          - {name: Edge, creature: dummy, at: [13, 3], spells: [shield: {caster_level: 1}]}
          - {name: Beyond, creature: dummy, at: [14, 3], spells: [shield]}
      script: {rolls: {A: [13, 9, 3]}, orders: {A: {1: &area [cast: {spell: dispel_magic, variant: area, at: [10, 3]}]}}}
    expect:
      - {event: check, dc: 23, success: false}
      - {event: dispel, using: blur, target: B}
      - {event: dispel, using: shield, target: Edge}
    count: [{of: {event: check}, is: 3}]

  - name: An area finds the invisible
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [10, 3], spells: [invisibility]}]}
      script: {initiative: [A], rolls: {A: [19]}, orders: {A: {1: *area}}}
    expect: [{event: dispel, using: invisibility}, {event: found, actor: B}]

  - name: An area ends fog
    scenario:
      script: {rolls: {A: [11]}, orders: {B: {1: [cast: {spell: fog_cloud, at: [10, 3]}]}, A: {1: *area}}}
    expect: [{event: check, dc: 20, success: true}, {event: zone, active: false}]

  - name: A failed check leaves a wall of fire
    scenario:
      script: {rolls: {A: [10]}, orders: {B: {1: [cast: {spell: wall_of_fire, at: [8, 0], to: [8, 6]}]}, A: {1: *area}}}
    expect: [{event: check, dc: 20, success: false}]
    never: [{event: zone, active: false}]

  - name: A wall of stone cannot be dispelled
    scenario:
      script: {orders: {B: {1: [cast: {spell: wall_of_stone, at: [12, 0], to: [12, 6]}]}, A: {1: *area}}}
    expect: [{event: cast, actor: A}]
    never: [{event: check}, {event: zone, active: false}]

  - name: Dispelled plants let go of those whom they hold
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3]}, {name: C, creature: dummy, at: [22, 3]}]}
      script:
        rolls: {C: [1], A: [20]}
        orders:
          B: {1: [cast: {spell: entangle, at: [19, 3]}]}
          A: {1: [cast: {spell: dispel_magic, variant: area, at: [17, 3]}]}
    expect: [{event: zone, active: false}]
    count: [{of: {event: condition, target: C, condition: stuck, active: false}, is: 1}]

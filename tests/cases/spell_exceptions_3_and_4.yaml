# What the spells of levels 3 and 4 spare, bar or leave alone.
common:
  creatures:
    # Its DCs are 14 and the spell's level, and it has +10 to hit.
    mage:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      abilities: {int: 18}
      caster: {level: 10, ability: int}
      weapons: [longsword: {damage: 11}]
      archetype: idle
    foe: {extends: mage}
  rules: {massive_damage: 0}
  map: 30x9
  sides:
    a: [&a {name: A, creature: mage, at: [0, 4]}]
    b: [&b {name: B, creature: foe, at: [6, 4]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: A magic circle ends each command of a cleric
    scenario:
      creatures:
        mage: {spells: [magic_circle_against_evil]}
        foe: {specials: [rebuke_undead: {caster_level: 10}]}
        bones: {hit_dice: 1d12, type: undead, abilities: {con: none}, archetype: idle}
      sides: {a: [*a, {name: C, creature: bones, at: [1, 4]}]}
      max_rounds: 2
      script:
        initiative: [A, B, C]
        orders: {A: {1: [cast: {spell: magic_circle_against_evil, target: A}]}, B: {1: &rebuke [use_special: rebuke_undead], 2: *rebuke}}
    expect:
      - {event: break_control, actor: C, round: 1}
      - {event: break_control, actor: C, round: 2}

  - name: A gaseous form does not choke on smoke
    scenario:
      creatures: {mage: {spells: [gaseous_form]}, foe: {specials: [nightmare_smoke]}}
      sides: {b: [{<<: *b, at: [2, 4]}]}
      script:
        orders: {A: {1: [cast: {spell: gaseous_form, target: A}]}, B: {1: [use_special: {special: nightmare_smoke, at: [0, 4]}]}}
    never: [{event: save}, {event: condition, target: A, condition: in_nightmare_smoke}, {event: refused}]

  - name: A wind wall stops a belker's smoke
    scenario:
      creatures: {mage: {spells: [wind_wall]}, foe: {specials: [belker_smoke_form]}}
      script:
        orders: {A: {1: [cast: {spell: wind_wall, at: [10, 4]}]}, B: {1: [use_special: belker_smoke_form, move: [10, 4]]}}
    expect: [{event: condition, target: B, condition: in_smoke_form, active: true}]
    never: [{event: move, actor: B, to: [10, 4]}, {event: refused}]

  - name: Quench grows with its caster's level
    scenario:
      creatures: {mage: {spells: [quench: {maximized: true}]}, foe: {type: elemental, tags: [fire]}}
      script: {orders: {A: {1: [cast: {spell: quench, variant: wide, at: [13, 4]}]}}}
    expect: [{event: damage, target: B, amount: 60}]

  - name: A failed dispelling does not end a charm monster
    scenario:
      creatures: {mage: {spells: [charm_monster, dispel_magic]}, foe: {caster: {level: 10, ability: int}}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}]}
      script:
        initiative: [A, C, B]
        rolls: {B: [1], C: [1]}
        orders: {A: {1: [cast: {spell: charm_monster, target: B}]}, C: {1: [cast: {spell: dispel_magic, variant: targeted, target: B}]}}
    expect: [{event: condition, target: B, condition: charmed, active: true}]
    never: [{event: condition, target: B, condition: charmed, active: false}, {event: refused}]

  - name: A bard in a silence cannot cast a rainbow pattern
    scenario:
      creatures: {mage: {tags: [bard], spells: [rainbow_pattern]}}
      sides: {a: [{<<: *a, conditions: [in_silence]}]}
      script: {orders: {A: {1: [cast: {spell: rainbow_pattern, at: [7, 4]}]}}}
    expect: [{event: refused, actor: A}]

  - name: Protection from a second energy leaves the first
    scenario:
      creatures: {mage: {spells: {protection_from_energy: 2}}, foe: {spells: [fireball: {maximized: true}]}}
      max_rounds: 2
      script:
        orders:
          A:
            1: [cast: {spell: protection_from_energy, variant: fire, target: A}]
            2: [cast: {spell: protection_from_energy, variant: cold, target: A}]
          B: {2: [cast: {spell: fireball, at: [1, 4]}]}
    expect: [{event: damage, target: A, amount: 0}]

  - name: A creature's ray passes a solid fog
    scenario:
      creatures: {mage: {spells: [solid_fog]}, foe: {weapons: [], natural_weapons: [arrowhawk_ray], senses: {blindsight: 60}}}
      script:
        orders: {A: {1: [cast: {spell: solid_fog, at: [1, 4]}]}, B: {1: [attack: {target: A, using: arrowhawk_ray}]}}
    expect: [{event: attack, actor: B, target: A}]

  - name: A creature's ray passes a wind wall
    scenario:
      creatures: {mage: {spells: [wind_wall]}, foe: {weapons: [], natural_weapons: [arrowhawk_ray]}}
      script:
        orders: {A: {1: [cast: {spell: wind_wall, at: [1, 4]}]}, B: {1: [attack: {target: A, using: arrowhawk_ray}]}}
    expect: [{event: attack, actor: B, target: A}]
    never: [{event: chance}]

  - name: A wind wall stops a beetle's vapor
    scenario:
      creatures: {mage: {spells: [wind_wall]}, foe: {specials: [bombardier_acid_spray: {affects: {cone: 30}}]}}
      script:
        orders: {A: {1: [cast: {spell: wind_wall, at: [1, 4]}]}, B: {1: [use_special: {special: bombardier_acid_spray, at: [0, 4]}]}}
    never: [{event: save}, {event: refused}]

  - name: An antiplant shell keeps off an animated plant
    scenario:
      creatures: {mage: {spells: [antiplant_shell]}, foe: {spells: [animate_plants]}}
      sides: {b: [{<<: *b, at: [9, 4]}]}
      max_rounds: 3
      script:
        orders: {A: {1: [cast: antiplant_shell]}, B: {1: [cast: {spell: animate_plants, variant: huge, at: [5, 1]}]}}
    expect: [{event: summon, actor: B}]
    never: [{event: attack, target: A}, {event: effect, target: A, active: false}]

  - name: One who is smoke cannot be polymorphed
    scenario:
      creatures: {mage: {spells: [polymorph]}}
      sides: {a: [*a, {name: C, creature: mage, at: [1, 4], conditions: [in_smoke_form]}]}
      script: {orders: {A: {1: [cast: {spell: polymorph, variant: troll, target: C}]}}}
    expect: [{event: refused, actor: A}]

  - name: An area that deals no damage ends a charm monster
    scenario:
      creatures: {mage: {spells: [charm_monster, glitterdust]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}]}
      script:
        initiative: [A, C, B]
        rolls: {B: [1, 20]}
        orders: {A: {1: [cast: {spell: charm_monster, target: B}]}, C: {1: [cast: {spell: glitterdust, at: [7, 4]}]}}
    expect:
      - {event: condition, target: B, condition: charmed, active: true}
      - {event: condition, target: B, condition: charmed, active: false}

  - name: A bolt that is called on a square strikes a flier above it
    scenario:
      creatures: {mage: {spells: [call_lightning]}, foe: {fly: 60, switches: [hovers]}}
      sides: {b: [{<<: *b, height: 15}]}
      max_rounds: 2
      script: {orders: {A: {1: &bolt [cast: {spell: call_lightning, variant: first_at_a_square, at: [6, 4], to: [6, 4]}], 2: *bolt}}}
    expect: [{event: save, dc: 17}, {event: damage, target: B, amount: {min: 1, max: 18}}]
    count: [{of: {event: damage}, is: 1}]

  - name: Disintegrate ends a resilient sphere, and spares the foe in it
    scenario:
      creatures: {mage: {spells: [resilient_sphere, disintegrate]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}], b: [*b, {name: D, creature: foe, at: [20, 0]}]}
      script:
        initiative: [A, C, B]
        rolls: {B: [1]}
        orders: {A: {1: [cast: {spell: resilient_sphere, target: B}]}, C: {1: [cast: {spell: disintegrate, target: B}]}}
    expect: [{event: condition, condition: in_resilient_sphere, active: false}]
    never: [{event: damage}]

  - name: A dispelling that is aimed at one whom black tentacles hold does not free it
    scenario:
      creatures: {mage: {spells: [black_tentacles, dispel_magic]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}]}
      script:
        initiative: [A, C, B]
        rolls: {A: [20], B: [1]}
        orders:
          A: {1: [cast: {spell: black_tentacles, at: [7, 4]}]}
          C: {1: [cast: {spell: dispel_magic, variant: targeted, target: B}]}
          B: {1: [end_turn]}
    expect: [{event: condition, condition: held_by_tentacles, active: true}]
    never: [{event: check, actor: C}]

  - name: An area that deals no damage frees a halted undead
    scenario:
      creatures: {mage: {spells: [halt_undead, glitterdust]}, foe: {type: undead}}
      max_rounds: 2
      script:
        rolls: {B: [1, 20]}
        orders: {A: {1: [cast: {spell: halt_undead, target: B}], 2: [cast: {spell: glitterdust, at: [7, 4]}]}}
    expect: [{event: condition, condition: held_still, active: false, round: 2}]

  - name: A gaseous form drifts over spikes unhurt
    scenario:
      creatures: {mage: {spells: [gaseous_form]}, foe: {spells: [spike_growth]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: gaseous_form, target: A}], 2: [move: [0, 2]]}
          B: {1: [cast: {spell: spike_growth, at: [0, 2]}]}
    expect: [{event: move, actor: A, to: [0, 2]}]
    never: [{event: damage}]

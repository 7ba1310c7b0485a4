# Whom the spells of levels 1 and 2 spare, and what they keep off.
common:
  creatures:
    mage: {hit_dice: 7d8, hp: 100, caster: {level: 7, ability: wis}, abilities: {wis: 16}, archetype: idle}
    dummy: {hit_dice: 2d8, hp: 100, weapons: [longsword: {damage: 5}], switches: [no_opportunities], archetype: idle}
  map: 20x7
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [4, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: The incorporeal do not slip on grease
    scenario:
      creatures: {mage: {spells: [grease]}}
      sides: {b: [{<<: *b, creature: shadow, archetype: idle}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: grease, variant: floor, at: [4, 3]}]}}}
    expect: [{event: zone, active: true}]
    never: [{event: save}, {condition: prone}]

  - name: Softened mud does not catch one with freedom of movement
    scenario:
      creatures:
        mage: {spells: [soften_earth_and_stone]}
        dummy: {caster: {level: 7, ability: wis}, abilities: {wis: 16}, spells: [freedom_of_movement]}
      script:
        initiative: [B, A]
        orders:
          B: {1: [cast: {spell: freedom_of_movement, target: B}]}
          A: {1: [cast: {spell: soften_earth_and_stone, variant: mud, at: [5, 3]}]}
    expect: [{event: zone, active: true}]
    never: [{event: save}]

  - name: Protection from evil keeps a cleric from commanding the undead, each time
    scenario:
      creatures:
        mage: {specials: [rebuke_undead], abilities: {cha: 14}}
        dummy: {type: undead, caster: {level: 2, ability: wis}, abilities: {wis: 12}, spells: [protection_from_evil]}
      max_rounds: 3
      script:
        initiative: [B, A]
        rolls: {A: [15, 15]}
        orders:
          B: {1: [cast: {spell: protection_from_evil, target: B}], 3: [move: [1, 3], attack: A]}
          A: {1: [use_special: rebuke_undead], 2: [use_special: rebuke_undead]}
    expect: [{event: attack, actor: B, target: A, round: 3}]

  - name: Protection from evil does not keep a cleric from cowing the undead
    scenario:
      creatures:
        mage: {specials: [rebuke_undead], abilities: {cha: 14}}
        dummy: {type: undead, hit_dice: 4d12, caster: {level: 2, ability: wis}, abilities: {wis: 12}, spells: [protection_from_evil]}
      max_rounds: 2
      script:
        initiative: [B, A]
        rolls: {A: [15]}
        orders:
          B: {1: [cast: {spell: protection_from_evil, target: B}]}
          A: {1: [use_special: rebuke_undead]}
    expect: [{event: condition, condition: cowering, active: true}]
    never: [{event: condition, condition: cowering, active: false}]

  - name: Resist energy against cold leaves an earlier one against fire, and a second against fire adds nothing
    scenario:
      specials: {scorch: {affects: target, range: 60, effects: [{damage: 25, type: fire}]}}
      creatures: {mage: {spells: {resist_energy: 3}}, dummy: {specials: [scorch]}}
      max_rounds: 3
      script:
        orders:
          A:
            1: &against_fire [cast: {spell: resist_energy, variant: fire, target: A}]
            2: *against_fire
            3: [cast: {spell: resist_energy, variant: cold, target: A}]
          B: {3: [use_special: {special: scorch, target: A}]}
    expect: [{event: damage, target: A, amount: 5}]

  - name: A flaming sphere lies still when its caster is told to halt, though an ally has a sphere too
    scenario:
      creatures:
        mage: {spells: [flaming_sphere], bonuses: {will: -30}}
        dummy: {caster: {level: 2, ability: wis}, abilities: {wis: 12}, spells: [command]}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 0]}]}
      max_rounds: 2
      script:
        initiative: [A, B, C]
        rolls: {A: [10]}
        orders:
          A: {1: [cast: {spell: flaming_sphere, at: [3, 3]}]}
          B: {1: [cast: {spell: command, variant: halt, target: A}]}
          C: {1: [cast: {spell: flaming_sphere, at: [5, 3]}]}
    count: [{of: {event: save, against: flaming_sphere}, is: 3}]

  - name: A spoken command does not pass through a silence
    scenario:
      creatures: {mage: {caster: {level: 20}, spells: [silence, command]}}
      sides: {b: [{<<: *b, at: [13, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: silence, variant: spot, at: [7, 3]}], 2: [cast: {spell: command, variant: halt, target: B}]}}}
    expect: [{event: zone, active: true}]
    never: [{event: save}]

  - name: Its commander's grease frees a mindless undead
    scenario:
      creatures: {mage: {spells: [command_undead, grease]}, dummy: {type: undead, abilities: {con: none, int: none}}}
      sides: {b: [*b, {name: C, creature: dummy, at: [15, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: command_undead, target: B}], 2: [cast: {spell: grease, variant: floor, at: [4, 3]}]}}}
    expect: [{event: save, actor: B, round: 2}, {event: break_control, actor: B}]

  - name: Sanctuary does not stop a flare
    scenario:
      creatures: {mage: {spells: [sanctuary]}, dummy: {extends: mage, spells: [flare]}}
      script: {orders: {A: {1: [cast: {spell: sanctuary, target: A}]}, B: {1: [cast: {spell: flare, target: A}]}}}
    expect: [{event: save, actor: A, against: flare}]
    never: [{event: save, actor: B}]

  - name: Each try to pick up a greased weapon takes a save, which also serves for that round's attack
    scenario:
      creatures: {mage: {spells: [grease]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        rolls: {B: [1, 1, 20, 2]}
        orders:
          A: {1: [cast: {spell: grease, variant: weapon, target: B}]}
          B: {1: [pick_up], 2: [pick_up, attack: A]}
    expect: [{event: pick_up, round: 1}, {event: drop, round: 1}, {event: attack, using: longsword, round: 2}]
    count: [{of: {event: save, dc: 14}, is: 3}]

  - name: A flier that is stuck in a web does not fall
    scenario:
      creatures: {mage: {spells: [web]}, dummy: {fly: 60}}
      sides: {b: [{<<: *b, at: [8, 3], height: 10}]}
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: web, at: [8, 3]}]}}}
    expect: [{condition: stuck, active: true}]
    never: [{event: move}, {event: damage}]

  - name: A fire elemental burns itself free of a web
    scenario:
      creatures: {mage: {spells: [web]}}
      sides: {b: [{<<: *b, creature: medium_fire_elemental, archetype: idle, at: [8, 3]}]}
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: web, at: [8, 3]}]}}}
    expect: [{condition: stuck, active: true}, {condition: stuck, active: false}]

  - name: A calmed eagle stays in the air
    scenario:
      creatures: {mage: {spells: [calm_animals]}}
      sides: {b: [{<<: *b, creature: eagle, archetype: idle, height: 15}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: calm_animals, variant: one, target: B}]}}}
    expect: [{condition: becalmed, active: true}]
    never: [{event: move}, {event: damage}]

  - name: One whose emotions are calmed makes no flaming sphere
    scenario:
      creatures:
        mage: {spells: [calm_emotions]}
        dummy: {caster: {level: 3, ability: wis}, abilities: {wis: 12}, spells: [flaming_sphere]}
      sides: {b: [{<<: *b, at: [8, 3]}]}
      script:
        rolls: {B: [1]}
        orders:
          A: {1: [cast: {spell: calm_emotions, at: [8, 3]}]}
          B: {1: [cast: {spell: flaming_sphere, at: [1, 3]}]}
    expect: [{event: disrupted, actor: B}]
    never: [{event: summon}]

  - name: A flaming sphere burns one who is invisible in a known square
    scenario:
      creatures: {mage: {spells: [flaming_sphere], senses: {blindsense: 30}}}
      sides: {b: [{<<: *b, spells: [greater_invisibility]}]}
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: flaming_sphere, at: [3, 3]}]}}}
    expect: [{event: damage, target: B}]

  - name: A dispelling of its caster does not try a flaming sphere, a chill touch or a shield other
    scenario:
      creatures:
        mage: {spells: [shield_other, flaming_sphere, chill_touch]}
        dummy: &dispeller {caster: {level: 5, ability: wis}, abilities: {wis: 13}, spells: [dispel_magic]}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 5]}], b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 3
      script:
        orders:
          A:
            1: [cast: {spell: shield_other, target: C}]
            2: [cast: {spell: flaming_sphere, at: [2, 3]}]
            3: [cast: {spell: chill_touch, target: B}]
          B: {3: [cast: {spell: dispel_magic, target: A}]}
    expect: [{event: cast, spell: dispel_magic}]
    never: [{event: check, check: dispel}]

  - name: Levitate takes one dispel check
    scenario:
      creatures: {mage: {spells: [levitate]}, dummy: *dispeller}
      script:
        rolls: {B: [1]}
        orders: {A: {1: [cast: levitate]}, B: {1: [cast: {spell: dispel_magic, target: A}]}}
    count: [{of: {event: check, check: dispel}, is: 1}]

  - name: A spiritual weapon keeps up with a foe who runs
    scenario:
      creatures: {mage: {spells: [spiritual_weapon]}}
      map: 30x7
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: spiritual_weapon, at: [3, 3]}]}, B: {1: [run: [28, 3]]}}}
    expect: [{event: attack, using: force_weapon, round: 2}]

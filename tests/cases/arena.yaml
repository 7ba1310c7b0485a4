# The rules and abilities of the arena ruleset. Nobody acts but by an order.
common:
  ruleset: arena
  rules: {default_archetype: idle}
  creatures:
    dummy: {hit_dice: 1d10, hp: 200, base_attack: 20, weapons: [hammer: {damage: 9}]}
  map: 14x5
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: Three action points are three whole attacks
    scenario:
      sides: {blue: [{name: A, creature: stalker, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      script: {orders: {A: {1: [attack: B, attack: B, attack: B]}}}
    count: [{of: {event: attack, bonus: 6}, is: 3}]

  - name: A move and an ability of two points leave none for a shot
    scenario:
      sides: {blue: [{name: A, creature: ranger, at: [0, 0]}], red: [{name: B, creature: dummy, at: [5, 0]}]}
      script: {orders: {A: {1: [move: [1, 0], use_special: {special: piercing_shot, at: [8, 0]}, attack: B]}}}
    expect: [{event: use_special, special: piercing_shot}, {event: refused, actor: A}]
    never: [{event: attack}]

  - name: A quick ability takes no action point
    scenario:
      sides: {blue: [{name: A, creature: warden, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      script: {orders: {A: {1: [attack: B, attack: B, attack: B, use_special: rally]}}}
    expect: [{event: use_special, special: rally}]
    count: [{of: {event: attack}, is: 3}]

  - name: There is one quick ability a turn
    scenario:
      creatures: {warden: {extends: warden, specials: [rally, gash]}}
      sides: {blue: [{name: A, creature: warden, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      max_rounds: 2
      script:
        orders: {A: {1: [use_special: rally, &gash {use_special: {special: gash, target: B}}], 2: [*gash]}}
    expect: [{event: refused, round: 1}, {event: use_special, special: gash, round: 2}]

  - name: Eight mana and one a turn pay for three firebolts, one, and one
    scenario:
      sides: {blue: [{name: A, creature: pyromancer, at: [0, 0]}], red: [{name: B, creature: dummy, at: [5, 0]}]}
      max_rounds: 3
      script:
        orders:
          A: {1: [&bolt {use_special: {special: firebolt, target: B}}, *bolt, *bolt], 2: [*bolt, *bolt], 3: [*bolt, *bolt]}
    expect: [{event: refused, round: 2}, {event: refused, round: 3}]
    count:
      - {of: {event: use_special, special: firebolt, round: 1}, is: 3}
      - {of: {event: use_special, special: firebolt}, is: 5}

  - name: A cooldown of two skips one turn
    scenario:
      sides: {blue: [{name: A, creature: warden, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      max_rounds: 3
      script: {orders: {A: {1: [&slam {use_special: {special: shield_slam, target: B}}], 2: [*slam], 3: [*slam]}}}
    expect:
      - {event: use_special, round: 1}
      - {event: refused, round: 2}
      - {event: use_special, round: 3}

  - name: A staff is rolled against ward, and a bow against AC
    scenario:
      sides:
        blue: [{name: A, creature: mender, at: [0, 0]}, {name: C, creature: ranger, at: [0, 2]}]
        red: [{name: B, creature: stalker, at: [4, 1]}]
      creatures: {stalker: {extends: stalker, specials: []}}
      script: {initiative: [A, C], orders: {A: {1: [attack: B]}, C: {1: [attack: B]}}}
    expect: [{event: attack, actor: A, ac: 12}, {event: attack, actor: C, ac: 13}]

  - name: Failed grit leaves a foe exposed, in AC and in ward
    scenario:
      sides:
        blue: [{name: A, creature: warden, at: [0, 0]}, {name: C, creature: mender, at: [1, 3]}]
        red: [{name: B, creature: dummy, at: [1, 0]}]
      script:
        initiative: [A, C]
        rolls: {B: [13]}
        orders: {A: {1: [*slam, attack: B]}, C: {1: [attack: B]}}
    expect:
      - {event: save, save: grit, dc: 14, success: false}
      - {event: attack, actor: A, ac: 7}
      - {event: attack, actor: C, ac: 7}

  - name: Of two boons to AC only the better counts
    scenario:
      sides:
        blue: [{name: A, creature: warden, at: [0, 0]}, {name: C, creature: mender, at: [0, 2]}]
        red: [{name: B, creature: dummy, at: [1, 0]}]
      script:
        initiative: [A, C, B]
        orders: {A: {1: [use_special: rally]}, C: {1: [use_special: {special: barrier, target: A}]}, B: {1: [attack: A]}}
    expect: [{event: attack, actor: B, ac: 18}]

  - name: A riposte answers one hit a round
    scenario:
      sides: {blue: [{name: A, creature: warden, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      creatures: {dummy: {base_attack: 5}}
      max_rounds: 2
      script: {rolls: {B: [15, 15, 15]}, orders: {B: {1: [attack: A, attack: A], 2: [attack: A]}}}
    count:
      - {of: {event: damage, target: B, amount: 4, round: 1}, is: 1}
      - {of: {event: damage, target: B, amount: 4, round: 2}, is: 1}

  - name: A sidestep avoids the first shot of three
    scenario:
      sides: {blue: [{name: A, creature: ranger, at: [0, 0]}], red: [{name: B, creature: stalker, at: [5, 0]}]}
      script: {orders: {A: {1: [attack: B, attack: B, attack: B]}}}
    count: [{of: {event: attack}, is: 2}]

  - name: A gash bleeds for three turns
    scenario:
      sides: {blue: [{name: A, creature: stalker, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      max_rounds: 5
      script: {orders: {A: {1: [*gash]}}}
    count: [{of: {event: damage, target: B}, is: 4}]

  - name: A machine does not bleed
    scenario:
      sides: {blue: [{name: A, creature: stalker, at: [0, 0]}], red: [{name: B, creature: drone, at: [1, 0]}]}
      script: {orders: {A: {1: [*gash]}}}
    count: [{of: {event: damage, target: B}, is: 1}]

  - name: A kill heals a stalker
    scenario:
      sides:
        blue: [{name: A, creature: stalker, at: [0, 0], hp: 10}]
        red: [{name: B, creature: dummy, at: [1, 0], hp: 1}, {creature: dummy, at: [9, 0]}]
      script: {orders: {A: {1: [*gash]}}}
    expect: [{event: heal, target: A, amount: 8}]

  - name: A snare roots one who fails at agility
    scenario:
      sides: {blue: [{name: A, creature: ranger, at: [0, 0]}], red: [{name: B, creature: stalker, at: [5, 2]}]}
      script:
        rolls: {B: [7]}
        orders: {A: {1: [use_special: {special: snare, at: [5, 2]}]}, B: {1: [move: [6, 2]]}}
    expect: [{event: condition, condition: rooted, active: true}, {event: refused, actor: B}]

  - name: A firebolt burns for two turns
    scenario:
      sides: {blue: [{name: A, creature: pyromancer, at: [0, 0]}], red: [{name: B, creature: dummy, at: [5, 0]}]}
      max_rounds: 4
      script: {rolls: {A: [15]}, orders: {A: {1: [*bolt]}}}
    count: [{of: {event: damage, target: B}, is: 3}]

  - name: An inferno burns one who walks in
    scenario:
      sides: {blue: [{name: A, creature: pyromancer, at: [0, 0]}], red: [{name: B, creature: dummy, at: [9, 2]}]}
      script: {orders: {A: {1: [use_special: {special: inferno, at: [5, 2]}]}, B: {1: [move: [5, 2]]}}}
    count: [{of: {event: damage, target: B, amount: 3}, is: 1}]

  - name: A kill pays for a pyromancer's next firebolt
    scenario:
      creatures: {pyromancer: {extends: pyromancer, resources: {mana: 3}}}
      sides:
        blue: [{name: A, creature: pyromancer, at: [0, 0]}]
        red: [{name: B, creature: dummy, at: [5, 0], hp: 1}, {name: C, creature: dummy, at: [5, 3]}]
      script: {rolls: {A: [15]}, orders: {A: {1: [*bolt, use_special: {special: firebolt, target: C}]}}}
    expect: [{event: attack, target: C}]

  - name: Mending ends burning before it hurts
    scenario:
      sides:
        blue: [{name: A, creature: mender, at: [0, 0]}, {name: B, creature: ranger, at: [2, 0], hp: 5, conditions: [burning]}]
        red: [{creature: dummy, at: [9, 0]}]
      script: {orders: {A: {1: [use_special: {special: mend, target: B}]}}}
    expect: [{event: heal, target: B}]
    never: [{event: damage}]

  - name: A second chill freezes
    scenario:
      sides: {blue: [{name: A, creature: mender, at: [0, 0]}], red: [{name: B, creature: dummy, at: [5, 0]}]}
      max_rounds: 2
      script: {rolls: {A: [15, 15]}, orders: {A: {1: [&frost {use_special: {special: frostbolt, target: B}}], 2: [*frost]}}}
    expect:
      - {event: condition, condition: chilled, active: true, round: 1}
      - {event: condition, condition: frozen, active: true, round: 2}

  - name: A drone runs for four rounds, and does not blow up when it stops
    scenario:
      sides: {blue: [{name: A, creature: tinker, at: [0, 0]}], red: [{name: B, creature: dummy, at: [4, 0]}]}
      max_rounds: 5
      script: {orders: {A: {1: [use_special: {special: deploy, at: [3, 0]}]}}}
    expect: [{event: vanish, actor: Drone 1, round: 5}]
    never: [{event: damage}]

  - name: A drone blows up on the foes beside it
    scenario:
      sides:
        blue: [{name: A, creature: drone, at: [3, 0]}, {name: C, creature: tinker, at: [2, 0]}]
        red: [{name: B, creature: dummy, at: [4, 0]}]
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}}}
    expect: [{event: damage, target: B, amount: 5}]
    never: [{event: damage, target: C}]

  - name: Repulse throws a foe three squares
    scenario:
      sides: {blue: [{name: A, creature: tinker, at: [0, 0]}], red: [{name: B, creature: dummy, at: [1, 0]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: [use_special: repulse]}}}
    expect: [{event: move, actor: B, to: [4, 0]}]

# Dominate person and confusion. The mage's DCs are 14 and the spell's level.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 900, archetype: idle}
    soldier: {hit_dice: 4d8, hp: 900, weapons: [club], archetype: mindless}
    mage:
      hit_dice: 9d4
      hp: 900
      abilities: {int: 18}
      weapons: [club]
      caster: {level: 9, ability: int}
      spells: [dominate_person, confusion]
      archetype: idle
  map: 30x9
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: soldier, at: [8, 3]}, {name: C, creature: dummy, at: [13, 3]}]
  max_rounds: 3
  script: {initiative: [A, B]}

cases:
  - name: A dominated humanoid has a second save at +2, and then turns on its own side
    scenario:
      script:
        rolls: {B: [18, 16]}
        orders:
          A: &dominates {1: &dominate [cast: {spell: dominate_person, target: B}], 2: *dominate}
          B: {1: [end_turn]}
    expect:
      - {event: begin_casting, round: 1}
      - {event: save, actor: B, save: will, dc: 19, bonus: 0, success: false, round: 2}
      - {event: obey, actor: B, target: A}
      - {event: save, actor: B, dc: 19, bonus: 2, success: false}
      - {event: attack, actor: B, target: C}
    count: [{of: {event: save}, is: 2}]
    never: [{event: attack, target: A}]

  - name: The second save ends a domination
    scenario: {script: {rolls: {B: [18, 17]}, orders: {A: *dominates, B: {1: [end_turn]}}}}
    expect: [{event: obey}, {event: break_control, actor: B, round: 2}, {event: attack, actor: B, target: A, round: 2}]
    never: [{event: attack, target: C}]

  - name: A first save negates a domination
    scenario: {script: {rolls: {B: [19]}, orders: {A: *dominates, B: {1: [end_turn]}}}}
    never: [{event: obey}]

  - name: A giant cannot be dominated
    scenario:
      sides: {b: [{name: B, creature: ogre, at: [8, 3], archetype: idle}]}
      script: {orders: {A: *dominates}}
    never: [{event: obey}, {event: save}]
    expect: [{event: unaffected, target: B}]

  - name: A domination ends when its caster falls
    scenario:
      creatures: {dummy: {speed: 60, weapons: [longbow: {damage: 45}], base_attack: 5}}
      sides:
        a: [{name: A, creature: mage, at: [0, 3], hp: 5}, {name: D, creature: dummy, at: [0, 8]}]
        b: [{name: B, creature: soldier, at: [8, 3]}, {name: C, creature: dummy, at: [0, 0]}]
      script:
        initiative: [A, C, B]
        rolls: {B: [1], C: [15]}
        orders: {A: *dominates, B: {1: [end_turn]}, C: {2: [attack: A]}}
    expect: [{event: obey}, {event: damage, target: A}, {event: break_control, actor: B}]

  - name: Dominating the last foe wins the fight
    scenario:
      sides: {b: [{name: B, creature: soldier, at: [8, 3]}]}
      script: {rolls: {B: [1]}, orders: {A: *dominates, B: {1: [end_turn]}}}
    expect: [{event: end, winner: a, round: 2}]

  - name: Confusion follows the SRD's table
    fights: 300
    scenario:
      # Left to itself, it only defends.
      creatures: {soldier: {archetype: idle, actions: {total_defense: {base: 1}}}}
      max_rounds: 1
      script:
        rolls: {B: [1]}
        orders: {A: &confuses {1: [cast: {spell: confusion, at: [8, 3]}]}}
    expect: [{event: save, actor: B, save: will, dc: 18}]
    share:
      - {of: {event: attack, actor: B, target: A}, is: &tenth {min: 0.05, max: 0.16}}
      - {of: {event: total_defense, actor: B}, is: *tenth}
      - {of: {event: condition, condition: babbling}, is: &three_tenths {min: 0.22, max: 0.38}}
      - {of: {event: move, actor: B, pace: run}, is: {min: 0.13, max: 0.27}}
      - {of: {event: attack, actor: B, target: C}, is: *three_tenths}

  - name: Confusion is rolled each turn, for a round a level
    fights: 10
    scenario:
      max_rounds: 11
      script: {rolls: {B: [1]}, orders: {A: *confuses}}
    expect:
      - {event: condition, condition: confused, active: true, round: 1}
      - {event: condition, condition: confused, active: false, round: 10}
    count: [{of: {event: use_special, actor: B, trigger: turn_start}, is: 9}]

  - name: A confused creature goes for whoever attacked it, even with a miss, and rolls again the turn after
    fights: 20
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 3]}, {name: D, creature: archer, at: [12, 7]}]
        b: [{name: B, creature: soldier, at: [8, 3]}, {name: C, creature: dummy, at: [9, 3]}]
      creatures: {archer: {extends: dummy, weapons: [longbow]}}
      max_rounds: 2
      script:
        initiative: [A, D, B]
        rolls: {B: [1], D: [1]}
        orders: {A: *confuses, D: {1: [attack: B]}}
    expect: [{event: attack, actor: B, target: D, round: 1}]
    never: [{event: condition, target: B, condition: babbling, round: 1}]
    share: [{of: {event: condition, target: B, condition: babbling, round: 2}, is: {min: 0.05}}]

  - name: One whose confusion has ended need not go for its attacker
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [7, 3]}]
        b: [{name: B, creature: dummy, at: [8, 3], conditions: [confused: {rounds: 1}]}]
      max_rounds: 2
      script: {initiative: [B, A], orders: {A: {1: [attack: B]}, B: {2: [total_defense]}}}
    expect: [{event: condition, condition: provoked, active: true}, {event: total_defense, actor: B, round: 2}]

  - name: A confused creature makes no attack of opportunity on a passer-by
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 3]}, {name: D, creature: dummy, at: [12, 3]}]
        b: [{name: B, creature: soldier, at: [11, 3]}]
      max_rounds: 1
      script:
        initiative: [B, A, D]
        rolls: {B: [1]}
        orders: {A: {1: [cast: {spell: confusion, at: [9, 3]}]}, B: {1: [end_turn]}, D: {1: [move: [16, 3]]}}
    expect: [{event: condition, target: B, condition: confused}, {event: move, actor: D}]
    never: [{event: attack}]

  - name: The mindless cannot be confused
    scenario:
      sides: {b: [{name: B, creature: skeleton, at: [8, 3], archetype: idle}]}
      script: {orders: {A: *confuses}}
    expect: [{event: unaffected, target: B, reason: immune}]

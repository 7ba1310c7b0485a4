# Two hands, crowded grapples, total concealment, and actions that take more than one turn.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
    duelist:
      {hit_dice: 6d10, hp: 100, base_attack: 6, abilities: {str: 18}, weapons: [longsword], off_hand: dagger, archetype: idle}
    fencer: {hit_dice: 6d10, hp: 100, base_attack: 6, weapons: [longsword], feats: [improved_disarm], archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 100
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      spells: [magic_missile, ray_of_frost, shocking_grasp, scorching_ray, sleep, web]
      items: [scroll_of_blur]
      archetype: idle
  map: 14x5
  sides:
    a: [{name: A, creature: fencer, at: [1, 2]}]
    b: [{name: B, creature: duelist, at: [2, 2]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  # Two hands
  - name: An off-hand weapon that is left alone fights as the main one
    scenario:
      script: {rolls: {A: [20], B: [1, 15, 15]}, orders: {A: {1: [disarm: B]}, B: {1: [full_attack: {target: A, using: dagger}]}}}
    expect:
      - {event: drop, using: longsword}
      - {event: attack, using: dagger, bonus: 10}
      - {event: damage, parts: [{dice: 1d4+4}]}
      - {event: attack, using: dagger, bonus: 5}

  - name: With its main weapon picked up again it fights with both
    scenario:
      max_rounds: 2
      script:
        rolls: {A: [20, 2], B: [1]}
        orders: {A: {1: [disarm: B]}, B: {1: [pick_up], 2: [full_attack: A]}}
    expect: [{event: pick_up}, {event: attack, using: longsword, bonus: 6}, {event: attack, using: dagger, bonus: 2}]

  - name: The stunned drop both weapons
    scenario:
      specials: {stun: {affects: target, range: 30, effects: [{condition: stunned, rounds: 1}]}}
      creatures: {fencer: {specials: [stun]}}
      script: {orders: {A: {1: [use_special: {special: stun, target: B}]}}}
    expect: [{event: drop, using: longsword}, {event: drop, using: dagger}]

  - name: A double weapon falls whole
    scenario:
      creatures: {duelist: {weapons: [quarterstaff], off_hand: quarterstaff}}
      script: {rolls: {A: [20], B: [1]}, orders: {A: {1: [disarm: B]}, B: {1: [attack: A]}}}
    expect: [{event: drop, using: quarterstaff}, {event: attack, actor: B, using: unarmed_strike}]

  - name: One end of a double weapon alone is two-handed for Power Attack
    scenario:
      creatures: {duelist: {weapons: [quarterstaff], off_hand: quarterstaff, feats: [power_attack]}}
      script: {rolls: {B: [19]}, orders: {B: {1: [attack: {target: A, power_attack: 2}]}}}
    expect: [{event: damage, parts: [{dice: 1d6+10}]}]

  # Kinds of attack
  - name: Weapon Focus can be taken for rays, and does not help a touch spell
    scenario:
      creatures: {mage: {feats: [weapon_focus: [ray, unarmed_strike]]}}
      sides: {a: [{name: A, creature: mage, at: [1, 2]}], b: [{name: B, creature: dummy, at: [2, 2]}]}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: ray_of_frost, target: B}], 2: [cast: {spell: shocking_grasp, target: B}]}}
    expect: [{event: attack, round: 1, bonus: 1}, {event: attack, round: 2, bonus: 0}]

  - name: Weapon Focus for the unarmed strike does not help a grab
    scenario:
      creatures: {dummy: {feats: [weapon_focus: unarmed_strike]}}
      sides: {a: [{name: A, creature: dummy, at: [1, 2]}]}
      script: &grab {orders: {A: {1: [grapple: B]}}}
    expect: [{event: attack, actor: A, bonus: 0}]

  - name: Weapon Focus for grappling does
    scenario:
      creatures: {dummy: {feats: [weapon_focus: grapple]}}
      sides: {a: [{name: A, creature: dummy, at: [1, 2]}]}
      script: *grab
    expect: [{event: attack, actor: A, bonus: 1}]

  - name: Weapon Focus for the longbow covers a composite one
    scenario:
      creatures: {fencer: {weapons: [composite_longbow], feats: [weapon_focus: longbow]}}
      sides: {b: [{name: B, creature: dummy, at: [8, 2]}]}
      script: {orders: {A: {1: [attack: B]}}}
    expect: [{event: attack, bonus: 7}]

  # Grapples
  - name: Two who are a size larger are all that can hold one
    scenario:
      creatures: {ape: {extends: dummy, size: large, feats: [improved_grapple]}}
      map: 9x9
      sides:
        a:
          - {name: A, creature: ape, at: [2, 3]}
          - {name: C, creature: ape, at: [6, 3]}
          - {name: D, creature: dummy, at: [4, 5]}
        b: [{name: B, creature: dummy, at: [4, 4]}]
      script:
        initiative: [A, C, D]
        rolls: {A: [19, 20], C: [20], B: [1, 1]}
        orders: {A: &hold {1: [grapple: B]}, C: *hold, D: *hold}
    expect: [{event: condition, target: C, condition: grappling}, {event: refused, actor: D}]

  - name: One with improved grab deals its damage with a pin too
    scenario:
      sides: {a: [{name: A, creature: brown_bear, at: [0, 2]}], b: [{name: B, creature: dummy, at: [2, 2]}]}
      max_rounds: 2
      script: {rolls: {A: [15, 20, 20], B: [1, 1]}, orders: {A: {1: [attack: B], 2: [pin: B]}}}
    expect: [{event: contest, check: pin, success: true}, {event: damage, parts: [{dice: 1d8+8}]}]

  - name: One who pins cannot escape the grapple in the same turn
    scenario:
      creatures: {dummy: {base_attack: 6, feats: [improved_grapple]}}
      sides: {a: [{name: A, creature: dummy, at: [1, 2]}]}
      max_rounds: 2
      script: {rolls: {A: [19, 20, 20], B: [1, 1]}, orders: {A: {1: [grapple: B], 2: [pin: B, escape]}}}
    expect: [{event: contest, check: pin, success: true}, {event: refused, actor: A}]

  - name: No scroll can be read in a grapple, even of a spell without gestures
    scenario:
      creatures: {dummy: {feats: [improved_grapple]}}
      sides: {a: [{name: A, creature: mage, at: [1, 2]}], b: [{name: B, creature: dummy, at: [2, 2]}]}
      max_rounds: 2
      script:
        rolls: {B: [19, 20], A: [1]}
        orders: {A: {1: [fetch: scroll_of_blur], 2: [use_item: scroll_of_blur]}, B: {1: [grapple: A]}}
    expect: [{event: condition, condition: grappling}, {event: refused, actor: A}]

  - name: Each ray into a grapple finds its own target
    fights: 400
    scenario:
      sides:
        a: [{name: C, creature: dummy, at: [5, 2]}, {name: A, creature: mage, at: [0, 2]}]
        b: [{name: B, creature: dummy, at: [4, 2]}]
      script:
        initiative: [C, A]
        rolls: {C: [19, 20], B: [1]}
        orders: {C: {1: [grapple: B]}, A: {1: [cast: {spell: scorching_ray, target: B}]}}
    # Of two rays, at least one strays three times in four.
    share: [{of: {event: attack, actor: A, target: C}, is: {min: 0.68, max: 0.82}}]

  # Total concealment
  - name: One who cannot see takes two rounds over a coup de grace, and gets no sneak attack
    scenario:
      creatures: {fencer: {sneak_attack: 2d6}}
      sides:
        a: [{name: A, creature: fencer, at: [1, 2], conditions: [blinded]}]
        b: [{name: B, creature: dummy, at: [2, 2], conditions: [paralyzed]}]
      max_rounds: 2
      script: &twice {orders: {A: {1: &coup [coup_de_grace: B], 2: *coup}}}
    expect:
      - {event: begin_action, round: 1, using: coup_de_grace, target: B}
      - {event: damage, round: 2, parts: [{dice: 2d8, sneak_attack: null}]}

  - name: The two rounds must follow each other
    scenario:
      sides:
        a: [{name: A, creature: fencer, at: [1, 2], conditions: [blinded]}]
        b: [{name: B, creature: dummy, at: [2, 2], conditions: [paralyzed]}]
      max_rounds: 3
      script: {orders: {A: {1: *coup, 3: *coup}}}
    count: [{of: {event: begin_action}, is: 2}]
    never: [{event: damage}]

  - name: One who is displaced is finished off in one round
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [2, 2], conditions: [paralyzed], spells: [displacement]}]}
      script: {orders: {A: {1: *coup}}}
    expect: [{event: damage, round: 1}]

  - name: One who is displaced can be the target of a spell, and one who is hidden cannot
    scenario:
      creatures: {ghost: {extends: dummy, concealment: 50%}}
      sides:
        a: [{name: A, creature: mage, at: [0, 2]}]
        b: [{name: B, creature: dummy, at: [5, 2], spells: [displacement]}, {name: C, creature: ghost, at: [5, 3]}]
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: magic_missile, target: C}], 2: [cast: {spell: magic_missile, target: B}]}}
    expect: [{event: refused, round: 1}, {event: damage, round: 2, target: B}]

  - name: The save against a coup de grace goes by its lethal damage alone
    scenario:
      creatures: {fencer: {weapons: [club: {damage: 10, extra_damage: {fire: 3}}]}}
      sides: {b: [{name: B, creature: troll, at: [2, 2], conditions: [paralyzed]}]}
      script: {orders: {A: {1: *coup}}}
    expect: [{event: save, dc: 13}]

  # Single actions
  - name: One with single actions takes two turns over a coup de grace
    scenario:
      sides:
        a: [{name: A, creature: fencer, at: [1, 2], conditions: [slowed]}]
        b: [{name: B, creature: dummy, at: [2, 2], conditions: [paralyzed]}]
      max_rounds: 2
      script: *twice
    expect: [{event: begin_action, round: 1}, {event: coup_de_grace, round: 2}]

  - name: One with single actions loads a heavy crossbow in two turns
    scenario:
      creatures: {fencer: {weapons: [heavy_crossbow], switches: [single_action], archetype: average}}
      sides: {b: [{name: B, creature: dummy, at: [12, 2]}]}
      max_rounds: 4
    expect:
      - {event: attack, round: 1}
      - {event: begin_action, round: 2, using: heavy_crossbow}
      - {event: load, round: 3}
      - {event: attack, round: 4}

  - name: One with single actions cannot run in two turns
    scenario:
      sides: {a: [{name: A, creature: fencer, at: [0, 0], conditions: [slowed]}]}
      script: {orders: {A: {1: [run: [6, 0]]}}}
    expect: [{event: refused, actor: A}]

# The degrees of fear, flight, and frightful presence.
common:
  spells:
    dread: {level: 1, tags: [fear], affects: target, range: 200, effects: [{condition: shaken, rounds: 7}]}
    qualm: {level: 1, tags: [fear], affects: target, range: 200, effects: [{condition: shaken, rounds: 3}]}
    fright: {level: 1, tags: [fear], affects: target, range: 200, effects: [{condition: frightened, rounds: 9}]}
  weapons:
    blade: {damage: 8, type: slashing}
  creatures:
    mage:
      hit_dice: 5d4
      hp: 100
      weapons: [blade]
      caster: {level: 5, ability: int}
      spells: {dread: 2, qualm: 1, fright: 1, cause_fear: 1}
      archetype: idle
    foe: {hit_dice: 3d10, hp: 100, weapons: [blade], archetype: idle}
  map: 30x1
  sides:
    casters: [{name: Mage, creature: mage, at: [3, 0]}]
    foes: [{name: Foe, creature: foe, at: [5, 0]}]
  max_rounds: 2
  script:
    initiative: [Mage, Foe]

cases:
  - name: Being shaken by two things is being frightened
    scenario:
      script: {orders: {Mage: {1: [&dread {cast: {spell: dread, target: Foe}}], 2: [&qualm {cast: {spell: qualm, target: Foe}}]}}}
    expect: [{event: condition, round: 1, condition: shaken}, {event: condition, round: 2, condition: frightened}]
    never: [{event: condition, condition: panicked}]

  - name: Any more fear panics the frightened
    scenario:
      script: {orders: {Mage: {1: [&fright {cast: {spell: fright, target: Foe}}], 2: [*dread]}}}
    expect: [{event: condition, round: 2, condition: panicked, active: true}, {event: drop, using: blade}]

  - name: Frightening the shaken panics them
    scenario:
      script: {orders: {Mage: {1: [*dread], 2: [*fright]}}}
    expect: [{event: condition, round: 2, condition: panicked, active: true}]

  - name: One spell cast twice does not deepen fear
    scenario:
      script: {orders: {Mage: {1: [*dread], 2: [*dread]}}}
    count: [{of: {event: cast}, is: 2}]
    never: [{event: condition, condition: frightened}]

  - name: Fear falls back a degree when one of its causes runs out
    scenario:
      max_rounds: 8
      script: {orders: {Mage: {1: [*dread], 2: [*qualm]}}}
    expect:
      - {event: condition, round: 2, condition: frightened, active: true}
      - {event: condition, round: 5, condition: frightened, active: false}
      - {event: condition, round: 8, condition: shaken, active: false}

  - name: Being shaken costs 2 on attacks and checks, and nothing on damage or AC
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0], conditions: [shaken]}]}
      script:
        rolls: {Foe: [15], Mage: [2]}
        orders: {Mage: {1: [attack: Foe]}, Foe: {1: [attack: Mage]}}
    expect:
      - {event: initiative, actor: Foe, bonus: -2}
      - {event: attack, actor: Mage, ac: 10}
      - {event: attack, actor: Foe, bonus: -2}
      - {event: damage, amount: 8}

  - name: Panic costs only the same 2 on saves and checks
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0], conditions: [panicked]}]}
      script: {orders: {Mage: {1: [&cause {cast: {spell: cause_fear, target: Foe}}]}}}
    expect: [{event: initiative, actor: Foe, bonus: -2}, {event: save, actor: Foe, bonus: -2}]

  - name: A creature under doom that saves against cause fear is frightened for a round
    scenario:
      creatures: {mage: {spells: {doom: 1}}}
      max_rounds: 3
      script: {rolls: {Foe: [1, 20]}, orders: {Mage: {1: [cast: {spell: doom, target: Foe}], 2: [*cause]}}}
    expect:
      - {event: save, against: cause_fear, bonus: -2, success: true}
      - {event: condition, round: 2, condition: frightened, active: true}
      - {event: condition, round: 3, condition: frightened, active: false}
    never: [{event: condition, condition: shaken, active: false}]

  - name: Cause fear does nothing to a creature of 6 Hit Dice
    scenario:
      creatures: {foe: {hit_dice: 6d10}}
      script: {orders: {Mage: {1: [*cause]}}}
    expect: [{event: unaffected, target: Foe}]
    never: [{event: save}, {event: condition, condition: shaken}]

  # Flight
  - name: A frightened creature that can flee may not fight
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0], conditions: &frightened [frightened: {source: Mage}]}]}
      script: {orders: {Foe: {1: [attack: Mage]}}}
      max_rounds: 1
    expect: [{event: refused, reason: it must flee}, {event: move, actor: Foe}]
    never: [{event: attack, actor: Foe}]

  - name: A frightened creature may not move towards what it fears
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [8, 0], conditions: *frightened}]}
      script: {orders: {Foe: {1: [move: [6, 0]]}}}
    expect: [{event: refused, reason: it must flee}]

  - name: A frightened creature flees whatever its archetype, and keeps on however far it gets
    scenario:
      map: 120x1
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0], conditions: *frightened}]}
      max_rounds: 4
    expect: [{event: move, round: 1, feet: {min: 60}}, {event: move, round: 4, to: [{min: 53}, 0]}]

  - name: A panicked creature flees at a run
    scenario:
      map: 60x1
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0], conditions: &panicked [panicked: {source: Mage}]}]}
    expect: [{event: move, round: 1, feet: 120, to: [29, 0]}]

  - name: A frightened creature that cannot see the source acts as it likes
    scenario:
      map: &walled |
        ....#.....
        ....#.....
        ....#.....
        ..........
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0], conditions: *frightened}]}
      script: {orders: {Foe: {1: [total_defense]}}}
    expect: [{event: total_defense}]

  - name: A panicked creature flees even out of sight of the source
    scenario:
      map: *walled
      sides: {foes: [{name: Foe, creature: foe, at: [5, 1], conditions: *panicked}]}
    expect: [{event: move, round: 1, actor: Foe}]

  - name: A creature that flees by an exit leaves the fight to the other side
    scenario:
      map: "..........>"
      script: {orders: {Mage: {1: [*fright]}}}
    expect: [{event: leave, round: 1, actor: Foe}, {event: end, winner: casters}]

  - name: A creature stops fleeing when its fear runs out
    scenario:
      map: 60x1
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0], conditions: [frightened: {source: Mage, rounds: 1}]}]}
    expect: [{event: move, round: 1}]
    never: [{event: move, round: 2}]

  - name: A cornered, frightened creature fights at -2
    scenario:
      map: 5x1
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0], conditions: *frightened}]}
      script: {orders: {Foe: {1: [attack: Mage]}}}
    expect: [{event: attack, actor: Foe, bonus: -2}]

  - name: A cornered, panicked creature cowers, without Dexterity and at -2 to AC
    scenario:
      map: 5x1
      creatures: {foe: {abilities: {dex: 16}, natural_armor: 4}}
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0], conditions: *panicked}]}
      script: {orders: {Foe: {1: [total_defense]}, Mage: {2: [attack: Foe]}}}
    expect:
      - {event: drop, actor: Foe, using: blade}
      - {event: condition, condition: cowering, active: true}
      - {event: refused, reason: it cannot act}
      - {event: attack, ac: 12}

  # Frightful presence
  - name: A dragon's attack panics the weak, shakes the strong and spares its equals
    scenario:
      creatures:
        weak: {extends: foe, hit_dice: 4d10}
        middling: {extends: foe, hit_dice: 5d10}
        strong: {extends: foe, hit_dice: 18d10}
        equal: {extends: foe, hit_dice: 19d10}
      map: 40x3
      sides:
        casters: &dragon [&first {name: Mage, creature: young_adult_red_dragon, archetype: idle, at: [0, 0]}]
        foes:
          - {name: Foe, creature: equal, at: [3, 0]}
          - {name: Weak, creature: weak, at: [10, 0]}
          - {name: Middling, creature: middling, at: [10, 1]}
          - {name: Strong, creature: strong, at: [32, 0]}
          - {name: Distant, creature: weak, at: [33, 0]}
      max_rounds: 1
      script: {rolls: {Weak: [1], Middling: [1], Strong: [1]}, orders: {Mage: {1: [attack: Foe]}}}
    expect:
      - {event: save, actor: Weak, save: will, dc: 21}
      - {event: condition, target: Weak, condition: panicked}
      - {event: condition, target: Middling, condition: shaken}
      - {event: condition, target: Strong, condition: shaken}
    never:
      - {event: save, actor: Foe}
      - {event: save, actor: Distant}
      - {event: condition, target: Middling, condition: frightened}

  - name: A dragon's fear lasts from 4 to 24 rounds, and 14 or fewer a little over half the time
    fights: 200
    scenario:
      creatures: &hardy {foe: {hit_dice: 9d10, hp: 500}}
      map: 8x3
      sides: &facing {casters: *dragon, foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      max_rounds: 25
      script: {rolls: {Mage: [1], Foe: [1]}, orders: {Mage: {1: [attack: Foe]}}}
    expect: [{event: condition, condition: shaken, active: false, round: {min: 5, max: 25}}]
    share: [{of: {event: condition, condition: shaken, active: false, round: {max: 15}}, is: {min: 0.41, max: 0.7}}]

  - name: A dragon frightens by charging, but not by standing near
    scenario:
      creatures: *hardy
      map: 14x3
      sides: {casters: *dragon, foes: [{name: Foe, creature: foe, at: [10, 1]}]}
      script: {orders: {Mage: {1: [end_turn], 2: [charge: Foe]}}}
    expect: [{event: save, round: 2, save: will, dc: 21}]
    never: [{event: save, round: 1}]

  - name: One who fails against a dragon's presence neither saves again nor gets worse
    scenario:
      creatures: *hardy
      map: 8x3
      sides: *facing
      script: {rolls: {Mage: [1, 1], Foe: [1]}, orders: {Mage: {1: [attack: Foe], 2: [attack: Foe]}}}
    count: [{of: {event: save}, is: 1}]
    never: [{event: condition, condition: frightened}]

  - name: A save is good against that dragon from then on, but not against another
    scenario:
      creatures: *hardy
      map: 8x3
      sides:
        casters: [*first, {name: Second, creature: young_adult_red_dragon, archetype: idle, at: [4, 0]}]
        foes: [{name: Foe, creature: foe, at: [3, 0]}]
      max_rounds: 3
      script:
        rolls: {Mage: [1, 1], Second: [1], Foe: [20]}
        orders: {Mage: {1: [attack: Foe], 2: [attack: Foe]}, Second: {1: [end_turn], 2: [end_turn], 3: [attack: Foe]}}
    expect: [{event: save, round: 1, success: true}, {event: save, round: 3}]
    never: [{event: save, round: 2}]

  - name: A zombie ignores a dragon's presence
    scenario:
      map: 8x3
      sides: {casters: *dragon, foes: [{name: Foe, creature: zombie, archetype: idle, at: [3, 0]}]}
      script: {rolls: {Mage: [1]}, orders: {Mage: {1: [attack: Foe]}}}
    never: [{event: save}, {event: condition, condition: shaken}]

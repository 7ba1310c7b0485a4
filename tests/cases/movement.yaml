# Distance, terrain, other creatures in the way, withdrawing, running and crawling.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    ally: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 32x9
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [31, 8]}]
  max_rounds: 1
  script: {initiative: [Foe, Hero]}

cases:
  - name: Every second diagonal costs double
    scenario:
      max_rounds: 7
      script:
        orders:
          Hero:
            1: [move: [1, 1]]
            2: [move: [0, 0]]
            3: [move: [2, 2]]
            4: [move: [0, 0]]
            5: [move: [3, 3]]
            6: [move: [0, 0]]
            7: [move: [4, 4]]
    expect:
      - {event: move, to: [1, 1], feet: 5}
      - {event: move, to: [2, 2], feet: 15}
      - {event: move, to: [3, 3], feet: 20}
      - {event: move, to: [4, 4], feet: 30}

  - name: A route mixes straight and diagonal steps at the least cost
    scenario:
      script: {orders: {Hero: {1: [move: [5, 2], total_defense]}}}
    expect: [{event: move, feet: 30}, {event: total_defense}]

  - name: A straight step does not restart the count of diagonals
    scenario:
      script: {orders: {Hero: {1: [move: [[1, 1], [2, 1], [3, 2]]]}}}
    expect: [{event: move, feet: 20}]

  - name: The count of diagonals carries into a second move
    scenario:
      creatures: {hero: {speed: 20}}
      script: {orders: {Hero: {1: [move: [3, 3], move: [6, 6]]}}}
    expect: [{event: move, feet: 20}, {event: refused, reason: that is too far to move}]

  - name: A double move of 40 feet covers five diagonals and not six
    scenario:
      creatures: {hero: {speed: 20}}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [6, 6]], 2: [move: [5, 5]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, to: [5, 5], feet: 35}]

  - name: The count of diagonals restarts each turn
    scenario:
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [1, 1]], 2: [move: [2, 2]]}}}
    count: [{of: {event: move, feet: 5}, is: 2}]

  - name: A house rule makes every diagonal 5 feet
    scenario:
      rules: {diagonals: equal}
      script: {orders: {Hero: {1: [move: [6, 6], total_defense]}}}
    expect: [{event: move, feet: 30}, {event: total_defense}]

  - name: Medium armor slows 30 feet to 20
    scenario:
      creatures: {hero: {armor: [chainmail]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [9, 0]], 2: [move: [8, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 40}]

  - name: Heavy armor slows 20 feet to 15
    scenario:
      creatures: {hero: {speed: 20, armor: [full_plate]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [7, 0]], 2: [move: [6, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 30}]

  - name: A bonus to speed applies before armor
    scenario:
      creatures: {hero: {bonuses: {speed: 10}, armor: [breastplate]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [13, 0]], 2: [move: [12, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 60}]

  - name: Armor does not slow those who are made for it
    scenario:
      creatures: {hero: {speed: 20, armor: [full_plate], switches: [unslowed_by_armor]}}
      script: {orders: {Hero: {1: [move: [8, 0]]}}}
    expect: [{event: move, feet: 40}]

  - name: Difficult ground costs 10 feet to enter, or 15 diagonally, and nothing to leave
    scenario:
      map: |
        .~..
        ..~.
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      max_rounds: 3
      script: {orders: {Hero: {1: [move: [[1, 0]]], 2: [move: [[2, 1]]], 3: [move: [[3, 1]]]}}}
    expect: [{event: move, feet: 10}, {event: move, feet: 15}, {event: move, feet: 5}]

  - name: Blind in rubble, 40 feet of speed covers two squares a move
    scenario:
      creatures: {hero: {speed: 40}}
      map: |
        .~~~~~.
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]
        foes: [{name: Foe, creature: foe, at: [6, 0]}]
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [5, 0]], 2: [move: [4, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, to: [4, 0]}]

  - name: Blind in rubble, 30 feet of speed covers one diagonal a move
    scenario:
      map: |
        .~~~.
        ~~~~~
        ~~~~~
        ~~~~~
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]
        foes: [{name: Foe, creature: foe, at: [4, 0]}]
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [[1, 1], [2, 2], [3, 3]]], 2: [move: [[1, 1], [2, 2]]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, to: [2, 2]}]

  - name: Two hindrances make a square cost 20 feet, or 30 diagonally
    scenario:
      map: |
        .~..
        ..~.
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Ally, creature: ally, at: [1, 0], conditions: [paralyzed]}
          - {name: Second, creature: ally, at: [2, 1], conditions: [paralyzed]}
        foes: [{name: Foe, creature: foe, at: [3, 0]}]
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 1], [3, 1]]]}}}
    expect: [{event: move, feet: 55}]

  - name: A full round always buys one square, and that provokes
    scenario:
      creatures: {hero: {speed: 10}, foe: {weapons: [longsword]}}
      map: |
        ..
        ~~
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]
        foes: [{name: Foe, creature: foe, at: [1, 0]}]
      script: {orders: {Hero: {1: [move: [[1, 1]], total_defense]}}}
    expect:
      - {event: attack, opportunity: true}
      - {event: move, to: [1, 1]}
      - {event: refused, reason: no standard action is left}

  - name: Nothing buys a square for one who cannot move
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [stuck]}]}
      script: {orders: {Hero: {1: [move: [[1, 0]]]}}}
    expect: [{event: refused, reason: it cannot move}]

  - name: No move or step cuts the corner of a wall
    scenario:
      map: |
        .#.
        ...
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      max_rounds: 3
      script: {orders: {Hero: {1: [move: [[1, 1]]], 2: [step: [1, 1]], 3: [move: [1, 1]]}}}
    expect:
      - {event: refused, round: 1, reason: the way is blocked}
      - {event: refused, round: 2, reason: the way is blocked}
      - {event: move, feet: 10, path: [[0, 1], [1, 1]]}

  - name: A diagonal passes an enemy
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 1]]]}}}
    expect: [{event: move, feet: 5}]

  - name: A diagonal passes a pit
    scenario:
      map: |
        ._.
        ...
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 1]]]}}}
    expect: [{event: move, feet: 5}]

  - name: A walker cannot enter a pit
    scenario:
      map: |
        ._..
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0]]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: A flier crosses pits and difficult ground at no extra cost
    scenario:
      creatures: {hero: {fly: 30}}
      map: |
        .__~~..
      sides: {foes: [{name: Foe, creature: foe, at: [6, 0]}]}
      script: {orders: {Hero: {1: [move: [5, 0]]}}}
    expect: [{event: move, feet: 25}]

  - name: A flier uses the better of its speeds
    scenario:
      creatures: {hero: {speed: 10, fly: 60}}
      script: {orders: {Hero: {1: [move: [12, 0], total_defense]}}}
    expect: [{event: move, feet: 60}, {event: total_defense}]

  - name: A flier does not cross walls
    scenario:
      creatures: {hero: {fly: 30}}
      map: |
        .#..
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0]]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: An ally can be passed but not stood on
    scenario:
      map: 4x1
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [1, 0]}]
        foes: [{name: Foe, creature: foe, at: [3, 0]}]
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [1, 0]], 2: [move: [2, 0]]}}}
    expect:
      - {event: refused, reason: it cannot stop in an occupied square}
      - {event: move, feet: 10}

  - name: An enemy blocks a corridor
    scenario:
      map: 3x1
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [move: [2, 0]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: A stunned enemy still blocks
    scenario:
      map: 3x1
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [stunned]}]}
      script: {orders: {Hero: {1: [move: [2, 0]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: An unconscious enemy can be crossed or stood on
    scenario:
      map: 4x1
      sides:
        foes:
          - {name: Foe, creature: foe, at: [3, 0]}
          - {name: Fallen, creature: foe, at: [1, 0], conditions: [unconscious]}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [2, 0]], 2: [move: [1, 0]]}}}
    expect: [{event: move, feet: 10}, {event: move, to: [1, 0]}]

  - name: A paralyzed enemy costs double to cross, and cannot be stood on
    scenario:
      map: 4x1
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [paralyzed]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [1, 0]], 2: [move: [2, 0]]}}}
    expect:
      - {event: refused, reason: it cannot stop in an occupied square}
      - {event: move, feet: 15}

  - name: An enemy three sizes larger can be passed
    scenario:
      creatures: {hero: {size: small}, foe: {size: huge}}
      map: 5x3
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [move: [4, 0]]}}}
    expect: [{event: move, feet: 20}]

  - name: An enemy three sizes smaller can be passed
    scenario:
      creatures: {hero: {size: huge}, foe: {size: small}}
      map: 7x3
      sides: {foes: [{name: Foe, creature: foe, at: [3, 1]}]}
      script: {orders: {Hero: {1: [move: [4, 0]]}}}
    expect: [{event: move, feet: 20}]

  - name: An enemy two sizes apart blocks
    scenario:
      creatures: {foe: {size: huge}}
      map: 5x3
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0], [3, 0], [4, 0]]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: An ogre pays double in a narrow corridor, and fights there at -4
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      map: |
        ........
        ..######
      sides:
        heroes: [{name: Hero, creature: ogre, at: [0, 0], archetype: idle}]
        foes: [{name: Foe, creature: foe, at: [5, 0]}]
      max_rounds: 3
      script:
        orders:
          {Hero: {1: [move: [2, 0]], 2: [move: [3, 0], attack: Foe]}, Foe: {3: [attack: Hero]}}
    expect:
      - {event: move, round: 2, feet: 10}
      - {event: attack, actor: Hero, bonus: 4}
      - {event: attack, actor: Foe, round: 3, ac: 12}

  - name: A Huge creature does not fit a gap of 5 feet
    scenario:
      creatures: {hero: {size: huge}}
      map: |
        ........
        ...###..
        ...###..
      sides: {foes: [{name: Foe, creature: foe, at: [7, 2]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0], [3, 0]]]}}}
    expect: [{event: refused, reason: the way is blocked}]

  - name: A Huge creature squeezes through a gap of 10 feet
    scenario:
      creatures: {hero: {size: huge}}
      map: |
        .........
        .........
        ...####..
      sides: {foes: [{name: Foe, creature: foe, at: [8, 2]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0], [3, 0]]]}}}
    expect: [{event: move, feet: 30}, {event: condition, condition: squeezing, active: true}]

  - name: A big creature goes at the pace of the worst ground under it
    scenario:
      creatures: {hero: {size: large}}
      map: |
        .....
        ..~..
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0]}]}
      script: {orders: {Hero: {1: [move: [[1, 0], [2, 0]]]}}}
    expect: [{event: move, feet: 20}]

  - name: No step goes into difficult ground
    scenario:
      map: |
        .~.
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      script: {orders: {Hero: {1: [step: [1, 0]]}}}
    expect: [{event: refused, reason: a five-foot step needs clear ground and a speed above 5 feet}]

  - name: A speed of 5 feet allows no step
    scenario:
      creatures: {hero: {speed: 5}}
      max_rounds: 2
      script: {orders: {Hero: {1: [step: [1, 0]], 2: [move: [1, 0]]}}}
    expect:
      - {event: refused, reason: a five-foot step needs clear ground and a speed above 5 feet}
      - {event: move, feet: 5}

  - name: The blind take no step
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
      script: {orders: {Hero: {1: [step: [1, 0]]}}}
    expect: [{event: refused, reason: a five-foot step needs clear ground and a speed above 5 feet}]

  - name: A step covers one square, even diagonally
    scenario:
      max_rounds: 2
      script: {orders: {Hero: {1: [step: [2, 0]], 2: [step: [1, 1]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 5, pace: step}]

  - name: A withdrawal covers twice one's speed and takes the whole turn
    scenario:
      max_rounds: 2
      script: {orders: {Hero: {1: [withdraw: [13, 0]], 2: [withdraw: [12, 0], total_defense]}}}
    expect:
      - {event: refused, reason: that is too far to move}
      - {event: move, feet: 60, pace: withdraw}
      - {event: refused, reason: no standard action is left}

  - name: A withdrawal is safe in its first square
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [1, 0]}]
        foes: [{name: Foe, creature: foe, at: [0, 0]}]
      script: {orders: {Hero: {1: [withdraw: [5, 0]]}}}
    expect: [{event: move, to: [5, 0]}]
    never: [{event: attack}]

  - name: A withdrawal provokes in later squares
    scenario:
      creatures: {foe: {weapons: [spiked_chain]}}
      map: 6x1
      sides:
        heroes: [{name: Hero, creature: hero, at: [1, 0]}]
        foes: [{name: Foe, creature: foe, at: [0, 0]}]
      script: {orders: {Hero: {1: [withdraw: [5, 0]]}}}
    expect:
      - {event: move, to: [2, 0]}
      - {event: attack, opportunity: true}
      - {event: move, to: [5, 0]}

  - name: A withdrawal allows no step
    scenario:
      script: {orders: {Hero: {1: [withdraw: [3, 0], step: [4, 0]]}}}
    expect:
      - {event: move, pace: withdraw}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: With only one action a withdrawal covers one's speed
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [staggered]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [withdraw: [7, 0]], 2: [withdraw: [6, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 30}]

  - name: The blind cannot withdraw
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
      script: {orders: {Hero: {1: [withdraw: [2, 0]]}}}
    expect: [{event: refused, reason: it cannot see}]

  - name: A run covers four times one's speed and takes the whole turn
    scenario:
      max_rounds: 2
      script: {orders: {Hero: {1: [run: [25, 0]], 2: [run: [24, 0], step: [25, 0]]}}}
    expect:
      - {event: refused, reason: that is too far to move}
      - {event: move, feet: 120, pace: run}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: Medium armor leaves a run at four times the slower speed
    scenario:
      creatures: {hero: {armor: [chainmail]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [run: [17, 0]], 2: [run: [16, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 80}]

  - name: Heavy armor cuts a run to three times
    scenario:
      creatures: {hero: {armor: [full_plate]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [run: [13, 0]], 2: [run: [12, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 60}]

  - name: The Run feat makes it five times
    scenario:
      creatures: {hero: {feats: [run]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [run: [31, 0]], 2: [run: [30, 0]]}}}
    expect: [{event: refused, reason: that is too far to move}, {event: move, feet: 150}]

  - name: A runner loses Dexterity until the next turn
    scenario:
      creatures: {hero: {abilities: {dex: 16}}, foe: {weapons: [longbow]}}
      max_rounds: 3
      script: {orders: {Hero: {1: [run: [5, 0]]}, Foe: {2: [attack: Hero], 3: [attack: Hero]}}}
    expect: [{event: attack, round: 2, ac: 10}, {event: attack, round: 3, ac: 13}]

  - name: A run provokes, and without Dexterity
    scenario:
      creatures: {hero: {abilities: {dex: 16}}, foe: {weapons: [longsword]}}
      sides: {foes: [{name: Foe, creature: foe, at: [0, 1]}]}
      script: {orders: {Hero: {1: [run: [5, 0]]}}}
    expect: [{event: attack, opportunity: true, ac: 10}]

  - name: The Run feat keeps Dexterity
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [run]}, foe: {weapons: [longsword]}}
      sides: {foes: [{name: Foe, creature: foe, at: [0, 1]}]}
      script: {orders: {Hero: {1: [run: [5, 0]]}}}
    expect: [{event: attack, opportunity: true, ac: 13}]

  - name: A run does not turn
    scenario:
      script: {orders: {Hero: {1: [run: [[1, 0], [2, 0], [2, 1], [2, 2]]]}}}
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: A run does not cross difficult ground
    scenario:
      map: |
        ..~...
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0]}]}
      script: {orders: {Hero: {1: [run: [4, 0]]}}}
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: The fatigued cannot run
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [fatigued]}]}
      script: {orders: {Hero: {1: [run: [4, 0]]}}}
    expect: [{event: refused, reason: it is in no state to run or charge}]

  - name: The blind cannot run
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
      script: {orders: {Hero: {1: [run: [4, 0]]}}}
    expect: [{event: refused, reason: it is in no state to run or charge}]

  - name: One action is not enough to run
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [staggered]}]}
      script: {orders: {Hero: {1: [run: [4, 0]]}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: A crawl covers 5 feet for each move action
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
      max_rounds: 3
      script:
        {orders: {Hero: {1: [move: [3, 0]], 2: [move: [2, 0]], 3: [move: [3, 0], total_defense]}}}
    expect:
      - {event: refused, reason: that is too far to move}
      - {event: move, feet: 10}
      - {event: move, feet: 5}
      - {event: total_defense}

  - name: The prone cannot step, run or withdraw
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
      max_rounds: 3
      script: {orders: {Hero: {1: [step: [1, 0]], 2: [run: [4, 0]], 3: [withdraw: [1, 0]]}}}
    expect:
      - {event: refused, round: 1}
      - {event: refused, round: 2, reason: it is prone}
      - {event: refused, round: 3, reason: it is prone}
    never: [{event: move}]

  - name: A mover who is tripped on the way stops there
    scenario:
      specials: {sweep: {trigger: hit, effects: [{maneuver: trip}]}}
      creatures:
        foe:
          abilities: {str: 60}
          weapons: [longsword: {damage: 1, on_hit: [sweep]}]
          specials: [sweep]
      sides: {foes: [{name: Foe, creature: foe, at: [0, 1]}]}
      script: {rolls: {Foe: [15]}, orders: {Hero: {1: [move: [5, 0]]}}}
    expect: [{event: condition, target: Hero, condition: prone}]
    never: [{event: move}]

  - name: A mover who is stopped in an ally's square goes back to the last free one
    scenario:
      creatures: {foe: {weapons: [{longsword: {on_hit: [snare]}}], specials: [snare]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [1, 0]}],
          foes: [{name: Foe, creature: foe, at: [2, 1]}]}
      script: {rolls: {Foe: [15]}, orders: {Hero: {1: [{move: [[1, 0], [2, 0], [3, 0]]}]}}}
      specials: {snare: {trigger: hit, effects: [{condition: stuck}]}}
    fights: 10
    expect: [{event: move, to: [1, 0]}, {event: attack, opportunity: true}, {event: move, pace: forced,
            to: [0, 0]}]

  - name: A mover who is disabled on the way does not finish a double move
    scenario:
      creatures: {foe: {weapons: [{longsword: {damage: 5}}]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 5}], foes: [{name: Foe, creature: foe,
              at: [0, 1]}]}
      script: {rolls: {Foe: [15]}, orders: {Hero: {1: [{move: [12, 0]}]}}}
    expect: [{event: condition, condition: disabled}]
    never: [{event: move, to: [12, 0]}]

# Initiative, surprise, the actions of a turn, and how long things last.
common:
  spells:
    glare: {level: 1, affects: target, range: 30, effects: [{condition: dazzled, rounds: 3}]}
    jolt: {level: 1, affects: target, range: 30, effects: [{condition: stunned, rounds: 1}]}
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      base_attack: 6
      weapons: [longsword, dagger]
      caster: {level: 1, ability: int}
      spells: {glare: 1, jolt: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 16x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Hero, Foe]}

cases:
  - name: Initiative adds Dexterity and Improved Initiative
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [improved_initiative]}}
    expect: [{event: initiative, actor: Hero, bonus: 7}]

  # At 19 ahead, the slower can at best tie: once in 400 fights.
  - name: A tie in initiative goes to the higher modifier
    scenario:
      creatures: {hero: {bonuses: {initiative: 19}}}
      script: {initiative: []}
    fights: 3000
    expect: [{event: turn, actor: Hero}, {event: turn, actor: Foe}]

  # The foe's Armor Class shows whether it has acted yet.
  - name: Equal modifiers go first equally often
    scenario:
      creatures: {foe: {bonuses: {ac: 1, type: dodge}}}
      script: {initiative: [], orders: {Hero: {1: [attack: Foe]}}}
    fights: 8000
    share: [{of: {event: attack, ac: 10}, is: {min: 0.483, max: 0.517}}]

  - name: The order holds from round to round
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Third, creature: foe, at: [5, 0]}]}
      max_rounds: 2
      script: {initiative: [Third, Hero, Foe]}
    expect:
      - {event: turn, actor: Third, round: 1}
      - {event: turn, actor: Hero, round: 1}
      - {event: turn, actor: Foe, round: 1}
      - {event: turn, actor: Third, round: 2}
      - {event: turn, actor: Hero, round: 2}
      - {event: turn, actor: Foe, round: 2}

  - name: The surprised miss a round and stay flat-footed through it
    scenario:
      surprised: [foes]
      creatures: {foe: {abilities: {dex: 16}}}
      script: {initiative: [Foe, Hero], orders: {Hero: {0: [attack: Foe], 1: [attack: Foe]}}}
    expect: [{event: attack, round: 0, ac: 10}, {event: attack, round: 1, ac: 13}]
    never: [{event: turn, actor: Foe, round: 0}]

  - name: One member of a side can be surprised alone
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0], surprised: true}
          - {name: Alert, creature: foe, at: [5, 0]}
    expect: [{event: turn, actor: Hero, round: 0}, {event: turn, actor: Alert, round: 0}]
    never: [{event: turn, actor: Foe, round: 0}]

  - name: There is no surprise round when nobody is surprised
    scenario: {}
    expect: [{event: turn, round: 1}]
    never: [{event: turn, round: 0}]

  - name: There is no surprise round when everybody is surprised
    scenario:
      surprised: [heroes, foes]
    expect: [{event: turn, round: 1}]
    never: [{event: turn, round: 0}]

  - name: A surprise round allows a move or an attack but not both
    scenario:
      surprised: [foes]
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {0: [move: [2, 0], attack: Foe]}}}
    expect: [{event: move, round: 0}, {event: refused, reason: no standard action is left}]

  - name: A surprise round allows no double move
    scenario:
      surprised: [foes]
      sides: {foes: [{name: Foe, creature: foe, at: [15, 0]}]}
      script: {orders: {Hero: {0: [move: [7, 1]]}}}
    expect: [{event: refused, reason: that is too far to move}]

  - name: A surprise round allows no full attack
    scenario:
      surprised: [foes]
      script: {orders: {Hero: {0: [full_attack: Foe]}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: A surprise round allows no second swing
    scenario:
      surprised: [foes]
      script: {orders: {Hero: {0: [attack: Foe, attack: Foe]}}}
    expect: [{event: attack}, {event: refused}]
    count: [{of: {event: attack}, is: 1}]

  - name: A surprise round allows a step along with the action
    scenario:
      surprised: [foes]
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      script: {orders: {Hero: {0: [step: [1, 0], attack: Foe]}}}
    expect: [{event: move, pace: step, round: 0}, {event: attack, round: 0}]

  - name: A move may come before or after the standard action
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [7, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [6, 0], attack: Foe], 2: [attack: Foe, move: [0, 0]]}}}
    expect:
      - {event: move, feet: 30}
      - {event: attack, round: 1}
      - {event: attack, round: 2}
      - {event: move, feet: 30}

  - name: Two moves fill a turn
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [15, 0]}]}
      script: {orders: {Hero: {1: [move: [6, 0], move: [12, 0], move: [13, 0]]}}}
    expect:
      - {event: move, to: [6, 0]}
      - {event: move, to: [12, 0]}
      - {event: refused, reason: no move action is left}

  - name: A move beyond one's speed uses up the standard action
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [8, 0]}]}
      script: {orders: {Hero: {1: [move: [7, 0], attack: Foe]}}}
    expect: [{event: move, feet: 35}, {event: refused, reason: no standard action is left}]

  - name: A step may come before or after a full attack
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      max_rounds: 2
      script:
        {orders: {Hero: {1: [step: [1, 0], full_attack: Foe], 2: [full_attack: Foe, step: [0, 0]]}}}
    expect: [{event: move, round: 1, pace: step}, {event: move, round: 2, pace: step}]
    count: [{of: {event: attack}, is: 4}]

  - name: Standing up is not movement, so it leaves the step
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
      script: {orders: {Hero: {1: [stand_up, attack: Foe, step: [0, 1]]}}}
    expect: [{event: stand_up}, {event: attack, bonus: 6}, {event: move, pace: step}]

  - name: Drawing a weapon takes the move action and leaves the step
    scenario:
      script: {orders: {Hero: {1: [draw_weapon: dagger, step: [0, 1], attack: Foe, attack: Foe]}}}
    expect:
      - {event: draw_weapon}
      - {event: move, pace: step}
      - {event: attack, using: dagger}
      - {event: refused}
    count: [{of: {event: attack}, is: 1}]

  - name: Quick Draw leaves time for a full attack
    scenario:
      creatures: {hero: {feats: [quick_draw]}}
      script: {orders: {Hero: {1: [draw_weapon: dagger, full_attack: Foe]}}}
    count: [{of: {event: attack, using: dagger}, is: 2}]

  - name: A turn has only one standard action
    scenario:
      script: {orders: {Hero: {1: [cast: {spell: glare, target: Foe}, attack: Foe]}}}
    expect: [{event: cast}, {event: refused, reason: no standard action is left}]

  - name: No step follows a move
    scenario:
      script: {orders: {Hero: {1: [move: [0, 1], step: [0, 2]]}}}
    expect:
      - {event: move, pace: walk}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: No move follows a step
    scenario:
      script: {orders: {Hero: {1: [step: [0, 1], move: [0, 2]]}}}
    expect:
      - {event: move, pace: step}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: A turn has only one step
    scenario:
      script: {orders: {Hero: {1: [step: [0, 1], step: [0, 2]]}}}
    expect:
      - {event: move, pace: step}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: No full attack follows a move
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [move: [2, 0], full_attack: Foe]}}}
    expect: [{event: move, feet: 10}, {event: refused, reason: that takes a full round}]
    never: [{event: attack}]

  - name: An effect ends just before the place in the order where it began
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Early, creature: foe, at: [5, 0]}]}
      max_rounds: 4
      script:
        {initiative: [Early, Hero, Foe], orders: {Hero: {1: [cast: {spell: glare, target: Foe}]}}}
    expect:
      - {event: turn, actor: Early, round: 4}
      - {event: condition, condition: dazzled, active: false, round: 4}
      - {event: turn, actor: Hero, round: 4}

  - name: An effect keeps its time when its caster dies
    scenario:
      creatures: {foe: {weapons: [longsword: {damage: 30}]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0], hp: 1}
          - {name: Friend, creature: hero, at: [9, 0]}
        foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Early, creature: foe, at: [5, 0]}]
      max_rounds: 4
      script:
        initiative: [Early, Hero, Foe, Friend]
        rolls: {Foe: [15]}
        orders: {Hero: {1: [cast: {spell: glare, target: Foe}]}, Foe: {1: [attack: Hero]}}
    expect:
      - {event: condition, target: Hero, condition: dead}
      - {event: turn, actor: Early, round: 4}
      - {event: condition, condition: dazzled, active: false, round: 4}
      - {event: turn, actor: Foe, round: 4}

  - name: A stun of one round costs a slower victim this round's turn
    scenario:
      max_rounds: 2
      script:
        orders:
          Hero: {1: [cast: {spell: jolt, target: Foe}]}
          Foe: {1: [total_defense], 2: [total_defense]}
    expect: [{event: refused, round: 1, reason: it cannot act}, {event: total_defense, round: 2}]

  - name: A stun of one round costs a faster victim next round's turn
    scenario:
      max_rounds: 3
      script:
        initiative: [Foe, Hero]
        orders:
          Hero: {1: [cast: {spell: jolt, target: Foe}]}
          Foe: {1: [total_defense], 2: [total_defense], 3: [total_defense]}
    expect:
      - {event: total_defense, round: 1}
      - {event: refused, round: 2, reason: it cannot act}
      - {event: total_defense, round: 3}

  - name: An effect from the surprise round counts that round
    scenario:
      surprised: [foes]
      max_rounds: 3
      script: {orders: {Hero: {0: [cast: {spell: glare, target: Foe}]}}}
    expect:
      - {event: condition, condition: dazzled, active: false, round: 3}
      - {event: turn, actor: Hero, round: 3}

  - name: A starting condition counts from the top of round 1
    scenario:
      sides:
        {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [dazzled: {rounds: 2}]}]}
      max_rounds: 3
      script: {orders: {Hero: {2: [attack: Foe], 3: [attack: Foe]}}}
    expect: [{event: attack, round: 2, bonus: 5}, {event: attack, round: 3, bonus: 6}]

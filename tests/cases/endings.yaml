# Victory, draws, exits and arrivals.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 10, weapons: [longsword: {damage: 11}], archetype: idle}
    foe: {hit_dice: 1d10, hp: 10, archetype: idle}
  map: |
    .....
    ....>
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 30
  script: {initiative: [Hero, Foe]}

cases:
  - name: A side whose last member is dying has lost at once
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe, move: [0, 1]]}}}
    expect: [{event: condition, condition: dying}, {event: end, winner: heroes, round: 1}]
    never: [{event: move}]

  - name: A side fights on while one member stands
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Other, creature: foe, at: [0, 1]}]}
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Other]}}}
    expect: [{event: end, winner: heroes, round: 2}]

  - name: A disabled creature is not beaten
    scenario:
      creatures: {foe: {hp: 11}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], hp: 11}]}
      max_rounds: 1
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: condition, condition: disabled}, {event: end, winner: null}]

  - name: A creature knocked out by nonlethal damage is beaten
    scenario:
      creatures: {hero: {weapons: [sap: {damage: 11}]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: end, winner: heroes, round: 1}]

  - name: A petrified creature is beaten
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [petrified]}]}
    expect: [{event: end, winner: heroes}]

  - name: A sleeping or paralyzed creature is not beaten
    scenario:
      sides:
        foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [asleep]}]
        others: [{name: Third, creature: foe, at: [3, 0], conditions: [paralyzed]}]
      max_rounds: 2
    expect: [{event: end, winner: null, round: 2}]

  - name: With three sides the fight goes on until one is left
    scenario:
      sides: {others: [{name: Third, creature: foe, at: [0, 1]}]}
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Third]}}}
    expect: [{event: end, winner: heroes, round: 2}]

  - name: An attack of opportunity can end the fight
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [3, 0]]}}}
    expect: [{event: attack, opportunity: true}, {event: end, winner: heroes, round: 1}]

  - name: A house rule kills at 0 hit points
    scenario:
      rules: {dead_at: 0}
      creatures: {foe: {hp: 11}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect:
      - {event: damage, hp: 0}
      - {event: condition, condition: dead}
      - {event: end, winner: heroes}
    never: [{event: condition, condition: disabled}, {event: condition, condition: dying}]

  - name: A house rule that kills at 0 spares a creature at 1
    scenario:
      rules: {dead_at: 0}
      creatures: {foe: {hp: 12}}
      max_rounds: 1
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, hp: 1}, {event: end, winner: null}]

  - name: A move that ends on an exit leaves the fight
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Foe: {1: [move: [4, 1]]}}}
    expect: [{event: leave, actor: Foe}, {event: end, winner: heroes, round: 1}]

  - name: Passing over an exit does not leave
    scenario:
      map: |
        ...>.
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      max_rounds: 1
      script: {orders: {Foe: {1: [move: [4, 0]]}}}
    expect: [{event: move, to: [4, 0]}]
    never: [{event: leave}]

  - name: A big creature leaves when any of its squares is on an exit
    scenario:
      creatures: {foe: {size: large}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [dazed]}]
        foes: [{name: Foe, creature: foe, at: [2, 0]}]
      script: {orders: {Foe: {1: [move: [3, 0]]}}}
    expect: [{event: leave, actor: Foe}]

  - name: One who has left takes no turns and cannot be attacked
    scenario:
      creatures: {hero: {weapons: [longbow]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [3, 0]}, {name: Other, creature: foe, at: [2, 1]}]}
      max_rounds: 2
      script: {orders: {Hero: {2: [attack: Foe]}, Foe: {1: [move: [4, 1]]}}}
    expect: [{event: leave}, {event: refused, reason: the target is not there}]
    never: [{event: turn, actor: Foe, round: 2}]

  - name: One who is dropped on the way to an exit does not leave
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Other, creature: foe, at: [3, 0]}]}
      max_rounds: 1
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [4, 1]]}}}
    expect: [{event: attack, opportunity: true}]
    never: [{event: leave}]

  - name: It is a draw when the last of both sides fall together
    scenario:
      specials: {blast: {affects: {burst: 20}, range: 30, effects: [{damage: 30}]}}
      creatures: {hero: {specials: [blast]}}
      script: {orders: {Hero: {1: [use_special: {special: blast, at: [1, 0]}]}}}
    expect: [{event: end, winner: null, draw: all_beaten}]

  - name: A disabled creature that fells its last foe draws
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 0}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: end, winner: null, draw: all_beaten}]

  - name: It is a draw at the round limit
    scenario:
      max_rounds: 3
    expect:
      - {event: turn, actor: Foe, round: 3}
      - {event: end, winner: null, draw: round_limit, round: 3}

  - name: Ten rounds of nothing are a standoff
    scenario: {}
    expect: [{event: end, winner: null, draw: standoff, round: 10}]

  - name: The length of a standoff is a rule constant
    scenario:
      rules: {standoff_rounds: 4}
    expect: [{event: end, draw: standoff, round: 4}]

  - name: An attack restarts the count to a standoff
    scenario:
      script: {rolls: {Hero: [1]}, orders: {Hero: {5: [attack: Foe]}}}
    expect: [{event: end, draw: standoff, round: 15}]

  - name: An order still to come puts off a standoff
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Hero: {20: [attack: Foe]}}}
    expect: [{event: end, winner: heroes, round: 20}]

  - name: A timed condition puts off a standoff
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [paralyzed: {rounds: 15}]}]}
    expect: [{event: condition, condition: paralyzed, active: false}, {event: end, draw: standoff}]

  - name: An arrival still to come puts off a standoff
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Late, creature: foe, at: [3, 0], arrives: round >= 20}
    expect: [{event: arrive, round: 20}]

  - name: Foes who cannot get at each other come to a standoff
    scenario:
      map: |
        ..#..
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], archetype: average}]
        foes: [{name: Foe, creature: foe, at: [4, 0], archetype: average}]
    expect: [{event: end, draw: standoff}]

  - name: A long approach is no standoff
    scenario:
      creatures: {hero: {speed: 5}}
      map: 50x1
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], archetype: mindless}]
        foes: [{name: Foe, creature: foe, at: [49, 0]}]
      script: {rolls: {Hero: [15]}}
    expect: [{event: end, winner: heroes}]

  - name: A latecomer arrives as its round starts, and acts in it
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Late, creature: foe, at: [3, 0], arrives: round >= 3}
      max_rounds: 3
    expect:
      - {event: arrive, actor: Late, round: 3, at: [3, 0]}
      - {event: turn, actor: Hero, round: 3}
      - {event: turn, actor: Late, round: 3}
    never: [{event: turn, actor: Late, round: {max: 2}}]
    count: [{of: {event: arrive}, is: 1}]

  - name: A latecomer is flat-footed until it acts
    scenario:
      creatures: {hero: {weapons: [longbow]}, foe: {abilities: {dex: 16}}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [4, 0]}
          - {name: Late, creature: foe, at: [0, 1], arrives: round >= 2}
      max_rounds: 3
      script: {rolls: {Hero: [1, 1]}, orders: {Hero: {2: [attack: Late], 3: [attack: Late]}}}
    expect: [{event: attack, round: 2, ac: 10}, {event: attack, round: 3, ac: 13}]

  - name: A latecomer is neither a target nor in the way before it arrives
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [4, 0]}
          - {name: Late, creature: foe, at: [1, 0], arrives: round >= 5}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Late], 2: [move: [1, 0]]}}}
    expect: [{event: refused, reason: the target is not there}, {event: move, to: [1, 0]}]

  - name: A latecomer whose square is taken arrives in the nearest free one
    scenario:
      map: 5x1
      sides:
        heroes: [{name: Hero, creature: hero, at: [1, 0]}]
        foes:
          - {name: Foe, creature: foe, at: [4, 0]}
          - {name: Late, creature: foe, at: [0, 0], arrives: round >= 2}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [0, 0]]}}}
    expect: [{event: arrive, at: [1, 0]}]

  - name: An arrival can wait for losses
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Other, creature: foe, at: [3, 0]}
          - {name: Late, creature: foe, at: [4, 0], arrives: allies.standing < 2}
      max_rounds: 5
      script: {rolls: {Hero: [15]}, orders: {Hero: {3: [attack: Foe]}}}
    expect: [{event: arrive, round: 4}]

  - name: Those yet to arrive do not keep a side in the fight
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Late, creature: foe, at: [3, 0], arrives: round >= 2}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: end, winner: heroes, round: 1}]
    never: [{event: arrive}]

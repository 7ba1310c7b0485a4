# The charge.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    ally: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 16x6
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [5, 0]}]
  max_rounds: 1
  script: {initiative: [Foe, Hero], orders: {Hero: {1: [charge: Foe]}}}

cases:
  - name: A charge of 5 feet is too short
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
    expect: [{event: refused, reason: a charge must cover at least 10 feet}]

  - name: A charge of 10 feet is enough, and gives 2 to hit
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
    expect:
      - {event: charge}
      - {event: move, feet: 10, pace: charge, to: [2, 0]}
      - {event: attack, bonus: 2}

  - name: A charge covers twice one's speed
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [13, 0]}]}
    expect: [{event: move, feet: 60}, {event: attack}]

  - name: A charge goes no farther than twice one's speed
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [14, 0]}]}
    expect: [{event: refused, reason: that is too far to move}]

  - name: A charge counts diagonals as usual
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [5, 5]}]}
    expect: [{event: move, to: [4, 4], feet: 30}, {event: attack}]

  - name: A charge ends in one swing
    scenario:
      creatures: {hero: {base_attack: 11, off_hand: dagger, switches: [extra_attack]}}
      script: {orders: {Hero: {1: [charge: Foe, attack: Foe]}}}
    expect: [{event: attack, bonus: 13}, {event: refused, reason: no standard action is left}]
    count: [{of: {event: attack}, is: 1}]

  - name: No step follows a charge
    scenario:
      script: {orders: {Hero: {1: [charge: Foe, step: [4, 1]]}}}
    expect:
      - {event: attack}
      - {event: refused, reason: a five-foot step must be the only movement of its turn}

  - name: No charge follows a step
    scenario:
      script: {orders: {Hero: {1: [step: [1, 0], charge: Foe]}}}
    expect: [{event: refused, reason: a five-foot step must be the only movement of its turn}]

  - name: No charge follows a move action
    scenario:
      creatures: {hero: {weapons: [longsword, dagger]}}
      script: {orders: {Hero: {1: [draw_weapon: dagger, charge: Foe]}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: Pounce ends a charge with a full attack
    scenario:
      creatures:
        {hero: {weapons: [], natural_weapons: [claw: {count: 2}, bite], switches: [pounce]}}
    expect:
      - {event: attack, bonus: 2}
      - {event: attack, bonus: 2}
      - {event: attack, using: bite, bonus: -3}

  - name: A charge costs 2 of Armor Class until the next turn
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      max_rounds: 3
      script: {orders: {Foe: {2: [attack: Hero], 3: [attack: Hero]}}}
    expect: [{event: attack, round: 2, ac: 8}, {event: attack, round: 3, ac: 10}]

  - name: The bonus of a charge is not for later attacks of opportunity
    scenario:
      max_rounds: 2
      script: {orders: {Foe: {2: [move: [9, 0]]}}}
    expect: [{event: attack, bonus: 2}, {event: attack, opportunity: true, bonus: 0}]

  - name: A charge in a surprise round covers one's speed
    scenario:
      surprised: [foes]
      sides: {foes: [{name: Foe, creature: foe, at: [7, 0]}]}
      script: {orders: {Hero: {0: [charge: Foe], 1: [end_turn]}}}
    expect: [{event: move, round: 0, feet: 30}, {event: attack, round: 0, bonus: 2}]

  - name: A charge in a surprise round goes no farther than one's speed
    scenario:
      surprised: [foes]
      sides: {foes: [{name: Foe, creature: foe, at: [8, 0]}]}
      script: {orders: {Hero: {0: [charge: Foe], 1: [end_turn]}}}
    expect: [{event: refused, round: 0, reason: that is too far to move}]

  - name: The staggered can charge as far as their speed
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [staggered]}]
        foes: [{name: Foe, creature: foe, at: [7, 0]}]
    expect: [{event: move, feet: 30}, {event: attack, bonus: 2}]

  - name: The fatigued cannot charge
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [fatigued]}]}
    expect: [{event: refused, reason: it is in no state to run or charge}]

  - name: The entangled cannot charge
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [entangled]}]}
    expect: [{event: refused, reason: it is in no state to run or charge}]

  - name: The prone cannot charge
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
    expect: [{event: refused, reason: it is prone}]

  - name: The blind cannot charge
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
    expect: [{event: refused}]
    never: [{event: move}]

  - name: An ally in the way stops a charge
    scenario:
      map: 6x1
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: A helpless creature in the way does not stop a charge
    scenario:
      map: 6x1
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Ally, creature: ally, at: [2, 0], conditions: [unconscious]}
    expect: [{event: move, feet: 20}, {event: attack}]

  - name: A creature beside the path does not stop a charge
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 1]}]
    expect: [{event: move, to: [4, 0]}, {event: attack}]

  - name: A creature that any line of the path touches stops a charge
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [1, 0]}]
        foes: [{name: Foe, creature: foe, at: [4, 4]}]
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: Difficult ground stops a charge
    scenario:
      map: |
        ..~...
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: Difficult ground under the charger does not stop a charge
    scenario:
      map: |
        ~.....
    expect: [{event: move, feet: 20}, {event: attack}]

  - name: A pit stops a charge
    scenario:
      map: |
        .._...
    expect: [{event: refused, reason: "there is no clear, straight path"}]

  - name: A flier charges over pits and difficult ground
    scenario:
      creatures: {hero: {fly: 30}}
      map: |
        ._~...
    expect: [{event: move, feet: 20}, {event: attack, bonus: 2}]

  - name: A charge needs sight of its target
    scenario:
      map: |
        ..#...
        ..#...
    expect: [{event: refused, reason: there is no line of sight}]

  - name: A charge is off if the nearest square is taken
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [3, 3]}]
        foes: [{name: Foe, creature: foe, at: [4, 4]}]
    expect: [{event: refused}]
    never: [{event: move}]

  - name: A charge with a reach weapon stops at its reach
    scenario:
      creatures: {hero: {weapons: [glaive]}}
    expect: [{event: move, to: [3, 0]}, {event: attack, bonus: 2}]

  - name: A big charger stops at its reach
    scenario:
      creatures: {hero: {size: large}}
      sides: {foes: [{name: Foe, creature: foe, at: [7, 0]}]}
    expect: [{event: move, to: [4, 0]}, {event: attack, bonus: 1}]

  - name: A charge does not itself provoke
    scenario:
      creatures: {foe: {weapons: [longsword]}}
    expect: [{event: attack, actor: Hero}]
    never: [{event: attack, opportunity: true}]

  - name: A charge through a threatened square provokes
    scenario:
      creatures: {foe: {weapons: [glaive]}}
      script: {rolls: {Foe: [1]}}
    expect: [{event: attack, opportunity: true, actor: Foe}, {event: attack, actor: Hero, bonus: 2}]

  - name: A charger who is dropped on the way makes no attack
    scenario:
      creatures: {foe: {weapons: [glaive: {damage: 5}]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0], hp: 1}
          - {name: Ally, creature: ally, at: [0, 5]}
      script: {rolls: {Foe: [15]}}
    expect: [{event: move, to: [3, 0]}, {event: attack, opportunity: true}]
    never: [{event: attack, actor: Hero}]

  - name: A Tiny creature charges into its foe's square
    scenario:
      creatures: {hero: {size: tiny}, foe: {weapons: [longsword]}}
      script: {rolls: {Foe: [1]}}
    expect:
      - {event: attack, opportunity: true, actor: Foe}
      - {event: move, to: [5, 0]}
      - {event: attack, actor: Hero, bonus: 4}

  - name: Power Attack works on a charge
    scenario:
      creatures: {hero: {base_attack: 2, feats: [power_attack]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [charge: {target: Foe, power_attack: 2}]}}}
    expect: [{event: attack, bonus: 2}, {event: damage, parts: [{dice: 1d8+2}]}]

  - name: A lance on foot deals its usual damage on a charge
    scenario:
      creatures: {hero: {weapons: [lance]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 1d8}]}]

  - name: Special damage for a charge applies to a charge alone
    scenario:
      creatures: {hero: {weapons: [], natural_weapons: [gore: {damage: 1d8, charge_damage: 4d6+6}]}}
      max_rounds: 2
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [charge: Foe], 2: [attack: Foe]}}}
    expect: [{event: damage, parts: [{dice: 4d6+6}]}, {event: damage, parts: [{dice: 1d8}]}]

  - name: Combat Expertise does not work on a charge
    scenario:
      creatures: {hero: {base_attack: 2, feats: [combat_expertise]}}
      script: {orders: {Hero: {1: [{charge: {target: Foe, combat_expertise: 2}}]}}}
    expect: [{event: refused}]
    never: [{event: attack}]

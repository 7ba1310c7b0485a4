# Flying, climbing, burrowing and falling, and distances with a third axis.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
    pike: {damage: 7, type: piercing, reach: long}
    toy_bow: {damage: 5, type: piercing, projectile: 30}
  specials:
    blast: {affects: {burst: 20}, range: 100, effects: [{damage: 3, type: fire}]}
    pillar: {affects: {cylinder: 10}, range: 100, effects: [{damage: 3, type: fire}]}
    puff: {affects: {cone: 30}, effects: [{damage: 3, type: fire}]}
    zap: {affects: target, range: 30, effects: [{damage: 3, type: fire}]}
    freeze: {affects: target, range: 400, effects: [condition: paralyzed]}
  creatures:
    hero: {hit_dice: 1d10, hp: 200, fly: 60, weapons: [cudgel], archetype: idle}
    foe: {hit_dice: 1d10, hp: 200, weapons: [cudgel], specials: [blast, pillar, puff, zap, freeze], archetype: idle}
  rules: {massive_damage: 0}
  map: 20x5
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 2]}]
    foes: [{name: Foe, creature: foe, at: [19, 2]}]
  max_rounds: 1
  script:
    initiative: [Hero, Foe]

cases:
  # Flying
  - name: A flier with a speed of 60 rises 30 feet in each move
    scenario: {script: {orders: {Hero: {1: [move: {height: 30}, move: {height: 60}]}}}}
    expect: [{event: move, height: 30}, {event: move, height: 60}]
    never: [{event: move, pace: fall}]

  - name: It cannot rise 35 feet and still take a standard action
    scenario: {script: {orders: {Hero: {1: [total_defense, move: {height: 35}]}}}}
    expect: [{event: refused}]
    never: [{event: move}]

  - name: Rising 10 feet leaves 40 feet to go across
    scenario: {script: {orders: {Hero: {1: [total_defense, move: {to: [8, 2], height: 10}]}}}}
    expect: [{event: move, to: [8, 2], height: 10}]

  - name: Rising 10 feet does not leave 45
    scenario: {script: {orders: {Hero: {1: [total_defense, move: {to: [9, 2], height: 10}]}}}}
    expect: [{event: refused}]

  - name: It dives 120 feet in one move, unhurt
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 120}]}
      script: &dive {orders: {Hero: {1: [total_defense, move: {height: 0}]}}}
    expect: [{event: move, height: 0, feet: 120, pace: walk}]
    never: [{event: damage}]

  - name: It does not dive 130 feet
    scenario: {sides: {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 130}]}, script: *dive}
    expect: [{event: refused}]

  - name: It rises to the ceiling
    scenario:
      rules: {ceiling: 20}
      script: {orders: {Hero: {1: [move: {height: 20}]}}}
    expect: [{event: move, height: 20}]

  - name: Under a low ceiling an archer cannot get out of an ogre's reach
    scenario:
      rules: {ceiling: 10}
      creatures: {hero: {weapons: [toy_bow], archetype: average}}
      sides: {foes: [{name: Foe, creature: ogre, at: [8, 2], archetype: idle}]}
      max_rounds: 3
    never: [{event: move, height: {min: 15}}]

  - name: One with no flying speed stays on the floor
    scenario: {script: {orders: {Foe: {1: [move: {height: 5}]}}}}
    expect: [{event: refused, actor: Foe}]

  - name: A move keeps it in the air
    scenario:
      sides: &at_30 {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 30}]}
      script: {orders: {Hero: {1: [total_defense, move: {to: [6, 2]}]}}}
    expect: [{event: move, to: [6, 2], height: 30}]
    never: [{event: move, height: 0}]

  - name: A short move keeps it up, since it can circle for the rest
    scenario:
      sides: *at_30
      script: {orders: {Hero: {1: [total_defense, move: {to: [5, 2]}]}}}
    expect: [{event: move, to: [5, 2], height: 30}]
    never: [{event: move, height: 0}]

  - name: With no move it falls if it is too high to land
    scenario:
      creatures: {hero: {base_attack: 6, weapons: [toy_bow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 100}]}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: move, height: 0, pace: fall}, {event: damage, target: Hero, parts: [{dice: 10d6}]}]

  - name: With Hover it stays where it is through a full attack
    scenario:
      creatures: {hero: {feats: [hover], base_attack: 6, weapons: [toy_bow]}}
      sides: *at_30
      script: &volley {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 2}]
    never: [{event: move}]

  - name: Without Hover a full attack brings it down
    scenario: {creatures: {hero: {base_attack: 6, weapons: [toy_bow]}}, sides: *at_30, script: *volley}
    expect: [{event: attack}, {event: attack}, {event: move, height: 0}]

  - name: Rising out of a foe's reach provokes
    scenario:
      sides: &beside {foes: [{name: Foe, creature: foe, at: [1, 2]}]}
      script: {initiative: [Foe, Hero], orders: {Hero: {1: [move: {height: 30}]}}}
    expect: [{event: attack, actor: Foe, opportunity: true}, {event: move, height: 30}]

  - name: It crosses a pit and a foe's square in the air
    scenario:
      map: ["..__......", "..__......", "..__......"]
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 1], height: 10}], foes: [{name: Foe, creature: foe, at: [5, 1]}]}
      script:
        initiative: [Foe, Hero]
        orders: {Hero: {1: [move: {to: [[1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [6, 1]]}]}}
    expect: [{event: move, to: [6, 1], height: 10}]
    never: [{event: attack}]

  # Falling
  - name: A paralyzed flier falls for 1d6 each whole 10 feet
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 35}]}
      script: &freeze {initiative: [Foe], orders: {Foe: {1: [use_special: {special: freeze, target: Hero}]}}}
    expect: [{event: move, actor: Hero, pace: fall, feet: 35}, {event: damage, target: Hero, parts: [{dice: 3d6}]}]

  - name: A fall deals no more than 20d6
    scenario:
      rules: {ceiling: 300}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 300}]}
      script: *freeze
    expect: [{event: damage, target: Hero, parts: [{dice: 20d6}]}]

  - name: One who floats stays up though paralyzed
    scenario: {creatures: {hero: {switches: [floats]}}, sides: *at_30, script: *freeze}
    expect: [{event: condition, condition: paralyzed}]
    never: [{event: move}]

  - name: A flier that is shot down falls
    scenario:
      creatures: {foe: {weapons: [toy_bow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [17, 2], height: 20, hp: 2}]}
      script: {initiative: [Foe], rolls: {Foe: [19]}, orders: &strike {Foe: {1: [attack: Hero]}}}
    expect: [{event: damage, amount: 5}, {event: move, pace: fall}, {event: damage, parts: [{dice: 2d6}]}]

  # Climbing and burrowing
  - name: A dire ape climbs a wall at 15 feet a move
    scenario:
      map: &cliff ["#.......", "#.......", "#.......", "#......."]
      sides:
        heroes: [{name: Hero, creature: dire_ape, at: [1, 1], archetype: idle}]
        foes: [&far {name: Foe, creature: foe, at: [7, 0]}]
      script: {orders: {Hero: {1: [move: {height: 15}, move: {height: 30}]}}}
    expect: [{event: move, height: 15}, {event: move, height: 30}]
    never: [{event: move, height: 0}]

  - name: It cannot climb where there is no wall
    scenario:
      map: *cliff
      sides: {heroes: [{name: Hero, creature: dire_ape, at: [3, 1], archetype: idle}], foes: [*far]}
      script: {orders: {Hero: {1: [move: {height: 15}]}}}
    expect: [{event: refused}]

  - name: A climber goes along a wall, and not away from it
    scenario:
      map: *cliff
      sides: &on_wall {heroes: [{name: Hero, creature: dire_rat, at: [1, 0], height: 10, archetype: idle}], foes: [*far]}
      script: {orders: {Hero: {1: [move: {to: [1, 3]}, move: {to: [3, 3]}]}}}
    expect: [{event: move, to: [1, 3], height: 10}, {event: refused}]

  - name: A paralyzed climber falls
    scenario: {map: *cliff, sides: *on_wall, script: *freeze}
    expect: [{event: move, pace: fall}, {event: damage, parts: [{dice: 1d6}]}]

  - name: A white dragon burrows out of a burst, and comes up elsewhere
    scenario:
      sides: {heroes: [{name: Hero, creature: young_white_dragon, at: [5, 2], archetype: idle}]}
      max_rounds: 2
      script:
        orders:
          Hero: {1: [move: {height: -5}], 2: [move: {to: [10, 2], height: 0}]}
          Foe: {1: [use_special: {special: blast, at: [5, 2]}]}
    expect: [{event: move, height: -5}, {event: use_special}, {event: move, to: [10, 2], height: 0}]
    never: [{event: damage}]

  # Reach and range
  - name: A sword reaches one who is 5 feet up
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [18, 2], height: 5}]}
      script: &struck {initiative: [Foe], orders: *strike}
    expect: [{event: attack, actor: Foe, opportunity: false}]

  - name: A sword does not reach one who is 10 feet up
    scenario: {sides: &at_10 {heroes: [{name: Hero, creature: hero, at: [18, 2], height: 10}]}, script: *struck}
    expect: [{event: refused, actor: Foe}]

  - name: A pike reaches one who is 10 feet up
    scenario: {creatures: {foe: {weapons: [pike]}}, sides: *at_10, script: *struck}
    expect: [{event: attack, actor: Foe, opportunity: false}]

  - name: An ogre is 10 feet tall and reaches 10 feet above that
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [9, 2], height: 15}], foes: [&ogre {name: Foe, creature: ogre, at: [10, 2], archetype: idle}]}
      script: &clubbed {initiative: [Foe], orders: {Foe: {1: [attack: {target: Hero, using: greatclub}]}}}
    expect: [{event: attack, actor: Foe, opportunity: false}]

  - name: An ogre does not reach one who is 20 feet up
    scenario: {sides: {heroes: [{name: Hero, creature: hero, at: [9, 2], height: 20}], foes: [*ogre]}, script: *clubbed}
    expect: [{event: refused, actor: Foe}]

  - name: A shot at one who is 70 feet overhead is in its third increment of 30
    scenario:
      creatures: {foe: {weapons: [toy_bow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [19, 2], height: 70}]}
      script: *struck
    expect: [{event: attack, actor: Foe, bonus: -4}]

  - name: A range of 30 feet covers 20 across and 20 up
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [15, 2], height: 20}]}
      script: &zap {initiative: [Foe], orders: {Foe: {1: [use_special: {special: zap, target: Hero}]}}}
    expect: [{event: damage, target: Hero}]

  - name: It does not cover 25 across and 20 up
    scenario: {sides: {heroes: [{name: Hero, creature: hero, at: [14, 2], height: 20}]}, script: *zap}
    expect: [{event: refused}]

  # Areas
  - name: A burst of 20 feet on the floor takes one who is 10 feet up, and not one who is 30
    scenario:
      sides: &stacked
        heroes:
          - {name: Hero, creature: hero, at: [10, 2]}
          - {name: Low, creature: hero, at: [10, 2], height: 10}
          - {name: High, creature: hero, at: [10, 2], height: 30}
      script: {initiative: [Foe], orders: {Foe: {1: [use_special: {special: blast, at: [10, 2]}]}}}
    expect: [{event: use_special, targets: [Hero, Low]}]

  - name: A burst that is aimed at a flier spares one who is 30 feet below
    scenario:
      sides: *stacked
      script: {initiative: [Foe], orders: {Foe: {1: [use_special: {special: blast, target: High}]}}}
    expect: [{event: damage, target: High}]
    never: [{event: damage, target: Hero}]

  - name: A cylinder takes all who are above its circle
    scenario:
      sides: *stacked
      script: {initiative: [Foe], orders: {Foe: {1: [use_special: {special: pillar, at: [10, 2]}]}}}
    count: [{of: {event: damage}, is: 3}]

  - name: A cone of 30 feet reaches the floor from 20 feet up
    scenario:
      creatures: {hero: {specials: [puff]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [17, 2], height: 20}]}
      script: {orders: {Hero: {1: [use_special: {special: puff, target: Foe}]}}}
    expect: [{event: damage, target: Foe}]

  - name: It does not from 40 feet up
    scenario:
      creatures: {hero: {specials: [puff]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [17, 2], height: 40}]}
      script: {orders: {Hero: {1: [use_special: {special: puff, at: [19, 2]}]}}}
    expect: [{event: use_special}]
    never: [{event: damage}]

  # Flyby Attack
  - name: Flyby Attack has the rest of a move after a blow, and leaving provokes
    scenario:
      creatures: &flyby {hero: {feats: [flyby_attack]}}
      sides: &pass {heroes: [{name: Hero, creature: hero, at: [0, 2], height: 5}], foes: [{name: Foe, creature: foe, at: [6, 2]}]}
      script: &fly_past
        initiative: [Foe, Hero]
        orders: {Hero: {1: [move: {to: [5, 2]}, attack: Foe, move: {to: [2, 2], height: 15}]}}
    expect:
      - {event: attack, actor: Hero}
      - {event: attack, actor: Foe, opportunity: true}
      - {event: move, to: [2, 2], height: 15}

  - name: The two parts are no longer than its speed
    scenario:
      creatures: *flyby
      sides: *pass
      script: {orders: {Hero: {1: [move: {to: [5, 2]}, attack: Foe, move: {to: [1, 2], height: 15}]}}}
    expect: [{event: attack, actor: Hero}, {event: refused}]

  - name: Without the feat the blow ends its move
    scenario: {sides: *pass, script: *fly_past}
    expect: [{event: attack, actor: Hero}, {event: refused}]

  - name: Any standard action can come in the middle of the move
    scenario:
      creatures: {hero: {feats: [flyby_attack], specials: [zap]}}
      sides: *pass
      script: {orders: {Hero: {1: [move: {to: [3, 2]}, use_special: {special: zap, target: Foe}, move: {to: [0, 2]}]}}}
    expect: [{event: damage, target: Foe}, {event: move, to: [0, 2], height: 5}]

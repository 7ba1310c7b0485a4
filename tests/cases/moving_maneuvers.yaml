# Spring Attack, tumbling, overruns, feints and sundering.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
    cleaver: {damage: 13, type: slashing}
  creatures:
    hero: {hit_dice: 1d10, hp: 100, weapons: [cudgel], archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, weapons: [cudgel], archetype: idle}
  map: 9x5
  sides:
    heroes: [{name: Hero, creature: hero, at: [2, 2]}]
    foes: [{name: Foe, creature: foe, at: [3, 2]}]
  max_rounds: 1
  script:
    initiative: [Foe, Hero]

cases:
  # Spring Attack
  - name: Spring Attack moves, strikes and moves on, with no attack from its target
    scenario:
      creatures: &springs {hero: {feats: [spring_attack]}}
      sides: &apart {foes: [&far {name: Foe, creature: foe, at: [6, 2]}]}
      script: &spring {orders: {Hero: {1: [move: [5, 2], attack: Foe, move: [2, 2]]}}}
    expect: [{event: move, to: [5, 2]}, {event: attack, actor: Hero}, {event: move, to: [2, 2]}]
    never: [{event: attack, actor: Foe}]

  - name: The two parts are no longer than its speed
    scenario: {creatures: *springs, sides: *apart, script: {orders: {Hero: {1: [move: [5, 2], attack: Foe, move: [1, 2]]}}}}
    expect: [{event: attack, actor: Hero}, {event: refused}]

  - name: Other foes still get their attacks
    scenario:
      creatures: *springs
      sides: {foes: [*far, {name: Guard, creature: foe, at: [6, 3]}]}
      script: {initiative: [Foe, Guard], orders: {Hero: {1: [move: [5, 2], attack: Foe, move: [2, 2]]}}}
    expect: [{event: attack, actor: Hero}, {event: attack, actor: Guard, opportunity: true}]
    never: [{event: attack, actor: Foe}]

  - name: It passes through its target's long reach unharmed
    scenario:
      creatures: {hero: {feats: [spring_attack]}, foe: {reach: 10}}
      sides: *apart
      script: {orders: {Hero: {1: [spring_attack: Foe, move: [5, 2], attack: Foe, move: [2, 2]]}}}
    expect: [{event: attack, actor: Hero}, {event: move, to: [2, 2]}]
    never: [{event: attack, actor: Foe}]

  - name: Heavy armor rules it out
    scenario:
      creatures: {hero: {feats: [spring_attack], armor: [full_plate], speed: 60}}
      sides: *apart
      script: *spring
    expect: [{event: attack, actor: Hero}, {event: refused}]

  - name: One who strikes before it has moved provokes as it leaves
    scenario: {creatures: *springs, script: {orders: {Hero: {1: [attack: Foe, move: [0, 2]]}}}}
    expect: [{event: attack, actor: Foe, opportunity: true}]

  # Tumbling. The rogue has 4 ranks, +2 for Dexterity and -1 for its armor.
  - name: A Tumble check of 15 passes a foe
    scenario:
      sides: {heroes: &rogue [{name: Hero, creature: rogue_1, at: [2, 2], archetype: idle}]}
      script: {rolls: {Hero: [10]}, orders: &tumble {Hero: {1: [tumble: [0, 2]]}}}
    expect: [{event: check, check: tumble, bonus: 5, dc: 15, success: true}, {event: move, to: [0, 2]}]
    never: [{event: attack}]

  - name: A check of 14 provokes
    scenario: {sides: {heroes: *rogue}, script: {rolls: {Hero: [9], Foe: [1]}, orders: *tumble}}
    expect: [{event: check, success: false}, {event: attack, opportunity: true}, {event: move, to: [0, 2]}]

  - name: Each further foe adds 2 to the DC
    scenario:
      sides: {heroes: *rogue, foes: [{name: Foe, creature: foe, at: [3, 2]}, {name: Guard, creature: foe, at: [3, 3]}]}
      script: {initiative: [Foe, Guard], rolls: {Hero: [12, 12]}, orders: *tumble}
    expect: [{event: check, dc: 15}, {event: check, dc: 17}]

  - name: Tumbling is at half speed
    scenario:
      sides: {heroes: *rogue}
      script: {orders: {Hero: {1: [total_defense, tumble: [[2, 1], [3, 1], [4, 1], [5, 1]]]}}}
    expect: [{event: refused}]

  - name: It takes ranks
    scenario: {script: {orders: *tumble}}
    expect: [{event: refused}]

  - name: Armor that slows its wearer rules it out
    scenario: {creatures: {hero: {skills: {tumble: 9}, armor: [breastplate]}}, script: {orders: *tumble}}
    expect: [{event: refused}]

  # Overrun
  - name: An overrun provokes, and with Improved Overrun is a Strength check at +4 that knocks down
    scenario:
      creatures: &overruns {hero: {abilities: {str: 16}, feats: [improved_overrun]}, foe: {abilities: {dex: 14}}}
      script: {rolls: {Hero: [10], Foe: [1, 10]}, orders: &overrun {Hero: {1: [overrun: Foe]}}}
    expect:
      - {event: attack, actor: Foe, opportunity: true}
      - {event: contest, check: overrun, bonus: 7, opposed: {bonus: 2}, success: true}
      - {event: condition, target: Foe, condition: prone}
      - {event: move, actor: Hero, to: [4, 2]}

  - name: One who wins against it may knock the other down
    scenario: {creatures: *overruns, script: {rolls: {Hero: [1, 1], Foe: [1, 20, 20]}, orders: *overrun}}
    expect: [{event: contest, check: overrun, success: false}, {event: condition, target: Hero, condition: prone}]
    never: [{event: move}]

  - name: It does not work on one who is two sizes larger
    scenario: {creatures: {foe: {size: huge}}, script: {orders: *overrun}}
    expect: [{event: refused}]

  - name: A frost giant overruns with +9 for Strength, +4 for size and +4 for the feat
    scenario:
      sides: &giant {heroes: [{name: Hero, creature: frost_giant, at: [1, 2], archetype: idle}]}
      script: {orders: *overrun}
    expect: [{event: contest, check: overrun, bonus: 17}]

  # Feint
  - name: A feint is Bluff against Sense Motive and base attack, and denies Dexterity to one blow next turn
    scenario:
      creatures:
        hero: {skills: {bluff: 5}, abilities: {cha: 14}, base_attack: 6, sneak_attack: 2d6}
        foe: {skills: {sense_motive: 1}, abilities: {dex: 16, wis: 12}, base_attack: 3}
      max_rounds: 2
      script: {rolls: {Hero: [10, 15, 15], Foe: [10]}, orders: {Hero: {1: [feint: Foe], 2: [full_attack: Foe]}}}
    expect:
      - {event: contest, check: feint, bonus: 7, opposed: {bonus: 5}, success: true}
      - {event: attack, ac: 10}
      - {event: damage, amount: {min: 9}}
      - {event: attack, ac: 13}
      - {event: damage, amount: 7}
    never: [{event: attack, actor: Foe}]

  - name: It is a standard action
    scenario: {script: {orders: &feint_and_strike {Hero: {1: [feint: Foe, attack: Foe]}}}}
    expect: [{event: feint}, {event: refused}]

  - name: With Improved Feint it is a move action
    scenario:
      creatures: &feints {hero: {feats: [improved_feint]}, foe: {abilities: {dex: 16}}}
      script: {rolls: {Hero: [15], Foe: [5]}, orders: *feint_and_strike}
    expect: [{event: attack, actor: Hero, ac: 10}]

  - name: A feint that fails does nothing
    scenario: {creatures: *feints, script: {rolls: {Hero: [5], Foe: [15]}, orders: *feint_and_strike}}
    expect: [{event: attack, actor: Hero, ac: 13}]

  - name: It is lost after the next turn
    scenario:
      creatures: *feints
      max_rounds: 3
      script: {rolls: {Hero: [15], Foe: [5]}, orders: {Hero: {1: [feint: Foe], 3: [attack: Foe]}}}
    expect: [{event: attack, actor: Hero, ac: 13}]

  - name: It is at -4 against one who is not humanoid
    scenario: {creatures: {foe: {type: giant}}, script: &feint {orders: {Hero: {1: [feint: Foe]}}}}
    expect: [{event: contest, bonus: -4}]

  - name: It is at -8 against an animal
    scenario: {creatures: {foe: {type: animal, abilities: {int: 2}}}, script: *feint}
    expect: [{event: contest, bonus: -8}]

  - name: It cannot fool the mindless
    scenario: {creatures: {foe: {abilities: {int: none}}}, script: *feint}
    expect: [{event: refused}]

  # Sunder
  - name: Sundering provokes, and 13 damage takes 3 of a longsword's 5 hit points
    scenario:
      creatures: {hero: {weapons: [cleaver]}, foe: {weapons: [longsword]}}
      script: {rolls: {Hero: [15], Foe: [1, 5]}, orders: &sunder {Hero: {1: [sunder: Foe]}}}
    expect:
      - {event: attack, actor: Foe, opportunity: true}
      - {event: contest, check: sunder, bonus: 0, opposed: {bonus: 0}, success: true}
      - {event: gear_damage, gear: longsword, amount: 3, hp: 2}
    never: [{event: lose_gear}]

  - name: With Improved Sunder it is safe and at +4, and a second blow breaks the sword for good
    scenario:
      creatures: {hero: &breaker {weapons: [cleaver], feats: [improved_sunder], base_attack: 6}, foe: {weapons: [longsword]}}
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15], Foe: [5, 5]}
        orders: {Hero: {1: [sunder: Foe, sunder: Foe]}, Foe: {2: [attack: {target: Hero, using: longsword}]}}
    expect:
      - {event: contest, bonus: 10}
      - {event: contest, bonus: 5}
      - {event: lose_gear, using: longsword}
      - {event: refused, actor: Foe}
    never: [{event: attack}]

  - name: A two-handed weapon resists at +4, and a wooden haft has hardness 5 and 10 hit points
    scenario:
      creatures: {hero: *breaker, foe: {weapons: [greataxe]}}
      script: &wins {rolls: {Hero: [19], Foe: [2]}, orders: *sunder}
    expect: [{event: contest, opposed: {bonus: 4}}, {event: gear_damage, amount: 8, hp: 2}]

  - name: A light weapon resists at -4
    scenario: {creatures: {hero: *breaker, foe: {weapons: [dagger]}}, script: *wins}
    expect: [{event: contest, opposed: {bonus: -4}}, {event: lose_gear, using: dagger}]

  - name: Each +1 adds 2 to hardness and 10 to hit points
    scenario: {creatures: {hero: *breaker, foe: {weapons: [longsword: {enhancement: 1}]}}, script: *wins}
    expect: [{event: gear_damage, amount: 1, hp: 14}]

  - name: A Large weapon has twice the hit points
    scenario: {creatures: {hero: *breaker, foe: {size: large, weapons: [greatclub]}}, script: *wins}
    expect: [{event: gear_damage, amount: 8, hp: 12}]

  - name: A Small weapon has half the hit points
    scenario: {creatures: {hero: *breaker, foe: {size: small, weapons: [heavy_mace]}}, script: *wins}
    expect: [{event: gear_damage, amount: 3, hp: 7}]

  - name: A broken shield no longer protects
    scenario:
      creatures: {hero: *breaker, foe: {weapons: [], armor: [light_wooden_shield]}}
      script: {rolls: {Hero: [19], Foe: [2]}, orders: {Hero: {1: [sunder: Foe, attack: Foe]}}}
    expect: [{event: lose_gear, using: light_wooden_shield}, {event: attack, actor: Hero, ac: 10}]

  - name: A weapon that only pierces cannot sunder
    scenario: {creatures: {hero: {weapons: [rapier]}, foe: {weapons: [longsword]}}, script: {orders: *sunder}}
    expect: [{event: refused}]

  - name: A frost giant sunders at +18, with +4 each for two hands, size and the feat
    scenario: {creatures: {foe: {weapons: [longsword]}}, sides: *giant, script: *wins}
    expect: [{event: contest, check: sunder, bonus: 30}, {event: lose_gear}]

  - name: A pull ends beside its user, also from off the straight lines
    scenario:
      specials: {reel: {affects: target, range: 60, effects: [pull: 100]}}
      creatures: {hero: {specials: [reel]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [2, 2]}], foes: [{name: Foe, creature: foe, at: [8, 3]}]}
      script: {orders: {Hero: {1: [use_special: {special: reel, target: Foe}]}}}
    expect: [{event: move, actor: Foe, to: [3, 2], pace: forced}]

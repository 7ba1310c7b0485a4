# Trip, disarm, bull rush and aid another.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
  archetypes:
    meek: {reactions: {attack_of_opportunity: {base: 0}, counter_trip: {base: 0}, counter_disarm: {base: 0}}}
  creatures:
    hero: {hit_dice: 1d10, hp: 100, archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    guard: {hit_dice: 1d10, hp: 100, weapons: [cudgel], archetype: idle}
  map: 9x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [2, 0]}]
    foes: [{name: Foe, creature: foe, at: [3, 0]}]
  max_rounds: 1
  script:
    initiative: [Foe, Hero]

cases:
  # Trip
  - name: An unarmed trip provokes, and goes on through the wound to a touch and a Strength check
    scenario:
      creatures: {hero: {abilities: {str: 16}, base_attack: 5}, foe: {weapons: [cudgel], natural_armor: 5, base_attack: 5}}
      script: {rolls: {Hero: [2, 10], Foe: [15, 12]}, orders: &trip {Hero: {1: [trip: Foe]}}}
    expect:
      - {event: damage, target: Hero}
      - {event: attack, actor: Hero, touch: true, bonus: 8, ac: 10, hit: true}
      - {event: contest, check: trip, bonus: 3, opposed: {bonus: 0}, success: true}
      - {event: condition, target: Foe, condition: prone}
    never: [{event: damage, target: Foe}]

  - name: A trip provokes only its target
    scenario:
      sides: {foes: [&foe {name: Foe, creature: foe, at: [3, 0]}, {name: Guard, creature: guard, at: [2, 1]}]}
      script: {initiative: [Foe, Guard], orders: *trip}
    expect: [{event: trip}]
    never: [{event: attack, opportunity: true}]

  - name: A Large creature resists a trip with 4 for its size
    scenario:
      creatures: {foe: {size: large, abilities: {str: 21, dex: 8}}}
      script: &touches {rolls: {Hero: [15]}, orders: *trip}
    expect: [{event: contest, actor: Hero, opposed: {bonus: 9}}]

  - name: A trip is resisted with the better of Strength and Dexterity, and with stability
    scenario: {creatures: {foe: {abilities: {str: 12, dex: 14}, bonuses: {stability: 4}}}, script: *touches}
    expect: [{event: contest, actor: Hero, opposed: {bonus: 6}}]

  - name: A Small creature trips at -4, with Strength however nimble it is
    scenario: {creatures: {hero: {size: small, abilities: {dex: 18}}}, script: *touches}
    expect: [{event: contest, actor: Hero, bonus: -4}]

  - name: A creature two sizes larger cannot be tripped
    scenario: {creatures: {foe: {size: huge}}, script: {orders: *trip}}
    expect: [{event: refused, reason: the target is too big}]

  - name: Losing the check lets the defender trip back, with its Strength against the better ability
    scenario:
      creatures: {hero: {abilities: {dex: 14}}, foe: {abilities: {str: 12, dex: 18}}}
      script: {rolls: {Hero: [15, 5, 5], Foe: [15, 15]}, orders: *trip}
    expect:
      - {event: contest, actor: Hero, success: false}
      - {event: contest, actor: Foe, check: trip, bonus: 1, opposed: {bonus: 2}, success: true}
      - {event: condition, target: Hero, condition: prone}

  - name: A failed trip in return ends the exchange
    scenario: {script: {rolls: {Hero: [15, 5, 15], Foe: [15, 5]}, orders: *trip}}
    count: [{of: {event: contest}, is: 2}]
    never: [{event: condition, condition: prone}]

  - name: A defender may decline to trip back
    scenario: {creatures: {foe: {archetype: meek}}, script: {rolls: {Hero: [15, 5], Foe: [15]}, orders: *trip}}
    count: [{of: {event: contest}, is: 1}]

  - name: A trip whose touch misses allows no trip in return
    scenario: {script: {rolls: {Hero: [2]}, orders: *trip}}
    never: [{event: contest}]

  - name: A tripping weapon does not provoke, and is dropped to avoid a fall
    scenario:
      creatures: {hero: {weapons: [guisarme]}, foe: {weapons: [longspear]}}
      sides: {foes: [{name: Foe, creature: foe, at: [4, 0]}]}
      script: {rolls: {Hero: [15, 5, 5], Foe: [15, 15]}, orders: *trip}
    expect: [{event: attack, using: guisarme, touch: true}, {event: drop, actor: Hero, using: guisarme}]
    never: [{event: attack, opportunity: true}, {event: condition, condition: prone}]

  - name: Improved Trip does not provoke, adds 4, and earns an attack on the fallen foe
    scenario:
      creatures: {hero: {feats: [improved_trip], weapons: [cudgel], base_attack: 3}, foe: {weapons: [cudgel]}}
      script: {rolls: {Hero: [15, 10, 10], Foe: [10]}, orders: *trip}
    expect: [{event: contest, bonus: 4, success: true}, {event: attack, using: cudgel, bonus: 3, ac: 6}, {event: damage, amount: 7}]
    never: [{event: attack, opportunity: true}]

  - name: A trip takes the place of one swing, and its free attack has that swing's bonus
    scenario:
      creatures: {hero: {feats: [improved_trip], weapons: [cudgel], base_attack: 6}}
      script: {rolls: {Hero: [10, 15, 10, 10], Foe: [10]}, orders: {Hero: {1: [attack: Foe, trip: Foe]}}}
    expect: [{event: attack, bonus: 6}, {event: attack, touch: true, bonus: 1}, {event: attack, touch: false, bonus: 1}]

  - name: A tied trip goes to the higher modifier
    scenario: {creatures: {hero: {abilities: {str: 14}}}, script: {rolls: {Hero: [15, 10], Foe: [12]}, orders: *trip}}
    expect: [{event: contest, success: true}]

  - name: A tied trip with equal modifiers is rolled again
    rerolled: 1
    scenario: {script: {rolls: {Hero: [15, 10, 9], Foe: [10, 8]}, orders: *trip}}
    expect: [{event: contest, roll: 9, opposed: {roll: 8}, success: true}]

  # Disarm
  - name: A disarm adds 4 for two hands and 4 for each size, and takes 4 for a light weapon
    scenario:
      creatures:
        hero: {weapons: [greatsword], base_attack: 6}
        foe: {size: small, weapons: [dagger], base_attack: 4}
      script: {rolls: {Hero: [10], Foe: [1, 10]}, orders: &disarm {Hero: {1: [disarm: Foe]}}}
    expect:
      - {event: attack, actor: Foe, opportunity: true, bonus: 5, hit: false}
      - {event: contest, check: disarm, bonus: 14, opposed: {bonus: 1}, success: true}
      - {event: drop, actor: Foe, using: dagger}

  - name: A wound from the attack of opportunity ends a disarm
    scenario:
      creatures: &armed {hero: {weapons: [cudgel]}, foe: {weapons: [cudgel]}}
      script: {rolls: {Foe: [15]}, orders: *disarm}
    expect: [{event: damage, target: Hero}]
    never: [{event: contest}]

  - name: A weapon that is struck away lies in its owner's square
    scenario:
      creatures: {hero: {weapons: [cudgel], archetype: meek}, foe: {weapons: [cudgel]}}
      max_rounds: 3
      script:
        rolls: {Hero: [15], Foe: [1, 5]}
        orders: {Hero: {1: [disarm: Foe]}, Foe: {2: [move: [5, 0], pick_up], 3: [step: [4, 0], pick_up]}}
    expect: [{event: refused, round: 2, reason: the target is out of reach}, {event: pick_up, round: 3, using: cudgel}]

  - name: A failed disarm allows one attempt in return, which does not provoke
    scenario: {creatures: *armed, script: {rolls: {Hero: [5, 5], Foe: [1, 15, 15]}, orders: *disarm}}
    expect: [{event: contest, actor: Foe, check: disarm, success: true}, {event: drop, actor: Hero}]
    never: [{event: attack, actor: Hero}]

  - name: A failed disarm in return ends the exchange
    scenario: {creatures: *armed, script: {rolls: {Hero: [5, 15], Foe: [1, 15, 5]}, orders: *disarm}}
    count: [{of: {event: contest}, is: 2}]
    never: [{event: drop}]

  - name: Improved Disarm adds 4, does not provoke, and allows no attempt in return
    scenario:
      creatures: {hero: {weapons: [cudgel], feats: [improved_disarm]}, foe: {weapons: [cudgel]}}
      script: {rolls: {Hero: [5], Foe: [15]}, orders: *disarm}
    expect: [{event: contest, bonus: 4, success: false}]
    never: [{event: attack}, {event: contest, actor: Foe}]

  - name: An archer resists a disarm at -4 and cannot try one in return
    scenario:
      creatures: {hero: {weapons: [cudgel]}, foe: {weapons: [longbow]}}
      script: {rolls: {Hero: [2], Foe: [15]}, orders: *disarm}
    expect: [{event: contest, opposed: {bonus: -4}, success: false}]
    never: [{event: contest, actor: Foe}]

  - name: Bare hands disarm as a light weapon
    scenario: {creatures: {foe: {weapons: [cudgel]}}, script: {rolls: {Foe: [1]}, orders: *disarm}}
    expect: [{event: contest, actor: Hero, bonus: -4}]

  - name: An empty hand cannot be disarmed
    scenario: {script: {orders: *disarm}}
    expect: [{event: refused, reason: the target holds no weapon}]

  # Bull rush
  - name: A bull rush pushes 5 feet however much it wins by
    scenario:
      creatures: &strong {hero: {abilities: {str: 18}, base_attack: 5}}
      script: {rolls: &big_win {Hero: [18], Foe: [11]}, orders: &rush {Hero: {1: [bull_rush: Foe]}}}
    expect: [{event: contest, check: bull_rush, bonus: 4, success: true}, {event: move, actor: Foe, to: [4, 0], pace: forced}]
    count: [{of: {event: move, actor: Foe}, is: 1}]

  - name: Following a bull rush pushes 5 feet more for each 5 points
    scenario:
      creatures: *strong
      script: {rolls: *big_win, orders: &follow {Hero: {1: [bull_rush: {target: Foe, follow: true}]}}}
    expect: [{event: move, actor: Foe, to: [6, 0]}, {event: move, actor: Hero, to: [5, 0]}]
    never: [{event: move, to: [7, 0]}]

  - name: A bull rush goes no farther than the attacker's speed
    scenario:
      creatures: {hero: {abilities: {str: 40}, speed: 10}}
      script: {rolls: *big_win, orders: *follow}
    expect: [{event: move, actor: Hero, to: [4, 0]}]
    never: [{event: move, actor: Hero, to: [5, 0]}]

  - name: A wall stops a bull rush
    scenario: {creatures: *strong, map: ".....#...", script: {rolls: *big_win, orders: *follow}}
    expect: [{event: move, actor: Foe, to: [4, 0]}]
    count: [{of: {event: move, actor: Foe}, is: 1}]

  - name: A tied bull rush fails even with the higher modifier, and leaves both where they stood
    scenario: {creatures: *strong, script: {rolls: {Hero: [10], Foe: [14]}, orders: *rush}}
    expect: [{event: contest, success: false}]
    never: [{event: move}, {event: condition, condition: prone}]

  - name: A bull rush is resisted with Strength, size and stability, never Dexterity
    scenario:
      creatures: {foe: {size: large, abilities: {str: 12, dex: 18}, bonuses: {stability: 4}}}
      script: {orders: *rush}
    expect: [{event: contest, opposed: {bonus: 9}}]

  - name: A creature two sizes larger cannot be bull rushed
    scenario: {creatures: {foe: {size: huge}}, script: {orders: *rush}}
    expect: [{event: refused, reason: the target is too big}]

  - name: Charging adds 2 to a bull rush
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [6, 0]}]}
      script: {orders: {Hero: {1: [charge: {target: Foe, bull_rush: true}]}}}
    expect: [{event: contest, check: bull_rush, bonus: 2}]

  - name: A bull rush provokes its target, and goes on through the wound
    scenario: {creatures: {foe: {weapons: [cudgel]}}, script: {rolls: {Foe: [15]}, orders: *rush}}
    expect: [{event: damage, target: Hero}, {event: contest, check: bull_rush}]

  - name: Improved Bull Rush adds 4 and provokes only bystanders
    scenario:
      creatures: {hero: {feats: [improved_bull_rush]}, foe: {weapons: [cudgel]}}
      sides: &bystander {foes: [*foe, {name: Guard, creature: guard, at: [1, 0]}]}
      script: {initiative: [Foe, Guard], orders: *rush}
    expect: [{event: attack, actor: Guard, opportunity: true}, {event: contest, bonus: 4}]
    never: [{event: attack, actor: Foe}]

  - name: A bystander's attack on a bull rusher strays to the defender a quarter of the time
    fights: 300
    scenario: {sides: *bystander, script: {initiative: [Foe, Guard], orders: *rush}}
    share: [{of: {event: attack, actor: Guard, target: Foe}, is: {min: 0.15, max: 0.35}}]

  - name: One who is pushed provokes from all but the pusher, who takes a quarter of those attacks
    fights: 300
    scenario:
      creatures: {hero: {weapons: [cudgel]}}
      sides: {heroes: [&hero {name: Hero, creature: hero, at: [2, 0]}, {name: Guard, creature: guard, at: [3, 1]}]}
      script: {initiative: [Foe, Guard], rolls: *big_win, orders: *rush}
    expect: [{event: attack, actor: Guard, opportunity: true}]
    never: [{event: attack, actor: Hero}]
    share: [{of: {event: attack, target: Hero}, is: {min: 0.15, max: 0.35}}]

  - name: One who follows a bull rush provokes from those passed on the way
    scenario:
      creatures: *strong
      sides: {foes: [*foe, {name: Guard, creature: guard, at: [5, 1]}]}
      script: {initiative: [Foe, Guard], rolls: *big_win, orders: *follow}
    expect: [{event: attack, actor: Guard, opportunity: true}]

  # Aid another
  - name: Hitting AC 10 gives a friend 2 on its next attack only
    scenario:
      creatures: {guard: {base_attack: 6}, hero: {base_attack: 2}}
      sides: &friends {heroes: [*hero, {name: Guard, creature: guard, at: [2, 1]}]}
      script:
        rolls: {Hero: [8], Guard: [2, 2]}
        orders: {Hero: &aid {1: [aid_another: {ally: Guard, enemy: Foe}]}, Guard: {1: [full_attack: Foe]}}
    expect: [{event: check, check: aid, dc: 10, success: true}, {event: attack, bonus: 8}, {event: attack, bonus: 1}]

  - name: Missing AC 10 gives no aid
    scenario: {sides: *friends, script: {rolls: {Hero: [9]}, orders: &aided {Hero: *aid, Guard: {1: [attack: Foe]}}}}
    expect: [{event: attack, actor: Guard, bonus: 0}]

  - name: The roll to aid is an attack roll, so a 1 fails
    scenario: {creatures: {hero: {base_attack: 12}}, sides: *friends, script: {rolls: {Hero: [1]}, orders: *aided}}
    expect: [{event: check, check: aid, success: false}]

  - name: Aid can instead add 2 to AC against that enemy's next attack
    scenario:
      creatures: {foe: {weapons: [cudgel], base_attack: 6}}
      sides: *friends
      max_rounds: 2
      script:
        rolls: {Hero: [15]}
        orders: {Hero: {1: [aid_another: {ally: Guard, enemy: Foe, using: aid_defense}]}, Foe: {2: [full_attack: Guard]}}
    expect: [{event: attack, actor: Foe, ac: 12}, {event: attack, actor: Foe, ac: 10}]

  - name: The aid of two friends adds up
    scenario:
      sides: {heroes: [*hero, {name: Helper, creature: hero, at: [3, 1]}, {name: Guard, creature: guard, at: [2, 1]}]}
      script: {initiative: [Foe, Hero, Helper], rolls: {Hero: [15], Helper: [15]}, orders: {Hero: *aid, Helper: *aid, Guard: {1: [attack: Foe]}}}
    expect: [{event: attack, actor: Guard, bonus: 4}]

  - name: Aid lapses at the helper's next turn
    scenario: {sides: *friends, max_rounds: 2, script: {rolls: {Hero: [15]}, orders: {Hero: *aid, Guard: {2: [attack: Foe]}}}}
    expect: [{event: attack, actor: Guard, bonus: 0}]

  - name: A helper must be able to strike the enemy
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 1]}, {name: Guard, creature: guard, at: [2, 1]}]}
      script: {orders: {Hero: *aid}}
    expect: [{event: refused, reason: the target is out of reach}]

# Iterative attacks, natural weapons, two weapons and Cleave.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, base_attack: 6, weapons: [longsword], archetype: idle}
    foe: {hit_dice: 1d10, hp: 400, archetype: idle}
    minion: {hit_dice: 1d10, hp: 1, type: undead, archetype: idle}
  map: 6x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [1, 1]}]
    foes: [{name: Foe, creature: foe, at: [2, 1]}]
  max_rounds: 1
  script: {initiative: [Hero], orders: {Hero: {1: [full_attack: Foe]}}}

cases:
  - name: Base attack gives a further swing for each 5, the best first
    scenario:
      creatures: {hero: {base_attack: 11}}
    expect: [{event: attack, bonus: 11}, {event: attack, bonus: 6}, {event: attack, bonus: 1}]
    count: [{of: {event: attack}, is: 3}]

  - name: Strength gives no further swing
    scenario:
      creatures: {hero: {base_attack: 5, abilities: {str: 30}}}
    expect: [{event: attack, bonus: 15}]
    count: [{of: {event: attack}, is: 1}]

  - name: Base attack gives four swings at most
    scenario:
      creatures: {hero: {base_attack: 25}}
    count: [{of: {event: attack}, is: 4}]

  - name: Haste adds a swing at the best bonus
    scenario:
      creatures: {hero: {base_attack: 11}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 1], spells: [haste]}]}
    expect:
      - {event: attack, bonus: 12}
      - {event: attack, bonus: 12}
      - {event: attack, bonus: 7}
      - {event: attack, bonus: 2}
    count: [{of: {event: attack}, is: 4}]

  - name: Haste adds no swing to a standard attack
    scenario:
      creatures: {hero: {base_attack: 11}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], spells: [haste]}]}
      script: {orders: {Hero: {1: [move: [1, 0], attack: Foe, attack: Foe]}}}
    expect: [{event: attack, bonus: 12}, {event: refused}]
    count: [{of: {event: attack}, is: 1}]

  - name: A step may come between swings at different foes
    scenario:
      sides:
        foes: [{name: Minion, creature: minion, at: [0, 1]}, {name: Foe, creature: foe, at: [3, 1]}]
      script:
        {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, step: [2, 1], attack: Foe]}}}
    expect:
      - {event: attack, bonus: 6}
      - {event: condition, condition: dead}
      - {event: move, pace: step}
      - {event: attack, target: Foe, bonus: 1}

  - name: A move may replace the swings after the first
    scenario:
      sides:
        foes: [{name: Minion, creature: minion, at: [0, 1]}, {name: Foe, creature: foe, at: [5, 1]}]
      script:
        {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, move: [4, 1], attack: Foe]}}}
    expect: [{event: attack, bonus: 6}, {event: move, feet: 15}, {event: refused}]
    count: [{of: {event: attack}, is: 1}]

  - name: A second swing gives up the move
    scenario:
      script: {orders: {Hero: {1: [attack: Foe, attack: Foe, move: [0, 0]]}}}
    expect:
      - {event: attack, bonus: 6}
      - {event: attack, bonus: 1}
      - {event: refused, reason: no move action is left}

  - name: Another move action also ends the routine
    scenario:
      creatures: {hero: {weapons: [longsword, dagger]}}
      script: {orders: {Hero: {1: [attack: Foe, draw_weapon: dagger, attack: Foe]}}}
    expect: [{event: attack}, {event: draw_weapon}, {event: refused}]
    count: [{of: {event: attack}, is: 1}]

  - name: A troll claws twice and bites as a secondary attack
    scenario:
      sides: {heroes: [{name: Hero, creature: troll, at: [0, 0], archetype: idle}]}
      script: {rolls: {Hero: [15, 1, 15]}}
    expect:
      - {event: attack, using: claw, bonus: 9}
      - {event: damage, parts: [{dice: 1d6+6}]}
      - {event: attack, using: claw, bonus: 9}
      - {event: attack, using: bite, bonus: 4}
      - {event: damage, parts: [{dice: 1d6+3}]}
    count: [{of: {event: attack}, is: 3}]

  - name: A secondary weapon is no better when used alone
    scenario:
      sides: {heroes: [{name: Hero, creature: troll, at: [0, 0], archetype: idle}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, using: bite}]}}}
    expect: [{event: attack, using: bite, bonus: 4}, {event: damage, parts: [{dice: 1d6+3}]}]

  - name: A secondary weapon is no better in an attack of opportunity
    scenario:
      creatures: {hero: {weapons: [], natural_weapons: [tentacle: {reach: 0}, bite]}}
      script: {orders: {Hero: {1: [end_turn]}, Foe: {1: [move: [5, 1]]}}}
    expect: [{event: attack, opportunity: true, using: bite, bonus: 1}]

  - name: Multiattack cuts the secondary penalty to 2
    scenario:
      creatures: {troll: {extends: troll, feats: [multiattack]}}
      sides: {heroes: [{name: Hero, creature: troll, at: [0, 0], archetype: idle}]}
    expect: [{event: attack, using: claw, bonus: 9}, {event: attack, using: bite, bonus: 7}]

  - name: A sole natural weapon strikes once, with half as much Strength again
    scenario:
      creatures:
        {hero: {base_attack: 11, abilities: {str: 18}, weapons: [], natural_weapons: [bite]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 15}, {event: damage, parts: [{dice: 1d6+6}]}]
    count: [{of: {event: attack}, is: 1}]

  - name: A pair of claws adds Strength only once each
    scenario:
      creatures: {hero: {abilities: {str: 18}, weapons: [], natural_weapons: [claw: {count: 2}]}}
      script: {rolls: {Hero: [15, 15]}}
    count: [{of: {event: damage, parts: [{dice: 1d4+4}]}, is: 2}]

  - name: Haste adds one natural attack
    scenario:
      creatures:
        {hero: {weapons: [], natural_weapons: [claw: {count: 2}, bite], switches: [extra_attack]}}
    count: [{of: {event: attack, using: claw}, is: 3}, {of: {event: attack, using: bite}, is: 1}]

  - name: A medusa's snakes follow her dagger as a secondary attack
    scenario:
      creatures: {foe: {type: undead}}
      sides: {heroes: [{name: Hero, creature: medusa, at: [1, 1], archetype: idle}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [draw_weapon: dagger], 2: [full_attack: Foe]}}}
    expect:
      - {event: attack, using: dagger, bonus: 8}
      - {event: attack, using: dagger, bonus: 3}
      - {event: attack, using: snakes, bonus: 3}
    count: [{of: {event: attack}, is: 3}]

  - name: Beside a held weapon a bite is secondary, with half Strength
    scenario:
      creatures: {hero: {abilities: {str: 18}, natural_weapons: [bite]}}
      script: {rolls: {Hero: [1, 1, 15]}}
    expect:
      - {event: attack, bonus: 10}
      - {event: attack, bonus: 5}
      - {event: attack, using: bite, bonus: 5}
      - {event: damage, parts: [{dice: 1d6+2}]}

  - name: A claw that holds a weapon does not also rake
    scenario:
      creatures: {hero: {natural_weapons: [claw]}}
    never: [{event: attack, using: claw}]
    count: [{of: {event: attack, using: longsword}, is: 2}]

  - name: Two weapons cost 6 and 10
    scenario:
      creatures: {hero: {base_attack: 0, off_hand: battleaxe}}
    expect:
      - {event: attack, using: longsword, bonus: -6}
      - {event: attack, using: battleaxe, bonus: -10}

  - name: A light off hand costs 4 and 8
    scenario:
      creatures: {hero: {base_attack: 0, off_hand: dagger}}
    expect:
      - {event: attack, using: longsword, bonus: -4}
      - {event: attack, using: dagger, bonus: -8}

  - name: Two-Weapon Fighting costs 4 and 4
    scenario:
      creatures: {hero: {base_attack: 0, off_hand: battleaxe, feats: [two_weapon_fighting]}}
    expect:
      - {event: attack, using: longsword, bonus: -4}
      - {event: attack, using: battleaxe, bonus: -4}

  - name: The feat and a light off hand cost 2 and 2, for one more swing
    scenario:
      creatures: {hero: {off_hand: dagger, feats: [two_weapon_fighting]}}
    expect:
      - {event: attack, using: longsword, bonus: 4}
      - {event: attack, using: longsword, bonus: -1}
      - {event: attack, using: dagger, bonus: 4}
    count: [{of: {event: attack}, is: 3}]

  - name: Improved Two-Weapon Fighting adds a second off-hand swing
    scenario:
      creatures:
        {hero: {off_hand: dagger, feats: [two_weapon_fighting, improved_two_weapon_fighting]}}
    expect: [{event: attack, using: dagger, bonus: 4}, {event: attack, using: dagger, bonus: -1}]
    count: [{of: {event: attack}, is: 4}]

  - name: Greater Two-Weapon Fighting adds a third off-hand swing
    scenario:
      creatures:
        hero:
          base_attack: 11
          off_hand: dagger
          feats: [two_weapon_fighting, improved_two_weapon_fighting, greater_two_weapon_fighting]
    expect:
      - {event: attack, using: dagger, bonus: 9}
      - {event: attack, using: dagger, bonus: 4}
      - {event: attack, using: dagger, bonus: -1}
    count: [{of: {event: attack}, is: 6}]

  - name: Merely holding a second weapon costs nothing
    scenario:
      creatures: {hero: {off_hand: dagger}}
      script: {orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: attack, bonus: 6}]

  - name: The off hand gets no swing unless the first one paid for it
    scenario:
      creatures: {hero: {off_hand: dagger, base_attack: 1}}
      script: {orders: {Hero: {1: [attack: Foe, attack: {target: Foe, using: dagger}]}}}
    expect: [{event: attack, bonus: 1}, {event: refused}]
    count: [{of: {event: attack}, is: 1}]

  - name: Two weapons cost nothing on a later attack of opportunity
    scenario:
      creatures: {hero: {off_hand: dagger}}
      script: {orders: {Foe: {1: [move: [5, 1]]}}}
    expect: [{event: attack, bonus: 2}, {event: attack, opportunity: true, bonus: 6}]

  - name: A double weapon counts as a one-handed and a light weapon
    scenario:
      creatures:
        hero:
          base_attack: 1
          abilities: {str: 18}
          weapons: [quarterstaff]
          off_hand: quarterstaff
          feats: [two_weapon_fighting]
      script: {rolls: {Hero: [15, 15]}}
    expect:
      - {event: attack, bonus: 3}
      - {event: damage, parts: [{dice: 1d6+4}]}
      - {event: attack, bonus: 3}
      - {event: damage, parts: [{dice: 1d6+2}]}

  - name: Cleave gives a swing at the same bonus, even after a move
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script:
        {rolls: {Hero: [15]}, orders: {Hero: {1: [move: [1, 0], attack: Minion, attack: Foe]}}}
    expect: [{event: attack, bonus: 6}, {event: cleave}, {event: attack, target: Foe, bonus: 6}]

  - name: Cleave from a later swing keeps that swing's bonus
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides:
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script:
        {rolls: {Hero: [1, 15]}, orders: {Hero: {1: [attack: Minion, attack: Minion, attack: Foe]}}}
    expect: [{event: cleave}, {event: attack, target: Foe, bonus: 1}]

  - name: Cleave does not use up a swing of the routine
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides:
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, full_attack: Foe]}}}
    expect: [{event: attack, target: Foe, bonus: 6}, {event: attack, target: Foe, bonus: 1}]
    count: [{of: {event: attack}, is: 3}]

  - name: Cleave leaves the move action
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides:
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script:
        {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, attack: Foe, move: [0, 0]]}}}
    expect: [{event: cleave}, {event: move, to: [0, 0]}]

  - name: Cleave needs a foe to drop
    scenario:
      creatures: {hero: {base_attack: 1, feats: [cleave]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [2, 1]}, {name: Other, creature: foe, at: [2, 0]}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe, attack: Other]}}}
    expect: [{event: refused, reason: no standard action is left}]

  - name: Cleave comes once a round
    scenario:
      creatures: {hero: {base_attack: 1, feats: [cleave]}}
      sides:
        foes:
          - {name: Minion, creature: minion, at: [2, 0]}
          - {name: Second, creature: minion, at: [2, 2]}
          - {name: Foe, creature: foe, at: [2, 1]}
      script:
        rolls: {Hero: [15, 15]}
        orders: {Hero: {1: [attack: Minion, attack: Second, attack: Foe]}}
    expect: [{event: cleave, target: Second}, {event: refused, reason: no standard action is left}]

  - name: Great Cleave goes on while foes drop
    scenario:
      creatures: {hero: {base_attack: 1, feats: [cleave, great_cleave]}}
      sides:
        foes:
          - {name: Minion, creature: minion, at: [2, 0]}
          - {name: Second, creature: minion, at: [2, 2]}
          - {name: Foe, creature: foe, at: [2, 1]}
      script:
        rolls: {Hero: [15, 15]}
        orders: {Hero: {1: [attack: Minion, attack: Second, attack: Foe]}}
    expect: [{event: cleave, target: Second}, {event: cleave, target: Foe}]

  - name: A step forfeits Cleave
    scenario:
      creatures: {hero: {base_attack: 1, feats: [cleave]}}
      sides:
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script:
        {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, step: [1, 0], attack: Foe]}}}
    expect: [{event: refused, reason: no standard action is left}]

  - name: A shot earns no Cleave
    scenario:
      creatures: {hero: {base_attack: 1, weapons: [longbow], feats: [cleave]}}
      sides:
        foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Minion, attack: Foe]}}}
    expect: [{event: refused, reason: no standard action is left}]

  - name: One end of a double weapon alone is swung two-handed
    scenario:
      creatures: {hero: {weapons: [quarterstaff], abilities: {str: 18}, off_hand: quarterstaff}}
      script: {orders: {Hero: {1: [{attack: Foe}]}}, rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 10}, {event: damage, parts: [{dice: 1d6+6}]}]

  - name: Cleave after a charge keeps the charge's bonus
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}], foes: [{name: Minion, creature: minion,
              at: [3, 0]}, {name: Foe, creature: foe, at: [3, 1]}]}
      script: {orders: {Hero: {1: [{charge: Minion}, {attack: Foe}]}}, rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 8}, {event: cleave}, {event: attack, target: Foe, bonus: 8}]

  - name: An attack of opportunity that drops a foe earns a Cleave
    scenario:
      creatures: {hero: {feats: [cleave]}}
      sides: {foes: [{name: Minion, creature: minion, at: [2, 0]}, {name: Foe, creature: foe, at: [2, 1]}]}
      script: {orders: {Hero: {1: [end_turn]}, Minion: {1: [{move: [5, 0]}]}}, rolls: {Hero: [15]}}
    expect: [{event: attack, opportunity: true, target: Minion}, {event: cleave, target: Foe}]

  - name: The off hand may strike first
    scenario:
      creatures: {hero: {base_attack: 1, off_hand: dagger}}
      script: {orders: {Hero: {1: [{full_attack: {target: Foe, using: dagger}}, {attack: {target: Foe, using: longsword}}]}}}
    expect: [{event: attack, using: dagger, bonus: -7}, {event: attack, using: longsword, bonus: -3}]

# Attacks of opportunity. The hero stands guard, and the foe provokes.
common:
  spells:
    ward: {level: 1, effects: [{bonuses: {will: 1}, rounds: 5}]}
    spark: {level: 1, affects: target, range: 30, effects: [{damage: 1}]}
  items: {tonic: {potion: ward}, charm: {scroll: ward}, rod: {wand: spark}}
  creatures:
    hero: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
    foe:
      hit_dice: 1d10
      hp: 100
      caster: {level: 1, ability: int}
      spells: {ward: 1}
      items: {tonic: 1, charm: 1, rod: 1}
      archetype: idle
    ally: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 8x4
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Hero, Foe]}

cases:
  - name: Entering a threatened square does not provoke
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Foe: {1: [move: [1, 0]]}}}
    expect: [{event: move, to: [1, 0]}]
    never: [{event: attack}]

  - name: Moving from one threatened square to another provokes
    scenario:
      script: {orders: {Foe: {1: [move: [[1, 1]]]}}}
    expect: [{event: attack, opportunity: true, provoked_by: moving}, {event: move, to: [1, 1]}]

  - name: Closing on a reach weapon provokes on leaving its ring
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Foe: {1: [move: [[2, 0], [1, 0]]]}}}
    expect:
      - {event: move, to: [2, 0]}
      - {event: attack, opportunity: true}
      - {event: move, to: [1, 0]}

  - name: A mover who is dropped falls in the square that it was leaving
    scenario:
      creatures: {hero: {weapons: [glaive: {damage: 5}]}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [3, 0], hp: 1}
          - {name: Other, creature: foe, at: [7, 3]}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [[2, 0], [1, 0]]]}}}
    expect:
      - {event: move, to: [2, 0]}
      - {event: attack, opportunity: true}
      - {event: condition, condition: dying}
    never: [{event: move, to: [1, 0]}]

  - name: An ally provokes nothing from its own side
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [0, 1]}]
      script: {orders: {Ally: {1: [move: [0, 3]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: Shooting provokes, and the blow comes first
    scenario:
      creatures: {foe: {weapons: [longbow]}}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, opportunity: true, provoked_by: shooting}, {event: attack, actor: Foe}]

  - name: Each shot of a full attack provokes
    scenario:
      creatures:
        hero: {abilities: {dex: 16}, feats: [combat_reflexes]}
        foe: {base_attack: 6, weapons: [longbow]}
      script: {orders: {Foe: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, opportunity: true}, is: 2}]

  - name: A shooter who is dropped does not shoot
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 5}]}, foe: {weapons: [longbow]}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0], hp: 1}
          - {name: Other, creature: foe, at: [7, 3]}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, opportunity: true}]
    never: [{event: attack, actor: Foe}]

  - name: Casting provokes
    scenario:
      script: {rolls: {Hero: [1]}, orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: attack, opportunity: true, provoked_by: casting}, {event: cast}]

  - name: A spell-like ability provokes
    scenario:
      specials: {knack: {spell: ward}}
      creatures: {foe: {specials: [knack]}}
      script: {rolls: {Hero: [1]}, orders: {Foe: {1: [use_special: knack]}}}
    expect: [{event: attack, opportunity: true, provoked_by: casting}, {event: use_special}]

  - name: Reading a scroll provokes
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [combat_reflexes]}}
      script: {rolls: {Hero: [1, 1]}, orders: {Foe: {1: [use_item: charm]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: fetching}
      - {event: attack, opportunity: true, provoked_by: casting}
      - {event: use_item}

  - name: Fetching a potion and drinking it each take an action and provoke
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [combat_reflexes]}}
      script: {rolls: {Hero: [1, 1]}, orders: {Foe: {1: [use_item: tonic, move: [5, 0]]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: fetching}
      - {event: fetch}
      - {event: attack, opportunity: true, provoked_by: drinking}
      - {event: use_item}
      - {event: refused, reason: no move action is left}

  - name: A drinker who is hit must concentrate, or keep the potion for later
    scenario:
      creatures:
        {hero: {weapons: [longsword: {damage: 6}], abilities: {dex: 12}, feats: [combat_reflexes]}}
      max_rounds: 2
      script:
        rolls: {Hero: [1, 15, 1], Foe: [15]}
        orders: {Foe: {1: [use_item: tonic], 2: [use_item: tonic]}}
    expect:
      - {event: check, check: concentration, dc: 16, success: false}
      - {event: use_item, round: 2}
    count: [{of: {event: use_item}, is: 1}]

  - name: A drinker who concentrates drinks
    scenario:
      creatures:
        {hero: {weapons: [longsword: {damage: 6}], abilities: {dex: 12}, feats: [combat_reflexes]}}
      script: {rolls: {Hero: [1, 15], Foe: [16]}, orders: {Foe: {1: [use_item: tonic]}}}
    expect: [{event: check, dc: 16, success: true}, {event: use_item}]

  - name: Dosing an unconscious ally takes a full round
    scenario:
      creatures: {foe: {items: {potion_of_cure_light_wounds: 1}}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [4, 0]}
          - {name: Patient, creature: foe, at: [5, 0], hp: -3}
      max_rounds: 2
      script:
        orders:
          Foe:
            1: [move: [4, 1], use_item: {item: potion_of_cure_light_wounds, target: Patient}]
            2: [use_item: {item: potion_of_cure_light_wounds, target: Patient}, move: [3, 1]]
    expect:
      - {event: refused, reason: that takes a full round}
      - {event: heal, round: 2}
      - {event: refused, reason: no move action is left}

  - name: Standing up provokes while still prone
    scenario:
      creatures: {foe: {abilities: {dex: 16}, armor: [chain_shirt]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      max_rounds: 2
      script: {orders: {Hero: {2: [attack: Foe]}, Foe: {1: [stand_up]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: standing_up, ac: 13}
      - {event: stand_up}
      - {event: attack, round: 2, ac: 17}

  - name: A trip as its target stands up does not keep it down
    scenario:
      specials: {sweep: {trigger: hit, effects: [{maneuver: trip}]}}
      creatures:
        hero:
          abilities: {str: 50}
          weapons: [longsword: {damage: 1, on_hit: [sweep]}]
          specials: [sweep]
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      max_rounds: 2
      script: {rolls: {Hero: [15]}, orders: {Hero: {2: [attack: Foe]}, Foe: {1: [stand_up]}}}
    expect:
      - {event: attack, opportunity: true, hit: true}
      - {event: stand_up}
      - {event: attack, round: 2, ac: 10}

  - name: Crawling away provokes
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      script: {orders: {Foe: {1: [move: [2, 0]]}}}
    expect: [{event: attack, opportunity: true, ac: 6}, {event: move}]

  - name: Picking up a weapon provokes, but drawing or dropping one does not
    scenario:
      creatures: {foe: {weapons: [longsword, dagger]}}
      max_rounds: 2
      script: {orders: {Foe: {1: [draw_weapon: dagger], 2: [pick_up]}}}
    expect:
      - {event: drop}
      - {event: draw_weapon}
      - {event: attack, opportunity: true, round: 2, provoked_by: picking_up}
      - {event: pick_up}
    count: [{of: {event: attack}, is: 1}]

  - name: Loading a crossbow provokes, even with Rapid Reload
    scenario:
      creatures:
        hero: {abilities: {dex: 16}, feats: [combat_reflexes]}
        foe: {weapons: [light_crossbow], feats: [rapid_reload: light_crossbow]}
      script: {orders: {Foe: {1: [attack: Hero, load: light_crossbow]}}}
    expect: [{event: attack, opportunity: true, provoked_by: loading}, {event: load}]

  - name: First aid provokes
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Patient, creature: foe, at: [2, 0], hp: -3}
      script: {orders: {Foe: {1: [stabilize: Patient]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: stabilizing}
      - {event: check, check: heal}

  - name: A coup de grace provokes
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Ally, creature: ally, at: [2, 0], conditions: [paralyzed]}
      script: {orders: {Foe: {1: [coup_de_grace: Ally]}}}
    expect: [{event: attack, opportunity: true, provoked_by: finishing}, {event: coup_de_grace}]

  - name: A wand does not provoke
    scenario:
      script: {orders: {Foe: {1: [use_item: {item: rod, target: Hero}]}}}
    expect: [{event: use_item}]
    never: [{event: attack}]

  - name: A breath weapon does not provoke
    scenario:
      specials: {breath: {affects: {cone: 15}, effects: [{damage: 1, type: fire}]}}
      creatures: {foe: {specials: [breath]}}
      script: {orders: {Foe: {1: [use_special: {special: breath, target: Hero}]}}}
    expect: [{event: use_special}]
    never: [{event: attack}]

  - name: Turning undead does not provoke
    scenario:
      creatures: {hero: {type: undead}, foe: {specials: [turn_undead]}}
      script: {orders: {Foe: {1: [use_special: turn_undead]}}}
    expect: [{event: turning}]
    never: [{event: attack}]

  - name: Total defense does not provoke
    scenario:
      script: {orders: {Foe: {1: [total_defense]}}}
    expect: [{event: total_defense}]
    never: [{event: attack}]

  - name: An armed attack does not provoke
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe}]
    never: [{event: attack, opportunity: true}]

  - name: An untrained punch provokes from its target alone
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {initiative: [Hero, Ally, Foe], orders: {Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, opportunity: true, actor: Hero, provoked_by: punching}
      - {event: attack, actor: Foe}
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: A trained punch does not provoke
    scenario:
      creatures: {foe: {feats: [improved_unarmed_strike]}}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe}]
    never: [{event: attack, opportunity: true}]

  - name: A trip provokes from its target alone
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {initiative: [Hero, Ally, Foe], orders: {Foe: {1: [trip: Hero]}}}
    expect: [{event: attack, opportunity: true, actor: Hero}]
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: A disarm provokes from its target alone
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {initiative: [Hero, Ally, Foe], orders: {Foe: {1: [disarm: Hero]}}}
    expect: [{event: attack, opportunity: true, actor: Hero}]
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: A grab provokes from its target alone
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script:
        {initiative: [Hero, Ally, Foe], rolls: {Hero: [15]}, orders: {Foe: {1: [grapple: Hero]}}}
    expect: [{event: attack, opportunity: true, actor: Hero}]
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: A bull rush provokes from everyone
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [1, 0]}, {name: Ally, creature: ally, at: [3, 0]}]
        foes: [{name: Foe, creature: foe, at: [2, 0]}]
      script: {initiative: [Hero, Ally, Foe], orders: {Foe: {1: [bull_rush: Hero]}}}
    count:
      - {of: {event: attack, opportunity: true, actor: Hero}, is: 1}
      - {of: {event: attack, opportunity: true, actor: Ally}, is: 1}

  - name: An archer makes no attacks of opportunity
    scenario:
      creatures: {hero: {weapons: [longbow]}}
      script: {orders: {Foe: {1: [attack: Hero, move: [5, 0]]}}}
    expect: [{event: move}]
    never: [{event: attack, opportunity: true}]

  - name: The unarmed make no attacks of opportunity
    scenario:
      creatures: {hero: {weapons: []}}
      script: {orders: {Foe: {1: [attack: Hero, move: [5, 0]]}}}
    expect: [{event: move}]
    never: [{event: attack, opportunity: true}]

  - name: A trained fist makes attacks of opportunity
    scenario:
      creatures: {hero: {weapons: [], feats: [improved_unarmed_strike]}}
      script: {orders: {Foe: {1: [move: [5, 0]]}}}
    expect: [{event: attack, opportunity: true, using: unarmed_strike}]

  - name: There is one attack of opportunity a round, at the best bonus
    scenario:
      creatures: {hero: {base_attack: 11}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0]}
          - {name: Second, creature: foe, at: [1, 1]}
          - {name: Third, creature: foe, at: [0, 1]}
      script:
        orders:
          Hero: {1: [full_attack: Foe]}
          Foe: {1: [run: [7, 0]]}
          Second: {1: [run: [7, 1]]}
          Third: {1: [run: [0, 3]]}
    expect: [{event: attack, opportunity: true, bonus: 11}]
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: The attack of opportunity returns with its owner's turn, not with the round
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Early, creature: foe, at: [1, 1]}]}
      max_rounds: 2
      script:
        initiative: [Early, Hero, Foe]
        orders: {Foe: {1: [move: [[2, 0], [1, 0]]], 2: [move: [5, 0]]}, Early: {2: [move: [5, 1]]}}
    expect:
      - {event: attack, opportunity: true, target: Foe, round: 1}
      - {event: attack, opportunity: true, target: Foe, round: 2}
    never: [{event: attack, target: Early}]

  - name: Combat Reflexes adds the Dexterity bonus, and works while flat-footed
    scenario:
      creatures: {hero: {base_attack: 6, abilities: {dex: 16}, feats: [combat_reflexes]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [1, 1]}]
        foes:
          - {name: Foe, creature: foe, at: [0, 0], conditions: [prone]}
          - {name: Second, creature: foe, at: [1, 0], conditions: [prone]}
          - {name: Third, creature: foe, at: [2, 0], conditions: [prone]}
      script:
        initiative: [Foe, Second, Third, Hero]
        orders:
          Foe: {1: [stand_up, attack: Hero]}
          Second: {1: [stand_up, attack: Hero]}
          Third: {1: [stand_up]}
    never: [{event: attack, opportunity: true, target: Third}]
    count: [{of: {event: attack, opportunity: true, bonus: 6}, is: 4}]

  - name: Combat Reflexes answers two different openings from one foe
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [combat_reflexes]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      script: {orders: {Foe: {1: [stand_up, cast: ward]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: standing_up}
      - {event: attack, opportunity: true, provoked_by: casting}

  - name: All of a turn's movement is one opening
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [combat_reflexes]}}
      script: {orders: {Foe: {1: [move: [[1, 1], [0, 1]], move: [[1, 1], [2, 2]]]}}}
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: Each guard gets its own attack on a mover
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [3, 1]}]
      script: {initiative: [Hero, Ally, Foe], orders: {Foe: {1: [move: [[2, 0], [3, 0]]]}}}
    expect:
      - {event: attack, opportunity: true, actor: Hero}
      - {event: attack, opportunity: true, actor: Ally}

  - name: A Dexterity penalty does not cost Combat Reflexes its one attack
    scenario:
      creatures: {hero: {abilities: {dex: 8}, feats: [combat_reflexes]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      script: {orders: {Foe: {1: [stand_up, cast: ward]}}}
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: An attack of opportunity gets the bonus for flanking
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: attack, opportunity: true, actor: Hero, bonus: 2}]

  - name: A step out of reach makes casting safe
    scenario:
      script: {orders: {Foe: {1: [step: [2, 0], cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: A step within reach is safe, but the spell after it is not
    scenario:
      creatures: {hero: {weapons: [spiked_chain], abilities: {dex: 16}, feats: [combat_reflexes]}}
      script: {orders: {Foe: {1: [step: [2, 0], cast: ward]}}}
    expect: [{event: move}, {event: attack, opportunity: true, provoked_by: casting}]
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: The flat-footed make no attacks of opportunity
    scenario:
      script: {initiative: [Foe, Hero], orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: Uncanny dodge gives no attacks of opportunity to the flat-footed
    scenario:
      creatures: {hero: {switches: [uncanny_dodge]}}
      script: {initiative: [Foe, Hero], orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: A grappler makes no attacks of opportunity
    scenario:
      creatures: {hero: {weapons: [dagger]}}
      sides:
        foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Wrestler, creature: foe, at: [0, 1]}]
      max_rounds: 2
      script:
        initiative: [Hero, Wrestler, Foe]
        rolls: {Hero: [1, 1], Wrestler: [19, 20]}
        orders: {Wrestler: {1: [grapple: Hero]}, Foe: {2: [cast: ward]}}
    expect: [{event: contest, success: true}, {event: cast}]
    never: [{event: attack, target: Foe}]

  - name: A corner prevents an attack of opportunity
    scenario:
      map: |
        .#
        ..
      sides: {foes: [{name: Foe, creature: foe, at: [1, 1]}]}
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: A creature in between prevents a reach weapon's attack of opportunity
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [2, 0]}, {name: Other, creature: foe, at: [1, 0]}]}
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: Total concealment prevents an attack of opportunity
    scenario:
      creatures: {foe: {concealment: 50%}}
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: Partial concealment does not prevent an attack of opportunity
    scenario:
      creatures: {foe: {concealment: 20%}}
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: attack, opportunity: true}]

  - name: The blind make no attacks of opportunity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
      script: {orders: {Foe: {1: [cast: ward]}}}
    expect: [{event: cast}]
    never: [{event: attack}]

  - name: Mobility gives 4 against attacks for moving and no others
    scenario:
      creatures: {hero: {abilities: {dex: 16}, feats: [combat_reflexes]}, foe: {feats: [mobility]}}
      max_rounds: 2
      script: {orders: {Hero: {2: [attack: Foe]}, Foe: {1: [move: [[1, 1]], cast: ward]}}}
    expect:
      - {event: attack, opportunity: true, provoked_by: moving, ac: 14}
      - {event: attack, opportunity: true, provoked_by: casting, ac: 10}
      - {event: attack, round: 2, ac: 10}

  - name: Mobility is lost along with Dexterity
    scenario:
      creatures: {foe: {feats: [mobility]}}
      script: {orders: {Foe: {1: [run: [7, 0]]}}}
    expect: [{event: attack, opportunity: true, ac: 10}]

  - name: Lashing with a whip provokes
    scenario:
      creatures: {foe: {weapons: [whip]}}
      script: {orders: {Foe: {1: [{attack: Hero}]}}}
    expect: [{event: attack, opportunity: true}, {event: attack, actor: Foe}]

  - name: Crawling into reach provokes
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0], conditions: [prone]}]}
      script: {orders: {Foe: {1: [{move: [1, 0]}]}}}
    expect: [{event: attack, opportunity: true}]

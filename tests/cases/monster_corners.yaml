# The less usual clauses of monsters that use triggers, holds and auras.
common:
  creatures:
    # It has +10 to hit and to grapple, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      feats: [improved_sunder]
      specials: [scorch]
      caster: {level: 10, ability: int}
      abilities: {int: 16}
      spells: [bless, mage_armor, wall_of_fire]
      archetype: idle
  specials:
    scorch: {affects: target, range: 60, effects: [{damage: 5, type: fire}]}
  archetypes:
    firm: {reactions: {stand_ground: {base: 1}}}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  - name: Magic armor gets a DC 17 save against a rusting touch
    scenario:
      creatures: {hero: {armor: [chainmail: {enhancement: 1}]}}
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: rust_monster, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [7, 7], Hero: [17, 16]}
        orders: {Monster: {1: [attack: Hero], 2: [attack: Hero]}}
    expect: [{event: save, dc: 17, success: true}, {event: save, success: false}, {event: lose_gear, round: 2}]
    never: [{event: lose_gear, round: 1}]

  - name: A hydra's attack of opportunity is with all five heads
    scenario:
      sides: &hydra
        heroes: [*hero]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0]}]
      script: {orders: {Hero: {1: [move: [0, 5]]}, Monster: {1: [end_turn]}}}
    count: [{of: {event: attack, opportunity: true}, is: 5}]

  - name: Fire that is aimed sears one stump of two
    scenario:
      creatures: {hero: {specials: [scorch: {action: free}]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0], archetype: idle}]
      max_rounds: 6
      script:
        rolls: {Hero: [20, 20], Monster: [1, 1]}
        orders: {Hero: {1: [sunder: Monster, sunder: Monster, use_special: {special: scorch, target: Monster}]}}
    count: [{of: {event: lose_limb}, is: 2}, {of: {event: regrow}, is: 2}]

  - name: Mage armor counts against a spectre's touch, and chainmail does not
    scenario:
      creatures: {hero: {armor: [chainmail]}}
      sides:
        heroes: [{<<: *hero, spells: [mage_armor]}]
        monsters: [{name: Monster, creature: spectre, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Monster, ac: 14}]

  - name: An Awesome Blow is at -4, and its DC is the damage dealt
    scenario:
      creatures: {worm: {extends: purple_worm, natural_weapons: [sting: {damage: 5}]}}
      sides:
        heroes: [{<<: *hero, at: [4, 1]}]
        monsters: [{name: Monster, creature: worm, at: [0, 0], archetype: idle}]
      script:
        rolls: {Monster: [10], Hero: [2]}
        orders: {Monster: {1: [use_special: {special: awesome_strike, target: Hero}]}}
    # A sole natural weapon adds 18 for Strength 35.
    expect:
      - {event: attack, bonus: 21}
      - {event: damage, amount: 23}
      - {event: save, save: ref, dc: 23, success: false}
      - {event: move, actor: Hero, to: [6, 1], pace: forced}
      - {event: condition, target: Hero, condition: prone, active: true}

  - name: A worm can swallow one whom it took hold of before its turn
    scenario:
      sides:
        heroes: [{<<: *hero, at: [4, 1]}]
        monsters: [{name: Monster, creature: purple_worm, at: [0, 0], archetype: idle}]
      rules: {flat_footed: false}
      max_rounds: 1
      script:
        rolls: {Monster: [10, 20, 20]}
        orders: {Hero: {1: [move: [9, 1]]}, Monster: {1: [pin: Hero]}}
    expect: [{event: contest, check: pin, success: true, round: 1}, {event: swallow, round: 1}]

  - name: One who stands its ground strikes a trampler at -4, and has no save
    scenario:
      sides:
        heroes: [{<<: *hero, at: [6, 1], archetype: firm}]
        monsters: [{name: Monster, creature: elephant, at: [0, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: trample, target: Hero}]}}}
    expect: [{event: attack, actor: Hero, opportunity: true, bonus: 6}, {event: damage, target: Hero}]
    never: [{event: save}]

  - name: One who strikes at a cube has no penalty, and is engulfed
    scenario:
      sides:
        heroes: [{<<: *hero, at: [3, 1], archetype: firm}]
        monsters: [{name: Monster, creature: gelatinous_cube, at: [0, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: engulf, at: [2, 0]}]}}}
    expect: [{event: attack, actor: Hero, bonus: 10}, {event: swallow, target: Hero}]
    never: [{event: save, save: ref}]

  - name: A dragon's crush has the DC of its breath, and pins
    scenario:
      creatures: {hero: {size: small}}
      sides:
        heroes: [{<<: *hero, at: [6, 1]}]
        monsters: [{name: Monster, creature: young_adult_red_dragon, at: [0, 0], archetype: idle}]
      script: {rolls: {Hero: [2]}, orders: {Monster: {1: [use_special: {special: crush, at: [5, 0]}]}}}
    expect:
      - {event: save, save: ref, dc: 24, success: false}
      - {event: damage, target: Hero, parts: [{dice: 2d8+15}]}
      - {event: condition, target: Hero, condition: pinned, active: true}

  - name: Casting inside a swarm takes a Concentration check against 20 and the spell's level
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: hellwasp_swarm, at: [2, 0], archetype: idle}]
      script:
        initiative: [Monster]
        rolls: {Hero: [20, 20, 20]}
        orders: {Monster: {1: [move: [0, 0]]}, Hero: {1: [cast: bless]}}
    expect: [{event: check, actor: Hero, check: concentration, dc: 21, success: false}]

  - name: One who is lured towards fire saves again
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: harpy, at: [12, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [15, 16]}
        orders:
          Hero: {1: [cast: {spell: wall_of_fire, at: [3, 0], to: [3, 8]}]}
          Monster: {1: [use_special: captivating_song]}
    expect:
      - {event: save, save: will, dc: 16, success: false, round: 1}
      - {event: save, save: will, dc: 16, success: true, round: 2}
      - {event: condition, condition: captivated, active: false}
    never: [{event: damage, target: Hero}]

  - name: Three vrocks dance for three rounds, and deal 20d6 against DC 18
    scenario:
      sides: &vrocks
        heroes: [*hero]
        monsters:
          - {name: Monster, creature: vrock, at: [10, 2], archetype: idle}
          - {name: Second, creature: vrock, at: [10, 0], archetype: idle}
          - {name: Third, creature: vrock, at: [10, 4], archetype: idle, hp: 1}
      max_rounds: 5
      script: {orders: {Monster: &dance {1: [use_special: dance_of_ruin]}}}
    expect: [{event: save, actor: Hero, dc: 18, round: 4}, {event: damage, target: Hero, parts: [{dice: 20d6}]}]
    count: [{of: {event: damage}, is: 1}]

  - name: Felling one of them stops the dance
    scenario:
      specials: {scorch: {effects: [{damage: 40, type: fire}]}}
      sides: *vrocks
      max_rounds: 5
      script: {orders: {Monster: *dance, Hero: {2: [use_special: {special: scorch, target: Third}]}}}
    expect: [{event: condition, target: Monster, condition: dancing, active: false, round: 2}]
    never: [{event: damage, target: Hero}]

  - name: One vrock cannot dance
    scenario:
      sides: &vrock {heroes: [*hero], monsters: [{name: Monster, creature: vrock, at: [1, 0], archetype: idle}]}
      script: {orders: {Monster: *dance}}
    expect: [{event: refused}]

  - name: A vrock trips from afar with its Charisma and size
    scenario:
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: vrock, at: [8, 0], archetype: idle}]}
      script:
        rolls: {Monster: [15, 10], Hero: [16]}
        orders: {Monster: {1: [use_special: {special: telekinesis, variant: trip, target: Hero}]}}
    expect: [{event: contest, check: trip, bonus: 7, success: true}, {event: condition, condition: prone, active: true}]

  - name: Hurled against a wall, one takes 1d6
    scenario:
      sides: {heroes: [{<<: *hero, at: [3, 0]}], monsters: [{name: Monster, creature: vrock, at: [8, 0], archetype: idle}]}
      script: {rolls: {Hero: [17]}, orders: {Monster: {1: [use_special: {special: telekinesis, target: Hero}]}}}
    expect: [{event: save, dc: 18, success: false}, {event: move, to: [0, 0]}, {event: damage, parts: [{dice: 1d6}]}]

  - name: Bless ends a vrock's spores
    scenario:
      creatures: {hero: {skills: {concentration: 50}}}
      sides: *vrock
      max_rounds: 4
      script: {initiative: [Monster], orders: {Monster: {1: [use_special: spores]}, Hero: {1: [cast: {spell: bless, defensively: true}]}}}
    count: [{of: {event: damage}, is: 1}]

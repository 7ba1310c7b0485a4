# The finer clauses of class features, feats and shared specials.
common:
  creatures:
    hero: {archetype: idle}
    # It has +10 to hit, no bonus on saves, and a club that always deals 11.
    foe: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [club: {damage: 11}], archetype: idle}
    screamer: {extends: foe, specials: [screech, lure, freeze]}
  specials:
    screech: {tags: [sonic], affects: {aura: 100}, only: [enemies], save: {will: negates, dc: 20}, effects: [condition: shaken]}
    lure: {extends: screech, tags: [enchantment]}
    freeze: {affects: {aura: 100}, only: [enemies], effects: [condition: paralyzed]}
  map: 16x5
  sides:
    heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
    foes: [&foe {name: Foe, creature: screamer, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Hero, Foe]}

cases:
  - name: A countersong is a second save at level, 3 and Charisma, for the bard and those within 30 feet
    scenario:
      creatures: &bard {hero: {classes: {bard: 5}, abilities: {cha: 16}}}
      sides:
        heroes: [*hero, &ally {name: Ally, creature: foe, at: [0, 1]}, {name: Far, creature: foe, at: [7, 0]}]
        foes: [*foe]
      script:
        rolls: {Hero: [2, 9], Ally: [2, 9], Far: [2]}
        orders: {Hero: {1: [&counter {use_special: {special: bardic_music, variant: countersong}}]}, Foe: {1: [use_special: screech]}}
    count:
      - {of: {event: save, bonus: 11, success: true}, is: 2}
      - {of: {event: condition, condition: shaken}, is: 1}

  - name: A countersong does nothing against what is neither sound nor speech
    scenario:
      creatures: *bard
      script: {rolls: {Hero: [2]}, orders: {Hero: {1: [*counter]}, Foe: {1: [use_special: lure]}}}
    count: [{of: {event: save}, is: 1}]

  - name: A countersong gives a new save to one who is already under a sound
    scenario:
      creatures: *bard
      sides: {heroes: [*hero, *ally], foes: [*foe]}
      script:
        initiative: [Foe, Hero]
        rolls: {Hero: [20], Ally: [2, 20]}
        orders: {Hero: {1: [*counter]}, Foe: {1: [use_special: screech]}}
    expect: [{event: condition, condition: shaken, active: true}, {event: condition, condition: shaken, active: false}]

  - name: A countersong bars spells, and is over after 10 rounds
    scenario:
      creatures: *bard
      max_rounds: 11
      script:
        rolls: {Hero: [2]}
        orders: {Hero: {1: [*counter], 2: [cast: {spell: flare, target: Foe}]}, Foe: {11: [use_special: screech]}}
    expect: [{event: refused, round: 2}, {event: condition, condition: shaken, round: 11}]
    count: [{of: {event: save}, is: 1}]

  - name: Courage, greatness and heroics add up
    scenario:
      creatures: {hero: {classes: {bard: 15}}}
      sides: {heroes: [*hero, *ally], foes: [*foe]}
      max_rounds: 4
      script:
        orders:
          Hero:
            1: [use_special: {special: bardic_music, variant: courage}]
            2: [use_special: {special: bardic_music, variant: greatness, target: Ally}]
            3: [use_special: {special: bardic_music, variant: heroics, target: Ally}]
            4: [use_special: {special: bardic_music, variant: heroics, target: Ally}]
          Ally: {4: [attack: Foe]}
          Foe: {4: [attack: Ally]}
    expect: [{event: attack, actor: Foe, ac: 14}, {event: attack, actor: Ally, bonus: 15}]

  - name: Inspiring competence takes a bard of level 3
    scenario:
      creatures: {hero: {classes: {bard: 2}}}
      sides: {heroes: [*hero, *ally], foes: [*foe]}
      script: &competence {orders: {Hero: {1: [use_special: {special: bardic_music, variant: competence, target: Ally}]}}}
    expect: [{event: refused}]

  - name: A bard of level 3 inspires competence in an ally
    scenario:
      creatures: {hero: {classes: {bard: 3}}}
      sides: {heroes: [*hero, *ally], foes: [*foe]}
      script: *competence
    expect: [{event: effect, target: Ally, effect: bardic_music}]

  - name: An opportunist strikes once a round at a foe whom another has wounded
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [opportunist]}}, abilities: {dex: 16}, feats: [combat_reflexes], weapons: [club]}}
      sides: {heroes: [*hero, *ally], foes: [*foe]}
      script: {rolls: {Ally: [15, 15]}, orders: {Ally: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, actor: Hero}, is: 1}]

  - name: A slippery mind has its second save a round later
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [slippery_mind]}}}}
      max_rounds: 2
      script: {rolls: {Hero: [2, 17]}, orders: {Foe: {1: [use_special: lure]}}}
    expect:
      - {event: condition, condition: shaken, active: true, round: 1}
      - {event: save, dc: 20, round: 2}

  - name: A defensive roll is not for a blow that only nonlethal damage makes the last
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [defensive_roll]}}, hp: 14}, screamer: {weapons: [club: {damage: 11}, unarmed_strike: {damage: 5}]}}
      max_rounds: 2
      script: {rolls: {Foe: [15, 15]}, orders: {Foe: {1: [attack: {target: Hero, using: unarmed_strike}], 2: [attack: {target: Hero, using: club}]}}}
    expect: [{event: damage, amount: 11}]
    never: [{event: save}]

  # 10, -5 for no Dexterity, and -4 against a blow.
  - name: A helpless monk loses its bonus to AC
    scenario:
      creatures: {hero: {classes: {monk: 7}, abilities: {wis: 16}}}
      max_rounds: 2
      script: {orders: {Foe: {1: [use_special: freeze], 2: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 1}]

  - name: Deflect Arrows does not stop a manticore's spikes
    scenario:
      creatures: {hero: {classes: {monk: 10}, abilities: {dex: 13}, feats: [deflect_arrows]}}
      sides: {heroes: [*hero], foes: [{name: Foe, creature: manticore, at: [6, 0], archetype: idle}]}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: {target: Hero, using: spike}]}}}
    expect: [{event: damage, target: Hero}]

  - name: A mummy that cannot be seen causes no despair
    scenario:
      creatures: {hero: {classes: {fighter: 1}}, screamer: {specials: [despair], switches: [invisible]}}
    never: [{event: save}]

  - name: One who is held in the jaws has no save against a breath
    scenario:
      specials:
        gulp: {action: free, affects: target, range: 30, effects: [hold: true, condition: in_jaws]}
        puff: {tags: [breath], affects: {aura: 30}, only: [enemies], save: {ref: half}, effects: [damage: 8]}
      creatures: {hero: {classes: {fighter: 5}}, screamer: {specials: [gulp, puff]}}
      script: {orders: {Foe: {1: [use_special: {special: gulp, target: Hero}, use_special: puff]}}}
    expect: [{event: damage, target: Hero, amount: 8}]
    never: [{event: save}]

  - name: A first companion is trained, and so has a save against calm animals
    scenario:
      creatures: {hero: {classes: {druid: 5}, abilities: {wis: 14}, spells: [calm_animals]}}
      sides: {heroes: [*hero], foes: [{name: Foe, creature: wolf_companion_1, at: [4, 0], archetype: idle}]}
      script: {orders: {Hero: {1: [cast: {spell: calm_animals, target: Foe}]}}}
    expect: [{event: save}]

  - name: The Air domain has wind wall at level 2
    scenario:
      creatures: {hero: {classes: {cleric: {level: 3, with: [air]}}, abilities: {wis: 14}}}
      sides: {heroes: [*hero], foes: [{<<: *foe, at: [9, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: wind_wall, at: [3, 3]}]}}}
    expect: [{event: zone, effect: wind_wall}]

# Details of the spells of level 2.
common:
  creatures:
    # Its DCs are 13 and the spell's level.
    mage:
      hit_dice: 6d8
      hp: 100
      caster: {level: 6, ability: wis}
      abilities: {wis: 16}
      weapons: [longsword: {damage: 5}]
      archetype: idle
    # It has AC 10, no bonus on any roll, and a weapon that always deals 5.
    dummy: {hit_dice: 2d8, hp: 100, weapons: [longsword: {damage: 5}], archetype: idle}
    statue: {type: undead, hit_dice: 2d12, hp: 20, abilities: {con: none, int: none}, archetype: idle}
  specials:
    raise: {affects: place, range: 100, effects: [summon: statue]}
    blast: {affects: {aura: 100}, only: undead, effects: [damage: 5]}
  map: 20x7
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [3, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: A weapon that a spell has aligned cannot be aligned again
    scenario:
      creatures: {mage: {spells: {align_weapon: 2}}}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: align_weapon, variant: good, target: A}], 2: [cast: {spell: align_weapon, variant: lawful, target: A}]}}
    expect: [{event: effect, effect: align_weapon, round: 1}, {event: refused, round: 2}]

  - name: An area spell that deals no damage frees all who are calmed
    scenario:
      creatures: {mage: {spells: [calm_emotions, glitterdust]}}
      sides:
        a: [*a, {name: D, creature: mage, at: [0, 0]}]
        b: [{<<: *b, at: [12, 1]}, {name: C, creature: dummy, at: [12, 6]}]
      script:
        initiative: [A, D]
        rolls: {B: [2, 19], C: [2]}
        orders: {A: {1: [cast: {spell: calm_emotions, at: [12, 4]}]}, D: {1: [cast: {spell: glitterdust, at: [12, 1]}]}}
    count: [{of: {condition: calmed, active: true}, is: 2}, {of: {condition: calmed, active: false}, is: 2}]

  - name: Calm emotions stops a bearded devil's frenzy
    scenario:
      creatures: {mage: {spells: [calm_emotions]}, dummy: {specials: [bearded_devil_frenzy]}}
      sides: {b: [{<<: *b, at: [12, 3]}]}
      max_rounds: 2
      script: {rolls: {B: [2]}, orders: {B: {1: [use_special: bearded_devil_frenzy]}, A: {2: [cast: {spell: calm_emotions, at: [12, 4]}]}}}
    expect: [{event: effect, effect: bearded_devil_frenzy, active: false, round: 2}]

  - name: An area that its own side hurts it with frees a commanded undead
    scenario:
      creatures: {mage: {spells: [command_undead], specials: [blast]}}
      sides: {b: [{<<: *b, creature: statue}, {name: C, creature: dummy, at: [9, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: command_undead, target: B}], 2: [use_special: blast]}}}
    expect: [{event: obey, round: 1}, {event: break_control, round: 2}]

  - name: No undead can be summoned onto consecrated ground from outside it
    scenario:
      creatures: {mage: {spells: [consecrate]}, dummy: {specials: [raise]}}
      sides: &far {b: [{<<: *b, at: [12, 3]}]}
      script: {orders: {A: {1: [cast: {spell: consecrate, variant: ground, at: [2, 3]}]}, B: &raise {1: [use_special: {special: raise, at: [2, 3]}]}}}
    expect: [{event: condition, target: Statue 1, condition: banished}]

  - name: An undead of 2 Hit Dice that is summoned onto desecrated ground from outside it has 2 more hit points
    scenario:
      creatures: {mage: {spells: [desecrate], specials: [blast]}, dummy: {specials: [raise]}}
      sides: *far
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: desecrate, variant: ground, at: [2, 3]}], 2: [use_special: blast]}, B: *raise}}
    expect: [{event: damage, target: Statue 1, hp: 17}]

  - name: Delay poison stops spores that are growing already
    scenario:
      creatures: {mage: {spells: [delay_poison], skills: {concentration: 30}}, dummy: {specials: [spores], switches: [no_opportunities]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 4
      script: {orders: {B: {1: [use_special: spores]}, A: {2: [cast: {spell: delay_poison, target: A}]}}}
    count: [{of: {event: damage}, is: 1}]

  - name: A flaming sphere at rest does not burn one who is beside it
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      max_rounds: 3
      script: {orders: {A: {1: &sphere [cast: {spell: flaming_sphere, at: [4, 3]}], 2: [cast: {spell: flaming_sphere, variant: rest}]}}}
    count: [{of: {event: save}, is: 1}]

  - name: A flaming sphere lies still once its caster is dead
    scenario:
      specials: {slay: {affects: target, range: 60, effects: [condition: dead]}}
      creatures: {mage: {spells: [flaming_sphere]}, dummy: {specials: [slay]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 0]}]}
      max_rounds: 3
      script: {orders: {A: {1: *sphere}, B: {1: [use_special: {special: slay, target: A}]}}}
    count: [{of: {event: save}, is: 1}]

  - name: A bonus against spells counts against a flaming sphere
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}, dummy: {bonuses: {saves: 2, against: spell}}}
      script: {orders: {A: {1: *sphere}}}
    expect: [{event: save, dc: 15, bonus: 2}]

  - name: The stench of ghoul touch takes one who walks by at once, and lasts after it has left
    scenario:
      creatures: {mage: {spells: [ghoul_touch]}}
      sides: {b: [{<<: *b, at: [1, 3]}, {name: C, creature: dummy, at: [6, 3]}]}
      max_rounds: 3
      script:
        initiative: [A, C, B]
        rolls: {A: [15], B: [2], C: [14]}
        orders: {A: &ghoul {1: [cast: {spell: ghoul_touch, target: B}]}, C: &walks_by {1: [move: [3, 3], move: [8, 3]], 2: [move: [3, 3]]}}
    expect: [{event: save, actor: C, dc: 15, round: 1}, {event: condition, target: C, condition: sickened, active: true, round: 1}]
    never: [{event: condition, condition: sickened, active: false}]
    count: [{of: {event: save}, is: 2}]

  - name: One save against the stench of ghoul touch is enough
    scenario:
      creatures: {mage: {spells: [ghoul_touch]}}
      sides: {b: [{<<: *b, at: [1, 3]}, {name: C, creature: dummy, at: [6, 3]}]}
      max_rounds: 3
      script: {initiative: [A, C, B], rolls: {A: [15], B: [2], C: [15]}, orders: {A: *ghoul, C: *walks_by}}
    never: [{event: condition, condition: sickened}]
    count: [{of: {event: save}, is: 2}]

  - name: A Small creature that walks into a gust of wind is knocked down
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}, dummy: {size: small}}
      sides: {b: [{<<: *b, at: [5, 2]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: &gust [cast: {spell: gust_of_wind, at: [9, 3]}]}, B: {1: [move: [5, 3]]}}}
    expect: [{event: save, dc: 15}, {event: condition, condition: prone}]

  - name: A gust of wind clears the smoke of pyrotechnics, and does not cure one who has breathed it
    scenario:
      creatures: {mage: {spells: [pyrotechnics, gust_of_wind]}, dummy: {size: small}}
      sides: {b: [{<<: *b, at: [9, 3]}]}
      max_rounds: 2
      script: {rolls: {B: [2, 2]}, orders: {A: {1: [cast: {spell: pyrotechnics, variant: smoke, at: [9, 3]}], 2: *gust}}}
    expect:
      - {event: condition, condition: choking_on_smoke, active: true}
      - {event: condition, condition: prone}
      - {event: zone, effect: pyrotechnics, active: false, round: 2}
    never: [{event: condition, condition: choking_on_smoke, active: false}]

  - name: A cure for being dazed does not end hideous laughter
    scenario:
      specials: {rouse: {affects: target, range: 60, effects: [remove: [dazed]]}}
      creatures: {mage: {spells: [hideous_laughter], specials: [rouse]}}
      max_rounds: 7
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: hideous_laughter, target: B}], 2: [use_special: {special: rouse, target: B}]}}}
    expect: [{event: condition, condition: laughing, active: false, round: 7}]

  - name: A Huge ally is too heavy for invisibility
    scenario:
      creatures: {mage: {spells: [invisibility]}, hulk: {extends: dummy, size: huge}}
      sides: {a: [*a, {name: C, creature: hulk, at: [1, 2]}], b: [{<<: *b, at: [12, 3]}]}
      script: {orders: {A: {1: [cast: {spell: invisibility, target: C}]}}}
    expect: [{event: refused}]

  - name: Shatter cannot be aimed at a sword that is under magic weapon
    scenario:
      creatures: {mage: {spells: [shatter]}}
      sides: {b: [{<<: *b, spells: [magic_weapon]}]}
      script: {orders: {A: {1: [cast: {spell: shatter, variant: weapon, target: B}]}}}
    expect: [{event: refused}]

  - name: Shatter hurts a crystalline construct
    scenario:
      creatures: {mage: {spells: [shatter]}, dummy: {type: construct, tags: [crystalline], abilities: {con: none}}}
      script: {orders: {A: {1: [cast: {spell: shatter, variant: creature, target: B}]}}}
    expect: [{event: damage, parts: [{dice: 6d6, type: sonic}]}]

  # Level 17 gives 68 squares, which is a radius of 25 feet.
  - name: The area of soften earth and stone grows to level 17
    scenario:
      creatures: {mage: {hit_dice: 17d8, caster: {level: 17}, spells: [soften_earth_and_stone]}}
      sides: {b: [{<<: *b, at: [12, 3]}, {name: C, creature: dummy, at: [13, 3]}]}
      script: {orders: {A: {1: [cast: {spell: soften_earth_and_stone, variant: vast_dirt, at: [8, 3]}]}}}
    expect: [{event: condition, target: B, condition: on_soft_ground}]
    never: [{event: condition, target: C, condition: on_soft_ground}]

  - name: One who is caught in mud cannot breathe fire
    scenario:
      creatures: {mage: {spells: [soften_earth_and_stone]}, dummy: {specials: [fire_breath]}}
      sides: {b: [{<<: *b, at: [5, 3]}]}
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: soften_earth_and_stone, variant: mud, at: [6, 3]}]}, B: {1: [use_special: {special: fire_breath, at: [0, 3]}]}}
    expect: [{event: disrupted, actor: B}]
    never: [{event: damage}]

  - name: A web does not hold the incorporeal fast
    scenario:
      creatures: {mage: {spells: [web]}, dummy: {tags: [incorporeal], specials: [incorporeal]}}
      sides: *far
      script: {orders: {A: {1: [cast: {spell: web, at: [12, 3]}]}}}
    never: [{event: save}, {event: condition, condition: stuck}]

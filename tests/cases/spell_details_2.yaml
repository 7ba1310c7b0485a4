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
      script: {orders: {A: {1: [cast: {spell: soften_earth_and_stone, variant: dirt, at: [8, 3]}]}}}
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

  - name: Fear and heroism come back when calm emotions ends
    scenario:
      specials: {dread: {affects: target, range: 100, action: free, tags: [fear], effects: [{condition: shaken, rounds: 10}]}}
      creatures: {mage: {spells: [calm_emotions], specials: [dread]}}
      sides: {b: [{<<: *b, at: [12, 3], spells: [heroism]}]}
      max_rounds: 3
      script: {rolls: {B: [2]}, orders: {A: {1: [use_special: {special: dread, target: B}, cast: {spell: calm_emotions, at: [12, 4]}]}}}
    expect:
      - {event: effect, effect: heroism, active: false, round: 1}
      - {event: condition, condition: shaken, active: false, round: 1}
      - {event: effect, effect: heroism, active: true}
      - {event: condition, condition: shaken, active: true}

  - name: Levitate moves its subject 20 feet a round, and leaves it free on the floor
    scenario:
      creatures: {mage: {spells: [levitate]}}
      max_rounds: 4
      script:
        orders:
          A:
            1: [cast: levitate]
            2: [cast: {spell: levitate, variant: rise}]
            3: [cast: {spell: levitate, variant: sink}]
            4: [cast: {spell: levitate, variant: sink}, move: [1, 1]]
    expect: [{height: 20, round: 1}, {height: 40, round: 2}, {height: 20, round: 3}, {condition: levitating, active: false, round: 4}, {event: move, actor: A, round: 4}]
    never: [{event: damage}]

  - name: Remove paralysis that two share gives each a new save with a +4 resistance bonus
    scenario:
      specials: {freeze: {affects: {aura: 100}, only: enemies, except: caster, save: {will: negates, dc: 15}, effects: [{condition: paralyzed, rounds: 9}]}}
      creatures: {mage: {spells: [remove_paralysis], tags: [caster]}, dummy: {specials: [freeze], bonuses: {saves: 1, type: resistance}}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 1]}, {name: D, creature: dummy, at: [0, 5]}]}
      script:
        initiative: [B, A]
        rolls: {C: [2, 11], D: [2, 10]}
        orders: {B: {1: [use_special: freeze]}, A: {1: [cast: {spell: remove_paralysis, variant: two, targets: [C, D]}]}}
    expect: [{event: save, actor: C, bonus: 4, success: true}, {target: C, condition: paralyzed, active: false}, {event: save, actor: D, bonus: 4, success: false}]
    never: [{target: D, condition: paralyzed, active: false}]

  - name: Shatter breaks plain full plate and a plain shield
    scenario:
      creatures: {mage: {spells: {shatter: 2}}, dummy: {armor: [full_plate, heavy_steel_shield]}}
      max_rounds: 2
      script:
        rolls: {B: [2, 2]}
        orders: {A: {1: [cast: {spell: shatter, variant: shield, target: B}], 2: &breaks_armor [cast: {spell: shatter, variant: armor, target: B}]}}
    expect: [{event: lose_gear, using: heavy_steel_shield, round: 1}, {event: lose_gear, using: full_plate, round: 2}]

  - name: Shatter spares magic armor
    scenario:
      creatures: {mage: {spells: [shatter]}, dummy: {armor: [full_plate: {enhancement: 1}]}}
      script: {rolls: {B: [2]}, orders: {A: {1: *breaks_armor}}}
    never: [{event: lose_gear}]

  - name: Shatter at level 4 cannot break 50 pounds of armor
    scenario:
      creatures: {mage: {caster: {level: 4}, spells: [shatter]}, dummy: {armor: [full_plate]}}
      script: {rolls: {B: [2]}, orders: {A: {1: *breaks_armor}}}
    never: [{event: lose_gear}]

  - name: One who is checked by a gust of wind can go with it
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}}
      script: {rolls: {B: [2]}, orders: {A: {1: *gust}, B: {1: [move: [6, 3]]}}}
    expect: [{event: move, actor: B, to: [6, 3]}]

  - name: One who is checked by a gust of wind cannot go against it
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}}
      sides: {b: [{<<: *b, at: [8, 3]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: *gust}, B: {1: [move: [5, 3]]}}}
    expect: [{condition: checked_by_gust}]
    never: [{event: move, actor: B, to: [5, 3]}]

  - name: One who evades a fireball in a web still takes 2d4 from the strands
    scenario:
      creatures: {mage: {spells: [web, fireball]}, dummy: {switches: [evasion]}}
      sides: *far
      max_rounds: 2
      script: {rolls: {B: [2, 20]}, orders: {A: {1: [cast: {spell: web, at: [15, 3]}], 2: [cast: {spell: fireball, at: [11, 3]}]}}}
    expect: [{event: damage, parts: [{dice: 2d4, type: fire}]}, {condition: stuck, active: false}]
    count: [{of: {event: damage}, is: 1}]

  - name: One who is immune to fire can direct a flaming sphere
    scenario:
      creatures: {mage: {spells: [flaming_sphere], immunities: [fire]}}
      max_rounds: 2
      script: {orders: {A: {1: *sphere}}}
    count: [{of: {event: save}, is: 2}]

  - name: Immunity to paralysis does not stop the stench of ghoul touch
    scenario:
      creatures: {mage: {spells: [ghoul_touch]}, unbound: {extends: dummy, immunities: [paralysis]}}
      sides: {b: [{<<: *b, at: [1, 3]}, {name: C, creature: unbound, at: [3, 3]}]}
      script: {rolls: {A: [15], B: [2], C: [2]}, orders: {A: *ghoul}}
    expect: [{event: condition, target: C, condition: sickened}]

  - name: Shield other lasts when a wall comes between the two
    scenario:
      creatures: {mage: {spells: [shield_other]}}
      map: |
        ......
        ......
        .####.
        ......
      sides: {a: [{<<: *a, at: [2, 1]}, {name: C, creature: dummy, at: [0, 1]}], b: [{<<: *b, at: [5, 0]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: shield_other, target: C}]}, C: {1: [move: [2, 3]]}}}
    expect: [{event: move, actor: C}]
    never: [{event: effect, effect: shield_other, active: false}]

  - name: Nobody listens for one who is invisible in a silence
    scenario:
      creatures: {mage: {switches: [invisible]}}
      max_rounds: 2
      sides: {a: [{<<: *a, conditions: [in_silence]}]}
      script: {orders: {A: {1: [move: [0, 0]]}}}
    expect: [{event: move, actor: A}]
    never: [{event: check, check: listen}]

  - name: No undead can be summoned onto consecrated ground from high above it
    scenario:
      creatures: {mage: {spells: [consecrate]}, dummy: {specials: [raise], fly: 30, switches: [hovers]}}
      sides: {b: [{<<: *b, at: [12, 3], height: 30}]}
      script: {orders: {A: {1: [cast: {spell: consecrate, variant: ground, at: [2, 3]}]}, B: *raise}}
    expect: [{event: condition, target: Statue 1, condition: banished}]

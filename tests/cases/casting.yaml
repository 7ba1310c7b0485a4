# Casting: concentration, touch spells, spell resistance, what is used up, and how long spells last.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
  spells:
    zap: {level: 3, affects: target, range: 100, spell_resistance: true, effects: [{damage: 5, type: force}]}
    jolt: {level: 1, affects: touch, effects: [{damage: 6, type: electricity}]}
    mend: {level: 1, affects: touch, spell_resistance: true, effects: [{heal: 4}]}
    ward: {level: 1, effects: [{bonuses: {ac: 3, type: deflection}, rounds: 2}]}
    doomsay: {level: 2, action: round, affects: target, range: 100, effects: [{damage: 9, type: force}]}
    hex: {level: 2, tags: [enchantment], affects: target, range: 30, save: {will: negates}, effects: [{condition: dazed, rounds: 1}]}
  items:
    potion_of_mend: {potion: mend}
    scroll_of_zap: {scroll: zap}
    wand_of_zap: {wand: zap, charges: 2}
  creatures:
    mage:
      hit_dice: 5d4
      hp: 50
      caster: {level: 5, ability: int, arcane: true}
      spells: {zap: 1, jolt: 1, mend: 1, ward: 2, doomsay: 1, hex: 1, magic_missile: 1, scorching_ray: 1, fireball: 1}
      items: {potion_of_mend: 1, scroll_of_zap: 1, wand_of_zap: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    guard: {extends: foe, weapons: [cudgel]}
  map: 12x3
  sides:
    casters: [{name: Mage, creature: mage, at: [0, 1]}]
    foes: [{name: Foe, creature: foe, at: [1, 1]}]
  max_rounds: 3
  script:
    initiative: [Foe, Mage]

cases:
  # Concentration
  - name: Casting defensively is DC 15 plus the spell's level and draws no attack
    scenario:
      sides: &guarded {foes: [{name: Foe, creature: guard, at: [1, 1]}]}
      script: {rolls: {Mage: [18]}, orders: {Mage: {1: [cast: {spell: zap, target: Foe, defensively: true}]}}}
    expect: [{event: check, check: concentration, dc: 18, success: true}, {event: cast, defensively: true}, {event: damage, amount: 5}]
    never: [{event: attack}]

  - name: A failed defensive casting wastes the spell and still draws no attack
    scenario:
      sides: *guarded
      script:
        rolls: {Mage: [17]}
        orders: {Mage: {1: [cast: {spell: zap, target: Foe, defensively: true}], 2: [&zap_foe {cast: {spell: zap, target: Foe}}]}}
    expect: [{event: check, dc: 18, success: false}, {event: disrupted, using: zap}, {event: refused, round: 2, reason: none is left}]
    never: [{event: attack}, {event: cast}]

  - name: Concentration adds ranks and Constitution, and Combat Casting when defensive
    scenario:
      creatures: {mage: {abilities: {con: 14}, skills: {concentration: 5}, feats: [combat_casting]}}
      script: {orders: {Mage: {1: [cast: {spell: zap, target: Foe, defensively: true}]}}}
    expect: [{event: check, check: concentration, bonus: 11}]

  - name: The undead concentrate with Charisma
    scenario:
      creatures: {mage: {type: undead, abilities: {con: none, cha: 16}}}
      script: {orders: {Mage: {1: [cast: {spell: zap, target: Foe, defensively: true}]}}}
    expect: [{event: check, check: concentration, bonus: 3}]

  - name: A wound while casting sets a DC of 10 plus damage plus level, where Combat Casting is no help
    scenario:
      creatures: {mage: {feats: [combat_casting]}}
      sides: *guarded
      script: {rolls: {Foe: [15], Mage: [19]}, orders: {Mage: {1: [*zap_foe]}}}
    expect:
      - {event: attack, opportunity: true, hit: true}
      - {event: check, check: concentration, bonus: 0, dc: 20, success: false}
      - {event: disrupted}
    never: [{event: cast}]

  - name: A caster who keeps concentration through a wound gets the spell off
    scenario:
      sides: *guarded
      script: {rolls: {Foe: [15], Mage: [20]}, orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: check, dc: 20, success: true}, {event: damage, target: Foe, amount: 5}]

  - name: A blow that damage reduction stops does not disturb a caster
    scenario:
      creatures: {mage: {damage_reduction: {amount: 7}}}
      sides: *guarded
      script: {rolls: {Foe: [15]}, orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: attack, hit: true}, {event: cast}]
    never: [{event: check}]

  - name: A blow that energy resistance stops does not disturb a caster
    scenario:
      weapons: {cudgel: {type: fire}}
      creatures: {mage: {resistances: {fire: 10}}}
      sides: *guarded
      script: {rolls: {Foe: [15]}, orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: attack, hit: true}, {event: cast}]
    never: [{event: check}]

  - name: A wound from earlier in the round does not disturb a caster
    scenario:
      sides: *guarded
      script: {rolls: {Foe: [15, 2]}, orders: {Foe: {1: [attack: Mage]}, Mage: {1: [*zap_foe]}}}
    expect: [{event: damage, target: Mage}, {event: attack, opportunity: true, hit: false}, {event: cast}]
    never: [{event: check}]

  - name: A caster who is struck down casts nothing
    scenario:
      sides: *guarded
      script: {rolls: {Foe: [15]}, orders: {Mage: {1: [*zap_foe]}}}
      creatures: {mage: {hp: 5}}
    expect: [{event: condition, target: Mage, condition: dying}]
    never: [{event: cast}]

  - name: A free spell draws no attack and leaves the standard action
    scenario:
      spells: {ward: {action: free}}
      sides: *guarded
      script: {orders: {Mage: {1: [cast: ward, total_defense]}}}
    expect: [{event: cast, spell: ward}, {event: total_defense}]
    never: [{event: attack}]

  - name: A spell-like ability provokes and is lost like a spell
    scenario:
      specials: {inborn_zap: {spell: zap, uses: 1}}
      creatures: {mage: {specials: [inborn_zap]}}
      sides: *guarded
      script:
        rolls: {Foe: [15], Mage: [2]}
        orders: {Mage: {1: &inborn [use_special: {special: inborn_zap, target: Foe}], 2: *inborn}}
    expect: [{event: attack, opportunity: true}, {event: check, dc: 20, success: false}, {event: refused, reason: none is left}]

  # Touch spells and rays
  - name: A caster may move between casting a touch spell and touching
    scenario:
      creatures: {guard: {natural_armor: 5, abilities: {dex: 14}}}
      sides: {foes: [{name: Foe, creature: guard, at: [7, 1]}]}
      script:
        rolls: {Mage: [12]}
        orders: {Mage: {1: [&hold {cast: {spell: jolt, hold: true}}, move: [6, 1], &jolt {cast: {spell: jolt, target: Foe}}]}}
    expect:
      - {event: move, feet: 30}
      - {event: attack, round: 1, actor: Mage, touch: true, ranged: false, ac: 12, hit: true}
      - {event: damage, amount: 6}
    never: [{event: attack, actor: Foe}]

  - name: Shocking grasp can be a critical hit, which doubles its dice
    scenario:
      creatures: {mage: {spells: {shocking_grasp: 1}}}
      script: {rolls: {Mage: [20, 10]}, orders: {Mage: {1: [cast: {spell: shocking_grasp, target: Foe}]}}}
    expect: [{event: attack, touch: true, critical: true}, {event: damage, parts: [{dice: 10d6, type: electricity}]}]

  - name: A ray provokes once, for the casting, and is aimed with Dexterity
    scenario:
      creatures: {mage: {abilities: {str: 6, dex: 16}}, guard: {abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: *guarded
      script: {rolls: {Foe: [2], Mage: [9]}, orders: {Mage: {1: [cast: {spell: scorching_ray, target: Foe}]}}}
    expect: [{event: attack, actor: Mage, ranged: true, touch: true, bonus: 3, ac: 12, hit: true}]
    count: [{of: {event: attack, actor: Foe}, is: 1}]

  - name: A touch that misses keeps its charge for a later round, and a hit spends it
    scenario:
      script: {rolls: {Mage: [2, 15]}, orders: {Mage: {1: [*jolt], 2: [*jolt], 3: [*jolt]}}}
    expect: [{event: attack, hit: false}, {event: hold_charge}, {event: damage, round: 2, amount: 6}, {event: refused, round: 3}]
    count: [{of: {event: cast}, is: 1}]

  - name: A missed touch cannot be tried again in the same turn
    scenario:
      script: {rolls: {Mage: [2]}, orders: {Mage: {1: [*jolt, *jolt]}}}
    expect: [{event: refused, reason: no standard action is left}]

  - name: One who holds a charge threatens with it
    scenario:
      script: {rolls: {Mage: [15]}, orders: {Mage: {1: [*hold]}, Foe: {2: [move: [4, 1]]}}}
    expect: [{event: attack, actor: Mage, using: jolt, opportunity: true, touch: true}, {event: damage, amount: 6}]

  - name: A punch that lands also delivers a held charge
    scenario:
      script: {rolls: {Mage: [15]}, orders: {Mage: {1: [*hold], 2: [attack: Foe]}}}
    expect: [{event: damage, parts: [{dice: 1d3}]}, {event: damage, parts: [{type: electricity, dealt: 6}]}]

  - name: Casting another spell loses a held charge
    scenario:
      script: {orders: {Mage: {1: [*hold], 2: [cast: ward], 3: [*jolt]}, Foe: {3: [move: [4, 1]]}}}
    expect: [{event: cast, spell: ward}, {event: refused, round: 3}]
    never: [{event: attack}]

  - name: Someone else's spell leaves a held charge alone
    scenario:
      sides: {foes: [{name: Foe, creature: mage, at: [2, 1]}]}
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [*hold], 2: [step: [1, 1], *jolt]}, Foe: {2: [cast: {spell: zap, target: Mage}]}}
    expect: [{event: damage, target: Mage}, {event: damage, target: Foe, amount: 6}]

  - name: A friend is touched without a roll
    scenario:
      sides: {casters: [&mage {name: Mage, creature: mage, at: [0, 1]}, {name: Ally, creature: foe, at: [0, 0], hp: 10}]}
      script: {orders: {Mage: {1: [&mend_ally {cast: {spell: mend, target: Ally}}]}}}
    expect: [{event: heal, target: Ally, amount: 4, hp: 14}]
    never: [{event: attack}]

  # Spell resistance
  - name: A caster level check that equals spell resistance gets through
    scenario:
      creatures: &resistant {foe: {spell_resistance: 15}}
      script: {rolls: {Mage: [10]}, orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: check, check: spell_resistance, bonus: 5, dc: 15, success: true}, {event: damage}]

  - name: A caster level check one short of spell resistance does nothing
    scenario:
      creatures: *resistant
      script: {rolls: {Mage: [9]}, orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: check, check: spell_resistance, success: false}]
    never: [{event: damage}]

  - name: Spell Penetration adds 2 against spell resistance
    scenario:
      creatures: {foe: {spell_resistance: 15}, mage: {feats: [spell_penetration]}}
      script: {orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: check, check: spell_resistance, bonus: 7}]

  - name: Several missiles at one creature share one check against its resistance
    scenario:
      creatures: *resistant
      script: {rolls: {Mage: [10]}, orders: {Mage: {1: [cast: {spell: magic_missile, target: Foe}]}}}
    count: [{of: {event: check}, is: 1}, {of: {event: damage, parts: [{dice: 1d4+1}]}, is: 3}]

  - name: Each creature in an area resists for itself
    scenario:
      creatures: *resistant
      sides: {foes: [{name: Foe, creature: foe, at: [8, 1]}, {name: Other, creature: foe, at: [9, 1]}]}
      script: {rolls: {Mage: [9, 10]}, orders: {Mage: {1: [cast: {spell: fireball, at: [9, 1]}]}}}
    count: [{of: {event: check, check: spell_resistance}, is: 2}, {of: {event: save}, is: 1}, {of: {event: damage}, is: 1}]

  - name: Spell resistance stops an ally's cure too
    scenario:
      creatures: *resistant
      sides: {casters: [*mage, {name: Ally, creature: foe, at: [0, 0], hp: 10}]}
      script: {rolls: {Mage: [9]}, orders: {Mage: {1: [*mend_ally]}}}
    expect: [{event: check, check: spell_resistance, success: false}]
    never: [{event: heal}]

  - name: Spell resistance does not stop its owner's spells or potions
    scenario:
      creatures: {mage: {spell_resistance: 40}}
      sides: {casters: &hurt [{name: Mage, creature: mage, at: [0, 1], hp: 20}]}
      script: {orders: {Mage: {1: [cast: mend], 2: [use_item: potion_of_mend]}}}
    expect: [{event: heal, hp: 24}, {event: heal, hp: 28}]
    never: [{event: check}]

  # Saves and range
  - name: A spell's DC is 10 plus its level, the casting ability and any focus
    scenario:
      creatures: {mage: {abilities: {int: 17}, feats: [spell_focus: enchantment]}}
      script: {rolls: {Foe: [16]}, orders: {Mage: {1: [&hex {cast: {spell: hex, target: Foe}}]}}}
    expect: [{event: save, save: will, dc: 16, success: true}]
    never: [{event: condition, condition: dazed}]

  - name: Close range is 25 feet and 5 more for every two levels
    scenario:
      spells: {zap: {range: close}}
      sides: {foes: [{name: Foe, creature: foe, at: [8, 1]}]}
      script: {orders: {Mage: {1: [*zap_foe], 2: [step: [1, 1], *zap_foe]}}}
    expect: [{event: refused, round: 1, reason: the target is out of range}, {event: damage, round: 2}]

  # What is used up
  - name: A spell prepared twice can be cast twice
    scenario:
      script: {orders: {Mage: {1: [cast: ward], 2: [cast: ward], 3: [cast: ward]}}}
    expect: [{event: cast, round: 1}, {event: cast, round: 2}, {event: refused, round: 3, reason: none is left}]

  - name: A spontaneous caster's spells of one level share its slots
    scenario:
      creatures:
        sorcerer: {hit_dice: 5d4, caster: {level: 5, ability: cha}, slots: {1: 2}, known: [ward, mend], archetype: idle}
      sides: &sorcerous {casters: [{name: Mage, creature: sorcerer, at: [0, 1]}]}
      script: {orders: {Mage: {1: [cast: ward], 2: [cast: mend], 3: [cast: ward]}}}
    expect: [{event: cast, spell: ward}, {event: cast, spell: mend}, {event: refused, round: 3, reason: none is left}]

  - name: A spontaneous caster spends its lowest slot first, and then a higher one
    scenario:
      creatures:
        sorcerer: {hit_dice: 5d4, caster: {level: 5, ability: cha}, slots: {1: 1, 3: 2}, known: [ward, zap], archetype: idle}
      sides: *sorcerous
      max_rounds: 4
      script: {orders: {Mage: {1: [cast: ward], 2: [*zap_foe], 3: [cast: ward], 4: [*zap_foe]}}}
    expect: [{event: cast, round: 1}, {event: cast, round: 2}, {event: cast, round: 3}, {event: refused, round: 4}]

  - name: A lower slot cannot hold a higher spell
    scenario:
      creatures:
        sorcerer: {hit_dice: 5d4, caster: {level: 5, ability: cha}, slots: {1: 3, 3: 1}, known: [ward, zap], archetype: idle}
      sides: *sorcerous
      script: {orders: {Mage: {1: [*zap_foe], 2: [*zap_foe]}}}
    expect: [{event: cast, round: 1}, {event: refused, round: 2, reason: none is left}]

  - name: A potion is fetched, drunk and gone
    scenario:
      sides: {casters: *hurt}
      script: {orders: {Mage: {1: &drink [use_item: potion_of_mend], 2: *drink}}}
    expect: [{event: fetch}, {event: use_item}, {event: heal, amount: 4}, {event: refused, round: 2, reason: none is left}]

  - name: Fetching a potion and drinking it each provoke
    scenario:
      creatures: {guard: {abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: *guarded
      script: {rolls: {Foe: [2, 2]}, orders: {Mage: {1: *drink}}}
    expect: [{event: attack, opportunity: true}, {event: attack, opportunity: true}, {event: use_item}]

  - name: A drinker who is hit and loses concentration keeps the potion
    scenario:
      creatures: {guard: {abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: *guarded
      script: {rolls: {Foe: [2, 15, 2], Mage: [2]}, orders: {Mage: {1: *drink, 2: *drink}}}
    expect: [{event: check, check: concentration, success: false}, {event: use_item, round: 2}]
    never: [{event: use_item, round: 1}]

  - name: Dosing an unconscious friend takes the whole round
    scenario:
      sides: {casters: [*mage, {name: Ally, creature: foe, at: [0, 0], hp: -2}]}
      script: {initiative: [Mage], orders: {Mage: {1: [use_item: {item: potion_of_mend, target: Ally}, move: [0, 2]]}}}
    expect: [{event: heal, target: Ally, hp: 2}, {event: refused, reason: no move action is left}]

  - name: A scroll provokes, and is lost with its reader's concentration
    scenario:
      creatures: {guard: {abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: *guarded
      script:
        rolls: {Foe: [2, 15], Mage: [19]}
        orders: {Mage: {1: &read [use_item: {item: scroll_of_zap, target: Foe}], 2: *read}}
    expect: [{event: check, dc: 20, success: false}, {event: refused, round: 2, reason: none is left}]
    never: [{event: use_item}]

  - name: A scroll works once
    scenario:
      script: {orders: {Mage: {1: *read, 2: *read}}}
    expect: [{event: damage, amount: 5}, {event: refused, round: 2, reason: none is left}]

  - name: A blind caster cannot read a scroll
    scenario:
      items: {scroll_of_ward: {scroll: ward}}
      creatures: {mage: {items: {scroll_of_ward: 1}}}
      sides: {casters: [{name: Mage, creature: mage, at: [0, 1], conditions: [blinded]}]}
      script: {orders: {Mage: {1: [use_item: scroll_of_ward]}}}
    expect: [{event: refused}]

  - name: A wand stays in hand, does not provoke, and runs out of charges
    scenario:
      sides: {foes: [{name: Foe, creature: guard, at: [2, 1]}]}
      script: {orders: {Foe: {2: [step: [1, 1]]}, Mage: {1: &wave [use_item: {item: wand_of_zap, target: Foe}], 2: *wave, 3: *wave}}}
    expect: [{event: damage, round: 1}, {event: damage, round: 2}, {event: refused, round: 3, reason: none is left}]
    never: [{event: attack}]
    count: [{of: {event: fetch}, is: 1}]

  - name: A wand has the least DC and caster level for its spell, whoever holds it
    scenario:
      items: {wand_of_flame: {wand: fireball}}
      creatures: {mage: {caster: {level: 9}, abilities: {int: 20}, items: {wand_of_flame: 1}}}
      sides: {foes: [{name: Foe, creature: foe, at: [8, 1]}]}
      script: {orders: {Mage: {1: [use_item: {item: wand_of_flame, at: [9, 1]}]}}}
    expect: [{event: save, dc: 14}, {event: damage, parts: [{dice: 5d6}]}]

  # Arcane spell failure
  - name: The spell failure chances of armor and shield add up
    fights: 300
    scenario:
      creatures: {mage: {armor: [full_plate, heavy_steel_shield]}}
      script: {orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: chance, chance: spell_failure, percent: 50}]
    share: [{of: {event: cast}, is: {min: 0.38, max: 0.62}}]

  - name: A spell that armor spoils is spent
    scenario:
      armor: {shackles: {kind: heavy, bonus: 1, spell_failure: 100%}}
      creatures: {mage: {armor: [shackles]}}
      script: {orders: {Mage: {1: [*zap_foe], 2: [*zap_foe]}}}
    expect: [{event: disrupted}, {event: refused, reason: none is left}]
    never: [{event: cast}]

  - name: Armor does not spoil divine spells
    scenario:
      creatures: {mage: {armor: [full_plate], caster: {arcane: false}}}
      script: {orders: {Mage: {1: [*zap_foe]}}}
    expect: [{event: cast}]
    never: [{event: chance}]

  - name: Armor does not spoil wands, potions or spells without gestures
    scenario:
      spells: {ward: {gestures: false}}
      creatures: {mage: {armor: [full_plate]}}
      script: {orders: {Mage: {1: [cast: ward], 2: *wave, 3: *drink}}}
    expect: [{event: cast}, {event: use_item}, {event: use_item}]
    never: [{event: chance}]

  - name: Armor can spoil an arcane caster's scroll
    scenario:
      creatures: {mage: {armor: [full_plate]}}
      script: {orders: {Mage: {1: *read}}}
    expect: [{event: chance, chance: spell_failure, percent: 35}]

  # Spells that take a round
  - name: A spell that takes a round goes off next turn, and the caster then acts as usual
    scenario:
      script: {orders: {Mage: {1: [&doomsay {cast: {spell: doomsay, target: Foe}}], 2: [*doomsay, *zap_foe, move: [0, 2]]}}}
    expect:
      - {event: begin_casting, round: 1}
      - {event: damage, round: 2, amount: 9}
      - {event: damage, round: 2, amount: 5}
      - {event: move, round: 2}
    never: [{event: damage, round: 1}]

  - name: A spell that takes a round cannot follow a move
    scenario:
      script: {orders: {Mage: {1: [move: [0, 2], *doomsay]}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: A spell that takes a round provokes only as it begins
    scenario:
      sides: *guarded
      script: {rolls: {Foe: [2]}, orders: {Mage: {1: [*doomsay], 2: [*doomsay]}}}
    expect: [{event: attack, round: 1}, {event: damage, round: 2, amount: 9}]
    count: [{of: {event: attack}, is: 1}]

  - name: A wound at any time during a long casting can ruin it
    scenario:
      sides: *guarded
      script: {rolls: {Foe: [2, 15], Mage: [18]}, orders: {Foe: {2: [attack: Mage]}, Mage: {1: [*doomsay], 2: [*doomsay]}}}
    expect: [{event: check, round: 2, dc: 19, success: false}, {event: disrupted}, {event: refused, reason: none is left}]

  - name: A caster threatens nothing during a long casting
    scenario:
      creatures: {mage: {weapons: [cudgel]}}
      script: {orders: {Foe: {2: [move: [4, 1]]}, Mage: {1: [*doomsay]}}}
    expect: [{event: move, actor: Foe}]
    never: [{event: attack}]

  # Durations
  - name: A spell ends just before the turn on which it began
    scenario:
      sides: {foes: [{name: Foe, creature: guard, at: [2, 1]}]}
      max_rounds: 4
      script:
        rolls: {Foe: [2, 2]}
        orders: {Mage: {1: [cast: ward]}, Foe: {3: [step: [1, 1], attack: Mage], 4: [attack: Mage]}}
    expect:
      - {event: attack, round: 3, ac: 13}
      - {event: effect, round: 3, effect: ward, active: false}
      - {event: turn, round: 3, actor: Mage}
      - {event: attack, round: 4, ac: 10}

  - name: A spell of one round costs its subject exactly one turn
    scenario:
      script: {rolls: {Foe: [2]}, orders: {Mage: {1: [*hex]}, Foe: {2: [total_defense], 3: [total_defense]}}}
    expect:
      - {event: refused, round: 2, reason: it cannot act}
      - {event: condition, round: 2, condition: dazed, active: false}
      - {event: total_defense, round: 3}

  - name: A spell runs out on time although its caster is dead
    scenario:
      spells: {hex: {effects: [{condition: dazzled, rounds: 2}]}}
      creatures: {mage: {hp: 5}}
      weapons: {cudgel: {damage: 20}}
      sides: {casters: [*mage, {creature: foe, at: [9, 0]}], foes: [{name: Foe, creature: guard, at: [2, 1]}]}
      script: {rolls: {Foe: [2, 15]}, orders: {Mage: {1: [*hex]}, Foe: {2: [step: [1, 1], attack: Mage]}}}
    expect: [{event: condition, round: 2, condition: dead}, {event: condition, round: 3, condition: dazzled, active: false}]

  - name: A second casting prolongs the first without adding to it
    scenario:
      spells: {ward: {effects: [{bonuses: {ac: 3}, rounds: 2}]}}
      sides: {foes: [{name: Foe, creature: guard, at: [2, 1]}]}
      max_rounds: 4
      script: {orders: {Mage: {1: [cast: ward], 2: [cast: ward]}, Foe: {3: [step: [1, 1], attack: Mage]}}}
    expect: [{event: attack, round: 3, ac: 13}, {event: effect, round: 4, active: false}]

  - name: A new save takes the held creature's turn and frees it for the next
    scenario:
      spells: {hex: {effects: [{condition: paralyzed, rounds: 9, ends: save}]}}
      max_rounds: 4
      script: {rolls: {Foe: [2, 2, 19]}, orders: {Mage: {1: [*hex]}, Foe: {3: [total_defense], 4: [total_defense]}}}
    expect:
      - {event: save, round: 2, dc: 12, success: false}
      - {event: condition, round: 3, condition: paralyzed, active: false}
      - {event: refused, round: 3}
      - {event: total_defense, round: 4}

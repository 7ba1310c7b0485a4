# The less usual clauses of spells of levels 0 to 2.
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
    # It has AC 10, no bonus on any roll, and weapons that always deal 5.
    dummy:
      hit_dice: 2d8
      hp: 100
      weapons: [longsword: {damage: 5}, longbow: {damage: 5}]
      archetype: idle
  map: 20x7
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [3, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: A charm is saved against at +5 in a fight
    scenario:
      creatures: {mage: {spells: [charm_person]}}
      script: {rolls: {B: [9]}, orders: {A: {1: &charm [cast: {spell: charm_person, target: B}]}}}
    expect: [{event: save, dc: 14, bonus: 5, success: true}]

  - name: An attack that misses still breaks a charm
    scenario:
      creatures: {mage: {spells: [charm_person]}}
      max_rounds: 2
      script: {rolls: {B: [8], A: [2]}, orders: {A: {1: *charm, 2: [move: [2, 3], attack: B]}}}
    expect:
      - {event: condition, condition: charmed, active: true, round: 1}
      - {event: condition, condition: charmed, active: false, round: 2}

  - name: One who is told to drop its weapon does so on its own turn
    scenario:
      creatures: {mage: {spells: [command]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: drop, target: B}]}}}
    expect: [{event: turn, actor: B}, {event: drop, actor: B}]

  - name: One who is told to fall is prone as that turn ends, and can stand in the next
    scenario:
      creatures: {mage: {spells: [command]}}
      max_rounds: 2
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: command, variant: fall, target: B}]}, B: {1: [stand_up], 2: [stand_up]}}
    expect:
      - {event: condition, condition: prone, active: true, round: 1}
      - {event: refused, actor: B, round: 1}
      - {event: condition, condition: prone, active: false, round: 2}

  - name: One who is told to approach walks up and does not attack
    scenario:
      creatures: {mage: {spells: [command]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: approach, target: B}]}}}
    expect: [{event: move, actor: B}]
    never: [{event: attack}]

  - name: Protection from evil gives +2 to AC and saves against the evil
    scenario:
      creatures: {dummy: {tags: [evil], caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [doom]}}
      sides: {a: [{<<: *a, spells: [protection_from_evil]}]}
      max_rounds: 2
      script: {orders: {B: {1: [move: [1, 3], attack: A], 2: [move: [2, 3], cast: {spell: doom, target: A}]}}}
    expect: [{event: attack, actor: B, ac: 12}, {event: save, actor: A, bonus: 5}]

  - name: A summoned creature cannot touch the protected until that one attacks it
    scenario:
      spells: {call_wolf: {level: 1, affects: place, range: close, effects: [summon: rash_wolf]}}
      specials: {prick: {affects: {aura: 5}, effects: [damage: 1]}}
      creatures: {rash_wolf: {extends: wolf, archetype: mindless}, mage: {specials: [prick], switches: [no_opportunities]}, dummy: {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [call_wolf]}}
      sides: {a: [{<<: *a, spells: [protection_from_evil]}]}
      max_rounds: 3
      script: {orders: {B: {1: [cast: {spell: call_wolf, at: [1, 3]}]}, A: {3: [use_special: prick]}}}
    expect: [{event: attack, actor: Rash Wolf 1, target: A, round: 3}]
    never: [{event: attack, target: A, round: 1}, {event: attack, target: A, round: 2}]

  - name: Hide from undead stops a skeleton, and ends for all when one attacks
    scenario:
      creatures: {mage: {spells: [hide_from_undead]}, dummy: {type: undead, abilities: {con: none, int: none}}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 2]}], b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        initiative: [A, C, B]
        orders: {A: {1: [cast: {spell: hide_from_undead, targets: [A, C]}]}, C: {2: [attack: B]}, B: {1: [attack: A], 2: [attack: A]}}
    expect: [{event: attack, actor: B, round: 2}]
    never: [{event: attack, actor: B, round: 1}]

  - name: Heat metal burns one in metal armor in rounds 2 to 6, after one save
    scenario:
      creatures: {mage: {spells: [heat_metal]}, dummy: {armor: [chainmail]}}
      max_rounds: 8
      script: {rolls: {B: [2]}, orders: {A: {1: &heat [cast: {spell: heat_metal, target: B}]}}}
    expect:
      - {event: damage, round: 2, parts: [{dice: 1d4, type: fire}]}
      - {event: damage, round: 3, parts: [{dice: 2d4}]}
      - {event: damage, round: 5, parts: [{dice: 2d4}]}
      - {event: damage, round: 6, parts: [{dice: 1d4}]}
    count: [{of: {event: damage}, is: 5}, {of: {event: save}, is: 1}]

  - name: Heat metal deals the least to one who only holds a sword
    scenario:
      creatures: {mage: {spells: [heat_metal]}}
      max_rounds: 8
      script: {rolls: {B: [2]}, orders: {A: {1: *heat}}}
    count: [{of: {event: damage, amount: 1}, is: 2}, {of: {event: damage, amount: 2}, is: 3}]

  - name: Chill metal ends heat metal
    scenario:
      creatures: {mage: {spells: [heat_metal, chill_metal]}}
      max_rounds: 8
      script: {rolls: {B: [2]}, orders: {A: {1: *heat, 3: [cast: {spell: chill_metal, target: B}]}}}
    count: [{of: {event: damage}, is: 1}]

  - name: The mindless get no save against command undead
    scenario:
      creatures: {mage: {spells: [command_undead]}, dummy: {type: undead, abilities: {con: none, int: none}}}
      sides: {b: [*b, {name: C, creature: dummy, at: [9, 3]}]}
      script: {orders: {A: {1: [cast: {spell: command_undead, target: B}]}}}
    expect: [{event: obey, actor: B}]
    never: [{event: save}]

  - name: Silence stops a spell, and keeps off a sound burst
    scenario:
      creatures:
        mage: {spells: [silence, sound_burst]}
        dummy: {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [magic_missile]}
      sides: {b: [{<<: *b, at: [7, 3]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: silence, variant: spot, at: [9, 3]}], 2: [cast: {spell: sound_burst, at: [7, 3]}]}
          B: {1: [cast: {spell: magic_missile, target: A}]}
    expect: [{event: disrupted, actor: B}]
    never: [{event: damage}]

  - name: Consecrated ground costs the undead 1 to hit, and adds 3 to a turning check
    scenario:
      creatures: {mage: {spells: [consecrate], specials: [turn_undead]}, dummy: {type: undead, hit_dice: 12d8, abilities: {con: none}}}
      max_rounds: 2
      script:
        rolls: {B: [5], A: [10]}
        orders: {A: {1: [cast: {spell: consecrate, variant: ground, at: [1, 3]}], 2: [use_special: turn_undead]}, B: {1: [move: [1, 3], attack: A]}}
    expect: [{event: attack, actor: B, bonus: -1}, {event: turning, actor: A, bonus: 3}]

  - name: A flaming sphere burns once a round, at the DC of its spell
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      max_rounds: 2
      script: {rolls: {B: [14, 15]}, orders: {A: {1: [cast: {spell: flaming_sphere, at: [4, 3]}]}}}
    expect: [{event: save, dc: 15, success: false}, {event: damage, parts: [{dice: 2d6, type: fire}]}, {event: save, success: true, round: 2}]
    count: [{of: {event: damage}, is: 1}]

  - name: Shatter breaks a plain sword
    scenario:
      creatures: {mage: {spells: [shatter]}}
      script: {rolls: {B: [14]}, orders: {A: {1: &shatter [cast: {spell: shatter, variant: weapon, target: B}]}}}
    expect: [{event: lose_gear}]

  - name: Shatter cannot be aimed at a magic sword
    scenario:
      creatures: {mage: {spells: [shatter]}, dummy: {weapons: [longsword: {enhancement: 1}]}}
      script: {orders: {A: {1: *shatter}}}
    expect: [{event: refused}]

  - name: The stench of ghoul touch sickens a bystander and spares the caster
    scenario:
      creatures: {mage: {spells: [ghoul_touch]}}
      sides: {b: [{<<: *b, at: [1, 3]}, {name: C, creature: dummy, at: [3, 3]}]}
      max_rounds: 10
      script: {initiative: [A, B, C], rolls: {A: [15], B: [2], C: [14]}, orders: {A: {1: [cast: {spell: ghoul_touch, target: B}]}}}
    expect:
      - {event: save, actor: C, dc: 15}
      - {event: condition, target: C, condition: sickened, active: true}
      - {event: condition, target: C, condition: sickened, active: false}
    count: [{of: {event: save}, is: 2}]

  - name: Delay poison stops the second dose of a poison
    scenario:
      specials: {venom: {extends: poison, trigger: action, affects: target, range: 60, except: []}}
      creatures: {mage: {spells: [delay_poison]}, dummy: {specials: [venom]}}
      max_rounds: 12
      script: {rolls: {A: [1]}, orders: {B: {1: [use_special: {special: venom, target: A}]}, A: {2: [cast: {spell: delay_poison, target: A}]}}}
    count: [{of: {event: save}, is: 1}]

  - name: A gust of wind stops a Medium creature that walks into it
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: gust_of_wind, at: [9, 3]}]}, B: {1: [move: [2, 3]]}}}
    never: [{event: move, actor: B}, {event: condition, condition: prone}]

  - name: Produce flame is good for one attack a level
    scenario:
      creatures: {mage: {caster: {level: 2}, spells: [produce_flame]}}
      max_rounds: 4
      script:
        rolls: {A: [15, 15]}
        orders:
          A: {1: [cast: {spell: produce_flame, variant: kindle}], 2: &hurl [cast: {spell: produce_flame, variant: hurl, target: B}], 3: *hurl, 4: *hurl}
    expect: [{event: damage, parts: [{dice: 1d6+2, type: fire}]}, {event: refused, round: 4}]
    count: [{of: {event: attack}, is: 2}]

  - name: Chill touch can touch again, and hurts even on a save
    scenario:
      creatures: {mage: {spells: [chill_touch]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        rolls: {A: [15, 15], B: [19, 19]}
        orders:
          A: {1: [cast: {spell: chill_touch, variant: living, target: B}], 2: [cast: {spell: chill_touch, variant: living_again, target: B}]}
    count: [{of: {event: damage, target: B}, is: 2}, {of: {event: attack, actor: B}, is: 0}]

  - name: Silence that is cast on a foe goes where it goes
    scenario:
      creatures:
        mage: {spells: [silence]}
        dummy: {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [magic_missile]}
      sides: {b: [{<<: *b, at: [7, 3]}]}
      script:
        rolls: {B: [2]}
        orders:
          A: {1: [cast: {spell: silence, variant: foe, target: B}]}
          B: {1: [move: [13, 3], cast: {spell: magic_missile, target: A}]}
    expect: [{event: disrupted, actor: B}]

  - name: A gust of wind knocks down a Tiny creature and rolls it away
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}, dummy: {size: tiny}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: gust_of_wind, at: [9, 3]}]}}}
    expect: [{event: condition, condition: prone}]
    count: [{of: {event: damage, hp: 100}, is: 1}]

  - name: Faerie fire undoes blur
    scenario:
      creatures: {mage: {spells: [faerie_fire]}}
      sides: {b: [{<<: *b, spells: [blur]}]}
      max_rounds: 2
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: faerie_fire, at: [4, 3]}], 2: [move: [2, 3], attack: B]}}}
    fights: 30
    expect: [{event: damage, target: B, amount: 5}]

  - name: A fireball burns one in a web for 2d4 more
    scenario:
      creatures: {mage: {spells: [web, fireball]}}
      sides: {b: [{<<: *b, at: [12, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: web, at: [15, 3]}], 2: [cast: {spell: fireball, at: [11, 3]}]}}}
    expect: [{event: damage, parts: [{dice: 6d6}]}, {event: damage, parts: [{dice: 2d4, type: fire}]}]

  - name: Magic weapon does not add to masterwork, and gets past damage reduction
    scenario:
      creatures: {mage: {weapons: [longsword: {damage: 5, masterwork: true}]}, dummy: {damage_reduction: {amount: 5, except: [magic]}}}
      sides: {a: [{<<: *a, spells: [magic_weapon]}], b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {A: [10]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: attack, bonus: 1}, {event: damage, amount: 6}]

  - name: A summoned swarm stays for 2 rounds after its caster stops concentrating
    scenario:
      creatures: {mage: {spells: [summon_swarm]}}
      sides: {b: [{<<: *b, at: [5, 3]}]}
      max_rounds: 6
      script:
        orders: {A: {1: &swarm [cast: {spell: summon_swarm, variant: rats, at: [2, 3]}], 2: *swarm}}
    expect: [{event: summon, round: 2}, {event: damage, target: B}, {event: stop_concentrating, round: 3}, {event: vanish, round: 5}]

  - name: Immunity to compulsions stops a command
    scenario:
      creatures: {mage: {spells: [command]}, dummy: {immunities: [compulsion]}}
      script: {orders: {A: {1: [cast: {spell: command, variant: halt, target: B}]}}}
    expect: [{event: unaffected, target: B}]

  - name: Guidance is spent on one save
    scenario:
      creatures: {mage: {spells: [guidance]}, dummy: {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: {doom: 2}}}
      max_rounds: 2
      script:
        rolls: {A: [2, 2]}
        orders:
          A: {1: [cast: {spell: guidance, variant: save, target: A}]}
          B: {1: &doom [cast: {spell: doom, target: A}], 2: *doom}
    # Wisdom gives 3, and the first doom takes 2.
    expect: [{event: save, bonus: 4, round: 1}, {event: save, bonus: 1, round: 2}]

  - name: A flaming sphere costs its caster a move action
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: flaming_sphere, at: [4, 3]}], 2: [move: [2, 3], attack: B]}}}
    expect: [{event: move, actor: A, round: 2}, {event: refused, actor: A}]
    never: [{event: attack, actor: A}]

  - name: A flaming sphere lies still while its caster is dazed
    scenario:
      specials: {jolt: {affects: target, range: 60, effects: [{condition: dazed, rounds: 3}]}}
      creatures: {mage: {spells: [flaming_sphere]}, dummy: {specials: [jolt]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: flaming_sphere, at: [4, 3]}]}, B: {1: [use_special: {special: jolt, target: A}, move: [3, 0]]}}}
    count: [{of: {event: save}, is: 1}]

  - name: A gust of wind blows nobody past 60 feet
    scenario:
      creatures: {mage: {spells: [gust_of_wind], specials: [probe]}, dummy: {size: tiny}}
      specials: {probe: {affects: target, range: 500, effects: [{condition: dazzled, requires: moment.distance == 60}]}}
      map: 40x7
      sides: {b: [{<<: *b, at: [11, 3]}]}
      max_rounds: 2
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: gust_of_wind, at: [9, 3]}], 2: [use_special: {special: probe, target: B}]}}}
    fights: 40
    expect: [{event: condition, condition: dazzled}]

  - name: One who has saved against a gust of wind walks on in it
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}}
      script: {rolls: {B: [19]}, orders: {A: {1: [cast: {spell: gust_of_wind, at: [9, 3]}]}, B: {1: [move: [2, 3]]}}}
    expect: [{event: move, actor: B}]
    count: [{of: {event: save}, is: 1}]

  - name: No undead can be summoned onto consecrated ground
    scenario:
      specials: &raise {raise: {effects: [summon: wight]}}
      creatures: {mage: {spells: [consecrate]}, dummy: {specials: [raise]}}
      script: {orders: {A: {1: [cast: {spell: consecrate, variant: ground, at: [3, 3]}]}, B: {1: [use_special: raise]}}}
    expect: [{event: condition, condition: banished}]
    never: [{event: attack}]

  - name: A wight that is summoned onto desecrated ground has 4 more hit points
    scenario:
      specials: {<<: *raise, prick: {affects: {aura: 60}, only: undead, effects: [damage: 5]}}
      creatures: {mage: {spells: [desecrate], specials: [raise]}, dummy: {specials: [prick], immunities: [negative_levels]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: desecrate, variant: ground, at: [1, 3]}], 2: [use_special: raise]}
          B: {2: [use_special: prick]}
    expect: [{event: damage, target: Wight 1, hp: 25}]

  - name: Consecrate that ends a desecrate leaves nothing
    scenario:
      creatures: {mage: {spells: [desecrate, consecrate]}}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: desecrate, variant: ground, at: [3, 3]}], 2: [cast: {spell: consecrate, variant: dispel, at: [3, 3]}]}}
    count: [{of: {event: zone, active: true}, is: 1}, {of: {event: zone, active: false}, is: 1}]

  - name: A bard cannot cast hypnotic pattern in silence
    scenario:
      creatures:
        mage: {spells: [silence]}
        singer: {race: human, classes: {bard: 4}, abilities: {cha: 16}, spells: [hypnotic_pattern], archetype: idle}
      sides: {b: [{<<: *b, creature: singer, at: [9, 3]}]}
      script:
        orders:
          A: {1: [cast: {spell: silence, variant: spot, at: [9, 3]}]}
          B: {1: [cast: {spell: hypnotic_pattern, at: [1, 3]}]}
    expect: [{event: disrupted, actor: B}]

  - name: Protection from evil stops a vampire's domination
    scenario:
      creatures: {dummy: {specials: [vampire_dominate]}}
      sides: {a: [{<<: *a, spells: [protection_from_evil]}]}
      script: {orders: {B: {1: [use_special: {special: vampire_dominate, target: A}]}}}
    expect: [{event: unaffected, target: A}]

  - name: Magic weapon works on a monk's fists
    scenario:
      creatures: {mage: {spells: [magic_weapon]}, novice: {race: human, classes: {monk: 1}, archetype: idle}}
      sides: {a: [*a, {name: C, creature: novice, at: [1, 3]}], b: [{<<: *b, at: [2, 3]}]}
      script:
        initiative: [A, C]
        rolls: {C: [2]}
        orders: {A: {1: [cast: {spell: magic_weapon, target: C}]}, C: {1: [attack: B]}}
    expect: [{event: attack, bonus: 1}]

  - name: An ally that is levitated is out of reach
    scenario:
      creatures: {mage: {spells: [levitate]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [2, 3]}]}
      script: {orders: {A: {1: [cast: {spell: levitate, variant: ally, target: C}]}, B: {1: [attack: C]}}}
    expect: [{event: condition, target: C, condition: levitating}, {event: refused, actor: B}]
    never: [{event: attack}]

# Readied actions and delayed turns, and what they do to the order of play.
common:
  spells:
    zap: {level: 1, affects: target, range: 60, effects: [damage: 7]}
    burst: {level: 1, affects: {burst: 10}, range: 30, effects: [damage: 6]}
    spray: {level: 1, affects: {cone: 15}, effects: [damage: 4]}
    glare: {level: 1, affects: target, range: 60, effects: [{condition: dazzled, rounds: 1}]}
    jolt: {level: 1, affects: target, range: 60, effects: [{condition: stunned, rounds: 1}]}
    slow_zap: {extends: zap, action: full_round}
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      base_attack: 6
      weapons: [club: {damage: 10, multiplier: 1}]
      caster: {level: 7, ability: int}
      spells: [zap, burst, spray, glare, jolt, slow_zap, dimension_door, mage_armor]
      archetype: idle
    foe: {extends: hero, weapons: [club: {damage: 3, multiplier: 1}]}
    bystander: {hit_dice: 1d10, hp: 100, weapons: [club], archetype: idle}
  map: 16x5
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [5, 0]}, {name: Third, creature: bystander, at: [5, 4]}]
  max_rounds: 2
  script:
    initiative: [Hero, Third, Foe]
    orders: {Hero: {1: [ready: Foe]}}

cases:
  # A foe's coming.
  - name: A readied blow falls as a walker comes within reach, and the walker then carries on
    scenario:
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [move: [1, 0], attack: Hero]}}}
    expect:
      - {event: ready, actor: Hero, using: club, target: Foe}
      - {event: move, actor: Foe, to: [1, 0]}
      - {event: attack, actor: Hero, opportunity: false, hit: true}
      - {event: damage, target: Foe, amount: 10}
      - {event: attack, actor: Foe, round: 1}
    count: [{of: {event: attack, actor: Hero}, is: 1}]

  - name: A readied blow does not use up the attack of opportunity
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [[4, 0], [3, 0], [2, 0], [1, 0], [1, 1], [1, 2]]]}}}
    expect:
      - {event: attack, actor: Hero, opportunity: false}
      - {event: attack, actor: Hero, opportunity: true}
      - {event: move, actor: Foe, to: [1, 2]}
    count: [{of: {event: attack, actor: Hero}, is: 2}]

  - name: A walker whom the blow fells goes no farther
    scenario:
      creatures: {foe: {hp: 5}}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [[4, 0], [3, 0], [2, 0], [1, 0], [1, 1]], attack: Hero]}}}
    expect: [{event: move, actor: Foe, to: [1, 0]}, {event: condition, target: Foe, condition: dying}]
    never: [{event: move, to: [1, 1]}, {event: attack, actor: Foe}]

  - name: Any foe's coming sets it off
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Third: {1: [move: [1, 1]]}, Foe: {1: [move: [1, 0]]}}}
    expect: [{event: attack, actor: Hero, target: Third}]
    never: [{event: attack, target: Foe}]

  - name: An ally's coming does not
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Third, creature: bystander, at: [5, 4]}]
        foes: [{name: Foe, creature: foe, at: [5, 0]}]
      script: {orders: {Third: {1: [move: [1, 1]]}}}
    expect: [{event: move, actor: Third, to: [1, 1]}]
    never: [{event: attack}]

  - name: A charger is struck first, at the Armor Class of a charge
    scenario:
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [charge: Hero]}}}
    expect:
      - {event: attack, actor: Hero, ac: 8}
      - {event: damage, target: Foe, amount: 10}
      - {event: attack, actor: Foe, bonus: 8}

  - name: A charger who is felled never strikes
    scenario:
      creatures: {foe: {hp: 5}}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [charge: Hero]}}}
    expect: [{event: condition, target: Foe, condition: dying}]
    never: [{event: attack, actor: Foe}]

  - name: A spear that is set against a charge deals double damage
    scenario:
      creatures: {hero: {weapons: [spear: {damage: 10}]}}
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [charge: Hero]}}}
    expect: [{event: attack, actor: Hero, critical: false}, {event: damage, target: Foe, amount: 20}]

  - name: A readied spear deals a walker no more than usual
    scenario:
      creatures: {hero: {weapons: [spear: {damage: 10}]}}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [1, 0]]}}}
    expect: [{event: damage, target: Foe, amount: 10}]

  - name: A reach weapon strikes ten feet out
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [2, 0]]}}}
    expect: [{event: move, actor: Foe, to: [2, 0]}, {event: attack, actor: Hero, opportunity: false}]

  - name: A five-foot step sets it off, and the full attack follows
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}, {name: Third, creature: bystander, at: [5, 4]}]}
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [step: [1, 0], full_attack: Hero]}}}
    expect: [{event: move, pace: step}, {event: attack, actor: Hero}, {event: attack, actor: Foe}]
    count: [{of: {event: attack, actor: Foe}, is: 2}, {of: {event: attack, actor: Hero}, is: 1}]

  - name: A flier who comes down within reach is struck
    scenario:
      creatures: {foe: {fly: 60}}
      sides:
        foes: [{name: Foe, creature: foe, at: [1, 0], height: 20}, {name: Third, creature: bystander, at: [5, 4]}]
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [move: {height: 0}, attack: Hero]}}}
    expect: [{event: move, actor: Foe, height: 0}, {event: attack, actor: Hero}, {event: attack, actor: Foe}]

  - name: A flier who dives from afar is struck once
    scenario:
      creatures: {foe: {fly: 60}}
      sides:
        foes: [{name: Foe, creature: foe, at: [5, 0], height: 20}, {name: Third, creature: bystander, at: [5, 4]}]
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Foe: {1: [move: {to: [1, 0], height: 5}, attack: Hero]}}}
    expect: [{event: attack, actor: Hero}, {event: attack, actor: Foe}]
    count: [{of: {event: attack, actor: Hero, round: 1}, is: 1}]

  - name: A flier who passes high overhead is not
    scenario:
      creatures: {foe: {fly: 60}}
      sides:
        foes: [{name: Foe, creature: foe, at: [5, 0], height: 20}, {name: Third, creature: bystander, at: [5, 4]}]
      script: {orders: {Foe: {1: [move: [1, 0]]}}}
    expect: [{event: move, actor: Foe, to: [1, 0], height: 20}]
    never: [{event: attack}]

  - name: One who teleports within reach is struck on arrival
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [cast: {spell: dimension_door, at: [1, 1]}]}}}
    expect: [{event: move, pace: teleport, to: [1, 1]}, {event: attack, actor: Hero, target: Foe}]

  - name: One who teleports from one square in reach to another has not come
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Third, creature: bystander, at: [5, 4]}]}
      script:
        rolls: {Foe: [20]}
        orders:
          Hero: {1: [ready: {target: Foe, cues: [coming]}]}
          Foe: {1: [cast: {spell: dimension_door, at: [0, 1], defensively: true}]}
      creatures: {foe: {skills: {concentration: 10}}}
    expect: [{event: move, pace: teleport, to: [0, 1]}]
    never: [{event: attack}]

  - name: An invisible foe's coming goes unnoticed
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [5, 0], spells: [invisibility]}
          - {name: Third, creature: bystander, at: [5, 4]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [ready: Third]}, Foe: {1: [move: [1, 0]]}}}
    expect: [{event: move, actor: Foe, to: [1, 0]}]
    never: [{event: attack}]

  # A foe's casting. The DC is 10, the damage and the spell's level.
  - name: A readied shot spoils a spell
    scenario:
      creatures: &archer {hero: {weapons: [longbow: {damage: 5}]}}
      script: {rolls: {Hero: [15], Foe: [15]}, orders: &zap {Foe: {1: [cast: {spell: zap, target: Hero}]}}}
    expect:
      - {event: attack, actor: Hero, ranged: true, hit: true}
      - {event: check, actor: Foe, check: concentration, dc: 16, success: false}
      - {event: disrupted, actor: Foe}
    never: [{event: cast}, {event: damage, target: Hero}]

  - name: A caster who makes the check gets the spell off
    scenario:
      creatures: *archer
      script: {rolls: {Hero: [15], Foe: [16]}, orders: *zap}
    expect: [{event: check, dc: 16, success: true}, {event: cast, actor: Foe}, {event: damage, target: Hero, amount: 7}]

  - name: A miss calls for no check
    scenario:
      creatures: *archer
      script: {rolls: {Hero: [1]}, orders: *zap}
    expect: [{event: attack, hit: false}, {event: cast, actor: Foe}]
    never: [{event: check}]

  - name: Only the caster who is watched sets it off
    scenario:
      creatures: *archer
      script: {orders: {Hero: {1: [ready: Third]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}}
    expect: [{event: cast, actor: Foe}]
    never: [{event: attack}]

  - name: One who waits only for a coming lets a spell be cast
    scenario:
      creatures: *archer
      script:
        orders: {Hero: {1: [ready: {target: Foe, cues: [coming]}]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}
    expect: [{event: cast, actor: Foe}]
    never: [{event: attack}]

  - name: One who waits only for a casting lets a foe come, and casting defensively is no guard
    scenario:
      script:
        rolls: {Hero: [15], Foe: [20, 20]}
        orders:
          Hero: {1: [ready: {target: Foe, cues: [casting]}]}
          Foe: {1: [move: [1, 0], cast: {spell: zap, target: Hero, defensively: true}]}
    expect:
      - {event: attack, actor: Hero, opportunity: false}
      - {event: check, check: concentration, dc: 21, success: false}
      - {event: disrupted, actor: Foe}
    count: [{of: {event: attack}, is: 1}]

  - name: A readied spell wounds a caster, who must concentrate
    scenario:
      script:
        rolls: {Foe: [15]}
        orders: {Hero: {1: [ready: {target: Foe, using: zap}]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}
    expect:
      - {event: cast, actor: Hero, spell: zap, targets: [Foe]}
      - {event: damage, target: Foe, amount: 7}
      - {event: check, actor: Foe, check: concentration, dc: 18, success: false}
      - {event: disrupted, actor: Foe}

  - name: A caster who is stunned by a readied spell casts nothing
    scenario:
      script:
        orders: {Hero: {1: [ready: {target: Foe, using: jolt}]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}
    expect: [{event: condition, target: Foe, condition: stunned, active: true}]
    never: [{event: cast, actor: Foe}]

  - name: A readied shot gives an opening when it is loosed, and not when it is readied
    scenario:
      creatures: *archer
      sides: {foes: [{name: Foe, creature: foe, at: [5, 0]}, {name: Third, creature: bystander, at: [0, 1]}]}
      script: {rolls: {Hero: [15], Foe: [15]}, initiative: [Third, Hero, Foe], orders: *zap}
    expect: [{event: turn, actor: Foe}, {event: attack, actor: Third, opportunity: true}, {event: attack, actor: Hero}]
    count: [{of: {event: attack, actor: Third}, is: 1}]

  # Areas.
  - name: A readied burst goes off as a foe comes within its range
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [9, 0]}, {name: Third, creature: bystander, at: [15, 4]}]}
      script: {orders: {Hero: {1: [ready: {target: Foe, using: burst}]}, Foe: {1: [move: [3, 0]]}}}
    expect:
      - {event: move, actor: Foe, to: [6, 0]}
      - {event: cast, actor: Hero, spell: burst}
      - {event: damage, target: Foe, amount: 6}
      - {event: move, actor: Foe, to: [3, 0]}

  - name: A readied cone waits until the foe is within its length
    scenario:
      script: {orders: {Hero: {1: [ready: {target: Foe, using: spray}]}, Foe: {1: [move: [1, 0]]}}}
    expect:
      - {event: move, actor: Foe, to: [3, 0]}
      - {event: cast, actor: Hero, spell: spray}
      - {event: damage, target: Foe, amount: 4}

  - name: A readied burst is held back if it would take an ally
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Third, creature: bystander, at: [6, 0]}]
        foes: [{name: Foe, creature: foe, at: [5, 0]}]
      creatures: {bystander: {weapons: []}}
      script:
        orders: {Hero: {1: [ready: {target: Foe, using: burst}]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}
    expect: [{event: cast, actor: Foe}]
    never: [{event: damage, target: Third}]

  # The new place in the order.
  - name: After its action has gone off, it acts just before the one that it interrupted
    scenario:
      max_rounds: 3
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [1, 0]]}}}
    expect:
      - {event: attack, actor: Hero, round: 1}
      - {event: turn, actor: Third, round: 2}
      - {event: turn, actor: Hero, round: 2}
      - {event: turn, actor: Foe, round: 2}
      - {event: turn, actor: Third, round: 3}
      - {event: turn, actor: Hero, round: 3}
      - {event: turn, actor: Foe, round: 3}
    count: [{of: {event: turn}, is: 9}]

  - name: If it goes off in the next round, it is all of that round's turn
    scenario:
      max_rounds: 3
      script: {rolls: {Hero: [15]}, initiative: [Foe, Third, Hero], orders: {Foe: {2: [move: [1, 0]]}}}
    expect:
      - {event: attack, actor: Hero, round: 2}
      - {event: turn, actor: Third, round: 2}
      - {event: turn, actor: Hero, round: 3}
      - {event: turn, actor: Foe, round: 3}
      - {event: turn, actor: Third, round: 3}
    never: [{event: turn, actor: Hero, round: 2}]
    count: [{of: {event: turn}, is: 8}]

  - name: Two who wait for one foe both strike, and both go before it
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Mate, creature: hero, at: [0, 1]}]
      script:
        rolls: {Hero: [15]}
        initiative: [Hero, Mate, Third, Foe]
        orders: {Mate: {1: [ready: Foe]}, Foe: {1: [move: [1, 0]]}}
    expect:
      - {event: attack, actor: Hero}
      - {event: attack, actor: Mate}
      - {event: turn, actor: Third, round: 2}
      - {event: turn, actor: Hero, round: 2}
      - {event: turn, actor: Mate, round: 2}
      - {event: turn, actor: Foe, round: 2}
    count: [{of: {event: turn}, is: 8}]

  - name: An action lapses at its owner's next turn, and the order stays
    scenario:
      script: {orders: {Foe: {2: [move: [1, 0]]}}}
    expect: [{event: turn, actor: Hero, round: 2}, {event: turn, actor: Third, round: 2}, {event: move, actor: Foe}]
    never: [{event: attack}]

  - name: A spell that lapses is not spent
    scenario:
      script: {orders: {Hero: {1: [ready: {target: Foe, using: zap}], 2: [cast: {spell: zap, target: Foe}]}}}
    expect: [{event: cast, actor: Hero, round: 2}]

  - name: One who is stunned while it waits strikes nobody
    scenario:
      script: {orders: {Foe: {1: [cast: {spell: jolt, target: Hero}, move: [1, 0]]}}}
    expect: [{event: move, actor: Foe, to: [1, 0]}]
    never: [{event: attack}]

  - name: A disabled creature is strained by the blow, and not by the waiting
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 0}]}
      script: {rolls: {Hero: [15]}, orders: {Foe: {1: [move: [1, 0]]}}}
    expect: [{event: attack, actor: Hero}, {event: damage, target: Hero, amount: 1, hp: -1}]

  # Delaying.
  - name: A delayed turn is a whole turn, and keeps its new place
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Third, creature: bystander, at: [5, 4]}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [delay: Third, full_attack: Foe]}}}
    expect:
      - {event: delay, actor: Hero, target: Third}
      - {event: turn, actor: Third, round: 1}
      - {event: attack, actor: Hero, bonus: 6}
      - {event: attack, actor: Hero, bonus: 1}
      - {event: turn, actor: Foe, round: 1}
      - {event: turn, actor: Third, round: 2}
      - {event: turn, actor: Hero, round: 2}
      - {event: turn, actor: Foe, round: 2}

  - name: It can wait for the last of the round
    scenario:
      script: {orders: {Hero: {1: [delay: Foe, total_defense]}}}
    expect: [{event: turn, actor: Foe, round: 1}, {event: total_defense, round: 1}, {event: turn, actor: Third, round: 2}]
    count: [{of: {event: round}, is: 2}, {of: {event: turn, round: 2}, is: 3}]

  - name: It can delay and then ready
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [delay: Third, ready: Foe]}, Foe: {1: [move: [1, 0]]}}}
    expect: [{event: delay}, {event: ready}, {event: attack, actor: Hero}]

  - name: One who is stunned while it delays loses the turn
    scenario:
      script: {orders: {Hero: {1: [delay: Foe, total_defense]}, Foe: {1: [cast: {spell: jolt, target: Hero}]}}}
    expect: [{event: condition, target: Hero, condition: stunned, active: true}, {event: refused, actor: Hero}]
    never: [{event: total_defense}]

  # What lasts a round ends on the count on which it began, wherever its caster has gone.
  - name: Delaying does not draw out the delayer's spell
    scenario:
      script: {orders: {Hero: {1: [cast: {spell: glare, target: Foe}], 2: [delay: Foe]}}}
    expect: [{event: condition, condition: dazzled, active: false, round: 2}, {event: turn, actor: Third, round: 2}]

  - name: A spell from a delayed turn lasts until that later count
    scenario:
      script: {orders: {Hero: {1: [delay: Third, cast: {spell: glare, target: Foe}]}}}
    expect:
      - {event: turn, actor: Third, round: 2}
      - {event: condition, condition: dazzled, active: false}
      - {event: turn, actor: Foe, round: 2}

  - name: A spell of two rounds ends on its old count after its caster has delayed
    scenario:
      max_rounds: 3
      spells: &two_rounds {glare: {effects: [{condition: dazzled, rounds: 2}]}}
      script: {orders: {Hero: {1: [cast: {spell: glare, target: Foe}], 2: [delay: Foe]}}}
    expect: [{event: condition, condition: dazzled, active: false, round: 3}, {event: turn, actor: Third, round: 3}]

  - name: It does so too after a readied action has moved its caster down
    scenario:
      max_rounds: 3
      spells: *two_rounds
      script:
        rolls: {Hero: [15]}
        orders: {Hero: {1: [cast: {spell: glare, target: Foe}], 2: [ready: Foe]}, Foe: {2: [move: [1, 0]]}}
    expect:
      - {event: attack, actor: Hero}
      - {event: condition, condition: dazzled, active: false, round: 3}
      - {event: turn, actor: Third, round: 3}

  - name: It does not end early when its caster has moved up
    scenario:
      max_rounds: 5
      spells: {glare: {effects: [{condition: dazzled, rounds: 3}]}}
      script:
        rolls: {Hero: [15]}
        initiative: [Foe, Third, Hero]
        orders: {Hero: {1: [cast: {spell: glare, target: Foe}], 2: [ready: Foe]}, Foe: {3: [move: [1, 0]]}}
    expect:
      - {event: attack, actor: Hero, round: 3}
      - {event: turn, actor: Third, round: 4}
      - {event: condition, condition: dazzled, active: false}
      - {event: turn, actor: Hero, round: 5}

  - name: A readied spell lasts until just before the turn that it interrupted
    scenario:
      script:
        orders: {Hero: {1: [ready: {target: Foe, using: glare}]}, Foe: {1: [cast: mage_armor]}}
    expect:
      - {event: condition, condition: dazzled, active: true, round: 1}
      - {event: turn, actor: Third, round: 2}
      - {event: condition, condition: dazzled, active: false}
      - {event: turn, actor: Foe, round: 2}

  - name: The spells of others keep their counts when someone delays past them
    scenario:
      script:
        initiative: [Hero, Foe, Third]
        orders: {Hero: {1: [end_turn], 2: [delay: Third]}, Foe: {1: [cast: {spell: glare, target: Hero}]}}
    expect:
      - {event: delay, round: 2}
      - {event: condition, condition: dazzled, active: false, round: 2}
      - {event: turn, actor: Third, round: 2}

  # What happens once a turn does not happen again when a turn is taken up.
  - name: Fast healing comes once in a round with a delay
    scenario:
      creatures: {hero: {fast_healing: 3}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 50}]}
      script: &delays {orders: {Hero: {1: [delay: Foe]}}}
    count: [{of: {event: heal, round: 1}, is: 1}, {of: {event: heal, round: 2}, is: 1}]

  - name: Regeneration comes once in a round with a delay
    scenario:
      creatures: {hero: {regeneration: {amount: 2, except: [fire]}}}
      script:
        initiative: [Foe, Hero, Third]
        orders: {Foe: {1: [cast: {spell: zap, target: Hero}]}, Hero: {1: [delay: Third]}}
    count: [{of: {event: heal, round: 1}, is: 1}, {of: {event: heal, round: 2}, is: 1}]

  - name: One who is struck down while it delays does not bleed until the next round
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 5}, {name: Mate, creature: bystander, at: [0, 4]}]
      script: {orders: {Hero: {1: [delay: Foe]}, Foe: {1: [cast: {spell: zap, target: Hero}]}}}
    count:
      - {of: {event: chance, chance: stabilize, round: 1}, is: 0}
      - {of: {event: chance, chance: stabilize, round: 2}, is: 1}

  - name: The dying bleed once a round while others delay past them
    scenario:
      sides:
        foes: [{name: Foe, creature: foe, at: [5, 0]}, {name: Third, creature: bystander, at: [5, 4], hp: -1}]
      script: *delays
    count: [{of: {event: chance, chance: stabilize, round: 1}, is: 1}]

  - name: Lingering acid burns once in a round with a delay
    scenario:
      creatures: {foe: {spells: [acid_arrow]}}
      script:
        rolls: {Foe: [15]}
        initiative: [Foe, Hero, Third]
        orders: {Foe: {1: [cast: {spell: acid_arrow, target: Hero}]}, Hero: {1: [end_turn], 2: [delay: Third]}}
    count: [{of: {event: damage, target: Hero, round: 2}, is: 1}]

  # Refusals.
  - name: Readying leaves a move action
    scenario:
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [move: [2, 0], ready: Foe]}, Foe: {1: [move: [3, 0]]}}}
    expect: [{event: move, actor: Hero}, {event: attack, actor: Hero}]

  - name: Readying takes the standard action
    scenario:
      script: {orders: {Hero: {1: [ready: Foe, cast: {spell: zap, target: Foe}]}}}
    expect: [{event: ready}, {event: refused, actor: Hero}]
    never: [{event: cast}]

  - name: Nothing is readied after a double move
    scenario:
      script: {orders: {Hero: {1: [move: [8, 2], ready: Foe]}}}
    expect: [{event: refused, actor: Hero}]
    never: [{event: ready}]

  - name: A spell that takes a full round cannot be readied
    scenario:
      script: {orders: {Hero: {1: [ready: {target: Foe, using: slow_zap}]}}}
    expect: [{event: refused, reason: only a standard action that is aimed at a foe can be readied}]

  - name: A weapon that is not in hand cannot be readied
    scenario:
      creatures: {hero: {weapons: [greatsword, longbow]}}
      script: {orders: {Hero: {1: [ready: {target: Foe, using: longbow}]}}}
    expect: [{event: refused, actor: Hero}]
    never: [{event: ready}]

  - name: It cannot ready against itself
    scenario:
      script: {orders: {Hero: {1: [ready: Hero]}}}
    expect: [{event: refused, actor: Hero}]

  - name: It cannot delay once it has stepped
    scenario:
      script: {orders: {Hero: {1: [step: [1, 1], delay: Foe]}}}
    expect: [{event: refused, reason: "it has begun its turn, or has put it off once already"}]

  - name: It cannot delay twice in a round
    scenario:
      script: {orders: {Hero: {1: [delay: Third, delay: Foe]}}}
    expect: [{event: delay}, {event: refused, reason: "it has begun its turn, or has put it off once already"}]

  - name: It cannot wait for one who has had its turn
    scenario:
      script: {initiative: [Foe, Hero], orders: {Hero: {1: [delay: Foe]}}}
    expect: [{event: refused, reason: nobody to wait for has a turn left in this round}]

  - name: It cannot wait for itself
    scenario:
      script: {orders: {Hero: {1: [delay: Hero]}}}
    expect: [{event: refused, actor: Hero}]
    never: [{event: delay}]

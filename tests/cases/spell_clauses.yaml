# The small print of built-in spells and specials.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 100
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      spells:
        [acid_arrow, bane, color_spray, flame_strike, flare, ghoul_touch, haste, hideous_laughter,
         magic_missile, ray_of_exhaustion, shocking_grasp, slow, sound_burst, touch_of_fatigue,
         waves_of_fatigue]
      archetype: idle
  map: 14x7
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [1, 3]}]
  max_rounds: 1
  script: {initiative: [A]}

cases:
  - name: Death ward stops a ghoul touch
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [1, 3], spells: [death_ward]}]}
      script: {rolls: {A: [19]}, orders: {A: {1: [cast: {spell: ghoul_touch, target: B}]}}}
    expect: [{event: unaffected, reason: immune}]

  - name: Waves of fatigue do nothing to the fatigued
    scenario:
      sides: &tired {b: [{name: B, creature: dummy, at: [1, 3], conditions: [fatigued]}]}
      script: {orders: {A: {1: [cast: {spell: waves_of_fatigue, at: [3, 3]}]}}}
    expect: [{event: cast}]
    never: [{event: condition, condition: exhausted}]

  - name: A ray of exhaustion exhausts the fatigued even on a save
    scenario:
      sides: *tired
      script: {rolls: {A: [19], B: [20]}, orders: {A: {1: [cast: {spell: ray_of_exhaustion, target: B}]}}}
    expect: [{event: save, success: true}, {event: condition, condition: exhausted, active: true}]

  - name: Slow dispels haste, and does no more
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [1, 3], spells: [haste]}]}
      script: {orders: {A: {1: [cast: {spell: slow, target: B}]}}}
    expect: [{event: effect, effect: haste, active: false}]
    never: [{event: save}, {event: condition, condition: slowed}]

  - name: Haste dispels slow, and does no more
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3], spells: [slow]}]}
      script: {orders: {A: {1: [cast: {spell: haste, target: A}]}}}
    expect: [{event: condition, condition: slowed, active: false}]
    never: [{event: effect, effect: haste}]

  - name: Bane dispels bless
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [1, 3], spells: [bless]}]}
      script: {orders: {A: {1: [cast: bane]}}}
    expect: [{event: effect, effect: bless, active: false}]
    never: [{event: effect, effect: bane}]

  - name: Shocking grasp is at +3 against metal armor
    scenario:
      creatures: {dummy: {armor: [chainmail]}}
      script: &grasp {orders: {A: {1: [cast: {spell: shocking_grasp, target: B}]}}}
    expect: [{event: attack, bonus: 3}]

  - name: Shocking grasp has no bonus against leather
    scenario: {creatures: {dummy: {armor: [leather]}}, script: *grasp}
    expect: [{event: attack, bonus: 0}]

  - name: One of another type saves against hideous laughter at +4
    scenario:
      creatures: {dummy: {type: giant}}
      script: &laugh {orders: {A: {1: [cast: {spell: hideous_laughter, target: B}]}}}
    expect: [{event: save, bonus: 4}]

  - name: One of the caster's type has no bonus against it
    scenario: {script: *laugh}
    expect: [{event: save, bonus: 0}]

  - name: One of Intelligence 2 does not laugh
    scenario: {creatures: {dummy: {type: magical_beast, abilities: {int: 2}}}, script: *laugh}
    expect: [{event: unaffected}]

  - name: A sound burst hurts the deaf, and does not stun them
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [5, 3], conditions: [deafened]}]}
      script: {orders: {A: {1: [cast: {spell: sound_burst, at: [5, 3]}]}}}
    expect: [{event: damage, target: B}]
    never: [{event: save}]

  - name: A flare does nothing to the sightless
    scenario:
      creatures: {dummy: {type: ooze}}
      script: {orders: {A: {1: [cast: {spell: flare, target: B}]}}}
    expect: [{event: unaffected}]

  - name: Color spray knocks out, then blinds, and then stuns for one round more
    fights: 40
    scenario:
      creatures: {dummy: {hit_dice: 2d8}}
      max_rounds: 15
      rules: {standoff_rounds: 20}
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: color_spray, at: [2, 3]}]}}}
    expect:
      - {event: condition, condition: unconscious, active: false, round: {min: 3, max: 9}}
      - {event: condition, condition: blinded, active: false}
      - {event: turn, actor: B}
      - {event: condition, condition: stunned, active: false}

  - name: A wall gives no cover from a flame strike
    scenario:
      map: ["..........", "..........", "......#...", "..........", ".........."]
      sides: {b: [{name: B, creature: dummy, at: [7, 2]}]}
      script: {orders: {A: {1: [cast: {spell: flame_strike, at: [6, 3]}]}}}
    expect: [{event: save, actor: B, bonus: 0}]

  - name: Continuous damage takes Concentration by half of what it last dealt, until it ends
    scenario:
      creatures:
        mage: {spells: {magic_missile: 3, acid_arrow: {effects: [{damage: 9}, {damage: 4, after: 1, repeats: 2}]}}}
      sides: {b: [{name: B, creature: mage, at: [5, 3]}]}
      max_rounds: 3
      script:
        rolls: {A: [19]}
        orders:
          A: {1: [cast: {spell: acid_arrow, target: B}]}
          B: {1: &darts [cast: {spell: magic_missile, target: A}], 2: *darts, 3: *darts}
    expect:
      - {event: check, round: 1, check: concentration, dc: 15}
      - {event: check, round: 2, check: concentration, dc: 13}
    never: [{event: check, round: 3}]

  # Auras
  - name: A stench is met on the way through it
    scenario:
      sides: {a: [{name: A, creature: dummy, at: [0, 1]}], b: [{name: B, creature: ghast, at: [5, 3], archetype: idle}]}
      script: {orders: {A: {1: [move: [11, 1]]}}}
    expect: [{event: move}, {event: save, actor: A, against: stench}, {event: move, to: [11, 1]}]
    count: [{of: {event: save}, is: 1}]

  - name: A stench is met when its owner comes near
    scenario:
      sides: {a: [{name: A, creature: ghast, at: [0, 3]}], b: [{name: B, creature: dummy, at: [6, 3]}]}
      script: {orders: {A: {1: [charge: B]}}}
    expect: [{event: save, actor: B, against: stench}, {event: attack, actor: A}]

  - name: Only a save ends the need to save against a stench
    scenario:
      sides: {b: [{name: B, creature: troglodyte, at: [3, 3], archetype: idle}]}
      max_rounds: 25
      rules: {standoff_rounds: 30}
      script: {rolls: {A: [1, 20]}}
    expect: [{event: save, round: 1, success: false}, {event: save, round: 11, success: true}]
    count: [{of: {event: save}, is: 2}]

  - name: The blind do not despair at a mummy
    scenario:
      sides:
        a: [{name: A, creature: dummy, at: [0, 3], conditions: [blinded]}, {name: C, creature: dummy, at: [0, 4]}]
        b: [{name: B, creature: mummy, at: [9, 3], archetype: idle}]
    expect: [{event: save, actor: C, against: despair}]
    never: [{event: save, actor: A}]

  - name: A dragon frightens as it starts its charge
    scenario:
      sides: &dragon {a: [{name: A, creature: adult_white_dragon, at: [0, 3], archetype: idle}], b: [{name: B, creature: dummy, at: [8, 3]}]}
      script: {orders: {A: {1: [charge: B]}}}
    expect: [{event: use_special, special: frightful_presence}, {event: move, actor: A}]

  - name: A dragon frightens with an attack of opportunity
    scenario:
      sides: *dragon
      script: {orders: {B: {1: [move: [2, 3]]}}}
    expect: [{event: use_special, special: frightful_presence}, {event: attack, opportunity: true}]

  - name: Stoneskin ends when it has stopped 10 points a level
    scenario:
      creatures: {brute: {hit_dice: 1d8, base_attack: 20, weapons: [club: {damage: 6}], archetype: idle}}
      sides:
        a: [{name: A, creature: brute, at: [0, 3]}]
        b: [{name: B, creature: dummy, at: [1, 3], spells: [stoneskin: {caster_level: 1}]}]
      script: {rolls: {A: [15, 15, 15]}, orders: {A: {1: [attack: B, attack: B, attack: B]}}}
    # Of its 10 points, the first blow takes 6 and the second 4.
    expect:
      - {event: damage, amount: 0}
      - {event: damage, amount: 2}
      - {event: effect, effect: stoneskin, active: false}
      - {event: damage, amount: 6}

  - name: A curse takes 6 from a score, and leaves at least 1
    scenario:
      creatures: {mage: {spells: [bestow_curse]}, dummy: {abilities: {str: 4}, weapons: [club]}}
      script:
        rolls: {A: [19], B: [1]}
        orders: {A: {1: [cast: {spell: bestow_curse, variant: str, target: B}]}, B: {1: [attack: A]}}
    expect: [{event: attack, actor: B, bonus: -5}]

  - name: A curse of inaction costs half of the turns
    fights: 200
    scenario:
      creatures: {mage: {spells: [bestow_curse]}}
      script: {rolls: {A: [19], B: [1]}, orders: {A: {1: [cast: {spell: bestow_curse, variant: inaction, target: B}]}}}
    share: [{of: {event: condition, condition: dazed, active: true}, is: {min: 0.4, max: 0.6}}]

  - name: Remove curse lifts a curse of inaction
    scenario:
      creatures: {mage: {spells: [bestow_curse, remove_curse]}}
      sides: {b: [{name: B, creature: dummy, at: [1, 3]}, {name: C, creature: mage, at: [2, 3]}]}
      script:
        rolls: {A: [19], B: [1]}
        orders:
          A: {1: [cast: {spell: bestow_curse, variant: inaction, target: B}]}
          C: {1: [cast: {spell: remove_curse, target: B}]}
    expect: [{event: effect, effect: bestow_curse, active: false}]

  - name: Enervation gives the undead at least 5 temporary hit points, and no negative level
    fights: 10
    scenario:
      specials: {sting: {affects: target, range: 30, effects: [damage: 5]}}
      creatures: {mage: {spells: [enervation], specials: [sting]}, dummy: {type: undead, abilities: {con: none}}}
      max_rounds: 2
      script:
        rolls: {A: [19]}
        orders: {A: {1: [cast: {spell: enervation, target: B}], 2: [use_special: {special: sting, target: B}]}}
    expect: [{event: damage, target: B, hp: 200}]
    never: [{event: negative_levels}]

  - name: Remove blindness/deafness cures one of the two
    scenario:
      creatures: {mage: {spells: [remove_blindness_deafness]}}
      sides: {a: [{name: A, creature: mage, at: [0, 3]}, {name: C, creature: dummy, at: [0, 2], conditions: [blinded, deafened]}]}
      script: {orders: {A: {1: [cast: {spell: remove_blindness_deafness, variant: deafness, target: C}]}}}
    expect: [{event: condition, condition: deafened, active: false}]
    never: [{event: condition, condition: blinded, active: false}]

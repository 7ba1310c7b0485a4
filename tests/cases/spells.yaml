# Spells, items and class features of the built-in ruleset whose scaling or behaviour is tricky.
common:
  creatures:
    # Its spells have a DC of 14 and their level.
    mage:
      {hit_dice: 1d4, hp: 100, abilities: {int: 18}, caster: {level: 5, ability: int},
       archetype: idle}
    dummy: {hit_dice: 1d8, hp: 200, switches: [no_opportunities], archetype: idle}
  map: 16x3
  sides:
    mages: [{name: Mage, creature: mage, at: [0, 1]}]
    dummies: [{name: Dummy, creature: dummy, at: [1, 1]}]
  max_rounds: 1
  script:
    initiative: [Mage, Dummy]

cases:
  - name: Burning hands stops at 5d4
    scenario:
      creatures: {mage: {caster: {level: 9}, spells: {burning_hands: 1}}}
      script:
        rolls: {Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: burning_hands, at: [2, 1]}]}}
    expect:
      - {event: save, save: ref, dc: 15}
      - {event: damage, parts: [{dice: 5d4, type: fire}]}

  - name: Cone of cold stops at 15d6
    scenario:
      creatures: {mage: {caster: {level: 20}, spells: {cone_of_cold: 1}}}
      script:
        orders: {Mage: {1: [cast: {spell: cone_of_cold, at: [2, 1]}]}}
    expect: [{event: damage, parts: [{dice: 15d6, type: cold}]}]

  - name: Cure moderate wounds adds at most 10, and hurts the undead
    scenario:
      creatures:
        mage: {caster: {level: 15}, spells: {cure_moderate_wounds: 1}}
        dummy: {type: undead}
      script:
        rolls: {Mage: [15], Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: cure_moderate_wounds, target: Dummy}]}}
    expect: [{event: damage, parts: [{dice: 2d8+10, type: positive}]}]

  - name: Inflict light wounds heals the undead
    scenario:
      creatures:
        mage: {caster: {level: 3}, spells: {inflict_light_wounds: 1}}
        dummy: {type: undead}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [1, 1], hp: 50}]
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: inflict_light_wounds, target: Dummy}]}}
    expect: [{event: heal, target: Dummy, amount: {min: 4, max: 11}}]
    never: [{event: damage}]

  - name: Acid arrow at level 2 burns for 1 round
    scenario:
      creatures: {mage: {caster: {level: 2}, spells: {acid_arrow: 1}}}
      max_rounds: 9
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: acid_arrow, target: Dummy}]}}
    count: [{of: {event: damage, parts: [{dice: 2d4}]}, is: 1}]

  - name: Acid arrow at level 3 burns for 2 rounds
    scenario:
      creatures: {mage: {caster: {level: 3}, spells: {acid_arrow: 1}}}
      max_rounds: 9
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: acid_arrow, target: Dummy}]}}
    count: [{of: {event: damage, parts: [{dice: 2d4}]}, is: 2}]

  - name: Acid arrow at level 20 burns for 7 rounds
    scenario:
      creatures: {mage: {caster: {level: 20}, spells: {acid_arrow: 1}}}
      max_rounds: 9
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: acid_arrow, target: Dummy}]}}
    count: [{of: {event: damage, parts: [{dice: 2d4}]}, is: 7}]

  - name: Fire immunity stops only the fire of a flame strike
    scenario:
      creatures:
        mage: {caster: {level: 10}, spells: {flame_strike: 1}}
        dummy: {immunities: [fire]}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [8, 1]}]
      script:
        rolls: {Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: flame_strike, at: [8, 1]}]}}
    expect: [{event: damage, parts: [{dice: 10d6, type: divine, dealt: {min: 5}}]}]

  - name: Searing light gives the living 1d8 for two levels
    scenario:
      creatures: {mage: {caster: {level: 7}, spells: {searing_light: 1}}}
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: searing_light, target: Dummy}]}}
    expect: [{event: damage, parts: [{dice: 3d8}]}]

  - name: Searing light gives the undead 1d6 a level
    scenario:
      creatures:
        mage: {caster: {level: 7}, spells: {searing_light: 1}}
        dummy: {type: undead}
      script:
        rolls: {Mage: [15]}
        orders: {Mage: {1: [cast: {spell: searing_light, target: Dummy}]}}
    expect: [{event: damage, parts: [{dice: 7d6}]}]

  - name: Sound burst hurts in full on a save, and does not stun
    scenario:
      creatures: {mage: {caster: {level: 5}, spells: {sound_burst: 1}}}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [8, 1]}]
      script:
        rolls: {Dummy: [20]}
        orders: {Mage: {1: [cast: {spell: sound_burst, at: [7, 1]}]}}
    expect: [{event: damage, parts: [{dice: 1d8, halved: false}]}]
    never: [{event: condition, condition: stunned, active: true}]

  - name: Shout hurts the undead, as it does objects
    scenario:
      creatures:
        mage: {caster: {level: 7}, spells: {shout: 1}}
        dummy: {type: undead}
      script:
        rolls: {Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: shout, at: [2, 1]}]}}
    expect: [{event: damage, parts: [{dice: 5d6, type: sonic}]}]

  - name: Slay living only wounds on a save
    scenario:
      creatures: {mage: {caster: {level: 9}, spells: {slay_living: 1}}}
      script:
        rolls: {Mage: [15], Dummy: [20]}
        orders: {Mage: {1: [cast: {spell: slay_living, target: Dummy}]}}
    expect: [{event: damage, parts: [{dice: 3d6+9}]}]
    never: [{event: condition, condition: dead, active: true}]

  - name: Shield stops magic missiles
    scenario:
      creatures: {mage: {caster: {level: 5}, spells: {magic_missile: 1}}}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [1, 1], spells: [shield]}]
      script:
        orders: {Mage: {1: [cast: {spell: magic_missile, target: Dummy}]}}
    expect: [{event: unaffected, target: Dummy, reason: immune}]
    never: [{event: damage}]

  - name: Barkskin gives +2 at level 5
    scenario:
      creatures: {mage: {weapons: [club]}}
      sides:
        dummies:
          - name: Dummy
            creature: dummy
            at: [1, 1]
            spells: [barkskin: {caster_level: 5}]
      script:
        orders: {Mage: {1: [attack: Dummy]}}
    expect: [{event: attack, ac: 12}]

  - name: Barkskin gives +3 at level 6, on top of natural armor
    scenario:
      creatures:
        mage: {weapons: [club]}
        dummy: {natural_armor: 2}
      sides:
        dummies:
          - name: Dummy
            creature: dummy
            at: [1, 1]
            spells: [barkskin: {caster_level: 6}]
      script:
        orders: {Mage: {1: [attack: Dummy]}}
    expect: [{event: attack, ac: 15}]

  - name: Barkskin and shield of faith stop at +5 each
    scenario:
      creatures: {mage: {weapons: [club]}}
      sides:
        dummies:
          - name: Dummy
            creature: dummy
            at: [1, 1]
            spells: [barkskin: {caster_level: 24}, shield_of_faith: {caster_level: 24}]
      script:
        orders: {Mage: {1: [attack: Dummy]}}
    expect: [{event: attack, ac: 20}]

  - name: Mage armor stacks with shield but not with bracers
    scenario:
      creatures:
        mage: {weapons: [club]}
        dummy: {items: {bracers_of_armor_2: 1}}
      sides:
        dummies:
          - name: Dummy
            creature: dummy
            at: [1, 1]
            spells: [mage_armor, shield]
      script:
        orders: {Mage: {1: [attack: Dummy]}}
    expect: [{event: attack, ac: 18}]

  - name: Resist fire stops 20 points from level 7
    scenario:
      creatures: {mage: {caster: {level: 3}, spells: {fireball: 1}}}
      sides:
        dummies:
          - {name: Dummy, creature: dummy, at: [8, 1], spells: [resist_fire: {caster_level: 7}]}
      script:
        rolls: {Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: fireball, at: [8, 1]}]}}
    fights: 30
    expect: [{event: save, success: false}]
    never: [{event: damage, amount: {min: 1}}]

  - name: Sleep takes a round, and then the weakest within 4 Hit Dice
    scenario:
      creatures:
        mage: {caster: {level: 1}, spells: {sleep: 1}}
        brute: {hit_dice: 4d8, archetype: idle}
      sides:
        dummies:
          - {name: Dummy, creature: dummy, at: [8, 1]}
          - {name: Brute, creature: brute, at: [7, 1]}
      max_rounds: 2
      script:
        rolls: {Dummy: [2]}
        orders:
          Mage:
            1: [cast: {spell: sleep, at: [8, 1]}]
            2: [cast: {spell: sleep, at: [8, 1]}]
    expect:
      - {event: begin_casting, round: 1}
      - {event: condition, condition: asleep, active: true, target: Dummy, round: 2}
    never: [{event: save, actor: Brute}]

  - name: Hold person allows a new save each turn
    scenario:
      creatures: {mage: {caster: {level: 5}, spells: {hold_person: 1}}}
      max_rounds: 2
      script:
        rolls: {Dummy: [2, 2, 20]}
        orders: {Mage: {1: [cast: {spell: hold_person, target: Dummy}]}}
    expect:
      - {event: condition, condition: paralyzed, active: true}
      - {event: save, round: 1, dc: 17, success: false}
      - {event: condition, condition: paralyzed, active: false, round: 2}

  - name: Hold person does not hold a giant
    scenario:
      creatures:
        mage: {caster: {level: 5}, spells: {hold_person: 1}}
        dummy: {type: giant}
      script:
        orders: {Mage: {1: [cast: {spell: hold_person, target: Dummy}]}}
    expect: [{event: cast}]
    never: [{event: condition, condition: paralyzed, active: true}]

  - name: Web entangles on a save, but does not hold
    scenario:
      creatures: {mage: {caster: {level: 5}, spells: {web: 1}}}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [8, 1]}]
      script:
        rolls: {Dummy: [20]}
        orders: {Mage: {1: [cast: {spell: web, at: [8, 1]}]}}
    expect: [{event: condition, condition: entangled, active: true}]
    never: [{event: condition, condition: stuck, active: true}]

  - name: Fear leaves shaken for a round on a save
    scenario:
      creatures: {mage: {caster: {level: 7}, spells: {fear: 1}}}
      max_rounds: 2
      script:
        rolls: {Dummy: [20]}
        orders: {Mage: {1: [cast: {spell: fear, at: [2, 1]}]}}
    expect:
      - {event: condition, condition: shaken, active: true}
      - {event: condition, condition: shaken, active: false, round: 2}
    never: [{event: condition, condition: panicked, active: true}]

  - name: Color spray only stuns 5 Hit Dice, for a round
    scenario:
      creatures:
        mage: {caster: {level: 1}, spells: {color_spray: 1}}
        dummy: {hit_dice: 5d8}
      max_rounds: 2
      script:
        rolls: {Dummy: [2]}
        orders: {Mage: {1: [cast: {spell: color_spray, at: [2, 1]}]}}
    expect:
      - {event: condition, condition: stunned, active: true}
      - {event: condition, condition: stunned, active: false, round: 2}
    never: [{event: condition, condition: blinded, active: true}]

  - name: Remove fear gives +4 against doom
    scenario:
      creatures: {mage: {caster: {level: 5}, spells: {doom: 1}}}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [1, 1], spells: [remove_fear]}]
      script:
        rolls: {Dummy: [10]}
        orders: {Mage: {1: [cast: {spell: doom, target: Dummy}]}}
    expect: [{event: save, bonus: 4, dc: 15}]

  - name: Prayer helps its caster and hinders a foe
    scenario:
      creatures:
        mage: {caster: {level: 5}, spells: {prayer: 1}, weapons: [club]}
        dummy: {weapons: [club]}
      max_rounds: 2
      script:
        orders:
          Mage: {1: [cast: prayer], 2: [attack: Dummy]}
          Dummy: {1: [attack: Mage]}
    expect:
      - {event: attack, actor: Dummy, bonus: -1}
      - {event: attack, actor: Mage, bonus: 1}

  - name: Haste adds a swing and +1 to hit
    scenario:
      creatures: {mage: {weapons: [club]}}
      sides:
        mages: [{name: Mage, creature: mage, at: [0, 1], spells: [haste]}]
      script:
        orders: {Mage: {1: [full_attack: Dummy]}}
    count: [{of: {event: attack, bonus: 1}, is: 2}]

  - name: A wand of fireball has 5d6 and DC 14, whoever holds it
    scenario:
      creatures: {mage: {items: {wand_of_fireball: 1}}}
      sides:
        dummies: [{name: Dummy, creature: dummy, at: [8, 1]}]
      script:
        orders: {Mage: {1: [use_item: {item: wand_of_fireball, at: [8, 1]}]}}
    expect:
      - {event: save, dc: 14}
      - {event: damage, parts: [{dice: 5d6}]}

  - name: Rage lasts 3 rounds and the raised Constitution modifier, and then fatigues
    scenario:
      creatures: {mage: {abilities: {con: 14}, specials: [rage]}}
      max_rounds: 8
      script:
        orders: {Mage: {1: [use_special: rage]}}
    expect:
      - {event: max_hp, max_hp: 102, round: 1}
      - {event: effect, effect: rage, active: false, round: 8}
      - {event: condition, condition: fatigued, active: true, round: 8}

  - name: A cleric of level 5 destroys an undead of 2 Hit Dice
    scenario:
      creatures:
        mage: {hit_dice: 5d8, specials: [turn_undead]}
        dummy: {type: undead, hit_dice: 2d12}
      script:
        rolls: {Mage: [10]}
        orders: {Mage: {1: [use_special: turn_undead]}}
    expect:
      - {event: turning, max_hit_dice: 5}
      - {event: condition, condition: dead, active: true}
    never: [{event: condition, condition: turned, active: true}]

  - name: A cleric of level 5 turns an undead of 3 Hit Dice
    scenario:
      creatures:
        mage: {hit_dice: 5d8, specials: [turn_undead]}
        dummy: {type: undead, hit_dice: 3d12}
      script:
        rolls: {Mage: [10]}
        orders: {Mage: {1: [use_special: turn_undead]}}
    expect:
      - {event: turning, max_hit_dice: 5}
      - {event: condition, condition: turned, active: true}
    never: [{event: condition, condition: dead, active: true}]

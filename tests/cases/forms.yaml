# Enlarge person, reduce person, polymorph and dimension door.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 900, archetype: idle}
    # +7 to hit for 1d8+3, and AC 15.
    soldier:
      hit_dice: 8d10
      hp: 80
      abilities: {str: 16, dex: 12}
      base_attack: 4
      armor: [chain_shirt]
      weapons: [longsword, javelin: {count: 2}, longbow]
      archetype: idle
    mage:
      hit_dice: 8d4
      hp: 100
      abilities: {int: 18}
      base_attack: 4
      skills: {concentration: 10}
      caster: {level: 8, ability: int}
      spells: [enlarge_person: 2, reduce_person, polymorph, dimension_door, magic_missile]
      archetype: idle
  map: 20x9
  sides:
    a: [{name: A, creature: mage, at: [2, 3]}, {name: S, creature: soldier, at: [3, 3]}]
    b: [{name: B, creature: dummy, at: [6, 3]}]
  max_rounds: 2
  script: {initiative: [A, S]}

cases:
  - name: The enlarged are Large, with reach, bigger dice, +2 Strength, -2 Dexterity and -1 for size
    scenario:
      creatures: {dummy: {weapons: [longbow]}}
      script:
        rolls: {S: [15]}
        orders:
          A: &enlarges {1: &enlarge [cast: {spell: enlarge_person, target: S}], 2: *enlarge}
          S: {2: [attack: B]}
          B: {2: [attack: S]}
    expect:
      - {event: begin_casting, round: 1}
      - {event: form, target: S, size: large, span: 2, at: [3, 3], round: 2}
      - {event: attack, actor: S, bonus: 7}
      - {event: damage, target: B, parts: [dice: 2d6+4]}
      - {event: attack, target: S, ac: 13}
    never: [{event: save}, {event: move}]

  - name: What the enlarged throw is its usual size, and what they shoot is not
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [9, 3]}]}
      max_rounds: 3
      script:
        rolls: {S: [15, 15]}
        orders:
          A: *enlarges
          S: {2: [attack: {target: B, using: javelin}], 3: [attack: {target: B, using: longbow}]}
    expect: [{event: damage, parts: [dice: 1d6+4]}, {event: damage, parts: [dice: 2d6]}]

  - name: Two enlargings do not add up
    scenario:
      max_rounds: 4
      script: {rolls: {S: [15]}, orders: {A: {1: *enlarge, 2: *enlarge, 3: *enlarge, 4: *enlarge}, S: {4: [attack: B]}}}
    expect: [{event: damage, parts: [dice: 2d6+4]}]
    count: [{of: {event: cast}, is: 2}, {of: {event: form}, is: 1}]

  - name: Nobody grows in a cell that is too small
    scenario:
      map: |
        #..#....
      sides:
        a: [{name: A, creature: mage, at: [1, 0]}, {name: S, creature: soldier, at: [2, 0]}]
        b: [{name: B, creature: dummy, at: [6, 0]}]
      script: {orders: {A: *enlarges}}
    expect: [{event: cast}]
    never: [{event: form}, {event: damage}]

  - name: A giant cannot be enlarged
    scenario:
      creatures: {soldier: {type: giant}}
      script: {orders: {A: *enlarges}}
    expect: [{event: unaffected, by: enlarge_person}]

  - name: A reduced foe is Small, with smaller dice, -2 Strength, +2 Dexterity and +1 for size
    scenario:
      creatures: {dummy: {weapons: [club]}}
      sides: &foe
        a: [{name: A, creature: mage, at: [0, 3]}, {name: B, creature: dummy, at: [6, 3]}]
        b: [{name: S, creature: soldier, at: [5, 3]}]
      script:
        rolls: {S: [14, 15]}
        orders:
          A: &reduces {1: &reduce [cast: {spell: reduce_person, target: S}], 2: *reduce}
          S: {2: [attack: B]}
          B: {2: [attack: S]}
    expect:
      - {event: save, actor: S, save: fort, dc: 15, success: false}
      - {event: form, target: S, size: small}
      - {event: attack, actor: S, bonus: 7}
      - {event: damage, target: B, parts: [dice: 1d6+2]}
      - {event: attack, target: S, ac: 17}

  - name: A save negates reduce person
    scenario: {sides: *foe, script: {rolls: {S: [15]}, orders: {A: *reduces}}}
    never: [{event: form}]

  - name: A friend is reduced with no save
    scenario:
      script:
        orders: {A: {1: &shrink [cast: {spell: reduce_person, variant: friend, target: S}], 2: *shrink}}
    expect: [{event: form, size: small}]
    never: [{event: save}]

  - name: Reduce person ends enlarge person, and does no more
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 3]}]
        b: [{name: S, creature: soldier, at: [5, 3], spells: [enlarge_person]}]
      script: {orders: {A: *reduces}}
    expect: [{event: form, size: medium, round: 2}]
    never: [{event: form, size: small}]

  - name: Enlarge person ends reduce person, and does no more
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3]}, {name: S, creature: soldier, at: [3, 3], spells: [reduce_person]}]}
      script: {orders: {A: *enlarges}}
    expect: [{event: form, size: medium, round: 2}]
    never: [{event: form, size: large}]

  - name: Polymorph gives a troll's body and rend, and heals a hit point a level, but gives no regeneration
    # Base attack +4, Strength +6 and size -1.
    scenario:
      creatures: {soldier: {weapons: []}}
      sides: {a: [{name: A, creature: mage, at: [2, 3]}, {name: S, creature: soldier, at: [3, 3], hp: 40}]}
      script:
        rolls: {S: [15, 15, 15]}
        orders:
          A: &troll {1: [cast: {spell: polymorph, variant: troll, target: S}]}
          S: {1: [full_attack: B]}
    expect:
      - {event: form, target: S, size: large}
      - {event: heal, target: S, amount: 8, hp: 48}
      - {event: attack, actor: S, using: claw, bonus: 9}
      - {event: damage, parts: [dice: 1d6+6]}
      - {event: damage, parts: [dice: 2d6+9]}
      - {event: attack, actor: S, using: bite, bonus: 4}
    count: [{of: {event: heal}, is: 1}]
    never: [{event: max_hp}, {event: save}]

  - name: A beast has no use of armor or a ring
    # An owlbear's AC is 15.
    scenario:
      creatures: {dummy: {weapons: [longbow]}, soldier: {items: {ward_ring: 1}}}
      items: {ward_ring: {bonuses: {ac: 2, type: deflection}}}
      script: {orders: {A: {1: [cast: {spell: polymorph, variant: owlbear, target: S}]}, B: {1: [attack: S]}}}
    expect: [{event: attack, target: S, ac: 15}]

  - name: A troll has hands, and keeps its sword
    scenario:
      script: {orders: {A: *troll, S: {1: [attack: {target: B, using: longsword}]}}}
    expect: [{event: attack, actor: S, using: longsword, bonus: 9}]

  - name: A giant keeps its sword and armor
    # A hill giant has Strength 25, Dexterity 8 and natural armor +9.
    scenario:
      creatures: {dummy: {weapons: [longbow]}, mage: {caster: {level: 12}}, soldier: {hit_dice: 12d10}}
      script:
        rolls: {S: [15]}
        orders:
          A: &giant {1: [cast: {spell: polymorph, variant: hill_giant, target: S}]}
          S: {1: [attack: B]}
          B: {1: [attack: S]}
    expect:
      - {event: attack, actor: S, using: longsword, bonus: 10}
      - {event: attack, target: S, ac: 21}

  - name: A form may have no more Hit Dice than the caster's level
    scenario: {creatures: {soldier: {hit_dice: 12d10}}, script: {orders: {A: *giant}}}
    expect: [{event: unaffected, by: polymorph}]
    never: [{event: form}]

  - name: A form may have no more Hit Dice than its subject
    scenario: {creatures: {mage: {caster: {level: 12}}}, script: {orders: {A: *giant}}}
    expect: [{event: unaffected, by: polymorph}]
    never: [{event: form}]

  - name: Polymorph takes only the willing
    scenario:
      sides: {a: [{name: A, creature: mage, at: [2, 3]}], b: [{name: S, creature: soldier, at: [3, 3]}]}
      script: {rolls: {A: [15]}, orders: {A: *troll}}
    expect: [{event: unaffected, by: polymorph}]
    never: [{event: form}]

  - name: A troll can cast
    scenario:
      script: {orders: {A: {1: [cast: {spell: polymorph, variant: troll}], 2: &missile [cast: {spell: magic_missile, target: B}]}}}
    expect: [{event: form, target: A}, {event: cast, spell: magic_missile}]

  - name: An owlbear cannot cast
    scenario: {script: {orders: {A: {1: [cast: {spell: polymorph, variant: owlbear}], 2: *missile}}}}
    expect: [{event: form, target: A}, {event: disrupted, round: 2}]

  - name: The polymorphed have the form's type, and are no longer humanoids
    scenario: {max_rounds: 3, script: {orders: {A: {<<: *troll, 2: *enlarge, 3: *enlarge}}}}
    expect: [{event: form}, {event: unaffected, by: enlarge_person}]

  - name: Dimension door passes walls, and ends the turn
    scenario:
      map: |
        ....#.....
        ....#.....
      sides:
        a: [{name: A, creature: mage, at: [0, 0]}]
        b: [{name: B, creature: dummy, at: [3, 1]}]
      script: {initiative: [A], orders: {A: {1: [cast: {spell: dimension_door, at: [8, 0]}, move: [9, 1]]}}}
    expect: [{event: move, actor: A, to: [8, 0]}, {event: refused}]
    never: [{event: move, to: [9, 1]}]

  - name: Dimension door can be cast in a hold, with a Concentration check, and leaves it
    scenario:
      creatures: {dummy: {base_attack: 5, feats: [improved_grapple]}}
      sides:
        a: [{name: A, creature: mage, at: [5, 3]}]
      max_rounds: 1
      script:
        initiative: [B, A]
        rolls: {B: [15, 20], A: [1, 14]}
        orders: {B: {1: [grapple: A]}, A: {1: [cast: {spell: dimension_door, at: [15, 3]}]}}
    expect:
      - {event: check, check: concentration, dc: 24, success: true}
      - {event: condition, target: A, condition: grappling, active: false}
      - {event: move, actor: A, to: [15, 3]}

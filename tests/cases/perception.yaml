# Invisibility, fog and the senses, and what an archetype does about them.
common:
  creatures:
    # It is deaf, so that no Listen check finds anyone.
    guard:
      hit_dice: 9d8
      hp: 200
      abilities: {dex: 14}
      base_attack: 5
      weapons: [longsword, shortbow]
      switches: [deaf]
      archetype: idle
    mage:
      hit_dice: 9d4
      hp: 200
      abilities: {int: 18}
      caster: {level: 9, ability: int}
      weapons: [dagger]
      spells:
        [bless, fireball, fog_cloud, glitterdust, greater_invisibility, invisibility, magic_missile, obscuring_mist,
         see_invisibility]
      archetype: idle
  map: 20x9
  sides:
    a: [{name: A, creature: mage, at: [4, 4], spells: [greater_invisibility]}]
    b: [{name: B, creature: guard, at: [5, 4]}]
  max_rounds: 1
  script: {initiative: [B, A]}

cases:
  - name: Half of the hits on the invisible miss
    fights: 200
    scenario: &swing
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}}}
    share: &half [{of: {event: damage}, is: {min: 0.4, max: 0.6}}]

  - name: An invisible attacker has +2 and denies Dexterity, and then is seen
    scenario:
      sides: {a: [{name: A, creature: mage, at: [4, 4], spells: [invisibility]}]}
      max_rounds: 2
      script: {orders: {A: &two_stabs {1: [attack: B], 2: [attack: B]}}}
    expect:
      - {event: attack, bonus: 2, ac: 10}
      - {event: effect, effect: invisibility, active: false}
      - {event: attack, bonus: 0, ac: 12, round: 2}

  - name: Only the first swing of a full attack is unseen
    scenario:
      creatures: {mage: {base_attack: 6}}
      sides: {a: [{name: A, creature: mage, at: [4, 4], spells: [invisibility]}]}
      script: {orders: {A: {1: [full_attack: B]}}}
    expect: [{event: attack, bonus: 8, ac: 10}, {event: attack, bonus: 1, ac: 12}]

  - name: Greater invisibility outlasts attacks, for a round a level
    scenario:
      sides: &plain {a: [{name: A, creature: mage, at: [4, 4]}]}
      max_rounds: 10
      script:
        initiative: [A]
        orders: {A: {1: [cast: {spell: greater_invisibility, target: A}], 2: [attack: B], 3: [attack: B]}}
    expect: [{event: attack, bonus: 2, ac: 10, round: 3}, {event: effect, active: false, round: 10}]

  - name: Invisibility outlasts bless and an empty area, and ends with one that holds a foe
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 4], spells: [invisibility]}]}
      max_rounds: 3
      script:
        orders: {A: {1: [cast: bless], 2: [cast: {spell: fog_cloud, at: [16, 4]}], 3: [cast: {spell: fireball, at: [8, 4]}]}}
    expect: [{event: effect, effect: invisibility, active: false, round: 3}]

  - name: The invisible give no attack of opportunity
    scenario:
      script: {orders: {A: {1: [move: [0, 4]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: A spell cannot target the invisible until see invisibility is cast
    scenario:
      sides: {b: [{name: B, creature: mage, at: [12, 4]}]}
      max_rounds: 3
      script: {orders: {B: {1: &missile [cast: {spell: magic_missile, target: A}], 2: [cast: see_invisibility], 3: *missile}}}
    expect: [{event: refused, round: 1}, {event: damage, target: A, round: 3}]

  - name: See invisibility takes away the miss chance and the attacker's edge
    fights: 20
    scenario:
      sides: &seer {b: [{name: B, creature: guard, at: [5, 4], spells: [see_invisibility]}]}
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}, A: {1: [attack: B]}}}
    expect: [{event: damage, target: A}, {event: attack, actor: A, bonus: 0, ac: 12}]

  - name: See invisibility does not get past blur
    fights: 200
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [4, 4], spells: [invisibility, blur]}]
        b: [{name: B, creature: guard, at: [5, 4], spells: [see_invisibility]}]
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}}}
    share: &four_fifths [{of: {event: damage}, is: {min: 0.72, max: 0.88}}]

  - name: Glitterdust shows up the invisible, even on a save
    fights: 20
    scenario:
      sides: {b: [{name: B, creature: mage, at: [12, 4]}]}
      max_rounds: 2
      script: {rolls: {A: [20]}, orders: {B: {1: [cast: {spell: glitterdust, at: [4, 4]}], 2: *missile}}}
    expect: [{event: damage, target: A, round: 2}]

  - name: A Listen check of 20, and 1 more for each 10 feet, finds the invisible
    scenario:
      creatures: {guard: {switches: [], skills: {listen: 5}}}
      sides: &off {b: [{name: B, creature: guard, at: [8, 4]}]}
      max_rounds: 2
      script: {rolls: {B: [16, 17]}}
    expect:
      - {event: check, check: listen, dc: 22, success: false}
      - {event: check, check: listen, success: true}
      - {event: found, actor: A}

  - name: In obscuring mist a fifth of the hits from 5 feet miss
    fights: 200
    scenario:
      sides: {a: [{name: A, creature: mage, at: [4, 4]}]}
      script: {initiative: [A], rolls: {B: [15]}, orders: {A: {1: [cast: obscuring_mist]}, B: {1: [attack: A]}}}
    share: *four_fifths

  - name: Half of the hits from farther off into mist miss
    fights: 200
    scenario:
      sides: {a: [{name: A, creature: mage, at: [4, 4]}], b: [{name: B, creature: guard, at: [12, 4]}]}
      script:
        initiative: [A]
        rolls: {B: [15]}
        orders: {A: {1: &mist [cast: {spell: obscuring_mist, at: [4, 4]}]}, B: {1: &shoot [attack: {target: A, using: shortbow}]}}
    share: *half

  - name: Obscuring mist rises only around its caster, and stays there
    scenario:
      sides: {a: [{name: A, creature: mage, at: [4, 4]}], b: [{name: B, creature: mage, at: [14, 4]}]}
      max_rounds: 3
      script:
        initiative: [A]
        orders:
          A: {1: [cast: {spell: obscuring_mist, at: [7, 4]}], 2: *mist, 3: [move: [9, 4]]}
          B: {2: *missile, 3: *missile}
    expect: [{event: refused, actor: A}, {event: refused, actor: B, round: 2}, {event: damage, target: A, round: 3}]

  - name: A fog cloud between two hides each, and see invisibility does not help
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 4]}]
        b: [{name: B, creature: mage, at: [18, 4], spells: [see_invisibility]}]
      script: {initiative: [A], orders: {A: {1: &fog [cast: {spell: fog_cloud, at: [9, 4]}]}, B: {1: *missile}}}
    expect: [{event: zone, fog: true}, {event: refused, actor: B}]

  - name: Two who are 20 feet up see over a fog cloud
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 4], height: 20, spells: [fly]}]
        b: [{name: B, creature: mage, at: [18, 4], height: 20, spells: [fly]}]
      script: {initiative: [A], orders: {A: {1: *fog}, B: {1: *missile}}}
    expect: [{event: damage, target: A}]

  - name: Blindsight gets past invisibility, blur, displacement and images
    fights: 20
    scenario:
      creatures: {guard: {senses: {blindsight: 30}}}
      sides: {a: [{name: A, creature: mage, at: [4, 4], spells: [greater_invisibility, blur, displacement, mirror_image]}]}
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}, A: {1: [attack: B]}}}
    expect: [{event: damage, target: A}, {event: attack, actor: A, bonus: 0, ac: 12}]

  - name: Blindsight ends at its range
    scenario:
      creatures: {guard: {senses: {blindsight: 30}}}
      sides: &thirty {b: [{name: B, creature: guard, at: [11, 4]}]}
      max_rounds: 2
      script: &near_then_far {orders: {A: {1: [move: [5, 4]], 2: [move: [4, 4]]}}}
    expect: &found_then_lost [{event: found, actor: A, round: 1}, {event: hide, actor: A, round: 2}]

  - name: Blinding does not hinder one with blindsight
    scenario:
      specials: {flash: {affects: target, range: 30, effects: [condition: blinded]}}
      creatures: {guard: {senses: {blindsight: 30}}, mage: {specials: [flash]}}
      sides: {a: [{name: A, creature: mage, at: [4, 4]}], b: [{name: B, creature: guard, at: [5, 4]}]}
      script: {orders: {A: {1: [use_special: {special: flash, target: B}]}}}
    expect: [{event: unaffected, target: B, by: flash}]
    never: [{event: condition, condition: blinded}]

  - name: Blindsense tells the square within its range
    scenario:
      creatures: {guard: {senses: {blindsense: 30}}}
      sides: *thirty
      max_rounds: 2
      script: *near_then_far
    expect: *found_then_lost

  - name: Blindsense leaves the miss chance and the loss of Dexterity
    fights: 200
    scenario:
      creatures: {guard: {senses: {blindsense: 30}}}
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}, A: {1: [attack: B]}}}
    expect: [{event: attack, actor: A, ac: 10}]
    share: [{of: {event: damage, target: A}, is: {min: 0.4, max: 0.6}}]

  - name: Blindsense needs a line of effect
    scenario:
      creatures: {guard: {senses: {blindsense: 60}}}
      map: ["..#..", "..#..", "..#.."]
      sides:
        a: [{name: A, creature: mage, at: [0, 0], spells: [invisibility]}]
        b: [{name: B, creature: guard, at: [4, 1]}]
      script: {orders: {A: {1: [move: [0, 2]]}}}
    expect: [{event: hide, actor: A}]

  - name: Tremorsense tells the square within its range
    scenario:
      creatures: {guard: {senses: {tremorsense: 30}}}
      sides: *thirty
      max_rounds: 2
      script: *near_then_far
    expect: *found_then_lost

  - name: Tremorsense loses one who leaves the floor
    scenario:
      creatures: {guard: {senses: {tremorsense: 60}}}
      sides: {a: [{name: A, creature: mage, at: [4, 4], spells: [invisibility, fly]}]}
      max_rounds: 2
      script: {orders: {A: {1: [move: [2, 4]], 2: [move: {to: [1, 4], height: 5}]}}}
    expect: [{event: hide, actor: A, round: 2}]
    count: [{of: {event: hide}, is: 1}]

  - name: Scent tells the square only from 5 feet
    scenario:
      creatures: {guard: {senses: {scent: 30}}}
      sides: *off
      max_rounds: 2
      script: {orders: {A: {1: [move: [6, 4]], 2: [move: [7, 4]]}}}
    expect: [{event: found, actor: A, round: 2}]
    count: [{of: {event: found}, is: 1}]

  - name: An archetype with scent tracks down one who has slipped away
    scenario:
      creatures: {guard: {senses: {scent: 30}, archetype: average}}
      sides: *off
      max_rounds: 3
      script: &slips_away {initiative: [A], orders: {A: {1: [move: [8, 0]]}}}
    expect: [{event: found, actor: A}, {event: attack, actor: B}]

  - name: An archetype without it goes to where that one was, and strikes nothing
    scenario:
      creatures: {guard: {archetype: average}}
      sides: {a: [{name: A, creature: mage, at: [4, 4]}], b: [{name: B, creature: guard, at: [10, 4]}]}
      max_rounds: 3
      script: {initiative: [A], orders: {A: {1: [cast: {spell: invisibility, target: A}, move: [8, 0]]}}}
    expect: [{event: hide, actor: A}, {event: move, actor: B, to: [{min: 3, max: 5}, {min: 3, max: 5}]}]
    never: [{event: attack}]

  - name: An archetype passes over a hidden foe beside it for one that it sees
    scenario:
      creatures: {guard: {archetype: average}}
      sides:
        a: [{name: A, creature: mage, at: [4, 4], hp: 1, spells: [invisibility]}, {name: C, creature: mage, at: [10, 4]}]
    expect: [{event: attack, actor: B, target: C}]
    never: [{event: attack, target: A}]

  - name: An archetype strikes back at the square that a blow came from
    scenario:
      creatures: {guard: {archetype: average}}
      script: {initiative: [A], orders: {A: {1: [attack: B]}}}
    expect: [{event: found, actor: A}, {event: attack, actor: B, target: A}]

  - name: An archetype aims no area at the hidden
    scenario:
      creatures: {blaster: {extends: mage, spells: [fireball], switches: [deaf], archetype: average}}
      sides: {b: [{name: B, creature: blaster, at: [18, 4]}]}
    expect: [{event: turn, actor: B}]
    never: [{event: cast}]

  - name: An archetype with blindsense attacks the invisible
    scenario:
      creatures: {guard: {senses: {blindsense: 60}, archetype: average}}
      sides: *off
      script: *slips_away
    expect: [{event: attack, actor: B, target: A}]
    never: [{event: charge}]

# Spells that guard their subject: fire shield, mirror image, sanctuary and fly.
common:
  creatures:
    brute: {hit_dice: 9d8, hp: 200, base_attack: 6, weapons: [longsword, longspear, shortbow], archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 200
      abilities: {dex: 14, int: 18}
      caster: {level: 9, ability: int}
      weapons: [dagger]
      spells:
        [burning_hands, cone_of_cold, cure_light_wounds, doom, fire_shield, fireball, fly, ice_storm,
         magic_missile, mirror_image, sanctuary, shocking_grasp]
      archetype: idle
  map: 16x7
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [{name: B, creature: brute, at: [1, 3]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: A warm shield burns for 1d6 and 1 a level, and the blow still lands
    scenario:
      sides: &apart {b: [{name: B, creature: brute, at: [2, 3]}]}
      script:
        rolls: {B: [15]}
        orders: {A: {1: &warm [cast: {spell: fire_shield, variant: warm}]}, B: {1: &step_in [step: [1, 3], attack: A]}}
    expect:
      - {event: damage, target: A}
      - {event: damage, source: A, target: B, parts: [{dice: 1d6+9, type: fire}]}

  - name: A chill shield deals cold, and adds no more than 15
    scenario:
      creatures: {mage: {caster: {level: 20}}}
      sides: *apart
      script:
        rolls: {B: [15]}
        orders: {A: {1: &chill [cast: {spell: fire_shield, variant: chill}]}, B: {1: *step_in}}
    expect: [{event: damage, target: B, parts: [{dice: 1d6+15, type: cold}]}]

  - name: A fire shield answers each hit and no miss
    scenario:
      creatures: {brute: {base_attack: 11}}
      sides: &shielded {a: [{name: A, creature: mage, at: [0, 3], spells: [fire_shield]}]}
      script: {rolls: {B: [15, 1, 15]}, orders: {B: {1: [full_attack: A]}}}
    count: [{of: {event: damage, target: B}, is: 2}]

  - name: A fire shield spares one who shoots or has a reach weapon
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3], spells: [fire_shield]}], b: [{name: B, creature: brute, at: [2, 3]}]}
      max_rounds: 2
      script:
        rolls: {B: [15, 15]}
        orders: {B: {1: [attack: {target: A, using: longspear}], 2: [attack: {target: A, using: shortbow}]}}
    count: [{of: {event: damage, target: A}, is: 2}, {of: {event: damage, target: B}, is: 0}]

  - name: A fire shield burns one who bites from 10 feet
    scenario:
      creatures: {beast: {hit_dice: 9d8, hp: 200, size: large, base_attack: 6, natural_weapons: [bite], archetype: idle}}
      sides: {a: [{name: A, creature: mage, at: [0, 3], spells: [fire_shield]}], b: [{name: B, creature: beast, at: [2, 3]}]}
      script: {rolls: {B: [15]}, orders: {B: {1: [attack: A]}}}
    expect: [{event: damage, target: B}]

  - name: A fire shield burns one who delivers a spell by touch
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3], spells: [fire_shield]}], b: [{name: B, creature: mage, at: [2, 3]}]}
      script: {rolls: {B: [15]}, orders: {B: {1: [cast: {spell: shocking_grasp, hold: true}, step: [1, 3], cast: {spell: shocking_grasp, target: A}]}}}
    expect: [{event: damage, target: A}, {event: damage, target: B}]

  - name: Spell resistance stops a fire shield
    scenario:
      creatures: {brute: {spell_resistance: 20}}
      sides: *apart
      script: {rolls: {A: [10], B: [15]}, orders: {A: {1: *warm}, B: {1: *step_in}}}
    expect: [{event: check, actor: A, bonus: 9, dc: 20, success: false}]
    never: [{event: damage, target: B}]

  - name: A warm shield halves cold and not fire
    scenario:
      sides: &duel {b: [{name: B, creature: mage, at: [10, 3]}]}
      max_rounds: 2
      script:
        rolls: {A: [1, 1]}
        orders:
          A: {1: *warm}
          B: {1: &cone [cast: {spell: cone_of_cold, at: [0, 3]}], 2: &ball [cast: {spell: fireball, at: [0, 3]}]}
    expect:
      - {event: damage, target: A, parts: [{type: cold, halved: true}]}
      - {event: damage, target: A, parts: [{type: fire, halved: false}]}

  - name: A chill shield halves fire, and a Reflex save leaves none
    scenario:
      creatures: {mage: {spells: {fire_shield: 1, fireball: 2}}}
      sides: *duel
      max_rounds: 2
      script: {rolls: {A: [1, 20]}, orders: {A: {1: *chill}, B: {1: *ball, 2: *ball}}}
    expect: [{event: damage, target: A, round: 1, parts: [{halved: true}]}, {event: save, success: true}]
    never: [{event: damage, round: 2, amount: {min: 1}}]

  - name: A fire shield lasts a round a level
    scenario:
      sides: *apart
      max_rounds: 10
      script: {orders: {A: {1: *warm}}}
    expect: [{event: effect, active: false, round: 10}]

  - name: Level 9 gives 1d4+3 images, and each hit on one ends it
    fights: 20
    scenario:
      creatures: {brute: {base_attack: 20, weapons: [dagger]}, mage: {hp: 900}}
      sides: *apart
      max_rounds: 8
      script:
        orders:
          A: {1: [cast: mirror_image]}
          B: {1: *step_in, 2: &full [full_attack: A], 3: *full, 4: *full, 5: *full, 6: *full, 7: *full, 8: *full}
    count: [{of: {event: lose_decoy}, is: {min: 4, max: 7}}]
    expect: [{event: effect, effect: mirror_image, active: false}]

  # At level 21 the roll is always over 7, so there are 8 images, and 1 attack in 9 goes at the caster.
  - name: There are at most eight images, and an attack picks among all at random
    fights: 400
    scenario:
      creatures: {mage: {caster: {level: 21}}}
      sides: *apart
      script: {orders: {A: {1: [cast: mirror_image]}, B: {1: *step_in}}}
    share: [{of: {event: attack, decoy: false}, is: {min: 0.07, max: 0.16}}]

  - name: An image has the AC of size and Dexterity alone
    fights: 20
    scenario:
      creatures: {mage: {size: small, natural_armor: 5}}
      sides: *apart
      script: {orders: {A: {1: [cast: mirror_image]}, B: {1: *step_in}}}
    share: [{of: {event: attack, decoy: true, ac: 13}, is: {min: 0.5}}]
    never: [{event: attack, decoy: true, ac: {min: 14}}]

  - name: Images draw off magic missiles, and a fireball leaves them
    fights: 10
    scenario:
      creatures: {mage: {caster: {level: 21}}}
      sides: *duel
      max_rounds: 2
      script: {orders: {A: {1: [cast: mirror_image]}, B: {1: *ball, 2: [cast: {spell: magic_missile, target: A}]}}}
    expect: [{event: damage, target: A, round: 1}, {event: lose_decoy, round: 2}]
    never: [{event: lose_decoy, round: 1}]

  - name: Images do not fool the blind
    fights: 10
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 3], spells: [mirror_image]}]
        b: [{name: B, creature: brute, at: [1, 3], conditions: [blinded]}]
      script: {orders: {B: {1: [attack: A]}}}
    expect: [{event: attack, decoy: false}]

  - name: Images do nothing for the invisible
    fights: 10
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3], spells: [mirror_image, invisibility]}]}
      script: {orders: {B: {1: [attack: A]}}}
    expect: [{event: attack, decoy: false}]

  - name: One failed save against sanctuary bars every attack while it lasts
    scenario:
      sides: *apart
      max_rounds: 2
      script:
        rolls: {B: [14]}
        orders: {A: {1: &ward [cast: {spell: sanctuary, target: A}]}, B: {1: *step_in, 2: *full}}
    expect: [{event: save, actor: B, save: will, dc: 15, success: false}]
    count: [{of: {event: save}, is: 1}, {of: {event: attack}, is: 0}]

  - name: One made save against sanctuary frees every attack
    scenario:
      sides: *apart
      max_rounds: 2
      script: {rolls: {B: [15]}, orders: {A: {1: *ward}, B: {1: *step_in, 2: *full}}}
    count: [{of: {event: save, dc: 15}, is: 1}, {of: {event: attack}, is: 3}]

  - name: Sanctuary stops a targeted spell and not an area
    scenario:
      sides: *duel
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: *ward}, B: {1: [cast: {spell: magic_missile, target: A}], 2: *ball}}}
    expect: [{event: save, actor: B, success: false}, {event: damage, target: A, round: 2}]
    never: [{event: damage, round: 1}]

  - name: One under sanctuary does not break it for an attack of opportunity
    scenario:
      creatures: {mage: {archetype: average}}
      script: {orders: {A: {1: [cast: {spell: sanctuary, target: A, defensively: true}]}, B: {1: [move: [5, 3]]}}, rolls: {A: [20]}}
    expect: [{event: effect, effect: sanctuary, active: true}, {event: move, actor: B}]
    never: [{event: attack}]

  - name: Sanctuary stops a grab
    scenario:
      creatures: {brute: {feats: [improved_grapple]}}
      sides: *apart
      script: {rolls: {B: [1]}, orders: {A: {1: *ward}, B: {1: [step: [1, 3], grapple: A]}}}
    expect: [{event: save, actor: B, success: false}]
    never: [{event: attack, actor: B}, {event: contest}]

  - name: Sanctuary outlasts a cure, and ends with a harmful spell
    scenario:
      sides: *duel
      max_rounds: 3
      script:
        orders: {A: {1: *ward, 2: [cast: {spell: cure_light_wounds, target: A}], 3: [cast: {spell: doom, target: B}]}}
    expect: [{event: effect, effect: sanctuary, active: false, round: 3}]

  - name: One who failed against sanctuary may strike once its subject has
    scenario:
      sides: *apart
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: *ward, 2: [attack: B]}, B: {1: *step_in, 2: [attack: A]}}}
    expect: [{event: effect, effect: sanctuary, active: false}, {event: attack, actor: B, round: 2}]

  - name: A second casting of sanctuary calls for a new save
    scenario:
      creatures: {mage: {spells: {sanctuary: 2}}}
      sides: {b: [{name: B, creature: brute, at: [5, 3]}]}
      max_rounds: 2
      script:
        rolls: {B: [20, 2, 1]}
        orders: {A: {1: *ward, 2: *ward}, B: {1: &shoot [attack: {target: A, using: shortbow}], 2: *shoot}}
    expect: [{event: save, success: true, round: 1}, {event: save, success: false, round: 2}]

  - name: Fly gives 60 feet, and half that upwards
    scenario:
      sides: &far {b: [{name: B, creature: brute, at: [15, 0]}]}
      max_rounds: 4
      script:
        orders:
          A:
            1: &fly [cast: {spell: fly, target: A}]
            2: [total_defense, move: {height: 35}]
            3: [total_defense, move: {height: 30}]
            4: [total_defense, move: {to: [12, 3]}]
    expect: [{event: refused, round: 2}, {event: move, height: 30, round: 3}, {event: move, to: [12, 3], feet: 60}]

  - name: Fly gives 40 feet in heavy armor
    scenario:
      creatures: {brute: {armor: [full_plate]}}
      sides: {b: [{name: B, creature: brute, at: [15, 0], height: 10, spells: [fly]}]}
      max_rounds: 2
      script: {orders: {B: {1: [total_defense, move: {to: [6, 0]}], 2: [total_defense, move: {to: [7, 0]}]}}}
    expect: [{event: refused, round: 1}, {event: move, feet: 40, round: 2}]

  - name: One under fly can charge and cannot run
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 3], height: 5, spells: [fly]}]
        b: [{name: B, creature: brute, at: [15, 3]}]
      max_rounds: 2
      script: {orders: {A: {1: [run: [4, 3]], 2: [charge: B]}}}
    expect: [{event: refused, round: 1}, {event: attack, actor: A, round: 2}]

  - name: When fly runs out after a minute a level its subject sinks unhurt
    scenario:
      sides: {a: [{name: A, creature: mage, at: [0, 3], height: 50, spells: [fly: {caster_level: 1}]}]}
      rules: {standoff_rounds: 20}
      max_rounds: 12
    expect: [{event: move, actor: A, height: 0, round: {min: 10, max: 11}}]
    never: [{event: damage}]

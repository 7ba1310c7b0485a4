# How spells of levels 0 to 3 meet other spells, items and creatures.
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
  - name: A wand does nothing in silence
    scenario:
      items: {stick: {wand: mage_armor}}
      creatures: {mage: {spells: [silence], items: [stick]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: silence, variant: spot, at: [1, 3]}], 2: [use_item: {item: stick, target: A}]}}}
    expect: [{event: disrupted, round: 2}]

  - name: True strike outlasts a magic missile, and counts for one attack roll
    scenario:
      creatures: {mage: {spells: [true_strike], specials: [dart], base_attack: 6}}
      specials: {dart: {action: free, affects: target, range: 30, effects: [damage: 1]}}
      sides: &close {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: true_strike, use_special: {special: dart, target: B}], 2: [full_attack: B]}}}
    expect: [{event: attack, bonus: 26}, {event: attack, bonus: 1}]

  - name: Guidance is spent on one attack roll
    scenario:
      creatures: {mage: {spells: [guidance], base_attack: 6}}
      sides: *close
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: guidance, variant: first, target: A}], 2: [full_attack: B]}}}
    expect: [{event: attack, bonus: 7}, {event: attack, bonus: 1}]

  - name: Produce flame gives two attacks in a full round at a base attack of 6
    scenario:
      creatures: {mage: {spells: [produce_flame], base_attack: 6}}
      max_rounds: 2
      script:
        orders:
          A:
            1: [cast: {spell: produce_flame, variant: kindle}]
            2:
              - cast: {spell: produce_flame, variant: first_hurl, target: B}
              - cast: {spell: produce_flame, variant: second_hurl, target: B}
              - cast: {spell: produce_flame, variant: second_hurl, target: B}
    expect: [{event: attack, bonus: 6}, {event: attack, bonus: 1}, {event: refused}]
    count: [{of: {event: attack}, is: 2}]

  - name: A flaming sphere at rest costs its caster no action
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      max_rounds: 3
      script:
        orders: {A: {1: [cast: {spell: flaming_sphere, at: [4, 3]}], 2: [cast: {spell: flaming_sphere, variant: rest}], 3: [move: [2, 3], attack: B]}}
    expect: [{event: attack, actor: A, round: 3}]

  - name: A flaming sphere goes out beyond its range
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      map: 60x7
      sides: {b: [{<<: *b, at: [58, 3]}]}
      max_rounds: 2
      # Its range is 160 feet, and it rolls 30 feet a round.
      script: {orders: {A: {1: [cast: {spell: flaming_sphere, at: [23, 3]}]}}}
    expect: [{event: vanish, round: 2}]

  - name: Darkness ends faerie fire
    scenario:
      creatures: {mage: {spells: [darkness]}, dummy: {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [faerie_fire]}}
      max_rounds: 2
      script: {orders: {B: {1: [cast: {spell: faerie_fire, at: [1, 3]}]}, A: {2: [cast: {spell: darkness, variant: dispel, target: A}]}}}
    expect: [{event: effect, target: A, active: true}, {event: effect, target: A, active: false, round: 2}]

  - name: A ray of fire sets a web alight
    scenario:
      creatures: {mage: {spells: [web, scorching_ray]}}
      sides: {b: [{<<: *b, at: [6, 3]}]}
      max_rounds: 2
      script: {rolls: {A: [19], B: [2]}, orders: {A: {1: [cast: {spell: web, at: [10, 3]}], 2: [cast: {spell: scorching_ray, target: B}]}}}
    count: [{of: {event: damage, parts: [{dice: 2d4}]}, is: 1}]

  - name: Calm animals takes one kind
    scenario:
      creatures: {mage: {spells: [calm_animals]}}
      sides: {b: [{name: B, creature: wolf, at: [6, 3], archetype: idle}, {name: C, creature: dog, at: [6, 4], archetype: idle}]}
      script: {orders: {A: {1: [cast: {spell: calm_animals, variant: wolf, at: [6, 3]}]}}}
    count: [{of: {condition: becalmed}, is: 1}]

  - name: An undead that was summoned before the ground is consecrated stays
    scenario:
      specials: {raise: {affects: place, range: 100, effects: [summon: statue]}}
      creatures:
        mage: {spells: [consecrate]}
        dummy: {specials: [raise]}
        statue: {type: undead, hit_dice: 2d12, abilities: {con: none}, archetype: idle}
      sides: &far {b: [{<<: *b, at: [12, 3]}]}
      max_rounds: 3
      script: {orders: {A: {2: [cast: {spell: consecrate, variant: ground, at: [2, 3]}]}, B: {1: [use_special: {special: raise, at: [2, 3]}]}}}
    expect: [{event: condition, target: Statue 1, condition: on_consecrated_ground}]
    never: [{event: condition, condition: banished}]

  - name: A summoned wolf cannot enter a magic circle
    scenario:
      specials: {call: {affects: place, range: 100, effects: [summon: rash_wolf]}}
      creatures: {rash_wolf: {extends: wolf, archetype: mindless}, mage: {spells: [magic_circle_against_evil]}, dummy: {specials: [call]}}
      sides: *far
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: magic_circle_against_evil, target: A}]}, B: {1: [use_special: {special: call, at: [6, 3]}]}}}
    expect: [{event: condition, condition: kept_from_circle}]
    never: [{event: attack}]

  - name: One in gaseous form uses no special
    scenario:
      specials: {glow: {effects: [temporary_hp: 5]}}
      creatures: {mage: {spells: [gaseous_form], specials: [glow]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: gaseous_form, target: A}], 2: [use_special: glow]}}}
    expect: [{event: refused, round: 2}]

  - name: A vampire that is a mist can take its body again
    scenario:
      creatures: {mage: {specials: [vampire_gaseous_form]}}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: {special: vampire_gaseous_form, variant: mist}], 2: [use_special: {special: vampire_gaseous_form, variant: solid}]}}}
    expect: [{event: effect, active: false, round: 2}]

  - name: A flaming sphere rolls 30 feet a round, and burns at the end of that
    scenario:
      creatures: {mage: {spells: [flaming_sphere]}}
      sides: {b: [{<<: *b, at: [14, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: flaming_sphere, at: [2, 3]}]}}}
    expect: [{event: save, round: 2}]
    count: [{of: {event: save}, is: 1}, {of: {event: move, round: 1}, is: 1}]

  - name: A fifth of the spells that one who blinks casts on an ally fail
    fights: 400
    scenario:
      creatures: {mage: {spells: [blink, haste]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 5]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: blink], 2: [cast: {spell: haste, target: C}]}}}
    share: [{of: {event: disrupted}, is: {min: 0.13, max: 0.27}}]

  - name: Daylight undoes a darkness that is cast into it
    fights: 30
    scenario:
      creatures: {mage: {spells: [daylight, darkness]}}
      sides: *close
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: daylight, at: [1, 3]}], 2: [cast: {spell: darkness, at: [1, 3]}]}, B: {2: [attack: A]}}}
    never: [{condition: in_darkness}]

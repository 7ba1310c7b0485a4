# Single clauses of spells of levels 0 and 1, and of the lists of summoned creatures.
common:
  creatures:
    # Its DCs are 13 and the spell's level.
    mage:
      hit_dice: 7d8
      hp: 100
      caster: {level: 7, ability: wis}
      abilities: {wis: 16}
      weapons: [longsword: {damage: 5}]
      switches: [no_opportunities]
      archetype: idle
    # It has AC 10, no bonus on any roll, and a sword that always deals 5.
    dummy: {hit_dice: 2d8, hp: 100, weapons: [longsword: {damage: 5}], switches: [no_opportunities], archetype: idle}
  map: 20x7
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [4, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: A wild animal has no save against calm animals
    scenario:
      creatures: {mage: {spells: [calm_animals]}, dummy: {type: animal, abilities: {int: 2}}}
      script: &calm {orders: {A: {1: [cast: {spell: calm_animals, variant: one, target: B}]}}}
    expect: [{event: condition, condition: becalmed, active: true}]
    never: [{event: save}]

  - name: A dire animal has a save against calm animals
    scenario:
      creatures: {mage: {spells: [calm_animals]}}
      sides: {b: [{<<: *b, creature: dire_rat, archetype: idle}]}
      script: {<<: *calm, rolls: {B: [20]}}
    expect: [{event: save, dc: 14, success: true}]
    never: [{condition: becalmed}]

  - name: A trained animal has a save against calm animals
    scenario:
      creatures: {mage: {spells: [calm_animals]}, dummy: {type: animal, abilities: {int: 2}, templates: [trained]}}
      script: {<<: *calm, rolls: {B: [13]}}
    expect: [{event: save, dc: 14, success: false}, {event: condition, condition: becalmed, active: true}]

  - name: A foe who comes near gives the fascinated a new save at the spell's DC
    scenario:
      creatures: {mage: {spells: [hypnotism]}}
      max_rounds: 2
      script:
        rolls: {B: [2, 14]}
        orders: {A: {1: &drone [cast: {spell: hypnotism, at: [5, 3]}], 2: [cast: {spell: hypnotism, at: [5, 3]}, move: [1, 3], move: [2, 3]]}}
    expect:
      - {event: condition, condition: held_rapt, active: true}
      - {event: save, actor: B, dc: 14, success: true}
      - {event: condition, condition: held_rapt, active: false, round: 2}

  - name: An area spell that does no damage still breaks fascination
    scenario:
      creatures: {mage: {spells: [hypnotism, bane]}}
      max_rounds: 2
      script: {rolls: {B: [2, 20]}, orders: {A: {1: *drone, 2: [cast: {spell: hypnotism, at: [5, 3]}, cast: bane]}}}
    expect: [{event: save, against: bane}, {event: condition, condition: held_rapt, active: false, round: 2}]

  - name: Death ward stops all of a chill touch
    scenario:
      creatures: {mage: {spells: [chill_touch]}}
      sides: {b: [{<<: *b, at: [1, 3], spells: [death_ward]}]}
      script: {rolls: {A: [15]}, orders: {A: {1: &chill [cast: {spell: chill_touch, variant: living, target: B}]}}}
    expect: [{event: unaffected, target: B}]
    never: [{event: save}, {event: damage}]

  - name: Another spell ends what is left of a chill touch
    scenario:
      creatures: {mage: {spells: [chill_touch, virtue]}}
      sides: &close {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 5
      script:
        rolls: {A: [15, 15, 15]}
        orders: {A: {1: *chill, 2: &again [cast: {spell: chill_touch, variant: living_again, target: B}], 3: *again, 4: [cast: {spell: virtue, target: A}], 5: *again}}
    expect: [{event: damage, round: 3}, {event: refused, round: 5}]

  - name: One who is told to flee does so
    scenario:
      creatures: {mage: {spells: [command]}, dummy: {archetype: average}}
      sides: *close
      script: &flee {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: flee, target: B}]}}}
    expect: [{event: move, actor: B}]
    never: [{event: attack}]

  - name: One who is told to flee and has nowhere to go fights on
    scenario:
      creatures: {mage: {spells: [command]}}
      map: 2x1
      sides: {a: [{<<: *a, at: [0, 0]}], b: [{<<: *b, at: [1, 0]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: flee, target: B}]}, B: {1: [attack: A]}}}
    expect: [{event: attack, actor: B}]

  - name: One who is told to approach and cannot move acts as it likes
    scenario:
      creatures: {mage: {spells: [command]}, dummy: {switches: [immobile], weapons: [longbow]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: approach, target: B}]}, B: {1: [attack: A]}}}
    expect: [{event: attack, actor: B}]

  - name: One who is told to fall can still crawl
    scenario:
      creatures: {mage: {spells: [command]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command, variant: fall, target: B}]}, B: {1: [move: [3, 3]]}}}
    expect: [{event: condition, condition: prone, active: true}, {event: move, actor: B, to: [3, 3]}]

  - name: Enlarge person takes 2 Dexterity and 1 for size from AC
    scenario:
      creatures: {mage: {spells: [enlarge_person]}, dummy: {weapons: [longbow]}}
      max_rounds: 2
      script: &grow {orders: {A: {1: &enlarge [cast: {spell: enlarge_person, target: A}], 2: *enlarge}, B: {2: [attack: A]}}}
    expect: [{event: attack, actor: B, ac: 8}]

  - name: One who has no room to be enlarged keeps its Dexterity
    scenario:
      creatures: {mage: {spells: [enlarge_person]}}
      map: 2x1
      sides: {a: [{<<: *a, at: [0, 0]}], b: [{<<: *b, at: [1, 0]}]}
      max_rounds: 2
      script: *grow
    expect: [{event: attack, actor: B, ac: 10}]

  - name: One who is hurt while it walks on grease needs another Balance check
    scenario:
      creatures: {mage: {spells: [grease], switches: []}}
      sides: {a: [*a, {name: C, creature: mage, at: [4, 4]}], b: [{<<: *b, at: [6, 3]}]}
      script:
        initiative: [C, A, B]
        rolls: {B: [10, 9], C: [15]}
        orders: {A: {1: [cast: {spell: grease, at: [5, 3]}]}, B: {1: [move: [[5, 3], [4, 3]]]}}
    expect:
      - {event: save, save: balance, success: true}
      - {event: damage, target: B}
      - {event: save, save: balance, dc: 10, success: false}
      - {event: condition, target: B, condition: prone, active: true}

  - name: An undead creature that saves against hide from undead does so for all the warded
    scenario:
      creatures: &undead {mage: {spells: [hide_from_undead]}, dummy: {type: undead, abilities: {con: none, dex: 14}}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 2]}], b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        initiative: [A, C, B]
        rolls: {B: [14]}
        orders: {A: {1: [cast: {spell: hide_from_undead, targets: [A, C]}]}, B: {1: [attack: A], 2: [attack: C]}}
    expect: [{event: save, dc: 14, success: true}, {event: attack, target: A}, {event: attack, target: C}]
    count: [{of: {event: save}, is: 1}]

  - name: The warded strike once unseen at an undead creature that fails its save
    scenario:
      creatures: *undead
      sides: *close
      max_rounds: 3
      script: {rolls: {B: [13]}, orders: {A: {1: [cast: {spell: hide_from_undead, target: A}], 2: [attack: B], 3: [attack: B]}}}
    expect: &unseen [{event: attack, round: 2, bonus: 2, ac: 10}, {event: attack, round: 3, bonus: 0, ac: 12}]

  - name: The warded strike once unseen at an animal
    scenario:
      creatures: {mage: {spells: [hide_from_animals]}, dummy: {type: animal, abilities: {dex: 14}}}
      sides: *close
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: hide_from_animals, target: A}], 2: [attack: B], 3: [attack: B]}}}
    expect: *unseen

  - name: Magic fang works on the fist of one with no training
    scenario:
      creatures: {mage: {spells: [magic_fang], weapons: []}}
      sides: *close
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: magic_fang, target: A}], 2: [attack: {target: B, using: unarmed_strike}]}}}
    expect: [{event: attack, actor: A, bonus: 1}]

  - name: True strike is spent on the first of two rays
    scenario:
      creatures: {mage: {spells: [true_strike, scorching_ray]}}
      max_rounds: 2
      script: {rolls: {A: [10, 10]}, orders: {A: {1: [cast: true_strike], 2: &rays [cast: {spell: scorching_ray, target: B}]}}}
    expect: [{event: attack, bonus: 20}, {event: attack, bonus: 0}]

  - name: Guidance is spent on the first of two rays
    scenario:
      creatures: {mage: {spells: [guidance, scorching_ray]}}
      max_rounds: 2
      script: {rolls: {A: [10, 10]}, orders: {A: {1: [cast: {spell: guidance, variant: attack, target: A}], 2: *rays}}}
    expect: [{event: attack, bonus: 1}, {event: attack, bonus: 0}]

  - name: Sanctuary does not stop a spell whose effect is a ray
    scenario:
      creatures: {mage: {spells: [ray_of_frost]}}
      sides: {b: [{<<: *b, spells: [sanctuary]}]}
      script: {orders: {A: {1: [cast: {spell: ray_of_frost, target: B}]}}}
    expect: [{event: attack, actor: A}]
    never: [{event: save}]

  - name: Shocking grasp has +3 against a chain devil
    scenario:
      creatures: {mage: {spells: [shocking_grasp]}}
      sides: {b: [{<<: *b, creature: chain_devil, at: [1, 3], archetype: idle}]}
      script: {rolls: {A: [20]}, orders: {A: {1: [cast: {spell: shocking_grasp, target: B}]}}}
    expect: [{event: attack, actor: A, bonus: 3}]

  - name: Protection from evil does not drive out a spirit that is in the body already
    scenario:
      specials: {ghost_malevolence: {affects: target, range: 30, effects: [condition: dazed]}}
      creatures: {mage: {spells: [protection_from_evil]}, dummy: {specials: [ghost_malevolence]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 2]}]}
      script:
        initiative: [B, A, C]
        orders: {B: {1: [use_special: {special: ghost_malevolence, target: C}]}, A: {1: [cast: {spell: protection_from_evil, target: C}]}}
    expect: [{event: condition, condition: dazed, active: true}, {event: effect, effect: protection_from_evil, active: true}]
    never: [{event: condition, condition: dazed, active: false}]

  - name: A summoned swarm cannot hurt the protected
    scenario:
      spells: {call: {level: 1, affects: place, range: close, effects: [summon: rat_swarm]}}
      creatures: {dummy: &caller {caster: {level: 1, ability: wis}, abilities: {wis: 11}, spells: [call]}}
      sides: &protected {a: [{<<: *a, spells: [protection_from_evil]}]}
      script: {orders: {B: {1: [cast: {spell: call, at: [0, 3]}]}}}
    expect: [{event: use_special, special: swarm_attack, targets: [A]}]
    never: [{event: damage, target: A}]

  - name: An attack on a good summoned creature does not end the barrier of protection from evil
    scenario:
      spells: {call: {level: 1, affects: place, range: close, effects: [summon: celestial_dog]}}
      specials: {prick: {affects: {aura: 10}, only: enemies, effects: [damage: 1]}}
      creatures: {mage: {specials: [prick]}, dummy: *caller}
      sides: *protected
      max_rounds: 2
      script: {orders: {B: {1: [cast: {spell: call, at: [1, 3]}]}, A: {2: [use_special: prick]}}}
    expect: [{event: damage, target: Celestial Dog 1}]
    never: [{condition: past_its_barrier}]

  - name: The sixth list of nature's allies has a pixie with no special arrows
    scenario:
      creatures: {mage: {spells: [summon_natures_ally_vi]}}
      max_rounds: 4
      script: {orders: {A: {1: &pixie [cast: {spell: summon_natures_ally_vi, variant: pixie, at: [2, 3]}], 2: *pixie}}}
    expect: [{event: summon, actor: A}]
    never: [{using: pixie_sleep_arrow}]

  - name: Guidance is spent on the first Balance check
    scenario:
      creatures: {mage: {spells: [grease]}, dummy: {caster: {level: 1, ability: wis}, spells: [guidance]}}
      sides: {b: [{<<: *b, at: [6, 3]}]}
      max_rounds: 2
      script:
        rolls: {B: [15, 15]}
        orders:
          A: {1: &greases [cast: {spell: grease, variant: floor, at: [5, 3]}]}
          B: {1: [cast: {spell: guidance, variant: first, target: B}, move: [5, 3]]}
    expect: [{event: save, save: balance, bonus: 1}, {event: save, save: ref, bonus: 0}]

  - name: One who walks on grease with 4 ranks in Balance is flat-footed
    scenario:
      creatures: {mage: {spells: [grease]}, dummy: {skills: {balance: 4}}}
      sides: {b: [{<<: *b, at: [6, 3]}]}
      max_rounds: 2
      script: &walks_on_grease {rolls: {B: [15]}, orders: {A: {1: *greases}, B: {1: [move: [5, 3]]}}}
    expect: [{condition: balancing, active: true}, {target: B, condition: flat_footed, active: true}, {target: B, condition: flat_footed, active: false}]

  - name: One who walks on grease with 5 ranks in Balance is not flat-footed
    scenario:
      creatures: {mage: {spells: [grease]}, dummy: {skills: {balance: 5}}}
      sides: {b: [{<<: *b, at: [6, 3]}]}
      script: *walks_on_grease
    expect: [{condition: balancing, active: true}]
    never: [{condition: flat_footed, active: true, round: 1}]

  - name: Hide from animals ends for all when one attacks, and not when one dies
    scenario:
      specials: {slay: {affects: target, range: 60, effects: [condition: dead]}}
      creatures: {mage: {spells: [hide_from_animals]}, dummy: {specials: [slay]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 2]}, {name: D, creature: mage, at: [0, 4]}], b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: hide_from_animals, targets: [A, C, D]}], 2: [attack: B]}
          B: {1: [use_special: {special: slay, target: D}]}
    expect: [{event: effect, target: C, effect: hide_from_animals, active: false, round: 2}]

  - name: An acid splash is a ranged attack and no ray
    scenario:
      creatures:
        mage: {spells: [acid_splash]}
        dummy:
          triggers:
            - {trigger: targeted, requires: moment.using.ray or not moment.using.ranged, affects: self, effects: [cancel: true]}
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: acid_splash, target: B}]}}}
    expect: [{event: damage, target: B}]

  - name: To hurl a flame provokes an attack of opportunity
    scenario:
      creatures: {mage: {spells: [produce_flame]}, guard: {hit_dice: 2d8, hp: 100, weapons: [longsword]}}
      sides: {b: [{name: B, creature: guard, at: [4, 3]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: produce_flame, variant: kindle}], 2: [cast: {spell: produce_flame, variant: hurl, target: B}]}
          B: {1: [move: [1, 3]]}
    expect: [{event: attack, actor: B, round: 2}, {event: attack, actor: A, round: 2}]

  - name: Faerie fire leaves the concealment of darkness
    fights: 400
    scenario:
      creatures: {mage: {spells: [faerie_fire], base_attack: 30}}
      sides: {b: [{<<: *b, at: [1, 3], conditions: [in_darkness], spells: [displacement]}]}
      max_rounds: 2
      script: {rolls: {A: [10]}, orders: {A: {1: [cast: {spell: faerie_fire, at: [2, 3]}], 2: [attack: B]}}}
    share: [{of: {event: damage}, is: {min: 0.74, max: 0.86}}]

  - name: True strike has no miss chance for concealment
    fights: 20
    scenario:
      creatures: {mage: {spells: [true_strike]}}
      sides: {b: [{<<: *b, at: [1, 3], spells: [displacement]}]}
      max_rounds: 2
      script: {rolls: {A: [10]}, orders: {A: {1: [cast: true_strike], 2: [attack: B]}}}
    expect: [{event: damage, target: B}]

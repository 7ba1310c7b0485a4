# True dragons. Every DC is the one in the SRD's tables by age.
common:
  creatures:
    played_juvenile_silver_dragon: {extends: juvenile_silver_dragon, missing: []}
    # It has no bonus on saves.
    hero: {hit_dice: 10d10, hp: 900, weapons: [longsword], archetype: idle}
    small_hero: {extends: hero, size: small}
    large_hero: {extends: hero, size: large}
  rules: {massive_damage: 0}
  map: 40x14
  max_rounds: 1
  script: {initiative: [Dragon]}

cases:
  - name: A wyrmling brass dragon breathes 1d6 fire at DC 13
    scenario:
      sides: &brass
        a: [{name: Dragon, creature: wyrmling_brass_dragon, at: [0, 0], archetype: idle}]
        b: [&near {name: Hero, creature: hero, at: [2, 0]}]
      script: {orders: {Dragon: {1: [use_special: {special: fire_line_breath, target: Hero}]}}}
    expect: [{event: save, save: ref, dc: 13}, {event: damage, parts: [{dice: 1d6, type: fire}]}]

  - name: Sleep gas takes a creature of any Hit Dice
    scenario:
      sides: *brass
      script: {rolls: {Hero: [12]}, orders: {Dragon: {1: [use_special: {special: sleep_breath, target: Hero}]}}}
    expect: [{event: save, save: will, dc: 13, success: false}, {event: condition, target: Hero, condition: asleep}]

  - name: Two breaths share one recharge
    scenario:
      sides: *brass
      max_rounds: 2
      script:
        rolls: {Hero: [20]}
        orders:
          Dragon:
            1: [use_special: {special: sleep_breath, target: Hero}]
            2: [use_special: {special: fire_line_breath, target: Hero}]
    expect:
      - {round: 1, changes: {Dragon: {specials: [{name: fire_line_breath, ready: false}, {name: sleep_breath, ready: false}]}}}
      - {event: refused, round: 2, reason: that has not recharged}

  - name: Repulsion gas makes a foe move away
    scenario:
      sides: {a: [{name: Dragon, creature: wyrmling_bronze_dragon, at: [0, 0], archetype: idle}], b: [*near]}
      script: {rolls: {Hero: [13]}, orders: {Dragon: {1: [use_special: {special: repulsion_breath, target: Hero}]}}}
    expect: [{event: save, save: will, dc: 14, success: false}, {event: move, actor: Hero}]

  - name: Slow gas calls for a Fortitude save
    scenario:
      sides: {a: [{name: Dragon, creature: young_copper_dragon, at: [0, 0], archetype: idle}], b: [*near]}
      script: {rolls: {Hero: [16]}, orders: {Dragon: {1: [use_special: {special: slow_breath, target: Hero}]}}}
    expect: [{event: save, save: fort, dc: 17, success: false}, {event: condition, condition: slowed}]

  - name: Weakening gas takes a point of Strength for each age category
    scenario:
      sides:
        a: [{name: Dragon, creature: juvenile_gold_dragon, at: [0, 0], archetype: idle}]
        b: [&off {name: Hero, creature: hero, at: [7, 1]}]
      script: {rolls: {Hero: [2]}, orders: {Dragon: {1: [use_special: {special: weakening_breath, target: Hero}]}}}
    expect: [{event: save, save: fort, dc: 22}, {event: ability_damage, ability: str, amount: 4}]

  - name: A young silver dragon's gas paralyzes for at least 4 rounds
    fights: 20
    scenario:
      sides: {a: [{name: Dragon, creature: young_silver_dragon, at: [0, 0], archetype: idle}], b: [*near]}
      max_rounds: 4
      script: {rolls: {Hero: [2]}, orders: {Dragon: {1: [use_special: {special: paralyzing_breath, target: Hero}]}}}
    expect: [{event: save, save: fort, dc: 18}, {event: condition, condition: paralyzed, active: true}]
    never: [{event: condition, condition: paralyzed, active: false}]

  - name: A Colossal dragon's cone is 70 feet long
    scenario:
      sides:
        a: [{name: Dragon, creature: great_wyrm_red_dragon, at: [0, 0], archetype: idle}]
        b: [{name: Hero, creature: hero, at: [19, 2]}, {name: Far, creature: hero, at: [21, 2]}]
      script: {orders: {Dragon: {1: [use_special: {special: fire_breath, target: Hero}]}}}
    expect: [{event: save, actor: Hero, save: ref, dc: 40}, {event: damage, parts: [{dice: 24d10}]}]
    never: [{event: damage, target: Far}]

  - name: A dragon in the air frightens without attacking
    scenario:
      sides: &adult {a: [{name: Dragon, creature: adult_black_dragon, at: [0, 0], archetype: idle}], b: [*off]}
      script: {rolls: {Hero: [19]}, orders: {Dragon: {1: [move: {to: [6, 0], height: 30}]}}}
    expect: [{event: save, save: will, dc: 20, success: false}, {event: condition, condition: shaken}]

  - name: One that walks does not
    scenario:
      sides: *adult
      script: {orders: {Dragon: {1: [move: [3, 0]]}}}
    never: [{event: save}]

  - name: One save against its presence holds for its attacks and its flight
    scenario:
      sides: *adult
      max_rounds: 2
      script:
        rolls: {Hero: [20]}
        orders: {Dragon: {1: [move: {to: [6, 0], height: 15}], 2: [cast: {spell: magic_missile, target: Hero}]}}
    count: [{of: {event: save}, is: 1}]

  - name: A Gargantuan dragon crushes a Medium foe
    scenario:
      sides: &wyrm {a: [{name: Dragon, creature: wyrm_black_dragon, at: [0, 0], archetype: idle}], b: [*off]}
      script: {orders: {Dragon: {1: [use_special: {special: crush, target: Hero}]}}, rolls: {Hero: [2]}}
    expect:
      - {event: save, save: ref, dc: 34}
      - {event: damage, target: Hero, parts: [{dice: 4d6+18}]}
      - {event: condition, target: Hero, condition: pinned, active: true}

  - name: A Gargantuan dragon's tail sweeps the Small and not the Medium
    scenario:
      sides:
        a: [{name: Dragon, creature: wyrm_black_dragon, at: [0, 0], archetype: idle}]
        b: [*off, {name: Small, creature: small_hero, at: [8, 1]}]
      script: {orders: {Dragon: {1: [use_special: {special: tail_sweep, target: Small}]}}}
    expect: [{event: save, actor: Small, save: ref, dc: 34}, {event: damage, target: Small, parts: [{dice: 2d6+18}]}]
    never: [{event: damage, target: Hero}]

  - name: A Colossal dragon's tail sweeps the Medium at 40 feet and not the Large
    scenario:
      sides:
        a: [{name: Dragon, creature: great_wyrm_red_dragon, at: [0, 0], archetype: idle}]
        b: [{name: Hero, creature: hero, at: [13, 2]}, {name: Large, creature: large_hero, at: [10, 2]}]
      script: {orders: {Dragon: {1: [use_special: {special: tail_sweep, target: Hero}]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 2d8+25}]}]
    never: [{event: damage, target: Large}]

  - name: A young adult's bite is magic
    scenario:
      creatures: {hero: {damage_reduction: {amount: 50, except: [magic]}, hit_dice: 20d10}}
      sides: {a: [{name: Dragon, creature: young_adult_white_dragon, at: [0, 0], archetype: idle}], b: [*near]}
      script: {rolls: {Dragon: [10]}, orders: {Dragon: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 2d6+4}]}]
    never: [{event: damage, amount: 0}]

  - name: An adult red dragon casts fireball at level 7
    scenario:
      sides: {a: [{name: Dragon, creature: adult_red_dragon, at: [0, 0], archetype: idle}], b: [{<<: *off, at: [12, 1]}]}
      script: {orders: {Dragon: {1: [cast: {spell: fireball, target: Hero}]}}}
    expect: [{event: save, save: ref, dc: 16}, {event: damage, parts: [{dice: 7d6}]}]

  - name: A green dragon's suggestion has a DC of 13 and its Charisma
    scenario:
      sides: {a: [{name: Dragon, creature: adult_green_dragon, at: [0, 0], archetype: idle}], b: [*off]}
      script: {orders: {Dragon: {1: [use_special: {special: suggestion, target: Hero}]}}}
    expect: [{event: save, save: will, dc: 16}]

  - name: Corrupted potions do nothing
    scenario:
      creatures: {hero: {hit_dice: 20d10, items: [potion_of_cure_light_wounds]}}
      sides: {a: [{name: Dragon, creature: adult_black_dragon, at: [0, 0], archetype: idle}], b: [{<<: *off, hp: 10}]}
      script:
        rolls: {Hero: [19]}
        orders:
          Dragon: {1: [use_special: {special: corrupt_water, target: Hero}]}
          Hero: {1: [use_item: potion_of_cure_light_wounds]}
    expect: [{event: save, save: will, dc: 20, success: false}, {event: unaffected, target: Hero}]
    never: [{event: heal}]

  - name: Charm reptiles takes a crocodile and not a wolf
    scenario:
      sides:
        a: [{name: Dragon, creature: great_wyrm_black_dragon, at: [0, 0], archetype: idle}]
        b: [{name: Croc, creature: crocodile, at: [10, 1], archetype: idle}, {name: Wolf, creature: wolf, at: [12, 1], archetype: idle}]
      script:
        rolls: {Croc: [1, 20], Wolf: [20]}
        orders: {Dragon: {1: [use_special: {special: charm_reptiles, variant: group, at: [11, 1]}]}}
    expect: [{event: save, actor: Croc, dc: 16}, {event: condition, target: Croc, condition: charmed}]
    never: [{event: condition, target: Wolf, condition: charmed}]

  - name: Freezing fog fells a foe and not the dragon
    scenario:
      creatures: {hero: {hit_dice: 30d10}}
      sides: {a: [{name: Dragon, creature: old_white_dragon, at: [0, 0], archetype: idle}], b: [*off]}
      script: {rolls: {Hero: [15]}, orders: {Dragon: {1: [use_special: {special: freezing_fog, at: [5, 1]}]}}}
    expect: [{event: save, actor: Hero, save: ref, dc: 16}, {event: condition, target: Hero, condition: prone}]
    never: [{event: save, actor: Dragon}]

  - name: An old gold dragon's luck reaches the good within 80 feet
    scenario:
      creatures: {saint: {extends: hero, tags: [good]}, hero: {specials: [jinx]}}
      specials: {jinx: {affects: {aura: 300}, save: {will: negates}, effects: [condition: dazzled]}}
      sides:
        a:
          - {name: Dragon, creature: old_gold_dragon, at: [0, 0], archetype: idle}
          - {name: Near, creature: saint, at: [19, 0]}
          - {name: Far, creature: saint, at: [20, 0]}
          - {name: Neutral, creature: small_hero, at: [5, 0]}
        b: [{<<: *off, at: [30, 9]}]
      script:
        initiative: [Dragon, Near, Far, Neutral, Hero]
        orders: {Dragon: {1: [use_special: luck_bonus]}, Hero: {1: [use_special: jinx]}}
    count:
      - {of: {event: save, actor: Dragon, bonus: 24}, is: 1}
      - {of: {event: save, actor: Near, bonus: 1}, is: 1}
      - {of: {event: save, actor: Far, bonus: 0}, is: 1}
      - {of: {event: save, actor: Neutral, bonus: 0}, is: 1}

  - name: A silver dragon takes no damage from a fall
    scenario:
      creatures: {hero: {specials: [bind]}}
      specials: {bind: {affects: target, range: 200, effects: [{switches: [immobile], rounds: 1, helpful: false}]}}
      sides: {a: [{name: Dragon, creature: played_juvenile_silver_dragon, at: [0, 0], height: 40, archetype: idle}], b: [*off]}
      script: {initiative: [Hero], orders: {Hero: {1: [use_special: {special: bind, target: Dragon}]}}}
    expect: [{event: move, actor: Dragon, pace: fall}]
    never: [{event: damage}]

  - name: A tail sweep takes those to either side, and not one behind
    scenario:
      sides:
        a: [{name: Dragon, creature: wyrm_black_dragon, at: [10, 5], archetype: idle}]
        b:
          - {name: Ahead, creature: small_hero, at: [17, 7]}
          - {name: Left, creature: small_hero, at: [14, 3]}
          - {name: Right, creature: small_hero, at: [14, 10]}
          - {name: Behind, creature: small_hero, at: [8, 7]}
      script: {orders: {Dragon: {1: [use_special: {special: tail_sweep, target: Ahead}]}}}
    count: [{of: {event: save, against: tail_sweep}, is: 3}]
    never: [{event: damage, target: Behind}]

  - name: An old green dragon has plant growth
    scenario:
      creatures: {hero: {hit_dice: 30d10}}
      sides: {a: [{name: Dragon, creature: old_green_dragon, at: [0, 0], archetype: idle}], b: [{<<: *off, at: [15, 5]}]}
      script: {orders: {Dragon: {1: [use_special: {special: plant_growth, variant: small, at: [15, 5]}]}}}
    expect: [{event: zone, effect: plant_growth, active: true}]

  - name: One in a dragon turtle's mouth takes all of its breath
    scenario:
      creatures: {turtle: {extends: dragon_turtle, missing: []}, hero: {base_saves: {ref: 30}}}
      sides: {a: [{name: Dragon, creature: turtle, at: [3, 0], archetype: idle}], b: [*near]}
      max_rounds: 2
      script:
        rolls: {Dragon: [10, 10], Hero: [10]}
        orders:
          Dragon: {1: [attack: {target: Hero, using: bite}], 2: [use_special: {special: fire_breath, variant: mouth}]}
    expect: [{event: damage, parts: [{dice: 12d6, halved: false}]}]
    never: [{event: save}]

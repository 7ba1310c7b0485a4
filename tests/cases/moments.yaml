# Monsters whose abilities go off by themselves, and the limits that stop content which would never end.
common:
  creatures:
    # It has +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 200
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      feats: [improved_sunder]
      specials: [scorch]
      archetype: idle
  specials:
    scorch: {affects: target, range: 60, effects: [{damage: 5, type: fire}]}
  map: 30x6
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  # Rust monster
  - name: A rust monster's touch ruins armor, then the shield, then the weapon
    scenario:
      creatures: {hero: {armor: [heavy_steel_shield, chainmail]}}
      sides: &rust
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: rust_monster, at: [1, 0], archetype: idle}]
      max_rounds: 3
      script:
        rolls: {Monster: [7, 7, 7]}
        orders: {Monster: {1: &attack_hero [attack: Hero], 2: *attack_hero, 3: *attack_hero}}
    expect:
      - {event: attack, touch: true, ac: 10, hit: true}
      - {event: lose_gear, using: chainmail, round: 1}
      - {event: lose_gear, using: heavy_steel_shield, round: 2}
      - {event: lose_gear, using: longsword, round: 3}
    never: [{event: save}, {event: damage}]

  - name: Leather and wood do not rust
    scenario:
      creatures: {hero: {armor: [leather], weapons: [club]}}
      sides: *rust
      script:
        rolls: {Hero: [15], Monster: [15]}
        orders: {Hero: {1: &attack_monster [attack: Monster]}, Monster: {1: *attack_hero}}
    expect: [{event: damage, target: Monster}, {event: attack, actor: Monster, hit: true}]
    never: [{event: lose_gear}]

  - name: A metal weapon that wounds a rust monster is ruined, even by the last blow
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 40}]}}
      sides: *rust
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: *attack_monster}}}
    expect: [{event: damage, amount: 40}, {event: lose_gear, actor: Hero, using: longsword}]
    never: [{event: save}]

  - name: A magic weapon has a DC 17 Reflex save against rust
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 1, enhancement: 1}]}}
      sides: *rust
      max_rounds: 2
      script: {rolls: {Hero: [15, 17, 15, 16]}, orders: {Hero: {1: *attack_monster, 2: *attack_monster}}}
    expect:
      - {event: save, save: ref, dc: 17, success: true}
      - {event: save, success: false}
      - {event: lose_gear, round: 2}
    count: [{of: {event: lose_gear}, is: 1}]

  # Hydra
  - name: A severed head costs a hydra 5 hit points and one bite
    scenario:
      sides: &hydra
        heroes: [*hero]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0], archetype: idle}]
      script:
        rolls: {Hero: [20], Monster: [1]}
        orders: {Hero: {1: &sunder [sunder: Monster]}, Monster: {1: &bite [full_attack: Hero]}}
    expect: [{event: lose_limb, using: bite}, {event: damage, target: Monster, amount: 5, hp: 50}]
    count: [{of: {event: attack, actor: Monster}, is: 4}]

  - name: Two heads grow from a stump in 1d4 rounds
    fights: 20
    scenario:
      sides: *hydra
      max_rounds: 6
      script: {rolls: {Hero: [20], Monster: [1]}, orders: {Hero: {1: *sunder}, Monster: {6: *bite}}}
    count:
      - {of: {event: regrow, round: {min: 2, max: 5}}, is: 2}
      - {of: {event: attack, actor: Monster}, is: 6}

  - name: Five points of fire keep a stump from growing
    fights: 10
    scenario:
      sides: &hydra_and_torch
        heroes: [*hero, {name: Torch, creature: hero, at: [9, 0]}]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0], archetype: idle}]
      max_rounds: 6
      script:
        initiative: [Hero, Torch, Monster]
        rolls: {Hero: [20], Monster: [1]}
        orders: {Hero: {1: *sunder}, Torch: {1: &scorch [use_special: {special: scorch, target: Monster}]}, Monster: {6: *bite}}
    count: [{of: {event: attack, actor: Monster}, is: 4}]
    never: [{event: regrow}]

  - name: Four points of fire do not
    scenario:
      specials: {scorch: {effects: [{damage: 4, type: fire}]}}
      sides: *hydra_and_torch
      max_rounds: 6
      script:
        initiative: [Hero, Torch, Monster]
        rolls: {Hero: [20], Monster: [1]}
        orders: {Hero: {1: *sunder}, Torch: {1: *scorch}}
    count: [{of: {event: regrow}, is: 2}]

  - name: A later blow of a flaming sword may sear a stump
    fights: 200
    scenario:
      creatures: {burner: {extends: hero, weapons: [longsword: {damage: 1, extra_damage: {fire: 1d6}}]}}
      sides:
        heroes: [*hero, {name: Torch, creature: burner, at: [0, 1]}]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0], archetype: idle}]
      max_rounds: 6
      script:
        initiative: [Hero, Torch, Monster]
        rolls: {Hero: [20], Monster: [1], Torch: [10]}
        orders: {Hero: {1: *sunder}, Torch: {1: [attack: Monster]}}
    share: [{of: {event: regrow}, is: {min: 0.56, max: 0.77}}]

  - name: A flaming sword sears the stump when its d6 shows 5 or 6
    fights: 200
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 11, extra_damage: {fire: 1d6}}]}}
      sides: *hydra
      max_rounds: 6
      script: {rolls: {Hero: [20], Monster: [1]}, orders: {Hero: {1: *sunder}}}
    share: [{of: {event: regrow}, is: {min: 0.56, max: 0.77}}]

  - name: A hydra dies when all its heads are off and the stumps are seared
    scenario:
      specials: {scorch: {affects: {burst: 5}}}
      sides: &five_swords
        heroes:
          - *hero
          - {name: B, creature: hero, at: [0, 1]}
          - {name: C, creature: hero, at: [0, 2]}
          - {name: D, creature: hero, at: [4, 0]}
          - {name: E, creature: hero, at: [4, 1]}
          - {name: Torch, creature: hero, at: [9, 0]}
        monsters: [{name: Monster, creature: five_headed_hydra, at: [1, 0], archetype: idle}]
      script:
        initiative: [Hero, B, C, D, E, Torch, Monster]
        rolls: &five_cuts {Hero: [20], B: [20], C: [20], D: [20], E: [20], Monster: [1, 1, 1, 1, 1]}
        orders: {Hero: &cut {1: *sunder}, B: *cut, C: *cut, D: *cut, E: *cut, Torch: {1: *scorch}}
    expect: [{event: damage, source: Torch, hp: 25}, {event: condition, target: Monster, condition: dead}]

  - name: With no fire the five stumps give ten heads
    scenario:
      sides: *five_swords
      max_rounds: 6
      script:
        initiative: [Hero, B, C, D, E, Torch, Monster]
        rolls: *five_cuts
        orders: {Hero: *cut, B: *cut, C: *cut, D: *cut, E: *cut, Monster: {6: *bite}}
    count: [{of: {event: attack, actor: Monster}, is: 10}]

  - name: A hydra bites with every head after a move
    scenario:
      sides: &far_hydra
        heroes: [*hero]
        monsters: [{name: Monster, creature: five_headed_hydra, at: [5, 0], archetype: idle}]
      script: {orders: {Monster: {1: [move: [2, 0], full_attack: Hero]}}}
    count: [{of: {event: attack, bonus: 6}, is: 5}]

  - name: A hydra bites with every head at the end of a charge
    scenario:
      sides: *far_hydra
      script: {orders: {Monster: {1: [charge: Hero]}}}
    count: [{of: {event: attack, bonus: 8}, is: 5}]

  # Balor
  - name: A balor's death deals 100 to all within 100 feet, friend or foe, or 50 on a DC 30 Reflex save
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 40}], base_attack: 30}}
      rules: {massive_damage: 0}
      sides:
        heroes: [*hero, {name: Edge, creature: hero, at: [22, 0]}, {name: Beyond, creature: hero, at: [23, 0]}]
        monsters:
          - {name: Monster, creature: balor, at: [1, 0], hp: 1, archetype: idle}
          - {name: Friend, creature: hero, at: [5, 4]}
      script: {rolls: {Hero: [15, 19], Edge: [20], Friend: [2]}, orders: {Hero: {1: *attack_monster}}}
    expect: [{event: condition, target: Monster, condition: dead}, {event: save, actor: Hero, save: ref, dc: 30}]
    count:
      - {of: {event: damage, target: Hero, amount: 100}, is: 1}
      - {of: {event: damage, target: Edge, amount: 50}, is: 1}
      - {of: {event: damage, target: Friend, amount: 100}, is: 1}
    never: [{event: damage, target: Beyond}]

  - name: One balor's death sets off another's, and the fight may have no winner
    scenario:
      creatures: {hero: {hp: 150, weapons: [longsword: {damage: 40}], base_attack: 30}}
      rules: {massive_damage: 0}
      sides:
        heroes: [*hero]
        monsters:
          - {name: Monster, creature: balor, at: [1, 0], hp: 1, archetype: idle}
          - {name: Second, creature: balor, at: [5, 0], hp: 1, archetype: idle}
      script: {rolls: {Hero: [15, 2, 2]}, orders: {Hero: {1: *attack_monster}}}
    expect: [{event: end, draw: all_beaten}]
    count: [{of: {event: use_special, special: death_throes}, is: 2}]

  - name: A balor that a death effect kills explodes too
    scenario:
      specials: {scorch: {effects: [condition: dead]}}
      sides: &balor
        heroes: [*hero]
        monsters: [{name: Monster, creature: balor, at: [1, 0], archetype: idle}]
      script: {orders: {Hero: {1: *scorch}}}
    count: [{of: {event: use_special, special: death_throes}, is: 1}]

  - name: One who starts a turn in a grapple with a balor takes 6d6 of fire
    scenario:
      sides: *balor
      max_rounds: 2
      script: {rolls: {Hero: [2, 2], Monster: [15, 15]}, orders: {Monster: {1: [grapple: Hero]}}}
    count: [{of: {event: damage, target: Hero, round: 2, parts: [{dice: 6d6, type: fire}]}, is: 1}]
    never: [{event: damage, round: 1, parts: [{type: fire}]}]

  # Undead
  - name: A bodak's gaze kills on a failed DC 15 Fortitude save, within 30 feet
    scenario:
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [6, 0]}
          - {name: Lucky, creature: hero, at: [6, 1]}
          - {name: Far, creature: hero, at: [7, 0]}
          - {name: Bones, creature: skeleton, at: [3, 3], archetype: idle}
        monsters: [{name: Monster, creature: bodak, at: [0, 0], archetype: idle}]
      script: {rolls: {Hero: [14], Lucky: [15]}, orders: {Monster: {1: [end_turn]}}}
    expect: [{event: save, actor: Hero, save: fort, dc: 15}, {event: condition, target: Hero, condition: dead}]
    count: [{of: {event: save}, is: 2}, {of: {event: condition, condition: dead}, is: 1}]

  - name: Sunlight deals a bodak 1 point a round
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [29, 0]}]
        monsters: [{name: Monster, creature: bodak, at: [0, 0], conditions: [in_sunlight], archetype: idle}]
      max_rounds: 3
    count: [{of: {event: damage, target: Monster, amount: 1}, is: 3}]

  - name: A humanoid that a spectre's damage kills rises as a spectre 1d4 rounds later
    fights: 10
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Far, creature: hero, at: [29, 5]}]
        monsters: [{name: Monster, creature: pale_spectre, at: [1, 0], archetype: idle}]
      creatures:
        hero: {hp: 1}
        pale_spectre: {extends: spectre, natural_weapons: [incorporeal_touch: {damage: 20}]}
      max_rounds: 5
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: *attack_hero}}}
    expect: [{event: summon, actor: Monster, round: {min: 2, max: 5}, roster: [{creature: spectre}]}]

  - name: So does one that a wight's energy drain kills, as a wight
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Far, creature: hero, at: [29, 5]}]
        monsters: [{name: Monster, creature: wight, at: [1, 0], archetype: idle}]
      creatures: {hero: {hit_dice: 1d10}}
      max_rounds: 5
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: *attack_hero}}}
    expect: [{event: condition, target: Hero, condition: dead}, {event: summon, roster: [{creature: wight}]}]

  # Earth elemental
  - name: Earth mastery gives +1 against a foe on the ground, and -4 against one in the air
    scenario:
      creatures: {flier: {extends: hero, fly: 30, switches: [hovers]}}
      sides:
        heroes: [*hero, {name: Flier, creature: flier, at: [3, 0], height: 5}]
        monsters: [{name: Monster, creature: large_earth_elemental, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Monster: [15, 15]}, orders: {Monster: {1: *attack_hero, 2: [attack: Flier]}}}
    expect:
      - {event: attack, target: Hero, bonus: 13}
      - {event: damage, parts: [{dice: 2d8+8}]}
      - {event: attack, target: Flier, bonus: 8}
      - {event: damage, parts: [{dice: 2d8+3}]}

  # Limits
  - name: Two who answer each other's damage stop after 16 answers
    scenario:
      creatures: {hero: {triggers: [{trigger: damaged, effects: [damage: 1]}]}}
      sides: &twins
        heroes: [*hero]
        monsters: [{name: Monster, creature: hero, at: [1, 0]}]
      max_rounds: 2
      script: {orders: {Hero: {1: *scorch, 2: *scorch}}}
    count:
      - {of: {event: damage, amount: 1, round: 1}, is: 16}
      - {of: {event: damage, amount: 1, round: 2}, is: 16}
      - {of: {event: trigger_limit}, is: 2}

  - name: Answers that branch stop after 2,000
    scenario:
      creatures:
        hero: {hp: 100000, triggers: [&answer {trigger: damaged, effects: [damage: 1]}, *answer, *answer]}
      sides: *twins
      script: {orders: {Hero: {1: *scorch}}}
    count: [{of: {event: damage, amount: 1}, is: {min: 16, max: 2000}}, {of: {event: trigger_limit}, is: 1}]

  - name: One who answers damage by hurting itself stops after 16 answers
    scenario:
      creatures: {hero: {triggers: [{trigger: damaged, affects: self, effects: [damage: 1]}]}}
      sides: *twins
      script: {orders: {Hero: {1: *scorch}}}
    count: [{of: {event: damage, amount: 1}, is: 16}, {of: {event: trigger_limit}, is: 1}]

  - name: Endless splitting stops at 100 newcomers
    scenario:
      map: 20x20
      creatures: {amoeba: {hit_dice: 1d8, hp: 1000000, triggers: [{trigger: turn_start, effects: [split: true]}], archetype: idle}}
      sides: &amoeba
        heroes: [*hero]
        monsters: [{name: Monster, creature: amoeba, at: [3, 3]}]
      max_rounds: 10
    expect: [{event: newcomer_limit}, {event: end}]
    count: [{of: {event: summon, split: true}, is: 100}]

  - name: Endless splitting stops when the map is full
    scenario:
      map: 4x4
      creatures: {amoeba: {hit_dice: 1d8, hp: 1000000, triggers: [{trigger: turn_start, effects: [split: true]}], archetype: idle}}
      sides: *amoeba
      max_rounds: 10
    count: [{of: {event: summon, split: true}, is: 14}]

  - name: Nobody can be inside itself
    scenario:
      creatures: {hero: {triggers: [{trigger: turn_start, effects: [swallow: {room: 100}]}]}}
      sides: *twins
      max_rounds: 3
    expect: [{event: end}]
    never: [{event: swallow}]

  - name: One who is inside another cannot swallow that one
    scenario:
      creatures:
        hero: {triggers: [{trigger: deals_damage, effects: [swallow: {room: 100}]}], weapons: [dagger]}
      sides: *twins
      script:
        rolls: {Hero: [15], Monster: [15]}
        orders: {Hero: {1: *attack_monster}, Monster: {1: *attack_hero}}
    expect: [{event: swallow, actor: Hero, target: Monster}, {event: damage, source: Monster, target: Hero}]
    count: [{of: {event: swallow}, is: 1}]

  - name: Nor can a ring of three form
    scenario:
      creatures:
        hero: {triggers: [{trigger: deals_damage, effects: [swallow: {room: 100}]}], weapons: [dagger]}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: hero, at: [1, 0]}]
        others: [{name: Third, creature: hero, at: [0, 1]}]
      max_rounds: 2
      script:
        initiative: [Hero, Third, Monster]
        rolls: {Hero: [15], Third: [15], Monster: [15]}
        orders: {Hero: {1: *attack_monster}, Third: {1: *attack_hero}, Monster: {1: *attack_hero}}
    expect: [{event: damage, source: Monster, target: Hero}, {event: end}]
    never: [{event: swallow, actor: Monster}]

# Single clauses of animals, elementals and true dragons.
common:
  creatures:
    # It has AC 10, +10 to hit and to grapple, no bonus on saves, and a sword that always deals 11.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword: {damage: 11}], archetype: idle}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A dire tiger rakes at +18
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: dire_tiger, at: [5, 0], archetype: idle}]
      script: {rolls: {Monster: [1, 1, 1, 1, 1]}, orders: {Monster: {1: [charge: Hero]}}}
    count: [{of: {event: attack, bonus: 20}, is: 2}]    # with 2 for the charge

  - name: A whirlwind that is beaten lets go of the one that it carries
    scenario:
      sides:
        heroes: [{<<: *hero, at: [4, 0]}]
        monsters:
          - {name: Monster, creature: large_air_elemental, at: [0, 0], hp: 2, archetype: idle}
          - {name: Other, creature: hero, at: [18, 8]}
      max_rounds: 3
      script:
        initiative: [Monster, Hero, Other]
        rolls: {Hero: [20, 1, 15]}
        orders:
          Monster: {1: [use_special: whirlwind, use_special: {special: whirlwind_sweep, at: [6, 0]}]}
          Hero: {1: [attack: Monster]}
    expect:
      - {event: condition, condition: lifted, active: true}
      - {event: damage, target: Monster}
      - {event: condition, condition: lifted, active: false, round: 1}

  - name: An earth elemental has its mastery on both slams
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: large_earth_elemental, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, bonus: 13}, is: 2}]

  - name: A dire ape rends for 2d6+12
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: dire_ape, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15, 15, 1]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 2d6+12}]}]

  - name: A belker as smoke has no natural armor, even that of a spell
    scenario:
      creatures: {barked: {extends: belker, bonuses: {natural_armor: 2, type: enhancement}}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: barked, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: belker_smoke_form]}, Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, actor: Hero, ac: 14}]    # 10, +5 Dexterity and -1 for size

  - name: An elemental does not breathe in a belker
    scenario:
      sides:
        heroes: [{<<: *hero, creature: medium_fire_elemental, archetype: idle}]
        monsters: [{name: Monster, creature: belker, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: belker_smoke_form, use_special: {special: belker_smoke_claws, target: Hero}]}}}
    expect: [{event: unaffected, target: Hero}]
    never: [{event: save}]

  - name: A water elemental puts out clothes that a magmin lit
    scenario:
      sides:
        heroes: [*hero, {name: Water, creature: small_water_elemental, at: [0, 1], archetype: idle}]
        monsters: [{name: Monster, creature: magmin, at: [1, 0], archetype: idle}]
      script:
        initiative: [Monster, Water, Hero]
        rolls: {Monster: [15], Hero: [1], Water: [20]}
        orders:
          Monster: {1: [attack: {target: Hero, using: touch}]}
          Water: {1: [use_special: {special: drench, variant: creature, target: Hero}]}
    expect:
      - {event: condition, condition: smouldering, active: true}
      - {event: condition, condition: smouldering, active: false, round: 1}

  - name: One whom a bronze dragon repels does not breathe when it is cornered
    scenario:
      map: 2x1
      sides:
        heroes: [{name: Hero, creature: hell_hound, at: [0, 0]}]
        monsters: [{name: Monster, creature: wyrmling_bronze_dragon, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [1]}, orders: {Monster: {1: [use_special: {special: repulsion_breath, target: Hero}]}}}
    expect: [{event: condition, condition: repelled_by_gas, active: true}]
    never: [{event: damage, target: Monster}]

  - name: A spider that throws its web provokes an attack of opportunity
    scenario:
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: huge_monstrous_spider, at: [1, 0], archetype: idle}]}
      creatures: {hero: {archetype: average}}
      script:
        initiative: [Hero, Monster]
        rolls: {Hero: [1]}
        orders: {Hero: {1: [end_turn]}, Monster: {1: [use_special: {special: throw_web, target: Hero}]}}
    expect: [{event: attack, actor: Hero}, {event: attack, actor: Monster}]

  - name: First aid for a bat swarm's wound has DC 10
    scenario:
      sides:
        heroes: [{<<: *hero, at: [0, 1]}, {name: Friend, creature: hero, at: [0, 5]}]
        monsters: [{name: Monster, creature: bat_swarm, at: [2, 0], archetype: idle}]
      script:
        initiative: [Monster, Friend, Hero]
        rolls: {Friend: [10], Hero: [20]}
        orders:
          Monster: {1: [move: [0, 0]]}
          Friend: {1: [move: [0, 2], stabilize: Hero]}
    expect: [{event: check, check: heal, dc: 10, success: true}, {event: condition, condition: bleeding_from_bats, active: false}]

# The limits on abilities of animals, vermin and elementals: their actions, sizes and subjects.
common:
  creatures:
    # It has AC 10, +10 to hit and to grapple, and no bonus on saves.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword], archetype: idle}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: An earth elemental moves and then makes an Awesome Blow, with its mastery once
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: huge_earth_elemental, at: [6, 0], archetype: idle}]
      script:
        rolls: {Monster: [10], Hero: [1]}
        orders: {Monster: {1: [move: [3, 0], use_special: {special: huge_awesome_blow, target: Hero}]}}
    expect: [{event: attack, bonus: 16}, {event: condition, target: Hero, condition: prone, active: true}]    # 19 + 1 - 4

  - name: A thoqqua's spring takes its whole turn
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: thoqqua, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: thoqqua_spring, target: Hero}, move: [5, 0]]}, Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, actor: Monster, bonus: 6}, {event: refused, actor: Monster}, {event: attack, actor: Hero, ac: 16}]

  - name: A belker that leaves its smoke form to strike stays solid for that round
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: belker, at: [1, 0], archetype: idle}]
      max_rounds: 3
      script:
        orders:
          Monster:
            1: [use_special: belker_smoke_form]
            2: [attack: Hero, use_special: belker_smoke_form]
            3: [attack: Hero, use_special: belker_smoke_form]
    expect: [{event: refused, actor: Monster, round: 2}, {event: condition, condition: in_smoke_form, active: true, round: 3}]

  - name: A water elemental does not put out a Huge creature
    scenario:
      creatures: {hero: {size: huge}}
      sides:
        heroes: [{name: Hero, creature: orc, at: [18, 8], archetype: idle}]
        monsters:
          - {name: Monster, creature: small_water_elemental, at: [3, 0], archetype: idle}
          - {name: Friend, creature: hero, at: [0, 0], conditions: [alight]}
      script: {orders: {Monster: {1: [use_special: {special: drench, variant: creature, target: Friend}]}}}
    expect: [{event: damage, target: Friend}]

  - name: A thrown web does not hold a shadow
    scenario:
      sides:
        heroes: [{name: Hero, creature: shadow, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: medium_monstrous_spider, at: [3, 0], archetype: idle}]
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [use_special: {special: throw_web, target: Hero}]}}}
    never: [{event: condition, condition: entangled}]

  - name: A mantis that takes hold in a full attack bites once, with all its Strength
    scenario:
      creatures:
        hero: {base_attack: 0}
        mantis: {extends: giant_praying_mantis, natural_weapons: [claw: {damage: 1, on_hit: [improved_grab]}, bite: {damage: 3}]}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: mantis, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15, 15, 15], Hero: [2]}
        orders: {Monster: {1: [full_attack: Hero], 2: [attack: {target: Hero, using: claw}]}}
    expect: [{event: attack, using: bite, bonus: 6}, {event: damage, amount: 7}, {event: attack, using: claw, bonus: 2, round: 2}, {event: damage, amount: 5}]
    count: [{of: {event: attack, using: bite, round: 1}, is: 1}]

  - name: Left to itself, a thoqqua springs at a foe beside it
    scenario:
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: thoqqua, at: [1, 0]}]}
    expect: [{event: use_special, special: thoqqua_spring}, {event: attack, bonus: 6}]

  - name: Left to itself, an earth elemental between two foes makes an Awesome Blow
    scenario:
      sides:
        heroes: [*hero, {name: Friend, creature: hero, at: [4, 0]}]
        monsters: [{name: Monster, creature: huge_earth_elemental, at: [1, 0]}]
      script: {initiative: [Hero, Friend, Monster]}
    expect: [{event: use_special, special: huge_awesome_blow}]

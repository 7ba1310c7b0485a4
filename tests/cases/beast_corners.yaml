# Where the abilities of magical beasts and aberrations begin and end.
common:
  creatures:
    # It has +10 to hit and to grapple, AC 10, no bonus on saves, and a sword that always deals 12.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 12}]
      specials: [blast]
      archetype: idle
  specials:
    blast: {affects: {burst: 5}, range: 60, only: [enemies], effects: [{damage: 6, type: fire}]}
  rules: {massive_damage: 0}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: An engulfing cloaker shares a blow with its victim, and not a blast
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}, &other {name: Other, creature: hero, at: [3, 1]}]
        monsters: [&monster {name: Monster, creature: cloaker, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        initiative: [Monster, Other, Hero]
        rolls: {Monster: [15, 15, 1], Hero: [2], Other: [15]}
        orders:
          Monster: {1: [use_special: {special: cloaker_engulf, target: Hero}]}
          Other: {1: [attack: Monster], 2: [use_special: {special: blast, target: Monster}]}
    expect:
      - {event: damage, target: Hero, amount: 6, round: 1}
      - {event: damage, target: Monster, amount: 6, round: 1}
      - {event: damage, target: Monster, amount: 6, round: 2}
    never: [{event: damage, target: Hero, round: 2}]

  - name: A behir that swallows one foe bites another at its full bonus
    scenario:
      sides: {heroes: [*hero, {<<: *other, at: [4, 1]}], monsters: [{<<: *monster, creature: behir}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 20, 20, 10, 20], Hero: [1, 1], Other: [1]}
        orders: {Monster: {1: [attack: Hero], 2: [grapple: Hero]}}
    expect:
      - {event: swallow, target: Hero}
      - {event: attack, target: Other, using: bite, bonus: 15}
      - {event: damage, target: Other, parts: [{dice: 2d4+12}]}
      - {event: condition, target: Other, condition: grappling}

  - name: The tarrasque shakes a foe only while it is within 60 feet, and never frightens it
    scenario:
      sides: {heroes: [*hero, {<<: *other, at: [17, 1]}], monsters: [{<<: *monster, creature: tarrasque}]}
      max_rounds: 2
      script:
        initiative: [Monster, Other, Hero]
        rolls: {Monster: [1], Hero: [2], Other: [2]}
        orders: {Monster: {1: [attack: Hero]}, Other: {1: [move: [22, 1]]}}
    expect:
      - {event: condition, target: Other, condition: shaken, active: true}
      - {event: condition, target: Other, condition: shaken, active: false, round: 1}
    never: [{event: condition, condition: frightened}, {event: condition, target: Hero, condition: shaken, active: false}]

  - name: The tarrasque's carapace stops a ray that is a natural weapon
    fights: 20
    scenario:
      sides: {heroes: [{<<: *hero, creature: lantern_archon}], monsters: [{<<: *monster, creature: tarrasque, at: [6, 0]}]}
      script: {orders: {Hero: {1: [attack: {target: Monster, using: light_ray}]}}}
    expect: [{event: use_special, special: tarrasque_carapace}]
    never: [{event: damage, target: Monster}]

  - name: A tendriculos whose tendril fails to hold deals its bite only once
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: tendriculos}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 1, 10, 20], Hero: [20, 1]}
        orders: {Monster: {1: [attack: {target: Hero, using: tendril}], 2: [attack: {target: Hero, using: bite}]}}
    count: [{of: {event: damage, round: 2}, is: 1}]

  - name: A bearded devil's glaive leaves no bleeding wound on the tarrasque
    scenario:
      creatures: {hero: {base_attack: 60, weapons: [glaive: {damage: 40, on_hit: [infernal_wound]}], specials: [infernal_wound]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: tarrasque, at: [2, 0]}]}
      max_rounds: 2
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    count: [{of: {event: damage, target: Monster}, is: 1}]

  - name: A purple worm swallows a Huge foe
    scenario:
      creatures: {hero: {size: huge}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: purple_worm, at: [3, 0]}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 20, 20], Hero: [1, 1]}
        orders: {Monster: {1: [attack: {target: Hero, using: bite}], 2: [grapple: Hero]}}
    expect: [{event: swallow, target: Hero}]

  - name: A dire weasel drains only the foe that it clings to
    scenario:
      sides:
        heroes: [{<<: *hero, at: [2, 0]}, {<<: *other, at: [2, 1]}]
        monsters: [{<<: *monster, creature: dire_weasel}, {<<: *monster, name: Second, creature: dire_weasel, at: [1, 1]}]
      max_rounds: 2
      script:
        initiative: [Monster, Second]
        rolls: {Monster: [15], Second: [15]}
        orders: {Monster: {1: [attack: Hero]}, Second: {1: [attack: Other]}}
    count: [{of: {event: ability_damage, target: Hero}, is: 1}, {of: {event: ability_damage, target: Other}, is: 1}]

  - name: A chuul does not chew one who is in the tentacles of another
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{<<: *monster, creature: chuul}, {<<: *monster, name: Second, creature: chuul, at: [1, 2]}]
      max_rounds: 3
      script:
        rolls: {Monster: [10, 20], Hero: [1, 19, 19]}
        orders: {Monster: {1: [attack: Hero], 2: [use_special: {special: chuul_transfer, target: Hero}]}}
    expect: [{event: damage, source: Monster, round: 3}]
    never: [{event: damage, source: Second}]

  - name: A cube that engulfs has no slam for the rest of that round
    scenario:
      sides:
        heroes: [{<<: *hero, at: [3, 0]}, {<<: *other, at: [5, 1]}]
        monsters: [{<<: *monster, creature: gelatinous_cube, at: [0, 0]}]
      script:
        initiative: [Monster, Other, Hero]
        rolls: {Hero: [2]}
        orders: {Monster: {1: [use_special: {special: engulf, at: [2, 0]}]}, Other: {1: [move: [10, 1]]}}
    expect: [{event: swallow, target: Hero}, {event: move, actor: Other}]
    never: [{event: attack, actor: Monster}]

  - name: A thrown web does not hold a swarm
    scenario:
      sides: {heroes: [{<<: *hero, creature: rat_swarm}], monsters: [{<<: *monster, creature: ettercap, at: [4, 0]}]}
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [attack: {target: Hero, using: snare}]}}}
    expect: [{event: attack, actor: Monster}]
    never: [{event: condition, condition: stuck}]

  - name: A shocker lizard's stunning shock feeds a shambling mound
    scenario:
      sides: {heroes: [{<<: *hero, creature: shocker_lizard, archetype: idle}], monsters: [{<<: *monster, creature: shambling_mound}]}
      script: {orders: {Hero: {1: [use_special: {special: shocker_stunning_shock, target: Monster}]}}}
    count: [{of: {event: use_special, special: shambler_shock}, is: 1}]

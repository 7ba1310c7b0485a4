# What monsters do to those who touch them, strike them or come near.
common:
  creatures:
    hero: {hit_dice: 10d10, hp: 300, base_attack: 30, weapons: [longsword: {damage: 11}], archetype: idle}
  map: 70x6
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A whirlwind leaves alone one whom it only stands beside
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [&monster {name: Monster, creature: large_air_elemental, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: whirlwind]}}}
    never: [{event: save}]

  - name: A squid jets 240 feet in a straight line
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: squid}]}
      script: {orders: {Monster: {1: [use_special: squid_jet]}}}
    expect: [{event: move, actor: Monster, to: [49, 0]}]

  - name: The fire of a magic sword heals an iron golem
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 1, enhancement: 1, extra_damage: {fire: 6}}]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: iron_golem, hp: 50}]}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: heal, target: Monster, amount: 2}]

  - name: The acid of a cube does nothing to stone
    scenario:
      sides: {heroes: [{<<: *hero, creature: small_earth_elemental, archetype: idle}], monsters: [{<<: *monster, creature: gelatinous_cube}]}
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [attack: Hero]}}}
    count: [{of: {event: damage, target: Hero}, is: 1}]

  - name: A remorhaz burns one whom it takes hold of
    scenario:
      creatures: {hero: {base_attack: 0}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: remorhaz}]}
      script: {rolls: {Monster: [15, 15], Hero: [2]}, orders: {Monster: {1: [attack: Hero]}}}
    count: [{of: {event: damage, target: Hero}, is: 2}]

  - name: A hit on the archon ends its aura of menace
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: hound_archon}]}
      max_rounds: 2
      script: {rolls: {Hero: [2, 10, 10]}, orders: {Hero: {1: [attack: Monster], 2: [attack: Monster]}}}
    expect: [{event: attack, round: 1, bonus: 28}, {event: attack, round: 2, bonus: 30}]

  - name: A summoned creature cannot enter a unicorn's circle
    scenario:
      creatures: {hero: {specials: [call]}}
      specials: {call: {effects: [{summon: wolf, rounds: 5}]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: unicorn, at: [8, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [use_special: call]}}}
    never: [{event: attack}]

  - name: A half-dragon's class levels do not raise the DC of its breath
    scenario:
      creatures: {made: {classes: {fighter: 8}, templates: [half_blue_dragon]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: made}]}
      script: {orders: {Monster: {1: [use_special: {special: half_dragon_breath, at: [0, 0]}]}}}
    expect: [{event: save, dc: 11}]

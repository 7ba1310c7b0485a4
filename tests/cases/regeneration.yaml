# One who is down and will soon be up again is not beaten.
common:
  creatures:
    hero: {hit_dice: 5d10, base_attack: 20, weapons: [club: {damage: 60, multiplier: 1}], archetype: idle}
    mender: {hit_dice: 2d10, hp: 10, regeneration: {amount: 5, except: [fire]}, archetype: idle}
  rules: {massive_damage: 0}
  map: 8x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Mender, creature: mender, at: [1, 0]}]
  script: {initiative: [Hero, Mender], rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Mender]}}}

cases:
  - name: Fifty points past its hit points, it is up in the tenth round
    scenario: {}
    expect:
      - {event: condition, condition: unconscious, active: true, round: 1}
      - {event: condition, condition: unconscious, active: false, round: 10}
      - {event: end, winner: null}

  - name: One point more beats it
    scenario:
      creatures: {hero: {weapons: [club: {damage: 61}]}}
    expect: [{event: end, winner: heroes, round: 1}]

  - name: The ten rounds are a rule constant
    scenario:
      rules: {regeneration_rounds: 9}
    expect: [{event: end, winner: heroes, round: 1}]

  - name: A second blow keeps it down
    scenario:
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {2: [attack: Mender]}}}
    expect: [{event: end, winner: heroes, round: 2}]

  - name: What it cannot regenerate beats it at once
    scenario:
      creatures: {hero: {weapons: [club: {damage: 11, type: fire}]}}
    expect: [{event: condition, condition: dying}, {event: end, winner: heroes, round: 1}]

  - name: Fast healing brings one back from below 0
    scenario:
      creatures: {hero: {weapons: [club: {damage: 15}]}, mender: {regeneration: null, fast_healing: 2}}
    expect:
      - {event: condition, condition: dying, round: 1}
      - {event: condition, condition: unconscious, active: false, round: 3}

  - name: It wins if it is the only one who will get up
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 0}]}
    expect: [{event: end, winner: foes, round: 1}]

  - name: The average archetype keeps it down
    scenario:
      creatures: {hero: {weapons: [club: {damage: 21}], archetype: average}}
    fights: 20
    expect: [{event: end, winner: heroes, round: {max: 5}}]
    never: [{event: condition, condition: unconscious, active: false}]

  - name: The mindless keep it down too
    scenario:
      creatures: {hero: {weapons: [club: {damage: 30}], archetype: mindless}}
    fights: 20
    expect: [{event: end, winner: heroes}]

  - name: The average archetype walks over to keep it down
    scenario:
      map: 30x3
      creatures:
        hero: {weapons: [javelin: {damage: 30, count: 1}, club: {damage: 30}], archetype: average}
      sides: {foes: [{name: Mender, creature: mender, at: [16, 0]}]}
    expect: [{event: end, winner: heroes}]
    never: [{event: condition, condition: unconscious, active: false}]

  - name: The average archetype burns it
    scenario:
      creatures:
        mage: {hit_dice: 5d4, caster: {level: 5, ability: int}, abilities: {int: 12}, spells: {scorching_ray: 1}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Mage, creature: mage, at: [5, 0]}]}
    expect: [{event: cast, spell: scorching_ray, targets: [Mender], round: 1}]

  - name: An archetype can tell when it will rise
    scenario:
      archetypes: {patient: {actions: {attack: {base: 1, requires: target.rises_in == 1}}}}
      creatures: {hero: {archetype: patient}}
      max_rounds: 10
    count: [{of: {event: attack, round: {min: 2, max: 9}}, is: 0}, {of: {event: attack, round: 10}, is: {min: 1}}]

  - name: Cleave does not go at the one who has just fallen
    scenario:
      creatures: {hero: {feats: [cleave, great_cleave], weapons: [club: {damage: 11}], base_attack: 5, archetype: average}}
      max_rounds: 1
      script: {orders: {Hero: null}}
    count: [{of: {event: attack}, is: 1}]

# Unarmed strikes of a creature's own, and nonlethal weapons.
common:
  weapons:
    fist: {extends: unarmed_strike, damage: 6, tags: [magic]}
  creatures:
    hero: {hit_dice: 8d8, base_attack: 6, feats: [improved_unarmed_strike], archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 8x4
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script:
    initiative: [Hero, Foe]

cases:
  - name: Improved Unarmed Strike makes a listed unarmed strike lethal
    scenario:
      creatures: {hero: {weapons: [unarmed_strike: {damage: 6}]}}
      script: &punch {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: &lethal [{event: damage, amount: 6, nonlethal: 0}]

  - name: It does so for one that is a natural weapon
    scenario:
      creatures: {hero: {natural_weapons: [unarmed_strike: {damage: 6}]}}
      script: *punch
    expect: *lethal

  - name: It does so for a weapon that extends the unarmed strike
    scenario:
      creatures: {hero: {natural_weapons: [fist]}}
      script: *punch
    expect: *lethal

  - name: It does so for both of a pair
    scenario:
      creatures: {hero: {base_attack: 5, weapons: [fist], off_hand: fist}}
      script: &flurry {rolls: {Hero: [19, 19]}, orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: damage, amount: 6, nonlethal: 0}, is: 2}]

  - name: Without the feat a listed unarmed strike is nonlethal
    scenario:
      creatures: {hero: {weapons: [fist], feats: []}}
      script: *punch
    expect: &nonlethal [{event: damage, amount: 6, nonlethal: 6}]

  - name: The feat does nothing for a sap
    scenario:
      creatures: {hero: {weapons: [sap: {damage: 6}]}}
      script: *punch
    expect: *nonlethal

  - name: A weapon whose type of damage is nonlethal deals that
    scenario:
      creatures: {hero: {weapons: [club: {damage: 6, type: nonlethal}]}}
      script: *punch
    expect: *nonlethal

  - name: A listed unarmed strike has the swings of its base attack
    scenario:
      creatures: {hero: {weapons: [fist]}}
      script: *flurry
    expect: [{event: attack, using: fist, bonus: 6}, {event: attack, using: fist, bonus: 1}]

  - name: A listed unarmed strike cannot be dropped
    scenario:
      creatures: {hero: {weapons: [fist]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [stunned]}]}
    expect: [{event: start, roster: [{attacks: [{name: fist, damage: "6"}]}, {}]}]
    never: [{event: drop}]

  - name: A monk uses its own dice on the undead
    fights: 10
    scenario:
      creatures:
        hero: {natural_weapons: [unarmed_strike: {damage: 6}], base_attack: 30, archetype: average}
        foe: {type: undead}
      max_rounds: 3
    expect: *lethal
    never: [{event: damage, amount: {max: 5}}]

  - name: One that is a natural weapon does not follow its own swings
    fights: 10
    scenario:
      creatures: {hero: {natural_weapons: [fist], archetype: average}}
    count: [{of: {event: attack}, is: 2}]

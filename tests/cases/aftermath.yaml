# What becomes of the dying once the fight is over. Alone, one who is N points from death dies with a
# chance of 0.9 to the power of N.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 10, weapons: [longsword: {damage: 11}], archetype: idle}
    foe: {hit_dice: 1d10, hp: 10, archetype: idle}
  map: |
    ........#.
    ........#.
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  script: {initiative: [Hero, Foe], rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: One at -1 with nobody to help dies nine rolls in a row
    scenario: {}
    fights: 3000
    expect: [{event: aftermath, round: 1}, {event: end, winner: heroes, round: 1}]
    share: [{of: {event: aftermath, dead: [Foe], stable: []}, is: {min: 0.36, max: 0.415}}]  # 0.387

  - name: One at -9 has one roll
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 19}]}}
    fights: 2000
    share: [{of: {event: aftermath, dead: [], stable: [Foe]}, is: {min: 0.08, max: 0.12}}]

  - name: The aftermath gives no other events
    scenario: {}
    fights: 20
    count: [{of: {event: damage}, is: 1}, {of: {event: turn}, is: 1}]
    never: [{event: chance}, {event: condition, condition: dead}, {event: condition, condition: stable}]

  - name: With nobody dying there is no aftermath
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 20}]}}
    never: [{event: aftermath}]

  - name: A draw has an aftermath too
    scenario:
      max_rounds: 1
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Other, creature: foe, at: [9, 0]}]}
      rules: {stabilize_chance: 0}
    expect: [{event: aftermath, dead: [Foe]}, {event: end, draw: round_limit}]

  - name: Acid goes on burning one who has stopped bleeding
    scenario:
      rules: {stabilize_chance: 100%}
      creatures:
        hero:
          caster: {level: 3, ability: int}
          spells: {acid_arrow: {effects: [{damage: 11, type: acid}, {damage: 5, type: acid, after: 1, repeats: 2}]}}
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: acid_arrow, target: Foe}]}}}
    expect: [{event: aftermath, dead: [Foe]}]

# Standing allies tend the dying once the fight is over. Here nobody stops bleeding alone.
common:
  rules: {stabilize_chance: 0}
  creatures:
    hero: {hit_dice: 1d10, hp: 10, weapons: [longsword: {damage: 20}], archetype: idle}
    other: {hit_dice: 1d10, hp: 10, archetype: idle}
  map: |
    ........#.
    ........#.
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Friend, creature: other, at: [0, 1], hp: -7}]
    foes: [{name: Foe, creature: other, at: [1, 0]}]
  script: {initiative: [Hero, Foe, Friend], rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: An ally's first aid is a Heal check each round
    scenario: {}
    fights: 2000
    # Friend bleeds to -8, -9 and -10, so Hero has two checks that succeed on 15: 0.7 * 0.7 die.
    share: [{of: {event: aftermath, dead: [Friend]}, is: {min: 0.455, max: 0.525}}]

  - name: A skilled ally never fails
    scenario:
      creatures: {hero: {skills: {heal: 14}}}
    fights: 50
    expect: [{event: aftermath, dead: [], stable: [Friend]}]

  - name: An ally's potion needs no check
    scenario:
      creatures: {hero: {items: {potion_of_cure_light_wounds: 1}}}
    fights: 50
    expect: [{event: aftermath, dead: [], stable: [Friend]}]

  - name: An ally's spell needs no check
    scenario:
      creatures:
        hero: {caster: {level: 1, ability: wis}, spells: {cure_minor_wounds: 1}}
    fights: 50
    expect: [{event: aftermath, dead: [], stable: [Friend]}]

  - name: One potion saves only one
    scenario:
      creatures:
        hero: {skills: {heal: -10}, items: {potion_of_cure_light_wounds: 1}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Friend, creature: other, at: [0, 1], hp: -7}
          - {name: Second, creature: other, at: [1, 1], hp: -2}
    expect: [{event: aftermath, dead: [Second], stable: [Friend]}]

  - name: An animal gives no first aid
    scenario:
      creatures: {hero: {skills: {heal: 14}, abilities: {int: 2}}}
    expect: [{event: aftermath, dead: [Friend]}]

  - name: An ally with no way there cannot help
    scenario:
      creatures: {hero: {skills: {heal: 14}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Friend, creature: other, at: [9, 1], hp: -1}]
    expect: [{event: aftermath, dead: [Friend]}]

  - name: An ally who is too far off comes too late
    scenario:
      # Two turns take it 20 feet, and the 30 feet leave no action for the check.
      creatures: {hero: {speed: 5, skills: {heal: 14}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Friend, creature: other, at: [7, 0], hp: -7}]
    expect: [{event: aftermath, dead: [Friend]}]

  - name: An ally who is far off comes in time for one who has longer
    scenario:
      creatures: {hero: {speed: 5, skills: {heal: 14}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Friend, creature: other, at: [7, 0], hp: -5}]
    expect: [{event: aftermath, stable: [Friend]}]

  - name: A paralyzed ally helps once that has worn off
    scenario:
      creatures: {hero: {skills: {heal: 14}}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0], conditions: [paralyzed: {rounds: 4}]}
          - {name: Soon, creature: other, at: [0, 1], hp: -7}
          - {name: Later, creature: other, at: [1, 1], hp: -1}
        foes: [{name: Foe, creature: other, at: [1, 0], conditions: [petrified]}]
      script: null
    expect: [{event: aftermath, dead: [Soon], stable: [Later]}]

  - name: A winner dies of a poison that is due after the fight
    scenario:
      specials:
        venom: {affects: target, range: 30, effects: [{ability_damage: {con: 30}, after: 10}]}
      creatures: {other: {specials: [venom]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}]}
      script: {initiative: [Foe, Hero], orders: {Foe: {1: [use_special: {special: venom, target: Hero}]}}}
    expect: [{event: aftermath, dead: [Hero]}, {event: end, winner: heroes}]

  - name: A winner who would outlive the poison ends as the fight left it
    scenario:
      specials:
        venom: {affects: target, range: 30, effects: [{ability_damage: {con: 4}, after: 10}]}
      creatures: {other: {specials: [venom]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}]}
      script: {initiative: [Foe, Hero], orders: {Foe: {1: [use_special: {special: venom, target: Hero}]}}}
    never: [{event: aftermath}]

  - name: A winner dies when the rage that kept it up ends
    scenario:
      creatures:
        hero: {hit_dice: 10d12, hp: 80, specials: [rage]}
        other: {weapons: [club: {damage: 20}]}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 2}]}
      script:
        initiative: [Hero, Foe]
        rolls: {Foe: [19]}
        orders: {Hero: {1: [use_special: rage], 2: [attack: Foe]}, Foe: {1: [attack: Hero]}}
    # It has 2 + 20 - 20 hit points, and loses 20 more.
    expect: [{event: aftermath, dead: [Hero]}]

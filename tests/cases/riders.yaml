# What rides on a hit: what a critical doubles, and what damage reduction stops.
common:
  weapons:
    fang: {damage: 3, type: piercing, natural: true}
  creatures:
    beast: {hit_dice: 6d8, hp: 100, size: large, reach: 5, archetype: idle}
    hero: {hit_dice: 9d10, hp: 100, archetype: idle}
    rock: {extends: hero, damage_reduction: {amount: 30, except: [magic]}}
  map: 10x3
  sides:
    monsters: [{name: Beast, creature: beast, at: [0, 0]}]
    heroes: [{name: Hero, creature: hero, at: [2, 0]}]
  max_rounds: 1
  script:
    initiative: [Beast, Hero]
    orders: {Beast: {1: [attack: Hero]}}

cases:
  - name: A critical doubles ability damage
    scenario:
      creatures:
        beast: {natural_weapons: [fang: {on_hit: [ability_damage]}], specials: [ability_damage: {effects: [ability_damage: {str: 3}]}]}
      script: &critical {rolls: {Beast: [20, 20]}}
    expect: [{event: ability_damage, amount: 6}]

  - name: A critical does not double poison
    scenario:
      creatures:
        beast: {natural_weapons: [fang: {on_hit: [poison]}], specials: [poison: {effects: [ability_damage: {str: 3}]}]}
      script: {rolls: {Beast: [20, 20], Hero: [1]}}
    expect: [{event: ability_damage, amount: 3}]

  - name: A critical does not double a rend
    scenario:
      creatures: {beast: {natural_weapons: [fang: {count: 2, on_hit: [rend]}], specials: [rend]}}
      script: {rolls: {Beast: [19, 20, 20]}, orders: {Beast: {1: [full_attack: Hero]}}}
    expect: [{event: use_special, special: rend}, {event: damage, parts: [{dice: 2d6}]}]

  - name: A drainer gains 5 temporary hit points for each level, and they add up
    scenario:
      creatures: &drainer {beast: {natural_weapons: [fang: {on_hit: [energy_drain]}], specials: [energy_drain]}}
      max_rounds: 2
      script: {rolls: {Beast: [20, 20, 19]}, orders: {Beast: {2: [attack: Hero]}}}
    expect:
      - {event: negative_levels, amount: 2}
      - {changes: {Beast: {temporary_hp: 10}}}
      - {event: negative_levels, amount: 1}
      - {changes: {Beast: {temporary_hp: 15}}}

  - name: A coup de grace drains as a critical does
    scenario:
      creatures: *drainer
      sides: {heroes: [{name: Hero, creature: hero, at: [2, 0], conditions: [paralyzed]}]}
      script: {orders: {Beast: {1: [coup_de_grace: Hero]}}}
    expect: [{event: negative_levels, amount: 2}]

  - name: A critical ray of enervation gives twice the levels
    scenario:
      creatures:
        beast: {caster: {level: 9, ability: int}, abilities: {int: 18}, spells: {enervation: {effects: [negative_levels: 2]}}}
      script: {rolls: {Beast: [20, 20]}, orders: {Beast: {1: [cast: {spell: enervation, target: Hero}]}}}
    expect: [{event: negative_levels, amount: 4}]

  - name: Damage reduction that stops a bite stops its poison, but not its trip
    scenario:
      creatures: {beast: {natural_weapons: [fang: {on_hit: [poison, trip]}], specials: [poison, trip]}}
      sides: &rock {heroes: [{name: Hero, creature: rock, at: [2, 0]}]}
      script: &hit {rolls: {Beast: [19]}}
    expect: [{event: damage, amount: 0}, {event: contest, check: trip}]
    never: [{event: save}]

  - name: Damage reduction does not stop a grab, a paralyzing hit or ability damage
    scenario:
      creatures:
        beast:
          natural_weapons: [fang: {on_hit: [ability_damage, improved_grab, paralysis]}]
          specials: [ability_damage, improved_grab, paralysis]
      sides: *rock
      script: *hit
    expect: [{event: damage, amount: 0}, {event: ability_damage}, {event: contest, check: grab}, {event: save, against: paralysis}]

  - name: A special can say that it needs a wound
    scenario:
      creatures: {beast: {natural_weapons: [fang: {on_hit: [paralysis]}], specials: [paralysis: {needs_wound: true}]}}
      sides: *rock
      script: *hit
    expect: [{event: damage, amount: 0}]
    never: [{event: save}]

  - name: A poisoned whip does nothing through armor
    scenario:
      creatures: {beast: {weapons: [whip: {on_hit: [poison]}], specials: [poison]}, hero: {armor: [leather]}}
      script: *hit
    expect: [{event: attack, hit: true}]
    never: [{event: save}]

  - name: A rend by magic claws gets past the reduction that they do
    scenario:
      creatures:
        beast: {natural_weapons: [fang: {count: 2, tags: [magic], on_hit: [rend]}], specials: [rend]}
      sides: *rock
      script: &both {rolls: {Beast: [19, 19]}, orders: {Beast: {1: [full_attack: Hero]}}}
    expect: [{event: use_special, special: rend}, {event: damage, amount: {min: 2}}]

  - name: The second claw rends one whom it has just felled
    scenario:
      creatures: {beast: {natural_weapons: [fang: {count: 2, on_hit: [rend]}], specials: [rend]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [2, 0], hp: 4}]}
      script: *both
    expect: [{event: damage, hp: -2}, {event: use_special, special: rend}, {event: damage, hp: {max: -4}}]

  - name: Venom does not harm its own kind
    scenario:
      sides:
        monsters: [{name: Beast, creature: medium_viper, at: [1, 0]}]
        heroes: [{name: Hero, creature: medium_viper, at: [2, 0], archetype: idle}]
      script: *hit
    expect: [{event: damage}]
    never: [{event: save}]

  - name: Improved Trip earns a swing after a trip that rides on a hit
    scenario:
      creatures: {beast: {natural_weapons: [fang: {on_hit: [trip]}], specials: [trip], feats: [improved_trip]}}
      script: {rolls: {Beast: [19, 20, 19], Hero: [1]}}
    expect: [{event: attack}, {event: condition, condition: prone}, {event: attack, hit: true}]
    count: [{of: {event: attack}, is: 2}]

  - name: A weapon of two types hurts one who is immune to the first
    scenario:
      creatures: {beast: {weapons: [morningstar]}, hero: {immunities: [bludgeoning]}}
      script: *hit
    expect: [{event: damage, amount: {min: 1}, parts: [{type: piercing}]}]

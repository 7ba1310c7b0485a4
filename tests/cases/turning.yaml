# Turning undead.
common:
  creatures:
    priest:
      hit_dice: 4d8
      hp: 100
      abilities: {cha: 14}
      weapons: [light_mace, sling]
      specials: [turn_undead]
      archetype: idle
    bones: {hit_dice: 3d12, hp: 100, type: undead, abilities: {con: none}, archetype: idle}
    lackey: {hit_dice: 1d8, weapons: [longsword], archetype: idle}
  map: 16x1
  sides:
    living: [{name: Priest, creature: priest, at: [0, 0]}]
    dead: [{name: Bones, creature: bones, at: [4, 0]}]
  max_rounds: 1
  script:
    initiative: [Priest]
    rolls: {Priest: [11]}
    orders: {Priest: {1: [use_special: turn_undead]}}

cases:
  - name: A turning check adds Charisma, and its pool is 2d6 plus level and Charisma
    fights: 200
    scenario: {}
    expect: [{event: turning, bonus: 2, max_hit_dice: 5, total_hit_dice: {min: 8, max: 18}}]
    share: [{of: {event: turning, total_hit_dice: {max: 13}}, is: {min: 0.44, max: 0.73}}]

  - name: Each 3 points of a turning check move the limit by a Hit Die, up to 4 either way
    scenario:
      creatures: {priest: {hit_dice: 8d8, abilities: {cha: 20}, bonuses: {ability_checks: -6}}, bones: {hit_dice: 30d12}}
      max_rounds: 8
      script:
        rolls: {Priest: [1, 2, 4, 5, 10, 11, 13, 20]}
        orders: {Priest: {2: &turn [use_special: turn_undead], 3: *turn, 4: *turn, 5: *turn, 6: *turn, 7: *turn, 8: *turn}}
    expect:
      - {event: turning, round: 1, max_hit_dice: 4}
      - {event: turning, round: 2, max_hit_dice: 5}
      - {event: turning, round: 3, max_hit_dice: 5}
      - {event: turning, round: 4, max_hit_dice: 6}
      - {event: turning, round: 5, max_hit_dice: 7}
      - {event: turning, round: 6, max_hit_dice: 8}
      - {event: turning, round: 7, max_hit_dice: 8}
      - {event: turning, round: 8, max_hit_dice: 11}

  - name: No turning check reaches more than 4 Hit Dice above the level
    scenario: {creatures: {priest: {abilities: {cha: 30}}}, script: {rolls: {Priest: [20]}}}
    expect: [{event: turning, max_hit_dice: 8}]

  - name: A cleric turns 3 times a day plus Charisma
    scenario:
      max_rounds: 6
      script: {orders: {Priest: {2: *turn, 3: *turn, 4: *turn, 5: *turn, 6: *turn}}}
    expect: [{event: refused, round: 6, reason: none is left}]
    count: [{of: {event: turning}, is: 5}]

  - name: Turning does not provoke, and does nothing to the living
    scenario:
      sides: {dead: [{name: Bones, creature: lackey, at: [1, 0]}]}
      script: {initiative: [Bones]}
    expect: [{event: turning}]
    never: [{event: attack}, {event: condition, condition: turned}, {event: condition, condition: dead}]

  - name: Undead above the limit are passed over for weaker ones behind
    scenario:
      creatures: {lord: {extends: bones, hit_dice: 6d12}, bones: {hit_dice: 5d12}}
      sides: {dead: [{name: Lord, creature: lord, at: [2, 0]}, {name: Bones, creature: bones, at: [4, 0]}]}
    expect: [&turned {event: condition, target: Bones, condition: turned, active: true}]
    never: [{event: condition, target: Lord, condition: turned}]

  # Four Hit Dice each: a pool of 8 to 18 always pays for two, and never for five.
  - name: The pool is spent on the nearest first
    fights: 100
    scenario:
      creatures: {bones: {hit_dice: 4d12}}
      sides:
        dead:
          - {name: Fifth, creature: bones, at: [8, 0]}
          - {name: Fourth, creature: bones, at: [7, 0]}
          - {name: Third, creature: bones, at: [6, 0]}
          - {name: Second, creature: bones, at: [5, 0]}
          - {name: Bones, creature: bones, at: [4, 0]}
    expect: [*turned, {event: condition, target: Second, condition: turned}]
    never: [{event: condition, target: Fifth, condition: turned}]
    share: [{of: {event: condition, target: Third, condition: turned}, is: {min: 0.54, max: 0.9}}]

  - name: Turning reaches 60 feet
    scenario:
      sides: {dead: [{name: Bones, creature: bones, at: [12, 0]}, {name: Far, creature: bones, at: [13, 0]}]}
    expect: [*turned]
    never: [{event: condition, target: Far, condition: turned}]

  - name: A wall shields the undead from turning
    scenario: {map: "..#..."}
    expect: [{event: turning}]
    never: [*turned]

  - name: Undead of half the cleric's level or less are destroyed
    scenario:
      creatures: {bones: {hit_dice: 2d12}}
      sides: {dead: [{name: Skeleton, creature: skeleton, at: [3, 0]}, {name: Bones, creature: bones, at: [4, 0]}]}
    expect: [{event: condition, target: Skeleton, condition: dead}, {event: condition, target: Bones, condition: dead}]

  - name: Turn resistance keeps a ghoul from being destroyed, and it flees for 10 rounds
    scenario:
      map: 256x1
      sides: &ghoul {dead: [{name: Bones, creature: ghoul, archetype: idle, at: [4, 0]}]}
      max_rounds: 12
    expect: [*turned, {event: move, round: 1}, {event: move, round: 10}, {event: condition, round: 11, condition: turned, active: false}]
    never: [{event: condition, condition: dead}, {event: move, round: 11}]

  - name: Turn resistance counts towards the limit
    scenario: {sides: *ghoul, script: {rolls: {Priest: [7]}}}
    expect: [{event: turning, max_hit_dice: 3}]
    never: [*turned]

  - name: Turn resistance counts against the pool
    fights: 30
    scenario:
      sides: {dead: [{creature: ghoul, archetype: idle, count: 5, at: [6, 0]}]}
    count: [{of: {event: condition, condition: turned}, is: {min: 2, max: 4}}]

  - name: Class levels count as Hit Dice against turning
    scenario:
      creatures: {priest: {hit_dice: 16d8}, bones: {hit_dice: 8d12+10d8}}
      max_rounds: 2
      script: {rolls: {Priest: [11, 14]}, orders: {Priest: {2: *turn}}}
    expect: [{event: turning, max_hit_dice: 17}, {event: turning, max_hit_dice: 18}, *turned]

  - name: A turned creature with nowhere to go cowers
    scenario: {map: 5x1, sides: *ghoul}
    expect: [*turned, {event: condition, condition: cowering}]

  - name: Coming within 10 feet breaks the turning
    scenario:
      map: 5x1
      max_rounds: 3
      script: {orders: {Priest: {2: [move: [1, 0]], 3: [move: [3, 0]]}}}
    expect: [{event: condition, round: 3, condition: turned, active: false}]

  - name: An undead whose turning is broken stops cowering at once
    scenario:
      map: 5x1
      max_rounds: 2
      script: {orders: {Priest: {2: [move: [3, 0], attack: Bones]}}}
    expect: [{event: attack, ac: 10}]

  - name: A cleric who was already near may stay there
    scenario:
      map: 2x1
      sides: {dead: [{name: Bones, creature: bones, at: [1, 0]}]}
      max_rounds: 3
    expect: [*turned]
    never: [&freed {event: condition, condition: turned, active: false}]

  - name: Neither the cleric's shots nor an ally's blows break the turning
    scenario:
      map: 5x1
      sides: {living: [{name: Priest, creature: priest, at: [0, 0]}, {name: Ally, creature: lackey, at: [1, 0]}]}
      creatures: {priest: {weapons: [longbow]}}
      max_rounds: 3
      script:
        rolls: {Priest: [11, 19], Ally: [15]}
        orders: {Priest: {2: [attack: Bones]}, Ally: {3: [move: [3, 0], attack: Bones]}}
    expect: [{event: damage, source: Priest}, {event: damage, source: Ally}]
    never: [*freed]

  - name: A second turning skips those who are already turned
    fights: 30
    scenario:
      creatures: {bones: {hit_dice: 5d12, speed: 0}}
      sides: {dead: [{creature: bones, count: 4, at: [6, 0]}]}
      max_rounds: 4
      script: {rolls: {Priest: [11, 11, 11, 11]}, orders: {Priest: {2: *turn, 3: *turn, 4: *turn}}}
    count: [{of: {event: condition, condition: turned, active: true}, is: 4}]

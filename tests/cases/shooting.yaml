# Cover, range, shooting into melee, the archer's feats, and ammunition.
common:
  spells:
    flash: {level: 1, affects: {burst: 30}, range: 30, save: {ref: half}, effects: [{damage: 2}]}
    beam: {level: 1, affects: ray, range: long, effects: [{damage: 2}]}
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      weapons: [longbow]
      caster: {level: 1, ability: int}
      spells: {flash: 1, beam: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    ally: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 24x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [4, 0]}]
  max_rounds: 1
  script: {initiative: [Foe, Hero], orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: An ally in the line gives cover
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
    expect: [{event: attack, bonus: 0, ac: 14}]

  - name: An enemy in the line gives cover
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [4, 0]}, {name: Other, creature: foe, at: [2, 0]}]}
    expect: [{event: attack, ac: 14}]

  - name: Two creatures in the line give no more cover than one
    scenario:
      sides:
        foes:
          - {name: Foe, creature: foe, at: [4, 0]}
          - {name: Other, creature: foe, at: [2, 0]}
          - {name: Third, creature: foe, at: [3, 0]}
    expect: [{event: attack, ac: 14}]

  - name: A creature beside the line gives no cover
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [4, 0]}, {name: Other, creature: foe, at: [2, 1]}]}
    expect: [{event: attack, ac: 10}]

  - name: A creature in the line gives cover against a ray
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [4, 0]}, {name: Other, creature: foe, at: [2, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: beam, target: Foe}]}}}
    expect: [{event: attack, touch: true, ac: 14}]

  - name: A creature in the line adds nothing to a Reflex save
    scenario:
      sides:
        {foes: [{name: Foe, creature: foe, at: [4, 0]}, {name: Other, creature: foe, at: [2, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: flash, at: [1, 0]}]}}}
    expect: [{event: save, actor: Foe, bonus: 0}]

  - name: A reach weapon faces cover from an ally in between
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [1, 0]}]
        foes: [{name: Foe, creature: foe, at: [2, 0]}]
    expect: [{event: attack, ac: 14}]

  - name: An archer at a corner shoots freely and is covered in return
    scenario:
      creatures: {foe: {weapons: [longbow]}}
      map: |
        .#...
        .....
      sides: {foes: [{name: Foe, creature: foe, at: [4, 1]}]}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 14}, {event: attack, actor: Hero, ac: 10}]

  - name: A line along the face of a wall is not blocked
    scenario:
      map: |
        .###.
        .....
        .###.
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 1]}]
        foes: [{name: Foe, creature: foe, at: [4, 1]}]
    expect: [{event: attack, ac: 10}]

  - name: The seam between two walls is no gap
    scenario:
      map: |
        ..#..
        ..#..
      sides: {foes: [{name: Foe, creature: foe, at: [4, 1]}]}
    expect: [{event: refused, reason: there is no line of sight}]

  - name: A blow around a corner faces cover
    scenario:
      creatures: {hero: {weapons: [longsword]}}
      map: |
        .#
        ..
      sides: {foes: [{name: Foe, creature: foe, at: [1, 1]}]}
    expect: [{event: attack, ac: 14}]

  - name: A big attacker picks a square from which there is no cover
    scenario:
      creatures: {hero: {size: large, weapons: [longsword]}}
      map: |
        ..#
        ...
      sides: {foes: [{name: Foe, creature: foe, at: [2, 1]}]}
    expect: [{event: attack, ac: 10}]

  - name: A big target is struck in a square that has no cover
    scenario:
      creatures: {hero: {weapons: [longsword]}, foe: {size: large}}
      map: |
        #..
        ...
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 1]}]
        foes: [{name: Foe, creature: foe, at: [1, 0]}]
    expect: [{event: attack, ac: 9}]

  - name: A wall gives 2 on a Reflex save against a burst
    scenario:
      map: |
        ......
        ..#...
        ......
      sides: {foes: [{name: Foe, creature: foe, at: [4, 1]}]}
      script: {orders: {Hero: {1: [cast: {spell: flash, at: [1, 0]}]}}}
    expect: [{event: save, actor: Foe, bonus: 2}]

  - name: A spread goes around the wall that would give cover
    scenario:
      spells: {flash: {affects: {burst: null, spread: 30}}}
      map: |
        ......
        ..#...
        ......
      sides: {foes: [{name: Foe, creature: foe, at: [4, 1]}]}
      script: {orders: {Hero: {1: [cast: {spell: flash, at: [1, 0]}]}}}
    expect: [{event: save, actor: Foe, bonus: 0}]

  - name: A reach weapon does not strike through a wall
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      map: |
        .#.
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
    expect: [{event: refused, reason: there is no line of sight}]

  - name: A pit gives no cover
    scenario:
      map: |
        .___.
    expect: [{event: attack, ac: 10}]

  - name: Improved Precise Shot ignores cover and concealment
    scenario:
      creatures: {hero: {feats: [improved_precise_shot]}, foe: {concealment: 20%}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [4, 0]}, {name: Other, creature: foe, at: [2, 0]}]}
      script: {rolls: {Hero: [10]}}
    fights: 40
    expect: [{event: attack, ac: 10, hit: true}]

  - name: Each full range increment costs 2
    scenario:
      map: 202x1
      sides:
        foes:
          - {name: At95, creature: foe, at: [19, 0]}
          - {name: At100, creature: foe, at: [20, 0]}
          - {name: At105, creature: foe, at: [21, 0]}
          - {name: At250, creature: foe, at: [50, 0]}
          - {name: At1000, creature: foe, at: [200, 0]}
          - {name: At1005, creature: foe, at: [201, 0]}
      max_rounds: 6
      script:
        initiative: [Hero]
        orders:
          Hero:
            1: [attack: At95]
            2: [attack: At100]
            3: [attack: At105]
            4: [attack: At250]
            5: [attack: At1000]
            6: [attack: At1005]
    expect:
      - {event: attack, target: At95, bonus: 0}
      - {event: attack, target: At100, bonus: -2}
      - {event: attack, target: At105, bonus: -2}
      - {event: attack, target: At250, bonus: -4}
      - {event: attack, target: At1000, bonus: -20}
      - {event: refused, reason: the target is out of range}

  - name: Range counts diagonals as movement does
    scenario:
      creatures: {hero: {weapons: [javelin]}}
      map: 5x5
      sides: {foes: [{name: Foe, creature: foe, at: [4, 4]}]}
    expect: [{event: attack, bonus: -2}]

  - name: A thrown weapon goes five increments
    scenario:
      creatures: {hero: {weapons: [dagger]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [10, 0]}, {name: Far, creature: foe, at: [11, 0]}]}
      max_rounds: 2
      script:
        orders:
          Hero:
            {1: [attack: {target: Far, using: dagger}], 2: [attack: {target: Foe, using: dagger}]}
    expect: [{event: refused, round: 1}, {event: attack, round: 2, ranged: true, bonus: -10}]

  - name: A ray takes no penalty for range
    scenario:
      map: 61x1
      sides: {foes: [{name: Foe, creature: foe, at: [60, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: beam, target: Foe}]}}}
    expect: [{event: attack, bonus: 0}]

  - name: Far Shot lengthens a bow's increment by half
    scenario:
      creatures: {hero: {feats: [far_shot]}}
      map: 31x1
      sides:
        {foes: [{name: Foe, creature: foe, at: [29, 0]}, {name: Far, creature: foe, at: [30, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: Far]}}}
    expect: [{event: attack, bonus: 0}, {event: attack, bonus: -2}]

  - name: Far Shot doubles a thrown weapon's increment
    scenario:
      creatures: {hero: {feats: [far_shot], weapons: [javelin]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [11, 0]}, {name: Far, creature: foe, at: [12, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: Far]}}}
    expect: [{event: attack, bonus: 0}, {event: attack, bonus: -2}]

  - name: Point Blank Shot adds 1 to both rolls out to 30 feet
    scenario:
      creatures: {hero: {feats: [point_blank_shot]}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [6, 0]}, {name: Far, creature: foe, at: [7, 0]}]}
      max_rounds: 2
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Far]}}}
    expect:
      - {event: attack, bonus: 1}
      - {event: damage, parts: [{dice: 1d8+1}]}
      - {event: attack, bonus: 0}
      - {event: damage, parts: [{dice: 1d8}]}

  - name: Point Blank Shot adds nothing in melee
    scenario:
      creatures: {hero: {feats: [point_blank_shot], weapons: [longsword]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
    expect: [{event: attack, bonus: 0}]

  - name: A shot at a foe in melee with an ally is at -4
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [5, 0]}]
    expect: [{event: attack, bonus: -4, ac: 10}]

  - name: A ray at a foe in melee with an ally is at -4
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [5, 0]}]
      script: {orders: {Hero: {1: [cast: {spell: beam, target: Foe}]}}}
    expect: [{event: attack, bonus: -4}]

  - name: It is a melee if only the foe threatens
    scenario:
      creatures: {foe: {weapons: [longsword]}, ally: {weapons: []}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [5, 0]}]
    expect: [{event: attack, bonus: -4}]

  - name: It is no melee if neither threatens
    scenario:
      creatures: {ally: {weapons: []}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [5, 0]}]
    expect: [{event: attack, bonus: 0}]

  - name: An unconscious ally is not in melee
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Ally, creature: ally, at: [5, 0], conditions: [unconscious]}
    expect: [{event: attack, bonus: 0}]

  - name: A foe 10 feet from the ally that it fights is a free shot
    scenario:
      creatures: {ally: {weapons: [glaive]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [6, 0]}]
    expect: [{event: attack, bonus: 0}]

  - name: Precise Shot lifts the penalty for melee but not cover
    scenario:
      creatures: {hero: {feats: [precise_shot]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [3, 0]}]
    expect: [{event: attack, bonus: 0, ac: 14}]

  - name: Cover and the penalty for melee both apply
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [3, 0]}]
    expect: [{event: attack, bonus: -4, ac: 14}]

  - name: A bow shoots once for each iterative attack
    scenario:
      creatures: {hero: {base_attack: 6}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: attack, bonus: 6}, {event: attack, bonus: 1}]
    count: [{of: {event: attack}, is: 2}]

  - name: Rapid Shot adds a shot at the best bonus, and all are at -2
    scenario:
      creatures: {hero: {base_attack: 6, feats: [rapid_shot]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: attack, bonus: 4}, {event: attack, bonus: 4}, {event: attack, bonus: -1}]
    count: [{of: {event: attack}, is: 3}]

  - name: Rapid Shot neither helps nor hurts a single shot
    scenario:
      creatures: {hero: {feats: [rapid_shot]}}
      script: {orders: {Hero: {1: [attack: Foe, attack: Foe]}}}
    expect: [{event: attack, bonus: 0}, {event: refused, reason: no standard action is left}]

  - name: Rapid Shot and haste each add a shot
    scenario:
      creatures: {hero: {feats: [rapid_shot], switches: [extra_attack]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, bonus: -2}, is: 3}]

  - name: Rapid Shot does nothing for a crossbow that takes an action to load
    scenario:
      creatures: {hero: {feats: [rapid_shot], weapons: [light_crossbow]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: attack, bonus: 0}]
    count: [{of: {event: attack}, is: 1}]

  - name: A light crossbow starts loaded and takes a move action to load again
    scenario:
      creatures: {hero: {weapons: [light_crossbow]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: Foe, move: [1, 0]]}}}
    expect:
      - {event: attack, round: 1}
      - {event: load, round: 2}
      - {event: attack, round: 2}
      - {event: refused, reason: no move action is left}
    count: [{of: {event: load}, is: 1}]

  - name: A light crossbow makes no iterative attacks
    scenario:
      creatures: {hero: {base_attack: 11, weapons: [light_crossbow]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 1}]

  - name: A heavy crossbow takes a full round to load
    scenario:
      creatures: {hero: {weapons: [heavy_crossbow]}}
      max_rounds: 3
      script:
        orders:
          Hero:
            1: [attack: Foe, load: heavy_crossbow]
            2: [load: heavy_crossbow, attack: Foe]
            3: [attack: Foe]
    expect:
      - {event: attack, round: 1}
      - {event: refused, reason: that takes a full round}
      - {event: load, round: 2}
      - {event: refused, reason: no standard action is left}
      - {event: attack, round: 3}

  - name: A sling takes a move action to load
    scenario:
      creatures: {hero: {weapons: [sling]}}
      script: {orders: {Hero: {1: [attack: Foe, load: sling, move: [1, 0]]}}}
    expect: [{event: attack}, {event: load}, {event: refused, reason: no move action is left}]

  - name: Rapid Reload lets a light crossbow shoot like a bow
    scenario:
      creatures:
        hero:
          base_attack: 6
          weapons: [light_crossbow]
          feats: [rapid_reload: light_crossbow, rapid_shot]
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect:
      - {event: attack, bonus: 4}
      - {event: load}
      - {event: attack, bonus: 4}
      - {event: load}
      - {event: attack, bonus: -1}

  - name: Rapid Reload loads a heavy crossbow in a move action
    scenario:
      creatures:
        {hero: {base_attack: 6, weapons: [heavy_crossbow], feats: [rapid_reload: heavy_crossbow]}}
      max_rounds: 2
      script: {orders: {Hero: {1: [full_attack: Foe], 2: [attack: Foe]}}}
    expect: [{event: attack, round: 1}, {event: load, round: 2}, {event: attack, round: 2}]
    count: [{of: {event: attack}, is: 2}]

  - name: Ammunition runs out, hit or miss
    scenario:
      creatures: {hero: {weapons: [longbow: {ammunition: 2}]}}
      max_rounds: 3
      script:
        rolls: {Hero: [15, 2]}
        orders:
          {Hero: {1: [attack: Foe], 2: [attack: Foe], 3: [attack: {target: Foe, using: longbow}]}}
    expect: [{event: refused, reason: none is left}]
    count: [{of: {event: attack}, is: 2}]

  - name: A full attack stops with the last arrow
    scenario:
      creatures: {hero: {base_attack: 11, weapons: [longbow: {ammunition: 2}]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 2}]

  - name: A thrown dagger is gone until it is picked up
    scenario:
      creatures: {hero: {weapons: [dagger]}}
      max_rounds: 4
      script:
        orders:
          Hero:
            1: [attack: {target: Foe, using: dagger}]
            2: [attack: {target: Foe, using: dagger}]
            3: [move: [3, 0], pick_up]
            4: [attack: Foe]
    expect:
      - {event: attack, ranged: true}
      - {event: refused, reason: the weapon lies on the ground}
      - {event: pick_up}
      - {event: attack, using: dagger, ranged: false}

  - name: Thrown weapons make no iterative attacks without Quick Draw
    scenario:
      creatures: {hero: {base_attack: 6, weapons: [javelin]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 1}]

  - name: Quick Draw throws at the full rate
    scenario:
      creatures: {hero: {base_attack: 6, weapons: [javelin], feats: [quick_draw]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: attack, bonus: 6}, {event: attack, bonus: 1}]

  - name: Shuriken are drawn like arrows
    scenario:
      creatures: {hero: {base_attack: 6, weapons: [shuriken]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 2}]

  - name: The prone cannot shoot a bow
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
    expect: [{event: refused, reason: it is prone}]

  - name: The prone shoot a crossbow at no penalty
    scenario:
      creatures: {hero: {weapons: [light_crossbow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [prone]}]}
    expect: [{event: attack, bonus: 0}]

  - name: Equal diagonals shorten range too
    scenario:
      rules: {diagonals: equal}
      creatures: {hero: {weapons: [javelin]}}
      map: 6x6
      sides: {foes: [{name: Foe, creature: foe, at: [5, 5]}]}
    expect: [{event: attack, bonus: 0}]

  - name: An archer who is disabled by an attack of opportunity does not finish a full attack
    scenario:
      creatures: {hero: {base_attack: 11}, foe: {weapons: [longsword: {damage: 5}]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0], hp: 5}
          - {name: Ally, creature: ally, at: [9, 2]}
        foes: [{name: Foe, creature: foe, at: [1, 0]}]
      script: {rolls: {Foe: [15]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: condition, condition: disabled}]
    count: [{of: {event: attack, actor: Hero}, is: {max: 1}}]

  - name: A big foe in melee has a part far enough from the ally to shoot freely
    scenario:
      creatures: {foe: {size: huge}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [7, 0]}]}
    expect: [{event: attack, bonus: 0}]

  - name: A repeating crossbow needs a new case after five bolts
    scenario:
      creatures: {hero: {weapons: [repeating_light_crossbow]}}
      max_rounds: 6
      script: {orders: {Hero: {2: [{attack: Foe}], 3: [{attack: Foe}], 4: [{attack: Foe}], 5: [{attack: Foe}],
              6: [{attack: Foe}]}}}
    expect: [{event: refused, round: 6}]
    count: [{of: {event: attack}, is: 5}]

  - name: A flask of acid hits touch AC and splashes those within 5 feet
    scenario:
      creatures: {hero: {items: [acid_flask]}, foe: {armor: [full_plate]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [3, 1]}]
        foes: [{name: Foe, creature: foe, at: [2, 0]}, {name: Far, creature: foe, at: [4, 0]}]
      script: {rolls: {Hero: [14]}, orders: {Hero: {1: [use_item: {item: acid_flask, target: Foe}]}}}
    expect: [{event: damage, target: Foe, amount: {min: 1, max: 6}}, {event: damage, target: Ally, amount: 1}]
    count: [{of: {event: damage}, is: 2}]

  - name: A flask of alchemist's fire burns a swarm, and again a round later
    scenario:
      creatures: {hero: {items: [alchemists_fire]}}
      max_rounds: 2
      sides: {foes: [{name: Foe, creature: locust_swarm, at: [2, 0], archetype: idle}]}
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [use_item: {item: alchemists_fire, target: Foe}], 2: []}}}
    expect:
      - {event: damage, target: Foe, round: 1, amount: {min: 1, max: 9}}
      - {event: damage, target: Foe, round: 2, amount: {min: 1, max: 9}}
    count: [{of: {event: damage, target: Foe}, is: 2}]

  - name: A flask that misses splashes nobody
    scenario:
      creatures: {hero: {items: [alchemists_fire]}}
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}, {name: Near, creature: foe, at: [3, 0]}]}
      script: {rolls: {Hero: [2]}, orders: {Hero: {1: [use_item: {item: alchemists_fire, target: Foe}]}}}
    expect: [{event: attack, actor: Hero}]
    never: [{event: damage}]

# Monsters that have no body or many, that split, and that take others inside.
common:
  creatures:
    # It has +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 200
      base_attack: 10
      weapons: [longsword: {damage: 11}, dagger: {damage: 13}]
      specials: [bolt, blast]
      archetype: idle
  specials:
    bolt: {affects: target, range: 60, effects: [{damage: 10, type: cold}]}
    blast: {affects: {cone: 15}, effects: [{damage: 10, type: cold}]}
  map: 14x8
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  # Spectre
  - name: A weapon with no magic never hurts a spectre
    fights: 20
    scenario:
      sides: &spectre
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: spectre, at: [1, 0], archetype: idle}]
      script: &swing {rolls: {Hero: [15]}, orders: {Hero: {1: &attack_monster [attack: Monster]}}}
    expect: [{event: attack, hit: true}, {event: unaffected, target: Monster}]
    never: [{event: damage}]

  - name: A magic weapon hurts it half the time
    fights: 200
    scenario:
      creatures: {hero: {weapons: [longsword: {enhancement: 1}]}}
      sides: *spectre
      script: *swing
    share: [&half {of: {event: damage}, is: {min: 0.39, max: 0.61}}]

  - name: So does a power
    fights: 200
    scenario:
      sides: *spectre
      script: &bolt {orders: {Hero: {1: [use_special: {special: bolt, target: Monster}]}}}
    share: [*half]

  - name: Force always hurts it
    fights: 20
    scenario:
      specials: {bolt: {effects: [{damage: 10, type: force}]}}
      sides: *spectre
      script: *bolt
    expect: [{event: damage, amount: 10}]

  - name: So does a ghost touch weapon
    fights: 20
    scenario:
      creatures: {hero: {weapons: [longsword: {enhancement: 1, tags: [ghost_touch]}]}}
      sides: *spectre
      script: *swing
    expect: [{event: damage}]

  - name: Its touch ignores armor, gives two negative levels and gains it 10 temporary hit points
    scenario:
      creatures: {hero: {armor: [full_plate]}}
      specials: {bolt: {effects: [{damage: 12, type: force}]}}
      sides: *spectre
      max_rounds: 2
      script:
        rolls: {Monster: [4]}
        orders: {Monster: {1: &attack_hero [attack: Hero]}, Hero: {2: [use_special: {special: bolt, target: Monster}]}}
    expect:
      - {event: attack, ac: 10, hit: true}
      - {event: negative_levels, amount: 2, level: 8}
      - {event: damage, target: Monster, amount: 12, hp: 43}

  - name: It cannot be grappled
    scenario: {sides: *spectre, script: {orders: {Hero: {1: [grapple: Monster]}}}}
    expect: [{event: refused, actor: Hero}]

  - name: It passes through a thin wall
    scenario:
      map: "..#..\n..#.."
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: spectre, at: [4, 0], archetype: idle}]
      script: {orders: {Monster: {1: [move: [1, 0]]}}}
    expect: [{event: move, to: [1, 0], feet: 15}]

  - name: Animals within 30 feet of it panic
    scenario:
      sides:
        heroes: [*hero, {name: Near, creature: wolf, at: [7, 0], archetype: idle}, {name: Far, creature: wolf, at: [8, 1], archetype: idle}]
        monsters: [{name: Monster, creature: spectre, at: [1, 0], archetype: idle}]
    expect: [{event: condition, target: Near, condition: panicked}]
    count: [{of: {event: condition, condition: panicked, active: true}, is: 1}]

  - name: In sunlight it cannot attack
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: spectre, at: [1, 0], conditions: [in_sunlight]}]
      max_rounds: 3
    never: [{event: attack}]

  # Hellwasp swarm
  - name: A swarm hurts and poisons all in its space as its turn ends, with no roll
    scenario:
      sides:
        heroes: [*hero, {name: Second, creature: hero, at: [1, 1]}, {name: Beside, creature: hero, at: [2, 2]}]
        monsters: [{name: Monster, creature: hellwasp_swarm, at: [4, 0], archetype: idle}]
      script:
        initiative: [Hero, Second, Beside, Monster]
        orders: {Monster: {1: [move: [[3, 0], [2, 0], [1, 0], [0, 0]]]}}
    count:
      - {of: {event: damage, source: Monster, parts: [{dice: 3d6}]}, is: 2}
      - {of: {event: save, against: poison, dc: 18}, is: 2}
    never: [{event: attack, actor: Monster}, {event: damage, target: Beside}, {event: damage, target: Monster, amount: {min: 1}}]

  - name: One who starts a turn in a swarm is nauseated on a failed DC 18 Fortitude save
    scenario:
      sides: &swarm
        heroes: [*hero]
        monsters: [{name: Monster, creature: hellwasp_swarm, at: [1, 0], archetype: idle}]
      script: {initiative: [Monster, Hero], rolls: {Hero: [20, 17]}, orders: {Monster: {1: [move: [0, 0]]}}}
    expect: [{event: save, against: distraction, dc: 18, success: false}, {event: condition, condition: nauseated}]

  - name: Moving into a foe's space gives it an attack of opportunity
    scenario:
      creatures: {hero: {archetype: mindless}}
      sides: *swarm
      script: {orders: {Hero: {1: [end_turn]}, Monster: {1: [move: [0, 0]]}}}
    expect: [{event: attack, actor: Hero, opportunity: true}]

  - name: No weapon hurts hellwasps, but its fire does, past their resistance
    scenario:
      creatures: {hero: {weapons: [longsword: {enhancement: 1, extra_damage: {fire: 13}}]}}
      sides: *swarm
      script: *swing
    expect: [{event: damage, amount: 3}]

  - name: A power that picks its target does nothing to a swarm
    scenario: {sides: *swarm, script: *bolt}
    expect: [{event: unaffected, target: Monster}]
    never: [{event: damage}]

  - name: An area hurts it by half again
    scenario: {sides: *swarm, script: {orders: {Hero: {1: &blast [use_special: {special: blast, at: [2, 0]}]}}}}
    expect: [{event: damage, target: Monster, amount: 15}]

  - name: Its hive mind can be dazed, until it has fewer than 12 hit points
    scenario:
      specials: {bolt: {tags: [mind_affecting], effects: [{condition: dazed, rounds: 1}]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: hellwasp_swarm, at: [1, 0], hp: 26, archetype: idle}]
      max_rounds: 3
      script: {orders: {Hero: {1: &daze [use_special: {special: bolt, target: Monster}], 2: *blast, 3: *daze}}}
    expect: [{event: condition, condition: dazed, round: 1}, {event: damage, hp: 11}, {event: unaffected, round: 3}]

  # Black pudding
  - name: A blade deals a pudding nothing, and splits its 115 hit points into 57 and 57
    scenario:
      sides: &pudding
        heroes: [*hero]
        monsters: [{name: Monster, creature: black_pudding, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15, 20]}, orders: {Hero: {1: *attack_monster}}}
    expect: [{event: summon, split: true, roster: [{hp: 57, side: monsters}]}, {event: max_hp, target: Monster, hp: 57}]
    never: [{event: damage, amount: {min: 1}}, {event: lose_gear}]

  - name: A pudding of 10 hit points does not split
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: black_pudding, at: [1, 0], hp: 10, archetype: idle}]
      script: *swing
    never: [{event: summon}, {event: damage, amount: {min: 1}}]

  - name: A club hurts it, and dissolves on a failed DC 21 Reflex save
    scenario:
      creatures: {hero: {weapons: [club: {damage: 7}]}}
      sides: *pudding
      script: {rolls: {Hero: [15, 19]}, orders: {Hero: {1: *attack_monster}}}
    expect: [{event: damage, amount: 7}, {event: save, save: ref, dc: 21}, {event: lose_gear, using: club}]
    never: [{event: summon}]

  - name: Its hit may dissolve armor, and its constriction does so at -4
    scenario:
      creatures: {hero: {armor: [leather]}}
      sides: *pudding
      script: {rolls: {Monster: [15, 15], Hero: [20, 2, 19]}, orders: {Monster: {1: *attack_hero}}}
    expect:
      - {event: damage, parts: [{dice: 2d6+4}, {dice: 2d6, type: acid}]}
      - {event: save, dc: 21, bonus: 0, success: true}
      - {event: damage, parts: [{dice: 2d6+4}, {dice: 2d6, type: acid}]}
      - {event: save, dc: 21, bonus: -4}
      - {event: lose_gear, using: leather}

  # Gelatinous cube
  - name: A cube engulfs those who fail a DC 13 Reflex save, and leaves the others aside
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 0]}, {name: Quick, creature: hero, at: [3, 2]}]
        monsters: [&cube {name: Monster, creature: gelatinous_cube, at: [0, 0], archetype: idle}]
      script:
        initiative: [Monster, Hero]
        rolls: {Hero: [12, 19], Quick: [13]}
        orders: &engulf {Monster: {1: [use_special: {special: engulf, at: [2, 0]}]}}
    expect:
      - {event: swallow, target: Hero}
      - {event: move, actor: Quick, pace: forced}
      - {event: damage, source: Monster, target: Hero, parts: [{dice: 1d6, type: acid}]}
      - {event: save, actor: Hero, save: fort, dc: 20}
      - {event: condition, target: Hero, condition: paralyzed}
    never: [{event: swallow, target: Quick}, {event: get_out}]

  - name: It engulfs the paralyzed with no save
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [paralyzed]}]
        monsters: [*cube]
      script: {orders: *engulf}
    expect: [{event: swallow, target: Hero}]
    never: [{event: save}]

  - name: Those inside it get out when it is beaten
    scenario:
      specials: {bolt: {effects: [condition: dead]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 0]}, {name: Friend, creature: hero, at: [9, 0]}]
        monsters: [*cube, {creature: hero, at: [13, 7]}]
      max_rounds: 2
      script:
        initiative: [Monster, Friend, Hero]
        rolls: {Hero: [2]}
        orders: {<<: *engulf, Friend: {1: [use_special: {special: bolt, target: Monster}]}}
    expect: [{event: swallow}, {event: get_out, actor: Hero}]
    never: [{event: damage, target: Hero}]

  # Purple worm
  - name: A worm swallows a held foe with its next check, and deals 2d8+12 and 8 of acid each round
    scenario:
      sides: &worm
        heroes: [*hero]
        monsters: [{name: Monster, creature: purple_worm, at: [1, 0], archetype: idle}]
      max_rounds: 4
      script:
        rolls: {Monster: [10, 10, 10]}
        orders: {Monster: &swallow {1: *attack_hero, 2: [pin: Hero]}}
    expect: [{event: contest, check: grab, round: 1}, {event: swallow, round: 2}]
    count:
      - {of: {event: damage, source: Monster, round: {min: 3}, parts: [{dice: 2d8+12}, {type: acid, dealt: 8}]}, is: 2}

  - name: Twenty-five points from a light blade, against AC 17, cut a way out
    scenario:
      creatures: {hero: {weapons: [dagger: {damage: 13}]}}
      sides: *worm
      max_rounds: 5
      script:
        rolls: {Monster: [10, 10, 10], Hero: [2, 2, 15, 15]}
        orders: {Monster: *swallow, Hero: {3: *attack_monster, 4: *attack_monster}}
    expect: [{event: attack, actor: Hero, ac: 17, hit: true}, {event: get_out, actor: Hero, round: 4}]
    never: [{event: damage, target: Hero, round: 5}]

  - name: One who is swallowed counts as grappled, and so has -4 to hit
    scenario:
      creatures: {hero: {weapons: [dagger]}}
      sides: *worm
      max_rounds: 3
      script: {rolls: {Monster: [10, 10, 10]}, orders: {Monster: *swallow, Hero: {3: *attack_monster}}}
    expect: [{event: attack, actor: Hero, bonus: 6}]

  - name: A longsword is of no use inside
    scenario:
      sides: *worm
      max_rounds: 3
      script: {rolls: {Monster: [10, 10, 10]}, orders: {Monster: *swallow, Hero: {3: *attack_monster}}}
    expect: [{event: swallow}, {event: refused, actor: Hero}]

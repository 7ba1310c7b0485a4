# What demons, burrowers and spiders do with their actions.
common:
  creatures:
    marilith: {extends: marilith, missing: []}    # a balor can summon it
    hero: {hit_dice: 10d10, hp: 200, base_attack: 30, weapons: [longsword: {damage: 20}], archetype: idle}
  map: 14x8
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  # Vrock
  - name: Spores take no action, and deal 1d8 to those beside it and then 1d4 for ten rounds
    scenario:
      sides: &vrock
        heroes:
          - &hero {name: Hero, creature: hero, at: [0, 0]}
          - {name: Near, creature: hero, at: [8, 0]}
          - {name: Far, creature: hero, at: [9, 0]}
        monsters:
          - {name: Monster, creature: vrock, at: [1, 0], archetype: idle}
          - {name: Dretch, creature: dretch, at: [5, 1], archetype: idle}
      max_rounds: 13
      script: {orders: {Monster: {1: [use_special: spores, total_defense]}}}
    count:
      - {of: {event: damage, target: Hero, parts: [{dice: 1d8}]}, is: 1}
      - {of: {event: damage, target: Hero, parts: [{dice: 1d4}]}, is: 10}
      - {of: {event: damage}, is: 11}

  - name: Spores come once in three rounds
    scenario:
      sides: *vrock
      max_rounds: 4
      script: {orders: {Monster: {1: &spores [use_special: spores], 3: *spores, 4: *spores}}}
    expect: [{event: refused, round: 3}, {event: use_special, special: spores, round: 4}]

  - name: A screech stuns all but demons within 30 feet, on a failed DC 22 Fortitude save, once
    scenario:
      sides: *vrock
      max_rounds: 2
      script:
        rolls: {Hero: [19], Near: [20]}
        orders: {Monster: {1: &screech [use_special: stunning_screech], 2: *screech}}
    expect:
      - {event: condition, target: Hero, condition: stunned, active: true, round: 1}
      - {event: condition, target: Hero, condition: stunned, active: false, round: 2}
      - {event: refused}
    count: [{of: {event: save, dc: 22}, is: 2}, {of: {event: save}, is: 2}]

  - name: A vrock's summons is answered 35 times in 100
    fights: 200
    scenario:
      sides: *vrock
      script: {orders: {Monster: {1: [use_special: {special: summon_demon, variant: vrock, at: [3, 4]}]}}}
    share: [{of: {event: summon, roster: [{creature: vrock}]}, is: {min: 0.25, max: 0.45}}]

  - name: A vrock teleports
    scenario:
      sides: *vrock
      script: {orders: {Monster: {1: [use_special: {special: greater_teleport, at: [11, 5]}]}}}
    expect: [{event: move, actor: Monster, to: [11, 5]}]

  - name: A vrock's mirror image draws off attacks, as it has at least five images
    fights: 100
    scenario:
      sides: *vrock
      script: {rolls: {Monster: [20], Hero: [15]}, orders: {Monster: {1: [use_special: {special: mirror_image, defensively: true}]}, Hero: {1: [attack: Monster]}}}
    share: [{of: {event: damage, target: Monster}, is: {min: 0.03, max: 0.25}}]

  # Balor
  - name: A balor's summons never fails, and the balor that comes cannot summon
    fights: 5
    scenario:
      sides: &balor
        heroes: [*hero]
        monsters: [{name: Monster, creature: balor, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {orders: {Monster: {1: [use_special: {special: summon_demon, variant: balor, at: [5, 4]}]}}}
    count: [{of: {event: summon, roster: [{creature: balor}]}, is: 1}, {of: {event: use_special, special: summon_demon}, is: 1}]

  - name: Only a weapon that is both cold iron and good gets past its damage reduction
    scenario:
      creatures:
        hero: {weapons: [longsword: {damage: 20, tags: [good]}, battleaxe: {damage: 20, tags: [good, cold_iron]}]}
      sides: *balor
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15]}
        orders: {Hero: {1: [attack: Monster], 2: [attack: {target: Monster, using: battleaxe}]}}
    expect: [{event: damage, amount: 5, round: 1}, {event: damage, amount: 20, round: 2}]

  - name: Its whip burns and entangles through armor
    scenario:
      creatures: {hero: {armor: [full_plate]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: balor, at: [4, 0], archetype: idle}]
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: {target: Hero, using: whip}]}}}
    expect: [{event: damage, nonlethal: 0, parts: [{dice: 1d4+7}, {dice: 1d6, type: fire}]}, {event: condition, condition: entangled}]

  - name: Blasphemy kills up to 10 Hit Dice, paralyzes up to 15, dazes up to 20, and spares the evil
    scenario:
      creatures:
        veteran: {extends: hero, hit_dice: 15d10}
        lord: {extends: hero, hit_dice: 20d10}
        legend: {extends: hero, hit_dice: 21d10}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [6, 0]}
          - {name: Veteran, creature: veteran, at: [6, 1]}
          - {name: Lord, creature: lord, at: [6, 2]}
          - {name: Legend, creature: legend, at: [6, 3]}
          - {name: Wight, creature: wight, at: [6, 4], archetype: idle}
        monsters: [{name: Monster, creature: balor, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: blasphemy]}}}
    count:
      - {of: {event: condition, condition: dead}, is: 1}
      - {of: {event: condition, target: Veteran, condition: paralyzed}, is: 1}
      - {of: {event: condition, target: Lord, condition: dazed, active: true}, is: 1}
    never:
      - {event: condition, target: Lord, condition: paralyzed}
      - {event: condition, target: Legend, condition: dazed}
      - {event: condition, target: Wight, condition: dazed}

  - name: Power word stun takes one of 150 hit points, and not one of 151
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [6, 0], hp: 150}, {name: Tough, creature: hero, at: [6, 1], hp: 151}]
        monsters: [{name: Monster, creature: balor, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        orders:
          Monster:
            1: [use_special: {special: power_word_stun, variant: strong, target: Hero}]
            2: [use_special: {special: power_word_stun, variant: strong, target: Tough}]
    expect: [{event: condition, target: Hero, condition: stunned}, {event: refused, round: 2}]

  - name: An unholy aura gives +4 to AC, and a good creature that strikes it saves at DC 26 or loses Strength
    scenario:
      creatures: {hero: {tags: [good]}}
      sides: *balor
      script:
        rolls: {Hero: [15, 19]}
        orders: {Monster: {1: [use_special: unholy_aura]}, Hero: {1: [attack: Monster]}}
    expect: [{event: attack, ac: 39}, {event: save, dc: 26}, {event: ability_damage, target: Hero, ability: str}]

  - name: Dominate monster takes a beast at DC 27, and insanity has DC 25
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [13, 7]}, {name: Wolf, creature: wolf, at: [9, 0], archetype: idle}]
        monsters: [{name: Monster, creature: balor, at: [1, 0], archetype: idle}]
      max_rounds: 3
      script:
        rolls: {Hero: [19], Wolf: [19]}
        orders:
          Monster:
            1: [use_special: {special: insanity, target: Hero}]
            2: &dominate [use_special: {special: dominate_monster, target: Wolf}]
            3: *dominate
    expect:
      - {event: save, actor: Hero, dc: 25}
      - {event: condition, target: Hero, condition: confused}
      - {event: save, actor: Wolf, dc: 27}
      - {event: obey, actor: Wolf}

  # Bulette
  - name: A bulette's leap is four claws at +15 and no bite
    scenario:
      sides: &bulette
        heroes: [*hero]
        monsters: [{name: Monster, creature: bulette, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [full_attack: {target: Hero, using: claw}]}}}
    count: [{of: {event: attack, using: claw, bonus: 15}, is: 4}, {of: {event: attack}, is: 4}]

  - name: Nothing reaches it under the floor
    scenario:
      sides: *bulette
      script: {orders: {Monster: {1: [move: {height: -5}]}, Hero: {1: [attack: Monster]}}}
    expect: [{event: move, actor: Monster, height: -5}, {event: refused, actor: Hero}]

  # Spider
  - name: A spider's web entangles with a touch, and a DC 16 Strength check bursts it
    scenario:
      creatures: {hero: {abilities: {str: 20}}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: medium_monstrous_spider, at: [2, 0], archetype: idle}]
      script:
        rolls: {Monster: [15], Hero: [11]}
        orders: {Monster: {1: [use_special: {special: throw_web, target: Hero}]}, Hero: {1: [escape]}}
    expect:
      - {event: attack, touch: true, bonus: 2, hit: true}    # 10 feet is one full increment
      - {event: condition, condition: entangled, active: true}
      - {event: check, dc: 16, success: true}

# The less usual clauses of animals, vermin, swarms and elementals.
common:
  creatures:
    # It has AC 10, +10 to hit and to grapple, no bonus on saves, and a sword that always deals 11.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword: {damage: 11}], archetype: idle}
  map: 60x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A wolverine rages from the turn after it is hurt
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: wolverine, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [10], Monster: [2, 2]}
        orders: {Hero: {1: [attack: Monster]}, Monster: {1: [attack: Hero], 2: [attack: Hero]}}
    expect: [{event: attack, actor: Monster, round: 1, bonus: 4}, {event: attack, actor: Monster, round: 2, bonus: 6}]

  - name: A boar fights on below 0 hit points
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: boar, at: [1, 0], hp: 5, archetype: idle}]
      script:
        initiative: [Hero, Monster]
        rolls: {Hero: [10]}
        orders: {Hero: {1: [attack: Monster]}, Monster: {1: [attack: Hero]}}
    expect: [{event: damage, target: Monster, amount: 11}, {event: attack, actor: Monster, bonus: 4}]

  - name: A cheetah sprints at a foe 250 feet away
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: cheetah, at: [50, 0]}]
    expect: [{event: attack, actor: Monster, round: 1}]

  - name: A giant bee dies of its sting, which still poisons
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: giant_bee, at: [1, 0]}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 11}, {event: condition, target: Monster, condition: dead}]

  - name: A soldier ant stings a held foe at +3
    scenario:
      creatures: {hero: {size: small, base_attack: 0}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: giant_ant_soldier, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15, 2], Hero: [2]}
        orders: {Monster: {1: [attack: Hero], 2: [attack: {target: Hero, using: sting}]}}
    expect: [{event: attack, using: sting, bonus: 3, round: 2}]

  - name: A mantis that takes hold bites at +6
    scenario:
      creatures: {hero: {base_attack: 0}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: giant_praying_mantis, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15, 15, 2], Hero: [2]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: attack, using: bite, bonus: 6}]

  - name: A web is at -4 from 25 feet, and a Huge spider's takes a DC 20 Strength check
    scenario:
      creatures: {hero: {abilities: {str: 20}}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: huge_monstrous_spider, at: [5, 0], archetype: idle}]
      script:
        rolls: {Monster: [15], Hero: [14]}
        orders: {Monster: {1: [use_special: {special: throw_web, target: Hero}]}, Hero: {1: [escape]}}
    expect: [{event: attack, touch: true, bonus: 3, hit: true}, {event: check, dc: 20, success: false}]

  - name: A squid holds a larger foe, and its bite then needs no roll
    scenario:
      creatures: {hero: {size: large, base_attack: 0}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: squid, at: [2, 0], archetype: idle}]
      script: {rolls: {Monster: [15, 15], Hero: [2]}, orders: {Monster: {1: [attack: Hero]}}}
    count: [{of: {event: attack}, is: 1}, {of: {event: damage, target: Hero}, is: 1}]

  - name: A squid that is losing squirts ink and jets away
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: squid, at: [1, 0], hp: 2}]
    expect: [{event: zone, effect: squid_ink}, {event: use_special, special: squid_jet}, {event: move, actor: Monster}]
    never: [{event: attack, opportunity: true}]

  - name: A tentacle that is cut off costs a giant octopus 5 hit points
    scenario:
      creatures: {hero: {feats: [improved_sunder]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: giant_octopus, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [19], Monster: [2]}, orders: {Hero: {1: [sunder: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 5}]

  - name: A tyrannosaurus swallows in the round after it takes hold
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: tyrannosaurus, at: [1, 0]}]
      max_rounds: 2
      script: {rolls: {Monster: [10, 15, 15], Hero: [2, 2]}}
    expect: [{event: swallow, round: 2}, {event: damage, target: Hero, round: 2}]

  - name: A bat swarm's wound bleeds for 1 a round
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: bat_swarm, at: [1, 0]}]
      max_rounds: 3
    count: [{of: {event: damage, target: Hero}, is: 6}]

  - name: A flier has -1 to hit and damage an air elemental
    scenario:
      creatures: {hero: {fly: 30, switches: [hovers]}}
      sides:
        heroes: [{<<: *hero, height: 5}]
        monsters: [{name: Monster, creature: medium_air_elemental, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, actor: Hero, bonus: 9}, {event: damage, amount: 10}]

  - name: One who is lifted by a whirlwind is hurt and held whatever it rolls
    scenario:
      sides: &whirlwind
        heroes: [*hero]
        monsters: [{name: Monster, creature: large_air_elemental, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15]}
        orders: {Monster: {1: [use_special: whirlwind, use_special: {special: whirlwind_sweep, at: [0, 0]}]}, Hero: {2: [move: [0, 6]]}}
    expect:
      - {event: save, dc: 16, success: false}
      - {event: damage, target: Hero, round: 1}
      - {event: damage, target: Hero, round: 2}
      - {event: refused, actor: Hero, round: 2}

  - name: A whirlwind moves with no attack of opportunity, and can be struck afterwards
    scenario:
      creatures: {hero: {weapons: [spiked_chain], archetype: mindless}}
      sides: *whirlwind
      script:
        initiative: [Hero, Monster]
        orders: {Hero: {1: [end_turn]}, Monster: {1: [use_special: whirlwind, move: [6, 0]], 2: [end_turn]}}
      max_rounds: 2
    expect: [{event: attack, actor: Hero, round: 2}]
    never: [{event: attack, round: 1}]

  - name: A fire elemental's slam sets alight at DC 17
    scenario:
      sides: &fire
        heroes: [*hero]
        monsters: [{name: Monster, creature: large_fire_elemental, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [10], Hero: [16]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 17, success: false}, {event: condition, condition: alight}, {event: damage, target: Hero}]

  - name: A bite on a fire elemental burns the biter even on a save
    scenario:
      creatures: {hero: {natural_weapons: [bite]}}
      sides: *fire
      script: {rolls: {Hero: [19, 17]}, orders: {Hero: {1: [attack: {target: Monster, using: bite}]}}}
    expect: [{event: save, dc: 17, success: true}, {event: damage, target: Hero}]
    never: [{event: condition, condition: alight}]

  - name: A water elemental on land has -4 to hit
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: medium_water_elemental, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, bonus: 2}]

  - name: A magmin's heat calls for a save, and a sword that hits it melts
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: magmin, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [12, 15, 11]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: save, dc: 12, success: true}, {event: save, dc: 12, success: false}, {event: lose_gear}]

  - name: A thoqqua charges from where it stands
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: thoqqua, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: thoqqua_spring, target: Hero}]}}}
    expect: [{event: attack, bonus: 6}]

  - name: A belker's smoke claws at a foe until that foe coughs it out
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: belker, at: [1, 0], archetype: idle}]
      max_rounds: 3
      script:
        rolls: {Hero: [13, 13, 14]}
        orders:
          Monster:
            1: [use_special: belker_smoke_form, use_special: {special: belker_smoke_claws, target: Hero}]
            2: [end_turn]
            3: [end_turn]
    count: [{of: {event: damage, target: Hero}, is: 2}, {of: {event: save, dc: 14}, is: 3}]

  - name: A net entangles with a touch, and slipping it is a DC 20 Escape Artist check
    scenario:
      creatures: {netter: {extends: hero, weapons: [net], specials: [net_entangles]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: netter, at: [1, 0]}]
      script: {rolls: {Monster: [10], Hero: [20]}, orders: {Monster: {1: [attack: {target: Hero, using: net}]}, Hero: {1: [escape]}}}
    expect: [{event: condition, condition: entangled, active: true}, {event: check, dc: 20, bonus: -2}]

  - name: A dire weasel attaches with no check, and drains blood in its next turn
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: dire_weasel, at: [1, 0]}]
      max_rounds: 2
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: use_special, special: dire_weasel_blood_drain, targets: [Hero], round: 2}]
    never: [{event: contest}]

  - name: A whirlwind carries one whom it has lifted, and sets that one down after 4 rounds
    scenario:
      sides: *whirlwind
      max_rounds: 5
      script: {rolls: {Hero: [2, 2]}, orders: {Monster: {1: [use_special: whirlwind, use_special: {special: whirlwind_sweep, at: [0, 0]}], 2: [move: [12, 0]]}}}
    expect: [{event: move, actor: Hero, round: 2}, {event: condition, condition: lifted, active: false, round: 5}]

  - name: A move action puts out a fire elemental's flames, and leaves time to attack
    scenario:
      sides: *fire
      script:
        rolls: {Monster: [10], Hero: [2, 2]}
        orders: {Monster: {1: [attack: Hero]}, Hero: {1: [escape, attack: Monster]}}
    expect: [{event: condition, condition: alight, active: false}, {event: attack, actor: Hero}]

  - name: A cure stops the bleeding from a bat swarm
    scenario:
      creatures: {hero: {base_saves: {fort: 20}, specials: [mend]}}
      specials: {mend: {effects: [heal: 1]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: bat_swarm, at: [1, 0]}]
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [use_special: mend]}}}
    expect: [{event: heal}, {event: condition, condition: bleeding_from_bats, active: false}]

  - name: A water elemental's touch dispels magical fire, at its 4 Hit Dice against 11 and 7
    scenario:
      creatures: {hero: {specials: [blaze]}}
      specials: {blaze: {tags: [fire], caster_level: 7, effects: [resistances: {cold: 5}]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: medium_water_elemental, at: [1, 0], archetype: idle}]
      script:
        initiative: [Hero, Monster]
        orders:
          Hero: {1: [use_special: blaze]}
          Monster: {1: [use_special: {special: drench, variant: creature, target: Hero}]}
        rolls: {Monster: [14, 14]}
    expect: [{event: check, bonus: 4, dc: 18, success: true}]

  - name: A roc squeezes a Medium foe that it has snatched, and flings it
    scenario:
      sides:
        heroes: [{<<: *hero, at: [20, 2]}]
        monsters: [{name: Monster, creature: roc, at: [21, 2], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [10, 10], Hero: [2]}
        orders: {Monster: {1: [attack: Hero], 2: [use_special: {special: snatch_release, variant: fling, target: Hero}]}}
    expect:
      - {event: damage, target: Hero, round: 2, amount: {min: 14, max: 24}}
      - {event: condition, target: Hero, condition: grappling, active: false}
      - {event: damage, target: Hero, round: 2}

  - name: Bolas trip from afar
    scenario:
      creatures: {thrower: {extends: hero, weapons: [bolas], specials: [bolas_trip]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: thrower, at: [3, 0]}]
      script: {rolls: {Monster: [10, 15], Hero: [2]}, orders: {Monster: {1: [attack: {target: Hero, using: bolas}]}}}
    expect: [{event: contest, check: trip, success: true}, {event: condition, target: Hero, condition: prone}]

  - name: Fear in an area takes a rat swarm, and fear that is aimed at it does not
    scenario:
      creatures: {hero: {specials: [glare, roar]}}
      specials:
        glare: {tags: [fear, mind_affecting], affects: target, range: 30, effects: [condition: shaken]}
        roar: {extends: glare, affects: {burst: 5}}
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: rat_swarm, at: [4, 0], archetype: idle}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [use_special: {special: glare, target: Monster}], 2: [use_special: {special: roar, at: [5, 1]}]}}}
    expect: [{event: unaffected, target: Monster, round: 1}, {event: condition, target: Monster, condition: shaken, round: 2}]

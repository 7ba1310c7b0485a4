# How often, and on whom, the abilities of outsiders work.
common:
  creatures:
    # It has AC 10, +10 to hit, and no bonus on saves.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, archetype: idle}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A hasted arrowhawk fires one ray in each round
    scenario:
      creatures: {hasted: {extends: adult_arrowhawk, switches: [hovers, extra_attack]}}
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [&monster {name: Monster, creature: hasted, at: [4, 0], archetype: idle}]
      max_rounds: 2
      script: {orders: {Monster: {1: [&ray {full_attack: {target: Hero, using: arrowhawk_ray}}], 2: [*ray]}}}
    count: [{of: {event: attack, round: 1}, is: 1}, {of: {event: attack, round: 2}, is: 1}]

  - name: A balor's whip does not entangle a foe that is two sizes larger
    scenario:
      creatures: {hero: {size: gargantuan}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: balor}]}
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: {target: Hero, using: whip}]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: condition, condition: entangled}]

  - name: One escape frees a foe from a balor's whip
    scenario:
      creatures: {hero: {bonuses: {escape_artist: 10}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: balor}]}
      script:
        rolls: {Monster: [10, 15], Hero: [2, 20]}
        orders: {Monster: {1: [attack: {target: Hero, using: whip}]}, Hero: {1: [escape]}}
    count:
      - {of: {event: condition, condition: lashed_to_balor, active: false}, is: 1}
      - {of: {event: condition, condition: entangled, active: false}, is: 1}

  - name: A succubus's kiss drains a beast, which does not understand its suggestion
    scenario:
      creatures: {hero: {abilities: {int: 2}}}
      sides: {heroes: [{<<: *hero, conditions: [charmed]}], monsters: [{<<: *monster, creature: succubus, at: [1, 0]}]}
      script: {orders: {Monster: {1: [use_special: {special: succubus_kiss, target: Hero}]}}}
    never: [{event: save}, {event: condition, condition: awaiting_kiss}]

  - name: A barbed devil's barbs do not reach a chain devil along its chain
    scenario:
      sides:
        heroes: [{<<: *hero, creature: chain_devil, archetype: idle}]
        monsters: [{<<: *monster, creature: barbed_devil, at: [2, 0]}]
      script: {initiative: [Hero, Monster], rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, actor: Hero, hit: true}]
    never: [{event: damage, target: Hero}]

  - name: A ghaele that has become a globe cannot be entangled
    scenario:
      specials: {test_snare: {affects: target, range: 60, effects: [condition: entangled]}}
      creatures: {hero: {specials: [test_snare]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ghaele}]}
      script:
        orders:
          Monster: {1: [use_special: ghaele_alternate_form]}
          Hero: {1: [use_special: {special: test_snare, target: Monster}]}
    never: [{event: condition, condition: entangled}]

  - name: A janni with no room to grow keeps its Dexterity
    scenario:
      map: 2x1
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: janni, at: [1, 0]}]}
      max_rounds: 2
      script: &grows
        rolls: {Hero: [2]}
        orders:
          Monster: {1: &enlarge [use_special: {special: genie_change_size, variant: enlarge_self}], 2: *enlarge}
          Hero: {2: [attack: Monster]}
      creatures: &armed {hero: {weapons: [longsword], switches: [no_opportunities]}}
    expect: [{event: attack, actor: Hero, ac: 19}]    # 18, and Dodge

  - name: A janni that grows loses 2 Dexterity
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: janni, at: [1, 0]}]}
      max_rounds: 2
      script: *grows
      creatures: *armed
    expect: [{event: attack, actor: Hero, ac: 17}]    # 1 less for its size, and 1 for Dexterity

  - name: A leonal's roar destroys an undead creature of 2 Hit Dice
    scenario:
      creatures: {hero: {type: undead, hit_dice: 2d12}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: leonal, at: [6, 0]}]}
      script: {orders: {Monster: {1: [use_special: {special: leonal_roar, at: [0, 0]}]}}}
    expect: [{event: condition, target: Hero, condition: dead}]

  - name: Fast healing does not stop an infernal wound
    scenario:
      creatures: {hero: {fast_healing: 1}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: bearded_devil, at: [2, 0]}]}
      max_rounds: 3
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero, amount: 2, round: 3}]

  - name: A whirlwind does not at once pick up again one whom it ejects
    scenario:
      sides: {heroes: [{<<: *hero, at: [3, 0]}], monsters: [{<<: *monster, creature: large_air_elemental, at: [0, 0]}]}
      max_rounds: 2
      script:
        rolls: {Hero: [1, 1]}
        orders:
          Monster:
            1: [use_special: whirlwind, use_special: {special: whirlwind_sweep, at: [4, 0]}]
            2: [use_special: {special: whirlwind_release, variant: eject}]
    expect: [{event: condition, condition: lifted, active: false, round: 2}]
    never: [{event: save, round: 2}]

  - name: A xill does not bite one who has grabbed it
    scenario:
      creatures: &wrestler {hero: {feats: [improved_grapple], immunities: [gaze]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: xill, at: [1, 0]}]}
      script: &grabs
        initiative: [Hero, Monster]
        rolls: {Hero: [15, 15], Monster: [2]}
        orders: {Hero: {1: [grapple: Monster]}}
    expect: [{event: condition, condition: grappling}]
    never: [{event: save}]

  - name: A rast does not drain one who has grabbed it
    scenario:
      creatures: *wrestler
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: rast, at: [1, 0]}]}
      script: *grabs
    expect: [{event: condition, condition: grappling}]
    never: [{event: ability_damage}]

  - name: A ravid's object is not summoned, so an archon's circle does not keep it out
    fights: 10
    scenario:
      sides:
        heroes: [{<<: *hero, creature: hound_archon_hero, archetype: idle}]
        monsters: [{<<: *monster, creature: ravid, at: [7, 0]}]
      max_rounds: 3
    never: [{event: condition, condition: kept_from_circle}, {event: check, check: spell_resistance}]

  - name: A nalfeshnee's smite spares a retriever, which is a demon
    scenario:
      sides:
        heroes: [{<<: *hero, creature: retriever, archetype: idle}]
        monsters: [{<<: *monster, creature: nalfeshnee, at: [6, 0]}]
      max_rounds: 2
      script: {orders: {Monster: {1: [use_special: nalfeshnee_smite]}}}
    never: [{event: save}]

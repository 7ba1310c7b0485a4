# Poison, ability damage, energy drain, what the undead shrug off, gazes, breath, rend and rage.
common:
  specials:
    venom:
      trigger: hit
      tags: [poison]
      save: {fort: negates, dc: 11}
      effects: [{ability_damage: {con: 1d6}}, {ability_damage: {con: 1d6}, after: 10}]
    curse: {affects: target, range: 30, effects: [{ability_damage: {con: 5}}]}
    exhale: {affects: {cone: 30}, recharge: 4, save: {ref: half}, effects: [{damage: 20, type: fire}]}
  weapons:
    fang: {damage: 3, type: piercing, natural: true}
  creatures:
    beast: {hit_dice: 6d8, hp: 100, natural_weapons: [fang: {on_hit: [venom]}], specials: [venom, curse, exhale], archetype: idle}
    hero: {hit_dice: 5d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 10x3
  sides:
    monsters: [{name: Beast, creature: beast, at: [0, 0]}]
    heroes: [{name: Hero, creature: hero, at: [1, 0]}]
  max_rounds: 1
  script:
    initiative: [Hero, Beast]

cases:
  # Poison
  - name: Poison strikes again after ten rounds even if the first save was made
    scenario:
      max_rounds: 25
      script: {rolls: {Beast: [15], Hero: [11, 10]}, orders: &bite {Beast: {1: [attack: Hero]}}}
    expect:
      - {event: save, round: 1, save: fort, dc: 11, success: true}
      - {event: save, round: 11, dc: 11, success: false}
      - {event: ability_damage, round: 11, ability: con, amount: {min: 1, max: 6}}
    count: [{of: {event: save}, is: 2}, {of: {event: ability_damage}, is: 1}]

  - name: Each dose of poison has its own second save
    scenario:
      max_rounds: 25
      script: {rolls: {Beast: [15, 15], Hero: [20, 20, 20, 20]}, orders: {Beast: {1: [attack: Hero], 2: [attack: Hero]}}}
    expect: [{event: save, round: 11}, {event: save, round: 12}]
    never: [{event: ability_damage}]

  - name: A bite that misses poisons nobody
    scenario: {script: {rolls: {Beast: [2]}, orders: *bite}}
    never: [{event: save}]

  - name: A construct cannot be poisoned
    scenario:
      creatures: {hero: {type: construct, abilities: {con: none}}}
      max_rounds: 12
      script: &bitten {rolls: {Beast: [15]}, orders: *bite}
    expect: [{event: damage}]
    never: [{event: save}, {event: ability_damage}]

  # Ability damage
  - name: Lost Constitution costs hit points for each Hit Die, and Fortitude
    scenario:
      creatures: {hero: {abilities: {con: 14}}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 60}]}
      max_rounds: 2
      script: {rolls: {Beast: [15]}, orders: {Beast: {1: &curse [use_special: {special: curse, target: Hero}], 2: [attack: Hero]}}}
    expect: [{event: ability_damage, score: 9}, {event: max_hp, hp: 45, max_hp: 85}, {event: save, save: fort, bonus: -1}]

  - name: Lost Constitution leaves at least a hit point for each Hit Die
    scenario:
      creatures: {hero: {hp: 12, abilities: {con: 14}}}
      script: &cursed {orders: {Beast: {1: *curse}}}
    expect: [{event: max_hp, hp: 5, max_hp: 5}]

  - name: A Constitution of 0 is death
    scenario: {creatures: {hero: {abilities: {con: 3}}}, script: *cursed}
    expect: [{event: ability_damage, score: 0}, {event: condition, condition: dead}]

  - name: A Strength of 0 is helplessness
    scenario: {specials: &sap {curse: {effects: [{ability_damage: {str: 15}}]}}, script: *cursed}
    expect: [{event: ability_damage, ability: str, score: 0}, {event: condition, condition: helpless}]
    never: [{event: condition, condition: dead}]

  - name: A Strength of 0 also means lying on the ground
    scenario: {specials: *sap, script: *cursed}
    expect: [{event: condition, condition: prone}]

  - name: A Dexterity of 0 is helplessness on one's feet
    scenario: {specials: {curse: {effects: [{ability_damage: {dex: 10}}]}}, script: *cursed}
    expect: [{event: condition, condition: helpless}]
    never: [{event: condition, condition: prone}]

  - name: A Wisdom of 0 is unconsciousness
    scenario: {specials: &madden {curse: {effects: [{ability_damage: {wis: 10}}]}}, script: *cursed}
    expect: [{event: condition, condition: unconscious}]

  - name: A penalty to an ability lasts only its time and stops at 1
    scenario:
      specials: {curse: {effects: [{ability_penalty: {str: 15}, rounds: 1}]}}
      max_rounds: 3
      script: {orders: {Beast: {1: *curse}, Hero: {2: [attack: Beast], 3: [attack: Beast]}}}
    expect: [{event: attack, round: 2, bonus: -5}, {event: attack, round: 3, bonus: 0}]

  # Negative levels
  - name: Each negative level costs 5 hit points and 1 on attacks, saves and checks
    scenario:
      specials: &drain {curse: {effects: [{negative_levels: 2}]}}
      max_rounds: 3
      script:
        rolls: {Beast: [15]}
        orders: {Beast: {1: *curse, 3: [attack: Hero]}, Hero: {2: [attack: Beast], 3: [bull_rush: Beast]}}
      creatures: {hero: {feats: [improved_bull_rush]}, beast: {bonuses: {stability: 30, attack: 30}}}
    expect:
      - {event: negative_levels, amount: 2, level: 3}
      - {event: max_hp, hp: 90, max_hp: 90}
      - {event: attack, actor: Hero, bonus: -2}
      - {event: contest, actor: Hero, bonus: 2}
      - {event: save, bonus: -2}

  - name: As many negative levels as Hit Dice are death
    scenario:
      specials: *drain
      creatures: {hero: {hit_dice: 4d10}}
      max_rounds: 2
      script: {orders: {Beast: {1: *curse, 2: *curse}}}
    expect: [{event: condition, round: 2, condition: dead}]

  - name: Negative levels lower caster level
    scenario:
      specials: *drain
      creatures:
        hero: {caster: {level: 5, ability: int}, spells: {ray_of_frost: 5}}
        beast: {spell_resistance: 15, natural_weapons: []}
      max_rounds: 2
      script: {rolls: {Hero: [15]}, orders: {Beast: {1: *curse}, Hero: {2: [cast: {spell: ray_of_frost, target: Beast}]}}}
    expect: [{event: check, check: spell_resistance, bonus: 3}]

  - name: Each negative level takes away a caster's highest spell
    scenario:
      specials: *drain
      creatures: {hero: {caster: {level: 5, ability: int}, spells: {fireball: 2, magic_missile: 1}}, beast: {natural_weapons: []}}
      max_rounds: 2
      script: {orders: {Beast: {1: *curse}, Hero: {2: [cast: {spell: fireball, at: [8, 1]}]}}}
    expect: [{event: refused, reason: none is left}]

  # The undead
  - name: A zombie ignores cause fear and sleep, and gains nothing from bless
    scenario:
      creatures: {priest: {extends: hero, caster: {level: 3, ability: wis}, spells: {cause_fear: 1, sleep: 1, bless: 1}}}
      sides:
        monsters: [{name: Beast, creature: priest, at: [0, 0]}]
        heroes: [{name: Hero, creature: zombie, archetype: idle, at: [7, 0]}, {name: Priest, creature: priest, at: [9, 0]}, {creature: hero, at: [9, 2]}]
      max_rounds: 3
      script:
        orders:
          Priest: {1: [cast: bless]}
          Beast: {1: [step: [1, 0], cast: {spell: cause_fear, target: Hero}], 2: &sleep [cast: {spell: sleep, at: [6, 0]}], 3: *sleep}
    expect: [{event: unaffected, target: Hero, by: cause_fear}, {event: effect, target: Priest, effect: bless}, {event: cast, spell: sleep}]
    never: [{event: save, actor: Hero}, {event: effect, target: Hero}, {event: condition, target: Hero, condition: asleep}]

  - name: A zombie cannot be poisoned
    scenario:
      weapons: {fang: {type: slashing}}
      sides: &zombie {heroes: [{name: Hero, creature: zombie, archetype: idle, at: [1, 0]}]}
      max_rounds: 12
      script: *bitten
    expect: [{event: damage, amount: 3}]
    never: [{event: save}, {event: ability_damage}]

  - name: A zombie ignores stunning, nonlethal damage, Strength damage and negative levels
    scenario:
      specials:
        curse: {effects: [{condition: stunned}, {damage: 30, type: nonlethal}, {ability_damage: {str: 5}}, {negative_levels: 1}]}
      sides: *zombie
      script: *cursed
    expect: [{event: use_special}]
    never: [{event: condition, condition: stunned}, {event: damage, amount: {min: 1}}, {event: ability_damage}, {event: negative_levels}]

  - name: The undead can lose Wisdom, which is not of the body
    scenario:
      specials: *madden
      creatures: {hero: {type: undead, abilities: {con: none, wis: 14}}}
      script: *cursed
    expect: [{event: ability_damage, ability: wis, score: 4}]

  - name: A zombie is destroyed at 0 hit points
    scenario:
      weapons: {fang: {type: slashing}}
      sides: {heroes: [{name: Hero, creature: zombie, archetype: idle, at: [1, 0], hp: 3}]}
      script: *bitten
    expect: [{event: damage, hp: 0}, {event: condition, condition: dead}]
    never: [{event: condition, condition: disabled}, {event: condition, condition: dying}]

  - name: A cure hurts a zombie, after a touch attack and a Will save for half
    scenario:
      creatures: {beast: {caster: {level: 3, ability: wis}, spells: {cure_light_wounds: 1}}}
      sides: *zombie
      script: {rolls: {Beast: [18, 15], Hero: [20]}, orders: {Beast: {1: [cast: {spell: cure_light_wounds, target: Hero, defensively: true}]}}}
    expect: [{event: attack, touch: true}, {event: save, save: will}, {event: damage, parts: [{dice: 1d8+3, halved: true}]}]
    never: [{event: heal}]

  # Gazes
  - name: A medusa's gaze petrifies one who starts a turn within 30 feet, before it can act
    scenario:
      sides: &gazed
        monsters: &medusa [&gazer {name: Beast, creature: medusa, archetype: idle, at: [0, 0]}]
        heroes: [{name: Hero, creature: hero, at: [6, 0]}]
      script: {rolls: {Hero: [14]}, orders: {Hero: {1: [move: [9, 0]]}}}
    expect: [{event: save, save: fort, dc: 15, success: false}, {event: condition, condition: petrified}, {event: end, winner: monsters}]
    never: [{event: move}]

  - name: Walking into a gaze calls for no save until the next turn
    scenario:
      sides: {monsters: *medusa, heroes: [{name: Hero, creature: hero, at: [7, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [3, 0]]}, Beast: &waits {1: [end_turn]}}}
    expect: [{event: save, round: 2}]
    never: [{event: save, round: 1}]

  - name: An aimed gaze forces a second save in a round, and no save gives immunity
    scenario:
      sides: *gazed
      max_rounds: 2
      script: {rolls: {Hero: [15, 15, 15]}, orders: {Beast: {1: [use_special: {special: petrifying_gaze, target: Hero}]}}}
    expect: [{event: save, round: 1}, {event: save, round: 1}, {event: save, round: 2}]

  - name: A gaze ignores spell resistance
    scenario: {creatures: {hero: {spell_resistance: 40}}, sides: *gazed}
    expect: [{event: save}]
    never: [{event: check}]

  - name: A wall blocks a gaze
    scenario: {map: "...#...", sides: *gazed}
    never: [{event: save}]

  - name: A zombie and another medusa ignore a medusa's gaze
    scenario:
      sides:
        monsters: *medusa
        heroes: [{name: Hero, creature: zombie, archetype: idle, at: [3, 0]}, {creature: medusa, archetype: idle, at: [3, 1]}]
    never: [{event: save}, {event: condition, condition: petrified}]

  - name: Averted eyes avoid half the saves and miss a fifth of the hits
    fights: 300
    scenario:
      archetypes: {wary: {reactions: {avert_eyes: {base: 1}}}}
      creatures: {hero: {archetype: wary, bonuses: {attack: 30}}}
      sides: &close {monsters: *medusa}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Beast]}, Beast: *waits}}
      specials: {petrifying_gaze: {extends: petrifying_gaze, effects: [{condition: deafened}]}}
    expect: [{event: chance, chance: avert_gaze, percent: 50}]
    share:
      - {of: {event: save}, is: {min: 0.38, max: 0.62}}
      - {of: {event: attack, concealed: true}, is: {min: 0.1, max: 0.29}}

  - name: Shut eyes avoid every save, miss half the hits and allow no attacks of opportunity
    fights: 200
    scenario:
      archetypes: {wary: {reactions: {shut_eyes: {base: 1}}}}
      creatures: {hero: {archetype: wary}}
      sides: *close
      script:
        rolls: {Hero: [18]}
        orders:
          Hero: {1: [attack: Beast]}
          Beast: {1: [use_special: {special: petrifying_gaze, target: Hero}, move: [0, 2]]}
    expect: [{event: move, actor: Beast}]
    never: [{event: save}, {event: attack, opportunity: true}]
    share: [{of: {event: attack, concealed: true}, is: {min: 0.36, max: 0.64}}]

  - name: A gazer's allies avert their eyes, and are at risk half the time
    fights: 200
    scenario:
      sides:
        monsters: [*gazer, {name: Ally, creature: hero, at: [0, 1]}]
        heroes: [{name: Hero, creature: hero, at: [9, 0]}]
      script: {orders: {Beast: *waits}}
    share: [{of: {event: save, actor: Ally}, is: {min: 0.36, max: 0.64}}]

  # Breath
  - name: A dragon's breath needs no attack roll, does not provoke, and ignores spell resistance
    scenario:
      creatures: {hero: {hp: 500, spell_resistance: 40, switches: [evasion]}}
      sides:
        monsters: [{name: Beast, creature: young_adult_red_dragon, archetype: idle, at: [0, 0]}]
        heroes: [{name: Hero, creature: hero, at: [3, 1]}, {name: Slow, creature: hero, at: [5, 1]}]
      script: {rolls: {Hero: [20], Slow: [1]}, orders: {Beast: {1: [use_special: {special: fire_breath, target: Hero}]}}}
    expect:
      - {event: save, actor: Hero, save: ref, dc: 24}
      - {event: unaffected, target: Hero, reason: evasion}
      - {event: damage, target: Slow, parts: [{dice: 10d10, type: fire}]}
    never: [{event: attack}, {event: check}]

  - name: A dragon's 1d4 is rolled once, so it always breathes again by the fifth round
    fights: 200
    scenario:
      archetypes: {breather: {actions: {breathe: {do: use_special, base: 1000}}}}
      creatures: {hero: {hit_dice: 19d10, hp: 1000}}
      rules: {massive_damage: 0}
      sides:
        monsters: [{name: Beast, creature: young_adult_red_dragon, archetype: breather, at: [0, 0]}]
        heroes: [{name: Hero, creature: hero, at: [4, 1]}]
      max_rounds: 5
    expect: [{event: use_special, round: 1, special: fire_breath}, {event: use_special, special: fire_breath}]
    share: [{of: {event: use_special, round: 2, special: fire_breath}, is: {min: 0.12, max: 0.38}}]

  - name: A recharge of 4 allows the next breath four rounds later
    scenario:
      max_rounds: 5
      script: {orders: {Beast: {1: &exhale [use_special: {special: exhale, target: Hero}], 4: *exhale, 5: *exhale}}}
    expect: [{event: refused, round: 4, reason: that has not recharged}, {event: use_special, round: 5}]

  - name: A recharge of 1 allows a breath every round
    scenario:
      specials: {exhale: {recharge: 1}}
      max_rounds: 2
      script: {orders: {Beast: {1: *exhale, 2: *exhale}}}
    count: [{of: {event: use_special}, is: 2}]

  - name: All of a creature's breaths wait for one recharge
    scenario:
      specials: {spit: {affects: {line: 30}, recharge: 1, effects: [{damage: 5, type: acid}]}}
      creatures: {beast: {specials: [venom, exhale, spit]}}
      max_rounds: 2
      script: {orders: {Beast: {1: *exhale, 2: [use_special: {special: spit, target: Hero}]}}}
    expect: [{event: refused, round: 2, reason: that has not recharged}]

  - name: A special's DC is 10 plus half the Hit Dice and the Constitution modifier
    scenario:
      creatures: {beast: {hit_dice: 7d8, abilities: {con: 15}}}
      script: {orders: {Beast: {1: *exhale}}}
    expect: [{event: save, dc: 15}]

  # Rend
  - name: A troll rends one whom both its claws hit
    scenario:
      sides: &troll
        monsters: [{name: Beast, creature: troll, archetype: idle, at: [0, 0]}]
        heroes: [{name: Hero, creature: hero, at: [2, 0]}, {name: Other, creature: hero, at: [2, 1]}]
      script: {rolls: {Beast: [15, 15, 15]}, orders: {Beast: {1: [full_attack: Hero]}}}
    count: [{of: {event: damage, parts: [{dice: 2d6+9}]}, is: 1}]

  - name: A claw and a bite do not rend, nor do claws in different rounds
    scenario:
      sides: *troll
      max_rounds: 2
      script: {rolls: {Beast: [15, 1, 15, 15]}, orders: {Beast: {1: [full_attack: Hero], 2: [attack: Hero]}}}
    count: [{of: {event: damage}, is: 3}]

  - name: Claws that hit different foes do not rend
    scenario:
      sides: *troll
      script: {rolls: {Beast: [15, 15]}, orders: {Beast: {1: [attack: Hero, attack: Other]}}}
    count: [{of: {event: damage}, is: 2}]

  # Rage
  - name: Rage adds 4 to Strength and Constitution and 2 to Will, and costs 2 AC
    scenario:
      creatures: {hero: {specials: [rage]}}
      specials: {curse: {save: {will: negates}}}
      max_rounds: 2
      script:
        rolls: {Hero: [15], Beast: [1]}
        orders: {Hero: {1: [use_special: rage, attack: Beast]}, Beast: {1: [attack: Hero], 2: *curse}}
    expect:
      - {event: max_hp, hp: 110, max_hp: 110}
      - {event: attack, actor: Hero, bonus: 2}
      - {event: damage, parts: [{dice: 1d8+2}]}
      - {event: attack, actor: Beast, ac: 8}
      - {event: save, save: will, bonus: 2}

  - name: Rage lasts 3 rounds plus the raised Constitution modifier, then takes back its hit points and tires
    scenario:
      creatures: {hero: {specials: [rage], abilities: {con: 12}}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 40}]}
      max_rounds: 8
      script: {orders: {Hero: {1: [use_special: rage], 7: [attack: Beast]}}}
    expect: [{event: max_hp, round: 7, hp: 40, max_hp: 100}, {event: condition, round: 7, condition: fatigued}, {event: attack, bonus: -1}]

  - name: One who rages cannot cast
    scenario:
      creatures: {hero: {specials: [rage], caster: {level: 1, ability: int}, spells: {magic_missile: 1}}}
      script: {orders: {Hero: {1: [use_special: rage, cast: {spell: magic_missile, target: Beast}]}}}
    expect: [{event: refused, reason: it cannot cast}]

# Clauses of humanoids, giants, fey and lycanthropes.
common:
  creatures:
    # It has AC 10, +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      specials: [deafen, hold, unravel, light]
      archetype: idle
  specials:
    deafen: {action: free, affects: target, range: 60, effects: [condition: deafened]}
    hold: {action: free, affects: target, range: 60, effects: [{condition: paralyzed, rounds: 1}]}
    unravel: {action: free, affects: target, range: 60, effects: [dispel: 20]}
    light: {spell: daylight}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  - name: A werewolf gains damage reduction with its hybrid form, and loses it as a human
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [&monster {name: Monster, creature: werewolf_human, at: [1, 0], archetype: idle}]
      max_rounds: 3
      script:
        rolls: {Hero: [15, 15]}
        orders:
          Monster:
            1: [use_special: {special: werewolf_form, variant: hybrid}]
            2: [use_special: {special: werewolf_form, variant: human}]
          Hero: {2: [attack: Monster], 3: [attack: Monster]}
    expect: [{event: damage, round: 2, amount: 1, hp: 19}, {event: damage, round: 3, amount: 11, hp: 8}]

  - name: A werewolf that becomes a wolf has no armor, and its bite trips
    scenario:
      sides: {heroes: [*hero], monsters: [*monster]}
      max_rounds: 2
      script:
        rolls: {Hero: [2, 1], Monster: [10, 18]}
        orders:
          Monster: {1: [use_special: {special: werewolf_form, variant: wolf}], 2: [attack: Hero]}
          Hero: {2: [attack: Monster]}
    expect:
      - {event: attack, actor: Hero, ac: 16}
      - {event: attack, actor: Monster, using: bite, bonus: 5}
      - {event: condition, target: Hero, condition: prone}

  - name: A hybrid is still a humanoid to a spell
    scenario:
      creatures: {hero: {specials: [charm: {spell: charm_person}]}}
      specials: {charm: {spell: charm_person}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: werewolf_hybrid, at: [4, 0]}]}
      script: {rolls: {Monster: [1]}, orders: {Hero: {1: [use_special: {special: charm, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: charmed}]

  - name: A werewolf lord that grows has the printed figures of its hybrid form
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: werewolf_lord_human}]}
      max_rounds: 2
      script:
        orders:
          Monster: {1: [use_special: {special: werewolf_lord_form, variant: hybrid}], 2: [attack: {target: Hero, using: bastard_sword}]}
          Hero: {2: [attack: Monster]}
    expect: [{event: attack, actor: Hero, ac: 19}, {event: attack, actor: Monster, bonus: 27}]

  - name: Drow poison knocks out at DC 13
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: drow_warrior, at: [4, 0]}]}
      script: {rolls: {Monster: [15], Hero: [12]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 13, success: false}, {event: condition, target: Hero, condition: unconscious}]

  - name: Daylight blinds a drow for one round and dazzles it
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: drow_warrior, at: [4, 0]}]}
      max_rounds: 3
      script: {orders: {Hero: {1: [use_special: {special: light, at: [1, 1]}]}, Monster: {3: [attack: Hero]}}}
    expect:
      - {event: condition, condition: blinded, active: true, round: 1}
      - {event: condition, condition: blinded, active: false, round: 2}
      - {event: attack, actor: Monster, bonus: 1}
    count: [{of: {event: condition, condition: blinded, active: true}, is: 1}]

  - name: A svirfneblin's blindness is DC 13
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: svirfneblin_warrior, at: [4, 0]}]}
      script: {orders: {Monster: {1: [use_special: {special: blindness_deafness, variant: blindness, target: Hero}]}}}
    expect: [{event: save, dc: 13}]

  - name: A deafened grimlock has only Blind-Fight, and keeps its Dexterity in melee
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: grimlock}]}
      script:
        initiative: [Monster, Hero]
        rolls: {Hero: [2]}
        orders: {Hero: {1: [use_special: {special: deafen, target: Monster}, attack: Monster]}}
    expect: [{event: attack, actor: Hero, ac: 15, bonus: 10}]

  - name: A deafened grimlock misses a quarter of its hits
    fights: 400
    scenario:
      creatures: {hero: {abilities: {dex: 1}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: grimlock}]}
      script:
        orders: {Hero: {1: [use_special: {special: deafen, target: Monster}]}, Monster: {1: [attack: Hero]}}
    # Only a 1 misses AC 5, and Blind-Fight rolls the 50% twice: 19/20 * 3/4 = 0.7125.
    share: [{of: {event: damage, target: Hero}, is: {min: 0.622, max: 0.803}}]

  - name: A wounded sahuagin has +1 to hit and -2 AC
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 1}]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: sahuagin}]}
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15]}
        orders: {Hero: {1: [attack: Monster], 2: [attack: Monster]}, Monster: {1: [attack: Hero]}}
    expect: [{event: attack, actor: Monster, bonus: 5}, {event: attack, actor: Hero, ac: 14}]

  - name: A sea hag's looks and both saves of its evil eye are DC 13
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: sea_hag, at: [4, 0]}]}
      script:
        rolls: {Hero: [13, 12, 12]}
        orders: {Monster: {1: [use_special: {special: sea_hag_evil_eye, target: Hero}]}}
    expect:
      - {event: save, dc: 13, success: true}
      - {event: save, dc: 13, success: false}
      - {event: condition, condition: dazed}
      - {event: save, dc: 13, success: false}
      - {event: condition, condition: dead}

  - name: A green hag's touch is DC 16
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: green_hag}]}
      script:
        rolls: {Monster: [10], Hero: [15]}
        orders: {Monster: {1: [use_special: {special: green_hag_weakness, target: Hero}]}}
    expect: [{event: save, dc: 16}, {event: ability_damage, ability: str}]

  - name: Three arrows of Manyshot are one roll at -6
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: harpy_archer, at: [4, 0]}]}
      script:
        rolls: {Monster: [10]}
        orders: {Monster: {1: [use_special: {special: manyshot, variant: three, target: Hero}]}}
    expect: [{event: attack, bonus: 17}]    # 22, and 1 for Point Blank Shot
    count: [{of: {event: attack}, is: 1}]

  - name: A +2 arrow adds 1 to one shot of a +1 bow
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: harpy_archer, at: [10, 0]}]}
      max_rounds: 2
      script: {orders: {Monster: {1: [use_special: harpy_archer_magic_arrow, attack: Hero], 2: [attack: Hero]}}}
    expect: [{event: attack, bonus: 23}, {event: attack, bonus: 22}]

  - name: A silvered arrow passes a lycanthrope's damage reduction
    scenario:
      creatures: {archer: {extends: harpy_archer, weapons: [composite_longbow: {damage: 10, strength_rating: 1}]}}
      sides:
        heroes: [{<<: *hero, creature: werebear_hybrid, archetype: idle}]
        monsters: [{<<: *monster, creature: archer, at: [12, 0]}]
      script:
        rolls: {Monster: [10, 10]}
        orders: {Monster: {1: [use_special: {special: harpy_archer_silver_arrow, target: Hero}, attack: Hero], 2: [attack: Hero]}}
      max_rounds: 2
    # 10, 1 for Strength and 2 for the feat, less 1 for silver and then less 10 for the reduction
    expect: [{event: damage, amount: 12}, {event: damage, amount: 3}]

  - name: A cloud giant's rock is caught only on a 20
    scenario:
      sides:
        heroes: [{<<: *hero, creature: hill_giant, archetype: idle}]
        monsters: [{<<: *monster, creature: cloud_giant, at: [12, 0]}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15], Hero: [16, 17]}    # it has +3
        orders: {Monster: {1: [attack: {target: Hero, using: rock}], 2: [attack: {target: Hero, using: rock}]}}
    expect: [{event: save, success: false}, {event: damage, round: 1}, {event: save, success: true}]
    never: [{event: damage, round: 2}]

  - name: A giant's Awesome Blow is at -4, and its DC is the damage
    scenario:
      creatures: {subject: {extends: cloud_giant, weapons: [morningstar: {damage: 2, grip: two_handed}]}}
      sides: {heroes: [{<<: *hero, at: [4, 1]}], monsters: [{<<: *monster, creature: subject, at: [0, 0]}]}
      script:
        rolls: {Monster: [10], Hero: [19]}
        orders: {Monster: {1: [use_special: {special: giant_awesome_blow, target: Hero}]}}
    expect: [{event: attack, bonus: 18}, {event: save, dc: 20}, {event: condition, condition: prone}]

  - name: A storm giant's freedom of movement is dispelled at DC 31
    scenario:
      creatures: {subject: {extends: storm_giant, actions: {blow: null}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: subject, at: [6, 0]}]}
      max_rounds: 3
      script:
        rolls: {Hero: [11]}
        orders:
          Hero:
            1: [&holds {use_special: {special: hold, target: Monster}}]
            2: [*holds]
            3: [use_special: {special: unravel, target: Monster}, *holds]
    expect:
      - {event: check, check: dispel, dc: 31, round: 3}
      - {event: condition, condition: paralyzed, active: true, round: 3}
      - {event: condition, condition: paralyzed, active: false, round: 3}
    count: [{of: {event: condition, condition: paralyzed, active: true}, is: 1}]

  - name: A dose of bloodroot goes with one hit, and acts after a minute
    scenario:
      creatures: {subject: {extends: frost_giant_jarl, weapons: [greataxe: {damage: 1, on_hit: [jarl_bloodroot]}]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: subject}]}
      max_rounds: 14
      script:
        rolls: {Monster: [10, 10], Hero: [13]}    # -2 for the aura of despair
        orders: {Monster: {1: [use_special: jarl_poison_blade], 2: [attack: Hero], 3: [attack: Hero]}}
    expect: [{event: save, dc: 12, success: false, round: 12}, {event: ability_damage, ability: con}, {event: ability_damage, ability: wis}]
    count: [{of: {event: save}, is: 1}]

  - name: A troll hunter rends with its two claws
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: troll_hunter}]}
      script: {rolls: {Monster: [10, 10, 1]}, orders: {Monster: {1: [attack: {target: Hero, using: claw}, full_attack: Hero]}}}
    expect: [{event: damage, parts: [{dice: 2d6+10}]}, {event: attack, using: bite, bonus: 11, hit: false}]
    count: [{of: {event: damage}, is: 3}]

  - name: An ettin throws two javelins
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ettin, at: [5, 0]}]}
      script: {orders: {Monster: {1: [full_attack: {target: Hero, using: javelin}]}}}
    count: [{of: {event: attack, bonus: 5}, is: 2}]

  - name: A pixie's sleep arrow deals no damage, and is DC 15
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pixie, at: [5, 0]}]}
      script:
        rolls: {Monster: [15], Hero: [14]}    # it cannot make the Listen DC of 22, and does not try
        orders: {Monster: {1: [attack: {target: Hero, using: pixie_sleep_arrow}]}}
    expect: [{event: attack, bonus: 7}, {event: save, roll: 14, dc: 15}, {event: condition, condition: asleep}]
    never: [event: damage]

  - name: One save against a satyr's pipes is proof against every tune
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: satyr_piper, at: [5, 0]}]}
      max_rounds: 2
      script:
        rolls: {Hero: [13]}
        orders:
          Monster: {1: [use_special: {special: satyr_pipes, variant: fear}], 2: [use_special: {special: satyr_pipes, variant: charm}]}
    count: [{of: {event: save, dc: 13}, is: 1}]

  - name: A nymph's beauty blinds at DC 17, unless she holds it back
    scenario:
      creatures: {subject: {extends: nymph, missing: []}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: subject, at: [5, 0]}]}
      max_rounds: 2
      script: {rolls: {Hero: [17]}, orders: {Monster: {1: [use_special: {special: nymph_veil, variant: hide}]}}}
    count: [{of: {event: save, dc: 17}, is: 1}]

  - name: A grig's fiddle holds a dancer only while it plays
    scenario:
      creatures: {subject: {extends: grig_fiddler, missing: []}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: subject, at: [5, 0]}]}
      max_rounds: 4
      script:
        rolls: {Hero: [11]}
        orders:
          Monster: {1: [use_special: grig_fiddle], 2: [concentrate]}
          Hero: {3: [move: [0, 2]], 4: [move: [0, 2]]}
    expect: [{event: save, dc: 12}, {event: refused, round: 3}, {event: move, actor: Hero, round: 4}]

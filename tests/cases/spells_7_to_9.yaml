# The less usual clauses of spells of levels 7 to 9.
common:
  rules: {massive_damage: 0}
  creatures:
    # Its DCs are 15 and the spell's level.
    mage:
      hit_dice: 18d4
      hp: 100
      caster: {level: 18, ability: int}
      abilities: {int: 20}
      weapons: [longsword: {damage: 5}]
      archetype: idle
    # It has AC 10, no bonus on any roll, and weapons that always deal 5.
    dummy:
      hit_dice: 18d8
      hp: 300
      weapons: [longsword: {damage: 5}, longbow: {damage: 5}]
      archetype: idle
    weak: {extends: dummy, hit_dice: 8d8}
    middling: {extends: dummy, hit_dice: 13d8}
  map: 30x12
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [3, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: Blasphemy dazes at the caster level, paralyzes at 5 below and kills at 10 below
    scenario:
      creatures: {mage: {tags: [evil], spells: [blasphemy]}}
      sides: {b: &three [*b, {name: C, creature: middling, at: [3, 4]}, {name: D, creature: weak, at: [3, 5]}]}
      script: {orders: {A: {1: [cast: blasphemy]}}}
    expect:
      - {event: condition, target: B, condition: dazed}
      - {event: condition, target: C, condition: paralyzed}
      - {event: condition, target: D, condition: dead}
    never: [{event: save}, {target: B, condition: paralyzed}, {target: C, condition: dead}]

  - name: A holy word banishes a deaf extraplanar creature that fails at -4, and does no more to it
    scenario:
      creatures: {mage: {tags: [good], spells: [holy_word]}, dummy: {hit_dice: 8d8, tags: [extraplanar]}}
      sides: {b: [{<<: *b, conditions: [deafened]}]}
      script: {rolls: {B: [19]}, orders: {A: {1: [cast: holy_word]}}}
    expect: [{event: save, dc: 22, bonus: -4, success: false}, {event: condition, condition: banished}]
    never: [{condition: dead}, {condition: blinded}]

  - name: A caster away from its own plane banishes nobody with a dictum
    scenario:
      creatures: {mage: {tags: [lawful, extraplanar], spells: [dictum]}, dummy: {tags: [extraplanar]}}
      script: {orders: {A: {1: [cast: dictum]}}}
    expect: [{event: condition, condition: deafened}]
    never: [{event: save}, {condition: banished}, {condition: slowed}]

  - name: Banishment takes no more than 36 Hit Dice at level 18
    scenario:
      creatures: {mage: {spells: [banishment]}, dummy: {tags: [extraplanar]}}
      sides: {b: *three}
      script: {rolls: {C: [2], D: [2]}, orders: {A: {1: [cast: {spell: banishment, targets: [C, D, B]}]}}}
    count: [{of: {event: condition, condition: banished}, is: 2}]
    never: [{event: save, actor: B}]

  - name: Power word kill takes 100 hit points and not 101
    scenario:
      creatures: {mage: {spells: {power_word_kill: 2}}}
      sides: {b: [{<<: *b, hp: 101}, {name: C, creature: dummy, at: [3, 4], hp: 100}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: power_word_kill, target: B}], 2: [cast: {spell: power_word_kill, target: C}]}}}
    expect: [{target: C, condition: dead}]
    never: [{target: B, condition: dead}]

  - name: Weird takes a Will save and then a Fortitude save
    scenario:
      creatures: {mage: {spells: [weird]}, dummy: {base_saves: {fort: 10, will: 10}}}
      sides: {b: *three}
      script:
        rolls: {B: [14], C: [13, 14], D: [13, 13]}
        orders: {A: {1: [cast: {spell: weird, targets: [B, C, D]}]}}
    expect: [{target: C, condition: stunned}, {target: D, condition: dead}, {event: turn, actor: B}]
    never: [{event: damage, target: B}, {target: C, condition: dead}]

  - name: Each sphere of a meteor swarm has its own save
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}, dummy: {base_saves: {ref: 10}, switches: [evasion]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      script: {rolls: {B: [14, 13, 14, 13]}, orders: {A: {1: [cast: {spell: meteor_swarm, at: [20, 3]}]}}}
    count: [{of: {event: save, dc: 24}, is: 4}, {of: {event: damage, target: B}, is: 2}]

  - name: A given prismatic ray strikes about one in six, always at the spell's DC
    fights: 600
    scenario:
      creatures: {mage: {spells: [prismatic_spray]}}
      script: {orders: {A: {1: [cast: {spell: prismatic_spray, target: B}]}}}
    expect: [{event: save, dc: 22}]
    never: [{condition: blinded}]
    # 7/8 * 1/7 + 1/8 * 13/49 meet the yellow ray, and a Reflex save of +0 against DC 22 fails 19 times in 20.
    share: [{of: {event: damage, amount: 80}, is: {min: 0.092, max: 0.208}}]

  - name: An Intelligence of 18 leaves a maze on a 16
    fights: 400
    scenario:
      creatures: {mage: {spells: [maze]}, dummy: {abilities: {int: 18}}}
      sides: {b: *three}
      script: {orders: {A: {1: [cast: {spell: maze, target: B}]}}}
    # 5/20, give or take four standard errors.
    share: [{of: {condition: banished, active: false}, is: {min: 0.163, max: 0.337}}]

  - name: An earthquake stops a move, and a fissure takes one in four who fail at DC 20
    fights: 400
    scenario:
      creatures: {mage: {spells: [earthquake]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      script: {orders: {A: {1: [cast: {spell: earthquake, variant: small, at: [20, 3]}]}}}
    expect: [{event: save, dc: 15}]
    # 1/4 * 19/20 = 0.2375
    share: [{of: {condition: dead}, is: {min: 0.152, max: 0.323}}]

  - name: An earthquake calls for Concentration at 20 and the spell's level
    scenario:
      creatures: {mage: {spells: [earthquake]}, dummy: {caster: {level: 1, ability: int}, abilities: {int: 12}, spells: [mage_armor], immunities: [dead]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      script:
        orders: {A: {1: [cast: {spell: earthquake, variant: small, at: [20, 3]}]}, B: {1: [cast: {spell: mage_armor, target: B}]}}
    expect: [{event: check, actor: B, dc: 16, bonus: -5}]

  - name: A cloak of chaos confuses a lawful attacker on its next turn
    scenario:
      creatures: {mage: {spells: [cloak_of_chaos]}, dummy: {tags: [lawful]}}
      sides: {b: [{<<: *b, at: [2, 3]}]}
      max_rounds: 3
      script:
        rolls: {B: [14, 2]}
        orders: {A: {1: [cast: cloak_of_chaos]}, B: {1: [move: [1, 3], attack: A]}}
    expect:
      - {event: attack, actor: B, ac: 14}
      - {event: save, dc: 23, success: false}
      - {event: chance, actor: B, round: 2}
      - {condition: confused, active: false}
    never: [{event: chance, actor: B, round: 3}]

  - name: Reverse gravity holds a foe out of reach, and then drops it
    scenario:
      creatures: {mage: {caster: {level: 13}, spells: [reverse_gravity]}}
      rules: {standoff_rounds: 20}
      max_rounds: 14
      script: {orders: {A: {1: [cast: {spell: reverse_gravity, at: [4, 4]}], 2: [move: [2, 3], attack: B]}}}
    expect: [{condition: suspended, active: true}, {event: refused, actor: A}, {event: damage, target: B, round: 14}]
    never: [{event: attack}]

  - name: A statue takes nothing from a blow of 5
    scenario:
      creatures: {mage: {spells: [statue]}}
      max_rounds: 2
      script: {rolls: {B: [15]}, orders: {A: {1: [cast: statue], 2: [cast: {spell: statue, target: A}]}, B: {2: [move: [1, 3], attack: A]}}}
    expect: [{event: attack, actor: B}]
    never: [{event: damage, amount: 5}]

  - name: One attack ends mass invisibility for all
    scenario:
      creatures: {mage: {spells: [mass_invisibility]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [2, 3]}]}
      script:
        initiative: [A, C, B]
        orders: {A: {1: [cast: {spell: mass_invisibility, targets: [A, C]}]}, C: {1: [attack: B]}}
    expect: [{event: effect, target: A, active: true}, {event: effect, target: A, active: false}]

  - name: A moment of prescience guards against one attack
    scenario:
      creatures: {mage: {spells: [moment_of_prescience]}}
      max_rounds: 2
      script:
        rolls: {B: [2, 2]}
        orders: {A: {1: [cast: {spell: moment_of_prescience, variant: ac}]}, B: {1: [move: [1, 3], attack: A], 2: [attack: A]}}
    expect: [{event: attack, ac: 28}, {event: attack, ac: 10}]

  - name: An ethereal caster is safe from fire and not from force
    scenario:
      creatures:
        mage: {spells: [ethereal_jaunt]}
        dummy: {caster: {level: 5, ability: int}, abilities: {int: 14}, spells: [burning_hands, magic_missile], switches: [sees_invisible]}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: ethereal_jaunt]}, B: {1: [cast: {spell: burning_hands, target: A}], 2: [cast: {spell: magic_missile, target: A}]}}
    expect: [{event: damage, target: A, round: 2}]
    never: [{event: damage, round: 1}]

  - name: A scintillating pattern stuns and then confuses 8 Hit Dice, and has too few left for 13
    scenario:
      creatures: {mage: {spells: [scintillating_pattern]}}
      sides: {b: [{<<: *b, creature: weak, at: [9, 3]}, {name: C, creature: middling, at: [9, 4]}]}
      script: {orders: {A: {1: [cast: {spell: scintillating_pattern, at: [9, 4]}]}}}
    expect: [{target: B, condition: stunned}, {target: B, condition: confused}]
    never: [{target: C, condition: confused}, {condition: unconscious}]

  - name: A fire storm spares a friendly plant and burns a hostile one
    scenario:
      creatures: {mage: {spells: [fire_storm]}, dummy: {type: plant}}
      sides: {a: [*a, {name: C, creature: dummy, at: [20, 4]}], b: [{<<: *b, at: [20, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: fire_storm, variant: narrow, at: [20, 4]}], 2: [cast: {spell: fire_storm, variant: narrow, at: [20, 4]}]}}}
    expect: [{event: damage, target: B}]
    never: [{event: damage, target: C}]

  - name: Creeping doom brings nine swarms at level 18
    scenario:
      creatures: {mage: {spells: [creeping_doom]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: creeping_doom, at: [3, 3]}], 2: [cast: {spell: creeping_doom, at: [3, 3]}]}}}
    count: [{of: {condition: awaiting_command, active: true}, is: 9}]

  - name: A holy aura gives spell resistance 25 against an evil caster
    scenario:
      creatures:
        mage: {spells: [holy_aura]}
        dummy: {tags: [evil], caster: {level: 5, ability: int}, abilities: {int: 14}, spells: [magic_missile]}
      script:
        rolls: {B: [19]}
        orders: {A: {1: [cast: holy_aura]}, B: {1: [cast: {spell: magic_missile, target: A}]}}
    expect: [{event: check, actor: B, dc: 25, success: false}]
    never: [{event: damage}]

  - name: An implosion goes on to a second creature, and does not try the first again
    scenario:
      creatures: {mage: {spells: [implosion]}}
      sides: {b: *three}
      max_rounds: 3
      script:
        rolls: {B: [20], C: [2]}
        orders:
          A:
            1: [cast: {spell: implosion, target: B}]
            2: [use_special: {special: implosion, variant: again, target: C}]
            3: [use_special: {special: implosion, variant: again, target: B}]
    expect: [{target: C, condition: dead, round: 2}]
    never: [{target: B, condition: dead}, {event: save, round: 3}]

  - name: An implosion is over after a round without it
    scenario:
      creatures: {mage: {spells: [implosion]}}
      sides: {b: *three}
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: implosion, target: B}], 3: [use_special: {special: implosion, variant: again, target: C}]}}}
    expect: [{event: refused, round: 3}]

  - name: An aimed meteor gives no save to the one that it hits, and one that misses gives a save
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}}
      sides: {b: [{<<: *b, at: [20, 3]}, {name: C, creature: dummy, at: [22, 3]}]}
      script: {rolls: {A: [15, 15, 15, 2]}, orders: {A: {1: [cast: {spell: meteor_swarm, variant: aimed, target: B}]}}}
    count: [{of: {event: save, actor: B, dc: 24}, is: 1}, {of: {event: save, actor: C, dc: 24}, is: 4}, {of: {event: damage, target: B}, is: 4}]

  - name: Mass heal leaves an undead creature 1 hit point
    scenario:
      creatures: {mage: {spells: [mass_heal]}, dummy: {type: undead, hp: 50}}
      script: {orders: {A: {1: [cast: {spell: mass_heal, targets: [B]}]}}}
    expect: [{event: damage, target: B, amount: 49}]

  - name: A mage's sword strikes at its caster's level and Intelligence and 3, once a round
    scenario:
      creatures: {mage: {spells: [mages_sword]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: mages_sword, at: [2, 3]}]}}}
    count: [{of: {event: attack, target: B, bonus: 26}, is: 2}, {of: {event: attack}, is: 2}]

  - name: Turning a mage's sword on a new foe takes its caster's standard action
    scenario:
      creatures: {mage: {spells: [mages_sword, magic_missile]}, weak: {hp: 1, type: undead}}
      sides: {b: [{<<: *b, creature: weak}, {name: C, creature: dummy, at: [8, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: mages_sword, at: [2, 3]}], 3: [cast: {spell: magic_missile, target: C}]}}}
    expect: [{event: attack, target: C, round: 2}, {event: refused, actor: A, round: 3}]

  - name: A whirlwind picks up one who fails two saves, and hurts it each round
    scenario:
      creatures: {mage: {spells: [whirlwind]}}
      max_rounds: 2
      script: {rolls: {B: [2, 2]}, orders: {A: {1: [cast: {spell: whirlwind, at: [5, 3]}]}}}
    expect: [{event: save, dc: 23}, {event: save, dc: 23}, {condition: caught_in_cyclone}, {event: damage, round: 2, amount: {min: 1, max: 8}}]
    never: [{event: save, round: 2}]

  - name: An iron body stops a sword and takes half from fire
    scenario:
      creatures:
        mage: {spells: [iron_body]}
        dummy: {specials: [scorch: {affects: target, range: 30, effects: [{damage: 20, type: fire}]}]}
      specials: {scorch: {effects: [damage: 1]}}
      max_rounds: 2
      script:
        rolls: {B: [15]}
        orders: {A: {1: [cast: iron_body]}, B: {1: [move: [1, 3], attack: A], 2: [use_special: {special: scorch, target: A}]}}
    expect: [{event: attack, ac: 7}, {event: damage, round: 2, hp: 90}]

  - name: An aimed meteor strikes one who is immune to fire, and burns those near it
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}, middling: {immunities: [fire]}}
      sides: {b: [{<<: *b, creature: middling, at: [20, 3]}, {name: C, creature: dummy, at: [22, 3]}]}
      script: {rolls: {A: [15, 15, 15, 15]}, orders: {A: {1: [cast: {spell: meteor_swarm, variant: aimed, target: B}]}}}
    count: [{of: {event: damage, target: B, amount: {min: 2, max: 12}}, is: 4}, {of: {event: damage, target: C}, is: 4}]

  - name: A delayed blast goes off once, in the next round
    scenario:
      creatures: {mage: {spells: [delayed_blast_fireball]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      max_rounds: 4
      script: {orders: {A: {1: [cast: {spell: delayed_blast_fireball, variant: delayed, at: [20, 3]}]}}}
    expect: [{event: save, dc: 22, round: 2}]
    count: [{of: {event: damage, parts: [{dice: 18d6}]}, is: 1}]

  - name: Reverse gravity lifts one who walks into it
    scenario:
      creatures: {mage: {spells: [reverse_gravity]}}
      script: {orders: {A: {1: [cast: {spell: reverse_gravity, at: [6, 4]}]}, B: {1: [move: [5, 3]]}}}
    expect: [{target: B, condition: suspended, active: true}]

  - name: A moment of prescience is spent on a save that fails
    scenario:
      creatures: {mage: {spells: [moment_of_prescience]}, dummy: {caster: {level: 1, ability: int}, abilities: {int: 12}, spells: {burning_hands: 2}}}
      max_rounds: 2
      script:
        rolls: {A: [1, 10]}
        orders:
          A: {1: [cast: {spell: moment_of_prescience, variant: save}]}
          B: {1: [cast: {spell: burning_hands, target: A}], 2: [cast: {spell: burning_hands, target: A}]}
    expect: [{event: save, bonus: 18, success: false}, {event: save, bonus: 0}]

  - name: A word of chaos does not confuse one whom nothing mind-affecting touches
    scenario:
      creatures: {mage: {tags: [chaotic], spells: [word_of_chaos]}, dummy: {hit_dice: 13d8}, weak: {hit_dice: 13d8, immunities: [mind_affecting]}}
      sides: {b: [*b, {name: C, creature: weak, at: [3, 4]}]}
      script: {orders: {A: {1: [cast: word_of_chaos]}}}
    expect: [{target: B, condition: confused}]
    never: [{target: C, condition: confused}]

  - name: Protection from evil does not keep off an animated plant
    scenario:
      creatures: {mage: {spells: [animate_plants]}, dummy: {caster: {level: 1, ability: int}, abilities: {int: 12}, spells: [protection_from_evil]}}
      script:
        initiative: [B, A]
        orders: {B: {1: [cast: {spell: protection_from_evil, target: B}]}, A: {1: [cast: {spell: animate_plants, variant: large, at: [4, 3]}]}}
    expect: [{event: attack, target: B}]

  - name: A rust monster's touch destroys an iron body that fails its save
    scenario:
      creatures: {mage: {spells: [iron_body]}}
      sides: {b: [{<<: *b, creature: rust_monster, archetype: idle}]}
      script:
        rolls: {B: [15], A: [2]}
        orders: {A: {1: [cast: iron_body]}, B: {1: [move: [1, 3], attack: {target: A, using: antennae}]}}
    expect: [{event: save, dc: 17}, {target: A, condition: dead}]

  - name: An implosion goes on after spell resistance has stopped it once
    scenario:
      creatures: {mage: {spells: [implosion]}, warded: {extends: dummy, spell_resistance: 50}}
      sides: {b: [{name: B, creature: warded, at: [3, 3]}, {name: C, creature: dummy, at: [3, 5]}]}
      max_rounds: 2
      script:
        rolls: {C: [19]}
        orders: {A: {1: [cast: {spell: implosion, target: B}], 2: [use_special: {special: implosion, variant: again, target: C}]}}
    expect: [{event: save, dc: 24, round: 2}, {target: C, condition: dead, round: 2}]
    never: [{target: B, condition: dead}]

  - name: A dimensional anchor keeps a phase spider from shifting
    scenario:
      creatures: {mage: {spells: [dimensional_anchor]}}
      sides: {b: [{name: B, creature: phase_spider, at: [4, 3], archetype: idle}]}
      script:
        rolls: {A: [19]}
        orders: {A: {1: [cast: {spell: dimensional_anchor, target: B}]}, B: {1: [use_special: {special: phase_out, variant: shift}]}}
    expect: [{event: attack, actor: A}]
    never: [{event: condition, condition: out_of_phase}]

  - name: A globe of invulnerability outlasts an area dispel, and not one that is aimed at it
    scenario:
      creatures: {mage: {spells: [globe_of_invulnerability]}, foe: {extends: mage, spells: {greater_dispel_magic: 2}}}
      sides: {b: [{name: B, creature: foe, at: [9, 3]}]}
      max_rounds: 2
      script:
        rolls: {B: [15]}
        orders:
          A: {1: [cast: {spell: globe_of_invulnerability, at: [0, 3]}]}
          B:
            1: [cast: {spell: greater_dispel_magic, variant: area, at: [1, 3]}]
            2: [cast: {spell: greater_dispel_magic, variant: globe, at: [1, 3]}]
    expect: [{event: zone, active: false, round: 2}]
    never: [{event: zone, active: false, round: 1}]

  - name: Heal does not end the sickness of an unholy blight
    scenario:
      creatures: {mage: {spells: [unholy_blight, heal], skills: {concentration: 50}, tags: [evil]}, dummy: {tags: [good]}}
      sides: {a: [*a, {name: C, creature: mage, at: [2, 3]}]}
      script:
        initiative: [A, C]
        rolls: {B: [2], C: [15, 15]}
        orders: {A: {1: [cast: {spell: unholy_blight, at: [5, 3]}]}, C: {1: [cast: {spell: heal, target: B, defensively: true}]}}
    expect: [{condition: sickened_by_blight, active: true}, {event: heal, target: B}]
    never: [{condition: sickened_by_blight, active: false}]

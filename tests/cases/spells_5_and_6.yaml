# The less usual clauses of the spells of levels 5 and 6.
common:
  creatures:
    # Its spells have a DC of 15 and their level.
    mage:
      hit_dice: 12d4
      hp: 100
      base_attack: 6
      abilities: {int: 20}
      caster: {level: 12, ability: int}
      skills: {concentration: 50}
      weapons: [club]
      archetype: idle
    # It has AC 10 and no bonus on saves.
    dummy: {hit_dice: 8d8, hp: 300, weapons: [club], archetype: idle}
  rules: {massive_damage: 0}
  map: 30x12
  max_rounds: 1
  sides:
    mages: [&mage {name: Mage, creature: mage, at: [0, 0]}]
    foes: [&foe {name: Foe, creature: dummy, at: [8, 0]}]
  script: {initiative: [Mage, Foe]}

cases:
  - name: Animal growth gives a wolf 2 hit points a Hit Die and one size
    scenario:
      creatures: {mage: {spells: [animal_growth]}}
      sides:
        mages: [*mage, {name: Wolf, creature: wolf, at: [0, 3], archetype: idle}]
      script:
        orders: {Mage: {1: [cast: {spell: animal_growth, targets: [Wolf]}]}}
    expect: [{event: form, target: Wolf, size: large}]
    count: [{of: {event: max_hp, target: Wolf, max_hp: 17}, is: 1}]

  - name: A toad that fails its Will save is out of the fight
    scenario:
      creatures: {mage: {spells: [baleful_polymorph]}}
      script:
        rolls: {Foe: [2, 2]}
        orders: {Mage: {1: [cast: {spell: baleful_polymorph, target: Foe}]}}
    expect: [{event: form, creature: toad}, {event: save, save: will, dc: 20, success: false}, {event: end, winner: mages}]

  - name: A shapechanger that keeps its mind changes back from a toad
    scenario:
      creatures: {mage: {spells: [baleful_polymorph]}, dummy: {tags: [shapechanger]}}
      max_rounds: 2
      script:
        rolls: {Foe: [2, 20]}
        orders: {Mage: {1: [cast: {spell: baleful_polymorph, target: Foe}]}, Foe: {1: [total_defense], 2: [total_defense]}}
    expect: [{event: form, creature: toad}, {event: form, creature: null}, {event: refused, round: 1}, {event: total_defense, round: 2}]

  - name: Cloudkill kills 3 Hit Dice with no save
    scenario:
      creatures: {mage: {spells: [cloudkill]}, dummy: {hit_dice: 3d8}}
      script:
        orders: {Mage: {1: [cast: {spell: cloudkill, at: [9, 1]}]}}
    expect: [{event: condition, condition: dead}]
    never: [{event: save}]

  - name: One of 5 Hit Dice saves once against cloudkill, and loses Constitution each round
    scenario:
      creatures: {mage: {spells: [cloudkill]}, dummy: {hit_dice: 5d8}}
      max_rounds: 2
      script:
        rolls: {Foe: [20]}
        orders: {Mage: {1: [cast: {spell: cloudkill, at: [8, 1]}]}}
    count: [{of: {event: save}, is: 1}, {of: {event: ability_damage, ability: con}, is: 2}]

  - name: A disrupting weapon destroys an undead at the DC of the spell
    scenario:
      creatures: {mage: {spells: [disrupting_weapon]}, dummy: {type: undead, abilities: {con: none}}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      max_rounds: 2
      script:
        rolls: {Mage: [10, 10], Foe: [19]}
        orders: {Mage: {1: [cast: {spell: disrupting_weapon, target: Mage, defensively: true}], 2: [attack: Foe]}}
    expect: [{event: save, dc: 20, success: false}, {event: condition, condition: dead}]

  - name: A feebleminded caster cannot cast
    scenario:
      creatures: {mage: {spells: [feeblemind]}, dummy: {caster: {level: 8, ability: wis}, abilities: {wis: 14}, spells: [bless]}}
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: feeblemind, target: Foe}]}, Foe: {1: [cast: bless]}}
    expect: [{event: save, success: false}, {event: refused, actor: Foe}]

  - name: Greater command holds until a later save
    scenario:
      creatures: {mage: {spells: [greater_command]}}
      max_rounds: 3
      script:
        rolls: {Foe: [2, 2, 20]}
        orders: {Mage: {1: [cast: {spell: greater_command, targets: [Foe]}]}, Foe: {3: [total_defense]}}
    expect: [{event: save, round: 2, dc: 20, success: true}, {event: total_defense, round: 3}]
    count: [{of: {event: save}, is: 3}]

  - name: One who is commanded to fall falls
    scenario:
      creatures: {mage: {spells: [greater_command]}}
      script:
        rolls: {Foe: [2, 2]}
        orders: {Mage: {1: [cast: {spell: greater_command, variant: fall, targets: [Foe]}]}}
    expect: [{event: condition, condition: prone, active: true}]
    never: [{event: move}]

  - name: One who is commanded to approach walks to the caster
    scenario:
      creatures: {mage: {spells: [greater_command]}}
      script:
        rolls: {Foe: [2, 2]}
        orders: {Mage: {1: [cast: {spell: greater_command, variant: approach, targets: [Foe]}]}}
    expect: [{event: move, actor: Foe}]
    never: [{event: attack}]

  - name: Insect plague at level 12 brings four swarms that stay put
    scenario:
      creatures: {mage: {spells: [insect_plague]}}
      max_rounds: 3
      script:
        orders: {Mage: {1: [cast: {spell: insect_plague, at: [8, 0]}], 2: [cast: {spell: insect_plague, at: [8, 0]}]}}
    expect: [{event: turn, actor: Locust Swarm 4}, {event: damage, target: Foe}]
    never: [{event: move}, {event: turn, actor: Locust Swarm 5}]

  - name: Mind fog takes 10 from Will saves
    scenario:
      creatures: {mage: {spells: [mind_fog, hold_monster]}}
      max_rounds: 2
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: mind_fog, at: [9, 1]}], 2: [cast: {spell: hold_monster, target: Foe}]}}
    expect: [{event: save, against: hold_monster, bonus: -10}]

  - name: One save against mind fog is enough
    scenario:
      creatures: {mage: {spells: [mind_fog]}}
      max_rounds: 3
      script:
        rolls: {Foe: [20]}
        orders: {Mage: {1: [cast: {spell: mind_fog, at: [9, 1]}]}, Foe: {1: [move: [9, 0]]}}
    count: [{of: {event: save}, is: 1}]

  - name: One whose overland flight is dispelled lands unhurt
    scenario:
      creatures: {mage: {spells: [overland_flight]}, dummy: {caster: {level: 8, ability: wis}, abilities: {wis: 14}, spells: [dispel_magic]}}
      script:
        rolls: {Foe: [20]}
        orders: {Mage: {1: [cast: overland_flight, move: {to: [2, 0], height: 10}]}, Foe: {1: [cast: {spell: dispel_magic, target: Mage}]}}
    expect: [{event: dispel}, {event: move, actor: Mage, height: 0}]
    never: [{event: damage}]

  - name: Righteous might at level 12 stops 10 points of a blow
    scenario:
      creatures: {mage: {spells: [righteous_might]}, dummy: {weapons: [club: {damage: 14}]}}
      script:
        rolls: {Foe: [15]}
        orders: {Mage: {1: [cast: righteous_might]}, Foe: {1: [charge: Mage]}}
    expect: [{event: form, size: large}, {event: attack, actor: Foe, ac: 13}, {event: damage, target: Mage, amount: 4}]

  - name: A save against disintegrate leaves 5d6, which still turns to dust
    scenario:
      creatures: {mage: {spells: [disintegrate]}, dummy: {hp: 5}}
      script:
        rolls: {Mage: [10], Foe: [20]}
        orders: {Mage: {1: [cast: {spell: disintegrate, target: Foe}]}}
    expect: [{event: damage, parts: [{dice: 5d6}]}, {event: condition, condition: dead}]

  - name: Disintegrate works on the undead, for 24d6 at level 12
    scenario:
      creatures: {mage: {spells: [disintegrate]}, dummy: {type: undead, abilities: {con: none}}}
      script:
        rolls: {Mage: [10], Foe: [2]}
        orders: {Mage: {1: [cast: {spell: disintegrate, target: Foe}]}}
    expect: [{event: damage, parts: [{dice: 24d6}]}]
    never: [{event: condition, condition: dead}]

  - name: A water elemental takes d8s from a freezing sphere
    scenario:
      creatures: {mage: {spells: [freezing_sphere]}, dummy: {type: elemental, tags: [water]}}
      script:
        orders: {Mage: {1: [cast: {spell: freezing_sphere, at: [9, 1]}]}}
    expect: [{event: damage, parts: [{dice: 12d8}]}]

  - name: A globe of invulnerability stops a fireball and not a cone of cold
    scenario:
      creatures: {mage: {spells: [globe_of_invulnerability]}, dummy: {caster: {level: 9, ability: int}, abilities: {int: 16}, spells: [fireball, cone_of_cold]}}
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: {spell: globe_of_invulnerability, at: [0, 0]}]}, Foe: {1: [cast: {spell: fireball, at: [0, 0]}], 2: [cast: {spell: cone_of_cold, at: [0, 0]}]}}
    expect: [{event: damage, target: Mage, round: 2}]
    never: [{event: damage, round: 1}]

  - name: Greater dispel magic counters with the whole caster level
    scenario:
      creatures: {mage: {spells: [greater_dispel_magic]}, dummy: {caster: {level: 8, ability: wis}, abilities: {wis: 14}, spells: [bless]}}
      script:
        orders: {Mage: {1: [cast: {spell: greater_dispel_magic, variant: counterspell, target: Foe}]}, Foe: {1: [cast: bless]}}
    expect: [{event: check, check: dispel, bonus: 12, dc: 19}]

  - name: A blade barrier spares one who saves as it appears, and halves for one who crosses
    scenario:
      creatures: {mage: {spells: [blade_barrier]}}
      max_rounds: 2
      script:
        rolls: {Foe: [20, 20]}
        orders: {Mage: {1: [cast: {spell: blade_barrier, at: [8, 0], to: [8, 11]}]}, Foe: {1: [move: [9, 0]], 2: [move: [7, 0]]}}
    expect: [{event: save, round: 2, dc: 21}, {event: damage, parts: [{dice: 12d6, halved: true}]}]
    never: [{event: damage, round: 1}]

  - name: Heal gives 10 points a level and ends blindness
    scenario:
      creatures: {mage: {spells: [heal]}}
      sides:
        mages: [*mage, {name: Ally, creature: dummy, at: [1, 0], hp: 10, conditions: [blinded]}]
      script:
        orders: {Mage: {1: [cast: {spell: heal, target: Ally}]}}
    expect: [{event: heal, amount: 120}, {event: condition, condition: blinded, active: false}]

  - name: Heal harms the undead, and a save halves that
    scenario:
      creatures: {mage: {spells: [heal]}, dummy: {type: undead, abilities: {con: none}}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      script:
        rolls: {Mage: [10, 10], Foe: [20]}
        orders: {Mage: {1: [cast: {spell: heal, target: Foe, defensively: true}]}}
    expect: [{event: damage, amount: 60}]

  - name: Stone to flesh kills one who fails a DC 15 save
    scenario:
      creatures: {mage: {spells: [stone_to_flesh]}}
      sides:
        mages: [*mage, {name: Ally, creature: dummy, at: [3, 0], conditions: [petrified]}]
      script:
        rolls: {Ally: [14]}
        orders: {Mage: {1: [cast: {spell: stone_to_flesh, target: Ally}]}}
    expect: [{event: condition, condition: petrified, active: false}, {event: save, dc: 15, success: false}, {event: condition, condition: dead}]

  - name: Transformation gives a base attack of 12 and bars spells
    scenario:
      creatures: {mage: {spells: [transformation, bless]}}
      max_rounds: 3
      script:
        orders: {Mage: {1: [cast: transformation], 2: [charge: Foe], 3: [cast: bless]}}
    expect: [{event: attack, actor: Mage, bonus: 16}, {event: refused, round: 3}]

  - name: Acid fog burns as it appears and in each round after
    scenario:
      creatures: {mage: {spells: [acid_fog]}}
      max_rounds: 3
      script:
        orders: {Mage: {1: [cast: {spell: acid_fog, at: [9, 1]}]}}
    count: [{of: {event: damage, parts: [{dice: 2d6, type: acid}]}, is: 3}]

  - name: Chain lightning arcs to a foe within 30 feet of the first, at the same DC
    scenario:
      creatures: {mage: {spells: [chain_lightning]}}
      sides:
        foes: [*foe, {name: Other, creature: dummy, at: [12, 0]}, {name: Far, creature: dummy, at: [20, 0]}]
      script:
        orders: {Mage: {1: [cast: {spell: chain_lightning, target: Foe}]}}
    expect: [{event: damage, target: Foe, parts: [{dice: 12d6}]}, {event: save, actor: Other, dc: 21}, {event: damage, target: Other, amount: {max: 36}}]
    never: [{event: damage, target: Far}]
    count: [{of: {event: damage}, is: 2}]

  - name: Harm leaves one hit point
    scenario:
      creatures: {mage: {spells: [harm]}, dummy: {hp: 40}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      script:
        rolls: {Mage: [10, 10], Foe: [2]}
        orders: {Mage: {1: [cast: {spell: harm, target: Foe, defensively: true}]}}
    expect: [{event: damage, hp: 1}]

  - name: Dismissal at level 12 on 8 Hit Dice needs 4 more than its DC
    scenario:
      creatures: {mage: {spells: [dismissal]}, dummy: {tags: [extraplanar]}}
      script:
        rolls: {Foe: [19]}
        orders: {Mage: {1: [cast: {spell: dismissal, target: Foe}]}}
    expect: [{event: save, dc: 20, bonus: -4}, {event: condition, condition: banished}]

  - name: An arcane caster saves against feeblemind at -4
    scenario:
      creatures: {mage: {spells: [feeblemind]}, dummy: {caster: {level: 8, ability: int, arcane: true}}}
      script:
        orders: {Mage: {1: [cast: {spell: feeblemind, target: Foe}]}}
    expect: [{event: save, bonus: -4}]

  - name: The touch of dispel evil comes later and ends its ward
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, dummy: {tags: [evil, extraplanar]}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      max_rounds: 2
      script:
        rolls: {Mage: [10, 10], Foe: [2, 20]}
        orders: {Mage: {1: [cast: {spell: dispel_evil, defensively: true}], 2: [use_special: {special: dispel_evil, variant: banish, target: Foe}]}, Foe: {1: [attack: Mage], 2: [attack: Mage]}}
    expect: [{event: attack, actor: Foe, round: 1, ac: 14}, {event: save, dc: 20, success: true}, {event: attack, actor: Foe, round: 2, ac: 10}]

  - name: Cloudkill drifts onto one who stood beyond it
    scenario:
      creatures: {mage: {spells: [cloudkill]}}
      sides:
        foes: [{<<: *foe, at: [12, 6]}]
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: {spell: cloudkill, at: [8, 4]}]}}
    expect: [{event: ability_damage, round: 2}]
    never: [{event: ability_damage, round: 1}]

  - name: Disintegrate ends a wall of force
    scenario:
      creatures: {mage: {spells: [wall_of_force, disintegrate]}}
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: {spell: wall_of_force, at: [4, 0], to: [4, 11]}], 2: [cast: {spell: disintegrate, variant: wall, at: [4, 0]}]}}
    expect: [{event: zone, active: false, round: 2}]

  - name: Eyebite strikes once a round, later for a move action
    scenario:
      creatures: {mage: {spells: [eyebite]}}
      sides:
        foes: [*foe, {name: Other, creature: dummy, at: [8, 2]}]
      max_rounds: 2
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: eyebite, target: Foe}, use_special: {special: eyebite, variant: again, target: Other}], 2: [use_special: {special: eyebite, variant: again, target: Other}, total_defense]}}
    expect: [{event: condition, target: Foe, condition: panicked}, {event: refused, round: 1}, {event: save, actor: Other, round: 2}, {event: total_defense, round: 2}]

  - name: One who disbelieves a shadow fireball takes at most a fifth of 10d6
    scenario:
      creatures: {mage: {spells: [shadow_evocation]}}
      script:
        rolls: {Foe: [20, 2]}
        orders: {Mage: {1: [cast: {spell: shadow_evocation, at: [9, 1]}]}}
    expect: [{event: save, save: will, success: true}, {event: save, save: ref, dc: 20}, {event: damage, amount: {max: 12}}]

  - name: True seeing finds the caster among its images
    scenario:
      creatures: {mage: {spells: [true_seeing, hold_monster]}, dummy: {caster: {level: 12, ability: int}, abilities: {int: 14}, spells: [mirror_image]}}
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: {spell: true_seeing, target: Mage}], 2: [cast: {spell: hold_monster, target: Foe}]}, Foe: {1: [cast: mirror_image]}}
    expect: [{event: save, actor: Foe}]
    never: [{event: lose_decoy}]

  - name: Mud holds a walker to 5 feet a move
    scenario:
      creatures: {mage: {spells: [transmute_rock_to_mud]}}
      script:
        orders: {Mage: {1: [cast: {spell: transmute_rock_to_mud, at: [9, 1]}]}, Foe: {1: [move: [11, 0]]}}
    expect: [{event: refused, actor: Foe}]

  - name: Greater dispel magic can end a curse
    scenario:
      creatures: {mage: {spells: [bestow_curse, greater_dispel_magic]}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      max_rounds: 2
      script:
        rolls: {Mage: [10, 10], Foe: [2]}
        orders: {Mage: {1: [cast: {spell: bestow_curse, target: Foe, defensively: true}], 2: [cast: {spell: greater_dispel_magic, target: Foe, defensively: true}]}}
    expect: [{event: dispel, using: bestow_curse}]

  - name: Acid fog stops a bolt
    scenario:
      creatures: {mage: {spells: [acid_fog]}, dummy: {weapons: [light_crossbow]}}
      script:
        orders: {Mage: {1: [cast: {spell: acid_fog, at: [5, 1]}]}, Foe: {1: [attack: Mage]}}
    never: [{event: attack}]

  - name: A ring of blades cuts those on whom it appears, once
    scenario:
      creatures: {mage: {spells: [blade_barrier]}}
      max_rounds: 3
      sides: {foes: [{<<: *foe, at: [8, 5]}, {name: Inside, creature: dummy, at: [10, 5]}]}
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: blade_barrier, variant: ring, at: [11, 6]}]}}
    count: [{of: {event: save, dc: 21}, is: 1}, {of: {event: damage, target: Foe}, is: 1}]
    never: [{event: damage, target: Inside}]

  - name: Disintegrate makes a gap in a wall of stone, and spares one beside it
    scenario:
      creatures: {mage: {spells: [wall_of_stone, disintegrate]}}
      sides: {foes: [{<<: *foe, at: [3, 4]}]}
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: {spell: wall_of_stone, at: [4, 0], to: [4, 11]}], 2: [cast: {spell: disintegrate, variant: wall, at: [4, 4]}]}}
    expect: [{event: zone_damage, lost: [[4, 3], [4, 4]]}]
    never: [{event: damage}]

  - name: Each holly berry has its own save
    scenario:
      creatures: {mage: {spells: [fire_seeds]}}
      sides: {foes: [{<<: *foe, at: [2, 0]}]}
      max_rounds: 2
      script:
        orders: {Mage: {1: [cast: fire_seeds], 2: [use_special: {special: fire_seeds, variant: berries, at: [3, 1]}]}}
    count: [{of: {event: save, dc: 21}, is: 8}]

  - name: A touch of dispel evil that misses does not spend it
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, dummy: {tags: [evil, extraplanar]}}
      sides:
        foes: [{<<: *foe, at: [1, 0]}]
      max_rounds: 3
      script:
        rolls: {Mage: [10, 1, 10], Foe: [2]}
        orders:
          Mage:
            1: [cast: {spell: dispel_evil, defensively: true}]
            2: &banishes [use_special: {special: dispel_evil, variant: banish, target: Foe}]
            3: *banishes
    expect: [{event: save, dc: 20, success: false, round: 3}, {event: condition, condition: banished}]

  - name: Feeblemind leaves spell-like abilities
    scenario:
      creatures: {mage: {spells: [feeblemind]}, dummy: {spell_like: {caster_level: 1, at_will: [magic_missile]}}}
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: feeblemind, target: Foe}]}, Foe: {1: [use_special: {special: magic_missile, target: Mage}]}}
    expect: [{event: save, success: false}, {event: damage, target: Mage}]

  - name: A bolt of call lightning storm at a square strikes a flier 15 feet above it
    scenario:
      creatures: {mage: {spells: [call_lightning_storm]}, dummy: {fly: 60, switches: [hovers]}}
      sides: {foes: [{<<: *foe, height: 15}]}
      max_rounds: 3
      script:
        orders: {Mage: {1: &bolt [cast: {spell: call_lightning_storm, variant: first_at_a_square, at: [8, 0], to: [8, 0]}], 2: *bolt}}
    count: [{of: {event: damage, target: Foe, parts: [{dice: 5d6}]}, is: 1}]

  - name: A blade barrier cuts a flier on whom it appears
    scenario:
      creatures: {mage: {spells: [blade_barrier]}, dummy: {fly: 60, switches: [hovers]}}
      sides: {foes: [{<<: *foe, height: 10}]}
      max_rounds: 2
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: blade_barrier, at: [8, 0], to: [8, 5]}]}}
    count: [{of: {event: damage, target: Foe, parts: [{dice: 12d6}]}, is: 1}]

  - name: Greater dispel magic makes one check against the sickness of eyebite
    scenario:
      creatures: {mage: {spells: [greater_dispel_magic]}, witch: {extends: mage, spells: [eyebite]}}
      sides: {foes: [{<<: *foe, creature: witch}]}
      max_rounds: 2
      script:
        rolls: {Mage: [2, 2]}
        orders: {Foe: {1: [cast: {spell: eyebite, target: Mage}]}, Mage: {2: [cast: {spell: greater_dispel_magic, target: Mage}]}}
    count: [{of: {event: check, check: dispel}, is: 1}]

  - name: The panic of eyebite does not come back while its caster is invisible
    scenario:
      creatures: {mage: {spells: [eyebite, greater_invisibility]}, dummy: {speed: 0}}
      max_rounds: 6
      script:
        rolls: {Foe: [2]}
        orders: {Mage: {1: [cast: {spell: eyebite, target: Foe}], 2: [cast: greater_invisibility]}}
    expect: [{condition: panicked, active: true}, {condition: panicked, active: false}]

  - name: One who breaks a telekinetic pin is still held
    scenario:
      creatures: {mage: {spells: [telekinesis]}}
      max_rounds: 2
      script:
        rolls: {Mage: [19, 19, 19, 2], Foe: [2, 2, 20]}
        orders:
          Mage:
            1: [cast: {spell: telekinesis, variant: grapple, target: Foe}]
            2: [use_special: {special: telekinesis, variant: pin, target: Foe}]
          Foe: {2: [escape, move: [9, 0]]}
    expect: [{event: contest, check: escape, success: true}, {condition: pinned_by_mind, active: false}, {event: refused}]

  - name: The caster has no save against a freezing sphere that it holds too long
    scenario:
      creatures: {mage: {caster: {level: 2}, spells: [freezing_sphere]}}
      max_rounds: 3
      script:
        orders: {Mage: {1: [cast: {spell: freezing_sphere, variant: hold}]}}
    expect: [{event: damage, target: Mage, parts: [{dice: 2d6}]}]
    never: [{event: save}]

  - name: A flier that becomes a toad is healed before it falls, and not after
    scenario:
      creatures: {mage: {spells: [baleful_polymorph]}, dummy: {fly: 60, switches: [hovers]}}
      sides: {foes: [{<<: *foe, height: 30}]}
      script:
        rolls: {Foe: [2, 20]}
        orders: {Mage: {1: [cast: {spell: baleful_polymorph, target: Foe}]}}
    expect: [{event: damage, target: Foe, parts: [{dice: 3d6}]}]
    never: [{event: heal, amount: {min: 1}}]

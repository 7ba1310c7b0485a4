# Further clauses of spells of levels 6 to 9.
common:
  rules: {massive_damage: 0, standoff_rounds: 30}
  creatures:
    # Its DCs are 15 and the spell's level.
    mage:
      hit_dice: 18d4
      hp: 200
      caster: {level: 18, ability: int}
      abilities: {int: 20}
      skills: {concentration: 50}
      archetype: idle
    # It has AC 10, no bonus on any roll, and a sword that always deals 12.
    dummy:
      hit_dice: 18d8
      hp: 300
      weapons: [longsword: {damage: 12}]
      archetype: idle
    other: {extends: dummy}
  map: 44x12
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [3, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: Chain lightning arcs on from one who is immune to electricity, and not to a swarm
    scenario:
      creatures: {mage: {spells: [chain_lightning]}, other: {immunities: [electricity]}}
      sides:
        b:
          - {<<: *b, creature: other}
          - {name: C, creature: dummy, at: [5, 3]}
          - {name: D, creature: rat_swarm, at: [5, 5], archetype: idle}
      script: {orders: {A: {1: [cast: {spell: chain_lightning, target: B}]}}}
    expect: [{event: damage, target: C}]
    never: [{event: damage, target: B}, {event: damage, target: D}]

  - name: Protection from spells counts against crossing a blade barrier
    scenario:
      creatures: {mage: {spells: [blade_barrier]}}
      sides: {b: [{<<: *b, spells: [protection_from_spells]}]}
      script: {orders: {A: {1: [cast: {spell: blade_barrier, at: [5, 0], to: [5, 11]}]}, B: {1: [move: [7, 3]]}}}
    expect: [{event: save, actor: B, dc: 21, bonus: 8}]

  - name: Protection from spells counts against an implosion
    scenario:
      creatures: {mage: {spells: [implosion]}}
      sides: {b: [{<<: *b, spells: [protection_from_spells]}]}
      script: {orders: {A: {1: [cast: {spell: implosion, target: B}]}}}
    expect: [{event: save, actor: B, dc: 24, bonus: 8}]

  - name: A dispel ends the sickness of eyebite
    scenario:
      creatures: {mage: {spells: [eyebite, dispel_magic]}}
      max_rounds: 2
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: eyebite, target: B}], 2: [cast: {spell: dispel_magic, target: B}]}}}
    expect: [{condition: sickened_by_eyebite, active: false, round: 2}]

  - name: The splash of an acorn has the DC of the spell
    scenario:
      creatures: {mage: {spells: [fire_seeds]}}
      sides: {b: [{<<: *b, at: [9, 3]}]}
      max_rounds: 2
      script: {rolls: {A: [1]}, orders: {A: {1: [cast: fire_seeds], 2: [use_special: {special: fire_seeds, variant: acorn, target: B}]}}}
    expect: [{event: save, actor: B, dc: 21}]

  - name: A freezing sphere that is held too long bursts on its caster
    scenario:
      creatures: {mage: {caster: {level: 11}, spells: [freezing_sphere]}}
      max_rounds: 13
      script: {orders: {A: {1: [cast: {spell: freezing_sphere, variant: hold}]}}}
    expect: [{event: damage, target: A, round: 12, parts: [{dice: 11d6}]}]
    count: [{of: {event: damage}, is: 1}]

  - name: A freezing sphere that is held can be fired later
    scenario:
      creatures: {mage: {caster: {level: 11}, spells: [freezing_sphere]}}
      sides: {b: [{<<: *b, at: [9, 3]}]}
      max_rounds: 13
      script:
        orders:
          A: {1: [cast: {spell: freezing_sphere, variant: hold}], 3: [use_special: {special: freezing_sphere, variant: fire, at: [9, 3]}]}
    expect: [{event: save, actor: B, dc: 21, round: 3}]
    count: [{of: {event: damage}, is: 1}]

  - name: Mislead needs no words
    scenario:
      creatures: {mage: {spells: [mislead]}}
      sides: {a: [{<<: *a, conditions: [in_silence]}]}
      script: {orders: {A: {1: [cast: mislead]}}}
    expect: [{event: effect, target: A, active: true}]

  - name: Banishment takes a helpless creature, and those who are picked first up to 36 Hit Dice
    scenario:
      creatures: {mage: {spells: [banishment]}, dummy: {tags: [extraplanar]}, other: {hit_dice: 2d8}}
      sides: {b: [{<<: *b, conditions: [paralyzed]}, {name: C, creature: dummy, at: [9, 3]}, {name: D, creature: other, at: [5, 3]}]}
      script: {rolls: {B: [2], C: [2]}, orders: {A: {1: [cast: {spell: banishment, targets: [B, C, D]}]}}}
    expect: [{target: B, condition: banished}, {target: C, condition: banished}]
    never: [{event: save, actor: D}]

  - name: The swarms of a creeping doom move when they are commanded
    scenario:
      creatures: {mage: {caster: {level: 13}, spells: [creeping_doom]}}
      sides: {b: [{<<: *b, at: [14, 3]}]}
      max_rounds: 3
      script:
        orders:
          A:
            1: [cast: {spell: creeping_doom, at: [6, 3]}]
            2: [cast: {spell: creeping_doom, at: [6, 3]}]
            3: [use_special: {special: creeping_doom, variant: command}]
    expect: [{event: move, actor: Doom Swarm 1, round: 3}]
    never: [{event: move, round: 2}]

  - name: The slowing of a dictum ends haste
    scenario:
      creatures: {mage: {tags: [lawful], spells: [dictum]}, dummy: {hit_dice: 17d8}}
      sides: {b: [{<<: *b, spells: [haste]}]}
      script: {orders: {A: {1: [cast: dictum]}}}
    expect: [{event: effect, target: B, active: false}]
    never: [{condition: slowed}]

  - name: A mage's sword has no bonus for flanking
    scenario:
      creatures: {mage: {spells: [mages_sword]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [4, 3]}]}
      script: {initiative: [C, A, B], orders: {A: {1: [cast: {spell: mages_sword, at: [2, 3]}]}}}
    expect: [{event: attack, target: B, bonus: 26}]

  - name: Mass invisibility ends for one who goes over 180 feet from the rest
    scenario:
      creatures: {mage: {spells: [mass_invisibility]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [35, 3]}]}
      max_rounds: 3
      script:
        initiative: [A, C, B]
        orders: {A: {1: [cast: {spell: mass_invisibility, targets: [A, C]}]}, C: {1: [move: [36, 3]], 2: [move: [37, 3]]}}
    expect: [{event: effect, target: C, active: false, round: 2}]
    never: [{event: effect, active: false, round: 1}, {event: effect, target: A, active: false}]

  - name: One who hung from the start falls as reverse gravity ends
    scenario:
      creatures: {mage: {caster: {level: 13}, spells: [reverse_gravity]}}
      max_rounds: 15
      script: {orders: {A: {1: [cast: {spell: reverse_gravity, at: [4, 4]}]}}}
    expect: [{event: damage, target: B, round: 14, parts: [{dice: 6d6}]}, {event: turn, actor: A, round: 14}]
    count: [{of: {event: damage}, is: 1}]

  - name: Adamantine ignores the hardness of a statue
    scenario:
      creatures: {mage: {spells: [statue]}, dummy: {strikes_as: [adamantine]}}
      max_rounds: 2
      script: {rolls: {B: [15]}, orders: {A: {1: [cast: statue], 2: [cast: {spell: statue, target: A}]}, B: {2: [move: [1, 3], attack: A]}}}
    expect: [{event: damage, target: A, amount: 12}]

  - name: One in the shape of a dire lion pounces, and keeps its spell-like abilities
    scenario:
      creatures: {mage: {spells: [animal_shapes], spell_like: {at_will: [shield]}}}
      sides: {b: [{<<: *b, at: [8, 3]}]}
      max_rounds: 3
      script:
        orders:
          A: {1: [cast: {spell: animal_shapes, variant: dire_lion, targets: [A]}], 2: [use_special: shield], 3: [charge: B]}
    count: [{of: {event: attack, actor: A, round: 3}, is: {min: 3}}]

  - name: A holy aura has to beat an ally's spell resistance
    scenario:
      creatures: {mage: {spells: [holy_aura]}, other: {spell_resistance: 50}}
      sides: {a: [*a, {name: C, creature: other, at: [0, 5]}]}
      script: {orders: {A: {1: [cast: holy_aura]}}}
    expect: [{event: check, actor: A, dc: 50, success: false}]
    never: [{event: effect, target: C}]

  - name: A cloak of chaos confuses for one turn after an attack of opportunity
    scenario:
      creatures: {mage: {spells: [cloak_of_chaos]}, dummy: {tags: [lawful], archetype: average, speed: 5}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 3
      script:
        initiative: [B, A]
        rolls: {B: [18, 2]}
        orders: {A: {1: [cast: {spell: cloak_of_chaos, defensively: true}, move: [0, 9]]}, B: {1: [], 3: []}}
    expect: [{condition: confused, active: true, round: 1}, {event: chance, actor: B, round: 2}]
    never: [{event: chance, actor: B, round: 3}]

  - name: An earthquake stops one who walks into it
    scenario:
      creatures: {mage: {spells: [earthquake]}}
      sides: {b: [{<<: *b, at: [24, 3]}]}
      script: {orders: {A: {1: [cast: {spell: earthquake, variant: small, at: [20, 3]}]}, B: {1: [move: [19, 3]]}}}
    expect: [{event: save, actor: B, dc: 15}]
    never: [{event: move, to: [19, 3]}]

  - name: An iron body is not immune to corrosive gas
    scenario:
      creatures: {mage: {spells: [iron_body]}, dummy: {specials: [corrosive_breath: {effects: [{damage: 20, type: acid}]}]}}
      script: {rolls: {A: [1]}, orders: {A: {1: [cast: iron_body]}, B: {1: [use_special: {special: corrosive_breath, target: A}]}}}
    expect: [{event: damage, target: A, hp: 190}]

  - name: No dispel reaches one who is in a maze
    scenario:
      creatures: {mage: {spells: [maze, dispel_magic]}, dummy: {abilities: {int: 3}}}
      sides: {b: [{<<: *b, at: [9, 3]}, {name: C, creature: dummy, at: [30, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: maze, target: B}], 2: [cast: {spell: dispel_magic, variant: area, at: [9, 3]}]}}}
    expect: [{condition: banished, active: true}]
    never: [{condition: banished, active: false}]

  - name: A shapechanger that polymorph any object has made a toad changes back
    scenario:
      creatures: {mage: {spells: [polymorph_any_object]}, dummy: {tags: [shapechanger]}}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: polymorph_any_object, variant: toad, target: B}]}}}
    count: [{of: {event: form, target: B}, is: 2}]

  - name: Polymorph any object calls for the save of stone to flesh
    scenario:
      creatures: {mage: {spells: [polymorph_any_object]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 5], conditions: [petrified]}]}
      script: {rolls: {C: [14]}, orders: {A: {1: [cast: {spell: polymorph_any_object, variant: flesh, target: C}]}}}
    expect: [{event: save, dc: 15, success: false}, {target: C, condition: dead}]

  - name: A dimensional anchor does not stop imprisonment
    scenario:
      creatures: {mage: {spells: [imprisonment]}}
      sides: {b: [{<<: *b, at: [1, 3], spells: [dimensional_anchor]}]}
      script: {rolls: {A: [15], B: [2]}, orders: {A: {1: [cast: {spell: imprisonment, target: B}]}}}
    expect: [{target: B, condition: imprisoned}]

  - name: A whirlwind lets go of its victim when it ends
    scenario:
      creatures: {mage: {spells: [whirlwind, dispel_magic]}}
      sides: {b: [{<<: *b, at: [9, 3]}]}
      max_rounds: 3
      script:
        rolls: {B: [2, 2]}
        orders: {A: {1: [cast: {spell: whirlwind, at: [10, 3]}], 3: [cast: {spell: dispel_magic, variant: area, at: [9, 3]}]}}
    expect: [{condition: caught_in_cyclone, active: true, round: 1}, {condition: caught_in_cyclone, active: false, round: 3}]

  - name: Foresight on an ally keeps it from being flat-footed
    scenario:
      creatures: {mage: {spells: [foresight]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [0, 4]}]}
      script: {initiative: [A, B, C], orders: {A: {1: [cast: {spell: foresight, variant: another, target: C}]}}}
    expect: [{target: C, condition: flat_footed, active: false}, {event: turn, actor: B}]

  - name: The spheres of a meteor swarm can be shared between two creatures
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}, other: {spell_resistance: 19}}
      sides: {b: [{<<: *b, at: [15, 3]}, {name: C, creature: other, at: [35, 3]}]}
      script: {rolls: {A: [15, 15, 15, 15, 15]}, orders: {A: {1: [cast: {spell: meteor_swarm, variant: shared, targets: [B, C]}]}}}
    count:
      - {of: {event: damage, target: B}, is: 2}
      - {of: {event: damage, target: C}, is: 2}
      - {of: {event: check, dc: 19}, is: 1}

  - name: The spheres of a meteor swarm can go to different spots
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}}
      sides: {b: [{<<: *b, at: [15, 3]}, {name: C, creature: dummy, at: [35, 3]}]}
      script:
        orders:
          A:
            1:
              - cast: {spell: meteor_swarm, variant: first_spot, at: [15, 3]}
              - use_special: {special: meteor_swarm, variant: second_spot, at: [35, 3]}
              - use_special: {special: meteor_swarm, variant: third_spot, at: [35, 3]}
              - use_special: {special: meteor_swarm, variant: fourth_spot, at: [35, 3]}
    count: [{of: {event: save, actor: B, dc: 24}, is: 1}, {of: {event: save, actor: C, dc: 24}, is: 3}]

  - name: Energy drain gives an undead creature temporary hit points
    scenario:
      creatures: {mage: {spells: [energy_drain]}, dummy: {type: undead, abilities: {con: none}}}
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: energy_drain, target: B}]}}}
    count: [{of: {event: effect, target: B, active: true}, is: 1}]

  - name: Chain lightning arcs 30 feet from the far side of a Large creature
    scenario:
      creatures: {mage: {spells: [chain_lightning]}, other: {size: large}}
      sides: {b: [{<<: *b, creature: other}, {name: C, creature: dummy, at: [10, 3]}, {name: D, creature: dummy, at: [11, 3]}]}
      script: {orders: {A: {1: [cast: {spell: chain_lightning, target: B}]}}}
    expect: [{event: damage, target: B}, {event: damage, target: C}]
    never: [{event: damage, target: D}, {event: damage, target: A}]

  - name: Blasphemy dazes one who is immune to sonic damage, and in silence only banishes
    scenario:
      creatures: {mage: {tags: [evil], spells: [blasphemy]}, dummy: {immunities: [sonic]}, other: {tags: [extraplanar]}}
      sides: {b: [*b, {name: C, creature: other, at: [5, 3], conditions: [in_silence]}]}
      script: {rolls: {C: [2]}, orders: {A: {1: [cast: blasphemy]}}}
    expect: [{target: B, condition: dazed}, {target: C, condition: banished}]
    never: [{target: C, condition: dazed}]

  - name: Power word kill does not count nonlethal damage
    scenario:
      creatures: {mage: {spells: [power_word_kill], specials: [bruise]}, dummy: {hp: 110, regeneration: {amount: 1, except: [fire]}}}
      specials: {bruise: {action: free, affects: target, range: 30, effects: [{damage: 20, type: cold}]}}
      script: {orders: {A: {1: [use_special: {special: bruise, target: B}, cast: {spell: power_word_kill, target: B}]}}}
    expect: [{event: damage, target: B, amount: 20}]
    never: [{condition: dead}]

  - name: Transformation bars spells and not spell-like abilities
    scenario:
      creatures: {mage: {spells: [transformation, mage_armor], spell_like: {at_will: [shield]}}}
      max_rounds: 3
      script: {orders: {A: {1: [cast: transformation], 2: [use_special: shield], 3: [cast: {spell: mage_armor, target: A}]}}}
    expect: [{event: effect, target: A, round: 2}, {event: refused, round: 3}]
    never: [{event: refused, round: 2}]

  - name: The hardness of a statue counts against a spell that bludgeons
    scenario:
      creatures: {mage: {spells: [statue]}, dummy: {specials: [hail]}}
      specials: {hail: {affects: target, range: 30, effects: [{damage: 20, type: bludgeoning}]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: statue], 2: [cast: {spell: statue, target: A}]}, B: {2: [use_special: {special: hail, target: A}]}}}
    expect: [{event: damage, target: A, amount: 12}]

  - name: An iron body takes a quarter of fire on a save, and its fist deals 1d6
    scenario:
      creatures: {mage: {spells: [iron_body]}, dummy: {specials: [scorch]}}
      specials: {scorch: {affects: target, range: 30, save: {ref: half}, effects: [{damage: 40, type: fire}]}}
      max_rounds: 2
      script: {rolls: {A: [20, 15]}, orders: {A: {1: [cast: iron_body], 2: [move: [2, 3], attack: B]}, B: {1: [use_special: {special: scorch, target: A}]}}}
    expect: [{event: damage, target: A, amount: 10}, {event: damage, target: B, parts: [{dice: 1d6+3}]}]

  - name: A later solid fog does not fill a globe of invulnerability
    scenario:
      creatures: {mage: {spells: [globe_of_invulnerability]}, other: {caster: {level: 9, ability: int}, abilities: {int: 16}, spells: [solid_fog]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [3, 3]}], b: [{<<: *b, creature: other, at: [12, 3]}]}
      script: {orders: {A: {1: [cast: {spell: globe_of_invulnerability, at: [0, 3]}]}, B: {1: [cast: {spell: solid_fog, at: [1, 3]}]}}}
    expect: [{target: C, condition: in_solid_fog}]
    never: [{target: A, condition: in_solid_fog}]

  - name: A delayed blast waits though its caster dies
    scenario:
      creatures: {mage: {hp: 1, spells: [delayed_blast_fireball]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [20, 3]}]}
      max_rounds: 5
      script: {rolls: {B: [15]}, orders: {A: {1: [cast: {spell: delayed_blast_fireball, variant: after_3, at: [20, 3]}]}, B: {1: [move: [1, 3], attack: A]}}}
    expect: [{target: A, condition: dead}, {event: save, actor: C, dc: 22, round: 4}]
    count: [{of: {event: damage, target: C}, is: 1}]

  - name: What a gate calls dies as others do
    scenario:
      creatures: {mage: {spells: [gate]}, dummy: {specials: [smash]}}
      specials: {smash: {affects: {aura: 300}, only: elemental, effects: [damage: 500]}}
      script: {orders: {A: {1: [cast: {spell: gate, variant: earth, at: [30, 3]}]}, B: {1: [use_special: smash]}}}
    expect: [{target: Elder Earth Elemental 1, condition: dead}]
    never: [{event: vanish}]

  - name: What a gate calls leaves after a round a level
    scenario:
      creatures: {mage: {spells: [gate], caster: {level: 17}}, dummy: {hp: 9000}}
      max_rounds: 18
      script: {orders: {A: {1: [cast: {spell: gate, variant: earth, at: [30, 3]}]}}}
    expect: [{event: vanish, actor: Elder Earth Elemental 1, round: 18}]

  - name: Polymorph any object gives a troll's Intelligence of 6
    scenario:
      creatures: {mage: {spells: [polymorph_any_object], specials: [grunt]}}
      specials: {grunt: {requires: self.int == 6, effects: [temporary_hp: 1]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: polymorph_any_object, variant: troll, target: A}], 2: [use_special: grunt]}}}
    expect: [{event: form, target: A}, {event: use_special, special: grunt}]

  - name: A critical hit with a meteor doubles its blow and not its fire
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}}
      sides: {b: [{<<: *b, at: [15, 3]}]}
      script: {rolls: {A: [20, 20, 1, 1, 1]}, orders: {A: {1: [cast: {spell: meteor_swarm, variant: aimed, target: B}]}}}
    expect: [{event: damage, target: B, parts: [{dice: 4d6}, {dice: 6d6}]}]

  - name: A moment of prescience can go to whatever roll comes first
    scenario:
      creatures: {mage: {spells: [moment_of_prescience]}, dummy: {specials: [scorch]}}
      specials: {scorch: {affects: target, range: 30, save: {ref: half}, effects: [{damage: 4, type: fire}]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: moment_of_prescience, variant: any_roll}]}, B: {1: &scorches [use_special: {special: scorch, target: A}], 2: *scorches}}}
    expect: [{event: save, actor: A, bonus: 18}, {event: save, actor: A, bonus: 0}]

  - name: Foresight keeps its caster from being surprised, and gives 2 to AC
    scenario:
      creatures: {mage: {}}
      sides: {a: [{<<: *a, spells: [foresight], surprised: true}, {name: C, creature: dummy, at: [0, 9], surprised: true}]}
      script: {rolls: {B: [2]}, orders: {A: {0: [move: [2, 3]]}, B: {0: [attack: A]}}}
    expect: [{event: move, actor: A, round: 0}, {event: attack, ac: 12}]

  - name: Mass invisibility ends for all when one attacks
    scenario:
      creatures: {mage: {spells: [mass_invisibility]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [4, 3]}]}
      script: {initiative: [A, C, B], orders: {A: {1: [cast: {spell: mass_invisibility, targets: [A, C]}]}, C: {1: [attack: B]}}}
    expect: [{event: effect, target: A, active: false}]

  - name: Protection from spells counts against a prismatic ray
    scenario:
      creatures: {mage: {spells: [prismatic_spray]}}
      sides: {b: [{<<: *b, spells: [protection_from_spells]}]}
      script: {orders: {A: {1: [cast: {spell: prismatic_spray, target: B}]}}}
    expect: [{event: save, actor: B, dc: 22, bonus: 8}]

  - name: An eyebite that is resisted still allows no second strike in that round
    scenario:
      creatures: {mage: {spells: [eyebite]}, dummy: {spell_resistance: 100}}
      script: {orders: {A: {1: [cast: {spell: eyebite, target: B}, use_special: {special: eyebite, variant: again, target: B}]}}}
    expect: [{event: check, success: false}, {event: refused, actor: A}]

  - name: A staff treant is destroyed at 0 hit points
    scenario:
      creatures: {mage: {specials: [wither]}}
      specials: {wither: {affects: target, range: 60, effects: [damage: 66]}}
      sides: {b: [{<<: *b, creature: staff_treant, archetype: idle}]}
      script: {orders: {A: {1: [use_special: {special: wither, target: B}]}}}
    expect: [{condition: dead, target: B}]

  - name: The fist of a Small iron body deals 1d4
    scenario:
      creatures: {mage: {size: small, spells: [iron_body]}}
      max_rounds: 2
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: iron_body], 2: [move: [2, 3], attack: B]}}}
    expect: [{event: damage, target: B, parts: [{dice: 1d4+3}]}]

  - name: An unholy aura covers its caster, and ends a cleric's command
    scenario:
      creatures: {mage: {spells: [unholy_aura]}, dummy: {hit_dice: 20d8, specials: [rebuke_undead]}, other: {type: undead, hit_dice: 2d12}}
      sides: {a: [*a, {name: C, creature: other, at: [1, 3]}]}
      script: {initiative: [A, B, C], rolls: {B: [15]}, orders: {A: {1: [cast: unholy_aura]}, B: {1: [use_special: rebuke_undead]}}}
    expect: [{event: effect, target: A, active: true}, {condition: freed_from_command, target: C}]

  - name: A vampire in gaseous form cannot be polymorphed
    scenario:
      creatures: {mage: {spells: [polymorph_any_object]}}
      sides: {b: [{<<: *b, creature: vampire_spawn, archetype: idle}]}
      script:
        initiative: [B, A]
        orders: {B: {1: [use_special: vampire_gaseous_form]}, A: {1: [cast: {spell: polymorph_any_object, variant: object, target: B}]}}
    expect: [{event: refused, actor: A}]
    never: [{event: refused, actor: B}]

  - name: A disrupting weapon is the one in the main hand alone
    scenario:
      creatures:
        mage: {weapons: [longsword], off_hand: dagger, spells: [disrupting_weapon]}
        dummy: {type: undead}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        rolls: {A: [18, 18], B: [20]}
        orders: {A: {1: [cast: {spell: disrupting_weapon, target: A}], 2: [full_attack: B]}}
    count: [{of: {event: damage, target: B}, is: 2}, {of: {event: save, actor: B}, is: 1}]

  - name: One who is incorporeal saves against each of four meteors, whichever it ignores
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}, other: {extends: shadow, hp: 300}}
      sides: {b: [{<<: *b, creature: other, at: [30, 3], archetype: idle}]}
      script: {orders: {A: {1: [cast: {spell: meteor_swarm, variant: spot, at: [30, 3]}]}}}
    count: [{of: {event: save, actor: B}, is: 4}]

  - name: An acorn of fire seeds that hits a swarm deals half as much again
    scenario:
      creatures: {mage: {caster: {level: 11}, spells: [fire_seeds]}, other: {extends: centipede_swarm, hp: 300}}
      sides: {b: [{<<: *b, creature: other, at: [14, 3], archetype: idle}]}
      max_rounds: 2
      script:
        rolls: {A: [19]}
        orders: {A: {1: [cast: {spell: fire_seeds, variant: make}], 2: [use_special: {special: fire_seeds, variant: acorn, target: B}]}}
    expect: [{event: damage, target: B, amount: {min: 16, max: 99}}]
    never: [{event: save, actor: B}]

  - name: Meteors that are aimed at a swarm burst on it
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}, other: {extends: centipede_swarm, hp: 300}}
      sides: {b: [{<<: *b, creature: other, at: [30, 3], archetype: idle}]}
      script: {orders: {A: {1: [cast: {spell: meteor_swarm, variant: aimed, target: B}]}}}
    count: [{of: {event: damage, target: B}, is: 4}]

  - name: A dispelling that fails does not break a mass charm
    scenario:
      creatures: {mage: {spells: [mass_charm_monster]}, other: {caster: {level: 5, ability: int}, abilities: {int: 16}, spells: [dispel_magic]}}
      sides: {a: [*a, {name: C, creature: other, at: [0, 5]}]}
      script:
        initiative: [A, C, B]
        rolls: {B: [2], C: [2]}
        orders:
          A: {1: [cast: {spell: mass_charm_monster, variant: one, target: B}]}
          C: {1: [cast: {spell: dispel_magic, variant: targeted, target: B}]}
    expect: [{condition: charmed, active: true}, {event: cast, spell: dispel_magic}]
    never: [{condition: charmed, active: false}]

  - name: A greater command to flee fails on one who cannot move
    scenario:
      creatures: {mage: {spells: [greater_command]}, dummy: {speed: 0}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script:
        orders: {A: {1: [cast: {spell: greater_command, variant: flee, target: B}]}, B: {1: [attack: A]}}
    expect: [{event: unaffected, target: B}, {event: attack, actor: B}]

  - name: An iron body does not bleed from the bites of bats
    scenario:
      creatures:
        mage: {spells: [iron_body]}
        other: {extends: bat_swarm, specials: [swarm_traits, bat_swarm_wounding, swarm_attack: {effects: [{damage: 20, physical: true}]}]}
      sides: {b: [{<<: *b, creature: other, archetype: idle}]}
      script: {orders: {A: {1: [cast: iron_body]}, B: {1: [move: [0, 3]]}}}
    expect: [{event: damage, target: A, amount: 5}]
    never: [{condition: bleeding_from_bats}]

  - name: The swarms of a creeping doom do not go for a foe 120 feet from their caster
    scenario:
      creatures: {mage: {caster: {level: 13}, spells: [creeping_doom]}}
      sides: {b: [{<<: *b, at: [24, 3]}]}
      max_rounds: 3
      script:
        orders:
          A:
            1: [cast: {spell: creeping_doom, at: [6, 3]}]
            2: [cast: {spell: creeping_doom, at: [6, 3]}]
            3: [use_special: {special: creeping_doom, variant: command}]
    expect: [{condition: goaded, round: 3}]
    never: [{event: move}]

  - name: An ethereal caster's holy word takes the ethereal and spares the material
    scenario:
      creatures: {mage: {tags: [good], spells: [holy_word]}}
      sides:
        a: [{<<: *a, conditions: [jaunting]}]
        b: [*b, {name: C, creature: dummy, at: [4, 4], conditions: [jaunting]}]
      script: {orders: {A: {1: [cast: holy_word]}}}
    expect: [{target: C, condition: deafened}]
    never: [{target: B, condition: deafened}]

  - name: A dispelling ends a staff treant
    scenario:
      creatures: {mage: {spells: [changestaff, dispel_magic]}}
      sides: {b: [{<<: *b, at: [4, 4]}]}
      max_rounds: 3
      script:
        orders:
          A:
            1: [cast: {spell: changestaff, at: [0, 4]}]
            2: [cast: {spell: changestaff, at: [0, 4]}]
            3: [cast: {spell: dispel_magic, variant: area, at: [3, 5]}]
    expect: [{target: Staff Treant 1, condition: dead, round: 3}]

  - name: A dispelling ends the mounds of shambler
    scenario:
      creatures: {mage: {spells: [shambler, dispel_magic]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: shambler, at: [5, 6]}], 2: [cast: {spell: dispel_magic, variant: area, at: [5, 5]}]}}}
    expect: [{target: Conjured Shambler 1, condition: dead, round: 2}]

  - name: Reverse gravity lifts a flier that is paralyzed, and keeps it up
    scenario:
      creatures: {mage: {spells: [reverse_gravity]}, dummy: {fly: 30}}
      sides: {b: [{<<: *b, conditions: [paralyzed]}]}
      script: {orders: {A: {1: [cast: {spell: reverse_gravity, at: [3, 3]}]}}}
    expect: [{event: move, actor: B, height: 90}]
    never: [{event: damage}]

  - name: One on the ground cannot breathe fire in an earthquake
    scenario:
      creatures: {mage: {spells: [earthquake]}}
      sides: {b: [{<<: *b, creature: hell_hound, at: [2, 3]}]}
      script:
        orders:
          A: {1: [cast: {spell: earthquake, variant: small, at: [5, 3]}]}
          B: {1: [use_special: {special: fire_breath, at: [0, 3]}]}
    expect: [{event: disrupted, actor: B}]
    never: [{event: damage, target: A}]

  - name: Etherealness takes its caster though an ally resists it
    scenario:
      creatures: {mage: {spells: [etherealness]}, other: {spell_resistance: 50}}
      sides: {a: [*a, {name: C, creature: other, at: [0, 4]}]}
      script: {orders: {A: {1: [cast: {spell: etherealness, target: C}]}}}
    expect: [{target: A, condition: jaunting}]
    never: [{target: C, condition: jaunting}]

  - name: A flier does not fall as it goes into a maze
    scenario:
      creatures: {mage: {spells: [maze]}, other: {fly: 30, abilities: {int: 3}}}
      sides: {b: [{<<: *b, creature: other, height: 30}, {name: C, creature: dummy, at: [30, 3]}]}
      script: {orders: {A: {1: [cast: {spell: maze, target: B}]}}}
    expect: [{target: B, condition: in_maze}]
    never: [{event: move}, {event: damage}]

  - name: Acid that is still burning does not harm one in temporal stasis
    scenario:
      creatures: {mage: {spells: [acid_arrow, temporal_stasis]}, dummy: {switches: [no_threat]}}
      sides: {b: [{<<: *b, at: [1, 3]}, {name: C, creature: dummy, at: [30, 3]}]}
      max_rounds: 3
      script:
        rolls: {A: [15, 15], B: [1]}
        orders: {A: {1: [cast: {spell: acid_arrow, target: B}], 2: [cast: {spell: temporal_stasis, target: B}]}}
    expect: [{event: damage, round: 2}, {event: effect, effect: temporal_stasis}]
    never: [{event: damage, round: 3}]

  - name: A whirlwind hurts one who walks through it
    scenario:
      creatures: {mage: {spells: [whirlwind]}}
      sides: {b: [{<<: *b, at: [9, 3]}, {name: C, creature: dummy, at: [13, 3]}]}
      script:
        rolls: {B: [20], C: [1, 20]}
        orders:
          A: {1: [cast: {spell: whirlwind, at: [10, 3]}]}
          C: {1: [move: [[12, 3], [11, 3], [10, 3], [10, 2]]]}
    expect: [{event: save, actor: C, dc: 23}, {event: damage, target: C, amount: {min: 3, max: 18}}]

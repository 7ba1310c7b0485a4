# Single clauses of the spells of levels 4 and 5.
common:
  creatures:
    # Its spells have a DC of 15 and their level.
    mage: &caster
      hit_dice: 12d4
      hp: 100
      base_attack: 6
      abilities: {int: 20}
      caster: {level: 12, ability: int}
      skills: {concentration: 50}
      weapons: [club]
      archetype: idle
    rival: *caster
    # It has AC 10 and no bonus on saves.
    dummy: {hit_dice: 8d8, hp: 300, weapons: [club], archetype: idle}
  rules: {massive_damage: 0}
  map: 30x12
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [8, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: Enlarge person adds nothing to its mass form
    scenario:
      creatures: {mage: {spells: [mass_enlarge_person, enlarge_person]}}
      max_rounds: 3
      script:
        orders:
          A:
            1: [&mass {cast: {spell: mass_enlarge_person, targets: [A]}}]
            2: [*mass, &single {cast: {spell: enlarge_person, target: A}}]
            3: [*single]
    expect: [{event: form, target: A, size: large}, {event: unaffected, target: A, round: 3}]

  - name: Neutralize poison spoils a poisonous breath
    scenario:
      specials:
        fumes: {tags: [breath, poison], affects: {cone: 15}, effects: [ability_damage: {con: 1}]}
      creatures: {mage: {spells: [neutralize_poison]}, dummy: {specials: [fumes], weapons: []}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script:
        rolls: {A: [15], B: [2]}
        orders: {A: {1: [cast: {spell: neutralize_poison, variant: venom, target: B}]}, B: {1: [use_special: {special: fumes, target: A}]}}
    expect: [{event: save, success: false}]
    never: [{event: drain}]

  - name: A bonus against spells counts on both saves against a phantasmal killer
    scenario:
      creatures: {mage: {spells: [phantasmal_killer]}, dummy: {bonuses: {saves: 2, against: spell}}}
      script:
        rolls: {B: [2, 17]}
        orders: {A: {1: [cast: {spell: phantasmal_killer, target: B}]}}
    expect: [{event: save, save: will, bonus: 2}, {event: save, save: fort, bonus: 2, dc: 19, success: true}]

  - name: Remove curse frees an aboleth's slave
    scenario:
      creatures: {mage: {spells: [remove_curse]}, rival: {specials: [aboleth_enslave]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [1, 3]}], b: [{<<: *b, creature: rival, at: [5, 3]}]}
      script:
        initiative: [B, A, C]
        rolls: {C: [2], A: [15]}
        orders: {B: {1: [use_special: {special: aboleth_enslave, target: C}]}, A: {1: [cast: {spell: remove_curse, target: C}]}}
    expect: [{event: obey}, {event: break_control}]

  - name: No fog is cast from inside a resilient sphere
    scenario:
      creatures: {mage: {spells: [resilient_sphere]}, rival: {spells: [fog_cloud]}}
      sides: {b: [{<<: *b, creature: rival}, {name: C, creature: dummy, at: [20, 3]}]}
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: resilient_sphere, target: B}]}, B: {1: [cast: {spell: fog_cloud, at: [14, 3]}]}}
    expect: [{event: disrupted, actor: B}]
    never: [{event: zone}]

  - name: A flier in a resilient sphere does not fall
    scenario:
      creatures: {mage: {spells: [resilient_sphere]}, dummy: {fly: 60}}
      sides: {b: [{<<: *b, height: 20}, {name: C, creature: dummy, at: [20, 3]}]}
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: resilient_sphere, target: B}]}}
    expect: [{event: condition, condition: in_resilient_sphere}]
    never: [{event: damage}]

  - name: A critical hit doubles a shadow acid arrow, which then burns on
    scenario:
      creatures: {mage: {spells: [shadow_conjuration]}}
      max_rounds: 2
      script:
        rolls: {A: [20, 15], B: [2]}
        orders: {A: {1: [cast: {spell: shadow_conjuration, variant: acid_arrow, target: B}]}}
    expect: [{event: damage, round: 1, parts: [{dice: 4d4}]}, {event: damage, round: 2, parts: [{dice: 2d4}]}]

  - name: Spell immunity ends greater spell immunity
    scenario:
      creatures: {mage: {spells: [spell_immunity, greater_spell_immunity]}}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: greater_spell_immunity, target: A}], 2: [cast: {spell: spell_immunity, target: A}]}}
    expect: [{event: effect, effect: greater_spell_immunity, active: false, round: 2}]

  - name: A hemisphere of ice has room for a creature inside
    scenario:
      creatures: {mage: {spells: [wall_of_ice]}, dummy: {base_saves: {ref: -20}}}
      sides: {b: [{<<: *b, at: [8, 4], conditions: [dazed]}]}
      script:
        orders: {A: {1: [cast: {spell: wall_of_ice, variant: hemisphere, at: [9, 5]}]}}
    expect: [{event: zone, effect: wall_of_ice, active: true}]

  - name: A bolt of call lightning storm strikes a swarm
    scenario:
      creatures: {mage: {spells: [call_lightning_storm]}}
      sides: {b: [{<<: *b, creature: locust_swarm, archetype: idle, hp: 21}, {name: C, creature: dummy, at: [20, 3]}]}
      max_rounds: 2
      script:
        orders:
          A:
            1: [&bolt {cast: {spell: call_lightning_storm, variant: first_at_a_square, at: [8, 3], to: [8, 3]}}]
            2: [*bolt, use_special: {special: call_lightning_storm, variant: again_at_a_square, at: [20, 3], to: [20, 3]}]
    expect: [{event: damage, target: B}, {event: damage, target: C}]

  - name: A second cloudkill calls for a second save against death
    scenario:
      creatures: {mage: {spells: {cloudkill: 2}}, dummy: {hit_dice: 5d8, abilities: {con: 30}}}
      max_rounds: 2
      script:
        rolls: {B: [20, 1]}
        orders: {A: {1: &cloud [cast: {spell: cloudkill, at: [9, 4]}], 2: *cloud}}
    expect: [{event: condition, condition: dead, round: 2}]

  - name: The touch of dispel evil may be part of its casting
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, dummy: {tags: [evil, extraplanar]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script:
        rolls: {A: [15], B: [2]}
        orders: {A: {1: [cast: dispel_evil, use_special: {special: dispel_evil, variant: banish_at_once, target: B}]}}
    expect: [{event: save, dc: 20}, {event: condition, condition: banished, round: 1}]

  - name: In a later round that touch is not free
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, dummy: {tags: [evil, extraplanar]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: dispel_evil], 2: [use_special: {special: dispel_evil, variant: banish_at_once, target: B}]}}
    expect: [{event: refused, round: 2}]

  - name: Dispel good ends protection from evil and leaves the blindness of a holy smite
    scenario:
      creatures: {mage: {tags: [good], spells: [holy_smite, dispel_good]}, rival: {tags: [evil], spells: [protection_from_evil]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 9]}], b: [{<<: *b, creature: rival, at: [4, 3]}]}
      script:
        initiative: [B, C, A]
        rolls: {B: [1], A: [15]}
        orders:
          B: {1: [cast: {spell: protection_from_evil, target: B}]}
          C: {1: [cast: {spell: holy_smite, at: [6, 3]}]}
          A: {1: [cast: dispel_good, move: [3, 3], use_special: {special: dispel_good, variant: spell_at_once, target: B}]}
    expect: [{event: condition, condition: blinded, active: true}, {event: effect, effect: protection_from_evil, active: false}]
    never: [{event: condition, condition: blinded, active: false}]

  - name: Dispel evil ends the heroism that an evil foe has cast on itself
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, rival: {tags: [evil], spells: [heroism]}}
      sides: {b: [{<<: *b, creature: rival, at: [4, 3]}]}
      script:
        initiative: [B, A]
        rolls: {A: [15]}
        orders:
          B: {1: [cast: {spell: heroism, target: B}]}
          A: {1: [cast: dispel_evil, move: [3, 3], use_special: {special: dispel_evil, variant: enchantment_at_once, target: B}]}
    expect: [{event: effect, effect: heroism, active: false}]

  - name: The feebleminded understand no suggestion
    scenario:
      creatures: {mage: {spells: [feeblemind, suggestion]}}
      max_rounds: 2
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: feeblemind, target: B}], 2: [cast: {spell: suggestion, target: B}]}}
    expect: [{event: unaffected, target: B, round: 2}]

  - name: One who is commanded to fall does so on its turn, and has to get up after breaking free
    scenario:
      creatures: {mage: {spells: [greater_command]}}
      max_rounds: 2
      script:
        rolls: {B: [2, 20]}
        orders: {A: {1: [cast: {spell: greater_command, variant: fall, targets: [B]}]}, B: {1: [stand_up], 2: [stand_up]}}
    expect:
      - {event: turn, actor: B}
      - {event: condition, condition: prone, active: true}
      - {event: refused, round: 1}
      - {event: stand_up, round: 2}

  - name: One who comes into a mind fog without a step has to save
    scenario:
      creatures: {mage: {spells: [mind_fog]}, rival: {spells: [dimension_door]}}
      sides: {b: [{<<: *b, creature: rival, at: [25, 3]}]}
      max_rounds: 3
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: mind_fog, at: [9, 4]}]}, B: {1: [cast: {spell: dimension_door, at: [8, 3]}]}}
    expect: [{event: condition, condition: mind_fogged, active: true}]
    count: [{of: {event: save}, is: 1}]

  - name: A dispelled overland flight is no guard against being hurled at a wall
    scenario:
      creatures: {mage: {spells: [overland_flight]}, rival: {spells: [dispel_magic, telekinesis]}}
      sides: {b: [{<<: *b, creature: rival}]}
      max_rounds: 2
      script:
        rolls: {B: [20], A: [2]}
        orders:
          A: {1: [cast: overland_flight]}
          B: {1: [cast: {spell: dispel_magic, target: A}], 2: [cast: {spell: telekinesis, variant: thrust, target: A}]}
    expect: [{event: damage, target: A, round: 2}]

  - name: Telekinesis uses the ability of its caster's class
    scenario:
      creatures: {mage: {abilities: {cha: 30}, spells: [telekinesis]}}
      script:
        rolls: {A: [10], B: [10]}
        orders: {A: {1: [cast: {spell: telekinesis, variant: bull_rush, target: B}]}}
    expect: [{event: contest, bonus: 5}]

  - name: Telekinesis trips nothing that is two sizes larger
    scenario:
      creatures: {mage: {spells: [telekinesis]}, dummy: {size: huge}}
      script:
        orders: {A: {1: [cast: {spell: telekinesis, variant: trip, target: B}]}}
    never: [{event: contest}, {event: attack}]

  - name: Telekinesis hurls two small creatures at once
    scenario:
      creatures: {mage: {spells: [telekinesis]}, dummy: {size: small}}
      sides: {b: [*b, {name: C, creature: dummy, at: [8, 4]}]}
      script:
        rolls: {B: [2], C: [2]}
        orders: {A: {1: [cast: {spell: telekinesis, variant: scatter, targets: [B, C]}]}}
    expect: [{event: move, actor: B}, {event: move, actor: C}]

  - name: Rock to mud frees one whom mud to rock has caught
    scenario:
      creatures: {mage: {spells: {transmute_rock_to_mud: 2, transmute_mud_to_rock: 1}}}
      max_rounds: 3
      script:
        rolls: {B: [2]}
        orders:
          A:
            1: &mud [cast: {spell: transmute_rock_to_mud, at: [9, 4]}]
            2: [cast: {spell: transmute_mud_to_rock, at: [9, 4]}]
            3: *mud
          B: {3: [move: [9, 3]]}
    expect: [{event: condition, condition: set_in_rock, active: true, round: 2}, {event: move, actor: B, round: 3}]

  - name: A wall of stone at level 11 is one inch thick, and has 15 hit points a square
    scenario:
      creatures: {mage: {caster: {level: 11}, spells: [wall_of_stone]}, dummy: {weapons: [club: {damage: 23}]}}
      script:
        orders: {A: {1: [cast: {spell: wall_of_stone, at: [7, 0], to: [7, 6]}]}, B: {1: [sunder: [7, 3]]}}
    expect: [{event: zone_damage, amount: 15, lost: [[7, 3]]}]

  - name: A sphere of force is ended only by a dispel that is aimed at it, which spares the spells inside
    scenario:
      creatures: {mage: {spells: {resilient_sphere: 1, dispel_magic: 2}}}
      sides: {b: [{<<: *b, spells: [heroism]}, {name: C, creature: dummy, at: [20, 3]}]}
      max_rounds: 3
      script:
        rolls: {B: [2]}
        orders:
          A:
            1: [cast: {spell: resilient_sphere, target: B}]
            2: [cast: {spell: dispel_magic, variant: area, at: [8, 3]}]
            3: [cast: {spell: dispel_magic, variant: targeted, target: B}]
    expect: [{event: condition, condition: in_resilient_sphere, active: false, round: 3}]
    count: [{of: {event: dispel}, is: 1}]

  - name: Overland flight allows no run, and ends in a safe landing
    scenario:
      creatures: {rival: {spells: [dispel_magic]}}
      sides: {a: [{<<: *a, spells: [overland_flight], height: 20}], b: [{<<: *b, creature: rival}]}
      script:
        rolls: {B: [20]}
        orders: {A: {1: [run: [22, 3]]}, B: {1: [cast: {spell: dispel_magic, target: A}]}}
    expect: [{event: refused, actor: A}, {event: move, actor: A, height: 0}]
    never: [{event: damage}]

  - name: A spoiled wall of ice leaves no cold air
    scenario:
      creatures: {mage: {spells: [wall_of_ice]}}
      script:
        rolls: {B: [20]}
        orders: {A: {1: [cast: {spell: wall_of_ice, at: [7, 0], to: [7, 6]}]}, B: {1: [move: [5, 3]]}}
    expect: [{event: move, actor: B, to: [5, 3]}]
    never: [{event: damage}]

  # At level 12 its radius is 30 feet, and B is 25 feet from the middle.
  - name: A ring of fire is as wide as its caster's level allows
    scenario:
      creatures: {mage: {spells: [wall_of_fire]}}
      script: {orders: {A: {1: [cast: {spell: wall_of_fire, variant: wide_ring, at: [13, 4]}]}, B: {1: [move: [6, 3]]}}}
    expect: [{event: damage, target: B, amount: {min: 14, max: 24}}]

  # 10, half of 12 levels, 2 for Wisdom and 1 for the focus.
  - name: Spell Focus counts for the spell poison
    scenario:
      creatures: {mage: {abilities: {wis: 14}, feats: [spell_focus: necromancy], spells: [poison]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: poison, target: B}]}}}
    expect: [{event: save, dc: 19}]

# Further clauses of the spells of levels 3 and 4.
common:
  creatures:
    # Its DCs are 14 and the spell's level, and it has +10 to hit.
    mage:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      abilities: {int: 18}
      caster: {level: 10, ability: int}
      weapons: [longsword: {damage: 11}]
      archetype: idle
    # It has +10 to hit and to grapple, and no bonus on saves.
    foe: {extends: mage}
    cur: {hit_dice: 2d8, hp: 50, natural_weapons: [bite], archetype: idle, actions: {approach: {base: 100}}}
  specials:
    call: {affects: place, range: 100, effects: [summon: cur]}
  rules: {massive_damage: 0}
  map: 30x9
  sides:
    a: [&a {name: A, creature: mage, at: [0, 4]}]
    b: [&b {name: B, creature: foe, at: [6, 4]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: Daylight and deeper darkness negate each other only where they meet
    scenario:
      creatures: {mage: {spells: [daylight]}, foe: {spells: [deeper_darkness]}}
      sides: {b: [{<<: *b, at: [20, 4]}, {name: C, creature: orc, at: [10, 4], archetype: idle}]}
      script:
        orders: {A: {1: [cast: {spell: daylight, at: [1, 4]}]}, B: {1: [cast: {spell: deeper_darkness, at: [20, 4]}]}}
    expect:
      - {event: condition, target: C, condition: dazzled, active: true}
      - {event: condition, target: B, condition: in_darkness, active: true}
      - {event: condition, target: C, condition: dazzled, active: false}
    never:
      - {event: condition, target: C, condition: in_darkness, active: true}
      - {event: condition, target: A, condition: in_daylight, active: false}

  - name: A daylight that dispels a darkness gives no light
    scenario:
      creatures: {mage: {spells: [daylight]}, foe: {spells: [deeper_darkness]}}
      script:
        initiative: [B, A]
        orders: {B: {1: [cast: {spell: deeper_darkness, at: [6, 4]}]}, A: {1: [cast: {spell: daylight, variant: dispel, at: [1, 4]}]}}
    expect: [{event: zone, effect: deeper_darkness, active: false}]
    never: [{event: zone, effect: daylight}]

  - name: Dispel magic aimed at a spell spares the creatures in it
    scenario:
      creatures: {mage: {spells: [dispel_magic]}, foe: {spells: [darkness]}}
      sides: {b: [{<<: *b, spells: [haste]}]}
      script:
        initiative: [B, A]
        rolls: {A: [11]}
        orders: {B: {1: [cast: {spell: darkness, at: [6, 4]}]}, A: {1: [cast: {spell: dispel_magic, variant: spell, at: [6, 4]}]}}
    expect: [{event: dispel, using: darkness}]
    count: [{of: {event: dispel}, is: 1}]

  - name: A dwarf in heavy armor flies at 40 feet
    scenario:
      creatures: {mage: {race: dwarf, armor: [full_plate]}}
      sides: {a: [{<<: *a, spells: [fly]}], b: [&far {<<: *b, at: [28, 0]}]}
      max_rounds: 2
      script: {orders: {A: {1: [move: [8, 4]], 2: [move: [25, 4]]}}}
    expect: [{event: move, actor: A, feet: 40}, {event: refused, actor: A, round: 2}]

  - name: A flier in gaseous form has a speed of 10 feet
    scenario:
      creatures: {mage: {fly: 60}}
      sides: {a: [{<<: *a, spells: [gaseous_form]}], b: [*far]}
      max_rounds: 2
      script: {orders: {A: {1: [move: [2, 4]], 2: [move: [7, 4]]}}}
    expect: [{event: move, actor: A, feet: 10}, {event: refused, actor: A, round: 2}]

  - name: One in gaseous form has its spell-like abilities, and no spells
    scenario:
      creatures: {mage: {spells: [haste], spell_like: {at_will: [blur]}}}
      sides: {a: [{<<: *a, spells: [gaseous_form]}]}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: {special: blur, target: A}], 2: [cast: {spell: haste, target: A}]}}}
    expect: [{event: effect, effect: blur, active: true}, {event: refused, round: 2}]
    never: [{event: effect, effect: haste}]

  - name: Spell resistance counts against a spell on a weapon
    scenario:
      creatures: {mage: {spells: [keen_edge]}, foe: {spell_resistance: 21}}
      sides: {a: [*a, {name: C, creature: foe, at: [1, 4]}]}
      script: {rolls: {A: [10]}, orders: {A: {1: [cast: {spell: keen_edge, target: C}]}}}
    expect: [{event: check, dc: 21, success: false}]
    never: [{event: effect}]

  - name: A failed dispel frees neither the halted nor the charmed
    scenario:
      creatures:
        mage: {spells: [halt_undead, charm_monster]}
        foe: {spells: {dispel_magic: 2}}
        husk: {extends: mage, type: undead, abilities: {con: none}}
      sides: {b: [*b, {name: C, creature: husk, at: [6, 2]}, {name: D, creature: mage, at: [6, 6]}]}
      max_rounds: 2
      script:
        initiative: [A, B, C, D]
        rolls: {B: [2, 2], C: [2], D: [2]}
        orders:
          A: {1: [cast: {spell: halt_undead, target: C}], 2: [cast: {spell: charm_monster, target: D}]}
          B: {1: [cast: {spell: dispel_magic, variant: targeted, target: C}], 2: [cast: {spell: dispel_magic, variant: targeted, target: D}]}
    expect: [{event: condition, condition: held_still, active: true}, {event: condition, condition: charmed, active: true}]
    never: [{event: condition, condition: held_still, active: false}, {event: condition, condition: charmed, active: false}]

  - name: Magic vestments on a suit and on a shield add up
    scenario:
      creatures: {mage: {armor: [chain_shirt, heavy_steel_shield], spells: {magic_vestment: 2}}, foe: {weapons: [longbow]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: magic_vestment, variant: armor, target: A}], 2: [cast: {spell: magic_vestment, variant: shield, target: A}]}
          B: {2: [attack: A]}
    expect: [{event: attack, ac: 20}]

  - name: A holy sword keeps a summoned creature 10 feet off, until its bearer forces the barrier
    scenario:
      creatures:
        mage: {spells: [holy_sword]}
        foe: {specials: [call]}
      sides: {b: [{<<: *b, at: [20, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: holy_sword], 2: [move: [1, 4]]}, B: {1: [use_special: {special: call, at: [6, 4]}]}}}
    expect: &forced
      - {event: condition, condition: kept_from_circle, active: true, round: 1}
      - {event: condition, target: A, condition: past_its_barrier, active: true, round: 2}
      - {event: turn, actor: B, round: 2}
    never: [{event: move, actor: Cur 1, to: [2, 4], round: 1}, {event: attack, round: 1}]

  - name: A magic circle that is forced on a summoned creature no longer keeps it off
    scenario:
      creatures:
        mage: {spells: [magic_circle_against_evil]}
        foe: {specials: [call]}
      sides: {b: [{<<: *b, at: [20, 4]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: magic_circle_against_evil, target: A}], 2: [move: [1, 4]]}
          B: {1: [use_special: {special: call, at: [6, 4]}]}
    expect: *forced

  - name: A blow at a good summoned creature leaves a magic circle against evil whole
    scenario:
      creatures:
        mage: {spells: [magic_circle_against_evil]}
        foe: {specials: [call]}
        cur: {tags: [good]}
      sides: {a: [{<<: *a, archetype: average}], b: [{<<: *b, at: [18, 4]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: magic_circle_against_evil, target: A}]}
          B: {1: [use_special: {special: call, at: [1, 4]}]}
    expect: [{event: attack, actor: A, target: Cur 1}]
    never: [{event: condition, condition: past_its_barrier}]

  - name: Keen edge adds nothing to a holy sword
    scenario:
      creatures: {mage: {spells: [holy_sword, keen_edge]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: holy_sword], 2: [cast: {spell: keen_edge, target: A}]}}}
    expect: [{event: unaffected, target: A, round: 2}]

  - name: In overgrowth a Large creature in armor moves 10 feet
    scenario:
      creatures: {mage: {spells: [plant_growth]}, foe: {size: large, speed: 40, armor: [breastplate]}}
      sides: {b: [{<<: *b, at: [20, 4]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: plant_growth, variant: middling, at: [20, 5]}]}
          B: {1: [move: [18, 4]], 2: [move: [13, 4]]}
    expect: [{event: move, actor: B, feet: 10}, {event: refused, actor: B, round: 2}]

  - name: Quench tries every fire spell on a creature, and puts it out if it is alight
    scenario:
      creatures: {mage: {spells: [quench]}, foe: {weapons: [longbow]}}
      sides: {b: [{<<: *b, at: [12, 4], spells: [fire_shield, flame_arrow], conditions: [alight]}]}
      script: {rolls: {A: [19, 19]}, orders: {A: {1: [cast: {spell: quench, at: [12, 4]}]}}}
    expect: [{event: condition, condition: alight, active: false}]
    count: [{of: {event: dispel}, is: 2}]

  - name: Quench tries a wall of fire
    scenario:
      creatures: {mage: {spells: [quench]}, foe: {spells: [wall_of_fire]}}
      script:
        initiative: [B, A]
        rolls: {A: [11]}
        orders: {B: {1: [cast: {spell: wall_of_fire, at: [14, 0], to: [14, 8]}]}, A: {1: [cast: {spell: quench, at: [14, 4]}]}}
    expect: [{event: dispel, using: wall_of_fire}]

  - name: Sleet hides a foe even from 5 feet
    scenario:
      creatures: {mage: {spells: [sleet_storm]}, foe: {spells: [magic_missile]}}
      sides: {a: [*a, {name: C, creature: mage, at: [15, 4]}], b: [{<<: *b, at: [16, 4]}]}
      script: {orders: {A: {1: [cast: {spell: sleet_storm, at: [16, 4]}]}, B: {1: [cast: {spell: magic_missile, target: C}]}}}
    expect: [{event: refused, actor: B}]

  - name: A wound from spikes does not slow flight, and a dwarf has its bonus against it
    scenario:
      creatures: {mage: {spells: [spike_growth]}, foe: {race: dwarf, fly: 60}}
      max_rounds: 2
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: spike_growth, at: [12, 4]}]}, B: {1: [move: [7, 4]], 2: [move: {to: [7, 4], height: 50}]}}
    expect: [{event: save, actor: B, bonus: 2, success: false}, {event: move, actor: B, height: 50}]

  - name: One who is nauseated by something else still saves against a stinking cloud
    scenario:
      creatures: {mage: {spells: [stinking_cloud]}}
      sides: {b: [{<<: *b, at: [12, 4], conditions: [nauseated]}]}
      max_rounds: 2
      script: {rolls: {B: [17, 17]}, orders: {A: {1: [cast: {spell: stinking_cloud, at: [12, 4]}]}}}
    count: [{of: {event: save, actor: B, dc: 17}, is: 2}]

  # It leaves in round 3, so a roll of 1 on the d4 ends the nausea in round 5.
  - name: The nausea after a stinking cloud is one roll, however long the stay
    fights: 400
    scenario:
      creatures: {mage: {spells: [stinking_cloud]}}
      sides: {b: [{<<: *b, at: [12, 4]}]}
      max_rounds: 5
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: stinking_cloud, at: [12, 4]}]}, B: {3: [move: [18, 4]]}}}
    never: [{event: condition, condition: nauseated, active: false, round: {max: 4}}]
    share: [{of: {event: condition, condition: nauseated, active: false}, is: {min: 0.18, max: 0.32}}]

  - name: A gaseous breath does not pass out of a wind wall
    scenario:
      creatures: {mage: {spells: [wind_wall], specials: [corrosive_breath]}}
      sides: {a: [{<<: *a, at: [2, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: wind_wall, at: [2, 4]}], 2: [use_special: {special: corrosive_breath, target: B}]}}}
    expect: [{event: use_special, actor: A}]
    never: [{event: damage}]

  - name: A blow at a plant that was within an antiplant shell from the start does not end it
    scenario:
      creatures: {mage: {spells: [antiplant_shell], skills: {concentration: 50}}, foe: {type: plant}}
      sides: {b: [{<<: *b, at: [1, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: antiplant_shell], 2: [attack: B]}, B: {2: [attack: A]}}}
    expect: [{event: attack, actor: A}, {event: unaffected, target: A, round: 2}]

  - name: Black tentacles crush one whom they seize as it walks in
    scenario:
      creatures: {mage: {spells: [black_tentacles]}}
      max_rounds: 2
      script:
        rolls: {A: [10, 10], B: [10, 10]}
        orders: {A: {1: [cast: {spell: black_tentacles, at: [12, 4]}]}, B: {1: [move: [9, 4]]}}
    expect: [{event: move, actor: B, to: [8, 4]}, {event: damage, target: B, parts: [{dice: 1d6+4}], round: 2}]
    never: [{event: move, to: [9, 4]}]

  - name: One whom black tentacles hold can neither strike nor walk
    scenario:
      creatures: {mage: {spells: [black_tentacles]}}
      sides: {a: [*a, {name: C, creature: mage, at: [7, 4]}], b: [&edge {<<: *b, at: [8, 4]}]}
      max_rounds: 2
      script:
        rolls: {A: [10], B: [10]}
        orders: {A: {1: &tentacles [cast: {spell: black_tentacles, at: [12, 4]}]}, B: {1: [attack: C], 2: [move: [9, 4]]}}
    expect: [{event: refused, actor: B, round: 1}, {event: refused, actor: B, round: 2}]

  # A check of 23 falls short of 20 and the spell's level, and one of 24 does not.
  - name: A dimension door from black tentacles takes a check of 24, and ends their hold
    scenario:
      creatures: {mage: {spells: [black_tentacles]}, foe: {spells: {dimension_door: 2}, skills: {concentration: 10}}}
      sides: {b: [*edge]}
      max_rounds: 2
      script:
        rolls: {A: [10, 1], B: [10, 13, 20, 14]}
        orders: {A: {1: *tentacles}, B: {1: &door [cast: {spell: dimension_door, variant: alone, at: [25, 4]}], 2: *door}}
    expect:
      - {event: disrupted, actor: B, round: 1}
      - {event: condition, condition: held_by_tentacles, active: false, round: 2}
      - {event: move, actor: B, to: [25, 4], round: 2}

  - name: Black tentacles cannot hold a Gargantuan creature
    scenario:
      creatures: {mage: {spells: [black_tentacles]}, foe: {size: gargantuan}}
      sides: {b: [{<<: *b, at: [10, 3]}]}
      max_rounds: 2
      script: {orders: {A: {1: *tentacles}}}
    never: [{event: contest}]

  - name: Command plants takes no more than 2 Hit Dice a level
    scenario:
      creatures: {mage: {spells: [command_plants]}, foe: {type: plant, hit_dice: 11d8}}
      sides: {b: [*b, {name: C, creature: foe, at: [6, 5]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: command_plants, targets: [B, C]}]}}}
    count: [{of: {event: save}, is: 1}]

  - name: Freedom of movement crosses softened earth
    scenario:
      creatures: {mage: {spells: [soften_earth_and_stone]}}
      sides: {b: [{<<: *b, spells: [freedom_of_movement]}]}
      script: {orders: {A: {1: [cast: {spell: soften_earth_and_stone, variant: dirt, at: [6, 4]}]}}}
    expect: [{event: zone}]
    never: [{event: condition, condition: on_soft_ground}]

  - name: An ice storm is 40 feet high
    scenario:
      creatures: {mage: {spells: [ice_storm]}, foe: {fly: 30, switches: [hovers]}}
      sides: {b: [{<<: *b, height: 30}]}
      script: {orders: {A: {1: [cast: {spell: ice_storm, at: [7, 4]}]}}}
    expect: [{event: condition, target: B, condition: in_ice_storm, active: true}]

  - name: A bolt that is called on a square strikes an invisible foe there, and nobody beside it
    scenario:
      creatures: {mage: {spells: [call_lightning]}, foe: {switches: [invisible]}}
      sides: {b: [*b, {name: C, creature: foe, at: [5, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: &bolt [cast: {spell: call_lightning, variant: first_at_a_square, at: [6, 4], to: [6, 4]}], 2: *bolt}}}
    expect: [{event: damage, target: B, parts: [{dice: 3d6}]}]
    never: [{event: damage, target: C}]

  # Its Strength is 10, with 4 from its own rage and 2 from the spell.
  - name: The spell rage does not take the place of a barbarian's
    scenario:
      creatures: {mage: {specials: [rage]}, foe: {spells: [rage]}}
      sides: {a: [*a, {name: C, creature: foe, at: [0, 8]}], b: [{<<: *b, at: [1, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: rage], 2: [attack: B]}, C: {1: [cast: {spell: rage, target: A}]}}}
    expect: [{event: attack, actor: A, bonus: 13}]

  - name: An invisibility sphere hides a foe too, and those in it see each other
    scenario:
      creatures: {mage: {spells: [invisibility_sphere, magic_missile], skills: {concentration: 50}}, foe: {spells: [magic_missile]}}
      sides: {a: [*a, {name: C, creature: foe, at: [9, 4]}], b: [{<<: *b, at: [2, 4]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: invisibility_sphere, target: A}], 2: [&missile {cast: {spell: magic_missile, target: B}}]}
          C: {1: [*missile]}
    expect: [{event: refused, actor: C}, {event: damage, source: A, target: B}]

  - name: One under a fly spell cannot run aloft
    scenario:
      sides: {a: [{<<: *a, spells: [fly], height: 10}], b: [*far]}
      script: {orders: {A: {1: [run: [26, 4]]}}}
    expect: [{event: refused, actor: A}]

  - name: An air walker cannot go straight up, and climbs a slope
    scenario:
      sides: {a: [{<<: *a, spells: [air_walk]}]}
      max_rounds: 2
      script: {orders: {A: {1: [move: {to: [0, 4], height: 10}], 2: [move: {to: [2, 4], height: 10}]}}}
    expect: [{event: refused, round: 1}, {event: move, height: 10, round: 2}]

  - name: An air walker runs aloft, and sinks unhurt when the spell is dispelled
    scenario:
      creatures: {foe: {spells: [dispel_magic]}}
      sides: {a: [{<<: *a, spells: [air_walk], height: 20}]}
      script: {rolls: {B: [20]}, orders: {A: {1: [run: [20, 4]]}, B: {1: [cast: {spell: dispel_magic, target: A}]}}}
    expect: [{event: move, actor: A, to: [20, 4], height: 20}, {event: move, actor: A, height: 0}]
    never: [{event: damage}]

  - name: The hail of an ice storm hurts one who is immune to cold
    scenario:
      creatures: {mage: {spells: [ice_storm]}, foe: {immunities: [cold]}}
      script: {orders: {A: {1: [cast: {spell: ice_storm, at: [7, 4]}]}}}
    expect: [{event: damage, target: B, parts: [{dice: 3d6}]}]

  - name: A warm fire shield works for a caster who is immune to fire
    scenario:
      creatures: {fireproof: {extends: mage, spells: [fire_shield], immunities: [fire]}}
      sides: {a: [{<<: *a, creature: fireproof}]}
      script: {rolls: {B: [10]}, orders: {A: {1: [cast: {spell: fire_shield, variant: warm}]}, B: {1: [charge: A]}}}
    expect: [{event: damage, target: B, amount: {min: 11, max: 16}}]

  - name: A wind wall is 5 feet high for each level
    scenario:
      creatures: {mage: {spells: [wind_wall]}}
      script: {orders: {A: {1: [cast: {spell: wind_wall, at: [2, 4]}]}}}
    expect: [{event: zone, height: 50}]

  # Fog would hide B from 10 feet.
  - name: A later fog leaves out a lesser globe
    scenario:
      creatures: {mage: {spells: [lesser_globe_of_invulnerability, hold_monster]}, foe: {spells: [fog_cloud]}}
      sides: {a: [{<<: *a, at: [12, 4]}], b: [{<<: *b, at: [10, 4]}, {name: C, creature: foe, at: [25, 4]}]}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: lesser_globe_of_invulnerability, at: [12, 4]}], 2: [cast: {spell: hold_monster, target: B}]}
          C: {1: [cast: {spell: fog_cloud, at: [12, 4]}]}
    expect: [{event: zone, effect: fog_cloud}, {event: save, actor: B, round: 2}]

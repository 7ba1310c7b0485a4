# The less usual clauses of the spells of levels 3 and 4.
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
  specials:
    blast: {affects: {burst: 5}, range: 60, effects: [{damage: 70, type: fire}]}
    force_blast: {tags: [force], affects: {burst: 5}, range: 60, effects: [{damage: 30, type: force}]}
  rules: {massive_damage: 0}
  map: 30x9
  sides:
    a: [&a {name: A, creature: mage, at: [0, 4]}]
    b: [&b {name: B, creature: foe, at: [6, 4]}]
  max_rounds: 1
  script: {initiative: [A, B]}

cases:
  - name: Holy smite deals an evil outsider a d6 a level, and blinds it for a round
    scenario:
      creatures: {mage: {spells: [holy_smite]}, foe: {type: outsider, tags: [evil]}}
      max_rounds: 2
      script: {rolls: {B: [17]}, orders: {A: {1: &smite [cast: {spell: holy_smite, at: [8, 4]}]}}}
    expect:
      - {event: save, dc: 18, success: false}
      - {event: damage, target: B, parts: [{dice: 10d6}]}
      - {event: condition, condition: blinded, active: true}
      - {event: condition, condition: blinded, active: false, round: 2}

  - name: Holy smite spares the good
    scenario:
      creatures: {mage: {spells: [holy_smite]}, foe: {tags: [good]}}
      script: {orders: {A: {1: *smite}}}
    never: [{event: damage}, {event: save}]

  - name: A save against chaos hammer halves the damage and stops the slowing
    scenario:
      creatures: {mage: {spells: [chaos_hammer]}, foe: {tags: [lawful]}}
      script: {rolls: {B: [18]}, orders: {A: {1: [cast: {spell: chaos_hammer, at: [8, 4]}]}}}
    expect: [{event: damage, target: B, parts: [{dice: 5d8, halved: true}]}]
    never: [{event: condition, condition: slowed}]

  - name: Protection from energy stops 120 points in all
    scenario:
      creatures: {mage: {spells: [protection_from_energy]}, foe: {specials: [blast]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: protection_from_energy, variant: fire, target: A}]}
          B: {1: &blast [use_special: {special: blast, at: [1, 4]}], 2: *blast}
    expect: [{event: damage, target: A, amount: 20, round: 2}]

  - name: Blink halves an area, but not one of force
    scenario:
      creatures: {mage: {spells: [blink]}, foe: {specials: [blast, force_blast]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: blink]}, B: {1: *blast, 2: [use_special: {special: force_blast, at: [1, 4]}]}}}
    expect: [{event: damage, target: A, hp: 265}, {event: damage, target: A, hp: 235}]

  - name: Half of the blows at one who blinks fail
    fights: 400
    scenario:
      sides: &blinking {a: [{<<: *a, spells: [blink]}], b: [&near {<<: *b, at: [1, 4]}]}
      script: {orders: {B: {1: [attack: A]}}}
    share: [{of: {event: attack}, is: {min: 0.42, max: 0.58}}]

  - name: A fifth of the blows of one who blinks fail
    fights: 400
    scenario:
      sides: *blinking
      script: {orders: {A: {1: [attack: B]}}}
    share: [{of: {event: attack, bonus: 12}, is: {min: 0.73, max: 0.87}}]

  - name: The mindless get no save against halt undead, and a blow frees them
    scenario:
      creatures: {mage: {spells: [halt_undead]}, foe: {type: undead, abilities: {int: none, con: none}}}
      sides: &close {b: [*near]}
      max_rounds: 2
      script: {rolls: {A: [20, 5]}, orders: {A: {1: [cast: {spell: halt_undead, target: B, defensively: true}], 2: [attack: B]}}}
    expect:
      - {event: condition, condition: held_still, active: true}
      - {event: attack, hit: true}
      - {event: condition, condition: held_still, active: false}
    never: [{event: save}]

  - name: Vampiric touch gives the caster what it deals
    scenario:
      creatures: {mage: {spells: [vampiric_touch: {maximized: true}]}}
      sides: *close
      script: {rolls: {A: [10], B: [10]}, orders: {A: {1: [cast: {spell: vampiric_touch, target: B}]}, B: {1: [attack: A]}}}
    expect: [{event: damage, target: B, amount: 30}, {event: damage, target: A, amount: 11, changes: {A: {temporary_hp: 19}}}]
    never: [{event: damage, target: A, hp: {max: 299}}]

  - name: Phantasmal killer kills one who fails both saves
    scenario:
      creatures: {mage: {spells: [phantasmal_killer]}}
      script: {rolls: {B: [17, 17]}, orders: {A: {1: &killer [cast: {spell: phantasmal_killer, target: B}]}}}
    expect: [{event: save, save: will, dc: 18}, {event: save, save: fort, dc: 18}, {event: condition, condition: dead}]

  - name: Phantasmal killer deals 3d6 to one who makes only the second
    scenario:
      creatures: {mage: {spells: [phantasmal_killer]}}
      script: {rolls: {B: [17, 18]}, orders: {A: {1: *killer}}}
    expect: [{event: damage, target: B, parts: [{dice: 3d6}]}]

  - name: A lesser globe stops a fireball, and not an ice storm
    scenario:
      creatures: {mage: {spells: [lesser_globe_of_invulnerability]}, foe: {spells: [fireball, ice_storm]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: lesser_globe_of_invulnerability, at: [1, 4]}]}
          B: {1: [cast: {spell: fireball, at: [0, 4]}], 2: [cast: {spell: ice_storm, at: [0, 4]}]}
    expect: [{event: damage, target: A, round: 2}]
    never: [{event: damage, round: 1}]

  - name: Spell immunity at level 10 takes two spells
    scenario:
      creatures: {mage: {spells: [spell_immunity]}, foe: {spells: [lightning_bolt, magic_missile]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: spell_immunity, variant: blasts, target: A}]}
          B: {1: [cast: {spell: lightning_bolt, target: A}], 2: [cast: {spell: magic_missile, target: A}]}
    expect: [{event: unaffected, target: A, round: 1}, {event: damage, target: A, round: 2}]

  - name: A dimensional anchor stops a dimension door
    scenario:
      creatures: {mage: {spells: [dimensional_anchor]}, foe: {spells: [dimension_door]}}
      script:
        rolls: {A: [10]}
        orders:
          A: {1: [cast: {spell: dimensional_anchor, target: B}]}
          B: {1: [cast: {spell: dimension_door, variant: alone, at: [20, 4]}]}
    expect: [{event: refused, actor: B}]
    never: [{event: move}]

  - name: Freedom of movement stops hold person
    scenario:
      creatures: {foe: {spells: [hold_person]}}
      sides: {a: [{<<: *a, spells: [freedom_of_movement]}]}
      script: {orders: {B: {1: [cast: {spell: hold_person, target: A}]}}}
    expect: [{event: unaffected, target: A}]

  - name: A charmed monster saves at +5, and a blow that misses frees it
    scenario:
      creatures: {mage: {spells: [charm_monster]}, foe: {type: giant}}
      sides: *close
      max_rounds: 2
      script: {rolls: {B: [12], A: [1]}, orders: {A: {1: [cast: {spell: charm_monster, target: B}], 2: [attack: B]}}}
    expect: [{event: save, bonus: 5, success: false}, {event: condition, condition: charmed, active: false, round: 2}]

  - name: A resilient sphere at level 10 holds a Large creature, and keeps an area off it
    scenario:
      creatures: {mage: {spells: [resilient_sphere], specials: [blast]}, foe: {size: large}}
      sides: {b: [*b, {name: C, creature: foe, at: [20, 0]}]}
      max_rounds: 2
      script:
        rolls: {B: [2]}
        orders: {A: {1: [cast: {spell: resilient_sphere, target: B}], 2: [use_special: {special: blast, at: [7, 5]}]}}
    expect: [{event: condition, condition: in_resilient_sphere, active: true}]
    never: [{event: damage}]

  - name: A failure by 5 in a sleet storm is a fall
    scenario:
      creatures: {mage: {spells: [sleet_storm]}}
      script: {rolls: {B: [5]}, orders: {A: {1: [cast: {spell: sleet_storm, at: [10, 4]}]}, B: {1: [move: [8, 4]]}}}
    expect: [{event: save, save: balance, dc: 10, success: false}, {event: condition, condition: prone, active: true}]

  - name: Black tentacles grapple at 8 and the caster's level, and crush a round later
    scenario:
      creatures: {mage: {spells: [black_tentacles]}}
      max_rounds: 2
      script: {rolls: {A: [10, 10], B: [10, 10]}, orders: {A: {1: [cast: {spell: black_tentacles, at: [8, 4]}]}}}
    expect: [{event: contest, bonus: 18, round: 1}, {event: damage, target: B, parts: [{dice: 1d6+4}], round: 2}]
    never: [{event: damage, round: 1}]

  - name: A gap in a wall of ice is still cold
    scenario:
      creatures: {mage: {spells: [wall_of_ice]}, foe: {weapons: [longsword: {damage: 30}]}}
      max_rounds: 2
      script:
        orders:
          A: {1: [cast: {spell: wall_of_ice, variant: plane, at: [4, 0], to: [4, 8]}]}
          B: {1: [move: [5, 4], sunder: [4, 4]], 2: [move: [3, 4]]}
    expect: [{event: zone_damage, lost: [[4, 4]]}, {event: damage, target: B, parts: [{dice: 1d6+10, type: cold}]}]

  - name: Searing light deals a bodak a d8 a level
    scenario:
      creatures: {mage: {spells: [searing_light]}}
      sides: {b: [{<<: *b, creature: bodak, at: [12, 4], archetype: idle}]}
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: searing_light, target: B}]}}}
    expect: [{event: damage, parts: [{dice: 10d8}]}]

  - name: Neutralized venom calls for no save
    scenario:
      creatures: {mage: {spells: [neutralize_poison]}}
      sides: {b: [{<<: *near, creature: medium_monstrous_centipede, archetype: idle}]}
      script:
        rolls: {A: [15], B: [2, 15]}
        orders: {A: {1: [cast: {spell: neutralize_poison, variant: venom, target: B}]}, B: {1: [attack: A]}}
    expect: [{event: damage, target: A}]
    never: [{event: save, actor: A}]

  - name: Unholy blight deals the neutral half of the roll
    scenario:
      creatures: {mage: {spells: [unholy_blight: {maximized: true}]}}
      script: {rolls: {B: [2]}, orders: {A: {1: &blight [cast: {spell: unholy_blight, at: [8, 4]}]}}}
    expect: [{event: damage, target: B, amount: 20}]
    never: [{event: condition, condition: sickened}]

  - name: Unholy blight deals the neutral a quarter on a save
    scenario:
      creatures: {mage: {spells: [unholy_blight: {maximized: true}]}}
      script: {rolls: {B: [19]}, orders: {A: {1: *blight}}}
    expect: [{event: damage, target: B, amount: 10}]

  - name: Call lightning at level 2 has two bolts
    scenario:
      creatures: {mage: {caster: {level: 2}, spells: [call_lightning]}}
      max_rounds: 4
      script:
        orders:
          A:
            1: &first [cast: {spell: call_lightning, variant: first, target: B}]
            2: *first
            3: &bolt [cast: {spell: call_lightning, variant: next, target: B}]
            4: *bolt
    expect: [{event: refused, round: 4}]
    count: [{of: {event: damage, parts: [{dice: 3d6}]}, is: 2}]

  - name: A magic circle guards an ally only while it is within 10 feet
    scenario:
      creatures: {mage: {spells: [magic_circle_against_evil]}, foe: {tags: [evil], weapons: [longbow]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}]}
      max_rounds: 2
      script:
        initiative: [A, C, B]
        orders:
          A: {1: [cast: {spell: magic_circle_against_evil, target: A}], 2: [move: [0, 3]]}
          B: {1: [attack: C], 2: [attack: C]}
    expect: [{event: attack, ac: 12, round: 1}, {event: attack, ac: 10, round: 2}]

  - name: Spike stones hurt on each step
    scenario:
      creatures: {mage: {spells: [spike_stones]}}
      script: {rolls: {B: [18, 18]}, orders: {A: {1: [cast: {spell: spike_stones, at: [10, 4]}]}, B: {1: [move: [8, 4]]}}}
    count: [{of: {event: damage, parts: [{dice: 1d8}]}, is: 2}, {of: {event: save, dc: 18}, is: 2}]

  - name: Solid fog stops a walker who enters it
    scenario:
      creatures: {mage: {spells: [solid_fog]}}
      script: {orders: {A: {1: [cast: {spell: solid_fog, at: [12, 4]}]}, B: {1: [move: [12, 4]]}}}
    expect: [{event: condition, condition: in_solid_fog, active: true}]
    never: [{event: move, to: [12, 4]}]

  - name: An invisibility sphere hides an ally until the one touched attacks
    scenario:
      creatures: {mage: {spells: [invisibility_sphere]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 5]}], b: [*near]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: invisibility_sphere, target: A}], 2: [attack: B]}}}
    expect:
      - {event: condition, target: C, condition: unseen_in_sphere, active: true}
      - {event: condition, target: C, condition: unseen_in_sphere, active: false, round: 2}

  - name: Hold person is a compulsion
    scenario:
      creatures: {mage: {spells: [hold_person]}, foe: {immunities: [compulsion]}}
      script: {orders: {A: {1: [cast: {spell: hold_person, target: B}]}}}
    never: [{event: save}, {event: condition, condition: paralyzed}]

  - name: Prayer helps its caster too
    scenario:
      creatures: {mage: {spells: [prayer]}}
      sides: {b: [*near]}
      max_rounds: 2
      script: {rolls: {A: [10]}, orders: {A: {1: [cast: {spell: prayer, defensively: false}], 2: [attack: B]}}}
    expect: [{event: attack, actor: A, bonus: 11}]

  - name: A chill shield halves fire for a caster who is immune to cold
    scenario:
      creatures: {mage: {spells: [fire_shield], immunities: [cold]}, foe: {specials: [blast]}}
      script: {orders: {A: {1: [cast: {spell: fire_shield, variant: chill}]}, B: {1: *blast}}}
    expect: [{event: damage, target: A, amount: 35}]

  - name: A magic circle frees one who is charmed within it
    scenario:
      creatures: {mage: {spells: [magic_circle_against_evil]}, foe: {spells: [charm_monster]}}
      sides: {a: [*a, {name: C, creature: mage, at: [0, 6]}]}
      script:
        initiative: [B, A, C]
        rolls: {C: [2]}
        orders: {B: {1: [cast: {spell: charm_monster, target: C}]}, A: {1: [cast: {spell: magic_circle_against_evil, target: A}]}}
    expect: [{event: condition, condition: charmed, active: true}, {event: condition, condition: charmed, active: false}]

  - name: An antiplant shell stops a shot, and falls when its caster forces it on a plant
    scenario:
      creatures: {mage: {spells: [antiplant_shell]}, foe: {type: plant, weapons: [longbow]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: antiplant_shell], 2: [move: [5, 4], attack: B]}, B: {1: [attack: A]}}}
    expect: [{event: unaffected, target: A, round: 1}, {event: effect, target: A, active: false, round: 2}]

  - name: One whom black tentacles hold casts no spell with gestures
    scenario:
      creatures: {mage: {spells: [black_tentacles]}, foe: {spells: [magic_missile], skills: {concentration: 50}}}
      script:
        rolls: {A: [20], B: [1]}
        orders: {A: {1: [cast: {spell: black_tentacles, at: [8, 4]}]}, B: {1: [cast: {spell: magic_missile, target: A}]}}
    expect: [{event: disrupted, actor: B}]
    never: [{event: damage, target: A}]

  - name: A lesser globe keeps out silence and spikes
    scenario:
      creatures: {mage: {spells: [lesser_globe_of_invulnerability]}, foe: {spells: [silence, spike_growth]}}
      sides: {b: [{<<: *b, at: [12, 4]}]}
      max_rounds: 3
      script:
        orders:
          A: {1: [cast: {spell: lesser_globe_of_invulnerability, at: [1, 4]}], 3: [move: [1, 3]]}
          B: {1: [cast: {spell: silence, variant: spot, at: [1, 4]}], 2: [cast: {spell: spike_growth, at: [1, 4]}]}
    never: [{event: condition, target: A, condition: in_silence, active: true}, {event: damage}]

  - name: Blink gives no bonus against one who sees the invisible
    fights: 20
    scenario:
      creatures: {mage: {spells: [blink]}, foe: {switches: [sees_invisible]}}
      sides: *close
      max_rounds: 2
      script: {orders: {A: {1: [cast: blink], 2: [attack: B]}}}
    never: [{event: attack, bonus: 12}]
    share: [{of: {event: attack, bonus: 10}, is: {min: 0.5, max: 1}}]

# Clauses of spells, monsters and gear that each needed a key or a rule of its own.
common:
  creatures:
    # Its spells have a DC of 15 and their level.
    mage: &caster
      hit_dice: 12d4
      hp: 300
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
  - name: An earth elemental glides through a wall 15 feet thick
    scenario:
      map: ".###...\n.###...\n.###...\n.###..."
      sides: {a: [{<<: *a, creature: medium_earth_elemental, archetype: idle}], b: [{<<: *b, at: [6, 0]}]}
      script: {orders: {A: {1: [move: [4, 3]]}}}
    expect: [{event: move, actor: A, to: [4, 3], feet: 20}]

  - name: A narrow gap does not slow a swarm
    scenario:
      map: "..###...\n........\n..###...\n..###..."
      sides: {a: [{<<: *a, creature: rat_swarm, archetype: idle, at: [0, 1]}], b: [{<<: *b, at: [7, 3]}]}
      script: {orders: {A: {1: [move: [3, 1]]}}}
    expect: [{event: move, actor: A, feet: 15}]

  - name: The heat of a remorhaz's grab does not add to the DC of its Awesome Blow
    scenario:
      creatures: {worm: {extends: remorhaz, natural_weapons: [bite: {damage: 5, on_hit: [improved_grab]}], archetype: idle}}
      sides: {a: [{<<: *a, creature: worm}], b: [{<<: *b, at: [3, 3]}]}
      script: {rolls: {A: [10, 20]}, orders: {A: {1: [use_special: {special: awesome_strike, target: B}]}}}
    expect: [{event: damage, amount: 17}, {event: damage, parts: [{type: fire}]}, {event: save, dc: 17}]

  - name: One who swallows by a grapple check has no bite left
    scenario:
      sides: {a: [{<<: *a, creature: remorhaz, archetype: idle}], b: [{<<: *b, at: [3, 3]}, {name: C, creature: dummy, at: [3, 5]}]}
      max_rounds: 2
      script:
        rolls: {A: [10, 20, 20]}
        orders: {A: {1: [attack: {target: B, using: bite}], 2: [pin: B, attack: {target: C, using: bite}]}}
    expect: [{event: swallow, round: 2}, {event: refused, actor: A}]

  - name: A kraken crushes with the arm that took the hold
    scenario:
      sides: {a: [{<<: *a, creature: kraken, archetype: idle}], b: [{<<: *b, at: [4, 3]}]}
      max_rounds: 2
      script: {rolls: {A: [10, 20, 20]}, orders: {A: {1: [attack: {target: B, using: arm}], 2: [pin: B]}}}
    expect: [{event: damage, round: 2, parts: [{dice: 1d6+6}]}]
    never: [{event: damage, parts: [{dice: 2d8+12}]}]

  - name: A fire shield burns one who deals damage in a grapple
    scenario:
      creatures: {mage: {spells: [fire_shield]}, dummy: {base_attack: 5, feats: [improved_grapple], weapons: []}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {B: [19, 20], A: [1]}, orders: {A: {1: [cast: {spell: fire_shield, variant: warm}]}, B: {1: [grapple: A]}}}
    count: [{of: {event: damage, target: B, parts: [{type: fire}]}, is: 1}]

  - name: A wall of fire can heat its maker's side
    scenario:
      creatures: {mage: {spells: [wall_of_fire]}}
      sides: {b: [*b, {name: C, creature: dummy, at: [12, 3]}]}
      script: {orders: {A: {1: [cast: {spell: wall_of_fire, variant: sheet_facing_back, at: [10, 0], to: [10, 8]}]}}}
    expect: [{event: damage, target: B}]
    never: [{event: damage, target: C}]

  - name: A ring of fire can heat the outside
    scenario:
      creatures: {mage: {spells: [wall_of_fire]}}
      sides: {b: [{<<: *b, at: [10, 3]}, {name: C, creature: dummy, at: [14, 3]}]}
      script: {orders: {A: {1: [cast: {spell: wall_of_fire, variant: ring_facing_out, at: [10, 3]}]}}}
    expect: [{event: damage, target: C}]
    never: [{event: damage, target: B}]

  - name: A low spell that is cast after a globe is suppressed in it, and comes back outside
    scenario:
      creatures: {mage: {spells: [globe_of_invulnerability, mage_armor]}}
      sides: {a: [{<<: *a, spells: [shield]}], b: [{<<: *b, at: [20, 3]}]}
      max_rounds: 4
      script:
        orders:
          A:
            1: [cast: {spell: globe_of_invulnerability, at: [0, 3]}, move: [4, 3]]
            2: [cast: {spell: mage_armor, target: A}]
            3: [move: [0, 3]]
            4: [move: [4, 3]]
    expect: [{effect: mage_armor, active: false, round: 3}, {effect: mage_armor, active: true, round: 4}]
    never: [{effect: shield, active: false}]

  - name: A berserk golem passes over the undead
    scenario:
      sides:
        a: [{<<: *a, creature: clay_golem, conditions: [berserk]}]
        b: [{<<: *b, at: [4, 3]}, {name: C, creature: zombie, archetype: idle, at: [0, 2]}]
    expect: [{event: attack, actor: A, target: B}]
    never: [{event: attack, actor: A, target: C}]

  - name: An effect of a summoned creature's aura can tell who summoned it
    scenario:
      specials:
        call:
          effects:
            - summon: dummy
              triggers: [{trigger: turn_start, affects: {aura: 100}, effects: [{condition: shaken, requires: moment.is_source}]}]
      creatures: {mage: {specials: [call]}}
      script: {orders: {A: {1: [use_special: call]}}}
    expect: [{condition: shaken, target: A}]
    never: [{condition: shaken, target: B}]

  - name: Two variants of a special add up
    scenario:
      specials: {song: {variants: {one: {effects: [bonuses: {attack: 1}]}, two: {effects: [bonuses: {attack: 2}]}}}}
      creatures: {mage: {specials: [song]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: [use_special: {special: song, variant: one}], 2: [use_special: {special: song, variant: two}], 3: [attack: B]}}}
    expect: [{event: attack, bonus: 9}]

  - name: An effect while airborne ends on landing, and a helpful condition can be removed by name
    scenario:
      specials:
        hop: {effects: [{condition: dazzled, helpful: true}, {lift: 5 * hit_dice / 6, helpful: true}]}
        drop: {effects: [remove: [dazzled], {lift: -10, helpful: true}]}
      creatures:
        mage:
          specials: [hop, drop]
          switches: [held_aloft]
          triggers: [{trigger: while, affects: self, only: airborne, effects: [condition: shaken]}]
      max_rounds: 2
      script: {orders: {A: {1: [use_special: hop], 2: [use_special: drop]}}}
    expect: [{event: move, height: 10}, {condition: dazzled, active: false}, {condition: shaken, active: false, round: 2}]

  - name: Slippery mind tries again only the enchantment that it has just failed against
    scenario:
      spells:
        jinx: &jinx {level: 1, tags: [enchantment], affects: target, range: 100, save: {will: negates}, effects: [condition: dazzled]}
        hex: {<<: *jinx, effects: [condition: shaken]}
      creatures: {mage: {spells: [jinx, hex]}, dummy: {specials: [slippery_mind]}}
      max_rounds: 3
      script: {rolls: {B: [2, 2, 2, 20]}, orders: {A: {1: [cast: {spell: jinx, target: B}], 2: [cast: {spell: hex, target: B}]}}}
    expect: [{condition: shaken, active: false, round: 3}]
    count: [{of: {event: save, against: jinx}, is: 2}]

  - name: A new save under a countersong has the bard's bonus
    scenario:
      specials:
        din: {tags: [sonic], affects: target, range: 100, save: {will: negates, dc: 30}, effects: [condition: shaken]}
        counter: {effects: [second_save: {against: [sonic], bonus: 17}, {remove: [sonic], new_save: 0}]}
      creatures: {mage: {specials: [din]}, dummy: {specials: [counter]}}
      script: {rolls: {B: [2, 13]}, orders: {A: {1: [use_special: {special: din, target: B}]}, B: {1: [use_special: counter]}}}
    expect: [{event: save, bonus: 17, success: true}]

  - name: One who is held by tentacles casts at a DC of 20 with its whole bonus
    scenario:
      creatures: {mage: {spells: [dimension_door]}}
      sides: {a: [{<<: *a, conditions: [gripped_by_mind]}]}
      script: {orders: {A: {1: [cast: {spell: dimension_door, at: [20, 3]}]}}}
    expect: [{event: check, check: concentration, bonus: 50, dc: 24}]

  - name: Blinking does not get past uncanny dodge, and halves an area
    scenario:
      specials: {blast: {affects: {cone: 15}, effects: [{damage: 11, type: nonlethal}]}}
      creatures: {dummy: {abilities: {dex: 16}, switches: [uncanny_dodge], specials: [blast]}, mage: {switches: [strikes_unseen], takes_half: [area]}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script: {orders: {A: {1: [attack: B]}, B: {1: [use_special: {special: blast, target: A}]}}}
    expect: [{event: attack, bonus: 8, ac: 13}, {event: damage, target: A, amount: 5}]

  - name: One who blinks in heavy armor moves 15 feet
    scenario:
      creatures: {mage: {armor: [full_plate]}}
      sides: {a: [{<<: *a, spells: [blink]}]}
      script: {orders: {A: {1: [move: [3, 3], move: [7, 3]]}}}
    expect: [{event: move, feet: 15}, {event: refused}]

  - name: Another spell ends a chill touch that spell resistance has stopped
    scenario:
      creatures: {mage: {spells: [chill_touch, shield]}, dummy: {spell_resistance: 40, weapons: []}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      max_rounds: 3
      script:
        rolls: {A: [15]}
        orders:
          A:
            1: [cast: {spell: chill_touch, variant: living, target: B}]
            2: [cast: shield]
            3: [cast: {spell: chill_touch, variant: living_again, target: B}]
    expect: [{effect: chill_touch, active: false, round: 2}, {event: refused, round: 3}]

  - name: Dispel evil ends the enchantment of the evil caster, and not an earlier one
    scenario:
      spells:
        jinx: {level: 1, tags: [enchantment], affects: target, range: 100, effects: [condition: dazzled]}
        hex: {level: 1, tags: [enchantment], affects: target, range: 100, effects: [condition: shaken]}
      creatures: {mage: {spells: [dispel_evil]}, rival: {spells: [jinx]}, villain: {<<: *caster, tags: [evil], spells: [hex]}}
      sides:
        a: [*a, {name: D, creature: dummy, at: [1, 3]}]
        b: [{<<: *b, creature: rival}, {name: C, creature: villain, at: [8, 5]}]
      max_rounds: 2
      script:
        initiative: [A, B, C]
        orders:
          A: {1: [cast: {spell: dispel_evil, variant: ward}], 2: [cast: {spell: dispel_evil, variant: enchantment, target: D}]}
          B: {1: [cast: {spell: jinx, target: D}]}
          C: {1: [cast: {spell: hex, target: D}]}
    expect: [{condition: shaken, active: false}]
    never: [{condition: dazzled, active: false}]

  - name: Damage of several types and subjects can be one roll
    fights: 20
    scenario:
      spells:
        split:
          level: 1
          affects: {burst: 10}
          range: 100
          one_roll: true
          effects: [{damage: 1d2, type: fire}, {damage: 1d2, type: cold}, then: {effects: [{damage: 1d2, type: acid}]}]
      creatures: {mage: {spells: [split]}}
      script: {orders: {A: {1: [cast: {spell: split, at: [8, 3]}]}}}
    never: [{event: damage, amount: 3}, {event: damage, hp: 297, amount: 2}, {event: damage, hp: 295}, {event: damage, hp: 296, amount: 2}]

  - name: A shadow fireball hurts a swarm by half again
    scenario:
      creatures: {mage: {spells: [shadow_evocation: {maximized: true}], caster: {level: 1}}, dummy: {vulnerabilities: [area]}}
      script: {rolls: {B: [2, 2]}, orders: {A: {1: [cast: {spell: shadow_evocation, variant: fireball, at: [8, 3]}]}}}
    expect: [{event: damage, amount: 9}]

  - name: A gust of wind blows a swarm back
    scenario:
      creatures: {mage: {spells: [gust_of_wind]}}
      sides: {b: [{<<: *b, creature: rat_swarm, archetype: idle, at: [3, 3]}]}
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: gust_of_wind, target: B}]}}}
    expect: [{event: move, actor: B, pace: forced}]

  - name: Hot metal calls for a Concentration check
    scenario:
      creatures: {mage: {spells: [heat_metal]}, rival: {spells: [shield], weapons: [dagger]}}
      sides: {b: [{<<: *b, creature: rival}]}
      max_rounds: 3
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: heat_metal, target: B}]}, B: {3: [cast: shield]}}}
    expect: [{event: damage, round: 3, amount: 2}, {event: check, check: concentration, dc: 12}]
    count: [{of: {check: concentration}, is: 1}]

  - name: A holy sword stops flaming
    scenario:
      creatures: {mage: {weapons: [longsword: {enhancement: 1, properties: [flaming]}]}}
      sides: {a: [{<<: *a, spells: [holy_sword]}], b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {A: [10]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: damage, parts: [{dice: 1d8+5}]}]

  - name: A shout does not pass a silence
    scenario:
      creatures: {mage: {spells: [shout]}, rival: {spells: [silence: {variants: {spot: {affects: {burst: 10}}}}]}}
      sides: {b: [{<<: *b, creature: rival, at: [20, 3]}, {name: C, creature: dummy, at: [6, 3]}]}
      script:
        initiative: [B, A]
        orders: {B: {1: [cast: {spell: silence, variant: spot, at: [4, 4]}]}, A: {1: [cast: {spell: shout, target: C}]}}
    expect: [{event: cast, spell: shout, targets: [C]}]
    never: [{event: damage}]

  - name: A cloud that is made inside a wind wall stays there
    scenario:
      creatures: {mage: {spells: [wind_wall, stinking_cloud]}}
      sides: {b: [*b, {name: C, creature: dummy, at: [11, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: wind_wall, at: [8, 3]}], 2: [cast: {spell: stinking_cloud, at: [8, 3]}]}}}
    expect: [{event: save, actor: B}]
    never: [{event: save, actor: C}]

  - name: A wall of ice that melts leaves fog
    scenario:
      creatures: {mage: {spells: [wall_of_ice], specials: [blaze]}}
      specials: {blaze: {affects: {burst: 5}, range: 100, effects: [{damage: 50, type: fire}]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: wall_of_ice, variant: plane, at: [5, 0], to: [5, 8]}], 2: [use_special: {special: blaze, at: [5, 3]}]}}}
    expect: [{event: zone_damage}, {event: zone, fog: true, round: 2}]
    never: [{event: zone, fog: true, round: 1}]

  - name: A drifting cloud thins away at the end of its range
    scenario:
      creatures: {mage: {spells: [incendiary_cloud: {range: 40}]}}
      sides: {b: [{<<: *b, at: [14, 3]}]}
      max_rounds: 5
      script: {orders: {A: {1: [cast: {spell: incendiary_cloud, at: [7, 4]}]}}}
    never: [{event: damage}]

  - name: Strength damage that lasts for some rounds can reach 0
    scenario:
      specials: {roar: {affects: target, range: 100, effects: [{ability_damage: {str: 12}, rounds: 1}]}}
      creatures: {mage: {specials: [roar]}}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: {special: roar, target: B}]}}}
    expect: [{condition: helpless, active: true}, {condition: helpless, active: false, round: 2}]

  - name: One who saves against an assassin vine's plants goes on at half speed
    scenario:
      rules: {flat_footed: false}
      sides: {b: [{<<: *b, creature: assassin_vine, archetype: idle, at: [7, 3]}]}
      script: {rolls: {A: [20]}, orders: {A: {1: [move: [6, 3]]}}}
    expect: [{event: save, success: true}, {event: move, actor: A, to: [3, 3]}]
    never: [{event: move, to: [6, 3]}]

  - name: A burst goes off on one who is immune to critical hits, and the blow is not multiplied
    scenario:
      creatures: {mage: {weapons: [longsword: {enhancement: 1, properties: [flaming_burst]}]}, dummy: {type: construct}}
      sides: {b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {A: [20, 15]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: damage, parts: [{dice: 1d8+1}, {dice: 1d6}]}, {event: damage, parts: [{dice: 1d10}]}]

  - name: A balor has to confirm its blow to behead a vampire
    scenario:
      creatures: {dummy: {templates: [vampire], hp: 300, natural_armor: 20}}
      sides: {a: [{<<: *a, creature: balor, archetype: idle}], b: [{<<: *b, at: [2, 3]}]}
      max_rounds: 2
      script: {rolls: {A: [20, 1, 20, 19]}, orders: {A: {1: [&cut {attack: {target: B, using: longsword}}], 2: [*cut]}}}
    expect: [{event: use_special, special: balor_vorpal_sword, round: 2}]
    never: [{special: balor_vorpal_sword, round: 1}]

  - name: A favored enemy that is incorporeal takes no more
    scenario:
      creatures: {mage: {feats: [favored_enemy: undead], weapons: [club: {enhancement: 1, tags: [ghost_touch]}]}}
      sides: {b: [{<<: *b, creature: wraith, archetype: idle, at: [1, 3]}]}
      script: {rolls: {A: [19]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: damage, parts: [{dice: 1d6+1}]}]

  - name: A nightmare cannot be charged through its smoke
    scenario:
      sides: {b: [{<<: *b, creature: nightmare, archetype: idle}]}
      script: {orders: {A: {1: [charge: B]}}}
    expect: [{event: refused, actor: A}]

  - name: The ice of a sleet storm does not slow an icewalker
    scenario:
      creatures: {mage: {spells: [sleet_storm]}, dummy: {tags: [icewalker]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      script: {orders: {A: {1: [cast: {spell: sleet_storm, at: [20, 3]}]}, B: {1: [move: [22, 3]]}}}
    expect: [{event: move, actor: B, feet: 10}]

  - name: A brooch of shielding melts after 101 points
    scenario:
      spells: {magic_missile: {level: 1, affects: target, range: 100, effects: [{damage: 60, type: force}]}}
      creatures: {mage: {spells: {magic_missile: 3}}, dummy: {items: [brooch_of_shielding]}}
      max_rounds: 3
      script: {orders: {A: {1: [&missile {cast: {spell: magic_missile, target: B}}], 2: [*missile], 3: [*missile]}}}
    expect: [{event: damage, amount: 0}, {event: damage, amount: 19}, {event: damage, amount: 60}]

  - name: A half-dragon ogre has only its racial Hit Dice in its DC, and the better claws
    scenario:
      creatures:
        made:
          {extends: ogre, added_classes: {fighter: 6}, templates: [half_red_dragon], weapons: [], natural_weapons: [claw: {damage: 1d2}], archetype: idle}
      sides: {a: [{<<: *a, creature: made}], b: [{<<: *b, at: [2, 3]}]}
      max_rounds: 2
      script: {rolls: {A: [10]}, orders: {A: {1: [use_special: {special: half_dragon_breath, target: B}], 2: [attack: {target: B, using: claw}]}}}
    expect: [{event: save, dc: 15}, {event: damage, round: 2, parts: [{dice: 1d6+9}]}]

  - name: Armor of force counts once against an incorporeal creature's sword, and not against its ray
    scenario:
      creatures: {rival: {tags: [incorporeal], switches: [incorporeal], spells: [ray_of_frost]}}
      sides: {a: [{<<: *a, spells: [shield]}], b: [{<<: *b, creature: rival, at: [1, 3]}]}
      max_rounds: 2
      script: {orders: {B: {1: [attack: A], 2: [cast: {spell: ray_of_frost, target: A, defensively: true}]}}}
    expect: [{event: attack, actor: B, ac: 14}, {event: attack, actor: B, ac: 10}]

  - name: A shadow kills one who is paralyzed only by taking all its Strength
    scenario:
      creatures: {mage: {abilities: {str: 1}}, dummy: {abilities: {str: 20}}}
      sides:
        a: [{<<: *a, conditions: [paralyzed]}, {name: C, creature: dummy, at: [0, 4], conditions: [paralyzed]}, {name: D, creature: dummy, at: [20, 3]}]
        b: [{<<: *b, creature: shadow, archetype: idle, at: [1, 3]}]
      max_rounds: 2
      script: {rolls: {B: [15, 15]}, orders: {B: {1: [attack: C], 2: [attack: A]}}}
    expect: [{condition: dead, target: A}]
    never: [{condition: dead, target: C}]

  - name: An inevitable mends the damage of a chaotic spell
    scenario:
      specials: {bolt: {tags: [chaotic], affects: target, range: 100, effects: [damage: 5]}}
      creatures: {mage: {specials: [bolt]}}
      sides: {b: [{<<: *b, creature: zelekhut, archetype: idle}]}
      script: {orders: {A: {1: [use_special: {special: bolt, target: B}]}}}
    expect: [{event: heal, target: B, amount: 5}]

  - name: Haste gives a manticore no seventh spike
    scenario:
      sides: {a: [{<<: *a, creature: manticore, archetype: idle, spells: [haste]}]}
      script: {orders: {A: {1: [full_attack: {target: B, using: spike}]}}}
    count: [{of: {event: attack}, is: 6}]

  - name: First aid does not end what only a cure does
    scenario:
      specials: {lame: {effects: [{condition: lamed_by_spikes, ends: cure}]}}
      creatures: {dummy: {specials: [lame]}, mage: {spells: [cure_light_wounds]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [1, 3], hp: 100}]}
      max_rounds: 2
      script:
        initiative: [C, A]
        orders: {C: {1: [use_special: lame]}, A: {1: [stabilize: C], 2: [cast: {spell: cure_light_wounds, target: C}]}}
    expect: [{event: refused, round: 1}, {condition: lamed_by_spikes, active: false, round: 2}]

  - name: Mirror images do not take a whole meteor swarm
    fights: 10
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}}
      sides: {b: [{<<: *b, at: [20, 3], spells: [mirror_image]}]}
      script: {orders: {A: {1: [cast: {spell: meteor_swarm, variant: aimed, target: B}]}}}
    count: [{of: {event: attack}, is: 4}]

  - name: A Concentration check does not spend a moment of prescience
    scenario:
      creatures: {mage: {spells: [moment_of_prescience, shield]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: moment_of_prescience, variant: any_roll}], 2: [cast: {spell: shield, defensively: true}]}}}
    expect: [{event: check, bonus: 50}]
    never: [{effect: moment_of_prescience, active: false}]

  - name: The ethereal strike each other
    scenario:
      sides: {a: [{<<: *a, conditions: [jaunting]}], b: [{<<: *b, at: [1, 3], conditions: [jaunting]}]}
      script: {rolls: {A: [15]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: damage, source: A, target: B}]

  - name: An area from the ethereal takes only the ethereal
    scenario:
      creatures: {mage: {spells: [fireball]}}
      sides: {a: [{<<: *a, conditions: [jaunting]}], b: [{<<: *b, conditions: [jaunting]}, {<<: *b, name: C, at: [9, 3]}]}
      script: {orders: {A: {1: [cast: {spell: fireball, at: [9, 3]}]}}}
    expect: [{event: damage, target: B}]
    never: [{event: damage, target: C}, {event: save, actor: C}]

  - name: An area without damage does not reach the ethereal
    scenario:
      creatures: {mage: {spells: [glitterdust]}}
      sides: {b: [{<<: *b, conditions: [jaunting]}]}
      script: {orders: {A: {1: [cast: {spell: glitterdust, at: [9, 3]}]}}}
    never: [{event: save}]

  - name: The ethereal do not see the material past 60 feet
    scenario:
      creatures: {mage: {spells: [magic_missile]}}
      sides: {a: [{<<: *a, conditions: [jaunting]}], b: [{<<: *b, at: [13, 3]}]}
      script: {orders: {A: {1: [cast: {spell: magic_missile, target: B}]}}}
    expect: [{event: refused, actor: A}]

  - name: Etherealness takes along each ally, and then the caster's help does not reach the material
    scenario:
      creatures: {mage: {spells: [etherealness, haste]}}
      sides: {a: [*a, {<<: *b, name: C, at: [0, 2]}, {<<: *b, name: D, at: [0, 4]}, {<<: *b, name: E, at: [1, 4]}]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: etherealness, targets: [C, D]}], 2: [cast: {spell: haste, targets: [D, E]}]}}}
    expect: [{condition: jaunting, target: D}, {effect: haste, target: D}]
    never: [{effect: haste, target: E}]

  - name: One who comes back inside a wall is shunted out and hurt
    scenario:
      creatures: {mage: {spells: [ethereal_jaunt], specials: [end_jaunt]}}
      map: &thick_wall ["..###.....", "..###.....", "..###.....", "..###.....", "..###....."]
      max_rounds: 2
      script: {orders: {A: {1: [cast: ethereal_jaunt, move: [3, 3]], 2: [use_special: end_jaunt]}}}
    expect: [{event: move, actor: A, feet: 10, round: 2}, {event: damage, target: A, amount: {min: 2, max: 12}}]

  - name: One who blinks rolls for each square of wall
    scenario:
      creatures: {mage: {spells: [blink]}}
      map: *thick_wall
      sides: {a: [{<<: *a, at: [1, 3]}]}
      script: {orders: {A: {1: [cast: blink, use_special: {special: blink, variant: through_walls}, move: [4, 3]]}}}
    expect: [{event: chance, actor: A, percent: 50}, {event: damage, target: A, amount: {min: 1, max: 12}}]

  - name: Protection from fire wears down apart from protection from cold
    scenario:
      creatures:
        mage: {spells: {protection_from_energy: 2}}
        dummy: {specials: [burn, freeze]}
      specials:
        burn: {affects: target, range: 100, effects: [{damage: 130, type: fire}]}
        freeze: {affects: target, range: 100, effects: [{damage: 125, type: cold}]}
      max_rounds: 3
      script:
        orders:
          A:
            1: [cast: {spell: protection_from_energy, variant: fire, target: A}]
            2: [cast: {spell: protection_from_energy, variant: cold, target: A}]
          B: {2: [use_special: {special: burn, target: A}], 3: [use_special: {special: freeze, target: A}]}
    expect: [{event: damage, amount: 10}, {event: damage, amount: 5}]

  - name: The cold of chill metal offsets fire, and fire offsets no other cold
    scenario:
      creatures: {mage: {spells: [chill_metal], specials: [burn, freeze]}}
      specials:
        burn: {affects: target, range: 100, action: free, effects: [{damage: 5, type: fire}]}
        freeze: {affects: target, range: 100, action: free, effects: [{damage: 7, type: cold}]}
      max_rounds: 3
      script:
        rolls: {B: [1]}
        orders: {A: {1: [cast: {spell: chill_metal, target: B}], 3: [use_special: {special: burn, target: B}, use_special: {special: freeze, target: B}]}}
    expect: [{event: damage, amount: 1, round: 2}, {event: damage, amount: 4, round: 3}, {event: damage, amount: 7}]
    never: [{event: damage, amount: 2}]

  - name: An ally uses up no place in a chain of lightning
    scenario:
      creatures: {mage: {caster: {level: 1}, spells: [chain_lightning]}}
      sides: {a: [*a, {<<: *b, name: C, at: [7, 3]}], b: [*b, {<<: *b, name: D, at: [12, 3]}]}
      script: {orders: {A: {1: [cast: {spell: chain_lightning, target: B}]}}}
    expect: [{event: damage, target: B}, {event: damage, target: D}]
    never: [{event: damage, target: C}]

  - name: Animated objects fight beyond their caster's range
    scenario:
      creatures: {mage: {spells: [animate_objects: {range: 10}]}}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: animate_objects, variant: huge, at: [2, 3]}]}}}
    expect: [{event: attack, target: B}]

  - name: A shout does not pass a silence that is on a creature
    scenario:
      creatures: {mage: {spells: [greater_shout]}, rival: {spells: [silence]}}
      sides: {b: [{<<: *b, creature: rival, at: [6, 3]}, {<<: *b, name: C, at: [11, 3]}]}
      script:
        initiative: [B, A]
        orders: {B: {1: [cast: {spell: silence, variant: friend, target: B}]}, A: {1: [cast: {spell: greater_shout, target: C}]}}
    expect: [{event: cast, spell: greater_shout}]
    never: [{event: damage}]

  - name: An incendiary cloud is steered onto a foe
    scenario:
      creatures: {mage: {spells: [incendiary_cloud]}}
      sides: {b: [{<<: *b, at: [24, 3]}]}
      max_rounds: 3
      script:
        orders: {A: {1: [cast: {spell: incendiary_cloud, at: [8, 4]}], 2: [use_special: {special: incendiary_cloud, variant: steer, at: [20, 4]}]}}
    expect: [{event: damage, target: B, round: 3}]

  - name: Each sphere of a meteor swarm is one roll for all
    scenario:
      creatures: {mage: {spells: [meteor_swarm]}}
      sides: {b: [{<<: *b, at: [20, 3]}, {<<: *b, name: C, at: [21, 3]}]}
      script: {orders: {A: {1: [cast: {spell: meteor_swarm, variant: spot, at: [20, 3]}]}}}
    expect: [{event: damage, target: B}, {event: damage, target: C}]

  - name: An astral deva's attack of opportunity is a second hit
    scenario:
      sides: {a: [{<<: *a, creature: astral_deva}], b: [{<<: *b, at: [1, 3]}]}
      script: {rolls: {A: [10, 10], B: [1]}, orders: {A: {1: [attack: B, end_turn]}, B: {1: [move: [6, 3]]}}}
    expect: [{condition: stunned, target: B}]

  - name: A cheetah's sprint does not lengthen a move
    scenario:
      sides: {a: [{<<: *a, creature: cheetah}]}
      script: {orders: {A: {1: [use_special: cheetah_sprint, move: [25, 0]]}}}
    expect: [{event: refused, actor: A}]

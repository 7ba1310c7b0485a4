# Spells and monsters against the helpless, the ethereal, fliers, walls and other planes.
common:
  creatures:
    # Its DCs are 19 and the spell's level.
    mage: {hit_dice: 15d4, hp: 200, abilities: {int: 28}, caster: {level: 15, ability: int}, archetype: idle}
    # It has AC 10, no bonus on any roll, and a sword that always deals 5.
    dummy: &dummy {hit_dice: 10d8, hp: 200, weapons: [longsword: {damage: 5}], archetype: idle}
    other: *dummy
  map: 30x9
  max_rounds: 1
  sides:
    a: [&a {name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: other, at: [6, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: A stirge keeps its hold on a paralyzed foe and drinks
    scenario:
      sides:
        a: [{name: A, creature: stirge, at: [5, 3]}]
        b: &paralyzed [{<<: *b, conditions: [paralyzed: {rounds: 5}]}, &far {name: C, creature: dummy, at: [29, 8]}]
      max_rounds: 2
      script: {rolls: {A: [15]}}
    expect: [{target: B, condition: grappling, active: true}, {event: ability_damage, target: B, round: 2}]
    never: [{condition: grappling, active: false, round: 1}]

  - name: A tyrannosaurus grabs a paralyzed foe and swallows it
    scenario:
      sides: {a: [{name: A, creature: tyrannosaurus, at: [3, 3]}], b: *paralyzed}
      max_rounds: 2
      script: {rolls: {A: [10, 15, 15]}, orders: {A: {1: [attack: B]}}}
    expect: [{target: B, condition: grappling, active: true, round: 1}, {event: swallow, round: 2}]

  - name: One who avoids a nightwalker's gaze faces it again
    fights: 200
    scenario:
      archetypes: {wary: {reactions: {avert_eyes: {base: 1}}}}
      sides: {a: [{name: A, creature: nightwalker, at: [0, 3], archetype: idle}], b: [{<<: *b, archetype: wary}]}
      max_rounds: 2
    count: [{of: {event: save, dc: 24}, is: {max: 1}}]
    # Half avoid it in the first round, and half of those meet it in the second.
    share: [{of: {event: save, dc: 24, round: 2}, is: {min: 0.16, max: 0.34}}]

  - name: An iron golem heals for each scorching ray that hits
    scenario:
      creatures: {mage: {spells: {scorching_ray: {effects: [{damage: 12, type: fire}]}}}}
      sides: &golem {b: [{name: B, creature: iron_golem, at: [6, 3], hp: 50, archetype: idle}]}
      # The second roll is against its immunity to magic, and the second ray misses.
      script: {rolls: {A: [15, 10, 1, 15]}, orders: {A: {1: [cast: {spell: scorching_ray, target: B}]}}}
    count: [{of: {event: attack}, is: 3}, {of: {event: heal}, is: 2}, {of: {event: heal, amount: 4}, is: 2}]
    never: [{event: damage}]

  - name: An iron golem heals only for the half of a flame strike that is fire
    fights: 30
    scenario:
      creatures: {mage: {spells: [flame_strike]}}
      sides: *golem
      script: {orders: {A: {1: [cast: {spell: flame_strike, at: [7, 4]}]}}}
    # A sixth of 15d6 is 15 at most. A third of it would pass that five times in six.
    expect: [{event: heal, target: B, amount: {min: 2, max: 15}}]
    never: [{event: damage}]

  - name: A command does not cross the silence around a creature
    scenario:
      creatures: {mage: {spells: [silence, command]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [6, 3]}], b: [{<<: *b, at: [12, 3]}]}
      max_rounds: 2
      script:
        orders: {A: {1: [cast: {spell: silence, variant: friend, target: C}], 2: [cast: {spell: command, variant: halt, target: B}]}}
    expect: [{event: cast, spell: command}]
    never: [{event: save}, {condition: told_to_halt}, {target: A, condition: in_silence}, {target: B, condition: in_silence}]

  - name: A summoned janni cannot jaunt
    scenario:
      specials: {call: {affects: place, range: 100, effects: [summon: restless]}}
      archetypes: {jaunts: {actions: {jaunt: {do: use_special, using: ethereal_jaunt, base: 100}}}}
      creatures: {restless: {extends: janni, archetype: jaunts}, mage: {specials: [call]}}
      sides: {a: [*a, {name: C, creature: restless, at: [0, 6]}]}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: {special: call, at: [3, 3]}]}}}
    expect: [{event: summon}]
    count: [{of: {condition: jaunting, active: true}, is: 1}, {of: {target: C, condition: jaunting, active: true}, is: 1}]

  - name: An avoral finishes its true seeing though its blurred foe is far off
    scenario:
      map: 120x9
      sides: {a: [{name: A, creature: avoral, at: [0, 3]}], b: [{<<: *b, at: [119, 3], spells: [blur: {caster_level: 5}]}]}
      max_rounds: 2
      script: {orders: {A: {1: [use_special: avoral_true_seeing]}}}
    expect: [{event: effect, target: A, effect: avoral_true_seeing, active: true, round: 2}]
    never: [{event: disrupted}]

  - name: An area of greater dispel magic stops at its first success on a creature
    scenario:
      creatures:
        mage: {spells: [greater_dispel_magic]}
        other: {abilities: {int: 18}, caster: {level: 7, ability: int}, spells: [bestow_curse]}
      sides: {b: [{<<: *b, spells: [stoneskin: {caster_level: 9}]}, {name: C, creature: other, at: [7, 3]}]}
      script:
        initiative: [C, A, B]
        rolls: {A: [19], B: [1], C: [19]}
        orders: {C: {1: [cast: {spell: bestow_curse, target: B}]}, A: {1: [cast: {spell: greater_dispel_magic, variant: area, at: [7, 3]}]}}
    expect: [{target: B, active: true, round: 1}, {event: check, check: dispel, dc: 20, success: true}]
    count: [{of: {event: check, check: dispel}, is: 1}]

  - name: Unholy aura resists the mage's sword of a good caster
    scenario:
      creatures: {mage: {tags: [good], spells: [mages_sword]}, other: {abilities: {wis: 18}, caster: {level: 15, ability: wis}, spells: [unholy_aura]}}
      script:
        initiative: [B, A]
        rolls: {A: [9]}
        orders: {B: {1: [cast: unholy_aura]}, A: {1: [cast: {spell: mages_sword, at: [5, 3]}]}}
    expect: [{event: check, check: spell_resistance, dc: 25, success: false}, {event: vanish}]
    never: [{event: attack}]

  - name: One who breaks free of entangle moves at half its speed
    scenario:
      creatures: {mage: {spells: [entangle]}}
      sides: {b: [{<<: *b, at: [15, 3]}]}
      script:
        rolls: {B: [1, 20]}
        orders: {A: {1: [cast: {spell: entangle, at: [15, 3]}]}, B: {1: [escape, move: [18, 3], move: [19, 3]]}}
    expect: [{event: check, dc: 20, success: true}, {event: move, actor: B, to: [18, 3]}, {event: refused, actor: B}]

  - name: A chain devil charges with one chain of its own
    scenario:
      sides: {a: [{name: A, creature: chain_devil, at: [0, 3], archetype: idle}], b: [{<<: *b, at: [10, 3]}]}
      script: {orders: {A: {1: [charge: B]}}}
    expect: [{event: attack, using: kyton_chain, bonus: 12}]
    count: [{of: {event: attack}, is: 1}]

  - name: A kolyarut adds no Charisma to Concentration
    scenario:
      sides: {a: [{name: A, creature: kolyarut, at: [5, 3], archetype: idle}]}
      script: {initiative: [B, A], orders: {A: {1: [use_special: {special: hold_person, target: B, defensively: true}]}}}
    expect: [{event: check, check: concentration, bonus: 4}]    # Combat Casting alone

  - name: A brooch of shielding may be worn where nobody has magic missile
    scenario:
      creatures: {other: {items: [brooch_of_shielding]}}
      sides: {a: [{name: A, creature: dummy, at: [5, 3]}]}
      script: {rolls: {A: [15]}, orders: {A: {1: [attack: B]}}}
    expect: [{event: damage, target: B, amount: 5}]

  - name: The fight waits for a clever foe to leave a maze with a DC 20 Intelligence check
    scenario:
      creatures: {mage: {spells: [maze]}, other: {abilities: {int: 18}}}
      max_rounds: 3
      script: {rolls: {B: [15, 15, 16]}, orders: &maze {A: {1: [cast: {spell: maze, target: B}]}}}
    expect:
      - {event: check, actor: B, bonus: 4, dc: 20, success: false, round: 1}
      - {event: check, actor: B, success: true, round: 3}
      - {target: B, condition: in_maze, active: false}

  - name: A dull foe in a maze has lost
    scenario:
      creatures: {mage: {spells: [maze]}, other: {abilities: {int: 8}}}
      max_rounds: 30
      script: {orders: *maze}
    expect: [{event: end, winner: a, round: 1}]

  - name: A clever foe that stays in a maze for ten rounds has lost, and there is no draw
    scenario:
      creatures: {mage: {spells: [maze]}}
      max_rounds: 30
      script: {rolls: {B: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}, orders: *maze}
    expect: [{event: end, winner: a, round: {min: 10, max: 11}}]

  - name: A spell does not run out on one in temporal stasis
    scenario:
      creatures: {mage: {spells: [temporal_stasis]}, other: {switches: [no_threat], fast_healing: 5}}
      sides:
        b:
          - {<<: *b, at: [1, 3], hp: 100, spells: &hasted [haste: {caster_level: 2}]}
          - {<<: *far, spells: *hasted}
      max_rounds: 4
      script: {rolls: {A: [15], B: [2]}, orders: {A: {1: [cast: {spell: temporal_stasis, target: B}]}}}
    expect: [{event: effect, target: C, effect: haste, active: false}]
    never: [{event: effect, target: B, active: false}, {event: heal}]

  - name: A whirlwind takes a foe that it passes over
    scenario:
      creatures: {mage: {spells: [whirlwind]}, other: {size: large}}
      map: 30x2
      # It goes for C, since B is unseen.
      sides: {a: [{<<: *a, at: [0, 0]}], b: [{<<: *b, at: [6, 0], spells: [invisibility: {caster_level: 3}]}, {<<: *far, at: [13, 0]}]}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: whirlwind, at: [2, 0]}]}}}
    expect: [{event: save, actor: B, dc: 27, success: false}, {event: damage, target: B, parts: [{dice: 3d6}]}, {event: move}, {event: save, actor: C}]
    count: [{of: {event: damage, target: B}, is: 1}]

  - name: A fog does not spread or drift through a wall of force
    scenario:
      creatures: {mage: {spells: [wall_of_force, cloudkill]}}
      sides: {b: [{<<: *b, at: [11, 3]}]}
      max_rounds: 6
      script:
        orders:
          A: {1: [cast: {spell: wall_of_force, variant: high, at: [10, 0], to: [10, 8]}], 2: [cast: {spell: cloudkill, at: [8, 3]}]}
    expect: [{event: zone, effect: cloudkill}]
    never: [{event: save, actor: B}]

  - name: A flier that lands in entangle makes its save
    scenario:
      creatures: {mage: {spells: [entangle]}, other: {fly: 60, switches: [hovers]}}
      sides: {b: [{<<: *b, at: [15, 3], height: 20}]}
      script: {rolls: {B: [2]}, orders: {A: {1: [cast: {spell: entangle, at: [15, 3]}]}, B: {1: [move: {height: 0}]}}}
    expect: [{event: move, actor: B}, {event: save, actor: B, dc: 20, success: false}, {target: B, condition: stuck, active: true}]

  - name: One who blinks and one who is ethereal can strike each other
    fights: 200
    scenario:
      creatures: {mage: {spells: [blink], weapons: [longsword: {damage: 5}]}}
      sides: {b: [{<<: *b, at: [3, 3], spells: [ethereal_jaunt: {caster_level: 13}]}, *far]}
      max_rounds: 2
      script: {orders: {A: {1: [cast: {spell: blink, variant: begin}], 2: [attack: B]}, B: {1: [move: [1, 3]], 2: [attack: A]}}}
    # Each then hits AC 10 on a 10: 0.8 * 0.55.
    share:
      - {of: {event: damage, target: B}, is: {min: 0.33, max: 0.55}}
      - {of: {event: damage, target: A}, is: {min: 0.33, max: 0.55}}

  - name: Half of an ally's cures fail on one who blinks
    fights: 200
    scenario:
      creatures: {mage: {spells: [blink]}, dummy: {abilities: {wis: 12}, caster: {level: 1, ability: wis}, spells: [cure_light_wounds]}}
      sides: {a: [{<<: *a, hp: 100}, {name: C, creature: dummy, at: [0, 4]}]}
      script:
        initiative: [A, C, B]
        orders: {A: {1: [cast: {spell: blink, variant: begin}]}, C: {1: [cast: {spell: cure_light_wounds, target: A}]}}
    share: [{of: {event: heal, target: A}, is: {min: 0.39, max: 0.61}}]

  - name: A resilient sphere ends a grapple
    scenario:
      creatures: {mage: {spells: [resilient_sphere]}, dummy: {base_attack: 10, feats: [improved_grapple]}}
      sides: {a: [*a, {name: C, creature: dummy, at: [5, 3]}], b: [*b, {<<: *far, name: D}]}
      max_rounds: 2
      script:
        initiative: [C, A, B]
        rolls: {C: [15, 15], B: [2, 2]}
        orders: {C: {1: [grapple: B], 2: [move: [2, 6]]}, A: {1: [cast: {spell: resilient_sphere, target: B}]}}
    expect: [{target: C, condition: grappling, active: true}, {target: C, condition: grappling, active: false, round: 1}, {event: move, actor: C, to: [2, 6]}]

  - name: A confused foe does not strike back at a spiritual weapon
    fights: 20
    scenario:
      creatures: {mage: {spells: [spiritual_weapon]}}
      sides: {b: [{<<: *b, conditions: [confused]}]}
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: spiritual_weapon, variant: warhammer, at: [5, 3]}]}}}
    expect: [{event: attack, actor: Spiritual Warhammer 1, target: B}]
    never: [{event: attack, target: Spiritual Warhammer 1}, {event: vanish}]

  - name: A flier that is sent to another plane does not fall
    scenario:
      creatures: {mage: {spells: [dismissal]}, other: {tags: [extraplanar], fly: 30}}
      sides: {b: [{<<: *b, height: 30}, *far]}
      max_rounds: 2
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: dismissal, target: B}]}}}
    expect: [{target: B, condition: banished, active: true}]
    never: [{event: move}, {event: damage}]

  - name: A raging barbarian throws alchemist's fire
    scenario:
      creatures: {dummy: {classes: {barbarian: 1}, items: [alchemists_fire]}}
      sides: {a: [{name: A, creature: dummy, at: [4, 3]}]}
      script: {rolls: {A: [15]}, orders: {A: {1: [use_special: rage, use_item: {item: alchemists_fire, target: B}]}}}
    expect: [{event: use_special, special: rage}, {event: attack, touch: true, hit: true}, {event: damage, target: B, parts: [{dice: 1d6}]}]

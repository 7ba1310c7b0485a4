# Energy resistance, vulnerability, damage reduction, regeneration and fast healing.
common:
  weapons:
    blade: {damage: 12, type: slashing}
  spells:
    flame: {level: 1, affects: target, range: 30, save: {ref: half}, effects: [{damage: 28, type: fire}]}
  specials:
    venom: {trigger: hit, tags: [poison], save: {fort: negates, dc: 11}, effects: [{ability_damage: {con: 2}}]}
  creatures:
    hero:
      hit_dice: 5d10
      weapons: [blade]
      caster: {level: 1, ability: int}
      spells: {flame: 1, magic_missile: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
  map: 8x4
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script:
    initiative: [Foe, Hero]

cases:
  # Energy
  - name: A save halves the damage before resistance comes off
    scenario:
      creatures: {foe: {resistances: {fire: 10}}}
      script: &saves {rolls: {Foe: [20]}, orders: {Hero: {1: [&flame {cast: {spell: flame, target: Foe}}]}}}
    expect: [{event: damage, amount: 4}]

  - name: Resistance comes off each ray in a round
    scenario:
      spells: {rays: {level: 1, affects: ray, range: 30, shots: 2, effects: [{damage: 14, type: fire}]}}
      creatures: {foe: {resistances: {fire: 10}}, hero: {spells: {rays: 1}}}
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [cast: {spell: rays, target: Foe}]}}}
    expect: [{event: damage, amount: 4}, {event: damage, amount: 4, hp: 92}]

  - name: Resistance to one energy is no help against another
    scenario:
      creatures: {foe: {resistances: {cold: 10}}}
      script: &fails {rolls: {Foe: [1]}, orders: {Hero: {1: [*flame]}}}
    expect: [{event: damage, amount: 28}]

  - name: Of two resistances only the better counts
    scenario:
      conditions: {damp: {resistances: {fire: 5}}}
      creatures: {foe: {resistances: {fire: 10}}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [damp]}]}
      script: *fails
    expect: [{event: damage, amount: 18}]

  - name: Vulnerability adds half, rounded down
    scenario:
      spells: &odd {flame: {effects: [{damage: 23, type: fire}]}}
      creatures: {foe: {vulnerabilities: [fire]}}
      script: *fails
    expect: [{event: damage, amount: 34}]

  - name: Vulnerability adds to what a save leaves
    scenario: {spells: *odd, creatures: {foe: {vulnerabilities: [fire]}}, script: *saves}
    expect: [{event: damage, amount: 16}]

  - name: Vulnerability adds to what resistance leaves
    scenario: {spells: *odd, creatures: {foe: {vulnerabilities: [fire], resistances: {fire: 10}}}, script: *fails}
    expect: [{event: damage, amount: 19}]

  # Damage reduction
  - name: Damage reduction that stops a blade stops its poison but not its flames
    scenario:
      weapons: {blade: {damage: 7, enhancement: 1, extra_damage: {fire: 4}, on_hit: [venom]}}
      creatures: {foe: {damage_reduction: &silver {amount: 10, except: [silver]}}, hero: {specials: [venom]}}
      script: &hits {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 4, parts: [{rolled: 8, dealt: 0}, {type: fire, dealt: 4}]}]
    never: [{event: save}]

  - name: One point past damage reduction delivers the poison
    scenario:
      weapons: {blade: {damage: 11, on_hit: [venom]}}
      creatures: {foe: {damage_reduction: *silver}, hero: {specials: [venom]}}
      script: *hits
    expect: [{event: damage, amount: 1}, {event: save, against: venom}]

  - name: Damage reduction that stops a blow does not stop its energy drain
    scenario:
      specials: {drain: {trigger: hit, effects: [{negative_levels: 1}]}}
      weapons: {blade: {damage: 5, on_hit: [drain]}}
      creatures: {foe: {hit_dice: 3d10, damage_reduction: *silver}, hero: {specials: [drain]}}
      script: *hits
    expect: [{event: negative_levels, amount: 1}]

  - name: The right metal gets past damage reduction
    scenario: {weapons: {blade: {tags: [silver]}}, creatures: {foe: {damage_reduction: *silver}}, script: *hits}
    expect: [{event: damage, amount: 12}]

  - name: The right type of damage gets past damage reduction
    scenario: {creatures: {foe: {damage_reduction: {amount: 5, except: [slashing]}}}, script: *hits}
    expect: [{event: damage, amount: 12}]

  - name: A weapon of two types needs only one of them to get past damage reduction
    scenario:
      weapons: {blade: {type: [piercing, bludgeoning]}}
      creatures: {foe: {damage_reduction: {amount: 5, except: [bludgeoning]}}}
      script: *hits
    expect: [{event: damage, amount: 12}]

  - name: Spells ignore damage reduction
    scenario:
      creatures: {foe: {damage_reduction: {amount: 10}}}
      script: {orders: {Hero: {1: [cast: {spell: magic_missile, target: Foe}]}}}
    expect: [{event: damage, amount: {min: 2, max: 5}}]

  - name: Sneak attack joins the weapon's damage before damage reduction
    scenario:
      weapons: {blade: {damage: 8}}
      creatures: {foe: {damage_reduction: *silver}, hero: {sneak_attack: 6}}
      script: {initiative: [Hero], rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 4}]

  - name: Damage reduction comes off a critical hit once
    scenario:
      creatures: {foe: {damage_reduction: *silver}}
      script: {rolls: {Hero: [20, 15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 14}]

  - name: A masterwork weapon is not magic, and meets only the best damage reduction
    scenario:
      weapons: {blade: {masterwork: true}}
      creatures: &layered {foe: {damage_reduction: [{amount: 5}, {amount: 10, except: [magic]}]}}
      script: *hits
    expect: [{event: damage, amount: 2}]

  - name: A magic weapon still meets damage reduction that nothing overcomes
    scenario: {weapons: {blade: {damage: 11, enhancement: 1}}, creatures: *layered, script: *hits}
    expect: [{event: damage, amount: 7}]

  - name: Arrows from a magic bow count as magic
    scenario:
      weapons: {blade: {damage: 11, enhancement: 1, projectile: 100}}
      creatures: *layered
      script: *hits
    expect: [{event: damage, amount: 7}]

  - name: The claws of a creature with damage reduction against all but magic count as magic
    scenario:
      weapons: {talon: {damage: 12, natural: true, strength: 1}}
      creatures:
        hero: {weapons: [], natural_weapons: [talon], damage_reduction: {amount: 10, except: [magic]}}
        foe: {damage_reduction: {amount: 10, except: [magic]}}
      script: *hits
    expect: [{event: damage, amount: 12}]

  - name: A dragon's bite counts as magic
    scenario:
      creatures: {foe: {damage_reduction: {amount: 100, except: [magic]}, hit_dice: 19d10}}
      sides:
        heroes: [{name: Hero, creature: young_adult_red_dragon, archetype: idle, at: [0, 0]}]
        foes: [{name: Foe, creature: foe, at: [3, 0]}]
      script: *hits
    expect: [{event: damage, amount: {min: 12}}]

  - name: A creature's damage reduction does not make its sword magic
    scenario:
      creatures: {hero: &tough {damage_reduction: {amount: 10, except: [magic]}}, foe: *tough}
      script: *hits
    expect: [{event: damage, amount: 2}]

  # Regeneration and fast healing
  - name: A troll takes a blade's damage as nonlethal, and wakes when enough has healed
    scenario:
      weapons: {blade: {damage: 70}}
      sides: &troll {foes: [{name: Foe, creature: troll, archetype: idle, at: [1, 0]}, {creature: foe, at: [7, 3]}]}
      max_rounds: 3
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [attack: Foe]}}}
    expect:
      - {event: damage, amount: 70, nonlethal: 70, hp: 63}
      - {event: condition, condition: unconscious, active: true}
      - {event: turn, round: 2, actor: Foe}
      - {event: heal, round: 2, nonlethal: 5}
      - {event: heal, round: 3, nonlethal: 5}
      - {event: condition, round: 3, condition: unconscious, active: false}
    never: [{event: save}]

  - name: A plain blade's coup de grace cannot kill a troll
    scenario:
      weapons: {blade: {damage: 70}}
      sides: *troll
      max_rounds: 2
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [attack: Foe], 2: [coup_de_grace: Foe]}}}
    expect: [{event: coup_de_grace}, {event: damage, nonlethal: 140, hp: 63}]
    never: [{event: save}, {event: condition, condition: dead}]

  - name: Fire wounds a troll for good, and can put it down again
    scenario:
      weapons: {blade: {damage: 70}}
      spells: {flame: {effects: [{damage: 20, type: fire}]}}
      sides: *troll
      max_rounds: 16
      script: {rolls: {Hero: [19], Foe: [1, 1]}, orders: {Hero: {1: [attack: Foe], 2: [move: [0, 3]], 3: [*flame]}}}
    expect:
      - {event: condition, round: 3, condition: unconscious, active: false}
      - {event: damage, amount: 20, nonlethal: 0, hp: 43}
      - {event: condition, round: 3, condition: unconscious, active: true}
      - {event: condition, round: 7, condition: unconscious, active: false}
    never: [{event: heal, amount: {min: 1}}]

  - name: Fast healing restores hit points each turn, up to the maximum
    scenario:
      creatures: {foe: {fast_healing: 3}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], hp: 95}]}
      max_rounds: 3
    expect: [{event: heal, round: 1, hp: 98}, {event: heal, round: 2, hp: 100}]
    count: [{of: {event: heal}, is: 2}]

  - name: Fast healing takes nonlethal damage first
    scenario:
      weapons: {blade: {damage: 2, nonlethal: true}}
      creatures: {foe: {fast_healing: 3}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], hp: 50}]}
      max_rounds: 2
      script: *hits
    expect: [{event: heal, round: 2, nonlethal: 2, amount: 1, hp: 54}]

  # Saves
  - name: A bonus against spells counts against a spell
    scenario:
      creatures: {foe: &dwarf {bonuses: {saves: 2, type: racial, against: spell}}}
      script: *fails
    expect: [{event: save, against: flame, bonus: 2}]

  - name: It counts against a wand and a spell-like ability
    scenario:
      items: {rod: {wand: flame}}
      specials: {knack: {spell: flame}}
      creatures: {foe: *dwarf, hero: {items: {rod: 1}, specials: [knack]}}
      max_rounds: 2
      script:
        orders:
          Hero:
            1: [use_item: {item: rod, target: Foe}]
            2: [use_special: {special: knack, target: Foe}]
    expect: [{event: save, against: rod, bonus: 2}, {event: save, against: knack, bonus: 2}]

  - name: It does not count against a poison
    scenario:
      creatures: {foe: *dwarf, hero: {weapons: [blade: {on_hit: [venom]}], specials: [venom]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: save, against: venom, bonus: 0}]

# Volleys of spikes, rakes, trampling, rock catching, the harpy's song, a dragon's fog and smiting.
common:
  creatures:
    foe: {hit_dice: 1d10, hp: 300, archetype: idle}
    paladin: {hit_dice: 6d10, base_attack: 6, abilities: {cha: 16}, weapons: [cudgel], specials: [smite_evil], archetype: idle}
    thrower: {hit_dice: 1d10, hp: 100, base_attack: 20, weapons: [rock: {count: 9}, javelin], feats: [quick_draw], archetype: idle}
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
  map: 45x7
  sides:
    foes: [{name: Foe, creature: foe, at: [6, 2]}]
  max_rounds: 1
  script:
    initiative: [Foe, Hero]

cases:
  # Spikes
  - name: A manticore moves, and then shares six spikes among two foes
    scenario:
      sides:
        heroes: &manticore [{name: Hero, creature: manticore, at: [0, 2], archetype: idle}]
        foes: [&foe {name: Foe, creature: foe, at: [6, 2]}, {name: Other, creature: foe, at: [6, 4]}]
      script:
        orders:
          Hero:
            1: [move: [1, 2], &at_foe {attack: {target: Foe, using: spike}}, *at_foe,
                &at_other {attack: {target: Other, using: spike}}, *at_other, *at_other, *at_other, *at_other]
    expect: [{event: refused}]
    count:
      - {of: {event: attack, target: Foe, bonus: 8, ranged: true}, is: 2}
      - {of: {event: attack, target: Other, bonus: 8, ranged: true}, is: 4}

  - name: It has its move after a volley too
    scenario:
      sides: {heroes: *manticore}
      script: {orders: {Hero: {1: [&volley {full_attack: {target: Foe, using: spike}}, move: [0, 4]]}}}
    expect: [{event: move, to: [0, 4]}]
    count: [{of: {event: attack}, is: 6}]

  - name: It has 24 spikes
    scenario:
      sides: {heroes: *manticore}
      max_rounds: 5
      script: {orders: {Hero: {1: [*volley], 2: [*volley], 3: [*volley], 4: [*volley], 5: [*volley]}}}
    expect: [{event: refused, round: 5}]
    count: [{of: {event: attack}, is: 24}]

  - name: A spike has no penalty at 180 feet
    scenario:
      sides: {heroes: *manticore, foes: [{name: Foe, creature: foe, at: [37, 2]}]}
      script: {orders: {Hero: {1: [*at_foe]}}}
    expect: [{event: attack, bonus: 8}]

  # Rakes
  - name: A lion's pounce has two rakes at +7, and +2 for the charge
    scenario:
      sides: {heroes: [{name: Hero, creature: lion, at: [0, 2], archetype: idle}]}
      script: {rolls: {Hero: [1, 1, 1, 10, 10]}, orders: &charge {Hero: {1: [charge: Foe]}}}
    count:
      - {of: {event: attack}, is: 5}
      - {of: {event: attack, using: rake, bonus: 9}, is: 2}
      - {of: {event: damage, parts: [{dice: 1d4+2}]}, is: 2}

  - name: A griffon's pounce has two rakes at +8
    scenario: {sides: {heroes: [{name: Hero, creature: griffon, at: [0, 2], archetype: idle}]}, script: {orders: *charge}}
    count: [{of: {event: attack, using: rake, bonus: 10}, is: 2}]

  - name: An ordinary full attack has no rakes
    scenario:
      sides: &lion {heroes: [{name: Hero, creature: lion, at: [4, 2], archetype: idle}]}
      script: {rolls: {Hero: [1, 1, 1]}, orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack}, is: 3}]

  - name: It cannot rake a foe that it does not hold
    scenario: {sides: *lion, script: {orders: {Hero: {1: [&rake {attack: {target: Foe, using: rake}}]}}}}
    expect: [{event: refused}]

  - name: It rakes a held foe twice, without the -4 for a grapple
    scenario:
      sides: *lion
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15], Foe: [2]}
        orders: {Hero: {1: [&bite {attack: {target: Foe, using: bite}}], 2: [*rake, *rake]}}
    count: [{of: {event: attack, using: rake, bonus: 7, round: 2}, is: 2}]

  - name: It cannot rake in the turn in which it takes hold
    scenario:
      sides: *lion
      script: {rolls: {Hero: [15, 15], Foe: [2]}, orders: {Hero: {1: [*bite, *rake]}}}
    expect: [{event: contest, check: grab, success: true}, {event: refused}]

  # Trampling
  - name: An elephant tramples each foe that it covers for 2d8+15, or half on a Reflex save of 25
    scenario:
      sides:
        heroes: &elephant [{name: Hero, creature: elephant, at: [0, 1], archetype: idle}]
        foes: [*foe, {name: Other, creature: foe, at: [10, 3]}, {name: Aside, creature: foe, at: [10, 6]}]
      script:
        rolls: {Foe: [19], Other: [20]}
        orders: &trample {Hero: {1: [use_special: {special: trample, at: [16, 1]}]}}
    expect:
      - {event: move, to: [16, 1]}
      - {event: save, actor: Foe, save: ref, dc: 25, success: false}
      - {event: damage, target: Foe, parts: [{dice: 2d8+15, halved: false}]}
      - {event: damage, target: Other, parts: [{halved: true}]}
    count: [{of: {event: damage, source: Hero}, is: 2}]

  - name: It goes no farther than twice its speed
    scenario: {sides: {heroes: *elephant}, script: {orders: {Hero: {1: [use_special: {special: trample, at: [17, 1]}]}}}}
    expect: [{event: refused}]

  - name: It cannot trample one of its own size
    scenario: {creatures: {foe: {size: huge}}, sides: {heroes: *elephant}, script: {orders: *trample}}
    expect: [{event: refused}]

  - name: A Large foe that it only half covers is not trampled
    scenario:
      creatures: {foe: {size: large}}
      sides: {heroes: *elephant, foes: [{name: Foe, creature: foe, at: [6, 3]}]}
      script: {orders: *trample}
    expect: [{event: move, to: [16, 1]}]
    never: [{event: damage, target: Foe}]

  # Rock catching
  - name: A giant catches one rock a round on a Reflex save of 15
    scenario:
      sides: &giant
        heroes: [{name: Hero, creature: thrower, at: [0, 2]}]
        foes: [{name: Foe, creature: hill_giant, at: [6, 2], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15, 15], Foe: [12, 11]}
        orders: {Hero: {1: [&rock {attack: {target: Foe, using: rock}}, *rock], 2: [*rock]}}
    expect:
      - {event: save, actor: Foe, dc: 15, bonus: 3, success: true, round: 1}
      - {event: attack, round: 1}
      - {event: damage, round: 1}
      - {event: save, success: false, round: 2}
      - {event: damage, round: 2}
    count: [{of: {event: damage}, is: 2}]

  - name: A stone giant has +4 on that save, and catches the heat of a fire giant's rock too
    scenario:
      sides:
        heroes: [{name: Hero, creature: fire_giant, at: [0, 2], archetype: idle}]
        foes: [{name: Foe, creature: stone_giant, at: [8, 2], archetype: idle}]
      script: {rolls: {Hero: [19], Foe: [5]}, orders: {Hero: {1: [*rock]}}}
    expect: [{event: save, bonus: 10, success: true}]
    never: [{event: damage}]

  - name: A flat-footed giant catches nothing
    scenario: {sides: *giant, script: {initiative: [Hero], rolls: {Hero: [15]}, orders: {Hero: {1: [*rock]}}}}
    expect: [{event: damage}]
    never: [{event: save}]

  - name: It does not catch a javelin
    scenario: {sides: *giant, script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, using: javelin}]}}}}
    expect: [{event: damage}]
    never: [{event: save}]

  # The captivating song
  - name: One who fails a Will save of 16 walks to the harpy and does nothing there
    scenario:
      creatures: {foe: {weapons: [cudgel], archetype: average}}
      sides: {heroes: &harpy [{name: Hero, creature: harpy, at: [0, 2], archetype: idle}]}
      max_rounds: 3
      script:
        initiative: [Hero]
        rolls: {Foe: [15]}
        orders: {Hero: {1: [&sing {use_special: captivating_song}], 2: [concentrate], 3: [concentrate]}}
    expect: [{event: save, save: will, dc: 16, success: false}, {event: move, actor: Foe, feet: 25}]
    never: [{event: attack}]

  - name: It lasts a round after the singing stops
    scenario:
      sides: {heroes: *harpy}
      max_rounds: 4
      script: {initiative: [Hero], rolls: {Foe: [15]}, orders: {Hero: {1: [*sing]}}}
    expect:
      - {event: stop_concentrating, round: 2}
      - {event: condition, condition: captivated, active: false, round: 3}

  - name: One who saves is safe from that harpy's song
    scenario:
      sides: {heroes: *harpy}
      max_rounds: 2
      script: {rolls: {Foe: [16]}, orders: {Hero: {1: [*sing], 2: [*sing]}}}
    count: [{of: {event: save}, is: 1}]

  - name: It takes allies and reaches far, but not harpies, the deaf or the mindless
    scenario:
      sides:
        heroes: [{name: Hero, creature: harpy, at: [0, 2], archetype: idle}, {name: Ally, creature: foe, at: [0, 4]}]
        foes:
          - {name: Foe, creature: foe, at: [44, 2]}
          - {name: Deaf, creature: foe, at: [5, 0], conditions: [deafened]}
          - {name: Rival, creature: harpy, at: [5, 2], archetype: idle}
          - {name: Zombie, creature: zombie, at: [5, 4], archetype: idle}
      script: {orders: {Hero: {1: [*sing]}}}
    count: [{of: {event: save}, is: 2}, {of: {event: save, actor: Ally}, is: 1}, {of: {event: save, actor: Foe}, is: 1}]

  # Fog
  - name: An adult white dragon has three fog clouds
    scenario:
      sides: {heroes: [{name: Hero, creature: adult_white_dragon, at: [0, 2], archetype: idle}]}
      max_rounds: 4
      script: {orders: {Hero: {1: &fog [use_special: {special: fog_cloud, at: [20, 3]}], 2: *fog, 3: *fog, 4: *fog}}}
    expect: [{event: zone, active: true}, {event: refused, round: 4}]

  # Smiting
  - name: A smite adds Charisma to hit and level to damage, for one swing
    scenario:
      creatures: &evil {foe: {tags: [evil]}}
      sides: &paladin {heroes: [{name: Hero, creature: paladin, at: [5, 2]}]}
      script: &smite {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [use_special: smite_evil, full_attack: Foe]}}}
    expect: [{event: attack, bonus: 9}, {event: damage, amount: 13}, {event: attack, bonus: 1}, {event: damage, amount: 7}]

  - name: A miss spends it
    scenario:
      creatures: *evil
      sides: *paladin
      script: {rolls: {Hero: [1, 15]}, orders: {Hero: {1: [use_special: smite_evil, full_attack: Foe]}}}
    expect: [{event: damage, amount: 7}]

  - name: It does nothing to one who is not evil
    scenario: {sides: *paladin, script: *smite}
    expect: [{event: attack, bonus: 6}]
    count: [{of: {event: damage, amount: 7}, is: 2}]

  - name: A sixth-level paladin has two
    scenario:
      sides: *paladin
      max_rounds: 3
      script: {orders: {Hero: {1: &once [use_special: smite_evil], 2: *once, 3: *once}}}
    expect: [{event: refused, round: 3}]

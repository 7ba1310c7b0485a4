# The smaller clauses of celestials, fiends and other outsiders.
common:
  creatures:
    # It has AC 10, +10 to hit and to grapple, no bonus on saves, and a sword that always deals 11.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword: {damage: 11}], archetype: idle}
    # The same, Small, with +0 to grapple.
    runt: {size: small, hit_dice: 10d10, hp: 300, base_attack: 4, archetype: idle}
    fist: {extends: solar, missing: [], weapons: []}
    spirit: {type: undead, tags: [incorporeal], hit_dice: 10d12, hp: 300, specials: [incorporeal], archetype: idle}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: An archon under a dimensional anchor cannot teleport
    scenario:
      creatures: {hero: {caster: {level: 20, ability: int}, abilities: {int: 14}, spells: [dimensional_anchor]}}
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: lantern_archon, at: [9, 0], archetype: idle}]
      script:
        initiative: [Hero, Monster]
        rolls: {Hero: [15]}
        orders:
          Hero: {1: [cast: {spell: dimensional_anchor, target: Monster}]}
          Monster: {1: [use_special: {special: archon_teleport, at: [20, 5]}]}
    expect: [{event: refused, actor: Monster}]
    never: [{event: move, actor: Monster}]

  - name: A hound archon hero casts no spell in the shape of a wolf
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: hound_archon_hero, at: [12, 0], archetype: idle}]
      max_rounds: 2
      script: {orders: {Monster: {1: [use_special: hound_archon_change_shape], 2: [cast: divine_favor]}}}
    expect: [{event: form}, {event: refused, actor: Monster, round: 2}]

  - name: A trumpet archon that has lost its sword has no trumpet
    scenario:
      specials: {snatch_away: {affects: target, range: 100, effects: [{switches: [drops_held], rounds: 0}]}}
      creatures: {hero: {specials: [snatch_away]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: trumpet_archon, at: [9, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [19]}
        orders:
          Monster: {1: [use_special: archon_trumpet], 2: [use_special: archon_trumpet]}
          Hero: {1: [use_special: {special: snatch_away, target: Monster}]}
    expect: [{event: save, dc: 19, success: true}, {event: drop, actor: Monster}, {event: refused, round: 2}]

  - name: A solar's slam is epic, and so magic
    scenario:
      creatures: {hero: {damage_reduction: {amount: 100, except: [magic]}}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: fist, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: {target: Hero, using: slam}]}}}
    expect: [{event: damage, target: Hero, amount: {min: 15, max: 29}}]    # 2d8+13

  - name: A pit fiend's constriction is evil, as its tail is
    scenario:
      creatures: {hero: {damage_reduction: {amount: 100, except: [evil]}, immunities: [fear]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: pit_fiend, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [10, 10], Hero: [2]}, orders: {Monster: {1: [attack: {target: Hero, using: tail_slap}]}}}
    expect: [{event: contest, success: true}, {event: damage, target: Hero, amount: {min: 28, max: 42}}]    # 2d8+26

  - name: A barbed devil's barbs slash too
    scenario:
      creatures: {hero: {damage_reduction: {amount: 100, except: [slashing]}}}
      sides: &barbed
        heroes: [*hero]
        monsters: [{name: Monster, creature: barbed_devil, at: [1, 0], archetype: idle}]
      script: &strikes {initiative: [Hero, Monster], rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, target: Hero, amount: {min: 7, max: 14}}]

  - name: They do not reach one with a spiked chain
    scenario: {creatures: {hero: {weapons: [spiked_chain]}}, sides: *barbed, script: *strikes}
    expect: [{event: attack, hit: true}]
    never: [{event: damage, target: Hero}]

  - name: An ice devil's slow ends haste in place of slowing, on a failed save
    scenario:
      creatures: {hero: {immunities: [fear]}}
      sides:
        heroes: [{<<: *hero, spells: [haste]}]
        monsters: [{name: Monster, creature: ice_devil, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Monster: [10, 10], Hero: [2, 2]}, orders: {Monster: {1: [attack: Hero], 2: [attack: Hero]}}}
    expect:
      - {event: save, dc: 23, success: false}
      - {event: effect, effect: haste, active: false, round: 1}
      - {event: condition, condition: slowed, active: true, round: 2}
    never: [{event: condition, condition: slowed, round: 1}]

  - name: An imp has a boar's ferocity in that form
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 18, tags: [silver]}]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: imp, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Hero: [15]}
        orders: {Monster: {1: [use_special: imp_alternate_form], 2: [attack: Hero]}, Hero: {1: [attack: Monster]}}
    expect: [{event: damage, target: Monster, hp: {max: -1}}, {event: attack, actor: Monster, using: gore, round: 2}]

  - name: A ravid's tail lashes an incorporeal undead creature for 2d10
    scenario:
      sides:
        heroes: [&spirit {name: Hero, creature: spirit, at: [0, 0]}]
        monsters: [{name: Monster, creature: ravid, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15, 15]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: attack, actor: Monster, bonus: 4}, {event: attack, actor: Monster, bonus: 2}]
    count: [{of: {event: damage, source: Monster, parts: [{dice: 2d10, type: positive}]}, is: 2}]

  - name: An arrowhawk's ray hurts the incorporeal half of the time
    fights: 400
    scenario:
      sides:
        heroes: [*spirit]
        monsters: [{name: Monster, creature: adult_arrowhawk, at: [6, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    share: [{of: {event: damage, target: Hero}, is: {min: 0.42, max: 0.58}}]

  - name: A ghaele that has become a globe always hurts the incorporeal
    fights: 20
    scenario:
      creatures: {spirit: {immunities: [gaze]}}
      sides:
        heroes: [*spirit]
        monsters: [{name: Monster, creature: ghaele, at: [6, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [use_special: ghaele_alternate_form], 2: [attack: Hero]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 2d12}]}]

  - name: A noble salamander that holds a Medium foe cannot hold another
    scenario:
      sides:
        heroes: [*hero, {name: Other, creature: runt, at: [0, 2]}]
        monsters: [{name: Monster, creature: noble_salamander, at: [2, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15], Hero: [2]}
        orders: {Monster: {1: [attack: {target: Hero, using: tail_slap}], 2: [use_special: {special: salamander_coil, target: Other}]}}
    expect: [{event: condition, target: Hero, condition: grappling}, {event: refused, round: 2}]

  - name: A nightmare's smoke lasts a round, and each faces it once at DC 16
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 4]}, {name: Other, creature: hero, at: [9, 4]}]
        monsters: [{name: Monster, creature: nightmare, at: [10, 4], archetype: idle}]
      script:
        rolls: {Hero: [15], Other: [16]}
        orders:
          Monster: {1: [use_special: {special: nightmare_smoke, at: [7, 4]}]}
          Hero: {1: [move: [7, 4]]}
          Other: {1: [step: [8, 4]]}
    expect: [{event: save, actor: Hero, dc: 16, success: false}, {event: condition, target: Hero, condition: in_nightmare_smoke}]
    count: [{of: {event: save, actor: Other}, is: 1}]

  - name: A barghest as a wolf has a speed of 50 feet, and a bite that trips
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: barghest, at: [11, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [10, 15], Hero: [2]}
        orders: {Monster: {1: [use_special: barghest_change_shape], 2: [move: [1, 0], attack: Hero]}}
    expect:
      - {event: move, feet: 50}
      - {event: attack, using: bite, bonus: 9}
      - {event: damage, parts: [{dice: 1d6+3}]}
      - {event: condition, target: Hero, condition: prone}

  - name: A couatl grabs and constricts a foe that is two sizes larger
    scenario:
      creatures: {hero: {size: gargantuan, base_attack: 0, immunities: [poison]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: couatl, at: [4, 0], archetype: idle}]
      script: {rolls: {Monster: [10, 10], Hero: [2]}, orders: {Monster: {1: [attack: Hero]}}}
    expect:
      - {event: contest, bonus: 17, success: true}
      - {event: condition, target: Hero, condition: grappling}
      - {event: damage, target: Hero, parts: [{dice: 2d8+6}]}

  - name: An avoral's fear aura leaves it its full attack
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: avoral, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [17]}, orders: {Monster: {1: [use_special: avoral_fear_aura, full_attack: Hero]}}}
    expect: [{event: save, dc: 17, success: true}]
    count: [{of: {event: attack, actor: Monster}, is: 2}]

  - name: A planetar's earthquake has its printed DC of 24
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: planetar, at: [25, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: earthquake, variant: small, at: [1, 1]}]}}}
    expect: [{event: save, actor: Hero, dc: 24}]

  - name: An archon that moves up to a summoned creature which it kept out loses that barrier
    scenario:
      sides:
        heroes: [{<<: *hero, conditions: [kept_from_circle]}]
        monsters: [{name: Monster, creature: lantern_archon, at: [3, 0], archetype: idle}]
      script: {orders: {Monster: {1: [step: [2, 0]]}}}
    expect: [{event: move, actor: Monster}, {event: condition, target: Monster, condition: past_its_barrier}]

  - name: An erinyes provokes by throwing its rope
    scenario:
      creatures: {hero: {feats: [combat_reflexes]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: erinyes, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: erinyes_rope, target: Hero}]}}}
    expect: [{event: attack, actor: Hero}, {event: attack, actor: Monster}]

  - name: First aid for a bearded devil's wound is DC 16
    scenario:
      sides:
        heroes: [*hero, {name: Medic, creature: hero, at: [0, 1]}]
        monsters: [{name: Monster, creature: bearded_devil, at: [2, 0], archetype: idle}]
      script:
        initiative: [Monster, Hero, Medic]
        rolls: {Monster: [15]}
        orders: {Monster: {1: [attack: Hero]}, Medic: {1: [stabilize: Hero]}}
    expect: [{event: check, actor: Medic, dc: 16}]

  - name: A lillend's countersong is a second save at +14
    scenario:
      specials: {test_screech: {tags: [sonic], affects: target, range: 60, save: {will: negates, dc: 20}, effects: [condition: shaken]}}
      creatures: {hero: {specials: [test_screech]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: lillend, at: [5, 0], archetype: idle}]
      script:
        rolls: {Monster: [2, 6]}
        orders:
          Monster: {1: [use_special: {special: bardic_music, variant: countersong}]}
          Hero: {1: [use_special: {special: test_screech, target: Monster}]}
    expect: [{event: save, actor: Monster, bonus: 14, success: true}]

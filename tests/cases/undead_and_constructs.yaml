# The less usual clauses of undead, constructs, oozes and plants.
common:
  creatures:
    played_nightcrawler: {extends: nightcrawler, missing: []}
    # It has +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      caster: {level: 10, ability: int}
      abilities: {int: 16}
      spells: [test_fire, test_shock, cure_light_wounds, disintegrate]
      specials: [test_breath]
      archetype: idle
  spells:
    test_fire: {level: 1, affects: target, range: 60, spell_resistance: true, effects: [{damage: 18, type: fire}]}
    test_shock: {level: 1, affects: target, range: 60, spell_resistance: true, effects: [{damage: 11, type: electricity}]}
  specials:
    test_breath: {affects: target, range: 60, effects: [{damage: 22, type: acid}]}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  - name: A shadow kills one whom it leaves with no Strength
    scenario:
      creatures: {hero: {abilities: {str: 1}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: condition, target: Hero, condition: dead}]

  - name: A shadow does not kill one who has Strength left
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    never: [{event: condition, condition: dead}]

  - name: A wraith's drain is DC 14, and gives it temporary hit points
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: wraith, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15], Hero: [13]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 14, success: false}, {event: effect, target: Monster, effect: wraith_drain}]

  - name: An allip's babble is DC 16, and a save holds for the fight
    scenario:
      max_rounds: 3
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: allip, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [16]}}
    count: [{of: {event: save, dc: 16}, is: 1}]

  - name: A mohrg's tongue paralyzes at DC 17
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: mohrg, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [5], Hero: [16]}, orders: {Monster: {1: [attack: {target: Hero, using: touch}]}}}
    expect: [{event: save, dc: 17}, {event: condition, target: Hero, condition: paralyzed}]

  - name: A devourer's trap deals no damage, and kills at DC 19
    scenario:
      creatures: {devourer: {extends: devourer, missing: []}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: devourer, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [5], Hero: [18]}, orders: {Monster: {1: [attack: {target: Hero, using: slam}]}}}
    expect: [{event: save, dc: 19}, {event: condition, target: Hero, condition: dead}]
    never: [{event: damage}]

  - name: Mummy rot takes its first toll after a minute
    scenario:
      max_rounds: 12
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: mummy, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [5], Hero: [20, 2]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 16, success: false}, {event: ability_damage, target: Hero, round: 11}]

  - name: Fire heals an iron golem by a third
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: iron_golem, at: [6, 0], archetype: idle, hp: 50}]
      script: {orders: {Hero: {1: [cast: {spell: test_fire, target: Monster}]}}}
    expect: [{event: heal, target: Monster, amount: 6}]

  - name: Lightning slows an iron golem, and does not hurt it
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: iron_golem, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_shock, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: slowed}]
    never: [{event: damage}]

  - name: Lightning of 11 heals a flesh golem by 3
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: flesh_golem, at: [6, 0], archetype: idle, hp: 50}]
      script: {orders: {Hero: {1: [cast: {spell: test_shock, target: Monster}]}}}
    expect: [{event: heal, target: Monster, amount: 3}]

  - name: An acid breath of 22 heals a clay golem by 7
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [6, 0], archetype: idle, hp: 50}]
      script: {orders: {Hero: {1: [use_special: {special: test_breath, target: Monster}]}}}
    expect: [{event: heal, target: Monster, amount: 7}]
    never: [{event: damage}]

  - name: Disintegrate slows a clay golem
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [6, 0], archetype: idle}]
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [cast: {spell: disintegrate, target: Monster}]}}}
    expect: [{event: damage, target: Monster}, {event: condition, target: Monster, condition: slowed}]

  - name: A clay golem cannot haste itself in the first round
    scenario:
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: clay_golem_haste], 2: [use_special: clay_golem_haste]}}}
    expect: [{event: refused, round: 1}]
    never: [{event: refused, round: 2}]

  - name: A greater stone golem's slow is DC 31
    scenario:
      creatures: {greater_stone_golem: {extends: greater_stone_golem, missing: []}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: greater_stone_golem, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: stone_golem_slow]}}}
    expect: [{event: save, dc: 31}]

  - name: A retriever fires one ray a round, even if it misses
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: retriever, at: [6, 0], archetype: idle}]
      script: {rolls: {Monster: [1]}, orders: {Monster: {1: [use_special: {special: retriever_fire_ray, target: Hero}, use_special: {special: retriever_cold_ray, target: Hero}]}}}
    expect: [{event: attack, actor: Monster}, {event: refused}]

  - name: A marut's fists are DC 31
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: marut, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [5, 5], Hero: [5, 5]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: save, dc: 31}, {event: condition, condition: deafened}, {event: save, dc: 31}, {event: condition, condition: blinded}]

  - name: Wood takes 5 off a blow
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: large_animated_object, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 6}]

  - name: An elder black pudding's acid is DC 29
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: elder_black_pudding, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [10, 19]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: save, dc: 29}, {event: lose_gear}]

  - name: An assassin vine's plants hold at DC 13
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: assassin_vine, at: [6, 0], archetype: idle}]
      script: {rolls: {Hero: [12]}}
    expect: [{event: save, dc: 13}, {event: condition, target: Hero, condition: stuck}]

  - name: A shield guardian guards its master and takes half of the damage
    scenario:
      creatures: {master: {hit_dice: 10d10, hp: 100, items: [shield_guardian_amulet]}, hero: {weapons: [longsword: {damage: 12}]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters:
          - {name: Monster, creature: master, at: [1, 0], archetype: idle}
          - {name: Guardian, creature: shield_guardian, at: [2, 0], archetype: idle}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, ac: 12}, {event: damage, target: Guardian, amount: 6}, {event: damage, target: Monster, amount: 6}]

  - name: What heals an unhurt iron golem absorbs a later blow
    scenario:
      creatures: {iron_golem: {extends: iron_golem, switches: [no_opportunities]}, hero: {weapons: [longsword: {damage: 10, tags: [adamantine]}], bonuses: {attack: 5}}}
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: iron_golem, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [10, 19]}, orders: {Hero: {1: [cast: {spell: test_fire, target: Monster}], 2: [attack: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 10, hp: 125}]

  - name: A flesh golem's chance to go berserk is 3% in the third round
    scenario:
      max_rounds: 3
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: flesh_golem, at: [9, 0], archetype: idle}]
    expect: [{event: chance, percent: 1, round: 1}, {event: chance, percent: 3, round: 3}]

  - name: Healing a clay golem's wound takes a check against 26
    scenario:
      creatures: {clay_golem: {extends: clay_golem, switches: [no_opportunities]}}
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [5]}, orders: {Monster: {1: [attack: Hero]}, Hero: {2: [cast: {spell: cure_light_wounds, target: Hero}]}}}
    expect: [{event: check, dc: 26}]

  - name: Lightning splits an ochre jelly
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: ochre_jelly, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_shock, target: Monster}]}}}
    expect: [{event: summon, split: true}]

  - name: Each of two shocks raises a shambling mound's Constitution
    scenario:
      creatures: {hero: {spells: {test_shock: 2}}}
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shambling_mound, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [&shock {cast: {spell: test_shock, target: Monster}}], 2: [*shock]}}}
    count: [{of: {event: use_special, special: shambler_shock}, is: 2}, {of: {event: effect, active: false}, is: 0}]

  - name: An animated rug blinds a foe two sizes larger
    scenario:
      creatures: {rug: {extends: tiny_animated_object, templates: [sheet_object]}, hero: {base_attack: 0}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: rug, at: [1, 0]}]
      script: {rolls: {Monster: [19, 20], Hero: [1, 1]}}
    expect: [{event: condition, target: Hero, condition: blinded}]

  - name: An animated iron object takes 10 less from a blow
    scenario:
      creatures:
        statue: {extends: large_animated_object, templates: [iron_object, two_legged_object]}
        hero: {weapons: [longsword: {damage: 12}]}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: statue, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 2}]

  - name: A ghost's malevolence is DC 15 and its Charisma, and the ghost goes inside
    scenario:
      creatures: {spirit: {hit_dice: 5d10, templates: [ghost], specials: [ghost_malevolence]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Far, creature: hero, at: [5, 0]}]
        monsters: [{name: Monster, creature: spirit, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [2]}, orders: {Monster: {1: [use_special: {special: ghost_malevolence, target: Hero}]}}}
    expect: [{event: save, dc: 17, success: false}, {event: move, actor: Monster}]

  - name: An inevitable's fast healing does not mend a chaotic wound
    scenario:
      creatures: {hero: {base_attack: 30, weapons: [longsword: {damage: 12, tags: [chaotic]}]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: kolyarut, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster], 2: [end_turn]}}}
    expect: [{event: damage, target: Monster, amount: 12}]
    never: [{event: heal}]

  - name: A kolyarut's ray gives the undead temporary hit points
    scenario:
      sides:
        heroes: [{name: Hero, creature: zombie, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: kolyarut, at: [5, 0], archetype: idle}]
      script:
        rolls: {Monster: [10]}
        orders: {Monster: {1: [use_special: {special: kolyarut_enervation_ray, target: Hero}]}}
    expect: [{event: effect, target: Hero, effect: kolyarut_enervation_ray, active: true}]

  - name: A rend does nothing to the incorporeal
    scenario:
      creatures: {hero: {weapons: [], natural_weapons: [claw: {count: 2, on_hit: [rend]}], specials: [rend]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: wraith, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [full_attack: Monster]}}}
    fights: 12
    never: [{event: damage, target: Monster}]

  - name: A stone golem takes 10 less from a sword
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: stone_golem, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, amount: 1}]

  - name: Stone to flesh takes away the defences of a stone golem
    scenario:
      creatures: {hero: {spells: [stone_to_flesh: {action: free}]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: stone_golem, at: [1, 0], archetype: idle}]
      script:
        rolls: {Hero: [10, 18]}
        orders: {Hero: {1: [cast: {spell: stone_to_flesh, target: Monster}, attack: Monster]}}
    expect: [{event: damage, amount: 11}]

  - name: Transmute rock to mud slows a stone golem
    scenario:
      creatures: {hero: {spells: [transmute_rock_to_mud]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: greater_stone_golem, at: [8, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: transmute_rock_to_mud, variant: golem, target: Monster}]}}}
    expect: [{event: condition, condition: slowed}]

  - name: Transmute mud to rock heals a stone golem in full
    scenario:
      creatures: {hero: {spells: [transmute_mud_to_rock]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: stone_golem, at: [8, 0], archetype: idle, hp: 7}]
      script: {orders: {Hero: {1: [cast: {spell: transmute_mud_to_rock, variant: golem, target: Monster}]}}}
    expect: [{event: heal, amount: 100}]

  - name: A flaming sword slows a flesh golem
    scenario:
      creatures: {hero: {weapons: [longsword: {enhancement: 1, extra_damage: {fire: 1d6}}]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: flesh_golem, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: condition, condition: slowed}]

  - name: An assassin vine has no eyes to meet a gaze
    scenario:
      creatures: {hero: {specials: [death_gaze]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: assassin_vine, at: [5, 0], archetype: idle}]
      script: {}
    never: [{event: save, actor: Monster}]

  - name: Fear does not touch the madness of an allip
    scenario:
      creatures: {hero: {spells: [test_fear]}}
      spells: {test_fear: {level: 1, tags: [fear, mind_affecting], affects: target, range: 100, effects: [condition: shaken]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: allip, at: [16, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_fear, target: Monster}]}}}
    never: [{event: ability_damage}]

  - name: The undead near a nightshade have +2 damage
    scenario:
      creatures: {hero: {type: undead, abilities: {con: none}, strikes_as: [magic, silver], base_attack: 20, weapons: [club: {damage: 11}]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: played_nightcrawler, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, amount: 13}]

  - name: Remove curse needs a check against mummy rot
    scenario:
      creatures: {hero: {spells: [remove_curse]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Monster, creature: hero, at: [1, 0], conditions: [rotting]}]
        monsters: [{name: Far, creature: hero, at: [19, 0]}]
      script: {rolls: {Hero: [9]}, orders: {Hero: {1: [cast: {spell: remove_curse, target: Monster}]}}}
    expect: [{event: check, dc: 20, success: false}]

# Finer clauses of magical beasts, aberrations, oozes, plants and swarms.
common:
  creatures:
    played_roper: {extends: roper, missing: [], tags: [chaotic, evil, roper]}
    # It has +10 to hit and to grapple, AC 10, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      archetype: idle
    mage: {extends: hero, caster: {level: 15, ability: int}, abilities: {int: 20}}
  rules: {massive_damage: 0}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A chimera breathes in place of its dragon's bite, and makes its other four attacks
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [&monster {name: Monster, creature: chimera, at: [1, 0], archetype: idle}]
      script:
        rolls: {Monster: [10, 1, 1, 1]}
        orders:
          Monster: {1: [use_special: {special: fire_breath, at: [0, 0]}, use_special: {special: chimera_maul, target: Hero}]}
    expect:
      - {event: save, dc: 17}
      - {event: attack, using: bite, bonus: 12}
      - {event: damage, parts: [{dice: 1d8+4}]}
      - {event: attack, using: gore, bonus: 12}
      - {event: attack, using: claw, bonus: 10}
    count: [{of: {event: attack}, is: 4}]

  - name: A blue chimera breathes lightning for 40 feet
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: blue_chimera, at: [8, 0]}]}
      script:
        orders:
          Monster: {1: [use_special: {special: lightning_breath, target: Hero}]}
    expect: [{event: save, dc: 17}, {event: damage, parts: [{dice: 3d8, type: electricity}]}]

  - name: A cloaker's moan unnerves one who comes within 60 feet later, and a wound does not stop it
    scenario:
      sides:
        heroes: [{<<: *hero, creature: mage, at: [16, 0]}, {name: Near, creature: hero, at: [8, 5]}]
        monsters: [{<<: *monster, creature: cloaker}]
      creatures: {mage: {spells: [magic_missile]}}
      max_rounds: 3
      script:
        rolls: {Monster: [1]}
        orders:
          Monster: {1: [use_special: cloaker_unnerve], 2: [concentrate], 3: [concentrate]}
          Hero: {2: [move: [12, 0], cast: {spell: magic_missile, target: Monster}], 3: [move: [16, 0]]}
    expect:
      - {event: condition, target: Hero, condition: unnerved, active: true, round: 2}
      - {event: condition, target: Hero, condition: unnerved, active: false, round: 3}
    never: [{event: stop_concentrating}]

  - name: A cloaker's trance ends with its moan
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: cloaker}]}
      max_rounds: 8
      script:
        rolls: {Hero: [14]}
        orders:
          Monster:
            {1: [use_special: cloaker_unnerve], 2: [concentrate], 3: [concentrate], 4: [concentrate],
             5: [concentrate], 6: [concentrate], 7: [concentrate], 8: [end_turn]}
    expect:
      - {event: save, dc: 15, success: false, round: 7}
      - {event: condition, condition: helpless, active: true, round: 7}
      - {event: condition, condition: helpless, active: false, round: 8}

  - name: The deaf are safe from a cloaker's moan
    scenario:
      sides:
        heroes: [{<<: *hero, conditions: [deafened]}, {name: Far, creature: hero, at: [5, 0]}]
        monsters: [{<<: *monster, creature: cloaker}]
      script: {orders: {Monster: {1: [use_special: cloaker_fear]}}}
    expect: [{event: save, actor: Far}]
    never: [{event: save, actor: Hero}]

  - name: A destrachan shatters a suit, a shield and a sword, each on its own save
    scenario:
      creatures: {hero: {armor: [chainmail, heavy_steel_shield]}}
      sides: &harmonics {heroes: [*hero], monsters: [{<<: *monster, creature: destrachan, at: [3, 0]}]}
      script:
        rolls: {Hero: [14, 14, 14]}
        orders: &shatter {Monster: {1: [use_special: {special: destrachan_shatter, variant: metal_around}]}}
    count: [{of: {event: save, dc: 15}, is: 3}, {of: {event: lose_gear}, is: 3}]

  - name: Full plate, with its 40 hit points, outlasts a destrachan's first blast
    scenario:
      creatures: {hero: {armor: [full_plate]}}
      sides: *harmonics
      script: {rolls: {Hero: [14, 15]}, orders: *shatter}
    expect: [{event: gear_damage, amount: 30, hp: 10}]
    never: [{event: lose_gear}]

  - name: Silence can be cast on a yrthak, and blinds it
    scenario:
      creatures: {mage: {spells: [silence]}}
      sides: {heroes: [{<<: *hero, creature: mage}], monsters: [{<<: *monster, creature: yrthak, at: [10, 0]}]}
      script: {rolls: {Monster: [1]}, orders: {Hero: {1: [cast: {spell: silence, variant: foe, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: out_of_earshot}]

  - name: A phasm that changes form twice loses its +4 only once
    scenario:
      creatures: {hero: {specials: [lightning_breath]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: phasm, at: [5, 0]}]}
      max_rounds: 2
      script:
        orders:
          Monster: {1: [use_special: {special: phasm_form, variant: griffon}], 2: [use_special: {special: phasm_form, variant: troll}]}
          Hero: {2: [use_special: {special: lightning_breath, target: Monster}]}
    expect: [{event: save, actor: Monster, bonus: 7}]    # base 5, and a troll's Dexterity of 14

  - name: A will-o'-wisp finds its way out of a maze three times in twenty
    fights: 300
    scenario:
      creatures: {mage: {spells: [maze]}}
      sides:
        heroes: [{<<: *hero, creature: mage}]
        monsters: [{<<: *monster, creature: will_o_wisp, at: [5, 0]}, {name: Far, creature: hero, at: [25, 0]}]
      script: {initiative: [Hero, Monster], orders: {Hero: {1: [cast: {spell: maze, target: Monster}]}}}
    expect: [{event: condition, condition: banished, active: true}]
    share: [{of: {event: condition, condition: banished, active: false}, is: {min: 0.08, max: 0.23}}]

  - name: Remove curse frees an aboleth's slave
    scenario:
      creatures: {fish: {extends: aboleth, missing: []}, mage: {spells: [remove_curse]}}
      sides:
        heroes: [*hero, {name: Priest, creature: mage, at: [0, 1]}]
        monsters: [{<<: *monster, creature: fish, at: [5, 0]}]
      script:
        initiative: [Monster, Priest, Hero]
        rolls: {Hero: [2], Priest: [15]}
        orders:
          Monster: {1: [use_special: {special: aboleth_enslave, target: Hero}]}
          Priest: {1: [cast: {spell: remove_curse, target: Hero}]}
    expect: [{event: obey}, {event: break_control}]

  - name: A stirge is never sated by one who has no blood
    scenario:
      creatures: {hero: {type: undead, abilities: {con: none}}}
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: stirge, at: [1, 0]}]}
      max_rounds: 6
      script: {rolls: {Monster: [15]}}
    expect: [{event: condition, condition: stirge_attached}]
    never: [{event: condition, condition: stirge_sated}]

  - name: The shock of two lizards leaves a third its action
    scenario:
      sides:
        heroes: [*hero]
        monsters:
          - {<<: *monster, creature: shocker_lizard}
          - {<<: *monster, name: Second, creature: shocker_lizard, at: [2, 0]}
          - {<<: *monster, name: Third, creature: shocker_lizard, at: [4, 0]}
      script: {orders: {Monster: {1: [use_special: {special: shocker_lethal_shock, variant: two, target: Second}]}, Third: {1: [end_turn]}}}
    count: [{of: {event: condition, condition: discharged, active: true}, is: 1}, {of: {event: save, actor: Hero, dc: 12}, is: 1}]

  - name: An ankheg's hold deals the acid of its bite
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ankheg}]}
      max_rounds: 2
      script: {rolls: {Monster: [10, 19, 19], Hero: [1, 1]}, orders: {Monster: {1: [attack: Hero], 2: [grapple: Hero]}}}
    count: [{of: {event: damage, parts: [{dice: 1d4, type: acid}]}, is: 2}]

  - name: A black pudding's acid does nothing to an earth elemental
    scenario:
      creatures: {hero: {type: elemental, tags: [earth]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: black_pudding}]}
      script: {rolls: {Monster: [10, 1], Hero: [19]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, parts: [{dice: 2d6+4}, {type: acid, dealt: 0}]}]

  - name: A cut at a roper's strand provokes nothing, has +4, and frees the cutter
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: played_roper, at: [1, 0], archetype: average}]}
      creatures: {hero: {base_saves: {fort: 20}}}
      script:
        rolls: {Monster: [10, 1], Hero: [10, 19]}
        orders: {Monster: {1: [attack: {target: Hero, using: strand}, end_turn]}, Hero: {1: [sunder: Monster]}}
    expect:
      - {event: contest, bonus: 14, success: true}
      - {event: condition, condition: stranded, active: false}
    never: [{event: attack, using: bite}, {event: damage}]

  - name: A thrown web passes through the incorporeal
    scenario:
      sides: {heroes: [{<<: *hero, creature: shadow, archetype: idle}], monsters: [{<<: *monster, creature: aranea, at: [2, 0]}]}
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [attack: {target: Hero, using: snare}]}}}
    never: [{event: condition, condition: stuck}]

  - name: A remorhaz's awesome blow is its one attack, at -4
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: remorhaz}]}
      script:
        rolls: {Monster: [1]}
        orders: {Monster: {1: [use_special: {special: awesome_strike, target: Hero}, attack: Hero]}}
    expect: [{event: attack, bonus: 9}, {event: refused}]

  - name: A dimensional anchor stops a blink dog's blinking and its jump
    scenario:
      creatures: {mage: {spells: [dimensional_anchor]}}
      sides: {heroes: [{<<: *hero, creature: mage}], monsters: [{<<: *monster, creature: blink_dog, at: [5, 0]}]}
      max_rounds: 2
      script:
        rolls: {Hero: [15]}
        orders:
          Monster: {1: [use_special: blink_dog_blink], 2: [use_special: {special: blink_dog_jump, at: [9, 0]}]}
          Hero: {1: [cast: {spell: dimensional_anchor, target: Monster}]}
    expect: [{event: condition, condition: blinking, active: false}, {event: refused, round: 2}]

  - name: An assassin vine's plants catch one who walks in among them
    scenario:
      sides: {heroes: [{<<: *hero, at: [10, 0]}], monsters: [{<<: *monster, creature: assassin_vine}]}
      script: {rolls: {Hero: [12]}, orders: {Hero: {1: [move: [6, 0]]}}}
    expect: [{event: save, dc: 13, success: false}, {event: condition, condition: stuck}]
    never: [{event: move, to: [6, 0]}]

  - name: A tendriculos that holds a foe in its mouth does not bite again for a tendril's hit
    scenario:
      sides: &mound {heroes: [*hero], monsters: [{<<: *monster, creature: tendriculos}]}
      script: {rolls: {Monster: [10, 19, 15, 15], Hero: [1]}, orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: damage, parts: [{dice: 2d8+9}]}, is: 1}]

  - name: A tendriculos bites one that a tendril grabs
    scenario:
      sides: *mound
      script: {rolls: {Monster: [10, 19], Hero: [1]}, orders: {Monster: {1: [attack: {target: Hero, using: tendril}]}}}
    count: [{of: {event: damage, parts: [{dice: 2d8+9}]}, is: 1}]

  - name: A swarm that cannot act does no harm
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: rat_swarm, at: [0, 0], conditions: [dazed]}]}
    never: [{event: damage}]

  - name: One whom a choker holds cannot use a wand
    scenario:
      creatures: {hero: {items: [wand_of_magic_missile]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: choker}]}
      max_rounds: 2
      script:
        initiative: [Hero, Monster]
        rolls: {Monster: [10, 19], Hero: [1]}
        orders:
          Monster: {1: [attack: Hero]}
          Hero: {1: [&wand {use_item: {item: wand_of_magic_missile, target: Monster}}], 2: [*wand]}
    never: [{event: damage, target: Monster, round: 2}]

  - name: A dragonne under a ward still exhausts those within 30 feet
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: dragonne, spells: [protection_from_evil]}]}
      script: {rolls: {Hero: [14]}, orders: {Monster: {1: [use_special: dragonne_roar]}}}
    expect: [{event: condition, target: Hero, condition: exhausted}]

  - name: A lightning bolt splits an ochre jelly
    scenario:
      creatures: {mage: {spells: [lightning_bolt]}}
      sides: {heroes: [&mage {<<: *hero, creature: mage}], monsters: [{<<: *monster, creature: ochre_jelly, at: [6, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: lightning_bolt, target: Monster}]}}}
    expect: [{event: summon, split: true}]

  - name: A sword only splits a black pudding
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: black_pudding}]}
      script: {rolls: {Hero: [10, 20]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: summon, split: true}]
    never: [{event: damage, amount: {min: 1}}]

  - name: A spell that slashes hurts a black pudding
    scenario:
      spells: {shards: {level: 1, affects: {burst: 5}, range: close, effects: [{damage: 10, type: slashing}]}}
      creatures: {mage: {spells: [shards]}}
      sides: {heroes: [*mage], monsters: [{<<: *monster, creature: black_pudding, at: [6, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: shards, at: [7, 1]}]}}}
    expect: [{event: damage, target: Monster, amount: 10}]

  - name: A death effect deals the tarrasque 868 nonlethal damage
    scenario:
      creatures: {mage: {spells: [finger_of_death]}}
      sides: {heroes: [*mage], monsters: [{<<: *monster, creature: tarrasque, at: [8, 0]}]}
      script: {rolls: {Hero: [20], Monster: [1]}, orders: {Hero: {1: [cast: {spell: finger_of_death, target: Monster}]}}}
    expect: [{event: damage, target: Monster, nonlethal: 868}]
    never: [{event: condition, condition: dead}]

  - name: A will-o'-wisp takes only the missiles that are aimed at it, with no check
    scenario:
      creatures: {mage: {caster: {level: 1}, spells: [magic_missile]}}
      sides: {heroes: [*mage], monsters: [{<<: *monster, creature: will_o_wisp, at: [6, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: magic_missile, target: Monster}]}}}
    expect: [{event: damage, target: Monster, amount: {min: 2, max: 5}}]
    never: [{event: check, check: spell_resistance}]

  - name: A swarm does not squeeze in a narrow gap
    scenario:
      map: |
        ..#.....
        ........
        ..#.....
      sides: {heroes: [{<<: *hero, at: [7, 2]}], monsters: [{<<: *monster, creature: rat_swarm, at: [0, 0]}]}
      script: {orders: {Monster: {1: [move: [3, 0]]}}}
    expect: [{event: move, actor: Monster}]
    never: [{event: condition, condition: squeezing}]

  - name: A rat swarm takes half of a sword's damage
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: rat_swarm}]}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 5}]

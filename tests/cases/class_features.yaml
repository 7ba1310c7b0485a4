# What races, classes and their feats do.
common:
  creatures:
    hero: {archetype: idle}
    # It has +10 to hit, no bonus on saves, and a club that always deals 11.
    foe: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [club: {damage: 11}, shortbow: {damage: 5}], archetype: idle}
  specials:
    scare: {tags: [fear], affects: {aura: 60}, only: [enemies], save: {will: negates, dc: 15}, effects: [condition: shaken]}
  map: 16x5
  sides:
    heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
    foes: [&foe {name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Hero, Foe]}

cases:
  - name: A first-level flurry is two blows at -2
    scenario:
      creatures: {hero: {classes: {monk: 1}}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, bonus: -2}, is: 2}]

  - name: A greater flurry is +11, +11, +11, +6 and +1 at level 15
    scenario:
      creatures: {hero: {classes: {monk: 15}}}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, bonus: 11}, is: 3}, {of: {event: attack, bonus: 6}, is: 1}, {of: {event: attack, bonus: 1}, is: 1}]

  - name: A monk adds Wisdom and a fifth of its level to AC
    scenario:
      creatures: {hero: {classes: {monk: 10}, abilities: {wis: 16}}}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 15}]

  - name: A stunning fist has a DC of 10, half the level and Wisdom, and costs the foe its turn
    scenario:
      creatures: {hero: {classes: {monk: 6}, abilities: {wis: 16}}}
      script: {rolls: {Hero: [15], Foe: [15]}, orders: {Hero: {1: [use_special: stunning_fist, attack: Foe]}}}
    expect: [{event: save, dc: 16, success: false}, {event: condition, condition: stunned, target: Foe}]

  - name: A miss spends a stunning fist
    scenario:
      creatures: {hero: {classes: {monk: 6}}}
      script: {rolls: {Hero: [1, 15]}, orders: {Hero: {1: [use_special: stunning_fist, full_attack: Foe]}}}
    expect: [{event: damage, target: Foe}]
    never: [{event: save}]

  - name: A quivering palm kills on a failed save
    scenario:
      creatures: {hero: {classes: {monk: 15}, abilities: {wis: 16}}}
      script: {rolls: {Hero: [15], Foe: [19]}, orders: {Hero: {1: [use_special: quivering_palm, attack: Foe]}}}
    expect: [{event: save, dc: 20, success: false}, {event: condition, condition: dead, target: Foe}]

  - name: A ki strike gets past damage reduction that needs a lawful weapon
    scenario:
      creatures: {hero: {classes: {monk: 10}}, foe: {damage_reduction: {amount: 15, except: [lawful]}}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, target: Foe, amount: {min: 1, max: 10}}]

  - name: Only one arrow a round is deflected
    scenario:
      creatures: {hero: {classes: {monk: 6}, feats: [deflect_arrows]}, foe: {weapons: [shortbow]}}
      sides: {heroes: [*hero], foes: [{name: Foe, creature: foe, at: [6, 0]}]}
      script: {rolls: {Foe: [15, 15]}, orders: {Foe: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack}, is: 2}, {of: {event: damage}, is: 1}]

  - name: A mighty rage adds 4 to hit, and leaves no fatigue
    scenario:
      creatures: {hero: {classes: {barbarian: 20}, weapons: [club]}}
      max_rounds: 9
      script: {orders: {Hero: {1: [use_special: rage, attack: Foe]}}}
    expect: [{event: attack, bonus: 24}, {event: effect, effect: rage, active: false, round: 8}]
    never: [{event: condition, condition: fatigued}]

  - name: A barbarian of level 13 takes 3 less from each blow
    scenario:
      creatures: {hero: {classes: {barbarian: 13}}}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: damage, amount: 8}]

  - name: A defensive roll halves the blow that would drop a rogue, once
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [defensive_roll]}}, hp: 11}}
      script: {rolls: {Foe: [15, 15], Hero: [4]}, orders: {Foe: {1: [full_attack: Hero]}}}
    expect: [{event: save, dc: 11, success: true}, {event: damage, amount: 5}, {event: damage, amount: 11}]
    count: [{of: {event: save}, is: 1}]

  - name: Laying on hands goes by the paladin's own levels
    scenario:
      creatures: {hero: {classes: {paladin: 4, fighter: 4}, abilities: {cha: 16}}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 5}], foes: [*foe]}
      script: {orders: {Hero: {1: [use_special: {special: lay_on_hands, target: Hero}]}}}
    expect: [{event: heal, amount: 12}]

  - name: An aura of courage covers a near ally before anyone has acted, and not a far one
    scenario:
      creatures: {hero: {classes: {paladin: 3}}, foe: {specials: [scare]}}
      sides:
        heroes: [*hero, {name: Near, creature: foe, at: [0, 2]}, {name: Far, creature: foe, at: [0, 4]}]
        foes: [*foe]
      script:
        initiative: [Foe]
        orders: {Foe: {1: [use_special: scare]}}
    count: [{of: {event: save, actor: Near, bonus: 4}, is: 1}, {of: {event: save, actor: Far, bonus: 0}, is: 1}]

  - name: A paladin turns as a cleric three levels lower
    scenario:
      creatures: {hero: {classes: {paladin: 7}}, foe: {type: undead}}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [use_special: turn_undead]}}}
    expect: [{event: turning, max_hit_dice: 4}]

  - name: A cleric turns a prepared spell into a cure
    scenario:
      creatures: {hero: {classes: {cleric: 3}, abilities: {wis: 14}, prepares: [hold_person]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 1}], foes: [{name: Foe, creature: foe, at: [6, 0]}]}
      script: {orders: {Hero: {1: [cast: cure_light_wounds]}}}
    expect: [{event: heal, amount: {min: 4, max: 11}}]

  - name: Negative energy cows the undead that it cannot command
    scenario:
      creatures: {hero: {classes: {cleric: {level: 10, with: [negative_energy]}}}, foe: {type: undead}}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [use_special: rebuke_undead]}}}
    expect: [{event: condition, condition: cowering, target: Foe}]

  # 4d6 comes to 14 or more in 721 of 1,296 throws.
  - name: A death touch kills or does nothing
    fights: 400
    scenario:
      creatures: {hero: {classes: {cleric: {level: 4, with: [death]}}}, foe: {hp: 14}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [use_special: {special: death_touch, target: Foe}]}}}
    never: [{event: damage}]
    share: [{of: {event: condition, condition: dead}, is: {min: 0.47, max: 0.64}}]

  - name: A feat of strength adds the cleric's level to Strength
    scenario:
      creatures: {hero: {classes: {cleric: {level: 8, with: [strength]}}, weapons: [club]}}
      script: {orders: {Hero: {1: [use_special: feat_of_strength, attack: Foe]}}}
    expect: [{event: attack, bonus: 10}]

  - name: Inspired courage is +2 at level 8, and lasts 5 rounds
    scenario:
      creatures: {hero: {classes: {bard: 8}, weapons: [club]}}
      max_rounds: 7
      script: {orders: {Hero: {1: [use_special: bardic_music], 5: [attack: Foe], 7: [attack: Foe]}}}
    expect: [{event: attack, round: 5, bonus: 8}, {event: attack, round: 7, bonus: 6}]

  - name: It lasts for as long as the bard sings on
    scenario:
      creatures: {hero: {classes: {bard: 1}}}
      sides: {heroes: [*hero, {name: Ally, creature: foe, at: [0, 1]}], foes: [*foe]}
      max_rounds: 9
      script: {orders: {Hero: {1: [use_special: {special: bardic_music, variant: long_courage}]}, Ally: {4: [attack: Foe], 9: [attack: Foe]}}}
    expect: [{event: attack, round: 9, bonus: 11}]

  - name: A druid in a bear's shape cannot cast
    scenario:
      creatures: {hero: &druid {classes: {druid: 8}, abilities: {wis: 16}, prepares: [barkskin]}}
      sides: &apart {heroes: [*hero], foes: [{name: Foe, creature: foe, at: [9, 0]}]}
      max_rounds: 2
      script: &shifts {orders: {Hero: {1: [use_special: {special: wild_shape, variant: brown_bear}], 2: [cast: barkskin]}}}
    expect: [{event: refused, round: 2}]

  - name: With Natural Spell it can
    scenario:
      creatures: {hero: {<<: *druid, feats: [natural_spell]}}
      sides: *apart
      max_rounds: 2
      script: *shifts
    expect: [{event: effect, effect: barkskin, round: 2}]

  - name: A favored enemy that is listed twice takes 4 more
    scenario:
      creatures:
        hero: {classes: {ranger: 5}, weapons: [club: {damage: 1}], feats: [favored_enemy: giant, favored_enemy: giant]}
        foe: {type: giant}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 5}]

  # A wolf of 8 Hit Dice has +6, Strength 16 and Weapon Focus.
  - name: A ninth-level druid's wolf bites twice
    scenario:
      creatures: {hero: {extends: wolf_companion_9}}
      script: {rolls: {Hero: [1, 1]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: attack, bonus: 10}, {event: attack, bonus: 5}]

  # Size, Dexterity 12 and the racial bonus each add 1.
  - name: A halfling slings at +3
    scenario:
      creatures: {hero: {race: halfling, classes: {commoner: 1}, weapons: [sling]}}
      sides: *apart
      script: {orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: attack, bonus: 3}]

  - name: One who hovers cannot strike with its wings
    scenario:
      creatures: {hero: {hit_dice: 4d8, base_attack: 10, fly: 60, feats: [hover], natural_weapons: [bite, wing: {count: 2}]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], height: 5}], foes: [*foe]}
      script: {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, actor: Hero}, is: 1}]

  - name: A Small monk of level 8 strikes for 1d8
    scenario:
      creatures: {hero: {race: halfling, classes: {monk: 8}, abilities: {str: 12}}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, parts: [{dice: 1d8}]}]

  - name: A monk in armor has no flurry and no bonus to AC
    scenario:
      creatures: {hero: {classes: {monk: 5}, abilities: {wis: 16}, armor: [leather]}}
      script: {orders: {Hero: {1: [full_attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 12}]
    count: [{of: {event: attack, actor: Hero}, is: 1}]

  - name: Good fortune rolls a failed save again
    scenario:
      creatures: {hero: {classes: {cleric: {level: 1, with: [luck]}}}, foe: {specials: [scare]}}
      script: {rolls: {Hero: [2, 19]}, orders: {Foe: {1: [use_special: scare]}}}
    never: [{event: condition, condition: shaken}]

  - name: A whirlwind attack is one swing at each foe in reach
    scenario:
      creatures: {hero: {classes: {fighter: 6}, weapons: [club], feats: [whirlwind_attack]}}
      sides: {heroes: [*hero], foes: [*foe, {name: Near, creature: foe, at: [1, 1]}, {name: Far, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [use_special: whirlwind_attack]}}}
    count: [{of: {event: attack, bonus: 6}, is: 2}]

  - name: Two-Weapon Defense gives 2 on top of total defense
    scenario:
      creatures: {hero: {classes: {fighter: 2}, weapons: [club], off_hand: dagger, feats: [two_weapon_defense]}}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 16}]

  - name: Improved Turning adds a level
    scenario:
      creatures: {hero: {classes: {cleric: 4}, feats: [improved_turning]}, foe: {type: undead}}
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [use_special: turn_undead]}}}
    expect: [{event: turning, max_hit_dice: 5}]

  - name: A tenth-level rogue's sneak attack is 5d6, and a crippling strike takes 2 Strength
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [crippling_strike]}}, weapons: [club]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: damage, parts: [{sneak_attack: 5d6}]}, {event: attack, actor: Foe, bonus: 9}]

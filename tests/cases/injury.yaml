# Being disabled and dying, healing, nonlethal and massive damage, temporary hit points, coup de grace.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
  spells:
    mend: {level: 1, affects: touch, effects: [{heal: 4}]}
    vigor: {level: 1, effects: [{temporary_hp: 10, rounds: 3}]}
  creatures:
    hero: {hit_dice: 1d10, hp: 10, weapons: [cudgel], caster: {level: 1, ability: wis}, spells: {mend: 1, vigor: 2}, archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, weapons: [cudgel], archetype: idle}
  map: 9x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [1, 0]}, {name: Friend, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [2, 0]}]
  max_rounds: 1
  script:
    initiative: [Foe, Friend, Hero]

cases:
  # Disabled
  - name: A blow to exactly 0 disables without knocking out
    scenario:
      weapons: {cudgel: {damage: 10}}
      script: &struck {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: damage, hp: 0}, {event: condition, condition: disabled}]
    never: [{event: condition, condition: unconscious}]

  - name: A disabled creature moves safely at half speed, and has no second action
    scenario:
      sides: &disabled
        heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 0}, &friend {name: Friend, creature: hero, at: [0, 0]}]
        foes: &distant [{name: Foe, creature: foe, at: [8, 2]}]
      max_rounds: 2
      script: {orders: {Hero: {1: [move: [5, 0]], 2: [move: [4, 0], total_defense]}}}
    expect: [{event: refused, round: 1}, {event: move, round: 2, feet: 15}, {event: refused, reason: no standard action is left}]
    never: [{event: damage}]

  - name: A disabled creature's attack lands in full, and then it is dying
    scenario:
      sides: &cornered {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 0}, *friend]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, target: Foe, amount: 7}, {event: damage, target: Hero, hp: -1}, {event: condition, condition: dying}]

  - name: A disabled creature cannot make a full attack
    scenario: {sides: *cornered, script: {orders: {Hero: {1: [full_attack: Foe]}}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: A disabled creature that heals itself still pays the point
    scenario: {sides: *disabled, script: {orders: {Hero: {1: [cast: mend]}}}}
    expect: [{event: heal, hp: 4}, {event: damage, amount: 1, hp: 3}]
    never: [{event: condition, condition: dying}]

  - name: A disabled creature fetches a potion safely in one turn, and pays a point to drink it in the next
    scenario:
      spells: {mend: {effects: [{heal: 5}]}}
      items: {potion_of_mend: {potion: mend}}
      archetypes: {thirsty: {actions: {drink: {do: use_item, base: 10}}}}
      creatures: {drinker: {hit_dice: 1d10, hp: 10, items: {potion_of_mend: 1}, archetype: thirsty}}
      sides: {heroes: [{name: Hero, creature: drinker, at: [1, 0], hp: 0}, *friend], foes: *distant}
      max_rounds: 2
    expect: [{event: fetch, round: 1}, {event: heal, round: 2, hp: 5}, {event: damage, hp: 4}]

  # Dying
  - name: A dying creature has one chance in ten to stabilize on its turn, and else loses a point
    fights: 400
    scenario:
      sides: &dying {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: -3}, *friend], foes: *distant}
    expect: [{event: turn, actor: Hero}, {event: chance, chance: stabilize, percent: 10}]
    share:
      - {of: {event: condition, condition: stable}, is: {min: 0.04, max: 0.16}}
      - {of: {event: damage, hp: -4}, is: {min: 0.84, max: 0.96}}

  - name: Bleeding kills at -10
    scenario: {rules: &hopeless {stabilize_chance: 0%}, sides: *dying, max_rounds: 9}
    expect: [{event: damage, round: 7, hp: -10}, {event: condition, round: 7, condition: dead}]
    count: [{of: {event: damage}, is: 7}]

  - name: One who stabilizes stops rolling and stays unconscious
    scenario: {rules: {stabilize_chance: 100%}, sides: *dying, max_rounds: 4}
    count: [{of: {event: chance}, is: 1}]
    never: [{event: damage}, {event: condition, condition: unconscious, active: false}]

  - name: A blow to -10 kills outright
    scenario: {weapons: {cudgel: {damage: 20}}, script: *struck}
    expect: [{event: condition, condition: dead}]
    never: [{event: condition, condition: dying}]

  - name: A Heal check of 15 stops the bleeding
    scenario:
      creatures: {hero: {skills: {heal: 4}, abilities: {wis: 12}}}
      sides: *dying
      script: {rolls: {Friend: [10]}, orders: &tend {Friend: {1: [stabilize: Hero]}}}
    expect: [{event: check, check: heal, bonus: 5, dc: 15, success: true}, {event: condition, condition: stable}]
    never: [{event: chance}, {event: heal}]

  - name: A Heal check of 14 does nothing
    scenario: {sides: *dying, script: {rolls: {Friend: [14]}, orders: *tend}}
    expect: [{event: check, success: false}, {event: chance}]

  - name: First aid provokes
    scenario:
      sides: &pressed {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: -3}, *friend], foes: [{name: Foe, creature: foe, at: [1, 1]}]}
      script: {rolls: {Foe: [2]}, orders: *tend}
    expect: [{event: attack, target: Friend, opportunity: true}, {event: check, check: heal}]

  - name: One point of healing stabilizes without waking
    scenario:
      spells: {mend: {effects: [{heal: 1}]}}
      sides: *dying
      script: &mended {orders: {Friend: {1: [&mend {cast: {spell: mend, target: Hero}}]}}}
    expect: [{event: heal, hp: -2}, {event: condition, condition: stable}]
    never: [{event: chance}, {event: condition, condition: unconscious, active: false}]

  - name: Healing to 0 wakes a creature disabled
    scenario: {spells: {mend: {effects: [{heal: 3}]}}, sides: *dying, script: *mended}
    expect: [{event: condition, condition: unconscious, active: false}, {event: condition, condition: disabled, active: true}]

  - name: Healing to 1 gives back the whole turn, on the ground
    scenario: {sides: *dying, script: {orders: {Friend: {1: [*mend]}, Hero: {1: [stand_up, total_defense]}}}}
    expect: [{event: heal, hp: 1}, {event: stand_up}, {event: total_defense}]
    never: [{event: damage}]

  - name: A new wound sets a stable creature dying again
    scenario:
      weapons: {cudgel: {damage: 2}}
      sides: *pressed
      max_rounds: 2
      script: {rolls: {Foe: [1, 15], Friend: [15]}, orders: {Friend: {1: [stabilize: Hero]}, Foe: {2: [attack: Hero]}}}
    expect: [{event: condition, condition: stable}, {event: condition, round: 2, condition: dying, active: true}, {event: chance}]

  - name: Healing stops at full hit points
    scenario: {sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 9}, *friend]}, script: *mended}
    expect: [{event: heal, amount: 1, hp: 10}]

  - name: The dead cannot be healed
    scenario:
      weapons: {cudgel: {damage: 20}}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}, Friend: {1: [*mend]}}}
    expect: [{event: refused}]
    never: [{event: heal}]

  # Nonlethal damage
  - name: Nonlethal damage equal to hit points staggers, and acting then costs nothing
    scenario:
      weapons: {cudgel: {damage: 10, nonlethal: true}}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}, Hero: {1: [total_defense, move: [1, 1]]}}}
    expect: [{event: damage, nonlethal: 10, hp: 10}, {event: condition, condition: staggered}, {event: total_defense}, {event: refused}]
    count: [{of: {event: damage}, is: 1}]

  - name: Nonlethal damage above hit points knocks out, without bleeding
    scenario: {weapons: {cudgel: {damage: 11, nonlethal: true}}, script: *struck}
    expect: [{event: damage, hp: 10}, {event: condition, condition: unconscious}]
    never: [{event: chance}, {event: condition, condition: dying}]

  - name: A wound that brings hit points below earlier nonlethal damage knocks out
    scenario:
      weapons: {cosh: {damage: 4, nonlethal: true}}
      creatures: {foe: {weapons: [cosh, cudgel]}}
      max_rounds: 2
      script: {rolls: {Foe: [15, 15]}, orders: {Foe: {1: [attack: Hero], 2: [attack: {target: Hero, using: cudgel}]}}}
    expect: [{event: damage, hp: 3}, {event: condition, condition: unconscious}]

  - name: A cure takes away as much nonlethal damage as it heals
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], hp: 5}, *friend]}
      weapons: {cudgel: {nonlethal: true}}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}, Friend: {1: [*mend]}}}
    expect: [{event: heal, amount: 4, nonlethal: 4, hp: 9}, {event: condition, condition: unconscious, active: false}]

  # Massive damage
  - name: One blow of 50 kills on a failed Fortitude save of DC 15
    scenario:
      weapons: &huge {cudgel: {damage: 50}}
      script: {rolls: {Hero: [15], Foe: [14]}, orders: &smite {Hero: {1: [attack: Foe]}}}
    expect: [{event: save, save: fort, dc: 15, success: false}, {event: condition, target: Foe, condition: dead}]

  - name: A made save against massive damage leaves only the wound
    scenario: {weapons: *huge, script: {rolls: {Hero: [15], Foe: [15]}, orders: *smite}}
    never: [{event: condition, condition: dead}]

  - name: A blade and its flames count together as massive damage
    scenario: {weapons: {cudgel: {damage: 45, extra_damage: {fire: 5}}}, script: &smitten {rolls: {Hero: [15]}, orders: *smite}}
    expect: [{event: save, dc: 15}]

  - name: Two blows of 25 are not massive damage
    scenario:
      weapons: {cudgel: {damage: 25}}
      creatures: {hero: {base_attack: 6}}
      script: {rolls: {Hero: [15, 15]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: damage, hp: 50}]
    never: [{event: save}]

  - name: Only what gets past damage reduction counts as massive damage
    scenario: {weapons: *huge, creatures: {foe: {damage_reduction: {amount: 1}}}, script: *smitten}
    never: [{event: save}]

  - name: The undead ignore massive damage
    scenario: {weapons: *huge, creatures: {foe: {type: undead, abilities: {con: none}}}, script: *smitten}
    never: [{event: save}]

  # Temporary hit points
  - name: Temporary hit points go first, and what is left of them ends with the spell
    scenario:
      sides: &vigorous {heroes: [{name: Hero, creature: hero, at: [1, 0], spells: [vigor]}, *friend]}
      max_rounds: 4
      script: {rolls: {Foe: [15, 15]}, orders: {Foe: {1: [attack: Hero], 4: [attack: Hero]}}}
    expect: [{event: damage, amount: 7, hp: 10}, {event: effect, round: 4, active: false}, {event: damage, hp: 3}]

  - name: Healing does not bring back temporary hit points
    scenario:
      sides: *vigorous
      max_rounds: 2
      script: {rolls: {Foe: [15, 15]}, orders: {Foe: {1: [attack: Hero], 2: [attack: Hero]}, Friend: {1: [*mend]}}}
    expect: [{event: heal, amount: 0}, {event: damage, round: 2, hp: 6}]

  - name: Temporary hit points from two castings of one spell do not add up
    scenario:
      weapons: {cudgel: {damage: 15}}
      sides: *vigorous
      max_rounds: 2
      script: {rolls: {Foe: [1, 15]}, orders: {Hero: {1: [cast: vigor]}, Foe: {2: [attack: Hero]}}}
    expect: [{event: damage, hp: 5}]

  - name: Temporary hit points count against nonlethal damage
    scenario: {weapons: {cudgel: {damage: 12, nonlethal: true}}, sides: *vigorous, script: *struck}
    expect: [{event: damage, nonlethal: 12}]
    never: [{event: condition, condition: unconscious}]

  - name: Temporary hit points lift a creature at 0 out of being disabled
    scenario: {sides: *disabled, script: {orders: {Hero: {1: [cast: vigor]}}}}
    expect: [{event: condition, condition: disabled, active: false}]
    never: [{event: condition, condition: dying}]

  # Coup de grace
  - name: A coup de grace is a critical hit without a roll, and kills on a failed save of 10 plus the damage
    scenario:
      sides: &helpless {foes: [&victim {name: Foe, creature: foe, at: [2, 0], conditions: [paralyzed]}]}
      script: {rolls: {Foe: [19]}, orders: &finish {Hero: {1: [coup_de_grace: Foe]}}}
    expect: [{event: damage, amount: 14}, {event: save, save: fort, dc: 24, success: false}, {event: condition, condition: dead}]
    never: [{event: attack}]

  - name: A coup de grace can be survived
    scenario: {sides: *helpless, script: {rolls: {Foe: [20]}, orders: *finish}}
    never: [{event: condition, condition: dead}]

  - name: A coup de grace uses the weapon's multiplier and adds sneak attack once
    scenario:
      weapons: {cudgel: {multiplier: 3}}
      creatures: {hero: {sneak_attack: 5}}
      sides: *helpless
      script: {orders: *finish}
    expect: [{event: damage, amount: 26}, {event: save, dc: 36}]

  - name: A coup de grace provokes
    scenario:
      sides: {foes: [*victim, {name: Guard, creature: foe, at: [2, 1]}]}
      script: {initiative: [Guard], rolls: {Guard: [2]}, orders: *finish}
    expect: [{event: attack, actor: Guard, opportunity: true}, {event: coup_de_grace}]

  - name: A coup de grace takes a full round
    scenario: {sides: *helpless, script: {orders: {Hero: {1: [move: [1, 1], coup_de_grace: Foe]}}}}
    expect: [{event: refused, reason: that takes a full round}]

  - name: A bow gives a coup de grace only from the next square
    scenario:
      creatures: {hero: {weapons: [longbow]}}
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0], conditions: [paralyzed]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [coup_de_grace: Foe], 2: [step: [2, 0], coup_de_grace: Foe]}}}
    expect: [{event: refused, round: 1}, {event: damage, round: 2, parts: [{dice: 3d8}]}]

  - name: What is immune to critical hits cannot be given a coup de grace
    scenario: {creatures: {foe: {immunities: [critical_hits]}}, sides: *helpless, script: {orders: *finish}}
    expect: [{event: refused, reason: the target is immune to critical hits}]

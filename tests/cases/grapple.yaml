# Grappling, pinning, improved grab and constrict.
common:
  weapons:
    cudgel: {damage: 7, type: bludgeoning}
    talon: {damage: 5, type: slashing, natural: true}
  spells:
    word: {level: 2, gestures: false, affects: target, range: 30, effects: [{damage: 4, type: sonic}]}
  specials:
    clutch: {trigger: hit, effects: [{maneuver: grapple}]}
    squeeze: {trigger: grapple, effects: [{damage: 9, type: bludgeoning, physical: true}]}
  creatures:
    hero: {hit_dice: 1d10, hp: 100, archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    guard: {hit_dice: 1d10, hp: 100, weapons: [cudgel], archetype: idle}
    beast: {hit_dice: 4d8, hp: 100, size: large, natural_weapons: [talon: {damage: 5, on_hit: [clutch]}], specials: [clutch], archetype: idle}
  map: 9x4
  sides:
    heroes: [{name: Hero, creature: hero, at: [2, 0]}]
    foes: [{name: Foe, creature: foe, at: [3, 0]}]
  max_rounds: 2
  script:
    initiative: [Foe, Hero]
    # Unless a case says otherwise, Hero has hold of Foe by the end of round 1.
    rolls: {Hero: [19, 19]}
    orders: {Hero: {1: [grapple: Foe]}}

cases:
  # Starting
  - name: A grapple provokes, touches, wins a check, moves in and hurts as a punch does
    scenario:
      creatures: {hero: {abilities: {str: 14}}, foe: {weapons: [cudgel], natural_armor: 8}}
      script: {rolls: {Hero: [8, 10], Foe: [2, 10]}}
    expect:
      - {event: attack, actor: Foe, opportunity: true, hit: false}
      - {event: attack, actor: Hero, touch: true, ac: 10, hit: true}
      - {event: contest, check: grab, success: true}
      - {event: move, actor: Hero, to: [3, 0]}
      - {event: damage, target: Foe, nonlethal: {min: 3}, parts: [{dice: 1d3+2}]}

  - name: A larger attacker without improved grab also moves into its target's space
    scenario:
      creatures: {foe: {size: small}}
      script: {rolls: {Foe: [2]}}
    expect: [{event: move, actor: Hero, to: [3, 0]}]

  - name: One who is stuck fast cannot move in, and so cannot start a grapple
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [2, 0], conditions: [stuck]}]}
      script: {rolls: {Hero: []}}
    expect: [{event: refused, actor: Hero}]
    never: [{event: move}, {event: contest}]

  - name: A wound from the attack of opportunity ends a grapple attempt
    scenario: {creatures: {foe: {weapons: [cudgel]}}, script: {rolls: {Hero: [], Foe: [15]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: attack, actor: Hero}, {event: contest}]

  - name: A grapple whose touch misses gets no check
    scenario: {script: {rolls: {Hero: [2]}}}
    never: [{event: contest}]

  - name: Grapple checks add base attack, Strength and 4 for each size, and never Dexterity
    scenario:
      creatures:
        hero: {size: large, base_attack: 3, abilities: {str: 21}}
        foe: {size: tiny, abilities: {str: 3, dex: 15}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
    expect: [{event: contest, bonus: 12, opposed: {bonus: -12}}]

  - name: A tied grapple check goes to the higher modifier
    scenario: {creatures: {foe: {base_attack: 2}}, script: {rolls: {Foe: [17]}}}
    expect: [{event: contest, success: false}]
    never: [{event: condition, condition: grappling}, {event: damage}]

  - name: A creature two sizes larger cannot be held
    scenario: {creatures: {foe: {size: huge}}, script: {rolls: {Hero: []}}}
    expect: [{event: refused, reason: the target is too big}]

  - name: Improved Grapple adds 4 and does not provoke
    scenario: {creatures: {hero: {feats: [improved_grapple]}, foe: {weapons: [cudgel]}}}
    expect: [{event: contest, bonus: 4}]
    never: [{event: attack, opportunity: true}]

  - name: Moving in provokes from the target's friends
    scenario:
      sides: {foes: [&foe {name: Foe, creature: foe, at: [3, 0]}, {name: Guard, creature: guard, at: [1, 0]}]}
      script: {initiative: [Foe, Guard], rolls: &held {Foe: [2]}}
    expect: [{event: contest, success: true}, {event: attack, actor: Guard, opportunity: true}]

  - name: Joining a grapple takes only the opposed check
    scenario:
      creatures: {foe: {weapons: [cudgel], abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: &three {heroes: [&hero {name: Hero, creature: hero, at: [2, 0]}, {name: Guard, creature: guard, at: [4, 0]}]}
      script: {rolls: {Foe: [2, 2, 2], Guard: [15]}, orders: {Guard: {1: [grapple: Foe]}}}
    expect: [{event: contest, actor: Guard, success: true}, {event: condition, target: Guard, condition: grappling}]
    never: [{event: attack, actor: Guard}, {event: attack, target: Guard}]

  # While grappling
  - name: A grappler keeps Dexterity against its opponent but not against others, and is not helpless
    scenario:
      creatures: &nimble {foe: {abilities: {dex: 16}, natural_armor: 4}}
      sides: *three
      max_rounds: 3
      script:
        rolls: *held
        orders: {Guard: {1: [attack: Foe], 2: [coup_de_grace: Foe]}, Hero: {2: [attack: Foe]}}
    expect:
      - {event: attack, actor: Guard, ac: 14}
      - {event: attack, round: 2, actor: Hero, ac: 17}
      - {event: refused, actor: Guard, reason: the target is not helpless}

  - name: A grappler threatens nothing
    scenario:
      creatures: {foe: {weapons: [dagger], abilities: {dex: 14}, feats: [combat_reflexes]}}
      sides: *three
      script: {rolls: &held_armed {Foe: [2, 2]}, orders: {Guard: {1: [move: [8, 0]]}}}
    expect: [{event: move, actor: Guard}]
    never: [{event: attack, target: Guard}]

  - name: A grappler stabs with a light weapon at -4
    scenario: {creatures: {foe: {weapons: [dagger]}}, script: {rolls: *held_armed, orders: &stab {Foe: {2: [attack: Hero]}}}}
    expect: [{event: attack, round: 2, using: dagger, bonus: -4}]

  - name: A grappler cannot use a longsword
    scenario:
      creatures: {foe: {weapons: [longsword]}}
      script: {rolls: *held_armed, orders: {Foe: {2: [attack: {target: Hero, using: longsword}]}}}
    expect: [{event: refused, reason: that cannot be done in a grapple}]

  - name: A grappler cannot fight with two weapons
    scenario:
      creatures: {foe: {weapons: [dagger], off_hand: short_sword}}
      script: {rolls: *held_armed, orders: {Foe: {2: [full_attack: Hero]}}}
    expect: [{event: attack, round: 2, bonus: -4}]
    count: [{of: {event: attack, round: 2}, is: 1}]

  - name: Drawing a light weapon in a grapple takes a check
    scenario:
      creatures: {foe: {weapons: [longsword, dagger]}}
      script: {rolls: *held_armed, orders: {Foe: {2: [draw_weapon: dagger]}}}
    expect: [{event: contest, round: 2, actor: Foe}]

  - name: A grappler cannot attack those outside the grapple
    scenario: {sides: *three, script: {rolls: *held, orders: {Foe: {2: [attack: Guard]}}}}
    expect: [{event: refused, reason: that cannot be done in a grapple}]

  - name: A grappler cannot walk away
    scenario: {script: {rolls: *held, orders: {Foe: {2: [move: [5, 0]]}}}}
    expect: [{event: refused, reason: it cannot move}]

  - name: Each attack of a full attack can be a check to crush, at its lower bonus
    scenario:
      creatures: {hero: {base_attack: 6}}
      script: {rolls: {Hero: [19, 19, 15, 2], Foe: [2, 2, 15]}, orders: {Hero: {2: [grapple: Foe, grapple: Foe]}}}
    expect: [{event: contest, check: crush, bonus: 6, success: true}, {event: contest, check: crush, bonus: 1, success: false}]
    count: [{of: {event: damage, round: 2}, is: 1}]

  - name: A spell without gestures takes a check of DC 20 plus its level in a grapple
    scenario:
      creatures: &caster {foe: {caster: {level: 3, ability: int}, spells: {word: 1, magic_missile: 1}}}
      script: {rolls: *held, orders: {Foe: {2: [&word {cast: {spell: word, target: Hero}}]}}}
    expect: [{event: check, check: concentration, dc: 22}]

  - name: A spell with gestures cannot be cast in a grapple
    scenario: {creatures: *caster, script: {rolls: *held, orders: {Foe: {2: [cast: {spell: magic_missile, target: Hero}]}}}}
    expect: [{event: refused, reason: that cannot be done in a grapple}]

  - name: A spell that takes a round cannot be cast in a grapple
    scenario: {spells: {word: {action: round}}, creatures: *caster, script: {rolls: *held, orders: {Foe: {2: [*word]}}}}
    expect: [{event: refused, reason: that cannot be done in a grapple}]

  - name: A wand that is already in hand works in a grapple without a check
    scenario:
      items: {wand_of_word: {wand: word}}
      creatures: {foe: {items: {wand_of_word: 1}}}
      script: {rolls: *held, orders: {Foe: {1: &wave [use_item: {item: wand_of_word, target: Hero}], 2: *wave}}}
    expect: [{event: damage, round: 2, target: Hero}]
    never: [{event: check}]

  - name: A shot into a grapple is as likely to go at either
    fights: 200
    scenario:
      creatures: {guard: {weapons: [longbow]}}
      sides: &archer {heroes: [*hero, {name: Guard, creature: guard, at: [8, 0]}]}
      script: &shot {rolls: *held, orders: {Guard: {1: [attack: Foe]}}}
    share: [{of: {event: attack, actor: Guard, target: Hero}, is: {min: 0.36, max: 0.64}}]

  - name: Improved Precise Shot picks its target out of a grapple
    fights: 30
    scenario: {creatures: {guard: {weapons: [longbow], feats: [improved_precise_shot]}}, sides: *archer, script: *shot}
    expect: [{event: attack, actor: Guard, target: Foe}]

  # Escaping
  - name: Winning a grapple check frees both, and parts them
    scenario: {script: {rolls: {Hero: [19, 19, 5], Foe: [2, 15]}, orders: &escape {Foe: {2: [escape]}}}}
    expect:
      - {event: contest, check: escape, success: true}
      - {event: condition, target: Foe, condition: grappling, active: false}
      - {event: condition, target: Hero, condition: grappling, active: false}
      - {event: move, round: 2, actor: Foe, feet: 5}

  - name: Escape Artist can stand in for the grapple check, with Dexterity and armor's penalty
    scenario:
      creatures: {foe: {skills: {escape_artist: 6}, abilities: {dex: 14}, armor: [chain_shirt]}}
      script: {rolls: *held, orders: *escape}
    expect: [{event: contest, check: escape, bonus: 6}]

  - name: One roll to escape must beat every holder
    scenario:
      sides: *three
      script:
        rolls: {Hero: [19, 19, 5], Guard: [15, 18], Foe: [2, 2, 15]}
        orders: {Guard: {1: [grapple: Foe]}, Foe: {2: [escape]}}
    expect: [{event: contest, target: Hero, roll: 15, success: true}, {event: contest, target: Guard, roll: 15, success: false}]
    never: [{event: condition, condition: grappling, active: false}]

  - name: Beating only one of two holders is no escape
    scenario:
      creatures: {guard: {base_attack: 30}}
      sides: *three
      script: {rolls: {Hero: [19, 19, 1], Foe: [2, 2, 15]}, orders: {Guard: {1: [grapple: Foe]}, Foe: {2: [escape]}}}
    expect: [{event: contest, check: escape, target: Guard, success: false}]
    never: [{event: condition, condition: grappling, active: false}]

  - name: A grapple ends when one of the two falls
    scenario:
      creatures: {foe: {hp: 5}}
      sides: {heroes: [*hero, {name: Guard, creature: guard, at: [4, 0]}], foes: [*foe, {creature: hero, at: [8, 3]}]}
      script: {rolls: {Foe: [2], Guard: [15]}, orders: {Guard: {1: [attack: Foe]}}}
    expect: [{event: condition, condition: dying}, {event: condition, target: Hero, condition: grappling, active: false}]

  # Pinning
  - name: A pin costs 4 AC against others only, allows no coup de grace, and lasts one round
    scenario:
      creatures: *nimble
      sides: {heroes: [*hero, {name: Guard, creature: guard, at: [4, 0]}, {name: Killer, creature: guard, at: [4, 1]}]}
      max_rounds: 3
      script:
        initiative: [Foe, Hero, Guard]
        rolls: &pinned {Hero: [19, 19, 19], Foe: [2, 2]}
        orders: {Hero: {2: [pin: Foe]}, Guard: {2: [attack: Foe]}, Killer: {2: [coup_de_grace: Foe]}}
    expect:
      - {event: condition, round: 2, condition: pinned, active: true}
      - {event: attack, actor: Guard, ac: 10}
      - {event: refused, reason: the target is not helpless}
      - {event: turn, round: 3, actor: Foe}
      - {event: condition, round: 3, condition: pinned, active: false}

  - name: A pinned creature cannot attack
    scenario: {max_rounds: 3, script: {rolls: *pinned, orders: {Hero: {2: [pin: Foe]}, Foe: {3: [attack: Hero]}}}}
    expect: [{event: refused, actor: Foe, reason: that cannot be done in a grapple}]

  - name: Breaking a pin leaves the grapple in place
    scenario:
      max_rounds: 3
      script: {rolls: {Hero: [19, 19, 19, 2], Foe: [2, 2, 19]}, orders: {Hero: {2: [pin: Foe]}, Foe: {3: [escape]}}}
    expect: [{event: contest, check: escape, success: true}, {event: condition, condition: pinned, active: false}, {event: turn, actor: Hero}]
    never: [{event: condition, condition: grappling, active: false}]

  - name: One who pins cannot use a weapon meanwhile
    scenario:
      creatures: {hero: {base_attack: 6, weapons: [dagger]}}
      script: {rolls: *pinned, orders: {Hero: {2: [pin: Foe, attack: {target: Foe, using: dagger}]}}}
    expect: [{event: refused, reason: that cannot be done in a grapple}]

  # Improved grab and constrict
  - name: Improved grab follows a hit with a free check, pulls the victim in and adds no damage
    scenario:
      sides: &beast {heroes: [{name: Hero, creature: beast, at: [1, 0]}], foes: [{name: Foe, creature: guard, at: [3, 0]}]}
      script: &claws {rolls: *held, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 5}, {event: contest, check: grab, bonus: 4, success: true}, {event: move, actor: Foe, to: [2, {}]}]
    count: [{of: {event: attack}, is: 1}, {of: {event: damage}, is: 1}]

  - name: Improved grab does not pull in a victim who is stuck fast
    scenario:
      sides:
        heroes: [{name: Hero, creature: beast, at: [1, 0]}]
        foes: [{name: Foe, creature: guard, at: [3, 0], conditions: [stuck]}]
      script: *claws
    expect: [{event: contest, check: grab, success: true}, {event: move, actor: Hero}]
    never: [{event: move, actor: Foe}]

  - name: Improved grab does not work on a creature of the same size
    scenario:
      creatures: {guard: {size: large}}
      sides: *beast
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage}]
    never: [{event: contest}]

  - name: A later check with improved grab deals the grabbing weapon's damage
    scenario: {sides: *beast, script: &crushes {rolls: *pinned, orders: {Hero: {1: [attack: Foe], 2: [grapple: Foe]}}}}
    expect: [{event: contest, check: crush, success: true}, {event: damage, round: 2, amount: 5, nonlethal: 0}]

  - name: Constrict adds its damage to the grab and to every later check that is won
    scenario: {creatures: &constrictor {beast: {specials: [clutch, squeeze]}}, sides: *beast, script: *crushes}
    expect:
      - {event: damage, round: 1, amount: 5}
      - {event: damage, round: 1, amount: 9}
      - {event: damage, round: 2, amount: 5}
      - {event: damage, round: 2, amount: 9}
    count: [{of: {event: damage}, is: 4}]

  - name: Constrict does nothing when the check is lost
    scenario: {creatures: *constrictor, sides: *beast, script: {rolls: {Hero: [19, 2], Foe: [19]}, orders: {Hero: {1: [attack: Foe]}}}}
    count: [{of: {event: damage}, is: 1}]

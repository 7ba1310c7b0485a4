# What each condition does. Hero has AC 17, of which 3 is Dexterity, and attacks at +2 for 10 damage.
common:
  weapons:
    cudgel: {damage: 8, type: bludgeoning, strength: 1}
  spells:
    ward: {level: 1, effects: [{bonuses: {ac: 1}}]}
  specials:
    gust: {affects: target, range: 100, save: {ref: negates}, effects: [{damage: 1}]}
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      abilities: {str: 14, dex: 16}
      natural_armor: 4
      weapons: [cudgel]
      caster: {level: 1, ability: int}
      spells: {ward: 1, magic_missile: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, weapons: [cudgel], specials: [gust], archetype: idle}
  map: 16x3
  sides:
    foes: [{name: Foe, creature: foe, at: [0, 0]}]
  max_rounds: 1
  script:
    initiative: [Hero, Foe]

cases:
  - name: A creature with no condition has its plain numbers
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: 2}
      - {event: damage, target: Foe, amount: 10}
      - {event: attack, actor: Foe, ac: 17}

  - name: A flat-footed creature has no Dexterity bonus and no attacks of opportunity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {initiative: [Foe], orders: {Foe: {1: [attack: Hero, move: [0, 2]]}}}
    expect: [{event: attack, actor: Foe, ac: 14}, {event: move}]
    never: [{event: attack, actor: Hero}]

  - name: A blinded creature loses Dexterity and 2 more AC, and misses half its hits
    fights: 200
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [blinded]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, bonus: 2}, {event: attack, actor: Foe, ac: 12}]
    share: [{of: {event: attack, actor: Hero, concealed: true}, is: {min: 0.36, max: 0.64}}]

  - name: A blinded creature moves at half speed and cannot run
    scenario:
      max_rounds: 3
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [blinded]}]}
      script: {orders: {Hero: {1: [move: [10, 0]], 2: [move: [9, 0]], 3: [run: [12, 0]]}}}
    expect:
      - {event: refused, round: 1}
      - {event: move, round: 2, feet: 30}
      - {event: refused, reason: it is in no state to run or charge}

  - name: A blinded caster cannot pick out a target
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [blinded]}]}
      script: {orders: {Hero: {1: [cast: {spell: magic_missile, target: Foe}]}}}
    expect: [{event: refused, reason: it cannot see}]

  - name: A cowering creature cannot act, and loses Dexterity and 2 more AC
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [cowering]}]}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: refused, reason: it cannot act}, {event: attack, actor: Foe, ac: 12}]

  - name: A dazed creature cannot act, but keeps its AC and its weapon
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [dazed]}]}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: refused, reason: it cannot act}, {event: attack, actor: Foe, ac: 17}]
    never: [{event: drop}]

  - name: A dazed creature makes no attacks of opportunity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [dazed]}]}
      script: {orders: {Foe: {1: [move: [0, 2]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: A dazzled creature attacks at -1
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [dazzled]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: 1}
      - {event: damage, target: Foe, amount: 10}
      - {event: attack, actor: Foe, ac: 17}

  - name: A deafened creature has -4 initiative and spoils a fifth of its spells
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [deafened]}]}
      script: {orders: {Hero: {1: [cast: ward]}}}
    expect: [{event: initiative, actor: Hero, bonus: -1}, {event: chance, chance: spell_failure, percent: 20}]

  - name: An entangled creature attacks at -2 and loses 4 Dexterity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [entangled]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: 0}
      - {event: damage, target: Foe, amount: 10}
      - {event: attack, actor: Foe, ac: 15}

  - name: An entangled creature moves at half speed and cannot run
    scenario:
      max_rounds: 3
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [entangled]}]}
      script: {orders: {Hero: {1: [move: [10, 0]], 2: [move: [9, 0]], 3: [run: [12, 0]]}}}
    expect:
      - {event: refused, round: 1}
      - {event: move, round: 2, feet: 30}
      - {event: refused, reason: it is in no state to run or charge}

  - name: An entangled caster needs a check of DC 15 plus the spell's level
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [entangled]}]}
      script: {orders: {Hero: {1: [cast: ward]}}}
    expect: [{event: check, check: concentration, dc: 16}]

  - name: A stuck creature is entangled and cannot move
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [stuck]}]}
      script: {orders: {Hero: {1: [attack: Foe, move: [2, 0]]}}}
    expect: [{event: attack, actor: Hero, bonus: 0}, {event: refused, reason: it cannot move}]

  - name: A fatigued creature loses 2 Strength and 2 Dexterity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [fatigued]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: 1}
      - {event: damage, target: Foe, amount: 9}
      - {event: attack, actor: Foe, ac: 16}

  - name: A fatigued creature cannot charge, but keeps its speed
    scenario:
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [fatigued]}]}
      script: {orders: {Hero: {1: [charge: Foe], 2: [move: [15, 0]]}}}
    expect: [{event: refused, reason: it is in no state to run or charge}, {event: move, feet: 60}]

  - name: Tiring a fatigued creature exhausts it
    scenario:
      specials: {gust: {save: {ref: negates, dc: 40}, effects: [{condition: fatigued, when: always}]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [fatigued]}]}
      script: {orders: {Foe: {1: [use_special: {special: gust, target: Hero}]}}}
    expect: [{event: condition, condition: exhausted}]

  - name: An exhausted creature loses 6 Strength and 6 Dexterity, and no more for being fatigued
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [exhausted, fatigued]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: -1}
      - {event: damage, target: Foe, amount: 7}
      - {event: attack, actor: Foe, ac: 14}

  - name: An exhausted creature moves at half speed and cannot run
    scenario:
      max_rounds: 3
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [exhausted]}]}
      script: {orders: {Hero: {1: [move: [10, 0]], 2: [move: [9, 0]], 3: [run: [12, 0]]}}}
    expect:
      - {event: refused, round: 1}
      - {event: move, round: 2, feet: 30}
      - {event: refused, reason: it is in no state to run or charge}

  - name: A nauseated creature has one move action and nothing else
    scenario:
      max_rounds: 3
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [nauseated]}]}
      script: {orders: {Hero: {1: [cast: ward], 2: [total_defense], 3: [move: [9, 0], move: [10, 0]]}}}
    expect:
      - {event: refused, round: 1}
      - {event: refused, round: 2}
      - {event: move, feet: 30}
      - {event: refused, round: 3}

  - name: A nauseated creature makes no attacks of opportunity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [nauseated]}]}
      script: {orders: {Foe: {1: [move: [0, 2]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: A paralyzed creature stays standing with Dexterity 0, and 4 less AC in melee
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [paralyzed]}]}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: refused, reason: it cannot act}, {event: attack, actor: Foe, ac: 5}]
    never: [{event: condition, condition: prone}, {event: drop}]

  - name: Shots at a helpless creature meet only its Dexterity of 0
    scenario:
      creatures: {foe: {weapons: [longbow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [paralyzed]}]}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 9}]

  - name: A helpless creature makes Reflex saves with Dexterity 0
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [paralyzed]}]}
      script: {orders: {Foe: {1: [use_special: {special: gust, target: Hero}]}}}
    expect: [{event: save, bonus: -5}]

  - name: A paralyzed creature resists a bull rush with Strength 0
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [paralyzed]}]}
      script: {orders: {Foe: {1: [bull_rush: Hero]}}}
    expect: [{event: contest, opposed: {bonus: -5}}]

  - name: A paralyzed enemy's square can be crossed, at double cost
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [paralyzed]}]}
      script: {orders: {Foe: {1: [move: [[1, 0], [2, 0]]]}}}
    expect: [{event: move, to: [2, 0], feet: 15}]

  - name: A petrified creature is out of the fight
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [petrified]}]}
    expect: [{event: end, winner: foes}]

  - name: A sleeper lies helpless, but has not lost the fight
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [asleep]}]}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: condition, condition: prone}, {event: attack, ac: {max: 5}}]

  - name: A prone creature attacks at -4 in melee, and has 4 less AC there
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [prone]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, bonus: -2}, {event: attack, actor: Foe, ac: 13}]

  - name: A prone creature has 4 more AC against shots
    scenario:
      creatures: {foe: {weapons: [longbow]}}
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [prone]}]}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 21}]

  - name: A prone creature can shoot a crossbow without penalty, but not a bow
    scenario:
      creatures: {hero: {weapons: [light_crossbow, longbow]}}
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [prone]}]}
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: longbow}]}}}
    expect: [{event: attack, actor: Hero, bonus: 3}, {event: refused, reason: it is prone}]

  - name: Standing up is a move action that provokes while still prone
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [prone]}]}
      script: {initiative: [Foe], orders: {Hero: {1: [stand_up, attack: Foe]}}}
    expect: [{event: attack, opportunity: true, ac: 13}, {event: stand_up}, {event: attack, actor: Hero, bonus: 2}]

  - name: A sickened creature has -2 on checks, attacks and weapon damage
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [sickened]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: initiative, actor: Hero, bonus: 1}
      - {event: attack, actor: Hero, bonus: 0}
      - {event: damage, target: Foe, amount: 8}
      - {event: attack, actor: Foe, ac: 17}

  - name: The penalties of being sickened and shaken add up
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [sickened, shaken]}]}
      script: {orders: {Foe: {1: [use_special: {special: gust, target: Hero}]}}}
    expect: [{event: save, bonus: -1}]

  - name: A slowed creature has -1 on attacks and AC
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [slowed]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, bonus: 1}, {event: attack, actor: Foe, ac: 16}]

  - name: A slowed creature has one action at half speed, and -1 on Reflex saves
    scenario:
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0], conditions: [slowed]}]}
      script: {orders: {Hero: {1: [move: [6, 0], total_defense], 2: [move: [10, 0]]}, Foe: {1: [use_special: {special: gust, target: Hero}]}}}
    expect:
      - {event: move, feet: 15}
      - {event: refused, round: 1}
      - {event: save, bonus: 2}
      - {event: refused, round: 2}

  - name: A stunned creature drops its weapon, cannot act, and loses Dexterity and 2 more AC
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0], conditions: [stunned]}]}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero]}}}
    expect:
      - {event: drop, using: cudgel}
      - {event: refused, reason: it cannot act}
      - {event: attack, actor: Foe, ac: 12}

  - name: A squeezing creature has -4 on attacks and AC
    scenario:
      map: 3x1
      creatures: {hero: {size: large, bonuses: {attack: 1, ac: 1, name: cancels its size}}}
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {rolls: {Hero: [18]}, orders: {Hero: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, bonus: -2}, {event: attack, actor: Foe, ac: 13}]

  - name: A charge costs 2 AC until the next turn
    scenario:
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0]}]}
      script: {orders: {Hero: {1: [charge: Foe]}, Foe: {1: [attack: Hero], 2: [attack: Hero]}}}
    expect:
      - {event: attack, actor: Hero, bonus: 4}
      - {event: attack, actor: Foe, ac: 15}
      - {event: attack, actor: Foe, ac: 17}

  - name: Running costs the Dexterity bonus until the next turn
    scenario:
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [3, 0]}]}
      script: {orders: {Hero: {1: [run: [1, 0]]}, Foe: {1: [attack: Hero], 2: [attack: Hero]}}}
    expect: [{event: attack, actor: Foe, ac: 14}, {event: attack, actor: Foe, ac: 17}]

  - name: Total defense gives 4 AC and gives up attacks of opportunity
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {orders: {Hero: {1: [total_defense]}, Foe: {1: [attack: Hero, move: [0, 2]]}}}
    expect: [{event: attack, actor: Foe, ac: 21}, {event: move}]
    never: [{event: attack, actor: Hero}]

  - name: Fighting defensively trades 4 on attacks for 2 AC
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {orders: {Hero: {1: [attack: {target: Foe, defensively: true}]}, Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, bonus: -2}, {event: attack, actor: Foe, ac: 19}]

  - name: A sleep that ends on damage is broken by a wound
    scenario:
      specials: {lull: {affects: target, range: 30, effects: [{condition: asleep, ends: damage}]}}
      creatures: {foe: {specials: [lull]}}
      max_rounds: 2
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [use_special: {special: lull, target: Hero}], 2: [attack: Hero]}}}
    expect:
      - {event: condition, condition: asleep, active: true}
      - {event: damage}
      - {event: condition, condition: asleep, active: false}

  - name: Breaking out of bonds is a full-round check
    scenario:
      specials: {snare: {affects: target, range: 30, effects: [{condition: stuck, escape: {str: 20, escape_artist: 25}}]}}
      creatures: {foe: {specials: [snare]}}
      max_rounds: 3
      sides: {heroes: [{name: Hero, creature: hero, at: [1, 0]}]}
      script: {rolls: {Hero: [17, 18]}, orders: {Foe: {1: [use_special: {special: snare, target: Hero}]}, Hero: {2: [escape], 3: [escape, move: [2, 0]]}}}
    expect:
      - {event: check, check: break_free, bonus: 2, dc: 20, success: false}
      - {event: condition, round: 3, condition: stuck, active: false}
      - {event: refused, reason: no move action is left}

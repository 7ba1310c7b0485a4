# Attack rolls, criticals and damage.
common:
  spells:
    blast:
      level: 2
      affects: target
      range: 30
      save: {ref: half, dc: 15}
      spell_resistance: true
      effects: [{damage: 27, type: fire}]
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      weapons: [longsword]
      caster: {level: 5, ability: int}
      spells: {blast: 1}
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    ally: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 8x1
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Foe, Hero], orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: A natural 1 misses whatever the bonus
    scenario:
      creatures: {hero: {bonuses: {attack: 30}}}
      script: {rolls: {Hero: [1]}}
    expect: [{event: attack, roll: 1, bonus: 30, ac: 10, hit: false}]
    never: [{event: damage}]

  - name: A natural 20 hits whatever the Armor Class
    scenario:
      creatures: {hero: {bonuses: {attack: -5}}, foe: {natural_armor: 30}}
      script: {rolls: {Hero: [20, 19]}}
    expect: [{event: attack, bonus: -5, ac: 40, hit: true, critical: false}, {event: damage}]

  - name: A total that ties the Armor Class hits, and one less misses
    scenario:
      max_rounds: 2
      script: {rolls: {Hero: [10, 9]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Foe]}}}
    expect: [{event: attack, roll: 10, ac: 10, hit: true}, {event: attack, roll: 9, hit: false}]

  - name: A natural 1 fails any save
    scenario:
      creatures: {foe: {base_saves: {ref: 30}}}
      script: {rolls: {Foe: [1]}, orders: {Hero: {1: [cast: {spell: blast, target: Foe}]}}}
    expect: [{event: save, bonus: 30, dc: 15, success: false}, {event: damage, amount: 27}]

  - name: A natural 20 makes any save
    scenario:
      creatures: {foe: {bonuses: {ref: -10}}}
      script: {rolls: {Foe: [20]}, orders: {Hero: {1: [cast: {spell: blast, target: Foe}]}}}
    expect: [{event: save, bonus: -10, dc: 15, success: true}]

  - name: A save that ties the DC succeeds, and halving rounds down
    scenario:
      script: {rolls: {Foe: [15]}, orders: {Hero: {1: [cast: {spell: blast, target: Foe}]}}}
    expect: [{event: save, bonus: 0, dc: 15, success: true}, {event: damage, amount: 13}]

  - name: A natural 20 does not beat spell resistance by itself
    scenario:
      creatures: {foe: {spell_resistance: 26}}
      script: {rolls: {Hero: [20]}, orders: {Hero: {1: [cast: {spell: blast, target: Foe}]}}}
    expect: [{event: check, check: spell_resistance, roll: 20, bonus: 5, dc: 26, success: false}]
    never: [{event: damage}]

  - name: A natural 1 does not fail a skill check by itself
    scenario:
      creatures: {hero: {skills: {concentration: 16}}, foe: {weapons: [longsword]}}
      script:
        rolls: {Hero: [1]}
        orders: {Hero: {1: [cast: {spell: blast, target: Foe, defensively: true}]}}
    expect:
      - {event: check, check: concentration, roll: 1, bonus: 16, dc: 17, success: true}
      - {event: cast}

  - name: A die in the threat range that misses is no threat
    scenario:
      creatures: {hero: {base_attack: 2}, foe: {natural_armor: 12}}
      script: {rolls: {Hero: [19]}}
    expect: [{event: attack, bonus: 2, ac: 22, hit: false, confirmation: null}]

  - name: A threat is confirmed by a second roll that hits
    scenario:
      script: {rolls: {Hero: [19, 10]}}
    expect:
      - {event: attack, confirmation: 10, critical: true}
      - {event: damage, parts: [{dice: 2d8}]}

  - name: An unconfirmed threat is a plain hit
    scenario:
      script: {rolls: {Hero: [19, 9]}}
    expect:
      - {event: attack, hit: true, confirmation: 9, critical: false}
      - {event: damage, parts: [{dice: 1d8}]}

  - name: A natural 1 never confirms
    scenario:
      creatures: {hero: {bonuses: {attack: 30}}}
      script: {rolls: {Hero: [20, 1]}}
    expect: [{event: attack, hit: true, critical: false}]

  - name: A natural 20 always confirms
    scenario:
      creatures: {foe: {natural_armor: 30}}
      script: {rolls: {Hero: [20, 20]}}
    expect: [{event: attack, critical: true}]

  - name: A house rule makes every threat a critical hit
    scenario:
      rules: {confirm_criticals: false}
      max_rounds: 2
      script: {rolls: {Hero: [19, 18]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Foe]}}}
    expect:
      - {event: attack, confirmation: null, critical: true}
      - {event: damage, parts: [{dice: 2d8}]}
      - {event: attack, critical: false}

  - name: Improved Critical doubles the range of its own weapon alone
    scenario:
      creatures: {hero: {weapons: [longsword, short_sword], feats: [improved_critical: longsword]}}
      max_rounds: 2
      script:
        rolls: {Hero: [17, 15, 18]}
        orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: short_sword}]}}
    expect:
      - {event: attack, roll: 17, critical: true}
      - {event: attack, roll: 18, confirmation: null}

  - name: A keen edge and Improved Critical double the range only once
    scenario:
      creatures:
        hero:
          weapons: [longsword: {switches: [improved_critical]}]
          feats: [improved_critical: longsword]
      max_rounds: 2
      script: {rolls: {Hero: [17, 15, 16]}, orders: {Hero: {1: [attack: Foe], 2: [attack: Foe]}}}
    expect:
      - {event: attack, roll: 17, critical: true}
      - {event: attack, roll: 16, hit: true, confirmation: null}

  - name: A critical multiplies flat bonuses but not extra dice
    scenario:
      creatures:
        hero:
          abilities: {str: 18}
          sneak_attack: 2d6
          weapons: [greataxe: {enhancement: 1, extra_damage: {fire: 1d6}}]
      script: {initiative: [Hero, Foe], rolls: {Hero: [20, 15]}}
    expect: [{event: damage, parts: [{dice: 3d12+21, sneak_attack: 2d6}, {dice: 1d6, type: fire}]}]

  - name: An off-hand critical uses the multiplier of the off-hand weapon
    scenario:
      creatures: {hero: {abilities: {str: 18}, off_hand: light_pick, bonuses: {damage: 1}}}
      script: {rolls: {Hero: [1, 20, 19]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect:
      - {event: attack, using: light_pick, critical: true}
      - {event: damage, parts: [{dice: 4d4+12}]}

  - name: A critical multiplies Power Attack and Weapon Specialization
    scenario:
      creatures: {hero: {base_attack: 4, feats: [power_attack, weapon_specialization: longsword]}}
      script:
        {rolls: {Hero: [20, 15]}, orders: {Hero: {1: [attack: {target: Foe, power_attack: 3}]}}}
    expect: [{event: damage, parts: [{dice: 2d8+10}]}]

  - name: An odd score below 10 rounds its modifier down
    scenario:
      creatures: {hero: {abilities: {str: 7}}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: -2}, {event: damage, parts: [{dice: 1d8-2}]}]

  - name: A hit deals at least 1
    scenario:
      creatures: {hero: {abilities: {str: 4}, weapons: [dagger]}}
      script: {rolls: {Hero: [15]}}
    fights: 20
    expect: [{event: damage, amount: 1, parts: [{dice: 1d4-3}]}]

  - name: Damage reduction stops the least damage too
    scenario:
      creatures:
        {hero: {abilities: {str: 4}, weapons: [dagger]}, foe: {damage_reduction: {amount: 5}}}
      script: {rolls: {Hero: [15]}}
    fights: 20
    expect: [{event: attack, hit: true}]
    never: [{event: damage, amount: {min: 1}}]

  - name: The least damage applies once to a whole critical hit
    scenario:
      creatures: {hero: {abilities: {str: 4}, weapons: [dagger: {damage: 1}]}}
      script: {rolls: {Hero: [20, 15]}}
    expect: [{event: attack, critical: true}, {event: damage, amount: 1}]

  - name: Immunity leaves no damage, saved or not
    scenario:
      creatures: {hero: {spells: {fireball: 1}}, foe: {immunities: [fire]}}
      sides: {foes: [{name: Foe, creature: foe, at: [7, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: fireball, target: Foe}]}}}
    fights: 20
    expect: [{event: cast, spell: fireball}]
    never: [{event: damage, amount: {min: 1}}]

  - name: One hand adds the Strength bonus
    scenario:
      creatures: {hero: {abilities: {str: 17}}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 3}, {event: damage, parts: [{dice: 1d8+3}]}]

  - name: Two hands add half as much Strength again, rounded down
    scenario:
      creatures: {hero: {abilities: {str: 17}, weapons: [greatsword]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 3}, {event: damage, parts: [{dice: 2d6+4}]}]

  - name: A one-handed weapon in both hands counts as two-handed
    scenario:
      creatures: {hero: {abilities: {str: 17}, weapons: [longsword: {grip: two_handed}]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 1d8+4}]}]

  - name: A light weapon with a hand to spare adds Strength only once
    scenario:
      creatures: {hero: {abilities: {str: 17}, weapons: [dagger]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 1d4+3}]}]

  - name: The off hand adds half the Strength bonus, rounded down
    scenario:
      creatures: {hero: {abilities: {str: 17}, off_hand: dagger}}
      script: {rolls: {Hero: [18, 18]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: damage, parts: [{dice: 1d8+3}]}, {event: damage, parts: [{dice: 1d4+1}]}]

  - name: A plain bow adds no Strength bonus
    scenario:
      creatures: {hero: {abilities: {str: 17}, weapons: [longbow]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 1d8}]}]

  - name: A Strength penalty counts in full in either hand
    scenario:
      creatures: {hero: {abilities: {str: 6}, base_attack: 5, off_hand: dagger}}
      script: {rolls: {Hero: [18, 18]}, orders: {Hero: {1: [full_attack: Foe]}}}
    expect: [{event: damage, parts: [{dice: 1d8-2}]}, {event: damage, parts: [{dice: 1d4-2}]}]

  - name: Two hands do not enlarge a Strength penalty
    scenario:
      creatures: {hero: {abilities: {str: 6}, weapons: [greatsword]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 2d6-2}]}]

  - name: A bow takes a Strength penalty
    scenario:
      creatures: {hero: {abilities: {str: 6}, weapons: [longbow]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 1d8-2}]}]

  - name: A crossbow ignores Strength
    scenario:
      creatures: {hero: {abilities: {str: 6}, weapons: [light_crossbow]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 1d8}]}]

  - name: A sling and a thrown weapon aim by Dexterity and add Strength
    scenario:
      creatures: {hero: {abilities: {str: 17, dex: 12}, weapons: [sling, javelin]}}
      max_rounds: 2
      script:
        rolls: {Hero: [15, 15]}
        orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: javelin}]}}
    expect:
      - {event: attack, bonus: 1}
      - {event: damage, parts: [{dice: 1d4+3}]}
      - {event: attack, bonus: 1}
      - {event: damage, parts: [{dice: 1d6+3}]}

  - name: A composite bow adds Strength up to its rating
    scenario:
      creatures: {hero: {abilities: {str: 18}, weapons: [composite_longbow: {strength_rating: 2}]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 1d8+2}]}]

  - name: A composite bow rated above its archer is at -2
    scenario:
      creatures: {hero: {abilities: {str: 12}, weapons: [composite_longbow: {strength_rating: 2}]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: -2}, {event: damage, parts: [{dice: 1d8+1}]}]

  - name: Power Attack trades point for point in one hand
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, power_attack: 3}]}}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 1d8+3}]}]

  - name: Power Attack pays double in two hands
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack], weapons: [greatsword]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, power_attack: 3}]}}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 2d6+6}]}]

  - name: Power Attack with a light weapon costs aim and adds nothing
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack], weapons: [dagger]}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, power_attack: 3}]}}}
    expect: [{event: attack, bonus: 0}, {event: damage, parts: [{dice: 1d4}]}]

  - name: Power Attack works with fists
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack], weapons: []}}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: {target: Foe, power_attack: 3}]}}}
    expect: [{event: damage, parts: [{dice: 1d3+3}]}]

  - name: Power Attack is limited by base attack
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack]}}
      script: {orders: {Hero: {1: [attack: {target: Foe, power_attack: 4}]}}}
    expect: [{event: refused, reason: it lacks the feat or the base attack for that style}]

  - name: Power Attack needs the feat
    scenario:
      creatures: {hero: {base_attack: 3}}
      script: {orders: {Hero: {1: [attack: {target: Foe, power_attack: 1}]}}}
    expect: [{event: refused, reason: it lacks the feat or the base attack for that style}]

  - name: Power Attack lasts until the next turn
    scenario:
      creatures: {hero: {base_attack: 3, feats: [power_attack]}}
      max_rounds: 2
      script:
        initiative: [Hero, Foe]
        rolls: {Hero: [1, 15, 15]}
        orders:
          Hero: {1: [attack: {target: Foe, power_attack: 3}], 2: [attack: Foe]}
          Foe: {1: [attack: Hero]}
    expect:
      - {event: attack, opportunity: true, bonus: 0}
      - {event: damage, parts: [{dice: 1d8+3}]}
      - {event: attack, actor: Hero, round: 2, bonus: 3}

  - name: A masterwork bonus is to hit alone
    scenario:
      creatures: {hero: {weapons: [longsword: {masterwork: true}]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 1}, {event: damage, parts: [{dice: 1d8}]}]

  - name: An enhancement adds to both rolls, and not on top of masterwork
    scenario:
      creatures: {hero: {weapons: [longsword: {masterwork: true, enhancement: 2}]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 2}, {event: damage, parts: [{dice: 1d8+2}]}]

  - name: Weapon Finesse aims a rapier by Dexterity but not a longsword
    scenario:
      creatures:
        hero: {abilities: {str: 12, dex: 18}, feats: [weapon_finesse], weapons: [rapier, longsword]}
      max_rounds: 2
      script:
        rolls: {Hero: [15]}
        orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: longsword}]}}
    expect:
      - {event: attack, bonus: 4}
      - {event: damage, parts: [{dice: 1d6+1}]}
      - {event: attack, using: longsword, bonus: 1}

  - name: A Small wielder hits more easily for smaller dice
    scenario:
      creatures: {hero: {size: small}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: 1}, {event: damage, parts: [{dice: 1d6}]}]

  - name: A Large wielder hits less easily for larger dice
    scenario:
      creatures: {hero: {size: large}}
      map: 3x2
      sides: {foes: [{name: Foe, creature: foe, at: [2, 0]}]}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: -1}, {event: damage, parts: [{dice: 2d6}]}]

  - name: A punch is nonlethal
    scenario:
      creatures: {hero: {weapons: []}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, hp: 100, nonlethal: {min: 1}, parts: [{dice: 1d3}]}]

  - name: Flanking allows a sneak attack
    scenario:
      creatures: {hero: {sneak_attack: 2d6}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{dice: 1d8, sneak_attack: 2d6}]}]

  - name: A foe on its guard takes no sneak attack
    scenario:
      creatures: {hero: {sneak_attack: 2d6}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: damage}]
    never: [{event: damage, parts: [{sneak_attack: 2d6}]}]

  - name: The undead take neither critical hits nor sneak attacks
    scenario:
      creatures: {hero: {sneak_attack: 2d6}, foe: {type: undead}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {rolls: {Hero: [20]}}
    expect:
      - {event: attack, bonus: 2, hit: true, critical: false}
      - {event: damage, parts: [{dice: 1d8}]}
    never: [{event: damage, parts: [{sneak_attack: 2d6}]}]

  - name: Concealment turns a fifth of all hits and spoils sneak attacks
    scenario:
      creatures: {hero: {sneak_attack: 2d6}, foe: {concealment: 20%}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Ally, creature: ally, at: [2, 0]}]
      script: {rolls: {Hero: [15]}}
    fights: 1000
    never: [{event: damage, parts: [{sneak_attack: 2d6}]}]
    share: [{of: {event: attack, hit: false, concealed: true}, is: {min: 0.16, max: 0.24}}]

  - name: Blind-Fight rolls a miss chance twice
    scenario:
      creatures: {hero: {feats: [blind_fight]}, foe: {concealment: 50%}}
      script: {rolls: {Hero: [15]}}
    fights: 1000
    share: [{of: {event: attack, hit: false}, is: {min: 0.2, max: 0.3}}]

  - name: A shot from 30 feet can be a sneak attack
    scenario:
      creatures: {hero: {sneak_attack: 2d6, weapons: [longbow]}}
      sides: {foes: [{name: Foe, creature: foe, at: [6, 0]}]}
      script: {initiative: [Hero, Foe], rolls: {Hero: [15]}}
    expect: [{event: damage, parts: [{sneak_attack: 2d6}]}]

  - name: A shot from 35 feet cannot be a sneak attack
    scenario:
      creatures: {hero: {sneak_attack: 2d6, weapons: [longbow]}}
      sides: {foes: [{name: Foe, creature: foe, at: [7, 0]}]}
      script: {initiative: [Hero, Foe], rolls: {Hero: [15]}}
    expect: [{event: damage}]
    never: [{event: damage, parts: [{sneak_attack: 2d6}]}]

  - name: Shaken and sickened add up to hit, and only sickness weakens the blow
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [shaken, sickened]}]}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, bonus: -4}, {event: damage, parts: [{dice: 1d8-2}]}]

  - name: Two castings of one Strength penalty give only the worse
    scenario:
      spells:
        wither:
          level: 1
          affects: ray
          range: 30
          effects: [{ability_penalty: {str: 1}, times: caster_level, rounds: 10}]
      creatures: {hero: {abilities: {str: 16}}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0],
             spells: [wither: {caster_level: 3}, wither: {caster_level: 5}]}
    expect: [{event: attack, bonus: 0}]

  - name: Rays of enfeeblement do not add up
    scenario:
      creatures: {hero: {abilities: {str: 18}}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0],
             spells: [ray_of_enfeeblement, ray_of_enfeeblement]}
    fights: 30
    expect: [{event: attack, bonus: {min: 1, max: 3}}]

  - name: A ray of enfeeblement leaves at least 1 Strength
    scenario:
      creatures: {hero: {abilities: {str: 4}}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0],
             spells: [ray_of_enfeeblement: {caster_level: 10}]}
    expect: [{event: attack, bonus: -5}]

  - name: Two helpers add up on one attack, and no later one
    scenario:
      creatures: {hero: {base_attack: 6}}
      map: 3x2
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Ally, creature: ally, at: [0, 1]}
          - {name: Second, creature: ally, at: [1, 1]}
      script:
        initiative: [Foe, Ally, Second, Hero]
        rolls: {Ally: [10], Second: [10]}
        orders:
          Hero: {1: [full_attack: Foe]}
          Ally: {1: [aid_another: {ally: Hero, enemy: Foe}]}
          Second: {1: [aid_another: {ally: Hero, enemy: Foe}]}
    expect: [{event: attack, bonus: 10}, {event: attack, bonus: 1}]

  - name: Only the best morale bonus counts against fear
    scenario:
      spells:
        dread:
          level: 1
          tags: [fear]
          affects: target
          range: 30
          save: {will: negates}
          effects: [{condition: shaken}]
      creatures: {hero: {spells: {dread: 1}}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], spells: [bless, remove_fear]}]}
      script: {orders: {Hero: {1: [cast: {spell: dread, target: Foe}]}}}
    expect: [{event: save, save: will, bonus: 4}]

  - name: Dazzled, entangled and prone attackers aim worse
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [dazzled, entangled, prone]}]
    expect: [{event: attack, bonus: -7}]

  - name: A composite bow with no rating is at -2 for an archer with a Strength penalty
    scenario:
      creatures: {hero: {weapons: [composite_longbow], abilities: {str: 8}}}
    expect: [{event: attack, bonus: -2}]

  - name: A shield's check penalty counts against Weapon Finesse
    scenario:
      creatures: {hero: {weapons: [rapier], abilities: {dex: 18}, feats: [weapon_finesse], armor: [heavy_steel_shield]}}
    expect: [{event: attack, bonus: 2}]

  - name: A buckler costs 1 to hit with a two-handed weapon
    scenario:
      creatures: {hero: {weapons: [greatsword], armor: [buckler]}}
    expect: [{event: attack, bonus: -1}]

  - name: A whip does not hurt through armor
    scenario:
      creatures: {hero: {weapons: [whip]}, foe: {armor: [leather]}}
      script: {rolls: {Hero: [15]}}
    expect: [{event: attack, hit: true}]
    never: [{event: damage, amount: {min: 1}}]

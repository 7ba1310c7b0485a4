# Summon monster, what it brings, spiritual weapon, and the limits on newcomers.
common:
  creatures:
    dummy: {hit_dice: 9d8, hp: 900, archetype: idle}
    fiend: {extends: dummy, tags: [evil]}
    saint: {extends: dummy, tags: [good]}
    priest:
      hit_dice: 9d8
      hp: 100
      abilities: {wis: 18}
      base_attack: 6
      caster: {level: 9, ability: wis}
      spells:
        [summon_monster_i, summon_monster_ii, summon_monster_iii, summon_monster_iv, summon_monster_v,
         summon_monster_vi, summon_monster_vii, summon_monster_viii, summon_monster_ix, spiritual_weapon]
      archetype: idle
  map: 20x12
  sides:
    a: [{name: A, creature: priest, at: [0, 3]}]
    b: [{name: B, creature: dummy, at: [8, 3]}]
  max_rounds: 2
  script: {initiative: [A]}

cases:
  - name: A summoning takes a round, and the creature appears where it is aimed and acts at once
    scenario:
      script:
        orders:
          A:
            1: &dog [cast: {spell: summon_monster_i, variant: celestial_dog, at: [7, 3]}]
            2: *dog
    expect:
      - {event: begin_casting, actor: A, round: 1}
      - {event: turn, actor: B, round: 1}
      - {event: summon, round: 2, roster: [{creature: celestial_dog, side: a, at: [7, 3], hp: 6}]}
      - {event: attack, actor: Celestial Dog 1, target: B, round: 2}
      - {event: turn, actor: B, round: 2}

  - name: A summoned creature stays for a round a level
    scenario:
      creatures: {priest: {caster: {level: 5}}}
      sides: {b: [{name: B, creature: dummy, at: [8, 3]}]}
      max_rounds: 9
      script:
        orders:
          A:
            1: &near [cast: {spell: summon_monster_i, variant: celestial_dog, at: [6, 3]}]
            2: *near
    expect: [{event: vanish, actor: Celestial Dog 1, round: 7}]
    count: [{of: {event: turn, actor: Celestial Dog 1}, is: 5}]

  - name: A summoning has close range
    # 25 feet and 5 for two levels is 45, and this is 50.
    scenario: {script: {orders: {A: {1: [cast: {spell: summon_monster_i, at: [10, 3]}]}}}}
    expect: [{event: refused}]

  - name: A blow while it is being cast can spoil a summoning
    scenario:
      sides: {b: [{name: B, creature: orc, at: [4, 3]}]}
      script: {rolls: {A: [1], B: [15]}, orders: {A: {1: *dog}, B: {1: [charge: A]}}}
    expect: [{event: check, check: concentration, success: false}, {event: disrupted}]
    never: [{event: summon}]

  - name: The next list down gives 1d3
    fights: 90
    scenario:
      script:
        orders:
          A:
            1: &few [cast: {spell: summon_monster_ii, variant: celestial_dog, at: [3, 3]}]
            2: *few
    share:
      - {of: {event: summon, roster: [{}]}, is: &third {min: 0.18, max: 0.48}}
      - {of: {event: summon, roster: [{}, {}, {}]}, is: *third}
    never: [{event: turn, actor: Celestial Dog 4}]

  - name: Any lower list gives 1d4+1
    fights: 80
    scenario:
      script:
        orders:
          A:
            1: &many [cast: {spell: summon_monster_iii, variant: celestial_dog, at: [3, 3]}]
            2: *many
    expect: [{event: turn, actor: Celestial Dog 2}]
    share: [{of: {event: turn, actor: Celestial Dog 5}, is: {min: 0.1, max: 0.4}}]
    never: [{event: turn, actor: Celestial Dog 6}]

  - name: Each spell brings one creature of its own list by default
    scenario:
      creatures: {priest: {caster: {level: 17}}, dummy: {hp: 90000, natural_armor: 60}}
      max_rounds: 9
      script:
        orders:
          A:
            1: [cast: &second {spell: summon_monster_ii, at: [0, 0]}]
            2: [cast: *second, cast: &third_spell {spell: summon_monster_iii, at: [0, 0]}]
            3: [cast: *third_spell, cast: &fourth {spell: summon_monster_iv, at: [0, 0]}]
            4: [cast: *fourth, cast: &fifth {spell: summon_monster_v, at: [0, 0]}]
            5: [cast: *fifth, cast: &sixth {spell: summon_monster_vi, at: [0, 0]}]
            6: [cast: *sixth, cast: &seventh {spell: summon_monster_vii, at: [0, 0]}]
            7: [cast: *seventh, cast: &eighth {spell: summon_monster_viii, at: [0, 0]}]
            8: [cast: *eighth, cast: &ninth {spell: summon_monster_ix, at: [0, 7]}]
            9: [cast: *ninth]
    expect:
      - {event: summon, roster: [creature: celestial_riding_dog]}
      - {event: summon, roster: [creature: celestial_black_bear]}
      - {event: summon, roster: [creature: celestial_lion]}
      - {event: summon, roster: [creature: celestial_brown_bear]}
      - {event: summon, roster: [creature: celestial_polar_bear]}
      - {event: summon, roster: [creature: fiendish_girallon]}
      - {event: summon, roster: [creature: celestial_dire_bear]}
      - {event: summon, roster: [creature: fiendish_gargantuan_scorpion]}

  - name: A summoned creature vanishes at 0 hit points, and does not lie dying
    scenario:
      creatures: {brute: {extends: dummy, base_attack: 1, weapons: [club: {damage: 7}]}}
      sides: {b: [{name: B, creature: brute, at: [8, 3]}]}
      script: {rolls: {B: [19]}, orders: {A: {1: *dog, 2: *dog}}}
      triggers: [{when: round >= 2, who: B, archetype: mindless}]
    expect: [{event: damage, target: Celestial Dog 1, hp: -1}, {event: vanish, actor: Celestial Dog 1}]
    never: [{event: condition, condition: dying}]

  # The templates
  - name: A celestial smites an evil foe once, for its Hit Dice
    scenario:
      sides: &bear_and_fiend
        a: [{name: A, creature: celestial_black_bear, at: [7, 3]}]
        b: [{name: B, creature: fiend, at: [8, 3]}]
      script: {rolls: {A: [15, 15, 15, 15]}, orders: {A: {1: [full_attack: B], 2: [attack: B]}}}
    expect:
      - {event: damage, parts: [dice: 1d4+7]}
      - {event: damage, parts: [dice: 1d4+4]}
      - {event: damage, parts: [dice: 1d6+2]}
      - {event: damage, parts: [dice: 1d4+4], round: 2}

  - name: A smite that misses is lost
    scenario:
      sides: *bear_and_fiend
      script: {rolls: {A: [1, 15]}, orders: {A: {1: [attack: B], 2: [attack: B]}}}
    expect: [{event: damage, parts: [dice: 1d4+4], round: 2}]

  - name: A fiend keeps its smite for a good foe
    scenario:
      sides:
        a: [{name: A, creature: fiendish_ape, at: [6, 3]}]
        b: [{name: B, creature: dummy, at: [8, 3]}, {name: C, creature: saint, at: [8, 4]}]
      script: {rolls: {A: [15, 15]}, orders: {A: {1: [attack: B], 2: [attack: C]}}}
    expect:
      - {event: damage, target: B, parts: [dice: 1d6+5]}
      - {event: damage, target: C, parts: [dice: 1d6+9]}

  - name: Damage reduction is 5 from 4 Hit Dice and 10 from 12, and their natural weapons pass it
    scenario:
      creatures: {brute: {extends: dummy, base_attack: 5, weapons: [club: {damage: 12}]}}
      sides:
        a: [{name: A, creature: brute, at: [7, 3]}, {name: Ape, creature: fiendish_ape, at: [6, 4]}]
        b:
          - {name: B, creature: celestial_brown_bear, at: [8, 2], archetype: idle}
          - {name: C, creature: celestial_dire_bear, at: [8, 4], archetype: idle}
      script:
        rolls: {A: [15, 15], Ape: [15]}
        orders: {A: {1: [attack: B], 2: [attack: C]}, Ape: {1: [attack: C], 2: [end_turn]}}
    expect:
      - {event: damage, target: B, amount: 7}
      # 1d6+5 and a smite of 4, with nothing taken off.
      - {event: damage, source: Ape, amount: {min: 10}}
      - {event: damage, target: C, amount: 2}

  - name: Resistance is 5, or 10 from 8 Hit Dice, and spell resistance is 5 and the Hit Dice
    scenario:
      spells:
        frost: {level: 1, affects: target, targets: 2, range: long, spell_resistance: true, effects: [{damage: 12, type: cold}]}
      creatures: {priest: {spells: [frost]}}
      sides:
        b:
          - {name: B, creature: fiendish_wolf, at: [8, 2], archetype: idle}
          - {name: C, creature: celestial_polar_bear, at: [8, 4], archetype: idle}
      script: {rolls: {A: [10, 10]}, orders: {A: {1: [cast: {spell: frost, targets: [B, C]}]}}}
    expect:
      - {event: check, check: spell_resistance, dc: 7}
      - {event: damage, target: B, amount: 7}
      - {event: check, check: spell_resistance, dc: 13}
      - {event: damage, target: C, amount: 2}

  # Spiritual weapon
  - name: A spiritual weapon strikes once at first, and then as often as its caster's base attack allows
    # Base attack +6 and Wisdom +4, and +3 damage at the 9th level.
    fights: 5
    scenario:
      max_rounds: 11
      script: {orders: {A: {1: &hammer [cast: {spell: spiritual_weapon, at: [7, 3]}]}}}
    expect:
      - {event: attack, actor: Spiritual Warhammer 1, bonus: 10, round: 1}
      - {event: attack, bonus: 10, round: 2}
      - {event: attack, bonus: 5, round: 2}
      - {event: damage, parts: [{dice: 1d8+3, type: force}]}
      - {event: vanish, round: 10}
    count: [{of: {event: attack}, is: 17}]

  - name: A spiritual weapon ignores damage reduction
    fights: 5
    scenario:
      creatures: {dummy: {damage_reduction: {amount: 50}}}
      max_rounds: 4
      script: {orders: {A: {1: *hammer}}}
    expect: [{event: damage, target: B, amount: {min: 4}}]

  - name: A spiritual weapon strikes the incorporeal every time that it hits
    fights: 5
    scenario:
      sides: {b: [{name: B, creature: ghostly, at: [8, 3]}]}
      creatures: {ghostly: {extends: spectre, hp: 900, archetype: idle}}
      max_rounds: 4
      script: {orders: {A: {1: *hammer}}}
    expect: [{event: damage, target: B}]
    never: [{event: use_special, actor: B}]

  - name: A spiritual weapon neither gives nor gets a flank
    scenario:
      sides:
        a: [{name: A, creature: priest, at: [0, 3]}, {name: C, creature: orc, at: [9, 3]}]
      script: {orders: {A: {1: *hammer}, C: {1: [attack: B], 2: [attack: B]}}}
    expect: [{event: attack, actor: Spiritual Warhammer 1, bonus: 10, round: 1}]
    count: [{of: {event: attack, actor: C, bonus: 4}, is: 2}]

  - name: Nobody attacks a spiritual weapon, and it makes no attack of opportunity
    scenario:
      creatures: {dummy: {weapons: [club], archetype: mindless}}
      script: {orders: {A: {1: *hammer}}}
    expect: [{event: attack, actor: B, target: A}]
    never: [{event: attack, target: Spiritual Warhammer 1}, {event: attack, opportunity: true}]

  - name: A spiritual weapon does not keep the fight going for a fallen caster
    scenario:
      creatures: {dummy: {weapons: [club: {damage: 40}]}}
      sides: {a: [{name: A, creature: priest, at: [0, 3], hp: 5}]}
      script: {rolls: {B: [15]}, orders: {A: {1: *hammer}, B: {1: [charge: A]}}}
    expect: [{event: end, winner: b, round: 1}]

  # Limits
  - name: Endless summoning stops at 100 newcomers
    scenario:
      specials: {call_crowd: {affects: self, effects: [{summon: statue, count: 40}]}}
      creatures: {statue: {hit_dice: 1d8, archetype: idle}, priest: {specials: [call_crowd]}}
      max_rounds: 4
      script:
        orders: {A: {1: &crowd [use_special: call_crowd], 2: *crowd, 3: *crowd, 4: *crowd}}
    expect: [{event: newcomer_limit, round: 3}, {event: turn, actor: Statue 100}]
    never: [{event: turn, actor: Statue 101}, {event: summon, round: 4}]

  - name: The summoned cannot summon or teleport, though their kind can
    scenario:
      specials:
        call_kin: {affects: self, effects: [summon: imp]}
        blink: {affects: place, range: long, effects: [teleport: true]}
      creatures:
        imp:
          hit_dice: 1d8
          hp: 50
          natural_weapons: [bite]
          specials: [call_kin, blink]
          archetype: idle
          actions: {use_special: {base: 100}}
      sides: {a: [{name: A, creature: imp, at: [0, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: [use_special: call_kin], 2: [end_turn], 3: [end_turn]}}}
    expect: [{event: summon, actor: A}, {event: turn, actor: Imp 1, round: 3}]
    never: [{event: use_special, actor: Imp 1}]

  - name: Nor does a trigger summon for the summoned
    scenario:
      creatures:
        breeder: {hit_dice: 1d8, archetype: idle, triggers: [{trigger: turn_start, effects: [summon: breeder]}]}
      sides: {a: [{name: A, creature: breeder, at: [0, 3]}]}
      max_rounds: 3
    count: [{of: {event: summon}, is: 3}, {of: {event: summon, actor: A}, is: 3}]

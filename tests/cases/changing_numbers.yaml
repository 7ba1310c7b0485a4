# Numbers that follow what changes in a fight: abilities, levels, base attack, speed and penalties.
common:
  specials:
    sap: {affects: target, range: 60, effects: [ability_damage: {str: 18}]}
    drain: {affects: target, range: 60, effects: [negative_levels: 3]}
    grace: {bonuses: {saves: cha_mod}}
    zap: {affects: target, range: 60, save: {will: negates}, effects: [{damage: 1, plus: str_mod}]}
  creatures:
    dummy: {hit_dice: 9d8, hp: 200, archetype: idle}
    imp: {hit_dice: 2d8, hp: 200, specials: [sap, drain, zap], archetype: idle}
    mage:
      hit_dice: 9d4
      hp: 100
      abilities: {int: 18, wis: 14}
      caster: {level: 9, ability: int}
      spells: [fireball, magic_missile, haste, poison, divine_favor, touch_of_idiocy]
      items: [wand_of_fireball: {caster_level: 9}]
      archetype: idle
  map: 40x4
  sides:
    a: [{name: A, creature: mage, at: [0, 0]}]
    b: [{name: B, creature: imp, at: [8, 0]}]
  max_rounds: 1
  script: {initiative: [B, A]}

cases:
  # Strength
  - name: Constriction follows Strength
    scenario:
      sides:
        a: [{name: A, creature: constrictor_snake, at: [0, 0], spells: [bulls_strength]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      script: {rolls: {A: [18, 20], B: [1]}, orders: {A: {1: [grapple: B]}}}
    # Strength 21 is +5, and one and a half times that is 7.
    expect: [{event: use_special, special: constrict}, {event: damage, parts: [{dice: 1d3+7}]}]

  - name: A penalty to Strength is not multiplied in a rend
    scenario:
      sides:
        a: [{name: A, creature: troll, at: [0, 0]}]
        b: [{name: B, creature: imp, at: [2, 0]}]
      script:
        rolls: {A: [19, 19]}
        orders: {B: {1: [use_special: {special: sap, target: A}]}, A: {1: [full_attack: B]}}
    expect: [{event: ability_damage, score: 5}, {event: use_special, special: rend}, {event: damage, parts: [{dice: 2d6-3}]}]

  - name: Any formula of a special follows the ability that it names
    scenario:
      sides: {b: [{name: B, creature: imp, at: [8, 0], spells: [bulls_strength]}]}
      script: {rolls: {A: [1]}, orders: {B: {1: [use_special: {special: zap, target: A}]}}}
    expect: [{event: damage, amount: 3}]

  - name: A powerful charge follows Strength and takes penalties
    scenario:
      sides:
        a: [{name: A, creature: rhinoceros, at: [0, 0], spells: [bulls_strength], conditions: [sickened]}]
        b: [{name: B, creature: dummy, at: [6, 0]}]
      script: &charge {rolls: {A: [15]}, orders: {A: {1: [charge: B]}}}
    expect: [{event: damage, parts: [{dice: 4d6+28}]}]

  - name: A charge's damage that is written as a total changes as the weapon's usual damage does
    scenario:
      creatures:
        boar: {hit_dice: 3d8, abilities: {str: 18}, natural_weapons: [gore: {charge_damage: 3d6+9}]}
      sides:
        a: [{name: A, creature: boar, at: [0, 0], spells: [bulls_strength], conditions: [sickened]}]
        b: [{name: B, creature: dummy, at: [6, 0]}]
      script: *charge
    # Its only weapon adds 9 for 6 from Strength, and it is 2 down.
    expect: [{event: damage, parts: [{dice: 3d6+10}]}]

  - name: A cleave after a powerful charge does the usual damage
    scenario:
      creatures: {rhinoceros: {extends: rhinoceros, feats: [cleave]}}
      sides:
        a: [{name: A, creature: rhinoceros, at: [0, 0]}]
        b: [{name: B, creature: dummy, at: [6, 0], hp: 1}, {name: C, creature: dummy, at: [6, 1]}]
      script: {rolls: {A: [15, 15]}, orders: {A: {1: [charge: B, attack: C]}}}
    expect:
      - {event: damage, target: B, parts: [{dice: 4d6+24}]}
      - {event: cleave}
      - {event: damage, target: C, parts: [{dice: 2d6+12}]}

  # Other abilities
  - name: A trait that adds a modifier follows its ability
    scenario:
      creatures: {knight: {hit_dice: 4d10, hp: 100, abilities: {cha: 14}, specials: [grace], archetype: idle}}
      sides: {a: [{name: A, creature: knight, at: [0, 0], spells: [eagles_splendor]}]}
      script: {orders: {B: {1: [use_special: {special: zap, target: A}]}}}
    expect: [{event: save, actor: A, bonus: 4}]

  - name: A rage lasts longer with more Constitution
    scenario:
      sides: {a: [{name: A, creature: barbarian_1, at: [0, 0], spells: [bears_endurance], archetype: idle}]}
      max_rounds: 12
      rules: {standoff_rounds: 20}
      script: {orders: {A: {1: [use_special: rage]}}}
    # Constitution 14, 18 and then 22: 3 + 6 rounds.
    expect: [{event: effect, effect: rage, active: false, round: 10}, {event: condition, condition: fatigued, round: 10}]

  - name: The DC of the poison spell follows Wisdom
    scenario:
      sides:
        a: [{name: A, creature: mage, at: [0, 0], spells: [owls_wisdom]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      script: {rolls: {A: [15]}, orders: {A: {1: [cast: {spell: poison, target: B}]}}}
    expect: [{event: save, dc: 18}]

  - name: A penalty to the casting score bars the spells that are now too high
    scenario:
      creatures: {novice: {extends: mage, abilities: {int: 13}}}
      sides: {b: [{name: B, creature: mage, at: [1, 0]}], a: [{name: A, creature: novice, at: [0, 0]}]}
      script:
        rolls: {B: [19]}
        orders: {B: {1: [cast: {spell: touch_of_idiocy, target: A}]}, A: {1: [cast: {spell: haste, target: A}]}}
    expect: [{event: refused, actor: A}]
    never: [{event: cast, spell: haste}]

  # Negative levels
  - name: Negative levels lower the dice of a spell
    scenario:
      script: {orders: {B: &drain {1: [use_special: {special: drain, target: A}]}, A: {1: [cast: {spell: fireball, at: [9, 1]}]}}}
      creatures: &spare {mage: {spells: {fireball: 4, magic_missile: 1, divine_favor: 1}}}
    expect: [{event: damage, target: B, parts: [{dice: 6d6}]}]

  - name: Negative levels lower the number of missiles
    scenario:
      creatures: *spare
      script: {orders: {B: *drain, A: {1: [cast: {spell: magic_missile, target: B}]}}}
    count: [{of: {event: damage, target: B}, is: 3}]

  - name: Negative levels lower a spell's bonus
    scenario:
      creatures: *spare
      sides: {b: [{name: B, creature: imp, at: [1, 0]}]}
      max_rounds: 2
      script: {orders: {B: *drain, A: {1: [cast: divine_favor], 2: [attack: B]}}}
    # Divine favor at level 6 is +2, and the three levels cost 3.
    expect: [{event: attack, actor: A, bonus: -1}]

  - name: Negative levels leave a wand as it is
    scenario:
      script: {orders: {B: *drain, A: {1: [use_item: {item: wand_of_fireball, at: [9, 1]}]}}}
    expect: [{event: damage, target: B, parts: [{dice: 9d6}]}]

  - name: Negative levels lower the DC of a special
    scenario:
      creatures: {elder: {extends: imp, hit_dice: 10d8}}
      sides: {a: [{name: A, creature: elder, at: [0, 0]}]}
      script: {orders: {B: *drain, A: {1: [use_special: {special: zap, target: B}]}}}
    expect: [{event: save, dc: 13}]

  - name: A weaker casting does not replace a stronger one
    scenario:
      creatures: {novice: {extends: mage, caster: {level: 1}}}
      sides:
        a: [{name: A, creature: novice, at: [0, 0], spells: [divine_favor: {caster_level: 9}]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      max_rounds: 2
      script: {orders: {A: {1: [cast: divine_favor], 2: [attack: B]}}}
    expect: [{event: attack, actor: A, bonus: 3}]

  # Base attack
  - name: Divine power earns the swings and the Power Attack of its base attack
    scenario:
      creatures: {priest: {hit_dice: 11d8, base_attack: 8, weapons: [club], feats: [power_attack]}}
      sides:
        a: [{name: A, creature: priest, at: [0, 0], spells: [divine_power]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      script: {orders: {A: {1: [full_attack: {target: B, power_attack: 11}]}}}
    expect: [{event: attack, bonus: 3}, {event: attack, bonus: -2}, {event: attack, bonus: -7}]

  # Speed
  - name: Haste no more than doubles a speed
    scenario:
      creatures: &slow {dummy: {speed: 20}}
      sides: {a: [{name: A, creature: dummy, at: [0, 2], spells: [haste]}]}
    expect: [{changes: {A: {speed: 40}}}]

  - name: Expeditious retreat has no such limit, and does not add to haste
    scenario:
      creatures: *slow
      sides: {a: [{name: A, creature: dummy, at: [0, 2], spells: [expeditious_retreat, haste]}]}
    expect: [{changes: {A: {speed: 50}}}]
    never: [{changes: {A: {speed: {min: 55}}}}, {changes: {A: {speed: 40}}}]

  - name: Haste speeds flight, and longstrider does not
    scenario:
      sides:
        a: [{name: A, creature: eagle, at: [0, 2], spells: [haste]}]
        b: [{name: B, creature: eagle, at: [30, 2], spells: [longstrider]}]
    expect: [{changes: {A: {speed: 110}}}]
    never: [{changes: {B: {speed: 90}}}]

  - name: Fast movement is lost in heavy armor
    scenario:
      creatures:
        light: {extends: dummy, specials: [fast_movement], armor: [breastplate]}
        heavy: {extends: light, armor: [full_plate]}
      sides: {a: [{name: A, creature: light, at: [0, 2]}], b: [{name: B, creature: heavy, at: [30, 2]}]}
    expect: [{event: start, roster: [{speed: 30}, {speed: 20}]}]

  - name: Each condition that halves speed counts, and Blind-Fight loses a quarter to blindness
    scenario:
      creatures: {dummy: {speed: 40}, monk: {extends: dummy, feats: [blind_fight]}}
      sides:
        a: [{name: A, creature: dummy, at: [0, 2], conditions: [blinded, entangled]}]
        b: [{name: B, creature: monk, at: [30, 2], conditions: [blinded]}]
    expect: [{changes: {A: {speed: 10}, B: {speed: 30}}}]

  - name: A dodge bonus on saves is lost while flat-footed, and back after a turn
    scenario:
      sides: {b: [{name: B, creature: dummy, at: [8, 0], spells: [haste]}]}
      creatures: *spare
      max_rounds: 2
      script:
        initiative: [A, B]
        orders: {A: {1: &fire [cast: {spell: fireball, at: [9, 1]}], 2: *fire}}
    expect: [{event: save, round: 1, bonus: 0}, {event: save, round: 2, bonus: 1}]

  # Feats
  - name: A feat lapses while an ability is below its prerequisite
    scenario:
      creatures: {nimble: {hit_dice: 1d8, hp: 50, abilities: {dex: 13}, feats: [dodge], archetype: idle}}
      sides:
        a: [{name: A, creature: nimble, at: [0, 0], conditions: [fatigued]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      script: {initiative: [A, B], orders: {B: {1: [attack: A]}}}
    # Dexterity 11, and no Dodge.
    expect: [{event: attack, actor: B, ac: 10}]

  - name: A feat that was had without its prerequisite is kept
    scenario:
      creatures: {nimble: {hit_dice: 1d8, hp: 50, abilities: {dex: 12}, feats: [dodge], archetype: idle}}
      sides:
        a: [{name: A, creature: nimble, at: [0, 0], conditions: [fatigued]}]
        b: [{name: B, creature: dummy, at: [1, 0]}]
      script: {initiative: [A, B], orders: {B: {1: [attack: A]}}}
    expect: [{event: attack, actor: B, ac: 11}]

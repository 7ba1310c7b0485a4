# What the templates give a plain creature.
common:
  creatures:
    base: {hit_dice: 8d8, base_attack: 6, archetype: idle}
    # It has +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      caster: {level: 10, ability: int}
      abilities: {int: 16}
      spells: [test_fire]
      archetype: idle
  spells:
    test_fire: {level: 1, affects: target, range: 60, spell_resistance: true, effects: [{damage: 18, type: fire}]}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  - name: A skeleton takes 5 less from a sword
    scenario:
      creatures: {made: {extends: base, templates: [skeleton]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, ac: 12}, {event: damage, amount: 6}]

  - name: A zombie has one action a turn
    scenario:
      creatures: {made: {extends: base, templates: [zombie]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [3, 0], archetype: idle}]
      script: {orders: {Monster: {1: [move: [2, 0], attack: Hero]}}}
    expect: [{event: refused}]

  - name: A fiendish creature of 8 Hit Dice resists 10 of fire, and has spell resistance 13
    scenario:
      creatures: {made: {extends: base, templates: [fiendish]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [6, 0], archetype: idle}]
      script: {rolls: {Hero: [3]}, orders: {Hero: {1: [cast: {spell: test_fire, target: Monster}]}}}
    expect: [{event: check, dc: 13}, {event: damage, amount: 8}]

  - name: A celestial creature of 12 Hit Dice has damage reduction 10 and no more
    scenario:
      creatures: {made: {extends: base, templates: [celestial], hit_dice: 12d8}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [10]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, amount: 1}]

  - name: A half-dragon breathes once, at a DC of 10, half its Hit Dice and its raised Constitution
    scenario:
      creatures: {made: {extends: base, type: magical_beast, templates: [half_blue_dragon]}}
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [4, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: half_dragon_breath, at: [0, 0]}], 2: [use_special: {special: half_dragon_breath, at: [0, 0]}]}}}
    expect: [{event: save, dc: 15}, {event: refused, round: 2}]

  - name: A half-fiend has spell resistance of 10 and its Hit Dice
    scenario:
      creatures: {made: {extends: base, templates: [half_fiend]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_fire, target: Monster}]}}}
    expect: [{event: check, dc: 18}]

  - name: A vampire drains two levels once a round
    scenario:
      creatures: {made: {extends: base, templates: [vampire], natural_weapons: [bite]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15, 15]}, orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, actor: Monster}, is: 2}, {of: {event: negative_levels}, is: 1}]

  - name: A vampire needs silver and magic both
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 11, enhancement: 1}]}, made: {extends: base, templates: [vampire]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: damage, amount: 2}]

  - name: A holy symbol keeps a vampire from striking
    scenario:
      creatures: {hero: {specials: [hold_vampires_at_bay]}, made: {extends: base, templates: [vampire]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {orders: {Hero: {1: [use_special: hold_vampires_at_bay]}, Monster: {1: [attack: Hero]}}}
    never: [{event: damage}]
    fights: 10

  - name: A lich's touch calls for two saves at 10, half its Hit Dice and its Charisma
    scenario:
      creatures: {made: {extends: base, templates: [lich]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15], Hero: [5, 5]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 15}, {event: damage}, {event: save, dc: 15}, {event: condition, condition: paralyzed}]

  - name: A ghost's plain sword does nothing to the material
    scenario:
      creatures: {made: {extends: base, templates: [ghost], weapons: [longsword]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [attack: {target: Hero, using: longsword}]}}}
    never: [{event: damage}]
    fights: 10

  - name: A ghost's touch wounds
    scenario:
      creatures: {made: {extends: base, templates: [ghost]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero}]

  - name: A wolf zombie has no trip
    scenario:
      creatures: {made: {extends: wolf, templates: [zombie]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: use_special}]

  - name: The sword of a fiendish creature does not count as magic
    scenario:
      creatures:
        made: {extends: base, weapons: [longsword: {damage: 11}], templates: [fiendish]}
        hero: {damage_reduction: {amount: 10, except: [magic]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, amount: 1}]

  - name: The claw of a fiendish creature counts as magic
    scenario:
      creatures:
        made: {extends: base, natural_weapons: [claw: {damage: 11}], templates: [fiendish]}
        hero: {damage_reduction: {amount: 10, except: [magic]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, amount: 11}]

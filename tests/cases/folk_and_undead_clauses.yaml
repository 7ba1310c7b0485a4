# Limits and side effects of the powers of constructs, giants, hags and undead.
common:
  creatures:
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword], archetype: idle}
    played_nightwalker: {extends: nightwalker, actions: {crush_item: {requires: 0}}}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A shadow does not kill one who is only paralyzed
    scenario:
      creatures: {hero: {abilities: {str: 18}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [paralyzed]}, {name: Friend, creature: hero, at: [19, 8]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: ability_damage, target: Hero}]
    never: [{event: condition, target: Hero, condition: dead}]

  - name: Both saves against a sea hag's evil eye are at DC 13
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: sea_hag, at: [3, 0], archetype: idle}]
      script: {rolls: {Hero: [2, 2, 2]}, orders: {Monster: {1: [use_special: {special: sea_hag_evil_eye, target: Hero}]}}}
    expect: [{event: condition, target: Hero, condition: dead}]
    never: [{event: save, dc: 12}]

  - name: A shadow kills one whose Strength it takes to 0
    scenario:
      creatures: {hero: {abilities: {str: 1}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: condition, target: Hero, condition: dead}]

  - name: A nightwalker takes a Large foe's weapon at +24 and 4 for being larger
    scenario:
      creatures: {hero: {size: large}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: played_nightwalker, at: [3, 0], archetype: idle}]
      script: {rolls: {Hero: [20]}, orders: {Monster: {1: [use_special: {special: nightwalker_crush_item, target: Hero}]}}}
    expect: [{check: disarm, actor: Monster, bonus: 28}]

  - name: A nightwalker cannot crush a cloud giant's morningstar
    scenario:
      sides:
        heroes: [{name: Hero, creature: cloud_giant, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: played_nightwalker, at: [3, 0], archetype: idle}]
      script: {rolls: {Hero: [20]}, orders: {Monster: {1: [use_special: {special: nightwalker_crush_item, target: Hero}]}}}
    expect: [{event: unaffected, target: Hero, by: nightwalker_crush_item}]
    never: [{check: disarm}]

  - name: A nightshade attacks at -4 in sunlight
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: played_nightwalker, at: [3, 0], archetype: idle, conditions: [in_sunlight]}]
      script: {orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Monster, bonus: 20}]

  - name: A wraith in sunlight has no attack of opportunity, even before its first turn
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 0]}]
        monsters: [{name: Monster, creature: wraith, at: [5, 0], conditions: [in_sunlight]}]
      script: {initiative: [Hero, Monster], orders: {Hero: {1: [move: [0, 0]]}}}
    expect: [{event: move, actor: Hero}]
    never: [{event: attack, actor: Monster}]

  - name: An allip's babble is not heard from within a silence
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: allip, at: [9, 0], archetype: idle, conditions: [in_silence]}]
    never: [{event: save, actor: Hero}]

  - name: An ogre mage flies 40 feet as a mist
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [19, 8]}]
        monsters: [{name: Monster, creature: ogre_mage, at: [0, 0], archetype: idle}]
      max_rounds: 2
      script:
        orders:
          Monster:
            1: [use_special: {special: gaseous_form, target: Monster}, move: [8, 0]]
            2: [use_special: {special: invisibility, target: Monster}, move: [17, 0]]
    expect: [{event: move, actor: Monster, round: 1}, {event: refused, actor: Monster, round: 2}]
    never: [{event: refused, round: 1}]

  - name: One who moves within an iron golem's cloud does not save against it again
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [2, 0]}]
        monsters: [{name: Monster, creature: iron_golem, at: [0, 0], archetype: idle}]
      script:
        rolls: {Hero: [20]}
        orders:
          Monster: {1: [use_special: {special: iron_golem_breath, at: [3, 1]}]}
          Hero: {1: [move: [3, 1]]}
    expect: [{event: move, actor: Hero}]
    count: [{of: {event: save, actor: Hero}, is: 1}]

  - name: A cloud giant's miss does not make a smaller rock harder to catch
    scenario:
      sides:
        heroes: [{name: Hero, creature: hill_giant, at: [0, 0], archetype: idle}]
        monsters:
          - {name: Monster, creature: cloud_giant, at: [12, 0], archetype: idle}
          - {name: Thrower, creature: hill_giant, at: [12, 5], archetype: idle}
      script:
        initiative: [Hero, Monster, Thrower]
        rolls: {Monster: [1], Thrower: [19]}
        orders:
          Monster: {1: [attack: {target: Hero, using: rock}]}
          Thrower: {1: [attack: {target: Hero, using: rock}]}
    expect: [{event: save, actor: Hero, against: rock_catching, bonus: 3, dc: 15}]

  - name: An ettin skeleton has a morningstar in each hand
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: ettin_skeleton, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, using: morningstar, bonus: 10}, is: 2}]

  - name: Sunlight leaves a vampire spawn one action, and destroys it in the next round
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: vampire_spawn, at: [3, 0], archetype: idle, conditions: [in_sunlight]}]
      max_rounds: 2
      script: {orders: {Monster: {1: [move: [1, 0], attack: Hero]}}}
    expect: [{event: refused, actor: Monster, round: 1}, {event: condition, target: Monster, condition: dead, round: 2}]

  - name: A homunculus cannot put a doppelganger to sleep
    scenario:
      creatures: {biter: {extends: homunculus, size: small}}
      sides:
        heroes: [{name: Hero, creature: doppelganger, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: biter, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: save, actor: Hero}]

  - name: A dazed dire wereboar catches no rock
    scenario:
      sides:
        heroes: [{name: Hero, creature: hill_giant_dire_wereboar_giant, at: [0, 0], archetype: idle, conditions: [dazed]}]
        monsters: [{name: Monster, creature: hill_giant, at: [12, 0], archetype: idle}]
      script: {initiative: [Hero, Monster], rolls: {Monster: [19]}, orders: {Monster: {1: [attack: {target: Hero, using: rock}]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: save, actor: Hero}]

  - name: A wind wall always turns a pixie's sleep arrow
    scenario:
      creatures: {hero: {caster: {level: 5, ability: wis}, abilities: {wis: 14}, spells: [wind_wall]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 4]}]
        monsters: [{name: Monster, creature: pixie, at: [16, 4], archetype: idle}]
      script:
        initiative: [Hero, Monster]
        orders:
          Hero: {1: [cast: {spell: wind_wall, at: [4, 4]}]}
          Monster: {1: [attack: {target: Hero, using: pixie_sleep_arrow}]}
    expect: [{event: zone, effect: wind_wall}]
    never: [{event: chance}, {event: attack, actor: Monster}, {event: refused}]

  - name: One who was blinded has yet to face a nightwalker's gaze
    scenario:
      specials: {flash: {affects: target, range: 60, effects: [{condition: blinded, rounds: 1}]}}
      creatures: {flasher: {extends: hero, specials: [flash]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters:
          - {name: Monster, creature: flasher, at: [0, 7]}
          - {name: Gazer, creature: played_nightwalker, at: [4, 0], archetype: idle}
      max_rounds: 2
      script: {orders: {Monster: {1: [use_special: {special: flash, target: Hero}]}}, initiative: [Monster, Hero, Gazer]}
    expect: [{event: save, actor: Hero, against: nightwalker_gaze, round: 2}]

  - name: The lightning of a marut's fist heals a flesh golem
    scenario:
      sides:
        heroes: [{name: Hero, creature: flesh_golem, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: marut, at: [2, 0], archetype: idle}]
      script: {rolls: {Monster: [10, 10]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: heal, target: Hero}]

  - name: A kolyarut's second ray replaces what its first gave an undead creature
    scenario:
      sides:
        heroes: [{name: Hero, creature: zombie, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: kolyarut, at: [5, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [10, 10]}
        orders: {Monster: {1: &ray [use_special: {special: kolyarut_enervation_ray, target: Hero}], 2: *ray}}
    expect: [{event: effect, target: Hero, active: false, round: 2}]

# Small clauses of constructs, giants, undead and templates.
common:
  creatures:
    # It has +10 to hit, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      caster: {level: 15, ability: wis}
      abilities: {wis: 20}
      archetype: idle
    played_nightwalker: {extends: nightwalker, actions: {crush_item: {requires: 0}}}
  map: 20x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  - name: Hardness counts against damage of no type
    scenario:
      spells: {test_bolt: {level: 1, affects: target, range: 60, effects: [damage: 12]}}
      creatures: {hero: {spells: [test_bolt]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: medium_animated_object, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_bolt, target: Monster}]}}}
    expect: [{event: damage, target: Monster, amount: 7}]

  - name: An earthquake hurts a clay golem with no save
    scenario:
      map: 30x9
      creatures: {hero: {spells: [earthquake]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [25, 4], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: earthquake, variant: small, at: [25, 4]}]}}}
    expect: [{event: damage, target: Monster, amount: {min: 5, max: 50}}]
    never: [{event: save, actor: Monster}, {event: condition, target: Monster, condition: prone}]

  - name: Fast healing does not mend a clay golem's wound
    scenario:
      max_rounds: 2
      creatures: {hero: {fast_healing: 5}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: damage, target: Hero}]
    never: [{event: heal, target: Hero, amount: {min: 1}}]

  - name: A clay golem's haste ends the slowing of disintegrate
    scenario:
      max_rounds: 2
      creatures: {hero: {spells: [disintegrate]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: clay_golem, at: [6, 0], archetype: idle}]
      script:
        rolls: {Hero: [15]}
        orders: {Hero: {2: [cast: {spell: disintegrate, target: Monster}]}, Monster: {2: [use_special: clay_golem_haste]}}
    expect:
      - {event: condition, condition: slowed, active: true, round: 2}
      - {event: condition, condition: slowed, active: false, round: 2}

  - name: A critical vampiric touch of a kolyarut is 10d6
    scenario:
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: kolyarut, at: [1, 0], archetype: idle}]
      script:
        rolls: {Monster: [10, 20, 10]}
        orders: {Monster: {1: [attack: {target: Hero, using: touch}], 2: [attack: {target: Hero, using: touch}]}}
    expect: [{event: damage, parts: [dice: 5d6], round: 1}, {event: damage, parts: [dice: 10d6], round: 2}]
    count: [{of: {event: damage}, is: 2}]

  - name: A marut can move before its Awesome Blow
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: marut, at: [6, 0], archetype: idle}]
      script:
        rolls: {Monster: [10]}
        orders: {Monster: {1: [move: [2, 0], use_special: {special: awesome_strike, target: Hero}]}}
    expect: [{event: move, actor: Monster}, {event: attack, actor: Monster, bonus: 18}]

  - name: The rock of a cloud giant's skeleton is 5 harder to catch
    scenario:
      sides:
        heroes: [{name: Hero, creature: hill_giant, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: cloud_giant_skeleton, at: [10, 0], archetype: idle}]
      script: {rolls: {Monster: [18], Hero: [16]}, orders: {Monster: {1: [attack: {target: Hero, using: rock}]}}}
    expect: [{event: save, actor: Hero, bonus: -2, dc: 15, success: false}]

  - name: A sunburst deals double to a derro
    scenario:
      map: 40x9
      creatures: {hero: {spells: [sunburst]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: derro, at: [35, 4], archetype: idle}]
      script: {rolls: {Monster: [2]}, orders: {Hero: {1: [cast: {spell: sunburst, at: [35, 4]}]}}}
    expect: [{event: damage, target: Monster, parts: [dice: 12d6]}]

  - name: An animal will not come within 30 feet of a wraith
    scenario:
      sides:
        heroes: [{name: Hero, creature: wolf, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: wraith, at: [9, 0], archetype: idle}]
      script: {orders: {Hero: {1: [move: [8, 0]]}}}
    expect: [{event: move, actor: Hero, to: [2, 0]}]
    count: [{of: {event: move}, is: 1}]

  - name: An animal panics as soon as a spectre comes near
    scenario:
      sides:
        heroes: [{name: Hero, creature: wolf, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: spectre, at: [9, 0], archetype: idle}]
      script: {orders: {Monster: {1: [move: [5, 0]]}}}
    expect: [{event: condition, target: Hero, condition: panicked, active: true, round: 1}]

  - name: A web does not hold a shadow
    scenario:
      creatures: {hero: {spells: [web]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [12, 4], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: web, at: [12, 4]}]}, Monster: {1: [move: [6, 4]]}}}
    expect: [{event: move, actor: Monster, to: [6, 4]}]
    never: [{event: condition, target: Monster, condition: entangled}]

  - name: A shadow does not kill one who has no Strength score
    scenario:
      creatures: {hero: {abilities: {str: none}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, hit: true}]
    never: [{event: condition, condition: dead}]

  - name: Heal does not end mummy rot while its curse holds
    scenario:
      max_rounds: 11
      creatures: {hero: {spells: [heal]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [5, 0]}, {name: Victim, creature: hero, at: [4, 0]}]
        monsters: [{name: Monster, creature: mummy, at: [3, 0], archetype: idle}]
      script:
        rolls: {Monster: [5], Hero: [20, 20], Victim: [20, 2]}
        orders: {Monster: {1: [attack: Victim]}, Hero: {2: [cast: {spell: heal, target: Victim}]}}
    expect: [{event: heal, target: Victim}, {event: ability_damage, target: Victim, round: 11}]
    count: [{of: {event: ability_damage, ability: con}, is: 1}]

  - name: Mummy rot is still a disease once its curse is broken
    scenario:
      max_rounds: 11
      creatures: {hero: {spells: [remove_curse]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [5, 0]}, {name: Victim, creature: hero, at: [4, 0]}]
        monsters: [{name: Monster, creature: mummy, at: [3, 0], archetype: idle}]
      script:
        rolls: {Monster: [5], Hero: [20, 20], Victim: [20, 2]}
        orders: {Monster: {1: [attack: Victim]}, Hero: {2: [cast: {spell: remove_curse, target: Victim}]}}
    expect: [{event: condition, condition: rotting, active: false}, {event: ability_damage, target: Victim, round: 11}]
    count: [{of: {event: ability_damage, ability: con}, is: 1}]

  - name: Dispel evil ends a nightshade's aura until its next turn
    scenario:
      max_rounds: 2
      creatures: {hero: {spells: [dispel_evil], switches: [moves_safely]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: played_nightwalker, at: [5, 0], archetype: idle}]
      script:
        rolls: {Hero: [20, 15]}
        orders:
          Hero:
            1: [cast: {spell: dispel_evil, variant: ward}]
            2: [move: [4, 0], use_special: {special: dispel_evil, variant: spell, target: Monster}]
    expect: [{event: max_hp, target: Monster, max_hp: 136, round: 2}, {event: max_hp, target: Monster, max_hp: 178, round: 2}]

  - name: Consecrate and a nightshade's aura suppress each other
    scenario:
      creatures: {hero: {spells: [consecrate]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters:
          - {name: Monster, creature: played_nightwalker, at: [3, 0], archetype: idle}
          - {name: Wight, creature: wight, at: [1, 0], archetype: idle}
      script:
        initiative: [Hero, Monster, Wight]
        rolls: {Hero: [20]}
        orders:
          Hero: {1: [cast: {spell: consecrate, variant: ground, at: [3, 1]}]}
          Monster: {1: [attack: Hero]}
          Wight: {1: [attack: Hero]}
    expect: [{event: attack, actor: Monster, opportunity: false, bonus: 22}, {event: attack, actor: Wight, bonus: 3}]

  - name: A ghost's touch is aimed with Dexterity, and doubled by a critical hit
    scenario:
      creatures: {made: {hit_dice: 4d8, base_attack: 4, abilities: {str: 18, dex: 12}, templates: [ghost]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [20, 15]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, bonus: 5}, {event: damage, parts: [dice: 2d6]}]

  - name: The claws of a half-dragon wolf are its primary weapons
    scenario:
      creatures: {made: {extends: wolf, templates: [half_dragon]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: made, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [2, 2, 2]}, orders: {Monster: {1: [full_attack: Hero]}}}
    # It has 1 of base attack and 5 of Strength, and Weapon Focus with its bite.
    count: [{of: {event: attack, using: bite, bonus: 2}, is: 1}, {of: {event: attack, using: claw, bonus: 6}, is: 2}]

  - name: A vampire stays 5 feet from a holy symbol
    scenario:
      creatures: {hero: {specials: [hold_vampires_at_bay]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: vampire_spawn, at: [5, 0], archetype: idle}]
      script: {orders: {Hero: {1: [use_special: hold_vampires_at_bay]}, Monster: {1: [move: [1, 0]]}}}
    expect: [{event: move, actor: Monster, to: [2, 0]}]

  - name: A dwarf's skeleton has no bonus against giants
    scenario:
      creatures: {made: {extends: dwarf_warrior, templates: [skeleton], armor: []}}
      sides:
        heroes: [{name: Hero, creature: made, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: ogre, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [2]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Monster, ac: 13}]

  - name: Daylight dazzles an orc until it leaves, and not a half-orc
    scenario:
      map: 30x3
      creatures: {hero: {spells: [daylight], tags: [orc]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: orc, at: [11, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: daylight, variant: spot, at: [1, 1]}]}, Monster: {1: [move: [16, 0]]}}}
    expect:
      - {event: condition, target: Monster, condition: dazzled, active: true}
      - {event: condition, target: Monster, condition: dazzled, active: false}
    never: [{event: condition, target: Hero, condition: dazzled}, {event: condition, condition: blinded}]

  - name: A kobold in sunlight throws its sling stone at 1 less than +3
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: kobold, at: [4, 0], conditions: [in_sunlight], archetype: idle}]
      script: {orders: {Monster: {1: [attack: {target: Hero, using: sling}]}}}
    expect: [{event: attack, actor: Monster, bonus: 2}]

  - name: Hardness counts against a spell that bludgeons
    scenario:
      spells: {test_bolt: {level: 1, affects: target, range: 60, effects: [{damage: 12, type: bludgeoning}]}}
      creatures: {hero: {spells: [test_bolt]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: medium_animated_object, at: [6, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: test_bolt, target: Monster}]}}}
    expect: [{event: damage, target: Monster, amount: 7}]

  - name: Fire of 59 heals an iron golem by 19, with no save
    scenario:
      specials: {test_flame: {tags: [fire], affects: target, range: 60, save: {ref: half}, effects: [{damage: 59, type: fire}]}}
      creatures: {hero: {specials: [test_flame]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: iron_golem, at: [6, 0], hp: 50, archetype: idle}]
      script: {orders: {Hero: {1: [use_special: {special: test_flame, target: Monster}]}}}
    expect: [{event: heal, target: Monster, amount: 19}]
    never: [{event: save}]

  - name: A sword under magic weapon can hurt a shadow
    fights: 60
    scenario:
      creatures: {hero: {spells: [magic_weapon]}}
      max_rounds: 2
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: shadow, at: [1, 0], archetype: idle}]
      script:
        rolls: {Hero: [15], Monster: []}
        orders: {Hero: {1: [cast: {spell: magic_weapon, target: Hero}], 2: [attack: Monster]}}
    share: [{of: {event: damage, target: Monster, amount: 12}, is: {min: 0.25, max: 0.75}}]

  - name: An allip gains 5 temporary hit points for a touch, and 10 for a critical one
    scenario:
      max_rounds: 3
      specials: {test_dart: {affects: target, range: 60, effects: [{damage: 20, type: force}]}}
      creatures: {hero: {tags: [derro], abilities: {wis: 30}, specials: [test_dart]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: allip, at: [1, 0], archetype: idle}]
      script:
        rolls: {Monster: [15, 20, 15]}
        orders: {Monster: {1: [attack: Hero], 2: [attack: Hero]}, Hero: {3: [use_special: {special: test_dart, target: Monster}]}}
    expect: [{event: damage, target: Monster, hp: 21}]    # 26 and 15, less 20

  - name: An allip's madness answers a compulsion that it is immune to
    scenario:
      creatures: {hero: {tags: [derro], spells: [hold_monster]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: allip, at: [5, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: hold_monster, target: Monster}]}}}
    expect: [{event: ability_damage, target: Hero}]

  - name: An invisible mummy brings no despair
    scenario:
      creatures: {unseen_mummy: {extends: mummy, switches: [invisible]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: unseen_mummy, at: [5, 0], archetype: idle}]
    never: [{event: save}]

  - name: A vampire in the form of a wolf is still immune to poison
    scenario:
      specials: {test_venom: {tags: [poison], affects: target, range: 60, save: {fort: negates}, effects: [condition: sickened]}}
      creatures: {hero: {specials: [test_venom]}, count: {hit_dice: 6d10, templates: [vampire]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: count, at: [5, 0], archetype: idle}]
      script:
        initiative: [Monster, Hero]
        orders:
          Monster: {1: [use_special: {special: vampire_alternate_form, variant: wolf}]}
          Hero: {1: [use_special: {special: test_venom, target: Monster}]}
    expect: [{event: form}]
    never: [{event: save}, {event: condition, condition: sickened}]

  - name: A wight's spawn does not vanish when it is destroyed
    scenario:
      max_rounds: 6
      specials: {test_blast: {affects: {aura: 200}, only: [undead], effects: [damage: 40]}}
      creatures: {hero: {specials: [test_blast]}, old_wight: {extends: wight, hp: 200, natural_weapons: [slam: {damage: 20}]}}
      map: 99x3
      sides:
        heroes: [{name: Hero, creature: hero, at: [38, 0]}, {name: Victim, creature: hero, at: [0, 0], hp: 1}]
        monsters: [{name: Monster, creature: old_wight, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Victim]}, Hero: {6: [use_special: test_blast]}}}
    expect: [{event: summon}, {event: condition, target: Wight 1, condition: dead}]
    never: [{event: vanish}]

  - name: An undead of 10 Hit Dice has 20 more hit points only while it is near a nightshade
    scenario:
      max_rounds: 2
      specials: {test_pang: {effects: [{damage: 1, helpful: true}]}}
      creatures: {hero: {type: undead, abilities: {con: none}, specials: [test_pang]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [6, 0]}]
        monsters: [{name: Monster, creature: nightcrawler, at: [10, 0], archetype: idle}]
      script: {orders: {Hero: {1: [use_special: test_pang, move: [0, 0]], 2: [use_special: test_pang]}}}
    expect: [{event: damage, target: Hero, hp: 319}, {event: damage, target: Hero, hp: 298}]

# Armor Class, and how its bonuses combine.
common:
  weapons: {wisp: {damage: 1, touch: true}}
  creatures:
    hero:
      hit_dice: 1d10
      hp: 100
      weapons: [longsword, longbow, wisp]
      feats: [quick_draw]
      archetype: idle
    foe: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 4x3
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [1, 0]}]
  max_rounds: 1
  script: {initiative: [Foe, Hero], orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: Armor and shield bonuses do not stack, and a hidden one returns
    scenario:
      creatures: {foe: {armor: [chain_shirt, heavy_steel_shield]}}
      sides:
        foes:
          - {name: Foe, creature: foe, at: [1, 0], spells: [mage_armor, shield: {caster_level: 1}]}
      max_rounds: 11
      script: {orders: {Hero: {1: [attack: Foe], 10: [attack: Foe], 11: [attack: Foe]}}}
    expect:
      - {event: attack, round: 1, ac: 18}
      - {event: attack, round: 10, ac: 18}
      - {event: attack, round: 11, ac: 16}

  - name: Dodge bonuses from haste and from fighting defensively add up
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], spells: [haste]}]}
      script: {orders: {Foe: {1: [attack: {target: Hero, defensively: true}]}}}
    expect: [{event: attack, actor: Hero, ac: 13}]

  - name: A second haste adds nothing
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], spells: [haste, haste]}]}
    expect: [{event: attack, ac: 11}]

  - name: Barkskin adds to natural armor
    scenario:
      creatures: {foe: {natural_armor: 5}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], spells: [barkskin: {caster_level: 3}]}]}
    expect: [{event: attack, ac: 17}]

  - name: Only the best bonus of a type counts, but types add up
    scenario:
      creatures:
        foe: {bonuses: [{ac: 1, type: deflection}, {ac: 3, type: deflection}, {ac: 2, type: luck}]}
    expect: [{event: attack, ac: 15}]

  - name: Enhancements to a suit and to a shield both count
    scenario:
      creatures:
        {foe: {armor: [chain_shirt: {enhancement: 1}, heavy_steel_shield: {enhancement: 2}]}}
    expect: [{event: attack, ac: 19}]

  - name: Being flat-footed loses Dexterity and dodge, and a touch ignores armor
    scenario:
      creatures:
        foe:
          abilities: {dex: 16}
          armor: [chain_shirt]
          bonuses: [{ac: 1, type: dodge}, {ac: 1, type: deflection}]
      max_rounds: 3
      script:
        initiative: [Hero, Foe]
        orders:
          {Hero: {1: [attack: Foe], 2: [attack: Foe], 3: [attack: {target: Foe, using: wisp}]}}
    expect:
      - {event: attack, round: 1, ac: 15}
      - {event: attack, round: 2, ac: 19}
      - {event: attack, touch: true, ac: 15}

  - name: A Dexterity penalty and size count against every attack
    scenario:
      sides: {foes: [{name: Foe, creature: ogre, at: [1, 0], archetype: idle}]}
      max_rounds: 3
      script:
        initiative: [Hero, Foe]
        rolls: {Hero: [1, 1, 1]}
        orders:
          {Hero: {1: [attack: Foe], 2: [attack: Foe], 3: [attack: {target: Foe, using: wisp}]}}
    expect:
      - {event: attack, round: 1, ac: 16}
      - {event: attack, round: 2, ac: 16}
      - {event: attack, touch: true, ac: 8}

  - name: A touch ignores shields, natural armor and their enhancements
    scenario:
      creatures: {foe: {natural_armor: 3, armor: [heavy_steel_shield: {enhancement: 1}]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], spells: [mage_armor, barkskin]}]}
      script: {orders: {Hero: {1: [attack: {target: Foe, using: wisp}]}}}
    expect: [{event: attack, ac: 10}]

  - name: Armor limits Dexterity but not dodge bonuses
    scenario:
      creatures: {foe: {abilities: {dex: 18}, armor: [full_plate], bonuses: {ac: 2, type: dodge}}}
    expect: [{event: attack, ac: 21}]

  - name: A shield does nothing for one who holds a two-handed weapon
    scenario:
      creatures: {foe: {weapons: [greatsword], armor: [heavy_steel_shield]}}
    expect: [{event: attack, ac: 10}]

  - name: A creature is flat-footed until its first turn
    scenario:
      creatures: {foe: {abilities: {dex: 16}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [0, 0]}, {name: Late, creature: hero, at: [0, 1]}]
      script: {initiative: [Hero, Foe, Late], orders: {Late: {1: [attack: Foe]}}}
    expect: [{event: attack, actor: Hero, ac: 10}, {event: attack, actor: Late, ac: 13}]

  - name: Uncanny dodge keeps Dexterity and denies a sneak attack before the first turn
    scenario:
      creatures: {hero: {sneak_attack: 2d6}, foe: {abilities: {dex: 16}, switches: [uncanny_dodge]}}
      script: {initiative: [Hero, Foe], rolls: {Hero: [15]}}
    expect: [{event: attack, ac: 13, hit: true}]
    never: [{event: damage, parts: [{sneak_attack: 2d6}]}]

  - name: Uncanny dodge does not help the immobilized
    scenario:
      creatures: {foe: {abilities: {dex: 16}, switches: [uncanny_dodge]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [paralyzed]}]}
    expect: [{event: attack, ac: 1}]

  - name: Acting in a surprise round ends being flat-footed
    scenario:
      surprised: [heroes]
      creatures: {foe: {abilities: {dex: 16}}}
      script: {initiative: [Hero, Foe]}
    expect: [{event: attack, round: 1, ac: 13}]

  - name: The paralyzed have no Dexterity, and lose 4 more in melee
    scenario:
      creatures: {foe: {abilities: {dex: 16}, armor: [chain_shirt]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [paralyzed]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: longbow}]}}}
    expect:
      - {event: attack, ranged: false, bonus: 0, ac: 5}
      - {event: attack, ranged: true, bonus: 0, ac: 9}

  - name: The stunned lose Dexterity and 2 more, but are not helpless
    scenario:
      creatures: {foe: {abilities: {dex: 16}, armor: [chain_shirt]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [stunned]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [coup_de_grace: Foe]}}}
    expect:
      - {event: attack, bonus: 0, ac: 12}
      - {event: refused, reason: the target is not helpless}

  - name: The prone are easier to strike and harder to shoot
    scenario:
      creatures: {foe: {abilities: {dex: 16}, armor: [chain_shirt]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [prone]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: {target: Foe, using: longbow}]}}}
    expect:
      - {event: attack, actor: Hero, ranged: false, ac: 13}
      - {event: attack, ranged: true, ac: 21}

  - name: The blind lose Dexterity and 2 more
    scenario:
      creatures: {foe: {abilities: {dex: 16}}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [blinded]}]}
    expect: [{event: attack, bonus: 0, ac: 8}]

  - name: The cowering lose Dexterity and 2 more
    scenario:
      creatures: {foe: {abilities: {dex: 16}}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [cowering]}]}
    expect: [{event: attack, ac: 8}]

  - name: The entangled lose 4 points of Dexterity
    scenario:
      creatures: {foe: {abilities: {dex: 16}}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [entangled]}]}
    expect: [{event: attack, ac: 11}]

  - name: Total defense gives 4 until the next turn
    scenario:
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [attack: Foe]}, Foe: {1: [total_defense]}}}
    expect: [{event: attack, round: 1, ac: 14}, {event: attack, round: 2, ac: 10}]

  - name: Total defense is lost along with Dexterity
    scenario:
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [blinded]}]}
      script: {orders: {Foe: {1: [total_defense]}}}
    expect: [{event: attack, ac: 8}]

  - name: Total defense gives up attacks of opportunity
    scenario:
      script: {orders: {Hero: {1: [move: [[0, 1], [0, 2]]]}, Foe: {1: [total_defense]}}}
    expect: [{event: move, to: [0, 2]}]
    never: [{event: attack}]

  - name: Total defense leaves no action to fight defensively with
    scenario:
      script: {orders: {Foe: {1: [total_defense, attack: {target: Hero, defensively: true}]}}}
    expect:
      - {event: refused, reason: no standard action is left}
      - {event: attack, actor: Hero, ac: 14}

  - name: Fighting defensively trades 4 to hit for 2 until the next turn
    scenario:
      max_rounds: 2
      script:
        orders:
          Hero: {1: [attack: Foe], 2: [attack: Foe]}
          Foe: {1: [attack: {target: Hero, defensively: true}]}
    expect:
      - {event: attack, actor: Foe, bonus: -4}
      - {event: attack, round: 1, ac: 12}
      - {event: attack, round: 2, ac: 10}

  - name: Fighting defensively also weakens attacks of opportunity
    scenario:
      script:
        orders:
          Hero: {1: [move: [[0, 1], [0, 2]]]}
          Foe: {1: [attack: {target: Hero, defensively: true}]}
    expect: [{event: attack, opportunity: true, bonus: -4}]

  - name: Fighting defensively weakens every swing of a full attack
    scenario:
      creatures: {foe: {base_attack: 6}}
      script: {orders: {Foe: {1: [full_attack: {target: Hero, defensively: true}]}}}
    expect:
      - {event: attack, actor: Foe, bonus: 2}
      - {event: attack, actor: Foe, bonus: -3}
      - {event: attack, actor: Hero, ac: 12}

  - name: Combat Expertise trades point for point until the next turn
    scenario:
      creatures: {foe: {base_attack: 4, feats: [combat_expertise]}}
      max_rounds: 2
      script:
        orders:
          Hero: {1: [attack: Foe], 2: [attack: Foe]}
          Foe: {1: [attack: {target: Hero, combat_expertise: 3}]}
    expect:
      - {event: attack, actor: Foe, bonus: 1}
      - {event: attack, round: 1, ac: 13}
      - {event: attack, round: 2, ac: 10}

  - name: Combat Expertise is limited by base attack
    scenario:
      creatures: {foe: {base_attack: 2, feats: [combat_expertise]}}
      script: {orders: {Foe: {1: [attack: {target: Hero, combat_expertise: 3}]}}}
    expect: [{event: refused, reason: it lacks the feat or the base attack for that style}]

  - name: Combat Expertise stops at 5
    scenario:
      creatures: {foe: {base_attack: 10, feats: [combat_expertise]}}
      max_rounds: 2
      script:
        orders:
          Foe:
            1: [attack: {target: Hero, combat_expertise: 5}]
            2: [attack: {target: Hero, combat_expertise: 6}]
    expect:
      - {event: attack, actor: Hero, ac: 15}
      - {event: refused, reason: it lacks the feat or the base attack for that style}

  - name: Combat Expertise is lost along with Dexterity
    scenario:
      creatures: {foe: {base_attack: 4, feats: [combat_expertise]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [blinded]}]}
      script: {orders: {Foe: {1: [attack: {target: Hero, combat_expertise: 3}]}}}
    expect: [{event: attack, actor: Hero, ac: 8}]

  - name: Dodge gives 1 against the foe last attacked and no other
    scenario:
      creatures: {foe: {feats: [dodge]}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Other, creature: hero, at: [0, 1]}
      script:
        initiative: [Foe, Hero, Other]
        orders: {Other: {1: [attack: Foe]}, Foe: {1: [attack: Hero]}}
    expect: [{event: attack, actor: Hero, ac: 11}, {event: attack, actor: Other, ac: 10}]

  - name: Dodge is lost along with Dexterity
    scenario:
      creatures: {foe: {feats: [dodge]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0], conditions: [blinded]}]}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Hero, ac: 8}]

  - name: A helper gives 2 against the next attack alone
    scenario:
      creatures: {hero: {base_attack: 6}}
      sides:
        {foes: [{name: Foe, creature: foe, at: [1, 0]}, {name: Helper, creature: foe, at: [1, 1]}]}
      script:
        initiative: [Foe, Helper, Hero]
        rolls: {Helper: [10]}
        orders:
          Hero: {1: [full_attack: Foe]}
          Helper: {1: [aid_another: {ally: Foe, enemy: Hero, using: aid_defense}]}
    expect: [{event: attack, ac: 12}, {event: attack, ac: 10}]

  - name: Each size has its own modifier
    scenario:
      creatures:
        hero: {weapons: [longbow], feats: [improved_precise_shot]}
        fine: {extends: foe, size: fine, weapons: []}
        diminutive: {extends: foe, size: diminutive, weapons: []}
        tiny: {extends: foe, size: tiny, weapons: []}
        small: {extends: foe, size: small, weapons: []}
        large: {extends: foe, size: large, weapons: []}
        huge: {extends: foe, size: huge, weapons: []}
        gargantuan: {extends: foe, size: gargantuan, weapons: []}
        colossal: {extends: foe, size: colossal, weapons: []}
      map: 15x8
      sides:
        foes:
          - {name: Fine, creature: fine, at: [1, 0]}
          - {name: Diminutive, creature: diminutive, at: [2, 0]}
          - {name: Tiny, creature: tiny, at: [3, 0]}
          - {name: Small, creature: small, at: [4, 0]}
          - {name: Large, creature: large, at: [0, 2]}
          - {name: Huge, creature: huge, at: [2, 2]}
          - {name: Gargantuan, creature: gargantuan, at: [5, 2]}
          - {name: Colossal, creature: colossal, at: [9, 2]}
      max_rounds: 8
      script:
        initiative: [Hero]
        orders:
          Hero:
            1: [attack: Fine]
            2: [attack: Diminutive]
            3: [attack: Tiny]
            4: [attack: Small]
            5: [attack: Large]
            6: [attack: Huge]
            7: [attack: Gargantuan]
            8: [attack: Colossal]
    expect:
      - {event: attack, target: Fine, ac: 18}
      - {event: attack, target: Diminutive, ac: 14}
      - {event: attack, target: Tiny, ac: 12}
      - {event: attack, target: Small, ac: 11}
      - {event: attack, target: Large, ac: 9}
      - {event: attack, target: Huge, ac: 8}
      - {event: attack, target: Gargantuan, ac: 6}
      - {event: attack, target: Colossal, ac: 2}

  - name: Bashing with a shield gives up its bonus until the next turn
    scenario:
      creatures: {foe: {armor: [heavy_steel_shield]}}
      max_rounds: 2
      script:
        orders:
          Hero: {1: [attack: Foe], 2: [attack: Foe]}
          Foe: {1: [attack: {target: Hero, using: heavy_shield_bash}]}
    expect: [{event: attack, actor: Hero, round: 1, ac: 10}, {event: attack, round: 2, ac: 12}]

  - name: Combat Expertise is for melee alone
    scenario:
      creatures: {foe: {weapons: [longbow], base_attack: 4, feats: [combat_expertise]}}
      script: {orders: {Foe: {1: [{attack: {target: Hero, combat_expertise: 3}}]}}}
    expect: [{event: refused, actor: Foe}, {event: attack, actor: Hero, ac: 10}]

  - name: Dodge works for one who does something other than attack
    scenario:
      creatures: {foe: {feats: [dodge]}}
      script: {orders: {Foe: {1: [total_defense]}}}
    expect: [{event: attack, actor: Hero, ac: 15}]

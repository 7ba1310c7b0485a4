# Space, reach and flanking.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
    foe: {hit_dice: 1d10, hp: 100, archetype: idle}
    ally: {hit_dice: 1d10, hp: 100, weapons: [longsword], archetype: idle}
  map: 13x13
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0]}]
    foes: [{name: Foe, creature: foe, at: [5, 5]}]
  max_rounds: 1
  script: {initiative: [Hero], orders: {Hero: {1: [attack: Foe]}}}

cases:
  - name: A Medium creature reaches the squares around it
    scenario:
      creatures: {hero: {size: medium}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [1, 0]}
          - {name: In 2, creature: foe, at: [1, 1]}
          - {name: Out 1, creature: foe, at: [2, 0]}
      max_rounds: 3
      script: {orders: {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: Out 1]}}}
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 2}}]
    count: [{of: {event: attack}, is: 2}]

  - name: A Small creature reaches as far as a Medium one
    scenario:
      creatures: {hero: {size: small}}
      sides:
        {foes: [{name: In 1, creature: foe, at: [1, 1]}, {name: Out 1, creature: foe, at: [2, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: In 1], 2: [attack: Out 1]}}}
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 1}}]
    count: [{of: {event: attack}, is: 1}]

  - name: A reach weapon strikes at 10 feet, the second diagonal too, and no nearer
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [2, 0]}
          - {name: In 2, creature: foe, at: [2, 1]}
          - {name: In 3, creature: foe, at: [2, 2]}
          - {name: Out 1, creature: foe, at: [1, 0]}
          - {name: Out 2, creature: foe, at: [1, 1]}
          - {name: Out 3, creature: foe, at: [3, 0]}
      max_rounds: 6
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: Out 1]
            5: [attack: Out 2]
            6: [attack: Out 3]
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 3}}]
    count: [{of: {event: attack}, is: 3}]

  - name: A spiked chain strikes near and far
    scenario:
      creatures: {hero: {weapons: [spiked_chain]}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [1, 0]}
          - {name: In 2, creature: foe, at: [1, 1]}
          - {name: In 3, creature: foe, at: [2, 0]}
          - {name: In 4, creature: foe, at: [2, 1]}
          - {name: In 5, creature: foe, at: [2, 2]}
          - {name: Out 1, creature: foe, at: [3, 0]}
      max_rounds: 6
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: In 4]
            5: [attack: In 5]
            6: [attack: Out 1]
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 5}}]
    count: [{of: {event: attack}, is: 5}]

  - name: A whip strikes anywhere within 15 feet
    scenario:
      creatures: {hero: {weapons: [whip]}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [1, 0]}
          - {name: In 2, creature: foe, at: [3, 1]}
          - {name: Out 1, creature: foe, at: [4, 0]}
          - {name: Out 2, creature: foe, at: [3, 2]}
      max_rounds: 4
      script:
        orders:
          {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: Out 1], 4: [attack: Out 2]}}
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 2}}]
    count: [{of: {event: attack}, is: 2}]

  - name: A long Large creature reaches 5 feet from its four squares
    scenario:
      creatures: {hero: {size: large, reach: 5}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [2, 0]}
          - {name: In 2, creature: foe, at: [2, 2]}
          - {name: Out 1, creature: foe, at: [3, 0]}
      max_rounds: 3
      script: {orders: {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: Out 1]}}}
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 2}}]
    count: [{of: {event: attack}, is: 2}]

  - name: A tall Large creature reaches 10 feet
    scenario:
      creatures: {hero: {size: large}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [2, 0]}
          - {name: In 2, creature: foe, at: [3, 0]}
          - {name: In 3, creature: foe, at: [3, 3]}
          - {name: Out 1, creature: foe, at: [4, 0]}
      max_rounds: 4
      script:
        orders:
          {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: In 3], 4: [attack: Out 1]}}
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 3}}]
    count: [{of: {event: attack}, is: 3}]

  - name: A Large reach weapon strikes at 15 and 20 feet
    scenario:
      creatures: {hero: {size: large, weapons: [longspear]}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [4, 0]}
          - {name: In 2, creature: foe, at: [5, 0]}
          - {name: In 3, creature: foe, at: [5, 2]}
          - {name: In 4, creature: foe, at: [4, 3]}
          - {name: In 5, creature: foe, at: [4, 4]}
          - {name: Out 1, creature: foe, at: [3, 0]}
          - {name: Out 2, creature: foe, at: [3, 3]}
          - {name: Out 3, creature: foe, at: [5, 3]}
          - {name: Out 4, creature: foe, at: [6, 0]}
      max_rounds: 9
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: In 4]
            5: [attack: In 5]
            6: [attack: Out 1]
            7: [attack: Out 2]
            8: [attack: Out 3]
            9: [attack: Out 4]
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 5}}]
    count: [{of: {event: attack}, is: 5}]

  - name: A long Huge creature reaches 10 feet from its nine squares
    scenario:
      creatures: {hero: {size: huge, reach: 10}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [4, 0]}
          - {name: In 2, creature: foe, at: [4, 4]}
          - {name: Out 1, creature: foe, at: [5, 0]}
      max_rounds: 3
      script: {orders: {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: Out 1]}}}
    expect: [{event: refused, reason: the target is out of reach}]
    never: [{event: refused, round: {max: 2}}]
    count: [{of: {event: attack}, is: 2}]

  - name: A tall Huge creature reaches 15 feet
    scenario:
      creatures: {hero: {size: huge}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [3, 0]}
          - {name: In 2, creature: foe, at: [5, 3]}
          - {name: In 3, creature: foe, at: [4, 4]}
          - {name: Out 1, creature: foe, at: [5, 4]}
          - {name: Out 2, creature: foe, at: [6, 0]}
      max_rounds: 5
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: Out 1]
            5: [attack: Out 2]
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 3}}]
    count: [{of: {event: attack}, is: 3}]

  - name: A long Gargantuan creature reaches 15 feet from its sixteen squares
    scenario:
      creatures: {hero: {size: gargantuan, reach: 15}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [6, 4]}
          - {name: In 2, creature: foe, at: [5, 5]}
          - {name: Out 1, creature: foe, at: [6, 5]}
          - {name: Out 2, creature: foe, at: [7, 0]}
      max_rounds: 4
      script:
        orders:
          {Hero: {1: [attack: In 1], 2: [attack: In 2], 3: [attack: Out 1], 4: [attack: Out 2]}}
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 2}}]
    count: [{of: {event: attack}, is: 2}]

  - name: A tall Gargantuan creature reaches 20 feet
    scenario:
      creatures: {hero: {size: gargantuan}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [4, 0]}
          - {name: In 2, creature: foe, at: [7, 4]}
          - {name: In 3, creature: foe, at: [6, 6]}
          - {name: Out 1, creature: foe, at: [7, 5]}
          - {name: Out 2, creature: foe, at: [8, 0]}
      max_rounds: 5
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: Out 1]
            5: [attack: Out 2]
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 3}}]
    count: [{of: {event: attack}, is: 3}]

  - name: A Colossal creature is 30 feet wide and reaches as far again
    scenario:
      creatures: {hero: {size: colossal}}
      sides:
        foes:
          - {name: In 1, creature: foe, at: [6, 0]}
          - {name: In 2, creature: foe, at: [11, 6]}
          - {name: In 3, creature: foe, at: [9, 9]}
          - {name: Out 1, creature: foe, at: [11, 7]}
          - {name: Out 2, creature: foe, at: [10, 9]}
          - {name: Out 3, creature: foe, at: [12, 0]}
      max_rounds: 6
      script:
        orders:
          Hero:
            1: [attack: In 1]
            2: [attack: In 2]
            3: [attack: In 3]
            4: [attack: Out 1]
            5: [attack: Out 2]
            6: [attack: Out 3]
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
      - {event: refused, reason: the target is out of reach}
    never: [{event: refused, round: {max: 3}}]
    count: [{of: {event: attack}, is: 3}]

  - name: A Tiny creature strikes only in its own square
    scenario:
      creatures: {hero: {size: tiny}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [step: [1, 0], attack: Foe]}}}
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: attack, round: 2, bonus: 2}

  - name: A Diminutive creature strikes only in its own square
    scenario:
      creatures: {hero: {size: diminutive}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [step: [1, 0], attack: Foe]}}}
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: attack, round: 2, bonus: 4}

  - name: A Fine creature strikes only in its own square
    scenario:
      creatures: {hero: {size: fine}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [attack: Foe], 2: [step: [1, 0], attack: Foe]}}}
    expect:
      - {event: refused, reason: the target is out of reach}
      - {event: attack, round: 2, bonus: 8}

  - name: A big creature can be struck in any of its squares
    scenario:
      creatures: {foe: {size: huge}}
      sides: {heroes: [{name: Hero, creature: hero, at: [8, 8]}]}
    expect: [{event: attack}]

  - name: A reach weapon threatens at 10 feet and no nearer
    scenario:
      creatures: {hero: {weapons: [glaive], abilities: {dex: 20}, feats: [combat_reflexes]}}
      sides:
        foes:
          - {name: Near, creature: foe, at: [1, 0], conditions: [prone]}
          - {name: Far, creature: foe, at: [0, 2], conditions: [prone]}
      script: {orders: {Hero: {1: [end_turn]}, Near: {1: [stand_up]}, Far: {1: [stand_up]}}}
    never: [{event: attack, target: Near}]
    count: [{of: {event: attack, opportunity: true, target: Far}, is: 1}]

  - name: An ogre threatens 10 feet from its space
    scenario:
      sides:
        heroes: [{name: Hero, creature: ogre, at: [0, 0], archetype: idle}]
        foes: [{name: Foe, creature: foe, at: [5, 0]}]
      script: {orders: {Hero: {1: [end_turn]}, Foe: {1: [move: [[4, 0], [3, 0], [2, 0]]]}}}
    expect:
      - {event: move, to: [3, 0]}
      - {event: attack, opportunity: true}
      - {event: move, to: [2, 0]}

  - name: A whip threatens nothing
    scenario:
      creatures: {hero: {weapons: [whip]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [end_turn]}, Foe: {1: [move: [6, 0]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: A Tiny creature threatens no neighbor
    scenario:
      creatures: {hero: {size: tiny}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [end_turn]}, Foe: {1: [move: [6, 0]]}}}
    expect: [{event: move}]
    never: [{event: attack}]

  - name: A Tiny creature provokes by entering a foe's square, even with a step
    scenario:
      creatures: {hero: {size: tiny}, foe: {weapons: [longsword]}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {initiative: [Foe], orders: {Hero: {1: [step: [1, 0]]}}}
    expect: [{event: attack, opportunity: true, actor: Foe, ac: 12}]
    count: [{of: {event: attack}, is: 1}]

  - name: A Tiny creature provokes only once by walking into a foe's square
    scenario:
      creatures:
        hero: {size: tiny}
        foe: {weapons: [longsword], abilities: {dex: 16}, feats: [combat_reflexes]}
      sides: {foes: [{name: Foe, creature: foe, at: [3, 0]}]}
      script: {orders: {Hero: {1: [move: [3, 0]]}}}
    count: [{of: {event: attack, opportunity: true}, is: 1}]

  - name: A Tiny creature passes through an enemy's square
    scenario:
      creatures: {hero: {size: tiny}}
      map: 3x1
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [move: [2, 0]]}}}
    expect: [{event: move, feet: 10}]

  - name: A creature can strike a Tiny one in its own square
    scenario:
      creatures: {foe: {size: tiny}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {initiative: [Foe], orders: {Foe: {1: [step: [0, 0]]}}}
    expect: [{event: attack, actor: Hero, ac: 12, opportunity: false}]

  - name: A Tiny creature threatens its own square
    scenario:
      creatures: {hero: {size: tiny}}
      sides: {foes: [{name: Foe, creature: foe, at: [1, 0]}]}
      script: {orders: {Hero: {1: [step: [1, 0]]}, Foe: {1: [move: [5, 0]]}}}
    expect: [{event: attack, opportunity: true, actor: Hero}]

  - name: Four Tiny creatures fill a square
    scenario:
      creatures: {hero: {size: tiny}}
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [0, 0]}
          - {name: Second, creature: hero, at: [1, 0]}
          - {name: Third, creature: hero, at: [0, 1]}
          - {name: Fourth, creature: hero, at: [2, 0]}
          - {name: Fifth, creature: hero, at: [2, 1]}
      script:
        initiative: [Hero, Second, Third, Fourth, Fifth]
        orders:
          Hero: {1: [step: [1, 1]]}
          Second: {1: [step: [1, 1]]}
          Third: {1: [step: [1, 1]]}
          Fourth: {1: [step: [1, 1]]}
          Fifth: {1: [step: [1, 1]]}
    expect: [{event: refused, actor: Fifth, reason: it cannot stop in an occupied square}]
    count: [{of: {event: move}, is: 4}]

  - name: Opposite sides flank, for 2 each
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    count: [{of: {event: attack, bonus: 2}, is: 2}]

  - name: Opposite corners flank
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 4]}, {name: Ally, creature: ally, at: [6, 6]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    count: [{of: {event: attack, bonus: 2}, is: 2}]

  - name: A side and a corner do not flank
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 6]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    count: [{of: {event: attack, bonus: 0}, is: 2}]

  - name: A line that clips a corner and leaves by the far side flanks
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 4]}, {name: Ally, creature: ally, at: [6, 5]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    count: [{of: {event: attack, bonus: 2}, is: 2}]

  - name: A line that leaves by a neighboring side does not flank
    scenario:
      creatures: {hero: {weapons: [glaive]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 5]}, {name: Ally, creature: ally, at: [6, 6]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    count: [{of: {event: attack, bonus: 0}, is: 2}]

  - name: A big flanker counts from any of its squares
    scenario:
      creatures: {ally: {size: large}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 4]}]
      script: {orders: {Ally: {1: [attack: Foe]}}}
    expect: [{event: attack, actor: Hero, bonus: 2}, {event: attack, actor: Ally, bonus: 1}]

  - name: A big target is flanked from anywhere on opposite sides
    scenario:
      creatures: {foe: {size: large}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [7, 6]}]
    expect: [{event: attack, bonus: 2}]

  - name: Neighboring sides of a big target do not flank
    scenario:
      creatures: {foe: {size: large}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 7]}]
    expect: [{event: attack, bonus: 0}]

  - name: An ally with a bow does not flank
    scenario:
      creatures: {ally: {weapons: [longbow]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

  - name: An ally too close for its reach weapon does not flank
    scenario:
      creatures: {ally: {weapons: [glaive]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

  - name: An unarmed ally does not flank
    scenario:
      creatures: {ally: {weapons: []}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

  - name: An ally trained to fight unarmed flanks
    scenario:
      creatures: {ally: {weapons: [], feats: [improved_unarmed_strike]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 2}]

  - name: A grappling ally does not flank
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
        foes: [{name: Foe, creature: foe, at: [5, 5]}, {name: Wrestler, creature: foe, at: [7, 5]}]
      script:
        initiative: [Wrestler, Hero]
        rolls: {Wrestler: [19, 20], Ally: [1]}
        orders: {Wrestler: {1: [grapple: Ally]}}
    expect: [{event: contest, success: true}, {event: attack, actor: Hero, bonus: 0}]

  - name: A Tiny ally does not flank
    scenario:
      creatures: {ally: {size: tiny}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

  - name: A dazed ally does not flank
    scenario:
      sides:
        heroes:
          - {name: Hero, creature: hero, at: [4, 5]}
          - {name: Ally, creature: ally, at: [6, 5], conditions: [dazed]}
    expect: [{event: attack, bonus: 0}]

  - name: A shot gets nothing from flanking
    scenario:
      creatures: {hero: {weapons: [longbow], feats: [precise_shot]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

  - name: A flanked creature keeps its Dexterity
    scenario:
      creatures: {foe: {abilities: {dex: 16}}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
      script: {initiative: [Foe]}
    expect: [{event: attack, bonus: 2, ac: 13}]

  - name: Some creatures cannot be flanked
    scenario:
      creatures: {foe: {switches: [unflankable]}}
      sides:
        heroes: [{name: Hero, creature: hero, at: [4, 5]}, {name: Ally, creature: ally, at: [6, 5]}]
    expect: [{event: attack, bonus: 0}]

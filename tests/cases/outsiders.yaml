# Outsiders other than angels, archons, demons and devils.
common:
  creatures:
    # It has AC 10, +10 to hit and to grapple, no bonus on saves, and a sword that always deals 11.
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword: {damage: 11}, longbow], archetype: idle}
    # The same, Small, with +0 to grapple.
    runt: {size: small, hit_dice: 10d10, hp: 300, base_attack: 4, archetype: idle}
    head: {extends: vargouille, missing: []}
    blob:
      extends: chaos_beast
      missing: []
      specials: [chaos_beast_instability, chaos_beast_nature, chaos_beast_spawn: {effects: [summon: blob]}]
  map: 30x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: An achaierai's cloud hurts with no save, and maddens at DC 15
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [{name: Monster, creature: achaierai, at: [2, 0], archetype: idle}]
      script: {rolls: {Hero: [14]}, orders: {Monster: {1: [use_special: achaierai_cloud]}}}
    expect: [{event: damage, target: Hero}, {event: save, dc: 15, success: false}, {event: condition, condition: confused}]

  - name: An ice mephit's breath torments at DC 12
    scenario:
      sides: &ice
        heroes: [*hero]
        monsters: [{name: Monster, creature: ice_mephit, at: [1, 0], archetype: idle}]
      script: &breathes {rolls: {Hero: [11]}, orders: {Monster: {1: [use_special: {special: mephit_tormenting_breath, at: [0, 0]}]}}}
    expect: [{event: save, dc: 12, success: false}, {event: condition, target: Hero, condition: tormented}]

  - name: It does not torment one who is protected from cold
    scenario: {creatures: {hero: {resistances: {cold: 5}}}, sides: *ice, script: *breathes}
    never: [{event: condition, condition: tormented}]

  - name: A fire mephit heals only in its element
    scenario:
      sides:
        heroes: [*hero]
        monsters:
          - {name: Monster, creature: fire_mephit, at: [5, 0], hp: 5, conditions: [in_its_element], archetype: idle}
          - {name: Cold, creature: fire_mephit, at: [7, 0], hp: 5, archetype: idle}
      max_rounds: 2
    expect: [{event: heal, target: Monster, amount: 2}]
    never: [{event: heal, target: Cold}]

  - name: A mephit's summons works one time in four
    fights: 400
    scenario:
      sides: *ice
      script: {orders: {Monster: {1: [step: [2, 1], use_special: {special: summon_mephit, at: [4, 4]}]}}}
    share: [{of: {event: summon}, is: {min: 0.18, max: 0.32}}]

  - name: A howler strikes with one to four quills at +5
    fights: 400
    scenario:
      sides: &howler
        heroes: [*hero]
        monsters: [{name: Monster, creature: howler, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, using: quill}, is: {min: 1, max: 4}}]
    share: [{of: {event: condition, condition: quilled_4}, is: {min: 0.01, max: 0.09}}]    # 1/4 * (0.8 * 0.75)^4 is 3%
    never: [{event: attack, using: quill, bonus: 10}]

  - name: A rast drains the one that it holds
    scenario:
      sides:
        heroes: [&runt {name: Hero, creature: runt, at: [0, 0]}]
        monsters: [{name: Monster, creature: rast, at: [1, 0], archetype: idle}]
      creatures: {runt: {immunities: [gaze]}}
      max_rounds: 2
      script: {rolls: {Monster: [15, 19], Hero: [2]}, orders: {Monster: {1: [attack: {target: Hero, using: bite}]}}}
    expect: [{event: ability_damage, ability: con, amount: 1, round: 2}]

  - name: A xill grabs at +2 for each claw, and bites in the next round at DC 14
    scenario:
      sides:
        heroes: [*runt]
        monsters: [{name: Monster, creature: xill, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 1, 15, 19], Hero: [19, 2, 13]}
        orders: {Monster: {1: [full_attack: {target: Hero, using: claw}]}}
    expect:
      - {event: contest, bonus: 9, success: false}
      - {event: contest, bonus: 11, success: true}
      - {event: save, dc: 14, round: 2}
      - {event: condition, condition: paralyzed}

  - name: An efreeti burns the one that it holds
    scenario:
      sides:
        heroes: [*runt]
        monsters: [{name: Monster, creature: efreeti, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Monster: [15, 19], Hero: [2]}, orders: {Monster: {1: [grapple: Hero]}}}
    expect: [{event: damage, target: Hero, round: 2, parts: [{type: fire, dice: 1d6}]}]

  - name: A noble salamander holds two Small foes
    scenario:
      sides:
        heroes: [*runt, {name: Other, creature: runt, at: [0, 2]}]
        monsters: [{name: Monster, creature: noble_salamander, at: [2, 0], archetype: idle}]
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15, 15, 15], Hero: [2], Other: [2]}
        orders: {Monster: {1: [attack: {target: Hero, using: tail_slap}], 2: [use_special: {special: salamander_coil, target: Other}]}}
    expect: [{event: condition, target: Hero, condition: grappling}, {event: condition, target: Other, condition: in_salamander_coils}]
    never: [{event: condition, condition: grappling, active: false}]

  - name: A djinni's whirlwind hurts and lifts at DC 20, carries, and drops after 7 rounds
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [3, 0]}]
        monsters: [{name: Monster, creature: djinni, at: [0, 0], archetype: idle}]
      max_rounds: 9
      script:
        rolls: {Hero: [19, 19]}
        orders: {Monster: {1: [use_special: djinni_whirlwind, use_special: {special: djinni_sweep, at: [6, 0]}], 2: [move: [12, 4]]}}
    expect:
      - {event: save, dc: 20, success: false}
      - {event: damage, target: Hero, parts: [{dice: 3d6}]}
      - {event: save, dc: 20, success: false}
      - {event: damage, target: Hero, round: 2, parts: [{dice: 1d8}]}
      - {event: move, actor: Hero, round: 2}
      - {event: condition, condition: djinni_lifted, active: false, round: 8}
    never: [{event: attack}]
    count: [{of: {event: save}, is: 2}]

  - name: A formian that has yet to act is not flat-footed once another has
    scenario:
      sides:
        heroes: [*hero]
        monsters:
          - {name: Monster, creature: formian_warrior, at: [9, 0], archetype: idle}
          - {name: Second, creature: formian_warrior, at: [1, 0], archetype: idle}
      script: {orders: {Hero: {1: [attack: Second]}}}
    expect: [{event: attack, target: Second, ac: 19}]    # 18, and 1 for Dodge

  - name: A formian is not flanked while another is not
    scenario:
      sides:
        heroes: [*hero, {name: Partner, creature: hero, at: [2, 0]}]
        monsters:
          - {name: Monster, creature: formian_warrior, at: [1, 0], archetype: idle}
          - {name: Second, creature: formian_warrior, at: [9, 0], archetype: idle}
      script: &strikes {orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, actor: Hero, bonus: 10}]

  - name: It is flanked when all are
    scenario:
      sides:
        heroes: [*hero, {name: Partner, creature: hero, at: [2, 0]}, {name: Third, creature: hero, at: [4, 0]}]
        monsters:
          - {name: Monster, creature: formian_warrior, at: [1, 0], archetype: idle}
          - {name: Second, creature: formian_warrior, at: [3, 0], archetype: idle}
      script: *strikes
    expect: [{event: attack, actor: Hero, bonus: 12}]

  - name: A taskmaster dominates three besides its companion, at DC 17
    scenario:
      creatures: {hero: {base_saves: {will: -30}}}
      sides:
        heroes:
          - *hero
          - {name: B, creature: hero, at: [0, 2]}
          - {name: C, creature: hero, at: [0, 4]}
          - {name: D, creature: hero, at: [0, 6]}
        monsters: [{name: Monster, creature: formian_taskmaster, at: [5, 3], archetype: idle}]
      max_rounds: 4
      script:
        rolls: {Hero: [2, 2], B: [2, 2], C: [2, 2]}
        orders:
          Monster:
            1: [use_special: {special: formian_dominate, target: Hero}]
            2: [use_special: {special: formian_dominate, target: B}]
            3: [use_special: {special: formian_dominate, target: C}]
            4: [use_special: {special: formian_dominate, target: D}]
    expect: [{event: save, dc: 17}, {event: obey, actor: C}, {event: refused, round: 4}]

  - name: Eight formian workers cure 3d8+7
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [29, 0]}]
        monsters:
          - {name: Monster, creature: formian_worker, at: [2, 2], archetype: idle}
          - {name: Hurt, creature: hero, at: [2, 3], hp: 10}
          - {creature: formian_worker, count: 7, archetype: idle, at: [1, 1]}
      script:
        orders:
          Monster: {1: [use_special: formian_workers_cure, use_special: {special: formian_workers_cure, variant: cure, target: Hurt}]}
    expect: [{event: heal, target: Hurt, amount: {min: 10, max: 31}}]
    count: [{of: {event: condition, condition: formian_labouring, active: true}, is: 7}]

  - name: A vargouille's shriek paralyzes at DC 12 until it attacks
    scenario:
      sides: &vargouille
        heroes: [*hero, {name: Other, creature: hero, at: [29, 8]}]
        monsters: [{name: Monster, creature: head, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Hero: [11]}, orders: {Monster: {1: [use_special: vargouille_shriek], 2: [attack: Hero]}}}
    expect:
      - {event: save, dc: 12}
      - {event: condition, condition: paralyzed, active: true, round: 1}
      - {event: attack, round: 2, ac: 1}
      - {event: condition, condition: paralyzed, active: false, round: 2}

  - name: A bay is DC 11 from a yeth hound, is faced once, and spares evil outsiders
    scenario:
      sides:
        heroes: [*hero, {name: Fiend, creature: hell_hound, at: [0, 5], archetype: idle}]
        monsters: [{name: Monster, creature: yeth_hound, at: [9, 0], archetype: idle}]
      max_rounds: 2
      script: {rolls: {Hero: [11]}, orders: {Monster: {1: [use_special: hound_bay], 2: [use_special: hound_bay]}}}
    count: [{of: {event: save, actor: Hero, dc: 11}, is: 1}]
    never: [{event: save, actor: Fiend}, {event: condition, condition: panicked}]

  - name: Half of the shots at a nightmare miss in its smoke
    fights: 400
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: nightmare, at: [5, 0], archetype: idle}]
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [attack: {target: Monster, using: longbow}]}}}
    share: [{of: {event: attack, hit: true}, is: {min: 0.42, max: 0.58}}]

  - name: A fifth of the blows from beside it miss, even after a shot
    fights: 400
    scenario:
      sides:
        heroes: [*hero, {name: Near, creature: hero, at: [7, 0]}]
        monsters: [{name: Monster, creature: nightmare, at: [5, 0], archetype: idle}]
      script:
        initiative: [Monster, Hero, Near]
        rolls: {Hero: [2], Near: [18]}
        orders: {Hero: {1: [attack: {target: Monster, using: longbow}]}, Near: {1: [attack: Monster]}}
    share: [{of: {event: attack, actor: Near, hit: true}, is: {min: 0.73, max: 0.87}}]

  - name: A chaos beast's victim drops its sword, loses Wisdom, and regains its shape on 6 faces of the d20
    fights: 400
    scenario:
      sides: &chaos
        heroes: [*hero]
        monsters: [{name: Monster, creature: blob, at: [1, 0], archetype: idle}]
      script: &melts {rolls: {Monster: [15], Hero: [14]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 15}, {event: drop, actor: Hero}, {event: ability_damage, ability: wis, amount: 1}]
    share: [{of: {event: condition, condition: holding_its_shape}, is: {min: 0.23, max: 0.37}}]

  - name: A victim with no Wisdom left becomes a chaos beast
    scenario:
      creatures: {hero: {abilities: {wis: 1}}}
      sides: {<<: *chaos, heroes: [*hero, {name: Other, creature: hero, at: [29, 8]}]}
      max_rounds: 2
      script: *melts
    expect: [{event: condition, target: Hero, condition: dead}, {event: summon, actor: Monster}]
    count: [{of: {event: summon}, is: 1}]

  - name: A chaos beast is stone only until its turn
    scenario:
      creatures: {hero: {specials: [petrifying_bite], weapons: [longsword: {damage: 1, on_hit: [petrifying_bite]}]}}
      sides: *chaos
      max_rounds: 2
      script: {rolls: {Hero: [15], Monster: [1]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: condition, condition: briefly_stone, active: true}, {event: condition, condition: briefly_stone, active: false, round: 2}]
    never: [{event: end, round: 1}]

  - name: A leonal's roar is DC 20, and blinds and deafens 10 Hit Dice even on a save
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: leonal, at: [6, 0], archetype: idle}]
      script: {rolls: {Hero: [20]}, orders: {Monster: {1: [use_special: {special: leonal_roar, at: [0, 0]}]}}}
    expect: [{event: save, dc: 20, success: true}, {event: condition, condition: blinded}, {event: condition, condition: deafened}]
    never: [{event: damage}, {event: condition, condition: paralyzed}]

  - name: A leonal has +4 to AC against the evil
    scenario:
      creatures: {hero: {tags: [evil]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: leonal, at: [1, 0], archetype: idle}]
      script: {orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, ac: 32}]    # 27, 4 and 1 for Dodge

  - name: An avoral heals its 66 hit points in thirds
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [29, 0]}]
        monsters: [{name: Monster, creature: avoral, at: [1, 0], archetype: idle}, {name: Hurt, creature: hero, at: [0, 0], hp: 9}]
      max_rounds: 4
      script:
        orders:
          Monster:
            1: [use_special: {special: guardinal_lay_on_hands, variant: first_third, target: Hurt}]
            2: &third [use_special: {special: guardinal_lay_on_hands, variant: next_third, target: Hurt}]
            3: *third
            4: *third
    expect: [{event: refused, round: 4}]
    count: [{of: {event: heal, amount: 22}, is: 3}]

  - name: A ghaele's gaze is DC 18, and panics the weak and evil who save
    scenario:
      creatures: {hero: {hit_dice: 5d10, tags: [evil]}}
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: ghaele, at: [9, 0], archetype: idle}]
      script: {rolls: {Hero: [18]}}
    expect: [{event: save, dc: 18, success: true}, {event: condition, condition: panicked}]

  - name: As a globe it has AC 14, two rays at +11, and no gaze
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: ghaele, at: [1, 0], archetype: idle}]
      max_rounds: 2
      script:
        orders:
          Monster: {1: [use_special: ghaele_alternate_form], 2: [step: [2, 0], full_attack: Hero]}
          Hero: {1: [attack: Monster]}
    expect: [{event: attack, actor: Hero, ac: 14}]
    count: [{of: {event: attack, using: ghaele_light_ray, bonus: 11}, is: 2}]
    never: [{event: save, against: ghaele_gaze}]

  - name: A bralani has its DC 16 blast only as a whirlwind
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{name: Monster, creature: bralani, at: [3, 0], archetype: idle}]
      max_rounds: 3
      script:
        orders:
          Monster: {1: &blast [use_special: {special: bralani_blast, at: [0, 0]}], 2: [use_special: bralani_alternate_form], 3: *blast}
    expect: [{event: refused, round: 1}, {event: save, dc: 16, round: 3}]

  - name: A ravid's touch deals 2d10 to a shadow
    scenario:
      sides:
        heroes: [{name: Hero, creature: shadow, at: [0, 0], archetype: idle}]
        monsters: [{name: Monster, creature: ravid, at: [1, 0], archetype: idle}]
      script: {rolls: {Monster: [19]}, orders: {Monster: {1: [attack: {target: Hero, using: touch}]}}}
    expect: [{event: summon, actor: Monster}, {event: damage, target: Hero, parts: [{dice: 2d10, type: positive}]}]

  - name: An avoral cannot lay hands on one who is unhurt
    scenario:
      sides:
        heroes: [{name: Hero, creature: hero, at: [29, 0]}]
        monsters: [{name: Monster, creature: avoral, at: [1, 0], archetype: idle}]
      script: {orders: {Monster: {1: [use_special: {special: guardinal_lay_on_hands, variant: first_third, target: Monster}]}}}
    expect: [{event: refused}]

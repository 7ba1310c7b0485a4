# The less usual clauses of magical beasts, aberrations and lesser dragons.
common:
  creatures:
    played_roper: {extends: roper, missing: [], tags: [chaotic, evil, roper]}
    played_frost_worm: {extends: frost_worm, missing: []}
    # It has +10 to hit and to grapple, AC 10, no bonus on saves, and a sword that always deals 11.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 10
      weapons: [longsword: {damage: 11}]
      specials: [scorch, zap]
      archetype: idle
    chest: {extends: mimic, missing: []}
  specials:
    scorch: {affects: target, range: 60, effects: [{damage: 5, type: fire}]}
    zap: {affects: target, range: 60, tags: [force], effects: [{damage: 5, type: force}]}
  rules: {massive_damage: 0}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A dragonne's roar exhausts within 30 feet and fatigues beyond
    scenario:
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}, &far {name: Far, creature: hero, at: [25, 0]}]
        monsters: [&monster {name: Monster, creature: dragonne, at: [1, 0], archetype: idle}]
      script: {rolls: {Hero: [14], Far: [14]}, orders: {Monster: {1: [use_special: dragonne_roar]}}}
    expect: [{event: save, dc: 15}, {event: condition, target: Far, condition: fatigued}]
    count: [{of: {event: condition, target: Hero, condition: exhausted}, is: 1}]
    never: [{event: condition, target: Far, condition: exhausted}]

  - name: An androsphinx's second roar deafens within 90 feet, and its third throws down
    scenario:
      sides: {heroes: [*hero, *far], monsters: [{<<: *monster, creature: androsphinx}]}
      max_rounds: 3
      script:
        rolls: {Hero: [19, 19, 2, 2], Far: [19, 19, 19]}
        orders:
          Monster:
            1: [use_special: androsphinx_first_roar]
            2: [use_special: androsphinx_second_roar]
            3: [use_special: androsphinx_third_roar]
    expect:
      - {event: save, dc: 19, round: 1}
      - {event: condition, target: Hero, condition: deafened, round: 2}
      - {event: condition, target: Hero, condition: prone, round: 3}
    never: [{event: condition, target: Far, condition: deafened}]

  - name: An androsphinx cannot begin with its second roar
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: androsphinx}]}
      script: {orders: {Monster: {1: [use_special: androsphinx_second_roar]}}}
    expect: [{event: refused}]

  - name: An ankheg's bite has no acid once it has spat
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ankheg}]}
      max_rounds: 2
      script:
        rolls: {Monster: [15]}
        orders: {Monster: {1: [use_special: {special: ankheg_spit, at: [0, 0]}], 2: [attack: Hero]}}
    expect: [{event: save, dc: 14}, {event: attack, hit: true}]
    never: [{event: use_special, special: ankheg_acid}]

  - name: A stirge attaches with no check, and leaves within four turns of drinking
    fights: 20
    scenario:
      creatures: {hero: {abilities: {con: 18}}}
      sides: {heroes: [*hero], monsters: [{name: Monster, creature: stirge, at: [1, 0]}]}
      max_rounds: 6
      script: {rolls: {Monster: [15]}}
    expect: [{event: ability_damage, ability: con, round: 2}, {event: condition, condition: stirge_sated}]
    never: [{event: contest}, {event: ability_damage, round: 6}]

  - name: Nobody escapes a mimic's hold
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: chest}]}
      script: {rolls: {Monster: [15]}, orders: {Monster: {1: [attack: Hero]}, Hero: {1: [escape]}}}
    expect: [{event: condition, condition: grappling}, {event: refused, actor: Hero}]
    never: [{event: contest}]

  - name: A sword sticks to a mimic on a failed DC 16 save
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: chest}]}
      script: {rolls: {Hero: [10, 15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: save, dc: 16, success: false}, {event: condition, condition: weapon_glued}]

  - name: Three shocker lizards make one shock at DC 13
    scenario:
      sides: &lizards
        heroes: [*hero]
        monsters:
          - {<<: *monster, creature: shocker_lizard}
          - {<<: *monster, name: Second, creature: shocker_lizard, at: [2, 0]}
          - {<<: *monster, name: Third, creature: shocker_lizard, at: [3, 0]}
      script: {orders: {Monster: {1: [use_special: {special: shocker_lethal_shock, variant: three}]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 6d8}]}]
    count: [{of: {event: save, actor: Hero, dc: 13}, is: 1}]

  - name: Three shocker lizards cannot make the shock of four
    scenario:
      sides: *lizards
      script: {orders: {Monster: {1: [use_special: {special: shocker_lethal_shock, variant: four}]}}}
    expect: [{event: refused}]

  - name: One who is trilled gets no save against a frost worm's breath
    scenario:
      sides: &worm {heroes: [{<<: *hero, at: [0, 1]}], monsters: [{<<: *monster, creature: played_frost_worm}]}
      max_rounds: 2
      script:
        rolls: {Hero: [16]}
        orders: {Monster: {1: [use_special: frost_worm_trill], 2: [use_special: {special: cold_breath, at: [0, 1]}]}}
    expect: [{event: save, dc: 17, success: false}, {event: damage, target: Hero, parts: [{dice: 15d6, halved: false}]}]
    never: [{event: save, round: 2}]

  - name: An attack gives one who is trilled a new save
    scenario:
      sides: *worm
      max_rounds: 2
      script:
        rolls: {Hero: [16, 17]}
        orders: {Monster: {1: [use_special: frost_worm_trill], 2: [attack: Hero]}}
    expect: [{event: save, dc: 17, success: true}, {event: condition, condition: trilled, active: false}, {event: attack}]

  - name: A frost worm shatters when it dies
    scenario:
      creatures: {hero: {weapons: [longsword: {damage: 200}]}}
      sides: *worm
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: save, actor: Hero, dc: 22}, {event: damage, target: Hero}]

  - name: Only force reaches a phase spider on the Ethereal Plane
    scenario:
      creatures: {hero: {switches: [sees_invisible]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: phase_spider}]}
      max_rounds: 3
      script:
        orders:
          Monster: {1: [use_special: phase_out]}
          Hero:
            1: [attack: Monster]
            2: [use_special: {special: scorch, target: Monster}]
            3: [use_special: {special: zap, target: Monster}]
    expect: [{event: damage, target: Monster, amount: 5, round: 3}]
    count: [{of: {event: damage}, is: 1}]

  - name: A remorhaz melts a sword on a failed DC 18 save
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: remorhaz}]}
      script: {rolls: {Hero: [15, 17]}, orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: save, dc: 18, success: false}, {event: lose_gear}]
    never: [{event: damage, target: Hero}]

  - name: A delver's slime burns for two more rounds, and dissolves armor at DC 22
    scenario:
      creatures: {hero: {armor: [leather]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: delver}]}
      max_rounds: 5
      script: {rolls: {Monster: [10], Hero: [19]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 22}, {event: lose_gear}]
    count: [{of: {event: damage, target: Hero}, is: 3}]

  - name: A chuul's tentacles paralyze at DC 19, and its mandibles chew each round
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: chuul}]}
      max_rounds: 4
      script:
        rolls: {Monster: [10, 20], Hero: [1, 19, 18]}
        orders: {Monster: {1: [attack: Hero], 2: [use_special: {special: chuul_transfer, target: Hero}]}}
    expect:
      - {event: save, dc: 19, success: true, round: 2}
      - {event: damage, round: 2}
      - {event: condition, condition: paralyzed, round: 3}
      - {event: damage, round: 4}

  - name: A gray render rends as it takes hold
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: gray_render}]}
      script: {rolls: {Monster: [10, 20], Hero: [1]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: use_special, special: rend}, {event: damage, parts: [{dice: 2d6+9}]}]

  - name: Magic missile hurts a will-o'-wisp, and scorching ray does not
    scenario:
      creatures:
        hero: {caster: {level: 3, ability: int}, abilities: {int: 16}, spells: [magic_missile, scorching_ray]}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: will_o_wisp, at: [5, 0]}]}
      max_rounds: 2
      script:
        orders:
          Hero: {1: [cast: {spell: magic_missile, target: Monster}], 2: [cast: {spell: scorching_ray, target: Monster}]}
    expect: [{event: damage, target: Monster, round: 1}]
    never: [{event: damage, round: 2}]

  - name: A phasm is proof against critical hits in its own body, and not as a troll
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: phasm}]}
      max_rounds: 2
      script:
        rolls: {Hero: [20, 20, 20]}
        orders:
          Monster: {2: [use_special: {special: phasm_form, variant: troll}]}
          Hero: {1: [attack: Monster], 2: [attack: Monster]}
    expect: [{event: damage, amount: 11, round: 1}, {event: damage, amount: 22, round: 2}]

  - name: An aranea's web anchors its victim
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: aranea, at: [5, 0]}]}
      script:
        rolls: {Monster: [15], Hero: [12]}
        orders: {Monster: {1: [attack: {target: Hero, using: snare}]}, Hero: {1: [escape]}}
    expect:
      - {event: attack, touch: true, bonus: 1}    # +5, less 4 for the third increment
      - {event: condition, condition: stuck}
      - {event: check, dc: 13, success: false}

  - name: A unicorn's circle gives an ally +2 AC against the evil
    scenario:
      sides:
        heroes: [*hero, {name: Unicorn, creature: unicorn, at: [0, 2], archetype: idle}]
        monsters: [{<<: *monster, creature: worg}]
      script: {initiative: [Hero, Monster], orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, actor: Monster, ac: 12}]

  - name: A cloaker's moan unnerves at once, and entrances after six rounds
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: cloaker}]}
      max_rounds: 7
      script:
        rolls: {Hero: [2, 14]}
        orders:
          Monster:
            {1: [use_special: cloaker_unnerve], 2: [concentrate], 3: [concentrate], 4: [concentrate],
             5: [concentrate], 6: [concentrate], 7: [concentrate]}
          Hero: {1: [attack: Monster]}
    expect: [{event: attack, actor: Hero, bonus: 8}, {event: condition, condition: entranced, round: 7}]

  - name: A pseudodragon's sting brings sleep at DC 14
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pseudodragon}]}
      script: {rolls: {Monster: [15], Hero: [13]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: save, dc: 14, success: false}, {event: condition, condition: asleep}]

  - name: A darkmantle can grab and squeeze a Large foe
    scenario:
      creatures: {hero: {size: large}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: darkmantle, at: [2, 0]}]}
      script: {rolls: {Monster: [15, 20], Hero: [1]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: contest, bonus: 0, success: true}, {event: condition, condition: grappling}]
    count: [{of: {event: damage, target: Hero}, is: 2}]

  - name: A pin pulls a stirge off
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: stirge}]}
      max_rounds: 2
      script:
        rolls: {Monster: [15, 1], Hero: [20]}
        orders: {Monster: {1: [step: [0, 0], attack: Hero], 2: [end_turn]}, Hero: {1: [pin: Monster]}}
    expect: [{event: contest, check: pin, success: true}, {event: condition, target: Hero, condition: grappling, active: false}]
    never: [{event: ability_damage}]

  - name: A darkmantle in silence has no blindsight, and loses 2 of its AC 17
    scenario:
      creatures:
        hero: {caster: {level: 3, ability: wis}, spells: [silence], abilities: {wis: 12}}
        mantle: {extends: darkmantle, switches: [no_opportunities]}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: mantle}]}
      max_rounds: 2
      script:
        rolls: {Hero: [2]}
        orders:
          Hero: {1: [cast: {spell: silence, variant: friend, target: Hero}], 2: [attack: Monster]}
          Monster: {1: [end_turn], 2: [end_turn]}
    expect: [{event: condition, condition: out_of_earshot}, {event: attack, actor: Hero, ac: 15}]

  - name: A choker attacks twice with its extra action
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: choker}]}
      script: {rolls: {Monster: [1, 1, 1]}, orders: {Monster: {1: [full_attack: Hero, attack: Hero]}}}
    count: [{of: {event: attack, actor: Monster}, is: 3}]

  - name: A cloaker bites one that it engulfs, and still lashes another at +8
    scenario:
      creatures: {hero: {base_attack: 0}}
      sides: {heroes: [*hero, {<<: *far, at: [3, 1]}], monsters: [{<<: *monster, creature: cloaker}]}
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15, 2, 2], Hero: [2]}
        orders:
          Monster:
            1: [use_special: {special: cloaker_engulf, target: Hero}]
            2: [use_special: {special: cloaker_lash, variant: tail, target: Far}]
    expect: [{event: attack, using: bite, bonus: 3, round: 1}, {event: attack, target: Far, bonus: 8, round: 2}]

  - name: A wyvern stings one that its talons take hold of
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: wyvern, height: 5}]}
      script:
        rolls: {Monster: [10, 19, 1], Hero: [2]}
        orders: {Monster: {1: [full_attack: {target: Hero, using: talon}]}}
    expect: [{event: attack, using: talon, bonus: 10}, {event: attack, using: sting}]
    count: [{of: {event: attack}, is: 2}]

  - name: A roper drags a foe in from 20 feet, and bites it at +17
    scenario:
      creatures: {hero: {base_saves: {fort: 20}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: played_roper, at: [4, 0]}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 2], Hero: [10]}
        orders: {Monster: {1: [attack: {target: Hero, using: strand}], 2: [attack: {target: Hero, using: bite}]}}
    expect: [{event: move, actor: Hero, round: 2}, {event: attack, using: bite, bonus: 17}]

  - name: The tarrasque's carapace stops every line, and sends three in ten back
    fights: 200
    scenario:
      creatures: {hero: {specials: [lightning_breath]}, titan_beast: {extends: tarrasque, missing: []}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: titan_beast}]}
      script: {orders: {Hero: {1: [use_special: {special: lightning_breath, target: Monster}]}}}
    never: [{event: damage, target: Monster}]
    share: [{of: {event: damage, target: Hero}, is: {min: 0.2, max: 0.4}}]

  - name: A kraken's first severed limb is a tentacle, which costs it 10 hit points
    scenario:
      creatures:
        hero: {base_attack: 40, weapons: [longsword: {damage: 20}], feats: [improved_sunder]}
        deep_one: {extends: kraken, missing: []}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: deep_one}]}
      script: {rolls: {Hero: [19], Monster: [2]}, orders: {Hero: {1: [sunder: Monster]}}}
    expect: [{event: damage, target: Monster, amount: 10}]

  - name: A kraken's arm constricts for 1d6
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: kraken}]}
      script: {rolls: {Monster: [10, 10], Hero: [1]}, orders: {Monster: {1: [attack: {target: Hero, using: arm}]}}}
    count: [{of: {event: damage, parts: [{dice: 1d6+6}]}, is: 2}]
    never: [{event: damage, parts: [{dice: 2d8+12}]}]

  - name: A kraken's tentacle constricts for 2d8
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: kraken}]}
      script: {rolls: {Monster: [10, 10], Hero: [1]}, orders: {Monster: {1: [attack: {target: Hero, using: tentacle}]}}}
    count: [{of: {event: damage, parts: [{dice: 2d8+12}]}, is: 2}]

  - name: A behir rakes for 1d4
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: behir}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 20, 10], Hero: [1]}
        orders: {Monster: {1: [attack: Hero], 2: [attack: {target: Hero, using: rake}]}}
    expect: [{event: damage, round: 2, parts: [{dice: 1d4+4}]}]

  - name: A remorhaz swallows a Medium foe, and burns it once a round
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: remorhaz}]}
      max_rounds: 2
      script:
        rolls: {Monster: [10, 20, 20], Hero: [1, 1]}
        orders: {Monster: {1: [attack: Hero], 2: [grapple: Hero]}}
    count: [{of: {event: swallow}, is: 1}]

  - name: A remorhaz burns one who touches it with a spell
    scenario:
      creatures: {hero: {caster: {level: 1, ability: wis}, spells: [inflict_light_wounds]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: remorhaz}]}
      script:
        rolls: {Monster: [1], Hero: [15]}
        orders: {Hero: {1: [cast: {spell: inflict_light_wounds, target: Monster}]}}
    expect: [{event: damage, target: Hero, parts: [{dice: 8d6}]}]

  - name: A lammasu has no domain power, so its holy smite is at level 7
    scenario:
      creatures: {hero: {tags: [evil]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: lammasu, at: [12, 0]}]}
      script: {rolls: {Hero: [2]}, orders: {Monster: {1: [cast: {spell: holy_smite, at: [0, 0]}]}}}
    expect: [{event: damage, target: Hero, parts: [{dice: 3d8}]}]

  - name: A unicorn has the +2 AC of its own circle
    scenario:
      creatures: {hero: {tags: [evil]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: unicorn}]}
      script: {orders: {Hero: {1: [attack: Monster]}}}
    expect: [{event: attack, ac: 20}]

  - name: A unicorn's circle keeps an aboleth from enslaving an ally
    scenario:
      creatures: {fish: {extends: aboleth, missing: []}}
      sides:
        heroes: [*hero, {name: Unicorn, creature: unicorn, at: [0, 2], archetype: idle}]
        monsters: [{<<: *monster, creature: fish, at: [4, 0]}]
      script: {orders: {Monster: {1: [use_special: {special: aboleth_enslave, target: Hero}]}}}
    never: [{event: save}]

  - name: A destrachan is immune to a phantasmal killer
    scenario:
      creatures: {hero: {caster: {level: 7, ability: int}, spells: [phantasmal_killer]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: destrachan, at: [8, 0]}]}
      script: {orders: {Hero: {1: [cast: {spell: phantasmal_killer, target: Monster}]}}}
    never: [{event: save}]

  - name: A darkmantle's darkness provokes nothing
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: darkmantle}]}
      script: {initiative: [Hero, Monster], orders: {Monster: {1: [use_special: {special: darkmantle_darkness, at: [1, 0]}]}}}
    expect: [{event: zone}]
    never: [{event: attack}]

  - name: A phase spider bites, and leaves the plane as it moves off
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: phase_spider}]}
      max_rounds: 2
      script:
        orders:
          Monster:
            1: [attack: Hero, use_special: {special: phase_out, variant: shift}, use_special: {special: phase_out, variant: go_on, at: [4, 0]}]
            2: [use_special: phase_in]
    expect:
      - {event: condition, target: Monster, condition: out_of_phase, active: true}
      - {event: move, actor: Monster, to: [4, 0], round: 1}
      - {event: condition, target: Monster, condition: out_of_phase, active: false}

  - name: An ankheg that comes up from below bites as on a charge
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ankheg, at: [2, 0], height: -5}]}
      script:
        rolls: {Monster: [1]}
        orders: {Monster: {1: [move: {to: [1, 0], height: 0}, attack: Hero]}}
    expect: [{event: attack, actor: Monster, bonus: 9}]

  - name: A harmful power gives one who is trilled a new save
    scenario:
      creatures: {frost_biter: {extends: played_frost_worm, specials: [frost_worm_trill, zap]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: frost_biter}]}
      max_rounds: 2
      script:
        rolls: {Hero: [16, 17]}
        orders: {Monster: {1: [use_special: frost_worm_trill], 2: [use_special: {special: zap, target: Hero}]}}
    expect: [{event: condition, condition: trilled, active: false}]

  - name: A wyvern on the ground cannot use its talons
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: wyvern}]}
      script: {orders: {Monster: {1: [attack: {target: Hero, using: talon}]}}}
    never: [{event: attack}]

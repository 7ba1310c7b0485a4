# The less usual clauses of angels, archons, demons and devils.
common:
  creatures:
    # It has +30 to hit, no bonus on saves, and a sword that always deals 20.
    hero:
      hit_dice: 10d10
      hp: 300
      base_attack: 5
      bonuses: {attack: 25}
      weapons: [longsword: {damage: 20}]
      caster: {level: 10, ability: wis}
      abilities: {wis: 11}
      archetype: idle
  archetypes:
    still: {reactions: {attack_of_opportunity: {base: -1}}}
  map: 30x9
  max_rounds: 1
  script: {initiative: [Hero, Monster]}

cases:
  # Demons
  - name: A babau's slime burns a fist on a failed DC 18 Reflex save, and eats into a plain sword with no save
    scenario:
      creatures: {hero: {feats: [improved_unarmed_strike]}}
      sides:
        heroes: [&hero {name: Hero, creature: hero, at: [0, 0]}]
        monsters: [&monster {name: Monster, creature: babau, at: [1, 0], archetype: still}]
      max_rounds: 2
      script:
        rolls: {Hero: [10, 17, 10]}
        orders: {Hero: {1: [attack: {target: Monster, using: unarmed_strike}], 2: [attack: {target: Monster, using: longsword}]}}
    expect:
      - {event: save, dc: 18, success: false}
      - {event: damage, target: Hero, parts: [{dice: 1d8, type: acid}]}
      - {event: gear_damage, target: Hero, amount: {min: 1, max: 8}, round: 2}
    never: [{event: damage, target: Hero, round: 2}, {event: save, round: 2}]

  - name: A quasit's fear takes all within 30 feet at DC 11
    scenario:
      creatures: {hero: {hit_dice: 5d10, switches: [no_opportunities]}}
      sides:
        heroes: [*hero, {name: Near, creature: hero, at: [7, 0]}, {name: Far, creature: hero, at: [8, 0]}]
        monsters: [{<<: *monster, creature: quasit}]
      script: {orders: {Monster: {1: [use_special: cause_fear]}}}
    count: [{of: {event: save, dc: 11}, is: 2}]

  - name: A succubus's embrace drains a level and calls for a DC 21 Will save, and a kiss follows unopposed
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: succubus}]}
      max_rounds: 2
      script:
        rolls: {Monster: [15, 15], Hero: [2, 19, 19]}
        orders: {Monster: {1: [grapple: Hero], 2: [use_special: {special: succubus_kiss, target: Hero}]}}
      creatures: {hero: {switches: [no_opportunities]}}
    expect: [{event: save, dc: 21, round: 1}, {event: condition, condition: awaiting_kiss}, {event: save, dc: 21, round: 2}]

  - name: Delay poison stops a vrock's spores from growing
    scenario:
      creatures: {hero: {spells: [delay_poison], abilities: {wis: 12}, switches: [no_opportunities]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: vrock}]}
      max_rounds: 4
      script: {orders: {Hero: {1: [cast: {spell: delay_poison, target: Hero}]}, Monster: {1: [use_special: spores]}}}
    count: [{of: {event: damage, target: Hero}, is: 1}]

  - name: A bebilith's web is at -2 for each 10 feet, and ties a foe to the spot
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: bebilith, at: [5, 0]}]}
      script: {rolls: {Monster: [10]}, orders: {Monster: {1: [use_special: {special: bebilith_web, target: Hero}]}}}
    expect: [{event: attack, bonus: 7}, {event: condition, condition: stuck}]

  - name: A bebilith's two claws destroy leather armor, which has 10 hit points
    scenario:
      creatures: {hero: {armor: [leather]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: bebilith}]}
      script: {rolls: {Monster: [1, 10, 10]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: gear_damage, amount: {min: 20, max: 40}, hp: 0}, {event: lose_gear}]

  - name: A hezrou's stench nauseates at DC 24 with one save for as long as the foe stays
    scenario:
      sides: &hezrou {heroes: [*hero], monsters: [{<<: *monster, creature: hezrou, at: [2, 0]}]}
      max_rounds: 7
      script: {rolls: {Hero: [19]}}
    count: [{of: {event: save, dc: 24}, is: 1}]
    never: [{event: condition, condition: nauseated_by_hezrou, active: false}]

  - name: One who fails and leaves the stench stays nauseated for a while
    scenario:
      sides: *hezrou
      max_rounds: 7
      script: {rolls: {Hero: [19]}, orders: {Hero: {1: [move: [0, 6]]}}}
    expect:
      - {event: condition, condition: nauseated, active: true, round: 1}
      - {event: condition, condition: nauseated, active: false, round: {min: 2, max: 5}}

  - name: One who saves is sickened only until it leaves the stench
    scenario:
      sides: *hezrou
      max_rounds: 3
      script: {rolls: {Hero: [20]}, orders: {Hero: {2: [move: [0, 6]], 3: [move: [0, 0]]}}}
    expect: [{event: condition, condition: sickened_by_hezrou, active: false, round: 2}]
    never: [{event: save, round: 3}]

  - name: A nalfeshnee's smite goes off a round later at DC 22
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: nalfeshnee, at: [10, 0]}]}
      max_rounds: 3
      script: {rolls: {Hero: [19]}, orders: {Monster: {1: [use_special: nalfeshnee_smite]}}}
    expect: [{event: save, dc: 22, round: 2}, {event: condition, condition: dazed}]
    count: [{of: {event: save}, is: 1}]

  - name: A marilith's coils deal 4d6+13 and call for a DC 27 Fortitude save
    scenario:
      creatures: {six_armed: {extends: marilith, missing: [], spell_like: null}}
      sides: {heroes: [*hero, {name: Other, creature: hero, at: [20, 0]}], monsters: [{<<: *monster, creature: six_armed}]}
      script: {rolls: {Monster: [10, 10], Hero: [2, 19]}, orders: {Monster: {1: [attack: {target: Hero, using: tail_slap}]}}}
    expect: [{event: damage, parts: [{dice: 4d6+13}]}, {event: save, dc: 27}, {event: condition, condition: choked_by_marilith}]

  - name: A balor's whip drags a foe in by Strength alone, and its body burns that foe
    scenario:
      sides: &balor {heroes: [*hero], monsters: [{<<: *monster, creature: balor, at: [4, 0]}]}
      max_rounds: 2
      script: {rolls: {Monster: [10, 2], Hero: [13]}, orders: {Monster: {1: [attack: {target: Hero, using: whip}]}}}
    expect: [{event: condition, condition: lashed_to_balor}, {event: damage, round: 2, parts: [{dice: 6d6, type: fire}]}]

  - name: A foe that wins the contest is only entangled
    scenario:
      sides: *balor
      script: {rolls: {Monster: [10, 2], Hero: [15]}, orders: {Monster: {1: [attack: {target: Hero, using: whip}]}}}
    expect: [{event: condition, condition: entangled}]
    never: [{event: condition, condition: lashed_to_balor}]

  - name: A balor's sword beheads on a confirmed 20, and not on a 19
    scenario:
      creatures: {hero: {bonuses: {fort: 50}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: balor}]}
      max_rounds: 2
      script: {rolls: {Monster: [19, 10, 20, 10]}, orders: {Monster: {1: [attack: Hero], 2: [attack: Hero]}}}
    expect: [{event: attack, critical: true, round: 1}, {event: condition, condition: dead, round: 2}]

  - name: A balor has a quickened telekinesis besides its standard action
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: balor, at: [10, 0]}]}
      script:
        orders: {Monster: {1: [use_special: {special: telekinesis, variant: quickened_thrust, target: Hero}, use_special: unholy_aura]}}
    expect: [{event: save, dc: 23}, {event: use_special, special: unholy_aura}]

  # Devils
  - name: An infernal wound bleeds 2 a round until a DC 16 caster level check lets a cure through
    scenario:
      creatures: {hero: {spells: {cure_light_wounds: 2}}}
      sides: &bearded {heroes: [*hero], monsters: [{<<: *monster, creature: bearded_devil, at: [2, 0]}]}
      max_rounds: 4
      script:
        rolls: {Monster: [10], Hero: [5, 6]}
        orders:
          Monster: {1: [attack: Hero]}
          Hero: {2: [cast: {spell: cure_light_wounds, target: Hero}], 3: [cast: {spell: cure_light_wounds, target: Hero}]}
    expect: [{event: damage, amount: 2, round: 2}, {event: damage, amount: 2, round: 3}, {event: heal, round: 3}]
    never: [{event: heal, round: 2}, {event: damage, round: 4}]

  - name: Darkness hides nobody from a devil
    fights: 20
    scenario:
      creatures: {hero: {spells: [darkness], abilities: {wis: 12}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: bone_devil, at: [2, 0]}]}
      script:
        rolls: {Monster: [10, 10, 10, 10]}
        orders: {Hero: {1: [cast: {spell: darkness, at: [0, 0]}]}, Monster: {1: [full_attack: Hero]}}
    count: [{of: {event: damage, target: Hero}, is: 4}]

  - name: A chain devil's four dancing chains reach 25 feet with a standard action
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: chain_devil, at: [8, 0]}]}
      script: {orders: {Monster: {1: [move: [5, 0], full_attack: {target: Hero, using: dancing_chain}]}}}
    count: [{of: {event: attack, actor: Monster}, is: 4}]

  - name: A barbed devil's barbs deal 1d8+6, and its fear is faced once
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: barbed_devil}]}
      script:
        rolls: {Hero: [10, 20], Monster: [10, 10]}
        orders: {Hero: {1: [attack: Monster]}, Monster: {1: [full_attack: Hero]}}
    expect: [{event: damage, target: Hero, parts: [{dice: 1d8+6}]}]
    count: [{of: {event: save, dc: 20}, is: 1}]

  - name: Only a weapon that is both good and silver gets past a pit fiend's regeneration
    scenario:
      creatures:
        hero:
          immunities: [fear]
          weapons:
            [longsword: {damage: 20, tags: [good]}, battleaxe: {damage: 20, tags: [silver]}, warhammer: {damage: 20, tags: [good, silver]}]
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pit_fiend}]}
      max_rounds: 3
      script:
        rolls: {Hero: [15, 15, 15]}
        orders:
          Hero:
            {1: [attack: Monster], 2: [attack: {target: Monster, using: battleaxe}], 3: [attack: {target: Monster, using: warhammer}]}
    expect: [{event: damage, nonlethal: 5, round: 1}, {event: damage, nonlethal: 5, round: 2}, {event: damage, amount: 20, nonlethal: 0}]

  - name: A good power gets past an ice devil's regeneration, and another does not
    scenario:
      specials:
        zap: {affects: target, range: 100, effects: [damage: 9]}
        holy_zap: {tags: [good], affects: target, range: 100, effects: [damage: 9]}
      creatures: {hero: {specials: [zap, holy_zap]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: ice_devil, at: [10, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [use_special: {special: zap, target: Monster}], 2: [use_special: {special: holy_zap, target: Monster}]}}}
    expect: [{event: damage, nonlethal: 9, round: 1}, {event: damage, amount: 9, nonlethal: 0, round: 2}]

  - name: A pit fiend's fear aura has DC 27, and spares other devils
    scenario:
      sides:
        heroes: [*hero]
        monsters: [{<<: *monster, creature: pit_fiend, at: [4, 0]}, {name: Imp, creature: imp, at: [6, 0], archetype: idle}]
      script: {rolls: {Hero: [19]}}
    expect: [{event: save, dc: 27}, {event: condition, condition: panicked}]
    never: [{event: save, actor: Imp}]

  - name: A pit fiend has one quickened fireball a round besides its standard action
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pit_fiend, at: [12, 0]}]}
      script:
        orders: {Monster: {1: [use_special: {special: fireball, variant: quickened, at: [0, 0]}, use_special: {special: fireball, at: [0, 0]}]}}
    count: [{of: {event: save, dc: 21}, is: 2}]

  # Archons and angels
  - name: An aura of menace has DC 16, and lasts until a hit on the archon
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: hound_archon}]}
      max_rounds: 2
      script: {rolls: {Hero: [15, 10, 10]}, orders: {Hero: {1: [attack: Monster], 2: [attack: Monster]}}}
    expect: [{event: save, dc: 16}, {event: attack, bonus: 28}, {event: attack, bonus: 30}]

  - name: A lantern archon's rays reach 30 feet at no penalty, and pass damage reduction
    scenario:
      creatures: {hero: {damage_reduction: {amount: 20}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: lantern_archon, at: [6, 0]}]}
      script: {rolls: {Monster: [10, 10]}, orders: {Monster: {1: [full_attack: Hero]}}}
    count: [{of: {event: attack, bonus: 2}, is: 2}, {of: {event: damage, amount: {min: 1}}, is: 2}]

  - name: A protective aura gives +4 to AC against evil, and stops spells of up to level 3
    scenario:
      creatures: {hero: {tags: [evil], spells: [magic_missile]}}
      sides:
        heroes: [*hero]
        monsters: &guarded [{<<: *monster, creature: astral_deva, at: [5, 0]}, {name: Ward, creature: hero, at: [1, 0]}]
      max_rounds: 2
      script:
        rolls: {Hero: [10]}
        orders: {Hero: {1: [attack: Ward], 2: [move: [0, 3], cast: {spell: magic_missile, target: Ward}]}}
    expect: [{event: attack, actor: Hero, ac: 14}]
    never: [{event: damage, target: Ward, round: 2}]

  - name: A dispelled aura is down until the angel's next turn
    scenario:
      specials: {unravel: {action: free, affects: target, range: 100, effects: [dispel: 100]}}
      creatures: {hero: {tags: [evil], specials: [unravel]}}
      sides: {heroes: [*hero], monsters: *guarded}
      max_rounds: 3
      script:
        rolls: {Hero: [10, 10, 10]}
        orders:
          Monster: {1: &renew [use_special: {special: lesser_globe_of_invulnerability, at: [5, 0]}], 2: *renew}
          Hero: {2: [use_special: {special: unravel, target: Monster}, attack: Ward], 3: [attack: Ward]}
    expect: [{event: attack, ac: 10, round: 2}, {event: attack, ac: 14, round: 3}]

  - name: An astral deva's second blow stuns at DC 22
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: astral_deva}]}
      script: {rolls: {Monster: [10, 10, 10], Hero: [19]}, orders: {Monster: {1: [full_attack: Hero]}}}
    expect: [{event: save, dc: 22}, {event: condition, condition: stunned}]

  - name: A solar's arrow destroys even a construct on a failed DC 20 Fortitude save
    scenario:
      creatures: {hero: {type: construct}, archer_angel: {extends: solar, missing: []}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: archer_angel, at: [10, 0]}]}
      script: {rolls: {Monster: [10], Hero: [19]}, orders: {Monster: {1: [attack: {target: Hero, using: composite_longbow}]}}}
    expect: [{event: save, dc: 20}, {event: condition, condition: dead}]

  - name: A good spell gets past a pit fiend's regeneration though it is not silver, and another spell does not
    scenario:
      spells:
        zap: {level: 0, affects: target, range: 100, effects: [damage: 9]}
        holy_zap: {level: 0, tags: [good], affects: target, range: 100, effects: [damage: 9]}
      creatures: {hero: {spells: [zap, holy_zap]}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pit_fiend, at: [10, 0]}]}
      max_rounds: 2
      script: {orders: {Hero: {1: [cast: {spell: zap, target: Monster}], 2: [cast: {spell: holy_zap, target: Monster}]}}}
    expect: [{event: damage, nonlethal: 9, round: 1}, {event: damage, amount: 9, nonlethal: 0, round: 2}]

  - name: A second quickened fireball in a round is refused
    scenario:
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: pit_fiend, at: [12, 0]}]}
      max_rounds: 2
      script:
        orders: {Monster: {1: [&quick {use_special: {special: fireball, variant: quickened, at: [0, 0]}}, *quick], 2: [*quick]}}
    expect: [{event: refused, round: 1}]
    count: [{of: {event: save, dc: 21}, is: 2}]

  - name: Half of a devil's hits miss one who is invisible in darkness
    fights: 100
    scenario:
      creatures: {hero: {spells: [darkness, greater_invisibility], abilities: {wis: 14}}}
      sides: {heroes: [*hero], monsters: [{<<: *monster, creature: lemure}]}
      max_rounds: 2
      script:
        rolls: {Monster: [19]}
        orders:
          Hero: {1: [cast: {spell: darkness, at: [0, 0]}], 2: [cast: {spell: greater_invisibility, target: Hero}]}
          Monster: {2: [attack: Hero]}
    share: [{of: {event: damage, target: Hero}, is: {min: 0.35, max: 0.65}}]

  - name: An angel is within its own aura, and an archon within its own circle
    scenario:
      creatures: {hero: {tags: [evil], bonuses: {will: 50}}}
      sides:
        heroes: [*hero]
        monsters: [{<<: *monster, creature: astral_deva}, {name: Hound, creature: hound_archon, at: [20, 0], archetype: idle}]
        foes: [{name: Other, creature: hero, at: [21, 0]}]
      script: {orders: {Hero: {1: [attack: Monster]}, Other: {1: [attack: Hound]}}}
    expect: [{event: attack, actor: Hero, ac: 33}, {event: attack, actor: Other, ac: 21}]

  - name: A balor's sword does not kill a troll outright, which regenerates its wounds
    scenario:
      sides: {heroes: [{<<: *hero, creature: troll, archetype: idle}], monsters: [{<<: *monster, creature: balor, at: [3, 0]}]}
      script: {rolls: {Monster: [20, 10]}, orders: {Monster: {1: [attack: Hero]}}}
    expect: [{event: attack, critical: true}]
    never: [{event: condition, condition: dead}]

  - name: A badly hurt archon that is hard pressed teleports away
    scenario:
      sides:
        heroes: [*hero, {name: Second, creature: hero, at: [0, 1]}, {name: Third, creature: hero, at: [1, 1]}]
        monsters: [{name: Monster, creature: hound_archon, at: [1, 0], hp: 10}]
    expect: [{event: use_special, special: archon_teleport}]

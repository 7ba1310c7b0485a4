# Whom an ability takes: allies in its way, creatures of the wrong size, and swarms.
common:
  creatures:
    hero: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [longsword], archetype: idle}
    page: {size: small, hit_dice: 2d8, hp: 300, archetype: idle}
    mage: {hit_dice: 16d4, hp: 300, abilities: {int: 20}, caster: {level: 16, ability: int}, spells: [horrid_wilting, banishment, weird, calm_animals, mass_hold_monster], archetype: idle}
  map: 24x9
  max_rounds: 1
  script: {initiative: [Monster, Hero]}

cases:
  - name: A whirlwind catches an ally in its path, and hurts it again in the next round
    scenario:
      sides:
        heroes: [&far {name: Hero, creature: hero, at: [23, 8]}]
        monsters: [{name: Monster, creature: large_air_elemental, at: [0, 0], archetype: idle}, &page {name: Page, creature: page, at: [4, 0]}]
      max_rounds: 2
      script:
        rolls: {Page: [2, 2]}
        orders: {Monster: {1: [use_special: whirlwind, use_special: {special: whirlwind_sweep, at: [6, 0]}]}}
    expect: &caught
      - {event: damage, target: Page, round: 1}
      - {event: condition, target: Page, active: true}
      - {event: damage, target: Page, round: 2}
    never: [{event: save, actor: Monster}]

  - name: A djinni's whirlwind catches an ally in its path
    scenario:
      sides:
        heroes: [*far]
        monsters: [{name: Monster, creature: djinni, at: [0, 0], archetype: idle}, *page]
      max_rounds: 2
      script:
        rolls: {Page: [2, 2]}
        orders: {Monster: {1: [use_special: djinni_whirlwind, use_special: {special: djinni_sweep, at: [6, 0]}]}}
    expect: *caught

  - name: A dragon crushes an ally that it lands on
    scenario:
      creatures: {wyrm: {size: huge, hit_dice: 20d12, fly: 100, specials: [crush], archetype: idle}}
      sides:
        heroes: [*far, {name: Squire, creature: page, at: [5, 1]}]
        monsters: [{name: Monster, creature: wyrm, at: [0, 0]}, *page]
      script:
        rolls: {Page: [2]}
        orders: {Monster: {1: [use_special: {special: crush, at: [4, 0]}]}}
    expect: [{event: damage, target: Page}]

  - name: A lich's aura frightens a living ally of few Hit Dice
    scenario:
      creatures: {dread: {extends: mage, templates: [lich]}}
      sides:
        heroes: [*far]
        monsters: [{name: Monster, creature: dread, at: [0, 0], archetype: idle}, *page]
      script: {rolls: {Page: [2]}}
    expect: [{event: condition, target: Page, condition: panicked, active: true}]

  - name: A stirge cannot touch a Tiny creature
    scenario:
      sides:
        heroes: [{name: Hero, creature: cat, at: [1, 0], archetype: idle}]
        monsters: [&stirge {name: Monster, creature: stirge, at: [0, 0]}]
      max_rounds: 5
    fights: 10
    never: [{event: attack, actor: Monster}, {event: condition, condition: latched_onto}]

  - name: A stirge passes over a Tiny creature for a Small one
    scenario:
      sides:
        heroes: [{name: Cat, creature: cat, at: [1, 0], archetype: idle}, {name: Hero, creature: page, at: [4, 0]}]
        monsters: [*stirge]
      max_rounds: 3
      script: {rolls: {Monster: [19]}}
    expect: [{event: condition, target: Hero, condition: latched_onto, active: true}]

  - name: Horrid wilting hurts a swarm
    scenario:
      sides:
        heroes: [&mage {name: Hero, creature: mage, at: [0, 0]}]
        monsters: [{name: Monster, creature: rat_swarm, at: [5, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: horrid_wilting, target: Monster}]}}}
    expect: [{event: damage, target: Monster}]

  - name: Banishment sends a hellwasp swarm home
    scenario:
      sides:
        heroes: [*mage]
        monsters: [{name: Monster, creature: hellwasp_swarm, at: [5, 0], archetype: idle}]
      script: {rolls: {Monster: [2]}, orders: {Hero: {1: [cast: {spell: banishment, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: banished, active: true}]

  - name: Mass hold monster paralyzes a swarm
    scenario:
      sides:
        heroes: [*mage]
        monsters: [{name: Monster, creature: rat_swarm, at: [5, 0], archetype: idle}]
      script: {rolls: {Monster: [2]}, orders: {Hero: {1: [cast: {spell: mass_hold_monster, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: paralyzed, active: true}]

  - name: Calm animals calms a swarm of rats
    scenario:
      sides:
        heroes: [*mage]
        monsters: [{name: Monster, creature: rat_swarm, at: [5, 0], archetype: idle}]
      script: {orders: {Hero: {1: [cast: {spell: calm_animals, variant: one, target: Monster}]}}}
    expect: [{event: condition, target: Monster, condition: becalmed, active: true}]

  - name: Weird kills a swarm that fails both saves
    scenario:
      sides:
        heroes: [*mage]
        monsters: [{name: Monster, creature: rat_swarm, at: [5, 0], archetype: idle}]
      script: {rolls: {Monster: [2, 2]}, orders: {Hero: {1: [cast: {spell: weird, target: Monster}]}}}
    expect: [{event: end, winner: heroes}]

  - name: The stock AI sweeps foes with a whirlwind and goes round its ally
    fights: 10
    scenario:
      creatures: {biter: {extends: page, bonuses: {attack: 50}, weapons: [dagger], archetype: mindless}}
      sides:
        heroes: [{name: Hero, creature: biter, at: [9, 4]}, {creature: biter, count: 4, at: [9, 5]}]
        monsters: [{name: Monster, creature: large_air_elemental, at: [10, 4]}, {<<: *page, at: [14, 4]}]
      max_rounds: 4
    expect: [{event: use_special, special: whirlwind_sweep}]
    never: [{event: damage, source: Monster, target: Page}]

  - name: The stock AI crushes foes and not its ally
    fights: 10
    scenario:
      creatures: {wyrm: {size: huge, hit_dice: 20d12, fly: 100, specials: [crush]}}
      sides:
        heroes: [{name: Hero, creature: page, at: [5, 1]}, {creature: page, count: 3, at: [6, 1]}]
        monsters: [{name: Monster, creature: wyrm, at: [0, 0]}, *page]
      max_rounds: 3
    expect: [{event: use_special, special: crush}]
    never: [{event: damage, source: Monster, target: Page}]

# Barriers, delays and spells that are kept up, of levels 4 to 9.
common:
  rules: {massive_damage: 0, standoff_rounds: 20}
  creatures:
    mage: {hit_dice: 18d4, hp: 100, caster: {level: 18, ability: int}, abilities: {int: 20}, weapons: [longsword: {damage: 5}], archetype: idle}
    dummy: {hit_dice: 18d8, hp: 300, weapons: [longsword: {damage: 5}], archetype: idle}
  map: 50x12
  max_rounds: 2
  sides:
    a: [{name: A, creature: mage, at: [0, 3]}]
    b: [&b {name: B, creature: dummy, at: [5, 3]}]
  script: {initiative: [A, B]}

cases:
  - name: An antilife shell keeps the living out, and falls when it is forced on them
    scenario:
      creatures: {mage: {spells: [antilife_shell]}}
      max_rounds: 3
      script: {orders: {A: {1: [cast: antilife_shell], 2: [cast: antilife_shell], 3: [move: [2, 3]]}, B: {2: [move: [1, 3]]}}}
    expect: [{event: move, actor: B, to: [3, 3]}, {event: effect, target: A, active: false, round: 3}]
    never: [{event: effect, target: A, active: false, round: 2}, {event: move, to: [1, 3]}]

  - name: A plant cannot enter an antiplant shell
    scenario:
      creatures: {mage: {spells: [antiplant_shell]}, dummy: {type: plant}}
      script: {orders: {A: {1: [cast: antiplant_shell]}, B: {1: [move: [1, 3]]}}}
    expect: [{event: move, actor: B, to: [3, 3]}]
    never: [{event: move, to: [1, 3]}]

  - name: Strong vermin that save get through repel vermin for 2d6
    scenario:
      creatures: {mage: {spells: [repel_vermin]}, dummy: {type: vermin}}
      script: {rolls: {B: [20]}, orders: {A: {1: [cast: repel_vermin]}, B: {1: [move: [1, 3]]}}}
    expect: [{event: save, dc: 19}, {event: damage, parts: [{dice: 2d6}]}]
    never: [{event: effect, target: A, active: false}]

  - name: Telekinesis hurls 10 feet a level
    scenario:
      creatures: {mage: {spells: [telekinesis]}}
      script: {rolls: {B: [1]}, orders: {A: {1: [cast: {spell: telekinesis, target: B}]}}}
    expect: [{event: move, to: [41, 3]}]

  - name: Telekinesis pins one whom it holds, and ends when a turn goes by without it
    scenario:
      creatures: {mage: {spells: [telekinesis]}}
      max_rounds: 4
      script:
        rolls: {A: [15, 15, 15]}
        orders:
          A:
            1: [cast: {spell: telekinesis, variant: grapple, target: B}]
            2: [use_special: {special: telekinesis, variant: pin, target: B}]
            4: [use_special: {special: telekinesis, variant: trip_again, target: B}]
    expect: [{condition: pinned_by_mind, active: true, round: 2}, {event: refused, round: 4}]

  - name: A delayed blast can wait 5 rounds
    scenario:
      creatures: {mage: {spells: [delayed_blast_fireball]}}
      sides: {b: [{<<: *b, at: [20, 3]}]}
      max_rounds: 8
      script: {orders: {A: {1: [cast: {spell: delayed_blast_fireball, variant: after_5, at: [20, 3]}]}}}
    expect: [{event: save, dc: 22, round: 6}]
    count: [{of: {event: damage}, is: 1}]

  - name: A wall of ice that is spoiled leaves no cold air
    scenario:
      creatures: {mage: {spells: [wall_of_ice]}}
      script:
        rolls: {B: [20]}
        orders: {A: {1: [cast: {spell: wall_of_ice, variant: plane, at: [4, 0], to: [4, 8]}]}, B: {1: [move: [3, 3]]}}
    never: [{event: damage}]

  - name: One who walks into reverse gravity late falls when the spell ends
    scenario:
      creatures: {mage: {caster: {level: 13}, spells: [reverse_gravity]}}
      max_rounds: 16
      script: {orders: {A: {1: [cast: {spell: reverse_gravity, at: [8, 4]}]}, B: {4: [move: [7, 3]]}}}
    expect: [{event: damage, target: B, round: 14, parts: [{dice: 6d6}]}]
    count: [{of: {event: damage}, is: 1}]

  - name: An acorn that misses still splashes
    scenario:
      creatures: {mage: {spells: [fire_seeds]}}
      script:
        rolls: {A: [1], B: [1]}
        orders: {A: {1: [cast: fire_seeds], 2: [use_special: {special: fire_seeds, variant: acorn, target: B}]}}
    expect: [{event: damage, target: B, amount: 18}]

  - name: Dispel evil ends only one of two evil spells
    scenario:
      creatures: {mage: {spells: [dispel_evil]}, dummy: {caster: {level: 18, ability: int}, abilities: {int: 20}, spells: [protection_from_good, unholy_aura]}}
      max_rounds: 3
      script:
        rolls: {A: [20, 2]}
        orders:
          A: {1: [cast: dispel_evil], 3: [move: [4, 3], use_special: {special: dispel_evil, variant: spell, target: B}]}
          B: {1: [cast: protection_from_good], 2: [cast: unholy_aura]}
    count: [{of: {event: check, check: dispel}, is: 1}]

  - name: Turning a mage's sword leaves its caster a move action
    scenario:
      creatures: {mage: {spells: [mages_sword]}, weak: {extends: dummy, hp: 1, type: undead}}
      sides: {b: [{<<: *b, creature: weak}, {name: C, creature: dummy, at: [8, 3]}]}
      max_rounds: 3
      script: {orders: {A: {1: [cast: {spell: mages_sword, at: [4, 3]}], 3: [move: [0, 8]]}}}
    expect: [{event: attack, target: C, round: 2}, {event: move, actor: A, round: 3}]

  - name: Foresight gives 2 on Reflex saves
    scenario:
      creatures: {mage: {spells: [foresight]}, dummy: {caster: {level: 5, ability: int}, abilities: {int: 14}, spells: [lightning_bolt]}}
      script: {orders: {A: {1: [cast: foresight]}, B: {1: [cast: {spell: lightning_bolt, target: A}]}}}
    expect: [{event: save, actor: A, bonus: 2}]

  - name: A globe keeps off what a low spell has summoned
    scenario:
      creatures:
        mage: {spells: [globe_of_invulnerability]}
        dummy: {caster: {level: 5, ability: int}, abilities: {int: 14}, spells: [summon_natures_ally_i]}
      max_rounds: 4
      script: {orders: {A: {1: [cast: {spell: globe_of_invulnerability, at: [0, 3]}]}, B: {1: &calls [cast: {spell: summon_natures_ally_i, at: [4, 3]}], 2: *calls}}}
    expect: [{event: summon}]
    never: [{event: attack, target: A}]

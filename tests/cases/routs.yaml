# A side that does nothing but run has lost.
common:
  creatures:
    hunter: {hit_dice: 9d8, hp: 500, speed: 20, weapons: [club], archetype: mindless}
    runner: {hit_dice: 9d8, hp: 500, speed: 30, archetype: runaway}
  archetypes:
    runaway: {actions: {withdraw: {base: 1, inputs: {far: {value: option.x, weight: 1}}}}}
  map: 250x1
  max_rounds: 14
  sides:
    hunters: [{name: Hunter, creature: hunter, at: [0, 0]}]
    prey: [{name: Runner, creature: runner, at: [4, 0]}]
  script: {initiative: [Runner, Hunter]}

cases:
  - name: Ten rounds of running from a pursuer lose the fight
    scenario: {}
    expect:
      - {event: rout, actor: Runner, round: 10}
      - {event: end, winner: hunters, routed: [prey], round: 10}

  - name: The rounds are those of a standoff
    scenario:
      rules: {standoff_rounds: 4}
    expect: [{event: end, winner: hunters, round: 4}]

  - name: Running from one who shoots is a rout too
    scenario:
      creatures: {hunter: {weapons: [longbow]}}
    expect: [{event: attack, actor: Hunter, round: 10}, {event: end, winner: hunters, round: 10}]

  - name: Walking away from one who does not follow is a standoff
    scenario:
      creatures: {hunter: {archetype: idle}}
    expect: [{event: end, draw: standoff, routed: []}]

  - name: Kiting is not running
    scenario:
      creatures: {runner: {speed: 50, weapons: [longbow: {damage: 1}], archetype: kiter}}
      archetypes:
        kiter: {actions: {attack: {base: 100, inputs: {far: {value: option.x, weight: 1}}}}}
    expect: [{event: move, actor: Runner, round: 14}, {event: end, draw: round_limit}]

  - name: One shot starts the count again
    scenario:
      creatures: {runner: {weapons: [longbow]}}
      script: {orders: {Runner: {3: [attack: Hunter, move: [34, 0]]}}}
    expect: [{event: end, winner: hunters, round: 13}]

  - name: Fear that will wear off is not running
    scenario:
      max_rounds: 40
      sides:
        prey:
          - {name: Runner, creature: runner, at: [4, 0], archetype: average, conditions: [panicked: {rounds: 12, source: Hunter}]}
      creatures: {runner: {speed: 10}, hunter: {speed: 5}}
    expect: [{event: condition, condition: panicked, active: false}]
    never: [{event: rout}]

  - name: Fear that never will is
    scenario:
      sides:
        prey:
          - {name: Runner, creature: runner, at: [4, 0], archetype: average, conditions: [panicked: {source: Hunter}]}
      creatures: {runner: {speed: 10}, hunter: {speed: 5}}
    expect: [{event: end, winner: hunters, routed: [prey], round: 10}]

  - name: A side is not routed while one member fights
    scenario:
      map: 250x2
      sides:
        prey:
          - {name: Runner, creature: runner, at: [4, 0]}
          - {name: Stayer, creature: hunter, at: [0, 1]}
    expect: [{event: end, draw: round_limit}]

  - name: Help that is still to come puts off a rout
    scenario:
      sides:
        prey:
          - {name: Runner, creature: runner, at: [4, 0]}
          - {name: Late, creature: hunter, at: [0, 0], arrives: round >= 12}
    expect: [{event: arrive, round: 12}]
    never: [{event: rout}]

  - name: One who has run to where it cannot be followed has lost
    scenario:
      map: "..........__........"
      creatures: {runner: {fly: 30}}
    expect: [{event: end, winner: hunters, routed: [prey]}]

  - name: The other sides fight on after a rout
    scenario:
      map: 250x2
      creatures: {hunter: {weapons: [longbow]}}
      archetypes:
        chaser: {actions: {attack: {base: 1, requires: target.tagged.runner or enemies.standing == 1}}}
      sides:
        hunters: [{name: Hunter, creature: hunter, at: [0, 0], archetype: chaser}]
        others: [{name: Third, creature: hunter, at: [0, 1], archetype: idle}]
    expect:
      - {event: rout, actor: Runner, round: 10}
      - {event: attack, target: Third, round: 11}
      - {event: end, draw: round_limit, routed: [prey]}

  - name: Nobody is routed once the only pursuer has turned to run as well
    scenario:
      map: 30x30
      max_rounds: 100
      sides:
        hunters: [{creature: wolf, at: [10, 10], hp: 2, archetype: coward}]
        prey: [{creature: wolf, at: [12, 12], hp: 2, archetype: coward}]
      script: null
    fights: 20
    never: [{event: rout}]

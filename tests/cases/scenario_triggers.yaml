# A scenario's triggers and latecomers, and the markers, tags and params that they work with.
common:
  creatures:
    hero: {hit_dice: 1d10, hp: 100, base_attack: 20, weapons: [club: {damage: 30, multiplier: 1}], archetype: idle}
    grunt: {hit_dice: 1d10, hp: 25, weapons: [club], archetype: idle}
  archetypes:
    listener: {actions: {total_defense: {base: 1, requires: signal.alarm}}}
    crier: {actions: {cry: {do: end_turn, base: 1, requires: round == 2, signals: [alarm]}}}
    nervous:
      params: {nerve: 10%}
      actions: {total_defense: {base: 1, requires: self.hp_fraction < params.nerve}}
  map: 12x5
  sides:
    heroes: [{name: Hero, creature: hero, at: [0, 0], hp: 40}]
    foes:
      - {name: Chief, creature: grunt, at: [1, 0], hp: 10, tags: [leader]}
      - {name: Guard, creature: grunt, count: 2, at: [8, 2], hp: 4, tags: [minion]}
  max_rounds: 4
  script: {initiative: [Hero, Chief]}

cases:
  # Whom a trigger is for.
  - name: A trigger that names a side is for all of it
    scenario:
      triggers: [{when: round == 2, who: foes, conditions: [shaken]}]
    count: [{of: {event: condition, condition: shaken, round: 2}, is: 3}]
    never: [{event: condition, target: Hero, condition: shaken}]

  - name: One that names a tag is for those whose entries have it
    scenario:
      triggers: [{when: round == 2, who: minion, conditions: [shaken]}]
    count: [{of: {event: condition, condition: shaken}, is: 2}]
    never: [{event: condition, target: Chief, condition: shaken}]

  - name: The name of a creature serves as a tag
    scenario:
      triggers: [{when: round == 2, who: grunt, conditions: [shaken]}]
    count: [{of: {event: condition, condition: shaken}, is: 3}]

  - name: One who is named twice over is healed once
    scenario:
      triggers: [{when: round == 2, who: [Chief, leader, foes], heal: 3}]
    expect: [{event: heal, target: Chief, amount: 3, hp: 13}]
    count: [{of: {event: heal}, is: 3}]

  - name: A tag takes a new archetype when its leader falls
    scenario:
      script: {rolls: {Hero: [15]}, orders: &fell_chief {Hero: {2: [attack: Chief]}}}
      triggers: [{when: tags.leader.standing == 0, who: minion, archetype: listener, signals: [alarm]}]
    expect: [{event: attack}, {event: trigger, round: 2}]
    count: [{of: {event: total_defense, round: 2}, is: 2}]

  # Healing and removing.
  - name: A share is of all its hit points, rounded up
    scenario:
      triggers: [{when: round == 2, who: Chief, heal: 50%}]
    expect: [{event: heal, target: Chief, amount: 13, hp: 23}]

  - name: Healing stops at the total
    scenario:
      triggers: [{when: round == 2, who: Chief, heal: 1000}]
    expect: [{event: heal, target: Chief, hp: 25}]

  - name: A boss who is healed as it falls fights on
    scenario:
      creatures: {hero: {weapons: [club: {damage: 15, multiplier: 1}]}}
      sides: &chief_alone {foes: [{name: Chief, creature: grunt, at: [1, 0], hp: 10}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {2: [attack: Chief]}, Chief: {3: [total_defense]}}}
      triggers: [{when: chief.hp <= 0, who: Chief, heal: 20, remove: [prone]}]
    expect: [{event: damage, hp: -5}, {event: heal, hp: 15}, {event: total_defense, actor: Chief}, {event: end, winner: null}]

  - name: The dead are not healed
    scenario:
      sides: *chief_alone
      script: {rolls: {Hero: [15]}, orders: *fell_chief}
      triggers: [{when: chief.is_beaten, who: Chief, heal: 100%}]
    expect: [{event: trigger}, {event: end, winner: heroes, round: 2}]
    never: [{event: heal}]

  - name: A condition is removed from those who have it
    scenario:
      triggers:
        - {when: round == 1, who: minion, conditions: [blinded]}
        - {when: round == 3, who: foes, remove: [blinded]}
    count: [{of: {event: condition, condition: blinded, active: false, round: 3}, is: 2}]

  - name: What a spell has given can be removed
    scenario:
      spells: {jolt: {level: 1, affects: target, range: 30, effects: [{condition: stunned, rounds: 9}]}}
      creatures: {hero: {caster: {level: 1, ability: int}, spells: [jolt]}}
      script: {orders: {Hero: {1: [cast: {spell: jolt, target: Chief}]}, Chief: {1: [total_defense]}}}
      triggers: [{when: chief.is.stunned, who: Chief, remove: [stunned]}]
    expect: [{event: condition, condition: stunned, active: false}, {event: total_defense, actor: Chief, round: 1}]

  - name: A trigger removes before it gives
    scenario:
      sides: {heroes: [{name: Hero, creature: hero, at: [0, 0], conditions: [blinded]}]}
      triggers: [{when: round == 2, who: Hero, remove: [blinded], conditions: [blinded: {rounds: 1}]}]
    expect:
      - {event: condition, condition: blinded, active: false, round: 2}
      - {event: condition, condition: blinded, active: true, round: 2}
      - {event: condition, condition: blinded, active: false, round: 3}

  - name: One who is yet to arrive is passed over
    scenario:
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [1, 0], hp: 10}
          - {name: Late, creature: grunt, at: [8, 2], hp: 4, arrives: round >= 3}
      triggers: [{when: round == 2, who: foes, heal: 5, conditions: [shaken]}]
    expect: [{event: heal, target: Chief}, {event: arrive, actor: Late}]
    never: [{event: heal, target: Late}, {event: condition, target: Late, condition: shaken}]

  # Signals.
  - name: A signal for nobody in particular is heard by all, in that round and the next
    scenario:
      creatures: &listeners {hero: {archetype: listener}, grunt: {archetype: listener}}
      triggers: [{when: round == 2, signals: [alarm]}]
    count:
      - {of: {event: total_defense, round: 2}, is: 4}
      - {of: {event: total_defense, round: 3}, is: 4}
      - {of: {event: total_defense}, is: 8}

  - name: A signal for one combatant is heard by its side alone
    scenario:
      creatures: *listeners
      triggers: [{when: round == 2, who: Chief, signals: [alarm]}]
    count: [{of: {event: total_defense, round: 2}, is: 3}]
    never: [{event: total_defense, actor: Hero}]

  - name: An action's signal sets off a trigger
    scenario:
      creatures: {hero: {archetype: crier}}
      triggers: [{when: signal.alarm, end: heroes}]
    expect: [{event: signal, actor: Hero, using: alarm}, {event: end, winner: heroes, round: 2}]

  - name: One trigger's signal sets off another
    scenario:
      triggers: [{when: round == 2, signals: [alarm]}, {when: signal.alarm, end: foes}]
    expect: [{event: end, winner: foes, round: 2}]

  # Latecomers.
  - name: A latecomer waits for a combatant's wounds
    scenario:
      sides:
        foes:
          - {name: Chief, creature: hero, at: [1, 0]}
          - {name: Late, creature: grunt, at: [8, 2], arrives: chief.hp_fraction < 75%}
      script: {rolls: {Hero: [15]}, orders: *fell_chief}
    expect: [{event: arrive, actor: Late, round: 3}]

  - name: A latecomer waits for the last with a tag to fall
    scenario:
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [1, 0], tags: [leader]}
          - {creature: grunt, at: [9, 4]}
          - {name: Late, creature: grunt, at: [8, 2], arrives: tags.leader.standing == 0}
      script: {rolls: {Hero: [15]}, orders: *fell_chief}
    expect: [{event: arrive, actor: Late, round: 3}]

  - name: A latecomer answers an ally's signal
    scenario:
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [1, 0], archetype: crier}
          - {name: Late, creature: grunt, at: [8, 2], arrives: signal.alarm}
    expect: [{event: signal, round: 2}, {event: arrive, actor: Late, round: 3}]

  - name: A latecomer does not answer an enemy's signal
    scenario:
      creatures: {hero: {archetype: crier}}
      sides: &called
        foes:
          - {name: Chief, creature: grunt, at: [1, 0]}
          - {name: Late, creature: grunt, at: [8, 2], arrives: signal.alarm}
    expect: [{event: signal, actor: Hero}]
    never: [{event: arrive}]

  - name: A latecomer answers a trigger's signal
    scenario:
      sides: *called
      script: {orders: {Hero: {2: [move: [0, 3]]}}}
      triggers: [{when: hero.y == 3, signals: [alarm]}]
    expect: [{event: trigger, round: 2}, {event: arrive, actor: Late, round: 3}]

  # Markers.
  - name: A trigger waits for someone to stand on a marker
    scenario:
      markers: {gate: [0, 4]}
      script: {orders: {Hero: {1: [move: [0, 3]], 3: [step: [0, 4]]}}}
      triggers: [{when: hero.distance_to.gate == 0, end: heroes}]
    expect: [{event: end, winner: heroes, round: 3}]

  - name: Any square between a marker's corners will do
    scenario:
      markers: {yard: [[4, 4], [0, 3]]}
      script: {orders: {Hero: {1: [move: [0, 2]], 2: [move: [2, 3]]}}}
      triggers: [{when: hero.distance_to.yard == 0, end: heroes}]
    expect: [{event: end, winner: heroes, round: 2}]

  - name: A latecomer waits for someone to come near a marker
    scenario:
      markers: {gate: [0, 4]}
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [11, 0]}
          - {name: Late, creature: grunt, at: [8, 2], arrives: hero.distance_to.gate <= 10}
      script: {orders: {Hero: {1: [move: [0, 1]], 2: [move: [0, 2]]}}}
    expect: [{event: arrive, actor: Late, round: 3}]

  - name: One who has not arrived is not on a marker
    scenario:
      markers: {gate: [8, 2]}
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [1, 0]}
          - {name: Late, creature: grunt, at: [8, 2], arrives: round >= 3}
      triggers: [{when: late.distance_to.gate == 0, end: foes}]
    expect: [{event: arrive, actor: Late}, {event: end, winner: foes, round: 3}]

  # An entry's tags and params.
  - name: An entry's tag is its own, and not its creature's
    scenario:
      archetypes: {proud: {actions: {total_defense: {base: 1, requires: self.tagged.leader}}}}
      creatures: {grunt: {archetype: proud}}
    count: [{of: {event: total_defense, round: 1}, is: 1}]
    expect: [{event: total_defense, actor: Chief}]

  - name: An entry's params are over its creature's, which are over the archetype's
    scenario:
      creatures: {grunt: {archetype: nervous, params: {nerve: 50%}}}
      sides:
        foes:
          - {name: Chief, creature: grunt, at: [1, 0], hp: 10, params: {nerve: 20%}}
          - {name: Usual, creature: grunt, at: [8, 0], hp: 10}
          - {name: Timid, creature: grunt, at: [8, 2], hp: 20, params: {nerve: 90%}}
    count:
      - {of: {event: total_defense, actor: Chief}, is: 0}
      - {of: {event: total_defense, actor: Usual, round: 1}, is: 1}
      - {of: {event: total_defense, actor: Timid, round: 1}, is: 1}

  - name: An entry's params hold for the archetype that a trigger gives it
    scenario:
      sides: {foes: [{name: Chief, creature: grunt, at: [1, 0], hp: 10, params: {nerve: 90%}}]}
      triggers: [{when: round == 2, who: Chief, archetype: nervous}]
    expect: [{event: total_defense, actor: Chief, round: 2}]

# Each kind of map that the bundled ruleset has no use for, so that the schema is held to them too.
map: 8x4
items:
  flask: {affects: ray, range: 10, effects: [{damage: 1d6, type: fire}]}
creatures:
  jack:
    extends: orc
    caster: {level: 3, ability: int}
    spells: {magic_missile: 1}
    items: {potion_of_cure_light_wounds: 1}
    specials: [petrifying_gaze]
    weapons: [quarterstaff]
    off_hand: quarterstaff
    full_attacks: [[quarterstaff: {attack: [0, -5]}]]
archetypes:
  shaper:
    pick: {top: 2}
    actions:
      attack: {inputs: {near: {value: target.distance, normalize: {range: [60, 0]}}}}
sides:
  town:
    - {name: Jack, creature: jack, at: [0, 0], spells: [bless: {caster_level: 5}]}
    - {name: Jill, creature: jack, at: [0, 1], conditions: [shaken: {rounds: 2}]}
  raiders: [{creature: orc, at: [1, 0]}]
script:
  orders:
    Jack:
      1: [attack: {target: Orc 1, defensively: true}, end_turn]
      2: [bull_rush: {target: Orc 1, follow: true}]
      3: [aid_another: {ally: Jill, enemy: Orc 1}, move: [[1, 1], [2, 2]]]
      4: [cast: {spell: magic_missile, target: Orc 1}, use_item: potion_of_cure_light_wounds]
      5: [use_special: petrifying_gaze]
triggers: [{when: round > 9, end: draw}]
expect:
  - {actor: Jill, scores: {attack: {min: 0}}}
  - {winner: town, win_rate: [0%, 100%]}
  - {event: attack, actor: Jack}

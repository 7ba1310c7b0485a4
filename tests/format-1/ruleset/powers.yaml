spells:
  mend:
    level: 1
    tags: [healing]
    affects: touch
    effects: [{heal: 1d8, plus: "min(caster_level, 5)"}, {remove: [rattled], helpful: true}]
  ward:
    level: 1
    gestures: false
    effects: [{bonuses: {ac: 2, type: luck}, rounds: 10 * caster_level}, temporary_hp: 1d4]
  hex:
    description: A little of every harm.
    level: 2
    affects: target
    range: medium
    targets: 2
    apart: 60
    save: {will: half, bonus: 40}
    spell_resistance: true
    tags: [necromancy]
    effects:
      - {damage: 1d4, times: 2, type: fire, when: always}
      - {ability_damage: {con: 2}}
      - {ability_penalty: {dex: 1d2}, rounds: 2}
      - {negative_levels: 1, min_hit_dice: 2, max_hit_dice: 20, max_size: large}
      - {bonuses: {attack: -1}, rounds: 1}
      - {condition: rattled, rounds: 1d2, ends: damage, after: 1, repeats: 1}
  mire:
    level: 1
    action: round
    affects: {spread: 5}
    range: 100
    save: {ref: partial, dc: 12}
    effects: [{zone: difficult, rounds: 1}, {condition: stuck, rounds: 1, escape: {str: 10, escape_artist: 10}}]
  jolt: {level: 1, affects: touch, effects: [{damage: 1d6, type: electricity, physical: false}]}
  darts: {level: 1, affects: ray, range: close, shots: 2, effects: [{damage: 1d4, type: force}]}
  lull:
    {level: 1, affects: {burst: 10}, range: long, hit_dice_pool: 4, only: [enemies], except: [undead],
     save: {will: negates}, effects: [{condition: asleep, rounds: 2}]}
specials:
  rebuke: {affects: {aura: 60}, only: undead, turning: true, uses: 3 + cha_mod, effects: [{condition: shaken, rounds: 1}]}
  breath:
    {affects: {cone: 15}, recharge: 1d4, save: {ref: half, ability: con}, effects: [{damage: 1d6, type: cold}]}
  drag_down: {trigger: hit, once: true, effects: [maneuver: trip]}
  knack: {spell: ward, caster_level: 3, uses: 1}
  hide: {damage_reduction: {amount: 2, except: [silver]}}

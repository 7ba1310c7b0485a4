# Open Game Content: see LICENSE.md.
spells:
  ray_of_frost:
    description: A ray for 1d3 cold damage.
    level: 0
    tags: [evocation, cold]
    affects: ray
    range: close
    spell_resistance: true
    effects: [{damage: 1d3, type: cold}]

  cause_fear:
    description: Frightens one living foe of up to 5 Hit Dice, or on a save leaves it shaken.
    level: 1
    tags: [necromancy, fear, mind_affecting]
    affects: target
    range: close
    only: living
    max_hit_dice: 5
    save: {will: partial}
    spell_resistance: true
    effects:
      - {condition: frightened, rounds: 1d4}
      - {condition: shaken, rounds: 1, when: saved}

  cure_light_wounds:
    description: Heals 1d8 and 1 a level, up to 5. It hurts the undead as much.
    level: 1
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 1d8, plus: "min(caster_level, 5)", only: living}
      - {damage: 1d8, plus: "min(caster_level, 5)", type: positive, only: undead}

  magic_missile:
    description: Up to five darts that never miss, for 1d4+1 each.
    level: 1
    tags: [evocation, force]
    affects: target
    range: medium
    shots: min((caster_level + 1) / 2, 5)
    apart: 15
    spell_resistance: true
    effects: [{damage: 1d4+1, type: force}]

  scorching_ray:
    description: Up to three rays for 4d6 fire damage each.
    level: 2
    tags: [evocation, fire]
    affects: ray
    range: close
    shots: min((caster_level + 1) / 4, 3)
    apart: 30
    spell_resistance: true
    effects: [{damage: 4d6, type: fire}]

  fireball:
    description: A 20-foot spread of 1d6 fire damage a level, up to 10d6.
    level: 3
    tags: [evocation, fire]
    affects: {spread: 20}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: fire}]

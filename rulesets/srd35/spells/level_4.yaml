# Open Game Content: see ../LICENSE.md.
spells:
  bestow_curse:
    description: A touch that gives -4 to hit, on saves and on checks for good. The other curses are not modelled.
    level: 4
    tags: [necromancy, curse]
    affects: touch
    save: {will: negates}
    spell_resistance: true
    effects: [{bonuses: {attack: -4, saves: -4, checks: -4}}]

  crushing_despair:
    description: A 30-foot cone of -2 to hit, damage, saves and checks. On one who has good hope, it ends that instead.
    level: 4
    tags: [enchantment, mind_affecting]
    affects: {cone: 30}
    save: {will: negates}
    spell_resistance: true
    dispels: good_hope
    effects:
      - {bonuses: {attack: -2, damage: -2, saves: -2, checks: -2}, rounds: 10 * caster_level}

  cure_critical_wounds:
    description: Heals 4d8 and 1 a level, up to 20. It hurts the undead as much.
    level: 4
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 4d8, plus: "min(caster_level, 20)", only: living}
      - {damage: 4d8, plus: "min(caster_level, 20)", type: positive, only: undead}

  death_ward:
    description: Guards against death effects, energy drain and negative energy.
    level: 4
    tags: [necromancy]
    affects: touch
    only: living
    spell_resistance: true
    effects: [{immunities: [death, negative_levels, negative], rounds: 10 * caster_level}]

  divine_power:
    description: The caster gains +6 Strength, a temporary hit point a level, and a fighter's base attack.
    level: 4
    tags: [evocation]
    affects: self
    effects:
      - {bonuses: {str: 6, type: enhancement}, switches: [full_base_attack], rounds: caster_level}
      - {temporary_hp: caster_level, rounds: caster_level}

  enervation:
    description: A ray for 1d4 negative levels. What it gives the undead is not modelled.
    level: 4
    tags: [necromancy, negative]
    affects: ray
    range: close
    only: living
    spell_resistance: true
    effects: [{negative_levels: 1d4}]

  fear:
    description: Panics the living in a 30-foot cone, or on a save leaves them shaken.
    level: 4
    tags: [necromancy, fear, mind_affecting]
    affects: {cone: 30}
    only: living
    save: {will: partial}
    spell_resistance: true
    effects:
      - {condition: panicked, rounds: caster_level}
      - {condition: shaken, rounds: 1, when: saved}

  ice_storm:
    description: Hail in a 20-foot radius for 3d6 bludgeoning and 2d6 cold damage, which slows movement for a round.
    level: 4
    tags: [evocation]
    affects: {cylinder: 20}
    range: long
    spell_resistance: true
    effects:
      - {damage: 3d6, type: bludgeoning}
      - {damage: 2d6, type: cold}
      - {zone: difficult, rounds: 1}

  inflict_critical_wounds:
    description: A touch for 4d8 damage and 1 a level, up to 20. It heals the undead as much.
    level: 4
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 4d8, plus: "min(caster_level, 20)", type: negative, only: living}
      - {heal: 4d8, plus: "min(caster_level, 20)", only: undead}

  neutralize_poison:
    description: Ends poison and guards against more. Drawing a creature's own venom is not modelled.
    level: 4
    tags: [conjuration]
    affects: touch
    spell_resistance: true
    effects:
      - {remove: [poison]}
      - {immunities: [poison]}

  poison:
    description: A touch for 1d10 Constitution damage, and as much again a minute later.
    level: 4
    tags: [necromancy, poison]
    affects: touch
    only: living
    save: {fort: negates, dc: 10 + caster_level / 2 + wis_mod}
    spell_resistance: true
    effects:
      - {ability_damage: {con: 1d10}}
      - {ability_damage: {con: 1d10}, after: 10}

  remove_curse:
    description: Lifts every curse from one creature.
    level: 4
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{remove: [curse]}]

  shout:
    description: A 30-foot cone of 5d6 sonic damage that may deafen.
    unmodelled: [shout on crystal]
    level: 4
    tags: [evocation, sonic, objects]
    affects: {cone: 30}
    gestures: false
    save: {fort: half}
    spell_resistance: true
    effects:
      - {damage: 5d6, type: sonic}
      - {condition: deafened, rounds: 2d6}

  stoneskin:
    description: Gives damage reduction 10/adamantine, until that has stopped 10 points a level, and at most 150.
    level: 4
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - damage_reduction: {amount: 10, except: [adamantine]}
        prevents: min(10 * caster_level, 150)

# Open Game Content: see ../LICENSE.md.
spells:
  cure_serious_wounds:
    description: Heals 3d8 and 1 a level, up to 15. It hurts the undead as much.
    level: 3
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 3d8, plus: "min(caster_level, 15)", only: living}
      - {damage: 3d8, plus: "min(caster_level, 15)", type: positive, only: undead}

  deep_slumber:
    description: Puts 10 Hit Dice to sleep until hurt, the weakest first.
    unmodelled: [waking a sleeper]
    level: 3
    tags: [enchantment, mind_affecting, sleep]
    action: round
    affects: {burst: 10}
    range: close
    only: living
    hit_dice_pool: 10
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: asleep, rounds: 10 * caster_level, ends: damage}]

  displacement:
    description: Half of all attacks miss the subject, which can still be seen and aimed at.
    unmodelled: [the sightless ignoring illusions]
    level: 3
    tags: [illusion]
    affects: touch
    gestures: false
    spell_resistance: true
    effects: [{concealment: 50%, switches: [displaced], rounds: caster_level}]

  fireball:
    description: A 20-foot spread of 1d6 fire damage a level, up to 10d6.
    level: 3
    tags: [evocation, fire]
    affects: {spread: 20}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: fire}]

  good_hope:
    description: One living creature a level gains +2 to hit, damage, saves and checks, or else is rid of crushing despair.
    level: 3
    tags: [enchantment, mind_affecting]
    affects: target
    range: medium
    targets: caster_level
    apart: 30
    only: living
    spell_resistance: true
    dispels: crushing_despair
    effects:
      - {bonuses: {attack: 2, damage: 2, saves: 2, checks: 2, type: morale}, rounds: 10 * caster_level}

  haste:
    description: One creature a level gains a swing, 30 feet up to double its speed, and +1 to hit, AC and Reflex, or else is rid of slow.
    level: 3
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    spell_resistance: true
    dispels: slow
    effects:
      - bonuses:
          - {attack: 1}
          - {ac: 1, ref: 1, type: dodge}
          - {speed: 30, type: enhancement, up_to_double: true}
        switches: [extra_attack]
        rounds: caster_level

  heroism:
    description: Gives +2 to hit, on saves and on skills.
    level: 3
    tags: [enchantment, mind_affecting]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {attack: 2, saves: 2, skills: 2, type: morale}}]

  hold_person:
    description: Paralyzes one humanoid for a round a level. It may spend each turn on a new save.
    level: 3
    tags: [enchantment, mind_affecting, paralysis]
    affects: target
    range: medium
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

  inflict_serious_wounds:
    description: A touch for 3d8 damage and 1 a level, up to 15. It heals the undead as much.
    level: 3
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 3d8, plus: "min(caster_level, 15)", type: negative, only: living}
      - {heal: 3d8, plus: "min(caster_level, 15)", only: undead}

  lightning_bolt:
    description: A 120-foot line of 1d6 electricity damage a level, up to 10d6.
    level: 3
    tags: [evocation, electricity]
    affects: {line: 120}
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 10)", type: electricity}]

  prayer:
    description: Within 40 feet, allies gain 1 and foes lose 1 to hit, damage, saves and skills.
    level: 3
    tags: [enchantment, mind_affecting]
    affects: {aura: 40}
    spell_resistance: true
    effects:
      - bonuses: {attack: 1, damage: 1, saves: 1, skills: 1, type: luck}
        rounds: caster_level
        only: allies
      - bonuses: {attack: -1, damage: -1, saves: -1, skills: -1}
        rounds: caster_level
        only: enemies

  ray_of_exhaustion:
    description: A ray that exhausts, or on a save fatigues, which exhausts one who is fatigued already.
    level: 3
    tags: [necromancy]
    affects: ray
    range: close
    save: {fort: partial}
    spell_resistance: true
    except: exhausted
    effects:
      - {condition: exhausted, rounds: 10 * caster_level}
      - {condition: fatigued, rounds: 10 * caster_level, when: saved}

  remove_blindness_deafness:
    description: Gives back sight and hearing. Having to choose one is not modelled.
    level: 3
    tags: [conjuration]
    affects: touch
    spell_resistance: true
    effects: [{remove: [blinded, deafened]}]

  searing_light:
    description: A ray for 1d8 damage every two levels, up to 5d8; more to the undead and less to constructs.
    unmodelled: [searing light on those that sunlight harms]
    level: 3
    tags: [evocation]
    affects: ray
    range: medium
    spell_resistance: true
    effects:
      - {damage: 1d8, times: "min(caster_level / 2, 5)", except: [undead, construct]}
      - {damage: 1d6, times: "min(caster_level, 10)", only: undead}
      - {damage: 1d6, times: "min(caster_level / 2, 5)", only: construct}

  slow:
    description: Slows one creature a level, or else ends its haste.
    level: 3
    tags: [transmutation]
    affects: target
    range: close
    targets: caster_level
    apart: 30
    save: {will: negates}
    spell_resistance: true
    dispels: haste
    effects: [{condition: slowed, rounds: caster_level}]

  stinking_cloud:
    description: Nauseates the living in a 20-foot spread for 1d4+1 rounds.
    unmodelled: [a stinking cloud that lingers and hides]
    level: 3
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    only: living
    save: {fort: negates}
    effects: [{condition: nauseated, rounds: 1d4+1}]

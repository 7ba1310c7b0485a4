# Open Game Content: see ../LICENSE.md.
spells:
  blasphemy:
    description: A word that dazes, weakens, paralyzes or kills the nonevil, by how far their Hit Dice are below the caster level.
    unmodelled: [banishing by blasphemy]
    level: 7
    classes: {cleric: 7}
    tags: [evocation, evil, sonic]
    affects: {aura: 40}
    except: [evil]
    max_hit_dice: caster_level
    spell_resistance: true
    effects:
      - {condition: dazed, rounds: 1, instant: true}
      - {ability_penalty: {str: 2d6}, rounds: 2d4, instant: true, max_hit_dice: caster_level - 1}
      - {condition: paralyzed, rounds: 10d10, instant: true, max_hit_dice: caster_level - 5}    # about 1d10 minutes
      - {condition: dead, except: [construct], max_hit_dice: caster_level - 10}

  insanity:
    extends: confusion
    description: As confusion, on one living creature.
    unmodelled: [insanity that outlasts a round a level or a dispelling]
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    affects: target
    only: [living]

  greater_teleport:
    description: The caster goes to any place on the map.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [conjuration, teleportation]
    gestures: false
    affects: place
    range: 1000
    effects: [teleport: true]

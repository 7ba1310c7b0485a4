# Open Game Content: see ../LICENSE.md.
spells:
  dominate_monster:
    extends: dominate_person
    description: As dominate person, on any creature.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [enchantment, compulsion, mind_affecting, dominate_person]
    only: null

  implosion:
    description: Kills one creature that has a body.
    unmodelled: [an implosion's three further rounds]
    level: 9
    classes: {cleric: 9}
    tags: [evocation]
    affects: target
    range: close
    except: [incorporeal]
    save: {fort: negates}
    spell_resistance: true
    effects: [condition: dead]

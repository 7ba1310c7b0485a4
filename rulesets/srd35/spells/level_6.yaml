# Open Game Content: see ../LICENSE.md.
spells:
  greater_dispel_magic:
    extends: dispel_magic
    description: As dispel magic, with up to +20 on its checks.
    level: 6
    classes: {bard: 5, cleric: 6, druid: 6, sorcerer: 6, wizard: 6}
    effects: [{dispel: "min(caster_level, 20)"}]

# Open Game Content: see ../LICENSE.md.
spells:
  enlarge_person:
    description: A humanoid grows by one size, with +2 Strength and -2 Dexterity. On one who is reduced, it ends that instead.
    level: 1
    tags: [transmutation]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: reduce_person
    effects:
      - {grow: 1, bonuses: {str: 2, type: size}, rounds: 10 * caster_level}
      - {ability_penalty: {dex: 2}, rounds: 10 * caster_level, helpful: true}

  reduce_person:
    description: A humanoid shrinks by one size, with +2 Dexterity and -2 Strength. On one who is enlarged, it ends that instead.
    level: 1
    tags: [transmutation]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {fort: negates}
    spell_resistance: true
    dispels: enlarge_person
    variants:
      foe:
        effects:
          - {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level}
          - {ability_penalty: {str: 2}, rounds: 10 * caster_level}
      friend:
        effects:
          - {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level, helpful: true}
          - {ability_penalty: {str: 2}, rounds: 10 * caster_level, helpful: true}

  confusion:
    description: All in a 15-foot burst act at random for a round a level.
    level: 4
    tags: [enchantment, compulsion, mind_affecting]
    affects: {burst: 15}
    range: medium
    save: {will: negates}
    spell_resistance: true
    effects:
      - {condition: confused, rounds: caster_level}
      - rounds: caster_level
        helpful: false
        triggers:
          - trigger: turn_start
            requires: not self.is.provoked
            effects:    # the tenth that is left is a turn of its own
              - {condition: attacking_source, rounds: 1, chance: 10%}
              - {condition: babbling, rounds: 1, chance: 30%}
              - {condition: running_away, rounds: 1, chance: 20%}
              - {condition: attacking_nearest, rounds: 1, chance: 30%}
          - {trigger: targeted, affects: self, effects: [condition: provoked]}
    unmodelled: [a confused creature's attacks of opportunity on the one it is attacking]

  dimension_door:
    description: The caster is at once somewhere else, even out of a hold, and its turn ends.
    level: 4
    tags: [conjuration, teleportation]
    gestures: false
    affects: place
    range: long
    effects: [teleport: true]
    unmodelled: [taking others through a dimension door]

  polymorph:
    description: An ally takes the body of a creature with no more Hit Dice than its own or the caster's level, and heals a little.
    level: 4
    tags: [transmutation, polymorph]
    affects: touch
    only: [living, allies]
    except: [incorporeal]
    unmodelled: [polymorph's healing by the subject's Hit Dice and not the caster's, the subtypes and racial qualities that polymorph changes]
    # A form that is beyond the caster's level asks for more Hit Dice than any subject has. A beast cannot speak a spell.
    variants:
      troll:
        min_hit_dice: 6 + 1000 * (caster_level < 6)
        effects: [{form: troll, rounds: 10 * caster_level}, heal: hit_dice]
      owlbear:
        min_hit_dice: 5 + 1000 * (caster_level < 5)
        effects: [{form: owlbear, switches: [no_casting], rounds: 10 * caster_level}, heal: hit_dice]
      girallon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: girallon, switches: [no_casting], rounds: 10 * caster_level}, heal: hit_dice]
      griffon:
        min_hit_dice: 7 + 1000 * (caster_level < 7)
        effects: [{form: griffon, switches: [no_casting], rounds: 10 * caster_level}, heal: hit_dice]
      dire_bear:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: dire_bear, switches: [no_casting], rounds: 10 * caster_level}, heal: hit_dice]
      hill_giant:
        min_hit_dice: 12 + 1000 * (caster_level < 12)
        effects: [{form: hill_giant, rounds: 10 * caster_level}, heal: hit_dice]
      stone_giant:
        min_hit_dice: 14 + 1000 * (caster_level < 14)
        effects: [{form: stone_giant, rounds: 10 * caster_level}, heal: hit_dice]

  dominate_person:
    description: A humanoid fights for the caster. Being turned on its own side gives it one more save, at +2.
    level: 5
    tags: [enchantment, compulsion, mind_affecting]
    action: round
    affects: target
    range: close
    only: humanoid
    save: {will: negates}
    spell_resistance: true
    effects:
      - control: true
        triggers:
          - trigger: turn_start
            once: true
            tags: [enchantment, compulsion, mind_affecting]
            save: {will: partial}
            bonuses: {saves: 2}
            effects: [{remove: [dominate_person], when: saved, helpful: false}]

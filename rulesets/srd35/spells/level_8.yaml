# Open Game Content: see ../LICENSE.md.
spells:
  power_word_stun:
    description: Stuns one creature of up to 150 hit points, for longer the fewer it has. There is no save.
    level: 8
    classes: {sorcerer: 8, wizard: 8}
    tags: [enchantment, mind_affecting]
    affects: target
    range: close
    spell_resistance: true
    variants:
      weak: {requires: target.hp <= 50, effects: [{condition: stunned, rounds: 4d4}]}
      middling: {requires: target.hp > 50 and target.hp <= 100, effects: [{condition: stunned, rounds: 2d4}]}
      strong: {requires: target.hp > 100 and target.hp <= 150, effects: [{condition: stunned, rounds: 1d4}]}

  unholy_aura:
    description: Gives allies within 20 feet +4 to AC and saves, and weakens good creatures that strike them.
    unmodelled: [an unholy aura's spell resistance and ward against control]
    level: 8
    classes: {cleric: 8}
    tags: [abjuration, evil]
    affects: {aura: 20}
    only: [allies]
    effects:
      - rounds: caster_level
        bonuses: [{ac: 4, type: deflection}, {saves: 4, type: resistance}]
        triggers:
          - trigger: struck
            requires: moment.using.melee
            only: [good]
            save: {fort: negates, ability: cha}
            effects: [ability_damage: {str: 1d6}]
    save: {fort: negates}

  fire_storm:
    description: Flames for 1d6 a level. Its forty cubes are taken as a burst of the same area.
    unmodelled: [shaping a fire storm]
    level: 8
    classes: {cleric: 8, druid: 7}
    tags: [evocation, fire]
    action: round
    affects: {burst: 35}
    range: medium
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 1d6, times: "min(caster_level, 20)", type: fire}]

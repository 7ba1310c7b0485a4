# Open Game Content: see ../LICENSE.md.
spells:
  acid_splash:
    description: A thrown orb for 1d3 acid damage.
    level: 0
    classes: {sorcerer: 0, wizard: 0}
    tags: [conjuration, acid, missile]
    affects: ray
    range: close
    effects: [{damage: 1d3, type: acid}]

  cure_minor_wounds:
    description: Heals 1 hit point. It hurts the undead as much.
    level: 0
    classes: {cleric: 0, druid: 0}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 1, only: living}
      - {damage: 1, type: positive, only: undead}

  daze:
    description: Costs one humanoid of up to 4 Hit Dice its next turn.
    level: 0
    classes: {bard: 0, sorcerer: 0, wizard: 0}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: close
    only: humanoid
    max_hit_dice: 4
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: dazed, rounds: 1}]

  disrupt_undead:
    description: A ray for 1d6 damage to the undead.
    level: 0
    classes: {sorcerer: 0, wizard: 0}
    tags: [necromancy]
    affects: ray
    range: close
    only: undead
    spell_resistance: true
    effects: [{damage: 1d6, type: positive}]

  flare:
    description: Dazzles one creature that can see, for a minute.
    level: 0
    classes: {bard: 0, druid: 0, sorcerer: 0, wizard: 0}
    tags: [evocation, light, still]
    affects: target
    range: close
    gestures: false
    save: {fort: negates}
    spell_resistance: true
    except: [sightless, blinded, dazzled]
    effects: [{condition: dazzled, rounds: 10, instant: true}]

  guidance:
    description: Gives +1 on the next attack roll, the next save, or the next roll of an attack, save or skill, within a minute.
    level: 0
    classes: {cleric: 0, druid: 0}
    tags: [divination]
    affects: touch
    spell_resistance: true
    variants:
      attack:
        effects: [{bonuses: {attack: 1, type: competence}, rounds: 10, ends: attack_roll}]
      save:
        effects:
          - bonuses: {saves: 1, type: competence}
            triggers:
              - &spends_guidance {trigger: saves, affects: self, effects: [remove: [guidance]]}
              - {<<: *spends_guidance, trigger: fails_save}
            rounds: 10
      first:
        effects: [{bonuses: {attack: 1, saves: 1, skills: 1, type: competence}, rounds: 10, ends: roll}]

  inflict_minor_wounds:
    description: A touch for 1 damage. It heals the undead as much.
    level: 0
    classes: {cleric: 0}
    tags: [necromancy]
    affects: touch
    save: {will: negates}
    spell_resistance: true
    effects:
      - {damage: 1, type: negative, only: living}
      - {heal: 1, only: undead}

  lullaby:
    description: The living in a 10-foot burst take -5 to Listen and -2 against sleep, while the caster concentrates and a round a level more.
    level: 0
    classes: {bard: 0}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {burst: 10}
    range: medium
    only: living
    save: {will: negates}
    spell_resistance: true
    effects: [{bonuses: [{listen: -5}, {will: -2, against: sleep}], concentration: true, rounds: caster_level}]

  ray_of_frost:
    description: A ray for 1d3 cold damage.
    level: 0
    classes: {sorcerer: 0, wizard: 0}
    tags: [evocation, cold]
    affects: ray
    range: close
    spell_resistance: true
    effects: [{damage: 1d3, type: cold}]

  resistance:
    description: Gives +1 on saves for a minute.
    level: 0
    classes: {bard: 0, cleric: 0, druid: 0, paladin: 1, sorcerer: 0, wizard: 0}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {saves: 1, type: resistance}, rounds: 10}]

  touch_of_fatigue:
    description: A touch that fatigues for a round a level. It does nothing to one who is fatigued already.
    level: 0
    classes: {sorcerer: 0, wizard: 0}
    tags: [necromancy, negative]
    affects: touch
    save: {fort: negates}
    spell_resistance: true
    except: fatigued
    effects: [{condition: fatigued, rounds: caster_level}]

  virtue:
    description: Gives 1 temporary hit point for a minute.
    level: 0
    classes: {cleric: 0, druid: 0, paladin: 1}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{temporary_hp: 1, rounds: 10}]

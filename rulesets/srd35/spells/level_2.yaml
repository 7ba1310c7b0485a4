# Open Game Content: see ../LICENSE.md.
conditions:
  in_web:
    description: Entangled in a web spell. Fire over its square burns it for 2d4 more, and frees it.
    includes: [entangled]
    triggers:
      - trigger: damaged
        requires: moment.using.fire and moment.using.area
        affects: self
        effects: [{damage: 2d4, type: fire}, remove: [web]]
  smelled_ghoul_stench: {description: Is sickened for as long as a victim of ghoul touch stays paralyzed.}
  spared_ghoul_stench: {description: "Has cast ghoul touch, whose stench does not sicken it."}

spells:
  acid_arrow:
    description: A shot for 2d4 acid damage, and as much again for a round for every three levels.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [conjuration, acid]
    affects: ray
    range: long
    effects:
      - {damage: 2d4, type: acid}
      - {damage: 2d4, type: acid, after: 1, repeats: "min(caster_level / 3, 6)"}

  aid:
    description: Gives +1 to hit and against fear, and temporary hit points of 1d8 and 1 a level, up to 10.
    level: 2
    classes: {cleric: 2}
    tags: [enchantment, mind_affecting]
    affects: touch
    only: living
    spell_resistance: true
    effects:
      - bonuses: [{attack: 1, type: morale}, {saves: 1, type: morale, against: fear}]
        rounds: 10 * caster_level
      - {temporary_hp: 1d8, plus: "min(caster_level, 10)", rounds: 10 * caster_level}

  barkskin:
    description: Adds 2 to natural armor, and 1 more at each of levels 6, 9 and 12.
    level: 2
    classes: {druid: 2, ranger: 2}
    tags: [transmutation]
    affects: touch
    only: living
    spell_resistance: true
    effects:
      - {bonuses: {natural_armor: "max(2, min(1 + caster_level / 3, 5))", type: enhancement}}

  bears_endurance:
    description: Gives +4 Constitution.
    level: 2
    classes: {cleric: 2, druid: 2, ranger: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {con: 4, type: enhancement}, rounds: 10 * caster_level}]

  blindness:
    description: Blinds one living foe for good. It is one choice of blindness/deafness.
    level: 2
    classes: {bard: 2, cleric: 3, sorcerer: 2, wizard: 2}
    tags: [necromancy]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: blinded}]

  blur:
    description: One attack in five misses the subject.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion]
    affects: touch
    gestures: false
    spell_resistance: true
    effects: [{concealment: 20%, rounds: 10 * caster_level}]

  bulls_strength:
    description: Gives +4 Strength.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {str: 4, type: enhancement}, rounds: 10 * caster_level}]

  cats_grace:
    description: Gives +4 Dexterity.
    level: 2
    classes: {bard: 2, druid: 2, ranger: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {dex: 4, type: enhancement}, rounds: 10 * caster_level}]

  cure_moderate_wounds:
    description: Heals 2d8 and 1 a level, up to 10. It hurts the undead as much.
    level: 2
    classes: {bard: 2, cleric: 2, druid: 3, paladin: 3, ranger: 3}
    tags: [conjuration, healing]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: 2d8, plus: "min(caster_level, 10)", only: living}
      - {damage: 2d8, plus: "min(caster_level, 10)", type: positive, only: undead}

  daze_monster:
    description: Costs one living foe of up to 6 Hit Dice its next turn.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [enchantment, mind_affecting]
    affects: target
    range: medium
    only: living
    max_hit_dice: 6
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: dazed, rounds: 1}]

  deafness:
    description: Deafens one living foe for good. It is one choice of blindness/deafness.
    level: 2
    tags: [necromancy]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: deafened}]

  eagles_splendor:
    description: Gives +4 Charisma.
    level: 2
    classes: {bard: 2, cleric: 2, paladin: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {cha: 4, type: enhancement}, rounds: 10 * caster_level}]

  false_life:
    description: Gives the caster temporary hit points of 1d10 and 1 a level, up to 10.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [necromancy]
    affects: self
    effects: [{temporary_hp: 1d10, plus: "min(caster_level, 10)"}]

  fog_cloud:
    description: Fog in a 20-foot spread, 20 feet high.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    effects: [{zone: {fog: true, height: 20}}]

  foxs_cunning:
    description: Gives +4 Intelligence.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {int: 4, type: enhancement}, rounds: 10 * caster_level}]

  ghoul_touch:
    description: A touch that paralyzes a humanoid for 1d6+2 rounds. Its stench sickens the living within 10 feet of it, but for the caster.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [necromancy, negative, paralysis]
    affects: touch
    only: [living, humanoid]
    save: {fort: negates}
    spell_resistance: true
    effects:
      - {condition: paralyzed, rounds: 1d6+2}
      - {condition: spared_ghoul_stench, to_user: true, rounds_longer: 0}
      - rounds_longer: 0
        helpful: false
        triggers:
          - trigger: turn_start
            tags: [poison]
            affects: {aura: 10}
            only: living
            except: spared_ghoul_stench
            once: true
            save: {fort: negates}
            effects: [condition: smelled_ghoul_stench]
          - trigger: turn_start
            tags: [poison]
            affects: {aura: 1000}
            only: smelled_ghoul_stench
            effects: [{condition: sickened, rounds: 1}]

  glitterdust:
    description: Blinds those in a 10-foot spread for a round a level, and shows up any who are invisible.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [conjuration]
    affects: {spread: 10}
    range: medium
    save: {will: partial}
    effects:
      - {condition: blinded, rounds: caster_level}
      - {switches: [outlined], rounds: caster_level, when: always}

  hideous_laughter:
    description: One foe of Intelligence 3 or more falls and cannot act for a round a level. One not of the caster's type saves at +4.
    level: 2
    classes: {bard: 1, sorcerer: 2, wizard: 2}
    tags: [enchantment, mind_affecting]
    affects: target
    range: close
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: 4, against: other_type}
    effects:
      - {condition: dazed, rounds: caster_level}
      - {condition: prone, instant: true}

  hold_animal:
    description: Paralyzes one animal for a round a level. It may spend each turn on a new save.
    level: 2
    classes: {druid: 2, ranger: 2}
    tags: [enchantment, mind_affecting, paralysis]
    affects: target
    range: medium
    only: animal
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

  inflict_moderate_wounds:
    description: A touch for 2d8 damage and 1 a level, up to 10. It heals the undead as much.
    level: 2
    classes: {cleric: 2}
    tags: [necromancy]
    affects: touch
    save: {will: half}
    spell_resistance: true
    effects:
      - {damage: 2d8, plus: "min(caster_level, 10)", type: negative, only: living}
      - {heal: 2d8, plus: "min(caster_level, 10)", only: undead}

  invisibility:
    description: The subject cannot be seen until it attacks.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion]
    affects: touch
    spell_resistance: true
    effects: [{switches: [invisible], rounds: 10 * caster_level, ends: attack}]

  mirror_image:
    description: Attacks may go at any of 1d4 images of the caster, and 1 more for every three levels, up to 8.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion]
    affects: self
    effects: [{decoys: 1d4, plus: caster_level / 3, at_most: 8, rounds: 10 * caster_level}]

  owls_wisdom:
    description: Gives +4 Wisdom.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {wis: 4, type: enhancement}, rounds: 10 * caster_level}]

  remove_paralysis:
    description: Frees one creature that is paralyzed or slowed.
    unmodelled: [sharing remove paralysis among several]
    level: 2
    classes: {cleric: 2, paladin: 2}
    tags: [conjuration]
    affects: target
    range: close
    spell_resistance: true
    effects: [{remove: [paralyzed, slowed]}]

  resist_acid:
    description: Resist energy, against acid. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {acid: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_cold:
    description: Resist energy, against cold. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {cold: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_electricity:
    description: Resist energy, against electricity. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - {resistances: {electricity: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}

  resist_fire:
    description: Resist energy, against fire. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {fire: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_sonic:
    description: Resist energy, against sonic. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {sonic: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  scare:
    description: Frightens one living foe of up to 5 Hit Dice for every three levels, or on a save leaves it shaken. It dispels remove fear.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [necromancy, fear, mind_affecting]
    affects: target
    range: medium
    targets: caster_level / 3
    apart: 30
    only: living
    max_hit_dice: 5
    save: {will: partial}
    spell_resistance: true
    dispels: remove_fear
    effects:
      - {condition: frightened, rounds: caster_level}
      - {condition: shaken, rounds: 1, when: saved}

  scorching_ray:
    description: Up to three rays for 4d6 fire damage each.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [evocation, fire]
    affects: ray
    range: close
    shots: min((caster_level + 1) / 4, 3)
    apart: 30
    spell_resistance: true
    effects: [{damage: 4d6, type: fire}]

  see_invisibility:
    description: The caster sees the invisible.
    level: 2
    classes: {bard: 3, sorcerer: 2, wizard: 2}
    tags: [divination]
    affects: self
    effects: [{switches: [sees_invisible]}]

  sound_burst:
    description: A 10-foot spread of 1d8 sonic damage that may stun those who hear it.
    level: 2
    classes: {bard: 2, cleric: 2}
    tags: [evocation, sonic]
    affects: {spread: 10}
    range: close
    save: {fort: partial}
    spell_resistance: true
    effects:
      - {damage: 1d8, type: sonic, when: always}
      - {condition: stunned, rounds: 1, except: deafened, instant: true}

  touch_of_idiocy:
    description: A touch that takes 1d6 from each mental score, rolled apart, and so may cost a caster its best spells.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [enchantment, mind_affecting]
    affects: touch
    only: living
    spell_resistance: true
    effects: [{ability_penalty: {int: 1d6, wis: 1d6, cha: 1d6}}]

  web:
    description: Entangles all in a 20-foot spread, and holds those who fail to dodge. It gives cover, is slow to cross, and burns. Its anchors are taken to be there.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    save: {ref: negates}
    effects:
      - {condition: stuck, escape: {str: 20, escape_artist: 25}}
      - zone: {condition: in_web, height: 20, cover: true, total_cover: 20, struggle: 10, hurt_by: {fire: 100%}}

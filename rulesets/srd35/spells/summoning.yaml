# Open Game Content: see ../LICENSE.md.
#
# A variant is named for the creature that it brings, and has that one's alignment and element for tags.
# Each level has only a part of the SRD's list. `&name` marks a piece of YAML, and `*name` repeats it.
spells:
  summon_monster_i:
    description: Brings one creature of the 1st-level list, for a round a level.
    level: 1
    classes: {bard: 1, cleric: 1, sorcerer: 1, wizard: 1}
    action: round
    affects: place
    range: close
    variants:
      celestial_dog:
        tags: &celestial_dog [conjuration, summoning, good, lawful]
        effects: [{summon: celestial_dog, rounds: caster_level}]
      fiendish_medium_centipede:
        tags: &fiendish_medium_centipede [conjuration, summoning, evil]
        effects: [{summon: fiendish_medium_centipede, rounds: caster_level}]

  summon_monster_ii:
    description: Brings one creature of the 2nd-level list or 1d3 of the 1st, for a round a level.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    action: round
    affects: place
    range: close
    variants:
      celestial_riding_dog:
        tags: &celestial_riding_dog [conjuration, summoning, good]
        effects: [{summon: celestial_riding_dog, rounds: caster_level}]
      fiendish_wolf:
        tags: &fiendish_wolf [conjuration, summoning, evil, lawful]
        effects: [{summon: fiendish_wolf, rounds: caster_level}]
      lemure:
        tags: &lemure [conjuration, summoning, evil, lawful]
        effects: [{summon: lemure, rounds: caster_level}]
      celestial_dog:
        tags: *celestial_dog
        effects: [{summon: celestial_dog, count: 1d3, rounds: caster_level}]
      fiendish_medium_centipede:
        tags: *fiendish_medium_centipede
        effects: [{summon: fiendish_medium_centipede, count: 1d3, rounds: caster_level}]

  summon_monster_iii:
    description: Brings one creature of the 3rd-level list, 1d3 of the 2nd or 1d4+1 of the 1st, for a round a level.
    level: 3
    classes: {bard: 3, cleric: 3, sorcerer: 3, wizard: 3}
    action: round
    affects: place
    range: close
    variants:
      celestial_black_bear:
        tags: &celestial_black_bear [conjuration, summoning, good, lawful]
        effects: [{summon: celestial_black_bear, rounds: caster_level}]
      fiendish_ape:
        tags: &fiendish_ape [conjuration, summoning, evil, lawful]
        effects: [{summon: fiendish_ape, rounds: caster_level}]
      hell_hound:
        tags: &hell_hound [conjuration, summoning, evil, fire, lawful]
        effects: [{summon: hell_hound, rounds: caster_level}]
      celestial_riding_dog:
        tags: *celestial_riding_dog
        effects: [{summon: celestial_riding_dog, count: 1d3, rounds: caster_level}]
      fiendish_wolf:
        tags: *fiendish_wolf
        effects: [{summon: fiendish_wolf, count: 1d3, rounds: caster_level}]
      lemure:
        tags: *lemure
        effects: [{summon: lemure, count: 1d3, rounds: caster_level}]
      celestial_dog: &many_celestial_dog
        tags: *celestial_dog
        effects: [{summon: celestial_dog, count: 1d4+1, rounds: caster_level}]
      fiendish_medium_centipede: &many_fiendish_medium_centipede
        tags: *fiendish_medium_centipede
        effects: [{summon: fiendish_medium_centipede, count: 1d4+1, rounds: caster_level}]

  summon_monster_iv:
    description: Brings one creature of the 4th-level list, 1d3 of the 3rd or 1d4+1 of a lower one, for a round a level.
    level: 4
    classes: {bard: 4, cleric: 4, sorcerer: 4, wizard: 4}
    action: round
    affects: place
    range: close
    variants:
      celestial_lion:
        tags: &celestial_lion [conjuration, summoning, chaotic, good]
        effects: [{summon: celestial_lion, rounds: caster_level}]
      fiendish_dire_wolf:
        tags: &fiendish_dire_wolf [conjuration, summoning, evil, lawful]
        effects: [{summon: fiendish_dire_wolf, rounds: caster_level}]
      celestial_black_bear:
        tags: *celestial_black_bear
        effects: [{summon: celestial_black_bear, count: 1d3, rounds: caster_level}]
      fiendish_ape:
        tags: *fiendish_ape
        effects: [{summon: fiendish_ape, count: 1d3, rounds: caster_level}]
      hell_hound:
        tags: *hell_hound
        effects: [{summon: hell_hound, count: 1d3, rounds: caster_level}]
      celestial_riding_dog: &many_celestial_riding_dog
        tags: *celestial_riding_dog
        effects: [{summon: celestial_riding_dog, count: 1d4+1, rounds: caster_level}]
      fiendish_wolf: &many_fiendish_wolf
        tags: *fiendish_wolf
        effects: [{summon: fiendish_wolf, count: 1d4+1, rounds: caster_level}]
      lemure: &many_lemure
        tags: *lemure
        effects: [{summon: lemure, count: 1d4+1, rounds: caster_level}]
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  summon_monster_v:
    description: Brings one creature of the 5th-level list, 1d3 of the 4th or 1d4+1 of a lower one, for a round a level.
    level: 5
    classes: {bard: 5, cleric: 5, sorcerer: 5, wizard: 5}
    action: round
    affects: place
    range: close
    variants:
      celestial_brown_bear:
        tags: &celestial_brown_bear [conjuration, summoning, good, lawful]
        effects: [{summon: celestial_brown_bear, rounds: caster_level}]
      fiendish_dire_ape:
        tags: &fiendish_dire_ape [conjuration, summoning, evil, lawful]
        effects: [{summon: fiendish_dire_ape, rounds: caster_level}]
      celestial_lion:
        tags: *celestial_lion
        effects: [{summon: celestial_lion, count: 1d3, rounds: caster_level}]
      fiendish_dire_wolf:
        tags: *fiendish_dire_wolf
        effects: [{summon: fiendish_dire_wolf, count: 1d3, rounds: caster_level}]
      celestial_black_bear: &many_celestial_black_bear
        tags: *celestial_black_bear
        effects: [{summon: celestial_black_bear, count: 1d4+1, rounds: caster_level}]
      fiendish_ape: &many_fiendish_ape
        tags: *fiendish_ape
        effects: [{summon: fiendish_ape, count: 1d4+1, rounds: caster_level}]
      hell_hound: &many_hell_hound
        tags: *hell_hound
        effects: [{summon: hell_hound, count: 1d4+1, rounds: caster_level}]
      celestial_riding_dog: *many_celestial_riding_dog
      fiendish_wolf: *many_fiendish_wolf
      lemure: *many_lemure
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  summon_monster_vi:
    description: Brings one creature of the 6th-level list, 1d3 of the 5th or 1d4+1 of a lower one, for a round a level.
    level: 6
    classes: {bard: 6, cleric: 6, sorcerer: 6, wizard: 6}
    action: round
    affects: place
    range: close
    variants:
      celestial_polar_bear:
        tags: &celestial_polar_bear [conjuration, summoning, good, lawful]
        effects: [{summon: celestial_polar_bear, rounds: caster_level}]
      fiendish_rhinoceros:
        tags: &fiendish_rhinoceros [conjuration, summoning, evil]
        effects: [{summon: fiendish_rhinoceros, rounds: caster_level}]
      celestial_brown_bear:
        tags: *celestial_brown_bear
        effects: [{summon: celestial_brown_bear, count: 1d3, rounds: caster_level}]
      fiendish_dire_ape:
        tags: *fiendish_dire_ape
        effects: [{summon: fiendish_dire_ape, count: 1d3, rounds: caster_level}]
      celestial_lion: &many_celestial_lion
        tags: *celestial_lion
        effects: [{summon: celestial_lion, count: 1d4+1, rounds: caster_level}]
      fiendish_dire_wolf: &many_fiendish_dire_wolf
        tags: *fiendish_dire_wolf
        effects: [{summon: fiendish_dire_wolf, count: 1d4+1, rounds: caster_level}]
      celestial_black_bear: *many_celestial_black_bear
      fiendish_ape: *many_fiendish_ape
      hell_hound: *many_hell_hound
      celestial_riding_dog: *many_celestial_riding_dog
      fiendish_wolf: *many_fiendish_wolf
      lemure: *many_lemure
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  summon_monster_vii:
    description: Brings one creature of the 7th-level list, 1d3 of the 6th or 1d4+1 of a lower one, for a round a level.
    level: 7
    classes: {cleric: 7, sorcerer: 7, wizard: 7}
    action: round
    affects: place
    range: close
    variants:
      fiendish_girallon:
        tags: &fiendish_girallon [conjuration, summoning, chaotic, evil]
        effects: [{summon: fiendish_girallon, rounds: caster_level}]
      fiendish_huge_scorpion:
        tags: &fiendish_huge_scorpion [conjuration, summoning, evil]
        effects: [{summon: fiendish_huge_scorpion, rounds: caster_level}]
      celestial_polar_bear:
        tags: *celestial_polar_bear
        effects: [{summon: celestial_polar_bear, count: 1d3, rounds: caster_level}]
      fiendish_rhinoceros:
        tags: *fiendish_rhinoceros
        effects: [{summon: fiendish_rhinoceros, count: 1d3, rounds: caster_level}]
      celestial_brown_bear: &many_celestial_brown_bear
        tags: *celestial_brown_bear
        effects: [{summon: celestial_brown_bear, count: 1d4+1, rounds: caster_level}]
      fiendish_dire_ape: &many_fiendish_dire_ape
        tags: *fiendish_dire_ape
        effects: [{summon: fiendish_dire_ape, count: 1d4+1, rounds: caster_level}]
      celestial_lion: *many_celestial_lion
      fiendish_dire_wolf: *many_fiendish_dire_wolf
      celestial_black_bear: *many_celestial_black_bear
      fiendish_ape: *many_fiendish_ape
      hell_hound: *many_hell_hound
      celestial_riding_dog: *many_celestial_riding_dog
      fiendish_wolf: *many_fiendish_wolf
      lemure: *many_lemure
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  summon_monster_viii:
    description: Brings one creature of the 8th-level list, 1d3 of the 7th or 1d4+1 of a lower one, for a round a level.
    level: 8
    classes: {cleric: 8, sorcerer: 8, wizard: 8}
    action: round
    affects: place
    range: close
    variants:
      celestial_dire_bear:
        tags: &celestial_dire_bear [conjuration, summoning, good, lawful]
        effects: [{summon: celestial_dire_bear, rounds: caster_level}]
      fiendish_girallon:
        tags: *fiendish_girallon
        effects: [{summon: fiendish_girallon, count: 1d3, rounds: caster_level}]
      fiendish_huge_scorpion:
        tags: *fiendish_huge_scorpion
        effects: [{summon: fiendish_huge_scorpion, count: 1d3, rounds: caster_level}]
      celestial_polar_bear: &many_celestial_polar_bear
        tags: *celestial_polar_bear
        effects: [{summon: celestial_polar_bear, count: 1d4+1, rounds: caster_level}]
      fiendish_rhinoceros: &many_fiendish_rhinoceros
        tags: *fiendish_rhinoceros
        effects: [{summon: fiendish_rhinoceros, count: 1d4+1, rounds: caster_level}]
      celestial_brown_bear: *many_celestial_brown_bear
      fiendish_dire_ape: *many_fiendish_dire_ape
      celestial_lion: *many_celestial_lion
      fiendish_dire_wolf: *many_fiendish_dire_wolf
      celestial_black_bear: *many_celestial_black_bear
      fiendish_ape: *many_fiendish_ape
      hell_hound: *many_hell_hound
      celestial_riding_dog: *many_celestial_riding_dog
      fiendish_wolf: *many_fiendish_wolf
      lemure: *many_lemure
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  summon_monster_ix:
    description: Brings one creature of the 9th-level list, 1d3 of the 8th or 1d4+1 of a lower one, for a round a level.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    action: round
    affects: place
    range: close
    variants:
      fiendish_gargantuan_scorpion:
        tags: [conjuration, summoning, evil]
        effects: [{summon: fiendish_gargantuan_scorpion, rounds: caster_level}]
      celestial_dire_bear:
        tags: *celestial_dire_bear
        effects: [{summon: celestial_dire_bear, count: 1d3, rounds: caster_level}]
      fiendish_girallon:
        tags: *fiendish_girallon
        effects: [{summon: fiendish_girallon, count: 1d4+1, rounds: caster_level}]
      fiendish_huge_scorpion:
        tags: *fiendish_huge_scorpion
        effects: [{summon: fiendish_huge_scorpion, count: 1d4+1, rounds: caster_level}]
      celestial_polar_bear: *many_celestial_polar_bear
      fiendish_rhinoceros: *many_fiendish_rhinoceros
      celestial_brown_bear: *many_celestial_brown_bear
      fiendish_dire_ape: *many_fiendish_dire_ape
      celestial_lion: *many_celestial_lion
      fiendish_dire_wolf: *many_fiendish_dire_wolf
      celestial_black_bear: *many_celestial_black_bear
      fiendish_ape: *many_fiendish_ape
      hell_hound: *many_hell_hound
      celestial_riding_dog: *many_celestial_riding_dog
      fiendish_wolf: *many_fiendish_wolf
      lemure: *many_lemure
      celestial_dog: *many_celestial_dog
      fiendish_medium_centipede: *many_fiendish_medium_centipede

  spiritual_weapon:
    description: A weapon of force fights by itself for a round a level, with its caster's base attack and Wisdom.
    level: 2
    classes: {cleric: 2}
    tags: [evocation, force]
    affects: place
    range: medium
    spell_resistance: true
    variants:
      warhammer:
        effects:
          - &weapon
            summon: spiritual_warhammer
            directed: true
            rounds: caster_level
            bonuses:
              - {base_attack: base_attack}
              - {attack: wis_mod, name: wisdom}
              - {damage: "min(caster_level / 3, 5)"}
      longsword:
        effects: [{<<: *weapon, summon: spiritual_longsword}]
      battleaxe:
        effects: [{<<: *weapon, summon: spiritual_battleaxe}]
      flail:
        effects: [{<<: *weapon, summon: spiritual_flail}]

creatures:
  spiritual_warhammer:
    description: What a good cleric's spiritual weapon makes. The spell gives it its bonuses.
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 100
    fly: 100
    abilities: {con: none, int: none}
    weapons: [force_weapon: {multiplier: 3}]
    switches: [untouchable, floats, no_threat]
    triggers:
      # It attacks only once in the round in which it is made.
      - {trigger: turn_start, once: true, effects: [{switches: [single_action], rounds: 1}]}
    archetype: spiritual_weapon
  spiritual_battleaxe:
    extends: spiritual_warhammer
    description: What a chaotic cleric's spiritual weapon makes.
  spiritual_longsword:
    extends: spiritual_warhammer
    description: What a lawful cleric's spiritual weapon makes.
    weapons: [force_weapon: {threat: 19}]
  spiritual_flail:
    extends: spiritual_warhammer
    description: What an evil cleric's spiritual weapon makes.
    weapons: [force_weapon]

weapons:
  force_weapon:
    description: The blow of a spiritual weapon.
    damage: 1d8
    type: force
    physical: false
    strength: 0
    tags: [magic]

archetypes:
  spiritual_weapon:
    description: Strikes one foe until that one falls, and then the nearest. It never charges or tries a maneuver.
    actions:
      attack:
        using: force_weapon
        base: 100
        inputs:
          same_foe: {if: target.is_last_target, then: 50}
          nearest: &nearest {value: "min(target.distance, 500)", weight: -0.02}
          no_detour: {value: option.feet_moved, weight: -0.001}
      approach: {base: 60, inputs: {nearest: *nearest}}

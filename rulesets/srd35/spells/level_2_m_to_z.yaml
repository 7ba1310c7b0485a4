# Open Game Content: see ../LICENSE.md.
conditions:
  choking_on_smoke:
    description: Has breathed the smoke of pyrotechnics.
    bonuses: {str: -4, dex: -4}
  in_choking_smoke: {description: "In the smoke of pyrotechnics, where it sees nothing.", switches: [blind]}
  in_silence:
    description: Hears nothing and makes no sound, so it casts no spell that has words, and is safe from sound and speech.
    bonuses: {listen: -100}
    switches: [noiseless]
    immunities: [sonic, language_dependent, bardic_music]
    triggers:
      - {trigger: casts, requires: not (moment.using.special or (moment.using.silent and not self.tagged.bard)), effects: [cancel: true]}
      - trigger: attack
        requires: moment.using.sonic or moment.using.language_dependent
        affects: self
        effects: [cancel: true]
      - {trigger: uses_item, requires: moment.using.wand, effects: [cancel: true]}
  in_web:
    description: Entangled in a web spell. Any fire that hurts it burns it for 2d4 more, and it is no longer stuck.
    includes: [entangled]
    triggers:
      - trigger: damaged
        requires: moment.using.fire and not (moment.using.burning_web or moment.using.area)
        tags: [burning_web]
        affects: self
        effects: [{damage: 2d4, type: fire}, remove: [web]]
      - {trigger: while, requires: self.is.stuck and self.height > 0, affects: self, effects: [switches: [held_aloft]]}
      - {trigger: turn_start, only: [elemental, fire, stuck], affects: self, effects: [remove: [web]]}
  near_its_shielder: {description: Is within range of the one who cast shield other on it.}
  on_soft_ground:
    description: Unless it can fly, it moves at half speed and cannot run or charge.
    triggers: [{trigger: while, requires: not self.can_fly, effects: [switches: [half_speed, no_running]]}]

spells:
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

  protection_from_arrows:
    description: Gives damage reduction 10/magic against ranged weapons, until it has stopped 10 points a level, and at most 100.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{damage_reduction: {amount: 10, except: [magic, melee, special, spell]}, prevents: "min(10 * caster_level, 100)"}]

  pyrotechnics:
    description: Turns a fire, which is taken to be at hand, into a flash that blinds all within 120 feet, or into smoke that hides and weakens.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    range: long
    variants:
      fireworks:
        affects: {burst: 120}
        except: [sightless, blinded, unconscious, in_choking_smoke]
        save: {will: negates}
        spell_resistance: true
        effects: [{condition: blinded, rounds: 1d4+1}]
      smoke:
        tags: [transmutation, smoke]
        affects: {spread: 20}
        save: {fort: negates}
        effects:
          - &chokes {condition: choking_on_smoke, rounds: 1d4+1}
          - zone:
              fog: true
              height: 20
              condition: in_choking_smoke
              triggers:
                - {trigger: enter, except: [in_choking_smoke, choking_on_smoke], save: {fort: negates}, effects: [*chokes]}
                - {trigger: each_round, only: choking_on_smoke, effects: [*chokes]}
            rounds: caster_level

  remove_paralysis:
    description: Frees one creature that is paralyzed or slowed, or gives two a new save at +4, or up to four at +2.
    level: 2
    classes: {cleric: 2, paladin: 2}
    tags: [conjuration, healing]
    affects: target
    range: close
    spell_resistance: true
    variants:
      one: {effects: [{remove: [ghoul_touch], only: paralyzed}, remove: [paralyzed, slowed]]}
      two: &shared
        targets: 2
        apart: 30
        requires: target.is.paralyzed or target.is.slowed
        effects:
          - {bonuses: {saves: 4, type: resistance}, rounds: 0}
          - &frees {remove: [paralyzed, slowed, ghoul_touch], only: paralyzed, new_save: 0}
          - &quickens {remove: [slowed], except: paralyzed, new_save: 0}
      four: {<<: *shared, targets: 4, effects: [{bonuses: {saves: 2, type: resistance}, rounds: 0}, *frees, *quickens]}

  resist_acid:
    description: Resist energy, against acid. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {acid: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_cold:
    description: Resist energy, against cold. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {cold: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_electricity:
    description: Resist energy, against electricity. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects:
      - {resistances: {electricity: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}

  resist_energy:
    description: Stops 10 points a hit of one kind of energy, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    variants:    # `stacks` keeps an earlier casting, and the best resistance to an energy counts
      fire: {effects: [{resistances: {fire: &resisted 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}, stacks: true}]}
      acid: {effects: [{resistances: {acid: *resisted }, stacks: true}]}
      cold: {effects: [{resistances: {cold: *resisted }, stacks: true}]}
      electricity: {effects: [{resistances: {electricity: *resisted }, stacks: true}]}
      sonic: {effects: [{resistances: {sonic: *resisted }, stacks: true}]}

  resist_fire:
    description: Resist energy, against fire. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    effects: [{resistances: {fire: 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}}]

  resist_sonic:
    description: Resist energy, against sonic. It stops 10 points a hit, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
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

  shatter:
    description: Breaks a foe's weapon, shield or armor of up to 10 pounds a level unless it is magic, or deals a crystalline creature 1d6 sonic damage a level, up to 10d6.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, sonic]
    affects: target
    range: close
    spell_resistance: true
    variants:
      weapon:
        requires: >-
          target.holds_weapon and not (target.wields.magic or target.under.magic_weapon or target.under.greater_magic_weapon
          or target.under.holy_sword)
        save: {will: negates}
        effects: [destroy: weapon]
      # `min_hit_dice` rules out what is too heavy for the caster level.
      armor:
        requires: not target.under.magic_vestment
        save: {will: negates}
        effects:
          - &breaks {destroy: armor, made_of: [padded, leather, studded_leather, chain_shirt, hide, scale_mail, breastplate], not_made_of: [magic]}
          - {<<: *breaks, made_of: [chainmail, banded_mail], min_hit_dice: 10000 * (caster_level < 4)}
          - {<<: *breaks, made_of: [splint_mail, half_plate, full_plate], min_hit_dice: 10000 * (caster_level < 5)}
      shield:
        requires: not target.under.magic_vestment
        save: {will: negates}
        effects:
          - {destroy: shield, not_made_of: [magic, tower_shield]}
          - {<<: *breaks, made_of: [tower_shield], min_hit_dice: 10000 * (caster_level < 5)}
      creature:
        tags: [evocation, sonic, objects, crystalline]    # this declares the last tag, which no built-in creature has
        only: crystalline
        save: {fort: half}
        effects: [{damage: 1d6, times: "min(caster_level, 10)", type: sonic}]

  shield_other:
    description: An ally gains +1 to AC and saves, and the caster takes half of its damage. It ends if they go out of range of each other.
    level: 2
    classes: {cleric: 2, paladin: 2}
    tags: [abjuration]
    affects: target
    range: close
    only: allies
    except: self
    spell_resistance: true
    effects:
      - to_user: true
        helpful: true
        instant: true
        triggers:
          - trigger: while
            affects: {aura: 25 + 5 * caster_level / 2}
            through_walls: true
            requires: target.under.shield_other
            effects: [{condition: near_its_shielder, helpful: true}]
      - bonuses: [{ac: 1, type: deflection}, {saves: 1, type: resistance}]
        switches: [shares_wounds]
        triggers:
          - &out_of_range {trigger: turn_end, affects: self, except: near_its_shielder, effects: [remove: [shield_other]]}
          - {<<: *out_of_range, trigger: targeted}
          - {<<: *out_of_range, trigger: before_damage}

  silence:
    description: Within 20 feet of a spot or a creature no spell with words can be cast, and no sound or speech has any effect.
    level: 2
    classes: {bard: 2, cleric: 2}
    tags: [illusion]
    range: long
    variants:
      spot:
        affects: {burst: 20}
        effects: [{zone: {condition: in_silence, height: 20, stops: [sonic, language_dependent, bardic_music]}, rounds: 10 * caster_level}]
      foe:
        affects: target
        save: {will: negates}
        spell_resistance: true
        effects:
          - &hushes
            switches: [stops_sound]
            triggers: [{trigger: while, affects: {aura: 20}, effects: [condition: in_silence]}]
            rounds: 10 * caster_level
            helpful: false
      friend: {affects: target, only: allies, effects: [{<<: *hushes, helpful: true}]}

  soften_earth_and_stone:
    description: Earth, which is taken to be there, becomes loose dirt or mud in a 10-foot radius, or 15 feet from level 6, 20 from 11 and 25 from 17. Both halve speed, and mud may catch a creature for 1d2 rounds.
    level: 2
    classes: {druid: 2}
    tags: [transmutation, earth]
    affects: {burst: 10 + 5 * ((caster_level >= 6) + (caster_level >= 11) + (caster_level >= 17))}
    range: close
    variants:
      mud:
        tags: [transmutation, earth, on_soft_ground]    # freedom of movement is immune to the last
        except: [airborne, incorporeal]
        save: {ref: negates}
        effects:
          - &mired
            switches: [immobile, no_attacks, no_casting, no_threat]
            triggers: [{trigger: attack, affects: self, effects: [cancel: true]}]
            rounds: 1d2
            instant: true
          - zone:
              condition: on_soft_ground
              triggers: [{trigger: enter, except: [on_soft_ground, airborne, incorporeal], save: {ref: negates}, effects: [*mired, cancel: true]}]
            instant: true
      dirt: {effects: [{zone: {condition: on_soft_ground}, instant: true}]}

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

  summon_swarm:
    description: A swarm of bats, rats or spiders goes for whoever is nearest and attacks all in its space, while the caster concentrates and 2 rounds more.
    level: 2
    classes: {bard: 2, druid: 2, sorcerer: 2, wizard: 2}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      bats: {effects: [&swarm {summon: bat_swarm, switches: [attacks_nearest], concentration: true, rounds: 2}]}
      rats: {effects: [{<<: *swarm, summon: rat_swarm}]}
      spiders: {effects: [{<<: *swarm, summon: spider_swarm}]}

  touch_of_idiocy:
    description: A touch that takes 1d6 from each mental score, rolled apart, and so may cost a caster its best spells.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [enchantment, compulsion, mind_affecting]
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
      - {switches: [held_aloft], only: airborne, except: incorporeal, rounds: 0, helpful: false}
      - {condition: stuck, except: incorporeal, escape: {str: 20, escape_artist: 25}}
      - zone:
          condition: in_web
          height: 20
          cover: true
          total_cover: 20
          struggle: 10
          hurt_by: {fire: 100%}
          triggers: [{trigger: destroyed, tags: [burning_web], effects: [{damage: 2d4, type: fire}, remove: [web]]}]

creatures:
  spiritual_battleaxe:
    extends: spiritual_warhammer
    description: What a chaotic cleric's spiritual weapon makes.
  spiritual_flail:
    extends: spiritual_warhammer
    description: What an evil cleric's spiritual weapon makes.
    weapons: [force_weapon]
  spiritual_longsword:
    extends: spiritual_warhammer
    description: What a lawful cleric's spiritual weapon makes.
    weapons: [force_weapon: {threat: 19}]
  spiritual_warhammer:
    description: What a good cleric's spiritual weapon makes. The spell gives it its bonuses.
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 600
    fly: 600
    abilities: {con: none, int: none}
    weapons: [force_weapon: {multiplier: 3}]
    switches: [untouchable, floats, no_threat]
    triggers:
      # It attacks only once in the round in which it is made.
      - {trigger: turn_start, once: true, effects: [{switches: [single_action], rounds: 1}]}
    archetype: spiritual_weapon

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

# Open Game Content: see ../LICENSE.md.
spells:
  dominate_monster:
    extends: dominate_person
    description: As dominate person, on any creature.
    level: 9
    classes: {bard: null, sorcerer: 9, wizard: 9}
    tags: [enchantment, compulsion, mind_affecting, dominate_person]
    only: null

  energy_drain:
    description: A ray for 2d4 negative levels. It gives the undead 2d4 times 5 temporary hit points.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    tags: [necromancy, negative]
    affects: ray
    range: close
    spell_resistance: true
    effects:
      - {negative_levels: 2d4, only: living}
      - &feeds {temporary_hp: 10, only: undead, chance: 6%, instant: true}
      - {<<: *feeds, temporary_hp: 15, chance: 13%}
      - {<<: *feeds, temporary_hp: 20, chance: 19%}
      - {<<: *feeds, temporary_hp: 25, chance: 24%}
      - {<<: *feeds, temporary_hp: 30, chance: 19%}
      - {<<: *feeds, temporary_hp: 35, chance: 13%}
      - {<<: *feeds, temporary_hp: 40, chance: 6%}

  foresight:
    description: The caster is never flat-footed, and has +2 to Reflex and, while it has its Dexterity bonus, to AC.
    level: 9
    classes: {druid: 9, sorcerer: 9, wizard: 9}
    tags: [divination]
    # A dodge bonus is lost with the Dexterity bonus, as this one is.
    effects: [{bonuses: [{ac: 2, type: dodge}, {ref: 2, type: insight}], immunities: [flat_footed], switches: [uncanny_dodge]}]

  freedom:
    description: Frees one creature from all that holds, slows, stuns or petrifies it.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [abjuration]
    affects: target
    range: close
    spell_resistance: true
    effects:
      - remove: [entangled, stuck, paralyzed, petrified, asleep, slowed, stunned, imprisonment, maze, temporal_stasis]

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

  imprisonment:
    description: A touch that entombs a creature far under the ground.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [abjuration]
    affects: touch
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: banished, instant: true}]

  mass_heal:
    description: Heals creatures within 30 feet of each other by 10 a level, up to 250, and ends most afflictions. It harms the undead as much.
    level: 9
    classes: {cleric: 9}
    tags: [conjuration, healing]
    affects: target
    range: close
    targets: 100
    apart: 30
    save: {will: half}
    spell_resistance: true
    effects:
      - {heal: "min(10 * caster_level, 250)", only: living}
      - {remove: [blinded, confused, dazed, dazzled, deafened, disease, exhausted, fatigued, nauseated, sickened, stunned, poison], only: living}
      - {damage: "min(10 * caster_level, 250)", type: positive, only: undead}

  mass_hold_monster:
    extends: mass_hold_person
    description: Paralyzes living creatures within 30 feet of each other for a round a level. Each may spend each turn on a new save.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    only: living

  meteor_swarm:
    description: Four 40-foot spreads of 6d6 fire damage each.
    unmodelled: [a save for each sphere of a meteor swarm, and aiming them at creatures]
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [evocation, fire]
    affects: {spread: 40}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 24d6, type: fire}]

  power_word_kill:
    description: Kills one living creature of up to 100 hit points. There is no save.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [enchantment, compulsion, death, mind_affecting]
    gestures: false
    affects: target
    range: close
    only: living
    spell_resistance: true
    effects: [{condition: dead, requires: target.hp <= 100}]

  wail_of_the_banshee:
    description: Kills the living who hear it in a 40-foot spread.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [necromancy, death, sonic]
    gestures: false
    affects: {spread: 40}
    range: close
    only: living
    except: [self, deafened]
    save: {fort: negates}
    spell_resistance: true
    effects: [condition: dead]

  weird:
    description: Living creatures within 30 feet of each other who fail a Will save must make a Fortitude save or die. Those who make it are hurt, stunned and weakened.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [illusion, fear, mind_affecting]
    affects: target
    range: medium
    targets: 100
    apart: 30
    only: living
    save: {will: negates}
    spell_resistance: true
    effects:
      - switches: [no_actions]
        rounds: 1
        triggers:
          - trigger: turn_start
            save: {fort: partial}
            effects:
              - condition: dead
              - {damage: 3d6, when: saved}
              - {condition: stunned, rounds: 1, when: saved}
              - {ability_damage: {str: 1d4}, when: saved}

# Open Game Content: see ../LICENSE.md.
creatures:
  conjured_shambler:
    extends: shambling_mound
    description: A shambling mound of 11 Hit Dice that a spell has made. On dry ground it has no resistance to fire.
    challenge_rating: null
    hit_dice: 11d8
    base_attack: 8
    base_saves: {fort: 7, ref: 3, will: 3}
    feats: [cleave, iron_will, power_attack, weapon_focus: slam]
    resistances: null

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

  etherealness:
    description: The caster and one ally for every three levels are ethereal for a minute a level.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    tags: [transmutation]
    affects: touch
    targets: caster_level / 3
    only: [allies]
    spell_resistance: true
    effects: [&jaunts {condition: jaunting, rounds: 10 * caster_level, helpful: true}, {<<: *jaunts, to_user: true}]

  foresight:
    description: The caster is never flat-footed, and has +2 to Reflex and, while it has its Dexterity bonus, to AC.
    level: 9
    classes: {druid: 9, sorcerer: 9, wizard: 9}
    tags: [divination]
    # A dodge bonus is lost with the Dexterity bonus, as this one is.
    effects: [{bonuses: [{ac: 2, type: dodge}, {ref: 2, type: insight}], immunities: [flat_footed]}]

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
    unmodelled: [healing ability damage, the last hit point that harm leaves]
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
      - {remove: [blinded, confused, dazed, dazzled, deafened, disease, exhausted, fatigued, feeblemind, insanity, nauseated, sickened, stunned, poison], only: living}
      - {damage: "min(10 * caster_level, 250)", type: positive, only: undead}

  mass_hold_monster:
    extends: mass_hold_person
    description: Paralyzes living creatures within 30 feet of each other for a round a level. Each may spend each turn on a new save.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    only: living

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

  shambler:
    description: Makes 1d4+2 shambling mounds of 11 Hit Dice.
    level: 9
    classes: {druid: 9}
    tags: [conjuration]
    affects: place
    range: medium
    effects: [{summon: conjured_shambler, count: 1d4+2}]

  wail_of_the_banshee:
    description: Kills the living who hear it in a 40-foot spread.
    unmodelled: [a wail's limit of one creature a level]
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

# Open Game Content: see ../LICENSE.md.
conditions:
  faced_implosion: {description: Has been the target of this implosion.}
  imploding: {description: Is concentrating on an implosion.}
  imprisoned:
    description: Is entombed far under the ground, and so out of the fight.
    includes: [banished]
  struck_by_meteor: {description: Has been hit by a sphere of a meteor swarm.}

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
      - {remove: [energy_drain], only: undead}    # two castings do not add up
      # One d4 picks a row, and the other a place in it.
      - chance: 25%
        only: undead
        helpful: true
        then:
          effects: [&feeds {temporary_hp: 10, chance: 25%, instant: true}, {<<: *feeds, temporary_hp: 15}, {<<: *feeds, temporary_hp: 20}, {<<: *feeds, temporary_hp: 25}]
      - chance: 25%
        only: undead
        helpful: true
        then:
          effects: [{<<: *feeds, temporary_hp: 15}, {<<: *feeds, temporary_hp: 20}, {<<: *feeds, temporary_hp: 25}, {<<: *feeds, temporary_hp: 30}]
      - chance: 25%
        only: undead
        helpful: true
        then:
          effects: [{<<: *feeds, temporary_hp: 20}, {<<: *feeds, temporary_hp: 25}, {<<: *feeds, temporary_hp: 30}, {<<: *feeds, temporary_hp: 35}]
      - chance: 25%
        only: undead
        helpful: true
        then:
          effects: [{<<: *feeds, temporary_hp: 25}, {<<: *feeds, temporary_hp: 30}, {<<: *feeds, temporary_hp: 35}, {<<: *feeds, temporary_hp: 40}]

  etherealness:
    description: The caster and one ally for every three levels are ethereal for a minute a level.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    tags: [transmutation]
    affects: touch
    targets: caster_level / 3
    only: [allies]
    requires: not self.is_summoned
    effects:
      - then: {spell_resistance: true, effects: [&jaunts {condition: jaunting, rounds: 10 * caster_level, helpful: true}]}
        helpful: true
      - {<<: *jaunts, to_user: true}

  foresight:
    description: The caster is never surprised or flat-footed, and has +2 to AC and Reflex while it has its Dexterity bonus. Cast on another, it only keeps that one from being flat-footed.
    level: 9
    classes: {druid: 9, sorcerer: 9, wizard: 9}
    tags: [divination]
    # A dodge bonus is lost with the Dexterity bonus, as this one is. A moment of prescience, which is insight too, replaces it.
    effects:
      - switches: [never_surprised]
        immunities: [flat_footed]
        triggers:
          - {trigger: while, requires: not self.is.forewarned, effects: [bonuses: {ac: 2, type: dodge}]}
          - trigger: while
            requires: >-
              not (self.is.helpless or self.is.stunned or self.is.blinded or self.is.cowering or self.is.grappling
              or self.is.running or self.is.in_a_grip)
            effects: [bonuses: {ref: 2, type: insight}]
    variants:
      own: {}
      another: {affects: touch, only: allies, except: self, spell_resistance: true, effects: [immunities: [flat_footed]]}

  gate:
    description: Calls one elder elemental, which fights for the caster for a round a level. No dispelling sends it away, and wards against the summoned do not stop it.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    affects: place
    range: medium
    variants:
      earth:
        tags: [conjuration, calling, earth]
        effects:
          - &serves {summon: elder_earth_elemental, called: true, instant: true, rounds: caster_level}
      air: {tags: [conjuration, calling, air], effects: [{<<: *serves, summon: elder_air_elemental}]}
      fire: {tags: [conjuration, calling, fire], effects: [{<<: *serves, summon: elder_fire_elemental}]}
      water: {tags: [conjuration, calling, water], effects: [{<<: *serves, summon: elder_water_elemental}]}

  implosion:
    description: Kills one creature that has a body, and another in each of the next three rounds for as long as the caster concentrates.
    level: 9
    classes: {cleric: 9}
    tags: [evocation]
    affects: target
    range: close
    save: {fort: negates}
    variants:
      first:
        except: [incorporeal]
        requires: not (target.under.gaseous_form or target.is.in_smoke_form)
        effects:
          - &concentrates {condition: imploding, to_user: true, concentration: true, when: always}
          - &implodes {then: {save: {fort: negates}, spell_resistance: true, effects: [condition: dead]}, when: always}
          - &tried {condition: faced_implosion, rounds: 4, when: always, instant: true}
          - {allows: 3, rounds: 4}
      again:
        follow_up: true
        except: [incorporeal, faced_implosion]
        requires: self.is.imploding and not (target.under.gaseous_form or target.is.in_smoke_form)
        effects: [*concentrates, *implodes, *tried]

  imprisonment:
    description: A touch that entombs a creature far under the ground.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [abjuration]
    affects: touch
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: imprisoned, instant: true}]

  mass_heal:
    description: Heals creatures within 30 feet of each other by 10 a level, up to 250, and ends ability damage, poison and most ills of mind and body. On the undead it works as harm.
    level: 9
    classes: {cleric: 9}
    tags: [conjuration, healing, any_number]
    affects: target
    range: close
    targets: 100
    apart: 30
    save: {will: half}
    spell_resistance: true
    spares: true
    effects:
      - {heal: "min(10 * caster_level, 250)", only: living, despite: [targeted]}
      - remove:
          [ability_damage, blinded, confused, dazed, dazzled, deafened, disease, exhausted, fatigued, feeblemind, insanity,
           nauseated, sickened, stunned, poison]
        only: living
        despite: [targeted]
      - {damage: "min(10 * caster_level, 250)", type: positive, only: undead, despite: [targeted]}

  mass_hold_monster:
    extends: mass_hold_person
    description: Paralyzes living creatures within 30 feet of each other for a round a level. Each may spend each turn on a new save.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    only: living

  meteor_swarm:
    description: Four spheres burst, each a 40-foot spread of 6d6 fire damage with a save of its own. One whom an aimed sphere hits takes 2d6 more, and has no save against it.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [evocation, fire, any_number]
    range: long
    save: {ref: half}
    variants:
      spot:
        affects: {spread: 40}
        spell_resistance: true
        effects:
          - {<<: &sphere {damage: 6d6, type: fire, critical: false}, except: incorporeal}
          - &next_sphere {when: always, then: {tags: [area], save: {ref: half}, effects: [*sphere]}}
          - {<<: *next_sphere, only: incorporeal}    # so that ignoring the first does not stop the rest
          - *next_sphere
          - *next_sphere
      aimed:
        affects: target
        effects:
          - &hits
            when: always
            despite: [fire]
            then:
              affects: ray
              spell_resistance: true
              effects: [{damage: 2d6, type: bludgeoning, despite: [fire]}, *sphere, {condition: struck_by_meteor, rounds: 0}]
          - &bursts
            when: always
            despite: [fire, targeted]
            then: {affects: {spread: 40}, except: struck_by_meteor, save: {ref: half}, spell_resistance: true, effects: [*sphere]}
          - &clears {remove: [struck_by_meteor], when: always, helpful: false}
          - *hits
          - *bursts
          - *clears
          - *hits
          - *bursts
          - *clears
          - *hits
          - *bursts
      # The spheres are shared out among up to four creatures.
      shared: {affects: target, shots: 4, effects: [*hits, *bursts, *clears]}
      # One sphere goes to a spot, and each of the others to its own in the same turn.
      first_spot:
        affects: {spread: 40}
        spell_resistance: true
        effects: [*sphere, {allows: 3, rounds: 0, max_hit_dice: -1}]
      second_spot: &further_spot {follow_up: true, action: free, affects: {spread: 40}, spell_resistance: true, effects: [*sphere]}
      third_spot: *further_spot
      fourth_spot: *further_spot

  power_word_kill:
    description: Kills one living creature of up to 100 hit points. There is no save.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [enchantment, compulsion, death, mind_affecting, still]
    gestures: false
    affects: target
    range: close
    only: living
    spell_resistance: true
    effects: [{condition: dead, requires: target.current_hp <= 100}]

  shambler:
    description: Makes 1d4+2 shambling mounds of 11 Hit Dice.
    level: 9
    classes: {druid: 9}
    tags: [conjuration, animating]
    affects: place
    range: medium
    effects: [{summon: conjured_shambler, count: 1d4+2, called: true, rounds: 1000}]

  wail_of_the_banshee:
    description: Kills one living creature a level who hears it in a 40-foot spread, the nearest to its middle first.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [necromancy, death, sonic, still]
    gestures: false
    affects: {spread: 40}
    range: close
    only: living
    targets: caster_level
    except: [self, deafened, in_silence]
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: dead, despite: [sonic]}]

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
      - despite: [targeted]
        then:
          save: {fort: partial}
          effects:
            - condition: dead
            - {damage: 3d6, when: saved}
            - {condition: stunned, rounds: 1, instant: true, when: saved}
            - {ability_damage: {str: 1d4}, when: saved}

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
    triggers: [{trigger: while, affects: self, requires: not self.under.shambler, effects: [condition: dead]}]    # when it is dispelled

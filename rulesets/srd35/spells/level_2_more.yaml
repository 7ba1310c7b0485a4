# Open Game Content: see ../LICENSE.md.
#
# More spells of level 2, with the conditions of their areas.
conditions:
  choking_on_smoke:
    description: Has breathed the smoke of pyrotechnics.
    bonuses: {str: -4, dex: -4}
  in_choking_smoke: {description: In the smoke of pyrotechnics.}
  in_darkness:
    description: In magical darkness. One attack in five misses it.
    concealment: 20%
  in_gust:
    description: In a gust of wind.
    bonuses: {ranged_attack: -4, listen: -4}
  in_silence:
    description: Hears nothing and makes no sound, so it casts no spell that has words, and is safe from sound and speech.
    bonuses: {listen: -100}
    immunities: [sonic, language_dependent]
    triggers:
      - {trigger: casts, requires: not (moment.using.special or moment.using.silent), effects: [cancel: true]}
      - trigger: attack
        requires: moment.using.sonic or moment.using.language_dependent or moment.using.wand
        affects: self
        effects: [cancel: true]
  metal_before_peak: {description: Is in the first two rounds of heat metal or chill metal.}
  metal_in_first_round: {description: Is in the first round of heat metal or chill metal.}
  metal_not_past_peak: {description: Is in the first five rounds of heat metal or chill metal.}
  on_consecrated_ground:
    description: Turns the undead at +3. If it is undead, it takes -1 to hit, to damage and on saves.
    bonuses: [{attack: -1, damage: -1, saves: -1}, {attack: 1, damage: 1, saves: 1, unless: undead, name: not undead}, {turning_check: 3, type: sacred}]
  on_desecrated_ground:
    description: Turns the undead at -3. If it is undead, it gains +1 to hit, to damage and on saves.
    bonuses: [{attack: 1, damage: 1, saves: 1, type: profane}, {attack: -1, damage: -1, saves: -1, unless: undead, name: not undead}, {turning_check: -3, type: profane}]

spells:
  align_weapon:
    description: The weapon in an ally's hand counts as good, evil, lawful or chaotic, unless it has an alignment.
    level: 2
    classes: {cleric: 2}
    tags: [transmutation]
    affects: touch
    requires: target.holds_weapon and not (target.wields.good or target.wields.evil or target.wields.lawful or target.wields.chaotic)
    spell_resistance: true
    variants:
      good: {tags: [transmutation, good], effects: [{enchants: {with: held, tags: [good]}, rounds: 10 * caster_level}]}
      evil: {tags: [transmutation, evil], effects: [{enchants: {with: held, tags: [evil]}, rounds: 10 * caster_level}]}
      lawful: {tags: [transmutation, lawful], effects: [{enchants: {with: held, tags: [lawful]}, rounds: 10 * caster_level}]}
      chaotic: {tags: [transmutation, chaotic], effects: [{enchants: {with: held, tags: [chaotic]}, rounds: 10 * caster_level}]}

  animal_trance:
    description: Fascinates 2d6 Hit Dice of beasts of Intelligence 1 or 2 while the caster concentrates. One that fights for a side counts as trained, and so has a save.
    level: 2
    classes: {bard: 2, druid: 2}
    tags: [enchantment, mind_affecting, sonic]
    affects: {aura: 30}
    only: enemies
    except: deafened
    min_int: 1
    hit_dice_pool: 2d6
    save: {will: negates}
    spell_resistance: true
    effects:
      - condition: held_rapt
        requires: target.int <= 2 and (target.tagged.animal or target.tagged.magical_beast)
        concentration: true
        wakes: true
        ends: damage

  blindness_deafness:
    description: Blinds or deafens one living foe for good.
    level: 2
    classes: {bard: 2, cleric: 3, sorcerer: 2, wizard: 2}
    tags: [necromancy]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    variants:
      blindness: {effects: [condition: blinded]}
      deafness: {effects: [condition: deafened]}

  chill_metal:
    description: The metal gear of one foe for every two levels deals 1d4, 2d4, 2d4, 2d4 and 1d4 cold damage from the next round, or the least of that with no metal armor.
    level: 2
    classes: {druid: 2}
    tags: [transmutation, cold]
    affects: target
    range: close
    targets: caster_level / 2
    apart: 30
    requires: target.tagged.metal_armor or target.wields.metal
    save: {will: negates}
    spell_resistance: true
    dispels: heat_metal
    effects:
      - {condition: metal_in_first_round, rounds: 1}
      - {condition: metal_before_peak, rounds: 2}
      - {condition: metal_not_past_peak, rounds: 5}
      - rounds: 6
        helpful: false
        triggers:
          - trigger: turn_start
            requires: &metal_stings (self.is.metal_before_peak and not self.is.metal_in_first_round) or not self.is.metal_not_past_peak
            effects: [{damage: 1d4, type: cold, only: metal_armor}, {damage: 1, type: cold, except: metal_armor}]
          - trigger: turn_start
            requires: &metal_sears self.is.metal_not_past_peak and not self.is.metal_before_peak
            effects: [{damage: 2d4, type: cold, only: metal_armor}, {damage: 2, type: cold, except: metal_armor}]
          # Fire that it takes offsets the next of this damage, point for point.
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 1, affects: self, effects: [{resistances: {cold: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 2, affects: self, effects: [{resistances: {cold: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 3, affects: self, effects: [{resistances: {cold: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 4, affects: self, effects: [{resistances: {cold: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 5, affects: self, effects: [{resistances: {cold: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 6, affects: self, effects: [{resistances: {cold: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 7, affects: self, effects: [{resistances: {cold: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage >= 8, affects: self, effects: [{resistances: {cold: 8}, prevents: 8, rounds: 1}]}

  command_undead:
    description: One mindless undead fights for the caster, with no save, and any other stays out of the fight. A threat from the caster's side ends it.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [necromancy]
    affects: target
    range: close
    only: undead
    except: deafened
    save: {will: negates}
    spell_resistance: true
    effects:
      - control: true
        requires: target.int == 0
        when: always
        triggers: [{trigger: targeted, requires: target.is_ally, affects: self, effects: [remove: [command_undead]]}]
      - {condition: charmed, min_int: 1, ends: damage}
      - triggers: [{trigger: targeted, affects: self, effects: [remove: [command_undead]]}]
        min_int: 1
        ends: damage
        helpful: false

  consecrate:
    description: In a 20-foot radius the undead take -1 to hit, to damage and on saves, and turning them is at +3.
    level: 2
    classes: {cleric: 2}
    tags: [evocation, good]
    affects: {burst: 20}
    range: close
    dispels: desecrate
    effects: [zone: {condition: on_consecrated_ground, height: 20}]

  darkness:
    description: All within 20 feet of a spot beside the caster have concealment.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, darkness]
    affects: {burst: 20}
    range: 5
    gestures: false
    effects: [zone: {condition: in_darkness, height: 20}]

  delay_poison:
    description: No poison works on the subject for hours, not even one that is in it already.
    level: 2
    classes: {bard: 2, cleric: 2, druid: 2, paladin: 2, ranger: 1}
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    effects: [immunities: [poison], remove: [poison]]

  desecrate:
    description: In a 20-foot radius the undead gain +1 to hit, to damage and on saves, and turning them is at -3.
    level: 2
    classes: {cleric: 2}
    tags: [evocation, evil]
    affects: {burst: 20}
    range: close
    dispels: consecrate
    effects: [zone: {condition: on_desecrated_ground, height: 20}]

  flaming_sphere:
    description: A ball of fire rolls 30 feet a round, and deals 2d6 damage to the creature that it meets.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, fire]
    affects: place
    range: medium
    save: {ref: negates}
    effects:
      - summon: flaming_sphere_globe
        directed: true
        rounds: caster_level
        triggers:
          - trigger: attack
            save: {ref: negates}
            spell_resistance: true
            effects: [{damage: 2d6, type: fire}]

  gust_of_wind:
    description: A 60-foot line of wind that stops the Medium, fells the Small, rolls the Tiny and blows fliers back. Shots from it are at -4.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, air]
    affects: {line: 60}
    dispels: [obscuring_mist, fog_cloud, stinking_cloud, cloudkill]
    save: {fort: negates}
    spell_resistance: true
    effects:
      - {condition: prone, max_size: small, except: airborne, instant: true}
      - {then: {effects: [push: 10, {damage: 1d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - {then: {effects: [push: 20, {damage: 2d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - {then: {effects: [push: 30, {damage: 3d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - {then: {effects: [push: 40, {damage: 4d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - {then: {effects: [{push: 2d6, times: 10}, {damage: 2d6, type: nonlethal}]}, max_size: tiny, only: airborne}
      - {push: 1d6, times: 10, requires: target.size == small, only: airborne}
      - {push: 1d6, times: 5, requires: target.size == medium, only: airborne}
      - zone:
          condition: in_gust
          height: 10
          triggers: [{trigger: enter, max_size: medium, once: true, save: {fort: negates}, spell_resistance: true, effects: [cancel: true]}]
        rounds: 1

  heat_metal:
    description: The metal gear of one foe for every two levels deals 1d4, 2d4, 2d4, 2d4 and 1d4 fire damage from the next round, or the least of that with no metal armor.
    level: 2
    classes: {druid: 2}
    tags: [transmutation, fire]
    affects: target
    range: close
    targets: caster_level / 2
    apart: 30
    requires: target.tagged.metal_armor or target.wields.metal
    save: {will: negates}
    spell_resistance: true
    dispels: chill_metal
    effects:
      - {condition: metal_in_first_round, rounds: 1}
      - {condition: metal_before_peak, rounds: 2}
      - {condition: metal_not_past_peak, rounds: 5}
      - rounds: 6
        helpful: false
        triggers:
          - trigger: turn_start
            requires: *metal_stings
            effects: [{damage: 1d4, type: fire, only: metal_armor}, {damage: 1, type: fire, except: metal_armor}]
          - trigger: turn_start
            requires: *metal_sears
            effects: [{damage: 2d4, type: fire, only: metal_armor}, {damage: 2, type: fire, except: metal_armor}]
          # Cold that it takes offsets the next of this damage, point for point.
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 1, affects: self, effects: [{resistances: {fire: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 2, affects: self, effects: [{resistances: {fire: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 3, affects: self, effects: [{resistances: {fire: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 4, affects: self, effects: [{resistances: {fire: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 5, affects: self, effects: [{resistances: {fire: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 6, affects: self, effects: [{resistances: {fire: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 7, affects: self, effects: [{resistances: {fire: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage >= 8, affects: self, effects: [{resistances: {fire: 8}, prevents: 8, rounds: 1}]}

  hypnotic_pattern:
    description: Fascinates 2d4 Hit Dice and 1 a level, up to 10, in a 10-foot spread, while the caster concentrates and 2 rounds more.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion, mind_affecting, silent]
    affects: {spread: 10}
    range: medium
    except: [sightless, blinded]
    hit_dice_pool: {dice: 2d4, plus: "min(caster_level, 10)"}
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: held_rapt, concentration: true, rounds: 2, ends: damage, wakes: true}]

  pyrotechnics:
    description: Turns a fire, which is taken to be at hand, into a flash that blinds all within 120 feet, or into smoke that hides and weakens.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    range: long
    variants:
      fireworks:
        affects: {burst: 120}
        except: [sightless, blinded]
        save: {will: negates}
        spell_resistance: true
        effects: [{condition: blinded, rounds: 1d4+1}]
      smoke:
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

  reduce_animal:
    description: A willing animal of Small to Huge size shrinks by one size, with +2 Dexterity and -2 Strength.
    level: 2
    classes: {druid: 2, ranger: 3}
    tags: [transmutation]
    affects: touch
    only: [animal, allies]
    max_size: huge
    requires: target.size >= small
    effects:
      - {grow: -1, bonuses: {dex: 2, type: size}, helpful: true}
      - {ability_penalty: {str: 2}, helpful: true}

  resist_energy:
    description: Stops 10 points a hit of one kind of energy, 20 from level 7 and 30 from level 11.
    level: 2
    classes: {cleric: 2, druid: 2, paladin: 2, ranger: 1, sorcerer: 2, wizard: 2}
    tags: [abjuration]
    affects: touch
    spell_resistance: true
    variants:
      fire: {effects: [resistances: {fire: &resisted 10 + 10 * (caster_level >= 7) + 10 * (caster_level >= 11)}]}
      acid: {effects: [resistances: {acid: *resisted }]}
      cold: {effects: [resistances: {cold: *resisted }]}
      electricity: {effects: [resistances: {electricity: *resisted }]}
      sonic: {effects: [resistances: {sonic: *resisted }]}

  shatter:
    description: Breaks the weapon in a foe's hand unless it is magic, or deals a crystalline creature 1d6 sonic damage a level, up to 10d6.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, sonic]
    affects: target
    range: close
    spell_resistance: true
    variants:
      weapon:
        requires: target.holds_weapon and not target.wields.magic
        save: {will: negates}
        effects: [destroy: weapon]
      creature:
        tags: [evocation, sonic, crystalline]    # this declares the tag, which no built-in creature has
        only: crystalline
        save: {fort: half}
        effects: [{damage: 1d6, times: "min(caster_level, 10)", type: sonic}]

  silence:
    description: Within 20 feet of a spot or a creature no spell with words can be cast, and no sound or speech has any effect.
    level: 2
    classes: {bard: 2, cleric: 2}
    tags: [illusion]
    range: long
    variants:
      spot:
        affects: {burst: 20}
        effects: [{zone: {condition: in_silence, height: 20}, rounds: 10 * caster_level}]
      foe:
        affects: target
        save: {will: negates}
        spell_resistance: true
        effects:
          - &hushes
            triggers: [{trigger: while, affects: {aura: 20}, effects: [condition: in_silence]}]
            rounds: 10 * caster_level
            helpful: false
      friend: {affects: target, only: allies, effects: [{<<: *hushes, helpful: true}]}

  spider_climb:
    description: Gives a climb speed of 20 feet.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [climb: 20]

  summon_swarm:
    description: A swarm of bats, rats or spiders attacks all in its space, while the caster concentrates and 2 rounds more.
    unmodelled: [a summoned swarm's pursuit of its caster's side]
    level: 2
    classes: {bard: 2, druid: 2, sorcerer: 2, wizard: 2}
    tags: [conjuration]
    action: round
    affects: place
    range: close
    variants:
      bats: {effects: [&swarm {summon: bat_swarm, concentration: true, rounds: 2}]}
      rats: {effects: [{<<: *swarm, summon: rat_swarm}]}
      spiders: {effects: [{<<: *swarm, summon: spider_swarm}]}

  warp_wood:
    description: Ruins the bow or crossbow in a foe's hand, or gives its wooden melee weapon -4 to hit.
    level: 2
    classes: {druid: 2}
    tags: [transmutation]
    affects: target
    range: close
    requires: target.wields.wood
    save: {will: negates}
    spell_resistance: true
    effects:
      - {destroy: weapon, made_of: [wood], requires: target.wields.bow or target.wields.crossbow}
      - requires: not (target.wields.bow or target.wields.crossbow)
        triggers: [{trigger: while, requires: self.wields.wood, affects: self, effects: [bonuses: {melee_attack: -4}]}]
        instant: true
        helpful: false

creatures:
  flaming_sphere_globe:
    description: What flaming sphere makes. The spell gives it its damage.
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 30
    fly: 30
    abilities: {con: none, int: none}
    specials: [flaming_sphere_roll]
    natural_weapons: [slam: {damage: 2d6, type: fire, touch: true}]    # never used: it tells its caster what it is worth
    switches: [untouchable, floats, no_threat, no_running]
    archetype: flaming_sphere

specials:
  flaming_sphere_roll:
    description: A flaming sphere rolls against a creature, and stops for the round.
    affects: target
    range: 5
    ends_turn: true
    effects: [{bonuses: {listen: -1}, rounds: 0}]

archetypes:
  flaming_sphere:
    description: Rolls at one foe until that one falls, and then at the nearest.
    actions:
      use_special:
        base: 100
        inputs:
          same_foe: {if: target.is_last_target, then: 50}
          nearest: &nearest {value: "min(target.distance, 500)", weight: -0.02}
      approach: {base: 60, inputs: {nearest: *nearest}}

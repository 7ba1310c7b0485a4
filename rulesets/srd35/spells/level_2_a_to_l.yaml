# Open Game Content: see ../LICENSE.md.
conditions:
  braced_against_gust: {description: Has made its save against a gust of wind.}
  buoyant:
    description: Can be raised and lowered by the one who cast levitate on it.
    switches: [held_aloft]
    triggers: [{trigger: while, requires: self.height > 0 and not self.can_fly, affects: self, effects: [{condition: levitating, helpful: true, instant: true}]}]
  calmed:
    description: Can do nothing violent. Its fear, rage and morale bonuses are held off.
    switches: [no_attacks, no_threat]
    immunities: [confused, rage, enraged, bearded_devil_frenzy]
    suppresses:
      [fear, shaken, frightened, panicked, rage, enraged, bearded_devil_frenzy, aid, bless, good_hope, heroism, greater_heroism, remove_fear,
       bardic_music, aura_of_courage]
    triggers:
      - {trigger: attack, affects: self, effects: [cancel: true]}
      - {trigger: casts, requires: moment.using.flaming_sphere or moment.using.spiritual_weapon or moment.using.mages_sword or moment.using.summon_swarm, effects: [cancel: true]}
      - &breaks_calm {trigger: targeted, affects: self, effects: [remove: [calm_emotions]]}
      - {<<: *breaks_calm, trigger: damaged}
      - &hostile_area
        <<: *breaks_calm
        trigger: saves
        requires: moment.using.area and (moment.using.spell or moment.using.breath) and not moment.using.calm_emotions
      - {<<: *hostile_area, trigger: fails_save}
  checked_by_gust: {description: "Has failed its save against a gust of wind, and cannot move against it."}
  in_gust:
    description: In a gust of wind.
    bonuses: {ranged_attack: -4, listen: -4}
  just_lifted: {description: Has been moved by levitate in this turn.}
  laughing: {description: Can do nothing but laugh., includes: [dazed]}
  levitating:
    description: Hangs in the air. Each attack with a weapon unsteadies it, from -1 to -5.
    switches: [immobile]
    bonuses: {attack: -1}
    triggers:
      # This comes before the roll, so the first attack only marks it.
      - trigger: attack
        requires: moment.using.weapon and not moment.is_cancelled
        affects: self
        effects:
          - {condition: unsteady_5, only: unsteady_4}
          - {condition: unsteady_4, only: unsteady_3}
          - {condition: unsteady_3, only: unsteady_2}
          - {condition: unsteady_2, only: unsteady_1}
          - {condition: unsteady_1}
  met_ghoul_stench: {description: Is within 10 feet of a victim of ghoul touch.}
  metal_before_peak: {description: Is in the first two rounds of heat metal or chill metal.}
  metal_in_first_round: {description: Is in the first round of heat metal or chill metal.}
  metal_not_past_peak: {description: Is in the first five rounds of heat metal or chill metal.}
  near_consecrated_ground:
    description: Cannot bring undead onto consecrated ground.
    triggers:
      - trigger: summons
        requires: target.is.on_consecrated_ground
        only: undead
        effects: [{condition: banished, instant: true}]
  near_desecrated_ground:
    description: Undead that it brings onto desecrated ground gain a hit point a Hit Die.
    triggers:
      - trigger: summons
        requires: target.is.on_desecrated_ground
        only: undead
        effects: [{heal: 1, per_hit_die: true, overflows: true}]
  on_consecrated_ground:
    description: Turns the undead at +3. If it is undead, it takes -1 to hit, to damage and on saves.
    includes: [near_consecrated_ground]
    bonuses: [{attack: -1, damage: -1, saves: -1}, {attack: 1, damage: 1, saves: 1, unless: undead, name: not undead}, {turning_check: 3, type: sacred}]
  on_desecrated_ground:
    description: Turns the undead at -3. If it is undead, it gains +1 to hit, to damage and on saves.
    includes: [near_desecrated_ground]
    bonuses: [{attack: 1, damage: 1, saves: 1, type: profane}, {attack: -1, damage: -1, saves: -1, unless: undead, name: not undead}, {turning_check: -3, type: profane}]
  resting_its_sphere: {description: Is not directing its flaming sphere.}
  sphere_directed: {description: Is a flaming sphere that its caster directs this round.}
  sphere_in_range: {description: Is a flaming sphere within the range of its spell.}
  smelled_ghoul_stench: {description: Is sickened for as long as a victim of ghoul touch stays paralyzed.}
  spared_ghoul_stench: {description: "Has cast ghoul touch, or has made its save against that stench."}
  unsteady_1: {description: Has made one attack while levitating.}
  unsteady_2: {description: Has made two attacks while levitating., bonuses: {attack: -1}}
  unsteady_3: {description: Has made three attacks while levitating., bonuses: {attack: -1}}
  unsteady_4: {description: Has made four attacks while levitating., bonuses: {attack: -1}}
  unsteady_5: {description: Has made five attacks while levitating., bonuses: {attack: -1}}

spells:
  acid_arrow:
    description: A shot for 2d4 acid damage, and as much again for a round for every three levels.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [conjuration, acid, missile]
    affects: ray
    range: long
    effects:
      - {damage: 2d4, type: acid}
      - {damage: 2d4, type: acid, after: 1, repeats: "min(caster_level / 3, 6)"}

  aid:
    description: Gives +1 to hit and against fear, and temporary hit points of 1d8 and 1 a level, up to 10.
    level: 2
    classes: {cleric: 2}
    tags: [enchantment, compulsion, mind_affecting]
    affects: touch
    only: living
    spell_resistance: true
    effects:
      - bonuses: [{attack: 1, type: morale}, {saves: 1, type: morale, against: fear}]
        rounds: 10 * caster_level
      - {temporary_hp: 1d8, plus: "min(caster_level, 10)", rounds: 10 * caster_level}

  align_weapon:
    description: The weapon in an ally's hand counts as good, evil, lawful or chaotic, unless it has an alignment.
    level: 2
    classes: {cleric: 2}
    tags: [transmutation]
    affects: touch
    requires: >-
      target.holds_weapon and not (target.wields.good or target.wields.evil or target.wields.lawful or target.wields.chaotic
      or target.under.align_weapon or target.under.holy_sword)
    spell_resistance: true
    variants:
      good: {tags: [transmutation, good], effects: [{enchants: {with: held, tags: [good]}, rounds: 10 * caster_level, helpful: true}]}
      evil: {tags: [transmutation, evil], effects: [{enchants: {with: held, tags: [evil]}, rounds: 10 * caster_level, helpful: true}]}
      lawful: {tags: [transmutation, lawful], effects: [{enchants: {with: held, tags: [lawful]}, rounds: 10 * caster_level, helpful: true}]}
      chaotic: {tags: [transmutation, chaotic], effects: [{enchants: {with: held, tags: [chaotic]}, rounds: 10 * caster_level, helpful: true}]}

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
    tags: [necromancy, still]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: blinded}]

  blindness_deafness:
    description: Blinds or deafens one living foe for good.
    level: 2
    classes: {bard: 2, cleric: 3, sorcerer: 2, wizard: 2}
    tags: [necromancy, still]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    variants:
      blindness: {effects: [condition: blinded]}
      deafness: {effects: [condition: deafened]}

  blur:
    description: One attack in five misses the subject.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion, still]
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

  calm_emotions:
    description: Those in a 20-foot spread stop fighting while the caster concentrates, for up to a round a level. An attack on one frees all. It ends confusion, and holds off fear, rage and morale bonuses.
    level: 2
    classes: {bard: 2, cleric: 2}
    tags: [enchantment, compulsion, mind_affecting]
    affects: {spread: 20}
    range: medium
    save: {will: negates}
    spell_resistance: true
    effects:
      - {remove: [confused], helpful: false}
      - {condition: calmed, concentration: true, ends_for_all: true}
      - {remove: [calm_emotions], after: caster_level, when: always, helpful: false}

  cats_grace:
    description: Gives +4 Dexterity.
    level: 2
    classes: {bard: 2, druid: 2, ranger: 2, sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: touch
    spell_resistance: true
    effects: [{bonuses: {dex: 4, type: enhancement}, rounds: 10 * caster_level}]

  chill_metal:
    description: The metal gear of one foe for every two levels deals 1d4, 2d4, 2d4, 2d4 and 1d4 cold damage from the next round, or the least of that with no metal armor. One who is armed is taken to carry some metal.
    level: 2
    classes: {druid: 2}
    tags: [transmutation, cold]
    affects: target
    range: close
    targets: caster_level / 2
    apart: 30
    requires: target.tagged.metal_armor or target.wields.metal or target.holds_weapon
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
            continuous: true
            requires: &metal_stings (self.is.metal_before_peak and not self.is.metal_in_first_round) or not self.is.metal_not_past_peak
            effects: [{damage: 1d4, type: cold, only: metal_armor}, {damage: 1, type: cold, except: metal_armor}]
          - trigger: turn_start
            continuous: true
            requires: &metal_sears self.is.metal_not_past_peak and not self.is.metal_before_peak
            effects: [{damage: 2d4, type: cold, only: metal_armor}, {damage: 2, type: cold, except: metal_armor}]
          # Fire that it takes offsets the next of this damage, point for point.
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 1, affects: self, effects: [{resistances: {chill_metal: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 2, affects: self, effects: [{resistances: {chill_metal: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 3, affects: self, effects: [{resistances: {chill_metal: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 4, affects: self, effects: [{resistances: {chill_metal: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 5, affects: self, effects: [{resistances: {chill_metal: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 6, affects: self, effects: [{resistances: {chill_metal: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage == 7, affects: self, effects: [{resistances: {chill_metal: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.fire and moment.damage >= 8, affects: self, effects: [{resistances: {chill_metal: 8}, prevents: 8, rounds: 1}]}
          # And this damage offsets the next fire.
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 1, affects: self, effects: [{resistances: {fire: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 2, affects: self, effects: [{resistances: {fire: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 3, affects: self, effects: [{resistances: {fire: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 4, affects: self, effects: [{resistances: {fire: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 5, affects: self, effects: [{resistances: {fire: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 6, affects: self, effects: [{resistances: {fire: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage == 7, affects: self, effects: [{resistances: {fire: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.chill_metal and moment.damage >= 8, affects: self, effects: [{resistances: {fire: 8}, prevents: 8, rounds: 1}]}

  command_undead:
    description: One mindless undead fights for the caster, with no save, and any other stays out of the fight. A threat from the caster's side ends it.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [necromancy]
    affects: target
    range: close
    only: undead
    except: [deafened, in_silence]
    save: {will: negates}
    spell_resistance: true
    effects:
      - control: true
        requires: target.int == 0
        when: always
        triggers:
          - &threatened {trigger: targeted, requires: target.is_ally and not target.is_self, affects: self, effects: [remove: [command_undead]]}
          - {<<: *threatened, trigger: damaged}
          - {<<: *threatened, trigger: saves}
          - {<<: *threatened, trigger: fails_save}
      - {condition: charmed, min_int: 1, ends: damage}
      - triggers: [{trigger: targeted, requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic), affects: self, effects: [remove: [command_undead]]}]
        min_int: 1
        ends: damage
        helpful: false

  consecrate:
    description: In a 20-foot radius the undead take -1 to hit, to damage and on saves, none can be raised, and turning them is at +3. Or it ends a desecrate.
    level: 2
    classes: {cleric: 2}
    tags: [evocation, good]
    affects: {burst: 20}
    range: close
    variants:
      ground:
        effects:
          - zone: {condition: on_consecrated_ground, height: 20}
          - then: {affects: {aura: 1000}, through_walls: true, effects: [{condition: near_consecrated_ground, helpful: true, instant: true}]}
            to_user: true
            helpful: true
      dispel: {dispels: desecrate, effects: [remove: [desecrate]]}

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

  darkness:
    description: All within 20 feet of a spot beside the caster have concealment. Or it ends a faerie fire.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, darkness, still]
    affects: {burst: 20}
    gestures: false
    variants:
      spot: {range: 5, effects: [zone: {condition: in_darkness, height: 20}]}
      dispel: {affects: touch, requires: target.under.faerie_fire, effects: [remove: [faerie_fire]]}

  daze_monster:
    description: Costs one living foe of up to 6 Hit Dice its next turn.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [enchantment, compulsion, mind_affecting]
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
    classes: {bard: 2, cleric: 3, sorcerer: 2, wizard: 2}
    tags: [necromancy, still]
    affects: target
    range: medium
    gestures: false
    only: living
    save: {fort: negates}
    spell_resistance: true
    effects: [{condition: deafened}]

  delay_poison:
    description: No poison works on the subject for hours, not even one that is in it already, and a vrock's spores stop growing in it.
    level: 2
    classes: {bard: 2, cleric: 2, druid: 2, paladin: 2, ranger: 1}
    tags: [conjuration, healing]
    affects: touch
    spell_resistance: true
    effects: [immunities: [poison], remove: [poison, spores]]

  desecrate:
    description: In a 20-foot radius the undead gain +1 to hit, to damage and on saves, new ones gain a hit point a Hit Die, and turning them is at -3. Or it ends a consecrate.
    level: 2
    classes: {cleric: 2}
    tags: [evocation, evil]
    affects: {burst: 20}
    range: close
    variants:
      ground:
        effects:
          - zone: {condition: on_desecrated_ground, height: 20}
          - then: {affects: {aura: 1000}, through_walls: true, effects: [{condition: near_desecrated_ground, helpful: true, instant: true}]}
            to_user: true
            helpful: true
      dispel: {dispels: consecrate, effects: [remove: [consecrate]]}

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

  flaming_sphere:
    description: A ball of fire rolls 30 feet a round, and deals 2d6 damage to the creature that it meets. Each of its turns costs the caster a move action, on the caster's next turn, unless the caster lets it rest. It goes out beyond its range.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, fire]
    variants:
      start:
        affects: place
        range: medium
        save: {ref: negates}
        effects:
          - summon: flaming_sphere_globe
            rounds: caster_level
            triggers:
              - trigger: attack
                save: {ref: negates}
                spell_resistance: true
                effects: [{damage: 2d6, type: fire}]
              - trigger: turn_start
                affects: {aura: 1000}
                through_walls: true
                only: allies
                except:
                  [self, flaming_sphere_globe, resting_its_sphere, helpless, dazed, stunned, cowering, panicked, babbling, held_rapt,
                   told_to_halt, told_to_flee, called_over, calmed, charmed, persuaded, dancing, captivated]
                effects:
                  - {switches: [single_action], despite: [fire], requires: moment.is_source and target.under.flaming_sphere, rounds: 1}
                  - {condition: sphere_directed, rounds: 0, to_user: true, despite: [fire], requires: moment.is_source and target.under.flaming_sphere, helpful: true}
              - {trigger: turn_start, affects: self, except: sphere_directed, effects: [{switches: [no_actions], rounds: 1, helpful: true}]}
              - trigger: turn_end
                affects: {aura: 100 + 10 * caster_level}
                through_walls: true
                only: allies
                except: [self, flaming_sphere_globe]
                effects: [{condition: sphere_in_range, rounds: 0, to_user: true, despite: [fire], requires: moment.is_source and target.under.flaming_sphere, helpful: true}]
              - trigger: turn_end
                affects: {aura: 1000}
                through_walls: true
                only: allies
                except: [self, flaming_sphere_globe]
                effects: [{remove: [flaming_sphere], to_user: true, despite: [fire], requires: moment.is_source and target.under.flaming_sphere and not self.is.sphere_in_range}]
          # This also marks the caster, for the sphere to find.
          - {allows: 1000, rounds: caster_level, instant: true}
      rest:
        <<: &at_will {follow_up: true, action: free, affects: self, tags: [evocation]}
        except: resting_its_sphere
        effects: [{condition: resting_its_sphere, rounds: caster_level, helpful: true}]
      roll: {<<: *at_will, only: resting_its_sphere, effects: [remove: [resting_its_sphere]]}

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
          - trigger: while
            tags: [poison, spell]
            affects: {aura: 10}
            only: living
            except: [self, spared_ghoul_stench, smelled_ghoul_stench]
            save: {fort: negates}
            effects:
              # The first ends when its bearer steps away. The others last for the longest that the spell can.
              - {condition: met_ghoul_stench, when: always, despite: &not_the_touch [negative, paralysis]}
              - {then: {tags: [poison], effects: [{condition: smelled_ghoul_stench, rounds: 8, despite: *not_the_touch }]}, despite: *not_the_touch }
              - {then: {effects: [{condition: spared_ghoul_stench, rounds: 8, instant: true, despite: *not_the_touch }]}, when: saved, despite: *not_the_touch }
          - trigger: while
            tags: [poison]
            affects: {aura: 1000}
            through_walls: true
            only: smelled_ghoul_stench
            effects: [{condition: sickened, despite: *not_the_touch }]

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

  gust_of_wind:
    description: A 60-foot line of wind that stops the Medium, fells the Small, rolls the Tiny and blows fliers back. Shots from it are at -4.
    level: 2
    classes: {druid: 2, sorcerer: 2, wizard: 2}
    tags: [evocation, air]
    affects: {line: 60}
    dispels: [obscuring_mist, fog_cloud, solid_fog, acid_fog, stinking_cloud, cloudkill, incendiary_cloud, mind_fog, smoke]
    save: {fort: negates}
    spell_resistance: true
    effects:
      - &fells {condition: prone, max_size: small, except: airborne, instant: true}
      - &rolls_10 {then: {effects: [{push: 10, despite: [bull_rush]}, {damage: 1d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - &rolls_20 {then: {effects: [{push: 20, despite: [bull_rush]}, {damage: 2d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - &rolls_30 {then: {effects: [{push: 30, despite: [bull_rush]}, {damage: 3d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - &rolls_40 {then: {effects: [{push: 40, despite: [bull_rush]}, {damage: 4d4, type: nonlethal}]}, max_size: tiny, except: airborne, chance: 25%}
      - &blows_tiny {then: {effects: [{push: 2d6, times: 10, despite: [bull_rush]}, {damage: 2d6, type: nonlethal}]}, max_size: tiny, only: airborne}
      - &blows_small {push: 1d6, times: 10, requires: target.size == small, only: airborne}
      - &blows_medium {push: 1d6, times: 5, requires: target.size == medium, only: airborne}
      - &blows_gas {push: 1d6, times: 5, requires: (target.size == medium and (target.under.gaseous_form or target.under.vampire_gaseous_form)) or target.is.in_smoke_form, except: airborne}
      # Whoever is blown past the end of the line is put back to it, by steps that a diagonal cannot make too long.
      - &back_40 {then: {effects: [{pull: 40, despite: [bull_rush], requires: moment.distance >= 120}]}, max_size: medium}
      - *back_40
      - &back_20 {then: {effects: [{pull: 20, despite: [bull_rush], requires: moment.distance >= 90}]}, max_size: medium}
      - *back_20
      - &back_10 {then: {effects: [{pull: 10, despite: [bull_rush], requires: moment.distance >= 75}]}, max_size: medium}
      - *back_10
      - &back_5 {then: {effects: [{pull: 5, despite: [bull_rush], requires: moment.distance >= 65}]}, max_size: medium}
      - *back_5
      - {condition: checked_by_gust, max_size: medium, rounds: 1}
      - {condition: braced_against_gust, max_size: medium, when: saved, rounds: 1}
      - zone:
          condition: in_gust
          height: 10
          triggers:
            - {trigger: enter, only: checked_by_gust, requires: moment.is_approaching, effects: [cancel: true]}
            - trigger: enter
              max_size: medium
              except: [checked_by_gust, braced_against_gust]
              once: true
              save: {fort: negates}
              spell_resistance: true
              effects:
                [{cancel: true, requires: moment.is_approaching or target.size < medium}, {cancel: true, only: airborne},
                 *fells, *rolls_10, *rolls_20, *rolls_30, *rolls_40, *blows_tiny, *blows_small, *blows_medium, *blows_gas,
                 *back_40, *back_40, *back_20, *back_20, *back_10, *back_10, *back_5, *back_5, {condition: checked_by_gust, rounds: 1}]
        rounds: 1

  heat_metal:
    description: The metal gear of one foe for every two levels deals 1d4, 2d4, 2d4, 2d4 and 1d4 fire damage from the next round, or the least of that with no metal armor. One who is armed is taken to carry some metal.
    level: 2
    classes: {druid: 2}
    tags: [transmutation, fire]
    affects: target
    range: close
    targets: caster_level / 2
    apart: 30
    requires: target.tagged.metal_armor or target.wields.metal or target.holds_weapon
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
            continuous: true
            requires: *metal_stings
            effects: [{damage: 1d4, type: fire, only: metal_armor}, {damage: 1, type: fire, except: metal_armor}]
          - trigger: turn_start
            continuous: true
            requires: *metal_sears
            effects: [{damage: 2d4, type: fire, only: metal_armor}, {damage: 2, type: fire, except: metal_armor}]
          # Cold that it takes offsets the next of this damage, point for point.
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 1, affects: self, effects: [{resistances: {heat_metal: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 2, affects: self, effects: [{resistances: {heat_metal: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 3, affects: self, effects: [{resistances: {heat_metal: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 4, affects: self, effects: [{resistances: {heat_metal: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 5, affects: self, effects: [{resistances: {heat_metal: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 6, affects: self, effects: [{resistances: {heat_metal: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage == 7, affects: self, effects: [{resistances: {heat_metal: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.cold and moment.damage >= 8, affects: self, effects: [{resistances: {heat_metal: 8}, prevents: 8, rounds: 1}]}
          # And this damage offsets the next cold.
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 1, affects: self, effects: [{resistances: {cold: 1}, prevents: 1, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 2, affects: self, effects: [{resistances: {cold: 2}, prevents: 2, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 3, affects: self, effects: [{resistances: {cold: 3}, prevents: 3, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 4, affects: self, effects: [{resistances: {cold: 4}, prevents: 4, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 5, affects: self, effects: [{resistances: {cold: 5}, prevents: 5, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 6, affects: self, effects: [{resistances: {cold: 6}, prevents: 6, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage == 7, affects: self, effects: [{resistances: {cold: 7}, prevents: 7, rounds: 1}]}
          - {trigger: damaged, requires: moment.using.heat_metal and moment.damage >= 8, affects: self, effects: [{resistances: {cold: 8}, prevents: 8, rounds: 1}]}

  hideous_laughter:
    description: One foe of Intelligence 3 or more falls and cannot act for a round a level. One not of the caster's type saves at +4.
    level: 2
    classes: {bard: 1, sorcerer: 2, wizard: 2}
    tags: [enchantment, compulsion, mind_affecting]
    affects: target
    range: close
    min_int: 3
    save: {will: negates}
    spell_resistance: true
    bonuses: {will: 4, against: other_type}
    effects:
      - {condition: laughing, rounds: caster_level}
      - {condition: prone, instant: true}

  hold_animal:
    description: Paralyzes one animal for a round a level. It may spend each turn on a new save.
    level: 2
    classes: {druid: 2, ranger: 2}
    tags: [enchantment, compulsion, mind_affecting, paralysis]
    affects: target
    range: medium
    only: animal
    save: {will: negates}
    spell_resistance: true
    effects: [{condition: paralyzed, rounds: caster_level, ends: save}]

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
    description: The subject cannot be seen until it attacks. One that is Huge or larger is too heavy for it, unless that is the caster.
    level: 2
    classes: {bard: 2, sorcerer: 2, wizard: 2}
    tags: [illusion]
    affects: touch
    requires: target.is_self or target.size <= large
    spell_resistance: true
    effects: [{switches: [invisible], rounds: 10 * caster_level, ends: attack}]

  levitate:
    description: The caster spends its move action too, to raise itself or an ally 20 feet. Once a round a move action takes that one 20 feet up or down, and a full round steadies the caster.
    level: 2
    classes: {sorcerer: 2, wizard: 2}
    tags: [transmutation]
    affects: self
    variants:
      start:
        action: full_round
        effects:
          - &buoys {condition: buoyant, rounds: 10 * caster_level, helpful: true}
          - &once_a_round {condition: just_lifted, rounds: 0, helpful: true}
          - &rises {lift: 20, helpful: true}
          - &directs {allows: 1000, rounds: 10 * caster_level, instant: true}
      rise: &rise {follow_up: true, action: move, only: buoyant, except: [just_lifted, grappling], effects: [*rises, *once_a_round]}
      sink: &sink
        follow_up: true
        action: move
        only: [buoyant, airborne]
        except: just_lifted
        effects:
          - {lift: -20, helpful: true}
          - then: {effects: [{<<: &steadies {remove: [unsteady_1, unsteady_2, unsteady_3, unsteady_4, unsteady_5]}, except: airborne}]}
            helpful: true
          - *once_a_round
      steady: {follow_up: true, action: full_round, only: unsteady_1, effects: [*steadies]}
      ally:
        <<: &an_ally {affects: target, range: close, max_size: large, requires: not target.is_self}
        action: full_round
        only: allies
        except: [self, grappling]
        effects: [*buoys, *once_a_round, *rises, *directs]
      raise_ally: {<<: [*an_ally, *rise], only: [allies, buoyant], except: [self, just_lifted, grappling]}
      lower_ally: {<<: [*an_ally, *sink], only: [allies, buoyant, airborne], except: [self, just_lifted]}

creatures:
  flaming_sphere_globe:
    description: What flaming sphere makes. The spell gives it its damage.
    type: construct
    hit_dice: 1d10
    hp: 1
    speed: 30
    fly: 30
    abilities: {con: none, int: none}
    senses: {blindsight: 5}    # it burns whoever is in the square, seen or not
    specials: [flaming_sphere_roll]
    natural_weapons: [slam: {damage: 2d6, type: fire, touch: true}]    # never used: it tells its caster what it is worth
    switches: [untouchable, floats, no_threat, no_running, single_action]
    archetype: flaming_sphere

specials:
  flaming_sphere_roll:
    description: A flaming sphere rolls against a creature, and stops for the round.
    affects: target
    range: 5
    action: free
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

# Open Game Content: see ../LICENSE.md.
#
# Genies. Their plane shift takes only those who are willing, and so has no bearing on a fight.
conditions:
  djinni_whirling:
    description: Is a whirlwind, which enters the squares of others unprovoking, and neither strikes nor threatens.
    switches: [no_attacks, no_threat, moves_safely, shares_squares]
  djinni_swept:
    description: Has been touched by a djinni's whirlwind this round.
  djinni_lifted:
    description: Is held up in a djinni's whirlwind, and goes where that goes.
    bonuses: {dex: -4, attack: -2}
    switches: [carried, distracted]
  in_djinni_debris:
    description: Is in the dust of a djinni's whirlwind, and must concentrate to cast.
    switches: [distracted]

specials:
  djinni_whirlwind:
    description: Once in ten minutes it is a whirlwind for 7 rounds.
    cooldown: 100
    effects: [{condition: djinni_whirling, rounds: 7, helpful: true}]
  djinni_sweep:
    description: As a whirlwind it moves through smaller creatures. One save avoids 3d6 damage, and another being picked up.
    action: move
    requires: self.is.djinni_whirling
    affects: {trample: 1}
    except: [djinni_lifted, djinni_swept]
    max_size: medium
    effects:
      - &buffets {then: {save: &winds {ref: negates, ability: str, bonus: 3}, effects: [damage: 3d6]}}
      - &lifts {then: {save: *winds, effects: [{condition: djinni_lifted, rounds: 7}, pull: 60]}}
      - {condition: djinni_swept, rounds: 1}
  djinni_winds:
    description: >-
      Its whirlwind catches a smaller creature that comes to share its space or touches it, deals 1d8 a round to those in it, of whom
      a flier may get out, and on the ground raises a cloud of dust.
    triggers:
      - trigger: while
        requires: self.is.djinni_whirling and not target.is.djinni_lifted
        affects: {aura: 0}
        except: [djinni_swept]
        max_size: medium
        effects: [*buffets, *lifts]
      - trigger: struck
        requires: self.is.djinni_whirling and moment.using.melee and (moment.using.natural or moment.using.unarmed_strike or not moment.using.weapon)
        except: [djinni_lifted, djinni_swept]
        max_size: medium
        effects: [*buffets, *lifts, {condition: djinni_swept, rounds: 1}]
      - trigger: turn_start
        affects: {aura: 10}
        only: [djinni_lifted]
        effects:
          - {damage: 1d8, requires: self.is.djinni_whirling}
          - requires: self.is.djinni_whirling and target.can_fly
            then: {save: *winds, effects: [{remove: [djinni_lifted], when: saved}, {condition: djinni_swept, rounds: 1, when: saved}]}
          - {remove: [djinni_lifted], requires: not self.is.djinni_whirling}
      - trigger: turn_end
        requires: self.is.djinni_whirling and self.height <= 0
        affects: {burst: 10}
        effects: [{zone: {fog: true, condition: in_djinni_debris, height: 25}, rounds: 1}]
  djinni_eject:
    description: It drops those in its whirlwind.
    action: free
    affects: {aura: 10}
    only: [djinni_lifted]
    effects: [{condition: djinni_swept, rounds: 1}, {remove: [djinni_lifted], helpful: false}]
  efreeti_heat:
    description: Each turn that it starts with a foe in its hold, it burns that foe.
    trigger: turn_start
    requires: self.is.grappling
    affects: {aura: 5}
    only: [enemies, grappling]
    effects: [{damage: 1d6, type: fire, requires: moment.is_held}]

spells:
  genie_change_size:
    description: Enlarges or reduces a humanoid, or the genie itself.
    level: 2
    action: round
    save: {fort: negates}
    spell_resistance: true
    variants:
      enlarge_self: &larger
        tags: [transmutation, enlarge_person]
        dispels: [reduce_person]
        effects:
          - {grow: 1, bonuses: {str: 2, type: size}, rounds: 10 * caster_level}
          # One who has no room to grow loses nothing.
          - then: {requires: target.under.enlarge_person, effects: [{ability_penalty: {dex: 2}, rounds: 10 * caster_level, helpful: true}]}
            helpful: true
      enlarge: {<<: *larger, affects: target, range: close, only: [humanoid]}
      reduce_self: &smaller
        tags: [transmutation, reduce_person]
        dispels: [enlarge_person]
        effects:
          - {grow: -1, bonuses: {dex: 2, type: size}, rounds: 10 * caster_level}
          - {ability_penalty: {str: 2}, rounds: 10 * caster_level}
      reduce: {<<: *smaller, affects: target, range: close, only: [humanoid]}

creatures:
  janni:
    description: The weakest of the genies, an armored swordsman that can fly, vanish and change size.
    challenge_rating: 4
    type: outsider
    tags: [native]
    hit_dice: 6d8
    fly: 20
    abilities: {str: 16, dex: 15, con: 12, int: 14, wis: 15, cha: 13}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 1
    skills: {concentration: 9, escape_artist: 9, listen: 9, sense_motive: 9}
    armor: [chainmail]
    weapons: [scimitar: {strength: 1.5}, longbow]    # in both hands
    feats: [combat_reflexes, dodge, improved_initiative, mobility]
    spell_like:
      caster_level: 12
      daily:
        - genie_change_size: 2
        - invisibility: {count: 3, only: self}
        - ethereal_jaunt: {effects: [{condition: jaunting, rounds: 600, helpful: true}]}
    specials: [end_jaunt]
    archetype: slips_away
    switches: [hovers]
    resistances: {fire: 10}

  djinni:
    description: A genie of the air, which can vanish or become a whirlwind.
    challenge_rating: 5
    size: large
    type: outsider
    tags: [air, extraplanar, chaotic, good]
    hit_dice: 7d8
    speed: 20
    fly: 60
    abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 3
    skills: {concentration: 10, escape_artist: 10, listen: 10, sense_motive: 10}
    natural_weapons: [slam: {damage: 1d8, count: 2}]
    feats: [combat_casting, combat_reflexes, dodge, improved_initiative]
    specials: [air_mastery, djinni_whirlwind, djinni_sweep, djinni_winds, djinni_eject]
    spell_like: {caster_level: 20, at_will: [invisibility: {only: self}], daily: [gaseous_form: {only: self}]}
    switches: [hovers]
    immunities: [acid]
    actions:
      use_special: {except: [gaze, djinni_whirlwind, djinni_sweep, djinni_eject]}
      whirl: {do: use_special, using: djinni_whirlwind, requires: self.threatened_by >= 2, base: 100}
      sweep: {do: use_special, using: djinni_sweep, base: 60, inputs: {foes: {value: option.enemies_hit, weight: 10}}, requires: option.allies_harmed == 0}
      let_go: {do: use_special, using: djinni_eject, requires: option.control < 0 and self.hp_fraction < 50%, base: 100}
      turn_to_mist: {do: use_special, using: gaseous_form, requires: self.hp_fraction < 15% and allies.standing > 0, base: 90}
      drift_off: {do: flee, requires: self.under.gaseous_form, base: 100}

  efreeti:
    description: A genie of fire, with burning fists and spells of flame.
    challenge_rating: 8
    size: large
    type: outsider
    tags: [extraplanar, fire, lawful, evil]
    hit_dice: 10d8
    speed: 20
    fly: 40
    abilities: {str: 23, dex: 17, con: 14, int: 12, wis: 15, cha: 15}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 6
    skills: {bluff: 13, concentration: 13, listen: 13, sense_motive: 13}
    natural_weapons: [slam: {damage: 1d8, count: 2, extra_damage: {fire: 1d6}}]
    feats: [combat_casting, combat_reflexes, dodge, improved_initiative, quicken_spell_like_ability: scorching_ray]
    specials: [efreeti_heat, one_quickened_a_round]
    spell_like:
      caster_level: 12
      at_will: [produce_flame, pyrotechnics, scorching_ray: {shots: 1}]
      daily:
        - scorching_ray: {count: 3, shots: 1, action: free, tags: [evocation, fire, quickened], requires: not self.is.has_quickened}
        - invisibility: 3
        - wall_of_fire: 3
        - gaseous_form
        - polymorph: {only: self}
        - genie_change_size: {count: 2, save: {fort: negates, bonus: -1}}
    switches: [hovers]
    immunities: [fire]
    vulnerabilities: [cold]

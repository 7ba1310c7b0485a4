# Open Game Content: see LICENSE.md.
#
# What classes give; `classes/` says at which levels. A class passes its own level as `caster_level`.
conditions:
  singing:
    description: Keeps up its bardic music, and so uses no spell, scroll or wand.
    switches: [no_spells]

specials:
  turn_undead:
    description: Drives off the undead within 60 feet, and destroys those of up to half the turner's level.
    affects: {aura: 60}
    only: undead
    turning: true
    uses: 3 + cha_mod
    effects:
      - {condition: dead, max_hit_dice: caster_level / 2}
      - {condition: turned, min_hit_dice: caster_level / 2 + 1, rounds: 10, ends: approach}

  rebuke_undead:
    description: Cows the undead foes within 60 feet for a minute, and commands those of up to half the cleric's level.
    affects: {aura: 60}
    only: [undead, enemies]
    turning: true
    uses: 3 + cha_mod
    effects:
      - {control: true, max_hit_dice: caster_level / 2}
      - {condition: cowering, min_hit_dice: caster_level / 2 + 1, rounds: 10}

  # It lasts 3 rounds and the Constitution modifier, which it has itself raised by 2.
  rage:
    description: Once a fight, +4 Strength and Constitution, +2 Will and -2 AC, no spells or Combat Expertise, and then fatigue. It always runs its full time.
    action: free
    uses: 1
    effects:
      - bonuses: [{str: 4, con: 4, ac: -2}, {will: 2, type: morale}]
        switches: [no_casting]
        rounds: max(5 + con_mod, 1)
        helpful: true
      - {condition: fatigued, after: "max(5 + con_mod, 1)"}

  # A paladin with other Hit Dice gives its paladin level as `caster_level`.
  smite_evil:
    description: Its next swing this round adds its Charisma bonus to hit and its level to damage, if the foe is evil.
    action: free
    uses: min(1 + caster_level / 5, 5)
    effects:
      - bonuses: {melee_attack: "max(cha_mod, 0)", melee_damage: caster_level, against: evil}
        rounds: 1
        ends: attack

  lay_on_hands:
    description: A touch that heals its level times its Charisma bonus, at once or in halves. It hurts the undead as much.
    tags: [healing]
    affects: touch
    uses: min(max(cha_mod, 0), 1)
    variants:
      all:
        effects:
          - {heal: &pool "caster_level * max(cha_mod, 0)", only: living}
          - {damage: *pool, type: positive, only: undead}
      first_half:
        requires: target.hp < target.max_hp or target.tagged.undead
        effects:
          - {heal: &most "(caster_level * max(cha_mod, 0) + 1) / 2", only: living}
          - {damage: *most, type: positive, only: undead}
          - {allows: 1, to_user: true}
      second_half:
        follow_up: true
        effects:
          - {heal: &rest "caster_level * max(cha_mod, 0) / 2", only: living}
          - {damage: *rest, type: positive, only: undead}

  aura_of_courage:
    description: While it is conscious, allies within 10 feet have +4 on saves against fear.
    trigger: while
    requires: not self.is.unconscious
    affects: {aura: 10}
    only: [allies]
    effects: [bonuses: {saves: 4, type: morale, against: fear}]

  # The bonus lasts 5 rounds after the song, so a bard that stops at once is free to cast.
  bardic_music:
    description: Inspires the allies who hear it, once a day for each level. With `long_courage` it sings on, and casts no more spells. A `countersong` guards against sound and speech for 10 rounds.
    tags: [mind_affecting]
    requires: not self.is.in_silence
    only: [allies]
    except: [deafened]
    uses: caster_level
    variants:
      courage:
        affects: {aura: 1000}
        effects:
          - &courage
            bonuses:
              - {attack: &inspired "max((caster_level + 4) / 6, 1)", damage: *inspired, type: morale, name: inspire courage}
              - {saves: *inspired, type: morale, against: fear, name: inspire courage}
              - {saves: *inspired, type: morale, against: charm, name: inspire courage}
            rounds: 5
      long_courage:
        requires: &is_free not (self.is.singing or self.is.in_silence)
        affects: {aura: 1000}
        effects:
          - *courage
          - {condition: singing, only: self, helpful: true}
          - only: self
            helpful: true
            triggers:
              - trigger: turn_start
                requires: &sings not (self.is.helpless or self.is.stunned or self.is.dazed or self.is.in_silence)
                tags: [mind_affecting]
                affects: {aura: 1000}
                only: [allies]
                except: [deafened]
                effects: [*courage]
              - {trigger: turn_start, requires: *sings, effects: [*courage]}
      countersong:
        tags: []
        requires: *is_free
        except: []
        effects:
          - {condition: singing, rounds: 10, helpful: true}
          - rounds: 10
            helpful: true
            triggers:
              - &counters
                trigger: while
                requires: *sings
                affects: {aura: 30}
                effects:    # a Perform check with full ranks
                  - {second_save: {against: [sonic, language_dependent], bonus: caster_level + 3 + cha_mod}, helpful: true}
              - {<<: *counters, affects: self}
              - &frees
                trigger: turn_end
                requires: *sings
                affects: {aura: 30}
                only: [allies]
                except: [deafened]
                effects: [{remove: [sonic, language_dependent], new_save: 0}]
              - {<<: *frees, affects: self}
      competence:
        requires: *is_free
        affects: target
        range: 30
        except: [self, deafened, blinded]
        effects:
          - {condition: singing, to_user: true, helpful: true, concentration: true, rounds: 0}
          - {bonuses: {skills: 2, type: competence, name: inspire competence}, concentration: true, rounds: 0}

  # The two are declared before the roll, so a miss spends them too.
  stunning_fist:
    description: Once a round, its next unarmed blow may, if it wounds, stun a foe for a round.
    action: free
    uses: hit_dice / 4
    effects:
      - rounds: 1
        ends: attack
        helpful: true
        triggers:
          - &vital_blow
            trigger: hit
            requires: moment.using.unarmed_strike
            needs_wound: true
            except: [construct, elemental, incorporeal, ooze, plant, swarm, undead]
            save: {fort: negates, ability: wis}
            effects: [{condition: stunned, rounds: 1}]
  quivering_palm:
    description: Once, its next unarmed blow may, if it wounds, kill a foe that has vital parts.
    action: free
    uses: 1
    effects:
      - rounds: 1
        ends: attack
        helpful: true
        triggers:
          - {<<: *vital_blow, save: {fort: negates, dc: 10 + caster_level / 2 + wis_mod}, effects: [condition: dead]}

  wholeness_of_body:
    description: It heals itself of twice its level, at once or in halves.
    tags: [healing]
    uses: 1
    variants:
      all: {effects: [heal: 2 * caster_level]}
      first_half: {requires: self.hp < self.max_hp, effects: [heal: caster_level, allows: 1]}
      second_half: {follow_up: true, effects: [heal: caster_level]}

  empty_body:
    description: Once a day it is ethereal for a round a level.
    uses: 1
    effects: [{condition: jaunting, rounds: caster_level, helpful: true}]

  abundant_step:
    description: Once a day it is at once somewhere else, even out of a hold, and its turn ends.
    tags: [teleportation]
    affects: place
    range: long
    uses: 1
    ends_turn: true
    effects: [teleport: true]

  defensive_roll:
    description: Once a day, if it is on its guard, a Reflex save against the damage halves a weapon's blow that would drop it.
    trigger: before_damage
    requires: >-
      moment.using.weapon and moment.damage >= self.current_hp and not (moment.is_cancelled or self.is.flat_footed
      or self.is.helpless or self.is.stunned or self.is.blinded or self.is.cowering or self.is.running)
    affects: self
    cooldown: 1000
    save: {ref: partial, dc: 0, plus_damage: true}
    effects: [{cancel: true, when: saved}, {damage: 0, of_damage: 50%, when: saved}]

  crippling_strike:
    description: Each of its sneak attacks that wounds also deals 2 Strength damage.
    triggers: [{trigger: hit, requires: moment.is_sneak_attack, needs_wound: true, effects: [ability_damage: {str: 2}]}]

  slippery_mind:
    description: It has a second save against an enchantment, a round after it fails the first.
    trigger: fails_save
    requires: moment.using.enchantment
    affects: self
    effects: [{remove: [enchantment], new_save: 0, after: 1}]

  opportunist:
    description: Once a round, it has an attack of opportunity on a foe whom another has just wounded in melee.
    switches: [opportunist]

  resist_natures_lure:
    description: It has +4 on saves against the magic of fey.
    bonuses: {saves: 4, against: from_fey}

  monk_agility:
    description: With no armor or shield, it adds its Wisdom bonus to AC. The class adds more AC, and speed, by level.
    unless: [armored, shielded]
    bonuses: {ac: "max(wis_mod, 0)"}

  combat_style:
    description: In light armor or none, a ranger has what the feats of its style do. The class gives the `switches`.
    unless: [medium_armor, heavy_armor]
    switches: [rapid_shot]

  two_weapon_guard:
    description: Two-Weapon Defense gives +2 while it fights defensively or only defends.
    trigger: while
    requires: (self.is.fighting_defensively or self.is.total_defense) and not self.tagged.one_weapon
    effects: [bonuses: {ac: 2, type: shield}]

  whirlwind_attack:
    description: In place of a full attack, one swing at each foe in reach.
    action: full_round
    affects: {aura: 30}
    only: [enemies]
    effects: [strike: melee]

  manyshot:
    description: One roll at -4 for two arrows at a foe within 30 feet.
    requires: self.wields.bow
    affects: target
    range: 30
    only: [enemies]
    variants:
      two: {effects: [{strike: bow, attack: -4, count: 2}]}

  awesome_strike:
    description: Awesome Blow. One swing at -4, which may knock a smaller foe 10 feet and down.
    affects: target
    range: 30
    requires: target.size < self.size and self.str >= 25
    only: [enemies]
    except: [incorporeal]
    effects:
      - {strike: melee, attack: -4}
      - then:
          save: {ref: negates, dc: 0, plus_damage: true}
          effects: [{push: 10, collision: 1d6}, condition: prone]

  fast_movement:
    description: Adds 10 feet of speed on land, but not in heavy armor.
    bonuses: {land_speed: 10, unless: heavy_armor}

  evasion:
    description: Takes nothing on a Reflex save for half, in light armor or none.
    switches: [evasion]

  improved_evasion:
    description: Evasion, and only half damage on a failed save.
    switches: [improved_evasion]

  uncanny_dodge:
    description: Keeps its Dexterity bonus to AC when flat-footed.
    switches: [uncanny_dodge]

  improved_uncanny_dodge:
    description: Uncanny dodge, and only a rogue of four more levels can flank it. A class counts its levels in place of Hit Dice.
    switches: [uncanny_dodge, unflankable]
    bonuses: {unflankable_below: hit_dice + 4}

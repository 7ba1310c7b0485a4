# Open Game Content: see ../LICENSE.md.
#
# The ravid, the chaos beast and the titan, and what outsiders that can teleport or become ethereal share.
archetypes:
  teleporter:
    extends: average
    description: Teleports away at most twice in a fight, when it is held or badly hurt.
    actions:
      use_special: {except: [gaze, teleportation]}
      teleport:
        do: use_special
        using: teleportation
        requires: action.uses < 2 and option.support > 0 and (self.hp_fraction < 50% or self.is.grappling)
        rank: 1
        base: 100
        inputs:
          safety: {value: option.support, weight: 2}
          openings: {value: option.incoming_damage, weight: -3}
  slips_away:
    extends: average
    description: Becomes ethereal if it is badly hurt while its allies fight on, and comes back when they fall or after round 15.
    actions:
      use_special: {except: [gaze, ethereal_jaunt, etherealness, end_jaunt]}
      slip_away:
        do: use_special
        using: [ethereal_jaunt, etherealness]
        requires: target.is_self and self.hp_fraction < 25% and allies.standing > 0 and round < 12 and not self.is.jaunting
        rank: 1
        base: 100
      come_back: {do: use_special, using: end_jaunt, requires: allies.standing == 0 or round > 15, base: 200}

conditions:
  seized:
    description: Has lost a grapple check to a rast or a xill, and is still in that grapple.
    triggers:
      - &freed {trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [seized]]}
      - {<<: *freed, trigger: targeted}
  has_quickened:
    description: Has used a quickened spell-like ability in this round.
  unstable:
    description: >-
      A chaos beast has undone its shape. It is amorphous but under stoneskin, or for a minute after a DC 15 Charisma check, on
      which it spends the standard action of each turn.
    triggers:
      - trigger: while
        affects: self
        requires: not (self.is.holding_its_shape or self.under.stoneskin)
        effects:
          - condition: amorphous
          - {bonuses: {dex: -4}, requires: self.tagged.hands or self.tagged.armored}
          - {switches: [no_armor], requires: self.tagged.armored or self.tagged.shielded}
          - {switches: [crawls], requires: self.speed < 40 or self.speed > 80}
          - {bonuses: {speed: -30}, requires: self.speed == 40}
          - {bonuses: {speed: -40}, requires: self.speed == 50}
          - {bonuses: {speed: -50}, requires: self.speed == 60}
          - {bonuses: {speed: -60}, requires: self.speed == 70}
          - {bonuses: {speed: -70}, requires: self.speed == 80}
      - {trigger: turn_start, requires: self.is.amorphous, effects: [ability_damage: {wis: 1}]}
      - {trigger: turn_start, requires: self.is.amorphous, effects: [{switches: [no_standard_action], rounds: 1}]}
      - trigger: turn_end
        requires: self.is.amorphous and not (self.is.helpless or self.is.stunned or self.is.dazed)
        effects:    # one face of the d20 for each
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 0}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 2}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 4}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 6}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 8}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 10}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 12}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 14}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 16}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 18}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 20}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 22}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 24}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 26}
          - {condition: holding_its_shape, rounds: 10, chance: 5%, requires: self.cha >= 28}
  amorphous:
    description: Is a melting mass that holds nothing, casts nothing, and strikes blindly.
    bonuses: {attack: -4}
    switches: [drops_held, no_items, no_casting]
    triggers: [{trigger: attack, affects: self, effects: [{cancel: true, chance: 50%}]}]
  holding_its_shape:
    description: Keeps its own form for a minute, though a chaos beast has struck it.
  briefly_stone:
    description: Is a chaos beast turned to stone, until its next turn starts.
    includes: [helpless]

specials:
  one_quickened_a_round:
    description: Notes that it has used an ability with the tag `quickened`.
    triggers: [{trigger: casts, requires: moment.using.quickened, affects: self, effects: [{condition: has_quickened, rounds: 1, helpful: true}]}]
  end_jaunt:
    description: It comes back from the Ethereal Plane.
    requires: self.is.jaunting
    effects: [remove: [jaunting]]
  ravid_lash:
    description: Its positive energy deals 2d10 to the undead, even to the incorporeal.
    tags: [positive]
    trigger: hit
    only: [undead]
    effects: [{damage: 2d10, type: positive}]
  ravid_lash_through:
    description: Its tail and claw pass through the incorporeal, and so count as touches.
    triggers:
      - trigger: attack
        requires: target.tagged.incorporeal and moment.using.tail_slap
        effects: [then: {effects: [strike: touch]}, cancel: true]
      - trigger: attack
        requires: target.tagged.incorporeal and moment.using.claw
        effects: [then: {effects: [{strike: touch, attack: -2}]}, cancel: true]
  ravid_animate_objects:
    description: Each round an object near it, of Tiny to Medium size, comes to life and fights for it for 20 rounds.
    tags: [animating]
    trigger: turn_start
    effects:
      - {summon: tiny_animated_object, rounds: 20, chance: 33%}
      - {summon: small_animated_object, rounds: 20, chance: 34%}
      - {summon: medium_animated_object, rounds: 20, chance: 33%}
  chaos_beast_instability:
    description: Its blow may undo the shape of the living. What ends insanity, as heal does, ends this too.
    tags: [insanity]
    trigger: hit
    only: [living]
    except: [own_kind, unstable]
    save: {fort: negates}
    effects: [condition: unstable]
  chaos_beast_nature:
    description: A change of its form lasts only until its next turn. A victim with no Wisdom left is lost.
    immunities: [critical_hits]
    triggers:
      - trigger: while
        requires: self.is.petrified
        affects: self
        effects: [then: {effects: [condition: briefly_stone, remove: [petrified]]}]
      - {trigger: turn_start, effects: [remove: [polymorph, briefly_stone]]}
      - trigger: turn_start
        affects: {aura: 1000}
        only: [unstable]
        except: [dead]
        effects: [{condition: dead, requires: target.wis <= 0}]
  chaos_beast_spawn:
    description: One that it has left with no Wisdom rises as another of its kind.
    trigger: kills
    requires: target.wis <= 0 and target.tagged.living
    effects: [{summon: chaos_beast, called: true}]

creatures:
  ravid:
    description: A serpent of positive energy, which brings the objects around it to life. It comes with one.
    challenge_rating: 5
    type: outsider
    tags: [extraplanar]
    hit_dice: 3d8
    speed: 20
    fly: 60
    abilities: {str: 13, con: 13, int: 7, wis: 12, cha: 14}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 15
    skills: {escape_artist: 6, listen: 6}
    natural_weapons:
      - tail_slap: {damage: 1d6, on_hit: [ravid_lash]}
      - claw: {damage: 1d4, on_hit: [ravid_lash]}
      - touch: {primary: true, on_hit: [ravid_lash]}
    full_attacks: [[tail_slap, claw], [touch, touch: {attack: -2}]]
    feats: [improved_initiative, multiattack]
    specials: [ravid_lash, ravid_lash_through, ravid_animate_objects]
    companions: [medium_animated_object]
    switches: [hovers]
    immunities: [fire]

  chaos_beast:
    description: A mass that is always changing, whose touch melts the living.
    challenge_rating: 7
    type: outsider
    tags: [chaotic, extraplanar]
    hit_dice: 8d8
    speed: 20
    abilities: {str: 14, dex: 13, con: 13}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 5
    skills: {escape_artist: 11, listen: 11, tumble: 13}
    natural_weapons: [claw: {damage: 1d3, count: 2, on_hit: [chaos_beast_instability]}]
    feats: [dodge, improved_initiative, mobility]
    specials: [chaos_beast_instability, chaos_beast_nature, chaos_beast_spawn]
    strikes_as: [chaotic]
    spell_resistance: 15
    missing: [the loss of its victim's worn magic items]

  titan:
    description: A good giant of the outer planes, with an oversized hammer and great spells.
    challenge_rating: 21
    size: huge
    type: outsider
    tags: [chaotic, good, extraplanar]
    hit_dice: 20d8
    speed: 60
    abilities: {str: 43, dex: 12, con: 39, int: 21, wis: 28, cha: 24}
    base_attack: 20
    base_saves: {fort: 12, ref: 12, will: 12}
    natural_armor: 19
    skills: {balance: 12, bluff: 12, concentration: 23, heal: 11, listen: 23, sense_motive: 23}
    armor: [half_plate: {enhancement: 4}]
    weapons:
      - warhammer: {damage: 4d6, grip: two_handed, enhancement: 3, hardness: 20, tags: [metal, adamantine]}
      - javelin: {enhancement: 3}
    natural_weapons: [slam: {damage: 1d8, count: 2}]
    feats:
      [blind_fight, cleave, improved_bull_rush, improved_sunder, power_attack, quicken_spell_like_ability: chain_lightning]
    specials: [huge_awesome_blow, end_jaunt, one_quickened_a_round]
    archetype: slips_away
    spell_like:
      - &of_all_titans
        at_will:
          [chain_lightning, charm_monster, cure_critical_wounds, fire_storm: {level: 7}, greater_dispel_magic, hold_monster,
           invisibility, invisibility_purge, levitate]
        daily:
          {chain_lightning: {count: 3, action: free, tags: [evocation, electricity, quickened], requires: not self.is.has_quickened},
           etherealness: 3, word_of_chaos: {count: 3, save: {bonus: -2}}, summon_natures_ally_ix: 3, gate: 1, maze: 1,
           meteor_swarm: 1}
      - at_will: [daylight, holy_smite, remove_curse]
    strikes_as: [chaotic]
    damage_reduction: {amount: 15, except: [lawful]}
    spell_resistance: 32

  evil_titan:
    extends: titan
    description: A titan that has turned to evil, and curses and blights.
    tags: [chaotic, evil, extraplanar]
    spell_like: [*of_all_titans, at_will: [bestow_curse, deeper_darkness, unholy_blight]]
    missing: [crushing hand]

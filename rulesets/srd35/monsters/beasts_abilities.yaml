# Open Game Content: see ../LICENSE.md.
#
# The special attacks and qualities of the beasts of prey.
conditions:
  stirge_fed_1: {description: Has drunk 1 point of Constitution.}
  stirge_fed_2: {description: Has drunk 2 points of Constitution., includes: [stirge_fed_1]}
  stirge_fed_3: {description: Has drunk 3 points of Constitution., includes: [stirge_fed_2]}
  stirge_sated:
    description: Has drunk its fill and flown off.
    switches: [no_actions, beaten, untouchable]
  stirge_sip_1: &sip {description: How much a stirge drinks this turn.}
  stirge_sip_2: {<<: *sip, includes: [stirge_sip_1]}
  stirge_sip_3: {<<: *sip, includes: [stirge_sip_2]}
  stirge_sip_4: {<<: *sip, includes: [stirge_sip_3]}
  stirge_attached:
    description: Clings to its prey, with +12 to grapple and no Dexterity bonus to AC.
    bonuses: {grapple: 12, type: racial}
    includes: [latched_on]
    triggers:
      - {trigger: turn_start, requires: not self.is.grappling, affects: self, effects: [remove: [stirge_attached]]}
  acid_spent:
    description: Has spat all of its acid.
  out_of_earshot:
    description: Sees by sound and hears none, so it is blind.
    bonuses: {ac: -2}
    switches: [no_senses, loses_dex, half_speed, no_running]
  stranded:
    description: Is stuck to a roper's strand.
    switches: [immobile]
  in_kraken_arm:
    description: Was last reached for by a kraken's arm, which squeezes less than a tentacle.
  kraken_maimed:
    description: Has lost both tentacles.
  discharged:
    description: Has given this round's standard action to a lethal shock.
    switches: [no_standard_action]
  trilled:
    description: Held still by a frost worm's trill. Each attack on it allows a new save.
    includes: [stunned]
    triggers:
      - trigger: targeted
        requires: not moment.using.area
        affects: self
        save: {will: partial}
        effects:
          - {remove: [trilled], when: saved, helpful: false}
          - {immunities: [frost_worm_trill], when: saved, helpful: false, instant: true}
  dreads_tarrasque:
    description: Is shaken whenever the tarrasque is within 60 feet.
  in_ink:
    description: Cannot be seen in a kraken's ink.
    concealment: 50%

weapons:
  strand: {natural: true, switches: [unhasted], damage: none, touch: true, strength: 0, projectile: 55, max_range: 50}

specials:
  stirge_attach:
    description: Its touch takes hold with no check, and only a pin removes it.
    trigger: hit
    requires: not self.is.grappling
    except: [incorporeal, swarm]
    effects:
      - hold: true
      - condition: latched_onto
      - {condition: stirge_attached, to_user: true}
  stirge_blood_drain:
    description: Each turn that it starts attached it drinks 1d4 Constitution, and it leaves once it has had 4.
    triggers:
      - trigger: turn_start
        requires: self.is.stirge_attached and self.is.grappling and not self.is.pinned
        affects: {aura: 0}
        only: [latched_onto, living]
        effects:
          - {condition: stirge_sip_1, rounds: 1, chance: 25%, to_user: true}
          - {condition: stirge_sip_2, rounds: 1, chance: 25%, to_user: true}
          - {condition: stirge_sip_3, rounds: 1, chance: 25%, to_user: true}
          - {condition: stirge_sip_4, rounds: 1, chance: 25%, to_user: true}
      - trigger: turn_start
        requires: self.is.stirge_sip_1
        affects: {aura: 0}
        only: [latched_onto, living]
        effects:
          - {ability_damage: {con: 1}, requires: self.is.stirge_sip_1 and not self.is.stirge_sip_2}
          - {ability_damage: {con: 2}, requires: self.is.stirge_sip_2 and not self.is.stirge_sip_3}
          - {ability_damage: {con: 3}, requires: self.is.stirge_sip_3 and not self.is.stirge_sip_4}
          - {ability_damage: {con: 4}, requires: self.is.stirge_sip_4}
      - trigger: turn_start
        requires: self.is.stirge_sip_1
        affects: self
        effects:    # the highest total comes first, so that each reads what it had drunk before
          - condition: stirge_sated
            requires: >-
              self.is.stirge_sip_4 or self.is.stirge_sip_3 and self.is.stirge_fed_1
              or self.is.stirge_sip_2 and self.is.stirge_fed_2 or self.is.stirge_fed_3
          - condition: stirge_fed_3
            requires: self.is.stirge_sip_3 or self.is.stirge_sip_2 and self.is.stirge_fed_1 or self.is.stirge_fed_2
          - {condition: stirge_fed_2, requires: self.is.stirge_sip_2 or self.is.stirge_fed_1}
          - condition: stirge_fed_1
  sees_by_sound:
    description: It has no eyes, and is as good as blind while it is deafened or in magical silence.
    switches: [blind]
    immunities: [gaze, blinded, dazzled, color_spray, hypnotic_pattern, rainbow_pattern, scintillating_pattern]
    triggers:
      - trigger: while
        requires: self.is.deafened or self.is.in_silence
        affects: self
        effects: [condition: out_of_earshot]
  ignores_illusions:
    description: No illusion works on it, but for silence.
    immunities: [phantasmal_killer, weird, shadow]
  darkmantle_darkness:
    description: Once a day it darkens all within 20 feet of a spot beside it. This is no spell, and provokes nothing.
    tags: [darkness, level_2]
    uses: 1
    caster_level: 5
    affects: {burst: 20}
    range: 5
    effects: [zone: {condition: in_darkness, height: 20}]
  grab_large:
    description: Though Small, it can take hold of a Large foe and squeeze it. The figures are a darkmantle's.
    trigger: hit
    requires: target.size == large and self.size == small and not self.is.grappling
    contest: {grapple: base_attack + str_mod}
    effects:
      - hold: true
      - {damage: 1d4, strength: 1.5, type: bludgeoning, physical: true}
  shocker_stunning_shock:
    description: A shock that numbs one living foe beside it.
    tags: [electricity]
    affects: target
    range: 5
    only: [living]
    save: {ref: half}
    effects: [{damage: 2d8, type: nonlethal}]
  shocker_lethal_shock:
    description: Up to six lizards within 20 feet each give a standard action, and 2d8 of electricity, to one shock.
    affects: {aura: 20}
    only: [own_kind, allies]
    except: [self, discharged, helpless, stunned, dazed, nauseated, cowering]
    ends_turn: true
    variants:
      six:
        min_subjects: 5
        targets: 5
        effects:
          - {condition: discharged, rounds: 1, helpful: true}
          - to_user: true
            rounds: 1
            triggers:
              - {trigger: turn_end, affects: {aura: 20}, save: {ref: half, dc: 16}, effects: [{damage: 12d8, type: electricity}]}
      five:
        min_subjects: 4
        targets: 4
        effects:
          - {condition: discharged, rounds: 1, helpful: true}
          - to_user: true
            rounds: 1
            triggers:
              - {trigger: turn_end, affects: {aura: 20}, save: {ref: half, dc: 15}, effects: [{damage: 10d8, type: electricity}]}
      four:
        min_subjects: 3
        targets: 3
        effects:
          - {condition: discharged, rounds: 1, helpful: true}
          - to_user: true
            rounds: 1
            triggers:
              - {trigger: turn_end, affects: {aura: 20}, save: {ref: half, dc: 14}, effects: [{damage: 8d8, type: electricity}]}
      three:
        min_subjects: 2
        targets: 2
        effects:
          - {condition: discharged, rounds: 1, helpful: true}
          - to_user: true
            rounds: 1
            triggers:
              - {trigger: turn_end, affects: {aura: 20}, save: {ref: half, dc: 13}, effects: [{damage: 6d8, type: electricity}]}
      two:
        affects: target
        range: 20
        effects:
          - {condition: discharged, rounds: 1, helpful: true}
          - to_user: true
            rounds: 1
            triggers:
              - {trigger: turn_end, affects: {aura: 20}, save: {ref: half, dc: 12}, effects: [{damage: 4d8, type: electricity}]}
  ankheg_acid:
    description: Its bite burns until it has spat its acid.
    trigger: hit
    requires: not self.is.acid_spent
    effects: [{damage: 1d4, type: acid}]
  ankheg_lunge:
    description: A bite in the turn that it comes up from below counts as a charge.
    triggers:
      - trigger: turn_start
        requires: self.height < 0 and not self.is.grappling
        affects: self
        effects:
          - rounds: 1
            helpful: true
            triggers:
              - trigger: attack
                requires: moment.using.bite and not (self.is.charging or self.is.grappling)
                affects: self
                effects: [{bonuses: {attack: 2, name: charge}, ends: attack}, {condition: charging, rounds: 1}]
  ankheg_spit:
    description: It spits all of its acid in a line.
    tags: [acid]
    uses: 1
    affects: {line: 30}
    save: {ref: half}
    effects: [{damage: 4d4, type: acid}, {condition: acid_spent, to_user: true, when: always}]
  digester_spray:
    description: Acid in a cone, or in a stream at one foe beside it.
    tags: [acid]
    recharge: 1d4
    save: {ref: half}
    variants:
      cone: {affects: {cone: 20}, effects: [{damage: 4d8, type: acid}]}
      stream: {affects: target, range: 5, effects: [{damage: 8d8, type: acid}]}
  remorhaz_heat:
    description: It burns those who touch it, grapple with it or strike it with their bodies, and may melt the weapons of others.
    triggers:
      - trigger: struck
        requires: moment.using.melee and (moment.using.natural or not moment.using.weapon)
        effects: [{damage: 8d6, type: fire}]
      - trigger: struck
        tags: [objects]
        requires: moment.using.melee and moment.using.weapon and not moment.using.natural
        save: {fort: negates}
        effects: [destroy: weapon]
      - {trigger: grapple, requires: moment.using.grab, effects: [{damage: 8d6, type: fire}]}
      - {trigger: turn_start, affects: {aura: 10}, effects: [{damage: 8d6, type: fire, requires: moment.is_held and not target.under.gizzard}]}
  gorgon_breath:
    description: A cone of fumes that turn flesh to stone.
    tags: [breath, petrification]
    affects: {cone: 60}
    recharge: 1d4
    uses: 5
    save: {fort: negates}
    effects: [condition: petrified]
  roper_latch:
    description: A strand that hits keeps its victim from moving until that one breaks free.
    trigger: hit
    except: [incorporeal]
    effects: [{condition: stranded, escape: {str: 19, escape_artist: 23}}]
  roper_drag:
    description: Each turn it draws those on its strands 10 feet closer, and it has +4 to bite them.
    triggers:
      - {trigger: turn_start, requires: not self.is.helpless, affects: {aura: 50}, only: [stranded], effects: [pull: 10]}
      - trigger: attack
        requires: moment.using.bite and target.is.stranded
        affects: self
        effects: [{bonuses: {attack: 4}, ends: attack}]
  roper_strands:
    description: A cut at a strand provokes nothing, and has +4 against one that holds the cutter. A new strand takes the place of one that is lost.
    triggers:
      - trigger: while
        affects: {aura: 50}
        only: [enemies]
        effects:
          - triggers:
              - trigger: attack
                requires: target.tagged.roper and not (moment.using.weapon or moment.using.spell or moment.using.special)
                affects: self
                effects:
                  - {switches: [improved_sunder], ends: attack}
                  - {bonuses: {sunder: 4, name: attached strand}, only: [stranded], ends: attack}
      - {trigger: severed, effects: [remove: [stranded]]}
      - {trigger: severed, affects: self, effects: [{regrow: {strand: 1}}]}
  roper_weakness:
    description: A strand saps Strength.
    trigger: hit
    except: [incorporeal]
    save: {fort: negates}
    effects: [ability_damage: {str: 2d8}]
  yrthak_lance:
    description: Every other round, a ray of sound at a foe, or at the ground to shatter it.
    cooldown: 2
    range: 60
    variants:
      ray: {tags: [sonic], affects: ray, effects: [{damage: 6d6, type: sonic}]}
      explosion: {affects: {burst: 10}, effects: [{damage: 2d6, type: piercing}]}
  frost_worm_trill:
    description: A sound that stuns all within 100 feet while it lasts, and for 1d4 rounds more.
    tags: [sonic, mind_affecting, compulsion]
    once: saved
    affects: {aura: 100}
    except: [own_kind, deafened, elemental]    # an elemental cannot be stunned
    save: {will: negates, ability: cha}
    effects: [{condition: trilled, concentration: true, rounds: 1d4, wakes: true}]
  frost_worm_cold:
    description: It chills those who strike it with their bodies.
    trigger: struck
    requires: moment.using.melee and moment.using.natural
    effects: [{damage: 1d8, type: cold}]
  frost_worm_throes:
    description: It shatters when it dies.
    trigger: dies
    affects: {aura: 100}
    save: {ref: half}
    effects: [{damage: 12d6, type: cold}, {damage: 8d6, type: piercing}]
  kraken_grip:
    description: Notes that a hold which follows is by an arm.
    trigger: hit
    requires: not moment.is_held
    effects: [condition: in_kraken_arm]
  kraken_let_go:
    description: Notes that a hold which follows is by a tentacle.
    trigger: hit
    requires: target.is.in_kraken_arm and not moment.is_held
    effects: [{remove: [in_kraken_arm], helpful: false}]
  kraken_limbs:
    description: A severed limb costs the body half of that limb's hit points.
    triggers:
      - trigger: severed    # a foe cuts at the tentacles first
        affects: self
        effects:
          - {damage: 10, except: [kraken_maimed]}
          - {damage: 5, only: [kraken_maimed]}
          - {condition: kraken_maimed, requires: not self.wields.tentacle}
  kraken_ink:
    description: Once a minute it hides all within 80 feet in ink.
    action: free
    cooldown: 10
    affects: {spread: 80}
    range: 0
    effects: [{zone: {fog: true, condition: in_ink, height: 80}, rounds: 10}]
  tarrasque_presence:
    description: Those who fail a save when it attacks are shaken while they are within 60 feet.
    triggers:
      - trigger: attack
        tags: [fear, mind_affecting]
        once: true
        affects: {aura: 60}
        only: [enemies]
        max_hit_dice: hit_dice - 1
        save: {will: negates, ability: cha}
        effects: [condition: dreads_tarrasque]
  tarrasque_dread:
    description: One who has failed that save is shaken while it is within 60 feet.
    tags: [fear, mind_affecting]
    trigger: while
    affects: {aura: 60}
    only: [dreads_tarrasque]
    effects: [condition: shaken]
  tarrasque_carapace:
    description: Rays, lines, cones and magic missiles do nothing to it, and three in ten go back at their user.
    trigger: targeted
    requires: >-
      not moment.using.weapon
      and (moment.using.ray or moment.using.line or moment.using.cone or moment.using.magic_missile)
      or moment.using.light_ray or moment.using.ghaele_light_ray or moment.using.arrowhawk_ray
    affects: self
    effects: [{cancel: reflect, chance: 30%}, {cancel: true, chance: 70%}]
  tarrasque_rush:
    description: Once a minute its speed is 150 feet.
    action: free
    cooldown: 10
    effects: [{bonuses: {land_speed: 130}, rounds: 1}]

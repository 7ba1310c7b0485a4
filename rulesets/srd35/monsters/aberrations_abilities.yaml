# Open Game Content: see ../LICENSE.md.
#
# The special attacks and qualities of aberrations.
conditions:
  in_chuul_tentacles:
    description: Is held in a chuul's tentacles.
    triggers:
      - trigger: turn_end
        requires: not (self.is.grappling or self.is.paralyzed)
        affects: self
        effects: [remove: [in_chuul_tentacles]]
  tentacles_full:
    description: Is a chuul that has passed a foe to its tentacles.
  throttled:
    description: Is held by the neck, and cannot speak a spell or a wand's word.
    triggers:
      - trigger: casts
        requires: self.is.grappling and not (moment.using.special or moment.using.silent)
        effects: [cancel: true]
      - {trigger: uses_item, requires: self.is.grappling and moment.using.wand, effects: [cancel: true]}
      - {trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [throttled]]}
  weapon_glued:
    description: Its weapon is stuck to a mimic, and is of no use until it has pried that loose.
    switches: [immobile]
    triggers: [{trigger: attack, requires: moment.using.held, affects: self, effects: [cancel: true]}]
  engulfed_by_cloaker:
    description: Takes half of the damage of each attack that hits the cloaker around it.
    triggers:
      - trigger: while
        affects: {aura: 0}
        requires: moment.is_held
        only: [cloaker]
        effects:
          - triggers:
              - trigger: before_damage
                requires: moment.using.weapon or moment.using.ray or moment.using.melee
                affects: self
                effects: [{condition: hit_while_engulfing, rounds: 0}]
      - {trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [engulfed_by_cloaker]]}
  hit_while_engulfing:
    description: Is a cloaker that passes half of this hit to its victim.
    switches: [shares_wounds]
    triggers: [{trigger: damaged, affects: self, effects: [remove: [hit_while_engulfing]]}]
  unnerved:
    description: Hears a cloaker's moan, and has -2 to hit and damage.
    bonuses: {attack: -2, damage: -2}
  entranced:
    description: Can neither attack nor defend itself for as long as it hears a cloaker's moan.
    triggers:
      - {trigger: while, affects: self, requires: self.is.unnerved, effects: [condition: helpless]}
      - {trigger: while, affects: self, requires: not self.is.unnerved, effects: [{remove: [entranced], helpful: false}]}

weapons:
  venom_spit: {natural: true, switches: [unhasted], primary: true, damage: none, touch: true, strength: 0, projectile: 35, max_range: 30}
  wisp_shock: {natural: true, damage: 2d8, type: electricity, touch: true, strength: 0}

specials:
  choker_throttle:
    description: One whom it holds cannot speak a spell.
    trigger: grapple
    max_size: large
    effects: [condition: throttled]
  mimic_adhesive:
    description: Its slam takes hold with no check. With the switch `holds_fast`, the victim cannot escape.
    trigger: hit
    effects: [hold: true]
  mimic_glue:
    description: A weapon that strikes it may stick, and one who strikes it with its body is held.
    triggers:
      - trigger: struck
        requires: moment.using.melee and moment.using.held
        save: {ref: negates}
        effects: [{condition: weapon_glued, escape: {str: 16, action: standard}}]
      - {trigger: struck, requires: moment.using.melee and not moment.using.held, effects: [hold: true]}
  cloaker_unnerve:
    description: While it moans, all within 60 feet have -2 to hit and damage, and after six rounds may fall into a trance.
    tags: [sonic, mind_affecting]
    affects: {aura: 60}
    except: [own_kind, deafened]
    save: {will: partial, ability: cha}
    effects:
      - {condition: unnerved, rounds: 0, when: always}
      - concentration: true
        to_user: true
        when: always
        helpful: true
        bonuses: {concentration: 100, name: no spell}    # a wound does not stop the moan
        triggers:
          - &moans
            trigger: while
            tags: [sonic, mind_affecting]
            affects: {aura: 60}
            requires: not (self.is.in_silence or target.is.deafened or target.is.in_silence)
            except: [own_kind]
            effects: [condition: unnerved]
          - <<: *moans
            once: true
            effects:
              - after: 6
                then: {requires: target.is.unnerved, save: {will: negates, ability: cha}, effects: [condition: entranced]}
  cloaker_fear:
    description: A moan that panics those within 30 feet.
    tags: [sonic, mind_affecting, fear]
    once: saved
    affects: {aura: 30}
    except: [own_kind, deafened]
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: 2}]
  cloaker_nausea:
    description: A moan that fells and nauseates those in a cone.
    tags: [sonic, mind_affecting]
    once: saved
    affects: {cone: 30}
    except: [own_kind, deafened]
    save: {fort: negates, ability: cha}
    effects: [condition: prone, {condition: nauseated, rounds: 1d4+1}]
  cloaker_stupor:
    description: A moan that holds one living foe still.
    tags: [sonic, mind_affecting, enchantment, compulsion, paralysis]
    affects: target
    range: 30
    only: [living]
    except: [own_kind, deafened]
    save: {fort: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 5, ends: save}]
  cloaker_engulf:
    description: It wraps itself around a foe, at no risk.
    affects: touch
    max_size: medium
    requires: not self.is.grappling
    effects: [maneuver: grapple]
  cloaker_bite:
    description: It has +4 to bite one that it has engulfed.
    trigger: attack
    requires: moment.using.bite and self.is.grappling
    affects: self
    effects: [{bonuses: {attack: 4}, ends: attack}]
  cloaker_wrap:
    description: It bites at once one that it engulfs.
    trigger: grapple
    requires: moment.using.grab
    max_size: medium
    effects: [condition: engulfed_by_cloaker, &bites {strike: bite, attack: 4}]
  cloaker_lash:
    description: While it engulfs one foe, it strikes another with its tail, and with a full round bites too.
    affects: target
    range: 10
    requires: self.is.grappling and not (self.is.pinned or moment.is_held)
    variants:
      tail: {effects: [&lashes {strike: tail_slap, attack: 4}]}    # the hold does not hinder it
      both:
        action: full_round
        effects: [then: {affects: {aura: 0}, only: [engulfed_by_cloaker], effects: [*bites]}, *lashes]
  cloaker_shadow_shift:
    description: It blurs itself with shadows, or makes images of itself.
    tags: [illusion]
    variants:
      obscure: {effects: [{concealment: 20%, rounds: 1d4}]}
      images: {effects: [{decoys: 1d4, plus: 2, at_most: 8, rounds: 60}]}
  mouther_gibbering:
    description: Its babble confuses those within 60 feet.
    tags: [sonic, mind_affecting, compulsion]
    trigger: turn_start
    once: saved
    affects: {aura: 60}
    except: [own_kind, deafened]
    save: {will: negates, ability: cha}
    effects: [{condition: confused, rounds: 1d2}]
  mouther_spittle:
    description: Each round it spits acid that may blind, at no cost in time.
    tags: [missile]
    action: free
    cooldown: 1
    affects: ray
    range: 30
    save: {fort: partial}
    effects: [{damage: 1d4, type: acid, when: always}, {condition: blinded, rounds: 1d4, except: [sightless]}]
  wisp_magic_immunity:
    description: No spell that allows spell resistance works on it, but for magic missile and maze.
    spell_resistance: 200    # beyond any caster's check
    spell_resistance_against: {magic_missile: 0, maze: 0}
  wisp_invisibility:
    description: It puts out its glow, and is invisible until it attacks.
    effects: [{switches: [invisible], ends: attack}]
  aboleth_enslave:
    description: A living creature fights for it. Being turned on its own side gives the slave one more save, at +2.
    # What wards off dominate person wards off this, and remove curse ends it.
    tags: [enchantment, compulsion, mind_affecting, dominate_person, curse]
    uses: 3
    caster_level: 16
    affects: target
    range: 30
    only: [living]
    save: {will: negates, ability: cha}
    effects:
      - control: true
        triggers:
          - trigger: turn_start
            once: true
            tags: [enchantment, compulsion, mind_affecting]
            save: {will: partial}
            bonuses: {saves: 2}
            effects: [{remove: [aboleth_enslave], when: saved, helpful: false}]
  chuul_transfer:
    description: It passes a foe that it has held since its last turn to its tentacles, which paralyze while its mandibles chew.
    action: move
    requires: moment.is_held and not self.is.seizing
    affects: target
    range: 5
    only: [grappling, enemies]
    except: [in_chuul_tentacles]
    save: {fort: partial}
    effects:
      - {condition: in_chuul_tentacles, when: always}
      - {condition: tentacles_full, to_user: true, when: always}
      - &numbs {condition: paralyzed, rounds: 6}
      - &chews {damage: 1d8+2, type: piercing, physical: true, when: always}
  chuul_tentacles:
    description: Each turn its tentacles paralyze, and its mandibles chew, whoever is in them.
    trigger: turn_start
    affects: {aura: 5}    # one who is paralyzed is beside it, and no longer in a grapple
    only: [in_chuul_tentacles]
    requires: self.is.tentacles_full and not self.is.helpless
    save: {fort: partial}
    effects: [*numbs, *chews]
  phasm_form:
    description: It takes the body of another creature, Large or smaller, and loses its racial bonus on saves.
    caster_level: 15
    variants:
      troll: {effects: [&reverts {remove: [phasm_form]}, {form: troll, bonuses: &not_resilient {fort: -4, ref: -4}}]}
      dire_bear: {effects: [*reverts, {form: dire_bear, bonuses: *not_resilient}]}
      stone_giant: {effects: [*reverts, {form: stone_giant, bonuses: *not_resilient}]}
      griffon: {effects: [*reverts, {form: griffon, switches: [pounce], bonuses: *not_resilient}]}
      own: {effects: [*reverts]}
  phasm_amorphous:
    description: In its own body it has no vitals, no front and no back.
    trigger: while
    affects: self
    requires: not self.under.phasm_form
    effects:
      - {immunities: [poison, sleep, paralysis, paralyzed, polymorph, stunned, critical_hits], switches: [unflankable]}
  destrachan_harmonics:
    description: Sound in a cone or all around it, tuned to wound, to knock out, or to shatter metal or wood.
    tags: [sonic]
    save: {ref: half, ability: cha}
    variants:
      flesh: &flesh {affects: {cone: 80}, effects: [{damage: 4d6, type: sonic}]}
      nerves: &nerves {affects: {cone: 80}, effects: [{damage: 6d6, type: nonlethal}]}
      flesh_around: {<<: *flesh, affects: {aura: 30}, except: [self]}
      nerves_around: {<<: *nerves, affects: {aura: 30}, except: [self]}
  destrachan_shatter:
    description: Sound in a cone or all around it, tuned to shatter 30 hit points of each piece of metal or of wood that fails its own save.
    tags: [sonic, objects]
    variants:
      metal: &metal
        affects: {cone: 80}
        effects:
          - then: &rings
              tags: [sonic, objects]
              save: {fort: negates, ability: cha}
              effects:
                - &shatters
                  destroy: armor
                  by: 30
                  ignores_hardness: true
                  made_of: [chain_shirt, scale_mail, chainmail, breastplate, splint_mail, banded_mail, half_plate, full_plate]
          - then: {<<: *rings, effects: [{<<: *shatters, made_of: [buckler, light_steel_shield, heavy_steel_shield]}]}
          - then: {<<: *rings, effects: [{<<: *shatters, destroy: weapon, made_of: [metal]}]}
      wood: &wood
        affects: {cone: 80}
        effects:
          - then: {<<: *rings, effects: [{<<: *shatters, made_of: [wood]}]}
          - then: {<<: *rings, effects: [{<<: *shatters, destroy: weapon, made_of: [wood]}]}
      metal_around: {<<: *metal, affects: {aura: 30}, except: [self]}
      wood_around: {<<: *wood, affects: {aura: 30}, except: [self]}
  delver_slime:
    description: Its slam leaves slime that burns for two more rounds.
    trigger: hit
    effects: [{damage: 2d6, type: acid, after: 1, repeats: 2}]
  delver_dissolve:
    description: Its slam may dissolve armor.
    trigger: hit
    save: {ref: negates}
    effects: [destroy: armor]
  delver_touch:
    description: Its touch burns flesh, and does worse to metal and stone.
    affects: touch
    effects: &slime
      - damage: 2d6
        type: acid
        except: [iron_golem, stone_golem, greater_stone_golem, zelekhut, kolyarut, marut, petrified]
        requires: not (target.tagged.earth and target.tagged.elemental)
      - {damage: 4d8, type: acid, requires: target.tagged.iron_golem or target.tagged.zelekhut or target.tagged.kolyarut or target.tagged.marut}
      - {damage: 8d10, type: acid, requires: target.tagged.stone_golem or target.tagged.greater_stone_golem or target.is.petrified}
      - {damage: 8d10, type: acid, only: [earth, elemental]}
  delver_hide:
    description: Its slime may dissolve a weapon that strikes it, or burn a creature that does so with its body.
    triggers:
      - trigger: struck
        requires: moment.using.melee and moment.using.weapon and not moment.using.natural
        save: {ref: negates}
        effects: [destroy: weapon]
      - {trigger: struck, requires: moment.using.melee and moment.using.natural, save: {ref: negates}, effects: *slime}
  naga_charming_gaze:
    description: A humanoid that meets its eyes may take it for a friend.
    tags: [gaze, enchantment, charm, mind_affecting]
    affects: {gaze: 30}
    only: [humanoid, enemies]
    save: {will: negates, ability: cha}
    bonuses: {will: 5}    # as for charm person on one who is threatened
    effects:
      - {condition: charmed, ends: damage}
      - triggers: [{trigger: targeted, requires: moment.using.weapon, affects: self, effects: [remove: [naga_charming_gaze]]}]
        ends: damage
        helpful: false

# Open Game Content: see LICENSE.md.
#
# The special attacks and qualities of monsters. A creature changes the keys that differ for it, as
# in `fire_breath: {affects: {cone: 40}}`. A list is replaced whole, so other dice need new `effects`.
specials:
  # What a hit sets off. The weapon names it in `on_hit`.
  trip:
    description: A hit may also pull the foe down, at no risk.
    trigger: hit
    effects: [maneuver: trip]
  improved_grab:
    description: A hit may also take hold of a smaller foe, at no risk, and each check won after that deals the same damage.
    trigger: hit
    effects: [maneuver: grapple]
  rend:
    description: Two claws in one foe tear it open.
    trigger: second_hit
    effects: [{damage: 2d6, strength: 1.5, type: slashing, physical: true}]
  poison:
    description: Venom that saps an ability at once, and again a minute later. It does not harm its own kind.
    tags: [poison]
    trigger: hit
    save: {fort: negates}
    except: [own_kind]
    effects:
      - {ability_damage: {con: 1d6}}
      - {ability_damage: {con: 1d6}, after: 10}
  paralysis:
    description: A hit that locks the limbs for a few rounds.
    tags: [paralysis]
    trigger: hit
    save: {fort: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d4+1}]
  petrifying_bite:
    description: A hit that turns flesh to stone.
    tags: [petrification]
    trigger: hit
    save: {fort: negates}
    effects: [condition: petrified]
  energy_drain:
    description: Each hit on the living gives a negative level, and the drainer 5 temporary hit points.
    trigger: hit
    only: [living]
    effects: [{negative_levels: 1, user_temporary_hp: 5}]
  ability_damage:
    description: A touch that saps an ability, with no save.
    trigger: hit
    only: [living]
    effects: [ability_damage: {str: 1d6}]
  net_entangles:
    description: A thrown net entangles a foe within one size of its thrower, who lets go of the rope.
    trigger: hit
    requires: target.size <= self.size + 1 and target.size >= self.size - 1
    except: [incorporeal, swarm]
    effects: [{condition: entangled, escape: {str: 25, escape_artist: 20}}]
  bolas_trip:
    description: Bolas that hit may also pull the foe down, at no risk.
    triggers: [{trigger: hit, requires: moment.using.bolas, effects: [maneuver: trip]}]

  # Holds and charges
  constrict:
    description: Each grapple check that it wins also squeezes the foe.
    trigger: grapple
    effects: [{damage: 1d6, strength: 1, type: bludgeoning, physical: true}]
  snatch_grip:
    description: Notes whether its improved grab has a foe in its jaws or its claws, as the feat `snatch` does. The next two go with either.
    triggers:
      - trigger: hit
        requires: moment.is_held and moment.using.bite and not target.is.snatched
        effects: [condition: in_jaws]
      - {trigger: hit, requires: moment.is_held and not target.is.snatched, effects: [condition: snatched]}
  snatch_squeeze:
    description: As its turn starts it squeezes a snatched foe that is three sizes smaller. The figures are a dragon turtle's.
    trigger: turn_start
    requires: self.is.grappling and not self.is.pinned
    affects: {aura: 0}
    only: [snatched]
    max_size: small
    effects:
      - {damage: 4d6, strength: 1, type: piercing, physical: true, only: [in_jaws]}
      - {damage: 2d8, strength: 0.5, type: slashing, physical: true, except: [in_jaws]}
  snatch_release:
    description: It drops a foe that it holds, or flings that one 1d6 times 10 feet, for 1d6 for each 10 feet.
    affects: target
    range: 5
    requires: moment.is_held and not self.is.pinned
    only: [snatched]
    variants:
      fling:
        effects:
          - release: true
          - {chance: 17%, then: {effects: [push: 10, damage: 1d6]}}
          - {chance: 17%, then: {effects: [push: 20, damage: 2d6]}}
          - {chance: 16%, then: {effects: [push: 30, damage: 3d6]}}
          - {chance: 16%, then: {effects: [push: 40, damage: 4d6]}}
          - {chance: 17%, then: {effects: [push: 50, damage: 5d6]}}
          - {chance: 17%, then: {effects: [push: 60, damage: 6d6]}}
      drop: {action: free, effects: [release: true]}
  pounce:
    description: Its charge ends in a full attack, and in any rakes that it has.
    switches: [pounce]
  trample:
    description: It runs over smaller foes in a straight line. The size and dice are those of an elephant.
    action: full_round
    affects: {trample: 2}
    only: [enemies]
    max_size: large
    save: {ref: half, ability: str}
    effects: [{damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}]
    bonuses: {attack: -4}    # for one who stands its ground
  crush:
    description: It lands on much smaller creatures and pins them, and hurts them each round that it keeps them so. The figures are a Huge dragon's.
    affects: {trample: 1}
    max_size: small
    save: {ref: negates}
    effects: [&crushes {damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}, pin: true]
  keep_crushing:
    description: Each pin that it wins against a foe under it crushes that foe again.
    trigger: grapple
    requires: moment.using.pin and target.size <= small
    effects: [*crushes]
  # What those near it have to face
  stench:
    description: A reek that sickens the living.
    tags: [poison]
    trigger: nearby
    once: saved
    affects: {aura: 30}
    only: [living]
    save: {fort: negates}
    effects: [{condition: sickened, rounds: 10}]
  despair:
    description: Foes freeze in dread when they first see it.
    tags: [fear, mind_affecting, paralysis]
    trigger: nearby
    once: true
    affects: {aura: 1000}    # the largest area, for one that is limited only by sight
    only: [enemies]
    by_sight: true
    except: [sightless, unconscious]
    save: {will: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d4}]
  frightful_presence:
    description: Its attack or its flight routs weak foes, and shakes any others with fewer Hit Dice than its own.
    tags: [fear, mind_affecting]
    trigger: attack
    variants: {attack: {}, overhead: {trigger: turn_end, requires: self.height > 0}}
    once: saved
    affects: {aura: 150}
    only: [enemies]
    except: [dragon]
    max_hit_dice: hit_dice - 1
    save: {will: negates, ability: cha}
    effects:
      - {condition: panicked, rounds: 4d6, max_hit_dice: 4}
      - {condition: shaken, rounds: 4d6, min_hit_dice: 5}
  captivating_song:
    description: Those who hear it walk to the singer and do nothing else, until a round after it stops. Singing on takes a standard action each turn.
    tags: [charm, mind_affecting, sonic]
    once: saved
    affects: {aura: 300}
    except: [own_kind, deafened]
    save: {will: negates, ability: cha}
    effects: [{condition: captivated, concentration: true, rounds: 1}]
  petrifying_gaze:
    description: Whoever meets its eyes may turn to stone, but for those with the same gaze.
    tags: [gaze, petrification]
    affects: {gaze: 30}
    save: {fort: negates, ability: cha}
    effects: [condition: petrified]

  # Breath weapons. The areas and dice are those of the youngest Medium dragon with each.
  fire_breath:
    description: A cone of flame.
    tags: [breath, fire]
    affects: {cone: 30}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 2d10, type: fire}]
  cold_breath:
    description: A cone of frost.
    tags: [breath, cold]
    affects: {cone: 30}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 3d6, type: cold}]
  corrosive_breath:
    description: A cone of acid fumes.
    tags: [breath, acid, gas]
    affects: {cone: 30}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 4d6, type: acid}]
  acid_breath:
    description: A line of acid.
    tags: [breath, acid]
    affects: {line: 60}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 6d4, type: acid}]
  lightning_breath:
    description: A line of lightning.
    tags: [breath, electricity]
    affects: {line: 60}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 4d8, type: electricity}]
  breath_weapon:
    description: A breath of no particular element. The creature's entry gives its figures.
    tags: [breath]
    affects: {cone: 15}
    recharge: 1d4
    save: {ref: half}
    effects: [damage: 1d8]

  # Defences
  rock_catching:
    description: Once a round, if it is on its guard, it may catch a rock that hits it. The DC is that for the rock of a Large giant.
    trigger: before_damage
    requires: moment.using.rock and not (self.is.flat_footed or self.is.helpless or self.is.stunned or self.is.dazed or self.is.cowering or self.is.blinded)
    affects: self
    cooldown: 1
    save: {ref: partial, dc: 15}
    effects: [{cancel: true, when: saved}]
  magic_immunity:
    description: No spell that allows spell resistance gets through.
    spell_resistance: 200    # beyond any caster's check

conditions:
  captivated:
    description: Walks straight to the one who sings, and does nothing else.
    switches: [lured, no_threat]
  snatched:
    description: Is held by one with Snatch.
    triggers:
      - &freed {trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [snatched, in_jaws]]}
      - {<<: *freed, trigger: targeted}
  in_jaws:
    description: Is held in the mouth of one with Snatch, and cannot dodge its breath.
    includes: [snatched]
    triggers:
      - trigger: while
        affects: self
        requires: self.is.grappling
        effects: [no_save_against: [breath]]

weapons:
  rock:
    description: A giant's missile. The creature's entry gives its `damage` and `count`.
    damage: 2d6
    type: bludgeoning
    thrown: 120
    melee: false
    bonuses: {attack: 1, type: racial}
  snakes:
    description: A medusa's hair.
    natural: true
    damage: 1d4
    type: [piercing, slashing, bludgeoning]

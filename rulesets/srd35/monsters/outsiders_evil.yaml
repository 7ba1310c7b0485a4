# Open Game Content: see ../LICENSE.md.
#
# Evil outsiders that are neither demons nor devils, from the weakest up. What acts only after hours is left off: the
# vargouille's kiss, the howler's howl, the xill's eggs, and the night hag's fever and dreams. So are the humanoid disguises of
# barghests and rakshasas, a barghest's feeding, which needs corpses, and the xill's walk between planes.
conditions:
  dreads_vargouille:
    description: Has heard a vargouille shriek, and is paralyzed while that one is in range and in sight.
    triggers: [{trigger: turn_start, requires: not self.is.paralyzed, effects: [remove: [dreads_vargouille]]}]
  attacked_by_vargouille:
    description: Is freed from a vargouille's shriek as that one's turn ends.
  quilled_1: {description: Has a howler quill in its flesh., bonuses: &quill {attack: -1, saves: -1, checks: -1}}
  quilled_2: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_3: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_4: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_5: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_6: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_7: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_8: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_9: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_10: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_11: {description: Has a further quill in its flesh., bonuses: *quill}
  quilled_12: {description: Has a further quill in its flesh., bonuses: *quill}
  in_nightmare_smoke:
    description: Is choking on a nightmare's smoke.
    bonuses: {attack: -2, damage: -2}
  met_nightmare_smoke:
    description: Has made its save against this round's smoke, or failed it.
  xill_one_claw: {description: Has hit with a claw this turn., bonuses: &claw_hold {grapple: 2}}
  xill_two_claws: {description: Has hit with a second claw this turn., bonuses: *claw_hold}
  xill_three_claws: {description: Has hit with a third claw this turn., bonuses: *claw_hold}
  xill_four_claws: {description: Has hit with a fourth claw this turn., bonuses: *claw_hold}

specials:
  vargouille_shriek:
    description: Those who see and hear it are paralyzed for 2d4 rounds, or until it attacks them or leaves their sight or its range.
    tags: [fear, mind_affecting, paralysis]
    once: saved
    affects: {aura: 60}
    except: [own_kind, deafened, sightless, unconscious, dreads_vargouille]
    by_sight: true
    save: {fort: negates, bonus: 1}
    effects:
      - {condition: dreads_vargouille, rounds: 2d4}
      - to_user: true
        rounds: 9
        helpful: true
        triggers:
          - {trigger: attack, only: [dreads_vargouille], requires: moment.using.weapon, effects: [{condition: attacked_by_vargouille, rounds: 1}]}
          - {trigger: turn_end, affects: {aura: 60}, only: [attacked_by_vargouille], effects: [remove: [dreads_vargouille]]}
  vargouille_dread:
    description: Those whom its shriek has taken are paralyzed while they are within 60 feet and in its sight.
    trigger: while
    affects: {aura: 60}
    requires: self.under.vargouille_shriek and target.is.dreads_vargouille
    effects: [condition: paralyzed]
  hound_bay:
    description: Its howl panics all but evil outsiders within 300 feet for 2d4 rounds. Each faces it only once.
    tags: [sonic, fear, mind_affecting]
    once: true
    affects: {aura: 300}
    except: [self, deafened]
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: 2d4, requires: not (target.tagged.evil and target.tagged.outsider)}]
  shadow_blend:
    description: It has total concealment, unless it is `in_sunlight` or within a daylight spell.
    trigger: while
    affects: self
    requires: not (self.is.in_sunlight or self.is.in_daylight)
    effects: [concealment: 50%]
  howler_thrash:
    description: It strikes with 1d4 quills, so up to three more go with the first.
    trigger: attack
    requires: moment.using.quill
    cooldown: 1
    effects:
      - {chance: 25%, then: &one_more {effects: [strike: quill]}}
      - {chance: 25%, then: {effects: [then: *one_more, then: *one_more]}}
      - {chance: 25%, then: {effects: [then: *one_more, then: *one_more, then: *one_more]}}
  howler_quills:
    description: A quill that hits may break off, for -1 on attacks, saves and checks. Pulling it out waits until after the fight.
    trigger: hit
    save: {ref: negates, ability: dex}
    effects:
      - {condition: quilled_12, requires: target.is.quilled_11}
      - {condition: quilled_11, requires: target.is.quilled_10}
      - {condition: quilled_10, requires: target.is.quilled_9}
      - {condition: quilled_9, requires: target.is.quilled_8}
      - {condition: quilled_8, requires: target.is.quilled_7}
      - {condition: quilled_7, requires: target.is.quilled_6}
      - {condition: quilled_6, requires: target.is.quilled_5}
      - {condition: quilled_5, requires: target.is.quilled_4}
      - {condition: quilled_4, requires: target.is.quilled_3}
      - {condition: quilled_3, requires: target.is.quilled_2}
      - {condition: quilled_2, requires: target.is.quilled_1}
      - condition: quilled_1
  barghest_change_shape:
    description: It takes the shape of a wolf, which is faster and trips but has no claws, or becomes itself again.
    variants:
      wolf: {effects: [{form: barghest_as_wolf, senses: {scent: 30}}]}
      own: {effects: [remove: [barghest_change_shape]]}
  nightmare_smoke:
    description: Once a turn it snorts a cone of smoke that lasts a round, and may give -2 to hit and damage for minutes.
    tags: [gas]
    action: free
    cooldown: 1
    affects: {cone: 15}
    save: {fort: negates}
    effects:
      - &chokes {condition: in_nightmare_smoke, rounds: 10d6}
      - &has_met {condition: met_nightmare_smoke, rounds: 1, when: always}
      - rounds: 1
        zone:
          height: 15
          triggers:
            - {trigger: enter, tags: [gas], except: [self, met_nightmare_smoke], save: {fort: negates}, effects: [*chokes, *has_met]}
  nightmare_veil:
    description: Its smoke gives it concealment from 5 feet, and total concealment from farther.
    switches: [in_smoke]
  nightmare_etherealness:
    description: It becomes ethereal for 20 minutes, with up to six allies beside it.
    tags: [etherealness]
    variants:
      alone: {effects: &ethereal [{condition: jaunting, rounds: 200, helpful: true}]}
      together: {affects: {aura: 5}, only: [allies], targets: 7, effects: *ethereal}
  achaierai_cloud:
    description: A black cloud deals 2d6 to all others within 10 feet, and may leave them insane for three hours.
    tags: [gas]
    uses: 3
    affects: {aura: 10}
    except: [own_kind]
    effects:
      - damage: 2d6
      - then:
          tags: [insanity, enchantment, compulsion, mind_affecting]
          only: [living]
          save: {fort: negates}
          effects: [{condition: confused, rounds: 1800}]
  xill_grab:
    description: A claw that hits may take hold of a smaller foe, at +2 for each claw that has hit in this turn.
    trigger: hit
    effects:
      - {condition: xill_four_claws, to_user: true, rounds: 1, requires: self.is.xill_three_claws}
      - {condition: xill_three_claws, to_user: true, rounds: 1, requires: self.is.xill_two_claws}
      - {condition: xill_two_claws, to_user: true, rounds: 1, requires: self.is.xill_one_claw}
      - {condition: xill_one_claw, to_user: true, rounds: 1}
      - maneuver: grapple
  xill_bite:
    description: It bites a foe that it still holds as its next turn starts, which may paralyze for hours.
    triggers:
      - {trigger: turn_end, effects: [remove: [xill_one_claw, xill_two_claws, xill_three_claws, xill_four_claws]]}
      - {trigger: grapple, effects: [condition: seized]}
      - trigger: turn_start
        requires: self.is.grappling and not self.is.pinned
        affects: {aura: 5}
        only: [seized]
        except: [paralyzed]
        effects:
          - requires: moment.is_held
            then: {tags: [paralysis, poison], save: {fort: negates}, effects: [condition: paralyzed]}

creatures:
  tiefling_warrior:
    description: A human soldier with a fiendish ancestor, who can call up darkness.
    challenge_rating: 1/2
    type: outsider
    tags: [native, evil, hands]
    hit_dice: 1d8
    abilities: {str: 13, dex: 13, con: 12, int: 12, wis: 9, cha: 6}
    base_attack: 1
    base_saves: {fort: 2}
    skills: {bluff: 6}
    armor: [studded_leather, light_wooden_shield]
    weapons: [rapier, light_crossbow]
    feats: [weapon_focus: rapier]
    spell_like: {caster_level: 1, daily: [darkness]}
    resistances: {cold: 5, electricity: 5, fire: 5}

  vargouille:
    description: A flying head whose shriek paralyzes.
    challenge_rating: 2
    size: small
    type: outsider
    tags: [evil, extraplanar]
    hit_dice: 1d8
    speed: 0
    fly: 30
    abilities: {dex: 13, con: 12, int: 5, wis: 12, cha: 8}
    base_attack: 1
    base_saves: {fort: 2, ref: 2, will: 2}
    skills: {listen: 4}
    natural_weapons: [bite: {damage: 1d4}]
    feats: [weapon_finesse]
    specials: [vargouille_shriek, vargouille_dread]
    switches: [hovers]
    strikes_as: [evil]
    missing: [the poison that keeps its bites from healing]
    actions:
      shriek: {do: use_special, using: vargouille_shriek, requires: action.uses < 1 and self.nearest_enemy <= 60, base: 60}

  howler:
    description: A gaunt beast that thrashes about with the quills on its neck as it bites.
    challenge_rating: 3
    size: large
    type: outsider
    tags: [chaotic, evil, extraplanar]
    hit_dice: 6d8
    speed: 60
    reach: 5
    abilities: {str: 21, dex: 17, con: 15, int: 6, wis: 14, cha: 8}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 5
    skills: {listen: 11}
    natural_weapons: [bite: {damage: 2d8}, quill: {damage: 1d6, on_hit: [howler_quills]}]
    feats: [combat_reflexes, improved_initiative]
    specials: [howler_thrash, howler_quills]
    strikes_as: [chaotic, evil]
    bonuses: {stability: 4, name: four legs}

  yeth_hound:
    description: A flying hound of the night, whose howl panics and whose bite trips.
    challenge_rating: 3
    type: outsider
    tags: [extraplanar, evil]
    hit_dice: 3d8
    speed: 40
    fly: 60
    abilities: {str: 17, dex: 15, con: 15, int: 6, wis: 14}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 8
    skills: {listen: 9}
    natural_weapons: [bite: {damage: 1d8, on_hit: [trip]}]
    feats: [improved_initiative]
    specials: [hound_bay, trip]
    switches: [hovers]
    senses: {scent: 30}
    strikes_as: [evil]
    damage_reduction: {amount: 10, except: [silver]}
    bonuses: {stability: 4, name: four legs}

  barghest:
    description: A fiend between wolf and goblin, which blinks, charms and casts despair.
    challenge_rating: 4
    type: outsider
    tags: [evil, extraplanar, lawful, shapechanger]
    hit_dice: 6d8
    abilities: {str: 17, dex: 15, con: 13, int: 14, wis: 14, cha: 14}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    skills: {bluff: 9, listen: 9, sense_motive: 9}
    natural_weapons: [bite: {damage: 1d6}, claw: {damage: 1d4, count: 2}]
    feats: [combat_reflexes, improved_initiative]
    specials: [barghest_change_shape]
    spell_like: {at_will: [blink, levitate, rage], daily: [charm_monster, crushing_despair, dimension_door]}
    senses: {scent: 30}
    strikes_as: [evil, lawful, magic]
    damage_reduction: {amount: 5, except: [magic]}
    bonuses: {stability: 4, name: four legs}
    actions: &hunts
      change_shape:    # to trip a lone foe for its pack
        do: use_special
        using: barghest_change_shape
        requires: not self.under.barghest_change_shape and allies.standing >= 2 and enemies.standing == 1 and self.threatened_by == 0
        base: 60

  barghest_as_wolf:
    description: The body of a barghest that has changed its shape.
    type: outsider
    hit_dice: 6d8
    speed: 50
    abilities: {str: 17, dex: 15, con: 13}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    natural_weapons: [bite: {damage: 1d6, strength: 1, on_hit: [trip]}]
    specials: [trip]

  greater_barghest:
    description: A barghest that has fed until it is Large, and can hide and strengthen its pack.
    challenge_rating: 5
    size: large
    type: outsider
    tags: [evil, extraplanar, lawful, shapechanger]
    hit_dice: 9d8
    speed: 40
    reach: 5
    abilities: {str: 20, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 9
    skills: {bluff: 12, concentration: 12, listen: 12, sense_motive: 12, tumble: 14}
    natural_weapons: [bite: {damage: 1d8}, claw: {damage: 1d6, count: 2}]
    feats: [combat_casting, combat_reflexes, improved_initiative]
    specials:
      - barghest_change_shape: {variants: {wolf: {effects: [{form: greater_barghest_as_dire_wolf, senses: {scent: 30}}]}}}
    spell_like:
      at_will: [blink, levitate, rage, invisibility_sphere]
      daily: [charm_monster, crushing_despair, dimension_door, mass_bulls_strength, mass_enlarge_person]
    senses: {scent: 30}
    strikes_as: [evil, lawful, magic]
    damage_reduction: {amount: 10, except: [magic]}
    bonuses: {stability: 4, name: four legs}
    actions: *hunts

  greater_barghest_as_dire_wolf:
    description: The body of a greater barghest that has changed its shape.
    extends: barghest_as_wolf
    size: large
    reach: 5
    abilities: {str: 20, dex: 15, con: 16}
    natural_armor: 9
    natural_weapons: [bite: {damage: 1d8, strength: 1, on_hit: [trip]}]

  nightmare:
    description: A flying black horse with flaming hooves, hidden in its own smoke.
    challenge_rating: 5
    size: large
    type: outsider
    tags: [evil, extraplanar]
    hit_dice: 6d8
    speed: 40
    fly: 90
    reach: 5
    abilities: {str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 13
    skills: {concentration: 9, listen: 11, sense_motive: 9}
    natural_weapons: [hoof: {damage: 1d8, count: 2, extra_damage: {fire: 1d4}}, bite: {damage: 1d8}]
    feats: [improved_initiative, run]
    specials: [nightmare_smoke, nightmare_veil, nightmare_etherealness, end_jaunt]
    archetype: slips_away
    switches: [hovers]
    strikes_as: [evil]
    bonuses: {stability: 4, name: four legs}

  shadow_mastiff:
    description: A black dog that is unseen but in daylight, whose howl panics and whose bite trips.
    challenge_rating: 5
    type: outsider
    tags: [extraplanar, evil]
    hit_dice: 4d8
    speed: 50
    abilities: {str: 17, dex: 13, con: 17, int: 4, wis: 12, cha: 13}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 3
    skills: {listen: 7}
    natural_weapons: [bite: {damage: 1d6, on_hit: [trip]}]
    feats: [dodge, improved_initiative]
    specials: [hound_bay, shadow_blend, trip]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  xill:
    description: A four-armed raider from the Ethereal Plane, which seizes smaller foes and paralyzes them with a bite.
    challenge_rating: 6
    type: outsider
    tags: [extraplanar, lawful, evil]
    hit_dice: 5d8
    speed: 40
    abilities: {str: 15, dex: 16, con: 15, int: 12, wis: 12, cha: 11}
    base_attack: 5
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 7
    skills: {balance: 10, escape_artist: 8, listen: 8, sense_motive: 7, tumble: 8}
    weapons: [short_sword, longbow]
    natural_weapons: [claw: {damage: 1d4, count: 4, holds: false, on_hit: [xill_grab]}]
    full_attacks:
      - [short_sword: {attack: -2}, short_sword: {attack: -2, damage: -1}, claw: {count: 2, attack: -2, damage: -1}]
      - [claw: {attack: -2}, claw: {count: 3, attack: -2, damage: -1}]
      - [longbow: {count: 2, attack: -4}]
    feats: [improved_initiative, multiattack, multiweapon_fighting]
    specials: [xill_grab, xill_bite]
    spell_resistance: 21

  night_hag:
    description: A crone of the lower planes with a fierce bite. Her heartstone guards her and lets her become ethereal.
    challenge_rating: 9
    type: outsider
    tags: [evil, extraplanar]
    hit_dice: 8d8
    speed: 20
    abilities: {str: 19, dex: 12, con: 18, int: 11, wis: 15, cha: 12}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 11
    skills: {bluff: 11, concentration: 11, listen: 13, sense_motive: 11}
    natural_weapons: [bite: {damage: 2d6}]
    feats: [combat_casting]
    spell_like:
      - {caster_level: 8, at_will: [magic_missile, polymorph: {only: self}, ray_of_enfeeblement, sleep]}
      - {caster_level: 16, at_will: [etherealness]}
    specials: [end_jaunt]
    archetype: slips_away
    strikes_as: [evil, magic]
    immunities: [fire, cold, charm, charmed, sleep, fear, disease]
    damage_reduction: [{amount: 10, except: [cold_iron]}, {amount: 10, except: [magic]}]
    spell_resistance: 25
    bonuses: {saves: 2, type: resistance, name: heartstone}

  nessian_warhound:
    description: A hell hound the size of a horse, in magic barding.
    challenge_rating: 9
    size: large
    type: outsider
    tags: [evil, extraplanar, fire, lawful]
    hit_dice: 12d8
    speed: 40
    abilities: {str: 26, dex: 14, con: 20, int: 4, wis: 12, cha: 6}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 7
    skills: {listen: 17, tumble: 2}
    armor: [chain_shirt: {enhancement: 2}]
    natural_weapons: [bite: {damage: 2d6, extra_damage: {fire: 1d8}}]
    feats: [improved_critical: bite, improved_initiative, weapon_focus: bite]
    specials:
      - fire_breath: {affects: {cone: 10}, recharge: 2d4, effects: [{damage: 3d6, type: fire}]}
    senses: {scent: 30}
    strikes_as: [evil, lawful]
    immunities: [fire]
    vulnerabilities: [cold]
    bonuses: {stability: 4, name: four legs}

  rakshasa:
    description: A tiger-headed sorcerer that few weapons or spells can hurt.
    challenge_rating: 10
    type: outsider
    tags: [native, lawful, evil]
    hit_dice: 7d8
    speed: 40
    abilities: {str: 12, dex: 14, con: 16, int: 13, wis: 13, cha: 17}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 9
    skills: {bluff: 14, concentration: 10, listen: 12, sense_motive: 10}
    natural_weapons: [claw: {damage: 1d4, count: 2}, bite: {damage: 1d6}]
    feats: [combat_casting, dodge]
    caster: {level: 7, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 5}
    known:
      [resistance, touch_of_fatigue, charm_person, mage_armor, magic_missile, shield, bears_endurance, invisibility, acid_arrow,
       haste, suggestion]
    damage_reduction: [{amount: 15, except: [good]}, {amount: 15, except: [piercing]}]
    spell_resistance: 27

  cauchemar:
    description: A Huge nightmare.
    challenge_rating: 11
    size: huge
    type: outsider
    tags: [evil, extraplanar]
    hit_dice: 15d8
    speed: 40
    fly: 90
    reach: 10
    abilities: {str: 31, dex: 14, con: 24, int: 16, wis: 12, cha: 12}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 16
    skills: {bluff: 18, concentration: 18, listen: 20, sense_motive: 18}
    natural_weapons: [hoof: {damage: 2d6, count: 2, extra_damage: {fire: 1d4}}, bite: {damage: 2d6}]
    feats: [cleave, improved_initiative, power_attack, run]
    specials: [nightmare_smoke, nightmare_veil, nightmare_etherealness, end_jaunt]
    archetype: slips_away
    switches: [hovers]
    strikes_as: [evil]
    bonuses: {stability: 4, name: four legs}

  abyssal_greater_basilisk:
    description: A large fiendish basilisk, whose gaze turns flesh to stone.
    challenge_rating: 12
    size: large
    type: outsider
    tags: [chaotic, evil, extraplanar]
    hit_dice: 18d10
    speed: 20
    reach: 5
    abilities: {str: 24, dex: 8, con: 21, int: 3, cha: 15}
    base_attack: 18
    base_saves: {fort: 11, ref: 11, will: 6}
    natural_armor: 9
    skills: {listen: 10}
    natural_weapons: [bite: {damage: 2d8}]
    feats: [blind_fight, great_fortitude, iron_will, lightning_reflexes, weapon_focus: bite]
    specials: [petrifying_gaze, fiendish_smite]
    strikes_as: [magic]
    resistances: {cold: 10, fire: 10}
    damage_reduction: {amount: 10, except: [magic]}
    spell_resistance: 23
    bonuses: {stability: 4, name: many legs}

  achaierai:
    description: A tall four-legged bird, which darts in and out and gives off a maddening cloud.
    challenge_rating: 5
    size: large
    type: outsider
    tags: [evil, extraplanar, lawful]
    hit_dice: 6d8
    speed: 50
    abilities: {str: 19, dex: 13, con: 14, int: 11, wis: 14, cha: 16}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 10
    skills: {balance: 9, listen: 9, sense_motive: 9}
    natural_weapons: [claw: {damage: 2d6, count: 2}, bite: {damage: 4d6}]
    feats: [dodge, mobility, spring_attack]
    specials: [achaierai_cloud]
    strikes_as: [evil, lawful]
    spell_resistance: 19
    bonuses: {stability: 4, name: four legs}

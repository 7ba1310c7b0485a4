# Open Game Content: see ../LICENSE.md.
#
# Monstrous humanoids, from the weakest up.
conditions:
  in_blood_frenzy:
    description: In a sahuagin's frenzy.
    bonuses: {str: 2, con: 2, ac: -2}
  cold_iron_arrow_nocked: {description: Its next arrow is of cold iron.}
  silver_arrow_nocked: {description: Its next arrow is silvered.}

specials:
  grimlock_senses:
    description: It has no eyes. Without its hearing or its sense of smell it has only Blind-Fight, and without both it is as good as blinded.
    switches: [blind]
    senses: {blindsight: 40, scent: 30}
    immunities: [gaze, illusion, blinded, dazzled]
    triggers:
      - trigger: while
        requires: self.is.deafened or self.is.in_silence or self.is.in_stinking_cloud or self.under.stench
        affects: self
        effects: [switches: [no_senses]]
      - trigger: while
        requires: (self.is.deafened or self.is.in_silence) != (self.is.in_stinking_cloud or self.under.stench)
        affects: self
        effects: [switches: [blind_fight]]
      - trigger: while
        requires: (self.is.deafened or self.is.in_silence) and (self.is.in_stinking_cloud or self.under.stench)
        affects: self
        effects: [{bonuses: {ac: -2, escape_artist: -4}, switches: [loses_dex, half_speed, no_running]}]
  sahuagin_blood_frenzy:
    description: From the turn after it is first hurt, it has +2 Strength and Constitution and -2 AC to the end of the fight.
    trigger: damaged
    affects: self
    once: true
    effects:
      - triggers:
          - trigger: turn_start
            requires: not self.is.in_blood_frenzy
            effects: [{condition: in_blood_frenzy, helpful: true, instant: true}]
  derro_poison:
    description: Greenblood oil, which saps Constitution.
    tags: [poison]
    trigger: hit
    save: {fort: negates, dc: 13}
    effects: [{ability_damage: {con: 1}}, {ability_damage: {con: 1d2}, after: 10}]
  harpy_thrall:
    description: One who is captivated does not dodge while it is beside the harpy.
    trigger: while
    affects: {aura: 5}
    only: [captivated]
    requires: target.is.captivated
    effects: [switches: [loses_dex]]
  harpy_archer_magic_arrow:
    description: Its next arrow is a +2 one.
    tags: [special_arrow]
    action: free
    uses: 5
    requires: &plain_arrow self.wields.bow and not self.under.special_arrow
    effects: [{enchants: {with: bow, enhancement: 2}, ends: attack}]
  harpy_archer_cold_iron_arrow:
    description: Its next arrow is of cold iron.
    tags: [special_arrow]
    action: free
    uses: 10
    requires: *plain_arrow
    affects: target
    range: 1000
    effects: [{condition: cold_iron_arrow_nocked, to_user: true}]
  harpy_archer_silver_arrow:
    extends: harpy_archer_cold_iron_arrow
    description: Its next arrow is silvered, and deals 1 less.
    effects: [{condition: silver_arrow_nocked, to_user: true}]
  sea_hag_appearance:
    description: Any but a hag who sees it may lose 2d6 Strength, once.
    trigger: nearby
    once: true
    affects: {aura: 1000}
    except: [hag, sightless, blinded, unconscious]
    by_sight: true
    save: {fort: negates, ability: cha}
    effects: [ability_damage: {str: 2d6}]
  sea_hag_evil_eye:
    description: One creature that fails a Will save is dazed for days, and dies of fright if it then fails a Fortitude save.
    tags: [curse, evil, fear]
    uses: 3
    affects: target
    range: 30
    save: {will: negates, ability: cha}
    effects:
      - condition: dazed
      - then: {tags: [fear], save: {fort: negates}, effects: [condition: dead]}
  green_hag_weakness:
    description: A touch that saps 2d4 Strength.
    affects: touch
    save: {fort: negates, ability: cha}
    effects: [ability_damage: {str: 2d4}]

creatures:
  grimlock:
    description: A blind cave dweller with an axe, which finds its foes by sound and smell.
    challenge_rating: 1
    type: monstrous_humanoid
    tags: [evil, sightless]
    hit_dice: 2d8
    abilities: {str: 15, dex: 13, con: 13, wis: 8, cha: 6}
    base_attack: 2
    base_saves: {ref: 3, will: 3}
    natural_armor: 4
    weapons: [battleaxe: {grip: two_handed}]
    feats: [alertness]
    skills: {listen: 4}
    specials: [grimlock_senses]

  sahuagin:
    description: A raider from the sea with a trident, which falls into a frenzy when it is hurt.
    challenge_rating: 2
    type: monstrous_humanoid
    tags: [aquatic, evil, lawful, light_blind, shuns_light]
    hit_dice: 2d8
    abilities: {str: 14, dex: 13, con: 12, int: 14, wis: 13, cha: 9}
    base_attack: 2
    base_saves: {ref: 3, will: 3}
    natural_armor: 5
    weapons: [trident: {grip: two_handed}, heavy_crossbow]
    natural_weapons: [talon: {count: 2, holds: true}, bite: {damage: 1d4}, rake: {bonuses: {attack: -2}, primary: true}]
    feats: [great_fortitude, multiattack]
    skills: {listen: 5}
    specials: [sahuagin_blood_frenzy]

  derro:
    description: A small, mad ambusher with poisoned bolts and a few spells.
    challenge_rating: 3
    size: small
    type: monstrous_humanoid
    tags: [chaotic, evil, shuns_light]
    hit_dice: 3d8
    speed: 20
    abilities: {str: 11, dex: 14, con: 13, wis: 5, cha: 16}
    base_attack: 3
    base_saves: {fort: 1, ref: 3, will: 3}
    natural_armor: 2
    armor: [studded_leather, buckler]
    weapons:    # the first crossbow stands for its 2d4 doses of poison
      - repeating_light_crossbow: {ammunition: 5, on_hit: [derro_poison]}
      - short_sword
      - repeating_light_crossbow
    feats: [blind_fight, improved_initiative]
    skills: {bluff: 2, listen: 4}
    spell_like: {caster_level: 3, at_will: [darkness], daily: [daze, sound_burst]}
    specials: [derro_poison]
    sneak_attack: 1d6
    spell_resistance: 15
    immunities: [confused, confusion, insanity, lesser_confusion]
    bonuses: {will: cha_mod - wis_mod, name: madness}

  doppelganger:
    description: A shapechanger in its own form, which fights with its fists.
    challenge_rating: 3
    type: monstrous_humanoid
    tags: [shapechanger]
    hit_dice: 4d8
    abilities: {str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13}
    base_attack: 4
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 4
    natural_weapons: [slam: {damage: 1d6, strength: 1}]
    feats: [dodge, great_fortitude]
    skills: {bluff: 9, listen: 4, sense_motive: 4}
    immunities: [sleep, asleep, charm]

  centaur:
    description: Half horse, and fast, with a sword, hooves and a strong bow.
    challenge_rating: 3
    size: large
    type: monstrous_humanoid
    tags: [good]
    hit_dice: 4d8
    speed: 50
    reach: 5
    abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
    base_attack: 4
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 3
    weapons: [longsword: {grip: two_handed}, composite_longbow: {strength_rating: 4}]
    natural_weapons: [hoof: {damage: 1d6, count: 2, primary: false}]
    feats: [dodge, weapon_focus: hoof]
    skills: {listen: 2}
    bonuses: {stability: 4, name: four legs}

  gargoyle:
    description: A winged horror of stone that plain weapons barely scratch.
    challenge_rating: 4
    type: monstrous_humanoid
    tags: [chaotic, earth, evil]
    hit_dice: 4d8
    speed: 40
    fly: 60
    abilities: {str: 15, dex: 14, con: 18, int: 6, wis: 11, cha: 7}
    base_attack: 4
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 4
    natural_weapons:
      - claw: {count: 2, tags: [magic]}
      - bite: {tags: [magic]}
      - gore: {tags: [magic]}
    feats: [multiattack, toughness]
    skills: {listen: 4}
    damage_reduction: {amount: 10, except: [magic]}

  harpy:
    description: A winged hunter whose song draws its prey to it.
    challenge_rating: 4
    type: monstrous_humanoid
    tags: [chaotic, evil, harpy]
    hit_dice: 7d8
    speed: 20
    fly: 80
    abilities: {dex: 15, int: 7, wis: 12, cha: 17}
    base_attack: 7
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 1
    weapons: [club]
    natural_weapons: [claw: {damage: 1d3, count: 2, holds: false}]
    feats: [dodge, flyby_attack]
    skills: {bluff: 8, listen: 6}
    specials: [captivating_song: {except: [harpy, deafened]}, harpy_thrall]

  minotaur:
    description: A bull-headed axe wielder that charges with its horns.
    challenge_rating: 4
    size: large
    type: monstrous_humanoid
    tags: [chaotic, evil]
    hit_dice: 6d8
    abilities: {str: 19, con: 15, int: 7, cha: 8}
    base_attack: 6
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 5
    weapons: [greataxe]
    natural_weapons: [gore: {damage: 1d8, strength: 1, charge_damage: {dice: 4d6, strength: 1.5}}]
    feats: [great_fortitude, power_attack]
    skills: {listen: 7}
    senses: {scent: 30}
    immunities: [flat_footed, maze]

  sea_hag:
    description: A hag whose looks weaken, and whose stare can kill.
    challenge_rating: 4
    type: monstrous_humanoid
    tags: [aquatic, chaotic, evil, hag]
    hit_dice: 3d8
    abilities: {str: 19, dex: 12, con: 12, wis: 13, cha: 14}
    base_attack: 3
    base_saves: {fort: 1, ref: 3, will: 3}
    natural_armor: 3
    natural_weapons: [claw: {count: 2}]
    feats: [alertness, toughness]
    skills: {listen: 3}
    specials: [sea_hag_appearance, sea_hag_evil_eye]
    spell_resistance: 14

  green_hag:
    description: A marsh hag that turns invisible, and whose touch saps strength.
    challenge_rating: 5
    type: monstrous_humanoid
    tags: [chaotic, evil, hag]
    hit_dice: 9d8
    abilities: {str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14}
    base_attack: 9
    base_saves: {fort: 3, ref: 6, will: 6}
    natural_armor: 11
    natural_weapons: [claw: {count: 2}]
    feats: [alertness, blind_fight, combat_casting, great_fortitude]
    skills: {concentration: 6, listen: 8}
    spell_like: {caster_level: 9, at_will: [invisibility]}
    specials: [green_hag_weakness]
    spell_resistance: 18
    actions:
      weaken:
        do: use_special
        using: green_hag_weakness
        requires: not target.is.helpless and target.hp > 30
        base: 20
        inputs: {odds: {value: option.success_chance, weight: 50}}

  annis:
    description: A tall hag that grabs, rakes and rends.
    challenge_rating: 6
    size: large
    type: monstrous_humanoid
    tags: [chaotic, evil, hag]
    hit_dice: 7d8
    speed: 40
    abilities: {str: 25, dex: 12, con: 14, int: 13, wis: 13}
    base_attack: 7
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 10
    natural_weapons:
      - claw: {damage: 1d6, count: 2, on_hit: [improved_grab, rend]}
      - bite: {damage: 1d6}
      - rake: {damage: 1d6, strength: 1, primary: true}
    feats: [alertness, blind_fight, great_fortitude]
    skills: {bluff: 8, listen: 7}
    spell_like: {caster_level: 8, daily: {fog_cloud: 3}}
    specials: [improved_grab: {effects: [{maneuver: grapple, max_size: large}]}, rend]
    damage_reduction: {amount: 2, except: [bludgeoning]}
    spell_resistance: 19

  medusa:
    description: An archer with venomous snakes for hair and a gaze that turns foes to stone.
    challenge_rating: 7
    type: monstrous_humanoid
    tags: [lawful, evil]
    hit_dice: 6d8
    abilities: {dex: 15, con: 12, int: 12, wis: 13, cha: 15}
    base_attack: 6
    base_saves: {fort: 2, ref: 5, will: 5}
    natural_armor: 3
    weapons: [shortbow, dagger]
    natural_weapons: [snakes: {on_hit: [poison]}]
    feats: [point_blank_shot, precise_shot, weapon_finesse]
    skills: {bluff: 7}
    specials:
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 2d6}, after: 10}]
      - petrifying_gaze
    actions:
      gaze:
        do: use_special
        using: gaze
        base: 20
        inputs:
          worth: {value: option.control, weight: 2}

  harpy_archer:
    description: A harpy with seven levels of fighter and a frost bow.
    challenge_rating: 11
    type: monstrous_humanoid
    tags: [chaotic, evil, harpy]
    hit_dice: 7d8+7d10
    hp: 103
    speed: 20
    fly: 80
    abilities: {str: 12, dex: 20, con: 14, int: 6, wis: 11, cha: 19}
    base_attack: 14
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 1
    armor: [studded_leather: {enhancement: 3}]
    weapons: [composite_longbow: {enhancement: 1, strength_rating: 1, extra_damage: {cold: 1d6}}]
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats:
      [alertness, improved_critical: composite_longbow, improved_initiative, iron_will, point_blank_shot, rapid_shot,
       weapon_focus: composite_longbow, weapon_specialization: composite_longbow]
    skills: {bluff: 7, listen: 5}
    items:
      [cloak_of_resistance_2, lesser_bracers_of_archery, ring_of_protection_1, potion_of_cats_grace,
       potion_of_cure_moderate_wounds]
    specials:
      - captivating_song: {except: [harpy, deafened], save: {will: negates, dc: 13 + cha_mod}}
      - harpy_thrall
      - manyshot:
          description: One roll at -4 for two arrows at a foe within 30 feet, or at -6 for three.
          variants:
            two: {effects: [{strike: bow, attack: -4, count: 2}]}
            three: {effects: [{strike: bow, attack: -6, count: 3}]}
      - harpy_archer_magic_arrow
      - harpy_archer_cold_iron_arrow
      - harpy_archer_silver_arrow
    triggers:
      - trigger: attack
        requires: moment.using.bow and self.is.cold_iron_arrow_nocked
        affects: self
        effects: [remove: [cold_iron_arrow_nocked], {enchants: {with: bow, tags: [cold_iron]}, ends: attack}]
      - trigger: attack
        requires: moment.using.bow and self.is.silver_arrow_nocked
        affects: self
        effects:
          - remove: [silver_arrow_nocked]
          - {enchants: {with: bow, tags: [silver]}, bonuses: {ranged_damage: -1}, ends: attack}
    actions:
      use_special: {except: [special_arrow]}
      # Choosing an arrow takes no action, so it comes before the shot, however good that is.
      magic_arrow: {do: use_special, using: harpy_archer_magic_arrow, requires: turn.standard_left, rank: 1, base: 100}
      cold_iron_arrow:
        do: use_special
        using: harpy_archer_cold_iron_arrow
        requires: turn.standard_left and (target.tagged.fey or target.tagged.outsider and target.tagged.chaotic)
        rank: 1
        base: 110
      silver_arrow:
        do: use_special
        using: harpy_archer_silver_arrow
        requires: >-
          turn.standard_left and (target.tagged.lycanthrope or target.tagged.vampire
          or target.tagged.outsider and target.tagged.lawful and target.tagged.evil)
        rank: 1
        base: 110

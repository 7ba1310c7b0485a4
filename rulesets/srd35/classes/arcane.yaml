# Open Game Content: see ../LICENSE.md.
#
# A sheet that has no `prepares` or `known` of its own gets the class's `defaults`. A familiar gives its bonus, and stays out of the fight.
classes:
  # Fascinating a foe, and so a suggestion, does not work near a fight.
  bard:
    description: Inspires its allies with music, and casts in light armor.
    hit_die: 6
    full_first_die: true
    base_attack: class_level * 3 / 4
    base_saves: {fort: class_level / 3, ref: 2 + class_level / 2, will: 2 + class_level / 2}
    tags: [bard]
    caster:
      ability: cha
      arcane: true
      spontaneous: true
      per_day:
        1: [2]
        2: [3, 0]
        3: [3, 1]
        4: [3, 2, 0]
        5: [3, 3, 1]
        6: [3, 3, 2]
        7: [3, 3, 2, 0]
        8: [3, 3, 3, 1]
        9: [3, 3, 3, 2]
        10: [3, 3, 3, 2, 0]
        11: [3, 3, 3, 3, 1]
        12: [3, 3, 3, 3, 2]
        13: [3, 3, 3, 3, 2, 0]
        14: [4, 3, 3, 3, 3, 1]
        15: [4, 4, 3, 3, 3, 2]
        16: [4, 4, 4, 3, 3, 2, 0]
        17: [4, 4, 4, 4, 3, 3, 1]
        18: [4, 4, 4, 4, 4, 3, 2]
        19: [4, 4, 4, 4, 4, 4, 3]
        20: [4, 4, 4, 4, 4, 4, 4]
    switches: [casts_in_light_armor]
    specials:
      - bardic_music:
          caster_level: class_level
          variants: {competence: {requires: class_level >= 3 and not (self.is.singing or self.is.in_silence)}}
    by_level:
      1: {defaults: {known: [daze, flare]}}
      2: {defaults: {known: [cure_light_wounds, hideous_laughter]}}
      4: {defaults: {known: [glitterdust, sound_burst]}}
      7: {defaults: {known: [haste, confusion]}}
      9:
        specials:
          - bardic_music:
             variants:
              greatness:
                affects: target
                range: 30
                targets: (class_level - 6) / 3
                effects:    # the temporary hit points go by the subject's Constitution
                  - {temporary_hp: 2d10, plus: -2, rounds: 5, requires: target.con < 10}
                  - {temporary_hp: 2d10, plus: 0, rounds: 5, requires: target.con >= 10 and target.con < 12}
                  - {temporary_hp: 2d10, plus: 2, rounds: 5, requires: target.con >= 12 and target.con < 14}
                  - {temporary_hp: 2d10, plus: 4, rounds: 5, requires: target.con >= 14 and target.con < 16}
                  - {temporary_hp: 2d10, plus: 6, rounds: 5, requires: target.con >= 16 and target.con < 18}
                  - {temporary_hp: 2d10, plus: 8, rounds: 5, requires: target.con >= 18 and target.con < 20}
                  - {temporary_hp: 2d10, plus: 10, rounds: 5, requires: target.con >= 20 and target.con < 22}
                  - {temporary_hp: 2d10, plus: 12, rounds: 5, requires: target.con >= 22 and target.con < 24}
                  - {temporary_hp: 2d10, plus: 14, rounds: 5, requires: target.con >= 24 and target.con < 26}
                  - {temporary_hp: 2d10, plus: 16, rounds: 5, requires: target.con >= 26}
                  - {bonuses: {attack: 2, fort: 1, type: competence, name: inspire greatness}, rounds: 5}
      10: {defaults: {known: [hold_monster, greater_invisibility]}}
      13: {defaults: {known: [greater_heroism, greater_dispel_magic]}}
      15:
        specials:
          - bardic_music:
             variants:
              heroics:
                action: round
                affects: target
                range: 30
                targets: (class_level - 12) / 3
                effects:
                  - helpful: true
                    then:    # so that it does not replace inspired courage
                      effects:
                        - bonuses: [{saves: 4, type: morale, name: inspire heroics}, {ac: 4, type: dodge, name: inspire heroics}]
                          rounds: 5
      16: {defaults: {known: [mass_cure_moderate_wounds, greater_shout]}}

  sorcerer:
    description: Casts the few arcane spells that it knows, from any slot that is high enough.
    hit_die: 4
    full_first_die: true
    base_attack: class_level / 2
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: 2 + class_level / 2}
    caster:
      ability: cha
      arcane: true
      spontaneous: true
      per_day:
        1: [5, 3]
        2: [6, 4]
        3: [6, 5]
        4: [6, 6, 3]
        5: [6, 6, 4]
        6: [6, 6, 5, 3]
        7: [6, 6, 6, 4]
        8: [6, 6, 6, 5, 3]
        9: [6, 6, 6, 6, 4]
        10: [6, 6, 6, 6, 5, 3]
        11: [6, 6, 6, 6, 6, 4]
        12: [6, 6, 6, 6, 6, 5, 3]
        13: [6, 6, 6, 6, 6, 6, 4]
        14: [6, 6, 6, 6, 6, 6, 5, 3]
        15: [6, 6, 6, 6, 6, 6, 6, 4]
        16: [6, 6, 6, 6, 6, 6, 6, 5, 3]
        17: [6, 6, 6, 6, 6, 6, 6, 6, 4]
        18: [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]
        19: [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]
        20: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
    by_level:
      1: {defaults: {known: [ray_of_frost, daze, magic_missile, sleep]}}
      3: {defaults: {known: [mage_armor]}}
      4: {defaults: {known: [scorching_ray]}}
      5: {defaults: {known: [mirror_image]}}
      6: {defaults: {known: [fireball]}}
      7: {defaults: {known: [haste]}}
      8: {defaults: {known: [enervation]}}
      9: {defaults: {known: [greater_invisibility]}}
      10: {defaults: {known: [cone_of_cold]}}
      11: {defaults: {known: [hold_monster]}}
      12: {defaults: {known: [disintegrate]}}
      13: {defaults: {known: [chain_lightning]}}
      14: {defaults: {known: [finger_of_death]}}
      16: {defaults: {known: [horrid_wilting]}}
      18: {defaults: {known: [meteor_swarm]}}
    options: &familiars
      bat: {feats: [alertness], bonuses: [{listen: 3, name: familiar}]}
      rat: {feats: [alertness], bonuses: [{fort: 2, name: familiar}]}
      snake: {feats: [alertness], bonuses: [{bluff: 3, name: familiar}]}
      toad: {feats: [alertness], bonuses: [{hit_points: 3, name: familiar}]}
      weasel: {feats: [alertness], bonuses: [{ref: 2, name: familiar}]}
      cat: {feats: [alertness]}
      hawk: {feats: [alertness]}
      lizard: {feats: [alertness]}
      owl: {feats: [alertness]}
      raven: {feats: [alertness]}

  wizard:
    description: Prepares arcane spells. A specialist lists its school's extra spell of each level under `domain_spells`.
    hit_die: 4
    full_first_die: true
    base_attack: class_level / 2
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: 2 + class_level / 2}
    caster:
      ability: int
      arcane: true
      per_day:
        1: [3, 1]
        2: [4, 2]
        3: [4, 2, 1]
        4: [4, 3, 2]
        5: [4, 3, 2, 1]
        6: [4, 3, 3, 2]
        7: [4, 4, 3, 2, 1]
        8: [4, 4, 3, 3, 2]
        9: [4, 4, 4, 3, 2, 1]
        10: [4, 4, 4, 3, 3, 2]
        11: [4, 4, 4, 4, 3, 2, 1]
        12: [4, 4, 4, 4, 3, 3, 2]
        13: [4, 4, 4, 4, 4, 3, 2, 1]
        14: [4, 4, 4, 4, 4, 3, 3, 2]
        15: [4, 4, 4, 4, 4, 4, 3, 2, 1]
        16: [4, 4, 4, 4, 4, 4, 3, 3, 2]
        17: [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]
        18: [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]
        19: [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]
        20: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    defaults:
      prepares:
        [ray_of_frost, daze, magic_missile, sleep, mage_armor, scorching_ray, glitterdust, mirror_image, fireball, haste, slow,
         enervation, greater_invisibility, confusion, cone_of_cold, hold_monster, disintegrate, chain_lightning,
         finger_of_death, delayed_blast_fireball, horrid_wilting, power_word_stun, meteor_swarm, wail_of_the_banshee]
    options: *familiars

  # Its spells have a cleric's levels, or else their usual ones. A sheet gives `level` for `neutralize_poison` (3) and `heal` (5).
  adept:
    description: An NPC class of lesser divine casters.
    hit_die: 6
    base_attack: class_level / 2
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: 2 + class_level / 2}
    caster:
      ability: wis
      list: cleric
      per_day:
        1: [3, 1]
        2: [3, 1]
        3: [3, 2]
        4: [3, 2, 0]
        5: [3, 2, 1]
        6: [3, 2, 1]
        7: [3, 3, 2]
        8: [3, 3, 2, 0]
        9: [3, 3, 2, 1]
        10: [3, 3, 2, 1]
        11: [3, 3, 3, 2]
        12: [3, 3, 3, 2, 0]
        13: [3, 3, 3, 2, 1]
        14: [3, 3, 3, 2, 1]
        15: [3, 3, 3, 3, 2]
        16: [3, 3, 3, 3, 2, 0]
        17: [3, 3, 3, 3, 2, 1]
        18: [3, 3, 3, 3, 2, 1]
        19: [3, 3, 3, 3, 3, 2]
        20: [3, 3, 3, 3, 3, 2]
    defaults:
      prepares:
        [cure_minor_wounds, touch_of_fatigue, sleep, burning_hands, cure_light_wounds, scorching_ray, web, cure_moderate_wounds,
         lightning_bolt, cure_serious_wounds, wall_of_fire, cure_critical_wounds, baleful_polymorph]
    options: *familiars

# Open Game Content: see ../LICENSE.md.
#
# The rule constants, over those of `engine/rules.yaml`. Any file may change some of them under its own `rules:`.
rules:
  default_type: humanoid

  diagonals: alternating           # 5-10-5; `equal` makes each 5 feet
  five_foot_step: true
  opportunities: all
  flat_footed: true
  basic_actions:
    [full_attack, charge, run, withdraw, bull_rush, coup_de_grace, total_defense, fight_defensively, aid_another,
     stabilize]
  maneuvers: [trip, grapple, disarm, sunder, overrun, feint]
  concentrating: standard
  confirm_criticals: true          # false makes every threat a critical hit

  abilities: true
  saves: {fort: {ability: con}, ref: {ability: dex}, will: {ability: wis}}
  skills:
    balance: {ability: dex, armor_penalty: true}
    bluff: {ability: cha}
    listen: {ability: wis}
    sense_motive: {ability: wis}
    tumble: {ability: dex, armor_penalty: true}

  dead_at: -10                     # hit points
  stabilize_chance: 10%            # each turn, for the dying
  stabilize_dc: 15                 # of a Heal check
  massive_damage: 50               # one blow this big forces a save against death; 0 for never
  massive_damage_dc: 15

  flanking_bonus: 2
  charge_bonus: 2
  aid_bonus: 2
  cover_bonus: 4                   # to AC
  cover_reflex_bonus: 2
  into_melee_penalty: 4
  range_penalty: 2                 # for each full range increment
  defensive_fighting_penalty: 4
  defensive_casting_dc: 15         # before the spell's level

  # Armor and shields of force count against an incorporeal touch, as bonuses of these types.
  bonus_types: [force_armor, force_shield]

  # Switches that need no procedure of the engine's.
  switches:
    deaf:
      bonuses: {listen: -100}
      triggers:
        - trigger: casts
          requires: not moment.using.special
          effects: [{cancel: true, chance: 20%}]

  damage_types:
    [bludgeoning, piercing, slashing, acid, cold, electricity, fire, sonic, force, positive,
     negative, divine, nonlethal, untyped]

  # Words that need no definition to carry them before they can be used.
  tags:
    [adamantine, cold_iron, silver, chaotic, evil, good, lawful, breath, death, disease, fear, gaze, healing,
     mind_affecting, necromancy, paralysis, petrification, poison, polymorph, sleep, potion, scroll, wand,
     epic, gas, harmed_by_light, shuns_light, from_chaotic, from_evil, from_fey, from_good, from_lawful,
     level_0, level_1, level_2, level_3, level_4]

  # What a Medium weapon's dice become one size down and one size up.
  damage_by_size:
    1d2: {smaller: 1, larger: 1d3}
    1d3: {smaller: 1d2, larger: 1d4}
    1d4: {smaller: 1d3, larger: 1d6}
    1d6: {smaller: 1d4, larger: 1d8}
    1d8: {smaller: 1d6, larger: 2d6}
    1d10: {smaller: 1d8, larger: 2d8}
    1d12: {smaller: 1d10, larger: 3d6}
    2d4: {smaller: 1d6, larger: 2d6}
    2d6: {smaller: 1d10, larger: 3d6}
    2d8: {smaller: 2d6, larger: 3d8}
    2d10: {smaller: 2d8, larger: 4d8}
    3d6: {smaller: 2d6, larger: 4d6}
    3d8: {smaller: 2d8, larger: 4d8}
    4d6: {smaller: 3d6, larger: 6d6}
    4d8: {smaller: 3d8, larger: 6d8}
    6d6: {smaller: 4d6, larger: 8d6}
    6d8: {smaller: 4d8, larger: 8d8}

weapons:
  unarmed_strike: {damage: 1d3, type: bludgeoning, grip: light, unarmed: true, nonlethal: true}

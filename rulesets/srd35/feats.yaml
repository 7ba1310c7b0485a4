# Open Game Content: see LICENSE.md.
#
# A feat gives bonuses, or sets a switch that the engine knows. Any creature may take any of them.
feats:
  # Taken for one weapon, as in `weapon_focus: longsword`. A focus can also be for `ray` or `grapple`.
  weapon_focus: {choose: weapon, bonuses: {attack: 1}}
  greater_weapon_focus: {choose: weapon, bonuses: {attack: 1}}
  weapon_specialization: {choose: weapon, bonuses: {damage: 2}}
  greater_weapon_specialization: {choose: weapon, bonuses: {damage: 2}}
  improved_critical: {choose: weapon, switches: [improved_critical]}
  rapid_reload: {choose: weapon, switches: [rapid_reload]}

  # Melee
  power_attack: {prerequisites: {str: 13}, switches: [power_attack]}
  cleave: {prerequisites: {str: 13}, switches: [cleave]}
  great_cleave: {prerequisites: {str: 13}, switches: [great_cleave]}
  combat_expertise: {prerequisites: {int: 13}, switches: [combat_expertise]}
  combat_reflexes: {switches: [combat_reflexes]}
  weapon_finesse: {switches: [weapon_finesse]}
  blind_fight: {switches: [blind_fight]}
  quick_draw: {switches: [quick_draw]}
  multiattack: {switches: [multiattack]}
  improved_unarmed_strike: {switches: [improved_unarmed_strike]}
  two_weapon_fighting: {prerequisites: {dex: 15}, switches: [two_weapon_fighting]}
  improved_two_weapon_fighting: {prerequisites: {dex: 17}, switches: [improved_two_weapon_fighting]}
  greater_two_weapon_fighting: {prerequisites: {dex: 19}, switches: [greater_two_weapon_fighting]}

  # Maneuvers
  improved_trip: {prerequisites: {int: 13}, bonuses: {trip: 4}, switches: [improved_trip]}
  improved_grapple: {prerequisites: {dex: 13}, bonuses: {grapple: 4}, switches: [improved_grapple]}
  improved_disarm: {prerequisites: {int: 13}, bonuses: {disarm: 4}, switches: [improved_disarm]}
  improved_bull_rush: {prerequisites: {str: 13}, bonuses: {bull_rush: 4}, switches: [improved_bull_rush]}
  improved_sunder: {prerequisites: {str: 13}, bonuses: {sunder: 4}, switches: [improved_sunder]}
  improved_overrun: {prerequisites: {str: 13}, bonuses: {overrun: 4}, switches: [improved_overrun]}
  improved_feint: {prerequisites: {int: 13}, switches: [improved_feint]}

  # Striking on the move
  spring_attack: {prerequisites: {dex: 13}, switches: [spring_attack]}
  flyby_attack: {switches: [flyby_attack]}
  hover:
    description: It can stay in one place in the air. The move action to halt, the loss of wing attacks and the cloud of dust are not modelled.
    switches: [hovers]

  # Shooting
  point_blank_shot: {bonuses: {ranged_attack: 1, ranged_damage: 1, within: 30}}
  precise_shot: {switches: [precise_shot]}
  improved_precise_shot: {prerequisites: {dex: 19}, switches: [improved_precise_shot]}
  rapid_shot: {prerequisites: {dex: 13}, switches: [rapid_shot]}
  far_shot: {switches: [far_shot]}

  # Defence and speed
  dodge: {prerequisites: {dex: 13}, switches: [dodge]}
  mobility: {prerequisites: {dex: 13}, bonuses: {ac: 4, type: dodge, against: moving}}
  toughness: {bonuses: {hit_points: 3}}
  great_fortitude: {bonuses: {fort: 2}}
  lightning_reflexes: {bonuses: {ref: 2}}
  iron_will: {bonuses: {will: 2}}
  improved_initiative: {bonuses: {initiative: 4}}
  run: {switches: [run]}

  # Magic. A focus is taken for a school or a special, as in `spell_focus: evocation`.
  combat_casting: {bonuses: {concentration: 4, against: defensively}}
  spell_penetration: {bonuses: {spell_penetration: 2}}
  greater_spell_penetration: {bonuses: {spell_penetration: 2}}
  spell_focus: {choose: tag, bonuses: {save_dc: 1}}
  greater_spell_focus: {choose: tag, bonuses: {save_dc: 1}}
  ability_focus: {choose: tag, bonuses: {save_dc: 2}}

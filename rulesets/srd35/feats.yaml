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
  improved_shield_bash: {switches: [improved_shield_bash]}
  two_weapon_defense:
    prerequisites: {dex: 15}
    unless: [one_weapon]
    bonuses: {ac: 1, type: shield}
    adds: {specials: [two_weapon_guard]}
  stunning_fist: {adds: {specials: [stunning_fist]}}
  whirlwind_attack: {adds: {specials: [whirlwind_attack]}}
  favored_enemy:
    description: A ranger's +2 to weapon damage against a type or a tag. It is listed again for each further 2.
    choose: tag
    bonuses: {damage: 2, except: incorporeal}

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
  shot_on_the_run: {prerequisites: {dex: 13}, switches: [shot_on_the_run]}
  flyby_attack: {switches: [flyby_attack]}
  hover:
    description: It can stay in one place in the air, where it cannot strike with its wings. Any move can end in a halt, and no map has loose dust to raise.
    switches: [hovers]
    triggers:
      - {trigger: attack, requires: moment.using.wing and self.height > 0, effects: [cancel: true]}
  wingover: {description: It turns sharply in the air. Here every flier can.}

  # Shooting
  point_blank_shot: {bonuses: {ranged_attack: 1, ranged_damage: 1, within: 30}}
  precise_shot: {switches: [precise_shot]}
  improved_precise_shot: {prerequisites: {dex: 19}, switches: [improved_precise_shot]}
  rapid_shot: {prerequisites: {dex: 13}, switches: [rapid_shot]}
  manyshot: {description: Two arrows on one roll., adds: {specials: [manyshot]}}
  manyshot_3:
    description: Manyshot for a base attack of 11 to 15, which can also loose three arrows at -6.
    adds: {specials: [manyshot: {variants: {three: &three {effects: [{strike: bow, attack: -6, count: 3}]}}}]}
  manyshot_4:
    description: Manyshot for a base attack of 16 or more, which can also loose four arrows at -8.
    adds: {specials: [manyshot: {variants: {three: *three, four: {effects: [{strike: bow, attack: -8, count: 4}]}}}]}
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
  diehard: {switches: [diehard]}
  endurance: {description: It holds out against long toil and hardship. No fight lasts so long.}
  deflect_arrows:
    description: Once a round, if it is on its guard, it knocks aside a shot that hits it. A giant's rock is too large.
    prerequisites: {dex: 13}
    triggers:
      - trigger: before_damage
        requires: >-
          moment.using.ranged and moment.using.weapon and not (moment.using.rock or moment.using.natural or moment.is_cancelled) and self.has_free_hand
          and not (self.is.flat_footed or self.is.helpless or self.is.stunned or self.is.blinded)
        affects: self
        cooldown: 1
        effects: [cancel: true]

  # Skills
  acrobatic: {bonuses: {tumble: 2}}
  agile: {bonuses: {balance: 2, escape_artist: 2}}
  alertness: {bonuses: {listen: 2}}
  negotiator: {bonuses: {sense_motive: 2}}
  persuasive: {bonuses: {bluff: 2}}
  self_sufficient: {bonuses: {heal: 2}}
  skill_focus_balance: {bonuses: {balance: 3}}
  skill_focus_bluff: {bonuses: {bluff: 3}}
  skill_focus_concentration: {bonuses: {concentration: 3}}
  skill_focus_escape_artist: {bonuses: {escape_artist: 3}}
  skill_focus_heal: {bonuses: {heal: 3}}
  skill_focus_listen: {bonuses: {listen: 3}}
  skill_focus_sense_motive: {bonuses: {sense_motive: 3}}
  skill_focus_tumble: {bonuses: {tumble: 3}}

  # Magic. A focus is taken for a school or a special, as in `spell_focus: evocation`.
  combat_casting: {bonuses: {concentration: 4, against: defensively}}
  spell_penetration: {bonuses: {spell_penetration: 2}}
  greater_spell_penetration: {bonuses: {spell_penetration: 2}}
  spell_focus: {choose: tag, bonuses: {save_dc: 1}}
  greater_spell_focus: {choose: tag, bonuses: {save_dc: 1}}
  ability_focus: {choose: tag, bonuses: {save_dc: 2}}
  augment_summoning:
    description: What it summons has +4 Strength and Constitution.
    triggers: [{trigger: summons, effects: [bonuses: {str: 4, con: 4, type: enhancement}]}]
  improved_turning: {bonuses: {turning_level: 1}}
  extra_turning: {description: It turns the undead four more times., adds: {specials: [turn_undead: {uses: 7 + cha_mod}]}}
  extra_rebuking: {description: Extra Turning for one who rebukes., adds: {specials: [rebuke_undead: {uses: 7 + cha_mod}]}}
  natural_spell: {description: It can cast spells in a wild shape., prerequisites: {wis: 13}}

  # Metamagic, which a spell on the sheet names, as in `fireball: {metamagic: [empower_spell]}`.
  empower_spell: {metamagic: {levels: 2, spell: {empowered: true}}}
  maximize_spell: {metamagic: {levels: 3, spell: {maximized: true}}}
  quicken_spell: {metamagic: {levels: 4, spell: {action: free}}}
  extend_spell: {metamagic: {levels: 1, spell: {extended: true}}}
  enlarge_spell: {metamagic: {levels: 1, spell: {enlarged: true}}}
  widen_spell: {metamagic: {levels: 3, spell: {widened: true}}}
  still_spell: {metamagic: {levels: 1, spell: {gestures: false, tags: [still]}}}
  silent_spell: {metamagic: {levels: 1, spell: {tags: [silent]}}}
  heighten_spell:
    description: "The spell's entry gives its new level, as in `hold_person: {level: 5, metamagic: [heighten_spell]}`."
    metamagic: {levels: 0}

  # Monsters
  awesome_blow: {adds: {specials: [awesome_strike]}}
  improved_natural_armor: {prerequisites: {con: 13}, bonuses: {natural_armor: 1}}
  improved_natural_attack:
    description: The dice of one natural weapon are a step larger. The `damage` in the creature's entry includes that step.
    choose: weapon
  multiweapon_fighting: {prerequisites: {dex: 13}, switches: [two_weapon_fighting]}
  snatch:
    description: A hit with a claw or a bite may also take hold of a smaller foe, at no risk.
    triggers:
      - {trigger: hit, requires: moment.using.claw or moment.using.bite, effects: [maneuver: grapple]}
      - {trigger: hit, requires: moment.is_held and moment.using.bite and not target.is.snatched, effects: [condition: in_jaws]}
      - {trigger: hit, requires: moment.is_held and moment.using.claw and not target.is.snatched, effects: [condition: snatched]}
  empower_spell_like_ability:
    description: "Three uses a day of one ability are empowered. Its entry gives them, as in `fireball: {count: 3, empowered: true}`."
    choose: tag
  quicken_spell_like_ability:
    description: "Three uses a day of one ability take no action. Its entry gives them, as in `fireball: {count: 3, action: free}`."
    choose: tag

# Open Game Content: see ../LICENSE.md.
classes:
  paladin:
    description: A holy warrior who smites, heals by touch, and from level 4 casts a few spells.
    hit_die: 10
    full_first_die: true
    base_attack: class_level
    base_saves: {fort: 2 + class_level / 2, ref: class_level / 3, will: class_level / 3}
    caster:
      ability: wis
      level: class_level / 2
      per_day:
        4: [none, 0]
        5: [none, 0]
        6: [none, 1]
        7: [none, 1]
        8: [none, 1, 0]
        9: [none, 1, 0]
        10: [none, 1, 1]
        11: [none, 1, 1, 0]
        12: [none, 1, 1, 1]
        13: [none, 1, 1, 1]
        14: [none, 2, 1, 1, 0]
        15: [none, 2, 1, 1, 1]
        16: [none, 2, 2, 1, 1]
        17: [none, 2, 2, 2, 1]
        18: [none, 3, 2, 2, 1]
        19: [none, 3, 3, 3, 2]
        20: [none, 3, 3, 3, 3]
    tags: [good, lawful]
    specials: [smite_evil: {caster_level: class_level}]
    defaults:
      prepares:
        [divine_favor, bless, bulls_strength, prayer, cure_moderate_wounds, holy_sword, cure_serious_wounds]
    by_level:
      2:
        bonuses: [{saves: "max(cha_mod, 0)", name: divine grace}]
        specials: [lay_on_hands: {caster_level: class_level}]
      3:
        immunities: [fear, disease]
        specials: [aura_of_courage]
      4: {specials: [turn_undead: {caster_level: class_level - 3}]}

  # A sheet lists `favored_enemy` once for each 2 points: once at level 1, and twice more at each fifth level.
  ranger:
    description: A hunter with favored enemies, and from level 4 a few spells. Its combat style and its companion are options.
    hit_die: 8
    full_first_die: true
    base_attack: class_level
    base_saves: {fort: 2 + class_level / 2, ref: 2 + class_level / 2, will: class_level / 3}
    caster:
      ability: wis
      level: class_level / 2
      per_day:
        4: [none, 0]
        5: [none, 0]
        6: [none, 1]
        7: [none, 1]
        8: [none, 1, 0]
        9: [none, 1, 0]
        10: [none, 1, 1]
        11: [none, 1, 1, 0]
        12: [none, 1, 1, 1]
        13: [none, 1, 1, 1]
        14: [none, 2, 1, 1, 0]
        15: [none, 2, 1, 1, 1]
        16: [none, 2, 2, 1, 1]
        17: [none, 2, 2, 2, 1]
        18: [none, 3, 2, 2, 1]
        19: [none, 3, 3, 3, 2]
        20: [none, 3, 3, 3, 3]
    defaults:
      prepares: [entangle, longstrider, cats_grace, barkskin, cure_moderate_wounds, cure_serious_wounds]
    by_level:
      3: {feats: [endurance]}
      9: {specials: [evasion]}
    options:
      archery:
        by_level:
          2: {specials: [combat_style: {switches: [rapid_shot]}]}
          6:
            specials:
              - manyshot: {requires: self.wields.bow and not (self.tagged.medium_armor or self.tagged.heavy_armor)}
          11:
            specials:
              - combat_style: {switches: [rapid_shot, improved_precise_shot]}
              - manyshot: {variants: {three: {effects: [{strike: bow, attack: -6, count: 3}]}}}
          16: {specials: [manyshot: {variants: {four: {effects: [{strike: bow, attack: -8, count: 4}]}}}]}
      two_weapon_combat:
        by_level:
          2: {specials: [combat_style: {switches: [two_weapon_fighting]}]}
          6: {specials: [combat_style: {switches: [two_weapon_fighting, improved_two_weapon_fighting]}]}
          11: {specials: [combat_style: {switches: [two_weapon_fighting, improved_two_weapon_fighting, greater_two_weapon_fighting]}]}
      wolf:
        by_level:
          4: {set: {companions: [wolf_companion_1]}}
          6: {set: {companions: [wolf_companion_3]}}
          12: {set: {companions: [wolf_companion_6]}}
          18: {set: {companions: [wolf_companion_9]}}
      eagle:
        by_level:
          4: {set: {companions: [eagle_companion_1]}}
          6: {set: {companions: [eagle_companion_3]}}
          12: {set: {companions: [eagle_companion_6]}}
          18: {set: {companions: [eagle_companion_9]}}
      ape:
        by_level:
          8: {set: {companions: [ape_companion_1]}}
          12: {set: {companions: [ape_companion_3]}}
          18: {set: {companions: [ape_companion_6]}}
      black_bear:
        by_level:
          8: {set: {companions: [black_bear_companion_1]}}
          12: {set: {companions: [black_bear_companion_3]}}
          18: {set: {companions: [black_bear_companion_6]}}
      leopard:
        by_level:
          8: {set: {companions: [leopard_companion_1]}}
          12: {set: {companions: [leopard_companion_3]}}
          18: {set: {companions: [leopard_companion_6]}}
      brown_bear:
        by_level:
          14: {set: {companions: [brown_bear_companion_1]}}
          18: {set: {companions: [brown_bear_companion_3]}}
      dire_wolf:
        by_level:
          14: {set: {companions: [dire_wolf_companion_1]}}
          18: {set: {companions: [dire_wolf_companion_3]}}
      tiger:
        by_level:
          14: {set: {companions: [tiger_companion_1]}}
          18: {set: {companions: [tiger_companion_3]}}

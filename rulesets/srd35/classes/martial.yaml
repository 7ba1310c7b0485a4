# Open Game Content: see ../LICENSE.md.
#
# The classes that cast no spells. Feats of a character's own choice, bonus feats too, go on its sheet.
classes:
  barbarian:
    description: A fast warrior who rages.
    hit_die: 12
    full_first_die: true
    base_attack: class_level
    base_saves: {fort: 2 + class_level / 2, ref: class_level / 3, will: class_level / 3}
    specials: [rage, fast_movement]
    by_level:
      2: {specials: [uncanny_dodge], bonuses: [unflankable_below: class_level]}
      5: {replaces: [uncanny_dodge], specials: [improved_uncanny_dodge: {bonuses: {unflankable_below: 4}}]}
      7: {damage_reduction: [amount: (class_level - 4) / 3]}
      11:
        specials:
          - rage:
              description: Once a fight, +6 Strength and Constitution, +3 Will and -2 AC, no spells, and then fatigue.
              effects:
                - bonuses: [{str: 6, con: 6, ac: -2}, {will: 3, type: morale}]
                  switches: [no_casting]
                  rounds: max(6 + con_mod, 1)
                  helpful: true
                - {condition: fatigued, after: "max(6 + con_mod, 1)"}
      14:
        specials:
          - rage:
              description: Once a fight, +6 Strength and Constitution, +3 Will and 4 more against enchantments, -2 AC, no spells, and then fatigue.
              effects:
                - bonuses: [{str: 6, con: 6, ac: -2}, {will: 3, type: morale}, {will: 4, against: enchantment, name: indomitable will}]
                  switches: [no_casting]
                  rounds: max(6 + con_mod, 1)
                  helpful: true
                - {condition: fatigued, after: "max(6 + con_mod, 1)"}
      17:
        specials:
          - rage:
              description: Once a fight, +6 Strength and Constitution, +3 Will and 4 more against enchantments, -2 AC, and no spells.
              effects:
                - bonuses: [{str: 6, con: 6, ac: -2}, {will: 3, type: morale}, {will: 4, against: enchantment, name: indomitable will}]
                  switches: [no_casting]
                  rounds: max(6 + con_mod, 1)
                  helpful: true
      20:
        specials:
          - rage:
              description: Once a fight, +8 Strength and Constitution, +4 Will and 4 more against enchantments, -2 AC, and no spells.
              effects:
                - bonuses: [{str: 8, con: 8, ac: -2}, {will: 4, type: morale}, {will: 4, against: enchantment, name: indomitable will}]
                  switches: [no_casting]
                  rounds: max(7 + con_mod, 1)
                  helpful: true

  fighter:
    description: A warrior with a bonus feat at level 1 and at each even level.
    hit_die: 10
    full_first_die: true
    base_attack: class_level
    base_saves: {fort: 2 + class_level / 2, ref: class_level / 3, will: class_level / 3}

  monk:
    description: Fights unarmed and unarmored, with a flurry of blows.
    hit_die: 8
    full_first_die: true
    base_attack: class_level * 3 / 4
    base_saves: {fort: 2 + class_level / 2, ref: 2 + class_level / 2, will: 2 + class_level / 2}
    tags: [lawful, monk]
    feats: [improved_unarmed_strike]
    specials:
      - stunning_fist: {uses: class_level + (hit_dice - class_level) / 4}
      - monk_agility:
          bonuses:
            - {ac: "max(wis_mod, 0) + class_level / 5"}
            - type: enhancement
              land_speed: >-
                10 * ((class_level >= 3) + (class_level >= 6) + (class_level >= 9) + (class_level >= 12)
                + (class_level >= 15) + (class_level >= 18))
          triggers:
            - trigger: while
              requires: self.is.helpless
              affects: self
              effects: [bonuses: {ac: "0 - max(wis_mod, 0) - (class_level >= 5) - (class_level >= 10) - (class_level >= 15) - (class_level >= 20)", name: helpless monk}]
    flurry:
      with: monk_weapon
      extra: 1 + (class_level >= 11)
      penalty: (class_level < 5) + (class_level < 9)
      unless: [armored, shielded]
    by_level:
      1:
        weapons: [unarmed_strike: {damage: 1d6, tags: [monk_weapon]}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 1d4}]}
          large: {weapons: [unarmed_strike: {damage: 1d8}]}
      2: {specials: [evasion]}
      3: {bonuses: [{saves: 2, against: enchantment, name: still mind}]}
      4:
        weapons: [unarmed_strike: {damage: 1d8, tags: [magic]}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 1d6}]}
          large: {weapons: [unarmed_strike: {damage: 2d6}]}
      7: {specials: [wholeness_of_body: {caster_level: class_level}]}
      8:
        weapons: [unarmed_strike: {damage: 1d10}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 1d8}]}
          large: {weapons: [unarmed_strike: {damage: 2d8}]}
      9:
        replaces: [evasion]
        specials: [improved_evasion]
      10: {weapons: [unarmed_strike: {tags: [magic, lawful]}]}
      11:
        immunities: [poison]
      12:
        weapons: [unarmed_strike: {damage: 2d6}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 1d10}]}
          large: {weapons: [unarmed_strike: {damage: 3d6}]}
        specials: [abundant_step: {caster_level: class_level / 2}]
      13: {spell_resistance: class_level + 10}
      15:
        specials: [quivering_palm: {caster_level: class_level}]
      16:
        weapons: [unarmed_strike: {damage: 2d8, tags: [magic, lawful, adamantine]}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 2d6}]}
          large: {weapons: [unarmed_strike: {damage: 3d8}]}
      19: {specials: [empty_body: {caster_level: class_level}]}
      20:
        weapons: [unarmed_strike: {damage: 2d10}]
        by_size:
          small: {weapons: [unarmed_strike: {damage: 2d8}]}
          large: {weapons: [unarmed_strike: {damage: 4d8}]}
        set: {type: outsider}
        tags: [hands]
        damage_reduction: [{amount: 10, except: [magic]}]
    options:
      improved_grapple:
        description: Its first bonus feat is this, and not Stunning Fist.
        replaces: [stunning_fist]
        feats: [improved_grapple]

  rogue:
    description: Strikes where a foe is open. Its special abilities, from level 10, are options.
    hit_die: 6
    full_first_die: true
    base_attack: class_level * 3 / 4
    base_saves: {fort: class_level / 3, ref: 2 + class_level / 2, will: class_level / 3}
    bonuses: [flanking_level: class_level]
    by_level:
      1: {add: {sneak_attack: 1d6}}
      2: {specials: [evasion]}
      3: {add: {sneak_attack: 1d6}}
      4: {specials: [uncanny_dodge], bonuses: [unflankable_below: class_level]}
      5: {add: {sneak_attack: 1d6}}
      7: {add: {sneak_attack: 1d6}}
      8: {replaces: [uncanny_dodge], specials: [improved_uncanny_dodge: {bonuses: {unflankable_below: 4}}]}
      9: {add: {sneak_attack: 1d6}}
      11: {add: {sneak_attack: 1d6}}
      13: {add: {sneak_attack: 1d6}}
      15: {add: {sneak_attack: 1d6}}
      17: {add: {sneak_attack: 1d6}}
      19: {add: {sneak_attack: 1d6}}
    options:
      crippling_strike: {specials: [crippling_strike]}
      defensive_roll: {specials: [defensive_roll]}
      improved_evasion: {replaces: [evasion], specials: [improved_evasion]}
      opportunist: {specials: [opportunist]}
      slippery_mind: {specials: [slippery_mind]}

  aristocrat:
    description: An NPC class of nobles.
    hit_die: 8
    base_attack: class_level * 3 / 4
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: 2 + class_level / 2}

  commoner:
    description: An NPC class of ordinary folk.
    hit_die: 4
    base_attack: class_level / 2
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: class_level / 3}

  expert:
    description: An NPC class of the skilled.
    hit_die: 6
    base_attack: class_level * 3 / 4
    base_saves: {fort: class_level / 3, ref: class_level / 3, will: 2 + class_level / 2}

  warrior:
    description: An NPC class of soldiers.
    hit_die: 8
    base_attack: class_level
    base_saves: {fort: 2 + class_level / 2, ref: class_level / 3, will: class_level / 3}

# Open Game Content: see ../LICENSE.md.
#
# What true dragons have in common, and the abilities of single colors. Each color has a file of its own.
# The SRD leaves feats and known spells open. No feat here changes a figure in its tables by age, and every
# known spell is without `gestures`, as a dragon can cast in a grapple.
races:
  true_dragon:
    description: A true dragon's attacks by size, and its base figures, skills and feats by Hit Dice.
    type: dragon
    senses: {blindsense: 60}
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    actions:
      bear_down: {do: grapple, using: pin, requires: self.size >= huge and target.size + 3 <= self.size and action.uses < 2, rank: 1, base: 60}
    defaults: {feats: [multiattack]}
    by_size:
      tiny: {natural_weapons: [bite: {damage: 1d4, reach: 5}, claw: {damage: 1d3, count: 2}]}
      small: {natural_weapons: [bite: {damage: 1d6}, claw: {damage: 1d4, count: 2}]}
      medium: {natural_weapons: [bite: {damage: 1d8}, claw: {damage: 1d6, count: 2}, wing: {damage: 1d4, count: 2}]}
      large:
        reach: 5
        natural_weapons:
          - bite: {damage: 2d6, reach: 10}
          - claw: {damage: 1d8, count: 2}
          - wing: {damage: 1d6, count: 2}
          - tail_slap: {damage: 1d8, strength: 1.5}
      huge:
        reach: 10
        natural_weapons:
          - bite: {damage: 2d8, reach: 15}
          - claw: {damage: 2d6, count: 2}
          - wing: {damage: 1d8, count: 2}
          - tail_slap: {damage: 2d6, strength: 1.5}
        specials: [crush, keep_crushing]
      gargantuan:
        reach: 15
        natural_weapons:
          - bite: {damage: 4d6, reach: 20}
          - claw: {damage: 2d8, count: 2}
          - wing: {damage: 2d6, count: 2}
          - tail_slap: {damage: 2d8, strength: 1.5}
        specials:
          - crush: {max_size: medium, effects: [&gargantuan {damage: 4d6, strength: 1.5, type: bludgeoning, physical: true}, pin: true]}
          - keep_crushing: {requires: moment.using.pin and target.size <= medium, effects: [*gargantuan]}
          - tail_sweep
      colossal:
        reach: 20
        natural_weapons:
          - bite: {damage: 4d8, reach: 30}
          - claw: {damage: 4d6, count: 2}
          - wing: {damage: 2d8, count: 2}
          - tail_slap: {damage: 4d6, strength: 1.5}
        specials:
          - crush: {max_size: large, effects: [&colossal {damage: 4d8, strength: 1.5, type: bludgeoning, physical: true}, pin: true]}
          - keep_crushing: {requires: moment.using.pin and target.size <= large, effects: [*colossal]}
          - tail_sweep: {affects: {half_circle: 40}, max_size: medium, effects: [{<<: *colossal, damage: 2d8}]}
    by_level:
      3:
        defaults: {base_attack: 3, base_saves: {fort: 3, ref: 3, will: 3}, natural_armor: 2, skills: {listen: 6, concentration: 6},
                   feats: [blind_fight]}
      4:
        defaults: {base_attack: 4, base_saves: {fort: 4, ref: 4, will: 4}, natural_armor: 3, skills: {listen: 7, concentration: 7}}
      5:
        defaults: {base_attack: 5, base_saves: {fort: 4, ref: 4, will: 4}, natural_armor: 4, skills: {listen: 8, concentration: 8}}
      6:
        defaults: {base_attack: 6, base_saves: {fort: 5, ref: 5, will: 5}, natural_armor: 5, skills: {listen: 9, concentration: 9},
                   feats: [power_attack]}
      7:
        defaults: {base_attack: 7, base_saves: {fort: 5, ref: 5, will: 5}, natural_armor: 6, skills: {listen: 10, concentration: 10}}
      8:
        defaults: {base_attack: 8, base_saves: {fort: 6, ref: 6, will: 6}, natural_armor: 7, skills: {listen: 11, concentration: 11}}
      9:
        defaults: {base_attack: 9, base_saves: {fort: 6, ref: 6, will: 6}, natural_armor: 8, skills: {listen: 12, concentration: 12},
                   feats: [cleave]}
      10:
        defaults: {base_attack: 10, base_saves: {fort: 7, ref: 7, will: 7}, natural_armor: 9, skills: {listen: 13, concentration: 13}}
      11:
        defaults: {base_attack: 11, base_saves: {fort: 7, ref: 7, will: 7}, natural_armor: 10, skills: {listen: 14, concentration: 14}}
      12:
        defaults: {base_attack: 12, base_saves: {fort: 8, ref: 8, will: 8}, natural_armor: 11, skills: {listen: 15, concentration: 15},
                   feats: [flyby_attack]}
      13:
        defaults: {base_attack: 13, base_saves: {fort: 8, ref: 8, will: 8}, natural_armor: 12, skills: {listen: 16, concentration: 16}}
      14:
        defaults: {base_attack: 14, base_saves: {fort: 9, ref: 9, will: 9}, natural_armor: 13, skills: {listen: 17, concentration: 17}}
      15:
        defaults: {base_attack: 15, base_saves: {fort: 9, ref: 9, will: 9}, natural_armor: 14, skills: {listen: 18, concentration: 18},
                   feats: [great_cleave]}
      16:
        defaults: {base_attack: 16, base_saves: {fort: 10, ref: 10, will: 10}, natural_armor: 15, skills: {listen: 19, concentration: 19}}
      17:
        defaults: {base_attack: 17, base_saves: {fort: 10, ref: 10, will: 10}, natural_armor: 16, skills: {listen: 20, concentration: 20}}
      18:
        defaults: {base_attack: 18, base_saves: {fort: 11, ref: 11, will: 11}, natural_armor: 17, skills: {listen: 21, concentration: 21},
                   feats: [combat_casting]}
      19:
        defaults: {base_attack: 19, base_saves: {fort: 11, ref: 11, will: 11}, natural_armor: 18, skills: {listen: 22, concentration: 22}}
      20:
        defaults: {base_attack: 20, base_saves: {fort: 12, ref: 12, will: 12}, natural_armor: 19, skills: {listen: 23, concentration: 23}}
      21:
        defaults: {base_attack: 21, base_saves: {fort: 12, ref: 12, will: 12}, natural_armor: 20, skills: {listen: 24, concentration: 24},
                   feats: [spell_penetration]}
      22:
        defaults: {base_attack: 22, base_saves: {fort: 13, ref: 13, will: 13}, natural_armor: 21, skills: {listen: 25, concentration: 25}}
      23:
        defaults: {base_attack: 23, base_saves: {fort: 13, ref: 13, will: 13}, natural_armor: 22, skills: {listen: 26, concentration: 26}}
      24:
        defaults: {base_attack: 24, base_saves: {fort: 14, ref: 14, will: 14}, natural_armor: 23, skills: {listen: 27, concentration: 27},
                   feats: [improved_critical: bite]}
      25:
        defaults: {base_attack: 25, base_saves: {fort: 14, ref: 14, will: 14}, natural_armor: 24, skills: {listen: 28, concentration: 28}}
      26:
        defaults: {base_attack: 26, base_saves: {fort: 15, ref: 15, will: 15}, natural_armor: 25, skills: {listen: 29, concentration: 29}}
      27:
        defaults: {base_attack: 27, base_saves: {fort: 15, ref: 15, will: 15}, natural_armor: 26, skills: {listen: 30, concentration: 30},
                   feats: [greater_spell_penetration]}
      28:
        defaults: {base_attack: 28, base_saves: {fort: 16, ref: 16, will: 16}, natural_armor: 27, skills: {listen: 31, concentration: 31}}
      29:
        defaults: {base_attack: 29, base_saves: {fort: 16, ref: 16, will: 16}, natural_armor: 28, skills: {listen: 32, concentration: 32}}
      30:
        defaults: {base_attack: 30, base_saves: {fort: 17, ref: 17, will: 17}, natural_armor: 29, skills: {listen: 33, concentration: 33},
                   feats: [improved_critical: claw]}
      31:
        defaults: {base_attack: 31, base_saves: {fort: 17, ref: 17, will: 17}, natural_armor: 30, skills: {listen: 34, concentration: 34}}
      32:
        defaults: {base_attack: 32, base_saves: {fort: 18, ref: 18, will: 18}, natural_armor: 31, skills: {listen: 35, concentration: 35}}
      33:
        defaults: {base_attack: 33, base_saves: {fort: 18, ref: 18, will: 18}, natural_armor: 32, skills: {listen: 36, concentration: 36},
                   feats: [improved_critical: wing]}
      34:
        defaults: {base_attack: 34, base_saves: {fort: 19, ref: 19, will: 19}, natural_armor: 33, skills: {listen: 37, concentration: 37}}
      35:
        defaults: {base_attack: 35, base_saves: {fort: 19, ref: 19, will: 19}, natural_armor: 34, skills: {listen: 38, concentration: 38}}
      36:
        defaults: {base_attack: 36, base_saves: {fort: 20, ref: 20, will: 20}, natural_armor: 35, skills: {listen: 39, concentration: 39},
                   feats: [spell_focus: evocation]}
      37:
        defaults: {base_attack: 37, base_saves: {fort: 20, ref: 20, will: 20}, natural_armor: 36, skills: {listen: 40, concentration: 40}}
      38:
        defaults: {base_attack: 38, base_saves: {fort: 21, ref: 21, will: 21}, natural_armor: 37, skills: {listen: 41, concentration: 41}}
      39:
        defaults: {base_attack: 39, base_saves: {fort: 21, ref: 21, will: 21}, natural_armor: 38, skills: {listen: 42, concentration: 42},
                   feats: [greater_spell_focus: evocation]}
      40:
        defaults: {base_attack: 40, base_saves: {fort: 22, ref: 22, will: 22}, natural_armor: 39, skills: {listen: 43, concentration: 43}}
      41:
        defaults: {base_attack: 41, base_saves: {fort: 22, ref: 22, will: 22}, natural_armor: 40, skills: {listen: 44, concentration: 44}}

specials:
  tail_sweep:
    description: Its tail strikes all much smaller creatures on one side of it. The figures are a Gargantuan dragon's.
    affects: {half_circle: 30}
    max_size: small
    save: {ref: half}
    effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]

  # The breaths of metallic dragons, with the figures of a wyrmling. All of one creature's breaths recharge together.
  fire_line_breath:
    description: A line of flame.
    tags: [breath, fire]
    affects: {line: 30}
    recharge: 1d4
    save: {ref: half}
    effects: [{damage: 1d6, type: fire}]
  sleep_breath:
    description: A cone of gas that puts creatures of any Hit Dice to sleep.
    tags: [breath, mind_affecting, sleep, gas]
    affects: {cone: 15}
    only: [living]
    recharge: 1d4
    save: {will: negates}
    effects: [{condition: asleep, rounds: 1d6+1, ends: damage, wakes: true}]
  repulsion_breath:
    description: A cone of gas that makes creatures move away and do nothing else.
    tags: [breath, compulsion, enchantment, mind_affecting, gas]
    affects: {cone: 20}
    recharge: 1d4
    save: {will: negates}
    effects: [{condition: repelled_by_gas, rounds: 1d6+1}]
  slow_breath:
    description: A cone of gas that slows.
    tags: [breath, gas]
    affects: {cone: 15}
    recharge: 1d4
    save: {fort: negates}
    effects: [{condition: slowed, rounds: 1d6+1}]
  weakening_breath:
    description: A cone of gas that saps Strength.
    tags: [breath, gas]
    affects: {cone: 30}
    recharge: 1d4
    save: {fort: negates}
    effects: [ability_damage: {str: 1}]
  paralyzing_breath:
    description: A cone of gas that paralyzes.
    tags: [breath, paralysis, gas]
    affects: {cone: 20}
    recharge: 1d4
    save: {fort: negates}
    effects: [{condition: paralyzed, rounds: 1d6+1}]

  silver_dragon_feather_fall:
    description: Once in a fight it takes no damage from a fall.
    trigger: before_damage
    # A fall counts as damage from itself, with no weapon or power.
    requires: >-
      target.is_self and not (moment.using.weapon or moment.using.spell or moment.using.special or moment.is_cancelled or self.is.unconscious)
    affects: self
    cooldown: 1000
    effects: [cancel: true]
  silver_dragon_second_feather_fall: {extends: silver_dragon_feather_fall, description: The day's other use of feather fall.}

conditions:
  repelled_by_gas:
    description: Moves away from a bronze dragon, and uses no item or special even if it is cornered.
    includes: [running_away]
    switches: [no_items, no_specials]

# The spell-like abilities that are not among the SRD's spells.
spells:
  destroy_water:
    description: Ruins the potions that one creature carries. One save stands for them all.
    level: 1
    affects: target
    range: close
    save: {will: negates, dc: 10 + hit_dice / 2 + cha_mod}
    effects: [{immunities: [potion], instant: true, helpful: false}]
  corrupt_water:
    extends: destroy_water
    description: Fouls the potions that one creature carries. One save stands for them all.
    range: 180
  charm_reptiles:
    extends: mass_charm_monster
    description: Charms reptiles that are animals, of up to 2 Hit Dice a level in all, or one of any Hit Dice.
    level: 1
    classes: null
    only: [animal, enemies]
    effects:
      - condition: charmed
        ends: damage
        requires: &reptile >-
          target.tagged.lizard or target.tagged.monitor_lizard or target.tagged.crocodile or target.tagged.giant_crocodile
          or target.tagged.constrictor_snake or target.tagged.giant_constrictor_snake or target.tagged.tiny_viper
          or target.tagged.small_viper or target.tagged.medium_viper or target.tagged.large_viper or target.tagged.huge_viper
          or target.tagged.deinonychus or target.tagged.elasmosaurus or target.tagged.megaraptor
          or target.tagged.triceratops or target.tagged.tyrannosaurus
      - triggers: [{trigger: targeted, only: enemies, effects: [then: {affects: self, effects: [remove: [charm_reptiles]]}]}]
        ends: damage
        helpful: false
        requires: *reptile
  freezing_fog:
    description: A solid fog that leaves the floor as slippery as grease does, for all but white dragons.
    level: 5
    tags: [conjuration]
    affects: {spread: 20}
    range: medium
    save: {ref: negates}
    effects:
      - {condition: prone, instant: true, except: [airborne, icewalker]}
      - zone:
          fog: true
          height: 20
          condition: in_solid_fog
          triggers:
            - {trigger: shot_through, requires: moment.using.weapon, effects: [cancel: true]}
            - trigger: each_round
              except: &sure_footed [prone, airborne, icewalker]
              save: {ref: negates}
              effects: [&slips {condition: prone, instant: true}]
            - trigger: enter
              except: *sure_footed
              save: {balance: negates, dc: 10}
              effects: [cancel: true, {<<: *slips, failed_by: 5}]
            - {trigger: enter, requires: moment.is_cancelled, except: *sure_footed, save: {ref: negates}, effects: [*slips]}
        rounds: 10 * caster_level
  summon_djinni:
    description: Brings one djinni for a round a level.
    level: 7
    tags: [conjuration, summoning, air, chaotic, good]
    action: round
    affects: place
    range: close
    effects: [{summon: djinni, rounds: caster_level}]
  transmute_rock_or_mud:
    extends: transmute_rock_to_mud
    description: Transmute rock to mud, or its reverse.
    classes: null
    variants:
      harden:
        affects: {burst: 20}
        only: in_mud
        save: {ref: negates}
        dispels: [transmute_rock_to_mud, transmute_rock_or_mud]
        effects: [{condition: set_in_rock, requires: not target.can_fly}]
  luck_bonus:
    description: A gold dragon, and the good within 10 feet for each of its age categories, have +1 on saves and checks.
    level: 2
    effects:
      - &lucky {bonuses: {saves: 1, checks: 1, type: luck}}
      - triggers:
          - {trigger: while, affects: {aura: 120}, requires: moment.distance <= 10 * (self.hit_dice - 5) / 3, only: good, effects: [*lucky]}
        helpful: true

archetypes:
  metallic_dragon:
    extends: dragon
    description: A dragon that weighs its gas against the breath that does damage.
    actions:
      breathe: {inputs: {control: {value: option.control, weight: 0.4}}}
      bring_luck: {do: use_special, using: luck_bonus, requires: allies.standing > 1 and self.threatened_by == 0, base: 300}

# Open Game Content: see ../LICENSE.md.
#
# Formians, which are taken to be within reach of their queen's mind.
conditions:
  formian_labouring:
    description: Gives its round to the workers' cure.
    switches: [no_actions]
  formian_thrall:
    description: Is dominated by a taskmaster.
  has_one_thrall: {description: Dominates a creature besides the one that it came with.}
  has_two_thralls: {description: Dominates two creatures besides the one that it came with.}
  has_three_thralls: {description: Dominates as many creatures as it can.}

specials:
  formian_traits:
    description: What all formians shrug off, and their hive mind. None is flat-footed unless all are.
    immunities: [poison, petrification, petrified, cold]
    resistances: {electricity: 10, fire: 10, sonic: 10}
    strikes_as: [lawful]
    bonuses: {stability: 4, name: four legs}
    triggers:
      - trigger: while
        requires: not (self.is.flat_footed or self.is.helpless)
        affects: {aura: 1000}
        only: [allies, formian]
        except: [self]
        effects: [immunities: [flat_footed]]
  formian_hive_guard:
    description: While it is not flanked, no formian of its side is.
    trigger: while
    requires: not (moment.is_flanked or self.is.helpless)
    affects: {aura: 1000}
    only: [allies, formian]
    except: [self]
    effects: [switches: [unflankable]]
  formian_dominate:
    description: >-
      A creature of up to Large size may fight for it, and it holds four at most. Being turned on its own side gives the
      subject one more save, at +2.
    tags: [enchantment, compulsion, mind_affecting, dominate_monster, dominate_person]
    caster_level: 10
    requires: not self.is.has_three_thralls
    once: saved
    affects: target
    range: close
    except: [formian_thrall]
    max_size: large
    save: {will: negates, ability: cha}
    effects:
      - control: true
      - rounds: 1
        helpful: false
        triggers:
          - trigger: turn_start
            tags: [enchantment, compulsion, mind_affecting]
            save: {will: partial, dc: 17}
            bonuses: {saves: 2}
            effects: [{remove: [formian_dominate], when: saved, helpful: false}]
      - condition: formian_thrall
  formian_thrall_count:
    description: It counts those whom it dominates as its turn starts.
    triggers:
      - {trigger: turn_start, effects: [remove: [has_one_thrall, has_two_thralls, has_three_thralls]]}
      - trigger: turn_start
        affects: {aura: 1000}
        only: [formian_thrall]
        effects:
          - {condition: has_three_thralls, to_user: true, requires: self.is.has_two_thralls}
          - {condition: has_two_thralls, to_user: true, requires: self.is.has_one_thrall}
          - {condition: has_one_thrall, to_user: true}

spells:
  formian_workers_cure:
    description: Eight workers each give a full round, and one of them then cures serious wounds.
    level: 3
    tags: [conjuration, healing]
    variants:
      gather:
        action: full_round
        affects: {aura: 30}
        only: [own_kind, allies]
        except: [self, formian_labouring, helpless, stunned]
        min_subjects: 7
        targets: 7
        effects: [{condition: formian_labouring, rounds: 1, helpful: true}, {allows: 1, rounds: 1, to_user: true}]
      cure:
        follow_up: true
        action: free
        affects: touch
        only: [living]
        effects: [{heal: 3d8, plus: caster_level}]

creatures:
  formian_worker:
    description: A small ant-centaur of the planes of law. Eight together can heal a wound.
    challenge_rating: 1/2
    size: small
    type: outsider
    tags: [formian, lawful, extraplanar]
    hit_dice: 1d8
    speed: 40
    abilities: {str: 13, dex: 14, con: 13, int: 6, cha: 9}
    base_attack: 1
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_armor: 4
    skills: {listen: 4}
    natural_weapons: [bite: {damage: 1d4}]
    specials: [formian_traits, formian_hive_guard]
    spell_like: {caster_level: 7, at_will: [formian_workers_cure]}
    actions:
      gather:
        do: use_special
        using: formian_workers_cure
        requires: not option.is_free and self.hp_fraction < 50% and self.threatened_by == 0
        base: 100

  formian_warrior:
    description: A soldier of the hive, whose sting saps Strength.
    challenge_rating: 3
    type: outsider
    tags: [formian, lawful, extraplanar]
    hit_dice: 4d8
    speed: 40
    abilities: {str: 17, dex: 16, con: 14, wis: 12, cha: 11}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 5
    skills: {listen: 7, tumble: 9}
    natural_weapons: [sting: {damage: 2d4, on_hit: [poison]}, claw: {damage: 1d6, count: 2}, bite: {damage: 1d4}]
    feats: [dodge, multiattack]
    specials:
      - formian_traits
      - formian_hive_guard
      - poison: &saps_strength {effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 1d6}, after: 10}]}
    spell_resistance: 18

  formian_taskmaster:
    description: A formian that dominates other creatures. It comes with an owlbear.
    challenge_rating: 7
    type: outsider
    tags: [formian, lawful, extraplanar]
    hit_dice: 6d8
    speed: 40
    abilities: {str: 18, dex: 16, con: 14, int: 11, wis: 16, cha: 19}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    skills: {listen: 9, sense_motive: 9}
    natural_weapons: [sting: {damage: 2d4, on_hit: [poison]}, claw: {damage: 1d6, count: 2}]
    feats: [dodge, improved_initiative, multiattack]
    specials: [formian_traits, formian_hive_guard, poison: *saps_strength, formian_dominate, formian_thrall_count]
    companions: [owlbear]
    spell_resistance: 21

  formian_myrmarch:
    description: A commander of the hive, with a numbing venom on its sting and javelins, and spells of law.
    challenge_rating: 10
    size: large
    type: outsider
    tags: [formian, lawful, extraplanar]
    hit_dice: 12d8
    speed: 50
    reach: 5
    abilities: {str: 19, dex: 18, con: 18, int: 16, wis: 16, cha: 17}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 15
    skills: {concentration: 14, listen: 15, sense_motive: 15}
    weapons: [javelin: {damage: 1d6, switches: [quick_draw], on_hit: [poison]}]
    natural_weapons: [sting: {damage: 2d4, on_hit: [poison]}, bite: {damage: 2d6}]
    full_attacks: [[sting, bite], [javelin: {attack: [0, -5]}]]
    feats: [dodge, improved_initiative, mobility, multiattack, spring_attack]
    specials:
      - formian_traits
      - formian_hive_guard
      - poison: {effects: [{ability_damage: {dex: 2d6}}, {ability_damage: {dex: 2d6}, after: 10}]}
    spell_like:
      caster_level: 12
      at_will: [charm_monster, magic_circle_against_chaos, greater_teleport]
      daily: [dictum, orders_wrath]
    fast_healing: 2
    spell_resistance: 25
    archetype: teleporter

  formian_queen:
    description: The mother of the hive, a sorcerer who cannot move or strike.
    challenge_rating: 17
    size: large
    type: outsider
    tags: [formian, lawful, extraplanar]
    hit_dice: 20d8
    speed: 0
    reach: 5
    abilities: {str: none, dex: none, con: 20, int: 20, wis: 20, cha: 21}
    base_attack: 20
    base_saves: {fort: 12, will: 12}
    natural_armor: 14
    skills: {bluff: 23, concentration: 23, listen: 25, sense_motive: 23}
    feats: [great_fortitude, iron_will, maximize_spell, spell_focus: enchantment]
    specials: [formian_traits, formian_hive_guard]
    caster: {level: 17, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 8, 2: 7, 3: 7, 4: 7, 5: 7, 6: 6, 7: 6, 8: 4}
    known:
      [acid_splash, daze, resistance, touch_of_fatigue, mage_armor, magic_missile, shield, hypnotic_pattern, invisibility,
       protection_from_arrows, resist_energy, scorching_ray, dispel_magic, heroism, slow, confusion, black_tentacles,
       cone_of_cold, dismissal, wall_of_force, summon_monster_vii, waves_of_exhaustion, temporal_stasis,
       magic_missile: {metamagic: [maximize_spell]}, scorching_ray: {metamagic: [maximize_spell]},
       cone_of_cold: {metamagic: [maximize_spell]}]
    spell_like:
      caster_level: 17
      at_will:    # its Spell Focus does not count for these
        [charm_monster: &unfocused {save: {will: negates, bonus: -1}}, hold_monster: *unfocused, calm_emotions: *unfocused, dictum,
         magic_circle_against_chaos, orders_wrath, shield_of_law, true_seeing]
    switches: [immobile, no_attacks, no_threat]
    bonuses: [{initiative: -5, name: immobile}, {ref: -100, name: no Dexterity}]
    fast_healing: 2
    spell_resistance: 30
    missing: [teleport, repulsion, prismatic wall, Improved Counterspell]

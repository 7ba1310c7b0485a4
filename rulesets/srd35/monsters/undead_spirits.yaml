# Open Game Content: see ../LICENSE.md.
#
# Undead with no bodies, and nightshades, each from the weakest up.
conditions:
  aura_dispelled: {description: A nightshade whose desecrating aura is ended until its next turn.}

specials:
  allip_babble:
    description: Those who hear it stand and stare, until they are attacked or hurt.
    tags: [sonic, compulsion, mind_affecting]
    trigger: nearby
    once: saved
    requires: not self.is.in_silence
    affects: {aura: 60}
    only: [living]
    except: [deafened, confused, derro]
    save: {will: negates, ability: cha}
    effects:
      - {condition: held_rapt, rounds: 2d4, ends: damage, wakes: true}
  allip_madness:
    description: One who tries to control its mind loses Wisdom.
    trigger: targeted
    requires: moment.using.charm or moment.using.compulsion or moment.using.control_undead or moment.using.command_undead
    effects: [ability_damage: {wis: 1d4}]
  allip_wisdom_drain:
    description: Its touch drains Wisdom, and gives it 5 temporary hit points.
    trigger: hit
    only: [living]
    effects: [{ability_damage: {wis: 1d4}, user_temporary_hp: 5}]
  shadow_kill:
    description: One whom its touch leaves with no Strength dies.
    tags: [negative]
    trigger: hit
    requires: target.str <= 0 and moment.is_drained
    only: [living]
    effects: [condition: dead]
  lifesense:
    description: Its blindsight is no help when it attacks one who is not alive.
    triggers:
      - trigger: attack
        requires: not target.tagged.living
        affects: self
        effects: [{switches: [no_senses], rounds: 1, ends: attack}]
  wraith_drain:
    description: Its touch may drain Constitution, which gives it 5 temporary hit points.
    trigger: hit
    only: [living]
    save: {fort: negates, ability: cha}
    effects: [{ability_damage: {con: 1d6}, user_temporary_hp: 5}]

  desecrating_aura:
    description: It and the undead within 20 feet have +2 to hit, damage and saves. They have 2 more hit points for each Hit Die.
    bonuses:
      - &desecrated {attack: 2, damage: 2, saves: 2, type: profane}
      - {hit_points: 2 * hit_dice, grapple: 2}
  desecrate_others:
    description: The part of a desecrating aura that others have. Turning the undead there is at -6.
    triggers:
      - trigger: while
        requires: &aura_holds not (self.is.aura_dispelled or self.is.on_consecrated_ground)
        affects: {aura: 20}
        only: [undead]
        effects: [bonuses: *desecrated, {bonuses: {hit_points_per_die: 2}, except: [nightshade]}]
      - trigger: while
        requires: *aura_holds
        affects: {aura: 20}
        except: [undead]
        effects: [bonuses: {turning_check: -6, type: profane}]
  desecrating_presence:
    description: It marks a desecrating aura as an evil effect, which dispel evil can end.
    tags: [evil]
    trigger: while
    requires: not self.is.aura_dispelled
    affects: self
    effects: [{switches: [], helpful: true}]
  desecration_lapses:
    description: Dispel evil ends its aura until its next turn. On consecrated ground that spell and the aura suppress each other.
    triggers:
      - trigger: struck
        requires: moment.using.dispel_evil and not self.under.desecrating_presence
        affects: self
        effects: [condition: aura_dispelled]
      - {trigger: turn_start, requires: self.is.aura_dispelled, effects: [remove: [aura_dispelled]]}
      - trigger: while
        requires: self.is.aura_dispelled or self.is.on_consecrated_ground
        affects: self
        effects: [bonuses: {attack: -2, damage: -2, saves: -2, grapple: -2, hit_points: -2 * hit_dice, name: no aura}]
      - trigger: while
        requires: self.is.on_consecrated_ground
        affects: self
        effects: [bonuses: {attack: 1, damage: 1, saves: 1, name: consecrate suppressed}]
      - trigger: while
        requires: self.is.on_consecrated_ground
        affects: {aura: 40}    # the width of that spell's area
        except: [nightshade]
        effects: [immunities: [on_consecrated_ground]]
  nightshade_summons:
    description: Once a night it calls shadows or dread wraiths, which come in 1d10 rounds.
  nightwalker_gaze:
    description: Whoever first meets its eyes may be paralyzed with fear.
    tags: [gaze, fear, mind_affecting, paralysis]
    affects: {gaze: 30}
    except: [blinded]
    once: true
    save: {will: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d8}]
  nightwalker_crush_item:
    description: It takes a foe's weapon with a disarm check, and crushes it unless the weapon saves.
    affects: target
    range: 15
    requires: target.holds_weapon
    max_size: large    # a weapon has its wielder's size
    contest: {disarm: base_attack + str_mod}    # +4 for Improved Disarm, +2 for its aura, -2 for size and -4 for an empty hand
    save: {fort: partial, ability: str}
    tags: [objects]
    effects: [destroy: weapon, {switches: [drops_held], rounds: 0, when: saved}]
  nightcrawler_gizzard:
    description: A check won against a held foe swallows it, to be crushed, digested and drained each round.
    trigger: grapple
    requires: not (moment.using.grab or self.is.seizing)
    max_size: huge
    effects:
      - swallow: {ac: 21, cut: 35, room: 32}
        triggers:
          - trigger: turn_start
            effects:
              - {damage: 2d8+12, type: bludgeoning, physical: true}
              - {damage: 12, type: acid}
              - {negative_levels: 1, user_temporary_hp: 5, only: [living]}

creatures:
  allip:
    description: A mad spirit whose babble entrances, and whose touch drains Wisdom.
    challenge_rating: 3
    type: undead
    tags: [incorporeal, evil]
    hit_dice: 4d12
    speed: 0
    fly: 30
    abilities: {str: none, dex: 12, con: none, int: 11, wis: 11, cha: 18}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    skills: {listen: 7}
    natural_weapons: [incorporeal_touch: {damage: none, on_hit: [allip_wisdom_drain]}]
    feats: [improved_initiative, lightning_reflexes]
    specials: [incorporeal, allip_babble, allip_madness, allip_wisdom_drain]
    bonuses: {turn_resistance: 2, type: racial}

  shadow:
    description: A dark spirit that saps Strength, and kills those who have none left.
    challenge_rating: 3
    type: undead
    tags: [incorporeal, chaotic, evil]
    hit_dice: 3d12
    speed: 0
    fly: 40
    abilities: {str: none, dex: 14, con: none, int: 6, wis: 12, cha: 13}
    base_attack: 1
    base_saves: {fort: 1, ref: 1, will: 3}
    skills: {listen: 6}
    feats: [dodge]
    natural_weapons: [incorporeal_touch: {damage: none, on_hit: [ability_damage, shadow_kill]}]
    specials:
      - incorporeal
      - ability_damage: {tags: [negative], effects: [ability_damage: {str: 1d6}]}
      - shadow_kill
      - create_spawn: {effects: [{summon: shadow, after: 1d4, called: true}]}
    bonuses: {turn_resistance: 2, type: racial}

  wraith:
    description: A spirit that drains Constitution.
    challenge_rating: 5
    type: undead
    tags: [harmed_by_light, incorporeal, lawful, evil]
    hit_dice: 5d12
    speed: 0
    fly: 60
    abilities: {str: none, dex: 16, con: none, int: 14, wis: 14, cha: 15}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    skills: {listen: 10, sense_motive: 6}
    feats: [blind_fight, combat_reflexes, improved_initiative]
    natural_weapons: [incorporeal_touch: {damage: 1d4, on_hit: [wraith_drain]}]
    specials:
      - incorporeal
      - wraith_drain
      - create_spawn: {effects: [{summon: wraith, after: 1d4, called: true}]}
      - unnatural_aura
      - sunlight_powerlessness
    bonuses: {turn_resistance: 2, type: racial}

  spectre:
    description: A bodiless spirit whose touch drains two levels.
    challenge_rating: 7
    type: undead
    tags: [harmed_by_light, lawful, evil, incorporeal]
    hit_dice: 7d12
    speed: 40
    fly: 80
    abilities: {str: none, dex: 16, con: none, int: 14, wis: 14, cha: 15}
    base_attack: 3
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_weapons: [incorporeal_touch: {damage: 1d8, on_hit: [energy_drain]}]
    feats: [blind_fight, improved_initiative]
    skills: {listen: 12}
    specials:
      - incorporeal
      - energy_drain: {effects: [{negative_levels: 2, user_temporary_hp: 5}]}
      - create_spawn: {effects: [{summon: spectre, after: 1d4, called: true}]}
      - unnatural_aura
      - sunlight_powerlessness
    bonuses: {turn_resistance: 2, type: racial}

  greater_shadow:
    description: A stronger shadow that strikes on the move.
    challenge_rating: 8
    type: undead
    tags: [incorporeal, chaotic, evil]
    hit_dice: 9d12
    speed: 0
    fly: 40
    abilities: {str: none, dex: 15, con: none, int: 6, wis: 12, cha: 14}
    base_attack: 4
    base_saves: {fort: 3, ref: 3, will: 6}
    skills: {listen: 8}
    feats: [dodge, mobility, spring_attack]
    natural_weapons: [incorporeal_touch: {damage: none, on_hit: [ability_damage, shadow_kill]}]
    specials:
      - incorporeal
      - ability_damage: {tags: [negative], effects: [ability_damage: {str: 1d8}]}
      - shadow_kill
      - create_spawn: {effects: [{summon: shadow, after: 1d4, called: true}]}
    bonuses: {turn_resistance: 2, type: racial}

  dread_wraith:
    description: A large and very quick wraith that senses the living.
    challenge_rating: 11
    size: large
    type: undead
    tags: [harmed_by_light, incorporeal, lawful, evil]
    hit_dice: 16d12
    speed: 0
    fly: 60
    abilities: {str: none, dex: 28, con: none, int: 17, wis: 18, cha: 24}
    base_attack: 8
    base_saves: {fort: 5, ref: 5, will: 10}
    skills: {listen: 21, sense_motive: 19}
    feats: [blind_fight, combat_reflexes, dodge, improved_initiative, mobility, spring_attack]
    natural_weapons: [incorporeal_touch: {damage: 2d6, on_hit: [wraith_drain]}]
    specials:
      - incorporeal
      - wraith_drain: {effects: [{ability_damage: {con: 1d8}, user_temporary_hp: 5}]}
      - create_spawn: {effects: [{summon: wraith, after: 1d4, called: true}]}
      - unnatural_aura
      - sunlight_powerlessness
      - lifesense
    senses: {blindsight: 60}

  nightwing:
    description: A nightshade like a huge bat.
    challenge_rating: 14
    size: huge
    type: undead
    tags: [nightshade, shuns_light, extraplanar, chaotic, evil]
    hit_dice: 17d12
    speed: 20
    fly: 60
    reach: 10
    abilities: {str: 31, dex: 18, con: none, int: 18, wis: 20, cha: 18}
    base_attack: 8
    natural_armor: 18
    skills: {concentration: 20, listen: 20, sense_motive: 20}
    base_saves: {fort: 5, ref: 5, will: 10}
    natural_weapons: [bite: {damage: 2d6}]
    feats: [combat_reflexes, dodge, flyby_attack, great_fortitude, improved_critical: bite, improved_initiative]
    switches: [hovers]
    specials:
      - desecrating_aura
      - desecrate_others
      - desecrating_presence
      - desecration_lapses
      - nightshade_summons:
          uses: 1
          variants:
            shadows: {effects: [{summon: shadow, count: 1d8+4, after: 1d10}]}
            greater_shadows: {effects: [{summon: greater_shadow, count: 1d3+1, after: 1d10}]}
            dread_wraiths: {effects: [{summon: dread_wraith, count: 1, after: 1d10}]}
    spell_like:
      caster_level: 17
      at_will: [contagion, deeper_darkness, haste, see_invisibility, unholy_blight]
      daily:
        {confusion: 3, greater_dispel_magic: 3, hold_monster: 3, invisibility: 3, cone_of_cold: 1, finger_of_death: 1,
         plane_shift: {count: 1, level: 7}}
    spell_resistance: 27
    immunities: [cold]
    strikes_as: [magic]
    damage_reduction: [{amount: 15, except: [silver]}, {amount: 15, except: [magic]}]
    missing: [magic drain]

  nightwalker:
    description: A nightshade like a giant, which crushes weapons and whose gaze paralyzes.
    challenge_rating: 16
    size: huge
    type: undead
    tags: [nightshade, shuns_light, extraplanar, chaotic, evil]
    hit_dice: 21d12
    speed: 40
    fly: 20
    abilities: {str: 38, dex: 14, con: none, int: 20, wis: 20, cha: 18}
    base_attack: 10
    natural_armor: 22
    skills: {concentration: 24, listen: 24, sense_motive: 24}
    base_saves: {fort: 7, ref: 7, will: 12}
    natural_weapons: [slam: {damage: 2d6, count: 2}]
    feats: [cleave, combat_expertise, combat_reflexes, great_fortitude, improved_disarm, improved_initiative, power_attack]
    specials:
      - desecrating_aura
      - desecrate_others
      - desecrating_presence
      - desecration_lapses
      - nightwalker_gaze
      - nightwalker_crush_item
      - nightshade_summons:
          uses: 1
          variants:
            shadows: {effects: [{summon: shadow, count: 1d6+6, after: 1d10}]}
            greater_shadows: {effects: [{summon: greater_shadow, count: 1d4+1, after: 1d10}]}
            dread_wraiths: {effects: [{summon: dread_wraith, count: 1d2, after: 1d10}]}
    spell_like:
      caster_level: 21
      at_will: [contagion, deeper_darkness, greater_dispel_magic, haste, see_invisibility, unholy_blight]
      daily:
        {confusion: 3, hold_monster: 3, invisibility: 3, cone_of_cold: 1, finger_of_death: 1, plane_shift: {count: 1, level: 7},
         unholy_blight: {count: 3, action: free}}
    spell_resistance: 29
    actions:
      crush_item:
        do: use_special
        using: nightwalker_crush_item
        requires: action.uses < 2
        base: 90
        # It is spared some three rounds of that weapon's blows.
        inputs: {blows_spared: {value: option.success_chance * target.damage_per_round, weight: 6}}
    immunities: [cold]
    strikes_as: [magic]
    damage_reduction: [{amount: 15, except: [silver]}, {amount: 15, except: [magic]}]

  nightcrawler:
    description: A nightshade like a vast worm, which drains the levels of those whom it swallows.
    challenge_rating: 18
    size: gargantuan
    type: undead
    tags: [nightshade, shuns_light, extraplanar, chaotic, evil]
    hit_dice: 25d12
    burrow: 60
    reach: 15
    abilities: {str: 48, con: none, int: 20, wis: 20, cha: 18}
    base_attack: 12
    natural_armor: 29
    skills: {concentration: 28, listen: 28, sense_motive: 18}
    base_saves: {fort: 8, ref: 8, will: 14}
    natural_weapons: [bite: {damage: 4d6, on_hit: [improved_grab]}, sting: {damage: 2d8, on_hit: [poison]}]
    feats:
      [blind_fight, combat_casting, great_fortitude, improved_critical: bite, improved_critical: sting, improved_initiative,
       iron_will, power_attack]
    specials:
      - desecrating_aura
      - desecrate_others
      - desecrating_presence
      - desecration_lapses
      - improved_grab
      - seize
      - nightcrawler_gizzard
      - poison: {save: {dc: 22}, effects: [{ability_damage: {str: 2d6}}, {ability_damage: {str: 2d6}, after: 10}]}
      - nightshade_summons:
          uses: 1
          variants:
            shadows: {effects: [{summon: shadow, count: 1d8+8, after: 1d10}]}
            greater_shadows: {effects: [{summon: greater_shadow, count: 1d4+2, after: 1d10}]}
            dread_wraiths: {effects: [{summon: dread_wraith, count: 1d3+1, after: 1d10}]}
    spell_like:
      caster_level: 25
      at_will: [contagion, deeper_darkness, greater_dispel_magic, haste, invisibility, see_invisibility, unholy_blight]
      daily:
        {cone_of_cold: {count: 3, action: free}, confusion: 3, hold_monster: 3, finger_of_death: 1,
         mass_hold_monster: 1, plane_shift: {count: 1, level: 7}}
    senses: {tremorsense: 60}
    spell_resistance: 31
    immunities: [cold]
    strikes_as: [magic]
    damage_reduction: [{amount: 15, except: [silver]}, {amount: 15, except: [magic]}]

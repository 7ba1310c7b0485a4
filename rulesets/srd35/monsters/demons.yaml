# Open Game Content: see ../LICENSE.md.
#
# Demons, from the weakest up. Their abilities are in demons_abilities.yaml, and the retriever is with the constructs.
creatures:
  dretch:
    description: The least of the demons, slow and stupid.
    challenge_rating: 2
    size: small
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 2d8
    speed: 20
    abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d4}]
    feats: [multiattack]
    skills: {listen: 5}
    specials: [demon_traits]
    spell_like: {caster_level: 2, daily: {scare: 1, stinking_cloud: 1, summon_demon: 1}}
    damage_reduction: {amount: 5, except: [cold_iron, good]}

  quasit:
    description: A tiny winged demon with venom on its claws.
    challenge_rating: 2
    size: tiny
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 3d8
    speed: 20
    fly: 50
    abilities: {str: 8, dex: 17, wis: 12}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d3, count: 2, on_hit: [poison]}, bite: {damage: 1d4}]
    feats: [improved_initiative, weapon_finesse]
    skills: {bluff: 6, listen: 6}
    specials:
      - quasit_alternate_form
      - poison: {save: {bonus: 2}, effects: [ability_damage: {dex: 1d4}, {ability_damage: {dex: 2d4}, after: 10}]}
    spell_like:
      caster_level: 6
      at_will: [invisibility: {only: self}]
      daily: {cause_fear: {affects: {aura: 30}, range: null, except: self}}
    switches: [hovers]
    triggers:    # what it has only in its own form
      - trigger: while
        affects: self
        requires: not self.under.quasit_alternate_form
        effects: [{immunities: [poison], resistances: {fire: 10}}]
    fast_healing: 2
    damage_reduction: {amount: 5, except: [cold_iron, good]}
    actions:
      change_form:
        do: use_special
        using: quasit_alternate_form
        requires: self.hp_fraction < 50% and action.uses == 0
        base: 60

  babau:
    description: A gaunt demon that strikes from behind, and is coated in acid slime.
    challenge_rating: 6
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 7d8
    abilities: {str: 21, dex: 12, con: 20, int: 14, wis: 13, cha: 16}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 8
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d6}]
    feats: [cleave, multiattack, power_attack]
    skills: {escape_artist: 10, listen: 18}
    specials: [demon_traits, babau_slime, babau_slime_on_weapons]
    spell_like:
      caster_level: 7
      at_will: [darkness, dispel_magic, see_invisibility, greater_teleport: &alone {effects: [teleport: true]}]
      daily: {summon_demon: {level: 3, effects: [{summon: babau, chance: 40%, rounds: 600}]}}
    sneak_attack: 2d6
    damage_reduction: {amount: 10, except: [cold_iron, good]}
    spell_resistance: 14
    archetype: teleporter

  succubus:
    description: A tempter whose kiss drains life.
    challenge_rating: 7
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 6d8
    fly: 50
    abilities: {str: 13, dex: 13, con: 13, int: 16, wis: 14, cha: 26}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 9
    natural_weapons: [claw: {damage: 1d6, count: 2}]
    feats: [dodge, mobility]
    skills: {bluff: 11, concentration: 9, escape_artist: 9, listen: 17}
    specials: [demon_traits, succubus_embrace, succubus_kiss]
    spell_like:
      caster_level: 12
      at_will: [charm_monster, ethereal_jaunt, suggestion, greater_teleport: *alone]
      daily: {summon_demon: {level: 3, effects: [{summon: vrock, chance: 30%, rounds: 600}]}}
    damage_reduction: {amount: 10, except: [cold_iron, good]}
    spell_resistance: 18
    archetype: teleporter
    actions:
      embrace: {do: grapple, using: grab, requires: target.tagged.living and option.success_chance > 40%, rank: 1, base: 60}
      kiss: {do: use_special, using: succubus_kiss, requires: not target.is_ally, rank: 1, base: 90}

  vrock:
    description: A vulture demon that sheds spores and stuns with its screech.
    challenge_rating: 9
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 10d8
    fly: 50
    abilities: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 11
    natural_weapons: [claw: {damage: 2d6, count: 2}, bite: {damage: 1d8}, talon: {damage: 1d6, count: 2}]
    feats: [cleave, combat_reflexes, multiattack, power_attack]
    skills: {concentration: 13, listen: 21, sense_motive: 13}
    specials: [demon_traits, spores, stunning_screech, dance_of_ruin, broken_dance]
    spell_like:
      caster_level: 12
      at_will: [telekinesis, greater_teleport: *alone, mirror_image]
      daily:
        heroism: 1
        summon_demon:
          level: 3
          variants:
            dretches: {effects: [{summon: dretch, count: 2d10, chance: 35%, rounds: 600}]}
            vrock: {effects: [{summon: vrock, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 17
    archetype: teleporter
    actions:
      use_special:
        inputs:
          # With a foe in reach, it does not hinder one by telekinesis. After five rounds it closes in.
          in_reach: {if: option.using.telekinesis and option.expected_damage == 0 and (self.nearest_enemy <= 10 or round > 5), then: -1000}
      dance:
        do: use_special
        using: dance_of_ruin
        requires: self.nearest_enemy <= 100 and self.threatened_by == 0
        rank: 1
        base: 100

  bebilith:
    description: A huge spider demon that throws webs and tears armor apart.
    challenge_rating: 10
    size: huge
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 12d8
    speed: 40
    climb: 20
    reach: 10
    abilities: {str: 28, dex: 12, con: 26, int: 11, wis: 13, cha: 13}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 13
    natural_weapons: [bite: {damage: 2d6, on_hit: [poison]}, claw: {damage: 2d4, count: 2, on_hit: [bebilith_rend_armor]}]
    feats: [cleave, improved_grapple, improved_initiative, power_attack]
    skills: {listen: 15, sense_motive: 15}
    specials:
      - bebilith_rend_armor
      - bebilith_web
      - bebilith_web_range
      - poison: {effects: [ability_damage: {con: 1d6}, {ability_damage: {con: 2d6}, after: 10}]}
    senses: {scent: 30}
    bonuses: {stability: 4, name: many legs}
    damage_reduction: {amount: 10, except: [good]}

  hezrou:
    description: A toad demon with a sickening stench.
    challenge_rating: 11
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 10d8
    abilities: {str: 21, con: 29, int: 14, wis: 14, cha: 18}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 14
    natural_weapons: [bite: {damage: 4d4}, claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}]
    feats: [blind_fight, cleave, power_attack, toughness]
    skills: {concentration: 13, escape_artist: 13, listen: 21}
    specials: [demon_traits, hezrou_reek, hezrou_stench, improved_grab: {trigger: second_hit}]
    spell_like:
      caster_level: 13
      at_will: [chaos_hammer, greater_teleport: *alone, unholy_blight]
      daily:
        blasphemy: 3
        gaseous_form: 3
        summon_demon:
          level: 4
          variants:
            dretches: {effects: [{summon: dretch, count: 4d10, chance: 35%, rounds: 600}]}
            hezrou: {effects: [{summon: hezrou, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 19
    archetype: teleporter

  glabrezu:
    description: A huge demon with four arms, two of which end in pincers.
    challenge_rating: 13
    size: huge
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 12d8
    speed: 40
    abilities: {str: 31, con: 31, int: 16, wis: 16, cha: 20}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 19
    natural_weapons:
      - pincer: {damage: 2d8, count: 2, on_hit: [improved_grab]}
      - claw: {damage: 1d6, count: 2}
      - bite: {damage: 1d8}
    feats: [cleave, great_cleave, multiattack, power_attack]
    skills: {bluff: 17, concentration: 15, listen: 23, sense_motive: 15}
    specials: [demon_traits, improved_grab: {max_size: medium}]
    spell_like:
      caster_level: 14
      at_will: [chaos_hammer, confusion, dispel_magic, mirror_image, reverse_gravity, greater_teleport: *alone, unholy_blight]
      daily:
        power_word_stun: 1
        summon_demon:
          level: 4
          variants:
            dretches: {effects: [{summon: dretch, count: 4d10, chance: 50%, rounds: 600}]}
            vrocks: {effects: [{summon: vrock, count: 1d2, chance: 50%, rounds: 600}]}
            glabrezu: {effects: [{summon: glabrezu, chance: 20%, rounds: 600}]}
    senses: {true_seeing: 120}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 21
    archetype: teleporter

  nalfeshnee:
    description: A huge boar demon with small wings, whose light dazes all around it.
    challenge_rating: 14
    size: huge
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 14d8
    fly: 40
    abilities: {str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20}
    base_attack: 14
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 18
    natural_weapons: [bite: {damage: 2d8}, claw: {damage: 1d8, count: 2}]
    feats: [cleave, improved_bull_rush, multiattack, power_attack, weapon_focus: bite]
    skills: {bluff: 17, concentration: 17, listen: 25, sense_motive: 17}
    specials: [demon_traits, nalfeshnee_smite]
    spell_like:
      caster_level: 12
      at_will: [call_lightning, feeblemind, greater_dispel_magic, slow, greater_teleport: *alone, unholy_aura]
      daily:
        summon_demon:
          count: 2
          level: 5
          variants:
            vrocks: {effects: [{summon: vrock, count: 1d4, chance: 50%, rounds: 600}]}
            hezrous: {effects: [{summon: hezrou, count: 1d4, chance: 50%, rounds: 600}]}
            glabrezu: {effects: [{summon: glabrezu, chance: 50%, rounds: 600}]}
            nalfeshnee: {effects: [{summon: nalfeshnee, chance: 20%, rounds: 600}]}
    senses: {true_seeing: 120}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 22
    archetype: teleporter
    actions:
      use_special:    # or it would dispel and renew wards for ever
        inputs: {stale: &stale {if: round > 5 and option.using.abjuration and not option.is_free, then: -500}}
      smite:
        do: use_special
        using: nalfeshnee_smite
        requires: self.nearest_enemy <= 50 and enemies.active > 1 and action.rounds_since_used > 2
        rank: 1
        base: 100

  marilith:
    description: A serpent demon with a sword in each of her six hands.
    challenge_rating: 17
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 16d8
    speed: 40
    abilities: {str: 29, dex: 19, con: 29, int: 18, wis: 18, cha: 24}
    base_attack: 16
    base_saves: {fort: 10, ref: 10, will: 10}
    natural_armor: 16
    weapons: [longsword: {strength: 1}]
    natural_weapons:
      - slam: {damage: 1d8, count: 6, holds: true, tags: [chaotic, evil]}    # its coils take these tags
      - tail_slap: {damage: 4d6, primary: true, tags: [chaotic, evil], on_hit: [improved_grab]}
    full_attacks:
      - [longsword: {attack: [0, -5, -10, -15]}, longsword: {count: 5, damage: -5}, tail_slap: &secondary {attack: -2, damage: -5}]
      - [slam: 6, tail_slap: *secondary]
    feats: [combat_expertise, combat_reflexes, multiattack, multiweapon_fighting, power_attack, weapon_focus: longsword]
    skills: {bluff: 19, concentration: 19, listen: 27, sense_motive: 19}
    specials: [demon_traits, improved_grab, marilith_constrict]
    spell_like:
      caster_level: 16
      at_will:
        [align_weapon, blade_barrier, magic_weapon, polymorph, see_invisibility, telekinesis, greater_teleport: *alone,
         unholy_aura]
      daily:
        summon_demon:
          level: 5
          variants:
            dretches: {effects: [{summon: dretch, count: 4d10, chance: 50%, rounds: 600}]}
            hezrous: {effects: [{summon: hezrou, count: 1d4, chance: 50%, rounds: 600}]}
            nalfeshnee: {effects: [{summon: nalfeshnee, chance: 50%, rounds: 600}]}
            glabrezu: {effects: [{summon: glabrezu, chance: 20%, rounds: 600}]}
            marilith: {effects: [{summon: marilith, chance: 20%, rounds: 600}]}
    senses: {true_seeing: 120}
    damage_reduction: [{amount: 10, except: [cold_iron]}, {amount: 10, except: [good]}]
    spell_resistance: 25
    missing: [project image]
    archetype: teleporter
    actions:
      arm_a_friend:
        do: use_special
        using: align_weapon
        requires: score.spot_celestial > 0 and option.using.evil and not target.is_self and round <= 2 and self.nearest_enemy > 120
        rank: 1
        base: 100
      spot_celestial: {do: approach, requires: target.tagged.outsider and target.tagged.good, base: 0.01}

  balor:
    description: The greatest of the demons, with a vorpal sword and a burning whip. It explodes when it is killed.
    challenge_rating: 20
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    strikes_as: [chaotic, evil]
    hit_dice: 20d8
    speed: 40
    fly: 90
    abilities: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}
    base_attack: 20
    base_saves: {fort: 12, ref: 12, will: 12}
    natural_armor: 19
    weapons: [longsword: {enhancement: 1, switches: [confirms_on_immune], on_hit: [balor_vorpal_sword]}]
    off_hand:
      - whip:
          {enhancement: 1, extra_damage: {fire: 1d6}, type: [slashing, bludgeoning], grip: light, reach: 20,
           nonlethal: false, switches: [], hit_points: 5, on_hit: [entangling_whip]}
    natural_weapons: [slam: {damage: 1d10, count: 2}]
    feats:
      [cleave, improved_initiative, improved_two_weapon_fighting, power_attack, two_weapon_fighting,
       quicken_spell_like_ability: telekinesis, weapon_focus: longsword]
    skills: {bluff: 23, concentration: 23, listen: 31, sense_motive: 23}
    specials:
      [demon_traits, death_throes, entangling_whip, balor_lets_go, flaming_body, balor_vorpal_sword, one_quickened_a_round]
    spell_like:
      caster_level: 20
      at_will:
        [blasphemy, dominate_monster, greater_dispel_magic, greater_teleport: *alone, insanity, power_word_stun,
         telekinesis, unholy_aura]
      daily:
        fire_storm: {level: 8}
        implosion: 1
        telekinesis:
          count: 3
          action: free
          tags: [transmutation, quickened]
          requires: not self.is.has_quickened
          variants:
            thrust: null
            quickened_thrust: {max_size: medium, save: {will: negates}, spell_resistance: true, effects: [{push: 10, times: caster_level, collision: 1d6}]}
            disarm: {requires: target.holds_weapon and not self.is.has_quickened}
        summon_demon:    # a marilith is not among the choices, as she lacks an ability
          level: 9
          variants:
            balor: {effects: [{summon: balor, rounds: 600}]}
            dretches: {effects: [{summon: dretch, count: 4d10, rounds: 600}]}
            hezrous: {effects: [{summon: hezrou, count: 1d4, rounds: 600}]}
            nalfeshnee: {effects: [{summon: nalfeshnee, rounds: 600}]}
            glabrezu: {effects: [{summon: glabrezu, rounds: 600}]}
    switches: [hovers]
    senses: {true_seeing: 120}
    immunities: [fire]
    damage_reduction: [{amount: 15, except: [cold_iron]}, {amount: 15, except: [good]}]
    spell_resistance: 28
    archetype: teleporter
    actions:
      use_special:
        inputs:
          stale: *stale
          # The same as the vrock's, at the reach of its whip.
          in_reach: {if: option.using.telekinesis and option.expected_damage == 0 and (self.nearest_enemy <= 20 or round > 5), then: -1000}

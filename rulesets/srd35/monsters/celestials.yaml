# Open Game Content: see ../LICENSE.md.
#
# Archons and angels, each from the weakest up.
conditions:
  aura_renewed:
    description: An angel whose protective aura now lasts only until it is dispelled.
  sight_renewed:
    description: An angel whose true seeing now lasts only until it is dispelled.
  shining:
    description: An angel whose protective aura is up.
  clear_sighted:
    description: An angel whose true seeing is up.

weapons:
  light_ray:
    description: A lantern archon's beam, which no damage reduction stops.
    natural: true
    melee: false
    touch: true
    damage: 1d6
    strength: 0
    projectile: 100    # past its greatest range, so that there is no penalty
    max_range: 30

specials:
  archon_traits:
    description: What all archons shrug off.
    immunities: [electricity, petrification, petrified]
    bonuses: {saves: 4, type: racial, against: poison}
    triggers:    # the edge of its magic circle
      - {trigger: approached, affects: {aura: 10}, except: good, once: true, spell_resistance: true,
         requires: target.is_summoned and not (target.under.gate or target.under.animating),
         effects: [{condition: kept_from_circle, instant: true}]}
      - {trigger: approached, affects: {aura: 10}, except: good, only: kept_from_circle,
         requires: not self.is.past_its_barrier, effects: [cancel: true]}
      - {trigger: while, affects: {aura: 10}, except: good, only: kept_from_circle,    # it has come up to one that it kept out
         effects: [then: {affects: self, effects: [condition: past_its_barrier]}]}
  aura_of_menace:
    description: A foe who comes within 20 feet saves once, or is at -2 to hit, to AC and to saves until it hits the archon.
    trigger: nearby
    once: true
    affects: {aura: 20}
    only: [enemies]
    save: {will: negates, ability: cha, bonus: 2}
    effects:
      - bonuses: {attack: -2, ac: -2, saves: -2}
        triggers:
          - &breaks {trigger: hit, requires: moment.is_source, affects: self, effects: [{remove: [aura_of_menace], count: 1}]}
          - <<: *breaks
            trigger: deals_damage
            requires: moment.is_source and not moment.using.weapon and (moment.using.melee or moment.using.ray)
  archon_circle:
    description: A magic circle against evil always surrounds it.
    trigger: while
    affects: {aura: 10}
    effects: [{condition: in_circle_against_evil, helpful: true}]
  archon_teleport:
    description: It teleports, and takes nobody along.
    tags: [teleportation]
    affects: place
    range: 1000
    effects: [teleport: true]
  hound_archon_change_shape:
    description: It takes the shape of a dire wolf and keeps its own scores but casts no spells, or becomes itself again.
    variants:
      dire_wolf:
        effects:
          - &as_a_wolf
            form: hound_archon_as_dire_wolf
            senses: {scent: 30}
            bonuses: {stability: 4, name: four legs}
            switches: [no_spells]
      own: {effects: [remove: [hound_archon_change_shape]]}
  archon_trumpet:
    description: A blast that paralyzes all but archons within 100 feet. The trumpet is also its greatsword.
    tags: [sonic, paralysis]
    requires: self.wields.greatsword
    affects: {aura: 100}
    except: [archon]
    save: {fort: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d4}]

  angel_traits:
    description: What all angels shrug off.
    immunities: [acid, cold, petrification, petrified]
    resistances: {electricity: 10, fire: 10}
    bonuses: {saves: 4, type: racial, against: poison}
    triggers:    # the edge of its protective aura
      - {trigger: approached, affects: {aura: 20}, except: good, once: true, spell_resistance: true,
         requires: target.is_summoned and not (target.under.gate or target.under.animating) and (self.is.shining or not self.is.aura_renewed),
         effects: [{condition: kept_from_circle, instant: true}]}
      - {trigger: approached, affects: {aura: 20}, except: good, only: kept_from_circle,
         requires: not self.is.past_its_barrier and (self.is.shining or not self.is.aura_renewed), effects: [cancel: true]}
      - {trigger: while, affects: {aura: 20}, except: good, only: kept_from_circle,    # it has come up to one that it kept out
         effects: [then: {affects: self, effects: [condition: past_its_barrier]}]}
  # The aura and the sight are up as a fight starts. From the angel's first turn they hang on a casting that can be dispelled.
  protective_aura:
    description: All within 20 feet have +4 to AC and saves against evil, a magic circle against evil and a lesser globe of invulnerability.
    trigger: while
    requires: self.is.shining or not self.is.aura_renewed
    affects: {aura: 20}
    effects:
      - bonuses: [{ac: 4, type: deflection, against: evil}, {saves: 4, type: resistance, against: from_evil}]
      - {condition: in_circle_against_evil, helpful: true}
      - {condition: in_lesser_globe, helpful: true}
  angel_sight:
    description: It sees the invisible, and has true seeing.
    trigger: while
    requires: self.is.clear_sighted or not self.is.sight_renewed
    affects: self
    effects: [{senses: {true_seeing: 120}, switches: [sees_invisible]}]
  solar_hurt_only_by_epic:
    description: A weapon must be epic too to get past its regeneration.
    trigger: while
    affects: self
    effects: [regeneration: {amount: 15, except: [epic]}]
  astral_deva_stun:
    description: Two blows of its mace on one foe in a round may stun.
    trigger: second_hit
    save: {fort: negates, ability: str}
    effects: [{condition: stunned, rounds: 1d6}]
  astral_deva_disruption:
    description: A blow of its mace may destroy an undead creature.
    trigger: hit
    only: [undead]
    save: {will: negates, dc: 14}
    effects: [condition: dead]
  solar_slaying_arrow:
    description: Each arrow is made to slay the living creature that it hits.
    tags: [death]
    trigger: hit
    only: [living]
    save: {fort: negates, dc: 20}
    effects: [condition: dead]
  solar_destroying_arrow:
    description: The same for the undead and constructs.
    tags: [objects]
    trigger: hit
    except: [living]
    save: {fort: negates, dc: 20}
    effects: [condition: dead]

creatures:
  lantern_archon:
    description: A floating ball of light that shoots rays.
    challenge_rating: 2
    size: small
    type: outsider
    tags: [archon, extraplanar, good, lawful]
    hit_dice: 1d8
    speed: 0
    fly: 60
    abilities: {str: 1, dex: 11, int: 6, wis: 11}
    base_attack: 1
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_armor: 4
    natural_weapons: [light_ray: {damage: 1d6, count: 2}]
    feats: [improved_initiative]
    skills: {concentration: 4, listen: 4, sense_motive: 4}
    specials: [archon_traits, aura_of_menace, archon_circle, archon_teleport]
    spell_like: {caster_level: 3, at_will: [aid]}
    switches: [hovers]
    damage_reduction: [{amount: 10, except: [evil]}, {amount: 10, except: [magic]}]
    archetype: teleporter

  hound_archon:
    description: A celestial guard with a dog's head and a greatsword.
    challenge_rating: 4
    type: outsider
    tags: [archon, extraplanar, good, lawful]
    strikes_as: [good, lawful]
    hit_dice: 6d8
    speed: 40
    abilities: {str: 15, con: 13, wis: 13, cha: 12}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 9
    weapons: [greatsword]
    natural_weapons: [bite: {damage: 1d8}, slam: {damage: 1d4, holds: true}]
    feats: [improved_initiative, power_attack]
    skills: {concentration: 9, listen: 9, sense_motive: 9}
    specials: [archon_traits, aura_of_menace, archon_circle, archon_teleport, hound_archon_change_shape]
    spell_like: {caster_level: 6, at_will: [aid]}
    senses: {scent: 30}
    damage_reduction: {amount: 10, except: [evil]}
    spell_resistance: 16
    archetype: teleporter
    actions:
      change_shape:    # when it has lost its sword, or to trip a lone foe for its pack
        do: use_special
        using: hound_archon_change_shape
        requires: >-
          not (self.under.hound_archon_change_shape or self.tagged.heavy_armor)
          and (not self.holds_weapon or allies.standing >= 2 and enemies.standing == 1 and self.threatened_by == 0)
        base: 60

  hound_archon_hero:
    description: A hound archon with eleven levels of paladin.
    extends: hound_archon
    challenge_rating: 16
    added_classes: {paladin: 11}
    abilities: {str: 21, con: 16, int: 8, wis: 14, cha: 16}
    armor: [full_plate: {enhancement: 3}]
    weapons: [greatsword: {enhancement: 2, tags: [metal, cold_iron]}]
    feats: [improved_initiative, weapon_focus: greatsword]
    skills: {concentration: 17, listen: 8, sense_motive: 17}
    specials:
      - archon_traits
      - aura_of_menace: {save: {dc: 15 + cha_mod, bonus: 0}}
      - archon_circle
      - archon_teleport
      - hound_archon_change_shape:
          variants: {dire_wolf: {effects: [{<<: *as_a_wolf, form: hound_archon_hero_as_dire_wolf}]}}
    spells: [divine_favor, protection_from_evil, bulls_strength, eagles_splendor]
    spell_like: {caster_level: 6, at_will: [aid], daily: {remove_disease: 2}}
    spell_resistance: 27

  hound_archon_as_dire_wolf:
    description: The body of a hound archon that has changed its shape.
    size: large
    type: outsider
    hit_dice: 6d8
    speed: 50
    reach: 5
    abilities: {str: 15, con: 13}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 9
    natural_weapons: [bite: {damage: 1d8, on_hit: [trip]}]
    specials: [trip]

  hound_archon_hero_as_dire_wolf:
    description: The body of a hound archon hero that has changed its shape.
    extends: hound_archon_as_dire_wolf
    abilities: {str: 21, con: 16}

  trumpet_archon:
    description: A winged herald and priest, whose trumpet paralyzes or becomes a greatsword.
    challenge_rating: 14
    type: outsider
    tags: [archon, extraplanar, good, lawful]
    strikes_as: [good, lawful]
    hit_dice: 12d8
    speed: 40
    fly: 90
    abilities: {str: 20, dex: 17, con: 23, int: 16, wis: 16, cha: 16}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 14
    weapons: [greatsword: {enhancement: 4}]
    feats: [blind_fight, cleave, combat_reflexes, improved_initiative, power_attack]
    skills: {concentration: 15, escape_artist: 15, listen: 15, sense_motive: 15}
    specials: [archon_traits, aura_of_menace, archon_circle, archon_teleport, archon_trumpet]
    caster: {level: 14, ability: wis, list: cleric}
    spells:
      [resistance: 2,
       bless: 2, divine_favor: 2, protection_from_chaos, sanctuary, shield_of_faith,
       aid, bulls_strength: 2, consecrate, owls_wisdom: 2,
       daylight, invisibility_purge, magic_circle_against_chaos, magic_vestment, protection_from_energy: 2,
       dismissal, divine_power, holy_smite, neutralize_poison, spell_immunity,
       dispel_evil, mass_cure_light_wounds, plane_shift,
       blade_barrier, banishment, heal, undeath_to_death,
       dictum, holy_word, mass_cure_serious_wounds]
    switches: [hovers]
    damage_reduction: {amount: 10, except: [evil]}
    spell_resistance: 29
    archetype: teleporter

  astral_deva:
    description: An angel with a mace that stuns the living and destroys the undead.
    challenge_rating: 14
    type: outsider
    tags: [angel, extraplanar, good]
    strikes_as: [good]
    hit_dice: 12d8
    speed: 50
    fly: 100
    abilities: {str: 22, dex: 18, con: 18, int: 18, wis: 18, cha: 20}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 15
    weapons: [heavy_mace: {enhancement: 3, grip: two_handed, on_hit: [astral_deva_disruption, astral_deva_stun]}]
    natural_weapons: [slam: {damage: 1d8, holds: true}]
    feats: [cleave, great_fortitude, improved_initiative, power_attack]
    skills: {concentration: 15, escape_artist: 15, listen: 19, sense_motive: 15}
    specials: [angel_traits, protective_aura, astral_deva_disruption, astral_deva_stun]
    spell_like:
      - caster_level: 12
        at_will:
          [aid, dispel_evil, dispel_magic, holy_aura, holy_smite, holy_word, invisibility: {only: self}, plane_shift,
           polymorph: {only: self}, remove_curse: {level: 3}, remove_disease, remove_fear]
        daily: {cure_light_wounds: 7, see_invisibility: 7, blade_barrier: 1, heal: 1}
      - &aura
        at_will:
          - lesser_globe_of_invulnerability:
              tags: [abjuration, angelic_renewal]
              action: free
              requires: not self.is.shining
              effects:
                - {condition: shining, only: self, helpful: true}
                - {condition: aura_renewed, only: self, instant: true, helpful: true}
    switches: [hovers, uncanny_dodge, unflankable]
    bonuses: {flanking_level: 12, unflankable_below: 16}
    damage_reduction: {amount: 10, except: [evil]}
    spell_resistance: 30
    actions: &renews
      renew: {do: use_special, using: angelic_renewal, rank: 2, base: 100}
      # Without this it would dispel and renew wards for ever.
      use_special: {inputs: {stale: {if: round > 5 and option.using.abjuration and not option.is_free, then: -500}}}

  planetar:
    description: A general of the angels, with a greatsword and the spells of a high priest.
    challenge_rating: 16
    size: large
    type: outsider
    tags: [angel, extraplanar, good]
    strikes_as: [good]
    hit_dice: 14d8
    fly: 90
    abilities: {str: 25, dex: 19, con: 20, int: 22, wis: 23, cha: 22}
    base_attack: 14
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 19
    weapons: [greatsword: {enhancement: 3}]
    natural_weapons: [slam: {damage: 2d8, holds: true}]
    feats: [blind_fight, cleave, improved_initiative, improved_sunder, power_attack]
    skills: {concentration: 17, escape_artist: 17, listen: 17, sense_motive: 17}
    specials:
      [angel_traits, protective_aura, angel_sight]
    spell_like:
      - caster_level: 17
        at_will: [dispel_magic, holy_smite, invisibility: {only: self}, remove_curse: {level: 3}, remove_disease, remove_fear]
        daily:
          {blade_barrier: 3, flame_strike: 3, polymorph: {count: 3, only: self}, power_word_stun: 3, waves_of_fatigue: 3,
           earthquake: &quake {save: {dc: 18 + cha_mod}}, mass_charm_monster: 1, waves_of_exhaustion: 1}
      - *aura
      - caster_level: 17
        at_will: &sight
          - true_seeing:
              tags: [divination, angelic_renewal]
              action: free
              only: self
              requires: not self.is.clear_sighted
              effects: [{condition: clear_sighted, helpful: true}, {condition: sight_renewed, instant: true, helpful: true}]
    caster: {level: 17, ability: wis, list: cleric}
    spells:    # it summons nothing evil, and by its domain only the good
      [guidance, resistance: 2, virtue,
       bless: 2, cause_fear, divine_favor: 2, entropic_shield, inflict_light_wounds, shield_of_faith,
       aid, align_weapon, bears_endurance, bulls_strength: 2, consecrate, eagles_splendor, hold_person,
       contagion, daylight, invisibility_purge, prayer: 2, wind_wall,
       summon_monster_iii: {variants:
         {fiendish_ape: null, fiendish_dire_weasel: null, hell_hound: null, fiendish_constrictor_snake: null,
          fiendish_boar: null, fiendish_dire_bat: null, fiendish_huge_centipede: null, fiendish_crocodile: null,
          dretch: null, fiendish_large_viper: null, fiendish_wolverine: null, fiendish_wolf: null,
          fiendish_medium_centipede: null}},
       death_ward, dismissal, inflict_critical_wounds, neutralize_poison: 2,
       summon_monster_iv: {variants:
         {fiendish_dire_wolf: null, fiendish_giant_wasp: null, fiendish_giant_praying_mantis: null, yeth_hound: null,
          fiendish_large_spider: null, fiendish_huge_viper: null, howler: null, fiendish_ape: null, fiendish_wolf: null}},
       mass_inflict_light_wounds, dispel_evil, plane_shift, righteous_might,
       banishment, greater_dispel_magic, harm, heal, mass_cure_moderate_wounds,
       dictum, disintegrate: {level: 7}, holy_word,
       holy_aura, mass_cure_critical_wounds, shield_of_law,
       implosion,
       summon_monster_ix: {variants:
         {fiendish_gargantuan_scorpion: null, elder_air_elemental: null, elder_earth_elemental: null,
          elder_fire_elemental: null, elder_water_elemental: null, barbed_devil: null, night_hag: null, bebilith: null,
          fiendish_colossal_spider: null, hezrou: null, fiendish_dire_tiger: null, fiendish_girallon: null}}]
    switches: [hovers]
    regeneration: {amount: 10, except: [evil]}
    damage_reduction: {amount: 10, except: [evil]}
    spell_resistance: 30
    actions: *renews

  solar:
    description: The greatest of the angels, with a greatsword, a bow of slaying arrows and the spells of a high priest.
    challenge_rating: 23
    size: large
    type: outsider
    tags: [angel, extraplanar, good]
    strikes_as: [good, epic]
    hit_dice: 22d8
    speed: 50
    fly: 150
    abilities: {str: 28, dex: 20, con: 20, int: 23, wis: 25, cha: 25}
    base_attack: 22
    base_saves: {fort: 13, ref: 13, will: 13}
    natural_armor: 21
    weapons:
      - greatsword: {enhancement: 5}
      - composite_longbow: {enhancement: 2, strength_rating: 5, on_hit: [solar_slaying_arrow, solar_destroying_arrow]}
    natural_weapons: [slam: {damage: 2d8, holds: true, tags: [magic]}]
    feats: [cleave, dodge, great_cleave, improved_initiative, improved_sunder, mobility, power_attack]
    skills: {concentration: 25, escape_artist: 25, listen: 25, sense_motive: 25}
    specials:
      - angel_traits
      - protective_aura
      - angel_sight
      - solar_hurt_only_by_epic
      - solar_slaying_arrow
      - solar_destroying_arrow
    spell_like:
      - caster_level: 20
        at_will:
          [aid, animate_objects, dimensional_anchor, greater_dispel_magic, holy_smite, imprisonment,
           invisibility: {only: self}, polymorph: {only: self}, power_word_stun, remove_curse: {level: 3}, remove_disease,
           remove_fear, resist_energy, summon_monster_vii, waves_of_fatigue]
        daily:
          {blade_barrier: 3, earthquake: {<<: *quake, count: 3}, heal: 3, mass_charm_monster: 3, waves_of_exhaustion: 3,
           power_word_blind: 1, power_word_kill: 1, prismatic_spray: 1}
      - *aura
      - {caster_level: 20, at_will: *sight}
    caster: {level: 20, ability: wis, list: cleric}
    spells:
      [guidance: 2, resistance: 2,
       bless: 2, cause_fear, divine_favor: 2, entropic_shield, obscuring_mist, shield_of_faith,
       align_weapon, bears_endurance: 2, bulls_strength: 2, consecrate, eagles_splendor, spiritual_weapon,
       daylight, invisibility_purge, magic_circle_against_evil, magic_vestment, prayer: 2, protection_from_energy, wind_wall,
       death_ward: 2, dismissal: 2, divine_power, neutralize_poison: 2,
       dispel_evil, plane_shift, righteous_might: 2,
       banishment, chain_lightning, mass_cure_moderate_wounds, undeath_to_death,
       destruction, dictum, ethereal_jaunt, holy_word,
       fire_storm, holy_aura, mass_cure_critical_wounds: 2, whirlwind: {level: 8},
       etherealness, mass_heal]
    switches: [hovers]
    regeneration: {amount: 15, except: [evil]}
    damage_reduction: [{amount: 15, except: [epic]}, {amount: 15, except: [evil]}]
    spell_resistance: 32
    actions:
      <<: *renews
      slay: {do: attack, using: bow, requires: self.nearest_enemy > 150 and action.uses < 2 and turn.standard_left, rank: 1, base: 100}
    missing: [its sword's dancing, storm of vengeance]

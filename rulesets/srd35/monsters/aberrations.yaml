# Open Game Content: see ../LICENSE.md.
#
# Aberrations, from the weakest up.
creatures:
  choker:
    description: A small, quick strangler with long arms.
    challenge_rating: 2
    size: small
    type: aberration
    tags: [chaotic, evil]
    hit_dice: 3d8
    speed: 20
    climb: 10
    reach: 10
    abilities: {str: 16, dex: 14, con: 13, int: 4, wis: 13, cha: 7}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 3}
    natural_armor: 4
    natural_weapons: [tentacle: {damage: 1d3, count: 2, on_hit: [improved_grab, grab_large]}]
    feats: [improved_initiative, lightning_reflexes]
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: large}]}
      - constrict: {max_size: large, effects: [{damage: 1d3, strength: 1, type: bludgeoning, physical: true}]}
      - choker_throttle
      - grab_large:
          contest: {grapple: base_attack + str_mod + 4}
          effects:
            - hold: true
            - {damage: 1d3, strength: 1, type: bludgeoning, physical: true}
            - condition: throttled
    bonuses: {grapple: 4, type: racial}
    switches: [extra_action]

  skum:
    description: An amphibious slave of the aboleths.
    challenge_rating: 2
    type: aberration
    tags: [aquatic, lawful, evil]
    hit_dice: 2d8
    speed: 20
    abilities: {str: 19, dex: 13, con: 13, cha: 6}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    natural_weapons: [bite: {damage: 2d6}, claw: {damage: 1d4, count: 2}, rake: {damage: 1d6}]
    skills: {listen: 7}

  ethereal_filcher:
    description: A pickpocket that can spend a round at a time on the Ethereal Plane.
    challenge_rating: 3
    type: aberration
    hit_dice: 5d8
    speed: 40
    abilities: {dex: 18, con: 11, int: 7, wis: 12}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d4}]
    feats: [dodge, improved_initiative]
    skills: {listen: 8}
    specials:
      - phase_out: {action: free, effects: [{condition: out_of_phase, rounds: 1, helpful: true}]}
      - phase_in
    archetype: phasing

  ettercap:
    description: A spidery biped that throws webs and has a numbing bite.
    challenge_rating: 3
    type: aberration
    tags: [evil]
    hit_dice: 5d8
    climb: 30
    abilities: {str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 1
    natural_weapons: [bite: {damage: 1d8, on_hit: [poison]}, claw: {damage: 1d3, count: 2}, snare: {ammunition: 8}]
    feats: [great_fortitude, multiattack]
    skills: {listen: 2}
    specials:
      - thrown_snare: {max_size: medium}
      - poison:
          save: {fort: negates, bonus: 2}
          effects: [{ability_damage: {dex: 1d6}}, {ability_damage: {dex: 2d6}, after: 10}]

  grick:
    description: A rubbery worm with four tentacles, which mundane weapons barely hurt.
    challenge_rating: 3
    type: aberration
    hit_dice: 2d8
    climb: 20
    abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 4
    natural_weapons: [tentacle: {damage: 1d4, count: 4}, bite: {damage: 1d3}]
    skills: {listen: 4}
    senses: {scent: 30}
    damage_reduction: {amount: 10, except: [magic]}
    strikes_as: [magic]

  mimic:
    description: A sticky mass that passes for furniture.
    challenge_rating: 4
    size: large
    type: aberration
    tags: [shapechanger]
    hit_dice: 7d8
    speed: 10
    abilities: {str: 19, dex: 12, con: 17, wis: 13}
    base_attack: 5
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 5
    natural_weapons: [slam: {damage: 1d8, count: 2, on_hit: [mimic_adhesive]}]
    feats: [lightning_reflexes, weapon_focus: slam]
    skills: {listen: 7}
    specials:
      - mimic_adhesive
      - mimic_glue
      - constrict: {effects: [{damage: 1d8, strength: 1, type: bludgeoning, physical: true}]}
    immunities: [acid]
    switches: [holds_fast]
    missing: [letting go of a stuck weapon to draw another]

  otyugh:
    description: A refuse eater whose long tentacles grab and squeeze.
    challenge_rating: 4
    size: large
    type: aberration
    hit_dice: 6d8
    speed: 20
    abilities: {str: 11, con: 13, int: 5, wis: 12, cha: 6}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 8
    natural_weapons:
      - tentacle: {damage: 1d6, count: 2, reach: 15, on_hit: [improved_grab]}
      - bite: {damage: 1d4}
    feats: [toughness, weapon_focus: tentacle]
    skills: {listen: 5}
    specials: [improved_grab, constrict]
    senses: {scent: 30}
    bonuses: {stability: 4, name: three legs}

  cloaker:
    description: A flier like a black cloak, which moans, bends shadows and wraps itself around its prey.
    challenge_rating: 5
    size: large
    type: aberration
    tags: [chaotic]
    hit_dice: 6d8
    speed: 10
    fly: 40
    abilities: {str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 7
    natural_weapons: [tail_slap: {damage: 1d6}, bite: {damage: 1d4, reach: 5}]
    feats: [combat_reflexes, improved_initiative]
    skills: {listen: 11}
    specials:
      [cloaker_unnerve, cloaker_fear, cloaker_nausea, cloaker_stupor, cloaker_engulf, cloaker_bite,
       cloaker_wrap, cloaker_lash, cloaker_shadow_shift]
    actions:
      use_special: {except: [gaze, cloaker_unnerve], requires: not option.redundant and enemies.active > 0}
      unnerve:
        do: use_special
        using: cloaker_unnerve
        requires: allies.standing > 0 and round <= 1 and option.enemies_hit > option.allies_harmed and self.nearest_enemy > 30
        rank: 1
        base: 60

  gibbering_mouther:
    description: A heap of eyes and mouths, whose babble confuses and whose spittle blinds.
    challenge_rating: 5
    type: aberration
    hit_dice: 4d8
    speed: 10
    abilities: {dex: 13, con: 22, int: 4, wis: 13, cha: 13}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 8
    natural_weapons: [bite: {damage: 1, count: 6, on_hit: [improved_grab]}]
    feats: [lightning_reflexes, weapon_finesse]
    skills: {listen: 3}
    specials: [improved_grab: {effects: [{maneuver: grapple, max_size: colossal}]}, mouther_gibbering, mouther_spittle]
    switches: [unflankable]
    immunities: [critical_hits]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    missing: [blood drain by each mouth, engulf, ground manipulation]

  will_o_wisp:
    description: A darting light that shocks, and on which nearly all spells fail.
    challenge_rating: 6
    size: small
    type: aberration
    tags: [air, chaotic, evil]
    hit_dice: 9d8
    speed: 0
    fly: 50
    abilities: {str: 1, dex: 29, int: 15, wis: 16, cha: 12}
    base_attack: 6
    base_saves: {fort: 3, ref: 3, will: 6}
    natural_weapons: [wisp_shock: {damage: 2d8}]
    feats: [blind_fight, dodge, improved_initiative, weapon_finesse]
    skills: {bluff: 12, listen: 14}
    specials: [wisp_magic_immunity, wisp_invisibility]
    switches: [hovers]
    bonuses: {ac: 9, type: deflection}
    actions:
      go_dark: {do: use_special, using: wisp_invisibility, requires: self.hp_fraction < 50% and action.uses == 0, base: 60}

  aboleth:
    description: An ancient fish that enslaves minds. Its slime and mucus take minutes to work.
    challenge_rating: 7
    size: huge
    type: aberration
    tags: [aquatic, lawful, evil]
    hit_dice: 8d8
    speed: 10
    reach: 10
    abilities: {str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17}
    base_attack: 6
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 7
    natural_weapons: [tentacle: {damage: 1d6, count: 4}]
    feats: [combat_casting, iron_will]
    skills: {concentration: 11, listen: 13}
    spell_like: {caster_level: 16, at_will: [hypnotic_pattern]}
    specials: [aboleth_enslave]
    missing: [project image]

  chuul:
    description: An armored horror whose claws crush, and pass its prey to tentacles that paralyze.
    challenge_rating: 7
    size: large
    type: aberration
    tags: [aquatic, chaotic, evil]
    hit_dice: 11d8
    reach: 5
    abilities: {str: 20, dex: 16, con: 18, wis: 14, cha: 5}
    base_attack: 8
    base_saves: {fort: 3, ref: 3, will: 7}
    natural_armor: 10
    natural_weapons: [claw: {damage: 2d6, count: 2, on_hit: [improved_grab]}]
    feats: [blind_fight, combat_reflexes, improved_initiative]
    skills: {listen: 9}
    specials:
      - improved_grab
      - seize
      - constrict:
          requires: not target.is.in_chuul_tentacles
          effects: [{damage: 3d6, strength: 1, type: bludgeoning, physical: true}]
      - chuul_transfer
      - chuul_tentacles
    immunities: [poison]
    bonuses: {stability: 4, name: four legs}
    actions: {crush: {do: grapple, using: crush, requires: not target.is.in_chuul_tentacles}}

  drider:
    description: Half dark elf and half spider, with a sorcerer's spells.
    challenge_rating: 7
    size: large
    type: aberration
    tags: [chaotic, evil]
    hit_dice: 6d8
    climb: 15
    reach: 5
    abilities: {str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 6
    weapons: [dagger, shortbow]
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison], strength: 0.5}]
    full_attacks:
      - [dagger: {attack: -2}, dagger: {attack: -2, damage: -1}, bite: {attack: -5}]
    feats: [combat_casting, two_weapon_fighting, weapon_focus: bite]
    skills: {concentration: 6, listen: 6}
    caster: {level: 6, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 6, 3: 4}
    known:
      [daze, ray_of_frost, resistance, mage_armor, magic_missile, ray_of_enfeeblement, invisibility, web,
       lightning_bolt]
    spell_like: {caster_level: 6, daily: {darkness: 1, dispel_magic: 1, faerie_fire: 1, levitate: 1, suggestion: 1}}
    specials:
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 1d6}, after: 10}]
    spell_resistance: 17
    bonuses: {stability: 4, name: many legs}
    actions:
      use_special: {inputs: {stays_up: {if: option.using.levitate and round <= 10, then: -100}}}
      rise:
        do: use_special
        using: levitate
        requires: target.is_self and self.hp_fraction < 50% and self.threatened_by == 0 and round < 8 and action.uses == 0
        base: 90

  phasm:
    description: A blob that can take nearly any shape.
    challenge_rating: 7
    type: aberration
    tags: [shapechanger, chaotic]
    hit_dice: 15d8
    abilities: {str: 12, dex: 15, con: 15, int: 16, wis: 15, cha: 14}
    base_attack: 11
    base_saves: {fort: 5, ref: 5, will: 9}
    natural_armor: 5
    natural_weapons: [slam: {damage: 1d3}]
    feats: [blind_fight, combat_reflexes, dodge, improved_initiative, mobility]
    skills: {bluff: 18, listen: 10}
    specials: [phasm_form, phasm_amorphous]
    senses: {scent: 30, tremorsense: 60}
    bonuses: {fort: 4, ref: 4, type: racial}

  water_naga:
    description: A serpent of lakes and rivers, with a sorcerer's spells.
    challenge_rating: 7
    size: large
    type: aberration
    tags: [aquatic]
    hit_dice: 7d8
    reach: 5
    abilities: {str: 16, dex: 13, con: 18, wis: 17, cha: 15}
    base_attack: 5
    base_saves: {fort: 2, ref: 2, will: 5}
    natural_armor: 5
    natural_weapons: [bite: {damage: 2d6, on_hit: [poison]}]
    feats: [combat_casting, lightning_reflexes]
    skills: {concentration: 8, listen: 4}
    caster: {level: 7, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 4}
    known:
      [acid_splash, daze, expeditious_retreat, magic_missile, obscuring_mist, shield, true_strike, invisibility,
       acid_arrow, mirror_image, protection_from_energy, suggestion]
    specials:
      - poison:
          effects: [{ability_damage: {con: 1d8}}, {ability_damage: {con: 1d8}, after: 10}]

  athach:
    description: A three-armed giant with a venomous bite.
    challenge_rating: 8
    size: huge
    type: aberration
    tags: [chaotic, evil]
    hit_dice: 14d8
    speed: 50
    abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 6}
    base_attack: 10
    base_saves: {fort: 4, ref: 4, will: 9}
    natural_armor: 8
    armor: [hide]
    weapons: [morningstar, rock: {damage: 2d6, switches: [quick_draw], bonuses: []}]
    natural_weapons: [bite: {damage: 2d8, strength: 0.5, on_hit: [poison]}]
    full_attacks:
      - [morningstar: {attack: [-4, -9]}, morningstar: {count: 2, attack: -4, damage: -4}, bite: {attack: -5}]
      - [rock: {attack: -4}, rock: {count: 2, attack: -4, damage: -4}]
    feats: [cleave, multiweapon_fighting, power_attack, weapon_focus: bite]
    skills: {listen: 6}
    specials:
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 2d6}, after: 10}]

  dark_naga:
    description: An evil serpent with a sorcerer's spells, whose sting brings sleep.
    challenge_rating: 8
    size: large
    type: aberration
    tags: [lawful, evil]
    hit_dice: 9d8
    speed: 40
    reach: 5
    abilities: {str: 14, dex: 15, con: 14, int: 16, wis: 15, cha: 17}
    base_attack: 6
    base_saves: {fort: 3, ref: 3, will: 6}
    natural_armor: 3
    natural_weapons: [sting: {damage: 2d4, on_hit: [poison]}, bite: {damage: 1d4}]
    feats: [combat_casting, dodge, lightning_reflexes]
    skills: {bluff: 6, concentration: 11, listen: 9, sense_motive: 6}
    caster: {level: 7, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 5}
    known:
      [daze, ray_of_frost, expeditious_retreat, magic_missile, ray_of_enfeeblement, shield, cats_grace, invisibility,
       scorching_ray, displacement, lightning_bolt]
    specials: [poison: {effects: [{condition: asleep, rounds: 20d4}]}]    # 2d4 minutes
    immunities: [poison]
    bonuses: {saves: 2, type: racial, against: charm}

  destrachan:
    description: A blind hunter whose voice tears flesh and shatters gear.
    challenge_rating: 8
    size: large
    type: aberration
    tags: [evil, sightless]
    hit_dice: 8d8
    reach: 5
    abilities: {str: 18, dex: 12, con: 16, int: 12, wis: 18, cha: 12}
    base_attack: 6
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 8
    natural_weapons: [claw: {damage: 1d6, count: 2}]
    feats: [dodge, improved_initiative, lightning_reflexes]
    skills: {listen: 21}
    specials: [destrachan_harmonics, destrachan_shatter, sees_by_sound, ignores_illusions]
    senses: {blindsight: 100}
    bonuses: {saves: 4, type: circumstance, against: sonic}

  delver:
    description: A huge burrower whose slime dissolves flesh, metal and stone.
    challenge_rating: 9
    size: huge
    type: aberration
    hit_dice: 15d8
    burrow: 10
    reach: 10
    abilities: {str: 27, dex: 13, con: 21, int: 14, wis: 14, cha: 12}
    base_attack: 11
    base_saves: {fort: 5, ref: 5, will: 9}
    natural_armor: 15
    natural_weapons: [slam: {damage: 1d6, count: 2, extra_damage: {acid: 2d6}, on_hit: [delver_slime, delver_dissolve]}]
    feats: [blind_fight, great_fortitude, improved_initiative, power_attack, toughness]
    skills: {listen: 18}
    specials: [delver_slime, delver_dissolve, delver_touch, delver_hide]
    senses: {tremorsense: 60}
    immunities: [acid]

  spirit_naga:
    description: An evil serpent with a charming gaze, and the spells of a sorcerer and a cleric.
    challenge_rating: 9
    size: large
    type: aberration
    tags: [chaotic, evil]
    hit_dice: 9d8
    speed: 40
    reach: 5
    abilities: {str: 18, dex: 13, con: 18, int: 12, wis: 17, cha: 17}
    base_attack: 6
    base_saves: {fort: 3, ref: 3, will: 6}
    natural_armor: 6
    natural_weapons: [bite: {damage: 2d6, on_hit: [poison]}]
    feats: [ability_focus: naga_charming_gaze, combat_casting, lightning_reflexes]
    skills: {concentration: 9, listen: 11}
    caster: {level: 7, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 5}
    known:
      [cure_minor_wounds, daze, ray_of_frost, charm_person, cure_light_wounds, divine_favor, magic_missile,
       shield_of_faith, cats_grace, invisibility, summon_swarm, displacement, fireball]
    specials:
      - naga_charming_gaze
      - poison:
          effects: [{ability_damage: {con: 1d8}}, {ability_damage: {con: 1d8}, after: 10}]

  guardian_naga:
    description: A good serpent that spits venom, with the spells of a sorcerer and a cleric.
    challenge_rating: 10
    size: large
    type: aberration
    tags: [lawful, good]
    hit_dice: 11d8
    speed: 40
    reach: 5
    abilities: {str: 21, dex: 14, con: 19, int: 16, wis: 19, cha: 18}
    base_attack: 8
    base_saves: {fort: 3, ref: 3, will: 7}
    natural_armor: 7
    natural_weapons: [bite: {damage: 2d6, strength: 1.5, on_hit: [poison]}, venom_spit: {on_hit: [poison]}]
    feats: [combat_casting, dodge, lightning_reflexes]
    skills: {bluff: 14, concentration: 15, listen: 9, sense_motive: 14}
    caster: {level: 9, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 7, 4: 5}
    known:
      [cure_minor_wounds, daze, ray_of_frost, cure_light_wounds, divine_favor, expeditious_retreat, mage_armor,
       magic_missile, see_invisibility, scorching_ray, cure_serious_wounds, dispel_magic, lightning_bolt,
       divine_power, greater_invisibility]
    specials:
      - poison:
          needs_wound: false    # it works by contact too
          effects: [{ability_damage: {con: 1d10}}, {ability_damage: {con: 1d10}, after: 10}]

  aboleth_mage:
    description: An aboleth with ten levels of wizard.
    challenge_rating: 17
    size: huge
    type: aberration
    tags: [aquatic, lawful, evil]
    hit_dice: 8d8+10d4
    speed: 10
    reach: 10
    abilities: {str: 28, dex: 16, con: 24, int: 20, wis: 16, cha: 14}
    base_attack: 11
    base_saves: {fort: 6, ref: 5, will: 12}
    natural_armor: 7
    natural_weapons: [tentacle: {damage: 1d6, count: 4}]
    feats:
      [combat_casting, empower_spell, great_fortitude, improved_initiative, lightning_reflexes,
       spell_focus: illusion, spell_focus: enchantment, spell_penetration]
    skills: {bluff: 11, concentration: 18, listen: 12, sense_motive: 12}
    caster: {level: 10, ability: int, arcane: true, list: wizard}
    spells:
      [daze, resistance, charm_person, color_spray, mage_armor, magic_missile: 2, blur, bulls_strength, darkness,
       foxs_cunning, see_invisibility, dispel_magic, displacement, fly, lightning_bolt, greater_invisibility,
       phantasmal_killer, stoneskin, hold_monster, wall_of_force, lightning_bolt: {metamagic: [empower_spell]}]
    spell_like: {caster_level: 16, at_will: [hypnotic_pattern: {save: {will: negates, bonus: -1}}]}    # Spell Focus does not count
    missing: [project image]
    specials: [aboleth_enslave: {save: {will: negates, dc: 14 + cha_mod}}]    # its class levels do not count

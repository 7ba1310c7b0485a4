# Open Game Content: see ../LICENSE.md.
#
# Outsiders of the elemental planes, other than mephits and genies.
weapons:
  arrowhawk_ray:
    description: A ray of electricity that reaches 50 feet. It is supernatural, and so can hurt the incorporeal.
    tags: [magic]
    natural: true
    primary: true
    damage: 2d8
    type: electricity
    touch: true
    switches: [unhasted]
    strength: 0
    projectile: 55
    max_range: 50

conditions:
  coiled_on_the_small:
    description: Is a noble salamander that holds a foe of Small size or less, and so has room for more.
  in_salamander_coils:
    description: Is held beside another in a noble salamander's coils.
    bonuses: {attack: -4}
    switches: [carried, no_threat, loses_dex, distracted]

specials:
  rast_gaze:
    description: Whoever meets its eyes may be paralyzed for 1d6 rounds.
    tags: [gaze, paralysis]
    affects: {gaze: 30}
    save: {fort: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d6}]
  rast_blood_drain:
    description: Each turn that it starts with a foe in its hold, it drains a point of Constitution.
    trigger: turn_start
    requires: self.is.grappling and not self.is.pinned
    affects: {aura: 5}
    only: [seized, living]
    effects: [{ability_damage: {con: 1}, requires: moment.is_held}]
  salamander_coil:
    description: While it has a foe of Small size or less in its coils, it lashes with its tail at another such, to hold that one too.
    requires: self.is.grappling and self.is.coiled_on_the_small
    affects: target
    range: 20
    except: [grappling, in_salamander_coils]
    max_size: small
    effects:
      - {strike: tail_slap, attack: 4}    # it takes no penalty for the hold that it has
      - then:
          tags: [magic]
          contest: {grapple: base_attack + str_mod}
          effects:
            - {condition: in_salamander_coils, escape: {grapple: base_attack + str_mod + size_mod, action: standard}}
            - &squeezes {damage: 2d8, strength: 0.5, type: bludgeoning, physical: true}
            - &scorches {damage: 1d8, type: fire}
  salamander_squeeze:
    description: Each grapple check that it wins squeezes the others in its coils too. It lets them go once it is out of the grapple.
    triggers:
      - {trigger: grapple, requires: target.size <= small, affects: self, effects: [condition: coiled_on_the_small]}
      - {trigger: grapple, requires: target.size > small, affects: self, effects: [remove: [coiled_on_the_small]]}
      - {trigger: turn_start, requires: not self.is.grappling, effects: [remove: [coiled_on_the_small]]}
      - trigger: grapple
        tags: [magic]
        requires: target.size <= small
        affects: {aura: 5}
        only: [in_salamander_coils]
        effects: [*squeezes, *scorches]
      - {trigger: turn_start, requires: not self.is.grappling, affects: {aura: 5}, only: [in_salamander_coils], effects: [remove: [in_salamander_coils]]}
  tojanida_ink:
    description: Once a minute it squirts ink at a foe's eyes, which blinds for a round.
    action: free
    cooldown: 10
    affects: target
    range: 30
    except: [sightless]
    save: {ref: negates}
    effects: [{condition: blinded, rounds: 1}]

creatures:
  juvenile_arrowhawk:
    description: A young four-winged bird of the Plane of Air, whose tail shoots lightning.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [air, extraplanar]
    hit_dice: 3d8
    speed: 0
    fly: 60
    abilities: {str: 12, dex: 21, con: 12, wis: 13, cha: 13}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    skills: {escape_artist: 6, listen: 6, sense_motive: 6}
    natural_weapons: [arrowhawk_ray: {damage: 2d6}, bite: {damage: 1d6, primary: true, strength: 1.5}]
    full_attacks: [[arrowhawk_ray], [bite]]
    feats: [dodge, weapon_finesse]
    switches: [hovers]
    immunities: [acid, electricity, poison]
    resistances: {cold: 10, fire: 10}

  adult_arrowhawk:
    description: A four-winged bird of the Plane of Air, whose tail shoots lightning.
    challenge_rating: 5
    type: outsider
    tags: [air, extraplanar]
    hit_dice: 7d8
    speed: 0
    fly: 60
    abilities: {str: 14, dex: 21, con: 12, wis: 13, cha: 13}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    skills: {escape_artist: 10, listen: 10, sense_motive: 10}
    natural_weapons: [arrowhawk_ray: {damage: 2d8}, bite: {damage: 1d8, primary: true, strength: 1.5}]
    full_attacks: [[arrowhawk_ray], [bite]]
    feats: [dodge, flyby_attack, weapon_finesse]
    switches: [hovers]
    immunities: [acid, electricity, poison]
    resistances: {cold: 10, fire: 10}

  elder_arrowhawk:
    description: An old and large four-winged bird of the Plane of Air, whose tail shoots lightning.
    challenge_rating: 8
    size: large
    type: outsider
    tags: [air, extraplanar]
    hit_dice: 15d8
    speed: 0
    fly: 60
    reach: 5
    abilities: {str: 22, dex: 21, con: 16, wis: 13, cha: 13}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 8
    skills: {escape_artist: 18, listen: 20, sense_motive: 18}
    natural_weapons: [arrowhawk_ray: {damage: 2d8}, bite: {damage: 2d6, primary: true, strength: 1.5}]
    full_attacks: [[arrowhawk_ray], [bite]]
    feats: [blind_fight, combat_reflexes, dodge, flyby_attack, weapon_finesse, weapon_focus: bite]
    switches: [hovers]
    immunities: [acid, electricity, poison]
    resistances: {cold: 10, fire: 10}

  azer:
    description: A dwarflike smith of the Plane of Fire, whose heat passes into its weapons.
    challenge_rating: 2
    type: outsider
    tags: [extraplanar, fire, lawful]
    hit_dice: 2d8
    abilities: {str: 13, dex: 13, con: 13, int: 12, wis: 12, cha: 9}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 6
    skills: {listen: 5}
    armor: [scale_mail, heavy_steel_shield]
    weapons:
      - warhammer: {extra_damage: {fire: 1}}
      - shortspear: {extra_damage: {fire: 1}}
      - unarmed_strike: {extra_damage: {fire: 1}}
    feats: [power_attack]
    immunities: [fire]
    vulnerabilities: [cold]
    spell_resistance: 13

  rast:
    description: A floating sack of claws, which paralyzes with its gaze and drinks blood.
    challenge_rating: 5
    type: outsider
    tags: [extraplanar, fire]
    hit_dice: 4d8
    speed: 5
    fly: 60
    abilities: {str: 14, dex: 12, con: 13, int: 3, wis: 13, cha: 12}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 4
    skills: {listen: 7}
    natural_weapons:
      - claw: {damage: 1d4, count: 4}
      - bite: {damage: 1d8, primary: true, strength: 1.5, on_hit: [improved_grab]}
    full_attacks: [[claw: 4], [bite]]
    feats: [improved_initiative, toughness]
    specials: [rast_gaze, improved_grab, rast_blood_drain]
    triggers: [{trigger: grapple, effects: [condition: seized]}]
    switches: [hovers]
    immunities: [fire]
    vulnerabilities: [cold]

  flamebrother_salamander:
    description: A small serpent-bodied native of the Plane of Fire, with a hot spear and hot coils.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, fire, evil]
    hit_dice: 4d8
    speed: 20
    abilities: {str: 12, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 7
    skills: {listen: 9}
    weapons: [spear: {extra_damage: {fire: 1d6}}, unarmed_strike: {extra_damage: {fire: 1d6}}]
    natural_weapons: [tail_slap: {damage: 1d4, primary: false, extra_damage: {fire: 1d6}, on_hit: [improved_grab]}]
    feats: [multiattack]
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: medium}]}
      - constrict: {effects: [{damage: 1d4, strength: 0.5, type: bludgeoning, physical: true}, {damage: 1d6, type: fire}]}
    immunities: [fire]
    vulnerabilities: [cold]

  average_salamander:
    description: A serpent-bodied native of the Plane of Fire, with a hot spear and hot coils.
    challenge_rating: 6
    type: outsider
    tags: [extraplanar, fire, evil]
    hit_dice: 9d8
    speed: 20
    abilities: {str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 7
    skills: {bluff: 10, listen: 6}
    weapons: [spear: {extra_damage: {fire: 1d6}}, unarmed_strike: {extra_damage: {fire: 1d6}}]
    natural_weapons:
      - tail_slap: {damage: 2d6, primary: false, reach: 10, extra_damage: {fire: 1d6}, tags: [magic], on_hit: [improved_grab]}
    feats: [multiattack, power_attack]
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: large}]}
      - constrict: {effects: [{damage: 2d6, strength: 0.5, type: bludgeoning, physical: true}, {damage: 1d6, type: fire}]}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 10, except: [magic]}

  noble_salamander:
    description: A lord of the salamanders, with a magic longspear and spells of fire.
    challenge_rating: 10
    size: large
    type: outsider
    tags: [extraplanar, fire, evil]
    hit_dice: 15d8
    speed: 20
    abilities: {str: 22, dex: 13, con: 16, int: 16, wis: 15, cha: 15}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 8
    skills: {bluff: 17, listen: 11}
    weapons: [longspear: {enhancement: 3, extra_damage: {fire: 1d8}}, unarmed_strike: {extra_damage: {fire: 1d8}}]
    natural_weapons:
      - tail_slap: {damage: 2d8, primary: false, reach: 20, extra_damage: {fire: 1d8}, tags: [magic], on_hit: [improved_grab]}
    feats: [cleave, great_cleave, multiattack, power_attack]
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: huge}]}
      - constrict: {effects: [{damage: 2d8, strength: 0.5, type: bludgeoning, physical: true}, {damage: 1d8, type: fire}]}
      - salamander_coil
      - salamander_squeeze
    spell_like:
      caster_level: 15
      daily:
        - burning_hands: 3
        - fireball: 3
        - flaming_sphere: 3
        - wall_of_fire: 3
        - dispel_magic
        - summon_monster_vii:
            {variants: null, tags: [conjuration, summoning, fire], effects: [{summon: huge_fire_elemental, rounds: caster_level}]}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 15, except: [magic]}
    actions:
      coil: {do: use_special, using: salamander_coil, requires: not target.is_ally and action.uses < 3, base: 90}

  juvenile_tojanida:
    description: A young shelled swimmer of the Plane of Water, slow on land, which grabs and squirts ink.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, water]
    hit_dice: 3d8
    speed: 10
    abilities: {str: 14, dex: 13, con: 15, wis: 12, cha: 9}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 10
    skills: {escape_artist: 6, listen: 6, sense_motive: 6}
    natural_weapons: [bite: {damage: 2d6, on_hit: [improved_grab]}, claw: {damage: 1d4, count: 2, on_hit: [improved_grab]}]
    feats: [blind_fight, dodge]
    specials: [improved_grab, tojanida_ink]
    switches: [unflankable]
    immunities: [acid, cold]
    resistances: {electricity: 10, fire: 10}

  adult_tojanida:
    description: A shelled swimmer of the Plane of Water, slow on land, which grabs and squirts ink.
    challenge_rating: 5
    type: outsider
    tags: [extraplanar, water]
    hit_dice: 7d8
    speed: 10
    abilities: {str: 16, dex: 13, con: 15, wis: 12, cha: 9}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 12
    skills: {escape_artist: 10, listen: 10, sense_motive: 10}
    natural_weapons: [bite: {damage: 2d8, on_hit: [improved_grab]}, claw: {damage: 1d6, count: 2, on_hit: [improved_grab]}]
    feats: [blind_fight, dodge, power_attack]
    specials: [improved_grab, tojanida_ink]
    switches: [unflankable]
    immunities: [acid, cold]
    resistances: {electricity: 10, fire: 10}

  elder_tojanida:
    description: An old and large shelled swimmer of the Plane of Water, slow on land, which grabs and squirts ink.
    challenge_rating: 9
    size: large
    type: outsider
    tags: [extraplanar, water]
    hit_dice: 15d8
    speed: 10
    reach: 5
    abilities: {str: 22, dex: 13, con: 19, wis: 12, cha: 9}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 14
    skills: {escape_artist: 18, listen: 20, sense_motive: 16}
    natural_weapons: [bite: {damage: 4d6, on_hit: [improved_grab]}, claw: {damage: 1d8, count: 2, on_hit: [improved_grab]}]
    feats: [blind_fight, cleave, dodge, improved_sunder, power_attack]
    specials: [improved_grab, tojanida_ink]
    switches: [unflankable]
    immunities: [acid, cold]
    resistances: {electricity: 10, fire: 10}

  triton:
    description: A guardian of the sea, nearly immobile on land, which calls an ally once a day.
    challenge_rating: 2
    type: outsider
    tags: [native, water, good]
    hit_dice: 3d8
    speed: 5
    abilities: {str: 12, con: 12, int: 13, wis: 13, cha: 11}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 6
    skills: {listen: 6, sense_motive: 6}
    weapons: [trident, heavy_crossbow]
    spell_like: {caster_level: 7, daily: [summon_natures_ally_iv]}

  minor_xorn:
    description: A small three-armed eater of ore, which sees all around and glides through stone.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, earth]
    hit_dice: 3d8
    speed: 20
    burrow: 20
    abilities: {str: 15, con: 15, wis: 11}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 12
    skills: {listen: 6}
    natural_weapons: [bite: {damage: 2d8}, claw: {damage: 1d3, count: 3}]
    feats: [multiattack, toughness]
    switches: [unflankable, passes_walls]
    senses: {tremorsense: 60}
    immunities: [cold, fire]
    resistances: {electricity: 10}
    damage_reduction: {amount: 5, except: [bludgeoning]}
    bonuses: {stability: 4, name: three legs}

  average_xorn:
    description: A three-armed eater of ore, which sees all around and glides through stone.
    challenge_rating: 6
    type: outsider
    tags: [extraplanar, earth]
    hit_dice: 7d8
    speed: 20
    burrow: 20
    abilities: {str: 17, con: 15, wis: 11}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 14
    skills: {listen: 10}
    natural_weapons: [bite: {damage: 4d6}, claw: {damage: 1d4, count: 3}]
    feats: [cleave, multiattack, power_attack, toughness]
    switches: [unflankable, passes_walls]
    senses: {tremorsense: 60}
    immunities: [cold, fire]
    resistances: {electricity: 10}
    damage_reduction: {amount: 5, except: [bludgeoning]}
    bonuses: {stability: 4, name: three legs}

  elder_xorn:
    description: A large three-armed eater of ore, which sees all around and glides through stone.
    challenge_rating: 8
    size: large
    type: outsider
    tags: [extraplanar, earth]
    hit_dice: 15d8
    speed: 20
    burrow: 20
    abilities: {str: 25, con: 19, wis: 11}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 16
    skills: {listen: 18}
    natural_weapons: [bite: {damage: 4d8}, claw: {damage: 1d6, count: 3}]
    feats: [awesome_blow, cleave, great_cleave, improved_bull_rush, multiattack, power_attack, toughness]
    switches: [unflankable, passes_walls]
    senses: {tremorsense: 60}
    immunities: [cold, fire]
    resistances: {electricity: 10}
    damage_reduction: {amount: 5, except: [bludgeoning]}
    bonuses: {stability: 4, name: three legs}
    actions:
      blow:
        do: use_special
        using: awesome_strike
        requires: self.threatened_by >= 2 and turn.actions_left == 2 and action.uses == 0
        rank: 1
        base: 100

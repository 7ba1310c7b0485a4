# Open Game Content: see ../LICENSE.md.
#
# Magical beasts with spells or supernatural gifts, from the weakest up.
conditions:
  out_of_phase:
    description: Is on the Ethereal Plane, where only force, gazes and abjurations reach it, and from which it cannot attack.
    includes: [jaunting]
    switches: [no_opportunities, unflankable]
  roared_once: {description: Has loosed the first of an androsphinx's roars.}
  roared_twice: {description: Has loosed the second of them.}

specials:
  phase_out:
    description: It shifts to the Ethereal Plane.
    action: move
    requires: not self.is.out_of_phase
    effects: [{condition: out_of_phase, helpful: true}]
  phase_in:
    description: It shifts back from the Ethereal Plane.
    action: free
    requires: self.is.out_of_phase and not self.under.dimensional_anchor
    effects: [remove: [phase_out]]
  krenshar_scare:
    description: It bares its skull and screeches, which frightens one weak foe, or on a save leaves it shaken.
    tags: [sonic, fear, mind_affecting]
    once: saved
    affects: target
    range: 130
    only: [living]
    except: [own_kind, deafened]
    max_hit_dice: 5
    dispels: remove_fear
    save: {will: partial, ability: cha, bonus: 1}    # the DC is that of a 2nd-level spell
    effects: [{condition: frightened, rounds: 3}, {condition: shaken, rounds: 1, when: saved}]
  blink_dog_blink:
    description: It blinks as by the spell, but for as long as it likes, and this cannot be dispelled.
    action: free
    requires: not (self.is.blinking or self.under.dimensional_anchor)
    variants:
      begin:
        effects:
          - helpful: true
            switches: [blinks, strikes_unseen, three_quarter_speed]
            takes_half: [area]
            takes_half_except: [force]
            triggers:
              - {trigger: while, affects: self, requires: self.under.dimensional_anchor, effects: [remove: [blink_dog_blink]]}
              - trigger: targeted
                requires: not (moment.using.spell or moment.using.force or target.is.blinking or target.sees_invisible)
                effects: [{cancel: true, chance: 50%}]
              - trigger: targeted
                requires: not (moment.using.spell or target.is.blinking) and moment.using.force != target.sees_invisible
                effects: [{cancel: true, chance: 20%}]
              - trigger: targeted
                requires: moment.using.spell and not (moment.using.force or moment.using.abjuration or target.is.blinking)
                effects: [{cancel: true, chance: 50%}]
              - trigger: attack
                requires: not target.is.blinking
                affects: self
                effects: [{cancel: true, chance: 20%}]
          - {condition: blinking, helpful: true}
      through_walls:
        requires: self.is.blinking
        effects: [{switches: [passes_walls], rounds: 0, stacks: true, helpful: true}]
  blink_dog_jump:
    description: Once a round it teleports, and can act afterwards.
    tags: [teleportation]
    action: free
    cooldown: 1
    caster_level: 8
    affects: place
    range: long
    effects: [teleport: true]
  circle_against_evil:
    description: It is always within a magic circle against evil, which summoned creatures that are not good cannot enter.
    triggers:
      - &encircled {trigger: while, affects: self, effects: [{condition: in_circle_against_evil, helpful: true}]}
      - &tests {trigger: approached, affects: {aura: 10}, except: good, once: true, spell_resistance: true,
         requires: target.is_summoned and not (target.under.gate or target.under.animating),
         effects: [{condition: kept_from_circle, instant: true}]}
      - &bars {trigger: approached, affects: {aura: 10}, except: good, only: kept_from_circle,
         requires: not self.is.past_its_barrier, effects: [cancel: true]}
      - &forces {trigger: turn_end, affects: {aura: 10}, except: good, only: kept_from_circle,
         requires: not self.is.past_its_barrier, effects: [{condition: past_its_barrier, to_user: true}]}
  wide_circle_against_evil:
    description: The same with a radius of 20 feet.
    triggers: [*encircled, {<<: *tests, affects: {aura: 20}}, {<<: *bars, affects: {aura: 20}}, {<<: *forces, affects: {aura: 20}}]
  circle_shelters:
    description: Its circle against evil covers all who are near it.
    trigger: while
    affects: {aura: 10}
    except: [self]
    effects: [{condition: in_circle_against_evil, helpful: true}]
  thrown_snare:
    description: The web holds its victim where it stands.
    trigger: hit
    max_size: large
    except: [incorporeal, swarm]
    effects: [{condition: stuck, escape: {str: 17, escape_artist: 13}}]
  dragonne_roar:
    description: A roar that fatigues all within 120 feet, and exhausts those within 30.
    tags: [sonic]
    affects: {aura: 120}
    except: [own_kind]
    recharge: 1d4
    save: {will: negates, ability: cha}
    effects:
      - condition: fatigued
      - {condition: exhausted, requires: moment.distance <= 30}
  androsphinx_roar_order:
    description: Its three roars come in order.
    triggers:
      - {trigger: attack, requires: moment.using.androsphinx_first_roar, affects: self, effects: [condition: roared_once]}
      - {trigger: attack, requires: moment.using.androsphinx_second_roar, affects: self, effects: [condition: roared_twice]}
  androsphinx_first_roar:
    description: Panics the living within 500 feet, or on a save leaves them shaken.
    tags: [sonic, fear, mind_affecting]
    uses: 1
    affects: {aura: 500}
    only: [living]
    except: [own_kind]
    save: {will: partial, ability: cha}
    effects: [{condition: panicked, rounds: 2d6}, {condition: shaken, rounds: 1, when: saved}]
  androsphinx_second_roar:
    description: Paralyzes those within 250 feet.
    tags: [sonic, paralysis]
    uses: 1
    requires: self.is.roared_once
    affects: {aura: 250}
    except: [own_kind]
    save: {fort: negates, ability: cha}
    effects: [{condition: paralyzed, rounds: 1d4}]
  androsphinx_deafening:
    description: Its second roar deafens those within 90 feet, with no save.
    tags: [sonic]
    trigger: attack
    requires: moment.using.androsphinx_second_roar
    affects: {aura: 90}
    except: [own_kind]
    effects: [{condition: deafened, rounds: 2d6}]
  androsphinx_third_roar:
    description: Saps the Strength of those within 250 feet for a few rounds.
    tags: [sonic]
    uses: 1
    requires: self.is.roared_twice
    affects: {aura: 250}
    except: [own_kind]
    save: {fort: negates, ability: cha}
    effects: [{ability_damage: {str: 2d4}, rounds: 2d4}]
  androsphinx_shock_wave:
    description: Its third roar throws down and hurts Medium and smaller creatures within 90 feet.
    tags: [sonic]
    trigger: attack
    requires: moment.using.androsphinx_third_roar
    affects: {aura: 90}
    max_size: medium
    save: {fort: negates, ability: cha}
    effects: [condition: prone, damage: 2d8]

weapons:
  snare:
    description: A web that is thrown like a net.
    natural: true
    primary: true
    damage: none
    touch: true
    strength: 0
    projectile: 10
    max_range: 50
    on_hit: [thrown_snare]

creatures:
  krenshar:
    description: A cat that peels back its face to scare its prey.
    challenge_rating: 1
    type: magical_beast
    hit_dice: 2d10
    speed: 40
    abilities: {str: 11, dex: 14, con: 11, int: 6, wis: 12, cha: 13}
    base_attack: 2
    base_saves: {fort: 3, ref: 3}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d6}, claw: {damage: 1d4, count: 2}]
    feats: [multiattack]
    skills: {listen: 2}
    specials: [krenshar_scare]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  blink_dog:
    description: A good hound that flickers between planes and teleports at will.
    challenge_rating: 2
    type: magical_beast
    tags: [lawful, good]
    hit_dice: 4d10
    speed: 40
    abilities: {dex: 17, wis: 13, cha: 11}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d6}]
    feats: [iron_will, run]
    skills: {listen: 4, sense_motive: 2}
    specials: [blink_dog_blink, blink_dog_jump]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    actions: {jump: {do: use_special, using: blink_dog_jump, requires: self.threatened_by <= 0 and option.nearest_enemy <= 5, base: 150}}

  ethereal_marauder:
    description: A hunter that steps out of the Ethereal Plane to bite, and back again.
    challenge_rating: 3
    type: magical_beast
    tags: [extraplanar]
    hit_dice: 2d10
    speed: 40
    abilities: {str: 14, dex: 12, con: 11, int: 7, wis: 12}
    base_attack: 2
    base_saves: {fort: 3, ref: 3}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d6}]
    feats: [improved_initiative]
    skills: {listen: 4}
    specials: [phase_out, phase_in]
    archetype: phasing

  unicorn:
    description: A horned horse that heals, and shields those near it from evil.
    challenge_rating: 3
    size: large
    type: magical_beast
    tags: [chaotic, good]
    hit_dice: 4d10
    speed: 60
    reach: 5
    abilities: {str: 20, dex: 17, con: 21, wis: 21, cha: 24}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 6
    natural_weapons: [horn: {damage: 1d8, enhancement: 3}, hoof: {damage: 1d4, count: 2}]
    skills: {listen: 6}
    spell_like:
      - {caster_level: 5, daily: {cure_light_wounds: 3, cure_moderate_wounds: 1, greater_teleport: {count: 1, effects: [teleport: true]}}}
      - {caster_level: 8, daily: {neutralize_poison: 1}}
    specials: [circle_against_evil, circle_shelters]
    senses: {scent: 30}
    immunities: [poison, charm, compulsion]
    bonuses: {stability: 4, name: four legs}

  aranea:
    description: A clever spider that throws webs and casts spells.
    challenge_rating: 4
    type: magical_beast
    tags: [shapechanger]
    hit_dice: 3d10
    speed: 50
    climb: 25
    abilities: {str: 11, dex: 15, con: 14, int: 14, wis: 13, cha: 14}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 1
    natural_weapons: [bite: {on_hit: [poison]}, snare: {ammunition: 6}]
    feats: [improved_initiative, iron_will, weapon_finesse]
    skills: {concentration: 6, escape_artist: 3, listen: 5}
    caster: {level: 3, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 6}
    known: [daze, resistance, mage_armor, sleep]
    specials:
      - thrown_snare
      - poison:
          effects: [{ability_damage: {str: 1d6}}, {ability_damage: {str: 2d6}, after: 10}]
    bonuses: {stability: 4, name: many legs}

  phase_spider:
    description: A venomous spider that strikes from the Ethereal Plane.
    challenge_rating: 5
    size: large
    type: magical_beast
    hit_dice: 5d10
    speed: 40
    climb: 20
    reach: 5
    abilities: {str: 17, dex: 17, con: 16, int: 7, wis: 13}
    base_attack: 5
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d6, on_hit: [poison]}]
    feats: [ability_focus: poison, improved_initiative]
    specials:
      - phase_out:    # it can shift as it sets off, and go on at half speed
          variants:
            shift: {effects: [{condition: out_of_phase, helpful: true}, {allows: 1, rounds: 1}]}
            go_on: {follow_up: true, action: free, requires: self.is.out_of_phase, affects: place, range: 20, effects: [teleport: true]}
      - phase_in
      - poison:
          effects: [{ability_damage: {con: 1d8}}, {ability_damage: {con: 1d8}, after: 10}]
    bonuses: {stability: 4, name: many legs}
    archetype: phasing

  lamia:
    description: Half human and half lion, it drains Wisdom by touch and then beguiles.
    challenge_rating: 6
    size: large
    type: magical_beast
    tags: [chaotic, evil]
    hit_dice: 9d10
    speed: 60
    reach: 5
    abilities: {str: 18, dex: 15, con: 12, int: 13, wis: 15, cha: 12}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 7
    weapons: [dagger]
    natural_weapons:
      - touch: {on_hit: [ability_damage], primary: true}
      - claw: {damage: 1d4, count: 2, holds: false, primary: true}
    full_attacks:
      - [touch]
      - [dagger: {attack: [0, -5]}, claw: {count: 2, attack: -5, damage: -2}]
    feats: [dodge, iron_will, mobility, spring_attack]
    skills: {bluff: 13, concentration: 9}
    spell_like: {caster_level: 9, daily: {charm_monster: 3, mirror_image: 3, suggestion: 3, deep_slumber: 1}}
    specials: [ability_damage: {effects: [ability_damage: {wis: 1d4}]}]
    bonuses: {stability: 4, name: four legs}

  dragonne:
    description: A lion with a dragon's scales and wings, whose roar tires its foes.
    challenge_rating: 7
    size: large
    type: magical_beast
    hit_dice: 9d10
    speed: 40
    fly: 30
    reach: 5
    abilities: {str: 19, dex: 15, con: 17, int: 6, wis: 12, cha: 12}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 7
    natural_weapons: [bite: {damage: 2d6}, claw: {damage: 2d4, count: 2}]
    feats: [blind_fight, combat_reflexes, improved_initiative]
    skills: {listen: 10}
    specials: [pounce, dragonne_roar]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  gynosphinx:
    description: A learned sphinx. Its symbols take ten minutes to scribe.
    challenge_rating: 8
    size: large
    type: magical_beast
    hit_dice: 8d10
    speed: 40
    fly: 60
    reach: 5
    abilities: {str: 19, dex: 12, con: 13, int: 18, wis: 19, cha: 19}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 11
    natural_weapons: [claw: {damage: 1d6, count: 2}, rake: {damage: 1d6, primary: true}]
    feats: [combat_casting, improved_initiative, iron_will]
    skills: {bluff: 11, concentration: 11, listen: 13, sense_motive: 11}
    spell_like: {caster_level: 14, daily: {see_invisibility: 3, dispel_magic: 1, remove_curse: 1}}
    specials: [pounce]
    bonuses: {stability: 4, name: four legs}

  lammasu:
    description: A winged lion with a human face, which casts a cleric's spells.
    challenge_rating: 8
    size: large
    type: magical_beast
    tags: [lawful, good]
    hit_dice: 7d10
    fly: 60
    reach: 5
    abilities: {str: 23, dex: 12, con: 17, int: 16, wis: 17, cha: 14}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 10
    natural_weapons: [claw: {damage: 1d6, count: 2}, rake: {damage: 1d6, primary: true}]
    feats: [blind_fight, iron_will, lightning_reflexes]
    skills: {concentration: 10, listen: 10, sense_motive: 10}
    caster: {level: 7, ability: wis, list: cleric}
    spells:
      [guidance: 2, resistance, bless: 2, divine_favor, entropic_shield, protection_from_evil, aid, bears_endurance,
       bulls_strength, resist_energy, dispel_magic, magic_circle_against_evil, remove_curse, holy_smite: {level: 4},
       neutralize_poison, daylight]
    spell_like: {caster_level: 7, daily: {greater_invisibility: {count: 2, only: self}, dimension_door: 1}}
    specials: [pounce, wide_circle_against_evil, circle_shelters: {affects: {aura: 20}}]
    bonuses: {stability: 4, name: four legs}

  androsphinx:
    description: A good sphinx with a cleric's spells and three roars.
    challenge_rating: 9
    size: large
    type: magical_beast
    tags: [chaotic, good]
    hit_dice: 12d10
    speed: 50
    fly: 80
    reach: 5
    abilities: {str: 25, con: 19, int: 16, wis: 17, cha: 17}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 13
    natural_weapons: [claw: {damage: 2d4, count: 2}, rake: {damage: 2d4, primary: true}]
    feats: [cleave, great_cleave, flyby_attack, power_attack]
    skills: {listen: 15}
    caster: {level: 6, ability: wis, list: cleric}
    spells:
      [cure_minor_wounds, guidance, resistance, divine_favor, protection_from_evil, shield_of_faith, remove_fear,
       summon_monster_i: {variants:
         {celestial_dog: null, celestial_owl: null, fiendish_dire_rat: null, fiendish_raven: null, fiendish_medium_centipede: null,
          fiendish_small_scorpion: null, fiendish_hawk: null, fiendish_small_spider: null, fiendish_small_viper: null}},
       bulls_strength, remove_paralysis, resist_energy,
       summon_monster_ii: {variants:
         {celestial_giant_bee: null, lemure: null, fiendish_wolf: null, fiendish_large_centipede: null, fiendish_medium_scorpion: null,
          fiendish_medium_spider: null, fiendish_medium_viper: null, celestial_dog: null, fiendish_medium_centipede: null}},
       cure_serious_wounds,
       daylight, invisibility_purge, searing_light, shield_other]
    specials:
      - pounce
      - androsphinx_roar_order
      - androsphinx_first_roar
      - androsphinx_second_roar
      - androsphinx_deafening
      - androsphinx_third_roar
      - androsphinx_shock_wave
    bonuses: {stability: 4, name: four legs}

  celestial_charger:
    description: A celestial unicorn with seven levels of cleric.
    challenge_rating: 13
    size: large
    type: magical_beast
    tags: [chaotic, good]
    hit_dice: 8d10+7d8
    speed: 60
    reach: 5
    abilities: {str: 24, dex: 18, con: 20, int: 13, wis: 27, cha: 22}
    base_attack: 13
    base_saves: {fort: 11, ref: 8, will: 7}
    natural_armor: 6
    natural_weapons: [horn: {damage: 1d8, enhancement: 3}, hoof: {damage: 1d4, count: 2}]
    feats: [combat_casting, run]
    skills: {concentration: 6, listen: 7}
    items: [bracers_of_armor_5]
    caster: {level: 7, ability: wis, list: cleric}
    spells:
      [virtue: 2, bless: 2, calm_animals: {level: 1}, obscuring_mist, remove_fear, sanctuary, shield_of_faith, aid: 2,
       remove_paralysis, prayer, protection_from_energy, remove_curse, searing_light: 2, air_walk, divine_power,
       holy_smite: {level: 4}, shield_other]
    converts_to: [cure_minor_wounds, cure_light_wounds, cure_moderate_wounds, cure_serious_wounds, cure_critical_wounds]
    spell_like:
      - {caster_level: 5, daily: {cure_light_wounds: 3, cure_moderate_wounds: 1, greater_teleport: {count: 1, effects: [teleport: true]}}}
      - {caster_level: 8, daily: {neutralize_poison: 1}}
    specials:
      - circle_against_evil
      - circle_shelters
      - celestial_smite
      - turn_undead: {uses: 13, caster_level: 8}    # with Extra Turning and Improved Turning
    senses: {scent: 30}
    immunities: [poison, charm, compulsion]
    resistances: {acid: 10, cold: 10, electricity: 10}
    damage_reduction: {amount: 10, except: [magic]}
    spell_resistance: 20
    strikes_as: [magic]
    bonuses: {stability: 4, name: four legs}
    stronger_spells: [good]

archetypes:
  phasing:
    extends: average
    description: Comes out of the Ethereal Plane beside a foe, strikes, and goes back.
    actions:
      use_special: {except: [gaze, phase_in, phase_out]}
      appear:
        do: use_special
        using: phase_in
        requires: turn.standard_left and (self.nearest_enemy <= 5 or round > 20)
        base: 200
      vanish: {do: use_special, using: phase_out, requires: not (turn.standard_left or self.is.out_of_phase) and round <= 20, base: 200}
      close_in: {do: approach, requires: self.is.out_of_phase and self.nearest_enemy > 5, base: 30}

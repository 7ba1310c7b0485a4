# Open Game Content: see ../LICENSE.md.
#
# Creatures of the dragon type that are not true dragons, from the weakest up.
specials:
  wyvern_sting:
    description: On taking hold, it stings.
    trigger: grapple
    requires: moment.using.grab
    effects: [strike: sting]

creatures:
  pseudodragon:
    description: A dragon the size of a cat, whose sting brings sleep.
    challenge_rating: 1
    size: tiny
    type: dragon
    tags: [good]
    hit_dice: 2d12
    speed: 15
    fly: 60
    abilities: {str: 6, dex: 15, con: 13, wis: 12}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    natural_weapons: [sting: {damage: 1d3, reach: 5, on_hit: [poison]}, bite: {damage: 1, strength: 0}]
    feats: [weapon_finesse]
    skills: {listen: 6, sense_motive: 6}
    specials:
      - poison:
          save: {fort: negates, bonus: 2}
          effects: [{condition: asleep, rounds: 10}, {condition: asleep, after: 10}]
    switches: [hovers]
    senses: {blindsense: 60}
    spell_resistance: 19
    bonuses: {stability: 4, name: four legs}

  wyvern:
    description: A two-legged dragon that seizes its prey in its talons and stings it.
    challenge_rating: 6
    size: large
    type: dragon
    hit_dice: 7d12
    speed: 20
    fly: 60
    reach: 5
    abilities: {str: 19, dex: 12, con: 15, int: 6, wis: 12, cha: 9}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 8
    natural_weapons:
      - sting: {damage: 1d6, on_hit: [poison]}
      - bite: {damage: 2d8, primary: true}
      - wing: {damage: 1d8, count: 2}
      - talon: {damage: 2d6, count: 2, primary: true, threatens: false, on_hit: [improved_grab]}
    full_attacks:
      - [sting, bite: {attack: -2}, wing: 2]
      - [talon]    # only as it flies by, and so never in a full attack
    feats: [ability_focus: poison, flyby_attack, multiattack]
    skills: {listen: 12}
    specials:
      - improved_grab
      - wyvern_sting
      - poison:
          effects: [{ability_damage: {con: 2d6}}, {ability_damage: {con: 2d6}, after: 10}]
    triggers:    # its talons are of use only as it flies by
      - {trigger: attack, requires: moment.using.talon and (self.height <= 0 or self.is.charging), affects: self, effects: [cancel: true]}
    senses: {scent: 30}
    actions:
      attack: {except: [talon]}
      charge: {except: [talon]}
      swoop:
        do: attack
        using: talon
        requires: option.height > 0 and target.size < self.size and action.uses < 2 and not self.is.grappling
        rank: 1
        base: 60

  dragon_turtle:
    description: A huge shelled dragon that breathes steam.
    challenge_rating: 9
    size: huge
    type: dragon
    tags: [aquatic]
    hit_dice: 12d12
    speed: 20
    reach: 10
    abilities: {str: 27, con: 21, int: 12, wis: 13, cha: 12}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 17
    natural_weapons: [bite: {damage: 4d6}, claw: {damage: 2d8, count: 2}]
    feats: [blind_fight, cleave, improved_bull_rush, power_attack, snatch]
    skills: {listen: 15, sense_motive: 15}
    specials:
      - fire_breath:
          affects: {cone: 50}
          effects: [{damage: 12d6, type: fire}]
          variants: {cloud: {}, mouth: {affects: {cone: null, aura: 0}, only: [in_jaws]}}    # a cone leaves out its own space
      - snatch_release
      - snatch_squeeze
    senses: {scent: 30}
    immunities: [fire]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    missing: [the shape of its cloud of steam]

  golden_protector:
    description: A celestial lammasu that is half gold dragon.
    challenge_rating: 13
    size: large
    type: dragon
    tags: [lawful, good]
    hit_dice: 10d12
    fly: 60
    reach: 5
    abilities: {str: 28, dex: 17, con: 22, int: 18, wis: 20, cha: 18}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 14
    natural_weapons:
      - claw: {damage: 1d6}
      - bite: {damage: 1d8}
      - rake: {damage: 1d6, primary: true, bonuses: {attack: 1, name: weapon focus}}
    feats: [blind_fight, iron_will, lightning_reflexes, weapon_focus: claw]
    skills: {concentration: 13, listen: 13, sense_motive: 13}
    items: [bracers_of_armor_2, ring_of_protection_1]
    caster: {level: 7, ability: wis, list: cleric}
    spells:
      [guidance: 2, resistance, bless: 2, divine_favor: 2, entropic_shield, protection_from_evil, aid,
       bears_endurance, bulls_strength, resist_energy, dispel_magic, magic_circle_against_evil, remove_curse,
       dismissal, holy_smite: {level: 4}, neutralize_poison, daylight]
    spell_like: {caster_level: 7, daily: {greater_invisibility: {count: 2, only: self}, dimension_door: 1}}
    specials:
      - pounce
      - celestial_smite
      - wide_circle_against_evil
      - circle_shelters: {affects: {aura: 20}}
      - fire_breath: {uses: 1, effects: [{damage: 6d8, type: fire}]}
    immunities: [fire]
    resistances: {acid: 10, cold: 10, electricity: 10}
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 15
    strikes_as: [magic]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon

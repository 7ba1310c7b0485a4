# Open Game Content: see ../LICENSE.md.
#
# Gold dragons. Each age lists what has changed since the one before, and the rest is in dragons.yaml.
creatures:
  wyrmling_gold_dragon:
    description: A good plains dragon that breathes fire or a gas that weakens.
    race: true_dragon
    tags: [fire, good, lawful]
    immunities: [fire]
    vulnerabilities: [cold]
    archetype: metallic_dragon
    challenge_rating: 5
    hit_dice: 8d12
    size: medium
    speed: 60
    fly: 200
    abilities: {str: 17, con: 15, int: 14, wis: 15, cha: 14}
    specials:
      fire_breath: {affects: {cone: 30}, effects: [{damage: 2d10, type: fire}]}
      weakening_breath: {affects: {cone: 30}, effects: [ability_damage: {str: 1}]}

  very_young_gold_dragon:
    description: A Large gold dragon whose breath deals 4d10.
    extends: wyrmling_gold_dragon
    challenge_rating: 7
    hit_dice: 11d12
    size: large
    abilities: {str: 21, con: 17, int: 16, wis: 17, cha: 16}
    specials:
      fire_breath: {affects: {cone: 40}, effects: [{damage: 4d10, type: fire}]}
      weakening_breath: {affects: {cone: 40}, effects: [ability_damage: {str: 2}]}

  young_gold_dragon:
    description: A Large gold dragon whose breath deals 6d10. It casts as a sorcerer of level 1.
    extends: very_young_gold_dragon
    challenge_rating: 9
    hit_dice: 14d12
    abilities: {str: 25, con: 17, int: 16, wis: 17, cha: 16}
    specials: {fire_breath: {effects: [{damage: 6d10, type: fire}]}, weakening_breath: {effects: [ability_damage: {str: 3}]}}
    classes: {sorcerer: 1}
    known: {flare: &held {gestures: false}, magic_missile: *held, mage_armor: *held}

  juvenile_gold_dragon:
    description: A Large gold dragon whose breath deals 8d10. It blesses its allies and casts as a sorcerer of level 3.
    extends: young_gold_dragon
    challenge_rating: 11
    hit_dice: 17d12
    abilities: {str: 29, con: 19, int: 18, wis: 19, cha: 18}
    specials: {fire_breath: {effects: [{damage: 8d10, type: fire}]}, weakening_breath: {effects: [ability_damage: {str: 4}]}}
    spell_like: {caster_level: 4, daily: {bless: 3}}
    classes: {sorcerer: 3}
    known: {sleep: *held}

  young_adult_gold_dragon:
    description: A Huge gold dragon whose breath deals 10d10. It frightens foes and casts as a sorcerer of level 5.
    extends: juvenile_gold_dragon
    challenge_rating: 14
    hit_dice: 20d12
    size: huge
    spell_resistance: 21
    abilities: {str: 31, con: 21, int: 18, wis: 19, cha: 18}
    damage_reduction: {amount: 5, except: [magic]}
    strikes_as: [magic]
    specials:
      fire_breath: {affects: {cone: 50}, effects: [{damage: 10d10, type: fire}]}
      weakening_breath: {affects: {cone: 50}, effects: [ability_damage: {str: 5}]}
      frightful_presence: {affects: {aura: 150}}
    spell_like: {caster_level: 5}
    classes: {sorcerer: 5}
    known: {scorching_ray: *held, resist_energy: *held}

  adult_gold_dragon:
    description: A Huge gold dragon whose breath deals 12d10. It brings luck to the good and casts as a sorcerer of level 7.
    extends: young_adult_gold_dragon
    challenge_rating: 16
    hit_dice: 23d12
    spell_resistance: 23
    abilities: {str: 33, con: 21, int: 20, wis: 21, cha: 20}
    specials:
      fire_breath: {effects: [{damage: 12d10, type: fire}]}
      weakening_breath: {effects: [ability_damage: {str: 6}]}
      frightful_presence: {affects: {aura: 180}}
    spell_like: {caster_level: 7, daily: {luck_bonus: 1}}
    classes: {sorcerer: 7}
    known: {slow: *held, stinking_cloud: *held}

  mature_adult_gold_dragon:
    description: A Huge gold dragon whose breath deals 14d10. It casts as a sorcerer of level 9.
    extends: adult_gold_dragon
    challenge_rating: 19
    hit_dice: 26d12
    spell_resistance: 25
    abilities: {str: 35, con: 23, int: 20, wis: 21, cha: 20}
    damage_reduction: {amount: 10}
    specials:
      fire_breath: {effects: [{damage: 14d10, type: fire}]}
      weakening_breath: {effects: [ability_damage: {str: 7}]}
      frightful_presence: {affects: {aura: 210}}
    spell_like: {caster_level: 9}
    classes: {sorcerer: 9}
    known: {cure_serious_wounds: *held, fire_shield: *held, holy_smite: *held}

  old_gold_dragon:
    description: A Gargantuan gold dragon whose breath deals 16d10. It casts as a sorcerer of level 11.
    extends: mature_adult_gold_dragon
    challenge_rating: 21
    hit_dice: 29d12
    size: gargantuan
    fly: 250
    spell_resistance: 27
    abilities: {str: 39, con: 25, int: 24, wis: 25, cha: 24}
    specials:
      fire_breath: {affects: {cone: 60}, effects: [{damage: 16d10, type: fire}]}
      weakening_breath: {affects: {cone: 60}, effects: [ability_damage: {str: 8}]}
      frightful_presence: {affects: {aura: 240}}
    spell_like: {caster_level: 11}
    classes: {sorcerer: 11}
    known: {dispel_magic: *held, cloudkill: *held, flame_strike: *held}

  very_old_gold_dragon:
    description: A Gargantuan gold dragon whose breath deals 18d10. It casts as a sorcerer of level 13.
    extends: old_gold_dragon
    challenge_rating: 22
    hit_dice: 32d12
    spell_resistance: 28
    abilities: {str: 41, con: 27, int: 26, wis: 27, cha: 26}
    damage_reduction: {amount: 15}
    specials:
      fire_breath: {effects: [{damage: 18d10, type: fire}]}
      weakening_breath: {effects: [ability_damage: {str: 9}]}
      frightful_presence: {affects: {aura: 270}}
    spell_like: {caster_level: 13}
    classes: {sorcerer: 13}
    known: {globe_of_invulnerability: *held, heal: *held}

  ancient_gold_dragon:
    description: A Gargantuan gold dragon whose breath deals 20d10. It casts sunburst and casts as a sorcerer of level 15.
    extends: very_old_gold_dragon
    challenge_rating: 24
    hit_dice: 35d12
    spell_resistance: 30
    abilities: {str: 43, con: 29, int: 28, wis: 29, cha: 28}
    specials:
      fire_breath: {effects: [{damage: 20d10, type: fire}]}
      weakening_breath: {effects: [ability_damage: {str: 10}]}
      frightful_presence: {affects: {aura: 300}}
    spell_like: {caster_level: 15, daily: {sunburst: 1}}
    classes: {sorcerer: 15}
    known: {delayed_blast_fireball: *held, holy_word: *held}

  wyrm_gold_dragon:
    description: A Colossal gold dragon whose breath deals 22d10. It casts as a sorcerer of level 17.
    extends: ancient_gold_dragon
    challenge_rating: 25
    hit_dice: 38d12
    size: colossal
    spell_resistance: 31
    abilities: {str: 45, con: 31, int: 30, wis: 31, cha: 30}
    damage_reduction: {amount: 20}
    specials:
      fire_breath: {affects: {cone: 70}, effects: [{damage: 22d10, type: fire}]}
      weakening_breath: {affects: {cone: 70}, effects: [ability_damage: {str: 11}]}
      frightful_presence: {affects: {aura: 330}}
    spell_like: {caster_level: 17}
    classes: {sorcerer: 17}
    known: {maze: *held, fire_storm: *held}

  great_wyrm_gold_dragon:
    description: A Colossal gold dragon whose breath deals 24d10. It has foresight and casts as a sorcerer of level 19.
    extends: wyrm_gold_dragon
    challenge_rating: 27
    hit_dice: 41d12
    spell_resistance: 33
    abilities: {str: 47, con: 33, int: 32, wis: 33, cha: 32}
    specials:
      fire_breath: {effects: [{damage: 24d10, type: fire}]}
      weakening_breath: {effects: [ability_damage: {str: 12}]}
      frightful_presence: {affects: {aura: 360}}
    spell_like: {caster_level: 19, daily: {foresight: 1}}
    classes: {sorcerer: 19}
    known: {meteor_swarm: *held, mass_hold_monster: *held}

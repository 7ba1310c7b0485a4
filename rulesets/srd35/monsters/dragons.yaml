# Open Game Content: see ../LICENSE.md.
#
# True dragons, from the weakest up. The SRD leaves their feats open. Each has fewer here than its
# Hit Dice allow, and none that changes a figure in the tables by age. Each has full ranks in Listen.
specials:
  fog_cloud: {spell: fog_cloud}

creatures:
  wyrmling_white_dragon:
    description: A hatchling the size of a cat, with a puff of frost.
    size: tiny
    type: dragon
    tags: [chaotic, cold, evil]
    hit_dice: 3d12
    speed: 60
    fly: 150
    burrow: 30
    abilities: {str: 11, con: 13, int: 6, wis: 11, cha: 6}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 2
    natural_weapons: [bite: {damage: 1d4, reach: 5}, claw: {damage: 1d3, count: 2}]
    feats: [blind_fight, multiattack]
    skills: {listen: 6}
    specials: [cold_breath: {affects: {cone: 15}, effects: [{damage: 1d6, type: cold}]}]
    senses: {blindsense: 60}
    immunities: [cold]
    vulnerabilities: [fire]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon

  wyrmling_red_dragon:
    description: A hatchling already as big as a man, which breathes fire.
    type: dragon
    tags: [chaotic, evil, fire]
    hit_dice: 7d12
    speed: 40
    fly: 150
    abilities: {str: 17, con: 15, wis: 11}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    natural_weapons:
      - bite: {damage: 1d8}
      - claw: {damage: 1d6, count: 2}
      - wing: {damage: 1d4, count: 2}
    feats: [cleave, multiattack, power_attack]
    skills: {listen: 10}
    specials: [fire_breath: {affects: {cone: 30}, effects: [{damage: 2d10, type: fire}]}]
    senses: {blindsense: 60}
    immunities: [fire]
    vulnerabilities: [cold]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon

  young_white_dragon:
    description: A small, very fast dragon that breathes frost.
    type: dragon
    tags: [chaotic, cold, evil]
    hit_dice: 9d12
    speed: 60
    fly: 200
    burrow: 30
    abilities: {str: 15, con: 15, int: 6, wis: 11, cha: 6}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 8
    natural_weapons:
      - bite: {damage: 1d8}
      - claw: {damage: 1d6, count: 2}
      - wing: {damage: 1d4, count: 2}
    feats: [cleave, multiattack, power_attack]
    skills: {listen: 12}
    specials: [cold_breath: {affects: {cone: 30}, effects: [{damage: 3d6, type: cold}]}]
    senses: {blindsense: 60}
    immunities: [cold]
    vulnerabilities: [fire]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon

  young_black_dragon:
    description: A swamp dragon that spits a line of acid.
    type: dragon
    tags: [chaotic, evil, water]
    hit_dice: 10d12
    speed: 60
    fly: 150
    abilities: {str: 15, con: 15, wis: 11}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 9
    natural_weapons:
      - bite: {damage: 1d8}
      - claw: {damage: 1d6, count: 2}
      - wing: {damage: 1d4, count: 2}
    feats: [cleave, multiattack, power_attack]
    skills: {listen: 13}
    specials: [acid_breath: {affects: {line: 60}, effects: [{damage: 6d4, type: acid}]}]
    senses: {blindsense: 60}
    immunities: [acid]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon

  young_red_dragon:
    description: A dragon the size of a horse, with a wide cone of fire.
    size: large
    type: dragon
    tags: [chaotic, evil, fire]
    hit_dice: 13d12
    speed: 40
    fly: 150
    reach: 5
    abilities: {str: 25, con: 17, int: 12, wis: 13, cha: 12}
    base_attack: 13
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 12
    natural_weapons:
      - bite: {damage: 2d6, reach: 10}
      - claw: {damage: 1d8, count: 2}
      - wing: {damage: 1d6, count: 2}
      - tail_slap: {damage: 1d8, strength: 1.5}
    feats: [blind_fight, cleave, multiattack, power_attack]
    skills: {listen: 16}
    specials: [fire_breath: {affects: {cone: 40}, effects: [{damage: 6d10, type: fire}]}]
    senses: {blindsense: 60}
    immunities: [fire]
    vulnerabilities: [cold]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    unmodelled: [spells]

  juvenile_green_dragon:
    description: A forest dragon that breathes acid fumes.
    size: large
    type: dragon
    tags: [air, evil, lawful]
    hit_dice: 14d12
    speed: 40
    fly: 150
    reach: 5
    abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
    base_attack: 14
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 13
    natural_weapons:
      - bite: {damage: 2d6, reach: 10}
      - claw: {damage: 1d8, count: 2}
      - wing: {damage: 1d6, count: 2}
      - tail_slap: {damage: 1d8, strength: 1.5}
    feats: [blind_fight, cleave, multiattack, power_attack]
    skills: {listen: 17}
    specials: [corrosive_breath: {affects: {cone: 40}, effects: [{damage: 8d6, type: acid}]}]
    senses: {blindsense: 60}
    immunities: [acid]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    unmodelled: [spells]

  juvenile_blue_dragon:
    description: A desert dragon that breathes a line of lightning.
    size: large
    type: dragon
    tags: [earth, evil, lawful]
    hit_dice: 15d12
    speed: 40
    fly: 150
    burrow: 20
    reach: 5
    abilities: {str: 19, con: 17, int: 14, wis: 15, cha: 14}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 14
    natural_weapons:
      - bite: {damage: 2d6, reach: 10}
      - claw: {damage: 1d8, count: 2}
      - wing: {damage: 1d6, count: 2}
      - tail_slap: {damage: 1d8, strength: 1.5}
    feats: [blind_fight, cleave, multiattack, power_attack]
    skills: {listen: 18}
    specials: [lightning_breath: {affects: {line: 80}, effects: [{damage: 8d8, type: electricity}]}]
    senses: {blindsense: 60}
    immunities: [electricity]
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    unmodelled: [create or destroy water, spells]

  adult_white_dragon:
    description: A grown dragon of the ice, which frightens foes and resists spells.
    size: large
    type: dragon
    tags: [chaotic, cold, evil]
    hit_dice: 18d12
    speed: 60
    fly: 200
    burrow: 30
    reach: 5
    abilities: {str: 23, con: 19, wis: 11, cha: 12}
    base_attack: 18
    base_saves: {fort: 11, ref: 11, will: 11}
    natural_armor: 17
    natural_weapons:
      - bite: {damage: 2d6, reach: 10, tags: [magic]}
      - claw: {damage: 1d8, count: 2, tags: [magic]}
      - wing: {damage: 1d6, count: 2, tags: [magic]}
      - tail_slap: {damage: 1d8, strength: 1.5, tags: [magic]}
    feats: [blind_fight, cleave, great_cleave, multiattack, power_attack]
    skills: {listen: 21}
    specials:
      - cold_breath: {affects: {cone: 40}, effects: [{damage: 6d6, type: cold}]}
      - frightful_presence: {affects: {aura: 180}}
      - fog_cloud: {uses: 3, caster_level: 6}
    senses: {blindsense: 60}
    immunities: [cold]
    vulnerabilities: [fire]
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 18
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    unmodelled: [gust of wind, spells]

  young_adult_red_dragon:
    description: A huge fire breather whose attack sends the weak running.
    size: huge
    type: dragon
    tags: [chaotic, evil, fire]
    hit_dice: 19d12
    speed: 40
    fly: 150
    reach: 10
    abilities: {str: 31, con: 21, int: 14, wis: 15, cha: 14}
    base_attack: 19
    base_saves: {fort: 11, ref: 11, will: 11}
    natural_armor: 18
    natural_weapons:
      - bite: {damage: 2d8, reach: 15, tags: [magic]}
      - claw: {damage: 2d6, count: 2, tags: [magic]}
      - wing: {damage: 1d8, count: 2, tags: [magic]}
      - tail_slap: {damage: 2d6, strength: 1.5, tags: [magic]}
    feats: [blind_fight, cleave, great_cleave, multiattack, power_attack]
    skills: {listen: 22}
    specials:
      - fire_breath: {affects: {cone: 50}, effects: [{damage: 10d10, type: fire}]}
      - frightful_presence: {affects: {aura: 150}}
      - crush
      - keep_crushing
    senses: {blindsense: 60}
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 5, except: [magic]}
    spell_resistance: 19
    bonuses: {stability: 4, name: four legs}
    archetype: dragon
    unmodelled: [spells]

# Open Game Content: see ../LICENSE.md.
#
# A variant is named for the creature that it brings, and has that one's alignment and element for tags.
# Those that need water, or that lack an ability, are not here.
# Each spell has the best of the two lists below its own.
spells:
  summon_monster_i:
    description: Brings one creature of the 1st-level list, for a round a level.
    level: 1
    classes: {bard: 1, cleric: 1, sorcerer: 1, wizard: 1}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_dog: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_dog, rounds: caster_level}]}
      celestial_owl: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_owl, rounds: caster_level}]}
      celestial_giant_fire_beetle: {tags: [conjuration, summoning, good], effects: [{summon: celestial_giant_fire_beetle, rounds: caster_level}]}
      celestial_badger: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_badger, rounds: caster_level}]}
      celestial_monkey: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_monkey, rounds: caster_level}]}
      fiendish_dire_rat: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_rat, rounds: caster_level}]}
      fiendish_raven: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_raven, rounds: caster_level}]}
      fiendish_medium_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_medium_centipede, rounds: caster_level}]}
      fiendish_small_scorpion: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_small_scorpion, rounds: caster_level}]}
      fiendish_hawk: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_hawk, rounds: caster_level}]}
      fiendish_small_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_small_spider, rounds: caster_level}]}
      fiendish_small_viper: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_small_viper, rounds: caster_level}]}

  summon_monster_ii:
    description: Brings one creature of the 2nd-level list or 1d3 of the 1st, for a round a level.
    level: 2
    classes: {bard: 2, cleric: 2, sorcerer: 2, wizard: 2}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_riding_dog: {tags: [conjuration, summoning, good], effects: [{summon: celestial_riding_dog, rounds: caster_level}]}
      celestial_giant_bee: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_giant_bee, rounds: caster_level}]}
      celestial_giant_bombardier_beetle: {tags: [conjuration, summoning, good], effects: [{summon: celestial_giant_bombardier_beetle, rounds: caster_level}]}
      celestial_eagle: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_eagle, rounds: caster_level}]}
      lemure: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: lemure, rounds: caster_level}]}
      fiendish_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_wolf, rounds: caster_level}]}
      fiendish_large_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_large_centipede, rounds: caster_level}]}
      fiendish_medium_scorpion: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_medium_scorpion, rounds: caster_level}]}
      fiendish_medium_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_medium_spider, rounds: caster_level}]}
      fiendish_medium_viper: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_medium_viper, rounds: caster_level}]}
      celestial_dog: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_dog, count: 1d3, rounds: caster_level}]}
      fiendish_medium_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_medium_centipede, count: 1d3, rounds: caster_level}]}

  summon_monster_iii:
    description: Brings one creature of the 3rd-level list, 1d3 of the 2nd or 1d4+1 of the 1st, for a round a level.
    level: 3
    classes: {bard: 3, cleric: 3, sorcerer: 3, wizard: 3}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_black_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_black_bear, rounds: caster_level}]}
      celestial_dire_badger: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_dire_badger, rounds: caster_level}]}
      celestial_hippogriff: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_hippogriff, rounds: caster_level}]}
      small_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: small_air_elemental, rounds: caster_level}]}
      small_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: small_earth_elemental, rounds: caster_level}]}
      small_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: small_fire_elemental, rounds: caster_level}]}
      small_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: small_water_elemental, rounds: caster_level}]}
      fiendish_ape: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_ape, rounds: caster_level}]}
      fiendish_dire_weasel: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_weasel, rounds: caster_level}]}
      hell_hound: {tags: [conjuration, summoning, evil, fire, lawful], effects: [{summon: hell_hound, rounds: caster_level}]}
      fiendish_constrictor_snake: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_constrictor_snake, rounds: caster_level}]}
      fiendish_boar: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_boar, rounds: caster_level}]}
      fiendish_dire_bat: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_dire_bat, rounds: caster_level}]}
      fiendish_huge_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_huge_centipede, rounds: caster_level}]}
      fiendish_crocodile: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_crocodile, rounds: caster_level}]}
      dretch: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: dretch, rounds: caster_level}]}
      fiendish_large_viper: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_large_viper, rounds: caster_level}]}
      fiendish_wolverine: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_wolverine, rounds: caster_level}]}
      celestial_riding_dog: {tags: [conjuration, summoning, good], effects: [{summon: celestial_riding_dog, count: 1d3, rounds: caster_level}]}
      fiendish_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_wolf, count: 1d3, rounds: caster_level}]}
      celestial_dog: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_dog, count: 1d4+1, rounds: caster_level}]}
      fiendish_medium_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_medium_centipede, count: 1d4+1, rounds: caster_level}]}

  summon_monster_iv:
    description: Brings one creature of the 4th-level list, 1d3 of the 3rd or 1d4+1 of a lower one, for a round a level.
    level: 4
    classes: {bard: 4, cleric: 4, sorcerer: 4, wizard: 4}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_lion, rounds: caster_level}]}
      lantern_archon: {tags: [conjuration, summoning, good, lawful], effects: [{summon: lantern_archon, rounds: caster_level}]}
      celestial_giant_owl: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_giant_owl, rounds: caster_level}]}
      celestial_giant_eagle: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_giant_eagle, rounds: caster_level}]}
      air_mephit: {tags: [conjuration, summoning, air], effects: [{summon: air_mephit, rounds: caster_level}]}
      dust_mephit: {tags: [conjuration, summoning, air], effects: [{summon: dust_mephit, rounds: caster_level}]}
      earth_mephit: {tags: [conjuration, summoning, earth], effects: [{summon: earth_mephit, rounds: caster_level}]}
      fire_mephit: {tags: [conjuration, summoning, fire], effects: [{summon: fire_mephit, rounds: caster_level}]}
      ice_mephit: {tags: [conjuration, summoning, air], effects: [{summon: ice_mephit, rounds: caster_level}]}
      magma_mephit: {tags: [conjuration, summoning, fire], effects: [{summon: magma_mephit, rounds: caster_level}]}
      ooze_mephit: {tags: [conjuration, summoning, water], effects: [{summon: ooze_mephit, rounds: caster_level}]}
      salt_mephit: {tags: [conjuration, summoning, earth], effects: [{summon: salt_mephit, rounds: caster_level}]}
      steam_mephit: {tags: [conjuration, summoning, fire], effects: [{summon: steam_mephit, rounds: caster_level}]}
      water_mephit: {tags: [conjuration, summoning, water], effects: [{summon: water_mephit, rounds: caster_level}]}
      fiendish_dire_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_wolf, rounds: caster_level}]}
      fiendish_giant_wasp: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_giant_wasp, rounds: caster_level}]}
      fiendish_giant_praying_mantis: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_giant_praying_mantis, rounds: caster_level}]}
      yeth_hound: {tags: [conjuration, summoning, evil], effects: [{summon: yeth_hound, rounds: caster_level}]}
      fiendish_large_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_large_spider, rounds: caster_level}]}
      fiendish_huge_viper: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_huge_viper, rounds: caster_level}]}
      howler: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: howler, rounds: caster_level}]}
      celestial_black_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_black_bear, count: 1d3, rounds: caster_level}]}
      fiendish_ape: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_ape, count: 1d3, rounds: caster_level}]}
      celestial_riding_dog: {tags: [conjuration, summoning, good], effects: [{summon: celestial_riding_dog, count: 1d4+1, rounds: caster_level}]}
      fiendish_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_wolf, count: 1d4+1, rounds: caster_level}]}

  summon_monster_v:
    description: Brings one creature of the 5th-level list, 1d3 of the 4th or 1d4+1 of a lower one, for a round a level.
    level: 5
    classes: {bard: 5, cleric: 5, sorcerer: 5, wizard: 5}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_brown_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_brown_bear, rounds: caster_level}]}
      hound_archon: {tags: [conjuration, summoning, good, lawful], effects: [{summon: hound_archon, rounds: caster_level}]}
      celestial_giant_stag_beetle: {tags: [conjuration, summoning, good], effects: [{summon: celestial_giant_stag_beetle, rounds: caster_level}]}
      celestial_griffon: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_griffon, rounds: caster_level}]}
      medium_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: medium_air_elemental, rounds: caster_level}]}
      medium_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: medium_earth_elemental, rounds: caster_level}]}
      medium_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: medium_fire_elemental, rounds: caster_level}]}
      medium_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: medium_water_elemental, rounds: caster_level}]}
      achaierai: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: achaierai, rounds: caster_level}]}
      bearded_devil: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: bearded_devil, rounds: caster_level}]}
      fiendish_deinonychus: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_deinonychus, rounds: caster_level}]}
      fiendish_dire_ape: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_ape, rounds: caster_level}]}
      fiendish_dire_boar: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_dire_boar, rounds: caster_level}]}
      fiendish_large_scorpion: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_large_scorpion, rounds: caster_level}]}
      shadow_mastiff: {tags: [conjuration, summoning, evil], effects: [{summon: shadow_mastiff, rounds: caster_level}]}
      fiendish_dire_wolverine: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_dire_wolverine, rounds: caster_level}]}
      fiendish_giant_crocodile: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_giant_crocodile, rounds: caster_level}]}
      fiendish_tiger: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_tiger, rounds: caster_level}]}
      celestial_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_lion, count: 1d3, rounds: caster_level}]}
      fiendish_dire_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_wolf, count: 1d3, rounds: caster_level}]}
      celestial_black_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_black_bear, count: 1d4+1, rounds: caster_level}]}
      fiendish_ape: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_ape, count: 1d4+1, rounds: caster_level}]}

  summon_monster_vi:
    description: Brings one creature of the 6th-level list, 1d3 of the 5th or 1d4+1 of a lower one, for a round a level.
    level: 6
    classes: {bard: 6, cleric: 6, sorcerer: 6, wizard: 6}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_polar_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_polar_bear, rounds: caster_level}]}
      bralani: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: bralani, rounds: caster_level}]}
      celestial_dire_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_dire_lion, rounds: caster_level}]}
      large_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: large_air_elemental, rounds: caster_level}]}
      large_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: large_earth_elemental, rounds: caster_level}]}
      large_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: large_fire_elemental, rounds: caster_level}]}
      large_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: large_water_elemental, rounds: caster_level}]}
      janni: {effects: [{summon: janni, rounds: caster_level}]}
      chain_devil: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: chain_devil, rounds: caster_level}]}
      xill: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: xill, rounds: caster_level}]}
      fiendish_gargantuan_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_gargantuan_centipede, rounds: caster_level}]}
      fiendish_rhinoceros: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_rhinoceros, rounds: caster_level}]}
      fiendish_huge_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_huge_spider, rounds: caster_level}]}
      fiendish_giant_constrictor_snake: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_giant_constrictor_snake, rounds: caster_level}]}
      celestial_brown_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_brown_bear, count: 1d3, rounds: caster_level}]}
      fiendish_tiger: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_tiger, count: 1d3, rounds: caster_level}]}
      celestial_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_lion, count: 1d4+1, rounds: caster_level}]}
      fiendish_dire_wolf: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_dire_wolf, count: 1d4+1, rounds: caster_level}]}

  summon_monster_vii:
    description: Brings one creature of the 7th-level list, 1d3 of the 6th or 1d4+1 of a lower one, for a round a level.
    level: 7
    classes: {cleric: 7, sorcerer: 7, wizard: 7}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      fiendish_girallon: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_girallon, rounds: caster_level}]}
      celestial_elephant: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_elephant, rounds: caster_level}]}
      avoral: {tags: [conjuration, summoning, good], effects: [{summon: avoral, rounds: caster_level}]}
      djinni: {tags: [conjuration, summoning, air, chaotic, good], effects: [{summon: djinni, rounds: caster_level}]}
      huge_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: huge_air_elemental, rounds: caster_level}]}
      huge_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: huge_earth_elemental, rounds: caster_level}]}
      huge_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: huge_fire_elemental, rounds: caster_level}]}
      huge_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: huge_water_elemental, rounds: caster_level}]}
      invisible_stalker: {tags: [conjuration, summoning, air], effects: [{summon: invisible_stalker, rounds: caster_level}]}
      bone_devil: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: bone_devil, rounds: caster_level}]}
      fiendish_megaraptor: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: fiendish_megaraptor, rounds: caster_level}]}
      fiendish_huge_scorpion: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_huge_scorpion, rounds: caster_level}]}
      babau: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: babau, rounds: caster_level}]}
      celestial_dire_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_dire_lion, count: 1d3, rounds: caster_level}]}
      fiendish_rhinoceros: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_rhinoceros, count: 1d3, rounds: caster_level}]}
      celestial_brown_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_brown_bear, count: 1d4+1, rounds: caster_level}]}
      fiendish_tiger: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_tiger, count: 1d4+1, rounds: caster_level}]}

  summon_monster_viii:
    description: Brings one creature of the 8th-level list, 1d3 of the 7th or 1d4+1 of a lower one, for a round a level.
    level: 8
    classes: {cleric: 8, sorcerer: 8, wizard: 8}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      celestial_dire_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_dire_bear, rounds: caster_level}]}
      celestial_triceratops: {tags: [conjuration, summoning, good], effects: [{summon: celestial_triceratops, rounds: caster_level}]}
      lillend: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: lillend, rounds: caster_level}]}
      greater_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: greater_air_elemental, rounds: caster_level}]}
      greater_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: greater_earth_elemental, rounds: caster_level}]}
      greater_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: greater_fire_elemental, rounds: caster_level}]}
      greater_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: greater_water_elemental, rounds: caster_level}]}
      hellcat: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: hellcat, rounds: caster_level}]}
      fiendish_colossal_centipede: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_colossal_centipede, rounds: caster_level}]}
      fiendish_dire_tiger: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_dire_tiger, rounds: caster_level}]}
      fiendish_gargantuan_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_gargantuan_spider, rounds: caster_level}]}
      fiendish_tyrannosaurus: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_tyrannosaurus, rounds: caster_level}]}
      vrock: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: vrock, rounds: caster_level}]}
      celestial_elephant: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_elephant, count: 1d3, rounds: caster_level}]}
      fiendish_girallon: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_girallon, count: 1d3, rounds: caster_level}]}
      celestial_dire_lion: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_dire_lion, count: 1d4+1, rounds: caster_level}]}
      fiendish_rhinoceros: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_rhinoceros, count: 1d4+1, rounds: caster_level}]}

  summon_monster_ix:
    description: Brings one creature of the 9th-level list, 1d3 of the 8th or 1d4+1 of a lower one, for a round a level.
    level: 9
    classes: {cleric: 9, sorcerer: 9, wizard: 9}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      fiendish_gargantuan_scorpion: {tags: [conjuration, summoning, evil], effects: [{summon: fiendish_gargantuan_scorpion, rounds: caster_level}]}
      couatl: {tags: [conjuration, summoning, good, lawful], effects: [{summon: couatl, rounds: caster_level}]}
      leonal: {tags: [conjuration, summoning, good], effects: [{summon: leonal, rounds: caster_level}]}
      celestial_roc: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_roc, rounds: caster_level}]}
      elder_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: elder_air_elemental, rounds: caster_level}]}
      elder_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: elder_earth_elemental, rounds: caster_level}]}
      elder_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: elder_fire_elemental, rounds: caster_level}]}
      elder_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: elder_water_elemental, rounds: caster_level}]}
      barbed_devil: {tags: [conjuration, summoning, evil, lawful], effects: [{summon: barbed_devil, rounds: caster_level}]}
      night_hag: {tags: [conjuration, summoning, evil], effects: [{summon: night_hag, rounds: caster_level}]}
      bebilith: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: bebilith, rounds: caster_level}]}
      fiendish_colossal_spider: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_colossal_spider, rounds: caster_level}]}
      hezrou: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: hezrou, rounds: caster_level}]}
      celestial_dire_bear: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_dire_bear, count: 1d3, rounds: caster_level}]}
      fiendish_dire_tiger: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_dire_tiger, count: 1d3, rounds: caster_level}]}
      celestial_elephant: {tags: [conjuration, summoning, good, lawful], effects: [{summon: celestial_elephant, count: 1d4+1, rounds: caster_level}]}
      fiendish_girallon: {tags: [conjuration, summoning, chaotic, evil], effects: [{summon: fiendish_girallon, count: 1d4+1, rounds: caster_level}]}

# Open Game Content: see ../LICENSE.md.
#
# A variant is named for the creature that it brings, and has that one's alignment and element for tags.
# Those that need water, or that lack an ability, are not here.
# Each spell has the best of the two lists below its own.
spells:
  summon_natures_ally_i:
    description: Brings one creature of the 1st-level list, for a round a level.
    level: 1
    classes: {druid: 1, ranger: 1}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      wolf: {effects: [{summon: wolf, rounds: caster_level}]}
      dire_rat: {effects: [{summon: dire_rat, rounds: caster_level}]}
      eagle: {effects: [{summon: eagle, rounds: caster_level}]}
      monkey: {effects: [{summon: monkey, rounds: caster_level}]}
      owl: {effects: [{summon: owl, rounds: caster_level}]}
      small_viper: {effects: [{summon: small_viper, rounds: caster_level}]}

  summon_natures_ally_ii:
    description: Brings one creature of the 2nd-level list or 1d3 of the 1st, for a round a level.
    level: 2
    classes: {druid: 2, ranger: 2}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      black_bear: {effects: [{summon: black_bear, rounds: caster_level}]}
      crocodile: {effects: [{summon: crocodile, rounds: caster_level}]}
      dire_badger: {effects: [{summon: dire_badger, rounds: caster_level}]}
      dire_bat: {effects: [{summon: dire_bat, rounds: caster_level}]}
      small_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: small_air_elemental, rounds: caster_level}]}
      small_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: small_earth_elemental, rounds: caster_level}]}
      small_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: small_fire_elemental, rounds: caster_level}]}
      small_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: small_water_elemental, rounds: caster_level}]}
      hippogriff: {effects: [{summon: hippogriff, rounds: caster_level}]}
      medium_viper: {effects: [{summon: medium_viper, rounds: caster_level}]}
      wolverine: {effects: [{summon: wolverine, rounds: caster_level}]}
      wolf: {effects: [{summon: wolf, count: 1d3, rounds: caster_level}]}

  summon_natures_ally_iii:
    description: Brings one creature of the 3rd-level list, 1d3 of the 2nd or 1d4+1 of the 1st, for a round a level.
    level: 3
    classes: {druid: 3, ranger: 3}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      dire_wolf: {effects: [{summon: dire_wolf, rounds: caster_level}]}
      ape: {effects: [{summon: ape, rounds: caster_level}]}
      dire_weasel: {effects: [{summon: dire_weasel, rounds: caster_level}]}
      giant_eagle: {tags: [conjuration, summoning, good], effects: [{summon: giant_eagle, rounds: caster_level}]}
      lion: {effects: [{summon: lion, rounds: caster_level}]}
      giant_owl: {tags: [conjuration, summoning, good], effects: [{summon: giant_owl, rounds: caster_level}]}
      constrictor_snake: {effects: [{summon: constrictor_snake, rounds: caster_level}]}
      large_viper: {effects: [{summon: large_viper, rounds: caster_level}]}
      thoqqua: {tags: [conjuration, summoning, earth, fire], effects: [{summon: thoqqua, rounds: caster_level}]}
      satyr: {tags: [conjuration, summoning, chaotic], effects: [{summon: satyr, rounds: caster_level}]}
      black_bear: {effects: [{summon: black_bear, count: 1d3, rounds: caster_level}]}
      hippogriff: {effects: [{summon: hippogriff, count: 1d3, rounds: caster_level}]}
      wolf: {effects: [{summon: wolf, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_iv:
    description: Brings one creature of the 4th-level list, 1d3 of the 3rd or 1d4+1 of a lower one, for a round a level.
    level: 4
    classes: {druid: 4, ranger: 4}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      brown_bear: {effects: [{summon: brown_bear, rounds: caster_level}]}
      juvenile_arrowhawk: {tags: [conjuration, summoning, air], effects: [{summon: juvenile_arrowhawk, rounds: caster_level}]}
      giant_crocodile: {effects: [{summon: giant_crocodile, rounds: caster_level}]}
      deinonychus: {effects: [{summon: deinonychus, rounds: caster_level}]}
      dire_ape: {effects: [{summon: dire_ape, rounds: caster_level}]}
      dire_boar: {effects: [{summon: dire_boar, rounds: caster_level}]}
      dire_wolverine: {effects: [{summon: dire_wolverine, rounds: caster_level}]}
      medium_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: medium_air_elemental, rounds: caster_level}]}
      medium_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: medium_earth_elemental, rounds: caster_level}]}
      medium_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: medium_fire_elemental, rounds: caster_level}]}
      medium_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: medium_water_elemental, rounds: caster_level}]}
      flamebrother_salamander: {tags: [conjuration, summoning, evil, fire], effects: [{summon: flamebrother_salamander, rounds: caster_level}]}
      huge_viper: {effects: [{summon: huge_viper, rounds: caster_level}]}
      tiger: {effects: [{summon: tiger, rounds: caster_level}]}
      unicorn: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: unicorn, rounds: caster_level}]}
      minor_xorn: {tags: [conjuration, summoning, earth], effects: [{summon: minor_xorn, rounds: caster_level}]}
      dire_wolf: {effects: [{summon: dire_wolf, count: 1d3, rounds: caster_level}]}
      lion: {effects: [{summon: lion, count: 1d3, rounds: caster_level}]}
      black_bear: {effects: [{summon: black_bear, count: 1d4+1, rounds: caster_level}]}
      hippogriff: {effects: [{summon: hippogriff, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_v:
    description: Brings one creature of the 5th-level list, 1d3 of the 4th or 1d4+1 of a lower one, for a round a level.
    level: 5
    classes: {druid: 5}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      polar_bear: {effects: [{summon: polar_bear, rounds: caster_level}]}
      adult_arrowhawk: {tags: [conjuration, summoning, air], effects: [{summon: adult_arrowhawk, rounds: caster_level}]}
      dire_lion: {effects: [{summon: dire_lion, rounds: caster_level}]}
      large_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: large_air_elemental, rounds: caster_level}]}
      large_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: large_earth_elemental, rounds: caster_level}]}
      large_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: large_fire_elemental, rounds: caster_level}]}
      large_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: large_water_elemental, rounds: caster_level}]}
      griffon: {effects: [{summon: griffon, rounds: caster_level}]}
      janni: {effects: [{summon: janni, rounds: caster_level}]}
      rhinoceros: {effects: [{summon: rhinoceros, rounds: caster_level}]}
      satyr_piper: {tags: [conjuration, summoning, chaotic], effects: [{summon: satyr_piper, rounds: caster_level}]}
      giant_constrictor_snake: {effects: [{summon: giant_constrictor_snake, rounds: caster_level}]}
      nixie: {effects: [{summon: nixie, rounds: caster_level}]}
      brown_bear: {effects: [{summon: brown_bear, count: 1d3, rounds: caster_level}]}
      tiger: {effects: [{summon: tiger, count: 1d3, rounds: caster_level}]}
      dire_wolf: {effects: [{summon: dire_wolf, count: 1d4+1, rounds: caster_level}]}
      lion: {effects: [{summon: lion, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_vi:
    description: Brings one creature of the 6th-level list, 1d3 of the 5th or 1d4+1 of a lower one, for a round a level.
    level: 6
    classes: {druid: 6}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      dire_bear: {effects: [{summon: dire_bear, rounds: caster_level}]}
      huge_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: huge_air_elemental, rounds: caster_level}]}
      huge_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: huge_earth_elemental, rounds: caster_level}]}
      huge_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: huge_fire_elemental, rounds: caster_level}]}
      huge_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: huge_water_elemental, rounds: caster_level}]}
      elephant: {effects: [{summon: elephant, rounds: caster_level}]}
      girallon: {effects: [{summon: girallon, rounds: caster_level}]}
      megaraptor: {effects: [{summon: megaraptor, rounds: caster_level}]}
      pixie: {tags: [conjuration, summoning, good], effects: [{summon: plain_pixie, rounds: caster_level}]}
      average_salamander: {tags: [conjuration, summoning, evil, fire], effects: [{summon: average_salamander, rounds: caster_level}]}
      average_xorn: {tags: [conjuration, summoning, earth], effects: [{summon: average_xorn, rounds: caster_level}]}
      polar_bear: {effects: [{summon: polar_bear, count: 1d3, rounds: caster_level}]}
      dire_lion: {effects: [{summon: dire_lion, count: 1d3, rounds: caster_level}]}
      brown_bear: {effects: [{summon: brown_bear, count: 1d4+1, rounds: caster_level}]}
      tiger: {effects: [{summon: tiger, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_vii:
    description: Brings one creature of the 7th-level list, 1d3 of the 6th or 1d4+1 of a lower one, for a round a level.
    level: 7
    classes: {druid: 7}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      dire_tiger: {effects: [{summon: dire_tiger, rounds: caster_level}]}
      elder_arrowhawk: {tags: [conjuration, summoning, air], effects: [{summon: elder_arrowhawk, rounds: caster_level}]}
      greater_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: greater_air_elemental, rounds: caster_level}]}
      greater_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: greater_earth_elemental, rounds: caster_level}]}
      greater_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: greater_fire_elemental, rounds: caster_level}]}
      greater_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: greater_water_elemental, rounds: caster_level}]}
      djinni: {tags: [conjuration, summoning, air, good], effects: [{summon: neutral_good_djinni, rounds: caster_level}]}
      invisible_stalker: {tags: [conjuration, summoning, air], effects: [{summon: invisible_stalker, rounds: caster_level}]}
      triceratops: {effects: [{summon: triceratops, rounds: caster_level}]}
      tyrannosaurus: {effects: [{summon: tyrannosaurus, rounds: caster_level}]}
      elder_xorn: {tags: [conjuration, summoning, earth], effects: [{summon: elder_xorn, rounds: caster_level}]}
      pixie: {tags: [conjuration, summoning, good], effects: [{summon: pixie, rounds: caster_level}]}
      dire_bear: {effects: [{summon: dire_bear, count: 1d3, rounds: caster_level}]}
      elephant: {effects: [{summon: elephant, count: 1d3, rounds: caster_level}]}
      polar_bear: {effects: [{summon: polar_bear, count: 1d4+1, rounds: caster_level}]}
      dire_lion: {effects: [{summon: dire_lion, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_viii:
    description: Brings one creature of the 8th-level list, 1d3 of the 7th or 1d4+1 of a lower one, for a round a level.
    level: 8
    classes: {druid: 8}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      roc: {effects: [{summon: roc, rounds: caster_level}]}
      noble_salamander: {tags: [conjuration, summoning, evil, fire], effects: [{summon: noble_salamander, rounds: caster_level}]}
      elder_tojanida: {tags: [conjuration, summoning, water], effects: [{summon: elder_tojanida, rounds: caster_level}]}
      dire_tiger: {effects: [{summon: dire_tiger, count: 1d3, rounds: caster_level}]}
      tyrannosaurus: {effects: [{summon: tyrannosaurus, count: 1d3, rounds: caster_level}]}
      dire_bear: {effects: [{summon: dire_bear, count: 1d4+1, rounds: caster_level}]}
      elephant: {effects: [{summon: elephant, count: 1d4+1, rounds: caster_level}]}

  summon_natures_ally_ix:
    description: Brings one creature of the 9th-level list, 1d3 of the 8th or 1d4+1 of a lower one, for a round a level.
    level: 9
    classes: {druid: 9}
    tags: [conjuration, summoning]
    action: round
    affects: place
    range: close
    variants:
      elder_air_elemental: {tags: [conjuration, summoning, air], effects: [{summon: elder_air_elemental, rounds: caster_level}]}
      elder_earth_elemental: {tags: [conjuration, summoning, earth], effects: [{summon: elder_earth_elemental, rounds: caster_level}]}
      elder_fire_elemental: {tags: [conjuration, summoning, fire], effects: [{summon: elder_fire_elemental, rounds: caster_level}]}
      elder_water_elemental: {tags: [conjuration, summoning, water], effects: [{summon: elder_water_elemental, rounds: caster_level}]}
      celestial_charger: {tags: [conjuration, summoning, chaotic, good], effects: [{summon: celestial_charger, rounds: caster_level}]}
      roc: {effects: [{summon: roc, count: 1d3, rounds: caster_level}]}
      dire_tiger: {effects: [{summon: dire_tiger, count: 1d4+1, rounds: caster_level}]}
      tyrannosaurus: {effects: [{summon: tyrannosaurus, count: 1d4+1, rounds: caster_level}]}

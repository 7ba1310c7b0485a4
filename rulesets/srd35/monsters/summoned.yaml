# Open Game Content: see ../LICENSE.md.
#
# The celestial and fiendish creatures that summon monster brings, from the weakest up, and then two that
# summon nature's ally has in a form of its own.
specials:
  celestial_smite:
    description: Once a day a melee attack on an evil foe deals 1 more for each Hit Die, up to 20. It is spent on the first, hit or miss.
    trigger: attack
    affects: self
    once: true
    requires: moment.using.weapon and moment.using.melee and target.tagged.evil
    effects: [{bonuses: {melee_damage: "min(hit_dice, 20)", against: evil}, ends: attack}]
  fiendish_smite:
    description: Once a day a melee attack on a good foe deals 1 more for each Hit Die, up to 20. It is spent on the first, hit or miss.
    trigger: attack
    affects: self
    once: true
    requires: moment.using.weapon and moment.using.melee and target.tagged.good
    effects: [{bonuses: {melee_damage: "min(hit_dice, 20)", against: good}, ends: attack}]

creatures:
  celestial_dog:
    extends: dog
    description: A dog of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_owl:
    extends: owl
    description: An owl of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_giant_fire_beetle:
    extends: giant_fire_beetle
    description: A giant fire beetle of the upper planes.
    templates: [celestial]
  celestial_badger:
    extends: badger
    description: A badger of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  celestial_monkey:
    extends: monkey
    description: A monkey of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_dire_rat:
    extends: dire_rat
    description: A dire rat of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_raven:
    extends: raven
    description: A raven of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_medium_centipede:
    extends: medium_monstrous_centipede
    description: A medium monstrous centipede of the lower planes.
    templates: [fiendish]
  fiendish_small_scorpion:
    extends: small_monstrous_scorpion
    description: A small monstrous scorpion of the lower planes.
    templates: [fiendish]
  fiendish_hawk:
    extends: hawk
    description: A hawk of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_small_spider:
    extends: small_monstrous_spider
    description: A small monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_small_viper:
    extends: small_viper
    description: A small viper of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_riding_dog:
    extends: riding_dog
    description: A riding dog of the upper planes.
    templates: [celestial]
  celestial_giant_bee:
    extends: giant_bee
    description: A giant bee of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_giant_bombardier_beetle:
    extends: giant_bombardier_beetle
    description: A giant bombardier beetle of the upper planes.
    templates: [celestial]
  celestial_eagle:
    extends: eagle
    description: An eagle of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_wolf:
    extends: wolf
    description: A wolf of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_large_centipede:
    extends: large_monstrous_centipede
    description: A large monstrous centipede of the lower planes.
    templates: [fiendish]
  fiendish_medium_scorpion:
    extends: medium_monstrous_scorpion
    description: A medium monstrous scorpion of the lower planes.
    templates: [fiendish]
  fiendish_medium_spider:
    extends: medium_monstrous_spider
    description: A medium monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_medium_viper:
    extends: medium_viper
    description: A medium viper of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_black_bear:
    extends: black_bear
    description: A black bear of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_dire_badger:
    extends: dire_badger
    description: A dire badger of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  celestial_hippogriff:
    extends: hippogriff
    description: A hippogriff of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_ape:
    extends: ape
    description: An ape of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_dire_weasel:
    extends: dire_weasel
    description: A dire weasel of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_constrictor_snake:
    extends: constrictor_snake
    description: A constrictor snake of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_boar:
    extends: boar
    description: A boar of the lower planes.
    templates: [fiendish]
  fiendish_dire_bat:
    extends: dire_bat
    description: A dire bat of the lower planes.
    templates: [fiendish]
  fiendish_huge_centipede:
    extends: huge_monstrous_centipede
    description: A huge monstrous centipede of the lower planes.
    templates: [fiendish]
  fiendish_crocodile:
    extends: crocodile
    description: A crocodile of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_large_viper:
    extends: large_viper
    description: A large viper of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_wolverine:
    extends: wolverine
    description: A wolverine of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_lion:
    extends: lion
    description: A lion of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  celestial_giant_owl:
    extends: giant_owl
    description: A giant owl of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_giant_eagle:
    extends: giant_eagle
    description: A giant eagle of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_dire_wolf:
    extends: dire_wolf
    description: A dire wolf of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_giant_wasp:
    extends: giant_wasp
    description: A giant wasp of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_giant_praying_mantis:
    extends: giant_praying_mantis
    description: A giant praying mantis of the lower planes.
    templates: [fiendish]
  fiendish_large_spider:
    extends: large_monstrous_spider
    description: A large monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_huge_viper:
    extends: huge_viper
    description: A huge viper of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_brown_bear:
    extends: brown_bear
    description: A brown bear of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_giant_stag_beetle:
    extends: giant_stag_beetle
    description: A giant stag beetle of the upper planes.
    templates: [celestial]
  celestial_griffon:
    extends: griffon
    description: A griffon of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_deinonychus:
    extends: deinonychus
    description: A deinonychus of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_dire_ape:
    extends: dire_ape
    description: A dire ape of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_dire_boar:
    extends: dire_boar
    description: A dire boar of the lower planes.
    templates: [fiendish]
  fiendish_large_scorpion:
    extends: large_monstrous_scorpion
    description: A large monstrous scorpion of the lower planes.
    templates: [fiendish]
  fiendish_dire_wolverine:
    extends: dire_wolverine
    description: A dire wolverine of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_giant_crocodile:
    extends: giant_crocodile
    description: A giant crocodile of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_tiger:
    extends: tiger
    description: A tiger of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_polar_bear:
    extends: polar_bear
    description: A polar bear of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_dire_lion:
    extends: dire_lion
    description: A dire lion of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_gargantuan_centipede:
    extends: gargantuan_monstrous_centipede
    description: A gargantuan monstrous centipede of the lower planes.
    templates: [fiendish]
  fiendish_rhinoceros:
    extends: rhinoceros
    description: A rhinoceros of the lower planes.
    templates: [fiendish]
  fiendish_huge_spider:
    extends: huge_monstrous_spider
    description: A huge monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_giant_constrictor_snake:
    extends: giant_constrictor_snake
    description: A giant constrictor snake of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_girallon:
    extends: girallon
    description: A girallon of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  celestial_elephant:
    extends: elephant
    description: An elephant of the upper planes.
    templates: [celestial]
    tags: [lawful]
  fiendish_megaraptor:
    extends: megaraptor
    description: A megaraptor of the lower planes.
    templates: [fiendish]
    tags: [lawful]
  fiendish_huge_scorpion:
    extends: huge_monstrous_scorpion
    description: A huge monstrous scorpion of the lower planes.
    templates: [fiendish]
  celestial_dire_bear:
    extends: dire_bear
    description: A dire bear of the upper planes.
    templates: [celestial]
    tags: [lawful]
  celestial_triceratops:
    extends: triceratops
    description: A triceratops of the upper planes.
    templates: [celestial]
  fiendish_colossal_centipede:
    extends: colossal_monstrous_centipede
    description: A colossal monstrous centipede of the lower planes.
    templates: [fiendish]
  fiendish_dire_tiger:
    extends: dire_tiger
    description: A dire tiger of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_gargantuan_spider:
    extends: gargantuan_monstrous_spider
    description: A gargantuan monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_tyrannosaurus:
    extends: tyrannosaurus
    description: A tyrannosaurus of the lower planes.
    templates: [fiendish]
    tags: [chaotic]
  fiendish_gargantuan_scorpion:
    extends: gargantuan_monstrous_scorpion
    description: A gargantuan monstrous scorpion of the lower planes.
    templates: [fiendish]
  celestial_roc:
    extends: roc
    description: A roc of the upper planes.
    templates: [celestial]
    tags: [chaotic]
  fiendish_colossal_spider:
    extends: colossal_monstrous_spider
    description: A colossal monstrous spider of the lower planes.
    templates: [fiendish]
    tags: [chaotic]

  plain_pixie:
    extends: pixie
    description: A pixie with no special arrows.
    natural_weapons: []
    full_attacks: [[longbow], [short_sword]]
    specials: []
  neutral_good_djinni:
    extends: djinni
    description: A djinni that is good and not chaotic.
    tags: [air, extraplanar, good]

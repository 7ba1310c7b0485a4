# Open Game Content: see ../LICENSE.md.
#
# Undead, from the weakest up.
creatures:
  skeleton:
    description: The bones of a human warrior, best broken with something blunt.
    type: undead
    tags: [evil]
    hit_dice: 1d12
    abilities: {str: 13, dex: 13, con: none, int: none, cha: 1}
    base_saves: {will: 2}
    natural_armor: 2
    armor: [heavy_steel_shield]
    weapons: [scimitar]
    natural_weapons: [claw: {count: 2}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  zombie:
    description: A walking human corpse that takes one action a turn, best cut apart.
    type: undead
    tags: [evil]
    hit_dice: 2d12
    abilities: {str: 12, dex: 8, con: none, int: none, cha: 1}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    weapons: [slam: {damage: 1d6}, club]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  ghoul:
    description: A corpse eater whose teeth and claws paralyze all but elves.
    type: undead
    tags: [chaotic, evil]
    hit_dice: 2d12
    abilities: {str: 13, dex: 15, con: none, int: 13, wis: 14, cha: 12}
    base_attack: 1
    base_saves: {will: 3}
    natural_armor: 2
    natural_weapons: [bite: {on_hit: [paralysis]}, claw: {damage: 1d3, count: 2, on_hit: [paralysis]}]
    feats: [multiattack]
    specials: [paralysis: {except: [elf]}]
    bonuses: {turn_resistance: 2, type: racial}

  owlbear_skeleton:
    description: The bones of an owlbear, still with its claws and beak.
    size: large
    type: undead
    tags: [evil]
    hit_dice: 5d12
    reach: 5
    abilities: {str: 21, dex: 14, con: none, int: none, cha: 1}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 2
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    feats: [improved_initiative]
    immunities: [cold]
    damage_reduction: {amount: 5, except: [bludgeoning]}
    archetype: mindless

  ogre_zombie:
    description: A dead ogre that takes one action a turn, and hits hard with it.
    size: large
    type: undead
    tags: [evil]
    hit_dice: 8d12
    speed: 40
    abilities: {str: 23, dex: 6, con: none, int: none, cha: 1}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 8
    weapons: [greatclub, javelin: {count: 1}]
    natural_weapons: [slam: {damage: 1d8}]
    feats: [toughness]
    switches: [single_action]
    damage_reduction: {amount: 5, except: [slashing]}
    archetype: mindless

  ghast:
    description: A stronger ghoul that reeks, and paralyzes even elves.
    type: undead
    tags: [chaotic, evil]
    hit_dice: 4d12
    abilities: {str: 17, dex: 17, con: none, int: 13, wis: 14, cha: 16}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
    natural_weapons: [bite: {damage: 1d8, on_hit: [paralysis]}, claw: {count: 2, on_hit: [paralysis]}]
    feats: [multiattack, toughness]
    specials:
      - paralysis
      - stench:
          affects: {aura: 10}
          save: {ability: cha}
          effects: [{condition: sickened, rounds: 10d6+40}]    # about 1d6+4 minutes
    bonuses: {turn_resistance: 2, type: racial}

  wight:
    description: A barrow dweller whose blows drain life.
    type: undead
    tags: [lawful, evil]
    hit_dice: 4d12
    abilities: {str: 12, dex: 12, con: none, int: 11, wis: 13, cha: 15}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 4}
    natural_armor: 4
    natural_weapons: [slam: {on_hit: [energy_drain]}]
    feats: [blind_fight]
    specials: [energy_drain]
    unmodelled: [create spawn]

  mummy:
    description: A slow, tough tomb guardian, the sight of which paralyzes.
    type: undead
    tags: [lawful, evil]
    hit_dice: 8d12
    speed: 20
    abilities: {str: 24, con: none, int: 6, wis: 14, cha: 15}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 6}
    natural_armor: 10
    natural_weapons: [slam: {damage: 1d6}]
    feats: [great_fortitude, toughness]
    specials: [despair]
    vulnerabilities: [fire]
    damage_reduction: {amount: 5}
    unmodelled: [mummy rot]

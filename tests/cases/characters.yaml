# Ready characters, magic gear, and the class features that they lean on.
common:
  creatures:
    hero: {archetype: idle}
    # It has AC 10, +10 to hit, no bonus on saves, and a club that always deals 11.
    foe: {hit_dice: 10d10, hp: 300, base_attack: 10, weapons: [club: {damage: 11}], archetype: idle}
  specials:
    lure: {tags: [enchantment], affects: {aura: 60}, only: [enemies], save: {will: negates, dc: 25}, effects: [condition: shaken]}
    scorch: {affects: {aura: 60}, only: [enemies], effects: [{damage: 25, type: fire}]}
  map: 16x5
  sides:
    heroes: [&hero {name: Hero, creature: hero, at: [1, 1]}]
    foes: [&foe {name: Foe, creature: foe, at: [2, 1]}]
  max_rounds: 1
  script: {initiative: [Hero, Foe]}

cases:
  - name: Manyshot is one roll at -4 for two arrows
    scenario:
      creatures: {hero: {classes: {ranger: {level: 6, with: [archery]}}, weapons: [longbow: {damage: 5}]}}
      sides: &apart {heroes: [*hero], foes: [{<<: *foe, at: [6, 1]}]}
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [use_special: {special: manyshot, target: Foe}]}}}
    count: [{of: {event: attack, bonus: 2}, is: 1}, {of: {event: damage, amount: 5}, is: 2}]

  - name: A ranger of level 16 looses four arrows at -8
    scenario:
      creatures: {hero: {classes: {ranger: {level: 16, with: [archery]}}, weapons: [longbow: {damage: 5}]}}
      sides: *apart
      script: {rolls: {Hero: [15]}, orders: {Hero: {1: [use_special: {special: manyshot, variant: four, target: Foe}]}}}
    count: [{of: {event: attack, bonus: 8}, is: 1}, {of: {event: damage, amount: 5}, is: 4}]

  - name: A ranger in medium armor has no Manyshot
    scenario:
      creatures: {hero: {classes: {ranger: {level: 6, with: [archery]}}, weapons: [longbow], armor: [breastplate]}}
      sides: *apart
      script: {orders: {Hero: {1: [use_special: {special: manyshot, target: Foe}]}}}
    expect: [{event: refused}]

  - name: A favored enemy that is listed twice gives +4
    scenario:
      creatures:
        hero: {classes: {ranger: 5}, weapons: [club: {damage: 5}], feats: [favored_enemy: giant, favored_enemy: giant]}
        foe: {type: giant}
      script: &hits {rolls: {Hero: [15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, amount: 9}]

  - name: An awesome blow is at -4, and its DC is its damage
    scenario:
      creatures: {hero: {hit_dice: 8d8, size: large, abilities: {str: 26}, weapons: [club: {damage: 5, strength: 1}], feats: [awesome_blow]}}
      sides: {heroes: [*hero], foes: [{<<: *foe, at: [3, 1]}]}
      script: {rolls: {Hero: [15], Foe: [12]}, orders: {Hero: {1: [use_special: {special: awesome_strike, target: Foe}]}}}
    expect: [{event: attack, bonus: 3}, {event: save, dc: 13, success: false}, {event: condition, condition: prone}]

  - name: Laying on hands in halves comes to the whole
    scenario:
      creatures: {hero: {classes: {paladin: 5}, abilities: {cha: 16}}}
      sides: {heroes: [{<<: *hero, hp: 5}], foes: [*foe]}
      max_rounds: 3
      script:
        orders:
          Hero:
            1: [use_special: {special: lay_on_hands, variant: first_half, target: Hero}]
            2: &rest [use_special: {special: lay_on_hands, variant: second_half, target: Hero}]
            3: *rest
    expect: [{event: heal, amount: 8}, {event: heal, amount: 7}, {event: refused, round: 3}]

  - name: A rogue of four more levels flanks a barbarian
    scenario:
      creatures: {hero: {classes: {rogue: 9}, weapons: [club]}, foe: {hit_dice: 5d12, classes: {barbarian: 5}}, pal: {extends: orc, archetype: idle}}
      sides: &flanks {heroes: [*hero, {name: Pal, creature: pal, at: [3, 1]}], foes: [*foe]}
      script: &after {initiative: [Pal, Foe, Hero], orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: attack, actor: Hero, bonus: 8}]

  - name: A rogue of three more levels does not
    scenario:
      creatures: {hero: {classes: {rogue: 8}, weapons: [club]}, foe: {hit_dice: 5d12, classes: {barbarian: 5}}, pal: {extends: orc, archetype: idle}}
      sides: *flanks
      script: *after
    expect: [{event: attack, actor: Hero, bonus: 6}]

  - name: A slippery mind has one more save, and no third
    scenario:
      creatures: {hero: {classes: {rogue: {level: 10, with: [slippery_mind]}}}, foe: {specials: [lure]}}
      max_rounds: 4
      script: {rolls: {Hero: [2, 3]}, orders: {Foe: {1: [use_special: lure]}}}
    expect: [{event: condition, condition: shaken}]
    count: [{of: {event: save}, is: 2}]

  - name: A druid has +4 against the magic of fey
    scenario:
      creatures: {hero: {classes: {druid: 4}}, foe: {type: fey, specials: [lure]}}
      script: {orders: {Foe: {1: [use_special: lure]}}}
    expect: [{event: save, bonus: 8}]

  - name: A druid turns a prepared spell into a summons
    scenario:
      creatures: {hero: {classes: {druid: 1}, abilities: {wis: 14}, prepares: [entangle]}}
      sides: *apart
      max_rounds: 2
      script: {orders: {Hero: {1: &calls [cast: {spell: summon_natures_ally_i, at: [4, 1]}], 2: *calls}}}
    expect: [{event: summon, actor: Hero}]

  - name: A druid as an earth elemental has its mastery and its damage reduction
    scenario:
      creatures: {hero: {classes: {druid: 16}}}
      sides: {heroes: [*hero], foes: [{<<: *foe, at: [3, 1]}]}
      max_rounds: 2
      script:
        rolls: {Foe: [15]}
        orders:
          Hero: {1: [use_special: {special: elemental_wild_shape, variant: large_earth_elemental}], 2: [attack: Foe]}
          Foe: {2: [attack: Hero]}
    expect: [{event: attack, actor: Hero, bonus: 19}, {event: damage, target: Hero, amount: 6}]

  - name: A druid is a whirlwind only as an air elemental
    scenario:
      creatures: {hero: {classes: {druid: 16}}}
      sides: *apart
      max_rounds: 3
      script:
        orders:
          Hero:
            1: [use_special: whirlwind]
            2: [use_special: {special: elemental_wild_shape, variant: large_air_elemental}]
            3: [use_special: whirlwind]
    expect: [{event: refused, round: 1}, {event: condition, condition: whirling, round: 3}]

  - name: A ready monk flurries
    scenario:
      creatures: {hero: {extends: monk_11, archetype: average}}
    count: [{of: {event: attack, actor: Hero}, is: 4}]

  - name: A ready paladin smites an evil foe
    scenario:
      creatures: {hero: {extends: paladin_3, archetype: average}, foe: {tags: [evil]}}
    expect: [{event: use_special, special: smite_evil}, {event: attack, actor: Hero}]

  - name: A ready bard sings for an ally
    scenario:
      creatures: {hero: {extends: bard_3, archetype: average}}
      sides: {heroes: [*hero, {name: Pal, creature: fighter_3, at: [1, 2]}], foes: [{<<: *foe, at: [12, 1]}]}
    expect: [{event: effect, target: Pal, effect: bardic_music}]

  - name: Boots of speed give one more swing
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [club], items: [boots_of_speed]}}
      script: &full {orders: {Hero: {1: [full_attack: Foe]}}}
    count: [{of: {event: attack, bonus: 2}, is: 2}]

  - name: An amulet of mighty fists adds to an unarmed strike
    scenario:
      creatures: {hero: {classes: {monk: 1}, items: [amulet_of_mighty_fists_2]}}
      script: *hits
    expect: [{event: attack, bonus: 2}]

  - name: Bracers of archery add to a bow
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [longbow: {damage: 5}], items: [greater_bracers_of_archery]}}
      sides: *apart
      script: *hits
    expect: [{event: attack, bonus: 3}, {event: damage, amount: 6}]

  - name: A weapon of speed gives one more swing
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [club: {enhancement: 1, properties: [speed]}]}}
      script: *full
    count: [{of: {event: attack, bonus: 2}, is: 2}]

  - name: A keen longsword threatens on 17, and a silver one deals 1 less
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [longsword: {damage: 5, properties: [keen, silver]}]}}
      script: {rolls: {Hero: [17, 15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: attack, critical: true}, {event: damage, amount: 8}]

  - name: A flaming burst greataxe adds 2d10 to a critical hit
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [greataxe: {damage: 2, properties: [flaming_burst]}]}}
      script: &crits {rolls: {Hero: [20, 15]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: damage, parts: [{}, {dice: 1d6, type: fire}]}, {event: damage, parts: [{dice: 2d10, type: fire}]}]
    count: [{of: {event: damage}, is: 2}]

  - name: A thundering longsword adds 1d8, and may deafen
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [longsword: {properties: [thundering]}]}}
      script: {rolls: {Hero: [20, 15], Foe: [13]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: save, dc: 14}, {event: damage, parts: [{dice: 1d8, type: sonic}]}, {event: condition, condition: deafened}]

  - name: A holy weapon gets past a fiend's damage reduction, and deals it 2d6 more
    scenario:
      creatures:
        hero: {classes: {fighter: 1}, weapons: [club: {damage: 5, properties: [holy]}]}
        foe: {tags: [evil], damage_reduction: {amount: 10, except: [good]}}
      script: *hits
    expect: [{event: damage, amount: 5}, {event: damage, parts: [{dice: 2d6}]}]

  - name: An evil creature with a holy weapon has a negative level
    scenario:
      creatures: {hero: {classes: {fighter: 5}, tags: [evil], weapons: [club: {properties: [holy]}]}}
      script: *hits
    expect: [{event: attack, bonus: 4}]
    count: [{of: {event: damage, target: Foe}, is: 1}]

  - name: A bane weapon is 2 better against its foe
    scenario:
      creatures:
        hero: {classes: {fighter: 1}, weapons: [club: {damage: 5, enhancement: 1, properties: [undead_bane]}]}
        foe: {type: undead}
      script: *hits
    expect: &banes [{event: attack, bonus: 4}, {event: damage, amount: 8}, {event: damage, parts: [{dice: 2d6}]}]

  - name: So is one for evil outsiders
    scenario:
      creatures:
        hero: {classes: {fighter: 1}, weapons: [club: {damage: 5, enhancement: 1, properties: [evil_outsider_bane]}]}
        foe: {type: outsider, tags: [evil]}
      script: *hits
    expect: *banes

  - name: A vicious weapon hurts its wielder too
    scenario:
      creatures: {hero: {classes: {fighter: 5}, weapons: [club: {damage: 5, properties: [vicious]}]}}
      script: *hits
    expect: [{event: damage, target: Foe, parts: [{dice: 2d6}]}, {event: damage, target: Hero, parts: [{dice: 1d6}]}]

  - name: A merciful weapon deals 1d6 more, and none of it is lethal
    scenario:
      creatures: {hero: {classes: {fighter: 5}, weapons: [club: {damage: 5, properties: [merciful]}]}}
      script: *hits
    expect: [{event: damage, nonlethal: {min: 6, max: 11}, hp: 300}]

  - name: A vorpal greataxe beheads on a critical hit
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [greataxe: {properties: [vorpal]}]}}
      script: *crits
    expect: [{event: condition, condition: dead, target: Foe}]

  - name: A vorpal longsword does not on a 19
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [longsword: {properties: [vorpal]}]}}
      script: {rolls: {Hero: [19, 20]}, orders: {Hero: {1: [attack: Foe]}}}
    expect: [{event: attack, critical: true}]
    never: [{event: condition, condition: dead}]

  - name: A seeking bow ignores concealment
    fights: 20
    scenario:
      creatures: {hero: {classes: {fighter: 1}, weapons: [longbow: {properties: [seeking]}]}, foe: {concealment: 50%}}
      sides: *apart
      script: *hits
    expect: [{event: damage, target: Foe}]

  - name: Adamantine plate takes 3 off a blow
    scenario:
      creatures: {hero: {classes: {fighter: 5}, armor: [full_plate: {properties: [adamantine_armor]}]}}
      script: {rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: damage, amount: 8}]

  - name: Mithral plate allows 3 of Dexterity
    scenario:
      creatures: {hero: {classes: {fighter: 5}, abilities: {dex: 20}, armor: [full_plate: {properties: [mithral]}]}}
      script: {orders: {Foe: {1: [attack: Hero]}}}
    expect: [{event: attack, ac: 21}]

  - name: Armor of improved fire resistance stops 20
    scenario:
      creatures: {hero: {classes: {fighter: 5}, armor: [leather: {properties: [improved_fire_resistance]}]}, foe: {specials: [scorch]}}
      script: {orders: {Foe: {1: [use_special: scorch]}}}
    expect: [{event: damage, amount: 5}]

  - name: Moderate fortification lets a quarter of the sneak attacks through
    fights: 400
    scenario:
      creatures: {hero: {classes: {fighter: 9}, armor: [leather: {properties: [moderate_fortification]}]}, foe: {sneak_attack: 1d6}}
      script: {initiative: [Foe, Hero], rolls: {Foe: [15]}, orders: {Foe: {1: [attack: Hero]}}}
    share: [{of: {event: damage, amount: {min: 12}}, is: {min: 0.18, max: 0.32}}]

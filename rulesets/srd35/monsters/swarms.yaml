# Open Game Content: see ../LICENSE.md.
#
# Swarms. One of Diminutive or Fine creatures adds an immunity to `weapon`, and one of Tiny creatures
# `takes_half: [slashing, piercing]`. One with no hive mind adds an immunity to `targeted`.
specials:
  swarm_traits:
    description: It shares any square, has no vitals, and ignores powers that pick a set number of targets. Areas hurt it by half again.
    switches: [swarm, unflankable, destroyed_at_zero, no_attacks, no_threat]
    immunities: [critical_hits, trip, grapple, bull_rush, staggered, squeezing]
    vulnerabilities: [area]
    triggers:
      - trigger: targeted
        requires: not (moment.using.weapon or moment.using.mind_affecting or moment.using.any_number)
        affects: self
        effects: [cancel: true]
  swarm_attack:
    description: As its turn ends it hurts all in its space, with no roll.
    tags: [weapon]
    trigger: turn_end
    requires: not (self.is.helpless or self.is.stunned or self.is.dazed or self.is.nauseated or self.is.cowering)
    affects: {aura: 0}
    except: [own_kind]
    effects: [{damage: 1d6, physical: true}]
  distraction:
    description: One who starts a turn in it may be nauseated.
    trigger: nearby
    affects: {aura: 0}
    only: [living]
    except: [swarm, incorporeal]
    save: {fort: negates}
    effects: [{condition: nauseated, rounds: 1}]
  hive_mind:
    description: It is mindless once it has fewer hit points than Hit Dice.
    trigger: damaged
    requires: self.hp < self.hit_dice
    affects: self
    once: true
    effects: [immunities: [mind_affecting]]
  bat_swarm_wounding:
    description: A living creature that it hurts loses a hit point each round.
    trigger: deals_damage
    requires: moment.using.swarm_attack
    only: [living]
    effects: [{condition: bleeding_from_bats, ends: healing, heal_dc: 10}]

conditions:
  bleeding_from_bats:
    description: Loses a hit point each round, until it is healed or given first aid.
    triggers: [{trigger: turn_start, effects: [damage: 1]}]

creatures:
  spider_swarm:
    description: A mass of venomous spiders that no weapon can hurt.
    challenge_rating: 1
    size: diminutive
    type: vermin
    tags: [swarm]
    hit_dice: 2d8
    speed: 20
    climb: 20
    space: 10
    abilities: {str: 1, dex: 17, int: none, cha: 2}
    base_attack: 1
    base_saves: {fort: 3}
    skills: {listen: 4}
    specials:
      - swarm_traits
      - swarm_attack
      - distraction
      - poison: {trigger: deals_damage, effects: [ability_damage: {str: 1d3}, {ability_damage: {str: 1d3}, after: 10}]}
    senses: {tremorsense: 30}
    immunities: [weapon, targeted]
    archetype: mindless

  bat_swarm:
    description: A cloud of bats whose bites go on bleeding.
    challenge_rating: 2
    size: diminutive
    type: animal
    tags: [swarm]
    hit_dice: 3d8
    speed: 5
    fly: 40
    space: 10
    abilities: {str: 3, dex: 15, int: 2, wis: 14, cha: 4}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 1}
    feats: [lightning_reflexes]
    skills: {listen: 9}
    specials: [swarm_traits, swarm_attack, distraction, bat_swarm_wounding]
    switches: [hovers]
    senses: {blindsense: 20}
    immunities: [targeted]
    takes_half: [slashing, piercing]

  rat_swarm:
    description: A horde of rats. The fever that they carry begins only days later.
    challenge_rating: 2
    size: tiny
    type: animal
    tags: [swarm]
    hit_dice: 4d8
    hp: 13
    speed: 15
    climb: 15
    space: 10
    abilities: {str: 2, dex: 15, int: 2, wis: 12, cha: 2}
    base_attack: 3
    base_saves: {fort: 4, ref: 4, will: 1}
    feats: [weapon_finesse]
    skills: {balance: 8, listen: 5}
    specials: [swarm_traits, swarm_attack, distraction]
    senses: {scent: 30}
    immunities: [targeted]
    takes_half: [slashing, piercing]

  locust_swarm:
    description: A cloud of biting locusts that no weapon can hurt.
    challenge_rating: 3
    size: diminutive
    type: vermin
    tags: [swarm]
    hit_dice: 6d8
    speed: 10
    fly: 30
    space: 10
    abilities: {str: 1, dex: 19, con: 8, int: none, cha: 2}
    base_attack: 4
    base_saves: {fort: 5, ref: 2, will: 2}
    skills: {listen: 4}
    specials: [swarm_traits, swarm_attack: {effects: [{damage: 2d6, physical: true}]}, distraction]
    immunities: [weapon, targeted]
    archetype: mindless

  centipede_swarm:
    description: A mass of venomous centipedes that no weapon can hurt.
    challenge_rating: 4
    size: diminutive
    type: vermin
    tags: [swarm]
    hit_dice: 9d8
    speed: 20
    climb: 20
    space: 10
    abilities: {str: 1, dex: 19, con: 8, int: none, cha: 2}
    base_attack: 6
    base_saves: {fort: 6, ref: 3, will: 3}
    feats: [weapon_finesse]
    specials:
      - swarm_traits
      - swarm_attack: {effects: [{damage: 2d6, physical: true}]}
      - distraction
      - poison: {trigger: deals_damage, effects: [ability_damage: {dex: 1d4}, {ability_damage: {dex: 1d4}, after: 10}]}
    senses: {tremorsense: 30}
    immunities: [weapon, targeted]
    archetype: mindless

  hellwasp_swarm:
    description: A cloud of fiendish wasps that no weapon can hurt. Inhabiting a body takes it a minute, and so comes before a fight or after it.
    challenge_rating: 8
    size: diminutive
    type: magical_beast
    tags: [evil, extraplanar, lawful, swarm]
    hit_dice: 12d10
    speed: 5
    fly: 40
    space: 10
    reach: 0
    abilities: {str: 1, dex: 22, con: 14, int: 6, wis: 13, cha: 9}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 4}
    feats: [improved_initiative, iron_will, toughness]
    skills: {listen: 9}
    specials:
      - swarm_traits
      - swarm_attack: {tags: [weapon, magic, evil], effects: [{damage: 3d6, physical: true}]}
      - poison:
          trigger: deals_damage
          effects: [{ability_damage: {dex: 1d6}}, {ability_damage: {dex: 1d6}, after: 10}]
      - distraction
      - hive_mind
    switches: [hovers]
    immunities: [weapon]
    resistances: {fire: 10}
    damage_reduction: {amount: 10, except: [magic]}

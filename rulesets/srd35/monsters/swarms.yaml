# Open Game Content: see ../LICENSE.md.
#
# Swarms. One of Diminutive or Fine creatures adds an immunity to `weapon`, and one of Tiny creatures
# `halves: [slashing, piercing]`. One with no hive mind adds an immunity to `mind_affecting`.
specials:
  swarm_traits:
    description: It shares any square, has no vitals, and ignores powers that pick their targets. Areas hurt it by half again.
    switches: [swarm, unflankable, destroyed_at_zero, no_attacks, no_threat]
    immunities: [critical_hits, trip, grapple, bull_rush, staggered]
    vulnerabilities: [area]
    triggers:
      - trigger: targeted
        requires: not (moment.using.weapon or moment.using.mind_affecting)
        affects: self
        effects: [cancel: true]
  swarm_attack:
    description: As its turn ends it hurts all in its space, with no roll.
    tags: [weapon]
    trigger: turn_end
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

creatures:
  hellwasp_swarm:
    description: A cloud of fiendish wasps that no weapon can hurt. Inhabiting a body takes it a minute, and so comes before a fight or after it.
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

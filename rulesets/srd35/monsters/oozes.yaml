# Open Game Content: see ../LICENSE.md.
#
# Oozes, from the weakest up. Their type makes them blind and gives them blindsight.
specials:
  gelatinous_cube_acid:
    description: Its slam burns all but metal and stone.
    trigger: hit
    effects:
      - &digests
        damage: 1d6
        type: acid
        except: [iron_golem, stone_golem, greater_stone_golem, zelekhut, kolyarut, marut, petrified]
        requires: not (target.tagged.earth and target.tagged.elemental)
  ochre_jelly_acid:
    description: Its slam burns flesh, and nothing else.
    trigger: hit
    effects:
      - &eats_flesh
        damage: 1d4
        type: acid
        except: [elemental, plant, ooze, skeleton, incorporeal, petrified]
        requires: target.tagged.flesh_golem or not target.tagged.construct
  engulf:
    description: It moves over smaller foes, and takes in those who fail to get clear or are paralyzed.
    affects: {trample: 1}
    only: [enemies]
    max_size: large
    save: {ref: negates, ability: str, bonus: 1}
    effects:
      - swallow: {room: 9}
        except: [paralyzed]
        triggers: &engulfed
          - {trigger: turn_start, effects: [*digests]}
          - trigger: turn_start
            tags: [paralysis]
            except: [paralyzed]
            save: {fort: negates, dc: 20}
            effects: [{condition: paralyzed, rounds: 3d6}]
      - {swallow: {room: 9}, only: [paralyzed], when: always, triggers: *engulfed}
      - {switches: [no_opportunities], rounds: 1, to_user: true, when: always}    # no slam in the same round
  split:
    description: An edge or a point divides it in two, while it has more than 10 hit points.
    trigger: struck
    requires: (moment.using.slashing or moment.using.piercing) and not moment.using.bludgeoning and self.hp > 10
    affects: self
    effects: [split: true]
  dissolve_armor:
    description: Its acid ruins the armor of one whom it hits.
    trigger: hit
    save: {ref: negates}
    effects: [destroy: armor]
  dissolve_held_armor:
    description: Its acid ruins the armor of one whom it constricts, who saves at -4.
    trigger: grapple
    save: {ref: negates}
    bonuses: {ref: -4}
    effects: [destroy: armor]
  dissolve_weapon:
    description: Its acid ruins a weapon of metal or wood that strikes it.
    trigger: struck
    requires: moment.using.melee and (moment.using.metal or moment.using.wood)
    save: {ref: negates}
    effects: [{destroy: weapon, made_of: [metal, wood]}]

creatures:
  gelatinous_cube:
    description: A clear block of jelly that paralyzes and digests whatever it moves over. Make those who fail to spot it `surprised`.
    challenge_rating: 3
    size: huge
    type: ooze
    hit_dice: 4d10
    speed: 15
    reach: 10
    abilities: {dex: 1, con: 26, int: none, wis: 1, cha: 1}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 1}
    natural_weapons: [slam: {damage: 1d6, on_hit: [gelatinous_cube_acid, paralysis]}]
    specials:
      - gelatinous_cube_acid
      - engulf
      - paralysis: {save: {ability: con}, effects: [{condition: paralyzed, rounds: 3d6}]}
    immunities: [electricity]
    archetype: mindless

  gray_ooze:
    description: A gray puddle that eats gear. Make those who fail to spot it `surprised`.
    challenge_rating: 4
    type: ooze
    hit_dice: 3d10
    speed: 10
    abilities: {str: 12, dex: 1, con: 21, int: none, wis: 1, cha: 1}
    base_attack: 2
    base_saves: {fort: 1, ref: 1, will: 1}
    natural_weapons:
      - slam: {damage: 1d6, extra_damage: {acid: 1d6}, on_hit: [dissolve_armor, improved_grab]}
    specials:
      - improved_grab
      - constrict:
          effects: [{damage: 1d6, strength: 1.5, type: bludgeoning, physical: true}, {damage: 1d6, type: acid}]
      - dissolve_armor
      - dissolve_held_armor
      - dissolve_weapon
    triggers: &spares_stone    # its acid does nothing to stone
      - trigger: attack
        effects:
          - &proof
            immunities: [acid]
            rounds: 0
            requires: >-
              target.tagged.stone_golem or target.tagged.greater_stone_golem or target.is.petrified
              or target.tagged.earth and target.tagged.elemental
      - {trigger: turn_start, requires: self.is.grappling, affects: {aura: 0}, effects: [*proof]}
    immunities: [cold, fire]
    archetype: mindless

  ochre_jelly:
    description: A yellow mass that eats flesh, and that blades and lightning only divide.
    challenge_rating: 5
    size: large
    type: ooze
    hit_dice: 6d10
    speed: 10
    climb: 10
    reach: 5
    abilities: {str: 15, dex: 1, con: 22, int: none, wis: 1, cha: 1}
    base_attack: 4
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_weapons:
      - slam: {damage: 2d4, on_hit: [ochre_jelly_acid, improved_grab]}
    specials:
      - ochre_jelly_acid
      - improved_grab
      - constrict:
          effects: [{damage: 2d4, strength: 1.5, type: bludgeoning, physical: true}, *eats_flesh]
      - split
    triggers:
      - {trigger: grapple, requires: not moment.using.grab, effects: [*eats_flesh]}    # that of the slam that each later check deals
      - {trigger: resists, requires: moment.using.electricity and self.hp > 10, affects: self, effects: [split: true]}
    immunities: [electricity, squeezing]
    damage_reduction: &uncut {amount: 1000, except: [bludgeoning, untyped]}    # an edge or a point does nothing, but a spell does
    switches: [destroyed_at_zero]
    archetype: mindless

  black_pudding:
    description: A mass of acid that eats gear, and that blades only divide.
    challenge_rating: 7
    size: huge
    type: ooze
    hit_dice: 10d10
    speed: 20
    climb: 20
    reach: 10
    abilities: {str: 17, dex: 1, con: 22, int: none, wis: 1, cha: 1}
    base_attack: 7
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_weapons:
      - slam: {damage: 2d6, extra_damage: {acid: 2d6}, on_hit: [dissolve_armor, improved_grab]}
    specials:
      - improved_grab
      - constrict:
          effects:
            - {damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}
            - {damage: 2d6, type: acid}
      - dissolve_armor
      - dissolve_held_armor
      - dissolve_weapon
      - split
    triggers: *spares_stone
    damage_reduction: *uncut
    switches: [destroyed_at_zero]
    archetype: mindless

  elder_black_pudding:
    description: A black pudding of the greatest size.
    challenge_rating: 12
    size: gargantuan
    type: ooze
    hit_dice: 20d10
    speed: 20
    climb: 20
    abilities: {str: 26, dex: 1, con: 28, int: none, wis: 1, cha: 1}
    base_attack: 15
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_weapons:
      - slam: {damage: 3d6, extra_damage: {acid: 3d6}, on_hit: [dissolve_armor, improved_grab]}
    specials:
      - improved_grab
      - constrict:
          effects: [{damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}, {damage: 2d6, type: acid}]
      - dissolve_armor
      - dissolve_held_armor
      - dissolve_weapon
      - split
    triggers: *spares_stone
    damage_reduction: *uncut
    switches: [destroyed_at_zero]
    archetype: mindless

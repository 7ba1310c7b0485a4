# Open Game Content: see ../LICENSE.md.
#
# Plants and fungi, from the weakest up.
conditions:
  slowed_by_vines: {description: Is among the plants of an assassin vine., switches: [half_speed]}

specials:
  assassin_vine_entangle:
    description: The plants within 30 feet of it may hold others fast, each round and as they come among them, until it dies.
    triggers:
      - &entangles
        trigger: turn_start
        affects: {aura: 30}
        except: [own_kind, airborne, stuck, incorporeal]
        save: {ref: negates, ability: wis}
        effects: [&held {condition: stuck, escape: {str: 20, escape_artist: 20, moves: true}}]
      # One who is about to come within 25 feet stands in the outermost squares.
      - <<: *entangles
        trigger: approached
        affects: {aura: 25}
        requires: not (self.is.flat_footed or target.under.assassin_vine_undergrowth)
        effects: [*held, cancel: true, {condition: slowed_by_vines, when: saved, rounds: 0, requires: not target.under.freedom_of_movement}]
  assassin_vine_undergrowth:
    description: Those plants halve the speed of those whom they do not hold.
    trigger: while
    affects: {aura: 30}
    requires: >-
      not (self.is.flat_footed or target.is.stuck or target.under.freedom_of_movement or target.tagged.spider_eater)
      and target.height == 0
    except: [own_kind, incorporeal]
    effects: [condition: slowed_by_vines]
  shambler_shock:
    description: Electricity gives it 1d4 Constitution.
    trigger: resists
    requires: moment.using.electricity
    variants: {burn: {}, numb: {trigger: targeted, requires: moment.using.shocker_stunning_shock}}
    affects: self
    effects:
      - {bonuses: {con: 1}, chance: 25%, stacks: true}
      - {bonuses: {con: 2}, chance: 25%, stacks: true}
      - {bonuses: {con: 3}, chance: 25%, stacks: true}
      - {bonuses: {con: 4}, chance: 25%, stacks: true}
  tendriculos_to_mouth:
    description: If the grab that follows a tendril's hit takes hold, the foe goes to its mouth and is bitten.
    trigger: hit
    requires: not self.is.grappling
    affects: self
    effects:
      - ends: attack
        triggers: [{trigger: grapple, effects: [{damage: 2d8, strength: 1, type: piercing, physical: true}]}]
  tendriculos_swallow:
    description: A check won against a held foe swallows it. Each round inside, it is digested and may be paralyzed.
    trigger: grapple
    requires: not (moment.using.grab or self.is.seizing)
    max_size: large
    effects:
      - swallow: {ac: 14, cut: 25, room: 8}
        triggers:
          - {trigger: turn_start, effects: [{damage: 2d6, type: acid}]}
          - trigger: turn_start
            tags: [paralysis]
            save: {fort: negates, dc: 20}
            effects: [{condition: paralyzed, rounds: 3d6}]
  treant_animate_trees:
    description: It wakes one of two trees nearby, which takes a round to uproot itself.
    uses: 2
    effects: [{summon: animated_tree, after: 1}]

creatures:
  shrieker:
    description: A rooted fungus that screams when disturbed, and has no attack.
    challenge_rating: 1
    type: plant
    hit_dice: 2d8
    speed: 0
    reach: 0
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 3
    abilities: {str: none, dex: none, con: 13, int: none, wis: 2, cha: 1}
    switches: [no_attacks, no_threat, immobile]
    bonuses: [{initiative: -5, ac: -5, ref: -100, name: no Dexterity}, {grapple: -5, name: no Strength}]
    archetype: idle

  violet_fungus:
    description: A fungus with four long, poisonous tentacles.
    challenge_rating: 3
    type: plant
    hit_dice: 2d8
    speed: 10
    reach: 10
    abilities: {str: 14, dex: 8, con: 16, int: none, wis: 11, cha: 9}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 4
    natural_weapons: [tentacle: {damage: 1d6, count: 4, on_hit: [poison]}]
    specials:
      - poison: {effects: [{ability_damage: {str: 1d4, con: 1d4}}, {ability_damage: {str: 1d4, con: 1d4}, after: 10}]}
    archetype: mindless

  phantom_fungus:
    description: A walking fungus that is always invisible.
    challenge_rating: 3
    type: plant
    hit_dice: 2d8
    speed: 20
    abilities: {str: 14, con: 16, int: 2, wis: 11, cha: 9}
    base_attack: 1
    base_saves: {fort: 3}
    natural_armor: 4
    skills: {listen: 4}
    natural_weapons: [bite]
    switches: [invisible]
    immunities: [invisibility_purge]
    bonuses: {stability: 4, name: four legs}

  assassin_vine:
    description: A creeper that strangles at 20 feet, and turns the plants around it on its prey.
    challenge_rating: 3
    size: large
    type: plant
    hit_dice: 4d8
    speed: 5
    abilities: {str: 20, con: 16, int: none, wis: 13, cha: 9}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 6
    reach: 10
    natural_weapons: [slam: {damage: 1d6, reach: 20, on_hit: [improved_grab]}]
    specials:
      - improved_grab
      - constrict: {effects: [{damage: 1d6, strength: 1.5, type: bludgeoning, physical: true}]}
      - assassin_vine_entangle
      - assassin_vine_undergrowth
    triggers: [{trigger: dies, affects: {aura: 1000}, through_walls: true, effects: [remove: [assassin_vine_entangle]]}]
    tags: [sightless]
    switches: [blind]
    senses: {blindsight: 30}
    immunities: [electricity, gaze, blinded, dazzled]
    resistances: {cold: 10, fire: 10}
    archetype: mindless

  shambling_mound:
    description: A walking heap of weeds that crushes whatever both arms hit.
    challenge_rating: 6
    size: large
    type: plant
    hit_dice: 8d8
    speed: 20
    abilities: {str: 21, con: 17, int: 7, cha: 9}
    base_attack: 6
    base_saves: {fort: 6, ref: 2, will: 2}
    natural_armor: 11
    natural_weapons: [slam: {damage: 2d6, count: 2, on_hit: [improved_grab]}]
    feats: [iron_will, power_attack, weapon_focus: slam]
    skills: {listen: 8}
    specials:
      - improved_grab: {trigger: second_hit}
      - constrict: {effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}
      - shambler_shock
    immunities: [electricity]
    resistances: {fire: 10}

  tendriculos:
    description: A mound of growth that swallows and paralyzes, and heals all but blunt blows and acid.
    challenge_rating: 6
    size: huge
    type: plant
    hit_dice: 9d8
    speed: 20
    abilities: {str: 28, dex: 9, con: 22, int: 3, wis: 8, cha: 3}
    base_attack: 6
    base_saves: {fort: 6, ref: 3, will: 3}
    natural_armor: 9
    skills: {listen: 2}
    natural_weapons:
      - bite: {damage: 2d8, on_hit: [improved_grab]}
      - tendril: {damage: 1d6, count: 2, on_hit: [tendriculos_to_mouth, improved_grab]}
    feats: [iron_will, power_attack]
    specials: [improved_grab, seize, tendriculos_to_mouth, tendriculos_swallow]
    regeneration: {amount: 10, except: [bludgeoning, acid]}

  treant:
    description: A walking tree that tramples, and wakes other trees to fight.
    challenge_rating: 8
    size: huge
    type: plant
    tags: [good]
    hit_dice: 7d8
    abilities: {str: 29, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    base_attack: 5
    base_saves: {fort: 5, ref: 2, will: 2}
    natural_armor: 13
    skills: {listen: 5, sense_motive: 5}
    natural_weapons: [slam: {damage: 2d6, count: 2}]
    feats: [improved_sunder, iron_will, power_attack]
    specials:
      - &tramples {trample: {effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}}
      - treant_animate_trees
    triggers:
      - &roots {trigger: dies, affects: {aura: 180}, only: [allies, animated_tree], effects: [switches: [immobile]]}
      - {<<: *roots, trigger: turn_start, requires: self.is.helpless, effects: [{switches: [immobile], rounds: 1}]}
    vulnerabilities: [fire]
    damage_reduction: {amount: 10, except: [slashing]}
    missing: [waking another tree when one has fallen, the range at which its trees stop]

  animated_tree:
    description: A tree that a treant has woken.
    extends: treant
    speed: 10
    specials: [*tramples]
    triggers: []
    missing: []

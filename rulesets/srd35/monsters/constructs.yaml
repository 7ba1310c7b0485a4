# Open Game Content: see ../LICENSE.md.
#
# Animated objects, the servants of spellcasters, golems and inevitables.
conditions:
  berserk:
    description: Must attack the nearest living creature, friend or foe.
    includes: [attacking_nearest]
    switches: [ignores_unliving]
  cursed_wound:
    description: Has a wound from a clay golem.
    caster_check: {healing: 26}
  absorbing_electricity:
    description: A golem that the electricity of the magic weapon now aimed at it will heal.
    immunities: [electricity]
  absorbing_acid:
    description: A golem that the acid of the magic weapon now aimed at it will heal.
    immunities: [acid]
  absorbing_fire:
    description: A golem that the fire of the magic weapon now aimed at it will heal.
    immunities: [fire]
  softened:
    description: A stone golem that stone to flesh has left without its defences.
  has_fought:
    description: Has had a turn in this fight.
  ray_fired:
    description: Has used an eye ray this round.
  gassed:
    description: Has faced an iron golem's cloud this round.
  guardians_master:
    description: Wears the amulet of a shield guardian.

items:
  shield_guardian_amulet:
    description: Its wearer is the master of the shield guardians of its side.
    triggers: [{trigger: while, affects: self, effects: [{condition: guardians_master, helpful: true}]}]

specials:
  hardness_of_wood:
    description: It takes 5 less from all damage, but for that of adamantine.
    hardness: {amount: 5, except: [adamantine]}
  shield_guardian_guard:
    description: Its master is attacked at -2 while beside it, and it takes half of its master's damage from within 100 feet.
    triggers:
      - trigger: while
        requires: target.is.guardians_master and not self.is.helpless
        affects: {aura: 5}
        only: [allies]
        effects: [bonuses: {ac: 2, name: guard}]
      - trigger: while
        requires: target.is.guardians_master
        affects: {aura: 100}
        only: [allies]
        effects: [{switches: [shares_wounds], helpful: true}]
  homunculus_master:
    description: For the maker of a homunculus, which dies when its maker does. Its owner needs the tag `homunculus_master` too.
    tags: [homunculus_master]
    trigger: dies
    affects: {aura: 1000}
    only: [allies, homunculus]
    effects: [condition: dead]
  homunculus_bond:
    description: Its destruction wounds its maker, if that one is in the fight.
    trigger: dies
    affects: {aura: 1000}
    only: [allies, homunculus_master]
    effects: [damage: 2d10]
  retriever_fire_ray:
    description: One of four eye rays. It fires one a round as a free action, and each once in 4 rounds.
    tags: [eye_ray, fire]
    action: free
    requires: not self.is.ray_fired
    cooldown: 4
    affects: ray
    range: 100
    save: {ref: half, ability: dex}
    effects: [{damage: 12d6, type: fire}]
  retriever_cold_ray:
    extends: retriever_fire_ray
    tags: [eye_ray, cold]
    effects: [{damage: 12d6, type: cold}]
  retriever_electricity_ray:
    extends: retriever_fire_ray
    tags: [eye_ray, electricity]
    effects: [{damage: 12d6, type: electricity}]
  retriever_petrifying_ray:
    extends: retriever_fire_ray
    tags: [eye_ray, petrification]
    save: {ref: null, fort: negates}
    effects: [condition: petrified]

  golem_berserk:
    description: Each round there is a chance of 1% more that it turns on the nearest living creature, for good.
    trigger: turn_start
    affects: self
    effects: [{condition: berserk, chance: 1%, cumulative: true}]
  clay_golem_cursed_wound:
    description: A healing spell on one whom it has hurt needs a caster level check against 26.
    trigger: hit
    needs_wound: true
    effects: [condition: cursed_wound]
  clay_golem_haste:
    description: Once, after a round of fighting, it is hasted for 3 rounds, or else is rid of slow.
    tags: [haste]
    action: free
    uses: 1
    requires: self.is.has_fought
    dispels: slow
    effects:
      - bonuses: [{attack: 1}, {ac: 1, ref: 1, type: dodge}, {speed: 30, type: enhancement, up_to_double: true}]
        switches: [extra_attack]
        rounds: 3
  iron_golem_breath:
    description: A 10-foot cube of poisonous gas beside it, which lasts for a round.
    tags: [breath, poison, gas]
    action: free
    recharge: 1d4+1
    affects: {burst: 5}
    range: 5
    save: {fort: negates, dc: 19}
    effects:
      - {ability_damage: {con: 1d4}}
      - {ability_damage: {con: 3d4}, after: 10}
      - &gassed {condition: gassed, rounds: 1, when: always}
      - rounds: 1
        zone:
          height: 10
          triggers:
            - trigger: enter
              tags: [breath, poison, gas]
              except: [gassed]
              save: {fort: negates, dc: 19}
              effects: [{ability_damage: {con: 1d4}}, {ability_damage: {con: 3d4}, after: 10}, *gassed]
  stone_golem_defences:
    description: It has damage reduction 10/adamantine, and no spell that allows spell resistance gets through. Stone to flesh ends both for a round.
    triggers:
      - trigger: while
        requires: not self.is.softened
        affects: self
        effects: [{spell_resistance: 200, damage_reduction: {amount: 10, except: [adamantine]}}]
      - {trigger: resists, requires: moment.using.stone_to_flesh, affects: self, effects: [{condition: softened, rounds: 1}]}
  stone_golem_slow:
    description: Every second round it slows the foes within 10 feet, as a free action.
    tags: [slow]
    action: free
    cooldown: 2
    affects: {aura: 10}
    only: [enemies]
    save: {will: negates}
    dispels: haste
    effects: [{condition: slowed, rounds: 7}]

  kolyarut_vampiric_touch:
    description: Its touch wounds the living, and it gains as many temporary hit points.
    tags: [necromancy]
    trigger: hit
    only: [living]
    requires: not moment.is_critical
    effects: [damage: 5d6, &steals {temporary_hp: 0, of_damage: 100%, to_user: true}]
  kolyarut_enervation_ray:
    description: A ray that gives 1d4 negative levels, or to the undead 1d4 times 5 temporary hit points.
    tags: [necromancy, negative]
    affects: ray
    range: 200
    effects:
      - {negative_levels: 1d4, only: living}
      - {remove: [kolyarut_enervation_ray], only: undead}
      - {temporary_hp: 5, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 10, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 15, only: undead, chance: 25%, instant: true}
      - {temporary_hp: 20, only: undead, chance: 25%, instant: true}
  marut_thunder:
    description: Its left fist may deafen.
    tags: [fists, sonic]
    trigger: hit
    save: {fort: negates, ability: str}
    effects: [{condition: deafened, rounds: 2d6}]
  marut_lightning:
    description: Its right fist may blind.
    tags: [fists]
    trigger: hit
    save: {fort: negates, ability: str}
    effects: [{condition: blinded, rounds: 2d6}]

weapons:
  zelekhut_chain:
    {description: A spiked chain that grows from its arm., natural: true, damage: 2d4, type: piercing, trip: true,
     extra_damage: {electricity: 1d6}, bonuses: {disarm: 2}}

creatures:
  tiny_animated_object:
    description: A Tiny wooden thing with no legs, such as a box.
    challenge_rating: 1/2
    size: tiny
    type: construct
    hit_dice: 1d10
    speed: 40
    abilities: {str: 8, dex: 14, con: none, int: none, wis: 1, cha: 1}
    natural_weapons: [slam: {damage: 1d3}]
    specials: [hardness_of_wood]
    hp: 2
    archetype: mindless

  small_animated_object:
    description: A Small wooden thing with no legs, such as a keg.
    challenge_rating: 1
    size: small
    type: construct
    hit_dice: 1d10
    abilities: {dex: 12, con: none, int: none, wis: 1, cha: 1}
    natural_armor: 2
    natural_weapons: [slam: {damage: 1d4}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 10, name: small construct}
    archetype: mindless

  medium_animated_object:
    description: A Medium wooden thing with no legs, such as a chest.
    challenge_rating: 2
    type: construct
    hit_dice: 2d10
    abilities: {str: 12, con: none, int: none, wis: 1, cha: 1}
    base_attack: 1
    natural_armor: 4
    natural_weapons: [slam: {damage: 1d6}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 20, name: medium construct}
    archetype: mindless

  large_animated_object:
    description: A Large wooden thing with no legs, such as a vat.
    challenge_rating: 3
    size: large
    type: construct
    hit_dice: 4d10
    speed: 20
    reach: 5
    abilities: {str: 16, con: none, int: none, wis: 1, cha: 1}
    base_attack: 3
    base_saves: {fort: 1, ref: 1, will: 1}
    natural_armor: 5
    natural_weapons: [slam: {damage: 1d8}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 30, name: large construct}
    archetype: mindless

  huge_animated_object:
    description: A Huge wooden thing with no legs, such as a boat.
    challenge_rating: 5
    size: huge
    type: construct
    hit_dice: 8d10
    speed: 20
    reach: 10
    abilities: {str: 20, dex: 8, con: none, int: none, wis: 1, cha: 1}
    base_attack: 6
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_armor: 6
    natural_weapons: [slam: {damage: 2d6}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 40, name: huge construct}
    archetype: mindless

  gargantuan_animated_object:
    description: A Gargantuan wooden thing with no legs, such as a hut.
    challenge_rating: 7
    size: gargantuan
    type: construct
    hit_dice: 16d10
    speed: 10
    reach: 15
    abilities: {str: 24, dex: 6, con: none, int: none, wis: 1, cha: 1}
    base_attack: 12
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 8
    natural_weapons: [slam: {damage: 2d8}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 60, name: gargantuan construct}
    archetype: mindless

  colossal_animated_object:
    description: A Colossal wooden thing with no legs, such as a ship.
    challenge_rating: 10
    size: colossal
    type: construct
    hit_dice: 32d10
    speed: 10
    reach: 20
    abilities: {str: 28, dex: 4, con: none, int: none, wis: 1, cha: 1}
    base_attack: 24
    base_saves: {fort: 10, ref: 10, will: 10}
    natural_armor: 12
    natural_weapons: [slam: {damage: 4d6}]
    specials: [hardness_of_wood]
    bonuses: {hit_points: 80, name: colossal construct}
    archetype: mindless

  homunculus:
    description: A tiny flying servant whose bite brings sleep.
    challenge_rating: 1
    size: tiny
    type: construct
    hit_dice: 2d10
    speed: 20
    fly: 50
    abilities: {str: 8, dex: 15, con: none, wis: 12, cha: 7}
    base_attack: 1
    skills: {listen: 3}
    natural_weapons: [bite: {damage: 1d4, on_hit: [poison]}]
    feats: [lightning_reflexes]
    switches: [hovers]
    specials:
      - homunculus_bond
      - poison:
          save: {bonus: 2}
          effects: [{condition: asleep, rounds: 10}, {condition: asleep, rounds: 175, after: 10}]    # the mean of 5d6 minutes

  shield_guardian:
    description: A bodyguard for whoever wears a `shield_guardian_amulet`. This one has stored haste.
    challenge_rating: 8
    size: large
    type: construct
    hit_dice: 15d10
    abilities: {str: 22, con: none, int: none, cha: 1}
    base_attack: 11
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 15
    natural_weapons: [slam: {damage: 1d8, count: 2}]
    spell_like: {caster_level: 7, daily: [haste]}
    specials: [shield_guardian_guard]
    fast_healing: 5
    bonuses: {hit_points: 30, name: large construct}

  retriever:
    description: A hunter like a huge spider, with four deadly eye rays.
    challenge_rating: 11
    size: huge
    type: construct
    tags: [extraplanar, chaotic, evil]
    hit_dice: 10d10
    speed: 50
    reach: 10
    abilities: {str: 31, dex: 17, con: none, int: none, wis: 11, cha: 1}
    base_attack: 7
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 10
    natural_weapons: [claw: {damage: 2d6, count: 4}, bite: {damage: 1d8, on_hit: [improved_grab]}]
    specials: [improved_grab, retriever_fire_ray, retriever_cold_ray, retriever_electricity_ray, retriever_petrifying_ray]
    triggers: [{trigger: attack, requires: moment.using.eye_ray, affects: self, effects: [{condition: ray_fired, rounds: 1}]}]
    fast_healing: 5
    bonuses: [{hit_points: 80, name: retriever}, {stability: 4, name: many legs}]

  flesh_golem:
    description: A giant stitched from corpses, on which most spells fail. Magical fire and cold slow it, and lightning heals it.
    challenge_rating: 7
    size: large
    type: construct
    hit_dice: 9d10
    abilities: {str: 21, dex: 9, con: none, int: none, wis: 11, cha: 1}
    base_attack: 6
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 10
    natural_weapons: [slam: {damage: 2d8, count: 2}]
    specials: [magic_immunity, golem_berserk]
    triggers:
      - trigger: resists
        requires: moment.using.fire or moment.using.cold
        affects: self
        effects: [{condition: slowed, rounds: 2d6}]
      - trigger: damaged
        requires: (moment.using.fire or moment.using.cold) and (moment.using.spell or moment.using.special or moment.using.magic)
        affects: self
        effects: [{condition: slowed, rounds: 2d6}]
      - {trigger: targeted, affects: self, requires: self.is.absorbing_electricity, effects: [remove: [absorbing_electricity]]}
      - trigger: targeted
        requires: moment.using.weapon and (moment.using.magic or moment.using.fists) and moment.using.electricity
        affects: self
        effects: [{condition: absorbing_electricity, rounds: 1, helpful: true}]
      - trigger: resists
        requires: moment.using.electricity
        affects: self
        effects: [remove: [slowed], {heal: 0, of_damage: 1/3, overflows: true}]
      - trigger: before_damage
        requires: moment.using.electricity and (moment.using.spell or moment.using.special) and not moment.using.constrict
        affects: self
        effects: [cancel: true, remove: [slowed], {heal: 0, of_damage: 1/3, overflows: true}]
    bonuses: {hit_points: 30, name: large construct}
    no_save_against: [electricity]
    damage_reduction: {amount: 5, except: [adamantine]}
    archetype: mindless

  clay_golem:
    description: A golem whose blows resist healing. Magical acid heals it, and disintegration slows it.
    challenge_rating: 10
    size: large
    type: construct
    hit_dice: 11d10
    speed: 20
    abilities: {str: 25, dex: 9, con: none, int: none, wis: 11, cha: 1}
    base_attack: 8
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 14
    natural_weapons: [slam: {damage: 2d10, count: 2, tags: [clay_wound], on_hit: [clay_golem_cursed_wound]}]
    specials: [magic_immunity, golem_berserk, clay_golem_cursed_wound, clay_golem_haste]
    triggers:
      - {trigger: turn_end, once: true, affects: self, effects: [condition: has_fought]}
      - trigger: attack
        requires: moment.using.slam and target.fast_healing > 0 and not target.under.clay_wound
        tags: [clay_wound]
        effects: [{fast_healing_except: [clay_wound], helpful: false}]
      - trigger: resists
        requires: moment.using.earthquake
        affects: self
        effects: [damage: 5d10, {switches: [immobile], rounds: 1}]
      - trigger: resists
        requires: moment.using.disintegrate
        tags: [slow]
        affects: self
        effects: [{condition: slowed, rounds: 1d6}, damage: 1d12]
      - {trigger: targeted, affects: self, requires: self.is.absorbing_acid, effects: [remove: [absorbing_acid]]}
      - trigger: targeted
        requires: moment.using.weapon and moment.using.magic and moment.using.acid
        affects: self
        effects: [{condition: absorbing_acid, rounds: 1, helpful: true}]
      - trigger: resists
        requires: moment.using.acid
        affects: self
        effects: [{heal: 0, of_damage: 1/3, overflows: true}]
      - trigger: before_damage
        requires: moment.using.acid and (moment.using.spell or moment.using.special) and not moment.using.constrict
        affects: self
        effects: [cancel: true, {heal: 0, of_damage: 1/3, overflows: true}]
    bonuses: {hit_points: 30, name: large construct}
    no_save_against: [acid]
    caster_check: {earthquake: 200}    # its trigger takes the place of that spell
    damage_reduction: [{amount: 10, except: [adamantine]}, {amount: 10, except: [bludgeoning]}]
    archetype: mindless
    actions: {haste: {do: use_special, using: clay_golem_haste, base: 150}}

  stone_golem:
    description: A golem that slows those near it.
    challenge_rating: 11
    size: large
    type: construct
    tags: [stone_golem]
    hit_dice: 14d10
    speed: 20
    abilities: {str: 29, dex: 9, con: none, int: none, wis: 11, cha: 1}
    base_attack: 10
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 18
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    specials: [stone_golem_defences, stone_golem_slow]
    bonuses: {hit_points: 30, name: large construct}
    archetype: mindless

  iron_golem:
    description: A golem that breathes poison. Magical lightning slows it, fire heals it, and rust destroys it.
    challenge_rating: 13
    size: large
    type: construct
    hit_dice: 18d10
    speed: 20
    abilities: {str: 33, dex: 9, con: none, int: none, wis: 11, cha: 1}
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 22
    tags: [ferrous]
    base_attack: 13
    natural_weapons: [slam: {damage: 2d10, count: 2}]
    specials: [magic_immunity, iron_golem_breath]
    triggers:
      - {trigger: struck, requires: moment.using.antennae, affects: self, save: {ref: negates, dc: 17}, effects: [condition: dead]}
      - trigger: resists
        requires: moment.using.electricity
        affects: self
        effects: [{condition: slowed, rounds: 3}]
      - trigger: damaged
        requires: moment.using.electricity and (moment.using.spell or moment.using.special or moment.using.magic or moment.using.fists)
        affects: self
        effects: [{condition: slowed, rounds: 3}]
      - {trigger: targeted, affects: self, requires: self.is.absorbing_fire, effects: [remove: [absorbing_fire]]}
      - trigger: targeted
        requires: moment.using.weapon and moment.using.magic and moment.using.fire
        affects: self
        effects: [{condition: absorbing_fire, rounds: 1, helpful: true}]
      - trigger: resists
        requires: moment.using.fire
        affects: self
        effects: [remove: [slowed], {heal: 0, of_damage: 1/3, overflows: true}]
      - trigger: before_damage
        requires: moment.using.fire and (moment.using.spell or moment.using.special) and not moment.using.constrict
        affects: self
        effects: [cancel: true, remove: [slowed], {heal: 0, of_damage: 1/3, overflows: true}]
    bonuses: {hit_points: 30, name: large construct}
    no_save_against: [fire]
    damage_reduction: {amount: 15, except: [adamantine]}
    archetype: mindless

  greater_stone_golem:
    description: A stone golem of twice the height.
    challenge_rating: 16
    size: huge
    type: construct
    tags: [stone_golem]
    hit_dice: 42d10
    speed: 20
    abilities: {str: 37, dex: 7, con: none, int: none, wis: 11, cha: 1}
    base_attack: 31
    base_saves: {fort: 14, ref: 14, will: 14}
    natural_armor: 21
    natural_weapons: [slam: {damage: 4d8, count: 2}]
    specials: [stone_golem_defences, stone_golem_slow]
    bonuses: {hit_points: 40, name: huge construct}
    archetype: mindless

  zelekhut:
    description: A winged inevitable like a centaur, which hunts fugitives with two chains.
    challenge_rating: 9
    size: large
    type: construct
    tags: [extraplanar, lawful]
    hit_dice: 8d10
    speed: 50
    abilities: {str: 21, dex: 11, con: none, wis: 17, cha: 15}
    base_attack: 6
    base_saves: {fort: 2, ref: 2, will: 2}
    natural_armor: 10
    skills: {listen: 6, sense_motive: 9}
    fly: 60
    armor: [full_plate]
    natural_weapons: [zelekhut_chain: {count: 2, charge_damage: {dice: 4d6, strength: 2}}]    # with Spirited Charge
    feats: [great_fortitude]
    spell_like:
      caster_level: 8
      at_will: [dimensional_anchor, dispel_magic, fear, hold_person: {level: 3}, true_seeing]
      daily: {hold_monster: 3, lesser_geas: 1}
    fast_healing: 5
    spell_resistance: 20
    damage_reduction: {amount: 10, except: [chaotic]}
    bonuses: [{hit_points: 30, name: large construct}, {stability: 4, name: four legs}]
    strikes_as: [lawful]
    fast_healing_except: [chaotic]

  kolyarut:
    description: An inevitable that punishes oath breakers with a sword, a draining touch and a ray.
    challenge_rating: 12
    type: construct
    tags: [extraplanar, lawful]
    hit_dice: 13d10
    abilities: {str: 14, dex: 13, con: none, wis: 17, cha: 16}
    base_attack: 9
    base_saves: {fort: 4, ref: 4, will: 4}
    natural_armor: 10
    skills: {listen: 8, sense_motive: 9}
    armor: [banded_mail]
    weapons: [longsword: {enhancement: 2, strength: 1.5}]
    natural_weapons: [touch: {on_hit: [kolyarut_vampiric_touch]}, slam: {damage: 1d6, primary: true, strength: 1.5}]
    full_attacks: [[longsword: {attack: [0, -5]}], [touch: {attack: [0, -5]}], [slam: {attack: [0, -5]}]]
    feats: [combat_casting, great_fortitude, lightning_reflexes]
    specials: [kolyarut_vampiric_touch, kolyarut_enervation_ray]
    triggers:    # its vampiric touch on a critical hit
      - trigger: hit
        requires: moment.using.touch and moment.is_critical
        tags: [necromancy]
        only: [living]
        effects: [damage: 10d6, *steals]
    spell_like:
      caster_level: 13
      at_will: [fear, hold_person: {level: 3}, invisibility, suggestion]
      daily: {hold_monster: {count: 1, level: 4}, suggestion: {count: 3, action: free}}
    fast_healing: 5
    spell_resistance: 22
    damage_reduction: {amount: 10, except: [chaotic]}
    bonuses: {hit_points: 20, name: medium construct}
    strikes_as: [lawful]
    fast_healing_except: [chaotic]

  marut:
    description: An inevitable that hunts those who cheat death, with fists of thunder and lightning.
    challenge_rating: 15
    size: large
    type: construct
    tags: [extraplanar, lawful]
    hit_dice: 15d10
    speed: 40
    abilities: {str: 35, dex: 13, con: none, int: 12, wis: 17, cha: 18}
    base_attack: 11
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 16
    skills: {concentration: 9, listen: 13, sense_motive: 9}
    armor: [full_plate]
    natural_weapons:
      - slam: {damage: 2d6, strength: 1, extra_damage: {sonic: 3d6}, on_hit: [marut_thunder]}
      - slam: {damage: 2d6, strength: 1, extra_damage: {electricity: 3d6}, on_hit: [marut_lightning], tags: [fists], primary: true}
    feats: [ability_focus: fists, awesome_blow, combat_casting, great_fortitude, improved_bull_rush, power_attack]
    specials: [marut_thunder, marut_lightning]
    spell_like:
      caster_level: 14
      at_will: [air_walk, dimension_door, fear, greater_command, greater_dispel_magic, mass_inflict_light_wounds, true_seeing]
      daily: [chain_lightning, circle_of_death, wall_of_force, earthquake: {save: {dc: 18 + cha_mod}}, plane_shift: {level: 7}]
    fast_healing: 10
    spell_resistance: 25
    damage_reduction: {amount: 15, except: [chaotic]}
    bonuses: {hit_points: 30, name: large construct}
    strikes_as: [lawful]
    fast_healing_except: [chaotic]

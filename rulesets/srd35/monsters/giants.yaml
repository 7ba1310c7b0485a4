# Open Game Content: see ../LICENSE.md.
#
# Giants, from the weakest up.
conditions:
  blade_poisoned: {description: Has put poison on its weapon.}
  dose_spent: {description: A hit has taken the poison off its weapon.}
  keeps_up_freedom: {description: A storm giant that has begun to renew its freedom of movement.}

specials:
  giant_awesome_blow:
    description: One swing at -4, which may knock a smaller foe 10 feet and down.
    affects: target
    range: 15
    requires: target.size < self.size and self.str >= 25
    except: [incorporeal]
    effects:
      - {strike: melee, attack: -4}
      - then:
          save: {ref: negates, dc: 0, plus_damage: true}
          effects: [{push: 10, collision: 1d6}, condition: prone]
  cloud_giant_heavy_rocks:
    description: Its rocks are Medium, and so 5 harder to catch.
    trigger: attack
    requires: moment.using.rock and target.tagged.giant
    effects:
      - bonuses: {ref: -5, against: rock_catching}
        rounds: 1
        ends: damage
        triggers: [{trigger: targeted, requires: target.size < huge, affects: self, effects: [remove: [cloud_giant_heavy_rocks]]}]
  storm_giant_freedom:
    description: It starts a fight with freedom of movement.
    trigger: while
    requires: not self.is.keeps_up_freedom
    affects: self
    effects:
      - immunities:
          [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still, gripped_by_mind,
           pinned_by_mind, stranded, in_acid_fog, in_mud, in_overgrowth, in_solid_fog, in_web, on_soft_ground]
        bonuses: {resist_grapple: 100}
        switches: [free_movement]
  storm_giant_renewed_freedom:
    description: From its first free use of the spell, that stands for its freedom of movement, and can be dispelled.
    trigger: casts
    requires: moment.using.freedom_of_movement and not self.is.keeps_up_freedom
    affects: self
    effects: [{condition: keeps_up_freedom, helpful: true}]
  jarl_aura_of_despair:
    description: Foes within 10 feet have -2 on saves.
    trigger: while
    affects: {aura: 10}
    only: [enemies]
    effects: [bonuses: {saves: -2}]
  jarl_smite_good:
    description: Its next swing this round adds its Charisma bonus to hit and 8 to damage, if the foe is good.
    action: free
    uses: 2
    effects: [{bonuses: {melee_attack: "max(cha_mod, 0)", melee_damage: 8, against: good}, rounds: 1, ends: attack}]
  jarl_poison_blade:
    description: It puts a dose of bloodroot on its axe, for the next hit.
    uses: 2
    requires: self.wields.greataxe and (self.is.dose_spent or not self.is.blade_poisoned)
    effects: [remove: [dose_spent], {condition: blade_poisoned, helpful: true}]
  jarl_bloodroot:
    description: A poison that saps Constitution and Wisdom after a minute.
    trigger: hit
    needs_wound: true
    requires: self.is.blade_poisoned and not self.is.dose_spent
    effects:
      - after: 10
        then: {tags: [poison], save: {fort: negates, dc: 12}, effects: [ability_damage: {con: 1d4, wis: 1d3}]}
      - {condition: dose_spent, to_user: true}

properties:
  medium_rock:
    description: A rock of the size that a Huge giant throws.
    adds: {specials: [cloud_giant_heavy_rocks]}

creatures:
  ogre:
    description: A brute with a greatclub and a long reach.
    challenge_rating: 3
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 4d8
    speed: 40
    abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 5
    armor: [hide]
    weapons: [greatclub, javelin: {count: 1}]
    feats: [toughness, weapon_focus: greatclub]
    skills: {listen: 2}

  troll:
    description: A lanky giant that rends with its claws, and heals all but fire and acid.
    challenge_rating: 5
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 6d8
    abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
    base_attack: 4
    base_saves: {fort: 5, ref: 2, will: 2}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d6, count: 2, on_hit: [rend]}, bite: {damage: 1d6}]
    feats: [iron_will]
    skills: {listen: 6}
    specials: [rend]
    senses: {scent: 30}
    regeneration: {amount: 5, except: [fire, acid]}

  ettin:
    description: A two-headed giant with a morningstar in each hand.
    challenge_rating: 6
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 10d8
    speed: 40
    abilities: {str: 23, dex: 8, con: 15, int: 6, cha: 11}
    base_attack: 7
    base_saves: {fort: 7, ref: 3, will: 3}
    natural_armor: 7
    armor: [hide]
    weapons: [morningstar, javelin: {count: 2, switches: [quick_draw]}]    # a javelin for each hand
    off_hand: [morningstar: {strength: 1}]
    full_attacks:
      - [morningstar: {attack: [0, -5]}, morningstar: {which: 2, attack: [0, -5]}]
      - [javelin: {count: 2, ranged: true}]
    feats: [alertness, improved_initiative, iron_will, power_attack]
    skills: {listen: 8}

  hill_giant:
    description: A dim bully that throws rocks and then wades in with a greatclub.
    challenge_rating: 7
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 12d8
    speed: 40
    abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}
    base_attack: 9
    base_saves: {fort: 8, ref: 4, will: 4}
    natural_armor: 9
    armor: [hide]
    weapons: [greatclub, rock: {damage: 2d6, count: 3}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, improved_bull_rush, improved_sunder, power_attack, weapon_focus: greatclub]
    skills: {listen: 3}
    specials: [rock_catching]

  ogre_barbarian:
    description: An ogre with four levels of barbarian and a magic greatclub.
    challenge_rating: 7
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 4d8+4d12
    speed: 40    # a misprint: the SRD has 40 in hide, but armor brings 50 down to 35
    abilities: {str: 26, dex: 11, con: 18, int: 8, cha: 4}
    base_attack: 7
    base_saves: {fort: 8, ref: 2, will: 2}
    natural_armor: 5
    armor: [hide: {enhancement: 1}]
    weapons: [greatclub: {enhancement: 1}, javelin: {count: 1}]
    feats: [power_attack, toughness, weapon_focus: greatclub]
    skills: {listen: 6}
    items: [ring_of_protection_1]
    specials: [rage, fast_movement, uncanny_dodge]

  stone_giant:
    description: A hard-skinned giant that throws rocks far, with both hands.
    challenge_rating: 8
    size: large
    type: giant
    tags: [earth]
    hit_dice: 14d8
    speed: 40
    abilities: {str: 27, dex: 15, con: 19, wis: 12, cha: 11}
    base_attack: 10
    base_saves: {fort: 9, ref: 4, will: 4}
    natural_armor: 11
    armor: [hide]
    weapons: [greatclub, rock: {damage: 2d8, count: 3, thrown: 180, strength: 1.5}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [combat_reflexes, iron_will, point_blank_shot, power_attack, precise_shot]
    specials: [rock_catching]
    bonuses: {ref: 4, type: racial, against: rock_catching}

  ogre_mage:
    description: A flying ogre that regenerates, turns invisible and casts a cone of cold.
    challenge_rating: 8
    size: large
    type: giant
    tags: [evil, lawful]
    hit_dice: 5d8
    speed: 40
    fly: 40
    abilities: {str: 21, con: 17, int: 14, wis: 14, cha: 17}
    base_attack: 3
    base_saves: {fort: 4, ref: 1, will: 1}
    natural_armor: 5
    armor: [chain_shirt]
    weapons: [greatsword, longbow]
    feats: [combat_expertise, improved_initiative]
    skills: {concentration: 8, listen: 8}
    spell_like:
      caster_level: 9
      at_will: [darkness, invisibility]
      daily: [charm_person, cone_of_cold, gaseous_form, polymorph, sleep]
    switches: [hovers]
    triggers:    # as a mist it still flies at 40 feet
      - {trigger: while, requires: self.under.gaseous_form, affects: self, effects: [bonuses: {fly_speed: 30}]}
    regeneration: {amount: 5, except: [fire, acid]}
    spell_resistance: 19

  stone_giant_elder:
    extends: stone_giant
    description: A stone giant that can once turn rock to mud.
    challenge_rating: 9
    abilities: {cha: 15}
    spell_like: {caster_level: 10, daily: [transmute_rock_to_mud]}

  frost_giant:
    description: A raider from the ice, with a greataxe.
    challenge_rating: 9
    size: large
    type: giant
    tags: [chaotic, cold, evil]
    hit_dice: 14d8
    speed: 40
    abilities: {str: 29, dex: 9, con: 21, wis: 14, cha: 11}
    base_attack: 10
    base_saves: {fort: 9, ref: 4, will: 4}
    natural_armor: 9
    armor: [chain_shirt]
    weapons: [greataxe, rock: {damage: 2d6, count: 3}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, great_cleave, improved_overrun, improved_sunder, power_attack]
    specials: [rock_catching]
    immunities: [cold]
    vulnerabilities: [fire]

  fire_giant:
    description: An armored soldier with a greatsword and red-hot rocks.
    challenge_rating: 10
    size: large
    type: giant
    tags: [evil, fire, lawful]
    hit_dice: 15d8
    speed: 40
    abilities: {str: 31, dex: 9, con: 21, wis: 14, cha: 11}
    base_attack: 11
    base_saves: {fort: 9, ref: 5, will: 5}
    natural_armor: 8
    armor: [half_plate]
    weapons: [greatsword, rock: {damage: 2d6, count: 3, extra_damage: {fire: 2d6}}]
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats: [cleave, great_cleave, improved_overrun, improved_sunder, iron_will, power_attack]
    specials: [rock_catching]
    immunities: [fire]
    vulnerabilities: [cold]

  troll_hunter:
    description: A troll with six levels of ranger, which hunts elves and humans.
    challenge_rating: 11
    size: large
    type: giant
    tags: [chaotic, evil]
    hit_dice: 12d8
    hp: 130
    abilities: {str: 25, dex: 12, con: 22, wis: 15}
    base_attack: 10
    base_saves: {fort: 10, ref: 7, will: 4}
    natural_armor: 5
    armor: [chain_shirt: {enhancement: 1}]
    weapons: [battleaxe: {enhancement: 1}, javelin: {count: 1}]
    natural_weapons: [claw: {damage: 1d6, count: 2, holds: false, on_hit: [rend]}, bite: {damage: 1d6}]
    full_attacks:
      - [claw: 2, bite]
      - [battleaxe: {attack: [0, -5]}, claw: {attack: -5, damage: -4}, bite]
    feats:
      [alertness, cleave, favored_enemy: elf, favored_enemy: elf, favored_enemy: human, improved_natural_armor,
       improved_two_weapon_fighting, iron_will, power_attack, two_weapon_fighting]
    skills: {listen: 9}
    caster: {level: 3, ability: wis, list: ranger}
    spells: [entangle, resist_energy]
    specials: [rend]
    senses: {scent: 30}
    regeneration: {amount: 5, except: [fire, acid]}

  cloud_giant:
    description: A Huge giant with an oversized morningstar, which can raise fog. As many are evil as good.
    challenge_rating: 11
    size: huge
    type: giant
    tags: [air, good]
    hit_dice: 17d8
    speed: 50
    abilities: {str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13}
    base_attack: 12
    base_saves: {fort: 10, ref: 5, will: 5}
    natural_armor: 12
    armor: [chain_shirt]
    weapons: [morningstar: {damage: 4d6, grip: two_handed}, rock: {damage: 2d8, count: 3, thrown: 140, properties: [medium_rock]}]
    natural_weapons: [slam: {damage: 1d6, count: 2}]
    feats: [cleave, improved_bull_rush, improved_overrun, iron_will, power_attack]
    skills: {listen: 12, sense_motive: 6}
    spell_like: {caster_level: 15, daily: {levitate: 3, obscuring_mist: 3, fog_cloud: 1}}
    specials: [rock_catching, giant_awesome_blow]
    senses: {scent: 30}
    actions: &knocks_down
      use_special: {except: [gaze, giant_awesome_blow, freedom_of_movement]}
      blow:
        do: use_special
        using: giant_awesome_blow
        requires: not target.is.prone and (option.feet_moved > 5 or turn.actions_left < 2)
        base: 36
        inputs:
          damage: {value: option.expected_damage, weight: 2}
          control: {value: option.control, weight: 4}
          kill: {value: option.kill_chance * (4 + target.hit_dice), weight: 2}
          openings: {value: option.incoming_damage, weight: -3}

  storm_giant:
    description: A Huge giant with a greatsword and a bow, which calls down lightning and cannot be held.
    challenge_rating: 13
    size: huge
    type: giant
    tags: [chaotic, good]
    hit_dice: 19d8
    speed: 50
    abilities: {str: 39, dex: 14, con: 23, int: 16, wis: 20, cha: 15}
    base_attack: 14
    base_saves: {fort: 11, ref: 6, will: 6}
    natural_armor: 12
    armor: [breastplate]
    weapons: [greatsword, composite_longbow: {strength_rating: 14, projectile: 180}]
    natural_weapons: [slam: {damage: 1d6, count: 2}]
    feats: [cleave, combat_reflexes, improved_bull_rush, improved_sunder, iron_will, power_attack]
    skills: {concentration: 20, listen: 10, sense_motive: 10}
    spell_like:
      - {caster_level: 15, daily: [call_lightning, chain_lightning]}
      - {caster_level: 20, at_will: [freedom_of_movement: {affects: self, action: free}], daily: {levitate: 2}}
    specials: [rock_catching, giant_awesome_blow, storm_giant_freedom, storm_giant_renewed_freedom]
    immunities: [electricity]
    triggers:    # once dispelled, its freedom comes back as its turn starts
      - trigger: turn_start
        requires: self.is.keeps_up_freedom and not self.under.freedom_of_movement
        effects:
          - remove:
              [keeps_up_freedom, paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still,
               gripped_by_mind, pinned_by_mind, stranded]
    actions:
      <<: *knocks_down
      free_itself: {do: use_special, using: freedom_of_movement, requires: not self.under.freedom_of_movement, base: 500}

  frost_giant_jarl:
    description: A frost giant with eight levels of blackguard, in magic plate and with a frost greataxe.
    challenge_rating: 17
    size: large
    type: giant
    tags: [chaotic, cold, evil]
    hit_dice: 14d8+8d10
    hp: 231
    speed: 40
    abilities: {str: 32, dex: 12, con: 22, wis: 12, cha: 16}
    base_attack: 18
    base_saves: {fort: 15, ref: 6, will: 6}
    natural_armor: 9
    armor: [full_plate: {enhancement: 2}]
    weapons:
      - greataxe: {enhancement: 2, extra_damage: {cold: 1d6}, on_hit: [jarl_bloodroot]}
      - rock: {damage: 2d6, count: 3}
    natural_weapons: [slam: {damage: 1d4, count: 2}]
    feats:
      [cleave, great_cleave, improved_initiative, improved_sunder, iron_will, lightning_reflexes, power_attack,
       quick_draw]
    caster: {level: 8, ability: wis}
    spells: [cause_fear, doom, magic_weapon, bulls_strength]
    items: [cloak_of_charisma_2, minor_ring_of_fire_resistance]
    specials:
      [rock_catching, rebuke_undead: {caster_level: 6, uses: 7}, jarl_aura_of_despair, jarl_smite_good,
       jarl_poison_blade, jarl_bloodroot]
    sneak_attack: 2d6
    immunities: [cold]
    vulnerabilities: [fire]
    bonuses: {saves: "max(cha_mod, 0)", name: dark blessing}
    actions:
      envenom: {do: use_special, using: jarl_poison_blade, requires: self.nearest_enemy > 120 and action.uses == 0, rank: 1, base: 90}

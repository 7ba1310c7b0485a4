# Open Game Content: see ../LICENSE.md.
#
# Devils, from the weakest up. The lemure is in others.yaml.
spells:
  summon_devil:
    description: A devil's call for others of its kind, who stay for an hour. The creature's entry says who may come.
    level: 3
    tags: [conjuration, summoning, evil, lawful]
    affects: place
    range: close
    effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]

weapons:
  kyton_chain:
    description: One of the spiked chains that a chain devil wears.
    natural: true
    primary: true
    damage: 2d4
    type: piercing
    reach: both
  dancing_chain:
    description: One of four chains that a chain devil makes 15 feet longer, and sets on its foes with one standard action.
    extends: kyton_chain
    count: 4
    threat: 19
    reach: 25
    threatens: false
    switches: [all_at_once, unhasted]

specials:
  devil_traits:
    description: What most devils shrug off. Magical darkness hides nobody from them.
    immunities: [fire, poison]
    resistances: {acid: 10, cold: 10}
    triggers:
      - trigger: attack
        requires: >-
          target.is.in_darkness and not (self.is.blinded
          or target.under.blur or target.under.displacement or target.under.major_cloak_of_displacement
          or target.under.cloaker_shadow_shift or target.is.in_ink or target.is.in_sleet
          or target.tagged.nightmare or target.tagged.cauchemar
          or not self.sees_invisible and (target.under.invisibility or target.under.greater_invisibility
          or target.under.invisibility_sphere or target.under.mass_invisibility or target.tagged.hellcat
          or target.tagged.invisible_stalker or target.tagged.pixie or target.tagged.will_o_wisp))
        affects: self
        effects: [{switches: [ignores_concealment], rounds: 1, ends: attack}]
  devil_fear_aura:
    description: Panics all but devils who come near, for a round a caster level.
    tags: [fear, mind_affecting]
    trigger: nearby
    once: saved
    affects: {aura: 5}
    only: [living]
    except: [devil]
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: caster_level}]
  infernal_wound:
    description: The wound bleeds 2 hit points a round until it is tended or cured, and both take a check.
    trigger: hit
    needs_wound: true
    effects:
      - caster_check: {healing: 10 + hit_dice / 2 + con_mod}
        ends: healing
        heal_dc: 10 + hit_dice / 2 + con_mod
        helpful: false
        triggers: [{trigger: turn_start, effects: [damage: 2]}]
  hurt_only_by_silver:
    description: A weapon must be silver too to get past its regeneration.
    trigger: while
    affects: self
    effects: [regeneration: {amount: 5, except: [silver]}]

  imp_alternate_form:
    description: It becomes a boar, or itself again.
    tags: [polymorph]
    variants:
      boar: {effects: [{form: boar, switches: [ferocity], bonuses: {stability: 4, name: four legs}, rounds: 120}]}
      own: {effects: [remove: [imp_alternate_form]]}
  bearded_devil_beard:
    description: Two claws in one foe bring its beard to bear.
    trigger: second_hit
    effects: [{damage: 1d8, strength: 1, type: piercing, physical: true}]
  bearded_devil_frenzy:
    description: A rage of six rounds that does not tire it.
    action: free
    uses: 2
    requires: not self.under.bearded_devil_frenzy
    effects:
      - bonuses: [{str: 4, con: 4, ac: -2}, {will: 2, type: morale}]
        switches: [no_casting]
        rounds: 6
        helpful: true
  chain_devil_gaze:
    description: A foe sees in its face someone lost or hated, and is at -2 to hit for a while.
    tags: [gaze]
    affects: {gaze: 30}
    only: [enemies]
    save: {will: negates, ability: cha}
    effects: [{bonuses: {attack: -2}, rounds: 1d3}]
  chain_devil_seize_chain:
    description: It turns a foe's spiked chain on its owner, who loses hold of it.
    affects: target
    range: 20
    requires: target.wields.spiked_chain
    once: saved
    save: {will: negates, ability: cha}
    effects: [{switches: [drops_held], rounds: 0}, strike: dancing_chain]
  erinyes_rope:
    description: It throws its one rope, which coils around a foe of any size.
    tags: [missile]
    provokes: true
    affects: ray
    range: 30
    uses: 1
    except: [incorporeal]
    save: {ref: negates, dc: 11 + cha_mod}
    effects: [{condition: entangled, rounds: 16, escape: {str: 23, escape_artist: 20}}]
  barbed_devil_fear:
    description: Its first hit on each foe may panic that foe.
    tags: [fear, mind_affecting]
    trigger: hit
    once: true
    only: [living]
    save: {will: negates, ability: cha}
    effects: [{condition: panicked, rounds: 9}]
  barbed_devil_impale:
    description: Each grapple check that it wins also drives the foe onto its barbs.
    trigger: grapple
    effects: [{damage: 3d8, strength: 1.5, type: piercing, physical: true}]
  barbed_devil_barbs:
    description: Its barbs pierce and slash whoever hits it in melee, unless with a reach weapon.
    tags: [piercing, slashing]
    trigger: struck
    requires: >-
      moment.using.melee and moment.using.weapon
      and not (moment.using.long_reach or moment.using.spiked_chain or moment.using.whip
      or moment.using.kyton_chain or moment.using.dancing_chain)
    effects: [{damage: 1d8, strength: 1, type: piercing, physical: true}]
  ice_devil_slow:
    description: A hit may numb and slow the foe, as the spell does.
    trigger: hit
    save: {fort: negates}
    effects: [then: {tags: [slow], dispels: haste, effects: [{condition: slowed, rounds: 1d6}]}]
  horned_devil_stun:
    description: A hit with its chain may stun.
    trigger: hit
    save: {fort: negates, ability: str}
    effects: [{condition: stunned, rounds: 1d4}]

creatures:
  imp:
    description: A tiny winged devil with a venomous sting.
    challenge_rating: 2
    size: tiny
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 3d8
    speed: 20
    fly: 50
    abilities: {dex: 17, wis: 12, cha: 14}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 5
    natural_weapons: [sting: {damage: 1d4, on_hit: [poison]}]
    feats: [dodge, weapon_finesse]
    skills: {listen: 6}
    specials:
      - imp_alternate_form
      - poison: {save: {bonus: 2}, effects: [ability_damage: {dex: 1d4}, {ability_damage: {dex: 2d4}, after: 10}]}
    spell_like: {caster_level: 6, at_will: [invisibility: {only: self}], daily: {suggestion: 1}}
    switches: [hovers]
    triggers:    # what it has only in its own form
      - trigger: while
        affects: self
        requires: not self.under.imp_alternate_form
        effects: [{immunities: [poison], resistances: {fire: 5}}]
    fast_healing: 2
    damage_reduction: {amount: 5, except: [good, silver]}
    actions:
      change_form:
        do: use_special
        using: imp_alternate_form
        requires: self.hp_fraction < 50% and not (self.under.imp_alternate_form or option.redundant)
        base: 60

  bearded_devil:
    description: A soldier devil whose glaive leaves wounds that go on bleeding.
    challenge_rating: 5
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 6d8
    speed: 40
    abilities: {str: 15, dex: 15, con: 17, int: 6}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 7
    weapons: [glaive: {on_hit: [infernal_wound]}]
    natural_weapons: [claw: {damage: 1d6, count: 2, holds: true, tags: [evil, lawful], on_hit: [bearded_devil_beard]}]
    feats: [improved_initiative, power_attack, weapon_focus: glaive]
    skills: {listen: 9, sense_motive: 9}
    specials: [devil_traits, infernal_wound, bearded_devil_beard, bearded_devil_frenzy]
    spell_like:
      caster_level: 12
      at_will: [greater_teleport: &alone {effects: [teleport: true]}]
      daily:
        summon_devil:
          variants:
            lemures: {effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]}
            bearded_devil: {effects: [{summon: bearded_devil, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 5, except: [good, silver]}
    spell_resistance: 17
    archetype: teleporter

  chain_devil:
    description: A devil that is wrapped in spiked chains, which move at its will.
    challenge_rating: 6
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 8d8
    abilities: {str: 15, dex: 15, con: 15, int: 6, cha: 12}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 8
    natural_weapons: [kyton_chain: {count: 2}, dancing_chain]
    full_attacks: [[kyton_chain: 2], [dancing_chain: 4]]
    feats: [improved_critical: kyton_chain, improved_initiative]
    skills: {escape_artist: 11, listen: 13}
    specials: [chain_devil_gaze, chain_devil_seize_chain]
    immunities: [cold]
    regeneration: {amount: 2, except: [good, silver]}
    damage_reduction: {amount: 5, except: [good, silver]}
    spell_resistance: 18
    # The dance takes a standard action of its own.
    triggers: [{trigger: attack, requires: moment.using.dancing_chain and self.is.charging, effects: [cancel: true]}]
    actions:
      charge: {except: dancing_chain}
      seize: {do: use_special, using: chain_devil_seize_chain, requires: not target.is_ally and action.uses == 0, base: 90}

  hellcat:
    description: A devil in the shape of a lion, which cannot be seen in the light.
    challenge_rating: 7
    size: large
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 8d8
    speed: 40
    reach: 5
    abilities: {str: 23, dex: 21, con: 17, wis: 14}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 7
    natural_weapons:
      - claw: {damage: 1d8, count: 2}
      - bite: {damage: 2d8, on_hit: [improved_grab]}
      - rake: {damage: 1d8, primary: true}
    feats: [dodge, improved_initiative]
    skills: {balance: 11, listen: 15}
    specials: [improved_grab, pounce]
    switches: [invisible]
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}
    resistances: {fire: 10}
    damage_reduction: {amount: 5, except: [good]}
    spell_resistance: 19

  erinyes:
    description: A winged devil with a flaming bow and an entangling rope.
    challenge_rating: 8
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 9d8
    fly: 50
    abilities: {str: 21, dex: 21, con: 21, int: 14, wis: 18, cha: 20}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 8
    weapons: [composite_longbow: {enhancement: 1, strength_rating: 5, extra_damage: {fire: 1d6}}, longsword: {strength: 1}]
    feats: [dodge, mobility, point_blank_shot, precise_shot, rapid_shot, shot_on_the_run]
    skills: {concentration: 12, escape_artist: 12, listen: 12, sense_motive: 12}
    specials: [devil_traits, erinyes_rope]
    spell_like:
      caster_level: 12
      at_will: [greater_teleport: *alone, charm_monster, unholy_blight]
      daily:
        summon_devil:
          variants:
            lemures: {effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]}
            bearded_devils: {effects: [{summon: bearded_devil, count: 1d4, chance: 50%, rounds: 600}]}
    switches: [hovers]
    senses: {true_seeing: 120}
    damage_reduction: {amount: 5, except: [good]}
    spell_resistance: 20
    archetype: teleporter
    actions:
      rope: {do: use_special, using: erinyes_rope, requires: not target.is_ally and not target.is.charmed and option.success_chance > 40%, base: 80}

  bone_devil:
    description: A skeletal devil with a scorpion's tail, which divides its foes with walls of ice.
    challenge_rating: 9
    size: large
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 10d8
    speed: 40
    abilities: {str: 21, dex: 21, con: 21, int: 14, wis: 14, cha: 14}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 11
    natural_weapons: [bite: {damage: 1d8}, claw: {damage: 1d4, count: 2}, sting: {damage: 3d4, on_hit: [poison]}]
    feats: [improved_initiative, iron_will, multiattack]
    skills: {bluff: 13, concentration: 13, listen: 15, sense_motive: 13}
    specials:
      - devil_traits
      - devil_fear_aura: {caster_level: 7}
      - poison: {effects: [ability_damage: {str: 1d6}, {ability_damage: {str: 2d6}, after: 10}]}
    spell_like:
      caster_level: 12
      at_will: [greater_teleport: *alone, dimensional_anchor, fly, invisibility: {only: self}, wall_of_ice]
      daily:
        summon_devil:
          level: 4
          variants:
            lemures: {effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]}
            bone_devil: {effects: [{summon: bone_devil, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 21
    archetype: teleporter

  barbed_devil:
    description: A devil that is covered in barbs, and impales those whom it grabs.
    challenge_rating: 11
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 12d8
    abilities: {str: 23, dex: 23, con: 23, int: 12, wis: 14, cha: 18}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 13
    natural_weapons: [claw: {damage: 2d8, count: 2, tags: [evil, lawful], on_hit: [barbed_devil_fear, improved_grab]}]
    feats: [cleave, improved_grapple, iron_will, power_attack]
    skills: {concentration: 15, listen: 17, sense_motive: 15}
    specials: [devil_traits, barbed_devil_fear, improved_grab, barbed_devil_impale, barbed_devil_barbs]
    spell_like:
      caster_level: 12
      at_will: [greater_teleport: *alone, hold_person: {level: 2}, scorching_ray: {shots: 2}]
      daily:
        orders_wrath: 1
        unholy_blight: 1
        summon_devil:
          level: 4
          variants:
            bearded_devils: {effects: [{summon: bearded_devil, count: 1d6, chance: 35%, rounds: 600}]}
            barbed_devil: {effects: [{summon: barbed_devil, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 23
    archetype: teleporter

  ice_devil:
    description: An insect devil whose spear and tail numb with cold.
    challenge_rating: 13
    size: large
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 14d8
    speed: 40
    abilities: {str: 23, dex: 21, con: 23, int: 22, wis: 22, cha: 20}
    base_attack: 14
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 18
    weapons: [spear: {on_hit: [ice_devil_slow]}]
    natural_weapons:
      - claw: {damage: 1d10, count: 2, holds: true}
      - bite: {damage: 2d6}
      - tail_slap: {damage: 3d6, on_hit: [ice_devil_slow]}
    feats: [cleave, combat_reflexes, power_attack, weapon_focus: spear]
    skills: {bluff: 17, concentration: 17, listen: 19, sense_motive: 17}
    specials: [devil_traits, devil_fear_aura: {affects: {aura: 10}, caster_level: 13}, ice_devil_slow]
    spell_like:
      caster_level: 13
      at_will: [cone_of_cold, fly, ice_storm, greater_teleport: *alone, unholy_aura, wall_of_ice]
      daily:
        summon_devil:
          level: 4
          variants:
            lemures: {effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]}
            bearded_devils: {effects: [{summon: bearded_devil, count: 1d6, chance: 50%, rounds: 600}]}
            bone_devils: {effects: [{summon: bone_devil, count: 2d4, chance: 50%, rounds: 600}]}
            ice_devil: {effects: [{summon: ice_devil, chance: 20%, rounds: 600}]}
    regeneration: {amount: 5, except: [good]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 25
    archetype: teleporter

  horned_devil:
    description: A winged devil with a stunning chain, and a tail that leaves bleeding wounds.
    challenge_rating: 16
    size: large
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 15d8
    speed: 20
    fly: 50
    abilities: {str: 31, dex: 25, con: 25, int: 14, wis: 18, cha: 22}
    base_attack: 15
    base_saves: {fort: 9, ref: 9, will: 9}
    natural_armor: 19
    weapons: [spiked_chain: {on_hit: [horned_devil_stun]}]
    natural_weapons:
      - claw: {damage: 2d6, count: 2, holds: true}
      - bite: {damage: 2d8}
      - tail_slap: {damage: 2d6, primary: true, on_hit: [infernal_wound]}
    full_attacks:
      - [spiked_chain: {attack: [0, -5, -10]}, bite, tail_slap: &secondary {attack: -2, damage: -5}]
      - [claw: 2, bite, tail_slap: *secondary]
    feats: [cleave, improved_sunder, iron_will, multiattack, power_attack, weapon_focus: spiked_chain]
    skills: {bluff: 18, concentration: 17, listen: 18, sense_motive: 18}
    specials:
      - devil_traits
      - devil_fear_aura
      - horned_devil_stun
      - infernal_wound
      - hurt_only_by_silver
    spell_like:
      caster_level: 15
      at_will: [dispel_chaos, dispel_good, magic_circle_against_good, greater_teleport: *alone]
      daily:
        fireball: 3
        lightning_bolt: 3
        summon_devil:
          level: 6
          variants:
            lemures: {effects: [{summon: lemure, count: 2d10, chance: 50%, rounds: 600}]}
            bearded_devils: {effects: [{summon: bearded_devil, count: 1d6, chance: 50%, rounds: 600}]}
            barbed_devils: {effects: [{summon: barbed_devil, count: 1d6, chance: 35%, rounds: 600}]}
            horned_devil: {effects: [{summon: horned_devil, chance: 20%, rounds: 600}]}
    regeneration: {amount: 5, except: [good]}
    damage_reduction: [{amount: 10, except: [good]}, {amount: 10, except: [silver]}]
    spell_resistance: 28
    archetype: teleporter
    actions: &restraint    # or it would dispel and renew wards for ever
      use_special: {inputs: {stale: {if: round > 5 and option.using.abjuration and not option.is_free, then: -500}}}

  pit_fiend:
    description: The greatest of the devils, with a deadly bite, a crushing tail and fire at its command.
    challenge_rating: 20
    size: large
    type: outsider
    tags: [devil, evil, extraplanar, lawful]
    strikes_as: [evil, lawful]
    hit_dice: 18d8
    speed: 40
    fly: 60
    abilities: {str: 37, dex: 27, con: 27, int: 26, wis: 26, cha: 26}
    base_attack: 18
    base_saves: {fort: 11, ref: 11, will: 11}
    natural_armor: 23
    natural_weapons:    # its constriction takes the tags that these share
      - claw: {damage: 2d8, count: 2, tags: [evil, lawful]}
      - wing: {damage: 2d6, count: 2, tags: [evil, lawful]}
      - bite: {damage: 4d6, tags: [evil, lawful], on_hit: [poison]}
      - tail_slap: {damage: 2d8, tags: [evil, lawful], on_hit: [improved_grab]}
    feats: [cleave, great_cleave, improved_initiative, iron_will, multiattack, power_attack, quicken_spell_like_ability: fireball]
    skills: {balance: 2, bluff: 21, concentration: 21, listen: 21, tumble: 23}
    specials:
      - devil_traits
      - devil_fear_aura: {affects: {aura: 20}}
      - improved_grab
      - constrict: {effects: [{damage: 2d8, strength: 2, type: bludgeoning, physical: true}]}
      - poison: {effects: [ability_damage: {con: 1d6}, {condition: dead, after: 10}]}
      - hurt_only_by_silver
      - one_quickened_a_round
    spell_like:
      caster_level: 18
      at_will:
        [blasphemy, fireball, greater_dispel_magic, greater_teleport: *alone, invisibility, magic_circle_against_good,
         mass_hold_monster, power_word_stun, unholy_aura]
      daily:
        fireball:
          count: 3
          variants: {quickened: {action: free, tags: [evocation, fire, quickened], requires: not self.is.has_quickened}}
        meteor_swarm: 1
        summon_devil:
          count: 2
          level: 8
          variants:
            lemures: {effects: [{summon: lemure, count: 2, rounds: 600}]}
            bone_devils: {effects: [{summon: bone_devil, count: 2, rounds: 600}]}
            bearded_devils: {effects: [{summon: bearded_devil, count: 2, rounds: 600}]}
            erinyes: {effects: [{summon: erinyes, rounds: 600}]}
            horned_devil: {effects: [{summon: horned_devil, rounds: 600}]}
            ice_devil: {effects: [{summon: ice_devil, rounds: 600}]}
    regeneration: {amount: 5, except: [good]}
    damage_reduction: [{amount: 15, except: [good]}, {amount: 15, except: [silver]}]
    spell_resistance: 32
    archetype: teleporter
    actions: *restraint

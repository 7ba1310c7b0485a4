# Open Game Content: see ../LICENSE.md.
#
# Magical beasts that fight with their bodies, venom or breath, from the weakest up.
creatures:
  stirge:
    description: A tiny flier that latches on and drinks blood. Its touch is only for a Small or larger creature.
    challenge_rating: 1/2
    size: tiny
    type: magical_beast
    hit_dice: 1d10
    speed: 10
    fly: 40
    abilities: {str: 3, dex: 19, int: 1, wis: 12, cha: 6}
    base_attack: 1
    base_saves: {fort: 2, ref: 2}
    natural_weapons: [touch: {on_hit: [stirge_attach]}]
    feats: [weapon_finesse]
    skills: {listen: 3}
    specials: [stirge_attach, stirge_blood_drain]
    triggers: [{trigger: attack, requires: moment.using.touch and target.size < small, affects: self, effects: [cancel: true]}]
    archetype: mindless
    actions:
      attack: &prey {requires: target.size >= small}
      charge: *prey
      approach: *prey
      crush: {do: grapple, using: crush, requires: not self.is.stirge_attached}
      escape: {requires: not self.is.stirge_attached}

  darkmantle:
    description: A cave dweller that makes darkness, drops on its prey and squeezes.
    challenge_rating: 1
    size: small
    type: magical_beast
    tags: [sightless]
    hit_dice: 1d10
    speed: 20
    fly: 30
    abilities: {str: 16, con: 13, int: 2}
    base_attack: 1
    base_saves: {fort: 2, ref: 2}
    natural_armor: 6
    natural_weapons: [slam: {damage: 1d4, on_hit: [improved_grab, grab_large]}]
    feats: [improved_initiative]
    skills: {listen: 5}
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: large}]}
      - grab_large
      - darkmantle_darkness
      - constrict: {effects: [{damage: 1d4, strength: 1.5, type: bludgeoning, physical: true}]}
      - sees_by_sound
    senses: {blindsight: 90}
    actions: {darken: {do: use_special, using: darkmantle_darkness, requires: self.nearest_enemy <= 45 and not self.is.in_darkness, base: 30}}

  shocker_lizard:
    description: A small lizard whose shocks are deadly in a group.
    challenge_rating: 2
    size: small
    type: magical_beast
    hit_dice: 2d10
    speed: 40
    climb: 20
    abilities: {dex: 15, con: 13, int: 2, wis: 12, cha: 6}
    base_attack: 2
    base_saves: {fort: 3, ref: 3}
    natural_armor: 3
    natural_weapons: [bite: {damage: 1d4}]
    feats: [improved_initiative]
    skills: {listen: 3}
    specials: [shocker_stunning_shock, shocker_lethal_shock]
    immunities: [electricity]
    bonuses: {stability: 4, name: four legs}
    actions:
      shock_together:
        do: use_special
        using: shocker_lethal_shock
        requires: option.nearest_enemy <= 20 and target.tagged.shocker_lizard and not (target.is_self or target.is.discharged)
        base: 60

  ankheg:
    description: A burrowing insect with an acid bite.
    challenge_rating: 3
    size: large
    type: magical_beast
    hit_dice: 3d10
    burrow: 20
    reach: 5
    abilities: {str: 21, con: 17, int: 1, wis: 13, cha: 6}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 1}
    natural_armor: 9
    natural_weapons: [bite: {damage: 2d6, on_hit: [ankheg_acid, improved_grab]}]
    feats: [toughness]
    skills: {listen: 5}
    specials: [improved_grab, ankheg_acid, ankheg_spit, ankheg_lunge]
    triggers:    # the acid of the bite that each later check deals
      - {trigger: grapple, requires: not (moment.using.grab or self.is.acid_spent), effects: [{damage: 1d4, type: acid}]}
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}
    actions:
      use_special: {requires: not option.redundant and (self.hp_fraction < 50% or round > 2 and not self.is.grappling)}

  giant_eagle:
    description: A good and clever eagle, twice as tall as a man.
    challenge_rating: 3
    size: large
    type: magical_beast
    tags: [good]
    hit_dice: 4d10
    speed: 10
    fly: 80
    reach: 5
    abilities: {str: 18, dex: 17, con: 12, wis: 14}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    feats: [flyby_attack]
    skills: {listen: 4, sense_motive: 2}
    specials: [evasion]

  giant_owl:
    description: A good and clever owl that hunts by night.
    challenge_rating: 3
    size: large
    type: magical_beast
    tags: [good]
    hit_dice: 4d10
    speed: 10
    fly: 70
    reach: 5
    abilities: {str: 18, dex: 17, con: 12, wis: 14}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [claw: {damage: 1d6, count: 2}, bite: {damage: 1d8}]
    skills: {listen: 15}

  pegasus:
    description: A winged horse.
    challenge_rating: 3
    size: large
    type: magical_beast
    tags: [chaotic, good]
    hit_dice: 4d10
    speed: 60
    fly: 120
    reach: 5
    abilities: {str: 18, dex: 15, con: 16, wis: 13, cha: 13}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 3
    natural_weapons: [hoof: {damage: 1d6, count: 2}, bite: {damage: 1d3}]
    feats: [flyby_attack, iron_will]
    skills: {listen: 7, sense_motive: 8}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  sea_cat:
    description: A sea lion with claws that rend.
    challenge_rating: 4
    size: large
    type: magical_beast
    hit_dice: 6d10
    speed: 10
    reach: 5
    abilities: {str: 19, dex: 12, con: 17, int: 2, wis: 13}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 8
    natural_weapons: [claw: {damage: 1d6, count: 2, on_hit: [rend]}, bite: {damage: 1d8}]
    feats: [iron_will]
    skills: {listen: 7}
    specials: [rend]
    senses: {scent: 30}

  basilisk:
    description: An eight-legged lizard whose gaze turns flesh to stone.
    challenge_rating: 5
    type: magical_beast
    hit_dice: 6d10
    speed: 20
    abilities: {str: 15, dex: 8, con: 15, int: 2, wis: 12, cha: 11}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 7
    natural_weapons: [bite: {damage: 1d8}]
    feats: [blind_fight, great_fortitude]
    skills: {listen: 6}
    specials: [petrifying_gaze]
    bonuses: {stability: 4, name: many legs}

  hieracosphinx:
    description: An evil sphinx with a falcon's head.
    challenge_rating: 5
    size: large
    type: magical_beast
    tags: [chaotic, evil]
    hit_dice: 9d10
    fly: 90
    reach: 5
    abilities: {str: 21, dex: 14, con: 15, int: 6, wis: 15}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 8
    natural_weapons: [bite: {damage: 1d10}, claw: {damage: 1d6, count: 2}, rake: {damage: 1d6, primary: true}]
    feats: [cleave, flyby_attack, power_attack]
    skills: {listen: 8}
    specials: [pounce]
    bonuses: {stability: 4, name: four legs}

  spider_eater:
    description: A giant hornet whose sting paralyzes after a minute, and which nothing can hold.
    challenge_rating: 5
    size: large
    type: magical_beast
    hit_dice: 4d10
    fly: 60
    reach: 5
    abilities: {str: 21, dex: 13, con: 21, int: 2, wis: 12}
    base_attack: 4
    base_saves: {fort: 4, ref: 4, will: 1}
    natural_armor: 4
    natural_weapons: [sting: {damage: 1d8, on_hit: [poison]}, bite: {damage: 1d8}]
    feats: [dodge]
    skills: {listen: 9}
    specials: [poison: {effects: [{condition: paralyzed, after: 10}]}]
    switches: [hovers, free_movement]
    senses: {scent: 30}
    immunities:
      [paralyzed, slowed, entangled, stuck, held_by_tentacles, held_from_afar, in_a_grip, held_still, in_acid_fog, in_mud,
       in_overgrowth, in_solid_fog, in_web, on_soft_ground, stranded, gripped_by_mind, pinned_by_mind]
    bonuses: {resist_grapple: 100, name: freedom of movement}

  digester:
    description: A swift runner that sprays acid.
    challenge_rating: 6
    type: magical_beast
    hit_dice: 8d10
    speed: 60
    abilities: {str: 17, dex: 15, con: 17, int: 2, wis: 12}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 5
    natural_weapons: [claw: {damage: 1d8}]
    feats: [improved_initiative, lightning_reflexes]
    skills: {listen: 5}
    specials: [digester_spray]
    senses: {scent: 30}
    immunities: [acid]

  criosphinx:
    description: A sphinx with a ram's head.
    challenge_rating: 7
    size: large
    type: magical_beast
    hit_dice: 10d10
    fly: 60
    reach: 5
    abilities: {str: 23, con: 17, wis: 11, cha: 11}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 11
    natural_weapons: [gore: {damage: 2d6}, claw: {damage: 1d6, count: 2}, rake: {damage: 1d6, primary: true}]
    feats: [cleave, flyby_attack, power_attack]
    skills: {listen: 11}
    specials: [pounce]
    bonuses: {stability: 4, name: four legs}

  remorhaz:
    description: A burrower of the ice, hot enough to melt weapons, which swallows its prey.
    challenge_rating: 7
    size: huge
    type: magical_beast
    hit_dice: 7d10
    burrow: 20
    reach: 10
    abilities: {str: 26, dex: 13, con: 21, int: 5, wis: 12}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 2}
    natural_armor: 11
    natural_weapons: [bite: {damage: 2d8, on_hit: [improved_grab]}]
    feats: [awesome_blow, improved_bull_rush, power_attack]
    skills: {listen: 7}
    specials:
      - improved_grab
      - seize
      - gizzard:
          max_size: large
          effects:
            - &furnace    # it holds two Large creatures, four Medium or eight Small
              swallow: {ac: 15, cut: 25, room: 8}
              requires: target.size == large
              triggers:
                - trigger: turn_start
                  effects: [{damage: 2d8+12, type: bludgeoning, physical: true}, {damage: 8d6, type: fire}]
            - {<<: *furnace, swallow: {ac: 15, cut: 25, room: 4}, requires: target.size == medium}
            - {<<: *furnace, swallow: {ac: 15, cut: 25, room: 2}, requires: target.size <= small}
      - remorhaz_heat
    senses: {tremorsense: 60}
    bonuses: {stability: 4, name: many legs}

  behir:
    description: A many-legged serpent that breathes lightning, and squeezes, rakes or swallows what it bites.
    challenge_rating: 8
    size: huge
    type: magical_beast
    hit_dice: 9d10
    speed: 40
    climb: 15
    reach: 10
    abilities: {str: 26, dex: 13, con: 21, int: 7, wis: 14, cha: 12}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 3}
    natural_armor: 11
    natural_weapons:
      - bite: {damage: 2d4, strength: 1.5, on_hit: [improved_grab]}
      - rake: {damage: 1d4, count: 6, primary: true}
    feats: [cleave, power_attack]
    skills: {listen: 2}
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: colossal}]}
      - constrict: {effects: [{damage: 2d8, strength: 1, type: bludgeoning, physical: true}]}
      - seize
      - gizzard:
          max_size: medium
          effects:
            - swallow: {ac: 15, cut: 25, room: 2}
              triggers:
                - trigger: turn_start
                  effects: [{damage: 2d8+8, type: bludgeoning, physical: true}, {damage: 8, type: acid}]
            - then:    # its Cleave
                affects: {aura: 10}
                targets: 1
                only: [enemies]
                requires: not (self.is.grappling or target.under.gizzard)
                effects: [strike: bite]
      - lightning_breath: {affects: {line: 20}, recharge: 10, effects: [{damage: 7d6, type: electricity}]}
    senses: {scent: 30}
    immunities: [trip, electricity]
    bonuses: {stability: 4, name: many legs}

  gorgon:
    description: An iron-scaled bull that tramples, and whose breath turns flesh to stone.
    challenge_rating: 8
    size: large
    type: magical_beast
    hit_dice: 8d10
    reach: 5
    abilities: {str: 21, con: 21, int: 2, wis: 12, cha: 9}
    base_attack: 8
    base_saves: {fort: 6, ref: 6, will: 2}
    natural_armor: 11
    natural_weapons: [gore: {damage: 1d8}]
    feats: [improved_initiative, iron_will]
    skills: {listen: 8}
    specials:
      - gorgon_breath
      - trample: {max_size: medium, effects: [{damage: 1d8, strength: 1.5, type: bludgeoning, physical: true}]}
    senses: {scent: 30}
    bonuses: {stability: 4, name: four legs}

  gray_render:
    description: A hulking biped that seizes its prey in its jaws and tears it.
    challenge_rating: 8
    size: large
    type: magical_beast
    hit_dice: 10d10
    abilities: {str: 23, con: 24, int: 3, wis: 12, cha: 8}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 10
    natural_weapons: [bite: {damage: 2d6, on_hit: [improved_grab]}, claw: {damage: 1d6, count: 2}]
    feats: [cleave, power_attack, improved_bull_rush]
    specials: [improved_grab, rend: {trigger: grapple, requires: moment.using.grab}]
    senses: {scent: 30}

  yrthak:
    description: A blind flier that hunts by ear and strikes with beams of sound.
    challenge_rating: 9
    size: huge
    type: magical_beast
    tags: [sightless]
    hit_dice: 12d10
    speed: 20
    fly: 60
    reach: 10
    abilities: {str: 20, dex: 14, con: 17, int: 7, wis: 13, cha: 11}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 4}
    natural_armor: 8
    natural_weapons: [bite: {damage: 2d8}, claw: {damage: 1d6, count: 2}]
    feats: [flyby_attack, improved_initiative, multiattack, snatch]
    skills: {listen: 11}
    specials:
      - yrthak_lance
      - sees_by_sound
      - ignores_illusions
      - snatch_release
      - snatch_squeeze:
          max_size: small
          effects:
            - {damage: 2d8, strength: 1, type: piercing, physical: true, only: [in_jaws]}
            - {damage: 1d6, strength: 0.5, type: slashing, physical: true, except: [in_jaws]}
    senses: {blindsight: 120}
    vulnerabilities: [sonic]

  frost_worm:
    description: A worm of the ice that stuns with its trill, breathes frost and shatters when it dies.
    challenge_rating: 12
    size: huge
    type: magical_beast
    tags: [cold]
    hit_dice: 14d10
    burrow: 10
    reach: 10
    abilities: {str: 26, con: 20, int: 2, wis: 11, cha: 11}
    base_attack: 14
    base_saves: {fort: 9, ref: 9, will: 4}
    natural_armor: 10
    natural_weapons: [bite: {damage: 2d8, extra_damage: {cold: 1d8}}]
    feats: [improved_initiative, iron_will, weapon_focus: bite]
    skills: {listen: 5}
    specials:
      - frost_worm_trill
      - frost_worm_cold
      - frost_worm_throes
      - cold_breath:
          uses: 1
          effects:
            - {damage: 15d6, type: cold, except: [trilled]}
            - {damage: 15d6, type: cold, only: [trilled], when: always}
    immunities: [cold]
    vulnerabilities: [fire]
    bonuses: {concentration: 100, name: no spell}    # a wound does not stop its trill
    missing: [the full round and the new save when an ally shakes a victim of its trill]

  kraken:
    description: A vast squid whose arms and tentacles crush, and can be cut off.
    challenge_rating: 12
    size: gargantuan
    type: magical_beast
    tags: [aquatic, evil]
    hit_dice: 20d10
    speed: 20
    reach: 15
    abilities: {str: 34, con: 29, int: 21, wis: 20, cha: 20}
    base_attack: 20
    base_saves: {fort: 12, ref: 12, will: 6}
    natural_armor: 14
    natural_weapons:
      - tentacle: {damage: 2d8, count: 2, reach: 60, hit_points: 20, on_hit: [kraken_let_go, improved_grab]}
      - arm: {damage: 1d6, count: 6, reach: 30, hit_points: 10, on_hit: [kraken_grip, improved_grab]}
      - bite: {damage: 4d6}
    feats: [blind_fight, combat_expertise, improved_critical: tentacle, improved_initiative, improved_trip, iron_will]
    skills: {concentration: 12, listen: 25, sense_motive: 12}
    spell_like: {caster_level: 9, daily: {dominate_animal: 1, resist_energy: 1}}
    specials:
      - improved_grab
      - constrict:
          effects:
            - {damage: 2d8, strength: 1, type: bludgeoning, physical: true, except: [in_kraken_arm]}
            - {damage: 1d6, strength: 0.5, type: bludgeoning, physical: true, only: [in_kraken_arm]}
      - kraken_grip
      - kraken_let_go
      - kraken_limbs
      - kraken_ink
      - squid_jet:
          effects: [{condition: jetting, rounds: 1, helpful: true, to_user: true}, {triggers: [{trigger: while, affects: {aura: 60}, only: [jetting], effects: [then: {effects: [remove: [jetting], push: 280]}]}], rounds: 1, helpful: false}]
    actions:
      jet:
        do: use_special
        using: squid_jet
        requires: self.is.kraken_maimed and self.threatened_by > 0 and action.uses == 0 and turn.actions_left == 2
        rank: 1
        base: 100

  roper:
    description: A living pillar whose six strands hold foes and sap their Strength.
    challenge_rating: 12
    size: large
    type: magical_beast
    tags: [chaotic, evil]
    hit_dice: 10d10
    speed: 10
    abilities: {str: 19, dex: 13, con: 17, int: 12, wis: 16, cha: 12}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 3}
    natural_armor: 14
    natural_weapons:
      - strand: {count: 6, hit_points: 10, on_hit: [roper_latch, roper_weakness]}
      - bite: {damage: 2d6, primary: true, strength: 1.5}
    full_attacks:
      - [strand: 6, bite]
    feats: [improved_initiative, iron_will, weapon_focus: strand]
    skills: {listen: 10}
    specials: [roper_latch, roper_weakness, roper_drag, roper_strands]
    immunities: [electricity]
    resistances: {cold: 10}
    vulnerabilities: [fire]
    spell_resistance: 30
    actions: {shoot: {do: attack, using: ranged, requires: not target.is.helpless and self.nearest_enemy > 10}}
    missing: [cutting a strand from afar, each strand being tied to one victim and one roper]

  tarrasque:
    description: A colossal beast that no wound can kill, and that swallows its prey whole.
    challenge_rating: 20
    size: colossal
    type: magical_beast
    hit_dice: 48d10
    speed: 20
    reach: 20
    abilities: {str: 45, dex: 16, con: 35, int: 3, wis: 14, cha: 14}
    base_attack: 48
    base_saves: {fort: 26, ref: 26, will: 16}
    natural_armor: 30
    natural_weapons:
      - bite: {damage: 4d8, on_hit: [improved_grab], threat: 18, multiplier: 3}
      - horn: {damage: 1d10, count: 2}
      - claw: {damage: 1d12, count: 2}
      - tail_slap: {damage: 3d8}
    feats:
      [awesome_blow, blind_fight, cleave, combat_reflexes, dodge, great_cleave, improved_bull_rush, improved_initiative,
       iron_will, power_attack, toughness, toughness, toughness, toughness, toughness, toughness]
    skills: {listen: 15}
    specials:
      - improved_grab: {effects: [{maneuver: grapple, max_size: huge}]}
      - seize
      - gizzard:
          max_size: huge
          effects:
            - swallow: {ac: 25, cut: 50, room: 32}
              triggers:
                - trigger: turn_start
                  effects: [{damage: 2d8+8, type: bludgeoning, physical: true}, {damage: 2d8+6, type: acid}]
      - tarrasque_presence
      - tarrasque_dread
      - tarrasque_rush
      - tarrasque_carapace
    senses: {scent: 30}
    immunities: [fire, poison, disease, negative_levels, ability_damage, cursed_wound, mummy_rot, bleeding_from_bats, infernal_wound]
    damage_reduction: {amount: 15, except: [epic]}
    regeneration: {amount: 40}
    spell_resistance: 32
    strikes_as: [epic, magic]
    switches: [deathless]

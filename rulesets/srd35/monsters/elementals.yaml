# Open Game Content: see ../LICENSE.md.
#
# Creatures of the elemental type other than the four elementals, from the weakest up.
specials:
  thoqqua_burn:
    description: A hit may set the foe alight. Putting that out takes a full round, and always works.
    tags: [fire]
    trigger: hit
    save: {ref: negates}
    effects: [{condition: alight, rounds: 1d4, escape: {action: full_round}}]
  thoqqua_heat:
    description: Whoever touches it, or is held by it, is burned.
    triggers:
      - trigger: struck
        requires: moment.using.melee and (moment.using.natural or moment.using.unarmed_strike or not moment.using.weapon)
        effects: &scorches [{damage: 2d6, type: fire}]
      - {trigger: grapple, effects: *scorches}
      - {trigger: turn_start, requires: self.is.grappling, affects: {aura: 0}, only: [grappling], effects: *scorches}
  thoqqua_spring:
    description: It charges from where it stands.
    action: full_round
    affects: target
    range: 5
    requires: not (self.is.grappling or self.is.entangled or self.is.prone or self.is.fatigued or self.is.exhausted)
    effects: [{condition: charging, rounds: 1, to_user: true}, {strike: slam, attack: 2}]
  magmin_combustion:
    description: A hit may heat the foe's clothes or armor, which burn it at once and for 1d4+2 rounds more.
    tags: [fire]
    trigger: hit
    save: {ref: negates}
    effects:
      - {damage: 1d8, type: fire}
      - {condition: smouldering, rounds: 1d4+2}
      - {condition: smouldering, rounds: 1d4+2, when: saved, only: [smouldering]}
  magmin_fiery_aura:
    description: Its heat may hurt anyone who starts a turn within 20 feet.
    tags: [fire]
    trigger: nearby
    affects: {aura: 20}
    save: {fort: negates}
    effects: [{damage: 1d6, type: fire}]
  magmin_melt_weapons:
    description: A metal weapon that strikes it may melt.
    tags: [objects]
    trigger: struck
    requires: moment.using.metal and moment.using.melee
    save: {fort: negates}
    effects: [{destroy: weapon, made_of: [metal]}]
  belker_smoke_form:
    description: It turns to smoke until its next turn, for up to 20 rounds a day. It changes form only once a round.
    action: free
    uses: 20
    requires: not (self.is.in_smoke_form or self.is.solid_again)
    effects:
      - {condition: in_smoke_form, rounds: 1, helpful: true}
      - triggers: [{trigger: attack, requires: not self.is.in_smoke_form, affects: self, effects: [condition: solid_again]}]
        rounds: 2
        helpful: true
  belker_smoke_claws:
    description: As smoke it surrounds a foe of up to Medium size, who may breathe part of it in.
    requires: self.is.in_smoke_form
    affects: target
    range: 5
    only: [living]
    except: [clawed_within, elemental]    # an elemental does not breathe
    max_size: medium
    save: {fort: negates}
    effects: [damage: 3d4, condition: clawed_within]

conditions:
  smouldering:
    description: Its clothes or armor burn it for 1d8 as each of its turns starts.
    triggers: [{trigger: turn_start, effects: [{damage: 1d8, type: fire}]}]
  in_smoke_form:
    description: A belker as smoke, with no natural armor and no blows.
    switches: [no_armor, no_attacks, no_threat, no_running]
    immunities: [polymorph, stinking_cloud, squeezing]
    damage_reduction: {amount: 10, except: [magic]}
    triggers: [{trigger: attack, requires: not moment.using.belker_smoke_claws, affects: self, effects: [cancel: true]}]
  solid_again:
    description: A belker that has left its smoke form this round.
    triggers: [{trigger: turn_start, effects: [remove: [solid_again]]}]
  clawed_within:
    description: Has breathed in a belker, and takes 3d4 each round until it coughs that out.
    triggers:
      - trigger: turn_start
        save: {fort: negates, dc: 14}
        effects: [damage: 3d4, {remove: [clawed_within], when: saved}]

creatures:
  thoqqua:
    description: A red-hot worm that springs at foes and sets them alight.
    challenge_rating: 2
    type: elemental
    tags: [earth, extraplanar, fire]
    hit_dice: 3d8
    burrow: 20
    abilities: {str: 15, dex: 13, con: 13, int: 6, wis: 12}
    base_attack: 2
    base_saves: {fort: 3, ref: 1, will: 1}
    natural_armor: 7
    natural_weapons: [slam: {damage: 1d6, extra_damage: {fire: 2d6}, on_hit: [thoqqua_burn]}]
    skills: {listen: 4}
    specials: [thoqqua_burn, thoqqua_heat, thoqqua_spring]
    senses: {tremorsense: 60}
    immunities: [fire]
    vulnerabilities: [cold]
    actions:
      spring:
        do: use_special
        using: thoqqua_spring
        requires: self.nearest_enemy <= 5 and turn.actions_left == 2
        rank: 1
        base: 100

  magmin:
    description: A small figure of molten rock, which scorches all near it and melts metal weapons.
    challenge_rating: 3
    size: small
    type: elemental
    tags: [fire, extraplanar, chaotic]
    hit_dice: 2d8
    abilities: {str: 15, dex: 11, con: 13, int: 8}
    base_attack: 1
    base_saves: {ref: 3}
    natural_armor: 6
    natural_weapons:
      - touch: {damage: 1d8, type: fire, on_hit: [magmin_combustion]}
      - slam: {damage: 1d3, primary: true, strength: 1.5, on_hit: [magmin_combustion]}
    full_attacks: [[touch], [slam]]
    feats: [great_fortitude]
    specials: [magmin_combustion, magmin_fiery_aura, magmin_melt_weapons]
    strikes_as: [magic]
    immunities: [fire]
    vulnerabilities: [cold]
    damage_reduction: {amount: 5, except: [magic]}

  belker:
    description: A winged creature of smoke, which chokes foes from within.
    challenge_rating: 6
    size: large
    type: elemental
    tags: [air, extraplanar, evil]
    hit_dice: 7d8
    fly: 50
    abilities: {str: 14, dex: 21, con: 13, int: 6, wis: 11, cha: 11}
    base_attack: 5
    base_saves: {fort: 2, ref: 5, will: 2}
    natural_armor: 8
    natural_weapons: [wing: {damage: 1d6, count: 2}, bite: {damage: 1d4}, claw: {damage: 1d3, count: 2}]
    feats: [multiattack, weapon_finesse]
    skills: {listen: 7}
    specials: [belker_smoke_form, belker_smoke_claws]
    switches: [hovers]
    actions:
      smoke:
        do: use_special
        using: belker_smoke_form
        requires: self.nearest_enemy <= 5 and self.hp_fraction < 0.75 and turn.standard_left and not self.is.in_smoke_form
        rank: 1
        base: 100

  invisible_stalker:
    description: A hunter made of air, unseen even as it strikes.
    challenge_rating: 7
    size: large
    type: elemental
    tags: [air, extraplanar]
    hit_dice: 8d8
    fly: 30
    abilities: {str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11}
    base_attack: 6
    base_saves: {fort: 2, ref: 6, will: 2}
    natural_armor: 4
    natural_weapons: [slam: {damage: 2d6, count: 2}]
    feats: [combat_reflexes, improved_initiative, weapon_focus: slam]
    skills: {listen: 11}
    switches: [hovers, invisible]
    immunities: [invisibility_purge]

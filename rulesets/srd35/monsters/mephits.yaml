# Open Game Content: see ../LICENSE.md.
#
# The ten mephits. What one can do once an hour, it can do once in a fight.
conditions:
  in_its_element:
    description: Is in the dust, earth, flame, ice, mud, steam or water in which a mephit of its kind heals. A scenario gives it.
  hurt_by_mephit_breath:
    description: Has in this round been hurt by a mephit's acid, cold or fire.
  tormented:
    description: Its skin and eyes smart from a mephit's breath.
    bonuses: {ac: -4, attack: -2}

specials:
  mephit_breath:
    description: A cone of grit, or of what its entry says.
    tags: [breath]
    affects: {cone: 15}
    recharge: 1d4
    save: {ref: half, bonus: 1}
    effects: [damage: 1d8]
  mephit_tormenting_breath:
    description: A short cone that also torments the living who fail the save.
    tags: [breath]
    affects: {cone: 10}
    recharge: 1d4
    save: {ref: half, bonus: 1}
    effects: [damage: 1d4, {condition: tormented, rounds: 3, only: [living]}]
  mephit_torment:
    description: A breath of acid, cold or fire torments only those whom it gets through to hurt.
    trigger: deals_damage
    requires: moment.using.breath and moment.damage > 0
    effects: [{condition: hurt_by_mephit_breath, rounds: 1}]
  mephit_healing:
    description: It has fast healing 2 while it is `in_its_element`.
    trigger: while
    affects: self
    requires: self.is.in_its_element
    effects: [fast_healing: 2]

spells:
  summon_mephit:
    description: One time in four, another mephit of the same kind comes for an hour.
    level: 2
    tags: [conjuration, summoning]
    affects: place
    range: close
    effects: [{summon: air_mephit, chance: 25%, rounds: 600}]
  mephit_lava_form:
    description: The mephit becomes a pool of lava that creeps, cannot attack, and has damage reduction 20/magic.
    level: 9
    tags: [transmutation, polymorph]
    variants:
      melt:
        effects:
          - damage_reduction: {amount: 20, except: [magic]}
            bonuses: {land_speed: -20, fly_speed: -50}
            switches: [no_attacks, no_threat, no_running]
            helpful: true
          - allows: 1
      reform: {follow_up: true, effects: [remove: [mephit_lava_form]]}
  mephit_dry_air:
    description: Draws the moisture from the living within 20 feet, for 2d8 damage. Plants and aquatic creatures save at -2.
    level: 2
    affects: {aura: 20}
    only: [living]
    except: [self]
    save: {fort: half}
    spell_resistance: true
    bonuses: [{saves: -2, against: plant}, {saves: -2, against: aquatic}]
    effects: [damage: 2d8]
  mephit_boiling_rain:
    description: Boiling water falls on a patch 20 feet across, for 2d6 fire damage to the living.
    level: 2
    tags: [fire]
    affects: {cylinder: 10}
    range: close
    only: [living]
    save: {ref: half}
    spell_resistance: true
    effects: [{damage: 2d6, type: fire}]

creatures:
  air_mephit:
    description: A winged imp of the air, which breathes grit. It heals by fanning itself.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [air, extraplanar]
    hit_dice: 3d8
    fly: 60
    abilities: {dex: 17, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 3
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_breath
    spell_like:
      - {caster_level: 3, daily: {blur: {count: 1, only: self}}}
      - {caster_level: 6, daily: {gust_of_wind: 1}}
      - daily: [summon_mephit: {effects: [{summon: air_mephit, chance: 25%, rounds: 600}]}]
    switches: [hovers]
    fast_healing: 2
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

  dust_mephit:
    description: A winged imp of dust, whose breath stings the eyes.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [air, extraplanar]
    hit_dice: 3d8
    fly: 50
    abilities: {dex: 17, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 3
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_tormenting_breath
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {blur: {count: 1, only: self}}}
      - {caster_level: 6, daily: {wind_wall: 1}}
      - daily: [summon_mephit: {effects: [{summon: dust_mephit, chance: 25%, rounds: 600}]}]
    switches: [hovers]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

  earth_mephit:
    description: A winged imp of stone, which breathes pebbles and can grow.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [earth, extraplanar]
    hit_dice: 3d8
    fly: 40
    abilities: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 6
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [power_attack, toughness]
    specials:
      - mephit_breath
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {enlarge_person: {count: 1, level: 2, affects: self, range: null, only: null, save: null, spell_resistance: false}}}
      - {caster_level: 6, daily: {soften_earth_and_stone: 1}}
      - daily: [summon_mephit: {effects: [{summon: earth_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

  fire_mephit:
    description: A winged imp of flame, with a scorching ray.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, fire]
    hit_dice: 3d8
    fly: 50
    abilities: {dex: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2, extra_damage: {fire: 1d4}}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_breath: {tags: [breath, fire], effects: [{damage: 1d8, type: fire}]}
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {scorching_ray: 1}}
      - {caster_level: 6, daily: {heat_metal: 1}}
      - daily: [summon_mephit: {effects: [{summon: fire_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}
    immunities: [fire]
    vulnerabilities: [cold]

  ice_mephit:
    description: A winged imp of ice, whose breath gives frostbite.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [air, cold, extraplanar]
    hit_dice: 3d8
    fly: 50
    abilities: {dex: 17, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2, extra_damage: {cold: 1d4}}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_tormenting_breath:
          tags: [breath, cold]
          effects:
            - {damage: 1d4, type: cold}
            - then: {only: [living], effects: [{condition: tormented, rounds: 3, requires: target.is.hurt_by_mephit_breath}]}
      - mephit_torment
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {magic_missile: 1}}
      - {caster_level: 6, daily: {chill_metal: 1}}
      - daily: [summon_mephit: {effects: [{summon: ice_mephit, chance: 25%, rounds: 600}]}]
    switches: [hovers]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}
    immunities: [cold]
    vulnerabilities: [fire]

  magma_mephit:
    description: A winged imp of molten rock, which can melt into a pool.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [fire, extraplanar]
    hit_dice: 3d8
    fly: 50
    abilities: {dex: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2, extra_damage: {fire: 1d4}}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_tormenting_breath:
          tags: [breath, fire]
          requires: not self.under.mephit_lava_form
          effects:
            - {damage: 1d4, type: fire}
            - then: {only: [living], effects: [{condition: tormented, rounds: 3, requires: target.is.hurt_by_mephit_breath}]}
      - mephit_torment
      - mephit_healing
    spell_like:
      - {caster_level: 6, daily: {mephit_lava_form: 1, pyrotechnics: 1}}
      - daily: [summon_mephit: {effects: [{summon: magma_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}
    immunities: [fire]
    vulnerabilities: [cold]
    actions:
      use_special: {except: [gaze, mephit_lava_form]}
      melt:
        do: use_special
        using: mephit_lava_form
        requires: self.under.mephit_lava_form != (self.hp_fraction < 40% and allies.standing > 0 and round <= 10)
        base: 100

  ooze_mephit:
    description: A winged imp of slime, which spits acid and raises a stench.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, water]
    hit_dice: 3d8
    fly: 40
    abilities: {str: 14, con: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 5
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [power_attack, toughness]
    specials:
      - mephit_tormenting_breath:
          tags: [breath, acid]
          effects:
            - {damage: 1d4, type: acid}
            - then: {only: [living], effects: [{condition: tormented, rounds: 3, requires: target.is.hurt_by_mephit_breath}]}
      - mephit_torment
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {acid_arrow: 1}}
      - {caster_level: 6, daily: {stinking_cloud: 1}}
      - daily: [summon_mephit: {effects: [{summon: ooze_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

  salt_mephit:
    description: A winged imp of salt, which dries out those around it.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [earth, extraplanar]
    hit_dice: 3d8
    fly: 40
    abilities: {str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 6
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [power_attack, toughness]
    specials:
      - mephit_tormenting_breath
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {glitterdust: 1}}
      - {caster_level: 6, daily: {mephit_dry_air: 1}}
      - daily: [summon_mephit: {effects: [{summon: salt_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

  steam_mephit:
    description: A winged imp of steam, which calls down boiling rain.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, fire]
    hit_dice: 3d8
    fly: 50
    abilities: {dex: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 4
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2, extra_damage: {fire: 1d4}}]
    feats: [dodge, improved_initiative]
    specials:
      - mephit_tormenting_breath:
          tags: [breath, fire, gas]
          effects:
            - {damage: 1d4, type: fire}
            - then: {only: [living], effects: [{condition: tormented, rounds: 3, requires: target.is.hurt_by_mephit_breath}]}
      - mephit_torment
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {blur: {count: 1, only: self}}}
      - {caster_level: 6, daily: {mephit_boiling_rain: 1}}
      - daily: [summon_mephit: {effects: [{summon: steam_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}
    immunities: [fire]
    vulnerabilities: [cold]

  water_mephit:
    description: A winged imp of water, which spits acid and raises a stench.
    challenge_rating: 3
    size: small
    type: outsider
    tags: [extraplanar, water]
    hit_dice: 3d8
    fly: 40
    abilities: {str: 14, con: 13, int: 6, wis: 11, cha: 15}
    base_attack: 3
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 5
    skills: {bluff: 6, escape_artist: 6, listen: 6}
    natural_weapons: [claw: {damage: 1d3, count: 2}]
    feats: [power_attack, toughness]
    specials:
      - mephit_breath: {tags: [breath, acid], effects: [{damage: 1d8, type: acid}]}
      - mephit_healing
    spell_like:
      - {caster_level: 3, daily: {acid_arrow: 1}}
      - {caster_level: 6, daily: {stinking_cloud: 1}}
      - daily: [summon_mephit: {effects: [{summon: water_mephit, chance: 25%, rounds: 600}]}]
    strikes_as: [magic]
    damage_reduction: {amount: 5, except: [magic]}

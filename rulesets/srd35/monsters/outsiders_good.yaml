# Open Game Content: see ../LICENSE.md.
#
# Guardinals, eladrin and the other good outsiders that are neither angels nor archons, from the weakest up.
weapons:
  ghaele_light_ray:
    description: A ray that reaches 300 feet, and that no damage reduction stops. Its owner is incorporeal, so it hurts others who are.
    tags: [magic, ghost_touch]
    natural: true
    primary: true
    damage: 2d12
    count: 2
    touch: true
    strength: 0
    projectile: 305
    max_range: 300

conditions:
  in_celestial_shelter:
    description: Is within the protective aura of a leonal or a ghaele.
    includes: [in_circle_against_evil, in_lesser_globe]
    bonuses: [{ac: 4, type: deflection, against: evil}, {saves: 4, type: resistance, against: from_evil}]

specials:
  guardinal_traits:
    description: What all guardinals shrug off.
    immunities: [electricity, petrification, petrified]
    resistances: {cold: 10, sonic: 10}
    bonuses: {fort: 4, type: racial, against: poison}
    strikes_as: [good]
  guardinal_lay_on_hands:
    description: Its touch heals as much in a day as its own full hit points, at once or in thirds. It hurts the undead as much.
    tags: [healing]
    affects: touch
    requires: target.hp < target.max_hp or target.tagged.undead
    uses: 1
    variants:
      all:
        effects:
          - {heal: "hit_dice * (9 + 2 * con_mod) / 2", only: living}
          - {damage: "hit_dice * (9 + 2 * con_mod) / 2", type: positive, only: undead}
      first_third:
        effects:
          - &heals_a_third {heal: "hit_dice * (9 + 2 * con_mod) / 6", only: living}
          - &harms_a_third {damage: "hit_dice * (9 + 2 * con_mod) / 6", type: positive, only: undead}
          - {allows: 2, to_user: true}
      next_third: {follow_up: true, effects: [*heals_a_third, *harms_a_third]}
  celestial_shelter:
    description: >-
      All within 20 feet have +4 to AC and saves against evil creatures, and are as within a magic circle against evil and a
      lesser globe of invulnerability.
    triggers:
      - {trigger: while, affects: self, effects: [{condition: in_celestial_shelter, helpful: true}]}
      - {trigger: while, affects: {aura: 20}, except: [self], effects: [{condition: in_celestial_shelter, helpful: true}]}
      - {trigger: approached, affects: {aura: 20}, except: good, once: true, spell_resistance: true,
         requires: target.is_summoned and not (target.under.gate or target.under.animating),
         effects: [{condition: kept_from_circle, instant: true}]}
      - {trigger: approached, affects: {aura: 20}, except: good, only: kept_from_circle,
         requires: not self.is.past_its_barrier, effects: [cancel: true]}
      - {trigger: while, affects: {aura: 20}, except: good, only: kept_from_circle,    # it has come up to one that it kept out
         effects: [then: {affects: self, effects: [condition: past_its_barrier]}]}
  eladrin_traits:
    description: What all eladrin shrug off.
    immunities: [electricity, petrification, petrified]
    resistances: {cold: 10, fire: 10}
    strikes_as: [chaotic, good]

  avoral_fear_aura:
    description: Once a day it panics the living within 20 feet for 8 rounds, or on a save leaves them shaken for one.
    tags: [necromancy, fear, mind_affecting]
    action: free    # as any fear aura is
    uses: 1
    affects: {aura: 20}
    only: [living]
    except: [self]
    save: {will: partial, ability: cha, bonus: 1}
    effects: [{condition: panicked, rounds: 8}, {condition: shaken, rounds: 1, when: saved}]
  avoral_true_seeing:
    description: After a round's effort it has true seeing, for as long as it concentrates.
    action: round
    effects: [{senses: {true_seeing: 120}, concentration: true, rounds: 0}]
  bralani_alternate_form:
    description: It becomes a whirlwind, which flies and slams but has no weapons, or takes its own form again.
    variants:
      whirlwind:
        requires: not self.under.bralani_alternate_form
        effects: [{form: bralani_whirlwind, switches: [hovers]}]
      humanoid: {requires: self.under.bralani_alternate_form, effects: [remove: [bralani_alternate_form]]}
  bralani_blast:
    description: As a whirlwind it scours a 20-foot line.
    requires: self.under.bralani_alternate_form
    affects: {line: 20}
    save: {ref: half}
    effects: [damage: 3d6]
  couatl_jaunt:
    description: It becomes ethereal for up to 16 rounds.
    tags: [ethereal_jaunt]
    requires: not self.is_summoned
    effects: [{condition: jaunting, rounds: 16, helpful: true}]
  leonal_roar:
    description: A cone that works as a holy word, with no save, and deals 2d6 sonic damage to those who fail one.
    tags: [sonic, roar]
    uses: 3
    affects: {cone: 60}
    save: {fort: partial, ability: cha}
    effects:
      - {damage: 2d6, type: sonic}
      - when: always
        except: [good]
        max_hit_dice: caster_level
        then:
          tags: [good, sonic, holy_word]
          except: [deafened]
          effects:
            - {condition: dead, except: [construct], max_hit_dice: caster_level - 10}
            - {condition: paralyzed, rounds: 10d10, max_hit_dice: caster_level - 5}
            - {condition: blinded, rounds: 2d4, max_hit_dice: caster_level - 1}
            - {condition: deafened, rounds: 1d4}
  ghaele_gaze:
    description: Its gaze panics for 2d10 rounds. It slays the evil of up to 5 Hit Dice, and panics them even on a save.
    tags: [gaze]
    requires: not self.under.ghaele_alternate_form
    affects: {gaze: 60}
    save: {will: partial, ability: cha}
    effects:
      - {condition: dead, only: [evil], max_hit_dice: 5}
      - then: &panics {tags: [fear, mind_affecting], only: [living], effects: [{condition: panicked, rounds: 2d10}]}
      - {then: *panics, when: saved, only: [evil], max_hit_dice: 5}
  ghaele_alternate_form:
    description: It becomes an incorporeal globe, which flies and shoots rays but has no gaze or spells, or takes its own form again.
    variants:
      globe:
        requires: not self.under.ghaele_alternate_form
        effects:
          - form: ghaele_globe
            switches: [incorporeal, free_movement, no_spells]
            immunities: [entangled, stuck, in_web, in_grasping_plants, in_mud]
            bonuses: {ac: "max(cha_mod, 1)", type: deflection}
            triggers:
              - trigger: before_damage
                requires: moment.using.weapon and not (moment.using.magic or target.tagged.incorporeal)
                affects: self
                effects: [cancel: true]
              - trigger: before_damage    # rending, trampling and the like
                requires: >-
                  moment.using.special and not (moment.using.spell or target.tagged.incorporeal)
                  and (moment.using.bludgeoning or moment.using.piercing or moment.using.slashing)
                affects: self
                effects: [cancel: true]
              - trigger: before_damage
                requires: >-
                  not (moment.is_cancelled or target.tagged.incorporeal or moment.using.ghost_touch or moment.using.force
                  or moment.using.positive or moment.using.negative)
                affects: self
                effects: [{cancel: true, chance: 50%}]
      humanoid: {requires: self.under.ghaele_alternate_form, effects: [remove: [ghaele_alternate_form]]}

creatures:
  aasimar_warrior:
    description: A human soldier with a celestial ancestor, who can call up daylight.
    challenge_rating: 1/2
    type: outsider
    tags: [native, good, hands]
    hit_dice: 1d8
    abilities: {str: 13, dex: 11, con: 12, wis: 11}
    base_attack: 1
    base_saves: {fort: 2}
    skills: {heal: 4, listen: 3}
    armor: [scale_mail, heavy_steel_shield]
    weapons: [longsword, light_crossbow]
    feats: [improved_initiative]
    spell_like: {caster_level: 1, daily: [daylight]}
    resistances: {acid: 5, cold: 5, electricity: 5}

  bralani:
    description: An eladrin with a holy scimitar and bow, which can become a whirlwind.
    challenge_rating: 6
    type: outsider
    tags: [chaotic, extraplanar, good]
    hit_dice: 6d8
    speed: 40
    abilities: {str: 18, dex: 18, con: 17, int: 13, wis: 14, cha: 14}
    base_attack: 6
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 6
    skills: {concentration: 9, escape_artist: 9, listen: 11, sense_motive: 9, tumble: 9}
    weapons:
      - scimitar: {enhancement: 1, properties: [holy]}
      - composite_longbow: {enhancement: 1, strength_rating: 4, properties: [holy]}
    feats: [blind_fight, improved_initiative]
    specials: [eladrin_traits, bralani_alternate_form, bralani_blast]
    spell_like:
      caster_level: 6
      at_will: [blur, charm_person, gust_of_wind, mirror_image, wind_wall]
      daily: {lightning_bolt: 2, cure_serious_wounds: 2}
    damage_reduction: {amount: 10, except: [cold_iron, evil]}
    spell_resistance: 17
    actions:
      use_special: {except: [gaze, bralani_alternate_form, charm_person]}
      charm: {do: use_special, using: charm_person, requires: action.uses < 2 and option.success_chance > 0.25, base: 35}
      whirl:
        do: use_special
        using: bralani_alternate_form
        requires: not self.under.bralani_alternate_form and (not self.holds_weapon or self.threatened_by >= 3)
        base: 70

  bralani_whirlwind:
    extends: bralani
    description: A bralani that has no weapons with it, and keeps to its whirlwind form.
    fly: 100
    weapons: []
    natural_weapons: [slam: {damage: 1d6, strength: 1}]
    specials: [eladrin_traits, bralani_blast: {requires: null}]
    switches: [hovers]
    actions: {whirl: {requires: 0}}

  lillend:
    description: A winged serpent-woman with a bard's spells and music, a sword and crushing coils.
    challenge_rating: 7
    size: large
    type: outsider
    tags: [chaotic, extraplanar, good]
    hit_dice: 7d8
    speed: 20
    fly: 70
    abilities: {str: 20, dex: 17, con: 15, int: 14, wis: 16, cha: 18}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 5
    skills: {concentration: 10, listen: 10, sense_motive: 10}
    weapons: [short_sword]
    natural_weapons: [tail_slap: {damage: 2d6, primary: false, tags: [chaotic, good], on_hit: [improved_grab]}]
    feats: [combat_casting, extend_spell, lightning_reflexes]
    specials:
      - improved_grab
      - constrict: {effects: [{damage: 2d6, strength: 1, type: bludgeoning, physical: true}]}
      - bardic_music: {caster_level: 7, uses: 6}    # a 6th-level bard with one more rank in Perform
    caster: {level: 6, ability: cha, arcane: true, list: bard}
    slots: {0: 3, 1: 4, 2: 3}
    known: [daze, lullaby, charm_person, cure_light_wounds, sleep, hold_person, invisibility, sound_burst, daze: {metamagic: [extend_spell]}]
    spell_like: {caster_level: 10, daily: {darkness: 3, charm_person: 1}}
    strikes_as: [chaotic, good]
    immunities: [poison]
    resistances: {fire: 10}

  avoral:
    description: An eagle guardinal, which strikes with its claws, or on the ground with its wings.
    challenge_rating: 9
    type: outsider
    tags: [extraplanar, good]
    hit_dice: 7d8
    speed: 40
    fly: 90
    abilities: {str: 15, dex: 23, con: 20, int: 15, wis: 16, cha: 16}
    base_attack: 7
    base_saves: {fort: 5, ref: 5, will: 5}
    natural_armor: 8
    skills: {bluff: 10, concentration: 10, listen: 10, sense_motive: 10}
    natural_weapons: [claw: {damage: 2d6, count: 2}, wing: {damage: 2d8, count: 2, primary: true}]
    full_attacks: [[claw: 2], [wing: 2]]
    feats: [empower_spell_like_ability: magic_missile, flyby_attack, weapon_finesse]
    specials: [guardinal_traits, guardinal_lay_on_hands, avoral_fear_aura, avoral_true_seeing]
    spell_like:
      caster_level: 8
      at_will:
        [aid, blur: {only: self}, command, dimension_door, dispel_magic, gust_of_wind, hold_person,
         magic_circle_against_evil: {only: self}, magic_missile, see_invisibility]
      daily: {lightning_bolt: 3, magic_missile: {count: 3, empowered: true}}
    switches: [hovers]
    triggers: [{trigger: attack, requires: moment.using.wing and self.height > 0, effects: [cancel: true]}]
    damage_reduction: {amount: 10, except: [evil, silver]}
    spell_resistance: 25
    archetype: teleporter
    actions:
      attack: &claws_in_the_air {requires: not option.is_futile and not (option.using.wing and option.height > 0)}
      charge: *claws_in_the_air
      use_special: {except: [gaze, teleportation, command]}
      command: {do: use_special, using: command, requires: action.uses < 2 and option.success_chance > 0.5, base: 35}

  couatl:
    description: A feathered serpent with a sorcerer's spells, crushing coils and a venom that saps Strength.
    challenge_rating: 10
    size: large
    type: outsider
    tags: [native, lawful, good]
    hit_dice: 9d8
    speed: 20
    fly: 60
    reach: 5
    abilities: {str: 18, dex: 16, con: 14, int: 17, wis: 19, cha: 17}
    base_attack: 9
    base_saves: {fort: 6, ref: 6, will: 6}
    natural_armor: 9
    skills: {concentration: 12, listen: 12, sense_motive: 12, tumble: 12}
    natural_weapons: [bite: {damage: 1d3, on_hit: [poison, improved_grab]}]
    feats: [dodge, empower_spell, hover, improved_initiative]
    specials:
      - poison: {effects: [{ability_damage: {str: 2d4}}, {ability_damage: {str: 4d4}, after: 10}]}
      - constrict: {effects: [&coils {damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}]}
      - improved_grab:
          effects:
            - {maneuver: grapple, max_size: huge}
            - requires: target.size == gargantuan and not self.is.grappling    # too big for the usual maneuver
              except: [incorporeal, swarm]
              then:
                contest: {grapple: base_attack + str_mod}
                effects: [hold: true, then: {requires: moment.is_held, effects: [*coils]}]
      - couatl_jaunt
      - end_jaunt
    archetype: slips_away
    caster: {level: 9, ability: cha, arcane: true, list: sorcerer}
    slots: {0: 6, 1: 7, 2: 7, 3: 7, 4: 4}
    known:
      [cure_minor_wounds, daze, disrupt_undead, obscuring_mist: {level: 0}, ray_of_frost, resistance, mage_armor,
       protection_from_chaos, true_strike, wind_wall: {level: 1}, cure_moderate_wounds, eagles_splendor, scorching_ray,
       silence, gaseous_form, magic_circle_against_evil, summon_monster_iii, charm_monster, freedom_of_movement,
       scorching_ray: {metamagic: [empower_spell]}]
    spell_like: {caster_level: 9, at_will: [invisibility, plane_shift, polymorph: {only: self}]}

  leonal:
    description: A lion guardinal, whose roar is a holy word. It pounces, holds on and rakes.
    challenge_rating: 12
    type: outsider
    tags: [extraplanar, good]
    hit_dice: 12d8
    speed: 60
    abilities: {str: 27, dex: 17, con: 20, int: 14, wis: 14, cha: 15}
    base_attack: 12
    base_saves: {fort: 8, ref: 8, will: 8}
    natural_armor: 14
    skills: {balance: 19, concentration: 7, listen: 15, sense_motive: 15}
    natural_weapons:
      - claw: {damage: 1d6, count: 2}
      - bite: {damage: 1d8, on_hit: [improved_grab]}
      - rake: {damage: 1d6, primary: true, strength: 1}
    feats: [ability_focus: roar, dodge, mobility, spring_attack]
    specials: [guardinal_traits, guardinal_lay_on_hands, celestial_shelter, leonal_roar, pounce, improved_grab]
    spell_like:
      caster_level: 10
      at_will: [fireball, hold_monster, polymorph, wall_of_force]
      daily: {cure_critical_wounds: 3, neutralize_poison: 3, remove_disease: 3, heal: 1}
    damage_reduction: [{amount: 10, except: [evil]}, {amount: 10, except: [silver]}]
    spell_resistance: 28

  ghaele:
    description: An eladrin knight with a holy greatsword, a deadly gaze and a cleric's spells, which can become a globe of light.
    challenge_rating: 13
    type: outsider
    tags: [chaotic, extraplanar, good]
    hit_dice: 10d8
    speed: 50
    abilities: {str: 25, dex: 12, con: 15, int: 16, wis: 17, cha: 16}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 14
    skills: {concentration: 13, escape_artist: 13, listen: 13, sense_motive: 13}
    weapons: [greatsword: {enhancement: 4, properties: [holy]}]
    feats: [combat_expertise, improved_disarm, improved_initiative, improved_trip]
    specials: [eladrin_traits, celestial_shelter, ghaele_gaze, ghaele_alternate_form]
    caster: {level: 14, ability: wis, list: cleric}
    spells:    # it summons nothing evil, and by its domain only animals
      [cure_minor_wounds, guidance, resistance, virtue, bless, calm_animals: {level: 1}, command, divine_favor, obscuring_mist,
       sanctuary, shield_of_faith, aid, align_weapon, bears_endurance, hold_animal: {level: 2}, remove_paralysis, daylight,
       gaseous_form: {level: 3}, prayer, remove_curse, searing_light, death_ward, dismissal, divine_power,
       summon_natures_ally_iv: {level: 4, variants:
         {juvenile_arrowhawk: null, medium_air_elemental: null, medium_earth_elemental: null, medium_fire_elemental: null,
          medium_water_elemental: null, flamebrother_salamander: null, unicorn: null, minor_xorn: null, hippogriff: null}},
       flame_strike, true_seeing, banishment, blade_barrier, chain_lightning: {level: 6},
       heal, animal_shapes: {level: 7}, holy_word,
       summon_monster_vii: {variants:
         {fiendish_girallon: null, bone_devil: null, fiendish_megaraptor: null, fiendish_huge_scorpion: null, babau: null,
          fiendish_rhinoceros: null, fiendish_tiger: null}}]
    spell_like:
      caster_level: 12
      at_will:
        [aid, charm_monster, color_spray, cure_light_wounds, dispel_magic, hold_monster, greater_invisibility: {only: self},
         see_invisibility, greater_teleport: {effects: [teleport: true]}]
      daily: [chain_lightning, prismatic_spray, wall_of_force]
    damage_reduction: [{amount: 10, except: [evil]}, {amount: 10, except: [cold_iron]}]
    spell_resistance: 28
    archetype: teleporter
    actions:
      use_special: {except: [gaze, teleportation, ghaele_alternate_form]}
      cast:
        requires: not (self.under.ghaele_alternate_form or option.redundant) and (option.healing <= 0 or target.hp_fraction < 50%)
      globe:
        do: use_special
        using: ghaele_alternate_form
        requires: not self.under.ghaele_alternate_form and (enemies.out_of_reach or self.hp_fraction < 30%)
        rank: 1
        base: 120

  ghaele_globe:
    extends: ghaele
    description: A ghaele that keeps to its form of an incorporeal globe, which shoots rays of light.
    tags: [chaotic, extraplanar, good, incorporeal]
    fly: 150
    abilities: {str: none}
    natural_armor: 0
    weapons: []
    natural_weapons: [ghaele_light_ray]
    specials: [eladrin_traits, celestial_shelter, incorporeal]
    caster: null
    spells: null
    actions: null

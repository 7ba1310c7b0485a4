# Open Game Content: see ../LICENSE.md.
#
# Fey, from the weakest up.
conditions:
  veiled: {description: A nymph that holds back her blinding beauty.}

weapons:
  pixie_sleep_arrow:
    description: An arrow that deals no damage. It is listed as natural since it needs no second bow.
    natural: true
    damage: none
    projectile: 100
    tags: [bow]
    on_hit: [pixie_sleep]

specials:
  grig_fiddle:
    description: All but sprites within 30 feet may do nothing but dance, at -4 to AC and -10 to Reflex, for as long as it plays.
    tags: [enchantment, compulsion, mind_affecting, sonic]
    affects: {aura: 30}
    only: [living]
    except: [sprite, deafened]
    save: {will: negates, ability: cha}
    effects: [{bonuses: {ac: -4, ref: -10}, switches: [no_actions], concentration: true, rounds: 0}]
  pixie_sleep:
    description: Its arrow puts a creature of any Hit Dice to sleep until it is hurt or woken.
    tags: [enchantment, compulsion, mind_affecting, sleep]
    trigger: hit
    only: [living]
    save: {fort: negates, ability: cha, bonus: 2}
    effects: [{condition: asleep, rounds: 80, ends: damage, wakes: true}]
  satyr_pipes:
    description: A tune that charms humanoids, lulls those of up to 4 Hit Dice or routs all within 60 feet but satyrs. One save is proof against all three.
    once: saved
    affects: {aura: 60}
    only: [living]
    except: [satyr, deafened]
    save: {will: negates, ability: cha}
    variants:
      charm:
        tags: [enchantment, charm, mind_affecting, sonic]
        only: [humanoid, enemies]
        bonuses: {will: 5}    # as for charm person in a fight
        effects:
          - {condition: charmed, ends: damage}
          - triggers:
              - trigger: targeted
                requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic)
                affects: self
                effects: [remove: [charmed]]
            ends: damage
            helpful: false
      sleep:
        tags: [enchantment, compulsion, mind_affecting, sleep, sonic]
        max_hit_dice: 4
        effects: [{condition: asleep, rounds: 100, ends: damage, wakes: true}]
      fear:
        tags: [necromancy, fear, mind_affecting, sonic]
        effects: [{condition: panicked, rounds: 10}]
  nymph_blinding_beauty:
    description: A humanoid within 30 feet who looks at her may be blinded for good.
    tags: [gaze]
    requires: not self.is.veiled
    affects: {gaze: 30}
    only: [humanoid]
    save: {fort: negates, ability: cha}
    effects: [condition: blinded]
  nymph_veil:
    description: She holds back her blinding beauty, or shows it again.
    action: free
    variants:
      hide: {effects: [{condition: veiled, helpful: true}]}
      spare: # the same, for the sake of a friend
        affects: target
        range: 30
        only: [allies, humanoid]
        requires: not self.is.veiled
        effects: [{switches: [], rounds: 0, helpful: true}, {condition: veiled, to_user: true, helpful: true}]
      show: {effects: [remove: [veiled]]}
  nymph_stunning_glance:
    description: A look that stuns one creature for 2d4 rounds.
    affects: target
    range: 30
    save: {fort: negates, ability: cha}
    effects: [{condition: stunned, rounds: 2d4}]

creatures:
  grig:
    description: A Tiny flying sprite with a bow and a few spells. The one in each band with a fiddle is `grig_fiddler`.
    challenge_rating: 1
    size: tiny
    type: fey
    tags: [good, sprite]
    hit_dice: 1d6
    hp: 2    # half a Hit Die
    speed: 20
    fly: 40
    abilities: {str: 5, dex: 18, con: 13, wis: 13, cha: 14}
    base_saves: {ref: 2, will: 2}
    natural_armor: 2
    weapons: [longbow, short_sword]
    feats: [dodge, weapon_finesse]
    skills: {escape_artist: 4, listen: 2}
    spell_like: {caster_level: 9, daily: {entangle: 3, invisibility: {count: 3, only: self}, pyrotechnics: 3}}
    damage_reduction: {amount: 5, except: [cold_iron]}
    spell_resistance: 17

  grig_fiddler:
    extends: grig
    description: A grig whose fiddle makes those near it dance.
    specials: [grig_fiddle]
    missing: [a dancer's lost shield and the attacks that it provokes]

  nixie:
    description: A water sprite that charms humanoids.
    challenge_rating: 1
    size: small
    type: fey
    tags: [aquatic, sprite]
    hit_dice: 1d6
    speed: 20
    abilities: {str: 7, dex: 16, con: 11, int: 12, wis: 13, cha: 18}
    base_saves: {ref: 2, will: 2}
    weapons: [light_crossbow, short_sword]
    feats: [dodge, weapon_finesse]
    skills: {bluff: 4, escape_artist: 3, listen: 5, sense_motive: 4}
    spell_like: {caster_level: 4, daily: {charm_person: 3}}
    damage_reduction: {amount: 5, except: [cold_iron]}
    spell_resistance: 16

  satyr:
    description: A horned woodland reveller with a bow and a dagger, and no pipes.
    challenge_rating: 2
    type: fey
    tags: [chaotic, satyr]
    hit_dice: 5d6
    speed: 40
    abilities: {dex: 13, con: 12, int: 12, wis: 13, cha: 13}
    base_attack: 2
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 4
    weapons: [shortbow, dagger]
    natural_weapons: [head_butt]
    full_attacks:
      - [head_butt, dagger: {attack: -5}]
    feats: [alertness, dodge, mobility]
    skills: {bluff: 8, listen: 12}
    damage_reduction: {amount: 5, except: [cold_iron]}

  dryad:
    description: A tree spirit with a bow, which entangles, charms and lulls her foes.
    challenge_rating: 3
    type: fey
    tags: [chaotic, good]
    hit_dice: 4d6
    abilities: {dex: 19, con: 11, int: 14, wis: 15, cha: 18}
    base_attack: 2
    base_saves: {fort: 1, ref: 4, will: 4}
    natural_armor: 3
    weapons: [longbow: {masterwork: true}, dagger]
    feats: [great_fortitude, weapon_finesse]
    skills: {escape_artist: 7, listen: 7}
    spell_like:
      {caster_level: 6, ability: wis, at_will: [entangle], daily: {charm_person: 3, deep_slumber: 3, suggestion: 1}}
    damage_reduction: {amount: 5, except: [cold_iron]}

  satyr_piper:
    extends: satyr
    description: A satyr with pipes that charm, lull or rout.
    challenge_rating: 4
    specials: [satyr_pipes]

  pixie:
    description: A flying sprite that is always invisible, with arrows that bring sleep.
    challenge_rating: 4
    size: small
    type: fey
    tags: [good, sprite]
    hit_dice: 1d6
    speed: 20
    fly: 60
    abilities: {str: 7, dex: 18, con: 11, int: 16, wis: 15, cha: 16}
    base_saves: {ref: 2, will: 2}
    natural_armor: 1
    weapons: [longbow, short_sword]
    natural_weapons: [pixie_sleep_arrow]
    full_attacks: [[longbow], [short_sword], [pixie_sleep_arrow]]
    feats: [dodge, weapon_finesse]
    skills: {bluff: 4, concentration: 4, escape_artist: 4, listen: 6, sense_motive: 4}
    spell_like:
      caster_level: 8
      daily:
        lesser_confusion: 1
        dispel_magic: 1
        entangle: 1
        polymorph:    # it can take only a form of one Hit Die
          only: self
          variants: null
          effects: [{form: eagle, rounds: 10 * caster_level}, {heal: 1, per_hit_die: true}]
    specials: [pixie_sleep]
    switches: [hovers, invisible]
    damage_reduction: {amount: 10, except: [cold_iron]}
    spell_resistance: 15
    actions:
      use_special: {except: [gaze, polymorph]}

  pixie_dancer:
    extends: pixie
    description: The one pixie in ten that can cast irresistible dance.
    challenge_rating: 5
    missing: [irresistible dance]

  nymph:
    description: A nature spirit with a druid's spells, whose beauty blinds and whose glance stuns.
    challenge_rating: 7
    type: fey
    tags: [chaotic, good]
    hit_dice: 6d6
    abilities: {dex: 17, con: 12, int: 16, wis: 17, cha: 19}
    base_attack: 3
    base_saves: {fort: 2, ref: 5, will: 5}
    weapons: [dagger]
    feats: [combat_casting, dodge, weapon_finesse]
    skills: {concentration: 9, escape_artist: 9, heal: 9, listen: 9, sense_motive: 9}
    caster: {level: 7, ability: wis, list: druid}
    spells:
      [cure_minor_wounds, flare, guidance, resistance, calm_animals, cure_light_wounds, entangle, longstrider, barkskin,
       heat_metal, call_lightning, cure_moderate_wounds, protection_from_energy]
    spell_like: {caster_level: 7, daily: [dimension_door]}
    specials: [nymph_blinding_beauty, nymph_veil, nymph_stunning_glance]
    damage_reduction: {amount: 10, except: [cold_iron]}
    bonuses: [{saves: cha_mod, name: unearthly grace}, {ac: cha_mod, type: deflection, name: unearthly grace}]
    missing: [rusting grasp]
    actions:
      use_special: {except: [gaze, nymph_veil]}
      spare_a_friend: {do: use_special, using: nymph_veil, requires: target.is_ally and not target.is_self, base: 200}

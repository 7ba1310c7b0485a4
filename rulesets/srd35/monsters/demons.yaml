# Open Game Content: see ../LICENSE.md.
#
# Demons, from the weakest up, and the spells that only they use.
conditions:
  held_from_afar:
    description: Is gripped by telekinesis, and so cannot move, threaten or dodge.
    switches: [immobile, no_threat, loses_dex, distracted]
  dancing:
    description: Does nothing but the dance of ruin, which stops for all if it is stunned or made helpless.
    switches: [no_actions]
    triggers:
      - &breaks_off
        trigger: turn_start
        requires: self.is.stunned or self.is.helpless
        affects: {aura: 15}
        only: [dancing]
        effects: [remove: [dance_of_ruin]]
      - {<<: *breaks_off, affects: self}

specials:
  demon_traits:
    description: What all demons shrug off.
    immunities: [electricity, poison]
    resistances: {acid: 10, cold: 10, fire: 10}
  summon_demon:
    description: Once a day it may call other demons for an hour. The figures are a dretch's.
    affects: place
    range: close
    uses: 1
    effects: [{summon: dretch, chance: 35%, rounds: 600}]
  spores:
    description: Spores hurt all who are next to it, and go on growing in them for ten rounds, unless they are blessed or rid of poison.
    action: free
    recharge: 3
    affects: {aura: 5}
    except: [self]
    effects: [{damage: 1d8}, {damage: 1d4, after: 1, repeats: 10}]
  dance_of_ruin:
    description: Three vrocks side by side dance for three rounds, and then blast all but demons within 100 feet.
    action: full_round
    affects: {aura: 5}
    only: [own_kind, allies]
    except: [dancing, stunned, helpless]
    min_subjects: 3
    effects:
      - {condition: dancing, rounds: 3, helpful: true}
      - only: [self]
        after: 3
        rounds: 1
        triggers:
          - trigger: turn_start
            requires: not (self.is.stunned or self.is.helpless)
            affects: {aura: 100}
            except: [demon]
            save: {ref: half, ability: cha}
            effects: [damage: 20d6]
  broken_dance:
    description: Its death stops a dance of ruin beside it.
    trigger: dies
    affects: {aura: 5}
    only: [dancing]
    effects: [remove: [dance_of_ruin]]
  stunning_screech:
    description: Stuns all but demons within 30 feet.
    tags: [sonic]
    uses: 1
    affects: {aura: 30}
    except: [demon]
    save: {fort: negates}
    effects: [{condition: stunned, rounds: 1}]
  death_throes:
    description: It explodes as it dies.
    trigger: dies
    affects: {aura: 100}
    save: {ref: half}
    effects: [damage: 100]
  flaming_body:
    description: Burns whoever starts a turn in a grapple with it.
    trigger: nearby
    affects: {aura: 0}
    requires: self.is.grappling
    only: [grappling]
    effects: [{damage: 6d6, type: fire}]
  entangling_whip:
    description: A hit entangles as a net does.
    unmodelled: [dragging a foe in with the whip]
    trigger: hit
    effects: [{condition: entangled, escape: {str: 25, escape_artist: 20}}]

  # Spell-like abilities
  blasphemy: {spell: blasphemy}
  dominate_monster: {spell: dominate_monster}
  fire_storm: {spell: fire_storm}
  greater_dispel_magic: {spell: greater_dispel_magic}
  greater_teleport: {spell: greater_teleport}
  heroism: {spell: heroism}
  implosion: {spell: implosion}
  insanity: {spell: insanity}
  mirror_image: {spell: mirror_image}
  power_word_stun: {spell: power_word_stun}
  scare: {spell: scare}
  stinking_cloud: {spell: stinking_cloud}
  telekinesis: {spell: telekinesis}
  unholy_aura: {spell: unholy_aura}

creatures:
  dretch:
    description: The least of the demons, slow and stupid.
    size: small
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    hit_dice: 2d8
    speed: 20
    abilities: {str: 12, con: 14, int: 5, wis: 11, cha: 11}
    base_attack: 2
    base_saves: {fort: 3, ref: 3, will: 3}
    natural_armor: 5
    natural_weapons:
      - claw: {damage: 1d6, count: 2, tags: [chaotic, evil]}
      - bite: {damage: 1d4, tags: [chaotic, evil]}
    feats: [multiattack]
    skills: {listen: 5}
    specials:
      - demon_traits
      - scare: {uses: 1}
      - stinking_cloud: {uses: 1}
      - summon_demon
    damage_reduction: {amount: 5, except: [cold_iron, good]}

  vrock:
    description: A vulture demon that sheds spores and stuns with its screech.
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    hit_dice: 10d8
    fly: 50
    abilities: {str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16}
    base_attack: 10
    base_saves: {fort: 7, ref: 7, will: 7}
    natural_armor: 11
    natural_weapons:
      - claw: {damage: 2d6, count: 2, tags: [chaotic, evil]}
      - bite: {damage: 1d8, tags: [chaotic, evil]}
      - talon: {damage: 1d6, count: 2, tags: [chaotic, evil]}
    feats: [cleave, combat_reflexes, multiattack, power_attack]
    skills: {concentration: 13, listen: 21}
    specials:
      - demon_traits
      - spores
      - stunning_screech
      - dance_of_ruin
      - broken_dance
      - telekinesis: {caster_level: 12}
      - greater_teleport: {caster_level: 12}
      - heroism: {caster_level: 12, uses: 1}
      - mirror_image: {caster_level: 12}
      - summon_demon:
          variants:
            dretches: {effects: [{summon: dretch, count: 2d10, chance: 35%, rounds: 600}]}
            vrock: {effects: [{summon: vrock, chance: 35%, rounds: 600}]}
    damage_reduction: {amount: 10, except: [good]}
    spell_resistance: 17
    actions:
      dance:
        do: use_special
        using: dance_of_ruin
        requires: self.nearest_enemy <= 100 and self.threatened_by == 0
        rank: 1
        base: 100

  balor:
    description: The greatest of the demons, with a sword and a burning whip. It explodes when it is killed.
    size: large
    type: outsider
    tags: [demon, chaotic, evil, extraplanar]
    hit_dice: 20d8
    speed: 40
    fly: 90
    abilities: {str: 35, dex: 25, con: 31, int: 24, wis: 24, cha: 26}
    base_attack: 20
    base_saves: {fort: 12, ref: 12, will: 12}
    natural_armor: 19
    weapons: [longsword: {enhancement: 1, tags: [metal, chaotic, evil]}]
    off_hand:
      - whip:
          {enhancement: 1, extra_damage: {fire: 1d6}, type: [slashing, bludgeoning], grip: light, reach: 20,
           nonlethal: false, switches: [], hit_points: 20, tags: [chaotic, evil], on_hit: [entangling_whip]}
    natural_weapons: [slam: {damage: 1d10, count: 2, tags: [chaotic, evil]}]
    feats:
      [cleave, improved_initiative, improved_two_weapon_fighting, power_attack, two_weapon_fighting,
       weapon_focus: longsword]
    skills: {concentration: 23, listen: 31}
    specials:
      - demon_traits
      - death_throes
      - entangling_whip
      - flaming_body
      - blasphemy
      - dominate_monster
      - fire_storm: {uses: 1}
      - greater_dispel_magic
      - greater_teleport
      - implosion: {uses: 1}
      - insanity
      - power_word_stun
      - unholy_aura
      - summon_demon:
          variants:
            balor: {effects: [{summon: balor, rounds: 600}]}
            dretches: {effects: [{summon: dretch, count: 4d10, rounds: 600}]}
    switches: [hovers, sees_invisible]
    immunities: [fire]
    damage_reduction: [{amount: 15, except: [cold_iron]}, {amount: 15, except: [good]}]
    spell_resistance: 28
    unmodelled: [vorpal sword, telekinesis, summoning other demons than dretches or a balor, true seeing of figments and blur]

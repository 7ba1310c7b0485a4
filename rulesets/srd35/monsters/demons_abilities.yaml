# Open Game Content: see ../LICENSE.md.
#
# The abilities of demons.
conditions:
  held_from_afar:
    description: Is gripped by telekinesis, and so cannot move, threaten or dodge.
    switches: [immobile, no_threat, loses_dex, casts_as_if_grappled]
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
  lashed_to_balor:
    description: Is tied to a balor by its whip, goes where it goes, and burns each round.
    includes: [entangled]
    switches: [carried]
    triggers: [{trigger: turn_start, requires: not self.is.grappling, effects: [{damage: 6d6, type: fire}]}]
  near_hezrou:
    description: Is within 10 feet of a hezrou.
  clear_of_hezrou:
    description: Has left a hezrou's stench, and will soon be over it.
  nauseated_by_hezrou:
    description: Is nauseated until 1d4 rounds after it has left a hezrou's stench.
    includes: [nauseated]
    triggers:
      - &recovers
        trigger: turn_end
        requires: not (self.is.near_hezrou or self.is.clear_of_hezrou)
        effects: [condition: clear_of_hezrou, {remove: [nauseated_by_hezrou, clear_of_hezrou], after: 1d4}]
      - {<<: *recovers, trigger: turn_start}
  sickened_by_hezrou:
    description: Is sickened until it has left a hezrou's stench.
    includes: [sickened]
    triggers:
      - &breathes {trigger: turn_end, requires: not self.is.near_hezrou, effects: [remove: [sickened_by_hezrou]]}
      - {<<: *breathes, trigger: turn_start}
  choked_by_marilith:
    description: Is unconscious until 2d4 rounds after a marilith has let it go.
    includes: [unconscious]
    triggers:
      - trigger: turn_start
        requires: not (self.is.grappling or self.is.out_of_the_coils)
        effects: [condition: out_of_the_coils, {remove: [choked_by_marilith, out_of_the_coils], after: 2d4}]
  out_of_the_coils:
    description: Has been let go by a marilith, and will soon come round.
  awaiting_kiss:
    description: Goes to the succubus for another kiss, and does nothing else.
    switches: [lured, no_threat]

spells:
  summon_demon:
    description: A demon's call for others of its kind, who stay for an hour. The figures are a dretch's.
    level: 1
    tags: [conjuration, summoning, chaotic, evil]
    affects: place
    range: close
    effects: [{summon: dretch, chance: 35%, rounds: 600}]

specials:
  demon_traits:
    description: What most demons shrug off.
    immunities: [electricity, poison]
    resistances: {acid: 10, cold: 10, fire: 10}

  # Quasit
  quasit_alternate_form:
    description: It becomes a wolf, or itself again.
    tags: [polymorph]
    variants:
      wolf: {effects: [{form: wolf, bonuses: {stability: 4, name: four legs}, rounds: 120}]}
      own: {effects: [remove: [quasit_alternate_form]]}

  # Babau
  babau_slime:
    description: Its slime burns whoever strikes it with a part of the body or a touch spell.
    trigger: struck
    requires: moment.using.melee and (moment.using.natural or moment.using.unarmed_strike or not moment.using.weapon)
    save: {ref: negates}
    effects: [{damage: 1d8, type: acid}]
  babau_slime_on_weapons:
    description: Its slime eats into a weapon that strikes it. Only a magic weapon has a save.
    trigger: struck
    requires: moment.using.melee and moment.using.held
    save: {ref: negates}
    effects: [{destroy: weapon, by: 1d8, ignores_hardness: true, save_if: magic}]

  # Succubus
  succubus_embrace:
    description: Once a round, a grapple check that it wins drains a level, and may leave the foe wanting a kiss.
    trigger: grapple
    cooldown: 1
    only: [living]
    effects: &kiss
      - {negative_levels: 1, user_temporary_hp: 5}
      - {remove: [awaiting_kiss], helpful: false}
      - then:
          tags: [enchantment, compulsion, language_dependent, mind_affecting]
          except: [deafened]
          min_int: 3
          save: {will: negates, ability: cha}
          effects: [condition: awaiting_kiss]
  succubus_kiss:
    description: The same for a foe beside it who does not resist.
    affects: target
    range: 5
    only: [living]
    requires: target.is.awaiting_kiss or target.is.charmed or target.is.helpless
    effects: *kiss

  # Vrock
  spores:
    description: Spores hurt all who are next to it, and go on growing in them for ten rounds, unless they are blessed or rid of poison.
    action: free
    recharge: 3
    affects: {aura: 5}
    except: [self]
    effects:
      - damage: 1d8
      - {damage: 1d4, after: 1, repeats: 10, requires: not target.under.delay_poison}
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
            except: [demon, retriever]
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

  # Bebilith
  bebilith_rend_armor:
    description: Two claws in one foe tear at its armor.
    trigger: second_hit
    only: [armored]
    effects: [{destroy: armor, by: 4d6+18}]
  bebilith_web:
    description: A thrown web ties a foe to the spot. Fire burns it away one time in four.
    tags: [missile]
    provokes: true
    affects: ray
    range: 30
    uses: 4
    max_size: gargantuan
    except: [incorporeal]
    effects:
      - condition: stuck
        escape: {str: 24, escape_artist: 24}
      - helpful: false
        triggers:
          - {trigger: damaged, requires: moment.using.fire, affects: self, cooldown: 1, effects: [{remove: [bebilith_web], chance: 25%}]}
  bebilith_web_range:
    description: Its web has a range increment of 10 feet.
    bonuses:
      - {ranged_attack: -6}
      - {ranged_attack: 2, within: 25}
      - {ranged_attack: 2, within: 15}
      - {ranged_attack: 2, within: 5}

  # Hezrou
  hezrou_reek:
    description: Marks those who are in its stench.
    trigger: while
    affects: {aura: 10}
    except: [demon]
    effects: [condition: near_hezrou]
  hezrou_stench:
    description: Nauseates the living near it, and sickens those who save. Demons do not mind it.
    tags: [poison]
    trigger: nearby
    once: saved
    affects: {aura: 10}
    only: [living]
    except: [demon, nauseated_by_hezrou]
    save: {fort: partial}
    effects: [condition: nauseated_by_hezrou, {condition: sickened_by_hezrou, when: saved}]

  # Nalfeshnee
  nalfeshnee_smite:
    description: Light gathers around it, and a round later dazes all but demons within 60 feet.
    uses: 3
    effects:
      - after: 1
        rounds: 1
        helpful: true
        triggers:
          - trigger: turn_start
            affects: {aura: 60}
            except: [demon, retriever]
            save: {will: negates, ability: cha}
            effects: [{condition: dazed, rounds: 1d10}]

  # Marilith
  marilith_constrict:
    description: Each grapple check that it wins squeezes the foe, who may pass out.
    trigger: grapple
    effects:
      - {damage: 4d6, strength: 1.5, type: bludgeoning, physical: true}
      - then: {save: {fort: negates, ability: str}, except: [choked_by_marilith], effects: [condition: choked_by_marilith]}

  # Balor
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
    description: A hit entangles as a net does. If the balor then wins a contest of Strength, it drags the foe in and ties it there.
    trigger: hit
    requires: target.size <= self.size + 1
    except: [incorporeal, swarm]
    effects:
      - then:
          contest: {strength: str_mod}
          effects: [pull: 20, {remove: [entangling_whip], helpful: false}, {condition: lashed_to_balor, escape: &slips {str: 25, escape_artist: 20}}]
      - then: {except: [lashed_to_balor], effects: [{condition: entangled, escape: *slips}]}
  balor_lets_go:
    description: Its death frees those who are tied to it.
    trigger: dies
    affects: {aura: 5}
    only: [lashed_to_balor]
    effects: [remove: [entangling_whip]]
  balor_vorpal_sword:
    description: A critical hit on a 20 beheads a foe that needs its head.
    trigger: hit
    requires: >-
      moment.is_critical and moment.die == 20 and (target.tagged.vampire or not target.tagged.undead)
    except:    # those with no head or several, and those whose regeneration holds against this sword
      [chimera, darkmantle, ettin, gibbering_mouther, hydra, lantern_archon, mimic, otyugh, roper, will_o_wisp,
       chaos_beast, phasm, ghaele_globe, bralani_whirlwind,
       minor_xorn, average_xorn, elder_xorn, construct, elemental, ooze, plant, swarm,
       troll, troll_hunter, ogre_mage, tarrasque, chain_devil, ice_devil, horned_devil, pit_fiend, solar]
    effects: [condition: dead]

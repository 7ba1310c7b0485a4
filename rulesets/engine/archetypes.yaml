# The stock archetypes, which play under any ruleset.
# An action scores `base` plus its inputs, for its best option, and the
# highest score above 0 is taken. `skirmish list inputs` says what each input means.
archetypes:
  idle:
    description: Only ends its turn.

  mindless:
    description: Goes for the nearest foe. It does not flank, drink or avoid openings.
    actions:
      stand_up: {base: 200}
      use_special: {base: 110, requires: option.enemies_hit > 0 and not option.redundant}
      attack:
        base: 100
        inputs:
          nearest: &nearest {value: "min(target.distance, 500)", weight: -0.02}
          no_detour: {value: option.feet_moved, weight: -0.001}
          not_in_hand: {if: option.drops_weapon or option.using.ranged and self.wields.melee, then: -60}
      charge: {base: 80, inputs: {nearest: *nearest}}
      crush: {do: grapple, using: crush, base: 70}
      approach: {base: 60, inputs: {nearest: *nearest}}
      break_through: {do: sunder, using: wall, base: 65}
      escape: {base: 20}
      punch: {do: attack, using: unarmed_strike, base: 10, requires: not self.wields.melee}

  # One scale runs through it: 20 for doing anything useful, and 2 more for each hit point that the
  # deed is worth. Moving up scores 10, so it is what is left when nothing is in reach.
  # `&name` marks a piece of YAML, and `*name` repeats it.
  average:
    description: Fights with good sense, using whatever weapons, spells and items it has.
    params: {cares_for_allies: true}
    reactions:
      avert_eyes: {base: 1}
      attack_of_opportunity:
        base: 1
        inputs: {stays_safe: {if: self.loses_by_attacking and self.is_caster, then: -2}}
    actions:
      stand_up:
        # It fights from the ground if getting up may well be the end of it.
        requires: option.incoming_damage <= 0.6 * self.hp or self.is_fleeing
        base: 400
      flee:
        inputs:
          afraid: {if: self.is_fleeing, then: 300}

      attack:
        using: melee
        requires: not option.is_futile
        base: 20
        styles: [plain, power_attack]
        inputs: &blows
          damage: &damage {value: option.expected_damage, weight: 2}
          riders: &riders {value: option.control, weight: 2}
          kill: &kill {value: option.kill_chance * (4 + target.hit_dice), weight: 2}
          focus: &focus {value: 1 - target.hp_fraction, weight: 3}
          flank: {if: option.flanks, then: 2}
          cramped: &cramped {if: option.squeezes or option.snared, then: -4}
          let_sleep: &let_sleep {if: target.is.asleep, then: -12}
          let_be: &let_be {if: target.is_controlled, then: -15}
          # One who is down and regenerating can wait, unless it is about to get up.
          let_lie: &let_lie {if: target.rises_in > 1, then: -16}
          openings: &openings {value: option.incoming_damage, weight: -3}
          time: &time {value: "min(option.attacks_lost, 7)", weight: -2}
          # Nobody drops a weapon lightly, and least of all for a knife in a grapple.
          drops_weapon: {value: option.drops_weapon * (1 + 9 * (self.is.grappling and not self.is_swallowed)), weight: -5}
      shoot:
        do: attack
        using: ranged
        # A swordsman throws only while the foe is too far off to charge, or one of them is out of reach.
        requires: >-
          (not self.wields.melee or self.wields.ranged or self.nearest_enemy > 2 * self.speed
          or enemies.out_of_reach or self.out_of_reach)
          and not option.is_futile and not (turn.must_keep_flying and not turn.standard_left and turn.actions_left > 0)
        base: 20
        inputs:
          damage: *damage
          kill: *kill
          focus: *focus
          openings: *openings
          riders: *riders
          time: *time
          drops_weapon: {if: option.drops_weapon and not enemies.out_of_reach, then: -50}
          let_be: *let_be
          let_sleep: *let_sleep
          let_lie: *let_lie
          cramped: *cramped
          # An archer backs away to 35 feet, and otherwise stands still.
          range: &range
            value: self.wields.ranged * (min(option.nearest_enemy, 35) - option.feet_moved / 2)
            weight: 0.1
      charge:
        requires: not option.is_futile
        base: 17
        styles: [plain, power_attack]
        inputs: *blows
      trip:
        requires: not self.loses_by_attacking
        base: -12
        inputs:
          bigger: {if: self.size > target.size, then: 8}
          # One who fails against a bigger foe is likely to be tripped in turn.
          smaller: {if: self.size < target.size, then: -4}
          improved_trip: {if: self.feat.improved_trip, then: 32}
          odds: {value: option.success_chance, weight: 12}
          follow_up: {value: self.feat.improved_trip * option.expected_damage, weight: 2}
          openings: *openings
      grapple:
        using: grab
        requires: not (target.is.grappling or self.loses_by_attacking)
        base: -14
        inputs:
          far_stronger: {if: self.str - target.str >= 6, then: 10}
          caster: {if: target.is_caster, then: 12}
          slow_to_kill: {value: "min(target.hp, 30)", weight: 0.4}
          odds: {value: option.success_chance, weight: 26}
          openings: *openings
      sunder:
        requires: self.feat.improved_sunder
        base: 18
        inputs:
          ruin: {value: option.control, weight: 3}
          # What is cut off does not heal.
          heals: {value: target.fast_healing / (1 + allies.standing), weight: 1}
      break_through: {do: sunder, using: wall, base: 15}
      feint:
        # With the feat it takes only a move action, and the blow can follow.
        requires: self.feat.improved_feint and turn.standard_left and option.feet_moved <= 5 and not option.flanks
        inputs: {opens_up: {value: option.control, weight: 16}}
      overrun:
        requires: self.feat.improved_overrun
        inputs:
          odds: {value: option.success_chance, weight: 20}
          ganging_up: {value: target.engaged_by, weight: 8}
          openings: *openings
      coup_de_grace:
        requires: not target.is_beaten
        base: 40
        inputs:
          damage: *damage
          # A sleeper will keep until those who are awake are dealt with.
          let_sleep: {if: target.is.asleep and enemies.active > 0, then: -30}
          let_lie: {if: target.rises_in > 1 and enemies.active > 0, then: -40}
          openings: *openings

      cast:
        pick: {within: 10%}
        # It spends nothing to no effect, or on a scratch.
        requires: &worthwhile not option.redundant and (option.healing <= 0 or target.hp_fraction < 50%)
        base: 20
        inputs: &powers
          damage: *damage
          kill: *kill
          # What fire and acid do, no regeneration undoes.
          burn:
            if: target.rises_in > 0 and option.expected_damage > 0 and (option.using.fire or option.using.acid)
            then: 16
          # Hindering a foe or helping a friend pays off over the rounds that follow.
          control: {value: option.control, weight: 4}
          # A bonus is worth most while the fight is young. Freeing a friend always is.
          support: {value: option.support * (1 + 2 * (round <= 2 or target.is.helpless)), weight: 2}
          healing: {value: option.healing, weight: 3}
          bleeding: {if: option.healing > 0 and target.is.dying, then: 10}
          # A late bonus, or a spell that is beneath its caster, is no reason to hang back.
          trifle:
            if: >-
              option.expected_damage + option.control + option.healing
              + option.support * (round <= 2) < 0.5 + self.hit_dice / 4
            then: -12
          thrift: {value: option.spell_level + 16 * option.cost, weight: -0.5}
          time: *time
          spare_allies: {value: params.cares_for_allies * option.friendly_harm, weight: -4}
          let_sleep: *let_sleep
          let_lie: *let_lie
          let_be: *let_be
          cramped: *cramped
          openings: *openings
          range: *range
          walks_in:
            if: not self.wields.melee and option.nearest_enemy < min(self.nearest_enemy, 20)
            then: -20
      use_special:
        except: gaze
        # What takes no action, such as a rage, waits until a foe is within a charge.
        requires: >-
          not option.redundant
          and (option.is_free and (self.nearest_enemy <= 2 * self.speed + 5 or not target.is_self)
          or not option.is_free and (option.healing <= 0 or target.hp_fraction < 50%))
        base: 20
        inputs:
          <<: *powers
          free: {if: option.is_free, then: 100}
      use_item:
        except: healing
        requires: *worthwhile
        base: 17
        inputs:
          <<: *powers
          busy: {if: option.support > 0 and self.threatened_by > 0 and not target.is.helpless, then: -25}
      drink_potion:
        do: use_item
        using: healing
        requires: target.is_ally and target.hp_fraction < 50%
        base: 33
        inputs:
          hurt: {if: target.hp_fraction < 25%, then: 5}
          healed: {value: option.healing, weight: 1}
          openings: *openings

      concentrate:
        requires: option.control > 0
        base: 20
        inputs: {control: {value: option.control, weight: 4}}

      # Whoever can do harm from where no enemy can strike back goes there first, and a burrower that can reach nobody hides.
      take_off:
        do: fly
        requires: >-
          not self.out_of_reach and option.out_of_reach and enemies.standing > 0
          and (option.height > 0 and self.range >= option.nearest_enemy or option.height < 0 and enemies.out_of_reach)
        base: 90
        inputs:
          openings: {value: option.incoming_damage, weight: -10}
          stays_near: {value: option.feet_moved, weight: -0.01}
      break_away:
        do: move
        requires: (self.feat.spring_attack or self.feat.flyby_attack) and turn.move_left > 0 and not option.provokes
        inputs:
          room: {value: "min(option.nearest_enemy, self.speed / 2) - self.nearest_enemy", weight: 1}

      # In a hold, whoever cannot do much harm there wants out.
      crush:
        do: grapple
        using: crush
        base: 20
        inputs:
          damage: *damage
          riders: *riders
      escape:
        base: 24
        inputs:
          caster: {if: self.is_caster, then: 10}
          long_odds: {if: option.success_chance < 15% and (self.is_swallowed or not self.is.grappling), then: -22}

      pick_up:
        requires: not (self.wields.melee or self.wields.ranged)
        base: 22
      run:
        requires: self.nearest_enemy > 120 and not self.is_fleeing
        base: 11
        inputs: {nearest: &nearer {value: "min(target.distance, 900)", weight: -0.005}}
      approach:
        # Archers and casters who have had their shot stay where they are.
        requires: >-
          not self.is_fleeing and (turn.standard_left
          or self.wields.melee and not self.is_caster and not (self.out_of_reach and self.range > 0))
          and (self.wields.melee or not self.is_caster or enemies.standing > 0 and not (self.loses_by_attacking or self.in_fog))
        base: 10
        inputs:
          nearest: *nearer
          cramped: *cramped
          futile: {if: enemies.standing > 0 and not target.can_be_hurt, then: -20}
          # It stops short of a swordsman whom it could reach but not strike, and lets him come.
          wait:
            if: >-
              (action.rounds_since_used == 0 or not turn.standard_left)
              and self.nearest_enemy <= self.speed + 5 and (target.wields.melee or option.threatened_by > 0)
            then: -20
          # It gives an opening only if it may get a blow in for it.
          opening:
            value: option.provokes * (1 + 9 * (action.rounds_since_used == 0 or not turn.standard_left))
            weight: -2

      # With nothing better to do.
      stabilize: {base: 4, requires: self.int >= 8 and self.wis >= 10 and not option.provokes}
      improvise:
        do: attack
        requires: not option.provokes and option.expected_damage > 0 and not self.loses_by_attacking
        base: 3
        inputs:
          damage: {value: "min(option.expected_damage, 20)", weight: 0.1}
      punch:
        do: attack
        using: unarmed_strike
        requires: not self.wields.melee and option.expected_damage > 0 and not self.loses_by_attacking
        base: 2
      total_defense: {base: 1, requires: self.threatened_by > 0}

  dragon:
    extends: average
    description: Breathes where it catches most, and otherwise makes full attacks.
    actions:
      breathe:
        do: use_special
        using: breath
        requires: not option.redundant
        rank: 1
        base: 100
        inputs:
          caught: {value: option.enemies_hit, weight: 100}
          spare_allies: {value: params.cares_for_allies * option.allies_harmed, weight: -150}
          damage: {value: option.expected_damage, weight: 0.1}
          openings: {value: option.incoming_damage, weight: -1}
      # It breathes from out of reach, unless a foe is upon it already.
      take_off: {rank: 1, base: 1000, inputs: {too_late: {if: self.nearest_enemy <= 10, then: -1000}}}
      flee: {rank: 2}
      stand_up: {rank: 2, requires: null}
      use_special: {except: [gaze, breath]}
      trip: null
      grapple: null
      sunder: null

  berserker:
    extends: average
    description: Charges whenever it can, heeds no openings, and never stops for a potion.
    actions:
      attack: {inputs: {openings: null}}
      shoot: {inputs: {openings: null, range: null}}
      charge: {base: 30, inputs: {openings: null}}
      drink_potion: null
      use_item: null
    reactions:
      avert_eyes: null
      stand_ground: {base: 1}

  coward:
    extends: average
    description: Gives no openings, and runs once it is down to half its hit points.
    actions:
      attack: {inputs: {openings: {weight: -10}}}
      shoot: {inputs: {openings: {weight: -10}}}
      charge: null
      flee:
        inputs:
          hurt: {if: self.hp_fraction <= 50%, then: 100}

  skirmisher:
    extends: average
    description: Shoots or throws for as long as it can, and backs away rather than be surrounded.
    actions:
      attack:
        inputs:
          crowded: &crowded {value: option.threatened_by, weight: -2}
      shoot:
        requires: not option.is_futile
        base: 26
        inputs:
          crowded: *crowded
          drops_weapon: {then: -5}
      charge: null
      back_away:
        do: move
        requires: not turn.standard_left and self.nearest_enemy <= 30 and not option.provokes
        inputs:
          room: {value: "min(option.nearest_enemy, 45) - self.nearest_enemy", weight: 1.5}

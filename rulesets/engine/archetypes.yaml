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
        requires: option.incoming_damage <= 0.4 * self.hp or self.is_fleeing
        base: 400
      flee:
        inputs:
          afraid: {if: self.is_fleeing, then: 300}
          # It leaves if its side is being shot at and cannot answer.
          cannot_answer:
            if: enemies.out_of_reach and self.range + allies.might_at_range == 0 and enemies.might_at_range > 0 and self.danger > 0
            then: 13
          last_and_disabled: {if: &spent self.is.disabled and self.hp == 0 and allies.standing == 0 and not self.ready.healing, then: 300}
      # Alone and disabled, any effort would leave it bleeding with nobody to help.
      lie_low: {do: end_turn, requires: *spent, base: 290}
      keep_out_of_harm:
        do: move
        requires: (enemies.out_of_reach and self.range == 0 or enemies.invulnerable) and self.danger > 0
        inputs:
          safe: {if: option.danger == 0, then: 15}
          room: {value: "enemies.invulnerable * (min(option.nearest_enemy, 60) - self.nearest_enemy)", weight: 0.2}

      attack:
        using: melee
        requires: not option.is_futile
        base: 20
        styles: [plain, power_attack]
        inputs: &blows
          damage: &damage {value: option.expected_damage, weight: 2}
          riders: &riders {value: option.control, weight: 2}
          kill: &kill {value: option.kill_chance * (4 + target.hit_dice), weight: 2}
          # The share of a foe that it cuts down, times the damage that this foe deals in a round.
          threat_removed: &threat {value: "min(option.expected_damage / max(target.hp, 1), 1) * target.might", weight: 3}
          focus: &focus {value: 1 - target.hp_fraction, weight: 3}
          spoils_a_spell: &spoils {value: "target.is_casting * min(option.expected_damage, 10)", weight: 6}
          flank: {if: option.flanks, then: 1}
          cramped: &cramped {if: option.squeezes or option.snared, then: -4}
          let_sleep: &let_sleep {if: target.is.asleep, then: -12}
          let_be: &let_be {if: target.is_controlled, then: -15}
          # One who is down and regenerating can wait, unless it is about to get up.
          let_lie: &let_lie {if: target.rises_in > 1, then: -16}
          openings: &openings {value: option.incoming_damage, weight: -4}
          time: &time {value: "min(option.attacks_lost, 7)", weight: -2}
          # Nobody drops a weapon lightly, still less a bow, and least of all for a knife in a grapple.
          drops_weapon: {value: option.drops_weapon * (1 + self.wields.ranged + 19 * (self.is.grappling and not self.is_swallowed)), weight: -4}
      shoot:
        do: attack
        using: ranged
        # A swordsman throws only while the foe is too far off to charge or is casting, or one of them is out of reach.
        requires: >-
          (not self.wields.melee or self.wields.ranged or self.nearest_enemy > 2 * self.speed
          or enemies.out_of_reach or self.out_of_reach or target.is_casting)
          and not option.is_futile and not (turn.must_keep_flying and not turn.standard_left and turn.actions_left > 0)
        base: 20
        inputs:
          damage: *damage
          kill: *kill
          threat_removed: *threat
          focus: *focus
          spoils_a_spell: *spoils
          openings: *openings
          riders: *riders
          time: *time
          # It lays its sword down for a good bow, while there is time to take it up again.
          drops_weapon:
            if: >-
              option.drops_weapon and not enemies.out_of_reach and (self.charged_by > 0 or self.is_caster or self.sneak_attack > 0
              or self.might_at_range < 0.4 * self.might_in_melee)
            then: -50
          let_be: *let_be
          let_sleep: *let_sleep
          left_to_ally: &left_to_ally {if: target.is.asleep and allies.standing > 0 and enemies.active == 0 and option.kill_chance < 50% and not target.is_ally, then: -90}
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
        inputs:
          <<: *blows
          far_ahead:
            if: round <= 2 and allies.standing > 0 and target.engaged_by + option.allies_near == 0 and option.danger > self.hp / 3
            then: -90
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
          threat_removed: *threat
          focus: *focus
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
          ruin: {value: option.control, weight: 5}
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
        # It spends nothing to no effect, or on a scratch. One who is disabled would fall from the strain of a ward.
        requires: &worthwhile >-
          not option.redundant and (option.healing <= 0 or target.hp_fraction < 50%)
          and (not self.is.disabled or option.healing > 0 or option.support == 0 and allies.standing > 0)
        base: 20
        inputs: &powers
          damage: *damage
          kill: *kill
          threat_removed: {<<: *threat, weight: 1.5}
          spoils_a_spell: *spoils
          # What fire and acid do, no regeneration undoes.
          burn:
            if: target.rises_in > 0 and option.expected_damage > 0 and (option.using.fire or option.using.acid)
            then: 16
          # Hindering a foe or helping a friend pays off over the rounds that follow.
          control: {value: option.control, weight: 3}
          # A bonus is worth most before the blows begin, unless it would run out while the foe comes.
          support:
            value: option.support * (1 + (round <= 2)) * min(max(option.lasts - self.nearest_enemy / 50, 0) / max(min(option.lasts, 4), 1), 1)
            weight: 2.5
          more_foes: {value: "max(option.enemies_hit - 1, 0)", weight: 8}
          healing: {value: option.healing, weight: 4.5}
          bleeding: {if: option.healing > 0 and target.is.dying, then: 10}
          near_death: &near_death {value: (option.healing > 0 and target.is.dying) * target.hp, weight: -3}
          # Cures, wards and holds can be traded for ever. Only damage ends a fight that drags on.
          in_vain: &in_vain {value: "max(round - 55, 0) * (option.expected_damage == 0 and not target.is.dying)", weight: -5}
          # A spell that is beneath its caster is no reason to hang back.
          trifle: {if: option.expected_damage + option.control + option.healing + option.support < 0.5 + self.hit_dice / 4, then: -12}
          thrift: {value: option.spell_level + 16 * option.cost, weight: -0.5}
          time: *time
          spare_allies: {value: params.cares_for_allies * option.friendly_harm, weight: -6}
          let_sleep: *let_sleep
          left_to_ally: *left_to_ally
          let_lie: *let_lie
          let_be: *let_be
          cramped: *cramped
          openings: *openings
          range: *range
          danger_there: {value: (self.might_at_range > self.might_in_melee) * option.danger, weight: -0.1}
          walks_in:
            if: not self.wields.melee and option.nearest_enemy < min(self.nearest_enemy, 20)
            then: -20
      use_special:
        except: gaze
        # What takes no action, such as a rage, waits until a foe is within a charge.
        requires: >-
          not option.redundant
          and (option.is_free and (self.nearest_enemy <= 2 * self.speed + 5 or not target.is_self)
          or not option.is_free and (option.healing <= 0 or target.hp_fraction < 50%)
          and (not self.is.disabled or option.healing > 0 or option.support == 0))
        base: 20
        inputs:
          <<: *powers
          free: {if: option.is_free, then: 100}
      use_item:
        except: healing
        requires: *worthwhile
        base: 20
        inputs:
          <<: *powers
          busy: {if: option.support > 0 and self.threatened_by > 0 and not target.is.helpless, then: -25}
      drink_potion:
        do: use_item
        using: healing
        requires: target.is_ally and target.hp_fraction < 50%
        base: 48
        inputs:
          hurt: {if: target.hp_fraction < 25%, then: 5}
          healed: {value: option.healing, weight: 1}
          near_death: *near_death
          ends_strain: {if: self.is.disabled and target.is_self, then: 100}
          in_vain: *in_vain
          openings: *openings

      concentrate:
        requires: option.control > 0
        base: 20
        inputs: {control: {value: option.control, weight: 3}}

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
          # One who is only stuck does what it can from there first.
          only_stuck: {if: not (self.is.grappling or self.is_swallowed), then: -12}
          caster: {if: self.is_caster, then: 10}
          long_odds: {if: option.success_chance < 15% and (self.is_swallowed or not self.is.grappling), then: -21}

      pick_up:
        # With a weapon in hand, it stoops for another if it has a moment to spare, or will need a sword.
        requires: >-
          not (self.wields.melee or self.wields.ranged) or not option.provokes
          and (option.feet_moved == 0 and not turn.standard_left or option.using.melee and self.charged_by > 0)
        base: 22
        inputs: {in_time: {if: option.using.melee and self.might_in_melee > self.might_at_range, then: 10}}

      # Whoever waits with a weapon ready strikes first.
      ready_blow:
        do: ready
        using: melee
        requires: >-
          self.wields.melee and self.threatened_by == 0 and (action.rounds_running < 3 or enemies.out_of_reach) and self.charged_by > 0
          and (turn.actions_left == 1 or allies.might_at_range >= 0.8 * enemies.might_at_range) and target.can_be_hurt
        base: 12
        inputs:
          nearest: &nearer {value: "min(target.distance, 900)", weight: -0.005}
          keeps_weapon: {if: option.drops_weapon and self.wields.melee, then: -20}
          damage: {value: "min(option.expected_damage, 50)", weight: 0.01}
          not_coming: {if: target.engaged_by > 0 or target.distance > 2 * target.speed + 10, then: -20}
          no_match: {if: target.might_in_melee < self.might_in_melee / 10, then: -20}
      # The side that shoots less has to hurry.
      run:
        requires: self.nearest_enemy > 120 and not self.is_fleeing and (allies.might_at_range < 0.8 * enemies.might_at_range or self.nearest_enemy > 240)
        base: 11
        inputs:
          nearest: *nearer
          too_far: {if: option.reached_by > 0 and target.might_in_melee > target.might_at_range, then: -20}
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
              and self.nearest_enemy <= self.speed + 5 and (target.engaged_by == 0 or turn.move_left > 0)
              and (target.wields.melee or option.threatened_by > 0)
            then: -20
          # It comes within a charge only with an action in hand.
          open_to_charge:
            if: >-
              turn.actions_left == 1 and turn.standard_left and self.wields.melee and self.threatened_by + target.engaged_by == 0
              and target.might_in_melee > target.might_at_range and option.charged_by > 0 and allies.might_at_range >= 0.8 * enemies.might_at_range
            then: -20
          # Every other round, the fastest lets the rest catch up.
          far_ahead:
            if: >-
              allies.standing > 0 and (action.rounds_since_used <= 1 or not turn.standard_left)
              and target.engaged_by + option.allies_near == 0 and option.charged_by > 0 and option.danger > self.hp / 3
            then: -20
          to_help: {if: target.engaged_by > 0, then: 3}
          shot_at: {if: enemies.out_of_reach and self.range == 0 and option.danger > self.danger, then: -20}
          # It gives an opening only if it may get a blow in for it.
          opening:
            value: option.provokes * (1 + 9 * (action.rounds_since_used == 0 or not turn.standard_left))
            weight: -2

      # With what is left of a turn.
      back_out_of_danger:
        do: move
        requires: not turn.standard_left and self.might_at_range > self.might_in_melee and self.danger > 0 and not option.provokes
        inputs:
          safer: {value: self.danger - option.danger}
          far: {value: option.feet_moved, weight: -0.05}
      shift_in_melee:
        do: move
        requires: not turn.standard_left and self.threatened_by > 0 and option.steps
        inputs:
          flank: {value: option.flanks - self.flanks, weight: 0.2}
          safer: {value: self.danger - option.danger, weight: 0.1}
          fewer_foes: {value: self.threatened_by - option.threatened_by, weight: 0.1}

      # With nothing better to do.
      stabilize:
        requires: self.int >= 8 and self.wis >= 10 and not option.provokes
        base: 4
        inputs:
          near_death: {value: target.is.dying * target.hp, weight: -2.5}
          wakes: {if: target.is.asleep, then: 20}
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

  tactician:
    extends: average
    description: Plays its best options out to the end of the fight before it chooses. It is sharp, and slow.
    look_ahead: {options: 10, rollouts: 100}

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
      charge: {base: 30, inputs: {openings: null, far_ahead: null}}
      approach: {inputs: {open_to_charge: null, far_ahead: null}}
      ready_blow: null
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

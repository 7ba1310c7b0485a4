curves:
  impatience: {points: [[1, 0], [3, 5], [6, 40]]}
  hump: {type: normal, slope: 1, exponent: 2, x_shift: 0.1, y_shift: 0}
archetypes:
  plain:
    actions:
      attack: {base: 20, inputs: {hurt: {value: 1 - target.hp_fraction, weight: 5}}}
      approach: {base: 10, commit: true, inputs: {near: {value: target.distance, weight: -0.01}}}
      total_defense: {base: 1}

  subtle:
    description: Uses every feature of scoring.
    extends: plain
    pick: {within: 10%}
    params: {nerve: 40%, is_bold: true}
    inputs:
      shaken: {value: self.hp_fraction < params.nerve, weight: 2}
    actions:
      total_defense: null
      attack:
        using: melee
        except: knife
        styles: [plain, defensive]
        pick: {top: 2}
        momentum: 1
        inputs:
          flank: {if: option.flanks and not option.provokes or params.is_bold, then: 3, else: -1}
          prey:
            combine: multiply
            compensate: true
            weight: 15
            inputs:
              near: {value: target.distance, normalize: {range: [40 ft, 5]}, curve: hump}
              weak: {value: target.hp, normalize: {max: target.max_hp}, curve: falling}
      cast:
        base: 5
        cooldown: 1
        pick: weighted
        normalize: {clamp: [0, 9]}
        curve: impatience
        inputs: {harm: {value: option.enemies_hit, weight: 0.1}}
      survive:
        rank: 1
        requires: self.hp_fraction < 10%
        pick: best
        inputs: {scared: {use: shaken, weight: 3}, best: {value: best_child}}
        actions:
          drink: {do: use_item, using: healing, requires: target.is_self, base: 3}
          flee: {base: 2}
    reactions:
      attack_of_opportunity: {base: 1, inputs: {fair: {if: target.is.prone, then: -1}}}
      counter_trip: {base: 1}
      counter_disarm: {base: 1}
      avert_eyes: {base: 1}
      shut_eyes: {base: 0}

  # The rest of the vocabulary: each verb, input, operator, aggregate, normalizer and curve.
  learned:
    extends: [plain, subtle]
    actions:
      trip: {base: 1}
      disarm: {base: 1}
      bull_rush: {base: 1}
      coup_de_grace: {base: 1}
      grapple: {base: 1}
      use_special: {base: 1}
      aid_another: {base: 1}
      stabilize: {base: 1}
      run: {base: 1}
      move: {base: 1}
      withdraw: {base: 1}
      pick_up: {base: 1}
      stand_up: {base: 1}
      escape: {base: 1}
      total_defense: {base: 1}
      end_turn: {base: 1}
      charge:
        styles: [power_attack, combat_expertise]
        combine: average
        inputs:
          everything:
            value: >
              round + allies.standing + enemies.standing + enemies.active + self.hp + self.max_hp +
              self.hp_fraction + self.str + self.dex + self.con + self.int + self.wis + self.cha +
              self.size + self.hit_dice + self.speed + self.ac + self.grapple + self.is.prone +
              self.tagged.healing + self.feat.follow_through + self.items.healing +
              self.wields.healing + self.ready.healing + self.is_caster + self.is_beaten +
              self.has_left + self.x + self.y + self.is_fleeing + self.nearest_enemy +
              self.threatened_by + target.distance + target.is_ally + target.is_self +
              target.is_last_target + target.damage_per_round + target.engaged_by +
              action.rounds_running + action.rounds_since_used + action.uses + turn.actions_left +
              turn.standard_left + score.attack + params.nerve + option.using.healing +
              option.provokes + option.incoming_damage + option.flanks + option.feet_moved +
              option.steps + option.squeezes + option.nearest_enemy + option.threatened_by +
              option.distance_from_fear + option.drops_weapon + option.defensively + option.is_free
              + option.hit_chance + option.success_chance + option.expected_damage +
              option.kill_chance + option.healing + option.control + option.support +
              option.friendly_harm + option.enemies_hit + option.allies_harmed +
              option.allies_helped + option.inflicts.prone + option.redundant + option.spell_level +
              option.uses_left
          operators:
            value: "min(1, 2) * max(3, 4) / abs(-5) - (1 <= 2) + (3 >= 4) + (5 == 6) + (self.size != large)"
          least:
            combine: min
            inputs:
              a: {value: round, normalize: clamp, curve: {type: linear}}
              b: {value: round, normalize: boolean, curve: {type: polynomial}}
          most:
            combine: max
            inputs:
              a: {value: round, normalize: {at_least: 2}, curve: {type: logistic}}
              b: {value: round, normalize: {at_most: 2}, curve: {type: logit}}
          less:
            combine: subtract
            inputs:
              a: {value: round, normalize: {in_range: [1, 2]}, curve: {type: sine}}
              b: {combine: divide, inputs: {a: {value: round}, b: {combine: add, inputs: {c: {value: 2}}}}}

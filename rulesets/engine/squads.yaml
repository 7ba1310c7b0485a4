# Archetypes for one part in a squad. With no `vip`, `door` or `minion`, they play much as `average` does.
# A `distance_to` is 10000 where there is no such marker or combatant.
archetypes:
  bodyguard:
    extends: average
    description: Keeps by whoever is tagged `vip`, stands between them and the enemy, and lets foes come.
    params: {leash: 10}
    inputs:
      # The feet by which an option takes it farther off than it is, and than its leash allows.
      strays:
        value: (allies.standing > 0) * max(option.distance_to.vip - max(self.distance_to.vip, params.leash), 0)
        weight: -10
      screens: {if: option.screens.vip, then: 2}
    actions:
      follow:
        requires: target.tagged.vip and not target.is_beaten and self.threatened_by == 0
        base: 14
        inputs: {screens: {use: screens}}
      step_in_front:
        do: move
        requires: option.screens.vip and not self.screens.vip and option.distance_to.vip <= 5 and not option.provokes
        base: 13
      stand_guard:
        do: ready
        using: melee
        requires: self.screens.vip and self.distance_to.vip <= params.leash and self.charged_by > 0 and not option.drops_weapon
        base: 12
      attack:
        inputs:
          strays: {use: strays}
          screens: {use: screens}
          at_the_vip: {if: target.distance_to.vip <= 5, then: 8}
      # Every action that could take it away has the leash.
      charge: &stays {inputs: {strays: {use: strays}}}
      approach: *stays
      run: *stays
      shoot: *stays
      trip: *stays
      grapple: *stays
      improvise: *stays

  pack:
    extends: average
    description: Gathers out of reach until enough of the pack can strike, and then all go in together.
    # It waits for `quorum` others, or all that are left, but not after round `patience`.
    params: {quorum: 3, patience: 5}
    actions:
      # The group wins over all else while it lasts, so whatever is not in it has to wait.
      # One that has stalked in this round goes on doing so until a packmate gives the signal.
      stalk:
        rank: 1
        requires: >-
          (allies.in_reach < min(params.quorum, allies.standing) or action.rounds_since_used == 0)
          and not signal.go_in and round <= params.patience
          and self.threatened_by == 0 and self.nearest_enemy <= 2 * self.speed + 5
          and self.wields.melee and not (self.is.prone or self.is_fleeing)
        actions:
          # A packmate that is in melee already is not left alone.
          rescue:
            do: attack
            using: melee
            requires: target.engaged_by > 0 and not option.drops_weapon
            signals: [go_in]
            base: 5
          # It falls in behind a packmate in the order, so that no foe acts between their blows.
          delay: {requires: target.is_ally and not target.is_beaten, base: 4}
          # One that is faster than its foes waits where it can charge and they cannot.
          back_off:
            do: move
            requires: >-
              self.charged_by > 0 and option.charged_by == 0
              and option.nearest_enemy <= 2 * self.speed and not option.provokes
            base: 3
            inputs: {stays_near: {value: option.nearest_enemy, weight: -0.005}}
          hold: {do: ready, using: melee, requires: not option.drops_weapon, base: 2}
          wait: {do: end_turn, base: 1}
      attack: &together
        signals: [go_in]
        inputs: {same_prey: {value: target.engaged_by, weight: 2}}
      charge: *together
      run: {inputs: {too_far: {if: option.charged_by > 0}}}

  healer:
    extends: average
    description: Stays behind its allies, and comes up only to heal them. It fights when it is reached or has no cure left.
    # It heals an ally who is below this share of its hit points.
    params: {heal_below: 60%}
    inputs:
      # While it has allies and cures, it goes no nearer to the enemy unless an ally is in between.
      leaves_cover:
        if: >-
          allies.standing > 0 and (self.ready.healing or self.items.healing > 0) and option.nearest_enemy < self.nearest_enemy
          and (option.threatened_by > 0 or not option.screened)
        then: -60
    actions:
      heal: &heal
        do: cast
        requires: target.is_ally and option.healing > 0 and target.hp_fraction < params.heal_below
        base: 40
        inputs:
          healing: {value: option.healing, weight: 4.5}
          screened: {if: option.screened, then: 5}
          in_reach: {value: option.threatened_by, weight: -5}
          openings: {value: option.incoming_damage, weight: -4}
      heal_by_item: {<<: *heal, do: use_item}
      heal_by_special: {<<: *heal, do: use_special}
      get_behind:
        do: move
        requires: >-
          (self.ready.healing or self.items.healing > 0) and not self.screened and option.screened
          and option.threatened_by == 0 and option.nearest_ally <= 10 and not option.provokes
        base: 16
        inputs: {danger: {value: option.danger, weight: -0.01}}
      keep_up:
        do: follow
        requires: >-
          (self.ready.healing or self.items.healing > 0) and self.nearest_ally > 10
          and option.screened and not option.provokes
        base: 15
      attack: &behind {inputs: {leaves_cover: {use: leaves_cover}}}
      charge: *behind
      cast: *behind
      shoot: *behind
      run: *behind
      approach: *behind
      trip: *behind
      grapple: *behind
      improvise: *behind

  sentry:
    extends: average
    description: Holds the marker or combatant called `door` with a weapon readied, and is not drawn away.
    # After round `patience` it leaves its post to find the enemy.
    params: {patience: 8}
    inputs:
      leaves_post:
        value: (round <= params.patience) * max(option.distance_to.door - self.distance_to.door, 0)
        weight: -20
    actions:
      take_post:
        do: move
        requires: round <= params.patience and option.distance_to.door < self.distance_to.door and not option.provokes
        base: 60
        inputs: {nearer: {value: self.distance_to.door - option.distance_to.door, weight: 0.1}}
      stand_watch:
        do: ready
        using: melee
        cues: [coming]
        requires: round <= params.patience and self.distance_to.door <= 5 and self.wields.melee and not option.drops_weapon
        base: 15
      stay: {do: end_turn, requires: round <= params.patience and self.distance_to.door <= 5 and not turn.standard_left, base: 9}
      attack: &holds {inputs: {leaves_post: {use: leaves_post}}}
      charge: *holds
      shoot: *holds
      approach: *holds
      run: *holds
      trip: *holds
      grapple: *holds
      improvise: *holds
      cast: *holds
      use_item: *holds
      # It is written out, since a ruleset's own `average` may not have it.
      shift_in_melee:
        do: move
        requires: not turn.standard_left and self.threatened_by > 0 and option.steps
        inputs:
          flank: {value: option.flanks - self.flanks, weight: 0.2}
          leaves_post: {use: leaves_post}

  boss:
    extends: average
    description: Sends those tagged `minion` ahead, then strikes the foes that they hold, and at last fights in a fury.
    params: {patience: 4, fury_below: 30%}
    inputs:
      # The first phase: while it has minions, it goes for no foe that they have not reached.
      minions_first:
        if: >-
          self.distance_to.minion < 1000 and allies.standing > 0 and round <= params.patience
          and self.threatened_by + target.engaged_by == 0 and not signal.fury
        then: -90
    actions:
      hang_back:
        do: move
        requires: >-
          round <= params.patience and self.distance_to.minion < 1000 and not signal.fury
          and option.screened and not self.screened and option.distance_to.minion <= 15 and not option.provokes
        base: 14
        inputs: {danger: {value: option.danger, weight: -0.01}}
      attack: &phases
        inputs:
          minions_first: {use: minions_first}
          # The second phase: it strikes from where the fewest can strike back.
          surrounded: {value: (allies.standing > 0) * (option.threatened_by - self.threatened_by), weight: -4}
      charge: *phases
      approach: &waits {inputs: {minions_first: {use: minions_first}}}
      run: *waits
      trip: *waits
      grapple: *waits
      improvise: *waits
      # The last phase: badly hurt, or at a trigger's `fury`, it goes for the kill.
      lash_out:
        do: attack
        using: melee
        styles: [plain, power_attack]
        requires: (self.hp_fraction < params.fury_below or signal.fury or action.uses > 0) and not option.is_futile
        signals: [fury]
        base: 40
        inputs:
          damage: {value: option.expected_damage, weight: 2}
          kill: {value: option.kill_chance, weight: 30}
          openings: {value: option.incoming_damage, weight: -4}

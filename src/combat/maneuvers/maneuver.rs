//! Trips, disarms, grabs and overruns: attacks that do something other than damage.

use crate::combat::attack::{AttackGeometry, AttackNumbers, AttackResult, Attempt};
use crate::combat::commands::{Budget, CombatantId, Refusal, Strike, Style, Swing};
use crate::combat::health::contest_chance;
use crate::combat::state::{
    Act, BonusContext, Check, Combatant, Fight, Instrument, Provocation, Reaction, Referee, Sum,
};
use crate::grid::Space;
use crate::rules::{
    Ability, ConditionId, Contest, ContestKind, Effort, Grip, Maneuver, Stat, Switch, Tag,
    Technique, WeaponSlot,
};

impl<'a> Combatant<'a> {
    /// The weapon in hand if it suits the maneuver, or else bare hands.
    pub fn tool_for(&self, maneuver: Maneuver) -> WeaponSlot {
        let suits = |&slot: &WeaponSlot| match maneuver {
            Maneuver::Trip => self.weapon(slot).trips,
            Maneuver::Disarm | Maneuver::Sunder | Maneuver::Feint => {
                self.weapon(slot).reach.is_some()
            }
            Maneuver::Grapple | Maneuver::Overrun => false,
        };
        let natural = || {
            self.opportunity_weapon()
                .filter(|_| matches!(maneuver, Maneuver::Sunder | Maneuver::Feint))
        };
        self.wielded().filter(suits).or_else(natural).unwrap_or(self.creature.unarmed())
    }

    /// Whether trying a maneuver on `target` gives it an attack of opportunity.
    pub fn provokes_by(&self, maneuver: Maneuver) -> bool {
        match maneuver {
            Maneuver::Trip => {
                !self.has(Switch::ImprovedTrip)
                    && self.provokes_from_target(Strike::melee(self.tool_for(maneuver)))
            }
            Maneuver::Grapple => !self.has(Switch::ImprovedGrapple),
            Maneuver::Disarm => !self.has(Switch::ImprovedDisarm),
            Maneuver::Sunder => !self.has(Switch::ImprovedSunder),
            Maneuver::Overrun => true,
            Maneuver::Feint => false,
        }
    }

    /// The attack that a maneuver takes the place of: only base attack gives more than one.
    pub fn replaced_strike(&self) -> Strike {
        Strike::melee(self.tool_for(Maneuver::Disarm))
    }

    /// Whether the two have bodies that could take hold of each other.
    pub(in crate::combat) fn can_lay_hands_on(&self, other: &Combatant<'_>) -> bool {
        let bodiless = Switch::Incorporeal | Switch::Swarm | Switch::Untouchable;
        (self.stats.switches | other.stats.switches).is_disjoint(bodiless)
            && self.height.min(other.height) >= 0
    }

    /// Its side of a trip or an overrun, to which the bonuses to `stat` add.
    pub fn toppling_bonus(&self, stat: Stat, itemised: bool) -> Sum<'a> {
        let mut sum = self.ability_check(Ability::Str, Some(stat), itemised);
        sum.add("size", self.creature.size.bulk());
        sum
    }

    fn trip_defense(&self, itemised: bool) -> Sum<'a> {
        let better =
            [Ability::Dex, Ability::Str].into_iter().max_by_key(|&a| self.stats.modifiers[a]);
        let mut sum =
            self.ability_check(better.unwrap_or(Ability::Str), Some(Stat::Stability), itemised);
        sum.add("size", self.creature.size.bulk());
        sum
    }

    /// Its side of a disarm or a sundering, as `stat` says, made with `swing` against `other`.
    fn weapon_check(
        &self,
        (stat, swing): (Stat, Swing),
        other: &Combatant<'_>,
        attacking: bool,
        itemised: bool,
    ) -> Sum<'a> {
        let weapon = self.weapon(swing.strike.weapon);
        let mut sum = self.attack_bonus(swing, &BonusContext::default(), itemised);
        match weapon.grip {
            _ if weapon.reach.is_none() => sum.add("not a melee weapon", -4),
            Grip::TwoHanded => sum.add("two-handed", 4),
            _ if stat == Stat::Sunder && weapon.natural().is_some() => {}
            Grip::Light => sum.add("light weapon", -4),
            Grip::OneHanded => {}
        }
        sum.add("larger", (self.creature.size.bulk() - other.creature.size.bulk()).max(0));
        for bonus in weapon.bonuses.iter().filter(|bonus| bonus.stat == stat) {
            sum.add(&bonus.label, bonus.amount);
        }
        if attacking {
            self.add_bonuses(stat, &BonusContext::default(), &mut sum);
        }
        sum
    }

    /// The two sides of an opposed check that a power of its makes in place of its body.
    pub(in crate::combat) fn sides_of(
        &self,
        Contest { kind, bonus }: Contest,
        target: &Combatant<'a>,
        itemised: bool,
    ) -> [Sum<'a>; 2] {
        let (mut ours, bulk) = (Sum::new(itemised), self.creature.size.bulk());
        ours.add("base", bonus);
        ours.add(
            "size",
            match kind {
                ContestKind::Disarm => (bulk - target.creature.size.bulk()).max(0),
                ContestKind::Strength => 0,
                _ => bulk,
            },
        );
        let theirs = match kind {
            ContestKind::Trip => target.trip_defense(itemised),
            ContestKind::Grapple => target.grapple_defense(itemised),
            ContestKind::Disarm => {
                target.weapon_check((Stat::Disarm, target.held_swing()), self, false, itemised)
            }
            ContestKind::Strength => target.ability_check(Ability::Str, None, itemised),
            ContestKind::BullRush => target.toppling_bonus(Stat::Stability, itemised),
        };
        [ours, theirs]
    }

    fn held_swing(&self) -> Swing {
        self.swing(Strike::melee(self.wielded().unwrap_or(self.creature.unarmed())))
    }

    pub(super) fn is_too_big_for(&self, other: &Combatant<'_>) -> bool {
        self.creature.size.steps() > other.creature.size.steps() + 1
    }
}

impl<'a> Fight<'a> {
    /// Whether `me` could do this to `target` at all, wherever they stand.
    pub fn check_feasible(
        &self,
        maneuver: Maneuver,
        me: &Combatant<'a>,
        target: &Combatant<'a>,
    ) -> Result<(), Refusal> {
        let is_bodily = matches!(maneuver, Maneuver::Trip | Maneuver::Grapple | Maneuver::Overrun);
        let immunity = if maneuver == Maneuver::Grapple { Tag::GRAPPLE } else { Tag::TRIP };
        match maneuver {
            _ if is_bodily && target.is_too_big_for(me) => Err(Refusal::TooBig),
            _ if is_bodily && (target.is_immune(immunity) || !me.can_lay_hands_on(target)) => {
                Err(Refusal::WrongTarget)
            }
            Maneuver::Feint if target.stats.abilities[Ability::Int].is_none() => {
                Err(Refusal::WrongTarget)
            }
            Maneuver::Sunder if me.sunder_target(target).is_none() => Err(Refusal::NothingToSunder),
            Maneuver::Overrun if me.stats.speed == 0 => Err(Refusal::Immobile),
            _ if me.host.is_some() => Err(Refusal::Grappling),
            Maneuver::Trip | Maneuver::Overrun if target.is(ConditionId::PRONE) => {
                Err(Refusal::AlreadyProne)
            }
            Maneuver::Grapple if !target.standing => Err(Refusal::NoTarget),
            Maneuver::Grapple if !self.has_room_to_grapple(me, target) => {
                Err(Refusal::CrowdedGrapple)
            }
            Maneuver::Disarm if target.wielded().is_none() => Err(Refusal::NothingToDisarm),
            _ if !me.grapplers.is_empty() => Err(Refusal::Grappling),
            _ => Ok(()),
        }
    }

    pub fn check_maneuver(
        &self,
        maneuver: Maneuver,
        from: Space,
        target: CombatantId,
        budget: Budget,
    ) -> Result<Budget, Refusal> {
        let me = self.actor();
        let left = budget.spend(self.effort_of(maneuver))?;
        if !self.rules.constants.maneuvers.contains(&maneuver) {
            return Err(Refusal::NotInRules);
        }
        self.check_feasible(maneuver, me, self.other(target)?)?;
        if maneuver == Maneuver::Grapple && me.has(Switch::Immobile) {
            return Err(Refusal::Immobile);
        }
        self.check_strike(Strike::melee(me.tool_for(maneuver)), from, target)?;
        Ok(left)
    }

    /// Most take the place of a swing.
    pub fn effort_of(&self, maneuver: Maneuver) -> Effort {
        match maneuver {
            Maneuver::Feint if self.actor().has(Switch::ImprovedFeint) => Effort::Move,
            Maneuver::Feint | Maneuver::Overrun => Effort::Standard,
            Maneuver::Trip | Maneuver::Grapple | Maneuver::Disarm | Maneuver::Sunder => {
                self.maneuver_effort()
            }
        }
    }

    /// The swing that the actor's next maneuver takes the place of.
    pub fn replaced_swing(&self) -> Swing {
        let strike = self.actor().replaced_strike();
        let next = self.turn.swings.iter().find(|swing| swing.strike == strike);
        next.copied().unwrap_or(self.actor().swing(strike))
    }

    fn opening_touch(
        &self,
        maneuver: Maneuver,
        replaced: Swing,
        target: CombatantId,
    ) -> Option<Attempt> {
        let me = self.actor();
        let swing = Swing { strike: Strike::melee(me.tool_for(maneuver)), ..replaced };
        let joins = maneuver == Maneuver::Grapple && !self[target].grapplers.is_empty();
        let technique = (maneuver == Maneuver::Grapple).then_some(Technique::Grapple);
        (matches!(maneuver, Maneuver::Trip | Maneuver::Grapple) && !joins).then(|| Attempt {
            touch: true,
            technique,
            ..Attempt::new(me, swing, target)
        })
    }

    /// The two sides of a maneuver's opposed check.
    fn sides(
        &self,
        maneuver: Maneuver,
        me: CombatantId,
        swing: Swing,
        target: CombatantId,
        itemised: bool,
    ) -> [Sum<'a>; 2] {
        let (me, target) = (&self[me], &self[target]);
        match maneuver {
            Maneuver::Trip => {
                [me.toppling_bonus(Stat::Trip, itemised), target.trip_defense(itemised)]
            }
            Maneuver::Grapple => {
                [me.grapple_with(swing, itemised), target.grapple_defense(itemised)]
            }
            Maneuver::Disarm => [
                me.weapon_check((Stat::Disarm, swing), target, true, itemised),
                target.weapon_check((Stat::Disarm, target.held_swing()), me, false, itemised),
            ],
            Maneuver::Sunder => {
                let ours = Swing { strike: Strike::melee(me.tool_for(maneuver)), ..swing };
                let theirs = target.swing(Strike::melee(target.tool_for(maneuver)));
                [
                    me.weapon_check((Stat::Sunder, ours), target, true, itemised),
                    target.weapon_check((Stat::Sunder, theirs), me, false, itemised),
                ]
            }
            Maneuver::Overrun => {
                [me.toppling_bonus(Stat::Overrun, itemised), target.trip_defense(itemised)]
            }
            Maneuver::Feint => me.feint_sides(target, itemised),
        }
    }

    /// The chances that the actor's maneuver makes contact, and that it works.
    pub fn maneuver_odds(
        &self,
        maneuver: Maneuver,
        swing: Swing,
        geometry: AttackGeometry,
        target: CombatantId,
    ) -> (f64, f64) {
        let touch = self
            .opening_touch(maneuver, swing, target)
            .map(|touch| Attempt { geometry: Some(geometry), ..touch });
        let contact = touch.map_or(1.0, |touch| self.attack_numbers(&touch, false).hit_chance());
        let [mine, theirs] = self.sides(maneuver, self.turn.actor, swing, target, false);
        let contact =
            contact * self.chance_to_get_at(self.actor(), &self[target], Instrument::Nothing);
        (contact, contact * contest_chance(mine.total - theirs.total, false))
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn maneuver(&mut self, maneuver: Maneuver, target: CombatantId) {
        let me = self.turn.actor;
        let swing = match maneuver {
            Maneuver::Feint => return self.feint(target),
            Maneuver::Overrun => self.replaced_swing(),
            _ => self.take_swing(self[me].replaced_strike(), false, Style::Plain),
        };
        self.try_maneuver(maneuver, swing, target);
        self.end_attack(me, target);
    }

    fn try_maneuver(&mut self, maneuver: Maneuver, swing: Swing, target: CombatantId) {
        let me = self.turn.actor;
        let tool = self[me].weapon(self[me].tool_for(maneuver));
        let act =
            [Act::Trip, Act::Grapple, Act::Disarm, Act::Sunder, Act::Overrun][maneuver as usize];
        self.get_mut(me).last_target = Some(target);
        self.announce(me, act, None, Some(target));
        if !self.begins_attack(me, target, Instrument::Nothing) {
            return;
        }

        let provokes = self[me].provokes_by(maneuver);
        let damage =
            self.provoke(me, Provocation::Maneuvering, |enemy| provokes && enemy == target);
        let spoiled = damage > 0 && matches!(maneuver, Maneuver::Grapple | Maneuver::Disarm);
        if spoiled
            || !self[me].can_act()
            || !self[target].is_present()
            || self.check_feasible(maneuver, &self[me], &self[target]).is_err()
            || !self.gets_at(me, target, Instrument::Nothing)
        {
            return;
        }
        if let Some(touch) = self.opening_touch(maneuver, swing, target) {
            let numbers =
                AttackNumbers { threat: None, ..self.attack_numbers(&touch, self.detailed) };
            if self.roll_attack(&touch, numbers, &tool.name) == AttackResult::Miss {
                return;
            }
        }

        match (maneuver, self.resolve_maneuver(maneuver, me, swing, target, false)) {
            (Maneuver::Trip, true)
                if self[me].has(Switch::ImprovedTrip) && self.can_swing(swing.strike, target) =>
            {
                self.attack(swing, target, false);
            }
            (Maneuver::Trip | Maneuver::Overrun, false) => self.counter_trip(maneuver, target, me),
            (Maneuver::Overrun, true) => self.pass_over(target),
            (Maneuver::Grapple, true) => self.crush(me, target, Tag::GRAB),
            (Maneuver::Disarm, false) if !self[me].has(Switch::ImprovedDisarm) => {
                self.counter_disarm(target, me)
            }
            _ => {}
        }
    }

    /// Rolls a maneuver's opposed check, and applies it if `me` wins. Says whether it did.
    pub(in crate::combat) fn resolve_maneuver(
        &mut self,
        maneuver: Maneuver,
        me: CombatantId,
        swing: Swing,
        target: CombatantId,
        is_free: bool,
    ) -> bool {
        let check =
            [Check::Trip, Check::Grab, Check::Disarm, Check::Sunder, Check::Overrun, Check::Feint]
                [maneuver as usize];
        let [mine, theirs] = self.sides(maneuver, me, swing, target, self.detailed);
        let won = self.contest(check, (me, mine), (target, theirs)).is_some();
        match maneuver {
            _ if !won => {}
            Maneuver::Sunder => self.sunder(me, target),
            Maneuver::Feint => self.put_off_guard(me, target),
            Maneuver::Trip | Maneuver::Overrun => {
                self.impose(target, ConditionId::PRONE, None, Some(me))
            }
            Maneuver::Grapple => self.start_grapple(me, target, is_free),
            Maneuver::Disarm => self.drop_weapon(target),
        }
        won
    }

    /// Takes the actor to the far side of one whom it has knocked down, if there is room.
    fn pass_over(&mut self, target: CombatantId) {
        let (me, fallen) = (self.actor(), self[target].space);
        let (dx, dy) = me.space.heading(fallen);
        let mut onward =
            (1..=me.stats.speed).map(|squares| me.at.offset((dx * squares, dy * squares)));
        let beyond = onward.find(|&at| !Space::new(at, me.gait().span).overlaps(fallen));
        if let Some(beyond) =
            beyond.filter(|&at| self.fits(me, at) && self.has_line((me, me.space), (me, at.into())))
        {
            self.shift(self.turn.actor, beyond);
        }
    }

    /// One who tripped with a weapon lets go of it to stay on its feet.
    fn counter_trip(&mut self, maneuver: Maneuver, me: CombatantId, tripper: CombatantId) {
        let able = self[me].can_act() && !self[tripper].is(ConditionId::PRONE);
        if !able || !self.reacts(me, Reaction::CounterTrip, tripper) {
            return;
        }
        let (mine, theirs) = (
            self[me].toppling_bonus(Stat::Trip, self.detailed),
            self[tripper].trip_defense(self.detailed),
        );
        if self.contest(Check::Trip, (me, mine), (tripper, theirs)).is_none() {
            return;
        }
        if self[tripper].tool_for(maneuver) == self[tripper].creature.unarmed() {
            self.impose(tripper, ConditionId::PRONE, None, Some(me));
        } else {
            self.drop_weapon(tripper);
        }
    }

    fn counter_disarm(&mut self, me: CombatantId, other: CombatantId) {
        let swing = self[me].held_swing();
        let able = self[me].can_act() && self[me].weapon(swing.strike.weapon).reach.is_some();
        if able
            && self[other].wielded().is_some()
            && self.reacts(me, Reaction::CounterDisarm, other)
        {
            self.resolve_maneuver(Maneuver::Disarm, me, swing, other, true);
        }
    }
}

//! Trips, disarms and grabs: attacks that do something other than damage.

use crate::combat::attack::{AttackGeometry, AttackNumbers, AttackResult, Attempt};
use crate::combat::commands::{Budget, CombatantId, Refusal, Strike, Style, Swing};
use crate::combat::health::contest_chance;
use crate::combat::state::{
    Act, BonusContext, Check, Combatant, Fight, Provocation, Reaction, Referee, Sum,
};
use crate::grid::Space;
use crate::rules::{
    Ability, ConditionId, Grip, Maneuver, Stat, Switch, Technique, Trigger, WeaponSlot,
};

impl<'a> Combatant<'a> {
    /// The weapon in hand if it suits the maneuver, or else bare hands.
    pub fn tool_for(&self, maneuver: Maneuver) -> WeaponSlot {
        let suits = |&slot: &WeaponSlot| match maneuver {
            Maneuver::Trip => self.weapon(slot).trips,
            Maneuver::Disarm => self.weapon(slot).reach.is_some(),
            Maneuver::Grapple => false,
        };
        self.wielded().filter(suits).unwrap_or(self.creature.unarmed())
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
        }
    }

    /// The attack that a maneuver takes the place of: only base attack gives more than one.
    pub fn replaced_strike(&self) -> Strike {
        Strike::melee(self.tool_for(Maneuver::Disarm))
    }

    pub fn trip_bonus(&self, itemised: bool) -> Sum<'a> {
        let mut sum = self.ability_check(Ability::Str, Some(Stat::Trip), itemised);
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

    /// Its side of a disarm, made with `swing` against `other`.
    fn disarm_bonus(
        &self,
        swing: Swing,
        other: &Combatant<'_>,
        attacking: bool,
        itemised: bool,
    ) -> Sum<'a> {
        let weapon = self.weapon(swing.strike.weapon);
        let mut sum = self.attack_bonus(swing, &BonusContext::default(), itemised);
        match weapon.grip {
            _ if weapon.reach.is_none() => sum.add("not a melee weapon", -4),
            Grip::TwoHanded => sum.add("two-handed", 4),
            Grip::Light => sum.add("light weapon", -4),
            Grip::OneHanded => {}
        }
        sum.add("larger", (self.creature.size.bulk() - other.creature.size.bulk()).max(0));
        for bonus in weapon.bonuses.iter().filter(|bonus| bonus.stat == Stat::Disarm) {
            sum.add(&bonus.label, bonus.amount);
        }
        if attacking {
            self.add_bonuses(Stat::Disarm, &BonusContext::default(), &mut sum);
        }
        sum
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
        match maneuver {
            Maneuver::Trip | Maneuver::Grapple if target.is_too_big_for(me) => Err(Refusal::TooBig),
            Maneuver::Trip if target.is(ConditionId::PRONE) => Err(Refusal::AlreadyProne),
            Maneuver::Grapple if !target.standing || target.has(Switch::Helpless) => {
                Err(Refusal::NoTarget)
            }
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
        let left = budget.spend(self.maneuver_effort())?;
        self.check_feasible(maneuver, me, self.other(target)?)?;
        if maneuver == Maneuver::Grapple && me.has(Switch::Immobile) {
            return Err(Refusal::Immobile);
        }
        self.check_strike(Strike::melee(me.tool_for(maneuver)), from, target)?;
        Ok(left)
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
        (maneuver != Maneuver::Disarm && !joins).then(|| Attempt {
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
            Maneuver::Trip => [me.trip_bonus(itemised), target.trip_defense(itemised)],
            Maneuver::Grapple => [me.grapple_with(swing, itemised), target.grapple(itemised)],
            Maneuver::Disarm => [
                me.disarm_bonus(swing, target, true, itemised),
                target.disarm_bonus(target.held_swing(), me, false, itemised),
            ],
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
        (contact, contact * contest_chance(mine.total - theirs.total, false))
    }
}

impl Referee<'_, '_> {
    pub(in crate::combat) fn maneuver(&mut self, maneuver: Maneuver, target: CombatantId) {
        let me = self.turn.actor;
        let swing = self.take_swing(self[me].replaced_strike(), false, Style::Plain);
        let tool = self[me].weapon(self[me].tool_for(maneuver));
        let act = [Act::Trip, Act::Grapple, Act::Disarm][maneuver as usize];
        self.get_mut(me).last_target = Some(target);
        self.announce(me, act, None, Some(target));
        self.fire_trigger(me, Trigger::Attack, target);

        let provokes = self[me].provokes_by(maneuver);
        let damage =
            self.provoke(me, Provocation::Maneuvering, |enemy| provokes && enemy == target);
        let spoiled = damage > 0 && maneuver != Maneuver::Trip;
        if spoiled
            || !self[me].can_act()
            || !self[target].is_present()
            || self.check_feasible(maneuver, &self[me], &self[target]).is_err()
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
            (Maneuver::Trip, false) => self.counter_trip(target, me),
            (Maneuver::Grapple, true) => self.crush(me, target),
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
        let check = [Check::Trip, Check::Grab, Check::Disarm][maneuver as usize];
        let [mine, theirs] = self.sides(maneuver, me, swing, target, self.detailed);
        let won = self.contest(check, (me, mine), (target, theirs)).is_some();
        match maneuver {
            _ if !won => {}
            Maneuver::Trip => self.impose(target, ConditionId::PRONE, None, Some(me)),
            Maneuver::Grapple => self.start_grapple(me, target, is_free),
            Maneuver::Disarm => self.drop_weapon(target),
        }
        won
    }

    /// One who tripped with a weapon lets go of it to stay on its feet.
    fn counter_trip(&mut self, me: CombatantId, tripper: CombatantId) {
        let able = self[me].can_act() && !self[tripper].is(ConditionId::PRONE);
        if !able || !self.reacts(me, Reaction::CounterTrip, tripper) {
            return;
        }
        let (mine, theirs) =
            (self[me].trip_bonus(self.detailed), self[tripper].trip_defense(self.detailed));
        if self.contest(Check::Trip, (me, mine), (tripper, theirs)).is_none() {
            return;
        }
        if self[tripper].tool_for(Maneuver::Trip) == self[tripper].creature.unarmed() {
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

//! Things that stay on a combatant or on the ground, and their running out.

use super::effects::Casting;
use super::referee::{Referee, Sink};
use super::{Combatant, CombatantId, Event, Fight};
use crate::grid::{Corner, Shape};
use crate::rules::{Ability, ConditionId, Effect, Ending, Power, Switch, Traits};

/// The start of one turn. What lasts some rounds ends just before the same place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    round: i32,
    place: usize,
}

impl Moment {
    pub const NEVER: Moment = Moment { round: i32::MAX, place: 0 };

    /// So many rounds later, or with `None` never.
    pub fn after(self, rounds: Option<i32>) -> Moment {
        let round = rounds.and_then(|rounds| self.round.checked_add(rounds));
        round.map_or(Moment::NEVER, |round| Moment { round, ..self })
    }

    /// Whether it comes no later than in this round.
    pub(super) fn is_by(self, round: i32) -> bool {
        self.round <= round
    }
}

/// What something leaves on a combatant.
#[derive(Clone, Copy, Debug)]
pub enum Imprint<'a> {
    Condition(ConditionId),
    Traits(&'a Traits),
    /// Traits that end once they have prevented so much more damage.
    Ward(&'a Traits, i32),
    Penalty(Ability, i32),
    TemporaryHp(i32),
    /// A delayed effect, which happens when this runs out.
    Pending {
        /// How often it is still to happen.
        times: i32,
        /// If it hurts every round, by how much it last did.
        last_damage: i32,
    },
    /// It has faced a power that tries each creature only once.
    Faced,
    /// An ally's help with its next attack on `enemy`, or against that enemy's next attack.
    Aid {
        enemy: CombatantId,
        defend: bool,
    },
}

/// The power behind something that lasts.
#[derive(Clone, Copy, Debug)]
pub struct Cause<'a> {
    pub power: &'a Power,
    /// Which of the power's effects.
    pub index: usize,
    pub dc: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Lasting<'a> {
    pub imprint: Imprint<'a>,
    pub source: Option<CombatantId>,
    pub cause: Option<Cause<'a>>,
    pub until: Moment,
}

impl<'a> Lasting<'a> {
    pub fn effect(&self) -> Option<&'a Effect> {
        self.cause.map(|cause| &cause.power.effects[cause.index])
    }

    pub fn is_condition(&self, condition: ConditionId) -> bool {
        matches!(self.imprint, Imprint::Condition(own) if own == condition)
    }

    /// Whether it is in force, and not just a note of something past or to come.
    pub fn is_felt(&self) -> bool {
        !matches!(self.imprint, Imprint::Pending { .. } | Imprint::Faced)
    }

    /// Whether it comes from this spell or special, from whoever.
    pub(super) fn is_from(&self, power: &Power) -> bool {
        self.cause.is_some_and(|own| own.power.origin == power.origin)
    }

    /// Whether it is this effect of this spell or special, from whoever.
    pub fn comes_from(&self, power: &Power, index: usize) -> bool {
        self.is_felt() && self.is_from(power) && self.cause.is_some_and(|own| own.index == index)
    }

    pub(super) fn ends_on(&self, ending: Ending) -> bool {
        self.is_felt() && self.effect().is_some_and(|effect| effect.ends == Some(ending))
    }

    /// The name under which its coming and going is told, if no condition tells it.
    fn title(&self) -> Option<&'a str> {
        let told = matches!(
            self.imprint,
            Imprint::Traits(_) | Imprint::Ward(..) | Imprint::Penalty(..) | Imprint::TemporaryHp(_)
        );
        self.cause.filter(|_| told).map(|cause| cause.power.name.as_str())
    }
}

/// Ground that a power has made difficult.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone<'a> {
    pub name: &'a str,
    pub origin: Corner,
    pub shape: Shape,
    pub condition: Option<ConditionId>,
    pub until: Moment,
}

impl Combatant<'_> {
    pub fn temporary_hp(&self) -> i32 {
        let points = |lasting: &Lasting<'_>| match lasting.imprint {
            Imprint::TemporaryHp(points) => points,
            _ => 0,
        };
        self.lasting.iter().map(points).sum()
    }

    /// Whether it is down, afraid or unable to act, and will get over that by `last_round`.
    pub fn will_recover(&self, last_round: i32) -> bool {
        let wears_off = |lasting: &Lasting<'_>| {
            matches!(lasting.imprint, Imprint::Condition(condition) if !condition.is_posture())
                && lasting.until.is_by(last_round)
        };
        let is_hindered = self.has(Switch::Flees) || !self.can_act();
        self.in_fight && (!self.standing || (is_hindered && self.lasting.iter().any(wears_off)))
    }

    fn bears(&self, title: &str) -> bool {
        self.lasting.iter().any(|lasting| lasting.title() == Some(title))
    }
}

impl Fight<'_> {
    /// The present turn. Before the fight starts, that is the top of round 1.
    pub(super) fn now(&self) -> Moment {
        let started = self.round > 0 || self.combatants.iter().any(|one| one.has_acted);
        Moment { round: if started { self.round } else { 1 }, place: self.place }
    }

    pub(super) fn turn_start(&self) -> Moment {
        Moment { round: self.round, place: self.place }
    }

    /// Whether someone's wounds, a condition or a delayed effect will change things by `last_round`
    /// with nobody acting.
    pub fn is_unsettled(&self, last_round: i32) -> bool {
        let due = |lasting: &Lasting<'_>| {
            let matters = match lasting.imprint {
                Imprint::Condition(condition) => !condition.is_posture(),
                Imprint::Pending { .. } => true,
                _ => false,
            };
            matters && lasting.until.is_by(last_round)
        };
        self.present().any(|one| self.is_changing(one) || one.lasting.iter().any(due))
    }
}

impl<'a, S: Sink> Referee<'_, 'a, S> {
    /// Gives a condition for some rounds from now, or with `None` for good.
    pub fn impose(
        &mut self,
        who: CombatantId,
        condition: ConditionId,
        rounds: Option<i32>,
        source: Option<CombatantId>,
    ) {
        let until = self.now().after(rounds);
        self.attach(
            who,
            Lasting { imprint: Imprint::Condition(condition), source, cause: None, until },
        );
    }

    /// Leaves something on a combatant. A second casting does not add to the first: the longer
    /// time and the greater amount stand.
    pub(super) fn attach(&mut self, who: CombatantId, mut new: Lasting<'a>) {
        if new.is_condition(ConditionId::DEAD) {
            return self.slay(who);
        }
        if let Imprint::Condition(condition) = &mut new.imprint
            && let Some(worse) = self.rules.condition(*condition).worsens_to
            && self[who].is(*condition)
        {
            *condition = worse;
        }
        let announced = new.title().filter(|title| !self[who].bears(title));
        let lasting = &mut self.get_mut(who).lasting;
        let same = |old: &Lasting<'_>| new.cause.is_some_and(|c| old.comes_from(c.power, c.index));
        if let Some(index) = lasting.iter().position(same).filter(|_| new.is_felt()) {
            let old = lasting.remove(index);
            new.until = new.until.max(old.until);
            let level = |one: &Lasting<'_>| one.cause.map(|cause| cause.power.caster_level);
            let is_weaker = level(&new) < level(&old);
            match (&mut new.imprint, old.imprint) {
                (Imprint::Penalty(_, new), Imprint::Penalty(_, old))
                | (Imprint::Ward(_, new), Imprint::Ward(_, old))
                | (Imprint::TemporaryHp(new), Imprint::TemporaryHp(old)) => *new = old.max(*new),
                (Imprint::Traits(_), _) if is_weaker => new = Lasting { until: new.until, ..old },
                _ => {}
            }
        }
        lasting.push(new);
        self.next_expiry = self.next_expiry.min(new.until);
        if new.is_felt() {
            self.refresh(who);
        }
        if let Some(name) = announced {
            self.emit(Event::Effect { target: who, name, active: true });
        }
    }

    /// Ends whatever on a combatant is `over`.
    #[inline]
    pub(super) fn detach(&mut self, who: CombatantId, over: impl Fn(&Lasting<'a>) -> bool) {
        while let Some(index) = self[who].lasting.iter().position(&over) {
            self.end_lasting(who, index);
        }
    }

    #[inline(never)]
    fn end_lasting(&mut self, who: CombatantId, index: usize) {
        let ended = self.get_mut(who).lasting.remove(index);
        self.refresh(who);
        if let Some(name) = ended.title().filter(|title| !self[who].bears(title)) {
            self.emit(Event::Effect { target: who, name, active: false });
        }
    }

    pub(super) fn lay(&mut self, zone: Zone<'a>) {
        self.zones.push(zone);
        self.next_expiry = self.next_expiry.min(zone.until);
        self.tell_zone(zone, true);
    }

    fn tell_zone(&mut self, zone: Zone<'a>, active: bool) {
        let area = if S::DETAILED { self.map.area(zone.origin, zone.shape) } else { Vec::new() };
        self.emit(Event::Zone { name: zone.name, area, active });
        self.ids().for_each(|who| self.reassess(who));
    }

    /// Ends all that has run out, and sets off the delayed effects that are due.
    pub(super) fn expire(&mut self) {
        let now = self.turn_start();
        if now < self.next_expiry {
            return;
        }
        while let Some(index) = self.zones.iter().position(|zone| zone.until <= now) {
            let zone = self.zones.remove(index);
            self.tell_zone(zone, false);
        }
        self.ids().for_each(|who| self.expire_on(who));
        let on_combatants =
            self.combatants.iter().flat_map(|one| &one.lasting).map(|one| one.until);
        let ends = on_combatants.chain(self.zones.iter().map(|zone| zone.until));
        self.next_expiry = ends.min().unwrap_or(Moment::NEVER);
    }

    pub(super) fn expire_on(&mut self, who: CombatantId) {
        let now = self.turn_start();
        let pending = |one: &Lasting<'_>| matches!(one.imprint, Imprint::Pending { .. });
        self.detach(who, |one| one.until <= now && !pending(one));
        while let Some(index) = self[who].lasting.iter().position(|one| one.until <= now) {
            let due = self.get_mut(who).lasting.remove(index);
            if let (Imprint::Pending { times, .. }, Some(cause), Some(user)) =
                (due.imprint, due.cause, due.source)
            {
                self.recur(
                    &mut Casting::with_dc(user, cause.power, cause.dc),
                    cause.index,
                    who,
                    times,
                );
            }
        }
    }

    /// Tries the new saves that effects allow. Says whether that took the turn.
    pub(super) fn struggle(&mut self, me: CombatantId) -> bool {
        let held = self[me].lasting.iter().find(|one| one.ends_on(Ending::Save));
        let Some(Cause { power, dc, .. }) = held.and_then(|one| one.cause) else { return false };
        let Some(throw) = power.save.filter(|_| self[me].standing) else { return false };
        let bonus = self[me].save(throw.save, &power.tags, S::DETAILED);
        if self.roll_save(me, throw.save, &power.name, bonus, dc) {
            self.detach(me, |one| one.ends_on(Ending::Save) && one.is_from(power));
        }
        true
    }
}

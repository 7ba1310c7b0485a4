//! Auras and gazes, which work on whoever is near.

use super::triggers::Triggered;
use crate::combat::commands::{CombatantId, Subjects};
use crate::combat::movement::Sight;
use crate::combat::state::{Chance, Combatant, Fight, Instrument, Occasion, Reaction, Referee};
use crate::grid::{Space, Square};
use crate::rules::{Affects, ConditionId, Power, Switch, Trigger};

/// The percentage of gazes that someone who averts their eyes avoids.
const AVERTED: i32 = 50;

impl Power {
    /// Whether it is faced as soon as a creature is in its area, and not only when a turn starts there.
    fn is_met_at_once(&self) -> bool {
        self.once.is_some() && !self.is_gaze()
    }
}

impl Combatant<'_> {
    /// The chance that a gaze aimed at it finds its eyes.
    pub fn meets_gaze_chance(&self) -> f64 {
        match self.has(Switch::Blind) || self.is(ConditionId::UNCONSCIOUS) {
            true => 0.0,
            false if self.is(ConditionId::AVERTING_EYES) => f64::from(100 - AVERTED) / 100.0,
            false => 1.0,
        }
    }
}

impl<'a> Fight<'a> {
    /// Whether `source`'s aura or gaze would try `subject` as they stand.
    fn is_exposed(&self, source: &Combatant<'a>, power: &Power, subject: &Combatant<'a>) -> bool {
        let (Affects::Aura(radius) | Affects::Gaze(radius)) = power.affects else { return false };
        source.standing
            && !source.is(ConditionId::UNCONSCIOUS)
            && !source.has(Switch::NoSpecials)
            && self.distance(source, source.space, subject) <= radius
            && self.tries(source, power, subject)
            && (power.through_walls || self.map.in_sight(source.space, subject.space))
            && if power.is_gaze() {
                !self.is_screened((source.space, source.height), (subject.space, subject.height))
            } else {
                power.through_walls || self.has_line_to(source, source.space, subject)
            }
            && (!power.needs_eyes()
                || subject.has(Switch::Blind)
                || self.sight((subject, subject.space), (source, source.space)) != Sight::Lost)
            && self.meets_requirement(
                source,
                power,
                &Occasion::with(Trigger::Nearby, subject.id, Instrument::Nothing),
            )
    }

    /// Those who have yet to face an aura of `source`'s that they are in. Given a `mover`, only those
    /// whom its move can have brought into it.
    fn newly_exposed(
        &self,
        source: &Combatant<'a>,
        power: &Power,
        mover: Option<CombatantId>,
    ) -> Subjects {
        let candidates = match mover.filter(|&mover| mover != source.id) {
            _ if !power.is_met_at_once() => &[],
            Some(mover) => std::slice::from_ref(&self[mover]),
            None => self.combatants(),
        };
        let exposed = candidates.iter().filter(|one| self.is_exposed(source, power, one));
        exposed.map(|one| (one.id, 1)).collect()
    }

    /// The triggers that a step to `to` would set off by bringing `mover` into their auras, each with its bearer.
    #[cold]
    pub(in crate::combat) fn barriers_to(
        &self,
        mover: &Combatant<'a>,
        to: Square,
    ) -> Vec<(CombatantId, Triggered<'a>)> {
        let of_bearer = |bearer: &Combatant<'a>| {
            let [now, then] = [mover.space, Space::new(to, mover.gait().span)]
                .map(|space| self.distance(mover, space, bearer));
            let is_entered = |one: &Triggered<'_>| matches!(one.power.affects, Affects::Aura(radius) if then <= radius && now > radius);
            Vec::from_iter(
                bearer
                    .triggered(Trigger::Approached)
                    .into_iter()
                    .filter(is_entered)
                    .map(|one| (bearer.id, one)),
            )
        };
        self.present().filter(|one| one.id != mover.id).flat_map(of_bearer).collect()
    }

    /// Whether the last step of `mover` has brought anyone into an aura.
    #[inline]
    pub fn has_entered_an_aura(&self, mover: CombatantId) -> bool {
        self.radiating.iter().map(|&source| &self[source]).any(|source| {
            let mut powers = source.powers_on(Trigger::Nearby).map(|slot| source.power(slot));
            powers.any(|power| !self.newly_exposed(source, power, Some(mover)).is_empty())
        })
    }
}

impl<'a> Referee<'_, 'a> {
    /// Lets each aura that is faced once try those who are newly in it.
    pub(in crate::combat) fn spread_auras(&mut self, mover: Option<CombatantId>) {
        for place in 0..self.radiating.len() {
            let user = self.radiating[place];
            for slot in self[user].powers_on(Trigger::Nearby) {
                let power = self[user].power(slot);
                let subjects = self.newly_exposed(&self[user], power, mover);
                let casting = self.begin_casting(user, power);
                self.deliver_to_each(casting, subjects);
            }
        }
    }

    /// Sets off the `barriers` that `mover` has come to. Says whether one of them keeps it out.
    pub(in crate::combat) fn is_kept_out(
        &mut self,
        mover: CombatantId,
        barriers: Vec<(CombatantId, Triggered<'a>)>,
    ) -> bool {
        barriers.into_iter().any(|(bearer, barrier)| {
            let occasion = Occasion::with(Trigger::Approached, mover, Instrument::Nothing);
            let casting = self.casting_of(bearer, barrier, &occasion);
            self[mover].has_faced(bearer, barrier.power).unwrap_or_else(|| {
                self.goes_off(&self[bearer], barrier.power, &occasion)
                    && self.deliver_to_each(casting, Subjects::from_slice(&[(mover, 1)]))
            })
        })
    }

    /// The gazes and auras that `me` meets as its turn starts.
    pub(in crate::combat) fn face_auras(&mut self, me: CombatantId) {
        if self.radiating.is_empty() {
            return;
        }
        self.spread_auras(None);
        for place in 0..self.radiating.len() {
            let user = self.radiating[place];
            for slot in self[user].powers_on(Trigger::Nearby) {
                let power = self[user].power(slot);
                if self.is_exposed(&self[user], power, &self[me]) {
                    if power.is_gaze() {
                        self.guard_eyes(me, user);
                    }
                    let casting = self.begin_casting(user, power);
                    self.deliver_to_each(casting, Subjects::from_slice(&[(me, 1)]));
                }
            }
        }
    }

    fn guard_eyes(&mut self, me: CombatantId, gazer: CombatantId) {
        let guarded = self[me].is(ConditionId::AVERTING_EYES) || self[me].has(Switch::Blind);
        if guarded || !self[me].can_act() {
            return;
        }
        if self[me].opposes(&self[gazer]) && self.reacts(me, Reaction::ShutEyes, gazer) {
            self.impose(me, ConditionId::EYES_SHUT, Some(1), None);
        } else if !self[me].opposes(&self[gazer]) || self.reacts(me, Reaction::AvertEyes, gazer) {
            self.impose(me, ConditionId::AVERTING_EYES, Some(1), None);
        }
    }

    /// Whether a gaze finds `who`'s eyes.
    pub(super) fn meets_gaze(&mut self, who: CombatantId) -> bool {
        self[who].meets_gaze_chance() > 0.0
            && !(self[who].is(ConditionId::AVERTING_EYES)
                && self.roll_chance(who, Chance::AvertGaze, AVERTED))
    }
}

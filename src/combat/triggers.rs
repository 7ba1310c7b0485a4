//! Powers that go off by themselves.

use super::effects::Casting;
use super::lasting::{Cause, Imprint, Lasting, Moment};
use super::referee::{Referee, Sink};
use super::{Aim, Chance, Combatant, CombatantId, Fight, Reaction, Subjects, Swing};
use crate::rules::{Affects, Change, ConditionId, Power, Switch, Trigger};

/// The percentage of gazes that someone who averts their eyes avoids.
const AVERTED: i32 = 50;

impl Combatant<'_> {
    fn has_faced(&self, user: CombatantId, power: &Power) -> bool {
        self.lasting.iter().any(|lasting| {
            matches!(lasting.imprint, Imprint::Faced)
                && lasting.source == Some(user)
                && lasting.cause.is_some_and(|cause| cause.power.origin == power.origin)
        })
    }

    /// Whether some effect of this spell or special is on it already.
    pub fn is_under(&self, power: &Power) -> bool {
        (0..power.effects.len())
            .any(|index| self.lasting.iter().any(|one| one.comes_from(power, index)))
    }

    /// The chance that a gaze aimed at it finds its eyes.
    pub(super) fn meets_gaze_chance(&self) -> f64 {
        match self.has(Switch::Blind) || self.is(ConditionId::UNCONSCIOUS) {
            true => 0.0,
            false if self.is(ConditionId::AVERTING_EYES) => f64::from(100 - AVERTED) / 100.0,
            false => 1.0,
        }
    }
}

impl<'a> Fight<'a> {
    /// Whether a power that works by itself would try `target` now.
    fn tries(&self, user: &Combatant<'a>, power: &Power, target: &Combatant<'a>) -> bool {
        target.id != user.id
            && target.standing
            && !target.has_faced(user.id, power)
            && self.effects_on(user, power, target).any(|(_, effect)| match effect.change {
                Change::Maneuver(maneuver) => self.check_feasible(maneuver, user, target).is_ok(),
                _ => true,
            })
    }
}

impl<'a, S: Sink> Referee<'_, 'a, S> {
    /// Sets off `user`'s powers with this trigger: an aura on all in it, any other on `target`. Says
    /// whether it has any.
    #[inline]
    pub(super) fn set_off(
        &mut self,
        user: CombatantId,
        trigger: Trigger,
        target: CombatantId,
    ) -> bool {
        let mut any = false;
        for power in self[user].creature.powers.iter().filter(|power| power.trigger == trigger) {
            self.let_loose(user, power, target);
            any = true;
        }
        any
    }

    #[inline(never)]
    fn let_loose(&mut self, user: CombatantId, power: &'a Power, target: CombatantId) {
        let aim =
            if matches!(power.affects, Affects::Aura(_)) { Aim::Unaimed } else { Aim::at(target) };
        let subjects = self.subjects(&self[user], power, self[user].space, &aim);
        self.afflict(Casting::new(&self[user], power), subjects);
    }

    /// Sets off what rides on a weapon's hit. If damage reduction has `stopped` the hit, only a drain
    /// of levels gets through.
    #[inline]
    pub(super) fn ride(
        &mut self,
        user: CombatantId,
        swing: Swing,
        target: CombatantId,
        stopped: bool,
    ) {
        let (creature, slot) = (self[user].creature, swing.strike.weapon);
        let riders = &creature.weapon(slot).on_hit;
        if riders.is_empty() {
            return;
        }
        let mut second = false;
        if user == self.turn.actor {
            second = self.turn.hits.iter().filter(|&&hit| hit == (slot, target)).count() == 1;
            self.turn.hits.push((slot, target));
        }
        for power in riders.iter().map(|&rider| creature.power(rider)) {
            let drains = power
                .effects
                .iter()
                .any(|effect| matches!(effect.change, Change::NegativeLevels(_)));
            if (power.trigger != Trigger::SecondHit || second) && (drains || !stopped) {
                let casting = Casting { swing: Some(swing), ..Casting::new(&self[user], power) };
                self.afflict(casting, Subjects::from_slice(&[(target, 1)]));
            }
        }
    }

    fn afflict(&mut self, mut casting: Casting<'a>, mut subjects: Subjects) {
        let Casting { user, power, dc, .. } = casting;
        subjects.retain(|&mut (id, _)| self.tries(&self[user], power, &self[id]));
        if !subjects.is_empty() {
            self.note_fighting(user);
            self.tell_use(user, power, &subjects, &Aim::Unaimed, false);
        }
        for (target, _) in subjects {
            if power.once {
                let cause = Some(Cause { power, index: 0, dc });
                self.attach(
                    target,
                    Lasting {
                        imprint: Imprint::Faced,
                        source: Some(user),
                        cause,
                        until: Moment::NEVER,
                    },
                );
            }
            self.deliver(&mut casting, target, 1);
        }
    }

    /// The gazes and auras that `me` meets as its turn starts.
    pub(super) fn face_auras(&mut self, me: CombatantId) {
        for place in 0..self.radiating.len() {
            let user = self.radiating[place];
            for power in
                self[user].creature.powers.iter().filter(|power| power.trigger == Trigger::Nearby)
            {
                let (Affects::Aura(radius) | Affects::Gaze(radius)) = power.affects else {
                    continue;
                };
                let (source, subject) = (&self[user], &self[me]);
                let exposed = source.standing
                    && !source.is(ConditionId::UNCONSCIOUS)
                    && self.map.distance(source.space, subject.space) <= radius
                    && self.map.in_sight(source.space, subject.space)
                    && self.tries(source, power, subject);
                if exposed {
                    if power.is_gaze() {
                        self.guard_eyes(me, user);
                    }
                    self.afflict(
                        Casting::new(&self[user], power),
                        Subjects::from_slice(&[(me, 1)]),
                    );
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

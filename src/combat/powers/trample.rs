//! Powers whose user moves straight over its subjects.

use crate::combat::attack::Attempt;
use crate::combat::commands::{Aim, CombatantId, Pace, Refusal, Strike, Subjects};
use crate::combat::state::{Combatant, Fight, Provocation, Reaction, Referee};
use crate::grid::{Path, Space, Square};
use crate::rules::{Change, ConditionId, Power, Switch};

impl<'a> Fight<'a> {
    /// Whether `power` lets `me` go over `other`.
    fn goes_over(&self, me: &Combatant<'a>, power: &Power, other: &Combatant<'a>) -> bool {
        other.grapplers.is_empty() && power.filter.admits(me, other, other.hit_dice_against(power))
    }

    pub(super) fn check_trample(
        &self,
        power: &Power,
        times: i32,
        to: Square,
    ) -> Result<(), Refusal> {
        let (me, mut cost) = (self.actor(), 0);
        if me.stats.speed == 0 {
            return Err(Refusal::Immobile);
        } else if me.is(ConditionId::PRONE) {
            return Err(Refusal::Prone);
        } else if to == me.at || !self.map.bounds().contains(to) {
            return Err(Refusal::WrongAim);
        }
        for (from, at) in std::iter::once(me.at).chain(me.at.line_to(to)).zip(me.at.line_to(to)) {
            let (step, space, _) =
                self.map.step(me.gait(), from, at).ok_or(Refusal::NoStraightPath)?;
            let stops = |other: &Combatant<'a>| {
                other.is_in_the_way()
                    && (other.opposes(me) || at == to)
                    && !self.goes_over(me, power, other)
            };
            if self.is_in_a_wall(me, space) || self.occupants(me, space).any(stops) {
                return Err(Refusal::NoStraightPath);
            }
            cost += step;
        }
        (self.squares_for(cost) <= times * me.stats.speed).then_some(()).ok_or(Refusal::TooFar)
    }

    /// Those whom `user` would wholly cover at some point on its way.
    pub(super) fn trampled(&self, user: &Combatant<'a>, power: &Power, to: Square) -> Subjects {
        self.trampled_along(user, power, user.at.line_to(to))
    }

    fn trampled_along(
        &self,
        user: &Combatant<'a>,
        power: &Power,
        path: impl Iterator<Item = Square> + Clone,
    ) -> Subjects {
        let passed = if power.has(|change| matches!(change, Change::Pin)) {
            path.clone().count().saturating_sub(1)
        } else {
            0
        };
        let is_covered = |one: &Combatant<'_>| {
            path.clone()
                .skip(passed)
                .any(|at| Space::new(at, user.gait().span).intersection(one.space) == one.space)
        };
        let under = self
            .present()
            .filter(|one| one.id != user.id && user.rise_to(one) == 0 && is_covered(one));
        under.filter(|one| self.goes_over(user, power, one)).map(|one| (one.id, 1)).collect()
    }
}

impl<'a> Referee<'_, 'a> {
    /// Lets `who` strike at the actor as that bears down on it. Says whether it did.
    fn stands_ground(&mut self, who: CombatantId, power: &'a Power) -> bool {
        let (me, one) = (self.turn.actor, &self[who]);
        let is_able = self[me].standing
            && !self[me].has(Switch::MovesSafely)
            && one.opposes(&self[me])
            && one.threat_bounds().is_some()
            && one.opportunities_left() > 0
            && self.rules.constants.opportunities.admit(true);
        let Some(weapon) = one.opportunity_weapon().filter(|_| is_able) else { return false };
        let attempt = Attempt::new(one, one.swing(Strike::melee(weapon)), me);
        let stands = self.reacts(who, Reaction::StandGround, me);
        if stands {
            self.get_mut(who).opportunities_taken += 1;
            self.swing_against(
                Attempt { from: self[me].space, opportunity: Some(Provocation::Moving), ..attempt },
                Some(power),
            );
            self.end_attack(who, me);
        }
        stands
    }

    /// Those in its way have either its save or an attack of opportunity. Any who are left under it are pushed aside.
    pub(super) fn trample(&mut self, power: &'a Power, to: Square) {
        let (me, from) = (self.turn.actor, self.actor().at);
        let (path, subjects) =
            (Path::from_iter(from.line_to(to)), self.trampled(&self[me], power, to));
        self.emit_use(me, power, &subjects, &Aim::Place(to), false);
        self.turn.passed.extend(subjects.iter().map(|&(id, _)| id));
        let standing_firm = Vec::from_iter(
            subjects.iter().map(|&(id, _)| id).filter(|&id| self.stands_ground(id, power)),
        );
        if !self[me].can_act() {
            return;
        }
        self.travel(&path, Pace::Walk);

        let walked = path.iter().position(|&at| at == self[me].at).map_or(0, |last| last + 1);
        let subjects = self.trampled_along(&self[me], power, path[..walked].iter().copied());
        let mut casting = self.begin_casting(me, power);
        for &(target, _) in &subjects {
            casting.is_unresisted = standing_firm.contains(&target);
            self.deliver(&mut casting, target, 1);
            self.end_attack(me, target);
        }
        let under = Vec::from_iter(self.occupants(&self[me], self[me].space).map(|one| one.id));
        under.into_iter().chain([me]).for_each(|one| self.make_room(one));
    }
}

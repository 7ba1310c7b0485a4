//! The options of maneuvers, holds and the coup de grace.

use smallvec::SmallVec;

use super::{Lister, Unavailable};
use crate::combat::{CombatantId, Command, Hold, Strike};
use crate::rules::{Effort, Maneuver, Tag};
use crate::tactics::forecast::{AttackOrigin, Choice, Forecast, Routine, Thing, planned_swings};
use crate::tactics::shortcuts::{ForecastBounds, GroupBound, OptionGroup, is_at_mercy};

/// More squares than any map has across.
const ANY_DISTANCE: i32 = 1 << 12;

type Targets = SmallVec<[CombatantId; 32]>;

impl Lister<'_, '_, '_> {
    pub(super) fn maneuvers(&mut self, maneuver: Maneuver) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let tool = Strike::melee(me.tool_for(maneuver));
        let thing =
            if maneuver == Maneuver::Grapple { Thing::Way(Tag::GRAB) } else { Thing::Weapon(tool) };
        if !self.admits(thing) {
            return Err(Unavailable::NothingToUse);
        }
        // One who is told why nothing can be done may be told so of any enemy, however far away.
        let (mut targets, range) =
            (Targets::new(), self.scorer.floor.map_or(ANY_DISTANCE, |_| me.range(tool)));
        let walks = self.context.leeway(true) > self.context.leeway(false);
        self.context.enemies_within(range, walks).for_each(|enemy| targets.push(enemy.id));
        let any = !targets.is_empty() && self.scorer.has_hope(Some(thing), &targets);
        for enemy in targets.iter().filter(|_| any).map(|&target| &fight[target]) {
            self.at_each_destination(
                (enemy.space, me.range(tool)),
                fight.maneuver_effort(),
                |from, left| fight.check_maneuver(maneuver, from, enemy.id, left),
                |destination| {
                    Choice::doing(destination, Command::Maneuver { maneuver, target: enemy.id })
                        .on(enemy.id)
                        .using(thing)
                },
            );
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    /// Weighs up a maneuver from any square, given a `sample` of it.
    pub(super) fn bound_of_maneuver(
        &mut self,
        sample: &Choice,
        (maneuver, target): (Maneuver, CombatantId),
    ) -> Option<GroupBound> {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let forecast_bounds =
            || ForecastBounds::up_to(me, Forecast::of(context, sample, AttackOrigin::Best(0)));
        let option_group = OptionGroup::new(sample.thing, sample.target.as_slice());
        let mut question =
            context.own_key().and((fight.replaced_swing(), context.best_geometry(target, false)));
        // A trip's forecast has the swings that it would replace.
        if maneuver == Maneuver::Trip {
            let routine =
                Routine::new(planned_swings(fight, me.replaced_strike(), sample.readying, false));
            if routine.is_mixed {
                return self.scorer.group_bound(option_group, &forecast_bounds);
            }
            question = question.and(routine.cache_key);
        }
        self.scorer.cached_bound(option_group, question, &forecast_bounds)
    }

    pub(super) fn holds(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for &target in me.grapplers.iter().filter(|&&other| fight[other].opposes(me)) {
            for (hold, way) in [(Hold::Crush, Tag::CRUSH), (Hold::Pin, Tag::PIN)] {
                let command = Command::Hold { hold, target };
                if self.admits(Thing::Way(way))
                    && self.unless_refused(fight.check(&command)).is_some()
                {
                    self.offer(
                        Choice::doing(self.context.here(), command)
                            .on(target)
                            .using(Thing::Way(way)),
                    );
                }
            }
        }
        Ok(())
    }

    pub(super) fn bull_rushes(&mut self) -> Result<(), Unavailable> {
        let fight = self.fight;
        for enemy in fight.enemies(self.me).filter(|enemy| enemy.is_standing()) {
            self.at_each_destination(
                (enemy.space, 1),
                Effort::Standard,
                |from, left| fight.check_bull_rush(from, enemy.id, left),
                |destination| {
                    Choice::doing(destination, Command::BullRush { target: enemy.id, follow: true })
                        .on(enemy.id)
                },
            );
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }

    pub(super) fn coups_de_grace(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for enemy in fight.combatants().iter().filter(|one| is_at_mercy(one, me)) {
            let is_near = |&(strike, _): &(Strike, bool)| {
                self.context.could_get_to(self.context.around(enemy.space, me.range(strike)), false)
            };
            let is_far = self.scorer.floor.is_some()
                && !self.scorer.specialized_action.repertoire.strikes.iter().any(is_near);
            if is_far || !self.scorer.has_hope(None, &[enemy.id]) {
                continue;
            }
            for strike in self.strikes() {
                let coup = Command::CoupDeGrace { strike, target: enemy.id };
                self.at_each_destination(
                    (enemy.space, me.range(strike)),
                    Effort::FullRound,
                    |from, left| fight.check_coup_de_grace(strike, from, enemy.id, left),
                    |destination| {
                        Choice::doing(destination, coup.clone())
                            .on(enemy.id)
                            .using(Thing::Weapon(strike))
                    },
                );
            }
        }
        self.pass(Unavailable::NobodyInReach);
        Ok(())
    }
}

//! The options of maneuvers, holds and the coup de grace.

use crate::grid::Square;
use smallvec::SmallVec;

use super::{OptionLister, Unavailable};
use crate::combat::{Combatant, CombatantId, Command, Hold, Readying, Strike, Swings};
use crate::rules::{Effort, Maneuver, Tag};
use crate::tactics::forecast::{Choice, Means, is_mixed, planned_swings};
use crate::tactics::shortcuts::{
    CacheableGroup, GroupBound, ManeuverGroup, OptionGroup, is_at_mercy,
};

/// More squares than any map has across.
const ANY_DISTANCE: i32 = 1 << 12;

type Targets = SmallVec<[CombatantId; 32]>;

impl OptionLister<'_, '_, '_> {
    pub(super) fn maneuvers(&mut self, maneuver: Maneuver) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        let tool = Strike::melee(me.tool_for(maneuver));
        let means = if maneuver == Maneuver::Grapple {
            Means::Mode(Tag::GRAB)
        } else {
            Means::Weapon(tool)
        };
        if maneuver == Maneuver::Sunder && fight.has_zones() && self.admits(Means::Mode(Tag::WALL))
        {
            self.breaches();
        }
        if !self.admits(means) {
            return Err(Unavailable::NothingToUse);
        }
        // One who is told why nothing can be done may be told so of any enemy, however far away.
        let (mut targets, range) =
            (Targets::new(), self.pruner.floor.map_or(ANY_DISTANCE, |_| me.range(tool)));
        let walks = self.context.movement_left(true) > self.context.movement_left(false);
        self.context.enemies_within(range, walks).for_each(|enemy| targets.push(enemy.id));
        let any = !targets.is_empty() && self.pruner.could_pick_any(Some(means), &targets);
        for &target in targets.iter().filter(|_| any) {
            let command = Command::Maneuver { maneuver, target };
            self.at_each_destination(
                (fight[target].space, me.range(tool)),
                fight.effort_of(maneuver),
                &|from, left| fight.check_maneuver(maneuver, from, target, left),
                Choice::doing(self.context.here(), command).on(target).using(means),
            );
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }

    /// Offers a blow at a wall, where every enemy is more than two rounds' walk farther for it.
    #[cold]
    fn breaches(&mut self) {
        let (fight, me) = (self.fight, self.me);
        let is_cut_off = |enemy: &Combatant<'_>| {
            let open = fight.map.distances(me.gait(), enemy.space, 1).by_route(me.at);
            let walled = fight.routes(me, enemy.space, 1).by_route(me.at);
            open.is_some_and(|open| walled.is_none_or(|walled| walled - open > 8 * me.stride()))
        };
        let remoteness = |&square: &Square| {
            let nearest =
                fight.enemies(me).map(|enemy| fight.map.distance(square.into(), enemy.space)).min();
            (fight.map.distance(square.into(), me.space), nearest, square.key())
        };
        let squares = fight
            .breakable_squares(me)
            .filter(|&square| fight.check(&Command::Breach(square)).is_ok());
        if let Some(square) =
            squares.min_by_key(remoteness).filter(|_| fight.enemies(me).all(is_cut_off))
        {
            self.offer(
                Choice::doing(self.context.here(), Command::Breach(square))
                    .using(Means::Mode(Tag::WALL)),
            );
        }
    }

    /// Bounds a maneuver from any square.
    pub(super) fn bound_of_maneuver(
        &mut self,
        maneuver: Maneuver,
        means: Means,
        target: CombatantId,
    ) -> Option<GroupBound> {
        let (fight, context) = (self.fight, self.context);
        let replaced = match maneuver {
            Maneuver::Trip => {
                planned_swings(fight, self.me.replaced_strike(), Readying::default(), false)
            }
            _ => Swings::new(),
        };
        let geometry = context.odds.best_geometry(fight, target, false);
        let options =
            ManeuverGroup { maneuver, swings: (fight.replaced_swing(), &replaced), geometry };
        if is_mixed(&replaced) {
            let group = OptionGroup::new(Some(means), std::slice::from_ref(&target));
            return self.pruner.bound(group, &|| options.forecast_bounds(context, target));
        }
        self.pruner.cached_bound((means, target, true), &options)
    }

    pub(super) fn holds(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for &target in me.grapplers.iter().filter(|&&other| fight[other].opposes(me)) {
            for (hold, way) in [(Hold::Crush, Tag::CRUSH), (Hold::Pin, Tag::PIN)] {
                let command = Command::Hold { hold, target };
                if self.admits(Means::Mode(way))
                    && self.unless_refused(fight.check(&command)).is_some()
                {
                    let choice = Choice::doing(self.context.here(), command).on(target);
                    self.offer(choice.using(Means::Mode(way)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn bull_rushes(&mut self) -> Result<(), Unavailable> {
        let fight = self.fight;
        for enemy in fight.enemies(self.me).filter(|enemy| enemy.is_standing()) {
            let rush = Command::BullRush { target: enemy.id, follow: true };
            let check = |from, left| fight.check_bull_rush(from, enemy.id, left);
            let choice = Choice::doing(self.context.here(), rush).on(enemy.id);
            self.at_each_destination((enemy.space, 1), Effort::Standard, &check, choice);
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }

    pub(super) fn coups_de_grace(&mut self) -> Result<(), Unavailable> {
        let (fight, me) = (self.fight, self.me);
        for enemy in fight.combatants().iter().filter(|one| is_at_mercy(one, me)) {
            let is_near = |&(strike, _): &(Strike, bool)| {
                self.context.could_get_to(self.context.around(enemy.space, me.range(strike)), false)
            };
            let is_far = self.pruner.floor.is_some()
                && !self.pruner.specialized.usable.strikes.iter().any(is_near);
            if is_far || !self.pruner.could_pick_any(None, &[enemy.id]) {
                continue;
            }
            for strike in self.strikes() {
                let coup = Command::CoupDeGrace { strike, target: enemy.id };
                let check = |from, left| fight.check_coup_de_grace(strike, from, enemy.id, left);
                let choice = Choice::doing(self.context.here(), coup).on(enemy.id);
                let (reach, choice) = (me.range(strike), choice.using(Means::Weapon(strike)));
                self.at_each_destination((enemy.space, reach), Effort::FullRound, &check, choice);
            }
        }
        self.note_reason(Unavailable::NobodyInReach);
        Ok(())
    }
}

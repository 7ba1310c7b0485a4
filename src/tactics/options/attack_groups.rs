//! Narrows the attacks with one weapon on one target down to those that are worth scoring.
//!
//! They are bounded together first, and then by style and by band of distance if they might be picked.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::OptionLister;
use super::group_queue::{GroupKind, QueuedGroup};
use crate::combat::{
    AttackGeometry, Attempt, Combatant, CombatantId, Command, Readying, Strike, Style, Swing,
};
use crate::grid::{Space, Square};
use crate::rules::ConditionId;
use crate::tactics::forecast::{
    AttackOrigin, Choice, Destination, Means, is_mixed, planned_swings,
};
use crate::tactics::shortcuts::{AttackGroup, ForecastBounds, GroupBound, OptionGroup, Spread};

/// An attack, but for its square and its style.
#[derive(Clone, Copy, Debug)]
pub(super) struct AttackPlan {
    strike: Strike,
    readying: Readying,
    target: CombatantId,
    squares: Squares,
}

/// Which of the squares in range an attack plan is made from.
#[derive(Clone, Copy, Debug)]
enum Squares {
    Any,
    /// Those that flank, or those that do not.
    Flanking(bool),
    /// Those from one distance to another.
    Band(i32, i32),
}

impl AttackPlan {
    pub fn new(strike: Strike, readying: Readying, target: CombatantId) -> AttackPlan {
        AttackPlan { strike, readying, target, squares: Squares::Any }
    }

    #[inline]
    pub fn from(self, destination: Destination, style: Style) -> Choice {
        let AttackPlan { strike, readying, target, .. } = self;
        let command = Some(Command::Attack { strike, target, full: true, style });
        let means = Some(Means::Weapon(strike));
        Choice { destination, means, target: Some(target), readying, command }
    }
}

impl<'a> OptionLister<'_, '_, 'a> {
    /// Whether the odds of an attack could rule any option out.
    pub(super) fn reads_odds(&self) -> bool {
        self.pruner.specialized.reads_forecast && self.pruner.floor.is_some()
    }

    /// Bounds the scores of an attack plan that starts a `routine`, in some `styles`.
    pub(super) fn enqueue_swings<'s>(
        &mut self,
        plan: AttackPlan,
        styles: &[Style],
        ways: [bool; 2],
        routine: &dyn Fn() -> &'s [Swing],
    ) {
        let (fight, me, AttackPlan { strike, target, .. }) = (self.fight, self.me, plan);
        if !self.reads_odds() {
            let group =
                OptionGroup::new(Some(Means::Weapon(strike)), std::slice::from_ref(&target));
            let Some(bound) = self.pruner.bound(group, &|| ForecastBounds::Unknown) else {
                return;
            };
            let enqueue = |&style| self.enqueue_ways(GroupKind::Swing(plan, style), bound, ways);
            return styles.iter().for_each(enqueue);
        }
        let (swings, charging) = (routine(), me.is(ConditionId::CHARGING));
        let mut geometry = self.best_geometry(plan, ways);
        let (spread, may_flank) = (self.spread(swings, &fight[target]), geometry.flanking);
        let splits = spread != Spread::Wide && may_flank;
        for flanking in [may_flank, false].into_iter().take(1 + usize::from(splits)) {
            geometry.flanking = flanking;
            let squares = if splits { Squares::Flanking(flanking) } else { Squares::Any };
            let plan = AttackPlan { squares, ..plan };
            let options = AttackGroup { swings, styles, geometry, spread, charging };
            match (self.bound_of_attacks(strike, target, &options), styles) {
                (None, _) => {}
                (Some(bound), &[style]) if !strike.ranged => {
                    self.enqueue_ways(GroupKind::Swing(plan, style), bound, ways);
                }
                (Some(bound), _) => self.enqueue(GroupKind::Swings(plan, ways), bound, !ways[0]),
            }
        }
    }

    /// Bounds the scores of each style of an attack plan that might be picked, and each band of distance of a shot.
    #[inline(never)]
    pub(super) fn split_swings(&mut self, plan: AttackPlan, ways: [bool; 2]) {
        let (fight, me, AttackPlan { strike, readying, target, squares }) =
            (self.fight, self.me, plan);
        let swings = &planned_swings(fight, strike, readying, !ways[0]);
        let (charging, mut geometry) =
            (me.is(ConditionId::CHARGING), self.best_geometry(plan, ways));
        let styles = match fight.swings_left().next() {
            Some(_) => SmallVec::from_slice(&[fight.style()]),
            None => self.styles(strike),
        };
        let enqueue = |lister: &mut Self, plan, (geometry, spread)| {
            for &style in &styles {
                let options = AttackGroup { swings, styles: &[style], geometry, spread, charging };
                if let Some(bound) = lister.bound_of_attacks(strike, target, &options) {
                    lister.enqueue_ways(GroupKind::Swing(plan, style), bound, ways);
                }
            }
        };
        if let Squares::Flanking(flanking) = squares {
            geometry.flanking = flanking;
        }
        if !strike.ranged || is_mixed(swings) {
            return enqueue(self, plan, (geometry, self.spread(swings, &fight[target])));
        }
        for (nearest, farthest) in
            self.context.bands((strike, me.range(strike)), &fight[target], ways[1])
        {
            let plan = AttackPlan { squares: Squares::Band(nearest, farthest), ..plan };
            enqueue(self, plan, (geometry.at(nearest), Spread::Cover));
        }
    }

    fn best_geometry(&self, plan: AttackPlan, ways: [bool; 2]) -> AttackGeometry {
        let AttackPlan { strike, target, .. } = plan;
        let origin =
            AttackOrigin::Best(if strike.ranged { self.context.movement_left(ways[1]) } else { 0 });
        origin.geometry(self.context, Attempt::new(self.me, self.me.swing(strike), target))
    }

    pub(super) fn bound_of_attacks(
        &mut self,
        strike: Strike,
        target: CombatantId,
        options: &AttackGroup<'_>,
    ) -> Option<GroupBound> {
        options.styles.first()?;
        if is_mixed(options.swings) {
            let group =
                OptionGroup::new(Some(Means::Weapon(strike)), std::slice::from_ref(&target));
            return self.pruner.bound(group, &|| ForecastBounds::Unknown);
        }
        self.pruner
            .cached_bound((Means::Weapon(strike), target, options.geometry.flanking), options)
    }

    /// Among the squares that flank, or among those that do not.
    fn spread(&self, swings: &[Swing], enemy: &Combatant<'a>) -> Spread {
        let me = self.me;
        let reach =
            |swing: &Swing| me.weapon(swing.strike.weapon).reach.filter(|_| !swing.strike.ranged);
        let first = swings.first().and_then(reach);
        let is_even = first.is_some() && swings[1..].iter().all(|swing| reach(swing) == first);
        let may_overlap = me.space.overlaps(enemy.space)
            || me.shares_squares()
            || me.rise_to(enemy) > 0
            || !enemy.is_in_the_way();
        if !is_even || me.stats.strikes_by_distance || !me.grapplers.is_empty() {
            Spread::Wide
        } else if first != Some((None, 1))
            || may_overlap
            || self.fight.map.has_walls_in(enemy.space.grown(me.gait().span))
        {
            Spread::Cover
        } else {
            Spread::None
        }
    }

    /// Offers an attack plan from each destination.
    #[inline(never)]
    pub(super) fn swings(&mut self, queued: &QueuedGroup, plan: AttackPlan, style: Style) {
        let (fight, me, context) = (self.fight, self.me, self.context);
        let AttackPlan { strike, target, squares, .. } = plan;
        let (enemy, mut range) = (&fight[target], me.range(strike));
        let mut partners = SmallVec::<[Space; 8]>::new();
        match squares {
            Squares::Any => {}
            Squares::Flanking(_) => fight.partners(me, enemy).for_each(|one| partners.push(one)),
            Squares::Band(_, farthest) => range = farthest,
        }
        let suits = |from: Space| match squares {
            Squares::Any => true,
            Squares::Flanking(flanking) => {
                flanking == partners.iter().any(|&partner| enemy.space.lies_between(from, partner))
            }
            Squares::Band(nearest, farthest) => {
                (nearest..=farthest).contains(&fight.map.distance(from, enemy.space))
            }
        };
        let is_open = |at: Square| {
            fight.map.space(me.gait(), at).is_some_and(|space| {
                context.could_get_to(at.into(), true) && suits(space) && fight.may_stop(me, space)
            })
        };
        // A look at the few squares around a foe may spare the flood.
        let area = context.around(enemy.space, range);
        if queued.walks && range == 1 && !area.squares().any(is_open) {
            return;
        }
        self.each_promising_destination(queued.bounds(), area, |lister, destination, known| {
            if suits(destination.space) && lister.can_swing(strike, &destination, target) {
                lister.offer_with(plan.from(destination, style), &OnceCell::new(), known);
            }
        });
    }
}

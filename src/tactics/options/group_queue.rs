//! The groups of options that have yet to be listed square by square. The most promising goes
//! first, since what it scores usually shows that the rest need not be.

use super::OptionLister;
use super::attack_groups::AttackPlan;
use super::catches::{CatchId, Catches, Sample};
use super::powers::Usage;
use crate::combat::{CombatantId, Strike, Style};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::tactics::forecast::Destination;
use crate::tactics::shortcuts::{GroupBound, GroupSquares, SquareBound};

/// What the options of a queued group do.
#[derive(Clone, Copy, Debug)]
pub(super) enum GroupKind {
    Swing(AttackPlan, Style),
    /// An attack plan in every style and from every distance, by a step or by a walk as the pair has each.
    Swings(AttackPlan, [bool; 2]),
    Charge(Strike, CombatantId),
    Approach(CombatantId),
    Use(Usage, CombatantId),
    /// A cone, line or aura, in every direction.
    Emanations(Usage),
    /// A burst or spread, at every corner.
    Blasts(Usage),
    /// A burst or spread, at the corners that have this catch.
    Blast(Usage, CombatantId, CatchId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct QueuedGroup {
    pub kind: GroupKind,
    pub bound: GroupBound,
    /// Whether its options all walk, or all stay or step.
    pub walks: bool,
    pub ceiling: f64,
    /// Whether that has yet to allow for what walking costs.
    is_rough: bool,
}

/// A destination in which an option might be picked.
type PromisingSquare = (Destination, Option<SquareBound>);

#[derive(Debug, Default)]
pub struct GroupQueue {
    groups: Vec<QueuedGroup>,
    pub(super) catches: Catches,
    pub(super) samples: Vec<Sample>,
    promising: Vec<PromisingSquare>,
}

impl GroupQueue {
    #[inline]
    pub(in crate::tactics) fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }
}

impl OptionLister<'_, '_, '_> {
    /// Puts a group on the queue, unless it could not be picked. A scorer that skips nothing scores it
    /// at once.
    pub(super) fn enqueue(&mut self, kind: GroupKind, bound: GroupBound, walks: bool) {
        self.enqueue_ways(kind, bound, [!walks, walks]);
    }

    /// Notes those of a group that stay or step, and those that walk, as far as `ways` has each.
    pub(super) fn enqueue_ways(&mut self, kind: GroupKind, bound: GroupBound, ways: [bool; 2]) {
        let Some(ceiling) = self.pruner.ceiling(bound, GroupSquares::Near) else { return };
        for walks in [false, true].into_iter().filter(|&walks| ways[usize::from(walks)]) {
            let queued = QueuedGroup { kind, bound, walks, ceiling, is_rough: walks };
            match self.pruner.floor {
                Some(_) => self.queue.groups.push(queued),
                None => self.expand(&queued),
            }
        }
    }

    /// Lists each queued group that might still be picked. Among equals, standing still comes first: what
    /// it scores may spare the flood of a walk.
    #[inline(never)]
    pub(super) fn work_through_queue(&mut self) {
        while let Some(queued) = self.best_group() {
            let floor = self.pruner.floor;
            self.expand(&queued);
            if self.pruner.floor > floor {
                self.queue.groups.retain(|queued| Some(queued.ceiling) >= self.pruner.floor);
            }
        }
        self.queue.groups.clear();
    }

    fn best_group(&mut self) -> Option<QueuedGroup> {
        let (groups, floor) = (&mut self.queue.groups, self.pruner.floor?);
        loop {
            let (mut best, mut promise) = (None, (floor, false));
            for (index, queued) in groups.iter().enumerate() {
                if queued.ceiling > promise.0 || (queued.ceiling == promise.0 && !promise.1) {
                    (best, promise) = (Some(index), (queued.ceiling, !queued.walks));
                }
            }
            let queued = groups.swap_remove(best?);
            let could_pick = |one: &QueuedGroup| {
                self.pruner.could_pick(one.bound, one.ceiling, GroupSquares::of(one.walks))
            };
            if !could_pick(&queued) {
                groups.retain(could_pick);
            } else if !queued.is_rough {
                return Some(queued);
            } else if let Some(ceiling) = self.pruner.ceiling(queued.bound, GroupSquares::Far) {
                if ceiling == queued.ceiling {
                    return Some(queued);
                }
                groups.push(QueuedGroup { ceiling, is_rough: false, ..queued });
            }
        }
    }

    fn expand(&mut self, queued: &QueuedGroup) {
        match queued.kind {
            GroupKind::Swing(plan, style) => self.swings(queued, plan, style),
            GroupKind::Swings(plan, ways) => self.split_swings(plan, ways),
            GroupKind::Charge(strike, target) => self.charges_at(strike, target),
            GroupKind::Approach(target) => self.approaches_to(&[target]),
            GroupKind::Use(usage, target) => self.uses_on(queued, usage, target),
            GroupKind::Emanations(usage) => self.emanations(queued, usage),
            GroupKind::Blasts(usage) => self.blasts(usage),
            GroupKind::Blast(usage, target, catch) => self.blast(queued, usage, target, catch),
        }
    }

    /// Visits the destinations of `area` in which some option of a group might be picked.
    pub(super) fn each_promising_destination(
        &mut self,
        (bound, ceiling, walks): (GroupBound, f64, bool),
        area: Space,
        mut visit: impl FnMut(&mut Self, Destination, Option<SquareBound>),
    ) {
        let (context, here) = (self.context, self.context.here());
        if !walks
            && area.contains(here.at)
            && let Some(known) = self.pruner.square_bound(bound, ceiling, &here)
        {
            visit(self, here, known);
        }
        let any_step = Destination { feet: FEET_PER_SQUARE, ..here };
        if !walks && !self.pruner.could_pick(bound, ceiling, GroupSquares::At(&any_step)) {
            return;
        }
        let (pruner, promising) = (&mut self.pruner, &mut self.queue.promising);
        promising.clear();
        let note = |destination| {
            if let Some(known) = pruner.square_bound(bound, ceiling, &destination) {
                promising.push((destination, known));
            }
        };
        if walks {
            context.each_longer_walk(area, note)
        } else {
            context.each_step(area, note)
        }
        // As with groups, the most promising goes first.
        let promise = |(destination, known): &PromisingSquare| {
            (known.map_or(0.0, |known| known.ceiling), -destination.feet)
        };
        let better = |best, next| {
            if promise(&promising[next]) > promise(&promising[best]) { next } else { best }
        };
        let Some(best) = (0..promising.len()).reduce(better) else { return };
        promising.swap(0, best);
        for place in 0..promising.len() {
            let (destination, known) = self.queue.promising[place];
            if known.is_none_or(|known| {
                self.pruner.could_pick(bound, known.ceiling, GroupSquares::At(&destination))
            }) {
                visit(self, destination, known);
            }
        }
    }
}

impl QueuedGroup {
    pub(super) fn bounds(&self) -> (GroupBound, f64, bool) {
        (self.bound, self.ceiling, self.walks)
    }
}

//! The groups of options that have yet to be listed square by square. The most promising goes
//! first, since what it scores usually shows that the rest need not be.

use super::Lister;
use super::attack_groups::AttackPlan;
use super::catches::{CatchId, Catches, Sample};
use super::powers::Usage;
use crate::combat::{CombatantId, Strike, Style};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::tactics::forecast::Destination;
use crate::tactics::shortcuts::{GroupBound, GroupSquares, SquareBound};

/// What the options of a lead do.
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
    pub group_kind: GroupKind,
    pub group_bound: GroupBound,
    /// Whether its options all walk, or all stay or step.
    pub walks: bool,
    pub ceiling: f64,
    /// Whether that has yet to allow for what walking costs.
    is_rough: bool,
}

/// A destination in which an option might be picked.
type Hope = (Destination, Option<SquareBound>);

#[derive(Debug, Default)]
pub struct GroupQueue {
    leads: Vec<QueuedGroup>,
    pub(super) catches: Catches,
    pub(super) samples: Vec<Sample>,
    hopes: Vec<Hope>,
}

impl GroupQueue {
    #[inline]
    pub(in crate::tactics) fn is_empty(&self) -> bool {
        self.leads.is_empty()
    }
}

impl Lister<'_, '_, '_> {
    /// Puts a group on the queue, unless it could not be picked. A scorer that skips nothing scores it
    /// at once.
    pub(super) fn note(&mut self, group_kind: GroupKind, group_bound: GroupBound, walks: bool) {
        self.note_ways(group_kind, group_bound, [!walks, walks]);
    }

    /// Notes those of a group that stay or step, and those that walk, as far as `ways` has each.
    pub(super) fn note_ways(
        &mut self,
        group_kind: GroupKind,
        group_bound: GroupBound,
        ways: [bool; 2],
    ) {
        let Some(ceiling) = self.pruner.ceiling(group_bound, GroupSquares::Near) else { return };
        for walks in [false, true].into_iter().filter(|&walks| ways[usize::from(walks)]) {
            let lead = QueuedGroup { group_kind, group_bound, walks, ceiling, is_rough: walks };
            match self.pruner.floor {
                Some(_) => self.queue.leads.push(lead),
                None => self.expand(&lead),
            }
        }
    }

    /// Pursues each lead that might still be picked. Among equals, standing still comes first: what
    /// it scores may spare the flood of a walk.
    #[inline(never)]
    pub(super) fn work_through_queue(&mut self) {
        while let Some(lead) = self.best_lead() {
            let floor = self.pruner.floor;
            self.expand(&lead);
            if self.pruner.floor > floor {
                self.queue.leads.retain(|lead| Some(lead.ceiling) >= self.pruner.floor);
            }
        }
        self.queue.leads.clear();
    }

    fn best_lead(&mut self) -> Option<QueuedGroup> {
        let (leads, floor) = (&mut self.queue.leads, self.pruner.floor?);
        loop {
            let (mut best, mut merit) = (None, (floor, false));
            for (index, lead) in leads.iter().enumerate() {
                if lead.ceiling > merit.0 || (lead.ceiling == merit.0 && !merit.1) {
                    (best, merit) = (Some(index), (lead.ceiling, !lead.walks));
                }
            }
            let lead = leads.swap_remove(best?);
            if !self.pruner.could_pick(lead.group_bound, lead.ceiling, GroupSquares::of(lead.walks))
            {
                leads.retain(|lead| {
                    self.pruner.could_pick(
                        lead.group_bound,
                        lead.ceiling,
                        GroupSquares::of(lead.walks),
                    )
                });
            } else if !lead.is_rough {
                return Some(lead);
            } else if let Some(ceiling) = self.pruner.ceiling(lead.group_bound, GroupSquares::Far) {
                if ceiling == lead.ceiling {
                    return Some(lead);
                }
                leads.push(QueuedGroup { ceiling, is_rough: false, ..lead });
            }
        }
    }

    fn expand(&mut self, lead: &QueuedGroup) {
        match lead.group_kind {
            GroupKind::Swing(attack_plan, style) => self.swings(lead, attack_plan, style),
            GroupKind::Swings(attack_plan, ways) => self.sort_swings(attack_plan, ways),
            GroupKind::Charge(strike, target) => self.charges_at(strike, target),
            GroupKind::Approach(target) => self.approaches_to(&[target]),
            GroupKind::Use(usage, target) => self.uses_on(lead, usage, target),
            GroupKind::Emanations(usage) => self.emanations(lead, usage),
            GroupKind::Blasts(usage) => self.blasts(usage),
            GroupKind::Blast(usage, target, catch) => self.blast(lead, usage, target, catch),
        }
    }

    /// Visits the destinations of `area` in which some option of a group might be picked.
    pub(super) fn each_hopeful_destination(
        &mut self,
        (group_bound, ceiling, walks): (GroupBound, f64, bool),
        area: Space,
        mut visit: impl FnMut(&mut Self, Destination, Option<SquareBound>),
    ) {
        let (context, here) = (self.context, self.context.here());
        if !walks
            && area.contains(here.at)
            && let Some(known) = self.pruner.square_bound(group_bound, ceiling, &here)
        {
            visit(self, here, known);
        }
        let any_step = Destination { feet: FEET_PER_SQUARE, ..here };
        if !walks && !self.pruner.could_pick(group_bound, ceiling, GroupSquares::At(&any_step)) {
            return;
        }
        let (pruner, hopes) = (&mut self.pruner, &mut self.queue.hopes);
        hopes.clear();
        let note = |destination| {
            if let Some(known) = pruner.square_bound(group_bound, ceiling, &destination) {
                hopes.push((destination, known));
            }
        };
        if walks {
            context.each_stroll(area, note)
        } else {
            context.each_step(area, note)
        }
        // As with leads, the most promising goes first.
        let merit = |(destination, known): &Hope| {
            (known.map_or(0.0, |known| known.ceiling), -destination.feet)
        };
        let better =
            |best, next| if merit(&hopes[next]) > merit(&hopes[best]) { next } else { best };
        let Some(best) = (0..hopes.len()).reduce(better) else { return };
        hopes.swap(0, best);
        for place in 0..hopes.len() {
            let (destination, known) = self.queue.hopes[place];
            if known.is_none_or(|known| {
                self.pruner.could_pick(group_bound, known.ceiling, GroupSquares::At(&destination))
            }) {
                visit(self, destination, known);
            }
        }
    }
}

impl QueuedGroup {
    pub(super) fn hopes(&self) -> (GroupBound, f64, bool) {
        (self.group_bound, self.ceiling, self.walks)
    }
}

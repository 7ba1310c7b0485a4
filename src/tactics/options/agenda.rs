//! The families of options that have yet to be listed square by square. The most promising goes
//! first, since what it scores usually shows that the rest need not be.

use super::Lister;
use super::catches::{CatchId, Catches, Sample};
use super::powers::Usage;
use super::strokes::Stroke;
use crate::combat::{CombatantId, Strike, Style};
use crate::grid::{FEET_PER_SQUARE, Space};
use crate::tactics::ground::Stance;
use crate::tactics::promise::{Known, Promise, Whereabouts};

/// What the options of a lead do.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pursuit {
    Swing(Stroke, Style),
    /// A stroke in every style and from every distance, by a step or by a walk as the pair has each.
    Swings(Stroke, [bool; 2]),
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
pub(super) struct Lead {
    pub pursuit: Pursuit,
    pub promise: Promise,
    /// Whether its options all walk, or all stay or step.
    pub walks: bool,
    pub ceiling: f64,
    /// Whether that has yet to allow for what walking costs.
    is_rough: bool,
}

/// A stance in which an option might be picked.
type Hope = (Stance, Option<Known>);

#[derive(Debug, Default)]
pub struct Agenda {
    leads: Vec<Lead>,
    pub(super) catches: Catches,
    pub(super) samples: Vec<Sample>,
    hopes: Vec<Hope>,
}

impl Agenda {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.leads.is_empty()
    }
}

impl Lister<'_, '_, '_> {
    /// Puts a family on the agenda, unless it could not be picked. A jury that skips nothing hears it
    /// at once.
    pub(super) fn note(&mut self, pursuit: Pursuit, promise: Promise, walks: bool) {
        self.note_ways(pursuit, promise, [!walks, walks]);
    }

    /// Notes those of a family that stay or step, and those that walk, as far as `ways` has each.
    pub(super) fn note_ways(&mut self, pursuit: Pursuit, promise: Promise, ways: [bool; 2]) {
        let Some(ceiling) = self.jury.ceiling(promise, Whereabouts::Near) else { return };
        for walks in [false, true].into_iter().filter(|&walks| ways[usize::from(walks)]) {
            let lead = Lead { pursuit, promise, walks, ceiling, is_rough: walks };
            match self.jury.floor {
                Some(_) => self.agenda.leads.push(lead),
                None => self.pursue(&lead),
            }
        }
    }

    /// Pursues each lead that might still be picked. Among equals, standing still comes first: what
    /// it scores may spare the flood of a walk.
    #[inline(never)]
    pub(super) fn work_through_agenda(&mut self) {
        while let Some(lead) = self.best_lead() {
            let floor = self.jury.floor;
            self.pursue(&lead);
            if self.jury.floor > floor {
                self.agenda.leads.retain(|lead| Some(lead.ceiling) >= self.jury.floor);
            }
        }
        self.agenda.leads.clear();
    }

    fn best_lead(&mut self) -> Option<Lead> {
        let (leads, floor) = (&mut self.agenda.leads, self.jury.floor?);
        loop {
            let (mut best, mut merit) = (None, (floor, false));
            for (index, lead) in leads.iter().enumerate() {
                if lead.ceiling > merit.0 || (lead.ceiling == merit.0 && !merit.1) {
                    (best, merit) = (Some(index), (lead.ceiling, !lead.walks));
                }
            }
            let lead = leads.swap_remove(best?);
            if !self.jury.could_pick(lead.promise, lead.ceiling, Whereabouts::of(lead.walks)) {
                leads.retain(|lead| {
                    self.jury.could_pick(lead.promise, lead.ceiling, Whereabouts::of(lead.walks))
                });
            } else if !lead.is_rough {
                return Some(lead);
            } else if let Some(ceiling) = self.jury.ceiling(lead.promise, Whereabouts::Far) {
                if ceiling == lead.ceiling {
                    return Some(lead);
                }
                leads.push(Lead { ceiling, is_rough: false, ..lead });
            }
        }
    }

    fn pursue(&mut self, lead: &Lead) {
        match lead.pursuit {
            Pursuit::Swing(stroke, style) => self.swings(lead, stroke, style),
            Pursuit::Swings(stroke, ways) => self.sort_swings(stroke, ways),
            Pursuit::Charge(strike, target) => self.charges_at(strike, target),
            Pursuit::Approach(target) => self.approaches_to(&[target]),
            Pursuit::Use(usage, target) => self.uses_on(lead, usage, target),
            Pursuit::Emanations(usage) => self.emanations(lead, usage),
            Pursuit::Blasts(usage) => self.blasts(usage),
            Pursuit::Blast(usage, target, catch) => self.blast(lead, usage, target, catch),
        }
    }

    /// Visits the stances of `area` in which some option of a family might be picked.
    pub(super) fn each_hopeful_stance(
        &mut self,
        (promise, ceiling, walks): (Promise, f64, bool),
        area: Space,
        mut visit: impl FnMut(&mut Self, Stance, Option<Known>),
    ) {
        let (ground, here) = (self.ground, self.ground.here());
        if !walks
            && area.contains(here.at)
            && let Some(known) = self.jury.hope(promise, ceiling, &here)
        {
            visit(self, here, known);
        }
        let any_step = Stance { feet: FEET_PER_SQUARE, ..here };
        if !walks && !self.jury.could_pick(promise, ceiling, Whereabouts::At(&any_step)) {
            return;
        }
        let (jury, hopes) = (&mut *self.jury, &mut self.agenda.hopes);
        hopes.clear();
        let note = |stance| {
            if let Some(known) = jury.hope(promise, ceiling, &stance) {
                hopes.push((stance, known));
            }
        };
        if walks {
            ground.each_stroll(area, note)
        } else {
            ground.each_step(area, note)
        }
        // As with leads, the most promising goes first.
        let merit =
            |(stance, known): &Hope| (known.map_or(0.0, |known| known.ceiling), -stance.feet);
        let better =
            |best, next| if merit(&hopes[next]) > merit(&hopes[best]) { next } else { best };
        let Some(best) = (0..hopes.len()).reduce(better) else { return };
        hopes.swap(0, best);
        for place in 0..hopes.len() {
            let (stance, known) = self.agenda.hopes[place];
            if known.is_none_or(|known| {
                self.jury.could_pick(promise, known.ceiling, Whereabouts::At(&stance))
            }) {
                visit(self, stance, known);
            }
        }
    }
}

impl Lead {
    pub(super) fn hopes(&self) -> (Promise, f64, bool) {
        (self.promise, self.ceiling, self.walks)
    }
}

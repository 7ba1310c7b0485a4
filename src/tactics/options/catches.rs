//! Sorts the corners that a burst could be aimed at by whom it would catch.
//!
//! A catch is an earlier catch and one more combatant, so corners that catch the same combatants in the
//! same way come to have the same number, with nothing to hash or compare.

use crate::combat::{CombatantId, Subjects};
use crate::grid::{Corner, Space};

/// The number of a catch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CatchId(u32);

/// Ends a list of catches. No catch has this number.
const NONE: CatchId = CatchId(0);

/// What a combatant is to a burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Wanted,
    Unwanted,
    /// It changes no score. These are added after all the others.
    Idle,
}

/// One corner of a catch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub origin: Corner,
    pub catch: CatchId,
    /// The catch without those whose part is idle.
    pub core: CatchId,
}

/// One more combatant in a catch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Addition {
    pub who: CombatantId,
    /// Anything else that tells two ways of catching it apart.
    pub how: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Catch {
    rest: CatchId,
    last: Addition,
    core: CatchId,
    /// The newest catch that adds to this, and the one before this that adds to its `rest`.
    child: CatchId,
    sibling: CatchId,
    /// Whether the power is meant for any in it.
    wanted: bool,
    is_listed: bool,
}

/// The catches of all the bursts of one action.
#[derive(Debug, Default)]
pub(super) struct Catches {
    catches: Vec<Catch>,
    /// The corners that are worth aiming at.
    corners: Vec<(Corner, CatchId)>,
    /// The squares whose top left corners the latest burst could be aimed at, and the catch of each.
    window: Space,
    table: Vec<CatchId>,
    /// The latest burst's own catch of nobody.
    root: CatchId,
}

impl Catches {
    pub fn clear(&mut self) {
        self.catches.clear();
        self.corners.clear();
    }

    /// Starts on another burst, for which `window` is not empty.
    pub fn begin(&mut self, window: Space) {
        self.catches.resize(self.catches.len().max(1) + 1, Catch::default());
        (self.window, self.root) = (window, CatchId(self.catches.len() as u32 - 1));
        self.catches[self.root.index()].core = self.root;
        self.table.clear();
        self.table.resize((window.width() * window.height()) as usize, self.root);
    }

    /// Adds a combatant to the catch at `origin`. All of one's corners come before any of the next's.
    #[inline(always)]
    pub fn add(&mut self, origin: Corner, last: Addition, part: Part) {
        let square = origin.squares().max;
        if !self.window.contains(square) {
            return;
        }
        let entry = &mut self.table[self.window.index(square)];
        let (rest, Catch { child, wanted, core, .. }) = (*entry, self.catches[entry.index()]);
        *entry = child;
        while *entry != NONE && self.catches[entry.index()].last.who == last.who {
            if self.catches[entry.index()].last == last {
                return;
            }
            *entry = self.catches[entry.index()].sibling;
        }
        *entry = CatchId(self.catches.len() as u32);
        self.catches[rest.index()].child = *entry;
        let (wanted, core) =
            (wanted || part == Part::Wanted, if part == Part::Idle { core } else { *entry });
        self.catches.push(Catch { rest, last, core, sibling: child, wanted, ..Catch::default() });
    }

    /// Keeps the corners whose catch is wanted, and any others that `is_worthwhile`. Gives a sample of
    /// each of their catches, with those of one core together.
    pub fn finish(
        &mut self,
        is_worthwhile: Option<impl Fn(Corner) -> bool>,
        samples: &mut Vec<Sample>,
    ) {
        let Space { min, .. } = self.window;
        for (row, y) in self.table.chunks(self.window.width() as usize).zip(min.y..) {
            for (&id, x) in row.iter().zip(min.x..) {
                if id == self.root && is_worthwhile.is_none() {
                    continue;
                }
                let (origin, catch) = (Corner { x, y }, &mut self.catches[id.index()]);
                if catch.wanted || is_worthwhile.as_ref().is_some_and(|test| test(origin)) {
                    self.corners.push((origin, id));
                    if !std::mem::replace(&mut catch.is_listed, true) {
                        samples.push(Sample { origin, catch: id, core: catch.core });
                    }
                }
            }
        }
        samples.sort_unstable_by_key(|sample| (sample.core, sample.catch));
    }

    /// Those in a catch of the latest burst, in the order that they were added.
    pub fn subjects(&self, mut id: CatchId) -> Subjects {
        let mut subjects = Subjects::new();
        while id != self.root {
            let Catch { rest, last, .. } = self.catches[id.index()];
            subjects.push((last.who, 1));
            id = rest;
        }
        subjects.reverse();
        subjects
    }

    pub fn corners(&self, id: CatchId) -> impl Iterator<Item = Corner> {
        self.corners.iter().filter(move |corner| corner.1 == id).map(|corner| corner.0)
    }
}

impl CatchId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::grid::Square;

    #[test]
    fn corners_share_a_catch_just_when_they_catch_the_same_in_the_same_way() {
        let (mut random, mut catches) = (ChaCha8Rng::seed_from_u64(0), Catches::default());
        let window = Space::new(Square::new(2, 1), 6);
        let parts = [Part::Unwanted, Part::Wanted, Part::Wanted, Part::Idle];
        for _ in 0..20 {
            let mut lists = vec![Vec::new(); 36];
            catches.begin(window);
            for who in (0..4).map(CombatantId) {
                for square in window.squares() {
                    if let how @ 0..2 = random.random_range(0..4) {
                        catches.add(square.into(), Addition { who, how }, parts[who.index()]);
                        lists[window.index(square)].push((who, how));
                    }
                }
            }
            let mut samples = Vec::new();
            catches.finish(None::<fn(Corner) -> bool>, &mut samples);
            let list = |origin: Corner| &lists[window.index(origin.squares().max)];
            let has_wanted =
                |&origin: &Corner| list(origin).iter().any(|(who, _)| (1..3).contains(&who.0));
            let wanted = window.squares().map(Corner::from).filter(has_wanted);
            let corners = samples.iter().flat_map(|sample| catches.corners(sample.catch));
            assert_eq!(corners.count(), wanted.clone().count());
            for Sample { origin: sample, catch: id, core } in samples {
                let busy = list(sample).iter().map(|one| one.0).filter(|who| who.0 < 3);
                assert!(catches.subjects(core).iter().map(|one| one.0).eq(busy));
                let alike = wanted.clone().filter(|&origin| list(origin) == list(sample));
                assert!(catches.corners(id).eq(alike));
                let caught = list(sample).iter().map(|one| one.0);
                assert!(catches.subjects(id).iter().map(|one| one.0).eq(caught));
            }
        }
    }
}

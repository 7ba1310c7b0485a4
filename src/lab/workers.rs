//! Spreads numbered fights over threads.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// The most fights that a thread takes at a time: enough that threads seldom meet, and few enough
/// that they finish together.
const LARGEST_SHARE: u64 = 64;
/// The fewest and the most fights between two looks at a tally.
const STAGE: Range<u64> = 32..8192;

/// Totals that can be added up in any order.
pub trait Tally: Clone + Send + Sync {
    fn merge(&mut self, other: &Self);

    /// How many fights are played under each fight number.
    fn width(&self) -> u64 {
        1
    }
}

/// News for a progress bar, in fights.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// So many more have been played.
    Played(u64),
    /// About so many are still to come.
    Ahead(u64),
}

pub struct Workers<'w> {
    pool: ThreadPool,
    progress: &'w (dyn Fn(Progress) + Sync),
    /// Once this is set, no more fights are started.
    stop: &'w AtomicBool,
}

impl<'w> Workers<'w> {
    /// With no number of `threads`, there is one for each core.
    pub fn new(
        threads: Option<usize>,
        progress: &'w (dyn Fn(Progress) + Sync),
        stop: &'w AtomicBool,
    ) -> Result<Workers<'w>, ThreadPoolBuildError> {
        Ok(Workers {
            pool: ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?,
            progress,
            stop,
        })
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub(super) fn tell(&self, progress: Progress) {
        (self.progress)(progress);
    }

    /// Does `work` on each item, and gives the results in the same order.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        self.pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
    }

    /// Has `play` add each of some numbered fights to a tally. If they are stopped, the tally is of
    /// the first few with none left out.
    pub(super) fn run<T: Tally>(
        &self,
        fights: Range<u64>,
        empty: &T,
        play: impl Fn(u64, &mut T) + Sync,
    ) -> T {
        let next = AtomicU64::new(fights.start);
        let work = |_: rayon::BroadcastContext<'_>| {
            let (mut tally, mut share) = (empty.clone(), 1);
            while !self.is_stopped() {
                let first = next.fetch_add(share, Relaxed);
                if first >= fights.end {
                    break;
                }
                let (end, started) = (fights.end.min(first + share), std::time::Instant::now());
                (first..end).for_each(|fight| play(fight, &mut tally));
                self.tell(Progress::Played((end - first) * empty.width()));
                // Slow fights are taken few at a time, so that a stop is heeded soon.
                if started.elapsed().as_millis() < 10 {
                    share = LARGEST_SHARE.min(2 * share);
                }
            }
            tally
        };
        self.pool.broadcast(work).iter().fold(empty.clone(), |mut total, tally| {
            total.merge(tally);
            total
        })
    }

    /// As [`run`](Self::run), with pauses at which `review` sees the total and says about how many
    /// more fight numbers it wants. The pauses do not depend on the number of threads.
    pub(super) fn run_in_stages<T: Tally>(
        &self,
        fights: Range<u64>,
        empty: &T,
        play: impl Fn(u64, &mut T) + Sync,
        mut review: impl FnMut(&mut T) -> u64,
    ) -> T {
        let (mut total, mut next, mut wanted) = (empty.clone(), fights.start, STAGE.start);
        while wanted > 0 && next < fights.end && !self.is_stopped() {
            let stage = wanted.min((next - fights.start) / 8).clamp(STAGE.start, STAGE.end);
            let end = fights.end.min(next + stage);
            total.merge(&self.run(next..end, empty, &play));
            (next, wanted) = (end, review(&mut total).min(fights.end - end));
            self.tell(Progress::Ahead(wanted.saturating_mul(empty.width())));
        }
        total
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn merge(&mut self, other: &Vec<T>) {
        self.iter_mut().zip(other).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    fn width(&self) -> u64 {
        self.iter().map(T::width).sum()
    }
}

pub(super) fn add_each(totals: &mut [u64], more: &[u64]) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

/// The lesser of two things, either of which may be missing.
pub(super) fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.min(other)),
        (one, other) => one.or(other),
    }
}

#[cfg(test)]
impl Workers<'_> {
    pub(super) fn silent(threads: usize) -> Workers<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Workers::new(Some(threads), &|_| {}, &NEVER).unwrap()
    }
}

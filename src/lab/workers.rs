//! Spreads numbered fights over threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::encounter::stoppable;

/// A thread takes about this long's worth of fights at a time: enough that threads seldom meet, and
/// little enough that a stop discards few.
const SHARE_TIME: Duration = Duration::from_millis(100);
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
pub(super) enum Progress {
    /// So many more have been played.
    Played(u64),
    /// About so many are still to come.
    Ahead(u64),
}

/// How many fights some workers have played, and about how many they will have in the end.
#[derive(Clone, Copy, Debug)]
pub struct FightCount {
    pub played: u64,
    pub planned: u64,
}

pub struct Workers {
    pool: ThreadPool,
    played: AtomicU64,
    planned: AtomicU64,
    /// Once this is set, the fights under way are abandoned and no more are started.
    stop: &'static AtomicBool,
}

impl Workers {
    /// With no number of `threads`, there is one for each core.
    pub fn new(
        threads: Option<usize>,
        stop: &'static AtomicBool,
    ) -> Result<Workers, ThreadPoolBuildError> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or_else(cores)).build()?;
        Ok(Workers { pool, played: AtomicU64::new(0), planned: AtomicU64::new(0), stop })
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn count(&self) -> FightCount {
        FightCount { played: self.played.load(Relaxed), planned: self.planned.load(Relaxed) }
    }

    pub(super) fn tell(&self, progress: Progress) {
        match progress {
            Progress::Played(fights) => _ = self.played.fetch_add(fights, Relaxed),
            Progress::Ahead(fights) => {
                self.planned.store(self.played.load(Relaxed).saturating_add(fights), Relaxed);
            }
        }
    }

    /// Does `work` on each item, and gives the results in the same order. If the workers are stopped
    /// by then, the results of fights are not to be used.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let work = |item| stoppable(self.stop, || work(item));
        self.pool.install(|| items.par_iter().with_max_len(1).map(work).collect())
    }

    /// Has `play` add each of some numbered fights to a tally. If they are stopped, the tally is of
    /// the first few with none left out, since leaving out the long ones would bias it.
    pub(super) fn run<T: Tally>(
        &self,
        fights: Range<u64>,
        empty: &T,
        play: impl Fn(u64, &mut T) + Sync,
    ) -> T {
        let (next, finished) =
            (AtomicU64::new(fights.start), Mutex::new(Finished(BTreeMap::new())));
        let work = |threads: u64| {
            let mut share = 1;
            loop {
                // The last shares are smaller, so that the threads finish together.
                share = (fights.end.saturating_sub(next.load(Relaxed)) / threads).clamp(1, share);
                let first = next.fetch_add(share, Relaxed);
                if first >= fights.end {
                    break;
                }
                let (end, started) = (fights.end.min(first + share), Instant::now());
                let mut tally = empty.clone();
                let numbers = (first..end).take_while(|_| !self.is_stopped());
                numbers.for_each(|fight| play(fight, &mut tally));
                if self.is_stopped() {
                    break;
                }
                finished.lock().unwrap_or_else(PoisonError::into_inner).add(first..end, tally);
                self.tell(Progress::Played((end - first) * empty.width()));
                share = if started.elapsed() < SHARE_TIME { 2 * share } else { share.div_ceil(2) };
            }
        };
        self.pool.broadcast(|thread| stoppable(self.stop, || work(thread.num_threads() as u64)));
        let Finished(mut runs) = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        runs.remove(&fights.start).map_or_else(|| empty.clone(), |(_, tally)| tally)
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

/// The tally of each unbroken run of finished fights, and where it ends, by where it starts.
struct Finished<T>(BTreeMap<u64, (u64, T)>);

impl<T: Tally> Finished<T> {
    fn add(&mut self, Range { start, mut end }: Range<u64>, mut tally: T) {
        if let Some((later_end, later)) = self.0.remove(&end) {
            tally.merge(&later);
            end = later_end;
        }
        match self.0.range_mut(..start).next_back() {
            Some((_, (earlier_end, earlier))) if *earlier_end == start => {
                earlier.merge(&tally);
                *earlier_end = end;
            }
            _ => _ = self.0.insert(start, (end, tally)),
        }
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
impl Workers {
    pub(super) fn silent(threads: usize) -> Workers {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Workers::new(Some(threads), &NEVER).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Default)]
    struct Numbers(Vec<u64>);

    impl Tally for Numbers {
        fn merge(&mut self, other: &Numbers) {
            self.0.extend(&other.0);
        }
    }

    #[test]
    fn every_fight_is_counted_once() {
        let all = Workers::silent(3).run(5..900, &Numbers::default(), |n, all| all.0.push(n));
        assert_eq!(all.0, Vec::from_iter(5..900));
    }

    #[test]
    fn a_stop_ends_a_fight_that_is_under_way_on_the_workers_alone() {
        static STOP: AtomicBool = AtomicBool::new(true);
        let scenario = crate::load::Loader::new().load("mirror").unwrap();
        let rounds = |_: &()| scenario.play(0, 0).rounds();
        assert_eq!(Workers::new(Some(1), &STOP).unwrap().map(&[()], rounds), [0]);
        assert!(rounds(&()) > 0);
    }

    #[test]
    fn a_stop_discards_an_unfinished_fight_and_all_after_it() {
        static STOP: AtomicBool = AtomicBool::new(false);
        let play = |fight, all: &mut Numbers| {
            all.0.push(fight);
            // One thread is held in fight 100 until the other is far past it.
            STOP.fetch_or(fight == 5000, Relaxed);
            while fight == 100 && !STOP.load(Relaxed) {
                std::thread::yield_now();
            }
        };
        let all = Workers::new(Some(2), &STOP).unwrap().run(0..1 << 40, &Numbers::default(), play);
        assert!((1..=100).contains(&all.0.len()));
        assert_eq!(all.0, Vec::from_iter(0..all.0.len() as u64));
    }
}

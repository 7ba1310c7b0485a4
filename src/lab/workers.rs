//! Spreads numbered fights over threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{BroadcastContext, ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::encounter::stoppable;

/// A thread takes about this long's worth of fights at a time: enough that threads seldom meet, and
/// little enough that a stop discards few.
const SHARE_TIME: Duration = Duration::from_millis(100);

/// Totals that can be added up in any order.
pub trait Tally: Clone + Send + Sync {
    fn merge(&mut self, other: &Self);

    /// How many fights are played under each fight number.
    fn fights_per_number(&self) -> u64 {
        1
    }
}

/// Plays the fight of some number, and adds it to a tally.
type FightRunner<'p, T> = &'p (dyn Fn(u64, &mut T) + Sync);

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

    pub(super) fn add_played(&self, fights: u64) {
        self.played.fetch_add(fights, Relaxed);
    }

    /// Tells the progress bar that about so many fights are still to come.
    pub(super) fn set_remaining(&self, fights: u64) {
        self.planned.store(self.played.load(Relaxed).saturating_add(fights), Relaxed);
    }

    /// Does `work` on each item, and gives the results in the same order. If the workers are stopped
    /// by then, the results of fights are not to be used.
    pub fn map<I: Sync, T: Send + Sync>(&self, all: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        let results: Vec<_> = all.iter().map(|_| OnceLock::new()).collect();
        self.for_each(all.len(), &|index| _ = results[index].set(work(&all[index])));
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    /// Not generic, so that rayon's code is compiled only once.
    fn for_each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let work = |index| stoppable(self.stop, || work(index));
        self.pool.install(|| (0..count).into_par_iter().with_max_len(1).for_each(work));
    }

    /// Has `play` add each of some numbered fights to a tally, and says how many are in it. If they
    /// are stopped, it has the first few with none left out, since leaving out the long ones would
    /// bias it.
    pub(super) fn run<T: Tally>(
        &self,
        fights: Range<u64>,
        empty: &T,
        play: FightRunner<T>,
    ) -> (T, u64) {
        let (next, finished) = (AtomicU64::new(fights.start), Mutex::new(Finished::new()));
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
                let mut runs = finished.lock().unwrap_or_else(PoisonError::into_inner);
                add_run(&mut runs, first..end, tally);
                self.add_played((end - first) * empty.fights_per_number());
                share = if started.elapsed() < SHARE_TIME { 2 * share } else { share.div_ceil(2) };
            }
        };
        // As a `dyn`, so that rayon's code is compiled only once.
        let work: &(dyn Fn(BroadcastContext<'_>) + Sync) =
            &|thread| stoppable(self.stop, || work(thread.num_threads() as u64));
        self.pool.broadcast(work);
        let mut runs = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (end, tally) = runs.remove(&fights.start).unwrap_or((fights.start, empty.clone()));
        (tally, end - fights.start)
    }
}

/// The tally of each unbroken run of finished fights, and where it ends, by where it starts.
type Finished<T> = BTreeMap<u64, (u64, T)>;

fn add_run<T: Tally>(runs: &mut Finished<T>, Range { start, mut end }: Range<u64>, mut tally: T) {
    if let Some((later_end, later)) = runs.remove(&end) {
        tally.merge(&later);
        end = later_end;
    }
    match runs.range_mut(..start).next_back() {
        Some((_, (earlier_end, earlier))) if *earlier_end == start => {
            earlier.merge(&tally);
            *earlier_end = end;
        }
        _ => _ = runs.insert(start, (end, tally)),
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn merge(&mut self, other: &Vec<T>) {
        self.iter_mut().zip(other).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    fn fights_per_number(&self) -> u64 {
        self.iter().map(T::fights_per_number).sum()
    }
}

pub(super) fn add_each(totals: &mut [u64], more: &[u64]) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

/// The lesser of two things, either of which may be missing.
pub(super) fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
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
        let (all, _) = Workers::silent(3).run(5..900, &Numbers::default(), &|n, all| all.0.push(n));
        assert_eq!(all.0, Vec::from_iter(5..900));
    }

    #[test]
    fn a_stop_ends_a_fight_that_is_under_way_on_the_workers_alone() {
        static STOP: AtomicBool = AtomicBool::new(true);
        let scenario = crate::load::Loader::new()
            .library_to_play("mirror".as_ref())
            .unwrap()
            .scenario()
            .unwrap();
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
        let workers = Workers::new(Some(2), &STOP).unwrap();
        let (all, _) = workers.run(0..1 << 40, &Numbers::default(), &play);
        assert!((1..=100).contains(&all.0.len()));
        assert_eq!(all.0, Vec::from_iter(0..all.0.len() as u64));
    }
}

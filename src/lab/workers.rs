//! Spreads numbered fights over threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// The most fights that a thread takes at a time: enough that threads seldom meet, and few enough
/// that they finish together.
const LARGEST_SHARE: u64 = 64;

/// Totals that can be added up in any order.
pub trait Tally: Clone + Send + Sync {
    fn merge(&mut self, other: &Self);
}

pub struct Workers<'w> {
    pool: ThreadPool,
    /// Is told each time that so many more fights are done.
    progress: &'w (dyn Fn(u64) + Sync),
    /// Once this is set, no more fights are started.
    stop: &'w AtomicBool,
}

impl<'w> Workers<'w> {
    /// With no number of `threads`, there is one for each core.
    pub fn new(
        threads: Option<usize>,
        progress: &'w (dyn Fn(u64) + Sync),
        stop: &'w AtomicBool,
    ) -> Result<Workers<'w>, ThreadPoolBuildError> {
        Ok(Workers {
            pool: ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build()?,
            progress,
            stop,
        })
    }

    /// Has `play` add each of the fights numbered from 0 to `fights` to a tally. If they are
    /// stopped, the tally is of some first fights with none left out.
    pub(super) fn run<T: Tally>(
        &self,
        fights: u64,
        empty: T,
        play: impl Fn(u64, &mut T) + Sync,
    ) -> T {
        let next = AtomicU64::new(0);
        let work = |_: rayon::BroadcastContext<'_>| {
            let (mut tally, mut share) = (empty.clone(), 1);
            while !self.stop.load(Relaxed) {
                let first = next.fetch_add(share, Relaxed);
                if first >= fights {
                    break;
                }
                let (end, started) = (fights.min(first + share), std::time::Instant::now());
                (first..end).for_each(|fight| play(fight, &mut tally));
                (self.progress)(end - first);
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
}

pub(super) fn add_each(totals: &mut Vec<u64>, more: &[u64]) {
    totals.resize(totals.len().max(more.len()), 0);
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

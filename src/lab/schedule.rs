//! Which fights are played, and when that is enough.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::workers::{Tally, Workers};
use crate::dice::FightSeed;

/// No report plays a fight of this number or above, so `tune` has those to itself.
pub const MOST_FIGHTS: u64 = 1_000_000_000_000;
/// The fewest and the most fights between two looks at a tally.
const STAGE: Range<u64> = 32..8192;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub seed: u64,
    /// Their numbers.
    pub fights: Range<u64>,
    /// Stops once no interval reaches farther than this from its value, as a share of its scale.
    pub precision: Option<f64>,
}

/// Why no more fights were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// All that were asked for have been.
    Fights,
    Precision,
    /// Every verdict is in.
    Clear,
    Interrupt,
}

impl Schedule {
    pub fn new(seed: u64, fights: Range<u64>) -> Schedule {
        Schedule { seed, fights, precision: None }
    }

    pub(super) fn len(&self) -> u64 {
        self.fights.end - self.fights.start
    }

    /// Plays the fights. `margin` tells how far the widest interval that matters reaches.
    pub(super) fn play<T: Tally>(
        &self,
        workers: &Workers,
        empty: &T,
        play: impl Fn(FightSeed, &mut T) + Sync,
        margin: impl Fn(&T) -> f64,
    ) -> (T, Stop) {
        if self.precision.is_some() {
            return self.play_in_stages(workers, empty, play, &mut |total| margin(total));
        }
        workers.set_remaining(self.len().saturating_mul(empty.fights_per_number()));
        let play = |fight, tally: &mut T| play(FightSeed { seed: self.seed, fight }, tally);
        let (total, played) = workers.run(self.fights.clone(), empty, &play);
        (total, self.stop_after(played))
    }

    /// The same, with `margin` asked from time to time even if no precision is wanted. A reach of 0
    /// always ends it. When it is asked does not depend on the number of threads.
    pub(super) fn play_in_stages<T: Tally>(
        &self,
        workers: &Workers,
        empty: &T,
        play: impl Fn(FightSeed, &mut T) + Sync,
        margin: &mut dyn FnMut(&mut T) -> f64,
    ) -> (T, Stop) {
        if self.precision.is_none() {
            workers.set_remaining(self.len().saturating_mul(empty.fights_per_number()));
        }
        let play = |fight, tally: &mut T| play(FightSeed { seed: self.seed, fight }, tally);
        let (mut total, mut played, mut wanted) = (empty.clone(), 0, STAGE.start);
        while wanted > 0 && played < self.len() && !workers.is_stopped() {
            let start = self.fights.start + played;
            let stage = wanted.min(played / 8).clamp(STAGE.start, STAGE.end);
            let end = self.fights.end.min(start + stage);
            let (more, count) = workers.run(start..end, empty, &play);
            total.merge(&more);
            played += count;

            // An interval narrows as the square root of the number of fights.
            let excess = margin(&mut total) / self.precision.unwrap_or(f64::MIN_POSITIVE);
            let needed = (played as f64 * (excess * excess - 1.0)).ceil() as u64;
            wanted = if excess <= 1.0 { 0 } else { needed.min(self.fights.end - end) };
            workers.set_remaining(wanted.saturating_mul(empty.fights_per_number()));
            // A stop can leave the total between two of the looks that a test allows for.
            if excess <= 1.0 && !workers.is_stopped() {
                return (total, Stop::Precision);
            }
        }
        (total, self.stop_after(played))
    }

    fn stop_after(&self, played: u64) -> Stop {
        if played < self.len() { Stop::Interrupt } else { Stop::Fights }
    }
}

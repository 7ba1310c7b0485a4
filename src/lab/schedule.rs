//! Which fights are played, and when that is enough.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::workers::{Progress, Tally, Workers};
use crate::dice::FightSeed;

/// No report plays a fight of this number or above, so `tune` has those to itself.
pub const MOST_FIGHTS: u64 = 1_000_000_000_000;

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

/// Results that a [`Schedule`] can gather.
pub trait CountsFights: Tally {
    /// How many fight numbers they cover.
    fn fights(&self) -> u64;
}

impl Schedule {
    pub fn new(seed: u64, fights: Range<u64>) -> Schedule {
        Schedule { seed, fights, precision: None }
    }

    pub(super) fn len(&self) -> u64 {
        self.fights.end - self.fights.start
    }

    /// Plays the fights. `reach` tells how far the widest interval that matters reaches.
    pub(super) fn play<T: CountsFights>(
        &self,
        workers: &Workers,
        empty: &T,
        play: impl Fn(FightSeed, &mut T) + Sync,
        reach: impl Fn(&T) -> f64,
    ) -> (T, Stop) {
        if self.precision.is_some() {
            return self.play_in_stages(workers, empty, play, |total| reach(total));
        }
        workers.tell(Progress::Ahead(self.len().saturating_mul(empty.width())));
        let total = workers.run(self.fights.clone(), empty, |fight, tally| {
            play(FightSeed { seed: self.seed, fight }, tally);
        });
        let stop = self.cut_short(&total);
        (total, stop)
    }

    /// The same, with `reach` asked from time to time even if no precision is wanted. A reach of 0
    /// always ends it.
    pub(super) fn play_in_stages<T: CountsFights>(
        &self,
        workers: &Workers,
        empty: &T,
        play: impl Fn(FightSeed, &mut T) + Sync,
        mut reach: impl FnMut(&mut T) -> f64,
    ) -> (T, Stop) {
        if self.precision.is_none() {
            workers.tell(Progress::Ahead(self.len().saturating_mul(empty.width())));
        }
        let mut is_precise = false;
        let review = |total: &mut T| {
            // An interval narrows as the square root of the number of fights.
            let excess = reach(total) / self.precision.unwrap_or(f64::MIN_POSITIVE);
            is_precise = excess <= 1.0;
            if is_precise {
                0
            } else {
                (total.fights() as f64 * (excess * excess - 1.0)).ceil() as u64
            }
        };
        let play = |fight, tally: &mut T| play(FightSeed { seed: self.seed, fight }, tally);
        let total = workers.run_in_stages(self.fights.clone(), empty, play, review);
        // A stop can leave the total between two of the looks that a test allows for.
        let stop = if is_precise && !workers.is_stopped() {
            Stop::Precision
        } else {
            self.cut_short(&total)
        };
        (total, stop)
    }

    fn cut_short(&self, total: &impl CountsFights) -> Stop {
        if total.fights() < self.len() { Stop::Interrupt } else { Stop::Fights }
    }
}

impl<T: CountsFights> CountsFights for Vec<T> {
    fn fights(&self) -> u64 {
        self.first().map_or(0, T::fights)
    }
}

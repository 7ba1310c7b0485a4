//! Remembers what the walls mean for a corner and a square, since the same few pairs come up in fight
//! after fight.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Corner, Map, Space, Square};

/// No table has more than 2 to this power of entries, at 8 bytes each.
const MOST_BITS: u32 = 18;

/// Enough for a coordinate on the largest map.
const COORDINATE_BITS: u32 = 9;

/// Spreads keys over the table: 2^64 over the golden ratio.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    /// Whether some line joins the corner to the square.
    Glimpse,
    /// Whether all four do.
    FullView,
    /// Whether some line joins two spaces. Their top lefts are the corner and the square, and these are
    /// their [`packed_sizes`].
    Sight(u64),
    /// Whether some corner of the first has a full view of some square of the second.
    AnyFullView(u64),
    /// Whether a burst of this radius covers it.
    Burst(i32),
    Spread(i32),
}

/// The widths and heights of two spaces as one number. No creature is 16 squares across.
pub(super) fn packed_sizes(one: Space, other: Space) -> u64 {
    let sides = [one.width(), one.height(), other.width(), other.height()];
    sides.into_iter().fold(0, |number, side| number << 4 | side as u64)
}

/// An entry holds a whole question and its answer in one word, so threads share the table with no
/// lock, and a question that lands on another's entry just takes it over.
#[derive(Debug, Default)]
pub(super) struct SightCache(OnceLock<Box<[AtomicU64]>>);

impl Map {
    /// The answer to a question, which is worked out unless it is still known.
    #[inline(always)]
    pub(super) fn recall(
        &self,
        question: Question,
        (corner, square): (Corner, Square),
        work_out: impl FnOnce() -> bool,
    ) -> bool {
        if (corner.x | corner.y | square.x | square.y) >> COORDINATE_BITS != 0 {
            return work_out();
        }
        let kind = match question {
            Question::Glimpse => 1,
            Question::FullView => 2,
            Question::Sight(packed_sizes) => 3 + 4 * packed_sizes,
            Question::AnyFullView(packed_sizes) => 4 + 4 * packed_sizes,
            Question::Burst(radius) => 5 + 4 * radius as u64,
            Question::Spread(radius) => 6 + 4 * radius as u64,
        };
        let coordinates = [corner.x, corner.y, square.x, square.y];
        let key = coordinates.iter().fold(kind, |key, &part| key << COORDINATE_BITS | part as u64);

        let table = self.lines.0.get_or_init(|| {
            let area = (self.bounds().width() * self.bounds().height()) as usize;
            let size = (2 * area * area).next_power_of_two().min(1 << MOST_BITS);
            (0..size).map(|_| AtomicU64::new(0)).collect()
        });
        let entry =
            &table[(key.wrapping_mul(SCATTER) >> (64 - MOST_BITS)) as usize & (table.len() - 1)];
        match entry.load(Relaxed) {
            known if known >> 1 == key => known & 1 == 1,
            _ => {
                let answer = work_out();
                entry.store(key << 1 | u64::from(answer), Relaxed);
                answer
            }
        }
    }
}

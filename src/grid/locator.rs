//! Finds which of many spaces meet an area, without looking at each.

use super::{Space, Square};

const WORD: usize = u64::BITS as usize;

/// Where a space is before it has been entered.
const NOWHERE: Space = Space { min: Square::new(i32::MAX, i32::MAX), max: Square::new(-1, -1) };

/// The sets of spaces that start at or before a column or row, and that end at or after it.
type Line = [u64; 2];

/// Numbered spaces on a map. Those that meet an area are the ones that four sets have in common.
#[derive(Clone, Debug)]
pub struct Locator {
    /// The map's last column and row.
    last: Square,
    count: usize,
    /// For each 64 spaces, all the columns and then all the rows.
    lines: Vec<Line>,
}

impl Locator {
    pub fn new(bounds: Space, spaces: impl ExactSizeIterator<Item = Space>) -> Locator {
        let lines =
            (bounds.width() + bounds.height()) as usize * spaces.len().div_ceil(WORD).max(1);
        let lines = std::iter::repeat_n([0; 2], lines).collect();
        let mut locator = Locator { last: bounds.max, count: spaces.len(), lines };
        spaces.enumerate().for_each(|(number, space)| locator.shift(number, NOWHERE, space));
        locator
    }

    /// Adds a space, under the next number.
    pub fn push(&mut self, space: Space) {
        self.count += 1;
        self.lines.resize(self.stride() * self.count.div_ceil(WORD), [0; 2]);
        self.shift(self.count - 1, NOWHERE, space);
    }

    /// Notes that a space has moved, which takes as many steps as it has gone squares.
    pub fn shift(&mut self, number: usize, from: Space, to: Space) {
        let (width, stride, bit) = (self.last.x as usize + 1, self.stride(), 1 << (number % WORD));
        let (columns, rows) = self.lines[number / WORD * stride..][..stride].split_at_mut(width);
        let flip = |lines: &mut [Line], set: usize, edges: [i32; 2]| {
            let [one, other] = edges.map(|edge| (edge.max(0) as usize).min(lines.len()));
            lines[one.min(other)..one.max(other)].iter_mut().for_each(|line| line[set] ^= bit);
        };
        flip(columns, 0, [from.min.x, to.min.x]);
        flip(columns, 1, [from.max.x + 1, to.max.x + 1]);
        flip(rows, 0, [from.min.y, to.min.y]);
        flip(rows, 1, [from.max.y + 1, to.max.y + 1]);
    }

    /// The numbers of the spaces that meet `area`, in order. An area off the map counts as on its edge.
    #[inline(always)]
    pub fn meeting(&self, area: Space) -> impl Iterator<Item = usize> + Clone + '_ {
        let column = |x: i32| x.min(self.last.x).max(0) as usize;
        let row = |y: i32| (self.last.x + 1 + y.min(self.last.y).max(0)) as usize;
        let edges = [column(area.max.x), column(area.min.x), row(area.max.y), row(area.min.y)];
        Meeting { locator: self, edges, first: 0, bits: self.within(0, edges) }
    }

    /// Those of 64 spaces, from number `first`, that lie between the lines of some edges.
    #[inline(always)]
    fn within(&self, first: usize, [right, left, bottom, top]: [usize; 4]) -> u64 {
        let lines = &self.lines[first / WORD * self.stride()..];
        lines[right][0] & lines[left][1] & lines[bottom][0] & lines[top][1]
    }

    fn stride(&self) -> usize {
        (self.last.x + self.last.y + 2) as usize
    }
}

#[derive(Clone)]
struct Meeting<'l> {
    locator: &'l Locator,
    edges: [usize; 4],
    /// The number of the space for which the lowest of `bits` stands.
    first: usize,
    bits: u64,
}

impl Iterator for Meeting<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.first += WORD;
            if self.first >= self.locator.count {
                return None;
            }
            self.bits = self.locator.within(self.first, self.edges);
        }
        let number = self.first + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn agrees_with_a_look_at_every_space() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut space = || {
            Space::new(
                Square::new(random.random_range(0..13), random.random_range(0..7)),
                random.random_range(1..4),
            )
        };
        for count in [0, 1, 64, 150] {
            let mut spaces: Vec<_> = (0..count).map(|_| space()).collect();
            let mut locator = Locator::new(
                Space { min: Square::default(), max: Square::new(12, 6) },
                spaces.iter().copied(),
            );
            for turn in 0..300_usize {
                let (area, to) = (space().grown(turn as i32 % 3), space());
                let expected = (0..count).filter(|&number| spaces[number].overlaps(area));
                assert_eq!(Vec::from_iter(locator.meeting(area)), Vec::from_iter(expected));
                if let Some(number) = turn.checked_rem(count) {
                    locator.shift(number, std::mem::replace(&mut spaces[number], to), to);
                }
            }
        }
    }
}

//! Squares, the corners between them, and the rectangles that creatures fill.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const FEET_PER_SQUARE: i32 = 5;

/// A square, counted from the top left of the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

/// A point where grid lines meet: the top left corner of the square with the same coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
}

/// A rectangle of squares, from `min` to `max` inclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Space {
    pub min: Square,
    pub max: Square,
}

/// The steps to the eight neighbours: the straight ones, then the diagonals.
pub(super) const STEPS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The place of an offset in [`STEPS`], if it is one of them.
pub(super) fn direction_of(dx: i32, dy: i32) -> Option<usize> {
    const PLACES: [[usize; 3]; 3] = [[6, 3, 7], [2, 8, 0], [5, 1, 4]];
    Some(*PLACES.get((dy + 1) as usize)?.get((dx + 1) as usize)?)
        .filter(|&place| place < STEPS.len())
}

impl From<[i32; 2]> for Square {
    fn from([x, y]: [i32; 2]) -> Square {
        Square { x, y }
    }
}

impl From<Square> for [i32; 2] {
    fn from(Square { x, y }: Square) -> [i32; 2] {
        [x, y]
    }
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Square {
        Square { x, y }
    }

    pub const fn offset(self, (dx, dy): (i32, i32)) -> Square {
        Square::new(self.x + dx, self.y + dy)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Square> + Clone {
        STEPS.into_iter().map(move |step| self.offset(step))
    }

    /// The squares of the straightest walk to `end`, without this one.
    pub fn line_to(self, end: Square) -> impl Iterator<Item = Square> + Clone {
        let (dx, dy) = (end.x - self.x, end.y - self.y);
        let steps = dx.abs().max(dy.abs());
        // Halves round towards the start, so that a mirrored line is the line mirrored.
        let part =
            move |d: i32, step: i32| d.signum() * ((2 * d.abs() * step + steps - 1) / (2 * steps));
        (1..=steps).map(move |step| self.offset((part(dx, step), part(dy, step))))
    }

    /// A number that no other square of a map has, for hashing.
    pub fn key(self) -> u64 {
        u64::from(self.x as u16) << 16 | u64::from(self.y as u16)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

impl From<Square> for Space {
    fn from(square: Square) -> Space {
        Space { min: square, max: square }
    }
}

impl From<Square> for Corner {
    fn from(Square { x, y }: Square) -> Corner {
        Corner { x, y }
    }
}

impl Corner {
    /// The four squares that meet here.
    pub fn squares(self) -> Space {
        Space::new(Square::new(self.x - 1, self.y - 1), 2)
    }
}

impl Space {
    /// The block of `span` by `span` squares whose top left is `at`.
    pub const fn new(at: Square, span: i32) -> Space {
        Space { min: at, max: at.offset((span - 1, span - 1)) }
    }

    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let is_empty = self.min.x > self.max.x || self.min.y > self.max.y;
        let mut last = if is_empty { self.max } else { self.min.offset((-1, 0)) };
        std::iter::from_fn(move || {
            if last.x < self.max.x {
                last.x += 1;
            } else if last.y < self.max.y && !is_empty {
                last = Square::new(self.min.x, last.y + 1);
            } else {
                return None;
            }
            Some(last)
        })
    }

    /// Every corner of every one of its squares.
    pub fn corners(self) -> impl Iterator<Item = Corner> + Clone {
        Space { max: self.max.offset((1, 1)), ..self }.squares().map(Corner::from)
    }

    pub fn contains(self, square: Square) -> bool {
        self.overlaps(square.into())
    }

    pub fn overlaps(self, other: Space) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Whether the two overlap or are neighbours.
    pub fn touches(self, other: Space) -> bool {
        self.grown(1).overlaps(other)
    }

    /// How far apart the nearest squares of the two are, along each axis.
    pub fn gap(self, other: Space) -> (i32, i32) {
        (
            (other.min.x - self.max.x).max(self.min.x - other.max.x).max(0),
            (other.min.y - self.max.y).max(self.min.y - other.max.y).max(0),
        )
    }

    pub fn grown(self, by: i32) -> Space {
        Space { min: self.min.offset((-by, -by)), max: self.max.offset((by, by)) }
    }

    /// Every top left square from which a block of `span` would overlap this space.
    pub fn anchors(self, span: i32) -> Space {
        Space { min: self.min.offset((1 - span, 1 - span)), ..self }
    }

    /// The squares in both, of which there may be none.
    pub fn intersection(self, other: Space) -> Space {
        Space {
            min: Square::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Square::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    /// The smallest space that holds both.
    pub fn hull(self, other: Space) -> Space {
        Space {
            min: Square::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Square::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// The compass direction in which `other` lies, by the axes on which the two are apart.
    pub fn heading(self, other: Space) -> (i32, i32) {
        (
            i32::from(other.min.x > self.max.x) - i32::from(other.max.x < self.min.x),
            i32::from(other.min.y > self.max.y) - i32::from(other.max.y < self.min.y),
        )
    }

    /// The place of `square` when the space is laid out row by row.
    pub fn index(self, square: Square) -> usize {
        ((square.y - self.min.y) * self.width() + square.x - self.min.x) as usize
    }

    /// Whether it is between two others, and no more than half a square to one side of the line between their centres.
    pub fn is_on_the_way(self, from: Space, to: Space) -> bool {
        // In half squares, from the first centre.
        let centre = |one: Space| {
            (
                i64::from(one.min.x + one.max.x - from.min.x - from.max.x),
                i64::from(one.min.y + one.max.y - from.min.y - from.max.y),
            )
        };
        let ((x, y), (dx, dy)) = (centre(self), centre(to));
        let (along, aside, length) = (x * dx + y * dy, x * dy - y * dx, dx * dx + dy * dy);
        0 < along && along < length && aside.pow(2) <= i64::from(self.width() + 1).pow(2) * length
    }

    /// Whether a line between the centres of some square of `one` and some square of `other` passes
    /// through opposite borders of this space, corners included.
    #[inline]
    pub fn lies_between(self, one: Space, other: Space) -> bool {
        let both = one.hull(other);
        (both.min.x < self.min.x
            && both.max.x > self.max.x
            && self.lies_sideways_between(one, other))
            || (both.min.y < self.min.y
                && both.max.y > self.max.y
                && self.flipped().lies_sideways_between(one.flipped(), other.flipped()))
    }

    fn lies_sideways_between(self, one: Space, other: Space) -> bool {
        let (left, right) = if one.min.x < other.min.x { (one, other) } else { (other, one) };
        if left.min == left.max && right.min == right.max {
            return self.is_crossed_sideways(left.min, right.min);
        }
        left.squares().any(|a| right.squares().any(|b| self.is_crossed_sideways(a, b)))
    }

    /// Whether the line from the centre of `left` to that of `right` meets both side borders.
    fn is_crossed_sideways(self, left: Square, right: Square) -> bool {
        // In half squares, so that centres are whole numbers, and scaled by `run` to avoid dividing.
        let (run, rise) = (right.x - left.x, right.y - left.y);
        let meets = |border: i32| {
            let y = (2 * left.y + 1) * run + (2 * border - 2 * left.x - 1) * rise;
            (2 * self.min.y * run..=2 * (self.max.y + 1) * run).contains(&y)
        };
        left.x < self.min.x && right.x > self.max.x && meets(self.min.x) && meets(self.max.x + 1)
    }

    fn flipped(self) -> Space {
        Space { min: Square::new(self.min.y, self.min.x), max: Square::new(self.max.y, self.max.x) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: i32, y: i32) -> Space {
        Square::new(x, y).into()
    }

    #[test]
    fn each_step_is_found_in_its_place() {
        for Square { x, y } in at(0, 0).grown(2).squares() {
            assert_eq!(direction_of(x, y), STEPS.iter().position(|&step| step == (x, y)));
        }
    }

    #[test]
    fn flanking_needs_opposite_borders() {
        for (one, other, flanked) in [
            (at(4, 5), at(6, 5), true),
            (at(5, 6), at(5, 4), true),
            (at(4, 4), at(6, 6), true),
            (at(4, 5), at(6, 6), false),
            (at(3, 4), at(6, 5), true),
            (at(3, 5), at(6, 6), false),
            (at(4, 5), at(5, 4), false),
        ] {
            assert_eq!(at(5, 5).lies_between(one, other), flanked, "{one:?} {other:?}");
            assert_eq!(at(5, 5).lies_between(other, one), flanked, "{other:?} {one:?}");
        }
    }

    #[test]
    fn any_square_of_a_big_flanker_counts() {
        assert!(at(5, 5).lies_between(Space::new(Square::new(3, 5), 2), at(6, 4)));
        assert!(Space::new(Square::new(5, 5), 2).lies_between(at(4, 5), at(7, 6)));
        assert!(!Space::new(Square::new(5, 5), 2).lies_between(at(4, 4), at(7, 5)));
    }
}

//! The squares that bursts, spreads, cylinders, cones and lines cover.

use std::sync::Arc;

use pathfinding::prelude::dijkstra_reach;

use super::lines::Question;
use super::sight::passes_through;
use super::space::STEPS;
use super::{Corner, Map, Space, Square};

/// An offset that something points along.
pub type Direction = (i32, i32);

/// An area around or out from a corner, with its size in squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// All that its origin can see within a radius.
    Burst(i32),
    /// As a burst, but it turns corners.
    Spread(i32),
    /// As a burst, but it comes from above, so that nothing in it is an obstacle.
    Cylinder(i32),
    /// A quarter of a burst, along one of the eight compass directions.
    Cone(i32, Direction),
    /// Half of a burst, along a row or a column.
    HalfCircle(i32, Direction),
    /// The squares that a line crosses. One that runs along a grid line takes the side that
    /// `clockwise` says.
    Line { length: i32, towards: Direction, clockwise: bool },
}

impl Shape {
    /// The eight directions that a cone can point in.
    pub const COMPASS: [Direction; 8] = STEPS;

    /// Where it points, which for a round shape is nowhere.
    pub fn direction(self) -> Direction {
        match self {
            Shape::Burst(_) | Shape::Spread(_) | Shape::Cylinder(_) => (0, 0),
            Shape::Cone(_, towards)
            | Shape::HalfCircle(_, towards)
            | Shape::Line { towards, .. } => towards,
        }
    }

    /// The squares beyond which it covers nothing.
    pub fn bounds(self, origin: Corner) -> Space {
        let (Space { mut min, mut max }, (dx, dy)) =
            (origin.squares().grown(self.size() - 1), self.direction());
        for (towards, start, min, max) in
            [(dx, origin.x, &mut min.x, &mut max.x), (dy, origin.y, &mut min.y, &mut max.y)]
        {
            match towards.signum() {
                1 => *min = start,
                -1 => *max = start - 1,
                _ if matches!(self, Shape::Line { .. }) => (*min, *max) = (start - 1, start),
                _ => {}
            }
        }
        Space { min, max }
    }

    /// Whether a wall between its origin and a creature gives cover from it.
    pub fn allows_cover(self) -> bool {
        !matches!(self, Shape::Spread(_) | Shape::Cylinder(_))
    }

    pub fn resized(self, size: i32) -> Shape {
        match self {
            Shape::Burst(_) => Shape::Burst(size),
            Shape::Spread(_) => Shape::Spread(size),
            Shape::Cylinder(_) => Shape::Cylinder(size),
            Shape::Cone(_, towards) => Shape::Cone(size, towards),
            Shape::HalfCircle(_, towards) => Shape::HalfCircle(size, towards),
            Shape::Line { towards, clockwise, .. } => {
                Shape::Line { length: size, towards, clockwise }
            }
        }
    }

    pub fn size(self) -> i32 {
        match self {
            Shape::Burst(size) | Shape::Spread(size) | Shape::Cylinder(size) => size,
            Shape::Cone(size, _) | Shape::HalfCircle(size, _) => size,
            Shape::Line { length, .. } => length,
        }
    }
}

impl Map {
    /// The distance from `origin` to the far corner of the nearest square of `space`.
    pub fn distance_from_corner(&self, origin: Corner, space: Space) -> i32 {
        let (dx, dy) = origin.squares().gap(space);
        self.half_squares((dx + 1, dy + 1)) >> 1
    }

    /// Whether an area covers any square of `space`.
    #[inline]
    pub fn covers(&self, origin: Corner, shape: Shape, space: Space) -> bool {
        if let Shape::Line { length, towards: (dx, dy), .. } = shape
            && dx != 0
            && dy != 0
            && !slants_through(origin, (length, (dx, dy)), space)
        {
            return false;
        } else if space.min == space.max {
            return self.covers_square(origin, shape, space.min);
        }
        self.distance_from_corner(origin, space) <= shape.size()
            && space.squares().any(|square| self.covers_square(origin, shape, square))
    }

    #[inline]
    fn covers_square(&self, origin: Corner, shape: Shape, square: Square) -> bool {
        let question = match shape {
            Shape::Burst(radius) if self.has_walls => Question::Burst(radius),
            Shape::Spread(radius) if self.has_walls => Question::Spread(radius),
            _ => return in_outline(origin, shape, square) && self.reaches(origin, shape, square),
        };
        self.recall(question, (origin, square), || self.reaches(origin, shape, square))
    }

    /// Whether an area gets as far as a square that lies in its direction.
    fn reaches(&self, origin: Corner, shape: Shape, square: Square) -> bool {
        let gets_past_walls = || match shape {
            Shape::Spread(radius) => {
                self.routes.spread(origin, radius, || self.spread(origin, radius)).contains(&square)
            }
            Shape::Cylinder(_) => !self.is_wall(square),
            _ => !self.is_wall(square) && self.in_sight_of_corner(origin, square.into()),
        };
        self.distance_from_corner(origin, square.into()) <= shape.size()
            && (!self.has_walls_in(origin.squares().hull(square.into())) || gets_past_walls())
    }

    /// The corners of the map from which a burst or spread covers `space`, each with whether a wall
    /// [`shelters`](Map::shelters) it from there.
    pub fn catchment(&self, shape: Shape, space: Space) -> Arc<[(Corner, bool)]> {
        self.routes.catchments.get((shape, space), || {
            let near = space.grown(shape.size() - 1).intersection(self.bounds()).corners();
            let covering = near.filter(|&origin| self.covers(origin, shape, space));
            covering.map(|origin| (origin, self.shelters(origin, space))).collect()
        })
    }

    /// Every square of an area, row by row.
    pub fn area(&self, origin: Corner, shape: Shape) -> Vec<Square> {
        let near = origin.squares().grown(shape.size()).intersection(self.bounds());
        near.squares().filter(|&square| self.covers(origin, shape, square.into())).collect()
    }

    /// As [`Map::area`], for one that stays and so is asked about again and again.
    pub fn lasting_area(&self, origin: Corner, shape: Shape) -> Arc<[Square]> {
        self.routes.areas.get((origin, shape), || self.area(origin, shape))
    }

    /// A spread flows around a wall's corner, but not between two walls that meet at one.
    fn spread(&self, origin: Corner, radius: i32) -> Vec<Square> {
        let onward = |&from: &Option<Square>| -> Vec<(Option<Square>, i32)> {
            let open = |square: &Square| !self.is_wall(*square);
            let Some(from) = from else {
                let first = origin.squares().squares().filter(open);
                return first.map(|square| (Some(square), self.half_squares((1, 1)))).collect();
            };
            let flows = |to: &Square| {
                open(to) && (open(&Square::new(to.x, from.y)) || open(&Square::new(from.x, to.y)))
            };
            let cost = |to: Square| self.half_squares(Space::from(from).gap(to.into()));
            from.neighbours().filter(flows).map(|to| (Some(to), cost(to))).collect()
        };
        dijkstra_reach(&None, onward)
            .take_while(|reached| reached.total_cost / 2 <= radius)
            .filter_map(|reached| reached.node)
            .collect()
    }
}

/// Whether `square` lies in the direction of a shape, however far away.
#[inline]
fn in_outline(origin: Corner, shape: Shape, square: Square) -> bool {
    // The square's centre from the origin, in half squares.
    let (x, y) = (2 * (square.x - origin.x) + 1, 2 * (square.y - origin.y) + 1);
    let along = |(dx, dy): Direction| x * dx + y * dy;
    let across = |(dx, dy): Direction| y * dx - x * dy;
    match shape {
        Shape::Burst(_) | Shape::Spread(_) | Shape::Cylinder(_) => true,
        Shape::Cone(_, towards) => along(towards) >= across(towards).abs(),
        Shape::HalfCircle(_, towards) => along(towards) > 0,
        Shape::Line { towards: (dx, dy), clockwise, .. } if dx == 0 || dy == 0 => {
            let unit = (dx.signum(), dy.signum());
            along(unit) > 0 && across(unit) == if clockwise { 1 } else { -1 }
        }
        Shape::Line { length, towards, .. } => {
            slants_through(origin, (length, towards), square.into())
        }
    }
}

/// Whether a line that does not run along the grid crosses `space`.
#[inline]
fn slants_through(origin: Corner, (length, (dx, dy)): (i32, Direction), space: Space) -> bool {
    passes_through(origin, Corner { x: origin.x + dx * length, y: origin.y + dy * length }, space)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sort::Sort;

    const ORIGIN: Corner = Corner { x: 15, y: 15 };

    fn rows(shape: Shape) -> Vec<usize> {
        let squares = Map::open(30, 30).area(ORIGIN, shape);
        squares.chunk_by(|one, other| one.y == other.y).map(<[_]>::len).collect()
    }

    #[test]
    fn bursts_and_spreads_have_the_known_rows() {
        for (radius, known) in [
            (1, &[2, 2][..]),
            (2, &[2, 4, 4, 2]),
            (3, &[2, 4, 6, 6, 4, 2]),
            (4, &[2, 6, 6, 8, 8, 6, 6, 2]),
            (6, &[2, 6, 8, 10, 10, 12, 12, 10, 10, 8, 6, 2]),
        ] {
            assert_eq!(rows(Shape::Burst(radius)), known);
            let map = Map::open(30, 30);
            let mut flowed = map.spread(ORIGIN, radius);
            flowed.order_by_key(|square| (square.y, square.x));
            assert_eq!(flowed, map.area(ORIGIN, Shape::Burst(radius)));
        }
    }

    #[test]
    fn cones_have_the_known_rows_in_every_rotation() {
        for (length, straight, diagonal) in [
            (3, &[2, 4, 2][..], &[3, 2, 1][..]),
            (6, &[2, 4, 6, 8, 6, 2], &[6, 5, 5, 4, 3, 1]),
            (
                12,
                &[2, 4, 6, 8, 10, 12, 14, 16, 14, 10, 6, 2],
                &[12, 11, 11, 10, 10, 9, 9, 8, 7, 5, 3, 1],
            ),
        ] {
            assert_eq!(rows(Shape::Cone(length, (0, 1))), straight);
            assert_eq!(rows(Shape::Cone(length, (1, 1))), diagonal);
            for (dx, dy) in Shape::COMPASS {
                let known = if dx * dy == 0 { straight } else { diagonal };
                let count: usize = rows(Shape::Cone(length, (dx, dy))).iter().sum();
                assert_eq!(count, known.iter().sum::<usize>());
            }
        }
    }

    #[test]
    fn lines_cross_the_known_squares() {
        for (towards, known) in [
            ((1, 0), &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)][..]),
            ((3, 1), &[(0, 0), (1, 0), (2, 0), (3, 1), (4, 1)]),
            ((2, 1), &[(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)]),
            ((3, 2), &[(0, 0), (1, 0), (1, 1), (2, 1), (3, 2), (4, 2)]),
            ((1, 1), &[(0, 0), (1, 1), (2, 2), (3, 3)]),
        ] {
            let line = Shape::Line { length: 6, towards, clockwise: true };
            let squares = Map::open(30, 30).area(ORIGIN, line);
            assert_eq!(squares.iter().map(|s| (s.x - 15, s.y - 15)).collect::<Vec<_>>(), known);
        }
    }

    #[test]
    fn no_shape_covers_anything_beyond_its_bounds() {
        for towards in
            Space::from(Square::default()).grown(3).squares().map(|Square { x, y }| (x, y))
        {
            let lines =
                [true, false].map(|clockwise| Shape::Line { length: 5, towards, clockwise });
            let cone = Shape::COMPASS.contains(&towards).then_some(Shape::Cone(5, towards));
            for shape in lines.into_iter().chain(cone).chain([Shape::Burst(3)]) {
                let area = Map::open(30, 30).area(ORIGIN, shape);
                assert!(
                    area.iter().all(|&square| shape.bounds(ORIGIN).contains(square)),
                    "{shape:?}"
                );
            }
        }
    }

    #[test]
    fn a_spread_turns_the_corner_that_stops_a_burst() {
        let map = Map::sketch("..#.. ..#.. ..#.. ..#.. ..... .....");
        let covers =
            |shape, x, y| map.covers(Corner { x: 1, y: 3 }, shape, Square::new(x, y).into());
        assert!(!covers(Shape::Burst(4), 3, 3));
        assert!(covers(Shape::Spread(4), 3, 3));
        assert!(!covers(Shape::Spread(4), 3, 1));
    }
}

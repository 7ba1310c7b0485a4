//! The terrain, and the steps that it allows.

use std::sync::OnceLock;

use strum::{EnumString, VariantArray, VariantNames};

use super::lines::SightCache;
use super::routes::MapCache;
use super::space::{STEPS, Space, Square, direction_of};

/// The side of the largest creature, in squares.
const MAX_SPAN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Terrain {
    Floor,
    Wall,
    Difficult,
    Pit,
    Exit,
}

impl Terrain {
    pub fn symbol(self) -> char {
        match self {
            Terrain::Floor => '.',
            Terrain::Wall => '#',
            Terrain::Difficult => '~',
            Terrain::Pit => '_',
            Terrain::Exit => '>',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Terrain::Floor => "floor",
            Terrain::Wall => "wall",
            Terrain::Difficult => "difficult ground",
            Terrain::Pit => "pit",
            Terrain::Exit => "exit",
        }
    }
}

/// How diagonal steps are counted. The discriminant is a step's cost in half squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Diagonals {
    /// 5, 10, 5, 10 feet.
    Alternating = 3,
    /// 5 feet each.
    Equal = 2,
}

/// What the terrain needs to know of a mover.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gait {
    /// The side of its space, in squares.
    pub span: i32,
    pub footing: Footing,
    /// Whether a narrow gap does not slow it.
    pub flows: bool,
}

/// What a mover can cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Footing {
    #[default]
    Walks,
    /// Pits and difficult ground.
    Flies,
    /// Those, and the outer squares of walls.
    Phases,
    /// Those, and walls of any thickness.
    Glides,
}

impl Gait {
    pub const fn new(span: i32, flies: bool, phases: bool) -> Gait {
        let footing = if phases {
            Footing::Phases
        } else if flies {
            Footing::Flies
        } else {
            Footing::Walks
        };
        Gait { span, footing, flows: false }
    }

    pub fn enters_walls(self) -> bool {
        self.footing >= Footing::Phases
    }

    pub fn flies(self) -> bool {
        self.footing != Footing::Walks
    }

    /// Whether `space` is less than the mover needs.
    pub fn is_squeezed(self, space: Space) -> bool {
        space.width().min(space.height()) < self.span
    }
}

/// What the terrain means for one gait with its top left on one square.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SquareFit {
    /// The squares that it fills, or `None` where it does not fit.
    pub space: Option<Space>,
    /// A bit for each of [`STEPS`] that it may take from here.
    pub steps: u8,
    /// How many times the cost of stepping here is doubled.
    pub hindrances: u8,
}

/// A battlefield. Everything beyond its edge is wall.
#[derive(Debug)]
pub struct Map {
    bounds: Space,
    terrain: Vec<Terrain>,
    diagonals: Diagonals,
    exits: Vec<Square>,
    /// How many walls lie above and to the left of each corner.
    wall_sums: Vec<i32>,
    pub has_walls: bool,
    /// Whether there is nothing at all to go around.
    pub(super) is_open: bool,
    fits: [[OnceLock<Vec<SquareFit>>; 8]; MAX_SPAN],
    pub(super) routes: MapCache,
    pub(super) lines: SightCache,
}

impl Map {
    /// A map of `terrain`, given row by row.
    pub fn new(width: i32, terrain: Vec<Terrain>, diagonals: Diagonals) -> Map {
        let height = terrain.len() as i32 / width;
        let bounds = Space { min: Square::new(0, 0), max: Square::new(width - 1, height - 1) };
        let stride = width as usize + 1;
        let mut wall_sums = vec![0; stride * (height as usize + 1)];
        let mut exits = Vec::new();
        for (square, &kind) in bounds.squares().zip(&terrain) {
            let at = (square.y as usize + 1) * stride + square.x as usize + 1;
            wall_sums[at] = wall_sums[at - 1] + wall_sums[at - stride] - wall_sums[at - stride - 1]
                + i32::from(kind == Terrain::Wall);
            if kind == Terrain::Exit {
                exits.push(square);
            }
        }
        let is_open = terrain.iter().all(|kind| matches!(kind, Terrain::Floor | Terrain::Exit));
        let has_walls = terrain.contains(&Terrain::Wall);
        let (fits, routes, lines) = Default::default();
        Map {
            bounds,
            terrain,
            diagonals,
            exits,
            wall_sums,
            has_walls,
            is_open,
            fits,
            routes,
            lines,
        }
    }

    pub fn bounds(&self) -> Space {
        self.bounds
    }

    pub fn exits(&self) -> &[Square] {
        &self.exits
    }

    pub fn terrain(&self, square: Square) -> Terrain {
        if self.bounds.contains(square) {
            self.terrain[self.bounds.index(square)]
        } else {
            Terrain::Wall
        }
    }

    /// Each row as the symbols of its squares.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.terrain
            .chunks(self.bounds.width() as usize)
            .map(|row| row.iter().map(|kind| kind.symbol()).collect())
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.terrain(square) == Terrain::Wall
    }

    /// Whether any wall stands in the part of `space` that is on the map.
    #[inline]
    pub fn has_walls_in(&self, space: Space) -> bool {
        self.has_walls && self.walls_in(space) > 0
    }

    /// The share of the squares of `space` that are on the map and not wall.
    pub fn open_share(&self, space: Space) -> f64 {
        let area = |space: Space| space.width() * space.height();
        f64::from(area(space.intersection(self.bounds)) - self.walls_in(space))
            / f64::from(area(space))
    }

    #[inline]
    fn walls_in(&self, Space { min, max }: Space) -> i32 {
        let (last, stride) = (self.bounds.max, self.bounds.max.x as u32 + 2);
        let [left, right] = [min.x.max(0), max.x.min(last.x) + 1].map(i32::cast_unsigned);
        let [top, bottom] = [min.y.max(0), max.y.min(last.y) + 1].map(|y| y as u32 * stride);
        let sum = |corner: u32| self.wall_sums[corner as usize];
        sum(bottom + right) + sum(top + left) - sum(bottom + left) - sum(top + right)
    }

    /// The length of an offset, in half squares.
    pub(super) fn half_squares(&self, (dx, dy): (i32, i32)) -> i32 {
        2 * dx.max(dy) + (self.diagonals as i32 - 2) * dx.min(dy)
    }

    /// The distance between the nearest squares of two spaces, as the crow flies.
    pub fn distance(&self, one: Space, other: Space) -> i32 {
        self.half_squares(one.gap(other)) >> 1
    }

    /// The same when one is so many squares above the other, which counts as a further axis.
    #[inline]
    pub fn distance_with_rise(&self, one: Space, other: Space, rise: i32) -> i32 {
        self.slant(self.distance(one, other), rise)
    }

    /// The length of a line that goes so many squares `across`, and rises by so many.
    #[inline]
    pub fn slant(&self, across: i32, rise: i32) -> i32 {
        if rise == 0 { across } else { self.half_squares((across, rise)) >> 1 }
    }

    /// Whether a reach of so many squares covers the gap between two spaces. A reach of two covers
    /// the second diagonal, though that is three squares away by the usual count.
    pub fn within_reach(&self, one: Space, other: Space, rise: i32, reach: i32) -> bool {
        match reach {
            1 | 2 => rise <= reach && one.grown(reach).overlaps(other),
            _ => self.distance_with_rise(one, other, rise) <= reach,
        }
    }

    /// The squares that a mover fills with its top left on `at`, or `None` if it does not fit.
    #[inline]
    pub fn space(&self, gait: Gait, at: Square) -> Option<Space> {
        self.fit_at(gait, at).space
    }

    /// As [`Map::space`], where it is known or of no matter whether a mover of one square fits.
    #[inline(always)]
    pub fn space_unchecked(&self, gait: Gait, at: Square) -> Option<Space> {
        if gait.span == 1 { Some(at.into()) } else { self.space(gait, at) }
    }

    /// Whether stepping to `at` costs more than usual.
    pub fn hinders(&self, gait: Gait, at: Square) -> bool {
        self.fit_at(gait, at).hindrances > 0
    }

    /// The cost of one step in half squares, or `None` if the terrain forbids it.
    pub fn step_cost(&self, gait: Gait, from: Square, to: Square) -> Option<i32> {
        self.step(gait, from, to).map(|(cost, ..)| cost)
    }

    /// The cost of one step, the mover's space after it, and whether anything hinders it.
    #[inline]
    pub fn step(&self, gait: Gait, from: Square, to: Square) -> Option<(i32, Space, bool)> {
        let (direction, fits) = (direction_of(to.x - from.x, to.y - from.y)?, self.fits(gait));
        let [from, to] = [from, to].map(|at| self.fit_in(fits, at));
        let space = to.space.filter(|_| from.steps & 1 << direction != 0)?;
        Some((self.plain_cost(direction) << to.hindrances, space, to.hindrances > 0))
    }

    /// The unhindered steps from `at`, each with the mover's space after it.
    pub fn easy_steps(&self, gait: Gait, at: Square) -> impl Iterator<Item = (Square, Space)> {
        let fits = self.fits(gait);
        let steps = self.fit_in(fits, at).steps;
        (0..STEPS.len()).filter(move |bit| steps >> bit & 1 == 1).filter_map(move |bit| {
            let to = at.offset(STEPS[bit]);
            let fit_at = self.fit_in(fits, to);
            Some((to, fit_at.space.filter(|_| fit_at.hindrances == 0)?))
        })
    }

    /// The cost of a step in one of the directions of [`STEPS`] when nothing hinders it.
    pub(super) fn plain_cost(&self, direction: usize) -> i32 {
        if direction < 4 { 2 } else { self.diagonals as i32 }
    }

    #[inline]
    fn fit_at(&self, gait: Gait, at: Square) -> &SquareFit {
        self.fit_in(self.fits(gait), at)
    }

    #[inline]
    fn fit_in<'f>(&self, fits: &'f [SquareFit], at: Square) -> &'f SquareFit {
        let (x, y, last) = (at.x as u32, at.y as u32, self.bounds.max);
        match x <= last.x as u32 && y <= last.y as u32 {
            true => &fits[(y * (last.x as u32 + 1) + x) as usize],
            false => &SquareFit { space: None, steps: 0, hindrances: 0 },
        }
    }

    #[inline]
    pub(super) fn fits(&self, gait: Gait) -> &[SquareFit] {
        let kind = 2 * gait.footing as usize + usize::from(gait.flows);
        self.fits[gait.span as usize - 1][kind].get_or_init(|| {
            let spaces: Vec<_> = self.bounds.squares().map(|at| self.fit(gait, at)).collect();
            let fit =
                |at| self.bounds.contains(at).then(|| spaces[self.bounds.index(at)]).flatten();
            let fit_at = |at: Square| {
                let Some(space) = fit(at) else { return SquareFit::default() };
                let allowed = |&(_, step): &(usize, (i32, i32))| {
                    fit(at.offset(step)).is_some_and(|next| self.connects(gait, space, next, step))
                };
                let steps = STEPS.into_iter().enumerate().filter(allowed).map(|(bit, _)| 1 << bit);
                let rough = space.squares().any(|s| self.terrain(s) == Terrain::Difficult);
                let hindrances = u8::from(rough && !gait.flies())
                    + u8::from(gait.is_squeezed(space) && !gait.flows);
                SquareFit { space: Some(space), steps: steps.sum(), hindrances }
            };
            self.bounds.squares().map(fit_at).collect()
        })
    }

    /// The mover's whole block if that is clear, or else the part of it that runs through a gap at
    /// least half as wide as the mover.
    fn fit(&self, gait: Gait, at: Square) -> Option<Space> {
        let bears = |square: Square| match self.terrain(square) {
            Terrain::Wall => {
                let is_outer = || STEPS[..4].iter().any(|&step| !self.is_wall(square.offset(step)));
                gait.enters_walls()
                    && self.bounds.contains(square)
                    && (gait.footing == Footing::Glides || is_outer())
            }
            Terrain::Pit => gait.flies(),
            Terrain::Floor | Terrain::Difficult | Terrain::Exit => true,
        };
        let whole = Space::new(at, gait.span);
        if whole.squares().all(bears) {
            return Some(whole);
        }
        let cuts =
            (1..=gait.span / 2).flat_map(|cut| (0..=cut).map(move |near| (near, cut - near)));
        let mut strips =
            cuts.flat_map(|(near, far)| [(1, 0), (0, 1)].map(|axis| (near, far, axis)));
        strips.find_map(|(near, far, (dx, dy))| {
            let min = whole.min.offset((dx * near, dy * near));
            let strip = Space { min, max: whole.max.offset((-dx * far, -dy * far)) };
            let walled = |step| strip.squares().any(|square| self.is_wall(square.offset(step)));
            (strip.squares().all(bears) && walled((dx, dy)) && walled((-dx, -dy))).then_some(strip)
        })
    }

    /// A diagonal step may pass a pit, but not the corner of a wall. Squeezing goes straight.
    fn connects(&self, gait: Gait, from: Space, to: Space, (dx, dy): (i32, i32)) -> bool {
        let straight = dx == 0 || dy == 0;
        if gait.is_squeezed(from) || gait.is_squeezed(to) {
            return straight && matches!(from.gap(to), (0, 0) | (0, 1) | (1, 0));
        }
        straight || gait.enters_walls() || !self.has_walls_in(from.hull(to))
    }
}

#[cfg(test)]
impl Map {
    /// A map from rows of symbols separated by white space.
    pub fn sketch(rows: &str) -> Map {
        let read = |symbol| *Terrain::VARIANTS.iter().find(|kind| kind.symbol() == symbol).unwrap();
        let width = rows.split_whitespace().next().unwrap().len() as i32;
        let terrain = rows.split_whitespace().flat_map(str::chars).map(read).collect();
        Map::new(width, terrain, Diagonals::Alternating)
    }

    pub fn open(width: i32, height: i32) -> Map {
        Map::new(width, vec![Terrain::Floor; (width * height) as usize], Diagonals::Alternating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALKER: Gait = Gait::new(1, false, false);

    #[test]
    fn diagonals_alternate() {
        let map = Map::open(6, 6);
        for ((x, y), squares) in [((1, 1), 1), ((2, 2), 3), ((3, 3), 4), ((4, 4), 6), ((5, 2), 6)] {
            assert_eq!(map.distance(Square::new(0, 0).into(), Square::new(x, y).into()), squares);
        }
    }

    #[test]
    fn a_diagonal_passes_a_pit_but_not_a_corner() {
        let cost = |rows| Map::sketch(rows).step_cost(WALKER, Square::new(0, 0), Square::new(1, 1));
        assert_eq!(cost(".# .."), None);
        assert_eq!(cost("._ .."), Some(3));
        assert_eq!(cost(".. .~"), Some(6));
        assert_eq!(cost(".. ._"), None);
    }

    #[test]
    fn squeezing_needs_half_the_width_and_costs_double() {
        let map = Map::sketch("...####... .......... ...####...");
        let gait = |span| Gait::new(span, false, false);
        assert_eq!(map.step_cost(gait(2), Square::new(3, 1), Square::new(4, 1)), Some(4));
        assert_eq!(map.space(gait(2), Square::new(4, 1)).map(Space::height), Some(1));
        assert_eq!(map.space(gait(3), Square::new(4, 0)), None);
        assert_eq!(map.space(gait(2), Square::new(0, 2)), None, "one wall is not a gap");
    }

    #[test]
    fn a_squeezer_does_not_slip_through_a_wall() {
        let map = Map::sketch(".#. .#.");
        let ogre = Gait::new(2, false, false);
        assert_eq!(map.step_cost(ogre, Square::new(0, 0), Square::new(1, 0)), None);
    }

    #[test]
    fn reach_covers_the_known_number_of_squares() {
        let map = Map::open(20, 20);
        let known = [[8, 24, 36, 60], [12, 32, 48, 76], [16, 40, 60, 92], [20, 48, 72, 108]];
        for (span, counts) in (1..).zip(known) {
            let body = Space::new(Square::new(8, 8), span);
            let count = |reach| {
                let outside = map.bounds().squares().filter(|&square| !body.contains(square));
                outside.filter(|&square| map.within_reach(body, square.into(), 0, reach)).count()
            };
            assert_eq!([1, 2, 3, 4].map(count), counts);
        }
    }
}

//! Every square that a mover can reach on a budget, each by its safest route.
//!
//! The safest route is the one that passes the fewest distinct threats, and then the cheapest. A
//! longer, safer route to one square may leave too little to reach the next, so a square keeps every
//! route that no other beats on both counts. The work depends on the budget, not on the map's size,
//! and the buffers are reused from flood to flood.

use std::sync::LazyLock;

use smallvec::SmallVec;

use super::space::STEPS;
use super::{Gait, Map, Space, Square};

/// The squares of a move in order, without the one that it starts from.
pub type Path = SmallVec<[Square; 8]>;

/// Past this many routes, a square only takes one that is its safest or its cheapest yet. Without a
/// cap, a fast mover among dozens of threats could have a route for each subset of them.
const ROUTES_PER_SQUARE: usize = 12;

const NONE: u32 = u32::MAX;

/// The orders in which to try the steps: one for each rotation and reflection of the map, so that
/// the choice among equal routes favours no direction.
const STEP_ORDERS: [[u8; 8]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7],
    [1, 2, 3, 0, 5, 6, 7, 4],
    [2, 3, 0, 1, 6, 7, 4, 5],
    [3, 0, 1, 2, 7, 4, 5, 6],
    [0, 3, 2, 1, 7, 6, 5, 4],
    [1, 0, 3, 2, 4, 7, 6, 5],
    [2, 1, 0, 3, 5, 4, 7, 6],
    [3, 2, 1, 0, 6, 5, 4, 7],
];

/// For each order and each set of steps, the set of their places in that order.
static IN_ORDER: LazyLock<[[u8; 256]; 8]> = LazyLock::new(|| {
    STEP_ORDERS.map(|order| {
        let places = |steps| (0..8).map(|place| (steps as u8 >> order[place] & 1) << place).sum();
        std::array::from_fn(places)
    })
});

/// For a step in each direction, the next steps that do not end beside the square that it left.
const ONWARD: [u8; 8] = [0x91, 0x32, 0x64, 0xc8, 0xb3, 0x76, 0xec, 0xd9];

#[derive(Clone, Copy, Debug)]
struct Cell {
    steps: u8,
    hindrances: u8,
    obstructed: bool,
    taken: bool,
    /// A route that costs this much or more is of no use here: the cell is blocked, or has a route
    /// as cheap that passes only the certain threats.
    cost_limit: i32,
    /// The threats that leaving this cell passes.
    threats: u64,
    /// Whether those have yet to be confirmed.
    in_doubt: bool,
    /// The head of a list through [`Route::sibling`].
    routes: u32,
}

#[derive(Clone, Copy, Debug)]
struct Route {
    cell: u32,
    cost: i32,
    threats: u64,
    previous: u32,
    sibling: u32,
    /// The next route of the same cost that waits to be extended.
    queued: u32,
    /// The steps that are worth trying from it, which are none once another route has beaten it.
    onward: u8,
}

/// A square and the best route to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub at: Square,
    /// In half squares.
    pub cost: i32,
    /// The threats passed on the way, as given to [`Flood::threaten`].
    pub threats: u64,
    route: u32,
}

impl Arrival {
    /// A small number that no other arrival of its flood has.
    pub fn index(self) -> usize {
        self.route as usize
    }
}

#[derive(Clone, Debug, Default)]
pub struct Flood {
    window: Space,
    start: Square,
    budget: i32,
    /// The threats that every route passes, in leaving the start.
    certain: u64,
    /// Whether some square is hindered twice, so that two steps may be cheaper than a diagonal one.
    has_double_hindrance: bool,
    cells: Vec<Cell>,
    routes: Vec<Route>,
    /// For each cost, the head of a list through [`Route::queued`].
    queue: Vec<u32>,
}

impl Flood {
    /// Lays out the terrain around `start` for a move of up to `budget` half squares.
    pub fn begin(&mut self, map: &Map, gait: Gait, start: Square, budget: i32) {
        // One ring more than the budget can reach, so that every step stays inside the window.
        self.window = Space::from(start).grown(budget / 2 + 1).intersection(map.bounds());
        (self.start, self.budget, self.has_double_hindrance) = (start, budget, gait.span > 1);
        self.routes.clear();
        self.cells.clear();
        let fits = map.fits(gait);
        for y in self.window.min.y..=self.window.max.y {
            let first = map.bounds().index(Square::new(self.window.min.x, y));
            let row = &fits[first..first + self.window.width() as usize];
            self.cells.extend(row.iter().map(|fit_at| Cell {
                steps: fit_at.steps,
                hindrances: fit_at.hindrances,
                obstructed: false,
                taken: false,
                cost_limit: budget + 1,
                threats: 0,
                in_doubt: false,
                routes: NONE,
            }));
        }
    }

    /// The squares that the flood might reach.
    pub fn window(&self) -> Space {
        self.window
    }

    /// Bars a square of the window.
    pub fn block(&mut self, square: Square) {
        self.cells[self.window.index(square)].cost_limit = 0;
    }

    /// Doubles the cost of entering a square of the window, once however often it is called.
    pub fn obstruct(&mut self, square: Square) {
        let cell = &mut self.cells[self.window.index(square)];
        cell.hindrances += u8::from(!std::mem::replace(&mut cell.obstructed, true));
        self.has_double_hindrance |= cell.hindrances > 1;
    }

    /// Forbids stopping on a square of the window, though a route may pass through it.
    pub fn forbid_stopping(&mut self, square: Square) {
        self.cells[self.window.index(square)].taken = true;
    }

    /// Notes that leaving a square of `area` may pass these threats, one to a bit.
    pub fn threaten(&mut self, area: Space, threats: u64) {
        let area = area.intersection(self.window);
        for y in (area.min.y..=area.max.y).filter(|_| area.width() > 0) {
            let first = self.window.index(Square::new(area.min.x, y));
            for cell in &mut self.cells[first..first + area.width() as usize] {
                (cell.threats, cell.in_doubt) = (cell.threats | threats, true);
            }
        }
    }

    /// Finds the routes. `tie_seed` settles which of two equal ones is kept. `confirm` says which of a
    /// square's threats are real, and is asked only about the squares that some route leaves.
    pub fn run(&mut self, map: &Map, tie_seed: u64, confirm: impl Fn(Square, u64) -> u64) {
        let (width, order) = (self.window.width(), tie_seed as usize % STEP_ORDERS.len());
        let steps = STEP_ORDERS[order].map(|direction| {
            let (dx, dy) = STEPS[usize::from(direction)];
            (dy * width + dx, map.plain_cost(direction.into()), ONWARD[usize::from(direction)])
        });
        let in_order = &IN_ORDER[order];
        self.queue.clear();
        self.queue.resize(self.budget as usize + 1, NONE);
        let start = self.window.index(self.start);
        self.certain = self.leaving(start as u32, &confirm).threats;
        self.offer(start as u32, 0, self.certain, (NONE, u8::MAX));

        for cost in 0..=self.budget - 2 {
            let mut next = self.queue[cost as usize];
            while let Some(&route) = self.routes.get(next as usize) {
                let previous = std::mem::replace(&mut next, route.queued);
                let from = self.leaving(route.cell, &confirm);
                // From an open square, no neighbour is better reached by way of another.
                let detours =
                    if from.steps == u8::MAX && !self.has_double_hindrance { 0 } else { u8::MAX };
                let mut untried = in_order[usize::from(from.steps & route.onward)];
                while untried != 0 {
                    let (offset, plain_cost, onward) = steps[untried.trailing_zeros() as usize];
                    untried &= untried - 1;
                    let to = route.cell.wrapping_add_signed(offset);
                    let cell = &self.cells[to as usize];
                    let cost = cost + (plain_cost << cell.hindrances);
                    if cost < cell.cost_limit {
                        self.offer(
                            to,
                            cost,
                            route.threats | from.threats,
                            (previous, onward | detours),
                        );
                    }
                }
            }
        }
    }

    /// A cell that is about to be left, with its threats confirmed.
    #[inline(always)]
    fn leaving(&mut self, index: u32, confirm: impl Fn(Square, u64) -> u64) -> Cell {
        if self.cells[index as usize].in_doubt {
            let (square, cell) = (self.square(index), &mut self.cells[index as usize]);
            (cell.threats, cell.in_doubt) = (confirm(square, cell.threats), false);
        }
        self.cells[index as usize]
    }

    fn square(&self, cell: u32) -> Square {
        let width = self.window.width();
        self.window.min.offset((cell as i32 % width, cell as i32 / width))
    }

    /// Keeps a route to `cell` unless another is as good in every way.
    #[inline(always)]
    fn offer(&mut self, cell: u32, cost: i32, threats: u64, (previous, onward): (u32, u8)) {
        let sibling = self.cells[cell as usize].routes;
        if sibling != NONE && !self.holds_its_own(cost, threats, sibling) {
            return;
        }
        let index = self.routes.len() as u32;
        let queued = std::mem::replace(&mut self.queue[cost as usize], index);
        self.routes.push(Route { cell, cost, threats, previous, sibling, queued, onward });
        let cell = &mut self.cells[cell as usize];
        cell.routes = index;
        if threats == self.certain {
            cell.cost_limit = cost;
        }
    }

    /// Whether a route is worth keeping beside `sibling` and those after it. If so, those that it
    /// beats are marked.
    #[inline(never)]
    fn holds_its_own(&mut self, cost: i32, threats: u64, sibling: u32) -> bool {
        let mut count = 0;
        for rival in self.routes_from(sibling) {
            if rival.cost <= cost && rival.threats & !threats == 0 {
                return false;
            }
            count += 1;
        }
        if count >= ROUTES_PER_SQUARE {
            let safer = |rival: &Route| threats.count_ones() < rival.threats.count_ones();
            let cheapest = self.routes_from(sibling).all(|rival| cost < rival.cost);
            if !cheapest && !self.routes_from(sibling).all(safer) {
                return false;
            }
        }
        let mut next = sibling;
        while let Some(rival) = self.routes.get_mut(next as usize) {
            if cost <= rival.cost && threats & !rival.threats == 0 {
                rival.onward = 0;
            }
            next = rival.sibling;
        }
        true
    }

    fn routes_from(&self, head: u32) -> impl Iterator<Item = &Route> {
        let route = |index: u32| self.routes.get(index as usize);
        std::iter::successors(route(head), move |last| route(last.sibling))
    }

    /// The best route to a square, if the move can end there.
    pub fn arrival(&self, at: Square) -> Option<Arrival> {
        let cell = self.window.contains(at).then(|| &self.cells[self.window.index(at)])?;
        self.arrival_in(cell, at)
    }

    #[inline]
    fn arrival_in(&self, cell: &Cell, at: Square) -> Option<Arrival> {
        if cell.routes == NONE || cell.taken || at == self.start {
            return None;
        }
        let (mut best, mut route) = (None::<Arrival>, cell.routes);
        while let Some(&Route { cost, threats, sibling, .. }) = self.routes.get(route as usize) {
            let rank = |threats: u64, cost: i32| (threats.count_ones(), cost);
            if best.is_none_or(|best| rank(threats, cost) < rank(best.threats, best.cost)) {
                best = Some(Arrival { at, cost, threats, route });
            }
            route = sibling;
        }
        best
    }

    /// Visits the best route to each square of `area` where the move can end.
    #[inline(always)]
    pub fn each_arrival(&self, area: Space, mut visit: impl FnMut(Arrival)) {
        let area = area.intersection(self.window);
        for y in (area.min.y..area.max.y + 1).filter(|_| area.width() > 0) {
            let first = self.window.index(Square::new(area.min.x, y));
            for (cell, x) in self.cells[first..][..area.width() as usize].iter().zip(area.min.x..) {
                if let Some(arrival) = self.arrival_in(cell, Square::new(x, y)) {
                    visit(arrival);
                }
            }
        }
    }

    pub fn path(&self, arrival: Arrival) -> Path {
        let route = |index: u32| self.routes.get(index as usize).filter(|r| r.previous != NONE);
        let mut path: Path =
            std::iter::successors(route(arrival.route), |last| route(last.previous))
                .map(|route| self.square(route.cell))
                .collect();
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra_all;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::grid::{Diagonals, Terrain};

    #[test]
    fn onward_steps_are_those_that_end_two_squares_away() {
        for (first, onward) in STEPS.into_iter().zip(ONWARD) {
            for (bit, second) in STEPS.into_iter().enumerate() {
                let end = Square::default().offset(first).offset(second);
                assert_eq!(onward >> bit & 1 == 1, end.x.abs().max(end.y.abs()) == 2);
            }
        }
    }

    /// The oracle searches every pair of a square and a set of threats.
    #[test]
    fn agrees_with_an_exhaustive_search_on_random_maps() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut flood = Flood::default();
        for tie_seed in 0..200 {
            let kinds = [Terrain::Wall, Terrain::Pit, Terrain::Difficult, Terrain::Difficult];
            let mut kind = |_| *kinds.get(random.random_range(0..30)).unwrap_or(&Terrain::Floor);
            let map = Map::new(11, (0..99).map(&mut kind).collect(), Diagonals::Alternating);
            let mut square = || Square::new(random.random_range(0..11), random.random_range(0..9));
            let (start, foes) = (square(), [square(), square(), square()]);
            let gait = Gait::new(1 + i32::from(tie_seed % 4 == 0), false, false);
            let budget = random.random_range(0..=17);
            let threats = |at: Square| -> u64 {
                let near = |&bit: &usize| Space::from(foes[bit]).touches(at.into());
                (0..3).filter(near).map(|bit| 1 << bit).sum()
            };

            flood.begin(&map, gait, start, budget);
            for (bit, &foe) in foes.iter().enumerate() {
                flood.threaten(Space::from(foe).grown(2), 1 << bit);
            }
            for at in flood.window().squares() {
                if foes.contains(&at) {
                    flood.block(at);
                }
            }
            flood.run(&map, tie_seed, |at, suspected| threats(at) & suspected);

            let all = dijkstra_all(&(start, 0), |&(from, passed): &(Square, u64)| {
                let step =
                    |to| Some(((to, passed | threats(from)), map.step_cost(gait, from, to)?));
                from.neighbours()
                    .filter(|to| !foes.contains(to))
                    .filter_map(step)
                    .collect::<Vec<_>>()
            });
            for at in map.bounds().squares().filter(|&at| at != start) {
                let routes = all.iter().filter(|(end, (_, cost))| end.0 == at && *cost <= budget);
                let best = routes.map(|(end, (_, cost))| (end.1.count_ones(), *cost)).min();
                let found = flood.arrival(at);
                assert_eq!(found.map(|found| (found.threats.count_ones(), found.cost)), best);

                let Some(found) = found else { continue };
                let (mut from, mut cost, mut passed) = (start, 0, 0);
                for to in flood.path(found) {
                    cost += map.step_cost(gait, from, to).unwrap();
                    passed |= threats(from);
                    from = to;
                }
                assert_eq!((from, cost, passed), (at, found.cost, found.threats));
            }
        }
    }
}

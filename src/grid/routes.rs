//! Distances by route over the bare terrain, for goals that lie beyond this turn.

use std::collections::VecDeque;
use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::space::STEPS;
use super::{Corner, Gait, Map, Shape, Space, Square};

/// A cache is emptied when it holds this many values in all, so that memory stays bounded.
const CACHE_CAPACITY: usize = 1 << 23;

const NO_ROUTE: i32 = i32::MAX;

/// Slices that depend on the map alone, shared by all the fights on it.
#[derive(Debug)]
pub(super) struct Cache<K, V> {
    slices: RwLock<FxHashMap<K, Arc<[V]>>>,
    /// The number of values in all the slices.
    held: AtomicUsize,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Cache { slices: RwLock::default(), held: AtomicUsize::new(0) }
    }
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub fn get(&self, key: K, compute: impl FnOnce() -> Vec<V>) -> Arc<[V]> {
        if let Some(known) = self.slices.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(known);
        }
        let computed: Arc<[V]> = compute().into();
        let mut slices = self.slices.write().unwrap_or_else(PoisonError::into_inner);
        if self.held.fetch_add(computed.len(), Relaxed) > CACHE_CAPACITY {
            slices.clear();
            self.held.store(computed.len(), Relaxed);
        }
        slices.insert(key, Arc::clone(&computed));
        computed
    }
}

#[derive(Debug, Default)]
pub(super) struct MapCache {
    distances: Cache<(Gait, Space, i32), i32>,
    spreads: Cache<(Corner, i32), Square>,
    pub areas: Cache<(Corner, Shape), Square>,
    pub catchments: Cache<(Shape, Space), (Corner, bool)>,
}

impl MapCache {
    pub fn spread(
        &self,
        origin: Corner,
        radius: i32,
        compute: impl FnOnce() -> Vec<Square>,
    ) -> Arc<[Square]> {
        self.spreads.get((origin, radius), compute)
    }
}

/// How far one goal is from every square, in half squares of movement.
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    map: &'a Map,
    /// The top left squares from which the mover is at the goal, walls aside.
    goal: Space,
    /// Not needed on an open map.
    table: Option<Arc<[i32]>>,
}

impl Distances<'_> {
    /// The cost of the best route from `at`, if there is any.
    pub fn by_route(&self, at: Square) -> Option<i32> {
        match &self.table {
            Some(table) => {
                Some(table[self.map.bounds().index(at)]).filter(|&cost| cost != NO_ROUTE)
            }
            None => Some(self.straight(at)),
        }
    }

    /// The cost by route, or as the crow flies where no route leads to the goal.
    pub fn from(&self, at: Square) -> i32 {
        self.by_route(at).unwrap_or_else(|| self.straight(at))
    }

    fn straight(&self, at: Square) -> i32 {
        self.map.half_squares(self.goal.gap(at.into()))
    }
}

impl Map {
    /// The distances for a mover that wants to be within `margin` squares of `target` and see it.
    pub fn distances(&self, gait: Gait, target: Space, margin: i32) -> Distances<'_> {
        let goal = target.grown(margin).anchors(gait.span);
        let search = || self.search(gait, target, goal, &[]);
        let table =
            (!self.is_open).then(|| self.routes.distances.get((gait, target, margin), search));
        Distances { map: self, goal, table }
    }

    /// The same with some squares `blocked`, which is too rare to be worth keeping.
    pub fn distances_around(
        &self,
        gait: Gait,
        target: Space,
        margin: i32,
        blocked: &[Square],
    ) -> Distances<'_> {
        let goal = target.grown(margin).anchors(gait.span);
        Distances { map: self, goal, table: Some(self.search(gait, target, goal, blocked).into()) }
    }

    /// Searches backwards from all of the goal at once, with a bucket of squares for each cost.
    fn search(&self, gait: Gait, target: Space, goal: Space, blocked: &[Square]) -> Vec<i32> {
        let (bounds, fits) = (self.bounds(), self.fits(gait));
        let arrived = |at: &Square| self.space(gait, *at).is_some_and(|s| self.in_sight(s, target));
        let mut table = vec![NO_ROUTE; fits.len()];
        let barred = blocked.iter().flat_map(|&one| Space::from(one).anchors(gait.span).squares());
        let barred =
            Vec::from_iter(barred.filter(|&at| bounds.contains(at)).map(|at| bounds.index(at)));
        // No route is cheaper than this, so none is led through them.
        barred.iter().for_each(|&at| table[at] = -1);
        let ends = goal.squares().filter(arrived).map(|at| bounds.index(at));
        let ends = Vec::from_iter(ends.filter(|&end| table[end] == NO_ROUTE));
        ends.iter().for_each(|&end| table[end] = 0);
        // A step back that wraps round a side of the map is one that its square may not take.
        let backs = STEPS.map(|(dx, dy)| -(dy * bounds.width() + dx) as isize);
        let (mut buckets, mut cost) = (VecDeque::from([ends]), 0);
        while let Some(bucket) = buckets.pop_front() {
            for to in bucket {
                for (direction, back) in backs.into_iter().enumerate() {
                    let from = to.wrapping_add_signed(back);
                    let step = self.plain_cost(direction) << fits[to].hindrances;
                    if table.get(from).is_some_and(|&known| cost + step < known)
                        && fits[from].steps & 1 << direction != 0
                    {
                        table[from] = cost + step;
                        buckets.resize_with(buckets.len().max(step as usize), Vec::new);
                        buckets[step as usize - 1].push(from);
                    }
                }
            }
            cost += 1;
        }
        barred.iter().for_each(|&at| table[at] = NO_ROUTE);
        table
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::grid::{Diagonals, Terrain};

    const WALKER: Gait = Gait::new(1, false, false);

    #[test]
    fn a_route_goes_round_by_the_gap() {
        let map = Map::sketch(".#. .#. ...");
        let distances = map.distances(WALKER, Square::new(2, 0).into(), 1);
        // Two down, two across and one up, with no corner cut.
        assert_eq!(distances.by_route(Square::new(0, 0)), Some(10));
    }

    #[test]
    fn agrees_with_a_search_forwards_from_each_square() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for trial in 0..40 {
            let kinds = [
                Terrain::Wall,
                Terrain::Wall,
                Terrain::Pit,
                Terrain::Difficult,
                Terrain::Difficult,
            ];
            let kind = |_| *kinds.get(random.random_range(0..16)).unwrap_or(&Terrain::Floor);
            let map = Map::new(9, (0..63).map(kind).collect(), Diagonals::Alternating);
            let (gait, target) =
                (Gait { span: 1 + trial % 2, ..WALKER }, Space::from(Square::new(trial % 9, 3)));
            let distances = map.distances(gait, target, 1);
            let steps = |&from: &Square| {
                Vec::from_iter(
                    from.neighbours().filter_map(|to| Some((to, map.step_cost(gait, from, to)?))),
                )
            };
            let arrived = |&at: &Square| {
                distances.goal.contains(at)
                    && map.space(gait, at).is_some_and(|space| map.in_sight(space, target))
            };
            for at in map.bounds().squares() {
                assert_eq!(
                    distances.by_route(at),
                    dijkstra(&at, steps, arrived).map(|(_, cost)| cost)
                );
            }
        }
    }

    #[test]
    fn only_a_flier_has_a_route_over_a_pit() {
        let map = Map::sketch(".__..");
        let cost =
            |gait| map.distances(gait, Square::new(4, 0).into(), 1).by_route(Square::new(0, 0));
        assert_eq!(cost(WALKER), None);
        assert_eq!(cost(Gait::new(1, true, false)), Some(6));
    }

    #[test]
    fn the_shortcut_for_open_maps_agrees_with_the_search() {
        let map = Map::open(9, 7);
        for span in 1..=3 {
            let (gait, target) = (Gait::new(span, false, false), Space::new(Square::new(5, 1), 2));
            let distances = map.distances(gait, target, 1);
            let searched = map.search(gait, target, distances.goal, &[]);
            for at in map.bounds().squares().filter(|&at| map.space(gait, at).is_some()) {
                assert_eq!(distances.from(at), searched[map.bounds().index(at)]);
            }
        }
    }
}

//! The two kinds of cache: one that lasts from fight to fight, and one that lasts for a decision.

use std::cell::{Cell, RefCell};
use std::fmt::Debug;

use super::cache_key::CacheKey;

/// The pairs of slots that a cache starts with.
const LEAST_PAIRS: usize = 1 << 5;
/// Up to this many pairs it is kept sparse, so that two common keys seldom meet.
const SPARSE_PAIRS: usize = 1 << 13;
/// The most that its slots may take, so that memory stays bounded.
const MOST_BYTES: usize = 8 << 20;

type Slot<T> = Option<(CacheKey, T)>;

/// Each key belongs in one pair of slots, and pushes the older value out of a full one. The pairs double
/// until they are many.
#[derive(Debug)]
pub struct Cache<T> {
    pairs: RefCell<Vec<[Slot<T>; 2]>>,
    /// How many values it has ever been given.
    inserted: Cell<usize>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Cache { pairs: RefCell::default(), inserted: Cell::new(0) }
    }
}

impl<T: Copy + Debug + PartialEq> Cache<T> {
    const MOST_PAIRS: usize = 1 << (MOST_BYTES / size_of::<[Slot<T>; 2]>()).ilog2();

    /// What `compute` gives. The `key` must cover all that it reads, which a debug build checks.
    #[inline]
    #[cfg_attr(debug_assertions, track_caller)]
    pub fn get_or(&self, key: CacheKey, compute: impl FnOnce() -> T) -> T {
        let Some(cached) = self.get(key) else { return self.insert(key, compute()) };
        debug_assert_eq!(cached, compute(), "a cache key lacks something that its value reads");
        cached
    }

    #[inline]
    pub fn get(&self, key: CacheKey) -> Option<T> {
        let pairs = self.pairs.borrow();
        match pairs.get(key.place_among(pairs.len()))? {
            [Some((known, value)), _] | [_, Some((known, value))] if *known == key => Some(*value),
            _ => None,
        }
    }

    pub fn clear(&self) {
        self.pairs.borrow_mut().fill([None; 2]);
    }

    #[inline(never)]
    pub fn insert(&self, key: CacheKey, value: T) -> T {
        let (pairs, inserted) = (&mut *self.pairs.borrow_mut(), self.inserted.get() + 1);
        self.inserted.set(inserted);
        if pairs.len() < (4 * inserted).min(SPARSE_PAIRS).max(inserted).min(Self::MOST_PAIRS) {
            let larger = vec![[None; 2]; LEAST_PAIRS.max(2 * pairs.len())];
            let slots = std::mem::replace(pairs, larger).into_flattened();
            slots.into_iter().rev().flatten().for_each(|(key, value)| put(pairs, key, value));
        }
        put(pairs, key, value);
        value
    }
}

fn put<T: Copy>(pairs: &mut [[Slot<T>; 2]], key: CacheKey, value: T) {
    let [newer, older] = &mut pairs[key.place_among(pairs.len())];
    if newer.is_some() {
        *older = *newer;
    }
    *newer = Some((key, value));
}

/// Values by index, each with the number of the decision for which it was computed, so that nothing has to
/// be cleared between two. No decision has the number 0.
#[derive(Debug)]
pub struct DecisionCache<T>(RefCell<Vec<(u64, T)>>);

impl<T> Default for DecisionCache<T> {
    fn default() -> Self {
        DecisionCache(RefCell::default())
    }
}

impl<T: Copy + Debug + PartialEq> DecisionCache<T> {
    #[inline]
    #[cfg_attr(debug_assertions, track_caller)]
    pub fn get_or(&self, decision: u64, index: usize, compute: impl FnOnce() -> T) -> T {
        let cached = self.0.borrow().get(index).filter(|one| one.0 == decision).map(|one| one.1);
        let Some(cached) = cached else { return self.insert(decision, index, compute) };
        debug_assert_eq!(cached, compute(), "a value has changed within one decision");
        cached
    }

    #[inline(never)]
    fn insert(&self, decision: u64, index: usize, compute: impl FnOnce() -> T) -> T {
        let (value, mut all) = (compute(), self.0.borrow_mut());
        if all.len() <= index {
            all.resize(index + 1, (0, value));
        }
        all[index] = (decision, value);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgets_some_answers_but_never_gives_a_wrong_one() {
        const MOST_PAIRS: usize = Cache::<usize>::MOST_PAIRS;
        let (cache, count) = (Cache::default(), 3 * MOST_PAIRS);
        (0..count).for_each(|number| _ = cache.insert(CacheKey::of(number), number));
        let known =
            (0..count).filter_map(|number| Some((number, cache.get(CacheKey::of(number))?)));
        assert!(known.clone().all(|(number, answer)| number == answer));
        assert!((MOST_PAIRS..=2 * MOST_PAIRS).contains(&known.count()));
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "a cache key lacks something")]
    fn a_key_that_leaves_something_out_is_caught() {
        let cache = Cache::default();
        (1..=2).for_each(|hp| _ = cache.get_or(CacheKey::of("orc"), || hp));
    }
}

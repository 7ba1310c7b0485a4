//! Stable sorts that share one copy of the standard library's.
//!
//! Each `sort_by` with a closure of its own compiles to some ten kilobytes. Ours came to a ninth of the
//! program and of its build time, so `clippy.toml` points to these.

use std::cmp::Ordering;

use smallvec::SmallVec;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
            swaps.iter().enumerate().for_each(|(place, &other)| self.swap(place, other));
        }
    }
}

/// For each place in turn, the place to swap it with, so that a list of this `length` ends up sorted.
#[expect(clippy::disallowed_methods, reason = "this is the one copy")]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> SmallVec<[usize; 16]> {
    let mut sources: SmallVec<[usize; 16]> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item that was in an earlier place has since been swapped out of it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[test]
fn gives_the_order_of_the_standard_stable_sort() {
    for length in 0..60_u64 {
        let items = Vec::from_iter((0..length).map(|place| (place * place * length % 7, place)));
        let (mut ours, mut standard) = (items.clone(), items);
        ours.order_by_key(|item| item.0);
        standard.sort_unstable();
        assert_eq!(ours, standard);
    }
}

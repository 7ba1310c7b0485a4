//! Stable sorts that share one copy of the standard library's.
//!
//! Each `sort_by` with a closure of its own compiles to some ten kilobytes. Ours came to a ninth of the
//! program and of its build time, so `clippy.toml` points to these.

use std::cmp::Ordering;

/// A list of up to this length, as most in a fight are, is sorted in place by insertion.
const SHORT: usize = 12;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
            return swaps.iter().enumerate().for_each(|(place, &other)| self.swap(place, other));
        }
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place], &self[place - 1]).is_lt() {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

/// For each place in turn, the place to swap it with, so that a list of this `length` ends up sorted.
#[expect(clippy::disallowed_methods, reason = "this is the one copy")]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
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

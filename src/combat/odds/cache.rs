//! Answers that are worth keeping, since the same few questions come up in fight after fight.

use super::cache_key::CacheKey;

/// The pairs of slots that a cache starts with.
const LEAST_PAIRS: usize = 1 << 5;
/// Up to this many pairs it is kept sparse, so that two common questions seldom meet.
const SPARSE_PAIRS: usize = 1 << 13;
/// The most that its slots may take, so that memory stays bounded.
const MOST_BYTES: usize = 8 << 20;

type Slot<T> = Option<(CacheKey, T)>;

/// Each question belongs in one pair of slots, and pushes the older answer out of a full one. The pairs
/// double until they are many.
#[derive(Clone, Debug)]
pub struct Cache<T> {
    pairs: Vec<[Slot<T>; 2]>,
    /// How many answers it has ever been given.
    kept: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Cache { pairs: Vec::new(), kept: 0 }
    }
}

impl<T: Copy> Cache<T> {
    const MOST_PAIRS: usize = 1 << (MOST_BYTES / size_of::<[Slot<T>; 2]>()).ilog2();

    /// The answer to a question, which is worked out unless it is still known.
    #[inline(always)]
    pub fn recall(&mut self, question: CacheKey, work_out: impl FnOnce() -> T) -> T {
        match self.get(question) {
            Some(&answer) => answer,
            None => self.keep(question, work_out()),
        }
    }

    #[inline(always)]
    pub fn get(&self, question: CacheKey) -> Option<&T> {
        match self.pairs.get(self.place(question))? {
            [Some((known, answer)), _] | [_, Some((known, answer))] if *known == question => {
                Some(answer)
            }
            _ => None,
        }
    }

    pub fn clear(&mut self) {
        self.pairs.fill([None; 2]);
    }

    #[inline]
    pub fn keep(&mut self, question: CacheKey, answer: T) -> T {
        self.kept += 1;
        let wanted = (4 * self.kept).min(SPARSE_PAIRS).max(self.kept);
        if self.pairs.len() < wanted.min(Self::MOST_PAIRS) {
            self.grow();
        }
        self.put(question, answer);
        answer
    }

    #[inline]
    fn put(&mut self, question: CacheKey, answer: T) {
        let place = self.place(question);
        let [newer, older] = &mut self.pairs[place];
        if newer.is_some() {
            *older = *newer;
        }
        *newer = Some((question, answer));
    }

    #[cold]
    fn grow(&mut self) {
        let pairs = vec![[None; 2]; LEAST_PAIRS.max(2 * self.pairs.len())];
        let slots = std::mem::replace(&mut self.pairs, pairs).into_flattened();
        slots.into_iter().rev().flatten().for_each(|(question, answer)| self.put(question, answer));
    }

    #[inline(always)]
    fn place(&self, question: CacheKey) -> usize {
        question.bits() & self.pairs.len().wrapping_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgets_some_answers_but_never_gives_a_wrong_one() {
        const MOST_PAIRS: usize = Cache::<usize>::MOST_PAIRS;
        let (mut cache, count) = (Cache::default(), 3 * MOST_PAIRS);
        (0..count).for_each(|number| _ = cache.keep(CacheKey::of(number), number));
        let known =
            (0..count).filter_map(|number| Some((number, *cache.get(CacheKey::of(number))?)));
        assert!(known.clone().all(|(number, answer)| number == answer));
        assert!((MOST_PAIRS..=2 * MOST_PAIRS).contains(&known.count()));
    }
}

//! Keys that are hashes, so that a cache need keep and compare only one word for each value.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZeroU64;

use foldhash::fast::FixedState;

use crate::combat::Combatant;

/// A 63-bit hash that stands for what it was made from. A full cache mistakes one key for another less
/// than once in 10^13 new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CacheKey(NonZeroU64);

impl CacheKey {
    #[inline]
    pub fn of(value: impl Hash) -> CacheKey {
        CacheKey(NonZeroU64::MIN).and(value)
    }

    /// See [`Combatant::hash_for_odds`].
    pub(super) fn of_sheet(one: &Combatant<'_>) -> CacheKey {
        let mut hasher = KeyHasher::default();
        one.hash_for_odds(&mut hasher);
        CacheKey(NonZeroU64::MIN | hasher.finish())
    }

    /// Stands for all that this does, and for `more`.
    #[inline(always)]
    pub fn and(self, more: impl Hash) -> CacheKey {
        let mut hasher = KeyHasher { hash: self.0.get(), packed: 0, bits: 0 };
        more.hash(&mut hasher);
        CacheKey(NonZeroU64::MIN | hasher.finish())
    }

    /// Its place in a table whose length is a power of two.
    #[inline]
    pub(super) fn place_among(self, length: usize) -> usize {
        (self.0.get() >> 1) as usize & length.wrapping_sub(1)
    }
}

/// Packs small numbers into a word, and folds each word in with one wide multiplication. Fx is quicker
/// but collides on small numbers, and `foldhash`'s own hasher is too big to be inlined.
#[derive(Default)]
struct KeyHasher {
    hash: u64,
    packed: u64,
    /// How many bits of `packed` are in use.
    bits: u32,
}

impl KeyHasher {
    #[inline(always)]
    fn pack(&mut self, number: u32, bits: u32) {
        if self.bits + bits > u64::BITS {
            *self = KeyHasher { hash: self.finish(), packed: 0, bits: 0 };
        }
        self.packed |= u64::from(number) << self.bits;
        self.bits += bits;
    }
}

#[inline(always)]
fn fold(hash: u64, word: u64) -> u64 {
    FixedState::default().hash_one(u128::from(hash) << 64 | u128::from(word))
}

impl Hasher for KeyHasher {
    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.pack(number.into(), u8::BITS);
    }

    #[inline]
    fn write_u16(&mut self, number: u16) {
        self.pack(number.into(), u16::BITS);
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.pack(number, u32::BITS);
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.hash = fold(self.hash, word);
    }

    /// A length, an index or the number of a variant, which nearly always fits in a byte.
    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u8(number.min(u8::MAX.into()) as u8);
        if number >= u8::MAX.into() {
            self.write_u64(number as u64);
        }
    }

    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(FixedState::default().hash_one(bytes));
    }

    #[inline]
    fn finish(&self) -> u64 {
        if self.bits == 0 { self.hash } else { fold(self.hash, self.packed) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn small_numbers_neither_collide_nor_crowd_a_table() {
        let cache_keys: HashSet<_> =
            (0..1_u32 << 16).map(|n| CacheKey::of((n & 15, n >> 4 & 63)).and(n >> 10)).collect();
        assert_eq!(cache_keys.len(), 1 << 16);
        // As many random throws as there are slots fill 1 - 1/e of them: 41,427, give or take 80.
        let slots: HashSet<_> = cache_keys.iter().map(|key| key.place_among(1 << 16)).collect();
        assert!(slots.len().abs_diff(41_427) < 400, "{}", slots.len());
    }
}

//! Hashes that stand for questions, so that a cache need keep and compare only one word for each.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::ptr::from_ref;

use foldhash::fast::FixedState;

use crate::combat::commands::Style;
use crate::combat::state::{ActiveEffect, Cause, Combatant, EffectState};
use crate::rules::PowerSlot;

/// A 63-bit hash that stands for what it was made from. A full cache mistakes one question for another
/// less than once in 10^13 new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CacheKey(NonZeroU64);

impl CacheKey {
    #[inline(always)]
    pub fn of(question: impl Hash) -> CacheKey {
        CacheKey(NonZeroU64::MIN).and(question)
    }

    /// Stands for all that this does, and for `more`.
    #[inline(always)]
    pub fn and(self, more: impl Hash) -> CacheKey {
        let mut hasher = KeyHasher(self.0.get());
        more.hash(&mut hasher);
        CacheKey(NonZeroU64::MIN | hasher.0)
    }

    /// Evenly spread bits, to place it in a table by.
    #[inline(always)]
    pub(in crate::combat) fn bits(self) -> usize {
        (self.0.get() >> 1) as usize
    }
}

/// Folds in each number as it comes, with one wide multiplication. Fx is quicker but collides on small
/// numbers, and `foldhash`'s own hasher is too big to be inlined.
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = FixedState::default().hash_one(u128::from(self.0) << 64 | u128::from(word));
    }

    #[inline(always)]
    fn write_u8(&mut self, word: u8) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(FixedState::default().hash_one(bytes));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl ActiveEffect<'_> {
    /// `None` if no odds depend on it.
    fn cache_key(&self) -> Option<CacheKey> {
        let cache_key = CacheKey::of(match self.state {
            EffectState::Condition(condition) => (0, condition.index()),
            EffectState::Traits(traits) => (1, from_ref(traits).addr()),
            EffectState::Ward(_, points) => (10, points as usize),
            EffectState::TemporaryHp(points) => (2, points as usize),
            EffectState::Penalty(ability, points) => (3 + ability as u8, points as usize),
            EffectState::Pending { last_damage: 0, .. }
            | EffectState::Faced
            | EffectState::Aid { .. } => {
                return None;
            }
            EffectState::Pending { last_damage, .. } => (9, last_damage as usize),
        });
        // The address alone would not do: another scenario's power may come to have it.
        Some(self.cause.map_or(cache_key, |Cause { power, index, .. }| {
            cache_key.and((from_ref(power).addr(), power.origin, power.caster_level, index))
        }))
    }
}

impl Combatant<'_> {
    /// Stands for all of it that the odds of an attack or power depend on, but for its wounds, its
    /// [`AttackGeometry`](crate::combat::AttackGeometry) to the other, and the style of its own attacks.
    pub fn cache_key(&self) -> CacheKey {
        let holds = !self.grapplers.is_empty();
        let expertise = if let Style::Expertise(points) = self.style { points } else { 0 };
        let truths = u32::from_le_bytes(
            [self.has_bashed, holds, self.standing, self.in_fight].map(u8::from),
        );
        let mut cache_key = CacheKey::of((
            self.creature.serial,
            self.side.0,
            self.inventory.wielded,
        ))
        .and((truths, expertise, self.negative_levels));
        cache_key = self.conditions.iter().fold(cache_key, CacheKey::and);
        if self.ability_damage.values().any(|&damage| damage != 0) {
            cache_key = cache_key.and(self.ability_damage.as_slice());
        }
        if self.active_effects.is_empty() {
            return cache_key;
        }
        // The order in which they came decides nothing but which of two equal sneak attacks counts.
        let cache_keys = self.active_effects.iter().filter_map(ActiveEffect::cache_key);
        let all = cache_keys.fold(0, |sum: u64, one| sum.wrapping_add(one.0.get()));
        cache_key.and((all, self.stats.sneak_attack))
    }

    /// Stands for all of it that the odds of one of its powers depend on, but for any attack roll.
    pub fn power_key(&self, slot: PowerSlot) -> CacheKey {
        let power = self.power(slot);
        let numbers = (self.save_dc(power), self.penetration(power, false).total);
        // A power's versions last as long as its creature, so no two have one address.
        let version = (self.creature.serial, from_ref(power).addr());
        CacheKey::of((version, numbers, power.turning.then(|| self.cache_key())))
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
        let slots: HashSet<_> =
            cache_keys.iter().map(|cache_key| cache_key.bits() % (1 << 16)).collect();
        assert!(slots.len().abs_diff(41_427) < 400, "{}", slots.len());
    }
}

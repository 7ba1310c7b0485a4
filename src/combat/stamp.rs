//! Hashes that stand for questions, so that a memo need keep and compare only one word for each.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::ptr::from_ref;

use foldhash::fast::FixedState;

use super::lasting::{Cause, Lasting};
use super::{Combatant, Imprint, Style};
use crate::rules::PowerSlot;

/// A 63-bit hash that stands for what it was made from. A full memo mistakes one question for another
/// less than once in 10^13 new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(NonZeroU64);

impl Stamp {
    #[inline(always)]
    pub fn of(question: impl Hash) -> Stamp {
        Stamp(NonZeroU64::MIN).and(question)
    }

    /// Stands for all that this does, and for `more`.
    #[inline(always)]
    pub fn and(self, more: impl Hash) -> Stamp {
        let mut press = Press(self.0.get());
        more.hash(&mut press);
        Stamp(NonZeroU64::MIN | press.0)
    }

    /// Evenly spread bits, to place it in a table by.
    #[inline(always)]
    pub(super) fn bits(self) -> usize {
        (self.0.get() >> 1) as usize
    }
}

/// Folds in each number as it comes, with one wide multiplication. Fx is quicker but collides on small
/// numbers, and `foldhash`'s own hasher is too big to be inlined.
struct Press(u64);

impl Hasher for Press {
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

impl Lasting<'_> {
    /// `None` if no odds depend on it.
    fn stamp(&self) -> Option<Stamp> {
        let stamp = Stamp::of(match self.imprint {
            Imprint::Condition(condition) => (0, condition.index()),
            Imprint::Traits(traits) => (1, from_ref(traits).addr()),
            Imprint::Ward(_, points) => (10, points as usize),
            Imprint::TemporaryHp(points) => (2, points as usize),
            Imprint::Penalty(ability, points) => (3 + ability as u8, points as usize),
            Imprint::Pending { last_damage: 0, .. } | Imprint::Faced | Imprint::Aid { .. } => {
                return None;
            }
            Imprint::Pending { last_damage, .. } => (9, last_damage as usize),
        });
        // The address alone would not do: another scenario's power may come to have it.
        Some(self.cause.map_or(stamp, |Cause { power, index, .. }| {
            stamp.and((from_ref(power).addr(), power.origin, power.caster_level, index))
        }))
    }
}

impl Combatant<'_> {
    /// Stands for all of it that the odds of an attack or power depend on, but for its wounds, its
    /// [`Bearing`](super::Bearing) to the other, and the style of its own attacks.
    pub fn stamp(&self) -> Stamp {
        let holds = !self.grapplers.is_empty();
        let expertise = if let Style::Expertise(points) = self.style { points } else { 0 };
        let truths = u32::from_le_bytes(
            [self.has_bashed, holds, self.standing, self.in_fight].map(u8::from),
        );
        let mut stamp = Stamp::of((self.creature.serial, self.side.0, self.kit.wielded)).and((
            truths,
            expertise,
            self.negative_levels,
        ));
        stamp = self.conditions.iter().fold(stamp, Stamp::and);
        if self.ability_damage.values().any(|&damage| damage != 0) {
            stamp = stamp.and(self.ability_damage.as_slice());
        }
        if self.lasting.is_empty() {
            return stamp;
        }
        // The order in which they came decides nothing but which of two equal sneak attacks counts.
        let stamps = self.lasting.iter().filter_map(Lasting::stamp);
        let all = stamps.fold(0, |sum: u64, one| sum.wrapping_add(one.0.get()));
        stamp.and((all, self.stats.sneak_attack))
    }

    /// Stands for all of it that the odds of one of its powers depend on, but for any attack roll.
    pub fn power_stamp(&self, slot: PowerSlot) -> Stamp {
        let power = self.power(slot);
        let numbers = (self.save_dc(power), self.penetration(power, false).total);
        // A power's versions last as long as its creature, so no two have one address.
        let version = (self.creature.serial, from_ref(power).addr());
        Stamp::of((version, numbers, power.turning.then(|| self.stamp())))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn small_numbers_neither_collide_nor_crowd_a_table() {
        let stamps: HashSet<_> =
            (0..1_u32 << 16).map(|n| Stamp::of((n & 15, n >> 4 & 63)).and(n >> 10)).collect();
        assert_eq!(stamps.len(), 1 << 16);
        // As many random throws as there are slots fill 1 - 1/e of them: 41,427, give or take 80.
        let slots: HashSet<_> = stamps.iter().map(|stamp| stamp.bits() % (1 << 16)).collect();
        assert!(slots.len().abs_diff(41_427) < 400, "{}", slots.len());
    }
}

//! Answers that are worth keeping, since the same few questions come up in fight after fight.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ptr::from_ref;

use foldhash::quality::FixedState;
use rustc_hash::FxHashMap;

use super::lasting::Cause;
use super::{Combatant, Imprint};

/// A memo starts again when it holds this many answers, so that memory stays bounded. A table of
/// 2^17 slots takes so many before it grows.
const CAPACITY: usize = 7 << 14;

/// A 64-bit hash that stands for what it was made from. A full memo mistakes one question for another
/// about once in 10^14 new ones. That takes a hash of `foldhash`'s quality: Fx collides on small
/// numbers, and only places the stamps in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u64);

impl Stamp {
    #[inline]
    pub fn of(question: impl Hash) -> Stamp {
        Stamp(FixedState::default().hash_one(question))
    }
}

#[derive(Clone, Debug)]
pub struct Memo<T>(FxHashMap<Stamp, T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Memo(FxHashMap::default())
    }
}

impl<T: Copy> Memo<T> {
    /// The answer to a question, which is worked out unless it is still known.
    #[inline]
    pub fn recall(&mut self, question: Stamp, work_out: impl FnOnce() -> T) -> T {
        self.get(question).unwrap_or_else(|| self.keep(question, work_out()))
    }

    #[inline]
    pub fn get(&self, question: Stamp) -> Option<T> {
        self.0.get(&question).copied()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[cold]
    pub fn keep(&mut self, question: Stamp, answer: T) -> T {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        self.0.insert(question, answer);
        answer
    }
}

impl Combatant<'_> {
    /// Stands for all of it that the odds of an attack or power depend on, but for its wounds and its
    /// [`Bearing`](super::Bearing) to the other.
    pub fn stamp(&self) -> Stamp {
        let mut hasher = FixedState::default().build_hasher();
        let holds = !self.grapplers.is_empty();
        (self.creature.serial, self.side.0, self.kit.wielded, self.has_bashed, holds)
            .hash(&mut hasher);
        (self.style, self.negative_levels, self.standing).hash(&mut hasher);
        self.conditions.iter().for_each(|condition| condition.hash(&mut hasher));
        self.ability_damage.values().for_each(|damage| damage.hash(&mut hasher));
        for lasting in &self.lasting {
            let imprint = match lasting.imprint {
                Imprint::Condition(condition) => (0, condition.index()),
                Imprint::Traits(traits) => (1, from_ref(traits).addr()),
                Imprint::TemporaryHp(points) => (2, points as usize),
                Imprint::Penalty(ability, points) => (3 + ability as u8, points as usize),
                Imprint::Pending(_) | Imprint::Faced | Imprint::Aid { .. } => continue,
            };
            // The address alone would not do: another scenario's power may come to have it.
            let cause = lasting.cause.map(|Cause { power, index, .. }| {
                (from_ref(power).addr(), power.origin, power.caster_level, index as u32)
            });
            (imprint, cause).hash(&mut hasher);
        }
        Stamp(hasher.finish())
    }
}

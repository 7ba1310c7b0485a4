//! Answers that are worth keeping, since the same few questions come up in fight after fight.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::ptr::from_ref;

use foldhash::quality::FixedState;

use super::lasting::Cause;
use super::{Combatant, Imprint, Style};

/// The slots that a memo starts with, and the most that it gets, so that memory stays bounded.
const LEAST_SLOTS: usize = 1 << 6;
const MOST_SLOTS: usize = 1 << 17;

/// A 63-bit hash that stands for what it was made from. A full memo mistakes one question for another
/// about once in 10^14 new ones. That takes a hash of `foldhash`'s quality: Fx collides on small
/// numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(NonZeroU64);

impl Stamp {
    #[inline(always)]
    pub fn of(question: impl Hash) -> Stamp {
        let mut hasher = FixedState::default().build_hasher();
        question.hash(&mut hasher);
        Stamp::from(hasher)
    }

    #[inline(always)]
    fn from(hasher: impl Hasher) -> Stamp {
        Stamp(NonZeroU64::MIN | hasher.finish())
    }
}

/// Each question has one slot, and takes it over from any other. The slots double until they are many.
#[derive(Clone, Debug)]
pub struct Memo<T> {
    slots: Vec<Option<(Stamp, T)>>,
    /// How many answers it has ever been given.
    kept: usize,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Memo { slots: Vec::new(), kept: 0 }
    }
}

impl<T: Copy> Memo<T> {
    /// The answer to a question, which is worked out unless it is still known.
    #[inline(always)]
    pub fn recall(&mut self, question: Stamp, work_out: impl FnOnce() -> T) -> T {
        match self.get(question) {
            Some(&answer) => answer,
            None => self.keep(question, work_out()),
        }
    }

    #[inline(always)]
    pub fn get(&self, question: Stamp) -> Option<&T> {
        let (known, answer) = self.slots.get(self.place(question))?.as_ref()?;
        (*known == question).then_some(answer)
    }

    pub fn clear(&mut self) {
        self.slots.fill(None);
    }

    #[inline]
    pub fn keep(&mut self, question: Stamp, answer: T) -> T {
        self.kept += 1;
        if self.slots.len() < MOST_SLOTS.min(8 * self.kept) {
            self.grow();
        }
        let place = self.place(question);
        self.slots[place] = Some((question, answer));
        answer
    }

    #[cold]
    fn grow(&mut self) {
        let slots = vec![None; LEAST_SLOTS.max(2 * self.slots.len())];
        for (question, answer) in std::mem::replace(&mut self.slots, slots).into_iter().flatten() {
            let place = self.place(question);
            self.slots[place] = Some((question, answer));
        }
    }

    #[inline(always)]
    fn place(&self, question: Stamp) -> usize {
        (question.0.get() >> 1) as usize & self.slots.len().wrapping_sub(1)
    }
}

impl Combatant<'_> {
    /// Stands for all of it that the odds of an attack or power depend on, but for its wounds, its
    /// [`Bearing`](super::Bearing) to the other, and the style of its own attacks.
    pub fn stamp(&self) -> Stamp {
        let mut hasher = FixedState::default().build_hasher();
        let holds = !self.grapplers.is_empty();
        (self.creature.serial, self.side.0, self.kit.wielded, self.has_bashed, holds)
            .hash(&mut hasher);
        let expertise = if let Style::Expertise(points) = self.style { points } else { 0 };
        (expertise, self.negative_levels, self.standing).hash(&mut hasher);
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
        Stamp::from(hasher)
    }
}

//! Conditions, and sets of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::tag::known_ids;
use super::{Tag, Traits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConditionId(u32);

known_ids! { ConditionId:
    FLAT_FOOTED = "flat_footed",
    DISABLED = "disabled",
    STAGGERED = "staggered",
    DYING = "dying",
    STABLE = "stable",
    DEAD = "dead",
    UNCONSCIOUS = "unconscious",
    HELPLESS = "helpless",
    PRONE = "prone",
    SHAKEN = "shaken",
    FRIGHTENED = "frightened",
    PANICKED = "panicked",
    GRAPPLING = "grappling",
    PINNED = "pinned",
    SQUEEZING = "squeezing",
    COWERING = "cowering",
    CHARGING = "charging",
    RUNNING = "running",
    TOTAL_DEFENSE = "total_defense",
    FIGHTING_DEFENSIVELY = "fighting_defensively",
    AVERTING_EYES = "averting_eyes",
    EYES_SHUT = "eyes_shut",
}

impl ConditionId {
    /// The degrees of fear, from the mildest.
    pub const FEARS: [ConditionId; 3] = [Self::SHAKEN, Self::FRIGHTENED, Self::PANICKED];

    pub fn new(index: usize) -> ConditionId {
        ConditionId(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is one that a combatant takes on anew each turn.
    pub fn is_posture(self) -> bool {
        (ConditionId::COWERING..=ConditionId::EYES_SHUT).contains(&self)
    }

    /// Whether the condition follows from hit points, position or a hold, and so cannot be given.
    pub fn is_derived(self) -> bool {
        use ConditionId as C;
        matches!(self, C::DISABLED | C::DYING | C::STABLE | C::GRAPPLING | C::PINNED | C::SQUEEZING)
    }
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub name: String,
    /// The name as a word to be immune to.
    pub tag: Tag,
    /// This condition, and every other that comes with it.
    pub implies: Conditions,
    /// What it becomes for someone who has it already.
    pub worsens_to: Option<ConditionId>,
    pub traits: Traits,
}

impl Condition {
    /// The degree of fear that this is or includes, from 0 to 3.
    pub fn fear(&self) -> usize {
        let worst = ConditionId::FEARS.iter().rposition(|&fear| self.implies.contains(fear));
        worst.map_or(0, |index| index + 1)
    }
}

/// A set of conditions. The first 64 of a ruleset cost one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Conditions {
    first: u64,
    /// Sorted, and never empty.
    rest: Option<Arc<[ConditionId]>>,
}

impl Conditions {
    #[inline]
    pub fn contains(&self, id: ConditionId) -> bool {
        if id.0 < u64::BITS { self.first & 1 << id.0 != 0 } else { self.rest().contains(&id) }
    }

    pub fn insert(&mut self, id: ConditionId) {
        if id.0 < u64::BITS {
            self.first |= 1 << id.0;
        } else {
            self.add_rare(&[id]);
        }
    }

    #[inline]
    pub fn add_all(&mut self, other: &Conditions) {
        self.first |= other.first;
        if let Some(rest) = &other.rest {
            self.add_rare(rest);
        }
    }

    /// Whether the two are the same, leaving aside one of the engine's own conditions.
    #[inline]
    pub fn is_but_for(&self, other: &Conditions, known: ConditionId) -> bool {
        (self.first ^ other.first) & !(1 << known.0) == 0 && self.rest == other.rest
    }

    #[inline]
    pub fn without(&self, other: &Conditions) -> Conditions {
        let rest = self
            .rest
            .as_deref()
            .and_then(|rest| sorted(rest.iter().copied().filter(|&id| !other.contains(id))));
        Conditions { first: self.first & !other.first, rest }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = ConditionId> + Clone + '_ {
        let (mut bits, mut rest) = (self.first, self.rest());
        std::iter::from_fn(move || {
            if bits == 0 {
                return rest.split_off_first().copied();
            }
            let lowest = ConditionId(bits.trailing_zeros());
            bits &= bits - 1;
            Some(lowest)
        })
    }

    fn rest(&self) -> &[ConditionId] {
        self.rest.as_deref().unwrap_or_default()
    }

    #[cold]
    fn add_rare(&mut self, ids: &[ConditionId]) {
        self.rest = sorted(self.rest().iter().chain(ids).copied());
    }
}

#[cold]
fn sorted(ids: impl Iterator<Item = ConditionId>) -> Option<Arc<[ConditionId]>> {
    let ids = BTreeSet::from_iter(ids);
    (!ids.is_empty()).then(|| ids.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_holds_ids_of_any_size_in_order() {
        let mut set = Conditions::default();
        for index in [300, 0, 64, 63, 300] {
            set.insert(ConditionId::new(index));
        }
        assert_eq!(set.iter().map(ConditionId::index).collect::<Vec<_>>(), [0, 63, 64, 300]);
        assert!(set.contains(ConditionId::new(64)) && !set.contains(ConditionId::new(65)));

        let mut some = Conditions::default();
        [63, 300].into_iter().for_each(|index| some.insert(ConditionId::new(index)));
        let mut others = set.without(&some);
        assert_eq!(others.iter().map(ConditionId::index).collect::<Vec<_>>(), [0, 64]);
        assert_eq!(some.without(&set), Conditions::default());
        others.add_all(&some);
        assert_eq!(others, set);
    }
}

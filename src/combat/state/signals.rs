//! What the members of a side have told each other.

use super::combatant::Combatant;
use super::event::Act;
use super::fight::Fight;
use super::referee::Referee;
use crate::combat::commands::{CombatantId, SideId};
use crate::rules::Tag;

/// It is heard in the round in which it is sent, and in the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Signal {
    name: Tag,
    side: SideId,
    /// `None` for the scenario.
    sender: Option<CombatantId>,
    round: i32,
}

impl Fight<'_> {
    fn signals_called(&self, name: Tag) -> impl Iterator<Item = &Signal> {
        self.signals.iter().filter(move |one| one.name == name && one.round + 1 >= self.round)
    }

    /// Whether an ally of `me`, or the scenario, has sent it this signal.
    pub fn hears(&self, me: &Combatant<'_>, name: Tag) -> bool {
        self.signals_called(name).any(|one| one.side == me.side && one.sender != Some(me.id))
    }

    /// Whether any side has it.
    pub fn is_signalled(&self, name: Tag) -> bool {
        self.signals_called(name).next().is_some()
    }
}

impl Referee<'_, '_> {
    pub fn signal(&mut self, name: Tag, side: SideId, sender: Option<CombatantId>) {
        let new = Signal { name, side, sender, round: self.round };
        if self.signals.contains(&new) {
            return;
        }
        self.signals.retain(|old| old.round + 1 >= new.round);
        self.signals.push(new);
        if let Some(sender) = sender {
            self.announce(sender, Act::Signal, Some(self.rules.vocabulary.word(name)), None);
        }
    }
}

//! All that can be told of a fight.

use super::{Outcome, Trigger};
use crate::combat::{Aftermath, Combatant, CombatantId, Event, Refusal, Sink};
use crate::tactics::{Chosen, Decision};

#[derive(Clone, Copy, Debug)]
pub enum Report<'r, 'a> {
    /// Comes first, with the combatants as they enter.
    Start(&'r [Combatant<'a>]),
    Combat(&'r Event<'a>),
    Decision(&'r Decision<'a>),
    Refused {
        actor: CombatantId,
        reason: Refusal,
    },
    Trigger(&'r Trigger),
    /// Comes just before the end, if anyone is dying.
    Aftermath(&'r Aftermath),
    /// Comes last, with the combatants as they end.
    End(Outcome, &'r [Combatant<'a>]),
}

/// Watches a fight.
pub trait Observer: Sink {
    /// Whether events should carry their lists of modifiers, dice and squares.
    fn wants_details(&self) -> bool {
        false
    }

    /// Whether the decisions of `who` in this round should be reported. That never changes the fight.
    fn explains(&self, _who: CombatantId, _round: i32) -> bool {
        false
    }

    /// Is told each choice of an archetype, before it is carried out.
    fn chosen(&mut self, _who: CombatantId, _chosen: Chosen<'_>) {}

    /// Sees the combatants after each command and trigger, and after the start of the fight and of
    /// each round and turn.
    fn settled(&mut self, _combatants: &[Combatant<'_>]) {}

    fn observe(&mut self, round: i32, report: Report<'_, '_>);
}

impl<O: Observer> Sink for O {
    fn event(&mut self, round: i32, event: &Event<'_>) {
        self.observe(round, Report::Combat(event));
    }
}

impl Observer for () {
    fn observe(&mut self, _: i32, _: Report<'_, '_>) {}
}

//! A fight together with what it needs in order to change: a sink, and someone to ask.

use std::ops::{Deref, DerefMut};

use strum::{EnumString, VariantNames};

use super::event::{Act, Event};
use super::fight::Fight;
use crate::combat::commands::CombatantId;

/// Takes a fight's events.
pub trait Sink {
    fn event(&mut self, round: i32, event: &Event<'_>);
}

/// A choice that a combatant makes outside its own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Reaction {
    AttackOfOpportunity,
    CounterTrip,
    CounterDisarm,
    AvertEyes,
    ShutEyes,
    StandGround,
}

impl Reaction {
    /// What a combatant does unless it is told otherwise.
    pub fn is_usual(self) -> bool {
        !matches!(self, Reaction::AvertEyes | Reaction::ShutEyes | Reaction::StandGround)
    }
}

/// Decides reactions.
pub trait Reactions {
    /// Whether `who` reacts in this way to `other`.
    fn reacts(
        &mut self,
        fight: &Fight<'_>,
        who: CombatantId,
        reaction: Reaction,
        other: CombatantId,
    ) -> bool;

    /// Is told that `who` has joined the fight: the `newcomer` at this place among the reserves, or else a part of `parent`.
    fn joins(&mut self, who: CombatantId, parent: CombatantId, newcomer: Option<usize>);
}

/// The only way to change a fight. It reads as the fight itself.
pub struct Referee<'r, 'a> {
    fight: &'r mut Fight<'a>,
    sink: &'r mut dyn Sink,
    /// Whether events should carry lists of modifiers, dice and squares, which cost allocations.
    pub(in crate::combat) detailed: bool,
    pub(in crate::combat) reactions: &'r mut dyn Reactions,
}

impl<'r, 'a> Referee<'r, 'a> {
    pub fn new(
        fight: &'r mut Fight<'a>,
        sink: &'r mut dyn Sink,
        detailed: bool,
        reactions: &'r mut dyn Reactions,
    ) -> Self {
        Referee { fight, sink, detailed, reactions }
    }

    #[inline(always)]
    pub(in crate::combat) fn emit(&mut self, event: Event<'a>) {
        self.sink.event(self.fight.round, &event);
    }

    pub(in crate::combat) fn announce(
        &mut self,
        actor: CombatantId,
        act: Act,
        using: Option<&'a str>,
        target: Option<CombatantId>,
    ) {
        self.emit(Event::Act { actor, act, using, target });
    }

    pub(in crate::combat) fn reacts(
        &mut self,
        who: CombatantId,
        reaction: Reaction,
        other: CombatantId,
    ) -> bool {
        self.reactions.reacts(self.fight, who, reaction, other)
    }
}

impl<'a> Deref for Referee<'_, 'a> {
    type Target = Fight<'a>;

    fn deref(&self) -> &Fight<'a> {
        self.fight
    }
}

impl<'a> DerefMut for Referee<'_, 'a> {
    fn deref_mut(&mut self) -> &mut Fight<'a> {
        self.fight
    }
}

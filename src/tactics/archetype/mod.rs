//! What a designer writes, compiled: actions, their verbs, and the inputs that their scores read.

mod actions;
mod inputs;

pub use actions::{Action, Archetype, OwnInput, StyleName, Task, Verb};
pub use inputs::{
    CreatureFact, FightFact, Figure, INPUTS, Input, OptionFact, PlaceFact, Scope, TargetFact,
    TurnFact,
};

//! The AI: lists a combatant's options, reads inputs about them, and picks by archetype.
//!
//! Nothing here changes a fight. What is legal is always asked of `combat`.

mod archetype;
mod decision;
mod forecast;
mod inputs;
mod options;
mod shortcuts;

pub use archetype::{Action, Archetype, StyleName, Task, Verb};
pub use decision::{ActionReport, AiStates, Chosen, Decision, ForcedBy, Intent, Planner, Scored};
pub use forecast::Plan;
pub use inputs::{CustomInput, INPUTS, Input, InputKind, InputReader, Scope, Whose};

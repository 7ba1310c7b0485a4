//! The AI: lists a combatant's options, reads inputs about them, and picks by archetype.
//!
//! Nothing here changes a fight. What is legal is always asked of `combat`.

mod archetype;
mod decision;
mod forecast;
mod inputs;
mod options;
mod shortcuts;
mod verb;

pub use archetype::{Action, Archetype, LookAhead, StyleName, Task};
pub use decision::{
    ActionReport, AiStates, Alternative, Chosen, Decision, ForcedBy, Intent, Origin, Planner,
    Prospect, Scored, Shortlist,
};
pub use forecast::Plan;
pub use inputs::{CustomInput, CustomQuery, INPUTS, Input, InputKind, InputReader, Scope, Whose};
pub use verb::Verb;

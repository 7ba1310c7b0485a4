//! The AI: lists a combatant's options, reads inputs about them, and picks by archetype.
//!
//! Nothing here changes a fight. What is legal is always asked of `combat`.

mod appraisal;
mod archetype;
mod choice;
mod explanation;
mod forecast;
mod ground;
mod inputs;
mod jottings;
mod jury;
mod ledger;
mod meter;
mod mind;
mod options;
mod outlook;
mod planner;
mod playbook;
mod promise;
mod share;
mod situation;
mod volley;

pub use archetype::{Action, Archetype, OwnInput, StyleName, Task, Verb};
pub use choice::Plan;
pub use explanation::{ActionReport, Decision, Drawn, Insistence, Intent, Scored};
pub use inputs::{CreatureFact, INPUTS, Input, Scope};
pub use mind::Minds;
pub use planner::{Chosen, Planner};
pub use situation::Situation;

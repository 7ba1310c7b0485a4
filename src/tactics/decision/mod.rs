//! Makes one decision, and explains it.

mod ai_state;
mod explanation;
mod planner;

pub use ai_state::AiStates;
pub use explanation::{ActionReport, Decision, ForcedBy, Intent, Scored};
pub use planner::{Chosen, Planner};

//! Makes one decision, and explains it.

mod ai_state;
mod explanation;
mod planner;
mod shortlist;

pub use ai_state::AiStates;
pub use explanation::{ActionReport, Decision, ForcedBy, Intent, Prospect, Scored};
pub use planner::{Chosen, Planner};
pub use shortlist::{Alternative, Origin, Shortlist};

//! What can be asked of a fight, and why it may be refused. Nothing here knows a fight's state.

mod aim;
mod budget;
mod command;
mod ids;
mod refusal;
mod swing;

pub use aim::{Aim, Subjects};
pub use budget::Budget;
pub use command::{Command, Cue, Deed, Hold, Pace, Style};
pub use ids::{CombatantId, SideId};
pub use refusal::Refusal;
pub use swing::{Strike, Swing, Swings};

//! The order of play, and the way from a command to the rule that resolves it.

mod aftermath;
mod long_actions;
mod order;
mod perform;
mod waiting;

pub use aftermath::Aftermath;

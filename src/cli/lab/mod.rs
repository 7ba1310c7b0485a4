//! The commands that play many fights.

pub mod batch;
pub mod compare;
mod delivery;
mod flags;
pub mod merge;
mod progress;
mod shard;

pub use delivery::command_line;

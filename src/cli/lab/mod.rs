//! The commands that play many fights.

pub mod ablate;
pub mod batch;
pub mod compare;
mod delivery;
mod flags;
pub mod merge;
pub mod review;
mod shard;
pub mod sweep;
pub mod tournament;
pub mod tune;
mod values;

//! From nodes to a scenario that can be played.

mod expectation;
mod left_out;
mod lineup;
mod loading;
mod map;
mod placement;
mod reserves;
mod script;
mod search;
mod sides;
mod trigger;

pub use lineup::{Lineup, Recast, side_of};

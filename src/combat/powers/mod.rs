//! Spells, items and specials: aiming them, using them, and what they leave behind.

mod auras;
mod casting;
mod concentration;
mod delivery;
mod durations;
mod gates;
mod lasting_auras;
mod numbers;
mod targeting;
mod trample;
mod triggers;
mod turning;

pub use delivery::Casting;
pub use gates::{Effects, Gate, GateOdds};
pub use triggers::{MOST_NESTED_TRIGGERS, MOST_TRIGGERS};

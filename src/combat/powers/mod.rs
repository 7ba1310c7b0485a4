//! Spells, items and specials: aiming them, using them, and what they leave behind.

mod auras;
mod casting;
mod durations;
mod effects;
mod gates;
mod numbers;
mod targeting;
mod triggers;
mod turning;

pub use effects::Casting;
pub use gates::{Effects, Gate, GateOdds};

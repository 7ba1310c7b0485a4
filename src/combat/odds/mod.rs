//! The exact odds of attacks and powers, from the same numbers that their rolls use.

mod blows;
mod chances;
mod dependencies;
mod menace;
mod triggers;

pub use blows::{Blows, DamageOdds};
pub use chances::{AttackOdds, PowerOdds, PowerSubject};
pub use menace::{Harm, Menace};

//! Attacks with weapons: their numbers, their rolls, and getting a weapon ready.

mod charge;
mod enchantments;
mod geometry;
mod numbers;
mod opportunity;
mod readying;
mod resolve;
mod routine;

pub use geometry::AttackGeometry;
pub use numbers::{AttackNumbers, Attempt};
pub use resolve::{AttackResult, Hit};

//! Dice: their notation, their exact odds, and the seeded streams that roll them.

mod luck;
mod notation;
mod odds;

pub use luck::{FightSeed, Picks, Roller, mix};
pub use notation::{Dice, DiceError};
pub use odds::Distribution;

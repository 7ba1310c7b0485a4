//! Dice: their notation, their exact odds, and the seeded streams that roll them.

mod notation;
mod odds;
mod random;

pub use notation::{Dice, DiceError};
pub use odds::Distribution;
pub use random::{FightSeed, Picks, Roller, mix};

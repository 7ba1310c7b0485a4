//! Where a combatant can go, who threatens it there, and moving it.

mod ethereal;
mod fear;
mod flying;
mod height;
mod moving;
mod nimble;
mod perception;
mod placing;
mod reachable;
mod threat;
mod zones;

pub use fear::EscapeRoute;
pub use perception::Sight;
pub use reachable::ReachableSquares;

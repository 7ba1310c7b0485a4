//! Where a combatant can go, who threatens it there, and moving it.

mod fear;
mod moving;
mod reachable;
mod threat;

pub use fear::EscapeRoute;
pub use reachable::ReachableSquares;

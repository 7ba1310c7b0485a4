//! The turn loop: asks a script or an archetype for commands, and judges when the fight is over.

mod event;
mod judge;
mod orders;
mod play;
mod scenario;

pub use event::{Observer, Report};
pub use judge::{Draw, Outcome};
pub use orders::{Order, Route, Sight};
pub use scenario::{Affliction, Member, Scenario};

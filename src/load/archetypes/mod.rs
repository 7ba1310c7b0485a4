//! From nodes to scored actions, for combat or for a game's own use.

mod archetype;
mod collection;
mod params;
mod shaping;
mod standalone;

pub use archetype::cues;
pub use params::{refuse_typos, unread};
pub use shaping::written_curve;
pub use standalone::{GameInput, standalone};

//! Geometry on a square grid: distance, sight, areas and movement.
//!
//! Lengths here are in squares. Movement is costed in half squares, 2 for a straight step and 3 for
//! a diagonal one, which halved and rounded down gives the 5-10-5 count exactly.

mod area;
mod flood;
mod lines;
mod locator;
mod map;
mod routes;
mod sight;
mod space;

pub use area::{Direction, Shape};
pub use flood::{Arrival, Flood, Path};
pub use locator::Locator;
pub use map::{Diagonals, Footing, Gait, Map, Terrain};
pub use routes::Distances;
pub use sight::Cover;
pub use space::{Corner, FEET_PER_SQUARE, Space, Square};

//! What is worked out only to save time: bounds on scores, and an archetype cut down to one creature.
//!
//! None of it may change a pick. `--explain` uses none of it, and is tested to give the same fights.

mod action_bounds;
mod bounds_table;
mod forecast_bounds;
mod idle;
mod option_group;
mod specialized;

pub use bounds_table::{ActionFacts, BoundsTable, Entry, Row};
pub use forecast_bounds::ForecastBounds;
pub use idle::is_at_mercy;
pub use option_group::{GroupBound, GroupSquares, OptionGroup, SquareBound};
pub use specialized::{ArchetypeCache, SpecializedAction, SpecializedArchetype};

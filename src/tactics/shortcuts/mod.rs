//! All that is there only to save time: cached odds, bounds on scores, and an archetype cut down to one
//! creature.
//!
//! None of it may change a pick. A debug build checks each cache hit and each bound against a fresh
//! computation. `--explain` uses only the damage tables, and is tested to give the same fights.

mod action_bounds;
mod bounds_table;
mod cache;
mod cache_key;
mod cached_odds;
mod damage_tables;
mod forecast_bounds;
mod interval_program;
mod option_group;
mod pruner;
mod specialized;

pub use bounds_table::BoundsTable;
pub use cache_key::CacheKey;
pub use cached_odds::CachedOdds;
pub use forecast_bounds::ForecastBounds;
pub use option_group::{
    AttackGroup, CacheableGroup, GroupBound, GroupSquares, ManeuverGroup, OptionGroup, PowerGroup,
    Spread, SquareBound,
};
pub use pruner::Pruner;
pub use specialized::{ArchetypeCache, SpecializedAction, SpecializedArchetype, is_at_mercy};

//! One option: the square that it is taken from, and what it is likely to do.

mod attacks;
mod choice;
mod context;
mod decision_cache;
mod effect_value;
mod outcome;
mod powers;

pub use attacks::{AttackSequence, Routine, planned_swings};
pub use choice::{Choice, Plan, Thing};
pub use context::{Buffers, DecisionContext, Delivery, Destination, Range, Travel};
pub use outcome::{AttackOrigin, Forecast, inflicts, narrow};
pub use powers::SubjectForecast;

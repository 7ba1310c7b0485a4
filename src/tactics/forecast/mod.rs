//! One option: the square that it is taken from, and what it is likely to do.

mod attacks;
mod choice;
mod context;
mod effect_value;
mod maneuvers;
mod odds_source;
mod outcome;
mod powers;
mod stakes;

pub use attacks::{AttackSequence, SwingOdds, is_mixed, planned_swings};
pub use choice::{Candidate, Choice, Means, Plan};
pub use context::{DecisionContext, Destination, Floods, Range, Travel};
pub use maneuvers::{ManeuverAttempt, ManeuverOdds};
pub use odds_source::{OddsSource, best_geometry, menace};
pub use outcome::{AttackOrigin, Figure, Forecast, inflicts, narrow};
pub use powers::{PowerForecast, SubjectForecast};
pub use stakes::{Force, Stakes, strength};

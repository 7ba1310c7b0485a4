//! Many fights, and the statistics of them.
//!
//! Every total is a sum of whole numbers, so totals merge exactly in any order and a result does not
//! depend on the number of threads.

mod batch;
mod choices;
mod compare;
mod expectations;
mod review;
mod schedule;
mod side_result;
mod statistics;
mod sweep;
mod tournament;
mod tune;
mod workers;

pub use batch::{Batch, MemberTotals, Notable, Question, Row, SquareLosses, Supply, unchosen};
pub use compare::{Comparison, Example, Purpose, Verdict};
pub use expectations::{ExampleFight, Findings};
pub use review::{Difference, Finding, Instance, NamedOption, Review, Subject};
pub use schedule::{MOST_FIGHTS, Schedule, Stop};
pub use side_result::Measure;
pub use statistics::Estimate;
pub use sweep::{Axis, Crossing, Sweep};
pub use tournament::{Pairing, Tournament};
pub use tune::{Change, Goal, LEAST_BUDGET, TuneRequest, TunedNumber, Tuning};
pub use workers::{FightCount, Tally, Workers};

//! Many fights, and the statistics of them.
//!
//! Every total is a sum of whole numbers, so totals merge exactly in any order and a result does not
//! depend on the number of threads.

mod batch;
mod choices;
mod compare;
mod expectations;
mod fortune;
mod schedule;
mod statistics;
mod sweep;
mod tournament;
mod tune;
mod workers;

pub use batch::{Batch, MemberTotals, Notable, Question, Row, Supply, Toll, unchosen};
pub use compare::{Aim, Comparison, Example, Verdict};
pub use expectations::{Findings, Witness};
pub use fortune::Measure;
pub use schedule::{MOST_FIGHTS, Schedule, Stop};
pub use statistics::Estimate;
pub use sweep::{Axis, Crossing, Sweep};
pub use tournament::{Fixture, Tournament};
pub use tune::{Change, Dial, Goal, LEAST_BUDGET, Task, Tuning};
pub use workers::{FightCount, Tally, Workers};

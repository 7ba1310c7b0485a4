//! Many fights, and the statistics of them.
//!
//! Every total is a sum of whole numbers, so totals merge exactly in any order and a result does not
//! depend on the number of threads.

mod batch;
mod compare;
mod expectations;
mod statistics;
mod workers;

pub use batch::Batch;
pub use compare::{Comparison, Verdict};
pub use expectations::{Findings, Witness};
pub use statistics::Estimate;
pub use workers::Workers;

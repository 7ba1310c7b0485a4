//! What a game drives from its own loop: a fight step by step, or the scorer alone.

mod command;
mod fight;
mod log;
mod scenario;
mod scorer;

pub use command::Command;
pub use fight::{Fight, FightError, Step};
pub(crate) use log::write_lines;
pub use log::{Event, Log};
pub use scenario::Scenario;
pub use scorer::{Scorer, ScorerBuilder};

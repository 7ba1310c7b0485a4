//! A fight's log: the form in which its events are promised to users. One set of types is written as JSON,
//! read back, and given to games.

pub mod decision;
mod decision_recorder;
mod entry;
pub mod events;
mod json;
mod logger;
mod recorder;
mod sheet;

pub use entry::{Entry, example_events};
pub use json::{FORMAT, document, joined, word};
pub use logger::{LogWriter, Logger};
pub use recorder::Recorder;
pub use sheet::Sheet;

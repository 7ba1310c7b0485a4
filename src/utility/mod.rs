//! Utility scoring, with no knowledge of what is being scored.
//!
//! The caller brings a type that names its inputs and a function that reads them.

mod bounds;
mod expression;
mod parser;
mod picker;
mod score;

pub use bounds::Bounds;
pub use expression::{Expression, Input};
pub use parser::{ParseError, parse};
pub use picker::Picker;
pub use score::{Rule, Score, Term};

//! Utility scoring, with no knowledge of what is being scored.
//!
//! The caller brings a type that names its inputs, and a [`Judge`] that reads them.

mod bounds;
mod collection;
mod curve;
mod expression;
mod folding;
mod gauge;
mod normalizer;
mod parser;
mod picker;
mod rating;
mod score;

pub use bounds::Bounds;
pub use collection::{Action, Body, Collection, History, Recall, Seat};
pub use curve::{Curve, CurveKind, Function};
pub use expression::{Expression, Input, Operator, finite};
pub use gauge::{Dial, Gauge, Panel, Timing};
pub use normalizer::{Normalizer, Test};
pub use parser::{ParseError, is_word, parse};
pub use picker::Picker;
pub use rating::{Barred, Judge, Ratings, Trail};
pub use score::{Combine, Reading, Score, Shaping, Source, Term};

//! Utility scoring, with no knowledge of what is being scored.
//!
//! The caller brings a type that names its inputs, and an [`ActionEvaluator`] that reads them.

mod bounds;
mod collection;
mod curve;
mod expression;
mod folding;
mod normalizer;
mod parser;
mod picker;
mod rating;
mod score;

pub use bounds::Bounds;
#[cfg(test)]
pub use bounds::tests::random_expression;
pub use collection::{Action, ActionContext, Body, Collection, CollectionInput, History};
pub use curve::{Curve, CurveKind, Function};
pub use expression::{Expression, Input, Operator, finite};
pub use normalizer::{Normalizer, Test};
pub use parser::{ParseError, is_word, parse};
pub use picker::Picker;
pub use rating::{ActionEvaluator, ActionPath, Barred, Ratings};
pub use score::{Combine, Reading, Score, Shaping, Source, Term};

//! Shows a result as text, JSON or CSV. Nothing here computes one.

mod log;

#[cfg(feature = "cli")]
pub mod batch;
#[cfg(feature = "cli")]
pub mod catalog;
#[cfg(feature = "cli")]
pub mod compare;
#[cfg(feature = "cli")]
pub mod sheet;
#[cfg(feature = "cli")]
pub mod story;
#[cfg(feature = "cli")]
mod text;

use serde_json::{Map, Value, json};

pub use log::Log;

/// The version of the JSON documents and of the event log.
const FORMAT: u32 = 1;

/// The fields that open every document, followed by `rest`.
fn document(seed: u64, hash: u64, rest: Value) -> Value {
    let head = json!({"format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "seed": seed, "hash": format!("{hash:016x}")});
    joined(head, rest)
}

/// The fields of one object followed by those of another.
fn joined(first: Value, second: Value) -> Value {
    let fields = |value| if let Value::Object(fields) = value { fields } else { Map::new() };
    Value::Object(fields(first).into_iter().chain(fields(second)).collect())
}

fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

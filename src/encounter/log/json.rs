//! What the log and the reports have in common as JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The version of the JSON documents and of the event log.
pub const FORMAT: u32 = 1;

/// The fields that open every document.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Header {
    format: u32,
    version: String,
    pub seed: u64,
    hash: String,
}

impl Header {
    pub fn new(seed: u64, hash: u64) -> Header {
        let (version, hash) = (env!("CARGO_PKG_VERSION").to_owned(), format!("{hash:016x}"));
        Header { format: FORMAT, version, seed, hash }
    }
}

/// A [`Header`], followed by `rest`.
pub fn document(seed: u64, hash: u64, rest: Value) -> Value {
    joined(json!(Header::new(seed, hash)), rest)
}

/// The fields of one object followed by those of another.
pub fn joined(first: Value, second: Value) -> Value {
    let fields = |value| if let Value::Object(fields) = value { fields } else { Map::new() };
    Value::Object(fields(first).into_iter().chain(fields(second)).collect())
}

/// The name of a variant, as files and logs spell it.
pub fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

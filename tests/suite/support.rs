//! What the tests share.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skirmish::{Log, Scenario};

/// A path inside the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn parse_log(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn play(scenario: &Scenario, seed: u64, fight: u64, log: Log) -> Vec<Value> {
    let mut out = Vec::new();
    scenario.write_log(seed, fight, log, &mut out).unwrap();
    parse_log(str::from_utf8(&out).unwrap())
}

/// Whether `value` has all that `pattern` has. Lists must be of one length, and a pattern of
/// `{min: A, max: B}` stands for a number between them.
pub fn matches(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (Value::Object(fields), Value::Object(wanted)) => wanted
            .iter()
            .all(|(key, wanted)| fields.get(key).is_some_and(|field| matches(field, wanted))),
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len()
                && items.iter().zip(wanted).all(|(item, wanted)| matches(item, wanted))
        }
        (Value::Number(number), Value::Object(bounds)) => {
            bounds.iter().all(|(bound, limit)| match bound.as_str() {
                "min" => number.as_f64() >= limit.as_f64(),
                "max" => number.as_f64() <= limit.as_f64(),
                _ => false,
            })
        }
        (Value::Number(number), Value::Number(wanted)) => {
            (number.as_f64().unwrap() - wanted.as_f64().unwrap()).abs() < 1e-9
        }
        _ => value == pattern,
    }
}

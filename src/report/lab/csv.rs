//! Tables that are cut from a report's JSON document, so that the two cannot disagree.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::report::joined;
use crate::report::text::plain;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Debug)]
pub struct CsvTable {
    pub name: &'static str,
    /// Each is a field of a row, or else of the document. `X_low` and `X_high` are the ends of `X`.
    pub(super) columns: &'static str,
    pub(super) rows: fn(&Value) -> Vec<Value>,
}

impl CsvTable {
    pub fn write(&self, out: &mut dyn Write, document: &Value) -> io::Result<()> {
        let columns: Vec<_> = self.columns.split_whitespace().chain(["partial"]).collect();
        let several = document["batches"].as_array().map(Vec::as_slice);
        let documents = several.unwrap_or(std::slice::from_ref(document)).iter();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(&columns)?;
        for document in documents {
            for row in (self.rows)(document) {
                let values = columns.iter().map(|name| field(&row, name).or(field(document, name)));
                writer.write_record(values.map(|value| value.map(to_cell).unwrap_or_default()))?;
            }
        }
        out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

fn field<'v>(fields: &'v Value, column: &str) -> Option<&'v Value> {
    let end = |suffix, index| fields.get(column.strip_suffix(suffix)?)?.get(index);
    fields.get(column).or_else(|| end("_low", 0)).or_else(|| end("_high", 1))
}

/// A value as a CSV cell. Text is quoted if a spreadsheet would take it for a formula.
pub(super) fn to_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(FORMULA_SIGNS) => {
            format!("'{}", plain(text))
        }
        Value::String(text) => plain(text),
        other => other.to_string(),
    }
}

/// The items of a list.
pub(super) fn items(list: &Value) -> Vec<Value> {
    list.as_array().cloned().unwrap_or_default()
}

/// The values of a map, each with its key as the field `label`. A bare value becomes a `count`.
pub(super) fn labeled(map: &Value, label: &str) -> Vec<Value> {
    let row = |(key, value): (&String, &Value)| match value {
        Value::Object(_) => joined(value.clone(), json!({label: key})),
        _ => json!({label: key, "count": value}),
    };
    map.as_object().into_iter().flatten().map(row).collect()
}

/// The rows that `inner` finds in each of some rows, each with the fields of its outer row too.
pub(super) fn nested(outer: Vec<Value>, inner: impl Fn(&Value) -> Vec<Value>) -> Vec<Value> {
    let within =
        |outer: Value| inner(&outer).into_iter().map(move |row| joined(outer.clone(), row));
    outer.into_iter().flat_map(within).collect()
}

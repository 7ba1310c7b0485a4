//! Tables that are cut from a report's JSON document, so that the two cannot disagree.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::report::joined;
use crate::report::text::{cell, write_csv};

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
        let rows = documents.flat_map(|document| {
            let columns = &columns;
            (self.rows)(document).into_iter().map(move |row| {
                let field = |column: &&str| field(&row, column).or(field(document, column));
                columns
                    .iter()
                    .map(|column| field(column).map(to_cell).unwrap_or_default())
                    .collect()
            })
        });
        write_csv(out, &columns, rows)
    }
}

fn field<'v>(fields: &'v Value, column: &str) -> Option<&'v Value> {
    let end = |suffix, index| fields.get(column.strip_suffix(suffix)?)?.get(index);
    fields.get(column).or_else(|| end("_low", 0)).or_else(|| end("_high", 1))
}

pub(super) fn to_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => cell(text),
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

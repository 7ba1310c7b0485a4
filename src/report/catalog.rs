//! What `list` and `show` print of definitions and inputs.

use std::io::{self, Write};

use serde_json::Value;

use super::text::{BOLD, DIM, Table, plain};
use crate::tactics::INPUTS;

/// A definition's description, or failing that its values in brief.
pub fn summary(definition: &Value) -> String {
    const LONGEST: usize = 90;
    fn brief(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(brief).collect::<Vec<_>>().join(" "),
            Value::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| format!("{key} {}", brief(value)));
                fields.collect::<Vec<_>>().join(", ")
            }
            other => other.to_string(),
        }
    }
    let text = brief(definition.get("description").unwrap_or(definition));
    match text.char_indices().nth(LONGEST).filter(|_| definition.get("description").is_none()) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}

pub fn inputs(out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new();
    INPUTS.iter().for_each(|entry| table.row([entry.name, entry.kind.word(), entry.help]));
    table.write(out, 0, &[])?;
    writeln!(out, "\nEvery `self.` input can be read of the target too, as in `target.hp`.")
}

/// An archetype's keys, each indented to its depth and beside where it comes from.
pub fn provenance(
    out: &mut dyn Write,
    name: &str,
    lines: &[(usize, String, String)],
) -> io::Result<()> {
    /// A longer line pushes out only its own source.
    const WIDEST: usize = 72;
    let texts = lines.iter().map(|(depth, text, _)| "  ".repeat(depth + 1) + &plain(text));
    let widths = texts.clone().map(|text| text.chars().count());
    let width = widths.filter(|&width| width <= WIDEST).max().unwrap_or(0);
    writeln!(out, "{BOLD}{}{BOLD:#}", plain(name))?;
    texts.zip(lines).try_for_each(|(text, (_, _, source))| match source.as_str() {
        "" => writeln!(out, "{text}"),
        source => writeln!(out, "{text:width$}  {DIM}# {}{DIM:#}", plain(source)),
    })
}

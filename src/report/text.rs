//! Formatting that all reports share: numbers, lists, tables and JSON.

use std::borrow::Borrow;
use std::io::{self, Write};

use anstyle::Style;
use comfy_table::{CellAlignment, presets};

use crate::load::escaped;
pub use crate::load::plain;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// A name from the ruleset as words.
pub fn words(name: &str) -> String {
    plain(name).replace('_', " ")
}

/// A score to two decimals, or three if it is a fraction, without the zeros at its end.
pub fn number(score: f64) -> String {
    let decimals = match score.abs() {
        // All that is left of a sum that cancels out.
        ..1e-9 => return "0".into(),
        0.001..1.0 => 3,
        1.0..1e9 => 2,
        _ => return format!("{score:.1e}"),
    };
    format!("{score:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// As [`number`], with a plus before a gain.
pub fn signed(points: f64) -> String {
    format!("{}{}", if points >= 1e-9 { "+" } else { "" }, number(points))
}

pub fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

/// A rate in percent, without the zeros at its end.
pub fn short_percent(rate: f64) -> String {
    number(100.0 * rate) + "%"
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 fight`, `2,000 fights`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed<T: Borrow<str>>(items: &[T]) -> String {
    match items.split_last() {
        None | Some((_, [])) => items.concat(),
        Some((last, rest)) => format!("{} and {}", rest.join(", "), last.borrow()),
    }
}

/// Columns of text, with no rules between them.
pub struct Table(comfy_table::Table);

impl Table {
    pub fn new() -> Table {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING);
        Table(table)
    }

    pub fn row<T: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.0.add_row(cells.into_iter().map(|cell| plain(cell.as_ref())));
    }

    /// Writes it with `indent` spaces before each line and the `right` columns aligned to the right.
    pub fn write(mut self, out: &mut dyn Write, indent: usize, right: &[usize]) -> io::Result<()> {
        for (index, column) in self.0.column_iter_mut().enumerate() {
            column.set_padding((0, 2));
            if right.contains(&index) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let mut lines = self.0.lines().map(|line| format!("{:indent$}{line}", ""));
        lines.try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

pub fn write_json(out: &mut dyn Write, value: &serde_json::Value) -> io::Result<()> {
    writeln!(out, "{}", escaped(&format!("{value:#}")))
}

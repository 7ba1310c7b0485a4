//! An outline as text for a terminal.

use std::io::{self, Write};

use super::{Block, Fight, Grid, Histogram, Outline, Panel, Table, Tally};
use crate::report::text::{self, BOLD, plain};

/// A list is broken between two items where its line would grow longer than this.
const WIDTH: usize = 100;
/// The longest bar of a histogram, and that of a rate of 100% in a table.
const HISTOGRAM_BAR: f64 = 40.0;
const TABLE_BAR: f64 = 30.0;
/// Tallies line up after their labels, but for labels longer than this.
const LONGEST_LABEL: usize = 22;

impl Outline {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for (index, chapter) in self.chapters.iter().enumerate() {
            let gap = if index > 0 { "\n\n" } else { "" };
            let (title, subject) = (plain(&chapter.title), plain(&chapter.subject));
            writeln!(out, "{gap}{BOLD}{title}{BOLD:#}: {subject}\n")?;
            for sentence in [&chapter.answer].into_iter().chain(&chapter.caveats) {
                writeln!(out, "{}", plain(sentence))?;
            }
            chapter.panels.iter().try_for_each(|panel| write_panel(out, panel))?;
        }
        Ok(())
    }
}

fn write_panel(out: &mut dyn Write, panel: &Panel) -> io::Result<()> {
    let is_text = |block: &&Block| !matches!(block, Block::Chart(_) | Block::PageOnly(_));
    for (index, block) in panel.blocks.iter().filter(is_text).enumerate() {
        match index {
            0 if panel.is_captioned => writeln!(out, "\n{}:", plain(&panel.title))?,
            0 => writeln!(out)?,
            _ => {}
        }
        write_block(out, block)?;
    }
    Ok(())
}

fn write_block(out: &mut dyn Write, block: &Block) -> io::Result<()> {
    match block {
        Block::Sentence(sentence) => writeln!(out, "{}", plain(sentence)),
        Block::Command(command) => writeln!(out, "  {}", plain(command)),
        Block::List(list) => write_wrapped(out, &format!("{}:", list.label), &list.items),
        Block::Table(table) => write_table(out, table),
        Block::Grid(grid) => write_grid(out, grid),
        Block::Histogram(histogram) => write_histogram(out, histogram),
        Block::Tallies(tallies) => write_tallies(out, tallies),
        Block::Fights(fights) => write_fights(out, fights),
        Block::Chart(_) | Block::PageOnly(_) => Ok(()),
    }
}

fn write_table(out: &mut dyn Write, Table { columns, rows }: &Table) -> io::Result<()> {
    let mut table = text::Table::new();
    table.row(columns.iter().map(|column| &column.title));
    for row in rows {
        let bar = row.bar.map(|share| "#".repeat((share * TABLE_BAR).round() as usize));
        let cells = row.cells.iter().map(|cell| &cell.text);
        table.row([&row.label.text].into_iter().chain(cells).chain(&bar));
    }
    let numeric = (0..columns.len()).filter(|&index| columns[index].is_numeric);
    table.write(out, 0, &Vec::from_iter(numeric))
}

fn write_grid(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let mut table = text::Table::new();
    table.row([&grid.row_title].into_iter().chain(&grid.columns));
    for (name, cells) in &grid.rows {
        let cells = cells.iter().map(|cell| cell.as_ref().map_or("-", |cell| &cell.text));
        table.row([name.as_str()].into_iter().chain(cells));
    }
    table.write(out, 0, &Vec::from_iter(1..=grid.columns.len()))
}

fn write_histogram(out: &mut dyn Write, Histogram { bars, .. }: &Histogram) -> io::Result<()> {
    let tallest = bars.iter().map(|bar| bar.value).fold(0.0, f64::max);
    let mut table = text::Table::new();
    for bar in bars {
        let length = (bar.value / tallest * HISTOGRAM_BAR).round() as usize;
        let length = length.max(usize::from(bar.value > 0.0));
        table.row([&bar.label, &bar.text, &"#".repeat(length)]);
    }
    table.write(out, 2, &[0, 1])
}

fn write_tallies(out: &mut dyn Write, tallies: &[Tally]) -> io::Result<()> {
    let widths = tallies.iter().map(|tally| tally.label.text.chars().count());
    let width = widths.max().unwrap_or(0).min(LONGEST_LABEL);
    tallies.iter().try_for_each(|Tally { label, parts }| {
        let items = Vec::from_iter(parts.iter().map(|part| &part.text));
        write_wrapped(out, &format!("  {:width$} ", label.text), &items)
    })
}

fn write_fights(out: &mut dyn Write, fights: &[Fight]) -> io::Result<()> {
    let mut table = text::Table::new();
    fights.iter().for_each(|fight| table.row([&fight.label, &fight.result, &fight.command]));
    table.write(out, 2, &[])
}

fn write_wrapped(out: &mut dyn Write, label: &str, items: &[impl AsRef<str>]) -> io::Result<()> {
    let (mut line, length) = (plain(label), label.chars().count());
    let indent = if length <= WIDTH / 3 { length } else { 1 };
    for (index, item) in items.iter().map(|item| plain(item.as_ref())).enumerate() {
        if index > 0 && line.chars().count() + item.chars().count() + 2 > WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, " ".repeat(indent)))?;
        }
        line += &format!(" {item}{}", if index + 1 < items.len() { "," } else { "" });
    }
    writeln!(out, "{line}")
}

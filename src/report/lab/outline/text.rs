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
            chapter.panels.iter().try_for_each(|panel| panel.write(out))?;
        }
        Ok(())
    }
}

impl Panel {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_text = |block: &&Block| !matches!(block, Block::Chart(_) | Block::PageOnly(_));
        for (index, block) in self.blocks.iter().filter(is_text).enumerate() {
            match index {
                0 if self.is_captioned => writeln!(out, "\n{}:", plain(&self.title))?,
                0 => writeln!(out)?,
                _ => {}
            }
            block.write(out)?;
        }
        Ok(())
    }
}

impl Block {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Block::Sentence(sentence) => writeln!(out, "{}", plain(sentence)),
            Block::Command(command) => writeln!(out, "  {}", plain(command)),
            Block::List(list) => write_wrapped(out, &format!("{}:", list.label), &list.items),
            Block::Table(table) => table.write(out),
            Block::Grid(grid) => grid.write(out),
            Block::Histogram(histogram) => histogram.write(out),
            Block::Tallies(tallies) => write_tallies(out, tallies),
            Block::Fights(fights) => write_fights(out, fights),
            Block::Chart(_) | Block::PageOnly(_) => Ok(()),
        }
    }
}

impl Table {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = text::Table::new();
        table.row(self.columns.iter().map(|column| &column.title));
        for row in &self.rows {
            let bar = row.bar.map(|share| "#".repeat((share * TABLE_BAR).round() as usize));
            let cells = row.cells.iter().map(|cell| &cell.text);
            table.row([&row.label.text].into_iter().chain(cells).chain(&bar));
        }
        let numeric = (0..self.columns.len()).filter(|&index| self.columns[index].is_numeric);
        table.write(out, 0, &Vec::from_iter(numeric))
    }
}

impl Grid {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut table = text::Table::new();
        table.row([&self.row_title].into_iter().chain(&self.columns));
        for (name, cells) in &self.rows {
            let cells = cells.iter().map(|cell| cell.as_ref().map_or("-", |cell| &cell.text));
            table.row([name.as_str()].into_iter().chain(cells));
        }
        table.write(out, 0, &Vec::from_iter(1..=self.columns.len()))
    }
}

impl Histogram {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let tallest = self.bars.iter().map(|bar| bar.value).fold(0.0, f64::max);
        let mut table = text::Table::new();
        for bar in &self.bars {
            let length = (bar.value / tallest * HISTOGRAM_BAR).round() as usize;
            let length = length.max(usize::from(bar.value > 0.0));
            table.row([&bar.label, &bar.text, &"#".repeat(length)]);
        }
        table.write(out, 2, &[0, 1])
    }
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

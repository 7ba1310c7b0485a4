//! One line for each fight of a batch, written as the fights are played.

use std::io::{self, Write};

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::csv::to_cell;
use crate::encounter::Scenario;
use crate::lab::Row;
use crate::report::{joined, word};

const FIGHT_COLUMNS: [&str; 6] = ["scenario", "seed", "fight", "winner", "draw", "rounds"];
const SIDE_COLUMNS: [&str; 3] = ["down", "deaths", "hp_left"];

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum RowFormat {
    Csv,
    Jsonl,
}

pub struct RowWriter<'w> {
    scenarios: Vec<&'w Scenario>,
    seed: u64,
    /// Those of all the scenarios.
    sides: IndexSet<&'w str>,
    out: RowOutput<'w>,
}

enum RowOutput<'w> {
    Csv(Box<csv::Writer<&'w mut dyn Write>>),
    Jsonl(&'w mut dyn Write),
}

impl<'w> RowWriter<'w> {
    /// `is_searching` is whether the rows will say if something was found.
    pub fn start(
        out: &'w mut dyn Write,
        format: RowFormat,
        scenarios: Vec<&'w Scenario>,
        seed: u64,
        is_searching: bool,
    ) -> io::Result<RowWriter<'w>> {
        let sides: IndexSet<_> = scenarios.iter().flat_map(|scenario| scenario.sides()).collect();
        let out = match format {
            RowFormat::Jsonl => RowOutput::Jsonl(out),
            RowFormat::Csv => {
                let of_side =
                    |side| SIDE_COLUMNS.map(|name| to_cell(&format!("{side}_{name}").into()));
                let header = FIGHT_COLUMNS.map(String::from).into_iter();
                let header = header.chain(sides.iter().flat_map(of_side));
                let mut writer = csv::Writer::from_writer(out);
                let header = header.chain(is_searching.then(|| "found".into()));
                writer.write_record(header).map_err(io_error)?;
                RowOutput::Csv(Box::new(writer))
            }
        };
        Ok(RowWriter { scenarios, seed, sides, out })
    }

    pub fn write(&mut self, scenario: usize, row: &Row) -> io::Result<()> {
        let scenario = self.scenarios[scenario];
        let sides = scenario.sides().zip(&row.side_results).map(|(side, one)| {
            (side.into(), json!({"down": one.down, "deaths": one.deaths, "hp_left": one.hp_left}))
        });
        let fields = json!({
            "scenario": scenario.name,
            "seed": self.seed,
            "fight": row.fight,
            "winner": row.outcome.winner().map(|side| &scenario.sides[side]),
            "draw": row.outcome.result.err().map(word),
            "rounds": row.outcome.rounds(),
            "sides": sides.collect::<Map<_, _>>(),
        });
        let fields = joined(fields, row.found.map_or(Value::Null, |found| json!({"found": found})));
        match &mut self.out {
            RowOutput::Jsonl(out) => writeln!(out, "{fields}"),
            RowOutput::Csv(writer) => {
                let of_side = |side| SIDE_COLUMNS.map(|column| &fields["sides"][side][column]);
                let values = FIGHT_COLUMNS.map(|column| &fields[column]).into_iter();
                let values = values.chain(self.sides.iter().flat_map(of_side));
                writer
                    .write_record(values.chain(fields.get("found")).map(to_cell))
                    .map_err(io_error)
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.out {
            RowOutput::Jsonl(out) => out.flush(),
            RowOutput::Csv(writer) => writer.flush(),
        }
    }
}

/// Keeps the kind of any error, so that a closed pipe is known for one.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error.to_string()),
        _ => error.into(),
    }
}

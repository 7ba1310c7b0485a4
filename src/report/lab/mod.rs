//! The reports of many fights. Each is text and a JSON document, and its CSV is cut from that.

mod ablate;
mod batch;
mod batch_text;
mod compare;
mod contrast;
mod csv;
mod rows;
mod sweep;
mod tournament;
mod tune;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::ablate::AblateReport;
pub use self::batch::BatchReport;
pub use self::compare::CompareReport;
pub use self::contrast::Part;
pub use self::csv::CsvTable;
pub use self::rows::{RowFormat, RowWriter};
pub use self::sweep::SweepReport;
pub use self::tournament::TournamentReport;
pub use self::tune::TuneReport;
use super::text::{BOLD, counted, plain};
use super::{document, joined, word};
use crate::dice::mix;
use crate::encounter::LeftOut;
use crate::lab::{Estimate, Stop};

pub trait LabReport {
    /// Its `report` field.
    const KIND: &str;
    /// What `--table` can name, the usual one first.
    const TABLES: &[CsvTable];

    fn heading(&self) -> &Heading;

    /// What it all comes to, in a sentence.
    fn answer(&self) -> String;

    fn text(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The fields that are its own.
    fn fields(&self) -> Value;

    fn json(&self) -> Value {
        let heading = self.heading();
        heading.document(heading.hash(), Self::KIND, self.answer(), self.fields())
    }
}

/// One scenario, as a report knows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Venue {
    pub name: String,
    pub hash: u64,
    /// The command that plays its first fight.
    pub run: String,
    /// What its combatants play without, in any variant of it.
    #[serde(default)]
    pub left_out: Vec<LeftOut>,
}

/// What every report opens with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heading {
    pub venues: Vec<Venue>,
    pub seed: u64,
    pub stop: Stop,
}

impl Heading {
    pub fn is_partial(&self) -> bool {
        self.stop == Stop::Interrupt
    }

    /// Of all the scenarios, in their order.
    pub fn hash(&self) -> u64 {
        // Without the first mixing, two scenarios could change places, and a pair of twins would cancel.
        let then = |before, next| mix(mix(before, 0), next);
        self.venues.iter().map(|venue| venue.hash).reduce(then).unwrap_or(0)
    }

    /// What the combatants of all the scenarios play without.
    pub fn left_out(&self) -> Vec<LeftOut> {
        LeftOut::union(self.venues.iter().flat_map(|venue| venue.left_out.clone()))
    }

    fn names(&self) -> Vec<&str> {
        self.venues.iter().map(|venue| venue.name.as_str()).collect()
    }

    /// The command that replays one fight.
    fn replay(&self, scenario: usize, fight: u64) -> String {
        format!("{} --seed {} --fight {fight}", self.venues[scenario].run, self.seed)
    }

    fn document(&self, hash: u64, kind: &str, answer: String, fields: Value) -> Value {
        let head = json!({"report": kind, "answer": answer, "partial": self.is_partial(), "stopped_by": word(self.stop)});
        document(self.seed, hash, joined(head, fields))
    }

    /// Writes the first lines of a text report: what was played, and the answer.
    fn open(
        &self,
        out: &mut dyn Write,
        title: &str,
        subject: &str,
        answer: &str,
    ) -> io::Result<()> {
        let stop = match self.stop {
            Stop::Fights => "",
            Stop::Precision => ", stopped once precise enough",
            Stop::Clear => ", stopped once clear",
            Stop::Interrupt => ", interrupted: partial results",
        };
        let (title, subject) = (plain(title), plain(subject));
        writeln!(out, "{BOLD}{title}{BOLD:#}: {subject}, seed {}{stop}\n", self.seed)?;
        writeln!(out, "{}", plain(answer))
    }

    /// The same, for a report on all the scenarios together.
    fn open_pooled(
        &self,
        out: &mut dyn Write,
        subject: &str,
        fights: u64,
        answer: &str,
    ) -> io::Result<()> {
        let each = if self.venues.len() > 1 { " of each" } else { "" };
        let subject = format!("{subject}, on the same {}{each}", counted(fights, "fight"));
        self.open(out, &self.names().join(", "), &subject, answer)
    }
}

/// What a report says if it was stopped at once.
const NO_FIGHTS: &str = "No fight was finished.";

fn bounds(estimate: Estimate) -> Value {
    json!([estimate.low, estimate.high])
}

/// `a`, `a and b`, `a, b and c`.
fn listed<T: AsRef<str>>(items: &[T]) -> String {
    let items: Vec<_> = items.iter().map(T::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A count per fight, with enough decimals to show that it is not 0.
fn per_fight(mean: f64) -> String {
    if mean > 0.0 && mean < 0.005 { "<0.01".into() } else { format!("{mean:.2}") }
}

/// Writes some items after a label, and breaks the line between two of them where it grows long.
fn write_wrapped(out: &mut dyn Write, label: &str, items: &[String]) -> io::Result<()> {
    const WIDTH: usize = 100;
    let (mut line, indent) = (plain(label), label.chars().count().min(WIDTH / 4));
    for (index, item) in items.iter().enumerate() {
        if index > 0 && line.chars().count() + item.chars().count() + 2 > WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, " ".repeat(indent)))?;
        }
        line += &format!(" {}{}", plain(item), if index + 1 < items.len() { "," } else { "" });
    }
    writeln!(out, "{line}")
}

//! The reports of many fights. Each has an outline, which its text and its page show, and a JSON
//! document, from which its CSV is cut.

mod ablate;
mod batch;
mod compare;
mod contrast;
mod csv;
mod figures;
mod outline;
mod parts;
mod review;
mod rows;
mod sweep;
mod tournament;
mod tune;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::ablate::AblateReport;
pub use self::batch::BatchReport;
pub use self::compare::CompareReport;
pub use self::contrast::SideSelection;
pub use self::csv::CsvTable;
pub use self::outline::Outline;
use self::outline::{Chapter, Panel};
pub use self::review::ReviewReport;
pub use self::rows::{RowFormat, RowWriter};
pub use self::sweep::SweepReport;
pub use self::tournament::TournamentReport;
pub use self::tune::TuneReport;
use super::text::counted;
use super::{document, joined, left_out, word};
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

    fn outline(&self) -> Outline;

    /// The fields that are its own.
    fn fields(&self) -> Value;

    fn json(&self) -> Value {
        self.heading().document(Self::KIND, self.answer(), self.fields())
    }

    /// An outline of one chapter, for variants that each played all the scenarios. With no `fights`
    /// it has no panels.
    fn pooled_outline(
        &self,
        kind: &'static str,
        subject: &str,
        fights: u64,
        panels: fn(&Self) -> Vec<Panel>,
    ) -> Outline {
        let each = if self.heading().scenarios.len() > 1 { " of each" } else { "" };
        let subject = format!("{subject}, on the same {}{each}", counted(fights, "fight"));
        let panels = if fights > 0 { panels(self) } else { Vec::new() };
        Outline { kind, chapters: vec![self.heading().chapter(&subject, self.answer(), panels)] }
    }
}

/// One scenario, as a report knows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScenarioInfo {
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
    #[serde(rename = "venues")]
    pub scenarios: Vec<ScenarioInfo>,
    pub seed: u64,
    pub stop: Stop,
}

impl Heading {
    pub fn is_partial(&self) -> bool {
        self.stop == Stop::Interrupt
    }

    /// Of all the scenarios, in their order.
    pub fn hash(&self) -> u64 {
        // Without the first mixing, two scenarios could change places, and two equal ones would cancel.
        let then = |before, next| mix(mix(before, 0), next);
        self.scenarios.iter().map(|scenario| scenario.hash).reduce(then).unwrap_or(0)
    }

    /// What the combatants of all the scenarios play without.
    pub fn left_out(&self) -> Vec<LeftOut> {
        LeftOut::union(self.scenarios.iter().flat_map(|scenario| scenario.left_out.clone()))
    }

    fn names(&self) -> Vec<&str> {
        self.scenarios.iter().map(|scenario| scenario.name.as_str()).collect()
    }

    /// The command that replays one fight.
    fn replay(&self, scenario: usize, fight: u64) -> String {
        format!("{} --seed {} --fight {fight}", self.scenarios[scenario].run, self.seed)
    }

    /// The heading for one of its scenarios alone.
    fn of_scenario(&self, scenario: usize) -> Heading {
        Heading { scenarios: vec![self.scenarios[scenario].clone()], ..*self }
    }

    fn document(&self, kind: &str, answer: String, fields: Value) -> Value {
        let head = json!({
            "report": kind,
            "answer": answer,
            "left_out": self.left_out(),
            "partial": self.is_partial(),
            "stopped_by": word(self.stop),
        });
        document(self.seed, self.hash(), joined(head, fields))
    }

    /// `subject` says what was played. Panels that are empty are left out.
    fn chapter(&self, subject: &str, answer: String, mut panels: Vec<Panel>) -> Chapter {
        let stop = match self.stop {
            Stop::Fights => "",
            Stop::Precision => ", stopped once precise enough",
            Stop::Clear => ", stopped once clear",
            Stop::Interrupt => ", interrupted: partial results",
        };
        let mut caveats = left_out::sentences(&self.left_out());
        if self.is_partial() {
            caveats.push("This run was interrupted, so its results are partial.".into());
        }
        panels.retain(|panel| !panel.is_empty());
        let title = self.names().join(", ");
        let subject = format!("{subject}, seed {}{stop}", self.seed);
        Chapter { title, subject, answer, caveats, panels, replay: None }
    }
}

/// What a report says if it was stopped at once.
const NO_FIGHTS: &str = "No fight was finished.";

fn bounds(estimate: Estimate) -> Value {
    json!([estimate.low, estimate.high])
}

/// Adds an estimate to an object as the field `name`, and its interval as `name_ci95`.
fn add_estimate(fields: &mut Value, name: &str, estimate: Estimate) {
    fields[name] = estimate.value.into();
    fields[format!("{name}_ci95")] = bounds(estimate);
}

//! A tuning as JSON and CSV, and as the archetype that it found.

mod outline;

use std::io::{self, Write};

use serde_json::{Value, json};

use super::contrast::{Part, contrast, standing};
use super::csv::{CsvTable, items};
use super::figures::{listed, with_draws};
use super::outline::Outline;
use super::{Heading, LabReport};
use crate::lab::{Change, Comparison, Goal, Measure, Tuning};
use crate::report::left_out;
use crate::report::text::{counted, grouped, plain};
use crate::report::{joined, word};

/// A target is said to be met only by a win rate that is known to within this.
const WIDEST_REACH: f64 = 0.05;

pub struct TuneReport {
    pub heading: Heading,
    pub part: Part,
    pub archetype: String,
    /// The name of the new archetype, and the file that has it, if one was written.
    pub name: String,
    pub out: Option<String>,
    pub goal: Goal,
    /// The side that the goal is about.
    pub judged: String,
    pub budget: u64,
    /// The start of a command line that compares archetypes in the same scenarios.
    pub compare: String,
    pub tuning: Tuning,
}

/// Some text as a key or a value of YAML.
fn scalar(text: &str) -> String {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !["null", "true", "false"].contains(&&*text.to_lowercase());
    if is_word { text.to_owned() } else { json!(text).to_string() }
}

/// Writes changes that agree in the first `depth` keys of their paths as nested maps.
fn write_changes(out: &mut dyn Write, changes: &[&Change], depth: usize) -> io::Result<()> {
    let keys: indexmap::IndexSet<_> = changes.iter().map(|change| &change.path[depth]).collect();
    for key in keys {
        let within: Vec<_> =
            changes.iter().copied().filter(|change| change.path[depth] == *key).collect();
        write!(out, "{:1$}{2}:", "", 2 * depth + 4, scalar(key))?;
        match within[..] {
            // A lone change is short enough for one line.
            [Change { path, from, to }] if path.len() - depth <= 2 => {
                let wrap = |inner, key: &String| format!("{{{}: {inner}}}", scalar(key));
                writeln!(
                    out,
                    " {}  # was {from}",
                    path[depth + 1..].iter().rfold(to.to_string(), wrap)
                )?;
            }
            _ => writeln!(out).and_then(|()| write_changes(out, &within, depth + 1))?,
        }
    }
    Ok(())
}

impl TuneReport {
    /// Writes the tuned archetype, which `command` made, as a file for `--with`.
    pub fn yaml(&self, out: &mut dyn Write, command: &str) -> io::Result<()> {
        let description = format!(
            "{}, tuned for {} in {}.",
            self.archetype,
            self.part.phrase(),
            listed(&self.heading.names())
        );
        writeln!(out, "# {}\n# {}", plain(command), plain(&self.answer()))?;
        let left_out = left_out::sentences(&self.heading.left_out());
        left_out.iter().try_for_each(|sentence| writeln!(out, "# {sentence}"))?;
        writeln!(out, "archetypes:\n  {}:", scalar(&self.name))?;
        writeln!(
            out,
            "    extends: {}\n    description: {}",
            scalar(&self.archetype),
            scalar(&plain(&description))
        )?;
        write_changes(out, &Vec::from_iter(&self.tuning.changes), 0)
    }

    pub(super) fn target(&self) -> Option<f64> {
        if let Goal::Rate(target) = self.goal { Some(target) } else { None }
    }

    pub(super) fn is_on_target(&self, test: &Comparison) -> Option<bool> {
        let wins = test.mean(1, Measure::Wins);
        self.target().map(|target| wins.contains(target) && wins.reach() <= WIDEST_REACH)
    }
}

impl LabReport for TuneReport {
    const KIND: &str = "tune";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "test",
            columns: "archetype seed fights wins win_rate ci95_low ci95_high mean_deaths mean_hp_left \
                      measure difference difference_ci95_low difference_ci95_high verdict \
                      verdict_interval_low verdict_interval_high",
            rows: |report| {
                let test = &report["test"];
                let original = json!({"archetype": report["archetype"], "fights": test["fights"], "verdict": "baseline"});
                let tuned = joined(test.clone(), json!({"archetype": report["name"]}));
                let rows = [
                    joined(original, test["original"].clone()),
                    joined(tuned, test["tuned"].clone()),
                ];
                rows.into_iter().filter(|_| test.is_object()).collect()
            },
        },
        CsvTable {
            name: "changes",
            columns: "path from to",
            rows: |report| items(&report["changes"]),
        },
        CsvTable {
            name: "progress",
            columns: "fights measure value",
            rows: |report| items(&report["progress"]),
        },
    ];

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn answer(&self) -> String {
        let name = &self.name;
        let Some(test) = &self.tuning.test else {
            return match self.out {
                None => "The search was interrupted before it had learnt anything.".into(),
                _ => format!(
                    "The search was interrupted: {name} is its best so far, and is untested."
                ),
            };
        };
        let finding =
            self.target().map_or_else(|| self.gain(test), |target| self.approach(test, target));
        let names = [&self.archetype, name].into_iter().enumerate();
        with_draws(finding, names.map(|(one, name)| (format!("with {name}"), test.draw_rate(one))))
    }

    fn outline(&self) -> Outline {
        let subject = format!(
            "{} for {}, tuned by {} in {} fights",
            self.archetype,
            self.part.phrase(),
            counted(self.tuning.searched as u64, "number"),
            grouped(self.tuning.fights)
        );
        let chapter = self.heading.chapter(&subject, self.answer(), self.panels());
        Outline { kind: "Tuning", chapters: vec![chapter] }
    }

    fn fields(&self) -> Value {
        let tuning = &self.tuning;
        let test = tuning.test.as_ref().map(|test| {
            let own = json!({"fights": test.fights, "original": standing(test, 0), "tuned": standing(test, 1), "on_target": self.is_on_target(test)});
            joined(own, contrast(test, 1))
        });
        let changes = tuning
            .changes
            .iter()
            .map(|one| json!({"path": one.path.join("."), "from": one.from, "to": one.to}));
        let progress =
            tuning.progress.iter().map(|one| json!({"fights": one.fights, "value": one.value}));
        json!({
            "scenarios": self.heading.names(),
            "side": self.part.side,
            "who": self.part.who,
            "archetype": self.archetype,
            "name": self.name,
            "measure": word(self.goal.measure()),
            "target": self.target().map(|rate| json!({"side": self.judged, "win_rate": rate})),
            "budget": self.budget,
            "fights": tuning.fights,
            "searched": tuning.searched,
            "changes": changes.collect::<Value>(),
            "progress": progress.collect::<Value>(),
            "test": test,
        })
    }
}

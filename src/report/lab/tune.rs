//! A tuning as text, JSON and CSV, and as the archetype that it found.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::contrast::{Part, cells, contrast, headers, standing};
use super::csv::{CsvTable, items};
use super::{Heading, LabReport};
use crate::lab::{Change, Comparison, Goal, Measure, Tuning, Verdict};
use crate::report::shell::shell_flag;
use crate::report::text::{Table, counted, grouped, interval, number, percent, plain};
use crate::report::{joined, word};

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
            super::listed(&self.heading.names())
        );
        writeln!(out, "# {}\n# {}", plain(command), plain(&self.answer()))?;
        writeln!(out, "archetypes:\n  {}:", scalar(&self.name))?;
        writeln!(
            out,
            "    extends: {}\n    description: {}",
            scalar(&self.archetype),
            scalar(&plain(&description))
        )?;
        write_changes(out, &Vec::from_iter(&self.tuning.changes), 0)
    }

    fn gain(&self, test: &Comparison) -> String {
        let (name, original, measure) = (&self.name, &self.archetype, test.measure);
        let (difference, fights) = (test.difference(1), counted(test.fights, "fresh fight"));
        let result = format!(
            "{} ({}) on {fights}",
            measure.effect(difference.value),
            measure.span(difference)
        );
        match test.verdict(1) {
            _ if self.tuning.changes.is_empty() => {
                format!("There is no gain: no change to {original} was found to help.")
            }
            Verdict::Better => format!("{name} is better than {original}: it {result}."),
            Verdict::Worse => {
                format!("There is no gain: {name} is worse than {original}, and {result}.")
            }
            Verdict::Unclear => {
                format!("There is no gain that luck could not explain: {name} {result}.")
            }
        }
    }

    fn approach(&self, test: &Comparison, target: f64) -> String {
        let [before, after] = [0, 1].map(|variant| test.mean(variant, Measure::Wins));
        let (goal, miss) =
            (format!("the target of {}%", number(100.0 * target)), after.value - target);
        let wins = format!(
            "{} wins {} ({}) of {}",
            self.judged,
            percent(after.value),
            interval(after),
            counted(test.fights, "fresh fight")
        );
        let (name, was) = (&self.name, percent(before.value));
        if self.is_on_target(test) == Some(true) {
            format!("{name} meets {goal}: {wins}, where it won {was}.")
        } else if miss.abs() < (before.value - target).abs() && test.verdict(1) != Verdict::Unclear
        {
            format!(
                "{name} comes within {} of {goal}: {wins}, where it won {was}.",
                Measure::Wins.amount(miss)
            )
        } else {
            format!(
                "There is no gain: {name} is not clearly nearer to {goal}, as {wins}, where it won {was}."
            )
        }
    }

    fn target(&self) -> Option<f64> {
        if let Goal::Rate(target) = self.goal { Some(target) } else { None }
    }

    fn is_on_target(&self, test: &Comparison) -> Option<bool> {
        let rate = test.mean(1, Measure::Wins);
        self.target().map(|target| (rate.low..=rate.high).contains(&target))
    }

    /// Says what to try, unless the search did what it was asked to.
    fn write_next_step(
        &self,
        out: &mut dyn Write,
        test: &Comparison,
        file: &str,
    ) -> io::Result<()> {
        if self.is_on_target(test).unwrap_or(test.verdict(1) == Verdict::Better) {
            return Ok(());
        }
        let budget = grouped(self.budget);
        writeln!(out, "To search further, give a larger `--budget` than {budget}.")?;
        if self.target().is_some()
            || self.tuning.changes.is_empty()
            || test.verdict(1) != Verdict::Unclear
        {
            return Ok(());
        }
        // Four times the fights halve the interval, and another seed has none that the search saw.
        let command = format!(
            "{} {} {} {} --measure {} -n {} --seed {}",
            self.compare,
            shell_flag("with", file),
            self.part.selection(),
            shell_flag("archetypes", &format!("{},{}", self.archetype, self.name)),
            word(test.measure),
            4 * test.fights,
            self.heading.seed.wrapping_add(1),
        );
        writeln!(out, "To tell a small gain from none, play more fights:\n  {}", plain(&command))
    }

    fn write_test(&self, out: &mut dyn Write, test: &Comparison) -> io::Result<()> {
        // Better and worse mean nothing on the way to a target.
        let columns = if self.target().is_some() { 4 } else { 5 };
        let mut table = Table::new();
        table.row(["Archetype"].into_iter().chain(headers(test.measure).into_iter().take(columns)));
        for (variant, name) in [&self.archetype, &self.name].into_iter().enumerate() {
            table.row(
                [name.clone()].into_iter().chain(cells(test, variant).into_iter().take(columns)),
            );
        }
        writeln!(out)?;
        table.write(out, 0, &[1, 2, 3, 4])
    }
}

impl LabReport for TuneReport {
    const KIND: &str = "tune";
    const TABLES: &[CsvTable] = &[
        CsvTable {
            name: "test",
            columns: "archetype seed fights wins win_rate ci95_low ci95_high mean_deaths mean_hp_left \
                      measure difference difference_ci95_low difference_ci95_high verdict",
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
        match (&self.tuning.test, self.target()) {
            (Some(test), Some(target)) => self.approach(test, target),
            (Some(test), None) => self.gain(test),
            (None, _) if self.out.is_none() => {
                "The search was interrupted before it had learnt anything.".into()
            }
            (None, _) => format!(
                "The search was interrupted: {} is its best so far, and is untested.",
                self.name
            ),
        }
    }

    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let tuning = &self.tuning;
        let effort = format!(
            "{} in {} fights",
            counted(tuning.searched as u64, "number"),
            grouped(tuning.fights)
        );
        let subject = format!("{} for {}, tuned by {effort}", self.archetype, self.part.phrase());
        self.heading.open(out, &self.heading.names().join(", "), &subject, &self.answer())?;
        tuning.test.iter().try_for_each(|test| self.write_test(out, test))?;
        if !tuning.changes.is_empty() {
            let mut table = Table::new();
            table.row(["Changed", "From", "To"]);
            for Change { path, from, to } in &tuning.changes {
                table.row([path.join("."), from.to_string(), to.to_string()]);
            }
            writeln!(out)?;
            table.write(out, 0, &[1, 2])?;
        }
        let Some(file) = &self.out else { return Ok(()) };
        let command = format!(
            "{} {} {}",
            self.heading.venues[0].run,
            shell_flag("with", file),
            self.part.flags(&self.name)
        );
        writeln!(out, "\nIt is in {}. To watch it:\n  {}", plain(file), plain(&command))?;
        tuning.test.iter().try_for_each(|test| self.write_next_step(out, test, file))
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

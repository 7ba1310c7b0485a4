//! Prints a report of many fights in the chosen format, and writes its page.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use clap::{Args, ValueEnum};
use serde_json::Value;

use crate::cli::common::output::OutputFile;
use crate::cli::common::progress::while_busy;
use crate::cli::common::reproduce::command_line;
use crate::cli::common::{Failure, note, signals, usage_error};
use crate::dice::FightSeed;
use crate::encounter::{Scenario, stoppable};
use crate::load::{Library, suggest};
use crate::report::html::Replay;
use crate::report::lab::{BatchReport, CsvTable, LabReport, Outline, TuneReport};
use crate::report::text::{plain, write_json};
use crate::report::{Focus, html, left_out};

#[derive(Debug, Args)]
pub struct Delivery {
    /// The form of the report [default: text]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Give this table of the report, as CSV; a wrong name lists them
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Also write the report as a web page, with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// Where a report is to go, all of it checked before the work starts.
pub struct ReportOutput<'s> {
    pub format: Format,
    table: &'static CsvTable,
    pub page: Option<OutputFile>,
    /// The command line that gives the report again.
    pub command: String,
    /// For merged shards, the version that played the fights, which alone replays them.
    pub version: Option<String>,
    /// What a reader must know of fights that another version played.
    pub caveats: Vec<String>,
    /// By scenario, the fight that the page replays, if any.
    replays: Vec<Option<(&'s Scenario, FightSeed)>>,
}

impl Delivery {
    pub fn prepare<R: LabReport>(&self) -> Result<ReportOutput<'static>, Failure> {
        let (mut format, mut table) = (self.format.unwrap_or(Format::Text), &R::TABLES[0]);
        if let Some(name) = &self.table {
            if self.format.is_some_and(|format| format != Format::Csv) {
                return Err(usage_error("`--table` is only for `--format csv`"));
            }
            format = Format::Csv;
            table = R::TABLES.iter().find(|table| table.name == name).ok_or_else(|| {
                let names: Vec<_> = R::TABLES.iter().map(|table| table.name).collect();
                let choices = format!("the choices are `{}`", names.join("`, `"));
                let help = suggest(name, names).unwrap_or(choices);
                usage_error(&format!("unknown table `{name}`; {help}"))
            })?;
        }
        let page = self.html.as_deref().map(OutputFile::check).transpose()?;
        let (command, caveats, replays) = (command_line(None), Vec::new(), Vec::new());
        Ok(ReportOutput { format, table, page, command, version: None, caveats, replays })
    }
}

impl<'s> ReportOutput<'s> {
    /// Has the page replay the typical fight of each of a batch's `scenarios`.
    pub fn add_replays(&mut self, report: &BatchReport, scenarios: Vec<Option<&'s Scenario>>) {
        for (scenario, batch) in scenarios.into_iter().zip(&report.batches) {
            let fight_seed = |fight| FightSeed { seed: report.heading.seed, fight };
            self.replays.push(scenario.zip(batch.typical().map(|one| fight_seed(one.fight))));
        }
    }

    /// Makes sure that the page would not replace a file of the `libraries`.
    pub fn check_not_input(&self, libraries: &[Library]) -> Result<(), Failure> {
        self.page.iter().try_for_each(|page| page.check_not_input(libraries))
    }

    fn outline(&self, report: &impl LabReport) -> Outline {
        let mut outline = report.outline();
        outline.chapters[0].caveats.extend_from_slice(&self.caveats);
        outline
    }

    fn json(&self, report: &impl LabReport) -> Value {
        let mut document = report.json();
        if let Some(version) = self.version.as_deref() {
            let batches = document.get_mut("batches").and_then(Value::as_array_mut);
            batches.into_iter().flatten().for_each(|batch| batch["version"] = version.into());
            document["version"] = version.into();
        }
        document
    }

    /// Prints the report and writes its page. If one of the two fails, the other is still done.
    pub fn deliver(&self, report: &impl LabReport, out: &mut dyn Write) -> Result<(), Failure> {
        let printed = match self.format {
            Format::Text => self.outline(report).write(out).and_then(|()| {
                match self.command_for(report).filter(|_| report.heading().is_partial()) {
                    Some(command) => writeln!(out, "\nTo reproduce this:\n  {}", plain(&command)),
                    None => Ok(()),
                }
            }),
            Format::Json => write_json(out, &self.json(report)),
            Format::Csv => {
                note_left_out(report);
                self.table.write(out, &self.json(report))
            }
        };
        self.finish(report, printed.and_then(|()| out.flush()))
    }

    /// Writes the page once the report has been `printed`, and gives the command's result.
    pub fn finish(&self, report: &impl LabReport, printed: io::Result<()>) -> Result<(), Failure> {
        if let Some(page) = &self.page {
            let replays = self.replays.iter().map(|fight| fight.and_then(record)).collect();
            let command = self.command_for(report);
            let (document, outline) = (self.json(report), self.outline(report));
            page.write(|out| html::report(out, &document, &outline, command.as_deref(), replays))?;
        }
        let is_cut_short = report.heading().is_partial() || signals::is_stopped();
        if is_cut_short { Err(Failure::Interrupted) } else { Ok(printed?) }
    }

    /// The command line that gives the report's figures, if there is one. A search with a smaller
    /// budget is another search, so none gives those of an interrupted `tune`.
    fn command_for<R: LabReport>(&self, report: &R) -> Option<String> {
        if !report.heading().is_partial() {
            return Some(self.command.clone());
        }
        let played = report.json()["fights"].as_u64().filter(|&fights| fights > 0);
        played.filter(|_| R::KIND != TuneReport::KIND).map(|fights| command_line(Some(fights)))
    }
}

/// Plays a fight for a page, unless that would keep an interrupted command from ending.
fn record((scenario, fight_seed): (&Scenario, FightSeed)) -> Option<Replay> {
    let play =
        || stoppable(&signals::OVERDUE, || Replay::play(scenario, fight_seed, &Focus::default()));
    let replay = while_busy("Recording a fight for the page", play);
    if signals::OVERDUE.load(Relaxed) {
        note("note: the page has no replay, since there was no time to record one");
        return None;
    }
    Some(replay)
}

/// Names on standard error what was left out, for output that has no place for it.
pub fn note_left_out(report: &impl LabReport) {
    left_out::sentences(&report.heading().left_out()).iter().for_each(|sentence| note(sentence));
}

//! `batch`: one scenario, played many times.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::trials::{ReportFormat, Trials, with_workers};
use crate::lab;
use crate::report::batch::BatchReport;

/// Play many fights, and give win rates, rounds and deaths
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  skirmish batch orc_raid -n 5000 --set sides.orcs.0.count=8")]
pub struct Batch {
    /// A YAML file, or the name of a built-in scenario
    pub scenario: PathBuf,
    #[command(flatten)]
    pub trials: Trials,
}

pub fn batch(Batch { scenario, trials }: &Batch, out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = trials.layers.loader().load(scenario)?;
    let batch = with_workers(trials, |workers| {
        lab::Batch::run(&scenario, trials.seed, trials.fights, workers)
    })?;
    let report = BatchReport {
        scenario: &scenario,
        seed: trials.seed,
        batch: &batch,
        partial: batch.fights < trials.fights,
    };
    match trials.format {
        ReportFormat::Text => report.text(out)?,
        ReportFormat::Json => report.json(out)?,
        ReportFormat::Csv => report.csv(out)?,
    }
    if report.partial { Err(Failure::Interrupted) } else { Ok(()) }
}

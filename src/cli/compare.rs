//! `compare`: archetypes on the same fights.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::trials::{ReportFormat, Trials, with_workers};
use crate::lab::Comparison;
use crate::load::Recast;
use crate::report::compare::CompareReport;

/// Play archetypes on the same fights, and say which is better
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  skirmish compare mirror --side west --archetypes mindless,average"
)]
pub struct Compare {
    /// YAML files, or the names of built-in scenarios
    #[arg(value_name = "SCENARIO", required = true)]
    pub scenarios: Vec<PathBuf>,
    /// The side that plays the archetypes, and whose wins count
    #[arg(long)]
    pub side: String,
    /// Give the archetypes to this one combatant, and not to the whole side
    #[arg(long, value_name = "NAME")]
    pub who: Option<String>,
    /// Two or more archetypes; the first is the baseline
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    pub archetypes: Vec<String>,
    #[command(flatten)]
    pub trials: Trials,
}

pub fn compare(compare: &Compare, out: &mut dyn Write) -> Result<(), Failure> {
    let (trials, side, who) = (&compare.trials, compare.side.as_str(), compare.who.as_deref());
    if compare.archetypes.len() < 2 {
        return Err(Failure::Usage(
            "`--archetypes` needs at least two names, as in `mindless,average`".into(),
        ));
    }
    let loader = trials.layers.loader();
    let libraries = compare
        .scenarios
        .iter()
        .map(|path| loader.library(Some(path)))
        .collect::<Result<Vec<_>, _>>()?;
    let cast = |archetype: &String| {
        libraries.iter().map(|library| library.recast(Recast { side, who, archetype })).collect()
    };
    let castings: Vec<Vec<_>> = compare.archetypes.iter().map(cast).collect::<Result<_, _>>()?;

    let comparison = with_workers(trials, |workers| {
        Comparison::run(&castings, trials.seed, trials.fights, workers)
    })?;
    let report = CompareReport {
        scenarios: castings[0].iter().map(|(scenario, _)| scenario).collect(),
        side,
        who,
        archetypes: &labels(&compare.archetypes),
        seed: trials.seed,
        comparison: &comparison,
        partial: comparison.fights < trials.fights,
    };
    match trials.format {
        ReportFormat::Text => report.text(out)?,
        ReportFormat::Json => report.json(out)?,
        ReportFormat::Csv => report.csv(out)?,
    }
    if report.partial { Err(Failure::Interrupted) } else { Ok(()) }
}

/// The names, with a number on any that is given again, so that each keeps its own row.
fn labels(names: &[String]) -> Vec<String> {
    let label = |(index, name): (usize, &String)| match names[..index]
        .iter()
        .filter(|earlier| *earlier == name)
        .count()
    {
        0 => name.trim().to_owned(),
        before => format!("{} ({})", name.trim(), before + 1),
    };
    names.iter().enumerate().map(label).collect()
}

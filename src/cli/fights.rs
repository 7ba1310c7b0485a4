//! The commands that play fights: `run`, `batch` and `compare`.

use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{self, LogFormat, ReportFormat, Trials};
use super::{Failure, INTERRUPTED, note};
use crate::dice::Luck;
use crate::lab::{Batch, Comparison, Workers};
use crate::load::Recast;
use crate::report::batch::BatchReport;
use crate::report::compare::CompareReport;
use crate::report::{Log, story};

/// Set by Ctrl-C.
static STOP: AtomicBool = AtomicBool::new(false);

pub fn run(run: &arguments::Run, mut out: &mut dyn Write) -> Result<(), Failure> {
    let scenario = run.layers.loader().load(&run.scenario)?;
    match run.format {
        LogFormat::Text => {
            story::tell(&scenario, Luck { seed: run.seed, fight: run.fight }, run.explain, out)?
        }
        LogFormat::Jsonl => {
            _ = scenario.write_log(
                run.seed,
                run.fight,
                if run.explain { Log::Explained } else { Log::Events },
                &mut out,
            )?
        }
    }
    Ok(())
}

pub fn batch(
    arguments::Batch { scenario, trials }: &arguments::Batch,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let scenario = trials.layers.loader().load(scenario)?;
    let batch =
        with_workers(trials, |workers| Batch::run(&scenario, trials.seed, trials.fights, workers))?;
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

pub fn compare(compare: &arguments::Compare, out: &mut dyn Write) -> Result<(), Failure> {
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

/// Does `work` behind a progress bar. A first Ctrl-C stops it early, and a second ends the program.
fn with_workers<T>(trials: &Trials, work: impl FnOnce(&Workers<'_>) -> T) -> Result<T, Failure> {
    // Without a handler, Ctrl-C still ends the program; only the partial report is lost.
    _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    });
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} fights, {eta} left");
    let bar = ProgressBar::new(trials.fights)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let advance = |fights| bar.inc(fights);
    let workers = Workers::new(trials.threads, &advance, &STOP)
        .map_err(|error| Failure::Usage(format!("cannot start the threads: {error}")))?;

    let started = Instant::now();
    let result = work(&workers);
    bar.finish_and_clear();
    if std::io::stderr().is_terminal() {
        note(&format!("Played in {:.2} s.", started.elapsed().as_secs_f64()));
    }
    Ok(result)
}

//! What the commands that play many fights share: flags, threads and progress.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use super::layers::Layers;
use super::{Failure, INTERRUPTED, note};
use crate::lab::Workers;

const MOST_FIGHTS: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 1024;

/// Set by Ctrl-C.
static STOP: AtomicBool = AtomicBool::new(false);

/// What all the commands that play many fights take.
#[derive(Debug, Args)]
pub struct Trials {
    /// How many fights to play
    #[arg(short = 'n', long, value_name = "FIGHTS", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_FIGHTS))]
    pub fights: u64,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    pub threads: Option<usize>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = ReportFormat::Text)]
    pub format: ReportFormat,
    #[command(flatten)]
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
}

/// Does `work` behind a progress bar. A first Ctrl-C stops it early, and a second ends the program.
pub fn with_workers<T>(
    trials: &Trials,
    work: impl FnOnce(&Workers<'_>) -> T,
) -> Result<T, Failure> {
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

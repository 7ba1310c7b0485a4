//! Threads, the progress bar and Ctrl-C.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::cli::{Failure, INTERRUPTED, note};
use crate::lab::{Progress, Workers};
use crate::report::text::grouped;

/// Where there is no terminal for a bar, as in a job's log, a line is written this often.
const SECONDS_BETWEEN_LINES: u64 = 10;

/// Set by Ctrl-C.
static STOP: AtomicBool = AtomicBool::new(false);

/// Does `work` behind a progress bar. A first Ctrl-C stops it early, and a second ends the program.
pub fn with_workers<T>(
    threads: Option<usize>,
    work: impl FnOnce(&Workers<'_>) -> T,
) -> Result<T, Failure> {
    with_progress(threads, std::io::stderr().is_terminal(), work)
}

/// The same, with lines in place of the bar unless there is room for one.
pub fn with_progress<T>(
    threads: Option<usize>,
    has_bar: bool,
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
    let bar = if has_bar { ProgressBar::no_length() } else { ProgressBar::hidden() };
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));

    let (started, lines) = (std::time::Instant::now(), AtomicU64::new(0));
    let show = |progress| {
        match progress {
            Progress::Played(fights) => bar.inc(fights),
            Progress::Ahead(fights) => bar.set_length(bar.position().saturating_add(fights)),
        }
        let due = if has_bar { 0 } else { started.elapsed().as_secs() / SECONDS_BETWEEN_LINES };
        if due > lines.load(Relaxed) && due > lines.fetch_max(due, Relaxed) {
            let (done, all) = (grouped(bar.position()), grouped(bar.length().unwrap_or(0)));
            note(&format!("{done} of {all} fights, {} left", HumanDuration(bar.eta())));
        }
    };
    let workers = Workers::new(threads, &show, &STOP)
        .map_err(|error| Failure::Usage(format!("cannot start the threads: {error}")))?;

    let result = work(&workers);
    bar.finish_and_clear();
    if has_bar && bar.position() > 0 {
        let seconds = started.elapsed().as_secs_f64();
        note(&format!("Played {} fights in {seconds:.2} s.", grouped(bar.position())));
    }
    Ok(result)
}

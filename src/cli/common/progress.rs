//! Shows that long work is going on: a bar in a terminal, and a line now and then in a log.

use std::collections::VecDeque;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::RangedU64ValueParser;
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Failure, note, signals};
use crate::lab::{FightCount, Workers};
use crate::report::text::grouped;

/// How often the count of fights is read and the bar drawn. Shorter work shows nothing.
const TICK: Duration = Duration::from_millis(200);
const SECONDS_BETWEEN_LINES: u64 = 10;
const MOST_THREADS: u64 = 1024;
/// The rate of play is measured over at least the first of these, and at most the second.
const RATE_SECONDS: (f64, f64) = (1.0, 600.0);

#[derive(Clone, Copy, Debug, Args)]
pub struct Threads {
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long = "threads", id = "threads", value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    count: Option<usize>,
}

/// Whether standard error is a terminal that can show a bar.
pub fn has_terminal() -> bool {
    !ProgressDrawTarget::stderr().is_hidden()
}

/// Threads to play on, which a signal stops.
pub fn start_workers(threads: Threads) -> Result<Workers, Failure> {
    signals::catch();
    Workers::new(threads.count, &signals::STOP)
        .map_err(|error| Failure::Usage(format!("cannot start the threads: {error}")))
}

/// Does `work` on new workers, and shows how far it has come.
pub fn with_workers<T>(threads: Threads, work: impl FnOnce(&Workers) -> T) -> Result<T, Failure> {
    with_progress(threads, has_terminal(), work)
}

/// The same, with lines in place of the bar unless there is room for one.
pub fn with_progress<T>(
    threads: Threads,
    has_bar: bool,
    work: impl FnOnce(&Workers) -> T,
) -> Result<T, Failure> {
    let (workers, started) = (start_workers(threads)?, Instant::now());
    let result = while_playing(&workers, has_bar, || work(&workers));
    let played = workers.count().played;
    if has_bar && played > 0 && !workers.is_stopped() {
        let seconds = started.elapsed().as_secs_f64();
        note(&format!("Played {} fights in {seconds:.2} s.", grouped(played)));
    }
    Ok(result)
}

/// Does `work`, and shows the fights that the `workers` play for it.
pub fn while_playing<T>(workers: &Workers, has_bar: bool, work: impl FnOnce() -> T) -> T {
    let (before, mut rate) = (workers.count().played, Rate::default());
    let mut status = |bar: &ProgressBar, elapsed: Duration| {
        let FightCount { played, planned } = workers.count();
        let (played, planned) = (played - before, planned.max(played) - before);
        if planned == 0 {
            return format!("Starting, {} gone", HumanDuration(elapsed));
        }
        bar.set_length(planned);
        bar.set_position(played);
        let time = match rate.time_left(elapsed.as_secs_f64(), played, planned) {
            Some(left) => format!("{} left", HumanDuration(left)),
            None => format!("{} gone", HumanDuration(elapsed)),
        };
        format!("{} of {} fights, {time}", grouped(played), grouped(planned))
    };
    showing(has_bar, "{wide_bar} {msg}", &mut status, work)
}

/// Does `work` whose length is not known, and says `what` it is if it takes long.
pub fn while_busy<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let mut status = |_: &ProgressBar, elapsed| format!("{what}, {} gone", HumanDuration(elapsed));
    showing(has_terminal(), "{spinner} {msg}", &mut status, work)
}

/// Does `work` while another thread shows its `status`, so that the display moves even in a long fight.
fn showing<T>(has_bar: bool, template: &str, status: Status<'_>, work: impl FnOnce() -> T) -> T {
    let (mut work, mut result) = (Some(work), None);
    show_during(has_bar, template, status, &mut || result = work.take().map(|work| work()));
    result.expect("the work is done once")
}

/// Moves the bar, and says how far the work has come after so long.
type Status<'s> = &'s mut (dyn FnMut(&ProgressBar, Duration) -> String + Send);

/// Not generic, so that the code for threads is compiled only once.
fn show_during(has_bar: bool, template: &str, status: Status<'_>, work: &mut dyn FnMut()) {
    let (working, ended) = mpsc::channel::<()>();
    let show = move || {
        let (started, mut lines) = (Instant::now(), 0);
        let bar = if has_bar { ProgressBar::no_length() } else { ProgressBar::hidden() };
        ProgressStyle::with_template(template).into_iter().for_each(|style| bar.set_style(style));
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let elapsed = started.elapsed();
            let message = status(&bar, elapsed);
            if has_bar {
                bar.set_message(message);
                bar.tick();
            } else if elapsed.as_secs() / SECONDS_BETWEEN_LINES > lines {
                lines = elapsed.as_secs() / SECONDS_BETWEEN_LINES;
                note(&message);
            }
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        // Without the thread, the work is done in silence.
        _ = thread::Builder::new().spawn_scoped(scope, show);
        let _working = working;
        work()
    })
}

/// The rate of play over the later half of the time since the first fight ended. Loading and the
/// first fights, which fill the caches, are much slower than the rest.
#[derive(Default)]
struct Rate {
    /// When it was first asked.
    started: Option<f64>,
    first_ended: Option<f64>,
    /// Each time that the count was seen to have risen, and that count.
    samples: VecDeque<(f64, u64)>,
}

impl Rate {
    /// None until there is an estimate, or if the last one has run out.
    fn time_left(&mut self, now: f64, played: u64, planned: u64) -> Option<Duration> {
        let started = *self.started.get_or_insert(now);
        if played > self.samples.back().map_or(0, |&(_, count)| count) {
            self.samples.push_back((now, played));
        }
        let (latest, _) = *self.samples.back()?;
        let first = *self.first_ended.get_or_insert(latest);
        // Threads that start together end their fights together, which says nothing of the rate.
        let shortest = RATE_SECONDS.0.max((first - started) / 2.0);
        let span = ((latest - first) / 2.0).min(RATE_SECONDS.1).max(shortest);
        while self.samples.get(1).is_some_and(|&(time, _)| time <= latest - span) {
            self.samples.pop_front();
        }
        let (since, count) = *self.samples.front().filter(|(time, _)| latest - time >= shortest)?;
        let each = (latest - since) / (played - count) as f64;
        let left = each * (planned - played) as f64 - (now - latest);
        Duration::try_from_secs_f64(left.ceil()).ok().filter(|left| !left.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds left that are shown after each of some times and counts, out of `planned`.
    fn shown<const N: usize>(planned: u64, seen: [(f64, u64); N]) -> [Option<u64>; N] {
        let mut rate = Rate::default();
        seen.map(|(now, played)| rate.time_left(now, played, planned).map(|left| left.as_secs()))
    }

    #[test]
    fn no_time_is_given_until_a_rate_has_been_seen() {
        let slow = [(0.0, 0), (2.0, 0), (3.0, 1), (5.0, 1), (6.0, 2), (7.0, 2), (20.0, 2)];
        assert_eq!(shown(4, slow), [None, None, None, None, Some(6), Some(5), None]);
    }

    #[test]
    fn a_slow_start_and_threads_that_end_together_do_not_count() {
        let seen = [(0.0, 0), (10.0, 100), (11.5, 200), (13.5, 400), (21.5, 1200), (31.5, 2200)];
        let left = shown(10_000, seen);
        assert_eq!((&left[..4], left[5]), (&[None; 4][..], Some(78)));
    }
}

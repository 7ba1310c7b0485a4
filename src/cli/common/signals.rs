//! Ctrl-C, SIGTERM and SIGHUP. The first stops the fights, and a later one ends the program.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Once, OnceLock};
use std::thread;
use std::time::Duration;

const SIGINT: i32 = 2;

/// Signals that come within this time count as one, since `timeout` and a closing terminal send two.
const GRACE: Duration = Duration::from_millis(500);

/// Set by the first signal.
pub static STOP: AtomicBool = AtomicBool::new(false);
/// Set half a second later, when even the work on a partial report should end.
pub static OVERDUE: AtomicBool = AtomicBool::new(false);

static FIRST: OnceLock<i32> = OnceLock::new();

/// From now on a signal sets [`STOP`], unless the program was started with it ignored, as under
/// `nohup` or in a script's background job. If no handler can be set, a signal ends the program.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        #[cfg(unix)]
        catch_termination();
        _ = ctrlc::try_set_handler(|| receive(SIGINT));
    });
}

pub fn is_stopped() -> bool {
    STOP.load(Relaxed)
}

/// As a shell gives it for a program that the signal ended.
pub fn exit_code() -> u8 {
    128 + *FIRST.get().unwrap_or(&SIGINT) as u8
}

fn receive(signal: i32) {
    if OVERDUE.load(Relaxed) {
        std::process::exit(128 + signal);
    } else if FIRST.set(signal).is_ok() {
        STOP.store(true, Relaxed);
        thread::spawn(|| {
            thread::sleep(GRACE);
            OVERDUE.store(true, Relaxed);
        });
    }
}

/// `ctrlc` would catch these as well, but could not tell them apart, nor leave just one ignored.
#[cfg(unix)]
fn catch_termination() {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    let bit = |signal: i32| 1 << (signal - 1);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    // A system that does not tell may have started this under `nohup`.
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let ignored = ignored.unwrap_or(bit(SIGHUP));
    let wanted = [SIGTERM, SIGHUP].into_iter().filter(|&signal| ignored & bit(signal) == 0);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        thread::spawn(move || signals.forever().for_each(receive));
    }
}

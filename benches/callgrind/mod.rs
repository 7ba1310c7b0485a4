//! Counts the program's instructions with `valgrind`.

use std::error::Error;
use std::ops::Range;
use std::process::Command;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_skirmish");

/// The instructions of some fights in all: the difference between two sizes of a batch on one thread.
pub fn instructions(scenario: &str, settings: &[&str], fights: &Range<u64>) -> Outcome<u64> {
    Ok(batch(scenario, settings, fights.end)? - batch(scenario, settings, fights.start)?)
}

fn batch(scenario: &str, settings: &[&str], fights: u64) -> Outcome<u64> {
    let folder = tempfile::tempdir()?;
    let output = Command::new("valgrind")
        .arg("--tool=callgrind")
        .arg(format!("--callgrind-out-file={}", folder.path().join("counts").display()))
        .args([PROGRAM, "batch", scenario, "--threads", "1", "-n", &fights.to_string()])
        .args(settings.iter().flat_map(|setting| ["--set", setting]))
        .output()
        .map_err(|error| format!("cannot run valgrind: {error}"))?;
    let log = String::from_utf8(output.stderr)?;
    let count = log.lines().find_map(|line| line.split_once("Collected : "));
    Ok(count.filter(|_| output.status.success()).ok_or(log.as_str())?.1.parse()?)
}
